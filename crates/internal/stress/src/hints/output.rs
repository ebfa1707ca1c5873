//! Patterns in what the program prints, and in where it fails. They need no solver.

use anyhow::Result;
use maze_core::Size3;
use maze_judge::{FaultKind, quote};
use maze_model::Unit;

use super::route::BACKWARDS;
use super::{ENOUGH, Evidence, words};
use crate::trial::{Trial, cell_count};

fn kind(trial: &Trial) -> Option<FaultKind> {
    trial.fault().map(|fault| fault.kind)
}

/// The line for a case with no answer, if the problem is known and has one.
fn no_answer(evidence: &Evidence) -> Option<&'static str> {
    evidence.subject.referee.problem()?.wording().none
}

pub fn goes_on(evidence: &Evidence) -> Result<Option<String>> {
    let goes_on =
        |it: &Trial| it.fault().is_none() && words(&it.stdout).starts_with(&words(&it.expected));
    let hint = "It prints the right answer and then does not end well. Stop where the input ends, and end with exit code 0.";
    Ok((evidence.passed().is_empty() && evidence.failures_all(&goes_on)).then(|| hint.into()))
}

pub fn never_changes(evidence: &Evidence) -> Result<Option<String>> {
    let Evidence { failure, probes, .. } = evidence;
    let is_same = |probe: &Trial| probe.has_same_result(failure);
    if failure.fault().is_none()
        || evidence.failed().len() < 2 * ENOUGH
        || !probes.iter().all(is_same)
    {
        return Ok(None);
    }
    let (count, output) = (probes.len(), failure.stdout.trim());
    let is_none = no_answer(evidence) == Some(output) || ["0", "-1"].contains(&output);
    Ok(Some(if output.is_empty() {
        "It prints nothing on any maze. Check that it reads standard input, and that it reaches its print.".into()
    } else if is_none && evidence.is_about_routes() {
        format!(
            "It prints {} on all {count} mazes, as if its search never reached the end.",
            quote(output)
        )
    } else {
        format!("It gives the same answer, {}, on all {count} mazes.", quote(output))
    }))
}

pub fn says_more(evidence: &Evidence) -> Result<Option<String>> {
    let holds_the_answer = |it: &Trial| {
        let (printed, expected) = (words(&it.stdout), words(&it.expected));
        let mut rest = printed.iter();
        // A prompt may have no space after it.
        let is_found = |word: &&str| {
            rest.any(|it| {
                it.strip_suffix(word)
                    .is_some_and(|it| !it.ends_with(|c: char| c.is_alphanumeric() || c == '-'))
            })
        };
        kind(it) == Some(FaultKind::Unreadable)
            && printed != expected
            && expected.iter().all(is_found)
    };
    let has_more = |it: &Trial| {
        let lines = |text: &str| text.trim().lines().count();
        kind(it) == Some(FaultKind::Unreadable) && lines(&it.stdout) > lines(&it.expected)
    };
    let more_count = evidence.probes.iter().filter(|probe| has_more(probe)).count();
    let hint = if evidence.failed().len() > evidence.passed().len()
        && evidence.failures_all(&holds_the_answer)
    {
        "The right answer is always there, with other text. A judge wants the answer alone, so remove prompts and extra prints."
    } else if has_more(evidence.failure)
        && more_count >= ENOUGH
        && 2 * more_count > evidence.probes.len()
    {
        "It prints more lines than an answer has. A judge wants the answer alone, so first remove prompts and extra prints, or send them to standard error."
    } else {
        return Ok(None);
    };
    Ok(Some(hint.into()))
}

pub fn misspells(evidence: &Evidence) -> Result<Option<String>> {
    let letters = |text: &str| words(text).concat();
    let is_misspaced =
        |it: &Trial| it.fault().is_some() && letters(&it.stdout) == letters(&it.expected);
    // The route may be another than ours, so the referee judges the output with its case mended.
    let is_miscased = |it: &Trial| {
        let mend = |word| words(&it.expected).into_iter().find(|it| it.eq_ignore_ascii_case(word));
        let mend = |line| {
            words(line)
                .into_iter()
                .map(|word| mend(word).unwrap_or(word))
                .collect::<Vec<_>>()
                .join(" ")
                + "\n"
        };
        let outputs = [it.stdout.lines().map(mend).collect(), it.stdout.to_uppercase()];
        let judge =
            |output: &String| evidence.subject.referee.judge(&it.cases, &it.expected, output);
        let is_mended = |output: &String| {
            words(output) != words(&it.stdout) && matches!(judge(output), Ok(None))
        };
        it.fault().is_some() && outputs.iter().any(is_mended)
    };
    let hint = if evidence.failures_all(&is_misspaced) {
        "Only its spaces and line breaks are wrong. Compare them with the expected output."
    } else if evidence.failures_all(&is_miscased) {
        "Only its capital and small letters are wrong. Compare them with the expected output."
    } else {
        return Ok(None);
    };
    Ok(Some(hint.into()))
}

/// By how much the number in the output is too great.
fn excess(trial: &Trial) -> Option<i64> {
    if let FaultKind::Off(by) = kind(trial)? {
        return Some(by);
    }
    let number = |text: &str| text.trim().parse::<i64>().ok();
    number(&trial.stdout)?.checked_sub(number(&trial.expected)?)
}

pub fn off_by_one(evidence: &Evidence) -> Result<Option<String>> {
    let Some(by @ (1 | -1)) = excess(evidence.failure) else { return Ok(None) };
    // It may still be right where there is nothing to count.
    let is_special = |it: &&Trial| {
        let answer = it.expected.trim();
        ["0", "-1"].contains(&answer) || no_answer(evidence).is_some_and(|none| none == answer)
    };
    if !evidence.failures_all(&|it| excess(it) == Some(by))
        || !evidence.passed().iter().all(is_special)
    {
        return Ok(None);
    }
    let amount = if by == 1 { "many" } else { "few" };
    let advice = match (evidence.subject.referee.problem().map(|it| it.wording().unit), by) {
        (Some(Unit::Moves), 1) => "Count moves, not cells: the start is 0 moves away",
        (Some(Unit::Moves), _) => "Count the last move, onto the end, too",
        (Some(Unit::Cells), -1) => "Count cells, not moves: the start counts as 1",
        _ => "Check the number that the count starts from",
    };
    Ok(Some(format!("Its count is always one too {amount}. {advice}.")))
}

pub fn fails_on_one_cell(evidence: &Evidence) -> Result<Option<String>> {
    let fits = evidence.failed().iter().all(|probe| cell_count(&probe.cases) == 1)
        && evidence.passed().len() > 3 * ENOUGH;
    let hint = "It is wrong only on a maze of one cell, where the search has no move to make.";
    Ok(fits.then(|| hint.into()))
}

pub fn fails_on_one_answer(evidence: &Evidence) -> Result<Option<String>> {
    let (answer, passed) = (evidence.failure.expected.trim(), evidence.passed());
    let has_it = |probe: &Trial| probe.expected.trim() == answer;
    let is_none = no_answer(evidence).is_some_and(|none| none == answer);
    // With no route, a wrong search can still be right by chance, as where the start is shut in.
    let right_with_it = passed.iter().filter(|probe| has_it(probe)).count();
    if !evidence.failures_all(&has_it)
        || passed.len() - right_with_it < 3 * ENOUGH
        || right_with_it > 0 && !is_none
    {
        return Ok(None);
    }
    Ok(Some(if is_none && evidence.is_about_routes() {
        format!("It fails only when there is no route, where the answer is `{answer}`.")
    } else {
        format!("It fails only when the answer is {}.", quote(answer))
    }))
}

pub fn is_backwards(evidence: &Evidence) -> Result<Option<String>> {
    Ok(evidence
        .failures_all(&|it| kind(it) == Some(FaultKind::Backwards))
        .then(|| BACKWARDS.into()))
}

pub fn fails_on_one_shape(evidence: &Evidence) -> Result<Option<String>> {
    let has_levels = evidence.subject.inputs().sides().end().levels > 1;
    let size = |probe: &Trial| probe.cases[0].board.size();
    // A shape is blamed only if all the failures have it, and there are so many that this would
    // happen by chance less than once in a hundred times.
    let only_when = |has: &dyn Fn(Size3) -> bool| {
        let without = evidence.probes.iter().filter(|probe| !has(size(probe))).count();
        let share = 1.0 - without as f64 / evidence.probes.len() as f64;
        let chance = share.powi(evidence.failed().len() as i32 - 1);
        chance < 0.01 && evidence.failures_all(&|probe| has(size(probe)))
    };
    let hint = if only_when(&|it| it.rows == 1 || it.cols == 1 || it.levels == 1 && has_levels) {
        "It is wrong only when a side of the maze is 1."
    } else if only_when(&|it| it.rows != it.cols) {
        "It is wrong only when the maze is not square. Look for rows and columns swapped."
    } else if has_levels && only_when(&|it| it.rows != it.cols || it.levels != it.rows) {
        "It is wrong only when the maze is not a cube. Look for levels mixed up with rows or columns."
    } else {
        return Ok(None);
    };
    Ok(Some(hint.into()))
}
