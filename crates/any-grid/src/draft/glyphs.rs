//! What the samples show of a grid's cells: which is the floor, which the wall, and where each
//! stands.

use std::cmp::Reverse;

use itertools::Itertools;
use maze_core::{Direction, GridSize, Size3};
use maze_inputs::Region;
use maze_model::{Board, UNREACHED, cell_at};
use maze_text::Bits;

use super::kinds::{self, UNLIKELY};
use super::{CellKind, GridForm, SampleCase, Terms};

/// The glyphs that usually stand for floor and for walls, with the likeliest first.
const FLOORS: [&str; 6] = [".", "0", "-", "_", "O", "o"];
const WALLS: [&str; 7] = ["#", "-1", "X", "x", "*", "W", "@"];

/// The cells of one case, in reading order.
pub struct SampleGrid<'a> {
    size: Size3,
    pub cells: Vec<&'a str>,
}

/// One grid of a case, as it stands in all the cases.
pub struct Glyphs<'a> {
    pub grids: Vec<SampleGrid<'a>>,
    pub is_spaced: bool,
    /// What begins the names of this grid's guesses. It is empty for the `GRID`.
    pub prefix: &'a str,
    /// The kinds of cell, with the floor first.
    pub kinds: Vec<CellKind>,
    pub wall: Option<&'a str>,
    pub border: Option<&'a str>,
    pub corners: [Option<&'a str>; 2],
}

impl<'a> SampleGrid<'a> {
    /// The cells that are in `region`.
    fn cells_in(&self, region: Region) -> impl Iterator<Item = &'a str> {
        let cells = self.size.cells().zip(&self.cells);
        cells.filter(move |&(cell, _)| region.contains(self.size, cell)).map(|(_, &glyph)| glyph)
    }

    pub fn ranks_of(&self, glyph: &str) -> Vec<usize> {
        self.cells.iter().positions(|&cell| cell == glyph).collect()
    }

    /// Whether routes that avoid `wall` join all the cells with these `ranks`.
    pub fn joins(&self, ranks: &[usize], wall: &str) -> bool {
        let Some(&first) = ranks.first() else { return true };
        let mut open = Bits::default();
        self.cells.iter().for_each(|&cell| open.push((cell != wall).into(), 1));
        Board::from_bits(self.size, &open.into_words(), &Direction::ALL).is_ok_and(|board| {
            let distances = board.distances(&[cell_at(self.size, first)]);
            ranks.iter().all(|&rank| distances[rank] != UNREACHED)
        })
    }
}

impl<'a> Glyphs<'a> {
    /// The glyphs of the grid that is this `piece` of each case.
    pub fn of(
        cases: &[SampleCase<'a>],
        piece: usize,
        form: GridForm,
        terms: &Terms,
        prefix: &'a str,
    ) -> Self {
        let GridForm { sides, is_spaced } = form;
        let grid = |case: &SampleCase<'a>| SampleGrid {
            size: case.size(sides),
            cells: case.blocks[piece].iter().flat_map(|row| row.cells(is_spaced)).collect(),
        };
        let grids = cases.iter().map(grid).collect_vec();
        let kinds = kinds::of(&grids, terms, prefix);
        let mut glyphs =
            Self { grids, is_spaced, prefix, kinds, wall: None, border: None, corners: [None; 2] };
        glyphs.border = glyphs.find_border();
        glyphs.corners = glyphs.find_corners();
        let floor = glyphs.find_floor();
        let wall = glyphs.find_wall(floor);
        // The floor comes first and the wall last. Between them the commonest come first, and those
        // that each case has just once or twice come after the rest.
        glyphs.kinds.sort_by_cached_key(|kind| {
            let is = |cell| Some(&kind.key[..]) == cell;
            let total: usize = kind.counts.iter().sum();
            (!is(floor), is(wall), kind.steady_count().is_some(), Reverse(total))
        });
        Self { wall, ..glyphs }
    }

    /// The kind that is this one glyph.
    pub fn kind(&self, glyph: &str) -> Option<&CellKind> {
        self.kinds.iter().find(|kind| kind.key == glyph)
    }

    /// The key of the plain floor.
    pub fn floor(&self) -> &str {
        &self.kinds[0].key
    }

    /// The kinds that are neither the floor nor the wall.
    pub fn marks(&self) -> impl Iterator<Item = &CellKind> {
        self.kinds[1..].iter().filter(|kind| Some(&kind.key[..]) != self.wall)
    }

    /// The part of the grid in which a mark always stands, if that is unlikely to be chance.
    pub fn region(&self, mark: &CellKind) -> Option<Region> {
        if mark.is_range || self.corners.contains(&Some(&mark.key)) {
            return None;
        }
        let stands_only_in = |region| {
            let cells = self.grids.iter().flat_map(|grid| grid.cells_in(region));
            cells.filter(|&cell| cell == mark.key).count() == mark.counts.iter().sum()
        };
        if self.border.is_some() {
            // A mark in a border is a way out, and any other mark is inside as a matter of course.
            let is_way_out = stands_only_in(Region::Border) && self.border != Some(&mark.key);
            return is_way_out.then_some(Region::Border);
        }
        // This is the chance that marks placed at random would all stand in the region.
        let chance = |region| -> f64 {
            let in_one_case = |(grid, &count): (&SampleGrid, &usize)| {
                let share = grid.cells_in(region).count() as f64 / grid.cells.len() as f64;
                share.powf(count as f64)
            };
            self.grids.iter().zip(&mark.counts).map(in_one_case).product()
        };
        let regions = [Region::TopRight, Region::BottomLeft, Region::Border, Region::Inside];
        regions.into_iter().find(|&region| stands_only_in(region) && chance(region) < UNLIKELY)
    }

    /// The glyph all round the edge. A wall may have ways out, in marks that stand nowhere else.
    fn find_border(&self) -> Option<&'a str> {
        let cells_in = |region| self.grids.iter().flat_map(move |grid| grid.cells_in(region));
        let edge = cells_in(Region::Border).counts();
        let border = self.grids[0].cells[0];
        let is_way_out = |cell: &&'a str| {
            let is_rare = self.kind(cell).is_some() && 4 * edge[cell] <= edge[border];
            WALLS.contains(&border) && is_rare && !cells_in(Region::Inside).contains(cell)
        };
        let has_inside = self.grids.iter().all(|grid| grid.size.rows.min(grid.size.cols) >= 3);
        (has_inside && edge.keys().all(|cell| *cell == border || is_way_out(cell)))
            .then_some(border)
    }

    fn find_corners(&self) -> [Option<&'a str>; 2] {
        if self.border.is_some() {
            return [None; 2];
        }
        let ends = self.grids.iter().map(|it| [it.cells[0], it.cells[it.cells.len() - 1]]);
        let has_distinct = self.kinds.iter().any(|kind| kind.distinct.is_some());
        // A value of a range is promised in a corner only if several cases have it there, and no
        // range has distinct values. A glyph of its own needs only one case.
        let is_telling =
            |cell: &&str| self.grids.len() > 1 && !has_distinct || self.kind(cell).is_some();
        let corner = |end: usize| ends.clone().map(|it| it[end]).all_equal_value().ok();
        [0, 1].map(|end| corner(end).filter(is_telling))
    }

    /// Whether `glyph` could fill a grid, and is no mark.
    fn is_plain(&self, glyph: &str) -> bool {
        self.kind(glyph)
            .is_some_and(|it| ["#", "."].contains(&glyph) || it.steady_count() != Some(1))
    }

    fn find_floor(&self) -> Option<&'a str> {
        // In a maze of ones and zeros, a walk from corner to corner shows which is open.
        let is_binary = self.kinds.iter().map(|kind| &kind.key).eq(["0", "1"]);
        let [first, last] = self.corners;
        let walked = if is_binary && first == last { first } else { None };
        // A border is no floor, unless it is one of the two likeliest floors.
        let is_inner = |&cell: &&str| FLOORS[..2].contains(&cell) || Some(cell) != self.border;
        walked.into_iter().chain(FLOORS).filter(is_inner).find(|cell| self.is_plain(cell))
    }

    fn find_wall(&self, floor: Option<&str>) -> Option<&'a str> {
        // Among letters with no floor, an `X` or a `W` is just another letter.
        let usual = if floor.is_some() { &WALLS[..] } else { &WALLS[..2] };
        let other_digit = match floor {
            Some("0") => Some("1"),
            Some("1") => Some("0"),
            _ => None,
        };
        let mut walls = self.border.into_iter().chain(usual.iter().copied()).chain(other_digit);
        walls.find(|&it| Some(it) != floor && self.kinds.len() > 1 && self.is_plain(it))
    }

    /// Where a grid has two glyphs and one of them is in one piece in every case, this makes that
    /// one the floor and the other the wall. It tells whether that is so.
    pub fn keep_shape_in_one_piece(&mut self) -> bool {
        /// A shape of fewer cells than this is often in one piece by chance.
        const TELLING_CELLS: usize = 5;
        let [plain, marked] = &self.kinds[..] else { return false };
        let is_one_piece = |(shape, rest): &(&CellKind, &CellKind)| {
            // A wall round the edge is in one piece by its nature, and is no shape.
            let is_drawn =
                !shape.is_range && !rest.is_range && self.border.is_none_or(|it| it == rest.key);
            is_drawn
                && shape.counts.iter().any(|&count| count >= TELLING_CELLS)
                && self.grids.iter().all(|grid| grid.joins(&grid.ranks_of(&shape.key), &rest.key))
        };
        let Some((_, rest)) = [(marked, plain), (plain, marked)].into_iter().find(is_one_piece)
        else {
            return false;
        };
        let mut cells = self.grids.iter().flat_map(|grid| &grid.cells).copied();
        self.wall = cells.find(|&cell| cell == rest.key);
        self.kinds.sort_by_key(|kind| Some(&kind.key[..]) == self.wall);
        true
    }
}
