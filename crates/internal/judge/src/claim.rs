//! An answer as someone's program printed it.

use maze_core::{Cell3, Direction};
use maze_model::{Listing, Notation, Wording};
use maze_text::text_of;

use crate::{Fault, Lines, Spacing};

/// What an output says of a case for which it has an answer.
pub struct Claim {
    /// The number of the problem's unit.
    pub number: i64,
    /// The route, if it gave one.
    pub route: Option<ClaimedRoute>,
}

/// A route that may be illegal.
#[derive(Clone)]
pub enum ClaimedRoute {
    /// The moves from the start.
    Moves(Vec<Direction>),
    /// The cells, with both ends.
    Cells(Vec<Cell3>),
}

impl Claim {
    /// Reads a line that [`Wording::print`] writes. Where the problem lists the route's cells by
    /// default, it reads that line too if it is there.
    pub fn read(wording: Wording, output: &mut Lines) -> Result<Option<Self>, Fault> {
        let Wording { notation, unit, around: (before, after), none, listing } = wording;
        let line = output.next();
        let line = line.as_deref();
        if none.is_some() && line == none {
            return Ok(None);
        }
        let number = line.and_then(|line| line.strip_prefix(before)?.strip_suffix(after));
        let Some(number) = number.and_then(Self::number) else {
            let mut expected = match before {
                "" => format!("a number of {}s", unit.noun()),
                _ => format!("`{before}N{after}`"),
            };
            if let Some(none) = none {
                expected += &format!(" or `{none}`");
            }
            return Err(Fault::unreadable(&expected, line));
        };
        let mut route = None;
        if listing == Listing::Route && output.peek().is_some_and(|line| line.starts_with('(')) {
            route = Some(ClaimedRoute::read_cells(notation, output)?);
        }
        Ok(Some(Self { number, route }))
    }

    /// A whole number that is written in the usual way, with no plus sign or leading zero.
    pub fn number(text: &str) -> Option<i64> {
        text.parse().ok().filter(|number: &i64| number.to_string() == text)
    }
}

impl ClaimedRoute {
    fn read_cells(notation: Notation, output: &mut Lines) -> Result<Self, Fault> {
        let is_exact = output.tolerance.spacing == Spacing::Exact;
        let cell =
            |text: &str| notation.parse(text.trim_start().strip_prefix('(')?.strip_suffix(')')?);
        output.parse(&format!("cells written as {}", notation.names()), |line| {
            let cells: Vec<_> = line.split_inclusive(')').map(cell).collect::<Option<_>>()?;
            let written = || text_of(|out| notation.write_cells(&mut cells.iter().copied(), out));
            (!is_exact || written().trim_end() == line).then_some(Self::Cells(cells))
        })
    }

    /// The routes that a program may have meant if it printed this one from the wrong end.
    pub(crate) fn reversals(&self) -> Vec<Self> {
        match self {
            Self::Cells(cells) => vec![Self::Cells(cells.iter().rev().copied().collect())],
            Self::Moves(moves) => vec![
                Self::Moves(moves.iter().rev().copied().collect()),
                Self::Moves(moves.iter().rev().map(|direction| direction.opposite()).collect()),
            ],
        }
    }
}
