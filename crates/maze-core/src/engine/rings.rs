//! Breadth-first search over tiles, which counts each ring and keeps no distances.

use super::Tiles;
use super::cpu::accelerated;
use crate::{Grid, GridCell};

impl<C: GridCell> Grid<C> {
    /// How many cells lie 0, 1, 2… moves from the nearest of `starts`, up to the furthest.
    ///
    /// No count is 0. Starts that are blocked or off the grid are skipped, and repeats count once.
    ///
    /// ```
    /// use maze_core::{Cell, Grid};
    ///
    /// let grid = Grid::from_text("....#.", |glyph| glyph == '.')?;
    /// let rings: Vec<_> = grid.rings([Cell::new(0, 1)]).collect();
    /// assert_eq!(rings, [1, 2, 1]);
    /// assert!(rings.iter().sum::<usize>() < grid.count_open());
    /// # Ok::<(), maze_core::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// It takes from ¼ to 0.6 bytes for each cell of the grid, however many starts there are.
    pub fn rings(&self, starts: impl IntoIterator<Item = C>) -> impl Iterator<Item = usize> {
        let tiles = &self.tiles;
        let marks = tiles.words().iter().map(|&unseen| Marks { unseen, offered: 0 }).collect();
        let mut next = NextRing { marks, tiles: vec![0; tiles.words().len() + 1], len: 0 };
        starts.into_iter().filter(|&start| self.is_open(start)).for_each(|start| {
            let (tile, bit) = tiles.locate(start.point());
            next.offer(tile, 1 << bit);
        });
        let mut ring = Vec::new();
        std::iter::from_fn(move || {
            let count = accelerated(
                #[inline(always)]
                || next.advance(tiles, &mut ring),
            );
            (count > 0).then_some(count)
        })
    }
}

struct Marks {
    unseen: u64,
    offered: u64,
}

struct NextRing {
    marks: Vec<Marks>,
    /// The first `len` are those with offered cells.
    tiles: Vec<u32>,
    len: usize,
}

impl NextRing {
    #[inline(always)]
    fn offer(&mut self, tile: usize, cells: u64) {
        let marks = &mut self.marks[tile];
        let new = cells & marks.unseen;
        self.tiles[self.len] = tile as u32;
        self.len += usize::from((marks.offered == 0) & (new != 0));
        marks.unseen ^= new;
        marks.offered |= new;
    }

    /// Moves the offered cells to `ring`, offers their neighbours, and counts the cells moved.
    #[inline(always)]
    fn advance<C: GridCell>(&mut self, tiles: &Tiles<C>, ring: &mut Vec<(usize, u64)>) -> usize {
        ring.clear();
        for &tile in &self.tiles[..std::mem::take(&mut self.len)] {
            ring.push((tile as usize, std::mem::take(&mut self.marks[tile as usize].offered)));
        }
        let mut count = 0;
        for &(tile, cells) in &*ring {
            count += cells.count_ones() as usize;
            self.offer(tile, Tiles::<C>::around(cells));
            for axis in 0..C::AXES {
                let [after, before] = tiles.beyond(tile, cells, axis);
                self.offer(after.0, after.1);
                self.offer(before.0, before.1);
            }
        }
        count
    }
}
