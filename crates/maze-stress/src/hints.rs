//! Experiments that point to a cause. A hint states what was seen, and is given only when every
//! run agrees with it.

use std::time::{Duration, Instant};

use anyhow::Result;
use maze_core::{Direction, Maze, Search, Size3};
use maze_inputs::{Generator, Inputs, SHAPES, Shape};
use maze_judge::FaultKind;
use maze_model::{Case, Wording};

use crate::{Failure, Progress, Subject, Symptom};

/// Fewer runs than this on either side of a divide support no hint.
const EVIDENCE: usize = 3;
const PATIENCE: Duration = Duration::from_secs(15);

/// One small maze, run alone.
struct Probe {
    case: Case,
    failure: Option<Failure>,
}

pub fn hint(subject: &Subject, failure: &Failure) -> Result<Option<String>> {
    (subject.progress)(Progress::Stage("looking for the cause"));
    if failure.cases.len() > 1 {
        return between_cases(subject, failure);
    }
    let Some(problem) = subject.referee.problem() else { return Ok(None) };
    let began = Instant::now();
    let mut probes = Vec::new();
    for case in probe_cases(subject.inputs()) {
        if began.elapsed() > PATIENCE {
            break;
        }
        probes.push(Probe { failure: subject.test(std::slice::from_ref(&case))?, case });
    }
    probes.push(Probe { case: failure.cases[0].clone(), failure: Some(failure.clone()) });
    Ok(explain(problem.wording(), &probes, failure))
}

/// Compares what the program printed for several cases with what it prints for each alone.
fn between_cases(subject: &Subject, failure: &Failure) -> Result<Option<String>> {
    if failure.is_timeout() {
        return Ok(None);
    }
    let glyphs = |text: &str| text.split_whitespace().collect::<String>();
    let mut alone = Vec::new();
    for case in failure.cases.chunks(1) {
        let Some(Ok(output)) = subject.run(case)? else { return Ok(None) };
        alone.push(glyphs(&output));
    }
    let together = failure.fault().map(|_| glyphs(&failure.stdout));
    let cause = match together {
        Some(text) if text == alone.concat() => {
            "and together only the spacing is wrong. Give each answer one line, with no blank line after it"
        }
        Some(text) if text == alone[0] => {
            "but together only the first is answered. Either the rest are not read, or state is not reset between cases"
        }
        _ => "so state is not reset between cases",
    };
    Ok(Some(format!("Each of these cases is right when it runs alone, {cause}.")))
}

/// Small mazes, square and not, with and without a route.
fn probe_cases(inputs: &dyn Inputs) -> Vec<Case> {
    let mut generator = Generator::new(inputs, 0);
    let can_block = inputs.shapes().len() == SHAPES.len();
    let probe = |index: usize| {
        let mut size = generator.size_within(5);
        if index.is_multiple_of(2) && inputs.has_free_size() {
            (size.rows, size.cols) = (size.rows.max(3), size.rows.max(3));
            if index.is_multiple_of(4) {
                size.levels = size.rows.min(inputs.sides().end().levels);
            }
        }
        generator
            .case(size, if index % 7 == 6 && can_block { Shape::Blocked } else { Shape::Mixed })
    };
    (0..70).filter_map(probe).filter(|case| inputs.is_fair(case)).collect()
}

fn explain(wording: Wording, probes: &[Probe], failure: &Failure) -> Option<String> {
    let kind_of = |probe: &Probe| Some(probe.failure.as_ref()?.fault()?.kind);
    let failed: Vec<_> = probes.iter().filter(|probe| probe.failure.is_some()).collect();
    let always = |holds: &dyn Fn(Option<FaultKind>) -> bool| {
        failed.len() >= EVIDENCE && failed.iter().all(|probe| holds(kind_of(probe)))
    };
    // The failures all have the property, and enough runs lack it for that to mean something.
    let only_when = |has: &dyn Fn(&Case) -> bool| {
        let without = probes.iter().filter(|probe| !has(&probe.case)).count();
        without >= EVIDENCE && always(&|_| true) && failed.iter().all(|probe| has(&probe.case))
    };
    let whenever = |has: &dyn Fn(&Case) -> bool| {
        probes.iter().all(|probe| probe.failure.is_some() || !has(&probe.case))
    };
    let has_route = |case: &Case| case.distance(&mut Search::new()).is_some();
    let (count, kind) = (probes.len(), failure.fault().map(|fault| fault.kind));
    let is_square = |case: &Case| case.board.size().rows == case.board.size().cols;
    let is_cube =
        |case: &Case| is_square(case) && case.board.size().levels == case.board.size().rows;
    let is_thin = |case: &Case| {
        let Size3 { levels, rows, cols } = case.board.size();
        rows == 1 || cols == 1 || levels == 1 && wording.notation.has_levels()
    };
    let is_silent =
        |failure: &Failure| failure.fault().is_some() && failure.stdout.trim().is_empty();
    let needed = Direction::ALL.iter().find(|&&direction| {
        let needs = |case: &Case| case.needs(direction);
        let solved_without = probes.iter().filter(|it| has_route(&it.case) && it.failure.is_none());
        only_when(&needs) && whenever(&needs) && solved_without.count() >= EVIDENCE
    });

    Some(match kind {
        _ if count >= EVIDENCE && probes.iter().all(|it| it.failure.as_ref().is_some_and(is_silent)) => {
            "It prints nothing on any maze. It has to read standard input and write standard output, not files.".into()
        }
        Some(FaultKind::Off(by @ (1 | -1))) if always(&|it| it == kind) && whenever(&has_route) => {
            let (amount, cause) = match by {
                1 => ("many", "count moves, not cells: the start is 0 moves away"),
                _ => ("few", "count the last move, onto the end, too"),
            };
            format!("Wherever there is a route the answer is always one too {amount}, so {cause}.")
        }
        Some(FaultKind::Backwards) if always(&|it| it == kind) => {
            "Every wrong route is right when read from its other end, so it is printed backwards.".into()
        }
        _ if only_when(&|case| !has_route(case)) && whenever(&|case| !has_route(case)) => {
            let answer = wording.none?;
            format!("It fails when there is no route, and only then. The answer there is `{answer}`.")
        }
        _ if let Some(&direction) = needed => {
            format!("It fails when the route must go {}, and only then. Check that move.", name(direction))
        }
        Some(FaultKind::Unreadable) if always(&|it| it == kind) && !is_silent(failure) => {
            "Every failure is a line that cannot be read. Compare it letter by letter, and print nothing else.".into()
        }
        _ if only_when(&is_thin) => "It is wrong only when a side of the maze is 1.".into(),
        _ if only_when(&|case| !is_square(case)) => {
            "It is wrong only when the maze is not square. Look for rows and columns swapped.".into()
        }
        _ if only_when(&|case| !is_cube(case)) && wording.notation.has_levels() => {
            "It is wrong only when the maze is not a cube. Look for levels mixed up with rows or columns.".into()
        }
        Some(FaultKind::Roundabout) => {
            "The route is valid but not the shortest. The first route that a depth-first search finds need not be.".into()
        }
        _ if always(&|it| matches!(it, Some(FaultKind::Off(1..)))) => {
            "Every wrong answer is too large. Is it the first route found, or a count of cells visited, and not the distance?".into()
        }
        _ if failed.len() == 1 && count > 30 && failure.cases[0].board.cell_count() > 125 => {
            let cause = match failure.symptom {
                Symptom::OutOfTime | Symptom::OutOfMemory => {
                    "Is a cell searched more than once? Mark it when it joins the queue, not when it leaves"
                }
                _ => "Look for an array, a queue or a limit that is too small",
            };
            format!("It is right on {} small mazes and fails on this large one. {cause}.", count - 1)
        }
        _ => return None,
    })
}

fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "north",
        Direction::South => "south",
        Direction::West => "west",
        Direction::East => "east",
        Direction::NextLevel => "to the next level",
        Direction::PreviousLevel => "to the previous level",
    }
}
