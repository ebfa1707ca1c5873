//! Someone's text within a report, cut to size and safe to print.

use anstyle::{AnsiColor, Style};
use maze_run::Line;
use maze_text::{count_of, printable_text};

pub const BOLD: Style = Style::new().bold();
pub const ALARM: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
const MOST_LINES: usize = 24;
const MOST_COLUMNS: usize = 110;
const CORNER_LINES: usize = 7;
const CORNER_COLUMNS: usize = 30;

/// The word that begins a warning. `--strict` makes an error of some warnings.
pub fn warning_label(is_error: bool) -> String {
    if is_error { format!("{ALARM}Error{ALARM:#}") } else { format!("{CAUTION}Warning{CAUTION:#}") }
}

/// A line of someone's source, with its place.
pub fn source_line(Line { file, number, text }: &Line) -> String {
    format!("    {file}:{number} | {}\n", shown(text))
}

/// The start of someone's line, as it is safe to print.
pub fn shown(line: &str) -> String {
    cut(line, MOST_COLUMNS)
}

fn cut(line: &str, columns: usize) -> String {
    match line.char_indices().nth(columns) {
        Some((end, _)) => printable_text(&line[..end]) + "...",
        None => printable_text(line),
    }
}

/// As much of `text` as fits a screen, under a heading.
pub fn section(heading: &str, text: &str) -> String {
    block(heading, text, MOST_LINES, MOST_COLUMNS)
}

/// Only the top left of `text`, under a heading.
pub fn corner(heading: &str, text: &str) -> String {
    block(heading, text, CORNER_LINES, CORNER_COLUMNS)
}

fn block(heading: &str, text: &str, most_lines: usize, most_columns: usize) -> String {
    let nothing = if text.is_empty() { " nothing" } else { "" };
    let mut block = format!("\n{BOLD}{heading}{BOLD:#}:{nothing}\n");
    let mut lines = text.lines();
    for line in lines.by_ref().take(most_lines) {
        block += format!("    {}", cut(line, most_columns)).trim_end();
        block += "\n";
    }
    match lines.count() {
        0 => block,
        more => format!("{block}    ... and {}\n", count_of(more, "more line")),
    }
}
