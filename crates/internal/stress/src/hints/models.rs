//! Naming the known mistake, or the pair of them, whose model gives the program's answers.
//!
//! Models are tried in groups, from the simplest. Where some fit, the program is run on more mazes
//! that could prove them wrong, and those that still fit are named.

use std::collections::HashSet;

use anyhow::Result;
use maze_inputs::{Generator, Shape};
use maze_model::Mistake;

use super::fit::{Fitter, Flaw, Model, Observation, flaws_of};
use super::table::{MISTAKES, SLIPS};
use super::{ENOUGH, Evidence, MaybeHint, PROBES};
use crate::Subject;

/// A model is slow on a maze of more cells than this.
const MOST_CELLS: usize = 400;
/// A few answers may fit a mistake by chance, so more mazes are run until this many show it.
const PLENTY: usize = 10;
/// No more models of a group are tried after this many runs of them, which take a second or two.
const MOST_RUNS: usize = 60_000;
/// A hint that named more mistakes than this would be no help.
const MOST_NAMED: usize = 4;

/// The groups of models, from the simplest. Pairs that must be tried in every order of the moves
/// take the most time, so they come after the others of their kind.
const GROUPS: [fn(&Fitter) -> Vec<Model>; 7] = [
    |fitter| fitter.singles(fitter.problem.mistakes()),
    |fitter| fitter.singles(MISTAKES),
    |fitter| fitter.singles(SLIPS),
    |fitter| fitter.with_slips().filter(|it| !it.depends_on_order()).collect(),
    |fitter| fitter.with_slips().filter(Model::depends_on_order).collect(),
    |fitter| fitter.pairs().filter(|it| !it.depends_on_order()).collect(),
    |fitter| fitter.pairs().filter(Model::depends_on_order).collect(),
];

pub fn matching_mistake(evidence: &Evidence) -> MaybeHint {
    let Some(problem) = evidence.problem else { return Ok(None) };
    if evidence.failure.cells() > MOST_CELLS {
        return Ok(None);
    }
    let observe = |trial| Observation::new(problem, trial);
    let mut fitter =
        Fitter::new(problem, evidence.failed_first().into_iter().cloned().map(observe).collect());
    // If the model does not suit the problem, only the problem's own mistakes can be trusted.
    let groups = if fitter.is_modelled { &GROUPS[..] } else { &GROUPS[..1] };
    for group in groups {
        let models = fitter.survivors(group(&fitter), &evidence.with_short_limit())?;
        // Where a simple model fits, a more complex one that also fits is no better a guess.
        if !models.is_empty() {
            return Ok(fitter.hint(&distinct(&models)));
        }
    }
    Ok(None)
}

impl Fitter<'_> {
    fn singles(&self, mistakes: &'static [Mistake]) -> Vec<Model> {
        flaws_of(mistakes).flat_map(|flaw| self.models(&[flaw])).collect()
    }

    /// Each slip in the answer with another slip, and with each mistake.
    fn with_slips(&self) -> impl Iterator<Item = Model> {
        let mut models = self.paired(&Vec::from_iter(flaws_of(SLIPS)));
        for flaw in self.telling_flaws() {
            models.extend(flaws_of(SLIPS).flat_map(|slip| self.models(&[flaw, slip])));
        }
        models.into_iter()
    }

    fn pairs(&self) -> impl Iterator<Item = Model> {
        self.paired(&self.telling_flaws()).into_iter()
    }

    /// A model for each two of `flaws`. Two that call for the same advice count as one mistake.
    fn paired(&self, flaws: &[Flaw]) -> Vec<Model> {
        let mut models = Vec::new();
        for (index, &first) in flaws.iter().enumerate() {
            for &second in &flaws[index..] {
                if first.mistake.advice != second.mistake.advice {
                    models.extend(self.models(&[first, second]));
                }
            }
        }
        models
    }

    /// The flaws that can be one of a pair. A flaw that changes no answer here cannot, and nor can one
    /// that gives the same answer to every maze, since it would hide the other.
    fn telling_flaws(&self) -> Vec<Flaw> {
        // No pair is worth its time if the program's own answers tell nothing.
        if !self.has_varied_numbers() {
            return Vec::new();
        }
        let right: Vec<_> = self.observations.iter().map(|it| it.right).collect();
        let is_telling = |model: &Model| {
            let answers = self.answers(model);
            usual(&answers).is_none() && answers != right
        };
        let flaws = flaws_of(self.problem.mistakes()).chain(flaws_of(MISTAKES));
        flaws.filter(|&flaw| self.models(&[flaw]).iter().any(is_telling)).collect()
    }

    /// Those of `models` that fit the program. It is run on more mazes that show the flaws of the first
    /// of them, or that tell the first from its rivals.
    fn survivors(&mut self, mut models: Vec<Model>, subject: &Subject) -> Result<Vec<Model>> {
        /// Of the mazes that are made, this many are used to compare a model with its rivals.
        const COMPARED: usize = 500;
        const RIVALS: usize = 10;
        let last_run = self.runs.get() + MOST_RUNS;
        models.retain_mut(|model| self.runs.get() < last_run && self.can_fit(model));

        let most_observations = self.observations.len() + PROBES;
        let mut generator = Generator::new(subject.inputs(), self.observations.len() as u64);
        let shapes = [Shape::Mixed, Shape::Random].into_iter().cycle().take(3000);
        let mut cases = shapes.filter_map(|shape| generator.case_within(7, shape)).enumerate();
        while let [first, rivals @ ..] = &distinct(&models)[..]
            && self.observations.len() < most_observations
        {
            let (weakest, times_shown) = self.weakest(first);
            let needs_showing = times_shown < PLENTY;
            let usual = usual(&self.answers(first));
            let mut useful = None;
            for (made, case) in &mut cases {
                let mut rivals = rivals.iter().take(if made < COMPARED { RIVALS } else { 0 });
                if !needs_showing && usual.is_none() && rivals.len() == 0 {
                    break;
                }
                let answer = self.answer(first, &case);
                let is_useful = needs_showing && self.shows(first, weakest, &case)
                    || usual.is_some_and(|usual| answer != usual)
                    || rivals.any(|rival| self.answer(rival, &case) != answer);
                if is_useful && subject.inputs().is_fair(&case) {
                    useful = Some(case);
                    break;
                }
            }
            let Some(case) = useful else { break };
            if let Some(trial) = subject.run(&[case])? {
                self.observations.push(Observation::new(self.problem, trial));
            }
            models.retain_mut(|model| self.can_fit(model));
        }
        Ok(models)
    }

    /// Names the mistakes of one model, or of a few that no maze tells apart.
    fn hint(&self, models: &[&Model]) -> Option<String> {
        let first = models.first()?;
        // A slip that is alone has a more exact hint of its own.
        let is_lone_slip = SLIPS.iter().any(|slip| slip.does == first.does());
        if is_lone_slip || !self.is_sure(first) || models.len() * first.flaws.len() > MOST_NAMED {
            return None;
        }
        let does =
            models.iter().map(|model| model.does()).collect::<Vec<_>>().join(", or of one that ");
        let mut advice = Vec::new();
        for flaw in models.iter().flat_map(|model| &model.flaws) {
            if !advice.contains(&flaw.mistake.advice) {
                advice.push(flaw.mistake.advice);
            }
        }
        let count = self.observations.len() - first.crashes;
        let mazes = match first.crashes {
            0 => format!("all {count} mazes"),
            _ => format!("the {count} mazes where it does not crash,"),
        };
        Some(format!(
            "On {mazes} your answers are those of a search that {does}. {}",
            advice.join(" ")
        ))
    }

    /// Whether there is enough evidence for a model that fits. There are so many pairs that one could
    /// fit by chance, so a pair needs twice as much. A program that gives the same answer to every maze
    /// fits many mistakes, and may have none of them.
    fn is_sure(&self, model: &Model) -> bool {
        let (_, times_shown) = self.weakest(model);
        self.has_varied_numbers()
            && usual(&self.answers(model)).is_none()
            && times_shown >= ENOUGH * model.flaws.len()
    }

    /// Whether the program gives a number for some maze, and does not say the same of nearly all.
    fn has_varied_numbers(&self) -> bool {
        let said: Vec<_> = self.observations.iter().map(|it| it.said).collect();
        usual(&said).is_none() && said.iter().any(|it| it.flatten().is_some())
    }
}

/// The first model of each mistake, or of each pair of mistakes.
fn distinct(models: &[Model]) -> Vec<&Model> {
    let mut named = HashSet::new();
    models.iter().filter(|model| named.insert(model.does())).collect()
}

/// The answer that nearly all the answers are, if there is one.
fn usual<T: Copy + PartialEq>(answers: &[T]) -> Option<T> {
    let is_usual = |it: &T| answers.iter().filter(|&other| other != it).count() < ENOUGH;
    answers.iter().copied().take(ENOUGH).find(is_usual)
}
