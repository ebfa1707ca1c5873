//! Patterns in what the program prints, and in where it fails. They need no solver.

use maze_core::Size3;
use maze_judge::{FaultKind, quote};
use maze_model::Unit;

use super::route::BACKWARDS;
use super::{ENOUGH, Evidence, MaybeHint, hint_if, words};
use crate::trial::Trial;

pub fn goes_on(evidence: &Evidence) -> MaybeHint {
    let goes_on =
        |it: &Trial| it.fault().is_none() && words(&it.stdout).starts_with(&words(&it.expected));
    hint_if(
        evidence.passed.is_empty() && evidence.failures_all(&goes_on),
        "It prints the right answer and then does not end well. Stop where the input ends, and end with exit code 0.",
    )
}

/// Whether `output` is what a program prints when its search finds nothing.
fn is_blank_answer(evidence: &Evidence, output: &str) -> bool {
    evidence.means_no_answer(output) || ["0", "-1"].contains(&output)
}

pub fn never_changes(evidence: &Evidence) -> MaybeHint {
    let Evidence { failure, probes, failed, .. } = evidence;
    let count = probes.len();
    let output = failure.stdout.trim();
    let quoted = quote(output);
    let hint = if output.is_empty() {
        "It prints nothing on any maze. Check that it reads standard input, and that it reaches its print."
    } else if is_blank_answer(evidence, output) && evidence.is_about_routes() {
        &format!("It prints {quoted} on all {count} mazes, as if its search never reached the end.")
    } else {
        &format!("It gives the same answer, {quoted}, on all {count} mazes.")
    };
    hint_if(
        failure.has_finished() && failed.len() >= 2 * ENOUGH && evidence.is_always_the_same(),
        hint,
    )
}

pub fn says_more(evidence: &Evidence) -> MaybeHint {
    if evidence.failed.len() > evidence.passed.len() && evidence.failures_all(&holds_the_answer) {
        return Ok(Some("The right answer is always there, with other text. A judge wants the answer alone, so remove prompts and extra prints.".into()));
    }
    let lines = |text: &str| text.trim().lines().count();
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let has_more = |trial: &Trial| {
        let Trial { stdout, expected, .. } = trial;
        // Words beside a bare number are a label, as in `answer: 3`.
        let has_label = has_letters(stdout)
            && !has_letters(expected)
            && stdout.contains(char::is_numeric)
            && words(stdout).len() > words(expected).len();
        trial.is_unreadable() && (has_label || lines(stdout) > lines(expected))
    };
    let count = evidence.probes.iter().filter(|probe| has_more(probe)).count();
    hint_if(
        has_more(evidence.failure) && count >= ENOUGH && 2 * count > evidence.probes.len(),
        "It prints more than an answer has. A judge wants the answer alone, so first remove prompts and extra prints, or send them to standard error.",
    )
}

/// Whether the expected words are all in the output, in order, among other text.
fn holds_the_answer(trial: &Trial) -> bool {
    let printed = words(&trial.stdout);
    let expected = words(&trial.expected);
    // A prompt may have no space after it.
    let is_prompt =
        |text: &str| !text.ends_with(|last: char| last.is_alphanumeric() || last == '-');
    let mut rest = printed.iter();
    trial.is_unreadable()
        && printed != expected
        && expected.iter().all(|word| rest.any(|it| it.strip_suffix(word).is_some_and(is_prompt)))
}

pub fn misspaces(evidence: &Evidence) -> MaybeHint {
    let letters = |text: &str| words(text).concat();
    hint_if(
        evidence
            .failures_all(&|it| it.has_finished() && letters(&it.stdout) == letters(&it.expected)),
        "Only its spaces and line breaks are wrong. Compare them with the expected output.",
    )
}

pub fn miscases(evidence: &Evidence) -> MaybeHint {
    // The route may be another than ours, so the referee judges the output with its case mended.
    let is_miscased = |trial: &Trial| {
        let Trial { cases, expected, stdout, .. } = trial;
        let mend_word = |word| {
            words(expected).into_iter().find(|it| it.eq_ignore_ascii_case(word)).unwrap_or(word)
        };
        let mend_line =
            |line| words(line).into_iter().map(mend_word).collect::<Vec<_>>().join(" ") + "\n";
        let is_right = |mended: String| {
            words(&mended) != words(stdout)
                && matches!(evidence.subject.referee.judge(cases, expected, &mended), Ok(None))
        };
        trial.has_finished()
            && (is_right(stdout.lines().map(mend_line).collect())
                || is_right(stdout.to_uppercase()))
    };
    hint_if(
        evidence.failures_all(&is_miscased),
        "Only its capital and small letters are wrong. Compare them with the expected output.",
    )
}

/// By how much the number in the output is too great.
fn excess(trial: &Trial) -> Option<i64> {
    if let FaultKind::Off(by) = trial.fault()?.kind {
        return Some(by);
    }
    let number = |text: &str| text.trim().parse::<i64>().ok();
    number(&trial.stdout)?.checked_sub(number(&trial.expected)?)
}

pub fn off_by_one(evidence: &Evidence) -> MaybeHint {
    let Some(by @ (1 | -1)) = excess(evidence.failure) else { return Ok(None) };
    // It may still be right where there is nothing to count.
    let is_excused = |it: &&Trial| is_blank_answer(evidence, it.expected.trim());
    let fits = evidence.failures_all(&|it| excess(it) == Some(by))
        && evidence.passed.iter().all(is_excused);
    let amount = if by == 1 { "many" } else { "few" };
    let advice = match (evidence.problem.map(|it| it.wording().unit), by) {
        (Some(Unit::Moves), 1) => "Count moves, not cells: the start is 0 moves away",
        (Some(Unit::Moves), _) => "Count the last move, onto the end, too",
        (Some(Unit::Cells), -1) => "Count cells, not moves: the start counts as 1",
        _ => "Check the number that the count starts from",
    };
    hint_if(fits, &format!("Its count is always one too {amount}. {advice}."))
}

pub fn fails_on_one_cell(evidence: &Evidence) -> MaybeHint {
    hint_if(
        evidence.failed.iter().all(|probe| probe.cells() == 1)
            && evidence.passed.len() > 3 * ENOUGH,
        "It is wrong only on a maze of one cell, where the search has no move to make.",
    )
}

pub fn fails_on_one_answer(evidence: &Evidence) -> MaybeHint {
    let answer = evidence.failure.expected.trim();
    let has_it = |probe: &Trial| probe.expected.trim() == answer;
    let is_none = evidence.means_no_answer(answer);
    let right_with_it = evidence.passed.iter().filter(|probe| has_it(probe)).count();
    // With no route, a wrong search can still be right by chance, as where the start is shut in.
    let fits = evidence.failures_all(&has_it)
        && evidence.passed.len() - right_with_it >= 3 * ENOUGH
        && (right_with_it == 0 || is_none);
    let hint = if is_none && evidence.is_about_routes() {
        format!("It fails only when there is no route, where the answer is `{answer}`.")
    } else {
        format!("It fails only when the answer is {}.", quote(answer))
    };
    Ok(fits.then_some(hint))
}

pub fn is_backwards(evidence: &Evidence) -> MaybeHint {
    let is_backwards =
        |it: &Trial| it.fault().is_some_and(|fault| fault.kind == FaultKind::Backwards);
    hint_if(evidence.failures_all(&is_backwards), BACKWARDS)
}

pub fn fails_on_one_shape(evidence: &Evidence) -> MaybeHint {
    let has_levels = evidence.subject.inputs().sides().end().levels > 1;
    // A shape is blamed only if all the failures have it, and there are so many that this would
    // happen by chance less than once in a hundred times.
    let only_when = |shape: &dyn Fn(Size3) -> bool| {
        let has_shape = |probe: &Trial| shape(probe.cases[0].board.size());
        let count = evidence.probes.iter().filter(|probe| has_shape(probe)).count();
        let share = count as f64 / evidence.probes.len() as f64;
        let chance = share.powi(evidence.failed.len() as i32 - 1);
        chance < 0.01 && evidence.failures_all(&has_shape)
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
