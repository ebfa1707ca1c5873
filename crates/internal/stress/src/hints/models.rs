//! Comparing the program's answers with those of known mistakes, alone and in pairs.

use anyhow::Result;
use maze_inputs::{Generator, Shape};
use maze_model::Mistake;

use super::fit::{Fitter, Flaw, Model, Observation};
use super::table::{MISTAKES, SLIPS};
use super::{ENOUGH, Evidence, MaybeHint, PROBES};
use crate::Subject;

/// A model is slow on a maze of more cells than this.
const MOST_CELLS: usize = 400;
/// A few answers may fit a mistake by chance, so more mazes are run until this many show it.
const PLENTY: usize = 10;
/// No more models of a group are tried after this many runs of them, which take a second or two.
const MOST_RUNS: usize = 60_000;

pub fn matching_mistake(evidence: &Evidence) -> MaybeHint {
    let problem = evidence.problem.filter(|_| evidence.failure.cells() <= MOST_CELLS);
    let Some(problem) = problem else { return Ok(None) };
    let trials = evidence.failed_first().into_iter();
    let mut probes: Vec<_> = trials.map(|trial| Observation::new(problem, trial.clone())).collect();
    let (fitter, subject) = (Fitter::new(problem, &probes), &evidence.with_short_limit());
    for group in GROUPS {
        let models = survivors(&fitter, group(&fitter, &probes), subject, &mut probes)?;
        // Where a simple model fits, a more complex one that also fits is no better a guess.
        if let Some(first) = models.first() {
            let is_slip = |flaw: &Flaw| SLIPS.iter().any(|slip| slip.does == flaw.mistake.does);
            // A slip that is alone has a more exact hint of its own.
            let is_told = matches!(&first.flaws[..], [flaw] if is_slip(flaw));
            let is_named = !is_told && is_sure(&fitter, first, &probes);
            return Ok(hint(&distinct(&models), probes.len()).filter(|_| is_named));
        }
    }
    Ok(None)
}

type Group = fn(&Fitter, &[Observation]) -> Vec<Model>;

/// The groups of models, from the simplest. Pairs that must be tried in every order of the moves
/// take the most time, so they come after the others of their kind.
const GROUPS: [Group; 7] = [
    |fitter, _| singles(fitter, fitter.problem.mistakes()),
    |fitter, _| singles(fitter, if fitter.is_modelled { MISTAKES } else { &[] }),
    |fitter, _| singles(fitter, if fitter.is_modelled { SLIPS } else { &[] }),
    |fitter, probes| with_slips(fitter, probes).filter(|it| !it.depends_on_order()).collect(),
    |fitter, probes| with_slips(fitter, probes).filter(Model::depends_on_order).collect(),
    |fitter, probes| pairs(fitter, probes).filter(|it| !it.depends_on_order()).collect(),
    |fitter, probes| pairs(fitter, probes).filter(Model::depends_on_order).collect(),
];

/// Names the mistakes of one model, or of a few that no maze tells apart. More would be no help.
fn hint(models: &[&Model], probes: usize) -> Option<String> {
    let first = models.first().filter(|first| models.len() * first.flaws.len() <= 4)?;
    let does = |model: &&Model| {
        let each: Vec<_> = model.flaws.iter().map(|flaw| flaw.mistake.does).collect();
        each.join(", and that also ").replace("also also", "also")
    };
    let does = models.iter().map(does).collect::<Vec<_>>().join(", or of one that ");
    let mut advice = Vec::new();
    for flaw in models.iter().flat_map(|model| &model.flaws) {
        if !advice.contains(&flaw.mistake.advice) {
            advice.push(flaw.mistake.advice);
        }
    }
    let mazes = match first.crashes {
        0 => format!("all {probes} mazes"),
        crashes => format!("the {} mazes where it does not crash,", probes - crashes),
    };
    Some(format!("On {mazes} your answers are those of a search that {does}. {}", advice.join(" ")))
}

fn singles(fitter: &Fitter, mistakes: &'static [Mistake]) -> Vec<Model> {
    mistakes.iter().flat_map(Flaw::each_of).flat_map(|flaw| fitter.models(&[flaw])).collect()
}

/// The flaws that can be one of a pair. A flaw that changes no answer here cannot, and nor can one
/// that gives the same answer to every maze, since it would hide the other.
fn telling_flaws(fitter: &Fitter, probes: &[Observation]) -> Vec<Flaw> {
    let is_telling = |flaw: &Flaw| {
        fitter.models(&[*flaw]).iter().any(|model| {
            let answers = fitter.answers(model, probes);
            let is_wrong = answers.iter().zip(probes).any(|(answer, it)| *answer != it.right);
            usual(&answers).is_none() && is_wrong
        })
    };
    // No pair is worth its time if the program's own answers tell nothing.
    let is_worthwhile = fitter.is_modelled && has_varied_numbers(probes);
    let mistakes = fitter.problem.mistakes().iter().chain(MISTAKES).filter(|_| is_worthwhile);
    mistakes.flat_map(Flaw::each_of).filter(is_telling).collect()
}

/// Each slip in the answer with another slip, and with each mistake.
fn with_slips(fitter: &Fitter, probes: &[Observation]) -> impl Iterator<Item = Model> {
    let slips: Vec<_> =
        SLIPS.iter().filter(|_| fitter.is_modelled).flat_map(Flaw::each_of).collect();
    let mut models = paired(fitter, &slips);
    for flaw in telling_flaws(fitter, probes) {
        models.extend(slips.iter().flat_map(|&slip| fitter.models(&[flaw, slip])));
    }
    models.into_iter()
}

fn pairs(fitter: &Fitter, probes: &[Observation]) -> impl Iterator<Item = Model> {
    paired(fitter, &telling_flaws(fitter, probes)).into_iter()
}

/// A model for each two of `flaws`. Two that call for the same advice count as one mistake.
fn paired(fitter: &Fitter, flaws: &[Flaw]) -> Vec<Model> {
    let mut models = Vec::new();
    for (index, &first) in flaws.iter().enumerate() {
        let seconds = flaws[index..].iter().filter(|it| it.mistake.advice != first.mistake.advice);
        models.extend(seconds.flat_map(|&second| fitter.models(&[first, second])));
    }
    models
}

/// The first model of each mistake, or of each pair of mistakes.
fn distinct(models: &[Model]) -> Vec<&Model> {
    let mut firsts = Vec::<&Model>::new();
    for model in models {
        if !firsts.iter().any(|first| first.has_same_mistakes(model)) {
            firsts.push(model);
        }
    }
    firsts
}

/// Those of `models` that fit the program. It is run on more mazes that show the flaws of the first
/// of them, or that tell the first from the others.
fn survivors(
    fitter: &Fitter,
    mut models: Vec<Model>,
    subject: &Subject,
    probes: &mut Vec<Observation>,
) -> Result<Vec<Model>> {
    /// Of the mazes that are made, this many are used to compare a model with its rivals.
    const COMPARED: usize = 500;
    const RIVALS: usize = 10;
    let (last_run, most_probes) = (fitter.runs() + MOST_RUNS, probes.len() + PROBES);
    let mut generator = Generator::new(subject.inputs(), probes.len() as u64);
    let shapes = [Shape::Mixed, Shape::Random].into_iter().cycle().take(3000);
    let mut cases = shapes.filter_map(|shape| generator.case_within(7, shape)).enumerate();
    models.retain_mut(|model| fitter.runs() < last_run && fitter.can_fit(model, probes));
    while let [first, rivals @ ..] = &distinct(&models)[..]
        && probes.len() < most_probes
    {
        let ((flaw, shown), usual) =
            (fitter.weakest(first, probes), usual(&fitter.answers(first, probes)));
        let rivals = |tries| rivals.iter().take(if tries < COMPARED { RIVALS } else { 0 });
        let is_needed = |tries| shown < PLENTY || usual.is_some() || rivals(tries).len() > 0;
        let useful = cases.by_ref().take_while(|it| is_needed(it.0)).find(|(tries, case)| {
            let answer = fitter.answer(first, case);
            let is_useful = shown < PLENTY && fitter.shows(first, flaw, case)
                || usual.is_some_and(|usual| answer != usual)
                || rivals(*tries).any(|rival| fitter.answer(rival, case) != answer);
            is_useful && subject.inputs().is_fair(case)
        });
        let Some((_, case)) = useful else { break };
        probes.extend(subject.run(&[case])?.map(|trial| Observation::new(fitter.problem, trial)));
        models.retain_mut(|model| fitter.can_fit(model, probes));
    }
    Ok(models)
}

/// Whether there is enough evidence for a model that fits. There are so many pairs that one could
/// fit by chance, so a pair needs twice as much. A program that gives the same answer to every maze
/// fits many mistakes, and may have none of them.
fn is_sure(fitter: &Fitter, model: &Model, probes: &[Observation]) -> bool {
    has_varied_numbers(probes)
        && usual(&fitter.answers(model, probes)).is_none()
        && fitter.weakest(model, probes).1 >= ENOUGH * model.flaws.len()
}

/// Whether the program gives a number for some maze, and does not say the same of nearly all.
fn has_varied_numbers(probes: &[Observation]) -> bool {
    let said: Vec<_> = probes.iter().map(|probe| probe.said).collect();
    usual(&said).is_none() && said.iter().any(|it| it.flatten().is_some())
}

/// The answer that nearly all the answers are, if there is one.
fn usual<T: Copy + PartialEq>(answers: &[T]) -> Option<T> {
    let is_usual = |it: &T| answers.iter().filter(|&other| other != it).count() < ENOUGH;
    answers.iter().copied().take(ENOUGH).find(is_usual)
}
