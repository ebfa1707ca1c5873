//! A Moving AI `.map`: `type octile`, `height H`, `width W`, `map`, and the rows.

use maze_text::Result;

use crate::plan::RowSink;
use crate::source::Line;
use crate::{Plan, Source};

/// `G` is ground and `S` swamp; `@` and `O` are out of bounds, `T` trees and `W` water.
const TERRAIN: &str = ".GS@OTW";

const WALL: u8 = 0;
const OPEN: u8 = 1;
const OTHER: u8 = 2;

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
    let kinds: [u8; 256] = std::array::from_fn(|byte| match char::from(byte as u8) {
        glyph if !glyph.is_ascii_graphic() => OTHER,
        glyph if walls.contains(glyph) => WALL,
        glyph if TERRAIN.contains(glyph) => OPEN,
        _ => OTHER,
    });
    for line in lines {
        let mut len = 0;
        for chunk in line.text.trim_start().as_bytes().chunks(64) {
            let kinds = chunk.iter().map(|&byte| kinds[usize::from(byte)]);
            let (mut open, mut seen) = (0, 0);
            for kind in kinds.clone().rev() {
                (open, seen) = (open << 1 | u64::from(kind), seen | kind);
            }
            if seen & OTHER != 0 {
                let indent = line.text.len() - line.text.trim_start().len();
                let clean = kinds.take_while(|&kind| kind != OTHER).count();
                return Err(line.unexpected(indent + len + clean, &format!("one of `{TERRAIN}`")));
            }
            sink.bits.push(open, chunk.len());
            len += chunk.len();
        }
        sink.end_row(line, len)?;
    }
    Ok(Plan { has_corner_ends: false, ..sink.finish(source, first)? })
}
