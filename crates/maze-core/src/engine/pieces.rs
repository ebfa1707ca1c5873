//! The moves of a king and of a knight over a grid.
//!
//! Their fields are found as a sweep's are, over a byte of moves for each cell. A cell skips the
//! moves to cells that its parent, or another child by a straight move, reaches as soon.

use std::fmt;
use std::sync::OnceLock;

use super::distances::Fill;
use super::field::Store;
use super::sweep::exits::{SPREAD, padded};
use super::tiles::{ones, word_at};
use crate::cell::{Axes, Point, reading_index};
use crate::{Cell, Direction, Distances, Grid, Maze};

/// So many rows to the south and columns to the east.
type Step = [isize; 2];

const KING: [Step; 8] = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]];
const KNIGHT: [Step; 8] = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

/// A grid on which a move goes to any of the eight open cells around, each at the same cost.
///
/// A diagonal move needs both cells beside it to be open, unless it is
/// [`cutting_corners`](Self::cutting_corners). The straight moves rank first, in the grid's order,
/// and then the diagonal ones, in reading order. Search it with [`plain`](crate::plain) or
/// [`Distances`]. Its first field makes a table of a byte a cell, so keep it while the grid stands.
///
/// ```
/// use maze_core::{Cell, Distances, Grid, King};
///
/// let grid = Grid::from_text(".#\n..", |glyph| glyph == '.')?;
/// let (start, goal, mut distances) = (Cell::new(0, 0), Cell::new(1, 1), Distances::new());
/// distances.fill(&King::new(&grid), &[start]);
/// assert_eq!(distances.get(goal), Some(2));
/// distances.fill(&King::new(&grid).cutting_corners(), &[start]);
/// assert_eq!(distances.get(goal), Some(1));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct King<'a>(Piece<'a>);

impl<'a> King<'a> {
    /// A king that cuts no corner.
    #[inline]
    pub fn new(grid: &'a Grid) -> Self {
        let mut steps = KING;
        for (step, direction) in steps.iter_mut().zip(grid.order()) {
            let ranked = Direction::ALL.iter().zip(KING).find(|pair| pair.0 == direction);
            *step = ranked.map_or(*step, |pair| pair.1);
        }
        Self(Piece { grid, steps, needs_sides: true, tables: OnceLock::new() })
    }

    /// Allows every diagonal move to an open cell, even one between two blocked cells.
    #[inline]
    #[must_use]
    pub fn cutting_corners(self) -> Self {
        Self(Piece { needs_sides: false, tables: OnceLock::new(), ..self.0 })
    }
}

/// A grid on which a move is a knight's leap to an open cell, over whatever lies between.
///
/// Moves rank in the reading order of where they land. It is searched as a [`King`] is.
///
/// ```
/// use maze_core::{Cell, Grid, Knight, Size, plain};
///
/// let board = Grid::new(Size { rows: 8, cols: 8 })?;
/// let route = plain::bfs(&Knight::new(&board), &[Cell::new(0, 0)], &[Cell::new(7, 7)], |_| {});
/// assert_eq!(route.unwrap().moves(), 6);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Knight<'a>(Piece<'a>);

impl<'a> Knight<'a> {
    /// A knight on `grid`.
    #[inline]
    pub fn new(grid: &'a Grid) -> Self {
        Self(Piece { grid, steps: KNIGHT, needs_sides: false, tables: OnceLock::new() })
    }
}

macro_rules! piece {
    ($type:ty) => {
        impl Maze for $type {
            type Cell = Cell;

            #[inline]
            fn cell_count(&self) -> usize {
                self.0.grid.cell_count()
            }

            #[inline]
            fn index(&self, cell: Cell) -> Option<usize> {
                self.0.grid.index(cell)
            }

            #[inline]
            fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
                self.0.neighbours(cell)
            }
        }

        impl Fill<Cell> for $type {
            #[inline]
            fn fill_all(&self, distances: &mut Distances, starts: &[Cell]) {
                self.0.fill::<false>(distances, starts, usize::MAX);
            }

            #[inline]
            fn fill_near(&self, distances: &mut Distances, starts: &[Cell], moves: usize) {
                self.0.fill::<true>(distances, starts, moves);
            }
        }
    };
}

piece!(King<'_>);
piece!(Knight<'_>);

#[derive(Clone)]
struct Piece<'a> {
    grid: &'a Grid,
    steps: [Step; 8],
    /// Whether a move needs the cells that are only its rows, and only its columns, away.
    needs_sides: bool,
    tables: OnceLock<Box<Tables>>,
}

impl fmt::Debug for Piece<'_> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}

impl Piece<'_> {
    #[inline]
    fn neighbours(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.steps.iter().filter_map(move |&[down, right]| {
            let to =
                Cell::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?);
            let sides = || {
                self.grid.is_open(Cell::new(to.row, from.col))
                    && self.grid.is_open(Cell::new(from.row, to.col))
            };
            (!self.needs_sides || down == 0 || right == 0 || sides()).then_some(to)
        })
    }

    /// An entry of the queue has a cell's index in its low half. Above that are the moves that its
    /// parent had, and then the move that led to it, which together index [`Tables::wanted`].
    fn fill<const LISTS: bool>(&self, distances: &mut Distances, starts: &[Cell], most: usize) {
        let tables = &**self.tables.get_or_init(|| Tables::new(self));
        let (stamps, [ring, next]) =
            (&mut distances.search.stamps, &mut distances.search.sweep.queues);
        stamps.reset(tables.moves.len());
        let open = starts.iter().filter(|&&start| self.grid.is_open(start));
        ring.clear();
        distances.list.clear();
        ring.extend(
            open.filter_map(|start| Some(reading_index(tables.extent, start.point())? as u64)),
        );
        let (base, values) = (stamps.base, &mut stamps.values[..tables.moves.len()]);
        let (mut len, mut moves, mut ring, mut next) = (ring.len(), 0, ring, next);
        super::cpu::accelerated(
            #[inline(always)]
            || {
                while len > 0 && moves <= most {
                    if next.len() < 8 * len {
                        next.resize(16 * len, 0);
                    }
                    let (own, slots, mut queued) = (base + moves as u32, &mut next[..], 0);
                    for &entry in &ring[..len] {
                        let cell = entry as u32 as usize;
                        if values[cell] >= base {
                            continue;
                        }
                        values[cell] = own;
                        if LISTS {
                            distances.list.push(cell as u32);
                        }
                        let open = tables.moves[cell];
                        let wanted = open & tables.wanted[(entry >> 32) as usize % (8 * 256)];
                        let parent = u64::from(open) << 32 | cell as u64;
                        let followers = tables.followers[usize::from(wanted)];
                        slots[queued..queued + 8]
                            .copy_from_slice(&followers.map(|entry| entry.wrapping_add(parent)));
                        queued += wanted.count_ones() as usize;
                    }
                    std::mem::swap(&mut ring, &mut next);
                    (len, moves) = (queued, moves + 1);
                }
            },
        );
        stamps.cover(moves);
        distances.note(
            self.grid.size().point(),
            Store::Stamps { extent: tables.extent },
            LISTS.then_some(distances.list.len()),
        );
    }
}

#[derive(Clone)]
struct Tables {
    extent: Point,
    /// For each cell, a bit for each step that it can take.
    moves: Vec<u8>,
    /// The steps that a cell does not skip. A start counts as having a parent with no moves.
    wanted: [u8; 8 * 256],
    /// For each set of steps, their entries less those of the parent.
    followers: [[u64; 8]; 256],
}

impl Tables {
    #[inline]
    fn new(piece: &Piece) -> Box<Self> {
        let extent = padded(piece.grid.size().point());
        let (moves, steps) = (Self::moves(piece, extent), piece.steps);
        let mut tables =
            Box::new(Self { extent, moves, wanted: [u8::MAX; _], followers: [[0; 8]; _] });
        for (set, followers) in (0..).zip(&mut tables.followers) {
            for (entry, way) in followers.iter_mut().zip(ones(set)) {
                let offset = steps[way][0] * extent[0] as isize + steps[way][1];
                *entry = ((way as u64) << 40).wrapping_add_signed(offset as i64);
            }
        }
        for (came, wanted) in tables.wanted.chunks_mut(256).enumerate() {
            let from_parent =
                |[down, right]: Step| match [steps[came][0] + down, steps[came][1] + right] {
                    [0, 0] => 1 << came,
                    sum => steps.iter().position(|&step| step == sum).map_or(0, |way| 1 << way),
                };
            for (way, step @ [down, right]) in steps.into_iter().enumerate() {
                let sides = if (down * right).abs() == 1 {
                    from_parent([down, 0]) | from_parent([0, right])
                } else {
                    0
                };
                let sooner = from_parent(step) | sides;
                for (parent, wanted) in wanted.iter_mut().enumerate() {
                    *wanted &= !(u8::from(parent & sooner != 0) << way);
                }
            }
        }
        tables
    }

    /// Works out 32 cells of a row at a time.
    #[inline]
    fn moves(piece: &Piece, [stride, rows, _]: Point) -> Vec<u8> {
        let (tiles, cols) = (&piece.grid.tiles, piece.grid.size().cols);
        let (bits, mut moves) = (tiles.to_bits(tiles.words()), vec![0; stride * rows]);
        for (row, line) in moves.chunks_mut(stride.max(1)).enumerate() {
            for (col, cells) in (0..).step_by(32).zip(line[..cols].chunks_mut(32)) {
                // The five rows around this one, from two columns before these on.
                let near = [0, 1, 2, 3, 4].map(|down| {
                    let (row, first) =
                        ((row + down).wrapping_sub(2), usize::saturating_sub(col, 2));
                    let within = u64::MAX >> 64_usize.saturating_sub(cols - first);
                    if row < rows {
                        (word_at(&bits, row * cols + first) & within) << (first + 2 - col)
                    } else {
                        0
                    }
                });
                let open = |down: isize, right: isize| near[(down + 2) as usize] >> (right + 2);
                let planes = piece.steps.map(|[down, right]| {
                    open(down, right)
                        & if piece.needs_sides { open(down, 0) & open(0, right) } else { u64::MAX }
                });
                for (shift, cells) in (0..).step_by(8).zip(cells.chunks_mut(8)) {
                    let bytes = (0..8).fold(0, |bytes, way| {
                        bytes | SPREAD[usize::from((planes[way] >> shift) as u8)] << way
                    });
                    cells.copy_from_slice(&bytes.to_le_bytes()[..cells.len()]);
                }
            }
        }
        moves
    }
}
