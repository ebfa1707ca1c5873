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
        let mut counts = Vec::new();
        let mut returned = 0;
        std::iter::from_fn(move || {
            if returned == counts.len() {
                next.count_batch(tiles, &mut ring, &mut counts);
                returned = 0;
            }
            counts.get(returned).copied().inspect(|_| returned += 1)
        })
    }
}

/// Rings are counted ahead until this many tiles have been visited. In a corridor, a call for each
/// ring would take longer than the ring itself.
const VISITS_A_BATCH: usize = 256;

#[derive(Clone, Copy, Default)]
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
    /// Replaces `counts` with those of the next few rings, or with none if there are no more.
    fn count_batch<C: GridCell>(
        &mut self,
        tiles: &Tiles<C>,
        ring: &mut Vec<(usize, u64)>,
        counts: &mut Vec<usize>,
    ) {
        counts.clear();
        accelerated(
            #[inline(always)]
            || {
                let mut visits = 0;
                while self.len > 0 && visits < VISITS_A_BATCH {
                    visits += self.len;
                    // A corridor has a front at one end or at both.
                    match self.tiles[..self.len] {
                        [only] => self.advance_within(tiles, [only], counts),
                        [first, second] => self.advance_within(tiles, [first, second], counts),
                        _ => {}
                    }
                    let count = self.advance(tiles, ring);
                    counts.extend((count > 0).then_some(count));
                }
            },
        );
    }

    /// Counts rings for as long as they stay within the tiles of `ring`, which holds every tile
    /// with offered cells. That needs no offer to any other tile, so it is far quicker.
    #[inline(always)]
    fn advance_within<C: GridCell, const N: usize>(
        &mut self,
        tiles: &Tiles<C>,
        ring: [u32; N],
        counts: &mut Vec<usize>,
    ) {
        let mut marks = [Marks::default(); N];
        let mut doors = [0; N];
        for (place, tile) in ring.into_iter().enumerate() {
            marks[place] = self.marks[tile as usize];
            doors[place] = tiles.facing(tile as usize, |beside| self.marks[beside].unseen);
        }
        while (0..N)
            .all(|place| marks[place].offered != 0 && marks[place].offered & doors[place] == 0)
        {
            let mut count = 0;
            for Marks { unseen, offered } in &mut marks {
                count += offered.count_ones() as usize;
                *offered = Tiles::<C>::around(*offered) & *unseen;
                *unseen ^= *offered;
            }
            counts.push(count);
        }
        for (place, tile) in ring.into_iter().enumerate() {
            self.marks[tile as usize] = marks[place];
        }
    }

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
