//! Which moves are free in which tile.

use crate::GridCell;
use crate::engine::Tiles;

/// The free moves along one axis of one tile. Each pair is forward, then backward.
#[derive(Clone, Copy, Default)]
pub(super) struct FreeMoves {
    /// The cells that a free move within the tile enters.
    pub enters: [u64; 2],
    /// Whether the move out of the tile is free.
    pub leaves: [bool; 2],
}

impl FreeMoves {
    /// The free moves of a tile in which every cell has the same free moves.
    #[inline(always)]
    pub fn uniform<C: GridCell>(axis: usize, leaves: [bool; 2]) -> Self {
        let inner = |way: usize, edge| if leaves[way] { !Tiles::<C>::slab(axis, edge) } else { 0 };
        Self { enters: [inner(0, 0), inner(1, Tiles::<C>::SIDE - 1)], leaves }
    }
}

/// A divider for each axis. The free moves lead toward `centre`, or away from it if `OUTWARD`; with
/// no centre, every move is free.
pub(super) fn dividers<C: GridCell, const OUTWARD: bool>(
    tiles: &Tiles<C>,
    centre: Option<C>,
) -> [Divider<OUTWARD>; 3] {
    let mut dividers = [Divider::default(); 3];
    for (axis, divider) in dividers[..C::AXES].iter_mut().enumerate() {
        *divider = Divider::new(tiles, axis, centre);
    }
    dividers
}

/// Tells whether a tile lies before, in line with, or after the centre along one axis.
///
/// A tile's place along an axis comes from a remainder of its rank. To spare the division, the rank
/// is multiplied by `scale`, which makes it wrap around 2⁶⁴ just where the remainder does.
#[derive(Clone, Copy, Default)]
pub(super) struct Divider<const OUTWARD: bool> {
    scale: u64,
    /// The number of tiles along the axis, and the place among them of the centre's.
    count: u64,
    place: usize,
    /// The least and greatest scaled ranks of tiles that are in line with the centre.
    in_line: [u64; 2],
    /// The free moves of those tiles.
    at_centre: FreeMoves,
}

impl<const OUTWARD: bool> Divider<OUTWARD> {
    fn new<C: GridCell>(tiles: &Tiles<C>, axis: usize, centre: Option<C>) -> Self {
        let all = FreeMoves::uniform::<C>(axis, [true; 2]);
        let Some(centre) = centre.map(|cell| cell.point()[axis]) else {
            return Self { at_centre: all, ..Self::default() };
        };
        let place = centre / Tiles::<C>::SIDE;
        let within = centre % Tiles::<C>::SIDE;
        let span = tiles.counts()[..axis].iter().product::<usize>() as u64;
        let scale = (u64::MAX / (span * tiles.counts()[axis] as u64)).wrapping_add(1);
        let first = place as u64 * span * scale;
        let last = first.saturating_add(span.saturating_mul(scale).saturating_sub(1));

        let before = |end| (0..end).fold(0, |cells, at| cells | Tiles::<C>::slab(axis, at));
        let inward = [before(within + 1), !before(within)];
        let enters =
            [0, 1].map(|way| all.enters[way] & if OUTWARD { !inward[way] } else { inward[way] });
        Self {
            scale,
            count: tiles.counts()[axis] as u64,
            place,
            in_line: [first, last],
            at_centre: FreeMoves { enters, leaves: [OUTWARD; 2] },
        }
    }

    /// Whether all the free moves along this axis lead one way in the tile of this `rank`: forward
    /// if `forward` is true, and otherwise back.
    #[inline(always)]
    pub fn points(&self, forward: bool, rank: usize) -> bool {
        let place = (rank as u64).wrapping_mul(self.scale);
        if forward == OUTWARD { place > self.in_line[1] } else { place < self.in_line[0] }
    }

    /// How many tiles along this axis the tile of this `rank` is from the centre's.
    #[inline(always)]
    pub fn gap(&self, rank: usize) -> usize {
        let scaled = u128::from((rank as u64).wrapping_mul(self.scale));
        (((scaled * u128::from(self.count)) >> 64) as usize).abs_diff(self.place)
    }

    #[inline(always)]
    pub fn free_moves<C: GridCell>(&self, axis: usize, rank: usize) -> FreeMoves {
        match [self.points(true, rank), self.points(false, rank)] {
            [false, false] => self.at_centre,
            leaves => FreeMoves::uniform::<C>(axis, leaves),
        }
    }
}
