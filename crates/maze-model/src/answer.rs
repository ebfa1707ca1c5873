//! Answers, and how they are printed.

use std::io::{self, Write};

use maze_core::Cell3;

use crate::{Notation, letters};

/// How answers are printed.
#[derive(Clone, Copy)]
pub struct Style {
    /// How a cell is written.
    pub notation: Notation,
    /// The answer when there is a route.
    pub wording: Wording,
    /// The answer when there is none.
    pub no_route: &'static str,
    /// The default of `--cells`. With `Route`, the checker accepts a line of cells too.
    pub cells: Cells,
}

/// The answer when there is a route.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// The number of moves, between two texts.
    Moves(&'static str, &'static str),
    /// A compass letter for each move.
    Letters,
}

/// The line of cells after an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    /// No line.
    None,
    /// The route, if there is one.
    Route,
    /// The cells in the order that the search takes them up.
    Visited,
}

impl Style {
    /// A bare number or -1, and no cells.
    pub const fn numeric(notation: Notation) -> Self {
        Self { notation, wording: Wording::Moves("", ""), no_route: "-1", cells: Cells::None }
    }

    /// Writes the answer's line. `route` is only looked at for [`Wording::Letters`].
    pub fn write_answer(
        &self,
        moves: Option<usize>,
        route: &[Cell3],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match (moves, self.wording) {
            (None, _) => writeln!(out, "{}", self.no_route),
            (Some(moves), Wording::Moves(before, after)) => writeln!(out, "{before}{moves}{after}"),
            (Some(_), Wording::Letters) => writeln!(out, "{}", letters(route)),
        }
    }
}
