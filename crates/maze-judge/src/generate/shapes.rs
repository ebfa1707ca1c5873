//! Kinds of maze made of open and blocked cells. Each works at any size, in 2D and 3D.

use maze_core::Direction;
use maze_model::UNREACHED;

use super::sketch::{Point, points};
use super::{Rng, Sketch};

/// Each cell is blocked with the same chance.
pub fn scattered(size: Point, percent: usize, rng: &mut Rng) -> Sketch {
    Sketch::from_fn(size, |_| !rng.percent(percent))
}

/// Square rooms, `pitch` cells apart, with a door in four walls out of five.
pub fn rooms(size: Point, pitch: usize, rng: &mut Rng) -> Sketch {
    let mut sketch =
        Sketch::from_fn(size, |point| point.iter().all(|along| (along + 1) % pitch != 0));
    for room in points(size.map(|side| side.div_ceil(pitch))) {
        for axis in 0..3 {
            let corner = room.map(|along| along * pitch);
            let mut door =
                [0, 1, 2].map(|at| corner[at] + rng.below((pitch - 1).min(size[at] - corner[at])));
            door[axis] = corner[axis] + pitch - 1;
            if door[axis] < size[axis] && rng.percent(80) {
                sketch.set(door, true);
            }
        }
    }
    sketch
}

/// One way between any two places, along corridors `width` cells wide.
pub fn perfect(size: Point, width: usize, rng: &mut Rng) -> Sketch {
    let narrow = |along: usize| along / (width + 1) * 2 + usize::from(along % (width + 1) == width);
    let mut plan = Sketch::from_fn(size.map(|side| narrow(side - 1) + 1), |_| false);
    plan.open[0] = true;
    let mut trail = vec![0_u32];
    while let Some(&index) = trail.last() {
        let here = plan.point(index as usize);
        let undug: Vec<_> = plan.around(here, 2).filter(|&next| !plan.get(next)).collect();
        if undug.is_empty() {
            trail.pop();
            continue;
        }
        let next = rng.pick(&undug);
        plan.set([0, 1, 2].map(|axis| here[axis].midpoint(next[axis])), true);
        plan.set(next, true);
        trail.push(plan.index(next) as u32);
    }
    if width == 1 { plan } else { Sketch::from_fn(size, |point| plan.get(point.map(narrow))) }
}

/// One corridor that goes to and fro.
pub fn serpentine(size: Point) -> Sketch {
    stacked(size, |row, col| row % 2 == 0 || col == [size[2] - 1, 0][row / 2 % 2])
}

/// One corridor that winds inward.
pub(super) fn spiral(size @ [_, rows, cols]: Point) -> Sketch {
    stacked(size, |row, col| {
        let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        // Each ring is cut just before it closes, and there the next one is entered.
        (ring % 2 == 0) != (col == ring && row == ring + 1 && col + 1 < cols - ring)
    })
}

/// A corridor from the top left on every other level, joined end to end.
fn stacked(size: Point, is_open: impl Fn(usize, usize) -> bool) -> Sketch {
    let mut plane = Sketch::from_fn([1, size[1], size[2]], |[_, row, col]| is_open(row, col));
    stretch(&mut plane);
    if size[0] == 1 {
        return plane;
    }
    let mut sketch = Sketch::from_fn(size, |[level, row, col]| match level % 4 {
        1 => [0, row, col] == plane.ends[1],
        3 => [0, row, col] == plane.ends[0],
        _ => plane.get([0, row, col]),
    });
    stretch(&mut sketch);
    sketch
}

/// Corridors that fork again and again from the middle, so that many cells are equally far.
pub(super) fn tree(size: Point) -> Sketch {
    fn branch(sketch: &mut Sketch, low: Point, high: Point) -> Point {
        let middle = [0, 1, 2].map(|axis| low[axis].midpoint(high[axis]));
        let axis = (0..3).max_by_key(|&axis| high[axis] - low[axis]).unwrap_or(0);
        if high[axis] - low[axis] >= 2 {
            let (mut before, mut after, mut on) = (high, low, middle);
            (before[axis], after[axis]) = (middle[axis] - 1, middle[axis] + 1);
            for along in branch(sketch, low, before)[axis]..=branch(sketch, after, high)[axis] {
                on[axis] = along;
                sketch.set(on, true);
            }
        }
        middle
    }
    let mut sketch = Sketch::from_fn(size, |_| false);
    sketch.ends[0] = branch(&mut sketch, [0; 3], size.map(|side| side - 1));
    stretch(&mut sketch);
    sketch
}

/// Walls the goal in.
pub(super) fn block(sketch: &mut Sketch) {
    for point in sketch.around(sketch.ends[1], 1) {
        sketch.set(point, false);
    }
}

/// Moves the goal to the cell furthest from the start, which may be the start itself.
pub(super) fn stretch(sketch: &mut Sketch) {
    sketch.ends[1] = sketch.ends[0];
    let distances = sketch.to_case(&Direction::ALL).distances();
    let reached = distances.iter().enumerate().filter(|&(_, &moves)| moves != UNREACHED);
    let furthest = reached.max_by_key(|&(_, moves)| moves).map_or(0, |(index, _)| index);
    sketch.ends[1] = sketch.point(furthest);
}

/// Opens and blocks cells at random, keeping each change that leaves the route no shorter. That
/// builds detours in every direction, which scattered walls seldom do.
pub(super) fn lengthen(sketch: &mut Sketch, tries: usize, rng: &mut Rng) {
    let length =
        |sketch: &Sketch| sketch.to_case(&Direction::ALL).distance(&mut maze_core::Search::new());
    let mut best = length(sketch);
    for _ in 0..tries {
        let cells = [(); 2].map(|()| rng.below(sketch.open.len()));
        let cells = &cells[rng.below(2)..];
        let toggle = |sketch: &mut Sketch| cells.iter().for_each(|&cell| sketch.open[cell] ^= true);
        toggle(sketch);
        match length(sketch) {
            found if found >= best => best = found,
            _ => toggle(sketch),
        }
    }
}
