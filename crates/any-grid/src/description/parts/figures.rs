//! The points and rectangles in a list. A field whose most is a side of the grid is a coordinate.
//!
//! Knowing which cells a line names lets the generator put points where a maze has walls, lets the
//! shrinker move them when it cuts out rows, and lets a report draw them.

use std::ops::{Range, RangeInclusive};

use maze_core::Cell3;
use maze_model::Axis;

use super::{Field, Holds, Item, Numbers};
use crate::description::numbers::axis_of;

/// A field that counts rows or columns of the grid.
#[derive(Clone, Copy)]
pub struct Coordinate {
    /// Its index in the line.
    pub field: usize,
    pub axis: Axis,
    /// The value that it has on the first row or column.
    pub first: i64,
    /// The index of the earlier field that is its least, if there is one. The two are then the near
    /// and the far side of a rectangle.
    pub near_side: Option<usize>,
}

/// The coordinates among the fields of a line.
#[derive(Clone)]
pub struct Figure {
    pub coordinates: Vec<Coordinate>,
    /// Whether their cells are those of a case's board, which is not so if the grid is huge.
    has_board: bool,
}

impl Figure {
    pub fn of(fields: &[Field], numbers: &Numbers) -> Self {
        let mut coordinates: Vec<Coordinate> = Vec::new();
        for (field, Field { holds, least, most, .. }) in fields.iter().enumerate() {
            let Some(side) = most.lone_name().and_then(|index| numbers.list.get(index)) else {
                continue;
            };
            let (Some(mut axis), Holds::Number) = (axis_of(&side.name), holds) else { continue };
            let is_its_least =
                |it: &&Coordinate| least.lone_name() == Some(numbers.list.len() + it.field);
            if let Some(&near) = coordinates.iter().find(is_its_least) {
                // Some statements give a rectangle's far side as the column just past it, as in
                // `x2 = ["x + 1", "cols"]`. A rectangle of the first column alone then has an `x2`
                // that is 1 more than its `x`. So the far side counts from that much higher.
                let first = near.first + least.offset;
                coordinates.push(Coordinate { field, first, near_side: Some(near.field), ..near });
            } else if let Some(first @ (0 | 1)) = least.as_constant() {
                // In a square, the coordinates are taken to be a row and a column by turns.
                if side.name == "side" && coordinates.len() % 2 == 1 {
                    axis = Axis::Col;
                }
                coordinates.push(Coordinate { field, axis, first, near_side: None });
            }
        }
        Self { coordinates, has_board: !numbers.is_huge }
    }

    /// The first coordinate along `axis`, which for a rectangle is its near side.
    fn along(&self, axis: Axis) -> Option<&Coordinate> {
        self.coordinates.iter().find(|it| it.axis == axis)
    }

    /// Whether each line names a cell by its row and its column.
    pub fn names_a_cell(&self) -> bool {
        self.along(Axis::Row).is_some() && self.along(Axis::Col).is_some()
    }

    /// Whether each line names a cell of the board.
    pub fn is_on_board(&self) -> bool {
        self.has_board && self.names_a_cell()
    }

    /// Whether each line names one cell of the board and no more.
    pub fn is_point(&self) -> bool {
        let count = |axis| self.coordinates.iter().filter(|it| it.axis == axis).count();
        self.has_board && count(Axis::Row) == 1 && count(Axis::Col) == 1
    }

    /// The levels, rows or columns that the point or the rectangle of `line` covers.
    pub fn span(&self, line: &[Item], axis: Axis) -> RangeInclusive<usize> {
        let index =
            |it: &Coordinate| line[it.field].size().saturating_sub(it.first).max(0) as usize;
        let Some(near) = self.along(axis) else { return 0..=0 };
        let far = self.coordinates.iter().find(|it| it.near_side == Some(near.field));
        index(near)..=index(far.unwrap_or(near))
    }

    /// Moves the coordinates of `line` as their cells move when the `gap` along `axis` is cut out.
    pub fn close_gap(&self, line: &mut [Item], axis: Axis, gap: &Range<usize>) {
        for coordinate in self.coordinates.iter().filter(|it| it.axis == axis) {
            let value = line[coordinate.field].size();
            let lost = (value - coordinate.first - gap.start as i64).clamp(0, gap.len() as i64);
            line[coordinate.field] = Item::Number(value - lost);
        }
    }

    /// The value that `field` has for a point on `cell`, if it is one of the point's coordinates.
    pub fn value_at(&self, field: usize, cell: Cell3) -> Option<Item> {
        let mut near_sides = Axis::ALL.into_iter().filter_map(|axis| self.along(axis));
        let coordinate = near_sides.find(|it| it.field == field)?;
        Some(Item::Number(coordinate.first + cell[coordinate.axis] as i64))
    }
}
