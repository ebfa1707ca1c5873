//! What a problem has to say about itself.

use std::io::{self, Write};

use maze_core::Search;
use maze_model::{Answer, Case, Mistake, ModelSearch, Solver, Statement, Tracer, Wording};

use crate::{Claim, Fault, Format, Lines, Tolerance};

/// A judge's problem. The first three methods make all the commands work, and the others have
/// defaults.
pub trait Problem: Sync {
    /// The problem's name, its help, and the words of its answers and pictures.
    fn statement(&self) -> &Statement;

    /// How the input is written, and which inputs the judge can give.
    /// A [`GridFormat`](crate::GridFormat) serves a size that is followed by rows.
    fn format(&self) -> Box<dyn Format>;

    /// The answer, or `None` if there is none: no route, for most problems. Every command and every
    /// option takes its answer from here.
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer>;

    /// The search behind the answer, such as [`Tracer::SIDE_MOVES`]. With one, `show` can shade the
    /// cells and replay the search, and a problem about routes gets `--cells` and `--method`.
    fn tracer(&self) -> Option<Tracer> {
        None
    }

    /// Writes an answer as the judge wants it. The default writes one line with the number.
    fn print(&self, answer: Option<&Answer>, out: &mut dyn Write) -> io::Result<()> {
        self.statement().wording.print(answer, out)
    }

    /// Reads one answer from someone's output. It must read whatever [`print`](Self::print) writes.
    fn read_claim(&self, _case: &Case, output: &mut Lines) -> Result<Option<Claim>, Fault> {
        Claim::read(self.statement().wording, output)
    }

    /// The answer's number as a model of a student's search finds it, flaws and all. The hints
    /// about mistakes in any grid search are given only if this agrees with `solve` when the model
    /// has no flaw.
    fn solve_by(&self, search: &ModelSearch) -> Option<i64> {
        Some(search.distance()? + self.statement().wording.unit.length(0) as i64)
    }

    /// The mistakes that are made in this problem alone.
    fn mistakes(&self) -> &'static [Mistake] {
        &[]
    }

    /// Whether a right search enters a cell again and again, as one that lists every route does.
    fn revisits_cells(&self) -> bool {
        false
    }

    /// The needless work that most often makes a program for this problem too slow, as an item for
    /// a list in a hint.
    fn usual_waste(&self) -> Option<&'static str> {
        None
    }
}

impl dyn Problem + '_ {
    /// How answers are written.
    pub fn wording(&self) -> Wording {
        self.statement().wording
    }

    /// The first answer in someone's output.
    pub fn claim_in(&self, case: &Case, output: &str) -> Result<Option<Claim>, Fault> {
        self.read_claim(case, &mut Lines::new(output.as_bytes(), Tolerance::default()))
    }
}

/// A problem as the code for solving and drawing sees it. That code also serves `maze`, which has
/// no format, so it asks only for a [`Solver`]. This wrapper lets a problem implement just one
/// trait.
pub struct AsSolver<'a>(pub &'a dyn Problem);

impl Solver for AsSolver<'_> {
    fn statement(&self) -> &Statement {
        self.0.statement()
    }

    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        self.0.solve(case, search)
    }

    fn print(&self, answer: Option<&Answer>, out: &mut dyn Write) -> io::Result<()> {
        self.0.print(answer, out)
    }

    fn tracer(&self) -> Option<Tracer> {
        self.0.tracer()
    }
}
