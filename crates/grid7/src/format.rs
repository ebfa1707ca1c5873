//! The input: 49 values, with no size before them.

use std::io::{self, Write};

use maze_core::Direction::{self, East, North, South, West};
use maze_kit::prelude::*;

use crate::SIDE;

/// The neighbour order, which breaks ties.
const ORDER: &[Direction] = &[East, West, South, North];

/// What may stand between the values on one line, and between those of the whole input.
const ON_A_LINE: &str = " ,;[](){}";
const ANYWHERE: &str = " ,;[](){}\n";

fn alphabet() -> Alphabet {
    Alphabet::spaced([Glyph::open("0"), Glyph::wall("1")])
}

/// Any 7×7 grid whose start is open. Its end may be a wall.
pub fn limits() -> Limits {
    Limits {
        order: ORDER,
        least: Limits::square(SIDE),
        places: vec![Place::open_top_left(), Place { on: None, ..Place::open_bottom_right() }],
        ..Limits::up_to(SIDE, alphabet())
    }
}

/// The format of both problems, which differ only in the grids that they are tested on.
pub struct Values<I>(pub I);

impl<I: Inputs> Format for Values<I> {
    fn framing(&self) -> Framing {
        Framing::Single
    }

    fn inputs(&self) -> &dyn Inputs {
        &self.0
    }

    fn read(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        // Each open cell sets a bit. Bit 0 is the start, which is open even if the input has a wall
        // there.
        let mut open = 1;
        for index in 0..SIDE * SIDE {
            match skip_separators(input, ANYWHERE) {
                Some('0') => open |= 1 << index,
                Some('1') if index == 0 => {
                    input.warn_since(input.position(), "the start is a wall; it is taken as open");
                }
                Some('1') => {}
                found => {
                    let number = index + 1;
                    let found = describe(found);
                    let message = format!("expected value {number} of 49, 0 or 1, found {found}");
                    return Err(input.error_here(message).with_help(TRY_MAZE).into());
                }
            }
            input.bump();
        }
        // Someone who is typing should get the answer without having to enter another line.
        let found = skip_separators(input, if input.is_typed { ON_A_LINE } else { ANYWHERE });
        if found.is_some_and(|next| next != '\n') {
            let message = format!("expected just 49 values, found {} after them", describe(found));
            return Err(input.error_here(message).with_help(TRY_MAZE).into());
        }
        let board = Board::from_bits(Limits::square(SIDE), &[open], ORDER)?;
        each(Case::new(board).corner_to_corner())
    }

    fn write_header(&self, _: &Case, _: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }

    fn write_body(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        alphabet().write(case, "", out)
    }
}

/// Moves past any of the `separators`, and returns what comes next.
fn skip_separators(input: &mut Reader, separators: &str) -> Option<char> {
    while separators.contains(input.peek()?) {
        input.bump();
    }
    input.peek()
}
