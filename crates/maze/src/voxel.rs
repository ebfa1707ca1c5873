//! A Moving AI `.3dmap`: `voxel X Y Z`, then `x y z` for each blocked voxel. `x` is the column and
//! `z` the level.

use itertools::Itertools;
use maze_core::{Cell3, Size3};
use maze_model::rank_in;
use maze_text::Result;

use crate::lines::filled_lines;
use crate::plan::{Plan, Walls};
use crate::source::Source;

pub(crate) fn read(source: Source, text: &str) -> Result<Plan> {
    let mut lines = filled_lines(text);
    let first = lines.next().unwrap_or_default();
    let sides = first.trim_start().strip_prefix("voxel").unwrap_or_default().split_whitespace();
    let sides = sides.map_while(|word| word.parse().ok()).next_array();
    let [cols, rows, levels] =
        sides.ok_or_else(|| source.error(first, "expected `voxel X Y Z`"))?;
    let size = source.check_size(first, Size3 { levels, rows, cols })?;
    let mut blocked = Vec::new();
    for line in lines {
        match line.split_ascii_whitespace().map(str::parse).collect_array() {
            Some([Ok(col), Ok(row), Ok(level)]) if col < cols && row < rows && level < levels => {
                blocked.push(rank_in(size, Cell3 { level, row, col }) as u32)
            }
            _ => {
                let message =
                    format!("expected `x y z`, each below its side of {cols} {rows} {levels}");
                return Err(source.error(line, message));
            }
        }
    }
    Ok(Plan::new(size, Walls::Voxels(blocked)))
}
