//! A case in a form that is easy to change: a glyph for each cell, and the pins. Generating,
//! repairing and shrinking all work on this form, and turn it into a case at the end.

use std::ops::Range;

use maze_core::{Cell3, Size3};
use maze_model::{Board, Case, Mark, Marks, Symbol, cell_at, cell_count, rank_in};
use maze_text::Bits;

use super::{Limits, Place, Region, Spot};
use crate::geometry::FIRST_CELL;

/// A place, or a glyph that stands exactly once. Every case must have it, so it is kept apart from
/// the cells, and is moved and not lost when the grid is cut.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub mark: Mark,
    /// Where it may be.
    pub spot: Spot,
    /// Where it is.
    pub cell: Cell3,
    /// The glyph that is drawn over its cell. A place has none.
    pub glyph: Option<u8>,
    /// What the cell must hold.
    pub on: Option<Symbol>,
}

impl Limits {
    /// The pins: first each glyph that stands exactly once, unless a place is promised to be on it,
    /// and then the places. They all begin at the top left.
    pub(super) fn pins(&self) -> Vec<Pin> {
        let mut pins = Vec::new();
        let cell = FIRST_CELL;
        for (glyph, kind) in self.alphabet.iter() {
            if kind.is_single()
                && kind.values() == (0, 0)
                && !self.is_under_place(glyph)
                && let Some(mark) = self.alphabet.mark(glyph)
            {
                pins.push(Pin { mark, spot: Spot::Anywhere, cell, glyph: Some(glyph), on: None });
            }
        }
        for &Place { mark, spot, on, .. } in &self.places {
            pins.push(Pin { mark, spot, cell, glyph: None, on });
        }
        pins
    }

    /// Whether a place is promised to be on `glyph`.
    pub(super) fn is_under_place(&self, glyph: u8) -> bool {
        self.places.iter().any(|place| place.on.is_some_and(|on| on.glyph == glyph))
    }

    /// `glyph` with the least of its values.
    pub(super) fn symbol(&self, glyph: u8) -> Symbol {
        let (value, _) = self.alphabet.glyph(glyph).values();
        Symbol { glyph, value }
    }

    pub(super) fn floor(&self) -> Symbol {
        self.symbol(self.alphabet.floor())
    }
}

#[derive(Clone)]
pub(super) struct GlyphGrid<'a> {
    pub limits: &'a Limits,
    pub size: Size3,
    /// Each cell's glyph in reading order. The glyphs of the pins are not among them.
    pub glyphs: Vec<u8>,
    /// Each cell's value in reading order, or nothing if the alphabet has no range.
    pub values: Vec<i64>,
    pub pins: Vec<Pin>,
    pub numbers: Vec<i64>,
}

impl<'a> GlyphGrid<'a> {
    /// A grid that is all of one symbol, with every pin at the top left and every number at its
    /// least.
    pub fn filled(limits: &'a Limits, size: Size3, symbol: Symbol) -> Self {
        let cells = cell_count(size);
        Self {
            limits,
            size,
            glyphs: vec![symbol.glyph; cells],
            values: vec![symbol.value; if limits.alphabet.has_values() { cells } else { 0 }],
            pins: limits.pins(),
            numbers: limits.numbers.iter().map(|number| number.least).collect(),
        }
    }

    /// The same pins and numbers on a grid of this size that is all of one symbol.
    pub fn refilled(&self, size: Size3, symbol: Symbol) -> Self {
        let filled = Self::filled(self.limits, size, symbol);
        Self { pins: self.pins.clone(), numbers: self.numbers.clone(), ..filled }
    }

    /// The inverse of [`into_case`](Self::into_case).
    pub fn of(limits: &'a Limits, case: &Case) -> Self {
        let mut grid = Self {
            limits,
            size: case.board.size(),
            glyphs: limits.alphabet.glyphs_of(case),
            values: case.values.clone(),
            pins: Vec::new(),
            numbers: case.numbers.clone(),
        };
        for mut pin in limits.pins() {
            pin.cell = case.marked(pin.mark).next().unwrap_or(FIRST_CELL);
            if pin.glyph.is_some() {
                grid.put(pin.cell, limits.floor());
            }
            grid.pins.push(pin);
        }
        grid
    }

    /// The finished case. It may break a promise that takes more than
    /// [`keep_forced_promises`](Self::keep_forced_promises) to keep.
    pub fn into_case(mut self) -> Case {
        self.keep_forced_promises();
        let mut marks = Marks::default();
        for pin in self.pins.clone() {
            match pin.glyph {
                Some(glyph) => self.put(pin.cell, self.limits.symbol(glyph)),
                None => marks.insert(pin.mark, self.rank(pin.cell)),
            }
        }
        let alphabet = &self.limits.alphabet;
        let mark_of: Vec<_> = alphabet.iter().map(|(glyph, _)| alphabet.mark(glyph)).collect();
        let mut open = Bits::default();
        for (rank, &glyph) in self.glyphs.iter().enumerate() {
            open.push((!alphabet.glyph(glyph).is_wall).into(), 1);
            if let Some(mark) = mark_of[usize::from(glyph)] {
                marks.insert(mark, rank);
            }
        }
        let board = Board::from_bits(self.size, &open.into_words(), self.limits.order);
        let board = board.expect("there is a bit for each cell, and not too many");
        Case { marks, values: self.values, numbers: self.numbers, ..Case::new(board) }
    }

    /// Keeps the promises that leave no choice: the border, the places, distinct values and the
    /// numbers' bounds.
    pub fn keep_forced_promises(&mut self) {
        if let Some(border) = self.limits.border {
            for rank in self.ranks() {
                if self.is_on_border(rank) && !self.limits.may_break_border(self.glyphs[rank]) {
                    self.set(rank, border);
                }
            }
        }
        for index in 0..self.pins.len() {
            let pin = &mut self.pins[index];
            pin.cell = pin.spot.corner(self.size).unwrap_or(pin.cell);
            if let Pin { cell, on: Some(on), .. } = *pin {
                self.put(cell, on);
            }
        }
        self.separate_values(None);
        self.limits.bound_numbers(self.size, &mut self.numbers);
    }

    /// A copy with one change.
    pub fn edited(&self, edit: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        edit(&mut copy);
        copy
    }

    /// The rank of every cell.
    pub fn ranks(&self) -> Range<usize> {
        0..self.glyphs.len()
    }

    #[inline]
    pub fn rank(&self, cell: Cell3) -> usize {
        rank_in(self.size, cell)
    }

    #[inline]
    pub fn get(&self, rank: usize) -> Symbol {
        Symbol { glyph: self.glyphs[rank], value: self.values.get(rank).copied().unwrap_or(0) }
    }

    #[inline]
    pub fn set(&mut self, rank: usize, symbol: Symbol) {
        self.glyphs[rank] = symbol.glyph;
        if let Some(value) = self.values.get_mut(rank) {
            *value = symbol.value;
        }
    }

    /// The same as [`set`](Self::set), for a cell that is given by its coordinates.
    #[inline]
    pub fn put(&mut self, cell: Cell3, symbol: Symbol) {
        self.set(self.rank(cell), symbol);
    }

    /// What the input shows in a cell: a pin's glyph, or else what the cell holds.
    pub fn shown(&self, rank: usize) -> Symbol {
        match self.pins_on(rank).find_map(|pin| pin.glyph) {
            Some(glyph) => self.limits.symbol(glyph),
            None => self.get(rank),
        }
    }

    pub fn is_wall(&self, rank: usize) -> bool {
        self.limits.alphabet.glyph(self.glyphs[rank]).is_wall
    }

    /// Whether a cell may be changed: no pin and no promised border says what it holds.
    pub fn is_free(&self, rank: usize) -> bool {
        let is_promised_border = self.limits.border.is_some() && self.is_on_border(rank);
        !is_promised_border && self.pins_on(rank).all(|pin| pin.glyph.is_none() && pin.on.is_none())
    }

    /// Whether a cell is on the edge of its level.
    pub fn is_on_border(&self, rank: usize) -> bool {
        Region::Border.contains(self.size, cell_at(self.size, rank))
    }

    fn pins_on(&self, rank: usize) -> impl Iterator<Item = &Pin> {
        self.pins.iter().filter(move |pin| self.rank(pin.cell) == rank)
    }

    /// The index of the first pin on `cell`, if it has any.
    pub fn pin_on(&self, cell: Cell3) -> Option<usize> {
        self.pins.iter().position(|pin| pin.cell == cell)
    }

    /// Where the pin with `mark` is, if there is one.
    pub fn cell_of(&self, mark: Mark) -> Option<Cell3> {
        Some(self.pins.iter().find(|pin| pin.mark == mark)?.cell)
    }

    /// The indexes of the pins that may be on any cell.
    pub fn movable_pins(&self) -> Vec<usize> {
        (0..self.pins.len()).filter(|&index| self.pins[index].spot == Spot::Anywhere).collect()
    }
}
