//! A Moving AI `.map`: `type octile`, `height H`, `width W`, `map`, and the rows.

use maze_text::Result;

use crate::plan::RowSink;
use crate::source::Line;
use crate::{Plan, Source};

/// `G` is ground and `S` swamp; `@` and `O` are out of bounds, `T` trees and `W` water.
const TERRAIN: &str = ".GS@OTW";

pub(crate) fn read<'a>(
    source: &Source,
    mut lines: impl Iterator<Item = Line<'a>>,
    walls: Option<&str>,
) -> Result<Plan> {
    let mut header = |key: &str| {
        let line = lines.next().ok_or_else(|| source.ends_early(&format!("`{key}`")))?;
        let mut words = line.text.split_whitespace();
        if words.next() == Some(key) {
            Ok((line, words))
        } else {
            Err(line.error(format!("expected `{key}`")))
        }
    };
    header("type")?;
    let (first, words) = header("height")?;
    let [rows] = first.numbers(words, "the height")?;
    let (line, words) = header("width")?;
    let [cols] = line.numbers(words, "the width")?;
    header("map")?;

    let walls = walls.unwrap_or("@OTW");
    let mut sink = RowSink::new(Some((first, [rows, cols])))?;
    for line in lines {
        let mut len = 0;
        for (skip, glyph) in line.text.chars().enumerate().filter(|(_, it)| !it.is_whitespace()) {
            let is_wall = walls.chars().any(|wall| wall == glyph);
            if !is_wall && !TERRAIN.chars().any(|known| known == glyph) {
                return Err(line.unexpected(skip, &format!("one of `{TERRAIN}`")));
            }
            sink.bits.push((!is_wall).into(), 1);
            len += 1;
        }
        sink.end_row(line, len)?;
    }
    Ok(Plan { has_corner_ends: false, ..sink.finish(source, first)? })
}
