//! Finding the grid on which a maze is drawn, from the edges of its walls.
//!
//! The rows and the columns are found in the same way, each by itself. The places where walls begin
//! are a whole number of cells apart, and so are the places where walls end. The distance between
//! those two series is the width of the grid's lines, which is zero in a maze of blocks.

use std::f64::consts::TAU;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::bitmap::Bitmap;
use super::lattice::{Lattice, Spacing};
use super::profile::{self, PixelLine, is_sample};
use crate::area::Area;

/// The fewest cells along a side. Almost any picture would fit a grid with fewer.
const FEWEST_CELLS: usize = 3;

/// A smaller cell has no room for lines. A picture with such fine detail has a cell in each pixel.
pub(crate) const LEAST_LINED_PITCH: f64 = 4.9;

/// This share of the edges must lie on the grid. The rest may be letters, markers or noise.
const LEAST_FIT: f64 = 0.83;

/// The percentages of the lines that are used, down and across, must add up to more than this.
/// Half the pitch fits whatever the pitch fits, but it leaves half of its lines unused.
const LEAST_EVIDENCE: usize = 160;

/// Cells that are square add this much to the evidence.
const SQUARE_EVIDENCE: usize = 35;

/// A pitch is tried on about this many of the long edges, before it is tried on all.
const SAMPLES: usize = 32;

/// This many pitches are tried between one whole number of cells and the next.
const STEPS: usize = 20;

/// The grid that best fits the walls in `area`, if any does.
pub(crate) fn find(walls: &Bitmap, area: &Area) -> Option<Lattice> {
    let rows = fitting_spacings(&profile::rows(walls, area), &area.rows);
    let cols = fitting_spacings(&profile::cols(walls, area), &area.cols);
    let evidence = |(rows, cols): &(&Fit, &Fit)| {
        let used = rows.used + cols.used;
        let are_square = (rows.spacing.pitch / cols.spacing.pitch).ln().abs() < 0.06;
        let are_many = rows.spacing.count.min(cols.spacing.count) > FEWEST_CELLS + 1;
        if are_square {
            used + SQUARE_EVIDENCE
        } else if are_many {
            used
        } else {
            0
        }
    };
    // Of equals the last wins, so the coarsest grids are put last.
    let best = iproduct!(rows.iter().rev(), cols.iter().rev()).max_by_key(evidence);
    let (rows, cols) = best.filter(|best| evidence(best) > LEAST_EVIDENCE)?;
    Some(Lattice { rows: rows.spacing, cols: cols.spacing })
}

/// A place in a picture, and how long the edges there are.
#[derive(Clone, Copy)]
struct Edge {
    place: f64,
    length: f64,
}

/// A spacing that fits the edges.
struct Fit {
    spacing: Spacing,
    /// The percentage of the lines between its cells on which a long edge lies.
    used: usize,
}

/// The ways to cut `span` into cells that fit the edges in its `lines`, the coarsest first.
fn fitting_spacings(lines: &[PixelLine], span: &Range<usize>) -> Vec<Fit> {
    // Letters and noise give short edges in every line, so only the longer edges count.
    let mean = lines.iter().flat_map(|line| [line.begun, line.ended]).sum::<f64>()
        / (2 * lines.len()) as f64;
    let long_edges = |length_in: fn(&PixelLine) -> f64| {
        let edges = span
            .clone()
            .zip(lines)
            .map(|(at, line)| Edge { place: at as f64, length: length_in(line) });
        edges.filter(|edge| edge.length > mean).collect_vec()
    };
    let series = [long_edges(|line| line.begun), long_edges(|line| line.ended)];
    let places = series.iter().flatten().map(|edge| edge.place as usize).unique().collect_vec();
    // With edges nearly everywhere, there is no room for cells between them.
    if 3 * places.len() > 2 * lines.len() {
        return Vec::new();
    }
    let fit = |pitch| {
        let spacing = spacing_with(pitch, &series, span)?;
        let line_at = |&place: &usize| ((place as f64 - spacing.origin) / pitch).round() as usize;
        let used =
            places.iter().map(line_at).filter(|line| (1..spacing.count).contains(line)).unique();
        Some(Fit { spacing, used: 100 * used.count() / (spacing.count - 1) })
    };
    likely_pitches(&series, places.len(), lines.len()).into_iter().filter_map(fit).collect()
}

/// The pitches at which the edges agree better than at those beside them, the coarsest first. The
/// edges lie in this many different `places`, along this `length` of pixels.
fn likely_pitches(series: &[Vec<Edge>; 2], places: usize, length: usize) -> Vec<f64> {
    let step = places / SAMPLES + 1;
    let few = series.each_ref().map(|edges| {
        let samples = (0..edges.len()).filter(|&index| is_sample(index, step));
        samples.map(|index| edges[index]).collect_vec()
    });
    // A line has edges in up to five places, and some lines have none.
    let fewest_cells = (places / 5).max(2);
    let most_cells = (4 * places).min(length / 2) + 1;
    let pitches = (STEPS * fewest_cells..STEPS * most_cells)
        .map(|steps| (STEPS * length) as f64 / steps as f64);
    let strength = |pitch| few.iter().map(|edges| agreement(edges, pitch).strength).sum::<f64>();
    // On an endless pitch all edges agree, so that gives the greatest strength there can be.
    let least = 0.6 * strength(f64::MAX);
    let trials = pitches.map(|pitch| (pitch, strength(pitch))).tuple_windows();
    let peaks = trials.filter_map(|((_, coarser), (pitch, strength), (_, finer))| {
        (strength >= least.max(coarser).max(finer)).then_some(pitch)
    });
    peaks.collect()
}

/// How well a series of edges keeps to a pitch, and one of the places at which it expects an edge.
struct Agreement {
    strength: f64,
    place: f64,
}

/// Winds the edges round a circle that is one `pitch` long, and adds them up. Edges that are
/// whole cells apart land on one point, and others cancel out.
fn agreement(edges: &[Edge], pitch: f64) -> Agreement {
    let [mut x, mut y] = [0.0; 2];
    for edge in edges {
        let (sin, cos) = (TAU * edge.place / pitch).sin_cos();
        x += edge.length * cos;
        y += edge.length * sin;
    }
    Agreement { strength: f64::hypot(x, y), place: f64::atan2(y, x) / TAU * pitch }
}

/// The spacing with this `pitch`, if the edges fit it.
fn spacing_with(pitch: f64, series: &[Vec<Edge>; 2], span: &Range<usize>) -> Option<Spacing> {
    // This is how far a length goes past the nearest whole number of cells.
    let past_nearest = |length: f64| length - (length / pitch).round() * pitch;
    let places @ [begin, end] = series.each_ref().map(|edges| agreement(edges, pitch).place);
    // Rounding and blur move an edge by a pixel or so, but a fine grid must not fit everything.
    let slack = (pitch / 6.0 + 0.1).min(1.5 + pitch / 20.0);
    let [mut fitting, mut all] = [0.0; 2];
    for (edges, place) in series.iter().zip(places) {
        for edge in edges {
            all += edge.length;
            if past_nearest(edge.place - place).abs() <= slack {
                fitting += edge.length;
            }
        }
    }
    // The width is negative if the lines have the colour of the floor.
    let width = past_nearest(end - begin);
    let spacing = Spacing::covering(span, begin + width / 2.0, pitch, width.abs());
    // Lines as wide as the cells between them are blocks, which half of this pitch will fit.
    let are_blocks = pitch / 2.0 - spacing.line < (pitch / 14.0).max(0.9);
    let is_too_fine = pitch < LEAST_LINED_PITCH && spacing.line > 0.9;
    let is_grid = fitting >= LEAST_FIT * all && spacing.count >= FEWEST_CELLS && pitch > 1.9;
    (is_grid && !are_blocks && !is_too_fine).then_some(spacing)
}
