//! Following a student's own search, from the `at` lines that it prints.
//!
//! The lines are read in every way that students write a cell. Under each reading the search is
//! compared with what all `right` searches share, and the reading under which it stays right longest
//! is taken. This knows no mistake by name, and no language.

mod lines;
mod page;
mod right;
mod words;

use anyhow::Result;
use maze_core::Cell3;
use maze_judge::Problem;
use maze_model::{Case, Mark, Notation};

pub use lines::AtLines;
use lines::{cell_named, has_at_line, notations};
use right::{Conclusion, RightSearch};

use crate::Subject;
use crate::trial::Trial;

/// A student's search of one maze, as far as it has been followed.
pub struct Following<'a> {
    problem: &'a dyn Problem,
    case: Case,
    /// Which case of the input it is, counted from 1.
    case_number: usize,
    /// The numbers on each line.
    lines: Vec<Vec<i64>>,
    /// Whether there were more lines than were read.
    is_cut: bool,
    /// Whether the program's run was wrong.
    has_failed: bool,
    reading: Reading,
}

/// One way to read the lines, and what comes of it.
struct Reading {
    notation: Notation,
    /// Whether the search goes from the end to the start, which gives the same distance.
    is_backwards: bool,
    /// The cell of each line. `None` is outside the maze.
    cells: Vec<Option<Cell3>>,
    right_steps: usize,
    conclusion: Conclusion,
}

impl<'a> Following<'a> {
    fn new(
        problem: &'a dyn Problem,
        case: &Case,
        case_number: usize,
        lines: Vec<Vec<i64>>,
        is_cut: bool,
        has_failed: bool,
    ) -> Option<Self> {
        let tracer = problem.tracer()?;
        let mut searches = vec![(RightSearch::new(problem, tracer, case.clone()), false)];
        if let (Some((start, goal)), 1) = (case.ends(), problem.statement().legend.layer_count()) {
            let mut backwards = case.clone();
            backwards.marks.remove(Mark::Start);
            backwards.marks.remove(Mark::Goal);
            let backwards = backwards.with(Mark::Start, [goal]).with(Mark::Goal, [start]);
            searches.push((RightSearch::new(problem, tracer, backwards), true));
        }
        let mut readings = Vec::new();
        for (search, is_backwards) in searches {
            for notation in notations(problem.wording().notation.has_levels()) {
                let cells: Vec<_> =
                    lines.iter().map(|it| cell_named(it, notation, case.board.size())).collect();
                let (right_steps, conclusion) = search.follow(&cells);
                readings.push(Reading { notation, is_backwards, cells, right_steps, conclusion });
            }
        }
        // One cell proves little, and a search that begins in the wrong place is far commoner than
        // one that goes backwards.
        readings.retain(|it| !it.is_backwards || it.right_steps > 1 && it.conclusion.is_right());
        // Of readings that are equally good, the first is the commonest.
        let reading = readings.into_iter().min_by_key(|it| {
            let strays =
                it.cells.iter().filter(|cell| !cell.is_some_and(|cell| case.board.is_open(cell)));
            (std::cmp::Reverse((it.right_steps, it.conclusion.is_right())), strays.count())
        })?;
        Some(Self { problem, case: case.clone(), case_number, lines, is_cut, has_failed, reading })
    }
}

impl<'a> Subject<'a> {
    /// Follows the search in `trial`, if the program has an `at` line. Of several cases, that is the
    /// first on which it fails, or else the first of all.
    pub(crate) fn follow(&self, trial: &Trial) -> Result<Option<Following<'a>>> {
        let has_line = !trial.at_lines.is_empty() || has_at_line(self.program);
        let (Some(problem), true) = (self.referee.problem(), has_line) else { return Ok(None) };
        // The lines do not say where a case begins. So the program is run on the cases before that
        // one, and as many lines are passed over as it prints for those.
        let (mut earlier, mut last) = (AtLines::default(), trial.clone());
        for count in 1..trial.cases.len() {
            let Some(part) = self.run(&trial.cases[..count])? else { return Ok(None) };
            if part.has_failed() || !trial.has_failed() {
                last = part;
                break;
            }
            earlier = part.at_lines;
            if earlier.is_cut {
                return Ok(None);
            }
        }
        let lines = last.at_lines.numbers().skip(earlier.numbers().count()).collect();
        let number = last.cases.len();
        let mut following = Following::new(
            problem,
            &last.cases[number - 1],
            number,
            lines,
            last.at_lines.is_cut,
            trial.has_failed(),
        );
        // A program that finds no route has not stopped because it saw the end.
        let answer = last.stdout.split_whitespace().next_back();
        if let Some(Following { reading, .. }) = &mut following
            && let Conclusion::StopsBeside(missed) = reading.conclusion
            && (answer == problem.wording().none || answer == Some("0"))
        {
            reading.conclusion = Conclusion::StopsBefore(missed);
        }
        Ok(following)
    }
}
