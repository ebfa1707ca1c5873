//! A maze and its route as a PNG.

use std::io::{self, Write};
use std::ops::Range;

use anyhow::{Result, ensure};
use itertools::Itertools;
use maze_core::{Cell, Cell3, Direction, GridCell, Size, Size3};
use maze_model::{Board, Case, Mark, Route};

use crate::picture::{MOST_DRAWN, Pixels, on_white};

/// A small maze is enlarged to about this many pixels a side.
const SIDE: usize = 1000;

const PAPER: u8 = 255;
const WALL: u8 = 40;
const ROUTE: [u8; 3] = [220, 38, 38];
const START: [u8; 3] = [22, 163, 74];
const GOAL: [u8; 3] = [37, 99, 235];

/// A picture, and the boxes of colour that lie on it. Later ones cover earlier ones.
pub struct Solved {
    under: Pixels,
    boxes: Vec<(Area, [u8; 3])>,
}

struct Area {
    rows: Range<usize>,
    cols: Range<usize>,
}

/// Where cells lie: `pitch` pixels apart, behind a thin wall of `wall` pixels.
#[derive(Clone, Copy)]
struct Scale {
    pitch: usize,
    wall: usize,
}

impl Scale {
    /// The pixels from one cell to another, less `inset` on every side.
    fn area(self, one: Cell3, other: Cell3, inset: usize) -> Area {
        let span = |a: usize, b: usize| {
            a.min(b) * self.pitch + self.wall + inset..(a.max(b) + 1) * self.pitch - inset
        };
        Area { rows: span(one.row, other.row), cols: span(one.col, other.col) }
    }
}

impl Solved {
    /// The route on `original`, which has a pixel for each cell, or else on a new picture.
    pub fn new(case: &Case, route: Option<&Route>, original: Option<Pixels>) -> Result<Self> {
        let (under, scale) = match original {
            Some(pixels) => (pixels, Scale { pitch: 1, wall: 0 }),
            None => walls(&case.board)?,
        };
        let inside = scale.pitch - scale.wall;
        let moves = route.into_iter().flat_map(Route::cells).tuple_windows();
        let moves = moves.map(|(from, to)| (scale.area(from, to, inside / 3), ROUTE));
        let ends =
            [(Mark::Start, START), (Mark::Goal, GOAL)].into_iter().flat_map(|(mark, colour)| {
                case.marked(mark).map(move |cell| (scale.area(cell, cell, inside / 6), colour))
            });
        Ok(Self { under, boxes: moves.chain(ends).collect() })
    }

    /// Writes the PNG, colouring a row at a time.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Pixels { size, channels, data } = &self.under;
        let mut encoder = png::Encoder::new(out, size.cols as u32, size.rows as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        let mut in_row = vec![Vec::new(); size.rows];
        for (area, colour) in &self.boxes {
            in_row[area.rows.clone()].iter_mut().for_each(|row| row.push((&area.cols, colour)));
        }
        for (row, boxes) in data.chunks(size.cols * channels).zip(in_row) {
            let mut row = row.chunks(*channels).map(on_white).collect_vec();
            boxes.into_iter().for_each(|(cols, &colour)| row[cols.clone()].fill(colour));
            stream.write_all(row.as_flattened())?;
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }
}

/// A grey picture of the walls.
fn walls(board: &Board) -> Result<(Pixels, Scale)> {
    let Size3 { levels, rows, cols } = board.size();
    ensure!(
        levels == 1,
        "a PNG holds one level, and the maze has {levels}: use -o with a .svg file"
    );
    let thin = board.thin_walls();
    let pitch = (SIDE / rows.max(cols)).clamp(if thin.is_some() { 2 } else { 1 }, 32);
    let scale = Scale { pitch, wall: thin.map_or(0, |_| pitch.div_ceil(10)) };
    let size = Size { rows: rows * pitch + scale.wall, cols: cols * pitch + scale.wall };
    ensure!(
        size.rows * size.cols <= MOST_DRAWN,
        "a PNG holds {MOST_DRAWN} pixels, too few for this maze"
    );
    let mut data = vec![WALL; size.rows * size.cols];
    let mut clear = |one: Cell, other: Cell| {
        let Area { rows, cols } = scale.area(one.into(), other.into(), 0);
        rows.for_each(|row| data[row * size.cols..][cols.clone()].fill(PAPER));
    };
    for cell in (0..rows).cartesian_product(0..cols).map(|(row, col)| Cell { row, col }) {
        if board.is_open(cell.into()) {
            clear(cell, cell);
        }
        if let Some(thin) = thin {
            let sides = [Direction::East, Direction::South].into_iter();
            let beyond =
                sides.filter(|&side| !thin.has_wall(cell, side)).filter_map(|side| cell.step(side));
            beyond.for_each(|next| clear(cell, next));
        }
    }
    Ok((Pixels { size, channels: 1, data }, scale))
}
