//! The border of a maze and its gaps. The gaps may be the ends, and they help to tell a walled maze
//! from an open field.

use itertools::Itertools;
use maze_core::{Cell, Direction};

use crate::area::Area;

/// The outer sides of a maze's cells, in the clockwise order of [`Area::outer_sides`].
pub(crate) struct Border {
    pub sides: Vec<OuterSide>,
}

#[derive(Clone)]
pub(crate) struct OuterSide {
    pub cell: Cell,
    pub is_open: bool,
}

impl Border {
    pub fn of(maze: &Area, is_open: impl Fn(Cell, Direction) -> bool) -> Self {
        let side = |(cell, facing)| OuterSide { cell, is_open: is_open(cell, facing) };
        Self { sides: maze.outer_sides().map(side).collect() }
    }

    pub fn count_open(&self) -> usize {
        self.sides.iter().filter(|side| side.is_open).count()
    }

    /// The cells of each run of open sides, clockwise. A border with no wall has no gaps.
    pub fn gaps(&self) -> Vec<Vec<Cell>> {
        let Some(wall) = self.sides.iter().position(|side| !side.is_open) else {
            return Vec::new();
        };
        // The walk round the border begins at a wall, so that it does not cut a gap in two.
        let mut sides = self.sides.clone();
        sides.rotate_left(wall);
        let gaps = sides.split(|side| !side.is_open).filter(|gap| !gap.is_empty());
        gaps.map(|gap| gap.iter().map(|side| side.cell).dedup().collect()).collect()
    }
}
