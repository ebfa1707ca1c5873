//! The rival for whole programs, which reads only clean files.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use maze_core::{Cell3, Size3};

use super::flat::Flat;

/// A whole program: reads all of a clean file, and prints a distance for each case.
/// `task` is `2d` or `3d`, with a `+` after it for the branch-free search.
pub fn solve_file(task: &str, path: &Path) -> Result<()> {
    let search = if task.ends_with('+') { Flat::search::<false> } else { Flat::search::<true> };
    let mut out = std::io::BufWriter::new(std::io::stdout());
    let (bytes, mut flat) = (std::fs::read(path)?, Flat::default());
    let mut rest = &bytes[..];
    let number = |rest: &mut &[u8]| {
        let text = rest.trim_ascii_start();
        let digits;
        (digits, *rest) =
            text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
        digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))
    };
    let has_levels = task.starts_with("3d");
    for _ in 0..if has_levels { usize::MAX } else { number(&mut rest) } {
        let levels = if has_levels { number(&mut rest) } else { 1 };
        let size @ Size3 { rows, cols, .. } =
            Size3 { levels, rows: number(&mut rest), cols: number(&mut rest) };
        if levels == 0 {
            break;
        }
        flat.reset(size);
        let mut ends = [0; 2];
        for line in 0..levels * rows {
            let row;
            (row, rest) = rest.trim_ascii_start().split_at_checked(cols).context("a short file")?;
            let first = flat.index(Cell3 { level: line / rows, row: line % rows, col: 0 });
            let mut greatest = 0;
            for (cell, &glyph) in flat.cells[first..first + cols].iter_mut().zip(row) {
                (*cell, greatest) = (u8::from(glyph != b'#'), greatest.max(glyph));
            }
            for (end, mark) in ends.iter_mut().zip(b"SE").filter(|_| greatest >= b'E') {
                *end = row.iter().position(|glyph| glyph == mark).map_or(*end, |col| first + col);
            }
        }
        let (moves, _) = search(&mut flat, ends[0], ends[1]);
        writeln!(out, "{}", moves.map_or(-1, |moves| moves as i64))?;
    }
    Ok(())
}
