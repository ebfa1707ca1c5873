//! From a sketch of walls and ends to a grid with every glyph of an alphabet.
//!
//! An alphabet of just a floor, a wall and two ends draws no random number here. The inputs that
//! `gen --seed` gives for such a problem depend on that.

use maze_core::{Cell3, GridSize, Size3};
use maze_model::{Axis, Mark, Symbol, UNREACHED, cell_at};

use super::glyph_grid::GlyphGrid;
use super::{Limits, Spot};
use crate::geometry::{cell_by, size_by};
use crate::{Rng, Shape, Sketch, shapes};

/// The start and the goal of a sketch. Each becomes `None` once a mark has taken it.
type Ends = [Option<Cell3>; 2];

impl Limits {
    /// Where a sketch's cell lies in a grid that has any border round the sketch.
    fn past_border(&self, cell: Cell3) -> Cell3 {
        cell_by(|axis| cell[axis] + self.margin()[axis])
    }

    /// The glyphs that are neither plain nor pinned, and so may stand anywhere, any number of
    /// times.
    pub(super) fn loose_glyphs(&self) -> Vec<u8> {
        let pins = self.pins();
        let mut loose = Vec::new();
        for (glyph, kind) in self.alphabet.iter() {
            let is_plain = glyph == self.alphabet.floor() || Some(glyph) == self.alphabet.wall();
            let is_pin = pins.iter().any(|pin| pin.glyph == Some(glyph));
            if !(is_plain || is_pin || kind.most == 1 && self.is_under_place(glyph)) {
                loose.push(glyph);
            }
        }
        loose
    }

    /// What stands for a sketch's walls. An alphabet with no wall uses something other than its
    /// floor, since that may well be in the way of a route.
    pub(super) fn obstacle(&self) -> Symbol {
        let is_plentiful = |&glyph: &u8| self.alphabet.glyph(glyph).most == usize::MAX;
        let other = self.alphabet.wall().or(self.loose_glyphs().into_iter().find(is_plentiful));
        let glyph = other.unwrap_or(self.alphabet.floor());
        let (_, value) = self.alphabet.glyph(glyph).values();
        Symbol { glyph, value }
    }
}

impl<'a> GlyphGrid<'a> {
    pub fn random(limits: &'a Limits, size: Size3, shape: Shape, rng: &mut Rng) -> Option<Self> {
        let sketch = shapes::draw(limits.inside(size), shape, !limits.has_corner_ends(), rng);
        let mut grid = Self::framed(limits, size, &sketch, rng)?;
        if matches!(shape, Shape::Mixed | Shape::Random) {
            grid.sprinkle(rng);
            grid.vary_values(rng);
        }
        if limits.places_may_meet && rng.percent(15) {
            grid.let_places_meet(rng);
        }
        Some(grid)
    }

    /// A grid whose two ends are side by side. It is the last resort where the ends must be joined
    /// and few cells may be open.
    pub fn with_adjacent_ends(limits: &'a Limits, size: Size3, rng: &mut Rng) -> Option<Self> {
        let axis = Axis::ALL.into_iter().rfind(|&axis| limits.inside(size)[axis] > 1)?;
        let pair = Sketch::from_fn(size_by(|at| 1 + usize::from(at == axis)), |_| true);
        Self::framed(limits, size, &pair, rng)
    }

    /// `sketch` in the least grid that the limits allow, if they allow one.
    pub fn from_sketch(limits: &'a Limits, sketch: &Sketch, rng: &mut Rng) -> Option<Self> {
        let size = limits.with_border(sketch.size);
        Self::framed(limits, limits.raised(size)?, sketch, rng)
    }

    /// A grid of this size with `sketch` at its top left, inside any border.
    fn framed(limits: &'a Limits, size: Size3, sketch: &Sketch, rng: &mut Rng) -> Option<Self> {
        let mut grid = Self::filled(limits, size, limits.obstacle());
        grid.carve(sketch);
        let mut ends = sketch.ends.map(|end| Some(limits.past_border(end)));
        grid.place_pins(sketch, &mut ends, rng)?;
        grid.place_loose_glyphs(&mut ends);
        grid.draw_numbers(rng);
        Some(grid)
    }

    /// Lays floor wherever `sketch` is open.
    fn carve(&mut self, sketch: &Sketch) {
        let floor = self.limits.floor();
        let mut open = sketch.open.iter();
        sketch.size.cells().for_each(|cell| {
            if open.next() == Some(&true) {
                self.put(self.limits.past_border(cell), floor);
            }
        });
    }

    /// Gives each pin a cell of its own, and fails if the cells run out. The pins that stand in
    /// corners go first. Then the start and the goal take the sketch's `ends`.
    fn place_pins(&mut self, sketch: &Sketch, ends: &mut Ends, rng: &mut Rng) -> Option<()> {
        let mut order: Vec<_> = (0..self.pins.len()).collect();
        order.sort_by_key(|&index| {
            let pin = self.pins[index];
            let role = [Mark::Start, Mark::Goal].iter().position(|&mark| mark == pin.mark);
            (pin.spot == Spot::Anywhere, role.unwrap_or(2))
        });
        let mut taken = Vec::new();
        for index in order {
            let pin = self.pins[index];
            let cell = (pin.spot.corner(self.size))
                .or_else(|| take_end(ends, pin.mark).filter(|end| !taken.contains(end)))
                .or_else(|| self.spare_cell(sketch, &taken, rng))?;
            self.put(cell, self.limits.floor());
            self.pins[index].cell = cell;
            taken.push(cell);
        }
        Some(())
    }

    /// A random cell that is not `taken`, within the sketch if that has room.
    fn spare_cell(&self, sketch: &Sketch, taken: &[Cell3], rng: &mut Rng) -> Option<Cell3> {
        let cells = sketch.open.len();
        let first = rng.below(cells);
        let within = (first..first + cells).map(|rank| sketch.cell(rank % cells));
        let within = within.map(|cell| self.limits.past_border(cell));
        within.chain(self.size.cells()).find(|cell| !taken.contains(cell))
    }

    /// Puts loose glyphs on the ends that no pin took, so that the sketch's route still matters.
    fn place_loose_glyphs(&mut self, ends: &mut Ends) {
        let limits = self.limits;
        for glyph in limits.loose_glyphs() {
            let is_open = glyph != limits.obstacle().glyph && !limits.alphabet.glyph(glyph).is_wall;
            if let Some(end) = take_end(ends, Mark::Start)
                && self.pin_on(end).is_none()
                && is_open
            {
                self.put(end, limits.symbol(glyph));
            }
        }
    }

    /// Gives each number its least, its most or a value between.
    fn draw_numbers(&mut self, rng: &mut Rng) {
        // Most such numbers count moves or cells, and change the answer only when they are about as
        // large as the grid.
        let reach = (self.size.levels + self.size.rows + self.size.cols) as i64;
        for (number, bounds) in self.numbers.iter_mut().zip(&self.limits.numbers) {
            let near = bounds.most.min(bounds.least.saturating_add(reach));
            let any = [near, near, bounds.most].map(|most| rng.between(bounds.least, most));
            *number = rng.pick(&[bounds.least, bounds.most, any[0], any[1], any[2]]);
        }
    }

    /// Moves one of the places that may be anywhere onto another.
    fn let_places_meet(&mut self, rng: &mut Rng) {
        let mut places = self.movable_pins();
        places.retain(|&index| self.pins[index].glyph.is_none());
        rng.shuffle(&mut places);
        if let [moved, other, ..] = places[..] {
            self.pins[moved].cell = self.pins[other].cell;
        }
    }

    /// Adds none, a few or many of each loose glyph.
    fn sprinkle(&mut self, rng: &mut Rng) {
        let limits = self.limits;
        let cells = self.glyphs.len();
        let loose = limits.loose_glyphs();
        for &glyph in &loose {
            let kind = limits.alphabet.glyph(glyph);
            let symbol = limits.symbol(glyph);
            let most = rng.pick(&[0, 0, 1, 1, 2, 3, cells / 20, cells / 5, cells]).min(kind.most);
            let tries = rng.below(most + 1).max(most.min(1));
            for _ in 0..tries {
                let rank = rng.below(cells);
                if self.is_free(rank) && self.is_wall(rank) == kind.is_wall {
                    self.set(rank, symbol);
                }
            }
            if rng.percent(6) && glyph != limits.obstacle().glyph {
                self.replace(glyph, limits.floor());
            }
        }
        // Among random walls some cell is nearly always cut off, which would make most answers
        // "impossible". So such cells are usually turned into walls.
        if let Some(&source) = loose.first()
            && limits.alphabet.wall().is_some()
            && rng.percent(75)
        {
            self.wall_up_beyond(source);
        }
    }

    /// Puts `symbol` in each free cell that holds `glyph`.
    pub fn replace(&mut self, glyph: u8, symbol: Symbol) {
        for rank in self.ranks() {
            if self.glyphs[rank] == glyph && self.is_free(rank) {
                self.set(rank, symbol);
            }
        }
    }

    /// Walls up the cells that neither a pin nor a `source` reaches, unless that is most of them.
    fn wall_up_beyond(&mut self, source: u8) {
        let sources = self.ranks().filter(|&rank| self.glyphs[rank] == source);
        let mut sources: Vec<_> = sources.map(|rank| cell_at(self.size, rank)).collect();
        sources.extend(self.pins.iter().map(|pin| pin.cell));
        let distances = self.clone().into_case().board.distances(&sources);
        let reached = distances.iter().filter(|&&moves| moves != UNREACHED).count();
        let open = self.ranks().filter(|&rank| !self.is_wall(rank)).count();
        if 4 * reached < open {
            return;
        }
        let wall = self.limits.obstacle();
        for rank in self.ranks() {
            if distances[rank] == UNREACHED && !self.is_wall(rank) {
                self.set(rank, wall);
            }
        }
    }

    /// Draws the values of each range. They come from the whole range or from a narrow part of it,
    /// or stay as they are.
    fn vary_values(&mut self, rng: &mut Rng) {
        if self.values.is_empty() {
            return;
        }
        for (glyph, kind) in self.limits.alphabet.iter() {
            let (first, last) = kind.values();
            let spread = rng.pick(&[0, 1, 2, 4, 9, i64::MAX, i64::MAX]);
            let any = rng.between(first, last);
            let low = rng.pick(&[first, first, any]).min(last.saturating_sub(spread)).max(first);
            let high = if spread == i64::MAX { last } else { last.min(low.saturating_add(spread)) };
            for rank in self.ranks() {
                if spread > 0 && self.glyphs[rank] == glyph {
                    self.values[rank] = rng.between(low, high);
                }
            }
        }
    }
}

/// Takes an end for `mark`. The goal takes the second end, and any other mark takes the first that
/// is left.
fn take_end(ends: &mut Ends, mark: Mark) -> Option<Cell3> {
    let first = usize::from(mark == Mark::Goal);
    ends[first..].iter_mut().find_map(Option::take)
}
