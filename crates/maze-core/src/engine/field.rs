//! The distance to every cell.

use std::fmt;
use std::iter::successors;
use std::slice;

use super::Search;
use super::cpu::accelerated;
use super::numbering::Numbering;
use super::stamps::PIECE;
use super::tiles::ones;
use crate::cell::{Axes, Point, cell_count, reading_index};
use crate::error::expect_length;
use crate::{Cell, Error, GridCell, Maze, Route};

/// Each cell's distance from the nearest start. Made by [`Search::field`], whose memory it borrows;
/// [`Distances`](crate::Distances) is read by the same calls, and has memory of its own.
#[derive(Clone, Copy)]
pub struct Field<'a, C: GridCell = Cell> {
    size: C::Size,
    search: &'a Search,
    store: Store,
}

/// Where a search has left a field.
#[derive(Clone, Copy)]
pub enum Store {
    Stamps,
    /// In the stamps, which also list the `count` cells that were reached.
    Listed {
        count: usize,
    },
    Blocks,
}

impl Search {
    #[inline]
    pub(super) fn view<C: GridCell>(&self, size: C::Size, store: Store) -> Field<'_, C> {
        Field { size, search: self, store }
    }

    /// Copies a field into rows of `cols` distances.
    ///
    /// This is not generic, so it is compiled at this crate's level of optimisation and not at the
    /// caller's. Level 1 makes no vectors of its loops, and they would take eight times as long.
    fn copy_field(&self, store: Store, cols: usize, distances: &mut [u32]) {
        accelerated(
            #[inline(always)]
            || {
                // In 3D, the rows are counted on from level to level.
                for (row, distances) in distances.chunks_mut(cols.max(1)).enumerate() {
                    match store {
                        Store::Blocks => self.blocks.copy_row(row, distances),
                        Store::Stamps | Store::Listed { .. } => {
                            self.stamps.copy_row(row, distances)
                        }
                    }
                }
            },
        );
    }
}

impl<'a, C: GridCell> Field<'a, C> {
    /// The moves to `cell`, or `None` if it is blocked, off the grid or cut off, in constant time.
    #[inline(always)]
    pub fn get(&self, cell: C) -> Option<usize> {
        match self.store {
            Store::Blocks => self.search.blocks.get_in_field(cell.point()),
            Store::Stamps | Store::Listed { .. } => self.search.stamps.get(cell.point()),
        }
    }

    /// Each cell that can be reached, with its distance, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (C, usize)> + use<'a, C> {
        self.into_iter()
    }

    /// Each open neighbour of `cell` in `maze` that is a move nearer to the starts, in the maze's
    /// order. A game can skip those that are taken, and choose among the rest.
    ///
    /// `cell` may be blocked, as by the monster that stands on it. If it has no distance for that
    /// reason, these are the neighbours with the least distance. There are none at a start, nor at
    /// an open cell that the field does not reach, and there may be none if `maze` has changed.
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Search};
    ///
    /// let (grid, mut search) = (Grid::from_text("...\n.M.", |glyph| glyph == '.')?, Search::new());
    /// let field = search.field(&grid, &[Cell::new(0, 0)]);
    /// assert!(field.nearer(&grid, Cell::new(1, 1)).eq([Cell::new(0, 1), Cell::new(1, 0)]));
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    pub fn nearer<'m, M: Maze<Cell = C>>(
        &self,
        maze: &'m M,
        cell: C,
    ) -> impl Iterator<Item = C> + use<'a, 'm, C, M> {
        let field = *self;
        let is_open = |cell: &C| maze.index(*cell).is_some();
        let is_on_grid = reading_index(self.size.point(), cell.point()).is_some();
        let wanted = match self.get(cell) {
            Some(moves) => moves.checked_sub(1),
            None if is_open(&cell) || !is_on_grid => None,
            None => maze.neighbours(cell).filter_map(|next| self.get(next)).min(),
        };
        let is_nearer = move |next: &C| wanted.is_some() && field.get(*next) == wanted;
        maze.neighbours(cell).filter(is_nearer).filter(is_open)
    }

    /// The first of the neighbours of `cell` that are [`nearer`](Self::nearer) to the starts.
    pub fn downhill(&self, maze: &impl Maze<Cell = C>, cell: C) -> Option<C> {
        self.nearer(maze, cell).next()
    }

    /// The route from `cell` that goes [`downhill`](Self::downhill) all the way to a start. It is
    /// the one that [`plain::bfs`](crate::plain::bfs()) finds from `cell` to the starts.
    pub fn route(&self, maze: &impl Maze<Cell = C>, cell: C) -> Option<Route<C>> {
        let moves = self.get(cell)?;
        let mut cells = Vec::with_capacity(moves + 1);
        cells.extend(successors(Some(cell), |&cell| self.downhill(maze, cell)));
        (cells.len() > moves).then(|| Route::new(cells))
    }

    /// Copies the distance of every cell of the grid into `distances`, in reading order. A cell for
    /// which [`get`](Self::get) gives `None` has `u32::MAX`.
    ///
    /// ```
    /// use maze_core::{Cell, Grid, Search};
    ///
    /// let (grid, mut distances) = (Grid::from_text(".#\n..", |glyph| glyph == '.')?, [0; 4]);
    /// Search::new().field(&grid, &[Cell::new(0, 0)]).copy_to(&mut distances)?;
    /// assert_eq!(distances, [0, u32::MAX, 1, 2]);
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongLength`] unless the slice has one item for each cell.
    pub fn copy_to(&self, distances: &mut [u32]) -> Result<(), Error> {
        let extent @ [cols, ..] = self.size.point();
        expect_length(cell_count(extent)?, distances.len())?;
        self.search.copy_field(self.store, cols, distances);
        Ok(())
    }
}

impl<'a, C: GridCell> IntoIterator for Field<'a, C> {
    type Item = (C, usize);
    type IntoIter = FieldIter<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        let stamps = &self.search.stamps;
        let (count, extent) = match self.store {
            Store::Listed { count } => (count, [0; 3]),
            _ => (0, self.size.point()),
        };
        FieldIter {
            field: self,
            listed: stamps.list[..count].iter(),
            numbering: Numbering::new(stamps.extent),
            extent,
            next: [0; 3],
            first: [0; 3],
            piece: [0; PIECE],
            left: 0,
        }
    }
}

impl<'a, C: GridCell> IntoIterator for &Field<'a, C> {
    type Item = (C, usize);
    type IntoIter = FieldIter<'a, C>;

    fn into_iter(self) -> Self::IntoIter {
        (*self).into_iter()
    }
}

impl<C: GridCell> fmt::Debug for Field<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("size", &self.size).finish_non_exhaustive()
    }
}

/// The cells and distances of a field. They come from its list if it has one, and otherwise from
/// reading every row.
#[derive(Clone, Debug)]
pub struct FieldIter<'a, C: GridCell> {
    field: Field<'a, C>,
    listed: slice::Iter<'a, u32>,
    numbering: Numbering,
    /// The extent of the rows to read, which is empty if there is a list.
    extent: Point,
    /// Where the next piece begins. A piece is a part of a row that is read all at once.
    next: Point,
    /// Where the current piece begins.
    first: Point,
    piece: [u32; PIECE],
    /// A bit for each cell of the piece that was reached and is still to come.
    left: u32,
}

impl<C: GridCell> FieldIter<'_, C> {
    #[inline(always)]
    fn read_piece(&mut self) -> Option<()> {
        let point @ [col, row, level] = self.next;
        let [cols, rows, _] = self.extent;
        reading_index(self.extent, point)?;
        let search = self.field.search;
        let reached = match self.field.store {
            Store::Blocks => search.blocks.read(point, &mut self.piece),
            Store::Stamps | Store::Listed { .. } => {
                search.stamps.read(reading_index(search.stamps.extent, point)?, &mut self.piece)
            }
        };
        let within_row = (1 << PIECE.min(cols - col)) - 1;
        self.left = reached & within_row;
        self.first = point;
        self.next = if col + PIECE < cols {
            [col + PIECE, row, level]
        } else if row + 1 < rows {
            [0, row + 1, level]
        } else {
            [0, 0, level + 1]
        };
        Some(())
    }

    /// The cell that has this `index` in the stamps, with its distance.
    #[inline]
    fn listed_item(&self, index: u32) -> (C, usize) {
        let stamps = &self.field.search.stamps;
        (self.numbering.cell(index), (stamps.values[index as usize] - stamps.base) as usize)
    }

    /// The cell at this `place` in the current piece, with its distance.
    #[inline(always)]
    fn item(&self, place: usize) -> (C, usize) {
        let [col, row, level] = self.first;
        (C::from_point([col + place, row, level]), self.piece[place % PIECE] as usize)
    }
}

impl<C: GridCell> Iterator for FieldIter<'_, C> {
    type Item = (C, usize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(&index) = self.listed.next() {
            return Some(self.listed_item(index));
        }
        while self.left == 0 {
            self.read_piece()?;
        }
        let place = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(self.item(place))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.listed.len(), None)
    }

    /// A piece in which every cell is reached needs no search for the next.
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut result: B, mut f: F) -> B {
        for &index in self.listed.clone() {
            result = f(result, self.listed_item(index));
        }
        loop {
            let add = |result, place| f(result, self.item(place));
            result = if self.left == (1 << PIECE) - 1 {
                (0..PIECE).fold(result, add)
            } else {
                ones(self.left.into()).fold(result, add)
            };
            if self.read_piece().is_none() {
                return result;
            }
        }
    }
}
