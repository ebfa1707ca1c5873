//! Reading a maze from a picture.
//!
//! 1. `decode` gives the pixels, and `colours` sorts them into dark, light and paint.
//! 2. `margin` finds the maze, and `pitch` the `lattice` of cells that it is drawn on.
//! 3. `cells` reads the grid, and `reading` chooses between dark and light walls. If there is no
//!    grid, each pixel is a cell.
//! 4. `marks` finds the ends, and `doubts` refuses an answer that may be wrong.

mod bitmap;
mod cells;
pub(crate) mod colours;
pub(crate) mod decode;
mod doubts;
pub(crate) mod lattice;
mod margin;
mod marks;
mod pitch;
mod profile;
mod reading;

use anyhow::{Result, ensure};
use maze_core::{Cell, GridCell, Size};
use maze_model::{Case, Mark, Notation, flat};
use maze_text::Diagnostic;

use crate::ends::{self, EndsFrom};
use crate::file::LoadedMaze;
use crate::legend::Meaning;
use crate::options::Options;
use crate::plan::Plan;
use crate::source::Source;
use colours::SortedPixels;
use doubts::Doubts;
use lattice::Lattice;
use reading::Reading;

/// Reads the maze in a picture.
pub(crate) fn read(sorted: SortedPixels, options: &Options, source: Source) -> Result<LoadedMaze> {
    let mut reading = Reading::choose(&sorted, options)?;
    let lattice = reading.cells.lattice;
    let [from, to] = given_ends(options, lattice, sorted.dark.size)?;
    let marked = marks::ends(&sorted, &reading);
    let doubts = Doubts::gather(&sorted, &reading, marked, options);
    // The search needs the memory that the pixels take.
    drop(sorted);

    // No route may use a margin, unless an end lies in it.
    let (start, goal) = marked.unzip();
    let known_ends = Vec::from_iter(from.or(start).into_iter().chain(to.or(goal)));
    let bounds =
        margin::close(&mut reading.cells.blocks, lattice.cells_in(&reading.area), &known_ends);
    let walls = reading.cells.take_walls()?;
    let mut plan = Plan { bounds: Some(bounds), ..Plan::new(lattice.size().into(), walls) };
    if let Some((start, goal)) = marked {
        plan.mark(start, Meaning::End(Mark::Start, None));
        plan.mark(goal, Meaning::End(Mark::Goal, None));
    }
    let chosen = ends::choose(&plan, [from, to].map(|end| end.map(Into::into)), options, source);

    // An error from here on does not stop the reading, since `show` draws a refused picture too.
    let mut maze = LoadedMaze::of(Case::new(plan.into_board()?), Notation::ROW_COL);
    let mut summary = reading.summary(options);
    let verdict = doubts.and_then(|doubts| {
        let (marks, ends_from) = chosen?;
        maze.case.marks = marks;
        let Some((start, goal)) = maze.case.ends() else { return Ok(()) };
        let [start, goal] = [start, goal].map(flat);
        let place = if ends_from == EndsFrom::Gaps { "the gap at " } else { "" };
        summary += &format!("; from {place}{start} to {place}{goal}");
        doubts.check(&maze.case, [start, goal], ends_from, &reading.cells)
    });
    let refusal = verdict.err().map(|error| {
        let help = format!("what was read: {summary}. `maze show` with -o walls.png draws it");
        Diagnostic::error(source.name, None, error.to_string()).with_help(help)
    });
    Ok(LoadedMaze { summary: Some(summary), refusal, lattice: Some(lattice), ..maze })
}

/// The cells that `--from` and `--to` give. They are pixels of the file, unless `--cell` is given.
fn given_ends(options: &Options, lattice: Lattice, picture: Size) -> Result<[Option<Cell>; 2]> {
    let size = if options.cell.is_some() { lattice.size() } else { picture };
    let mut ends = ends::given(options, Notation::ROW_COL, size.into())?.map(|end| end.map(flat));
    for (end, flag) in ends.iter_mut().zip(["--from", "--to"]) {
        if options.cell.is_none()
            && let Some(pixel) = *end
        {
            let cell = lattice.cell_at(pixel);
            // People also point just outside a gap.
            let is_near = lattice.centre(cell).manhattan(pixel) as f64 <= 2.0 * lattice.pitch();
            ensure!(is_near, "{flag} gives a pixel outside the maze");
            *end = Some(cell);
        }
    }
    Ok(ends)
}
