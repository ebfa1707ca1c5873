//! Telling the student where their search goes wrong. Each sentence says only what the lines prove,
//! and then where to look.

use maze_core::{Cell3, Maze};
use maze_draw::{Scene, Stage, WrongMove};
use maze_judge::{AsSolver, pictures};
use maze_model::{Legend, Mark, UNREACHED, Unit, Wording};
use maze_text::count_of;

use super::right::Conclusion;
use super::{Following, Reading};

impl Following<'_> {
    /// Where the search first parts from every right one.
    pub fn sentence(&self) -> String {
        let Reading { notation, right_steps, conclusion, .. } = self.reading;
        let wall = self.problem.statement().legend.wall;
        if self.lines.iter().any(|numbers| numbers.len() < notation.axes.len()) {
            return format!(
                "Each `at` line needs all the numbers of a cell: {}.",
                notation.names()
            );
        }
        if self.lines.is_empty() && !conclusion.is_right() {
            return "It never comes to your `at` line. So look before that line: at how the input is read, and at how the search begins.".into();
        }
        let step = right_steps + 1;
        let cell = self.line(right_steps);
        let takes_up = format!("At step {step} it takes up {cell}");
        let look_later =
            if self.has_failed { " So look at what is counted or printed." } else { "" };
        match conclusion {
            Conclusion::NoStart => {
                let right = notation.show(self.case.starts()[0]);
                format!("It begins at {cell}, which is no start. It should begin at {right}. Check how the start is found.")
            }
            Conclusion::Outside => format!("{takes_up}, which is outside the maze. Check the test of the bounds."),
            Conclusion::Wall => format!("{takes_up}, which it may not enter ({wall}). Check the test of a cell's symbol, and how the maze is read."),
            Conclusion::Unreached => format!("{takes_up}, but no move leads there from the cells before it. Check your list of moves, and the test for a wall."),
            Conclusion::Again => format!("{takes_up} again. Mark each cell as soon as it is first reached, the first cell too, and test that mark."),
            Conclusion::Before(nearer) => {
                let advice = if self.case.has(Mark::Start, nearer) {
                    "Put every start in the queue before the search begins, and take cells from its front."
                } else if self.reading.cells.contains(&Some(nearer)) {
                    "Take cells from the front of a queue, and check that each move is tried."
                } else {
                    "Check your list of moves, and each test before a move."
                };
                format!("{takes_up} before {}, which is nearer. {advice}", self.name(nearer))
            }
            Conclusion::StopsBefore(missed) if self.case.has(Mark::Start, missed) && !self.is_cut => {
                format!("It leaves out {}. Put every start in the queue before the search begins.", self.name(missed))
            }
            Conclusion::Arrives => {
                let reached = if self.reading.is_backwards { "start" } else { "end" };
                let goes_on = if right_steps < self.lines.len() { " It goes on after that, which must not change the answer." } else { "" };
                format!("It is right: it reaches the {reached} at step {right_steps}, in a right order.{goes_on}{look_later}")
            }
            _ if self.is_cut => format!("It is right for the {} that were read. To follow all of it, use a smaller input.", count_of(right_steps, "step")),
            Conclusion::StopsBefore(missed) => format!(
                "It stops after {}, and never takes up {}. Check your list of moves, each test before a move, and what ends the search.",
                self.line(right_steps - 1),
                self.name(missed)
            ),
            Conclusion::StopsBeside(_) if self.has_failed => "It is right as far as a cell beside the end, and never takes up the end itself. If it stops when it sees the end, look at what is counted or printed. If not, check that a move may enter the end.".into(),
            Conclusion::StopsBeside(_) => "It is right, and stops beside the end.".into(),
            Conclusion::Finishes if self.problem.revisits_cells() => {
                "Each cell that it enters is one that it may enter. The lines cannot show more: look at the marks, and at what is counted.".into()
            }
            Conclusion::Finishes => format!("It is right: it takes up all the cells that it should, in a right order.{look_later}"),
        }
    }

    /// How the lines have been read.
    pub fn how_read(&self) -> Option<String> {
        let Reading { notation, is_backwards, .. } = self.reading;
        let backwards = if is_backwards { ", and as a search that goes backwards" } else { "" };
        let text = format!(
            "Your lines were read as {}, counted from {}{backwards}.",
            notation.names(),
            notation.origin
        );
        (!self.lines.is_empty()).then_some(text)
    }

    /// The maze with the step at which each cell was first taken up, if it fits in `width` columns.
    pub fn picture(&self, width: usize) -> Option<String> {
        if self.lines.is_empty() {
            return None;
        }
        let mut shades = vec![UNREACHED; self.case.board.cell_count()];
        for (step, cell) in (1..).zip(self.reading.right_cells()) {
            let shade = &mut shades[self.case.board.rank(cell)];
            *shade = step.min(*shade);
        }
        let statement = self.problem.statement();
        let caption = format!("Case {}, your search", self.case_number);
        pictures::in_verdict(&self.case, width, || Scene {
            wording: Wording {
                notation: self.reading.notation,
                unit: Unit::Other("step"),
                ..statement.wording
            },
            legend: Legend {
                shade: "step",
                unreached: "not taken up so far",
                is_ordered: true,
                layers: &[],
                ..statement.legend
            },
            stage: Stage::Solved,
            shades,
            has_numbers: true,
            wrong_move: self.reading.wrong_cell().map(|cell| WrongMove { cell, direction: None }),
            ..Scene::unsolved(&AsSolver(self.problem), &self.case, caption)
        })
    }

    /// The cell of a line, as the student wrote it.
    fn line(&self, index: usize) -> String {
        let numbers =
            self.lines.get(index).into_iter().flatten().take(self.reading.notation.axes.len());
        format!("({})", numbers.map(i64::to_string).collect::<Vec<_>>().join(","))
    }

    fn name(&self, cell: Cell3) -> String {
        let shown = self.reading.notation.show(cell);
        if self.case.has(Mark::Start, cell) {
            format!("the start at {shown}")
        } else if self.case.has(Mark::Goal, cell) {
            format!("the end at {shown}")
        } else {
            shown
        }
    }
}
