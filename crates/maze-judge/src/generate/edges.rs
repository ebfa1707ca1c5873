//! Edge cases, each named for what it tests. Small ones come first.

use itertools::{Itertools, iproduct};
use maze_core::{Cell, Direction, Size, Size3};

use super::sketch::{Point, turns};
use super::{Generator, Input, Shape, Sketch, Walled, shapes};
use crate::{Board, Case, Framing, Limits, Segment};

pub(super) fn all(generator: &mut Generator) -> Vec<Input> {
    let statement = generator.statement;
    let groups = match statement.limits {
        Limits::UpTo(most) => free_size(generator, most),
        Limits::Corners(size) => corner_to_corner(generator, size),
        Limits::Walled { side, walls } => thin_walls(generator, &Walled::open(side, walls)),
    };
    let mut inputs = Vec::new();
    for (name, mut cases) in groups {
        cases.retain(|case| statement.limits.is_fair(case));
        let most = if statement.framing == Framing::Single { 1 } else { MANY };
        let is_split = cases.len() > most;
        for (part, cases) in (1..).zip(cases.chunks(most)) {
            let name = if is_split { format!("{name}-{part}") } else { name.clone() };
            inputs.push(Input { name, cases: cases.to_vec() });
        }
    }
    inputs
}

/// More cases than a byte can count.
const MANY: usize = 300;
/// Enough cells in one file to overrun a queue of 100,000 that is never emptied, and few enough for
/// a slow language.
const MANY_CELLS: usize = 160_000;

type Groups = Vec<(String, Vec<Case>)>;

/// Each is tried in every position that turning and mirroring give.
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

fn free_size(generator: &mut Generator, most: Size3) -> Groups {
    let (order, most) = (generator.statement.order, [most.levels, most.rows, most.cols]);
    let turns = turns(most[0] > 1);
    let every_way = |sketch: Sketch| turns.iter().map(move |&turn| sketch.turned(turn));
    let mut groups = Vec::new();
    let mut add = |name: &str, sketches: Vec<Sketch>| {
        let distinct = sketches.iter().unique_by(|sketch| (sketch.size, sketch.ends, &sketch.open));
        groups.push((name.to_owned(), distinct.map(|sketch| sketch.to_case(order)).collect()));
    };
    let open = |size| Sketch::from_fn(size, |_| true);
    let blocked = |mut sketch| {
        shapes::block(&mut sketch);
        sketch
    };
    let cube = |side: usize| open(most.map(|most| most.min(side)));

    add("smallest", vec![Sketch::from_text("SE")]);
    for (name, patterns) in PATTERNS {
        add(name, patterns.iter().flat_map(|text| every_way(Sketch::from_text(text))).collect());
    }
    let near = Sketch { ends: [[0; 3], [0, 0, 1]], ..cube(4) };
    add("leftovers-in-the-queue", vec![near, blocked(cube(4)), cube(4)]);
    add(
        "small-after-large",
        [cube(5)].into_iter().chain(every_way(Sketch::from_text("S#E"))).collect(),
    );
    add("wall-then-none", ["S#E", "S.E"].map(Sketch::from_text).to_vec());
    let along = |axis: usize, rest: usize| -> Point {
        [0, 1, 2].map(|at| if at == axis { most[at] } else { rest.min(most[at]) })
    };
    let axes = || (0..3).filter(|&axis| most[axis] > 1);
    let reversed =
        |sketch: &Sketch| Sketch { ends: [sketch.ends[1], sketch.ends[0]], ..sketch.clone() };
    let both_ways = |sketch: Sketch| vec![reversed(&sketch), sketch];
    add("longest-side-alone", axes().flat_map(|axis| both_ways(open(along(axis, 1)))).collect());
    add(
        "longest-side-winding",
        axes().flat_map(|axis| both_ways(shapes::serpentine(along(axis, 3)))).collect(),
    );
    add("largest-open", both_ways(open(most)));
    add("largest-no-route", both_ways(blocked(open(most))));
    add(
        "largest-from-the-middle",
        vec![Sketch { ends: [most.map(|side| side / 2), [0; 3]], ..open(most) }],
    );
    add("widest-frontier", vec![shapes::tree(most)]);
    add("longest-spiral", both_ways(shapes::spiral(most)));
    let serpentine = shapes::serpentine(most);
    add("longest-serpentine", vec![serpentine.turned(turns[turns.len() - 1]), serpentine]);

    let twice = vec![Sketch::from_text("S.E").to_case(order); 2];
    groups.insert(1, ("same-maze-twice".into(), twice));
    let largest = open(most).to_case(order);
    let count = MANY_CELLS.div_ceil(most.iter().product());
    groups.push(("many-large-cases".into(), vec![largest; count]));
    groups.insert(PATTERNS.len() + 2, ("many-cases".into(), generator.file(MANY, 3)));
    groups
}

fn corner_to_corner(generator: &mut Generator, Size { rows, cols }: Size) -> Groups {
    let (order, size) = (generator.statement.order, [1, rows, cols]);
    let transposed = [(0, false), (2, false), (1, false)];
    let both = |is_open: &dyn Fn(usize, usize) -> bool| {
        let sketch = Sketch::from_fn(size, |[_, row, col]| is_open(row, col));
        let turned = (rows == cols).then(|| sketch.turned(transposed));
        [sketch].iter().chain(&turned).map(|sketch| sketch.to_case(order)).dedup().collect()
    };
    let last = rows + cols - 2;
    let mut goal_is_wall = vec![u64::MAX; (rows * cols).div_ceil(64)];
    goal_is_wall[(rows * cols - 1) / 64] ^= 1 << ((rows * cols - 1) % 64);
    let goal_is_wall = Board::from_bits(Size { rows, cols }.into(), &goal_is_wall, order)
        .map(|board| Case::between(board, Cell::default(), Cell { row: rows - 1, col: cols - 1 }));
    let fixed = [
        ("open", both(&|_, _| true)),
        ("along-the-border", both(&|row, col| row == 0 || col == cols - 1)),
        ("start-walled-in", both(&|row, col| row + col != 1)),
        ("end-walled-in", both(&|row, col| row + col != last - 1)),
        ("end-is-a-wall", goal_is_wall.into_iter().collect()),
        ("no-wrapping", both(&|_, col| col != cols / 2)),
        ("serpentine", both(&|row, col| row % 2 == 0 || col == [cols - 1, 0][row / 2 % 2])),
    ];
    fixed
        .into_iter()
        .map(|(name, cases)| (name.to_owned(), cases))
        .chain(detours(generator, 2))
        .collect()
}

fn thin_walls(generator: &mut Generator, open: &Walled) -> Groups {
    let (order, side) = (generator.statement.order, open.side);
    // Both ways across, and with the wall lying as well as standing.
    let crossings = |line: usize, rows: std::ops::Range<usize>, row: usize| {
        let mut maze = open.clone();
        maze.segments[0] = Segment([line, rows.start], [line, rows.end]);
        [[line - 1, line], [line, line - 1]].into_iter().flat_map(move |cols| {
            let maze = Walled { ends: cols.map(|col| Cell { row, col }), ..maze.clone() };
            [maze.to_case(order), maze.transposed().to_case(order)]
        })
    };
    let on_each_line = |rows: std::ops::Range<usize>, row| {
        (1..side).flat_map(|line| crossings(line, rows.clone(), row)).collect::<Vec<_>>()
    };
    let corners = || iproduct!([0, side - 1], [0, side - 1]).map(|(row, col)| Cell { row, col });
    let between_corners = |maze: &Walled| {
        let pairs = iproduct!(corners(), corners().collect_vec());
        pairs.map(|ends| Walled { ends: ends.into(), ..maze.clone() }.to_case(order)).collect()
    };
    let mut framed = open.clone();
    let far_borders = [Segment([side, 0], [side, side]), Segment([0, side], [side, side])];
    framed.segments.iter_mut().zip(far_borders).for_each(|(wall, border)| *wall = border);
    let ends = [2, 3].map(|col| Cell { row: 2, col });
    let side_by_side = Walled { ends, ..open.clone() }.to_case(order);
    let size = generator.statement.limits.largest();
    let fixed = [
        ("open", vec![open.to_case(order)]),
        ("same-maze-twice", vec![open.to_case(order); 2]),
        ("corner-to-corner", between_corners(open)),
        ("walls-on-the-border", between_corners(&framed)),
        ("wall-then-none", crossings(3, 2..3, 2).take(1).chain([side_by_side]).collect()),
        ("shortest-wall", on_each_line(2..3, 2)),
        ("first-unit-of-a-wall", on_each_line(0..side - 1, 0)),
        ("last-unit-of-a-wall", on_each_line(1..side, side - 1)),
        ("just-before-a-wall", on_each_line(2..4, 1)),
        ("just-after-a-wall", on_each_line(2..4, 4)),
        ("many-cases", (0..MANY).map(|_| generator.case(size, Shape::Random)).collect()),
    ];
    fixed
        .into_iter()
        .map(|(name, cases)| (name.to_owned(), cases))
        .chain(detours(generator, 8))
        .collect()
}

/// The longest routes of many winding mazes, and for each direction some that have to take it.
fn detours(generator: &mut Generator, count: usize) -> Groups {
    let size = generator.statement.limits.largest();
    let mut winding: Vec<_> = (0..40).map(|_| generator.case(size, Shape::Winding)).collect();
    winding
        .sort_by_cached_key(|case| std::cmp::Reverse(case.distance(&mut maze_core::Search::new())));
    let needing = |&direction: &Direction| {
        let cases = winding[count..].iter().rev().filter(|case| case.needs(direction));
        let name = format!("must-go-{direction:?}").to_lowercase();
        (name, cases.take(count).cloned().collect())
    };
    let longest = ("longest-routes".to_owned(), winding[..count].to_vec());
    generator.statement.order.iter().map(needing).chain([longest]).collect()
}
