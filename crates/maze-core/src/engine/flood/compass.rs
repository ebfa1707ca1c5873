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

/// A needle for each axis. The free moves lead toward `pole`, or away from it if `OUTWARD`; with
/// no pole, every move is free.
pub(super) fn compass<C: GridCell, const OUTWARD: bool>(
    tiles: &Tiles<C>,
    pole: Option<C>,
) -> [Needle<OUTWARD>; 3] {
    let mut compass = [Needle::default(); 3];
    for (axis, needle) in compass[..C::AXES].iter_mut().enumerate() {
        *needle = Needle::new(tiles, axis, pole);
    }
    compass
}

/// Tells whether a tile lies before, level with, or after the pole along one axis.
///
/// A tile's place along an axis comes from a remainder of its rank. To spare the division, the rank
/// is multiplied by `scale`, which makes it wrap around 2⁶⁴ just where the remainder does.
#[derive(Clone, Copy, Default)]
pub(super) struct Needle<const OUTWARD: bool> {
    scale: u64,
    /// The least and greatest scaled ranks of tiles that are level with the pole.
    level: [u64; 2],
    /// The lean of those tiles.
    turning: Lean,
}

impl<const OUTWARD: bool> Needle<OUTWARD> {
    fn new<C: GridCell>(tiles: &Tiles<C>, axis: usize, pole: Option<C>) -> Self {
        let all = Lean::uniform::<C>(axis, [true; 2]);
        let Some(pole) = pole.map(|cell| cell.point()[axis]) else {
            return Self { scale: 0, level: [0; 2], turning: all };
        };
        let (place, within) = (pole / Tiles::<C>::SIDE, pole % Tiles::<C>::SIDE);
        let span = tiles.counts[..axis].iter().product::<usize>() as u64;
        let scale = (u64::MAX / (span * tiles.counts[axis] as u64)).wrapping_add(1);
        let first = place as u64 * span * scale;
        let last = first.saturating_add(span.saturating_mul(scale).saturating_sub(1));

        let before = |end| (0..end).fold(0, |cells, at| cells | Tiles::<C>::slab(axis, at));
        let inward = [before(within + 1), !before(within)];
        let enters =
            [0, 1].map(|way| all.enters[way] & if OUTWARD { !inward[way] } else { inward[way] });
        Self { scale, level: [first, last], turning: Lean { enters, leaves: [OUTWARD; 2] } }
    }

    /// Whether the tile's free moves all lead forward, or with `forward` false, all back.
    #[inline(always)]
    pub fn points(&self, forward: bool, rank: usize) -> bool {
        let place = (rank as u64).wrapping_mul(self.scale);
        if forward == OUTWARD { place > self.level[1] } else { place < self.level[0] }
    }

    #[inline(always)]
    pub fn lean<C: GridCell>(&self, axis: usize, rank: usize) -> Lean {
        match [self.points(true, rank), self.points(false, rank)] {
            [false, false] => self.turning,
            leaves => Lean::uniform::<C>(axis, leaves),
        }
    }
}
