//! Edge cases of the walls and the ends, which decide what the route is like.

use maze_core::{Cell3, GridSize, Size3};
use maze_model::{Axis, Mark, Symbol, cell_count};

use super::collection::{EdgeCases, blocked, open};
use crate::geometry::{BOUNDLESS, FIRST_CELL, cell_by, cube, plane, size_by};
use crate::limits::glyph_grid::GlyphGrid;
use crate::sketch::{Turn, turns};
use crate::{Generator, Limits, MANY_CASES, Sketch, shapes};

/// A file with this many cells overruns a queue of 100,000 that is never emptied, and a slow
/// language still has time for it.
const MANY_CELLS: usize = 160_000;

/// Small mazes, each of which is tried in every position that turning and mirroring give.
const PATTERNS: &[(&str, &[&str])] = &[
    ("adjacent-ends", &["SE"]),
    ("straight-line", &["S.E", ".S.E."]),
    ("no-route", &["S#E", ".S#E."]),
    ("no-diagonal-moves", &["S#/#E"]),
    ("first-route-is-not-shortest", &["SE/..", "S.E/..."]),
    ("turn", &["S./#E", "S../##E"]),
    ("u-turn", &["S#E/..."]),
    ("no-wrapping", &["..S/E..", ".#S/E#."]),
    ("dead-end-first", &["S.#E/.##./...."]),
    ("away-from-the-end-first", &["...../.###./.S#E."]),
];

/// Adds small mazes for a problem whose ends may be anywhere.
pub(super) fn small(edges: &mut EdgeCases, generator: &mut Generator) {
    let most = edges.inside(BOUNDLESS);
    let turns = turns(most);
    let every_way = |text: &&str| {
        turns.iter().map(|&turn| Sketch::from_text(text).turned(turn)).collect::<Vec<_>>()
    };
    edges.add("smallest", vec![Sketch::from_text("SE")]);
    edges.add_copies("same-maze-twice", &Sketch::from_text("S.E"), 2);
    for (name, patterns) in PATTERNS {
        edges.add(name, patterns.iter().flat_map(every_way).collect());
    }
    if edges.limits.most_cases == 1 {
        return;
    }
    edges.groups.push(("many-cases".into(), generator.file(MANY_CASES, 3)));
    let open_cube = |side: usize| open(size_by(|axis| most[axis].min(side)));
    let near =
        Sketch { ends: [FIRST_CELL, Cell3::new(0, 0, 1.min(most.cols - 1))], ..open_cube(4) };
    edges.add("leftovers-in-the-queue", vec![near, blocked(open_cube(4)), open_cube(4)]);
    edges.add("small-after-large", [vec![open_cube(5)], every_way(&"S#E")].concat());
    edges.add("wall-then-none", ["S#E", "S.E"].map(Sketch::from_text).to_vec());
}

/// Adds mazes at the limits: the longest, the largest, and those with the longest routes.
pub(super) fn large(edges: &mut EdgeCases) {
    let most = edges.inside(BOUNDLESS);
    let both_ways = |sketch: Sketch| {
        let mut backwards = sketch.clone();
        backwards.ends.reverse();
        vec![backwards, sketch]
    };
    let mut alone = Vec::new();
    let mut winding = Vec::new();
    for axis in Axis::ALL.into_iter().filter(|&axis| most[axis] > 1) {
        // The longest size along this axis, with `rest` cells along the others.
        let along = |rest: usize| {
            let mut size = edges.limits.with_border(cube(rest));
            size[axis] = usize::MAX;
            edges.inside(size)
        };
        alone.extend(both_ways(open(along(1))));
        winding.extend(both_ways(shapes::serpentine(along(3))));
    }
    edges.add("longest-side-alone", alone);
    edges.add("longest-side-winding", winding);
    edges.add("largest-open", both_ways(open(most)));
    edges.add("largest-no-route", both_ways(blocked(open(most))));
    let middle = Sketch { ends: [cell_by(|axis| most[axis] / 2), FIRST_CELL], ..open(most) };
    edges.add("largest-from-the-middle", vec![middle]);
    edges.add("widest-frontier", vec![shapes::tree(most)]);
    edges.add("longest-spiral", both_ways(shapes::spiral(most)));
    let serpentine = shapes::serpentine(most);
    let turns = turns(most);
    edges.add("longest-serpentine", vec![serpentine.turned(turns[turns.len() - 1]), serpentine]);
    edges.add_copies("many-large-cases", &open(most), MANY_CELLS.div_ceil(cell_count(most)));
}

/// Adds small mazes for a problem whose ends are fixed in the corners. Each is given as it is
/// drawn, and mirrored in the diagonal.
pub(super) fn corner_to_corner(edges: &mut EdgeCases, generator: &mut Generator) {
    let size @ Size3 { rows, cols, .. } = edges.inside(plane(7, 7));
    let both = |is_open: &dyn Fn(usize, usize) -> bool| {
        let sketch = Sketch::from_fn(size, |Cell3 { row, col, .. }| is_open(row, col));
        vec![sketch.clone(), sketch.turned(Turn::DIAGONAL)]
    };
    edges.add("open", both(&|_, _| true));
    edges.add("along-the-border", both(&|row, col| row == 0 || col == cols - 1));
    edges.add("start-walled-in", both(&|row, col| row + col != 1));
    edges.add("end-walled-in", both(&|row, col| row + col + 3 != rows + cols));
    let mut end_is_a_wall = Vec::from_iter(edges.paint(&open(size)));
    for grid in &mut end_is_a_wall {
        let end = grid.cell_of(Mark::Goal).unwrap_or_default();
        grid.put(end, edges.limits.obstacle());
    }
    edges.add_grids("end-is-a-wall", end_is_a_wall);
    edges.add("no-wrapping", both(&|_, col| col != cols / 2));
    edges.add("serpentine", both(&|row, col| row % 2 == 0 || col == [cols - 1, 0][row / 2 % 2]));
    let size = edges.limits.nearest(plane(7, 7));
    edges.groups.extend(generator.detours(size, edges.limits.order, 2));
}

/// Adds the problem's own examples, each as it is written and mirrored in the diagonal.
pub(super) fn examples(edges: &mut EdgeCases) {
    let limits = edges.limits;
    let parse_row = |row: &str| -> Vec<_> {
        let words = row.split_inclusive(|next| !limits.alphabet.is_spaced || next == ' ');
        words.filter_map(|word| limits.alphabet.parse(word.trim_end())).collect()
    };
    for (name, text) in &limits.examples {
        let rows: Vec<_> = text.split('/').map(parse_row).collect();
        let written = grid_of(limits, plane(rows.len(), rows[0].len()), |it| rows[it.row][it.col]);
        let mirrored = grid_of(limits, plane(rows[0].len(), rows.len()), |it| rows[it.col][it.row]);
        edges.add_grids(name, vec![written, mirrored]);
    }
}

/// The grid in which each cell shows what `symbol_at` gives for it.
fn grid_of(limits: &Limits, size: Size3, symbol_at: impl Fn(Cell3) -> Symbol) -> GlyphGrid<'_> {
    let mut grid = GlyphGrid::filled(limits, size, limits.floor());
    for cell in size.cells() {
        let symbol = symbol_at(cell);
        match grid.pins.iter_mut().find(|pin| pin.glyph == Some(symbol.glyph)) {
            Some(pin) => pin.cell = cell,
            None => grid.put(cell, symbol),
        }
    }
    grid
}
