//! Telling a file's format from its content.

use anyhow::{Result, ensure};
use maze_text::is_title;

use crate::source::Line;
use crate::{Plan, Source, digits, drawing, glyphs, moving_ai, voxel};

/// A kind of maze file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// A glyph for each cell.
    Text,
    /// The same, drawn with spaces, and with more of them around the rows or between the glyphs.
    Padded,
    /// A 0 or a 1 for each cell.
    Digits,
    /// Posts, with thin walls between.
    Drawing,
    /// A Moving AI `.map`.
    Map,
    /// A Moving AI `.3dmap`.
    Voxel,
}

/// The names that `--format` takes.
pub const FORMATS: &[(&str, Format)] = &[
    ("text", Format::Text),
    ("padded", Format::Padded),
    ("digits", Format::Digits),
    ("drawing", Format::Drawing),
    ("map", Format::Map),
    ("voxel", Format::Voxel),
];

/// Reads a maze. `walls` names the wall glyphs, in a format that has a choice of them.
pub fn read(source: &Source, format: Option<Format>, walls: Option<&str>) -> Result<Plan> {
    let with_next = source.lines().zip(source.lines().skip(1));
    let heading =
        with_next.take(8).take_while(|&(line, next)| is_heading(line, next, walls)).count();
    let mut body = source.lines().skip(heading);
    let first = body.next().ok_or_else(|| source.ends_early("a maze"))?;
    let is_padded = format.map(|format| format == Format::Padded);
    let format = format.unwrap_or_else(|| detect(first, body.next(), walls));
    let mut above = 0;
    for line in source.lines().take(heading) {
        line.warn("this line looks like a title, and is skipped");
        above = line.number as usize;
    }
    ensure!(
        walls.is_none() || !matches!(format, Format::Drawing | Format::Voxel),
        "--wall does not apply to this kind of file: add --format text to read it glyph by glyph"
    );
    let lines = source.all_lines().skip(above).take_while(|line| line.text != "```");
    let filled = lines.clone().filter(|line| !line.text.is_empty());
    Ok(match format {
        Format::Text | Format::Padded => glyphs::read(source, first, lines, walls, is_padded),
        Format::Digits => digits::read(source, first, filled, walls),
        Format::Drawing => drawing::read(source, first, lines),
        Format::Map => moving_ai::read(source, filled, walls),
        Format::Voxel => voxel::read(first, filled),
    }?)
}

/// A line of words above the maze. Letters alone may be a row, so it must have nothing of a maze.
fn is_heading(line: Line, next: Line, walls: Option<&str>) -> bool {
    let text = line.text.trim_start();
    let is_row = line.width == next.width && !text.contains([' ', '=', ',', '`'])
        || text.chars().all(|glyph| glyphs::is_known(glyph, walls.unwrap_or("#")))
        || text.chars().filter(|glyph| "#.-|".contains(*glyph)).count() * 2 >= text.chars().count();
    let is_header =
        text.starts_with("type ") || text.starts_with("voxel ") || text.starts_with("version ");
    let is_empty_record = text.chars().all(|glyph| ",;".contains(glyph));
    is_empty_record || is_title(text) && !is_row && !is_header && !digits::is_row(text)
}

fn detect(first: Line, second: Option<Line>, walls: Option<&str>) -> Format {
    let is_digits = |line: Line| {
        line.text.chars().all(|glyph| digits::belongs(glyph) || glyph.is_ascii_digit())
    };
    let has_digit = |line: Line| {
        line.text.contains(|glyph: char| glyph.is_ascii_digit() || "[{".contains(glyph))
    };
    // The first line may be a size, which says nothing of the format.
    let sample = second.filter(|_| crate::plan::size_line(first).is_some()).unwrap_or(first);
    match first.text.split_whitespace().next() {
        Some("type") => Format::Map,
        Some("voxel") => Format::Voxel,
        _ if walls.is_none() && drawing::is_top(first.text) => Format::Drawing,
        _ if has_digit(sample) && (is_digits(sample) || sample.text.contains([',', ';'])) => {
            Format::Digits
        }
        _ => Format::Text,
    }
}
