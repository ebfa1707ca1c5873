//! Programs that wait, that never end, or that need too much memory.

use anyhow::Result;
use maze_text::count_of;

use super::Evidence;
use crate::Subject;
use crate::trial::{Symptom, Trial, cell_count};

/// No search needs much time or memory for a maze of this many cells.
const TINY: usize = 12;
const MIDDLING: usize = 2500;
/// The bytes that are added to the limit, to see whether a program then finishes.
const MORE_MEMORY: u64 = 768 << 20;

pub fn slowed_by_lines(evidence: &Evidence) -> Result<Option<String>> {
    let hint =
        "It prints an `at` line for each cell, which is slow on a large maze. Remove that line.";
    Ok((evidence.failure.has_timed_out() && evidence.failure.is_slowed_by_lines())
        .then(|| hint.into()))
}

pub fn waits(evidence: &Evidence) -> Result<Option<String>> {
    let hint = "It is not computing when it is stopped. Remove any sleep, pause or wait for a key.";
    Ok(matches!(evidence.failure.symptom, Some(Symptom::Asleep)).then(|| hint.into()))
}

/// Tells a program that needs somewhat more memory from one that would take any amount.
pub fn needs_more_memory(evidence: &Evidence) -> Result<Option<String>> {
    if !is_out_of_memory(evidence.failure) {
        return Ok(None);
    }
    let memory_limit = evidence.subject.program.memory() + MORE_MEMORY;
    let program = &evidence.subject.program.with_memory(memory_limit);
    let trial = Subject { program, ..*evidence.subject }.run(&evidence.failure.cases)?;
    if trial.is_none_or(|trial| trial.is_runaway() || trial.crash().is_some()) {
        return Ok(None);
    }
    let cells = count_of(evidence.cells(), "cell");
    Ok(match evidence.cells() {
        ..=TINY => Some(format!(
            "It finishes when it has more memory, but needs that even for a maze of {cells}. So its arrays are too large. Make them only as large as the problem needs."
        )),
        // Only a search that explodes can fill the memory from a maze of middling size.
        count if count <= MIDDLING => None,
        _ => Some(
            "It finishes when it has more memory. Look for arrays that are larger than the problem needs, a cell that is entered many times, or a copy of the route or of the whole maze for each cell.".into(),
        ),
    })
}

pub fn never_ends(evidence: &Evidence) -> Result<Option<String>> {
    let is_tiny = |probe: &&Trial| probe.is_runaway() && cell_count(&probe.cases) <= TINY;
    let tiny = evidence.probes.iter().find(is_tiny).filter(|_| evidence.failure.is_runaway());
    let cause = match evidence.probes.iter().all(is_out_of_memory) {
        true => "its arrays are far too large, or a loop never ends",
        false => "a loop never ends",
    };
    Ok(tiny.map(|probe| {
        let cells = count_of(cell_count(&probe.cases), "cell");
        format!("It does not finish even a maze of {cells}, so {cause}.")
    }))
}

fn is_out_of_memory(trial: &Trial) -> bool {
    matches!(trial.symptom, Some(Symptom::OutOfMemory))
}
