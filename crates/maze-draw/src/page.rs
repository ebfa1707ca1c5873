//! One offline web page that replays searches. Its HTML, CSS and script are in `web/`.
//!
//! A trace is a character a step. A letter of [`Notation::ROW_COL`] reaches the neighbour that way, and `*`
//! the next of its starts: breadth-first search queues that cell, and a depth-first search visits it. `.` takes
//! the next cell off the queue, and `-` the top cell off the stack.

use std::io::{self, Write};

use itertools::Itertools;
use maze_core::{Cell3, GridCell, GridSize, Size3};
use maze_model::{Board, Notation, Step};

use crate::escape;
use crate::scene::{wall_above, wall_left_of};

/// The most cells, over all its cases, that a page may hold.
pub const MAX_CELLS: usize = 300_000;
/// The most cases that a page may hold.
pub const MAX_CASES: usize = 500;
/// The most steps of a backtracking search that a page replays.
pub const MAX_BACKTRACK_STEPS: usize = 100_000;

/// The steps of one search, in the page's code.
#[derive(Default)]
pub struct Trace {
    steps: String,
    /// The stack of a depth-first search, or the one cell that breadth-first search is at.
    way: Vec<Cell3>,
    has_queue: bool,
    /// The cell of each `*`.
    starts: Vec<Cell3>,
}

impl Trace {
    /// Adds the search's next step.
    pub fn record(&mut self, step: Step) {
        let mut reach = |cell| match self.way.last().and_then(|from| from.direction_to(cell)) {
            Some(direction) => Notation::ROW_COL.letter(direction),
            None => {
                self.starts.push(cell);
                '*'
            }
        };
        match step {
            Step::Enqueue(cell) => {
                self.steps.push(reach(cell));
                self.has_queue = true;
            }
            Step::Visit(cell) if self.has_queue => {
                self.steps.push('.');
                self.way = vec![cell];
            }
            Step::Visit(cell) => {
                self.steps.push(reach(cell));
                self.way.push(cell);
            }
            Step::Leave => {
                self.steps.push('-');
                self.way.pop();
            }
        }
    }

    /// The steps so far.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    fn json(&self, board: &Board) -> String {
        let starts = self.starts.iter().map(|&start| board.rank(start)).format(",");
        format!(r#"{{"steps":"{}","starts":[{starts}]}}"#, self.steps)
    }
}

/// One case and its searches.
pub struct Replay<'a> {
    /// Counted from 1.
    pub number: u64,
    /// The walls.
    pub board: &'a Board,
    /// How cells are written.
    pub notation: Notation,
    /// Marked `S`.
    pub starts: Vec<Cell3>,
    /// Marked `E`.
    pub goals: Vec<Cell3>,
    /// A breadth-first search with no goal, for every cell's distance and the way to it.
    pub survey: Trace,
    /// Breadth-first search.
    pub bfs: Trace,
    /// Depth-first search.
    pub dfs: Trace,
    /// Backtracking, if it is short enough.
    pub backtrack: Option<Trace>,
}

impl Replay<'_> {
    fn json(&self) -> String {
        let (board, size) = (self.board, self.board.size());
        // `#` for a blocked cell, or else 1 for a wall above plus 2 for a wall to the left.
        let glyph = |cell: Cell3| match board.thin_walls() {
            Some(walls) => {
                let sides = [wall_above, wall_left_of].map(|has| has(walls, cell.row, cell.col));
                char::from(b'0' + u8::from(sides[0]) + 2 * u8::from(sides[1]))
            }
            None if board.is_open(cell) => '0',
            None => '#',
        };
        let Size3 { levels, rows, cols } = size;
        format!(
            r#"{{"number":{},"levels":{levels},"rows":{rows},"cols":{cols},"thin":{},"names":"{}","origin":{},"subject":"route","unit":"move","atStart":0,"terms":{{"start":"start","wall":"wall","unreached":"cannot be reached"}},"letters":"SE","starts":[{}],"goals":[{}],"cells":"{}","survey":{},"bfs":{},"dfs":{},"backtrack":{}}}"#,
            self.number,
            board.thin_walls().is_some(),
            self.notation.names(),
            self.notation.origin,
            self.starts.iter().map(|&start| board.rank(start)).format(","),
            self.goals.iter().map(|&goal| board.rank(goal)).format(","),
            size.cells().map(glyph).collect::<String>(),
            self.survey.json(board),
            self.bfs.json(board),
            self.dfs.json(board),
            self.backtrack.as_ref().map_or("null".into(), |trace| trace.json(board)),
        )
    }
}

/// How the page opens.
pub struct Opening<'a> {
    /// The page's heading.
    pub title: &'a str,
    /// Whether backtracking, rather than plain depth-first search, stands beside breadth-first.
    pub backtrack: bool,
    /// Whether distances are printed in the cells.
    pub numbers: bool,
}

/// Writes the page.
pub fn write(opening: &Opening, replays: &[Replay], out: &mut dyn Write) -> io::Result<()> {
    let Opening { title, backtrack, numbers } = opening;
    let cases = replays.iter().map(Replay::json).format(",\n");
    let data = format!(
        r#"{{"backtrack":{backtrack},"numbers":{numbers},"mostSteps":{MAX_BACKTRACK_STEPS},"cases":[{cases}]}}"#
    );
    let modules = [
        include_str!("../web/maze.js"),
        include_str!("../web/replay.js"),
        include_str!("../web/words.js"),
        include_str!("../web/sheet.js"),
        include_str!("../web/canvas.js"),
        include_str!("../web/panel.js"),
        include_str!("../web/main.js"),
    ];
    // In one script, the modules need no imports.
    let mut is_import = false;
    let script = modules.into_iter().flat_map(str::lines).filter(|line| {
        let is_dropped = is_import || line.starts_with("import ");
        is_import = is_dropped && !line.ends_with(';');
        !is_dropped
    });
    let slots = [
        ("TITLE", escape(title)),
        (
            r#"<link rel="stylesheet" href="page.css">"#,
            format!("<style>\n{}</style>", include_str!("../web/page.css")),
        ),
        ("\"DATA\"", data),
        (r#" src="main.js">"#, format!(">\n{}\n", script.format("\n"))),
    ];
    // One slot a line at most, so that nothing filled in is taken for a slot.
    for line in include_str!("../web/page.html").lines() {
        match slots.iter().find(|(slot, _)| line.contains(slot)) {
            Some((slot, content)) => writeln!(out, "{}", line.replace(slot, content))?,
            None => writeln!(out, "{line}")?,
        }
    }
    Ok(())
}
