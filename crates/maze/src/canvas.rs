//! Drawing a maze and its route as a PNG. The floor, the route and the ends are all strokes from
//! the middle of one cell to that of another, so blocks and thin walls need no separate code.

use anyhow::{Result, ensure};
use itertools::Itertools;
use maze_core::{Cell, Direction, GridSize, Size, Size3};
use maze_model::{Board, Case, Mark, PackedRoute, flat};

use crate::picture::decode::{Colour, Decoder, MOST_HELD, on_paper};
use crate::picture::lattice::{Lattice, Spacing};

/// A small maze is enlarged to about this many pixels a side.
const SIDE: usize = 1000;

/// The route is at least one pixel thick for each this many pixels of the picture's longer side, so
/// that it can still be seen when a large picture is scaled to fit a screen.
const PIXELS_A_STROKE: usize = 300;

/// Every pixel keeps a quarter of the lightness that it has in the file. This is added to the
/// floor.
const PALE: u8 = 192;

const WALL: Colour = [u8::MAX / 4; 3];
const ROUTE: Colour = [220, 38, 38];
const START: Colour = [22, 163, 74];
const GOAL: Colour = [37, 99, 235];

/// A picture of a maze that can be drawn on. It begins as all wall.
pub(crate) struct Canvas {
    size: Size,
    pixels: Vec<Colour>,
    lattice: Lattice,
}

impl Canvas {
    fn new(size: Size, lattice: Lattice) -> Result<Self> {
        let count = size.rows * size.cols;
        ensure!(count <= MOST_HELD, "a PNG holds {MOST_HELD} pixels, too few for this maze");
        Ok(Self { size, pixels: vec![WALL; count], lattice })
    }

    /// A new picture with room for `board`.
    pub fn for_text(board: &Board) -> Result<Self> {
        let Size3 { levels, rows, cols } = board.size();
        ensure!(
            levels == 1,
            "a PNG holds one level, and the maze has {levels}: use -o with a .svg file"
        );
        let is_thin = board.thin_walls().is_some();
        let pitch = (SIDE / rows.max(cols)).clamp(if is_thin { 2 } else { 1 }, 32);
        let wall = if is_thin { pitch.div_ceil(10) } else { 0 };
        let size = Size { rows: rows * pitch + wall, cols: cols * pitch + wall };
        Self::new(size, Lattice::regular(size, pitch, wall))
    }

    /// The picture that the maze was read from. It shows faintly through the walls and the floor,
    /// so that what was misread stands out.
    pub fn of_picture(decoder: &mut Decoder, lattice: Lattice) -> Result<Self> {
        let mut canvas = Self::new(decoder.size, lattice)?;
        decoder.each_pixel(1, |rank, pixel| {
            canvas.pixels[rank] = on_paper(pixel, u8::MAX).map(|level| level / 4);
        })?;
        Ok(canvas)
    }

    /// Draws the floor, then the route if there is one, and then the ends.
    pub fn draw(&mut self, case: &Case, route: Option<&PackedRoute>) {
        let Lattice { rows, cols } = self.lattice;
        let inside = [rows, cols].map(|spacing| spacing.pitch - spacing.line);
        let lighten = |colour: Colour| colour.map(|level| level | PALE);
        for cell in case.board.size().cells().filter(|&cell| case.board.is_open(cell)) {
            // A stroke to an open neighbour also covers the line between the two.
            let beyond = [Direction::East, Direction::South].map(|it| case.board.beyond(cell, it));
            for next in beyond.into_iter().flatten().chain([cell]) {
                if case.board.is_open(next) {
                    self.stroke([cell, next].map(flat), inside, lighten);
                }
            }
        }

        let thinnest = (self.size.rows.max(self.size.cols) / PIXELS_A_STROKE).max(1) as f64;
        let width = (inside[0].min(inside[1]) / 3.0).max(thinnest).round();
        // Each straight stretch is one stroke, since a thick route would paint its pixels many
        // times.
        let moves = route.into_iter().flat_map(PackedRoute::cells).map(flat).tuple_windows();
        let stretches = moves.coalesce(|(from, by): (Cell, Cell), (_, to)| {
            let is_straight = from.row == to.row || from.col == to.col;
            if is_straight { Ok((from, to)) } else { Err(((from, by), (by, to))) }
        });
        stretches.for_each(|ends| self.stroke(ends.into(), [width; 2], |_| ROUTE));

        let side = if width > 1.0 { 2.0 * width } else { width };
        for (mark, colour) in [(Mark::Start, START), (Mark::Goal, GOAL)] {
            case.marked(mark).for_each(|cell| self.stroke([flat(cell); 2], [side; 2], |_| colour));
        }
    }

    /// Moves a brush of this height and width from the middle of one cell to that of the other.
    fn stroke(
        &mut self,
        [one, other]: [Cell; 2],
        [height, width]: [f64; 2],
        paint: impl Fn(Colour) -> Colour,
    ) {
        let span = |spacing: Spacing, one: usize, other: usize, brush: f64, length: usize| {
            let pixel = |place: f64| ((place + 0.5) as usize).min(length);
            pixel(spacing.centre(one.min(other)) - brush / 2.0)
                ..pixel(spacing.centre(one.max(other)) + brush / 2.0)
        };
        let cols = span(self.lattice.cols, one.col, other.col, width, self.size.cols);
        for row in span(self.lattice.rows, one.row, other.row, height, self.size.rows) {
            for pixel in &mut self.pixels[row * self.size.cols..][cols.clone()] {
                *pixel = paint(*pixel);
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, self.size.cols as u32, self.size.rows as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}
