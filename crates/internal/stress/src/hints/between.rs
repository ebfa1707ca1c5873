//! Failures that take several cases, as when one case leaves something behind for the next.

use anyhow::Result;
use maze_inputs::{Generator, Shape};

use super::{Evidence, MaybeHint, words};
use crate::is_forbidden;

/// Compares what the program printed for several cases with what it prints for each alone.
pub fn cases(evidence: &Evidence) -> MaybeHint {
    let Evidence { subject, failure, .. } = *evidence;
    if failure.is_runaway() && failure.cases.len() > 3 {
        return Ok(None);
    }
    let mut alone = Vec::new();
    for case in failure.cases.chunks(1) {
        let Some(trial) = subject.run(case)?.filter(|it| !it.has_failed()) else { return Ok(None) };
        alone.push(words(&trial.stdout).concat());
    }
    let together = failure.has_finished().then(|| words(&failure.stdout).concat());
    let cause = match together {
        Some(text) if text == alone.concat() => {
            "and together only the spacing is wrong. Give each answer one line, with no blank line after it"
        }
        Some(text) if text == alone[0] => {
            "but together only the first is answered. Either the rest are not read, or state is not reset between cases"
        }
        _ if !fails_at_one_size(evidence)? => {
            "and so are many of one size together. After a maze of another size it uses cells that the earlier one left: check the bounds, and that every array is cleared in full"
        }
        // A step outside the maze can look just like state that is not reset, and the line of the
        // crash says more than this hint would.
        _ if evidence.crash.is_some_and(is_forbidden) && failure.cases.len() <= 3 => {
            return Ok(None);
        }
        _ => "so state is not reset between cases",
    };
    Ok(Some(format!("Each of these cases is right when it runs alone, {cause}.")))
}

/// Whether the program also fails when all cases have one size, so that no case leaves anything
/// outside the next one's maze.
fn fails_at_one_size(evidence: &Evidence) -> Result<bool> {
    let Evidence { subject, failure, .. } = evidence;
    let cases = &failure.cases;
    if cases.iter().all(|case| case.board.size() == cases[0].board.size()) {
        return Ok(true);
    }
    let inputs = subject.inputs();
    let count = cases.len().max(30).min(inputs.most_cases());
    let mut generator = Generator::new(inputs, 0);
    let largest = cases.iter().max_by_key(|case| inputs.weight(case)).unwrap_or(&cases[0]);
    let mut files = vec![vec![largest.clone(); cases.len()]];
    for size in [largest.board.size(), generator.size_within(5), generator.size_within(7)] {
        let file = (0..count).filter_map(|_| generator.case(size, Shape::Mixed));
        files.push(file.filter(|case| inputs.is_fair(case)).collect());
    }
    for file in files {
        if !file.is_empty() && subject.run(&file)?.is_some_and(|trial| trial.has_failed()) {
            return Ok(true);
        }
    }
    Ok(false)
}
