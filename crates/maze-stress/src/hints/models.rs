//! Comparing the program's answers with those of known mistakes.

use anyhow::Result;
use itertools::Itertools;
use maze_core::Search;
use maze_inputs::{Generator, Shape};
use maze_judge::{Flaw, Mistake, ModelSearch, Offset, Problem};
use maze_model::Case;

use super::table::MISTAKES;
use super::{ENOUGH, Evidence};
use crate::subject::Trial;

/// A mistake is named only if this many wrong answers, where so many can be found, are its own.
const WANTED: usize = 10;

pub fn matching_mistake(evidence: &Evidence) -> Result<Option<String>> {
    // A model is slow, and only a small maze can be shrunk far enough to trust it.
    let Some(problem) = evidence.subject.referee.problem().filter(|_| evidence.cells() <= 400)
    else {
        return Ok(None);
    };
    let right: Vec<_> =
        evidence.probes.iter().map(|it| right_answer(problem, &it.cases[0])).collect();
    let modelled =
        evidence.probes.iter().map(|it| problem.solve_by(&ModelSearch::new(&it.cases[0])));
    let shared = if modelled.eq(right.iter().copied()) { MISTAKES } else { &[] };
    let mut probes: Vec<_> =
        evidence.failed().into_iter().chain(evidence.passed()).cloned().collect();
    // A maze of one level has fewer moves than the others.
    let moves = probes.iter().map(|it| ModelSearch::new(&it.cases[0]).moves).max_by_key(Vec::len);
    let moves = moves.unwrap_or_default();

    for mistake in problem.mistakes().iter().chain(shared) {
        let orders = moves.iter().copied().permutations(moves.len());
        for order in
            orders.take(if matches!(mistake.flaw, Flaw::Change(_)) { 1 } else { usize::MAX })
        {
            let model =
                Model { problem, mistake, order, is_answer_promised: !right.contains(&None) };
            if model.fits(&probes) && model.is_confirmed(evidence, &mut probes)? {
                let (count, Mistake { does, advice, .. }) = (probes.len(), mistake);
                return Ok(Some(format!(
                    "On all {count} mazes your answers are those of a search that {does}. {advice}"
                )));
            }
        }
    }
    Ok(None)
}

fn right_answer(problem: &dyn Problem, case: &Case) -> Option<usize> {
    problem.solve(case, &mut Search::new()).map(|answer| problem.wording().unit.of(&answer))
}

/// A mistake, with the moves in one order.
struct Model<'a> {
    problem: &'a dyn Problem,
    mistake: &'a Mistake,
    order: Vec<Offset>,
    /// Then a program need not be ready to find none, and may do anything when it does.
    is_answer_promised: bool,
}

impl Model<'_> {
    fn answer(&self, case: &Case) -> Option<usize> {
        let mut search = ModelSearch { moves: self.order.clone(), ..ModelSearch::new(case) };
        match self.mistake.flaw {
            Flaw::Change(change) | Flaw::ChangeInSomeOrder(change) => change(&mut search),
            Flaw::Answer(answer) => return answer(&search),
        }
        self.problem.solve_by(&search)
    }

    fn fits(&self, probes: &[Trial]) -> bool {
        let mut at_a_loss = None;
        probes.iter().all(|probe| {
            let case = &probe.cases[0];
            let answer = self.answer(case);
            if answer.is_none() && self.is_answer_promised {
                return probe.has_failed() && probe.has_same_result(at_a_loss.get_or_insert(probe));
            }
            // A route of the right length can still be wrong, and then the model explains nothing.
            let is_wrong = answer != right_answer(self.problem, case);
            let claim = self.problem.claim_in(case, &probe.stdout).ok();
            probe.fault().is_some() == is_wrong
                && probe.has_failed() == is_wrong
                && claim
                    .is_some_and(|claim| claim.map(|it| it.number) == answer.map(|it| it as i64))
        })
    }

    /// Runs more mazes on which the model is wrong, since a few may fit by chance.
    fn is_confirmed(&self, evidence: &Evidence, probes: &mut Vec<Trial>) -> Result<bool> {
        let (subject, inputs) = (evidence.in_haste(), evidence.subject.inputs());
        let wrong = |probes: &[Trial]| probes.iter().filter(|probe| probe.has_failed()).count();
        let mut generator = Generator::new(inputs, probes.len() as u64);
        let shapes = [Shape::Mixed, Shape::Random].into_iter().cycle().take(600);
        for case in shapes.filter_map(|shape| generator.case_within(8, shape)) {
            if wrong(probes) >= WANTED {
                break;
            }
            if self.answer(&case) != right_answer(self.problem, &case) && inputs.is_fair(&case) {
                probes.extend(subject.run(&[case])?);
                if !self.fits(&probes[probes.len() - 1..]) {
                    return Ok(false);
                }
            }
        }
        Ok(wrong(probes) >= ENOUGH && self.fits(probes))
    }
}
