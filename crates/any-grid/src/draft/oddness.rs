//! How odd a reading is. Most samples can be read in several ways, and the least odd one is taken.
//!
//! The unit is arbitrary. What matters is how the costs compare, so the comment on each says which
//! other reading it must win or lose against.

use itertools::Itertools;
use maze_judge::Framing;

use super::{GridForm, Length, ONE, Piece, Reading, SampleCase, Sides, span_of};

/// Every piece costs this much, so a reading that explains the lines with fewer pieces wins.
const PIECE: usize = 100;
/// Several cases are less odd than one more line of numbers, which could explain a count of 1 too.
pub const SEVERAL_CASES: usize = 30;

/// Each number on a line has a meaning of its own, so a line of many is odder than a line of few.
const NUMBER: usize = 10;
/// A line seldom has more numbers than two points take.
const USUAL_NUMBERS: usize = 4;
/// Each number beyond those costs this too, so that seven or more are taken for a row if they can
/// be.
const UNUSUAL_NUMBER: usize = 50;
/// A number with this many digits and no zero is more likely a word of moves, such as `5558888`.
const DIGITS_OF_A_WORD: usize = 7;

/// A side that no number gives is odder than a line of numbers, which might give it.
const FIXED_SIDE: usize = 150;
/// Levels that are always 1 explain nothing, so they lose to a plain number.
const LEVELS: usize = 20;
/// Sides stand side by side. This is for each number that stands between two of them.
const NUMBER_BETWEEN_SIDES: usize = 60;
/// Sides usually come first, so each number before them costs this. In `9 9 3 2` above three lines
/// of two numbers, the 3 and the 2 fit those lines as a grid, but only by chance. This cost lets
/// the reading as a list of 3 points win.
const NUMBER_BEFORE_SIDES: usize = 25;
/// Where just one number gives a grid's size, as for a square, each number before it costs this in
/// place of [`NUMBER_BEFORE_SIDES`]. It is higher, because one number matches a grid by chance more
/// easily than two do.
const NUMBER_BEFORE_A_LONE_SIDE: usize = 40;
/// This only breaks a tie: where either order fits, the rows come before the columns.
const COLUMNS_FIRST: usize = 1;
/// This only breaks a tie too: in `4 4`, the numbers are the rows and the columns, and not the side
/// of a square and some other number.
const LONE_SIDE: usize = 2;

/// Where the same lines could be a grid or a list, they are taken for a grid.
const LIST: usize = 20;
/// The more fields a line has beyond the two of a point, the more it looks like a row of a grid.
const EXTRA_FIELD: usize = 15;
/// A list's count is usually the last number before it. This is for each number after the count.
const NUMBER_AFTER_COUNT: usize = 5;
/// A number that gives a side is seldom a count too, so a number that has no job yet is preferred.
const COUNT_WITH_ANOTHER_JOB: usize = 80;
/// A word is odder than a line of a few numbers.
const WORD: usize = 40;
/// This is for a match that is most likely chance. It makes a piece odder than two lines of
/// numbers.
const CHANCE: usize = 200;

/// How odd it is that `piece` follows `before`. `cases` have been read up to the end of the piece.
pub fn of(piece: &Piece, before: &Reading, cases: &[SampleCase]) -> usize {
    let blocks = || cases.iter().filter_map(|case| case.blocks.last());
    let chance = |is_chance: bool| if is_chance { CHANCE } else { 0 };
    let own = match *piece {
        Piece::Numbers(ref indexes) => {
            let count = indexes.len();
            let is_word = |text: &str| text.len() >= DIGITS_OF_A_WORD && !text.contains('0');
            let has_word = count == 1 && blocks().any(|block| is_word(&block[0].text));
            NUMBER * count + UNUSUAL_NUMBER * count.saturating_sub(USUAL_NUMBERS) + chance(has_word)
        }
        Piece::Grid(GridForm { sides, is_spaced }) => {
            // Pairs of numbers below a grid of glyphs are points, even if the grid is 2 by 2.
            let are_points = is_spaced
                && cases.iter().all(|case| case.size(sides).cols <= 2)
                && before.grid().is_some_and(|(_, earlier)| !earlier.is_spaced);
            // Where nothing parts one square from the next, they are one tall grid.
            let is_cut_off = before.framing == Framing::Terminated(String::new())
                && before.pieces.is_empty()
                && cases[0].rest.first().is_some_and(|line| line.gap == 0);
            of_sides(sides, before, cases[0].numbers.len())
                + chance(is_cut_off)
                + chance(are_points)
        }
        Piece::List { lines: Length::Given(count), ref fields } => {
            LIST + EXTRA_FIELD * fields.len().saturating_sub(2)
                + NUMBER_AFTER_COUNT * (cases[0].numbers.len() - 1 - count)
                + COUNT_WITH_ANOTHER_JOB * usize::from(before.is_a_length(count))
                + chance(blocks().all(|block| block.len() <= 1))
        }
        Piece::List { .. } => WORD,
    };
    PIECE + own
}

/// How odd these sides are for a grid that follows `before`, which has this many `numbers`.
fn of_sides(sides @ [levels, rows, cols]: Sides, before: &Reading, numbers: usize) -> usize {
    let given = sides.into_iter().filter_map(Length::number).dedup().collect_vec();
    let between = given.iter().tuple_windows().map(|(a, b)| a.abs_diff(*b) - 1).sum::<usize>();
    let [first, last] = span_of(given.iter().copied());
    let is_lone = given.len() == 1;
    let position = match before.grid() {
        None if is_lone => NUMBER_BEFORE_A_LONE_SIDE * first,
        None => NUMBER_BEFORE_SIDES * first,
        // A later grid has the size of the first, or else its sides stand just before it.
        Some((_, earlier)) if earlier.sides == sides => 0,
        Some(_) => {
            NUMBER_AFTER_COUNT * (numbers - 1 - last)
                + NUMBER_BEFORE_A_LONE_SIDE * usize::from(is_lone)
        }
    };
    // A square of a fixed size, such as a chessboard, has only one side to explain.
    let fixed = [rows, cols].into_iter().filter(|side| side.number().is_none()).dedup().count();
    FIXED_SIDE * fixed
        + LEVELS * usize::from(levels != ONE)
        + NUMBER_BETWEEN_SIDES * between
        + position
        + LONE_SIDE * usize::from(is_lone)
        + COLUMNS_FIRST * usize::from(cols.number() < rows.number())
}
