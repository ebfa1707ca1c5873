//! Someone's text within a report, cut to size and safe to print.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use maze_run::Line;
use maze_text::{count_of, printable};

pub const BOLD: Style = Style::new().bold();
pub const ALARM: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
const MOST_LINES: usize = 24;
const MOST_COLUMNS: usize = 110;

pub fn write_line(line: &Line, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "    {}:{} | {}", line.file, line.number, shown(&line.text))
}

/// The start of someone's line, as it is safe to print.
pub fn shown(line: &str) -> String {
    let start: String = line.chars().take(MOST_COLUMNS).map(printable).collect();
    start + if line.chars().nth(MOST_COLUMNS).is_some() { "..." } else { "" }
}

pub fn section(heading: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for line in text.lines().take(MOST_LINES) {
        writeln!(out, "{}", format!("    {}", shown(line)).trim_end())?;
    }
    match text.lines().count().saturating_sub(MOST_LINES) {
        0 => Ok(()),
        more => writeln!(out, "    ... and {}", count_of(more as u64, "more line")),
    }
}
