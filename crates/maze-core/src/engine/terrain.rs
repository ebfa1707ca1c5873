//! What the engines need to know of a grid, so that each serves both kinds of wall.

use super::blocks::LinkTable;
use super::sweep::exits::Exits;
use super::{Tables, Tiles};
use crate::cell::Point;
use crate::{Direction, GridCell, Maze};

/// A [`Grid`](crate::Grid) or a [`WallGrid`](crate::WallGrid).
pub(crate) trait Terrain<C: GridCell>: Maze<Cell = C> {
    /// Whether the walls stand between cells. If not, they are the blocked cells of the layout.
    const THIN: bool;

    /// The tiles that give each cell its tile and bit. Under thin walls only their arrangement has
    /// a meaning, and not which of their bits are set.
    fn layout(&self) -> &Tiles<C>;

    /// The cells of `tile` from which there is a move forward along `axis`. None leads off the grid.
    fn links(&self, tile: usize, axis: usize) -> u64;

    /// The neighbour order, with the moves that the grid lacks at its end.
    fn ranking(&self) -> &[Direction; 6];

    fn tables(&self) -> &Tables;

    fn exits(&self) -> &Exits {
        self.tables().get(&self.tables().exits, || Exits::new(self))
    }

    fn link_table(&self) -> &LinkTable {
        self.tables().get(&self.tables().links, || LinkTable::new(self))
    }

    /// For each [way](Direction::way), the cells of one of the grid's own tiles that can move so.
    fn moves_from(&self, tile: usize) -> [u64; 6] {
        let tiles = self.layout();
        let mut planes = [0; 6];
        for axis in 0..C::AXES {
            let links = self.links(tile, axis);
            let before = tile - tiles.stride(axis);
            let [(_, entering), _] = tiles.beyond(tile, self.links(before, axis), axis);
            planes[2 * axis] = links;
            planes[2 * axis + 1] =
                entering | Tiles::<C>::along(links, axis, [Tiles::<C>::inner(axis)[0], 0]);
        }
        planes
    }

    /// The cells of `tile` that are not blocked.
    #[inline(always)]
    fn open(&self, tile: usize) -> u64 {
        if Self::THIN { u64::MAX } else { self.layout().words()[tile] }
    }

    /// `enters` holds the cells of `tile` that a move forward along `axis` may enter, and those
    /// that a move back may enter. This returns both sets without the cells that a thin wall shuts
    /// off.
    #[inline(always)]
    fn unbarred(&self, tile: usize, axis: usize, enters: [u64; 2]) -> [u64; 2] {
        let links = if Self::THIN { self.links(tile, axis) } else { return enters };
        [enters[0] & links << Tiles::<C>::SHIFTS[axis], enters[1] & links]
    }

    /// Every cell that can be reached from some open `cells` without leaving `tile`.
    #[inline(always)]
    fn spread(&self, tile: usize, mut cells: u64) -> u64 {
        let open = self.open(tile);
        let mut enters = [[0; 2]; 3];
        if !Self::THIN && open == u64::MAX {
            return open;
        }
        for (axis, enters) in enters[..C::AXES].iter_mut().enumerate() {
            let inner = Tiles::<C>::inner(axis);
            *enters = self.unbarred(tile, axis, [inner[0] & open, inner[1] & open]);
        }
        loop {
            cells = Tiles::<C>::slide(cells, open, enters);
            let along = |moved, axis| moved | Tiles::<C>::along(cells, axis, enters[axis]);
            if (0..C::AXES).fold(cells, along) == cells {
                return cells;
            }
        }
    }

    /// [`Tiles::beyond`], less the cells that a thin wall shuts off.
    #[inline(always)]
    fn beyond(&self, tile: usize, cells: u64, axis: usize) -> [(usize, u64); 2] {
        let [after, before] = self.layout().beyond(tile, cells, axis);
        if !Self::THIN {
            return [after, before];
        }
        let [after, _] = self.layout().beyond(tile, cells & self.links(tile, axis), axis);
        [after, (before.0, before.1 & self.links(before.0, axis))]
    }

    /// How many moves in one `direction` can be made from the open cell at `point`, up to `most`.
    /// The caller makes sure that `most` moves would not lead off the grid.
    #[inline(always)]
    fn reach(&self, mut point: Point, direction: Direction, most: usize) -> usize {
        let axis = direction.axis();
        let side = Tiles::<C>::SIDE;
        let is_forward = direction.is_forward();
        let line = Tiles::<C>::LINE[axis];
        let spacing = axis * 6 / C::AXES;
        // From here on `point` is the cell whose bit tells of the next move.
        point = direction.moved(point, usize::from(!(Self::THIN && is_forward)));
        let mut moves = 0;
        while moves < most {
            let (tile, bit) = self.layout().locate(point);
            let barred = !if Self::THIN { self.links(tile, axis) } else { self.open(tile) };
            let within = (bit >> spacing) % side;
            let left = if is_forward { side - within } else { within + 1 };
            let zeros = if is_forward {
                (barred >> bit & line).trailing_zeros()
            } else {
                (barred << (63 - bit) & line << line.leading_zeros()).leading_zeros()
            };
            let free = zeros as usize >> spacing;
            if free < left {
                return most.min(moves + free);
            }
            point = direction.moved(point, left);
            moves += left;
        }
        most
    }

    /// Whether a thin wall stands between two adjacent cells.
    #[inline(always)]
    fn has_wall_between(&self, a: Point, b: Point) -> bool {
        Self::THIN && {
            let (tile, bit) = self.layout().locate([a[0].min(b[0]), a[1].min(b[1]), 0]);
            self.links(tile, usize::from(a[0] == b[0])) >> bit & 1 == 0
        }
    }
}
