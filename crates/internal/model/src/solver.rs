//! What it takes to answer a case and to draw the answer.

use std::io::{self, Write};

use maze_core::{Error, Search};

use crate::{Answer, Case, Legend, Method, Statement, Tracer, Wording};

/// A question about a case, and how to answer it. This is the part of a problem that solving and
/// drawing need, so `maze`, which has no judge and no format, can use them too.
pub trait Solver: Sync {
    /// The facts and the words of the problem.
    fn statement(&self) -> &Statement;

    /// The answer, or `None` if there is none: no route, for most problems.
    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer>;

    /// Writes an answer as the judge wants it.
    fn print(&self, answer: Option<&Answer>, out: &mut dyn Write) -> io::Result<()> {
        self.statement().wording.print(answer, out)
    }

    /// The search behind the answer. Without one there are no route options and no replay.
    fn tracer(&self) -> Option<Tracer> {
        None
    }
}

impl dyn Solver + '_ {
    /// How answers are written.
    pub fn wording(&self) -> Wording {
        self.statement().wording
    }

    /// What a picture calls the things in it.
    pub fn legend(&self) -> Legend<'static> {
        self.statement().legend
    }

    /// Whether the answer is the length of a route, and the problem has said how to find that route.
    pub fn has_route(&self) -> bool {
        self.tracer().is_some() && self.wording().unit.is_length()
    }

    /// Whether there is a search for a web page to replay.
    pub fn has_page(&self) -> bool {
        self.tracer().is_some_and(|tracer| tracer.leads_to_answer)
    }

    /// The answer of [`solve`](Solver::solve), as a route if `method` finds one of that length.
    ///
    /// Depth-first search is the exception. It is there to show how much longer its first route
    /// can be, so it keeps that route whatever its length.
    pub fn solve_with_route(
        &self,
        case: &Case,
        method: Method,
        search: &mut Search,
    ) -> Result<Option<Answer>, Error> {
        let Some(answer) = self.solve(case, search) else { return Ok(None) };
        let route = match self.tracer() {
            Some(tracer) if self.has_route() => match (method, &answer) {
                (Method::Bfs, Answer::Route(_)) => None,
                (Method::Bfs, _) => (tracer.route)(case, search),
                _ => (tracer.trace)(case, method, &mut |_| {})?,
            },
            _ => None,
        };
        let unit = self.wording().unit;
        let fits = |route: &Answer| method == Method::Dfs || unit.of(route) == unit.of(&answer);
        Ok(Some(route.map(Answer::Route).filter(fits).unwrap_or(answer)))
    }
}

/// The fewest moves from a start to the nearest goal, on any board.
pub struct FewestMoves(pub Statement);

impl Solver for FewestMoves {
    fn statement(&self) -> &Statement {
        &self.0
    }

    fn solve(&self, case: &Case, search: &mut Search) -> Option<Answer> {
        case.distance(search).map(Answer::Number)
    }

    fn tracer(&self) -> Option<Tracer> {
        Some(Tracer::SIDE_MOVES)
    }
}
