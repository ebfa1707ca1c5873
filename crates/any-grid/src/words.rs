//! Comparing two outputs word by word, which is how they are judged where there is no checker.

use itertools::{EitherOrBoth, Itertools};
use maze_judge::{Fault, FaultKind, Spacing, Tolerance, quote};

/// The first word in which `output` differs from the `answers` to this many cases.
pub fn difference(
    answers: &str,
    output: &str,
    cases: usize,
    tolerance: Tolerance,
) -> Option<Fault> {
    let is_same = |a: &str, b: &str| a == b || tolerance.is_any_case && a.eq_ignore_ascii_case(b);
    for pair in words(answers).zip_longest(words(output)) {
        let mut kind = FaultKind::Unreadable;
        let (line, message) = match pair {
            EitherOrBoth::Both((_, right), (_, found)) if is_same(right, found) => continue,
            EitherOrBoth::Both((_, right), (line, found)) => {
                kind = match (found.parse::<i64>(), right.parse()) {
                    (Ok(a), Ok(b)) if a != b => FaultKind::Off(a.saturating_sub(b)),
                    _ => FaultKind::Existence,
                };
                (line, format!("expected {}, found {}", quote(right), quote(found)))
            }
            EitherOrBoth::Left((line, right)) => {
                (line, format!("expected {}, found the end of the output", quote(right)))
            }
            EitherOrBoth::Right((line, found)) => {
                (line, format!("expected the end of the output, found {}", quote(found)))
            }
        };
        // Which case a word answers is known only if each has a line.
        let case = if answers.lines().count() == cases { line.min(cases - 1) } else { 0 };
        return Some(Fault { case, ..Fault::new(kind, format!("line {}: {message}", line + 1)) });
    }
    let has_wrong_spacing = tolerance.spacing == Spacing::Exact && !is_same(answers, output);
    has_wrong_spacing.then(|| Fault::new(FaultKind::Unreadable, "the spacing differs".into()))
}

/// The words of `text`, each with its line, counted from 0.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().enumerate();
    lines.flat_map(|(index, line)| line.split_ascii_whitespace().map(move |word| (index, word)))
}

#[cfg(test)]
mod tests {
    use super::{Spacing, Tolerance, difference};

    #[test]
    fn kattis_may_free_the_case_and_fix_the_spacing() {
        let tolerance = Tolerance { spacing: Spacing::Exact, is_any_case: true };
        let passes = ["1 no\n", "1  NO\n", "1 NO"]
            .map(|it| difference("1 NO\n", it, 1, tolerance).is_none());
        assert_eq!(passes, [true, false, false]);
    }

    #[test]
    fn only_the_words_count() {
        let message = |output| {
            difference("1 2\nNO\n", output, 2, Tolerance::default()).map(|it| (it.case, it.message))
        };
        assert_eq!(message(" 1\r\n2\tNO"), None);
        assert_eq!(message("1 02\nNO"), Some((0, "line 1: expected `2`, found `02`".into())));
        assert_eq!(message("1 2\nNo"), Some((1, "line 2: expected `NO`, found `No`".into())));
        let short = "line 2: expected `NO`, found the end of the output";
        assert_eq!(message("1 2"), Some((1, short.into())));
        let long = "line 3: expected the end of the output, found `0`";
        assert_eq!(message("1 2\nNO\n0"), Some((1, long.into())));
    }
}
