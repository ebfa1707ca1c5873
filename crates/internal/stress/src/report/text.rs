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
const CORNER_LINES: usize = 7;
const CORNER_COLUMNS: usize = 30;

pub fn write_line(line: &Line, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "    {}:{} | {}", line.file, line.number, shown(&line.text))
}

/// The start of someone's line, as it is safe to print.
pub fn shown(line: &str) -> String {
    cut(line, MOST_COLUMNS)
}

fn cut(line: &str, columns: usize) -> String {
    let start: String = line.chars().take(columns).map(printable).collect();
    start + if line.chars().nth(columns).is_some() { "..." } else { "" }
}

/// Writes as much of `text` as fits a screen, under a heading.
pub fn section(heading: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    write_block(heading, text, MOST_LINES, MOST_COLUMNS, out)
}

/// Writes only the top left of `text`, under a heading.
pub fn corner(heading: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    write_block(heading, text, CORNER_LINES, CORNER_COLUMNS, out)
}

fn write_block(
    heading: &str,
    text: &str,
    lines: usize,
    columns: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for line in text.lines().take(lines) {
        writeln!(out, "{}", format!("    {}", cut(line, columns)).trim_end())?;
    }
    match text.lines().count().saturating_sub(lines) {
        0 => Ok(()),
        more => writeln!(out, "    ... and {}", count_of(more as u64, "more line")),
    }
}
