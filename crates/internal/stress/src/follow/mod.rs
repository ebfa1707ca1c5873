//! Following a student's own search, from the `at` lines that it prints.
//!
//! The lines are read in every way that students write a cell. Under each reading the search is
//! compared with what all `right` searches share, and the reading under which it stays right longest
//! is taken. This knows no mistake by name, and no language.

mod lines;
mod page;
mod right;
mod words;

use std::cmp::Reverse;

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
    /// How many of the cells are right.
    right_steps: usize,
    conclusion: Conclusion,
}

impl Reading {
    /// The reading under which the search of `case` stays right longest. There is none if the
    /// problem has no search to compare it with.
    fn best(problem: &dyn Problem, case: &Case, lines: &[Vec<i64>]) -> Option<Self> {
        let mut ways_round = vec![case.clone()];
        // A search that remembers more than its cell may not be the same when it goes backwards.
        if let Some((start, goal)) = case.ends()
            && problem.statement().legend.layer_count() == 1
        {
            let mut backwards = case.clone();
            backwards.marks.remove(Mark::Start);
            backwards.marks.remove(Mark::Goal);
            ways_round.push(backwards.with(Mark::Start, [goal]).with(Mark::Goal, [start]));
        }
        let mut readings = Vec::new();
        for (case, is_backwards) in ways_round.iter().zip([false, true]) {
            let search = RightSearch::new(problem, case)?;
            for notation in notations(problem.wording().notation) {
                let cells: Vec<_> =
                    lines.iter().map(|it| cell_named(it, notation, case.board.size())).collect();
                let (right_steps, conclusion) = search.follow(&cells);
                // One cell proves little, and a search that begins in the wrong place is far commoner
                // than one that goes backwards.
                if !is_backwards || right_steps > 1 && conclusion.is_right() {
                    readings.push(Self { notation, is_backwards, cells, right_steps, conclusion });
                }
            }
        }
        // Of readings that are equally good, the first is the commonest.
        readings.into_iter().min_by_key(|it| {
            let open_cells = it.cells.iter().flatten().filter(|&&cell| case.board.is_open(cell));
            Reverse((it.right_steps, it.conclusion.is_right(), open_cells.count()))
        })
    }

    /// The cell of the first step that is wrong, unless there is none or it is outside the maze.
    fn wrong_cell(&self) -> Option<Cell3> {
        if self.conclusion.is_right() { None } else { *self.cells.get(self.right_steps)? }
    }

    fn right_cells(&self) -> impl Iterator<Item = Cell3> {
        self.cells[..self.right_steps].iter().flatten().copied()
    }
}

impl<'a> Subject<'a> {
    /// Follows the search in `trial`, if the program has an `at` line. Of several cases, that is the
    /// first on which it fails, or else the first of all.
    pub(crate) fn follow(&self, trial: &Trial) -> Result<Option<Following<'a>>> {
        let Some(problem) = self.problem() else { return Ok(None) };
        if trial.at_lines.is_empty() && !has_at_line(self.program) {
            return Ok(None);
        }
        // The lines do not say where a case begins. So the program is run on the cases before that
        // one, and as many lines are passed over as it prints for those.
        let mut earlier_lines = 0;
        let mut last = trial.clone();
        for count in 1..trial.cases.len() {
            let Some(part) = self.run(&trial.cases[..count])? else { return Ok(None) };
            if part.has_failed() || !trial.has_failed() {
                last = part;
                break;
            }
            if part.at_lines.is_cut {
                return Ok(None);
            }
            earlier_lines = part.at_lines.numbers().count();
        }
        let lines: Vec<_> = last.at_lines.numbers().skip(earlier_lines).collect();
        let case_number = last.cases.len();
        let case = last.cases.swap_remove(case_number - 1);
        let Some(mut reading) = Reading::best(problem, &case, &lines) else { return Ok(None) };
        // A program that finds no route has not stopped because it saw the end.
        let answer = last.stdout.split_whitespace().next_back();
        if let Conclusion::StopsBeside(missed) = reading.conclusion
            && (answer == problem.wording().none || answer == Some("0"))
        {
            reading.conclusion = Conclusion::StopsBefore(missed);
        }
        let is_cut = last.at_lines.is_cut;
        Ok(Some(Following {
            problem,
            case,
            case_number,
            lines,
            is_cut,
            has_failed: trial.has_failed(),
            reading,
        }))
    }
}
