//! Programs that wait, that never end, or that need too much memory or stack.

use maze_run::Cause;
use maze_text::count_of;

use super::{Evidence, MaybeHint, SMALL, hint_if};
use crate::Subject;
use crate::trial::{LARGE, Symptom, Trial};

/// No search needs much time or memory for a maze of this many cells.
const TINY: usize = 12;
/// The bytes that are added to the limit, to see whether a program then finishes.
const MORE_MEMORY: u64 = 768 << 20;

pub fn slowed_by_lines(evidence: &Evidence) -> MaybeHint {
    hint_if(
        evidence.failure.is_stopped_by_lines(),
        "It prints an `at` line for each cell, which is slow on a large maze. Remove that line.",
    )
}

pub fn waits(evidence: &Evidence) -> MaybeHint {
    hint_if(
        matches!(evidence.failure.symptom, Some(Symptom::Asleep)),
        "It is not computing when it is stopped. Remove any sleep, pause or wait for a key.",
    )
}

pub fn recurses_too_deeply(evidence: &Evidence) -> MaybeHint {
    let Some(crash) = evidence.crash else { return Ok(None) };
    let is_python = crash.error.as_ref().is_some_and(|error| error.starts_with("RecursionError"));
    let hint = if evidence.failure.cells() <= SMALL {
        "The maze is small, so the recursion never ends. Mark a cell as seen before the call goes on from it."
    } else if !is_python {
        "Each cell on the way is one more call. A loop with a queue has no such limit."
    } else if evidence.code.has(&["setrecursionlimit("]) {
        "The recursion goes deeper than the limit that it sets, since each cell on the way is one more call. A loop with a queue has no such limit."
    } else {
        "Python allows about 1,000 nested calls, unless sys.setrecursionlimit raises that. A loop with a queue has no such limit."
    };
    hint_if(crash.cause == Cause::DeepRecursion, hint)
}

/// Tells a program that needs somewhat more memory from one that would take any amount.
pub fn needs_more_memory(evidence: &Evidence) -> MaybeHint {
    let Evidence { subject, failure, .. } = *evidence;
    // Only a search that explodes can fill the memory from a maze of middling size.
    let is_middling = (TINY + 1..=LARGE).contains(&failure.cells());
    if !is_out_of_memory(failure) || is_middling {
        return Ok(None);
    }
    let program = &subject.program.with_memory(subject.program.memory() + MORE_MEMORY);
    let trial = Subject { program, ..*subject }.run(&failure.cases)?;
    let finishes = trial.is_some_and(|trial| trial.has_finished());
    if failure.cells() <= TINY {
        let cells = count_of(failure.cells(), "cell");
        return hint_if(
            finishes,
            &format!(
                "It finishes when it has more memory, but needs that even for a maze of {cells}. So its arrays are too large. Make them only as large as the problem needs."
            ),
        );
    }
    hint_if(
        finishes,
        "It finishes when it has more memory. Look for arrays that are larger than the problem needs, a cell that is entered many times, or a copy of the route or of the whole maze for each cell.",
    )
}

pub fn never_ends(evidence: &Evidence) -> MaybeHint {
    let tiny = evidence.probes.iter().find(|probe| probe.is_runaway() && probe.cells() <= TINY);
    let Some(tiny) = tiny else { return Ok(None) };
    let cause = if evidence.probes.iter().all(is_out_of_memory) {
        "its arrays are far too large, or a loop never ends"
    } else {
        "a loop never ends"
    };
    let cells = count_of(tiny.cells(), "cell");
    hint_if(
        evidence.failure.is_runaway(),
        &format!("It does not finish even a maze of {cells}, so {cause}."),
    )
}

fn is_out_of_memory(trial: &Trial) -> bool {
    matches!(trial.symptom, Some(Symptom::OutOfMemory))
}
