//! A Moving AI `.map`: `type octile`, `height H`, `width W`, `map`, and the rows.

use maze_core::Size;
use maze_text::{Bits, Result};

use crate::grid;
use crate::options::{FileFormat, GlyphFlags};
use crate::plan::{Plan, Walls};
use crate::size::DeclaredSize;
use crate::source::{Source, below, filled_lines};
use crate::table::Table;

/// `G` is ground and `S` swamp. In a warehouse, `S` and `E` are where robots stop.
const OPEN: &str = ".GSE";
/// `@` and `O` are out of bounds, `T` is trees and `W` water.
const WALLS: &str = "@OTW";

pub(crate) fn read(source: Source, text: &str, flags: &GlyphFlags) -> anyhow::Result<Plan> {
    let mut lines = filled_lines(text);
    let mut header = |key: &str| {
        let line = lines.next().ok_or_else(|| source.ends_early(&format!("`{key}`")))?;
        let mut words = line.split_whitespace();
        if words.next() == Some(key) {
            Ok((line, words))
        } else {
            Err(source.error(line, format!("expected `{key}`")))
        }
    };
    header("type")?;
    let mut side = |key: &str| {
        let (line, mut words) = header(key)?;
        let side = words.next().and_then(|word| word.parse().ok());
        side.map(|side| (line, side))
            .ok_or_else(|| source.error(line, format!("expected a number after `{key}`")))
    };
    let ((line, rows), (_, cols)) = (side("height")?, side("width")?);
    let text = below(text, header("map")?.0);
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
    const OTHER: u8 = 2;
    let mut kinds = [OTHER; 256];
    WALLS.bytes().for_each(|byte| kinds[usize::from(byte)] = 0);
    OPEN.bytes().for_each(|byte| kinds[usize::from(byte)] = 1);
    let (mut bits, mut rows) = (Bits::default(), 0);
    for line in filled_lines(text).map(str::trim_start) {
        let mut seen = 0;
        for chunk in line.as_bytes().chunks(64) {
            let mut open = 0;
            for kind in chunk.iter().rev().map(|&byte| kinds[usize::from(byte)]) {
                (open, seen) = (open << 1 | u64::from(kind & 1), seen | kind);
            }
            bits.push(open, chunk.len());
        }
        if seen & OTHER != 0 {
            let mut others = line.matches(|glyph| !OPEN.contains(glyph) && !WALLS.contains(glyph));
            return Err(source
                .unexpected(others.next().unwrap_or(line), &format!("one of `{OPEN}{WALLS}`")));
        }
        if line.len() != cols {
            return Err(source.wrong_width(line, cols, line.len()));
        }
        rows += 1;
    }
    declared.check(source, Size { rows, cols })?;
    Ok(bits.into_words())
}
