//! A line as two vectors of 128 bits.

use super::{Lanes, Line, SIDE, Vector, transpose_eight};

/// Eight lanes in one register.
pub(super) trait Half: Lanes {
    fn load(lanes: [u16; 8]) -> Self;
    fn to_array(self) -> [u16; 8];

    /// Sixteen lanes that are taken from `self` and `other` in turn.
    fn interleave(self, other: Self) -> [Self; 2];

    /// Puts `self` and `next` end to end as lanes 0 to 15, and returns the eight lanes that begin
    /// at `first`. With a `first` of 2, say, those are the last six of `self` and the first two of
    /// `next`.
    ///
    /// `first` must be 0, 1, 2, 4, 6, 7 or 8. Each value needs instructions of its own, and these
    /// are all that it takes to shift a line either way by 1, 2, 4 or 8 lanes.
    fn window(self, next: Self, first: usize) -> Self;
}

/// Implements methods of [`Lanes`] by calling the method of the same name on each half.
macro_rules! by_halves {
    ($($method:ident),*) => {
        $(#[inline(always)]
        fn $method(self, other: Self) -> Self {
            [self[0].$method(other[0]), self[1].$method(other[1])]
        })*
    };
}

impl<H: Half> Lanes for [H; 2] {
    by_halves!(add, sub, min, and, or, equals);

    #[inline(always)]
    fn splat(value: u16) -> Self {
        [H::splat(value); 2]
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self[0].or(self[1]).is_zero()
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self[0].min(self[1]).least()
    }
}

impl<H: Half> Vector for [H; 2] {
    #[inline(always)]
    fn load(line: &Line) -> Self {
        let halves = line.0.as_chunks().0;
        [H::load(halves[0]), H::load(halves[1])]
    }

    #[inline(always)]
    fn to_line(self) -> Line {
        let mut line = Line([0; SIDE]);
        let halves = line.0.as_chunks_mut().0;
        halves[0] = self[0].to_array();
        halves[1] = self[1].to_array();
        line
    }

    #[inline(always)]
    fn beside(self, gap: usize) -> [Self; 2] {
        let [low, high] = self;
        let far = H::splat(u16::MAX);
        [
            [far.window(low, 8 - gap), low.window(high, 8 - gap)],
            [low.window(high, gap), high.window(far, gap)],
        ]
    }

    #[inline(always)]
    fn transpose(lines: &mut [Line; SIDE]) {
        let [upper, lower] = lines.as_chunks_mut::<8>().0 else { return };
        write(upper, 0, turned::<H>(upper, 0));
        write(lower, 1, turned::<H>(lower, 1));
        let upper_right = turned::<H>(upper, 1);
        let lower_left = turned::<H>(lower, 0);
        write(upper, 1, lower_left);
        write(lower, 0, upper_right);
    }

    #[inline(never)]
    fn outlined<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// The transpose of the square that eight lines have in their first or second `half`.
#[inline(always)]
fn turned<H: Half>(lines: &[Line; 8], half: usize) -> [H; 8] {
    let mut square = [H::splat(0); 8];
    for_each!(line in [0, 1, 2, 3, 4, 5, 6, 7] {
        square[line] = H::load(lines[line].0.as_chunks().0[half]);
    });
    transpose_eight(square, H::interleave)
}

/// Writes `square` over the first or second `half` of eight lines.
#[inline(always)]
fn write<H: Half>(lines: &mut [Line; 8], half: usize, square: [H; 8]) {
    for_each!(line in [0, 1, 2, 3, 4, 5, 6, 7] {
        lines[line].0.as_chunks_mut().0[half] = square[line].to_array();
    });
}
