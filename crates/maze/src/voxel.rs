//! A Moving AI `.3dmap`: `voxel X Y Z`, then `x y z` for each blocked voxel. `x` is the column and
//! `z` the level.

use maze_core::Size3;
use maze_model::Notation;
use maze_text::Result;

use crate::Plan;
use crate::source::Line;

pub(crate) fn read<'a>(first: Line<'a>, lines: impl Iterator<Item = Line<'a>>) -> Result<Plan> {
    let header = first
        .text
        .trim_start()
        .strip_prefix("voxel")
        .ok_or_else(|| first.error("expected `voxel X Y Z`"))?;
    let [cols, rows, levels] = first.numbers(header.split_whitespace(), "three sides")?;
    let size = first.check_size(Size3 { levels, rows, cols })?;
    let mut words = vec![u64::MAX; (levels * rows * cols).div_ceil(64)];
    for line in lines.skip(1) {
        let mut numbers = line.text.split_whitespace();
        let [col, row, level] = line.numbers(&mut numbers, "a voxel as `x y z`")?;
        if col >= cols || row >= rows || level >= levels || numbers.next().is_some() {
            return Err(line.error(format!(
                "expected `x y z`, each below its side of {cols} {rows} {levels}"
            )));
        }
        let index = (level * rows + row) * cols + col;
        words[index / 64] &= !(1 << (index % 64));
    }
    Ok(Plan { notation: Notation::LEVEL_ROW_COL, ..Plan::from_words(size, &words, first)? })
}
