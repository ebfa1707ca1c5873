//! Where the samples have empty lines. A program may read line by line, so the generated inputs
//! must have them in the same places.

use itertools::Itertools;
use maze_judge::Framing;

use super::{Reading, SampleCase};

pub struct Gaps {
    /// The empty lines above each piece, and then those at the end of a case.
    pub above: Vec<usize>,
    pub has_level_gap: bool,
}

impl Gaps {
    /// The empty lines that every case has. It is `None` if the cases disagree, or if a gap stands
    /// within a block, as when a sample was pasted with a gap after every line.
    pub fn of(reading: &Reading, files: &[Vec<SampleCase>]) -> Option<Self> {
        let cases = || files.iter().flatten();
        let grid = reading.grid();
        let mut level_gaps = Vec::new();
        for case in cases() {
            for (piece, block) in case.blocks.iter().enumerate() {
                for (index, line) in block.iter().enumerate().skip(1) {
                    let begins_a_level = grid.is_some_and(|(own, form)| {
                        own == piece && index % case.size(form.sides).rows == 0
                    });
                    if begins_a_level {
                        level_gaps.push(line.gap);
                    } else if line.gap > 0 {
                        return None;
                    }
                }
            }
        }
        let level_gap = agreed(level_gaps).filter(|&gap| gap <= 1)?;

        let lead = agreed(files.iter().map(|cases| cases[0].blocks[0][0].gap))?;
        let mut above = vec![lead];
        for piece in 1..reading.pieces.len() {
            above.push(agreed(cases().filter_map(|it| Some(it.blocks[piece].first()?.gap)))?);
        }
        // Empty lines below a count of cases are taken to begin every case. They are then part of
        // the gap between two cases, and must not be counted again at the end of the first.
        let repeated = if reading.framing == Framing::Counted { lead } else { 0 };
        let below = cases().filter_map(gap_below).collect_vec();
        let after_grid = grid.map(|(piece, _)| piece + 1);
        let least = repeated + if after_grid == Some(above.len()) { level_gap } else { 0 };
        let between = if below.is_empty() { least } else { agreed(below)? };
        above.push(between.checked_sub(repeated)?);
        if let Some(next) = after_grid {
            // The gap after the last level is not one more gap below the grid.
            above[next] = above[next].checked_sub(level_gap)?;
        }
        Some(Self { above, has_level_gap: level_gap == 1 })
    }
}

/// The empty lines below a case, unless the file ends there.
fn gap_below(case: &SampleCase) -> Option<usize> {
    case.blocks.iter().rev().find_map(|block| block.last())?.gap_below
}

/// The one size that all the `gaps` have, which is 0 if there are none.
fn agreed(gaps: impl IntoIterator<Item = usize>) -> Option<usize> {
    gaps.into_iter().dedup().at_most_one().ok().map(Option::unwrap_or_default)
}
