//! One random maze, written in every accepted form, is read back cell for cell.

use std::io::Cursor;

use itertools::Itertools;
use maze::{GlyphFlags, MazeFile, NearestGoal, Options, STATEMENT};
use maze_core::{Cell, Cell3, Direction, Search};
use maze_model::{Answer, Case, Method, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str, flags: GlyphFlags) -> anyhow::Result<Case> {
    let bytes = Box::new(Cursor::new(text.as_bytes().to_vec()));
    let mut file = MazeFile { name: "maze.txt".into(), is_piped: false, bytes };
    Ok(file.maze(&Options { glyphs: flags, ..Options::default() }, &drop)?.case)
}

fn flags(wall: &str, open: &str, start: &str, goal: &str) -> GlyphFlags {
    let names = |name: &str| Vec::from_iter((!name.is_empty()).then(|| name.to_owned()));
    GlyphFlags { wall: names(wall), open: names(open), start: names(start), goal: names(goal) }
}

/// The wall, the floor, the start and the goal, with the flags that they need.
fn alphabets() -> Vec<([&'static str; 4], GlyphFlags)> {
    vec![
        (["#", ".", "S", "E"], GlyphFlags::default()),
        (["#", "-", "a", "b"], GlyphFlags::default()),
        (["1", "0", "0", "0"], GlyphFlags::default()),
        (["1", "0", "s", "g"], GlyphFlags::default()),
        (["1.", "0.", "0.", "0."], GlyphFlags::default()),
        (["1.000e+00", "0.000e+00", "0.000e+00", "0.000e+00"], GlyphFlags::default()),
        (["True", "False", "False", "False"], GlyphFlags::default()),
        (["0", "1", "1", "1"], flags("0", "", "", "")),
        (["1", "0", "2", "3"], flags("1", "", "2", "3")),
        (["-1", "0", "0", "0"], flags("-1", "", "", "")),
        (["X", "*", "P", "F"], flags("", "*", "p", "f")),
        (["W", "O", "S", "T"], flags("W", "", "", "")),
        (["⬛\u{fe0f}", "⬜\u{fe0f}", "🐭", "🧀"], flags("⬛", "", "🐭", "🧀")),
    ]
}

fn forms(rows: &[Vec<&str>], is_glyphs: bool) -> Vec<String> {
    let (height, width) = (rows.len(), rows[0].len());
    let join = |[before, between, after]: [&str; 3], parting: &str| {
        rows.iter().map(|row| format!("{before}{}{after}", row.join(between))).join(parting)
    };
    let mut grids = [" ", "  ", ",", ", ", ";", "\t"].map(|it| join(["", it, ""], "\n")).to_vec();
    grids.extend([join(["", ",", ","], "\r\n"), join(["\"", "\",\"", "\""], "\n")]);
    let names = (0..width).map(|col| format!("col{col}")).join(",");
    let mut others = vec![
        format!("{names}\n{}", grids[2]),
        format!("[{}]", join(["[", " ", "]"], "\n ")),
        format!("maze = [\n{},\n]", join(["  [", ", ", "]"], ",\n")),
        format!("array([{}], dtype=object)", join(["['", "', '", "']"], ",\n")),
        format!("{{\"maze\": [{}]}}", join(["[\"", "\",\"", "\"]"], ",")),
        format!("int m[{height}][{width}] =\n{{{}}};", join(["{", ",", "}"], ",")),
        format!("int m[{height}][{width}] = {{{}}};", join(["", ",", ""], ",")),
    ];
    if is_glyphs {
        grids.extend([join(["", "", ""], "\n"), join(["  ", "", " "], "\n")]);
        others.push(format!("[{}]", join(["\"", "", "\""], ", ")));
    }
    let headings = [
        String::new(),
        format!("{height} {width}\n"),
        format!("{height}\n{width}\n\n"),
        format!("{height}\n"),
        "The maze of the week\n--------------------\n".into(),
        "迷宫\n".into(),
    ];
    let headed =
        headings.iter().cartesian_product(&grids).map(|(top, grid)| format!("{top}{grid}"));
    headed.chain(others).collect()
}

fn seeded(cases: u32) -> ProptestConfig {
    let config = ProptestConfig::with_cases(cases);
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..config }
}

fn grids<T: Arbitrary>() -> impl Strategy<Value = Vec<Vec<T>>> {
    (2..7_usize, 3..9_usize).prop_flat_map(|(rows, cols)| vec(vec(any::<T>(), cols), rows))
}

proptest! {
    // Each case is read in about 800 forms, so a few cases are enough.
    #![proptest_config(seeded(8))]

    #[test]
    fn a_grid_is_the_same_in_every_form(mut open in grids::<bool>()) {
        let (rows, cols) = (open.len(), open[0].len());
        (open[0][0], open[0][1], open[rows - 1][cols - 1]) = (true, true, true);
        let corners = [Cell3::new(0, 0, 0), Cell3::new(0, rows - 1, cols - 1)];
        for ([wall, floor, start, goal], flags) in alphabets() {
            let glyph = |&is_open: &bool| if is_open { floor } else { wall };
            let mut cells = open.iter().map(|row| row.iter().map(glyph).collect_vec()).collect_vec();
            (cells[0][0], cells[rows - 1][cols - 1]) = (start, goal);
            for text in forms(&cells, wall.len() == 1 || !wall.is_ascii()) {
                let case = read(&text, flags.clone()).unwrap_or_else(|error| panic!("{error}\n{text}"));
                let size = case.board.size();
                let is_open = |row, col| case.board.is_open(Cell3::new(0, row, col));
                let found = (0..size.rows).map(|row| (0..size.cols).map(|col| is_open(row, col)).collect_vec());
                prop_assert_eq!(&found.collect_vec(), &open, "{}", text);
                prop_assert_eq!([case.starts()[0], case.goals()[0]], corners, "{}", text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_route_between_wide_gaps_is_the_shortest(walls in vec(vec(0..4_u8, 24), 4)) {
        let row = |row: &Vec<u8>| row.iter().map(|&it| if it == 0 { '#' } else { '.' }).join("");
        let gap = ".".repeat(24);
        let rows = [gap.clone()].into_iter().chain(walls.iter().map(row)).chain([gap]);
        let text = rows.map(|row| format!("#{row}#")).join("\n");
        let case = read(&text, GlyphFlags::default()).unwrap();
        let [starts, goals] = [0, 5].map(|row| (1..25).map(|col| Cell3::new(0, row, col)).collect_vec());
        let route = maze_core::plain::bfs(&case.board, &starts, &goals, |_| {}).unwrap();
        prop_assert_eq!(case.distance(&mut Search::new()), Some(route.moves()), "{}", text);
        prop_assert_eq!(case.starts()[0], route.cells()[0], "{}", text);
    }

    #[test]
    fn the_route_to_many_goals_is_that_of_plain_search(cells in vec(vec(0..6_usize, 9), 9)) {
        let row = |row: &Vec<usize>| row.iter().map(|&it| &"##...G"[it..=it]).join("");
        let mut text = cells.iter().map(row).join("\n");
        text.replace_range(44..45, "S");
        text.replace_range(..1, "G");
        let case = read(&text, GlyphFlags::default()).unwrap();
        let plain = case.trace(Method::Bfs, &mut |_| {}).unwrap();
        let solver: &dyn Solver = &NearestGoal(STATEMENT);
        let answer = solver.solve_with_route(&case, Method::Bfs, &mut Search::new()).unwrap();
        prop_assert_eq!(answer, plain.map(Answer::Route), "{}", text);
    }

    #[test]
    fn thin_walls_are_the_same_in_every_drawing(mut walls in grids::<[bool; 2]>()) {
        let (rows, cols) = (walls.len(), walls[0].len());
        walls.iter_mut().for_each(|row| row[cols - 1][0] = true);
        walls[rows - 1].iter_mut().for_each(|cell| cell[1] = true);
        // With no bar beside the first cell, underscores could be drawn for wider cells.
        walls[0][0][0] = true;
        let line = |row: &[[bool; 2]], left: &str, cell: &dyn Fn([bool; 2]) -> String| {
            format!("{left}{}\n", row.iter().copied().map(cell).join(""))
        };
        let stroke = |is_wall, glyph: &str, width| if is_wall { glyph } else { " " }.repeat(width);
        for (post, width) in [("+", 1), ("+", 2), ("o", 3), (" ", 1), (" ", 2), (" ", 3)] {
            let edge = |row: &[_]| line(row, post, &|[_, south]| stroke(south, "-", width) + post);
            let floor = |south| stroke(south && post == " ", "_", width);
            let cells = |row: &[_]| line(row, "|", &|[east, south]| floor(south) + &stroke(east, "|", 1));
            let mut lines = vec![edge(&walls[rows - 1])];
            if post == " " {
                lines[0] = lines[0].replace('-', "_");
                lines.extend(walls.iter().map(|row| cells(row)));
            } else {
                lines.extend(walls.iter().flat_map(|row| [cells(row), edge(row)]));
            }
            lines[0].replace_range(1..2, "S");
            lines.last_mut().unwrap().replace_range(1..2, "E");
            let text = lines.concat();
            let case = read(&text, GlyphFlags::default()).unwrap_or_else(|error| panic!("{error}\n{text}"));
            let thin = case.board.thin_walls().unwrap();
            let sides = |row, col| [Direction::East, Direction::South].map(|it| thin.has_wall(Cell::new(row, col), it));
            let size = thin.size();
            let found = (0..size.rows).map(|row| (0..size.cols).map(|col| sides(row, col)).collect_vec());
            prop_assert_eq!(&found.collect_vec(), &walls, "{}", text);
            prop_assert_eq!([case.starts()[0].row, case.goals()[0].row], [0, rows - 1], "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_gives_a_maze_with_an_open_start_or_an_error(pieces in vec(prop::sample::select(PIECES), 0..24)) {
        match read(&pieces.concat(), GlyphFlags::default()) {
            Ok(case) => prop_assert!(case.board.is_open(case.starts()[0])),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    " ",
    " ",
    "\t",
    ",",
    ";",
    "0",
    "1",
    "2",
    "#",
    ".",
    "S",
    "E",
    "X",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "\\",
    ":",
    "=",
    "+-+",
    "+",
    "|",
    "_",
    "-",
    "é",
    "\u{fe0f}",
    "m[2][1] = {",
    "```",
    "name",
    "0.0",
];
