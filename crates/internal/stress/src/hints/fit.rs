//! Running models of flawed searches on the mazes on which the program was run.

use std::cell::Cell;

use maze_core::Search;
use maze_inputs::{Generator, Shape};
use maze_judge::{FaultKind, Problem};
use maze_model::{Case, Change, Mistake, ModelSearch, Offset};
use maze_run::Cause;

use super::PROBES;
use super::table::HABITS;
use crate::trial::Trial;

/// A run of the program on one maze, with the numbers that a model is compared with.
pub struct Observation {
    trial: Trial,
    pub right: Option<i64>,
    /// The program's answer, if it ended well and its output can be read.
    pub said: Option<Option<i64>>,
}

impl Observation {
    pub fn new(problem: &dyn Problem, trial: Trial) -> Self {
        let has_ended = !trial.has_failed() || trial.fault().is_some();
        let claim = problem.claim_in(&trial.cases[0], &trial.stdout).ok().filter(|_| has_ended);
        let said = claim.map(|claim| claim.map(|it| it.number));
        Self { right: right_answer(problem, &trial.cases[0]), said, trial }
    }

    fn case(&self) -> &Case {
        &self.trial.cases[0]
    }
}

fn right_answer(problem: &dyn Problem, case: &Case) -> Option<i64> {
    let answer = problem.solve(case, &mut Search::new())?;
    Some(problem.wording().unit.of(&answer) as i64)
}

fn is_answer_promised(problem: &dyn Problem) -> bool {
    let format = problem.format();
    let mut generator = Generator::new(format.inputs(), 0);
    let cases = (0..PROBES).filter_map(|_| generator.case_within(5, Shape::Mixed));
    cases
        .filter(|case| format.inputs().is_fair(case))
        .all(|case| right_answer(problem, &case).is_some())
}

/// One way of making a mistake.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub mistake: &'static Mistake,
    change: Change,
}

impl Flaw {
    pub fn each_of(mistake: &'static Mistake) -> impl Iterator<Item = Self> {
        mistake.ways.iter().map(move |&change| Self { mistake, change })
    }
}

/// A search that the program may be.
#[derive(Clone)]
pub struct Model {
    pub flaws: Vec<Flaw>,
    habit: Change,
    /// Which of the [`Fitter`]'s orders is being tried. Those before it are ruled out.
    order: usize,
    /// The number of probes on which the program crashes at an index, which no model does.
    pub crashes: usize,
}

impl Model {
    pub fn depends_on_order(&self) -> bool {
        self.flaws.iter().any(|flaw| flaw.mistake.depends_on_order)
    }

    pub fn has_same_mistakes(&self, other: &Self) -> bool {
        self.flaws.iter().zip(&other.flaws).all(|(a, b)| a.mistake.does == b.mistake.does)
    }
}

/// What all the models of one problem share.
pub struct Fitter<'a> {
    pub problem: &'a dyn Problem,
    /// Whether a model with no flaw gives the right answers. If not, only the problem's own
    /// mistakes are tried.
    pub is_modelled: bool,
    /// Whether every case has an answer. If so, a program need not be ready to find none.
    is_answer_promised: bool,
    /// The habits that change no answer here.
    habits: Vec<Change>,
    /// The orders in which a program may try the moves.
    orders: Vec<Vec<Offset>>,
    runs: Cell<usize>,
}

impl<'a> Fitter<'a> {
    pub fn new(problem: &'a dyn Problem, probes: &[Observation]) -> Self {
        // A maze of one level has fewer moves than the others.
        let moves = probes.iter().map(|it| ModelSearch::new(it.case()).moves).max_by_key(Vec::len);
        let moves = moves.unwrap_or_default();
        let is_harmless = |habit: &Change| {
            let answer = |case| problem.solve_by(&ModelSearch::changed(case, &moves, &[*habit]));
            probes.iter().all(|probe| answer(probe.case()) == probe.right)
        };
        let mut habits = vec![HABITS[0]];
        habits.extend(HABITS[1..].iter().copied().filter(is_harmless));
        Self {
            problem,
            is_modelled: is_harmless(&HABITS[0]),
            is_answer_promised: is_answer_promised(problem),
            habits,
            orders: every_order(&moves).into_iter().filter(|it| is_natural(it)).collect(),
            runs: Cell::new(0),
        }
    }

    /// How often a model has been run.
    pub fn runs(&self) -> usize {
        self.runs.get()
    }

    /// The models that have these flaws, one for each habit.
    pub fn models(&self, flaws: &[Flaw]) -> Vec<Model> {
        let model = |&habit| Model { flaws: flaws.to_vec(), habit, order: 0, crashes: 0 };
        self.habits.iter().map(model).collect()
    }

    fn search<'c>(&self, model: &Model, case: &'c Case) -> ModelSearch<'c> {
        let mut search = ModelSearch::changed(case, &self.orders[model.order], &[model.habit]);
        model.flaws.iter().for_each(|flaw| (flaw.change)(&mut search));
        search
    }

    pub fn answer(&self, model: &Model, case: &Case) -> Option<i64> {
        self.runs.set(self.runs.get() + 1);
        let search = self.search(model, case);
        let number = self.problem.solve_by(&search)? + search.excess;
        // A count of -1 cannot be told from the line that says that there is no answer.
        Some(number).filter(|_| number != -1 || self.problem.wording().none != Some("-1"))
    }

    pub fn answers(&self, model: &Model, probes: &[Observation]) -> Vec<Option<i64>> {
        probes.iter().map(|probe| self.answer(model, probe.case())).collect()
    }

    /// Whether the model's answer to `case` would be another without the flaw at `index`.
    pub fn shows(&self, model: &Model, index: usize, case: &Case) -> bool {
        let mut rest = model.clone();
        rest.flaws.remove(index);
        if rest.flaws.is_empty() {
            return self.answer(model, case) != right_answer(self.problem, case);
        }
        let outcome = |model| {
            let answer = self.answer(model, case);
            (answer, answer.is_some() || self.search(model, case).can_say_none)
        };
        outcome(model) != outcome(&rest)
    }

    /// The index of the model's flaw that the fewest probes show, and how many do.
    pub fn weakest(&self, model: &Model, probes: &[Observation]) -> (usize, usize) {
        let count = |index| probes.iter().filter(|it| self.shows(model, index, it.case())).count();
        let counts = (0..model.flaws.len()).map(|index| (index, count(index)));
        counts.min_by_key(|&(_, count)| count).unwrap_or_default()
    }

    /// Rules out orders of the moves until one fits.
    pub fn can_fit(&self, model: &mut Model, probes: &[Observation]) -> bool {
        let orders = if model.depends_on_order() { self.orders.len() } else { 1 };
        while model.order < orders {
            if let Some(crashes) = self.crashes_if_it_fits(model, probes) {
                model.crashes = crashes;
                return true;
            }
            model.order += 1;
        }
        false
    }

    fn crashes_if_it_fits(&self, model: &Model, probes: &[Observation]) -> Option<usize> {
        let (mut at_a_loss, mut crashes, mut has_erred) = (None, 0, false);
        for probe @ Observation { trial, right, said } in probes {
            let answer = self.answer(model, probe.case());
            let is_ready = || self.search(model, probe.case()).can_say_none;
            if answer.is_none() && (self.is_answer_promised || !is_ready()) {
                // It may do anything when it finds no answer, so long as that is always the same.
                let is_same = trial.has_same_result(at_a_loss.get_or_insert(trial));
                (trial.has_failed() && is_same).then_some(())?;
            } else if trial.crash().is_some_and(|crash| crash.cause == Cause::OutOfBounds) {
                crashes += 1;
                (crashes <= probes.len() / 3).then_some(())?;
                continue;
            } else {
                // A flawed search can find an illegal route that has the right length.
                let is_illegal =
                    trial.fault().is_some_and(|it| it.kind.family() == FaultKind::Illegal);
                let is_explained = !trial.has_failed() || answer != *right || is_illegal;
                (*said == Some(answer) && is_explained).then_some(())?;
            }
            has_erred |= trial.has_failed();
        }
        has_erred.then_some(crashes)
    }
}

/// Whether people write the moves in this order. Six moves have too many orders to try them all.
fn is_natural(order: &[Offset]) -> bool {
    let are_opposite = |a: usize, b: usize| ModelSearch::sum(order[a], order[b]) == [0; 3];
    let changes_level = |index: usize| order[index][0] != 0;
    order.len() != 6
        || are_opposite(0, 1) && (changes_level(0) || are_opposite(2, 3))
        || changes_level(4) && changes_level(5)
        || are_opposite(0, 3) && are_opposite(1, 4)
}

/// The given order comes first.
fn every_order(moves: &[Offset]) -> Vec<Vec<Offset>> {
    let Some((first, rest)) = moves.split_first() else { return vec![Vec::new()] };
    let mut orders = Vec::new();
    for order in every_order(rest) {
        orders.extend((0..moves.len()).map(|at| [&order[..at], &[*first], &order[at..]].concat()));
    }
    orders
}
