//! A picture for a report, where the input does not show its points and places at a glance.

use itertools::{Itertools, iproduct};
use maze_core::{Cell3, Maze};
use maze_draw::Scene;
use maze_inputs::{Limits, Spot};
use maze_judge::pictures::in_verdict;
use maze_model::{Axis, Case, FewestMoves, Legend, Mark, Notation, Statement, Wording};

use crate::description::{Description, STATEMENT, contents, word_for};

/// No report has room for a picture of more cells.
const MOST_CELLS: usize = 10_000;

/// A lone case with the cells that its numbers name: its places, and the points or rectangles of
/// its first list that has any.
///
/// The question is unknown, so nothing is solved. A picture has only a floor, a wall and two kinds
/// of mark, so there is none of a case that needs more.
pub fn of_cells(description: &Description, cases: &[Case], width: usize) -> Option<String> {
    let [case] = cases else { return None };
    let limits @ Limits { alphabet, .. } = &description.limits;
    let is_plain =
        alphabet.glyphs.len() == 2 && alphabet.wall().is_some() && !alphabet.has_values();
    if description.has_grid() && !is_plain || case.board.cell_count() > MOST_CELLS {
        return None;
    }
    // Each mark is a name for the legend, and the cells that have it.
    let places = limits.places.iter().filter(|place| place.spot == Spot::Anywhere);
    let mut marks =
        places.map(|it| (word_for(it), case.marked(it.mark).collect_vec())).collect_vec();
    let mut drawn = Case::new(case.board.clone());
    let mut legend = Legend::MAZE;
    if let Some((index, list)) = description.lists().find(|(_, list)| list.figure.is_on_board()) {
        let size = case.board.size();
        let covered = |line: &Vec<_>| {
            let [levels, rows, cols] = Axis::ALL
                .map(|axis| list.figure.span(line, axis).take_while(move |&at| at < size[axis]));
            iproduct!(levels, rows, cols).map(|(level, row, col)| Cell3 { level, row, col })
        };
        let cells = contents(case)[index].lines().iter().flat_map(covered).unique().collect_vec();
        let name = &description.parts[index].name;
        if description.has_grid() {
            marks.push((name, cells));
        } else {
            drawn.board = description.board_with(size, &cells);
            legend.wall = name;
        }
    } else if marks.is_empty() {
        return None;
    }

    let is_open = |(_, cells): &(_, Vec<_>)| cells.iter().all(|&cell| drawn.board.is_open(cell));
    let kinds = [(Mark::Start, 'A', &mut legend.start), (Mark::Goal, 'B', &mut legend.goal)];
    if marks.len() > kinds.len() || !marks.iter().all(is_open) {
        return None;
    }
    for ((name, cells), (mark, letter, legend_entry)) in marks.into_iter().zip(kinds) {
        drawn = drawn.with(mark, cells);
        *legend_entry = (letter, name);
    }
    let axes = if limits.most.levels > 1 { Notation::LEVEL_ROW_COL } else { Notation::ROW_COL };
    let notation = Notation { origin: description.origin()?, ..axes };
    // A scene takes the numbering of its rows and columns from a solver, which is never run.
    let wording = Wording { notation, ..Wording::MOVES };
    let solver = FewestMoves(Statement { wording, ..STATEMENT });
    let caption = "The cells that the numbers name".into();
    in_verdict(&drawn, width, || Scene { legend, ..Scene::unsolved(&solver, &drawn, caption) })
}
