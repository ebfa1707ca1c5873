//! The moves of a king and of a knight over a grid.

mod between;
mod gait;
mod spread;
mod table;

use std::fmt;

use super::field::Store;
use super::grid_maze::Fill;
use crate::cell::Point;
use crate::{Cell, Grid, Maze, Route, Search, Size};
use gait::{Gait, Step};
pub(super) use table::MoveTable;

/// A grid on which a move goes to any of the eight open cells around, each at the same cost.
///
/// A diagonal move needs both cells beside it to be open, unless it is
/// [`cutting_corners`](Self::cutting_corners). The straight moves rank first, in the grid's order,
/// and then the diagonal ones, in reading order. It has its own [`distance`](Self::distance) and
/// [`route`](Self::route), and can be searched with [`Distances`](crate::Distances) or
/// [`plain`](crate::plain).
///
/// A `King` is only a view of its grid, so make a new one after each edit. The first search makes a
/// table of a byte a cell, which the grid keeps and brings up to date as it is edited.
///
/// ```
/// use maze_core::{Cell, Distances, Grid, King, Search};
///
/// let grid = Grid::from_text(".#\n..", |glyph| glyph == '.')?;
/// let (start, goal, mut distances) = (Cell::new(0, 0), Cell::new(1, 1), Distances::new());
/// assert_eq!(King::new(&grid).distance(&mut Search::new(), start, goal), Some(2));
/// distances.fill(&King::new(&grid).cutting_corners(), &[start]);
/// assert_eq!(distances.get(goal), Some(1));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct King<'a>(Piece<'a>);

impl<'a> King<'a> {
    /// A king that cuts no corner.
    #[inline]
    pub fn new(grid: &'a Grid) -> Self {
        // A king's first four steps are those of `Direction::ALL`.
        let steps = Gait::King.steps();
        let mut ranked = *steps;
        for (step, &direction) in ranked.iter_mut().zip(grid.order()) {
            *step = steps[direction as usize];
        }
        Self(Piece { grid, gait: Gait::King, ranked })
    }

    /// Allows every diagonal move to an open cell, even one between two blocked cells.
    #[inline]
    #[must_use]
    pub fn cutting_corners(self) -> Self {
        Self(Piece { gait: Gait::KingCuttingCorners, ..self.0 })
    }
}

/// A grid on which a move is a knight's leap to an open cell, over whatever lies between.
///
/// Moves rank in the reading order of where they land. It is searched as a [`King`] is.
///
/// ```
/// use maze_core::{Cell, Grid, Knight, Search, Size};
///
/// let board = Grid::new(Size { rows: 8, cols: 8 })?;
/// let route = Knight::new(&board).route(&mut Search::new(), Cell::new(0, 0), Cell::new(7, 7));
/// assert_eq!(route.unwrap().moves(), 6);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Knight<'a>(Piece<'a>);

impl<'a> Knight<'a> {
    /// A knight on `grid`.
    #[inline]
    pub fn new(grid: &'a Grid) -> Self {
        Self(Piece { grid, gait: Gait::Knight, ranked: *Gait::Knight.steps() })
    }
}

macro_rules! piece {
    ($type:ty, $gait:expr) => {
        impl $type {
            /// The number of moves on a shortest route, or `None` if there is no route.
            pub fn distance(&self, search: &mut Search, start: Cell, goal: Cell) -> Option<usize> {
                self.0.connect(search, start, goal).map(|(moves, _)| moves)
            }

            /// The shortest route that [`plain::bfs`](crate::plain::bfs()) returns, or `None` if
            /// there is no route. It uses the memory of `search`, and its cost follows the area
            /// that it searches.
            pub fn route(&self, search: &mut Search, start: Cell, goal: Cell) -> Option<Route> {
                self.0.field_between(search, start, goal)?.route(self, start)
            }
        }

        impl Maze for $type {
            type Cell = Cell;

            #[inline]
            fn cell_count(&self) -> usize {
                self.0.grid.cell_count()
            }

            #[inline]
            fn index(&self, cell: Cell) -> Option<usize> {
                self.0.grid.index(cell)
            }

            #[inline]
            fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
                self.0.neighbours(cell)
            }
        }

        impl Fill<Cell> for $type {
            const WAYS: usize = 8;

            fn fill(
                &self,
                search: &mut Search,
                starts: &[Cell],
                most: Option<usize>,
            ) -> (Size, Store) {
                (self.0.grid.size(), self.0.fill(search, starts, most))
            }

            fn moves(&self) -> (&[u8], Point) {
                (&self.0.table().moves, self.0.table().extent)
            }

            #[inline(always)]
            fn bit(rank: usize) -> usize {
                rank
            }

            #[inline(always)]
            fn change(rank: usize) -> Point {
                let [down, right] = $gait.steps()[rank];
                [right as usize, down as usize, 0]
            }
        }
    };
}

piece!(King<'_>, Gait::King);
piece!(Knight<'_>, Gait::Knight);

#[derive(Clone)]
struct Piece<'a> {
    grid: &'a Grid,
    gait: Gait,
    /// The steps of the gait, in the order that breaks ties.
    ranked: [Step; 8],
}

impl fmt::Debug for Piece<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}

impl Piece<'_> {
    #[inline]
    fn neighbours(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.ranked.iter().filter_map(move |&[down, right]| {
            let to =
                Cell::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
            let sides = || {
                self.grid.is_open(Cell::new(to.row, from.col))
                    && self.grid.is_open(Cell::new(from.row, to.col))
            };
            (!self.gait.needs_sides() || down == 0 || right == 0 || sides()).then_some(to)
        })
    }
}
