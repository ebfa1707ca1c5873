//! Kinds of maze made of open and blocked cells. Each works at any size, in 2D and 3D.

use maze_core::{Cell3, Direction, GridSize, Search, Size3};
use maze_model::{Axis, UNREACHED, cell_count, rank_in};

use crate::geometry::{FIRST_CELL, around, cell_by, last_cell, plane, size_by};
use crate::sketch::turns;
use crate::{Rng, Sketch};

/// A kind of maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Any of the others, turned any way.
    Mixed,
    /// No wall.
    Open,
    /// Scattered walls.
    Random,
    /// Detours in every direction.
    Winding,
    /// Rooms with doors.
    Rooms,
    /// One way between any two places.
    Perfect,
    /// One corridor that goes to and fro.
    Serpentine,
    /// One corridor that winds inward.
    Spiral,
    /// Corridors that fork again and again.
    Tree,
    /// The goal is walled in.
    Blocked,
}

/// The shapes, each with the name that `gen --shape` takes.
pub const SHAPES: &[(&str, Shape)] = &[
    ("mixed", Shape::Mixed),
    ("open", Shape::Open),
    ("random", Shape::Random),
    ("winding", Shape::Winding),
    ("rooms", Shape::Rooms),
    ("maze", Shape::Perfect),
    ("serpentine", Shape::Serpentine),
    ("spiral", Shape::Spiral),
    ("tree", Shape::Tree),
    ("blocked", Shape::Blocked),
];

/// A maze of this shape. Unless it `has_free_ends`, its start and goal are opposite corners.
pub(crate) fn draw(size: Size3, shape: Shape, has_free_ends: bool, rng: &mut Rng) -> Sketch {
    let is_small = cell_count(size) <= 150;
    let is_mixed = shape == Shape::Mixed;
    let shape = if is_mixed { any_shape(rng) } else { shape };
    // A mixed maze is drawn in one position and then turned into another.
    let turns = turns(size);
    let turn = if is_mixed { rng.pick(&turns) } else { turns[0] };
    let mut drawn = size;
    for axis in Axis::ALL {
        drawn[turn.from[axis as usize]] = size[axis];
    }

    let mut sketch = match shape {
        Shape::Open | Shape::Mixed => scattered(drawn, 0, rng),
        Shape::Random if is_mixed => scattered(drawn, 5 + rng.below(55), rng),
        Shape::Random | Shape::Blocked => scattered(drawn, 25, rng),
        Shape::Winding if is_small => scattered(drawn, 15, rng),
        Shape::Rooms => rooms(drawn, 3 + rng.below(6), rng),
        Shape::Winding | Shape::Perfect => perfect(drawn, 1, rng),
        Shape::Serpentine => serpentine(drawn),
        Shape::Spiral => spiral(drawn),
        Shape::Tree => tree(drawn),
    };
    if is_mixed {
        sketch = sketch.turned(turn);
    }
    if !has_free_ends {
        sketch.ends = [FIRST_CELL, last_cell(size)];
    } else if shape == Shape::Perfect {
        move_goal_far(&mut sketch);
    } else if is_mixed && !matches!(shape, Shape::Serpentine | Shape::Spiral | Shape::Tree) {
        // Those three shapes have put their own ends far apart.
        sketch.scatter_ends(rng);
    }
    if sketch.ends[0] == sketch.ends[1] {
        sketch.scatter_ends(rng);
    }
    match shape {
        Shape::Blocked => block(&mut sketch),
        Shape::Winding if is_small => {
            let tries = sketch.open.len() * if is_mixed { 1 + rng.below(6) } else { 40 };
            lengthen(&mut sketch, tries, rng);
        }
        // Holes in a perfect maze give many routes, of which few are shortest.
        Shape::Winding => sketch.open.iter_mut().for_each(|open| *open |= rng.percent(4)),
        _ => {}
    }
    sketch
}

/// The shape of a mixed maze. It is usually one of those that find most mistakes.
fn any_shape(rng: &mut Rng) -> Shape {
    if rng.percent(70) {
        return rng.pick(&[Shape::Random, Shape::Winding, Shape::Winding]);
    }
    let (_, shape) = rng.pick(&SHAPES[1..]);
    shape
}

/// Each cell is blocked with the same chance.
pub fn scattered(size: Size3, percent: usize, rng: &mut Rng) -> Sketch {
    Sketch::from_fn(size, |_| !rng.percent(percent))
}

/// Square rooms, `pitch` cells apart, with a door in four walls out of five.
pub fn rooms(size: Size3, pitch: usize, rng: &mut Rng) -> Sketch {
    let mut sketch =
        Sketch::from_fn(size, |cell| Axis::ALL.iter().all(|&axis| (cell[axis] + 1) % pitch != 0));
    let counts = size_by(|axis| size[axis].div_ceil(pitch));
    for room in counts.cells() {
        for axis in Axis::ALL {
            let corner = cell_by(|at| room[at] * pitch);
            let mut door =
                cell_by(|at| corner[at] + rng.below((pitch - 1).min(size[at] - corner[at])));
            door[axis] = corner[axis] + pitch - 1;
            if door[axis] < size[axis] && rng.percent(80) {
                sketch.dig(door);
            }
        }
    }
    sketch
}

/// One way between any two places, along corridors `width` cells wide.
pub fn perfect(size: Size3, width: usize, rng: &mut Rng) -> Sketch {
    // The maze is dug on a plan whose corridors are one cell wide. This gives the plan's coordinate
    // for one of the maze's own.
    let narrow = |along: usize| along / (width + 1) * 2 + usize::from(along % (width + 1) == width);
    let mut plan = Sketch::from_fn(size_by(|axis| narrow(size[axis] - 1) + 1), |_| false);
    plan.open[0] = true;
    // The digger goes on at random, two cells at a time, and goes back along its trail when it is
    // stuck.
    let mut trail = vec![0_u32];
    while let Some(&index) = trail.last() {
        let here = plan.cell(index as usize);
        let undug: Vec<_> =
            around(plan.size, here, 2).filter(|&next| !plan.is_open(next)).collect();
        if undug.is_empty() {
            trail.pop();
            continue;
        }
        let next = rng.pick(&undug);
        plan.dig(cell_by(|axis| here[axis].midpoint(next[axis])));
        plan.dig(next);
        trail.push(plan.index(next) as u32);
    }
    if width == 1 {
        plan
    } else {
        Sketch::from_fn(size, |cell| plan.is_open(cell_by(|axis| narrow(cell[axis]))))
    }
}

/// One corridor that goes to and fro.
pub fn serpentine(size: Size3) -> Sketch {
    stacked(size, |row, col| row % 2 == 0 || col == [size.cols - 1, 0][row / 2 % 2])
}

/// One corridor that winds inward.
pub(crate) fn spiral(size @ Size3 { rows, cols, .. }: Size3) -> Sketch {
    stacked(size, |row, col| {
        let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        // The rings are corridor and wall by turns. One cell of each is inverted, which stops a
        // corridor just before it closes, and opens the wall into the next corridor.
        (ring % 2 == 0) != (col == ring && row == ring + 1 && col + 1 < cols - ring)
    })
}

/// A corridor from the top left, as `is_open` draws it. In 3D every other level has that corridor,
/// and the levels between join them end to end.
fn stacked(size: Size3, is_open: impl Fn(usize, usize) -> bool) -> Sketch {
    let mut level_plan =
        Sketch::from_fn(plane(size.rows, size.cols), |Cell3 { row, col, .. }| is_open(row, col));
    move_goal_far(&mut level_plan);
    if size.levels == 1 {
        return level_plan;
    }
    let [start, goal] = level_plan.ends;
    let mut sketch = Sketch::from_fn(size, |cell| {
        let on_plan = Cell3 { level: 0, ..cell };
        match cell.level % 4 {
            1 => on_plan == goal,
            3 => on_plan == start,
            _ => level_plan.is_open(on_plan),
        }
    });
    move_goal_far(&mut sketch);
    sketch
}

/// Corridors that fork again and again from the middle, so that many cells are equally far.
pub(crate) fn tree(size: Size3) -> Sketch {
    let mut sketch = Sketch::from_fn(size, |_| false);
    sketch.ends[0] = branch(&mut sketch, FIRST_CELL, last_cell(size));
    move_goal_far(&mut sketch);
    sketch
}

/// Digs a tree in the box from `low` to `high`, and gives its root. Each half of the box gets a
/// tree of its own, and a corridor joins their roots.
fn branch(sketch: &mut Sketch, low: Cell3, high: Cell3) -> Cell3 {
    let middle = cell_by(|axis| low[axis].midpoint(high[axis]));
    let length = |axis: &Axis| high[*axis] - low[*axis];
    let axis = Axis::ALL.into_iter().max_by_key(length).unwrap_or(Axis::Level);
    let moved = |mut cell: Cell3, along| {
        cell[axis] = along;
        cell
    };
    if length(&axis) >= 2 {
        let first_root = branch(sketch, low, moved(high, middle[axis] - 1));
        let second_root = branch(sketch, moved(low, middle[axis] + 1), high);
        for along in first_root[axis]..=second_root[axis] {
            sketch.dig(moved(middle, along));
        }
    }
    middle
}

/// Walls the goal in.
pub(crate) fn block(sketch: &mut Sketch) {
    for cell in around(sketch.size, sketch.ends[1], 1) {
        sketch.open[rank_in(sketch.size, cell)] = false;
    }
}

/// Moves the goal to the cell furthest from the start, which may be the start itself.
fn move_goal_far(sketch: &mut Sketch) {
    sketch.ends[1] = sketch.ends[0];
    let distances = sketch.to_case(&Direction::ALL).distances();
    let reached = distances.iter().enumerate().filter(|&(_, &moves)| moves != UNREACHED);
    let furthest = reached.max_by_key(|&(_, moves)| moves).map_or(0, |(index, _)| index);
    sketch.ends[1] = sketch.cell(furthest);
}

/// Opens and blocks cells at random, keeping each change that leaves the route no shorter. That
/// builds detours in every direction, which scattered walls seldom do.
fn lengthen(sketch: &mut Sketch, tries: usize, rng: &mut Rng) {
    let mut search = Search::new();
    let mut length = |sketch: &Sketch| sketch.to_case(&Direction::ALL).distance(&mut search);
    let mut best = length(sketch);
    for _ in 0..tries {
        // Each try changes one cell or two.
        let pair = [rng.below(sketch.open.len()), rng.below(sketch.open.len())];
        let before = sketch.clone();
        for &cell in &pair[rng.below(2)..] {
            sketch.open[cell] ^= true;
        }
        match length(sketch) {
            found if found >= best => best = found,
            _ => *sketch = before,
        }
    }
}
