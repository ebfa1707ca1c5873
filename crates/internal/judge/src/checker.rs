//! Judging an output: read each claim, replay its route, and compare its number with the right one.

use std::io::{self, Read};

use maze_core::{Maze, Search};
use maze_model::{Case, Unit, Wording};
use maze_text::{count_of, text_of};

use crate::replay::{first_detour, replay};
use crate::{Claim, ClaimedRoute, Fault, FaultKind, Lines, Problem, Spacing, Tolerance, quote};

/// How many bytes of a line are read, if there is no route to list on it.
const LONGEST_LINE: usize = 1 << 20;

/// Judges an output one case at a time.
pub struct Checker<'a> {
    problem: &'a dyn Problem,
    output: Lines<'a>,
    search: Search,
    judged: usize,
}

impl<'a> Checker<'a> {
    /// A checker at the start of `output`.
    pub fn new(problem: &'a dyn Problem, output: impl Read + 'a, tolerance: Tolerance) -> Self {
        Self { problem, output: Lines::new(output, tolerance), search: Search::new(), judged: 0 }
    }

    /// Judges the next answer.
    pub fn judge(&mut self, case: &Case) -> Result<(), Fault> {
        // A line may be long enough to list a route through every cell.
        self.output.longest = LONGEST_LINE + case.board.cell_count().saturating_mul(32);
        let wording = self.problem.wording();
        let answer = self.problem.solve(case, &mut self.search);
        if self.output.tolerance != Tolerance::default() {
            let printed = text_of(|out| self.problem.print(answer.as_ref(), out));
            self.output.right = printed.lines().map(str::to_owned).collect();
        }
        let right = answer.map(|answer| wording.unit.of(&answer) as i64);
        let claim = self.problem.read_claim(case, &mut self.output);
        let verdict = claim.and_then(|claim| compare(wording, case, claim, right));
        self.judged += 1;
        verdict.map_err(|fault| fault.in_case(self.judged - 1))
    }

    /// Checks that nothing follows the last answer.
    pub fn finish(&mut self) -> Result<(), Fault> {
        self.output.longest = LONGEST_LINE;
        let is_exact = self.output.tolerance.spacing == Spacing::Exact;
        let message = match self.output.find(|line| is_exact || !line.trim().is_empty()) {
            Some(line) => {
                format!("the output goes on after this last answer, with {}", quote(&line))
            }
            None if is_exact && self.output.is_unended => "the last line has no newline".into(),
            None => return Ok(()),
        };
        Err(Fault::new(FaultKind::Unreadable, message).in_case(self.judged.saturating_sub(1)))
    }

    /// Why the output could not be read to its end, if it could not.
    pub fn failure(&mut self) -> Option<io::Error> {
        self.output.failure.take()
    }
}

/// Holds a claim to the `right` number. Either is `None` if it says that the case has no answer.
fn compare(
    wording: Wording,
    case: &Case,
    claim: Option<Claim>,
    right: Option<i64>,
) -> Result<(), Fault> {
    if let Some(Claim { number, route: Some(route) }) = &claim {
        compare_route(wording, case, route, *number, right)?;
    }
    let unit = wording.unit;
    let none = wording.none.unwrap_or_default();
    let said = |number: i64| count_of(number, unit.noun());
    let message = match (claim.map(|claim| claim.number), right) {
        (None, Some(right)) if unit.is_length() => {
            format!("you printed {none}, but there is a route of {}", said(right))
        }
        (None, Some(right)) => format!("you printed {none}, but the answer is {}", said(right)),
        (Some(number), None) if unit.is_length() => {
            format!("{}, but there is no route", said(number))
        }
        (Some(number), None) => format!("{}, but the answer is {none}", said(number)),
        (Some(number), Some(right)) if number != right => {
            let kind = FaultKind::Off(number.saturating_sub(right));
            return Err(Fault::new(kind, wrong_number(unit, number, right)));
        }
        _ => return Ok(()),
    };
    Err(Fault::new(FaultKind::Existence, message))
}

/// Checks that a route is legal, is as long as the `number` that was claimed, and is a shortest
/// one.
fn compare_route(
    Wording { notation, unit, .. }: Wording,
    case: &Case,
    claimed: &ClaimedRoute,
    number: i64,
    right: Option<i64>,
) -> Result<(), Fault> {
    let length_of = |cells: &[_]| unit.length(cells.len() - 1) as i64;
    let check_length = |parts: &str, length: i64| {
        if number == length {
            return Ok(());
        }
        let said = count_of(number, unit.noun());
        let message = format!("{said}, but the {parts} listed make {length}");
        Err(Fault::new(FaultKind::Off(number.saturating_sub(length)), message))
    };
    // A letter too many or too few spoils the route anywhere, so the moves are not blamed for that.
    if let ClaimedRoute::Moves(moves) = claimed {
        check_length("letters", unit.length(moves.len()) as i64)?;
    }
    let cells = replay(case, claimed, notation).map_err(|mut fault| {
        let is_right =
            |route| replay(case, route, notation).is_ok_and(|it| Some(length_of(&it)) == right);
        if claimed.reversals().iter().any(is_right) {
            fault.kind = FaultKind::Backwards;
        }
        fault
    })?;
    check_length("cells", length_of(&cells))?;
    match right {
        Some(right) if right < number => {
            let fault = Fault::new(FaultKind::Roundabout, wrong_number(unit, number, right));
            Err(Fault { drawing: first_detour(case, cells).map(Box::new), ..fault })
        }
        _ => Ok(()),
    }
}

/// The message for a `number` that should be `right`.
fn wrong_number(unit: Unit, number: i64, right: i64) -> String {
    let said = count_of(number, unit.noun());
    if !unit.is_length() {
        format!("{said}, but the answer is {right}")
    } else if number < right {
        format!("{said}, but the shortest route has {right}")
    } else if right == 1 {
        format!("{said}, but 1 is enough")
    } else {
        format!("{said}, but {right} are enough")
    }
}
