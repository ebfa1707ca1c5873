//! Finding the grid on which a maze is drawn, from the edges of its walls.
//!
//! The rows and the columns are found in the same way, each by itself. The places where walls begin
//! are a whole number of cells apart, and so are the places where walls end. The distance between
//! those two series is the width of the grid's lines, which is zero in a maze of blocks.

use std::f64::consts::TAU;
use std::ops::Range;

use itertools::Itertools;
use maze_core::{Cell, Size};

use super::area::Area;
use super::bitmap::Bitmap;
use super::profile::{self, Line, is_sample};

/// The fewest cells along a side. Almost any picture would fit a grid with fewer.
const FEWEST_CELLS: usize = 3;

/// A smaller cell has no room for lines. A picture with such fine detail has a cell in each pixel.
pub(crate) const LEAST_LINED_PITCH: f64 = 4.9;

/// This share of the edges must lie on the grid. The rest may be letters, markers or noise.
const LEAST_FIT: f64 = 0.9;

/// The percentages of the lines that are used, each way, must add up to more than this.
const LEAST_EVIDENCE: i32 = 160;

/// A pitch is tried on about this many of the long edges, before it is tried on all.
const SAMPLES: usize = 32;

/// This many pitches are tried between one whole number of cells and the next.
const STEPS: usize = 8;

/// Where the cells lie in a picture.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    pub rows: Axis,
    pub cols: Axis,
}

/// Where the rows of cells lie, or the columns. All lengths are in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    /// The middle of the line before the first cell.
    pub origin: f64,
    /// The distance from one cell to the next.
    pub pitch: f64,
    /// The width of the line between two cells.
    pub line: f64,
    pub count: usize,
}

impl Lattice {
    /// The grid that best fits the walls in `area`, if any does.
    pub fn find(walls: &Bitmap, area: &Area) -> Option<Self> {
        let rows = fitting_axes(&profile::rows(walls, area), &area.rows);
        let cols = fitting_axes(&profile::cols(walls, area), &area.cols);
        // Half the pitch fits whatever the pitch fits, but leaves half of its lines unused. Cells
        // that are not square need more evidence.
        let evidence = |(rows, cols): &(Fit, Fit)| {
            let is_square = (rows.axis.pitch / cols.axis.pitch).ln().abs() < 0.06;
            let has_many = rows.axis.count.min(cols.axis.count) > 4;
            rows.used + cols.used + if is_square { 35 } else { 0 }
                - if is_square || has_many { 0 } else { 100 }
        };
        let (rows, cols) = rows
            .into_iter()
            .cartesian_product(cols)
            .filter(|it| evidence(it) > LEAST_EVIDENCE)
            .min_by_key(|it| -evidence(it))?;
        Some(Self { rows: rows.axis, cols: cols.axis })
    }

    /// Squares of `side` pixels from the top left of a picture, with lines of this width.
    pub fn regular(picture: Size, side: usize, line: usize) -> Self {
        let (pitch, line) = (side as f64, line as f64);
        let axis = |length| Axis::covering(&(0..length), line / 2.0, pitch, line);
        Self { rows: axis(picture.rows), cols: axis(picture.cols) }
    }

    pub fn size(&self) -> Size {
        Size { rows: self.rows.count, cols: self.cols.count }
    }

    /// The longer side of a cell.
    pub fn pitch(&self) -> f64 {
        self.rows.pitch.max(self.cols.pitch)
    }

    /// The cells whose centres lie in an `area` of pixels.
    pub fn cells_in(&self, area: &Area) -> Area {
        Area { rows: self.rows.cells_in(&area.rows), cols: self.cols.cells_in(&area.cols) }
    }

    /// The cell that is nearest to `pixel`.
    pub fn cell_at(&self, pixel: Cell) -> Cell {
        Cell::new(self.rows.cell_at(pixel.row), self.cols.cell_at(pixel.col))
    }

    /// The pixel in the middle of `cell`.
    pub fn centre(&self, cell: Cell) -> Cell {
        Cell::new(self.rows.centre(cell.row) as usize, self.cols.centre(cell.col) as usize)
    }

    /// Whether the outermost lines of the grid are the edges of `area`.
    pub fn fills(&self, area: &Area) -> bool {
        self.rows.fills(&area.rows) && self.cols.fills(&area.cols)
    }
}

impl Axis {
    /// The cells whose centres lie in `span`, on a grid that has a line at the place `through`.
    fn covering(span: &Range<usize>, through: f64, pitch: f64, line: f64) -> Self {
        let origin = through + ((span.start as f64 - through) / pitch - 0.5).ceil() * pitch;
        let count = ((span.end as f64 - origin) / pitch - 0.5).ceil() as usize;
        Self { origin, pitch, line, count }
    }

    pub fn centre(&self, cell: usize) -> f64 {
        self.origin + (cell as f64 + 0.5) * self.pitch
    }

    fn cell_at(&self, pixel: usize) -> usize {
        (((pixel as f64 + 0.5 - self.origin) / self.pitch) as usize).min(self.count - 1)
    }

    fn cells_in(&self, span: &Range<usize>) -> Range<usize> {
        let inset = ((self.pitch / 2.0) as usize).min(span.len() / 2);
        self.cell_at(span.start + inset)..self.cell_at(span.end - inset.max(1)) + 1
    }

    fn fills(&self, span: &Range<usize>) -> bool {
        let end = self.origin + self.count as f64 * self.pitch;
        let slack = self.line / 2.0 + 1.5 + self.pitch / 20.0;
        (self.origin - span.start as f64).abs().max((end - span.end as f64).abs()) <= slack
    }
}

/// A place in a picture, and how long the edges there are.
#[derive(Clone, Copy)]
struct Edge {
    place: f64,
    length: f64,
}

/// An axis that fits the edges.
#[derive(Clone)]
struct Fit {
    axis: Axis,
    /// The percentage of the lines between its cells on which a long edge lies.
    used: i32,
}

/// The ways to cut `span` into cells that fit the edges in its `lines`.
fn fitting_axes(lines: &[Line], span: &Range<usize>) -> Vec<Fit> {
    // Letters and noise give short edges in every line, so only the longer edges count.
    let mean = lines.iter().flat_map(|line| line.edges).sum::<f64>() / (2 * lines.len()) as f64;
    let series = [0, 1].map(|kind| {
        let edges = span.clone().zip(lines);
        let edges = edges.map(|(at, line)| Edge { place: at as f64, length: line.edges[kind] });
        edges.filter(|edge| edge.length > mean).collect_vec()
    });
    let places = series.iter().flatten().map(|edge| edge.place as usize).unique().collect_vec();
    if 3 * places.len() > 2 * lines.len() {
        return Vec::new();
    }
    let step = places.len() / SAMPLES + 1;
    let few = series.each_ref().map(|edges| {
        let samples = (0..edges.len()).filter(|&index| is_sample(index, step));
        samples.map(|index| edges[index]).collect_vec()
    });
    // A line has edges in up to five places, and some lines have none.
    let counts =
        STEPS * (places.len() / 5).max(2)..STEPS * (4 * places.len()).min(lines.len() / 2) + STEPS;
    let pitches = counts.map(|count| (STEPS * lines.len()) as f64 / count as f64);
    let strength = |pitch| few.iter().map(|edges| beat(edges, pitch).strength).sum::<f64>();
    let least = 0.6 * strength(f64::MAX);
    let strengths = pitches.map(|pitch| (pitch, strength(pitch))).tuple_windows();
    let peaks = strengths
        .filter(|((_, before), (_, it), (_, after))| *it >= least.max(*before).max(*after));
    let fit = |(_, (pitch, _), _)| {
        let axis = axis_with(pitch, &series, span)?;
        let line_at = |&place: &usize| ((place as f64 - axis.origin) / pitch).round() as usize;
        let used =
            places.iter().map(line_at).filter(|line| (1..axis.count).contains(line)).unique();
        Some(Fit { axis, used: (100 * used.count() / (axis.count - 1)) as i32 })
    };
    peaks.filter_map(fit).collect()
}

/// How well a series of edges keeps to a pitch, and one of the places at which it expects an edge.
struct Beat {
    strength: f64,
    place: f64,
}

/// Winds the edges round a circle that is one `pitch` long, and takes their mean. Edges that are
/// whole cells apart land on one point, and others cancel out.
fn beat(edges: &[Edge], pitch: f64) -> Beat {
    let (mut x, mut y) = (0.0, 0.0);
    for edge in edges {
        let (sin, cos) = (TAU * edge.place / pitch).sin_cos();
        x += edge.length * cos;
        y += edge.length * sin;
    }
    Beat { strength: f64::hypot(x, y), place: f64::atan2(y, x) / TAU * pitch }
}

/// The axis with this `pitch`, if the edges fit it.
fn axis_with(pitch: f64, series: &[Vec<Edge>; 2], span: &Range<usize>) -> Option<Axis> {
    let past_nearest = |length: f64| length - (length / pitch).round() * pitch;
    let places @ [begin, end] = series.each_ref().map(|edges| beat(edges, pitch).place);
    let slack = (pitch / 6.0 + 0.1).min(1.5 + pitch / 20.0);
    let (mut fitting, mut all) = (0.0, 0.0);
    for (edges, place) in series.iter().zip(places) {
        let fits = |edge: &&Edge| past_nearest(edge.place - place).abs() <= slack;
        fitting += edges.iter().filter(fits).map(|edge| edge.length).sum::<f64>();
        all += edges.iter().map(|edge| edge.length).sum::<f64>();
    }
    // The width is negative if the lines have the colour of the floor.
    let width = past_nearest(end - begin);
    let axis = Axis::covering(span, begin + width / 2.0, pitch, width.abs());
    // Lines as wide as the cells between them are blocks, which half of this pitch will fit.
    let are_blocks = pitch / 2.0 - axis.line < (pitch / 14.0).max(0.9);
    let is_too_fine = pitch < LEAST_LINED_PITCH && axis.line > 0.9;
    let is_grid = fitting >= LEAST_FIT * all && axis.count >= FEWEST_CELLS && pitch > 1.9;
    (is_grid && !are_blocks && !is_too_fine).then_some(axis)
}
