//! Writes the web page that replays searches. It is one file, so that it needs no network: the HTML,
//! the CSS and the script in `web/` are joined with the data of the cases. The searches are run here,
//! and the script only replays their steps.

mod data;
mod trace;

use std::io::{self, Write};

use maze_core::Cell3;
use maze_model::{Case, Notation, Solver};

use crate::escape;

/// The most cells, over all its cases, that a page may hold.
pub const MAX_CELLS: usize = 300_000;
/// The most cases that a page may hold.
pub const MAX_CASES: usize = 500;
/// The most steps of a backtracking search that a page replays.
pub const MAX_BACKTRACK_STEPS: usize = 100_000;

/// A page that is ready to be written.
pub struct Page<'a> {
    /// The name of the input's file, if it came from one.
    pub file_name: Option<&'a str>,
    /// The problem, which answers each case and supplies the words.
    pub solver: &'a dyn Solver,
    /// The cases, each with its number in the input.
    pub cases: &'a [(u64, Case)],
    /// Whether the second panel shows backtracking when the page opens. If not, it shows
    /// depth-first search.
    pub shows_backtracking: bool,
    /// Whether the page opens with numbers in the cells.
    pub has_numbers: bool,
    /// The search for the second panel, if that is a student's. The page then has only one case.
    pub student: Option<StudentSearch>,
}

/// What a student's program did, and what the report says of it.
pub struct StudentSearch {
    /// The cells that it took up rightly, in its own order.
    pub cells: Vec<Cell3>,
    /// Whether it goes wrong after those.
    pub goes_wrong: bool,
    /// The cell that it then takes up or leaves out, if that is in the maze.
    pub wrong_cell: Option<Cell3>,
    /// The report's words.
    pub finding: String,
    /// How the student writes a cell. The page writes its cells in the same way.
    pub notation: Notation,
}

/// Writes the page.
pub fn write(page: &Page, out: &mut dyn Write) -> io::Result<()> {
    let modules = [
        include_str!("../../web/maze.js"),
        include_str!("../../web/replay.js"),
        include_str!("../../web/words.js"),
        include_str!("../../web/story.js"),
        include_str!("../../web/layout.js"),
        include_str!("../../web/colours.js"),
        include_str!("../../web/painter.js"),
        include_str!("../../web/picture.js"),
        include_str!("../../web/panel.js"),
        include_str!("../../web/student.js"),
        include_str!("../../web/legend.js"),
        include_str!("../../web/player.js"),
        include_str!("../../web/main.js"),
    ];
    // The page is one file, so the modules are joined into one script and their imports are dropped.
    let mut script = String::new();
    let mut is_in_import = false;
    for line in modules.concat().lines() {
        if is_in_import || line.starts_with("import ") {
            is_in_import = !line.ends_with(';');
        } else {
            script.extend([line, "\n"]);
        }
    }
    let styles = [
        include_str!("../../web/page.css"),
        include_str!("../../web/panel.css"),
        include_str!("../../web/legend.css"),
    ];
    let mut title = vec![page.solver.statement().name];
    title.extend(page.file_name);
    let slots = [
        ("TITLE", escape(&title.join(" · "))),
        (
            r#"<link rel="stylesheet" href="page.css">"#,
            format!("<style>\n{}</style>", styles.join("\n")),
        ),
        ("\"DATA\"", data::json(page)),
        (r#" src="main.js">"#, format!(">\n{script}")),
    ];
    // Each line of the template is filled in at most once, so a user's text that happens to look
    // like a slot stays as it is.
    for line in include_str!("../../web/page.html").lines() {
        match slots.iter().find(|(slot, _)| line.contains(slot)) {
            Some((slot, content)) => writeln!(out, "{}", line.replace(slot, content))?,
            None => writeln!(out, "{line}")?,
        }
    }
    Ok(())
}
