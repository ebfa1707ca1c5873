//! A Moving AI `.map`: `type octile`, `height H`, `width W`, `map`, and the rows.

use maze_core::Size;
use maze_text::{Bits, Result};

use crate::grid;
use crate::lines::{below, filled_lines};
use crate::options::{FileFormat, GlyphFlags};
use crate::plan::{Plan, Walls};
use crate::size::DeclaredSize;
use crate::source::Source;
use crate::table::Table;

/// `G` is ground and `S` swamp. In a warehouse, `S` and `E` are where robots stop.
const OPEN: &str = ".GSE";
/// `@` and `O` are out of bounds, `T` is trees and `W` water.
const WALLS: &str = "@OTW";

pub(crate) fn read(source: Source, text: &str, flags: &GlyphFlags) -> anyhow::Result<Plan> {
    let mut lines = filled_lines(text);
    // This takes the next line, which must begin with `key`.
    let mut header = |key: &str| {
        let line = lines.next().ok_or_else(|| source.ends_early(&format!("`{key}`")))?;
        if line.split_whitespace().next() == Some(key) {
            Ok(line)
        } else {
            Err(source.error(line, format!("expected `{key}`")))
        }
    };
    let side = |line: &str, key| {
        let number = line.split_whitespace().nth(1).and_then(|word| word.parse().ok());
        number.ok_or_else(|| source.error(line, format!("expected a number after `{key}`")))
    };
    header("type")?;
    let line = header("height")?;
    let rows = side(line, "height")?;
    let cols = side(header("width")?, "width")?;
    let text = below(text, header("map")?);
    let size = source.check_size(line, Size { rows, cols }.into())?;
    let declared = DeclaredSize { line, rows, cols: Some(cols) };
    if flags.is_empty() {
        let walls = Walls::Blocks(terrain(source, text, declared, cols)?);
        return Ok(Plan { bounds: None, ..Plan::new(size, walls) });
    }

    // In a map, letters such as `S` and `G` are kinds of ground. They mark an end only if a flag
    // says so.
    let mut flags = flags.clone();
    if flags.wall.is_empty() {
        let is_wall = |glyph: &char| !flags.mentions(&glyph.to_string());
        let others = if flags.open.is_empty() { WALLS } else { "@OTWGSE" };
        flags.wall = vec![others.chars().filter(is_wall).collect()];
    }
    let table = Table::of_glyphs(source, text)?;
    let mut plan = grid::read(table, Some(FileFormat::Digits), &flags, Some(declared))?;
    plan.marks.retain(|letter, _| letter.is_none());
    Ok(Plan { bounds: None, ..plan })
}

/// Reads the open cells of a map that has only the usual glyphs. Benchmarks time the reading of
/// such maps, so this makes one pass over the text and builds no table.
fn terrain(source: Source, text: &str, declared: DeclaredSize, cols: usize) -> Result<Vec<u64>> {
    // The lowest bit of a byte's code says that it is open, and the next bit that it is no cell.
    const OTHER: u8 = 2;
    let mut codes = [OTHER; 256];
    WALLS.bytes().for_each(|byte| codes[usize::from(byte)] = 0);
    OPEN.bytes().for_each(|byte| codes[usize::from(byte)] = 1);
    let mut bits = Bits::default();
    let mut rows = 0;
    for line in filled_lines(text).map(str::trim_start) {
        let mut seen = 0;
        for chunk in line.as_bytes().chunks(64) {
            let mut open = 0;
            for code in chunk.iter().rev().map(|&byte| codes[usize::from(byte)]) {
                open = open << 1 | u64::from(code & 1);
                seen |= code;
            }
            bits.push(open, chunk.len());
        }
        if seen & OTHER != 0 {
            let mut others = line.matches(|glyph| !OPEN.contains(glyph) && !WALLS.contains(glyph));
            let other = others.next().unwrap_or(line);
            return Err(source.unexpected(other, &format!("one of `{OPEN}{WALLS}`")));
        }
        if line.len() != cols {
            return Err(source.wrong_width(line, cols, line.len()));
        }
        rows += 1;
    }
    declared.check(source, Size { rows, cols })?;
    Ok(bits.into_words())
}
