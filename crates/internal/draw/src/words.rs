//! The words and the numbers that pictures print. They are made here so that the terminal, the SVG
//! and the web page all say the same.

use maze_model::{Answer, Case, Legend, Solver, Unit};
use maze_text::count_of;

use crate::Scene;
use crate::progress::Arrival;

/// The most cells of a queue or a stack that are listed.
const MOST_LISTED: usize = 60;

impl Scene<'_> {
    /// The number that is printed for a shade. Shades count from 0, but some numbers count from 1.
    pub(crate) fn number(&self, shade: u32) -> usize {
        shade as usize + Numbering::new(self.wording.unit, self.legend).first
    }

    /// What the numbers are, as in "moves from S".
    pub(crate) fn numbers_name(&self) -> String {
        let Numbering { noun, first } = Numbering::new(self.wording.unit, self.legend);
        if !self.wording.unit.is_length() {
            return format!("{noun}s");
        }
        let is_stack = self.is_searching() && !self.has_queue();
        let (start, _) = self.legend.start;
        let depths = if is_stack { "depths, in " } else { "" };
        let both = if first > 0 { ", counting both ends" } else { "" };
        format!("{depths}{noun}s from {start}{both}")
    }

    pub(crate) fn waiting_name(&self) -> &'static str {
        if self.has_queue() { "in the queue" } else { "on the stack" }
    }

    /// Lists the queue or the stack as pieces of text. A line may break between any two pieces.
    pub(crate) fn waiting_list(&self) -> Vec<String> {
        let heading = if self.has_queue() { "Queue, front first:" } else { "Stack, top first:" };
        let mut list = vec![heading.to_owned()];
        for &Arrival { state, shade, .. } in self.waiting.iter().take(MOST_LISTED) {
            let cell = self.wording.notation.show(state.cell);
            list.push(format!("{cell}{}={}", state.stars(), self.number(shade)));
        }
        match self.waiting.len() {
            0 => list.push("empty".into()),
            1..=MOST_LISTED => {}
            count => list.push(format!("… and {} more", count - MOST_LISTED)),
        }
        list
    }
}

/// What the numbers in the cells of a picture count.
pub(crate) struct Numbering<'a> {
    /// The name of what is counted, in the singular.
    pub noun: &'a str,
    /// The number that is printed for shade 0.
    pub first: usize,
}

impl<'a> Numbering<'a> {
    pub fn new(unit: Unit, legend: Legend<'a>) -> Self {
        match unit {
            Unit::Moves => Self { noun: legend.shade, first: 0 },
            Unit::Cells => Self { noun: unit.noun(), first: 1 },
            // Days begin at 0, but the first room is room 1.
            Unit::Other(_) => Self { noun: legend.shade, first: (!legend.is_ordered).into() },
        }
    }
}

/// The sentence that says in which order a search tries the neighbours of a cell.
pub(crate) fn neighbour_order(legend: Legend, case: &Case) -> String {
    let names = case.board.order().iter().map(|&direction| legend.directions[direction as usize]);
    format!("Neighbours are tried in this order: {}.", names.collect::<Vec<_>>().join(", "))
}

/// An answer in a few words, for a caption.
pub fn summary(solver: &dyn Solver, answer: Option<&Answer>) -> String {
    let wording = solver.wording();
    let noun =
        if wording.unit == Unit::Moves { solver.legend().shade } else { wording.unit.noun() };
    match answer {
        Some(answer) => count_of(wording.unit.of(answer), noun),
        None if wording.unit.is_length() => "no route".into(),
        None => format!("the answer is {}", wording.none.unwrap_or_default()),
    }
}
