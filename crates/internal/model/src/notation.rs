//! How a problem writes its cells and moves.

use std::io::{self, Write};

use maze_core::{Cell3, Direction};

use crate::Axis;

/// Long lines are written about this many bytes at a time, since each write may be slow.
const BLOCK: usize = 1 << 14;

/// How cells and moves are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    /// A cell's coordinates, in the order that they are written.
    pub axes: &'static [Axis],
    /// The number of the first row, column and level.
    pub origin: usize,
    /// The letters of the moves, in the order of [`Direction::ALL`].
    pub letters: &'static str,
}

impl Notation {
    /// `(row,col)` from 0, and compass letters, with `U` for up to the next level and `D` for down.
    pub const ROW_COL: Self = Self { axes: &[Axis::Row, Axis::Col], origin: 0, letters: "NSWEUD" };
    /// The same, with the level first.
    pub const LEVEL_ROW_COL: Self =
        Self { axes: &[Axis::Level, Axis::Row, Axis::Col], ..Self::ROW_COL };

    /// Whether cells have a level.
    pub fn has_levels(self) -> bool {
        self.axes.contains(&Axis::Level)
    }

    /// The names of the coordinates, as in `(row,col)`.
    pub fn names(self) -> String {
        let names = self.axes.iter().map(|&axis| ["level", "row", "col"][axis as usize]);
        format!("({})", names.collect::<Vec<_>>().join(","))
    }

    /// The numbers that are written for `cell`.
    pub fn coordinates(self, cell: Cell3) -> impl Iterator<Item = usize> {
        self.axes.iter().map(move |&axis| cell[axis] + self.origin)
    }

    /// The cell as the problem writes it.
    pub fn show(self, cell: Cell3) -> String {
        let mut text = String::new();
        self.push_cell(cell, &mut text);
        text
    }

    fn push_cell(self, cell: Cell3, text: &mut String) {
        for (index, coordinate) in self.coordinates(cell).enumerate() {
            text.push(if index == 0 { '(' } else { ',' });
            text.push_str(itoa::Buffer::new().format(coordinate));
        }
        text.push(')');
    }

    /// Writes a line of cells.
    pub fn write_cells(
        self,
        cells: &mut dyn Iterator<Item = Cell3>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut block = String::with_capacity(256);
        for (index, cell) in cells.enumerate() {
            if index > 0 {
                block.push(' ');
            }
            self.push_cell(cell, &mut block);
            if block.len() > BLOCK {
                out.write_all(block.as_bytes())?;
                block.clear();
            }
        }
        block.push('\n');
        out.write_all(block.as_bytes())
    }

    /// The cell whose coordinates are `text`, with commas between and no brackets.
    pub fn parse(self, text: &str) -> Option<Cell3> {
        let mut numbers = text.split(',');
        let mut cell = Cell3::default();
        for &axis in self.axes {
            let number: u32 = numbers.next()?.trim().parse().ok()?;
            cell[axis] = (number as usize).checked_sub(self.origin)?;
        }
        numbers.next().is_none().then_some(cell)
    }

    /// The letter of a move.
    pub fn letter(self, direction: Direction) -> char {
        self.letters.as_bytes().get(direction as usize).map_or('?', |&letter| letter.into())
    }

    /// Writes a line with the letter of each move.
    pub fn write_moves(self, moves: &[Direction], out: &mut dyn Write) -> io::Result<()> {
        for block in moves.chunks(BLOCK) {
            let letters: String = block.iter().map(|&direction| self.letter(direction)).collect();
            out.write_all(letters.as_bytes())?;
        }
        writeln!(out)
    }

    /// The moves that `letters` spell.
    pub fn parse_moves(self, letters: &str) -> Option<Vec<Direction>> {
        let directions = &Direction::ALL[..2 * self.axes.len()];
        let direction = |letter| directions.iter().copied().find(|&it| self.letter(it) == letter);
        letters.chars().map(direction).collect()
    }
}
