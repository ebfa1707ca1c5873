//! The points and rectangles in a list. A field whose most is a side of the grid is a coordinate.

use std::ops::{Range, RangeInclusive};

use maze_core::Cell3;
use maze_model::Axis;

use super::{Field, Item, Kind};
use crate::description::numbers::{Numbers, axis_of};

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
        for (field, Field { kind, bounds: [least, most], .. }) in fields.iter().enumerate() {
            let Some(side) = most.lone_name().and_then(|index| numbers.list.get(index)) else {
                continue;
            };
            let side = &side.name;
            let (Some(axis), Kind::Number) = (axis_of(side), kind) else { continue };
            let is_its_least =
                |it: &&Coordinate| least.lone_name() == Some(numbers.list.len() + it.field);
            if let Some(&near) = coordinates.iter().find(is_its_least) {
                // With `x2 = ["x + 1", "cols"]`, a rectangle ends just before column `x2`. So the
                // number of its last column is `x2` less that 1, which `first` takes up.
                let first = near.first + least.offset;
                coordinates.push(Coordinate { field, first, near_side: Some(near.field), ..near });
            } else if let Some(first @ (0 | 1)) = least.as_constant() {
                // In a square, the coordinates are taken to be a row and a column by turns.
                let is_column = side == "side" && coordinates.len() % 2 == 1;
                let axis = if is_column { Axis::Col } else { axis };
                coordinates.push(Coordinate { field, axis, first, near_side: None });
            }
        }
        Self { coordinates, has_board: !numbers.is_huge }
    }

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

    /// The first cell that `line` names.
    pub fn corner(&self, line: &[Item]) -> Cell3 {
        let [level, row, col] = Axis::ALL.map(|axis| *self.span(line, axis).start());
        Cell3 { level, row, col }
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
    pub fn value_at(&self, field: usize, cell: Cell3) -> Option<i64> {
        let coordinate = Axis::ALL
            .into_iter()
            .filter_map(|axis| self.along(axis))
            .find(|it| it.field == field)?;
        Some(coordinate.first + cell[coordinate.axis] as i64)
    }
}
