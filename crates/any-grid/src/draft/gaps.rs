//! Where the samples have empty lines.

use itertools::Itertools;
use maze_judge::Framing;

use super::reading::{Reading, Seen};

pub struct Gaps {
    /// The empty lines above each line of the layout, and then those at its end.
    pub above: Vec<usize>,
    pub has_level_gap: bool,
}

impl Gaps {
    pub fn none(reading: &Reading) -> Self {
        Self { above: vec![0; reading.before + reading.after + 2], has_level_gap: false }
    }

    /// `None` if the cases disagree, as when a sample was pasted with a gap after every line.
    pub fn of(reading: &Reading, files: &[Vec<Seen>]) -> Option<Self> {
        let cases = || files.iter().flatten();
        let levels = || cases().flat_map(|case| case.rows.chunks(case.size[1]));
        if levels().any(|level| level[1..].iter().any(|row| row.gap > 0)) {
            return None;
        }
        let later_levels = cases().flat_map(|it| it.rows.iter().step_by(it.size[1]).skip(1));
        let level_gap = agreed(later_levels.map(|row| row.gap)).filter(|&gap| gap <= 1)?;

        let lead = agreed(files.iter().map(|cases| cases[0].lines[0].gap))?;
        let mut above = vec![lead];
        for index in 1..=reading.before + reading.after {
            let skipped =
                |case: &Seen| if index > reading.before { case.rows.len() - 1 } else { 0 };
            above.push(agreed(cases().map(|case| case.lines[index + skipped(case)].gap))?);
        }
        // Only a count of cases can have empty lines below it that each case repeats.
        let repeated = if reading.framing == Framing::Counted { lead } else { 0 };
        let below = cases().filter_map(|case| case.gap_below).collect_vec();
        let least = repeated + if reading.after == 0 { level_gap } else { 0 };
        let between = if below.is_empty() { least } else { agreed(below.into_iter())? };
        above.push(between.checked_sub(repeated)?);
        above[reading.before + 1] = above[reading.before + 1].checked_sub(level_gap)?;
        Some(Self { above, has_level_gap: level_gap == 1 })
    }
}

fn agreed(gaps: impl Iterator<Item = usize>) -> Option<usize> {
    gaps.dedup().at_most_one().ok().map(Option::unwrap_or_default)
}
