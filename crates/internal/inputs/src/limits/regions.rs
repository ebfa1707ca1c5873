//! Glyphs that may stand only in one part of the grid.

use maze_core::{Cell3, GridSize, Size3};
use maze_model::cell_at;

use super::Limits;
use super::glyph_grid::GlyphGrid;
use crate::Rng;
use crate::geometry::in_words;

/// A part of each level of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// The first and the last row and column.
    Border,
    /// All the other cells.
    Inside,
    /// The last cell of the first row.
    TopRight,
    /// The first cell of the last row.
    BottomLeft,
}

impl Region {
    /// Whether `cell` is in this part of a grid of this size.
    pub fn contains(self, size: Size3, Cell3 { row, col, .. }: Cell3) -> bool {
        let top = row == 0;
        let bottom = row + 1 == size.rows;
        let left = col == 0;
        let right = col + 1 == size.cols;
        match self {
            Self::Border => top || bottom || left || right,
            Self::Inside => !(top || bottom || left || right),
            Self::TopRight => top && right,
            Self::BottomLeft => bottom && left,
        }
    }

    /// Where this is, in words that follow "a cell is".
    pub fn words(self) -> &'static str {
        match self {
            Self::Border => "on the border",
            Self::Inside => "inside the border",
            Self::TopRight => "at the top right",
            Self::BottomLeft => "at the bottom left",
        }
    }
}

impl Limits {
    /// Whether `glyph` belongs on the edge, where it may then take the place of a promised border.
    pub(super) fn may_break_border(&self, glyph: u8) -> bool {
        self.regions.iter().any(|&(own, region)| own == glyph && region != Region::Inside)
    }
}

impl GlyphGrid<'_> {
    /// Moves each glyph that is outside its region to a random cell within it.
    pub fn confine(&mut self, rng: &mut Rng) {
        let size = self.size;
        for &(glyph, region) in &self.limits.regions {
            let mut homes: Vec<_> =
                size.cells().filter(|&cell| region.contains(size, cell)).collect();
            if region == Region::Border && self.limits.border.is_some() {
                // A gap in the corner of a border would lead nowhere, so no glyph is moved there.
                let is_inner = |along: usize, side: usize| along > 0 && along + 1 < side;
                homes.retain(|cell| is_inner(cell.row, size.rows) || is_inner(cell.col, size.cols));
            }
            let mut new_home = |grid: &Self| {
                let mut tries = (0..homes.len().min(20)).map(|_| rng.pick(&homes));
                tries.find(|&cell| grid.pin_on(cell).is_none())
            };
            for index in 0..self.pins.len() {
                let pin = self.pins[index];
                if pin.glyph == Some(glyph) && !region.contains(size, pin.cell) {
                    self.pins[index].cell = new_home(self).unwrap_or(pin.cell);
                }
            }
            for rank in self.ranks() {
                if self.glyphs[rank] == glyph && !region.contains(size, cell_at(size, rank)) {
                    let symbol = self.get(rank);
                    self.set(rank, self.limits.floor());
                    if let Some(home) = new_home(self) {
                        self.put(home, symbol);
                    }
                }
            }
        }
    }

    /// What is wrong with the first glyph that is outside its region, if any is.
    pub fn misplaced(&self) -> Option<String> {
        self.limits.regions.iter().find_map(|&(glyph, region)| {
            let is_astray = |&cell: &Cell3| {
                !region.contains(self.size, cell) && self.shown(self.rank(cell)).glyph == glyph
            };
            let cell = in_words(self.size, self.size.cells().find(is_astray)?);
            let name = self.limits.alphabet.glyph(glyph).name();
            Some(format!("expected {name} only {}, found it in {cell}", region.words()))
        })
    }
}
