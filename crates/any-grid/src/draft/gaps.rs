//! Where the samples have empty lines.

use itertools::Itertools;
use maze_judge::Framing;

use super::reading::{Reading, SampleCase};

pub struct Gaps {
    /// The empty lines above each piece, and then those at the end of a case.
    pub above: Vec<usize>,
    pub has_level_gap: bool,
}

impl Gaps {
    /// The empty lines that every case has. It is `None` if the cases disagree, or if a gap stands
    /// within a block, as when a sample was pasted with a gap after every line.
    pub fn of(reading: &Reading, files: &[Vec<SampleCase>]) -> Option<Self> {
        let (cases, grid) = (|| files.iter().flatten(), reading.grid());
        let mut level_gaps = Vec::new();
        for case in cases() {
            for (piece, block) in case.blocks.iter().enumerate() {
                let rows = grid.filter(|it| it.0 == piece).map(|it| case.length(it.1[1]));
                for (index, line) in block.iter().enumerate().skip(1) {
                    match rows.is_some_and(|rows| index % rows == 0) {
                        true => level_gaps.push(line.gap),
                        false if line.gap > 0 => return None,
                        false => {}
                    }
                }
            }
        }
        let level_gap = agreed(level_gaps.into_iter()).filter(|&gap| gap <= 1)?;

        let lead = agreed(files.iter().map(|cases| cases[0].blocks[0][0].gap))?;
        let mut above = vec![lead];
        for piece in 1..reading.pieces.len() {
            above.push(agreed(cases().filter_map(|it| Some(it.blocks[piece].first()?.gap)))?);
        }
        // Empty lines below a count of cases are taken to begin every case. They are then part of
        // the gap between two cases, and must not be counted again at the end of the first.
        let repeated = if reading.framing == Framing::Counted { lead } else { 0 };
        let below = cases().filter_map(gap_below).collect_vec();
        let after_grid = grid.map(|it| it.0 + 1);
        let least = repeated + if after_grid == Some(above.len()) { level_gap } else { 0 };
        let between = if below.is_empty() { least } else { agreed(below.into_iter())? };
        above.push(between.checked_sub(repeated)?);
        if let Some(next) = after_grid {
            above[next] = above[next].checked_sub(level_gap)?;
        }
        Some(Self { above, has_level_gap: level_gap == 1 })
    }
}

/// The empty lines below a case, unless the file ends there.
fn gap_below(case: &SampleCase) -> Option<usize> {
    case.blocks.iter().rev().find_map(|block| block.last()).and_then(|last| last.gap_below)
}

fn agreed(gaps: impl Iterator<Item = usize>) -> Option<usize> {
    gaps.dedup().at_most_one().ok().map(Option::unwrap_or_default)
}
