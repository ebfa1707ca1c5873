//! Programs that run out of stack.

use anyhow::Result;
use maze_run::Cause;

use super::code::Code;
use super::{Evidence, SMALL};
use crate::trial::cell_count;

pub fn too_deep(evidence: &Evidence) -> Result<Option<String>> {
    let Some(crash) = evidence.crash.filter(|crash| crash.cause == Cause::DeepRecursion) else {
        return Ok(None);
    };
    let is_python = crash.error.as_ref().is_some_and(|error| error.starts_with("RecursionError"));
    let has_raised = Code::of(evidence.subject.program).has(&["setrecursionlimit("]);
    Ok(Some(match cell_count(&evidence.failure.cases) {
        ..=SMALL => "The maze is small, so the recursion never ends. Mark a cell as seen before the call goes on from it.",
        _ if is_python && has_raised => "The recursion goes deeper than the limit that it sets, since each cell on the way is one more call. A loop with a queue has no such limit.",
        _ if is_python => "Python allows about 1,000 nested calls, unless sys.setrecursionlimit raises that. A loop with a queue has no such limit.",
        _ => "Each cell on the way is one more call. A loop with a queue has no such limit.",
    }.into()))
}
