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
use itertools::Itertools;
use maze_core::{Cell, GridCell, Size};
use maze_model::{Case, Mark, Notation, flat};
use maze_text::Diagnostic;

use crate::area::Area;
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
    let given = given_ends(options, lattice, sorted.dark.size)?;
    let marked = marks::ends(&sorted, &reading);
    let doubts = Doubts::gather(&sorted, &reading, marked, options);
    drop(sorted);

    // No route may use a margin, unless an end lies in it.
    let ends = (0..2).filter_map(|end| given[end].or(marked.map(|cells| cells[end])));
    let mut maze = lattice.cells_in(&reading.area);
    if !margin::close(&mut reading.cells.blocks, &maze, &ends.collect_vec()) {
        maze = Area::whole(lattice.size());
    }
    let mut plan = Plan::new(lattice.size().into(), reading.cells.take_walls()?);
    plan.bounds = Some(maze);
    if let Some([start, goal]) = marked {
        plan.mark(start, Meaning::End(Mark::Start, None));
        plan.mark(goal, Meaning::End(Mark::Goal, None));
    }
    let chosen = ends::choose(&plan, given.map(|end| end.map(Into::into)), options, source);

    let mut case = Case::new(plan.into_board()?);
    let mut summary = reading.summary(options);
    let verdict = doubts.and_then(|doubts| {
        let ends_from;
        (case.marks, ends_from) = chosen?;
        let ends = case.ends().into_iter().flat_map(<[_; 2]>::from);
        let place = if ends_from == EndsFrom::Gaps { "the gap at " } else { "" };
        let ends = ends.map(|end| format!("{place}{}", Notation::ROW_COL.show(end))).join(" to ");
        summary += &format!("; from {ends}");
        doubts.check(&case, ends_from, &reading)
    });
    let refusal = verdict.err().map(|error| {
        let help = format!("what was read: {summary}. `maze show` with -o walls.png draws it");
        Diagnostic::error(source.name, None, error.to_string()).with_help(help)
    });
    Ok(LoadedMaze {
        summary: Some(summary),
        refusal,
        lattice: Some(lattice),
        ..LoadedMaze::of(case, Notation::ROW_COL)
    })
}

/// The cells that `--from` and `--to` give. They are pixels of the file, unless `--cell` is given.
fn given_ends(options: &Options, lattice: Lattice, picture: Size) -> Result<[Option<Cell>; 2]> {
    let given = |size: Size| ends::given(options, Notation::ROW_COL, size.into());
    if options.cell.is_some() {
        return Ok(given(lattice.size())?.map(|end| end.map(flat)));
    }
    let pixels = given(picture)?.map(|end| end.map(flat));
    for (pixel, flag) in pixels.into_iter().zip(["--from", "--to"]) {
        // People also point just outside a gap.
        let off = pixel.map_or(0, |pixel| lattice.centre(lattice.cell_at(pixel)).manhattan(pixel));
        ensure!(off as f64 <= 2.0 * lattice.pitch(), "{flag} gives a pixel outside the maze");
    }
    Ok(pixels.map(|end| end.map(|pixel| lattice.cell_at(pixel))))
}
