//! Whether a model of a flawed search gives the same answers as the program, on the mazes on which
//! the program has been run.

use std::cell::Cell;

use maze_core::Search;
use maze_judge::{FaultKind, Problem};
use maze_model::{Case, Change, Mistake, ModelSearch, Offset};
use maze_run::Cause;

use super::every_order;
use super::table::HABITS;
use crate::trial::Trial;

/// The number in an answer, or `None` if the case has no answer.
type Number = Option<i64>;

/// A run of the program on one maze, with the numbers that a model is compared with.
pub struct Observation {
    trial: Trial,
    pub right: Number,
    /// The program's answer, if it ended well and its output can be read.
    pub said: Option<Number>,
}

impl Observation {
    pub fn new(problem: &dyn Problem, trial: Trial) -> Self {
        let case = &trial.cases[0];
        let said = match problem.claim_in(case, &trial.stdout) {
            Ok(claim) if trial.has_finished() => Some(claim.map(|it| it.number)),
            _ => None,
        };
        Self { right: right_answer(problem, case), said, trial }
    }

    fn case(&self) -> &Case {
        &self.trial.cases[0]
    }
}

fn right_answer(problem: &dyn Problem, case: &Case) -> Number {
    let answer = problem.solve(case, &mut Search::new())?;
    Some(problem.wording().unit.of(&answer) as i64)
}

/// One way of making a mistake.
#[derive(Clone, Copy)]
pub struct Flaw {
    pub mistake: &'static Mistake,
    change: Change,
}

/// Every way of making each of `mistakes`.
pub fn flaws_of(mistakes: &'static [Mistake]) -> impl Iterator<Item = Flaw> {
    mistakes
        .iter()
        .flat_map(|mistake| mistake.ways.iter().map(move |&change| Flaw { mistake, change }))
}

/// A search that the program may be.
#[derive(Clone)]
pub struct Model {
    pub flaws: Vec<Flaw>,
    habit: Change,
    /// Which of the orders of the moves is being tried. Those before it are ruled out.
    order: usize,
    /// The number of mazes on which the program crashes at an index, which no model does.
    pub crashes: usize,
}

impl Model {
    pub fn depends_on_order(&self) -> bool {
        self.flaws.iter().any(|flaw| flaw.mistake.depends_on_order)
    }

    /// Its mistakes, in words that follow "a search that".
    pub fn does(&self) -> String {
        let each: Vec<_> = self.flaws.iter().map(|flaw| flaw.mistake.does).collect();
        each.join(", and that also ").replace("also also", "also")
    }
}

/// Holds models to what one program has been seen to do.
pub struct Fitter<'a> {
    pub problem: &'a dyn Problem,
    pub observations: Vec<Observation>,
    /// Whether a model with no flaw gives the right answers.
    pub is_modelled: bool,
    /// How often a model has been run.
    pub runs: Cell<usize>,
    /// Whether every case seems to have an answer. If so, a program need not be ready to find none.
    is_answer_promised: bool,
    /// The habits that change no answer here.
    habits: Vec<Change>,
    /// The orders in which a program may try the moves.
    orders: Vec<Vec<Offset>>,
}

impl<'a> Fitter<'a> {
    pub fn new(problem: &'a dyn Problem, observations: Vec<Observation>) -> Self {
        // A maze of one level has fewer moves than the others.
        let moves =
            observations.iter().map(|it| ModelSearch::new(it.case()).moves).max_by_key(Vec::len);
        let moves = moves.unwrap_or_default();
        let is_harmless = |habit: &Change| {
            let answer = |case| problem.solve_by(&ModelSearch::changed(case, &moves, &[*habit]));
            observations.iter().all(|it| answer(it.case()) == it.right)
        };
        let no_habit: Change = |_| {};
        let mut habits = vec![no_habit];
        habits.extend(HABITS.iter().copied().filter(is_harmless));
        Self {
            problem,
            is_modelled: is_harmless(&no_habit),
            runs: Cell::new(0),
            is_answer_promised: observations.iter().all(|it| it.right.is_some()),
            habits,
            orders: every_order(&moves).into_iter().filter(|it| is_natural(it)).collect(),
            observations,
        }
    }

    /// The models that have these flaws, one for each habit.
    pub fn models(&self, flaws: &[Flaw]) -> Vec<Model> {
        let model = |&habit| Model { flaws: flaws.to_vec(), habit, order: 0, crashes: 0 };
        self.habits.iter().map(model).collect()
    }

    fn search<'c>(&self, model: &Model, case: &'c Case) -> ModelSearch<'c> {
        let mut search = ModelSearch::changed(case, &self.orders[model.order], &[model.habit]);
        for flaw in &model.flaws {
            (flaw.change)(&mut search);
        }
        search
    }

    pub fn answer(&self, model: &Model, case: &Case) -> Number {
        self.runs.set(self.runs.get() + 1);
        let search = self.search(model, case);
        let number = self.problem.solve_by(&search)? + search.excess;
        // A count of -1 cannot be told from the line that says that there is no answer.
        (number != -1 || self.problem.wording().none != Some("-1")).then_some(number)
    }

    /// The model's answer to each maze that has been observed.
    pub fn answers(&self, model: &Model) -> Vec<Number> {
        self.observations.iter().map(|it| self.answer(model, it.case())).collect()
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

    /// The index of the model's flaw that the fewest mazes show, and how many do.
    pub fn weakest(&self, model: &Model) -> (usize, usize) {
        let count = |index| {
            self.observations.iter().filter(|it| self.shows(model, index, it.case())).count()
        };
        let counts = (0..model.flaws.len()).map(|index| (index, count(index)));
        counts.min_by_key(|&(_, count)| count).unwrap_or_default()
    }

    /// Rules out orders of the moves until one fits.
    pub fn can_fit(&self, model: &mut Model) -> bool {
        let orders = if model.depends_on_order() { self.orders.len() } else { 1 };
        while model.order < orders {
            if self.fits(model) {
                return true;
            }
            model.order += 1;
        }
        false
    }

    /// Whether the model agrees with every run, and explains a failure. It counts the `crashes`.
    fn fits(&self, model: &mut Model) -> bool {
        let mut first_at_a_loss = None;
        let mut explains_a_failure = false;
        model.crashes = 0;
        for observation @ Observation { trial, right, said } in &self.observations {
            let answer = self.answer(model, observation.case());
            let is_at_a_loss = answer.is_none()
                && (self.is_answer_promised
                    || !self.search(model, observation.case()).can_say_none);
            let agrees = if is_at_a_loss {
                // It may do anything when it finds no answer, so long as that is always the same.
                trial.has_failed() && trial.has_same_result(first_at_a_loss.get_or_insert(trial))
            } else if trial.crash().is_some_and(|crash| crash.cause == Cause::OutOfBounds) {
                model.crashes += 1;
                if model.crashes > self.observations.len() / 3 {
                    return false;
                }
                continue;
            } else {
                // A flawed search can find an illegal route that has the right length.
                let is_illegal =
                    trial.fault().is_some_and(|it| it.kind.family() == FaultKind::Illegal);
                *said == Some(answer) && (!trial.has_failed() || answer != *right || is_illegal)
            };
            if !agrees {
                return false;
            }
            explains_a_failure |= trial.has_failed();
        }
        explains_a_failure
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
