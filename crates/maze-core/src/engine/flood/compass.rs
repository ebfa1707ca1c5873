//! Which moves are free in which tile.

use crate::GridCell;
use crate::engine::Tiles;

/// The free moves along one axis of one tile. Each pair is forward, then backward.
#[derive(Clone, Copy, Default)]
pub(super) struct Lean {
    /// The cells that a free move within the tile enters.
    pub enters: [u64; 2],
    /// Whether the move out of the tile is free.
    pub leaves: [bool; 2],
}

impl Lean {
    /// The lean of a tile in which every cell has the same free moves.
    #[inline(always)]
    pub fn uniform<C: GridCell>(axis: usize, leaves: [bool; 2]) -> Self {
        let inner = |way: usize, edge| if leaves[way] { !Tiles::<C>::slab(axis, edge) } else { 0 };
        Self { enters: [inner(0, 0), inner(1, Tiles::<C>::SIDE - 1)], leaves }
    }
}

/// Tells whether a tile lies before, level with, or after the target along one axis.
///
/// A tile's place along an axis comes from a remainder of its rank. To spare the division, the rank
/// is multiplied by `scale`, which makes it wrap around 2⁶⁴ just where the remainder does.
#[derive(Clone, Copy, Default)]
pub(super) struct Needle {
    scale: u64,
    /// The least and greatest scaled ranks of tiles that are level with the target.
    level: [u64; 2],
    /// The lean of those tiles.
    turning: Lean,
}

impl Needle {
    /// With no `target`, every move is free.
    pub fn new<C: GridCell>(tiles: &Tiles<C>, axis: usize, target: Option<C>) -> Self {
        let all = Lean::uniform::<C>(axis, [true; 2]);
        let Some(target) = target.map(|cell| cell.point()[axis]) else {
            return Self { scale: 0, level: [0; 2], turning: all };
        };
        let (place, within) = (target / Tiles::<C>::SIDE, target % Tiles::<C>::SIDE);
        let span = tiles.counts[..axis].iter().product::<usize>() as u64;
        let scale = (u64::MAX / (span * tiles.counts[axis] as u64)).wrapping_add(1);
        let first = place as u64 * span * scale;
        let last = first.saturating_add(span.saturating_mul(scale).saturating_sub(1));

        let before = |end| (0..end).fold(0, |cells, at| cells | Tiles::<C>::slab(axis, at));
        let enters = [before(within + 1) & all.enters[0], !before(within) & all.enters[1]];
        Self { scale, level: [first, last], turning: Lean { enters, leaves: [false; 2] } }
    }

    #[inline(always)]
    pub fn is_before(&self, rank: usize) -> bool {
        (rank as u64).wrapping_mul(self.scale) < self.level[0]
    }

    #[inline(always)]
    pub fn is_after(&self, rank: usize) -> bool {
        (rank as u64).wrapping_mul(self.scale) > self.level[1]
    }

    #[inline(always)]
    pub fn lean<C: GridCell>(&self, axis: usize, rank: usize) -> Lean {
        match [self.is_before(rank), self.is_after(rank)] {
            [false, false] => self.turning,
            leaves => Lean::uniform::<C>(axis, leaves),
        }
    }
}
