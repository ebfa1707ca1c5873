//! Edge cases of the walls and the ends, which decide what the route is like.

use maze_core::{Cell3, Size3};
use maze_model::{Axis, Mark, cell_count};

use super::collection::{Edges, blocked, open};
use crate::geometry::{BOUNDLESS, FIRST_CELL, cell_by, plane, size_by};
use crate::limits::glyph_grid::GlyphGrid;
use crate::sketch::turns;
use crate::{Generator, MANY_CASES, Sketch, shapes};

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

pub(super) fn small(edges: &mut Edges, generator: &mut Generator) {
    let most = edges.inside(BOUNDLESS);
    let turns = turns(most.levels > 1);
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

pub(super) fn large(edges: &mut Edges) {
    let most = edges.inside(BOUNDLESS);
    let both_ways = |sketch: Sketch| {
        vec![Sketch { ends: [sketch.ends[1], sketch.ends[0]], ..sketch.clone() }, sketch]
    };
    let (mut alone, mut winding) = (Vec::new(), Vec::new());
    for axis in Axis::ALL.into_iter().filter(|&axis| most[axis] > 1) {
        let along = |rest: usize| {
            let mut size = size_by(|axis| rest + 2 * edges.limits.margin()[axis]);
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
    let (serpentine, turns) = (shapes::serpentine(most), turns(most.levels > 1));
    edges.add("longest-serpentine", vec![serpentine.turned(turns[turns.len() - 1]), serpentine]);
    edges.add_copies("many-large-cases", &open(most), MANY_CELLS.div_ceil(cell_count(most)));
}

pub(super) fn corner_to_corner(edges: &mut Edges, generator: &mut Generator) {
    let size @ Size3 { rows, cols, .. } = edges.inside(plane(7, 7));
    let both = |is_open: &dyn Fn(usize, usize) -> bool| {
        let sketch = Sketch::from_fn(size, |Cell3 { row, col, .. }| is_open(row, col));
        vec![
            sketch.clone(),
            sketch.turned([Axis::Level, Axis::Col, Axis::Row].map(|axis| (axis, false))),
        ]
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
pub(super) fn examples(edges: &mut Edges) {
    let (limits, alphabet) = (edges.limits, &edges.limits.alphabet);
    for (name, text) in &limits.examples {
        let cells = |row: &'static str| -> Vec<_> {
            let words = row.split_inclusive(|next| !alphabet.is_spaced || next == ' ');
            words.filter_map(|word| alphabet.parse(word.trim_end())).collect()
        };
        let rows: Vec<_> = text.split('/').map(cells).collect();
        let grids = [false, true].map(|is_mirrored| {
            let at = |row, col| {
                if is_mirrored { Cell3::new(0, col, row) } else { Cell3::new(0, row, col) }
            };
            let Cell3 { row: height, col: width, .. } = at(rows.len(), rows[0].len());
            let mut grid = GlyphGrid::filled(limits, plane(height, width), limits.floor());
            for (row, symbols) in rows.iter().enumerate() {
                for (col, &symbol) in symbols.iter().enumerate() {
                    match grid.pins.iter().position(|pin| pin.glyph == Some(symbol.glyph)) {
                        Some(pin) => grid.pins[pin].cell = at(row, col),
                        None => grid.put(at(row, col), symbol),
                    }
                }
            }
            grid
        });
        edges.add_grids(name, grids.to_vec());
    }
}
