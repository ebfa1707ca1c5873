//! The name of the program and the text of its `--help`.

use maze_model::{Legend, Statement, Wording};

/// The program's name and help, and the words of its answers in 2D.
pub const STATEMENT: Statement = Statement {
    name: "maze",
    about: "A shortest route through a maze file",
    question: "How many moves are on a shortest route from S to E? No move may go through a wall.",
    manual: "\
Formats: text     # is a wall; . or - is open, or a space in a maze drawn with them
         padded   the same, without the spaces around the rows or between the glyphs
         digits   0 and 1 (a wall): packed, spaced, CSV, JSON or nested brackets
         drawing  thin walls, as in o---o, +--+ or |_ _|
         map      Moving AI .map
         voxel    Moving AI .3dmap
         A PNG, JPEG, GIF, BMP, WebP, PBM, PGM or PPM picture is read too. Its grid
         of cells is found; if it has none, a pixel is a cell.
Ends:    S and E, S and G, S and T, or A and B; of several goals, the nearest.
         In a picture, one green mark and one red mark.
         A grid with no marks goes from its top left to its bottom right, or else
         between the two gaps in its border.
Output:  The number of moves, or -1. Cells are (row,col) or (level,row,col) from 0.

Example: S.#         gives   3
         #.E",
    megabytes: 256,
    seconds: None,
    wording: Wording::MOVES,
    legend: Legend::MAZE,
};
