//! The grids that a picture draws side by side. There is one grid for each level of each
//! [layer](maze_model::Tracer::layer_after), and most pictures have only one.

use maze_core::{Cell, Cell3, Direction, GridSize, Maze, WallGrid};
use maze_model::{Case, Mark};

use crate::Scene;

/// A cell in one layer of a search.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub layer: usize,
    pub cell: Cell3,
}

impl State {
    /// The state's place in a list that has each layer in reading order, one after another.
    pub fn rank(self, case: &Case) -> usize {
        self.layer * case.board.cell_count() + case.board.rank(self.cell)
    }

    /// What is written after the cell's name to tell its layer.
    pub fn stars(self) -> String {
        "*".repeat(self.layer)
    }
}

impl Scene<'_> {
    /// Whether several layers are drawn as one. Only the numbers differ from layer to layer, so a
    /// picture without numbers has no need to draw each.
    pub(crate) fn merges_layers(&self) -> bool {
        !self.has_numbers && self.legend.layers.len() > 1
    }

    /// How many layers are drawn.
    pub(crate) fn layer_count(&self) -> usize {
        if self.merges_layers() { 1 } else { self.legend.layer_count() }
    }

    pub(crate) fn grid_count(&self) -> usize {
        self.layer_count() * self.case.board.size().levels
    }

    pub(crate) fn grid_of(&self, state: State) -> usize {
        state.layer * self.case.board.size().levels + state.cell.level
    }

    pub(crate) fn state_at(&self, grid: usize, row: usize, col: usize) -> State {
        let levels = self.case.board.size().levels;
        State { layer: grid / levels, cell: Cell3 { level: grid % levels, row, col } }
    }

    /// Every state that is drawn.
    pub(crate) fn states(&self) -> impl Iterator<Item = State> + use<> {
        let size = self.case.board.size();
        (0..self.layer_count())
            .flat_map(move |layer| size.cells().map(move |cell| State { layer, cell }))
    }

    /// The heading of a grid, which is empty if there is nothing to tell it from.
    pub(crate) fn grid_name(&self, grid: usize) -> String {
        let state = self.state_at(grid, 0, 0);
        let notation = self.wording.notation;
        let mut parts = Vec::new();
        if self.layer_count() > 1 {
            let name = format!("{} {}", state.stars(), self.legend.layers[state.layer]);
            parts.push(name.trim_start().to_owned());
        }
        if notation.has_levels() {
            parts.push(format!("level {}", state.cell.level + notation.origin));
        }
        parts.join(", ")
    }

    /// How many characters the longest heading has. In each layer, that is the last level's.
    pub(crate) fn grid_name_width(&self) -> usize {
        let last_levels = (0..self.grid_count()).rev().step_by(self.case.board.size().levels);
        last_levels.map(|grid| self.grid_name(grid).chars().count()).max().unwrap_or(0)
    }

    /// Whether `state` is drawn with `mark`. A search starts in the first layer, but it may reach
    /// its goal in any.
    pub(crate) fn has(&self, mark: Mark, state: State) -> bool {
        self.case.has(mark, state.cell) && (mark != Mark::Start || state.layer == 0)
    }
}

/// How many cells apart the labels of an axis stand: 1, 2, 5, 10, 20 and so on. It is the least of
/// these at which labels do not touch, if each cell is `room` wide and each label is `needed` wide.
pub(crate) fn label_step(room: f64, needed: f64) -> usize {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_usize.pow(power)));
    steps.find(|&step| step as f64 * room >= needed).unwrap_or(usize::MAX)
}

pub(crate) fn digits(number: usize) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// Whether a wall runs along the top of a cell. The row after the last gives the bottom border.
pub(crate) fn wall_above(walls: &WallGrid, row: usize, col: usize) -> bool {
    col < walls.size().cols && walls.has_wall(Cell { row, col }, Direction::North)
}

/// Whether a wall runs along the left of a cell. The column after the last gives the right border.
pub(crate) fn wall_left_of(walls: &WallGrid, row: usize, col: usize) -> bool {
    row < walls.size().rows && walls.has_wall(Cell { row, col }, Direction::West)
}
