//! Giving a case its parts. A case with a grid and numbers goes in, and comes out with lists, words
//! and other grids that fit them, and with numbers that keep their relations.
//!
//! Where the grid is not printed, a maze is drawn all the same, and its walls become the points of
//! a list. So such a problem meets the same detours and dead ends as any other.

use maze_core::{Cell3, GridSize, Maze, Size3};
use maze_inputs::{Group, Inputs, Limits, MOST_GENERATED_CELLS, Quantity, Rng, Shape};
use maze_model::{Case, Details, Glyph, cell_count};

use super::{Bound, Content, Description, Form, List};

/// No generated list has more lines than this, unless its least says so.
pub const MOST_GENERATED_LINES: i64 = 200_000;

impl Description {
    /// The list of points that stands for the walls, where the `GRID` is not printed.
    fn list_of_walls(&self) -> Option<(usize, &List)> {
        if self.has_grid() {
            return None;
        }
        self.lists().find(|(_, list)| list.figure.is_point())
    }

    /// The limits within which a maze is drawn, before it gets its parts. Where a list stands for
    /// the walls, these allow walls, which then become its points.
    pub fn canvas(&self) -> Limits {
        let mut limits = self.limits.clone();
        if self.list_of_walls().is_some() {
            limits.alphabet.glyphs.push(Glyph::wall("#"));
        }
        limits
    }

    pub fn with_parts(&self, mut groups: Vec<Group>) -> Vec<Group> {
        let rng = &mut Rng::new(0);
        for (_, cases) in &mut groups {
            *cases = cases
                .drain(..)
                .filter_map(|case| self.filled(case, Shape::Mixed, 0, rng))
                .collect();
        }
        groups
    }

    /// A random case. Each length in it is at least `least_length`, as far as its bounds allow.
    pub fn random_with(
        &self,
        size: Size3,
        shape: Shape,
        least_length: i64,
        rng: &mut Rng,
    ) -> Option<Case> {
        let mut case = self.canvas().random(size, shape, rng)?;
        // If the list is too short for all the walls, a random few of them would be mere noise. So
        // a whole maze is drawn in a smaller window at the top left.
        if let Some((_, list)) = self.list_of_walls() {
            let most = list.count.value(&self.numbers.mosts()).max(1) as usize;
            let canvas = Limits::up_to(usize::MAX, self.canvas().alphabet);
            let mut window = size;
            let mut walls = walls_of(&case);
            while walls.len() > most && cell_count(window) > 2 {
                let scale = (most as f64 / walls.len() as f64).sqrt();
                let scaled = |side| ((side as f64 * scale) as usize).max(1);
                window = Size3 { levels: 1, rows: scaled(window.rows), cols: scaled(window.cols) };
                walls = canvas.random(window, shape, rng).iter().flat_map(walls_of).collect();
                case.board = self.board_with(size, &walls);
            }
        }
        self.filled(case, shape, least_length, rng)
    }

    /// A case that was drawn within the limits of [`Self::canvas`], with random parts.
    fn filled(
        &self,
        mut case: Case,
        shape: Shape,
        least_length: i64,
        rng: &mut Rng,
    ) -> Option<Case> {
        // Parts that are far larger than the grid are slow and show little, so only some tests have
        // them.
        let usual = (2 * case.board.cell_count() as i64 + 8).min(MOST_GENERATED_LINES);
        for index in self.parts.iter().flat_map(|part| part.lengths()) {
            let length = self.values(&case)[index];
            let length = if length > usual { rng.between(0, usual) } else { length };
            self.set_number(&mut case, index, length.max(least_length));
        }
        let mut points = Vec::new();
        if let Some((_, list)) = self.list_of_walls() {
            points = walls_of(&case);
            rng.shuffle(&mut points);
            case.board = self.board_with(case.board.size(), &[]);
            self.set_length(&mut case, &list.count, points.len().max(least_length as usize));
        }
        self.fitted(case, &[], &points, shape, rng)
    }

    /// `case` with parts that fit it, which keep as much of the `old` contents as they can.
    pub fn refitted(&self, case: Case, old: &[Content]) -> Option<Case> {
        self.fitted(case, old, &[], Shape::Open, &mut Rng::new(0))
    }

    /// `case` with numbers that keep their relations, and with parts that fit them. Each part keeps
    /// what it can of the `old`, and the list of walls takes the `points`. The rest is random.
    fn fitted(
        &self,
        mut case: Case,
        old: &[Content],
        points: &[Cell3],
        shape: Shape,
        rng: &mut Rng,
    ) -> Option<Case> {
        case.numbers = self.numbers.fitted(self.values(&case));
        let mut new = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            let values = self.values(&case);
            let old = old.get(index);
            if part.volume(&values) > MOST_GENERATED_CELLS {
                return None;
            }
            new.push(match &part.form {
                Form::Grid(grid) => {
                    Content::Grid(grid.filled(old.and_then(Content::grid), &values, shape, rng)?)
                }
                Form::List(list) => {
                    let count = list.count.value(&values) as usize;
                    let is_walls = self.list_of_walls().is_some_and(|(walls, _)| walls == index);
                    let points = if is_walls { points } else { &[] };
                    let old = old.map_or(&[][..], Content::lines);
                    let lines = list.filled(count, old, points, &case, &values, rng);
                    // The list may be shorter than was asked for, if its distinct lines ran out.
                    self.set_length(&mut case, &list.count, lines.len());
                    Content::List(lines)
                }
            });
        }
        if !new.is_empty() {
            case.details = Details::new(new);
        }
        (self.broken_part(&case).is_none() && self.are_places_apart(&case)).then_some(case)
    }

    /// Changes the number that `length` names, so that `length` comes as near to `wanted` as it
    /// may.
    pub fn set_length(&self, case: &mut Case, length: &Bound, wanted: usize) {
        if let Some(index) = length.lone_name() {
            self.set_number(case, index, (wanted as i64).saturating_sub(length.offset));
        }
    }

    /// Sets the number with this index, within its bounds. A side or a glyph's count follows from
    /// the grid, and is left alone.
    fn set_number(&self, case: &mut Case, index: usize, value: i64) {
        if let Some(Quantity::Number(index)) = self.numbers.quantity(index) {
            case.numbers[index] = value;
            self.limits.bound_numbers(case.board.size(), &mut case.numbers);
        }
    }
}

fn walls_of(case: &Case) -> Vec<Cell3> {
    case.board.size().cells().filter(|&cell| !case.board.is_open(cell)).collect()
}
