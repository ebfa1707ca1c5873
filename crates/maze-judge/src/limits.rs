//! The inputs that a judge can give. Declared once, they bind the validator, the generators and
//! the shrinker alike.

use itertools::Itertools;
use maze_core::{Size, Size3};

use crate::Case;

/// The kind of maze that a problem has, and its bounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limits {
    /// Open and blocked cells, of any size up to this one, with two distinct ends anywhere.
    UpTo(Size3),
    /// Open and blocked cells, of just this size, from an open top left to the bottom right.
    Corners(Size),
    /// A square with thin walls that do not cross, and always a route.
    Walled {
        /// The cells along a side.
        side: usize,
        /// The number of walls.
        walls: usize,
    },
}

/// A limit or promise that a case breaks.
pub(crate) struct Breach {
    /// The index of the wall at fault, if one is.
    pub wall: Option<usize>,
    pub message: String,
}

impl Limits {
    pub(crate) fn largest(self) -> Size3 {
        match self {
            Self::UpTo(most) => most,
            Self::Corners(size) => size.into(),
            Self::Walled { side, .. } => Size { rows: side, cols: side }.into(),
        }
    }

    /// Looks only for what a reader lets pass and a writer would repeat.
    pub(crate) fn breach(self, case: &Case) -> Option<Breach> {
        let (size, most) = (case.board.size(), self.largest());
        let sides = [
            ("levels", size.levels, most.levels),
            ("rows", size.rows, most.rows),
            ("columns", size.cols, most.cols),
        ];
        if let Some((name, found, most)) = sides.into_iter().find(|(_, found, most)| found > most) {
            let message = format!("expected at most {most} {name}, found {found}");
            return Some(Breach { wall: None, message });
        }
        let segments = &crate::Segment::all_of(case);
        for (index, &wall) in segments.iter().enumerate() {
            let message = match segments[..index].iter().find_position(|other| other.crosses(wall))
            {
                _ if wall.0 == wall.1 => "expected a wall of length 1 or more".into(),
                _ if wall.0 > wall.1 => "expected the wall's left or upper end first".into(),
                Some((other, _)) => format!("this wall crosses or overlaps wall {}", other + 1),
                None => continue,
            };
            return Some(Breach { wall: Some(index), message });
        }
        (matches!(self, Self::Walled { .. })
            && case.distance(&mut maze_core::Search::new()).is_none())
        .then(|| Breach {
            wall: None,
            message: "expected a maze with a route, as the judge promises".into(),
        })
    }

    /// Whether it is fair to test a program on `case`. No statement that allows the ends to be one
    /// cell says what to print then, so that is left out.
    pub(crate) fn is_fair(self, case: &Case) -> bool {
        case.starts() != case.goals() && self.breach(case).is_none()
    }
}
