//! Experiments that point to a cause. A hint states what was seen, and is given only when every
//! run agrees with it: no hint is better than a wrong one.

mod between;
mod code;
mod fit;
mod growth;
mod idioms;
mod input;
mod models;
mod output;
mod recursion;
mod resources;
mod route;
mod table;

use std::time::Duration;

use anyhow::Result;
use maze_core::Maze;
use maze_inputs::{Generator, SHAPES, Shape};
use maze_model::Case;
use maze_run::Crash;

pub use idioms::slow_line;
pub use table::shared_mistakes;

use crate::trial::Trial;
use crate::{Activity, Subject};

/// A hint needs at least this many runs that show what it says.
const ENOUGH: usize = 3;
/// The number of small mazes on which a failing program is run to find a hint.
const PROBES: usize = 70;
/// A maze with more cells than this is large.
const SMALL: usize = 125;

/// What is known of a failure.
pub struct Evidence<'a> {
    pub subject: &'a Subject<'a>,
    pub failure: &'a Trial,
    /// Its crash, or what a build with checks saw on its input.
    pub crash: Option<&'a Crash>,
    /// Small mazes, each run alone.
    pub probes: Vec<Trial>,
    pub is_unsteady: bool,
}

type Experiment = fn(&Evidence) -> Result<Option<String>>;

/// What an experiment has found.
pub struct Hint {
    pub text: String,
    /// Whether it names the mistake. If not, it only says when the program fails.
    pub is_sure: bool,
}

/// The experiments that can be trusted even if the same input gives different results.
const ALWAYS: &[Experiment] = &[
    resources::slowed_by_lines,
    input::opens_a_file,
    idioms::misreads,
    recursion::too_deep,
    unsteady,
];

/// The experiments for a failure on one case. The first that gives a hint wins, so the most exact
/// come first.
const ON_ONE_CASE: &[Experiment] = &[
    resources::waits,
    resources::needs_more_memory,
    input::wants_another_form,
    output::goes_on,
    output::misspells,
    output::says_more,
    route::misspelt,
    route::stops_early,
    output::off_by_one,
    idioms::wrong,
    models::matching_mistake,
    output::is_backwards,
    route::only_letters_wrong,
];

/// What a failure on one case may have in common with the others, where no mistake is named.
const PATTERNS: &[Experiment] = &[
    output::never_changes,
    growth::explodes,
    output::fails_on_one_cell,
    output::fails_on_one_answer,
    resources::never_ends,
    growth::only_when_large,
    output::fails_on_one_shape,
];

pub fn hint(mut evidence: Evidence) -> Result<Option<Hint>> {
    (evidence.subject.progress)(Activity::Stage("looking for the cause"));
    let is_alone = evidence.failure.cases.len() == 1;
    if is_alone {
        evidence.probes.insert(0, evidence.failure.clone());
    }
    let (sure, patterns): (&[Experiment], &[Experiment]) = if evidence.is_unsteady {
        (&[], &[])
    } else if is_alone {
        (ON_ONE_CASE, PATTERNS)
    } else {
        (&[between::cases], &[growth::explodes])
    };
    let first = |experiments: &[Experiment]| {
        experiments.iter().find_map(|experiment| experiment(&evidence).transpose()).transpose()
    };
    if let Some(text) = first(&[ALWAYS, sure, &[idioms::slow]].concat())? {
        return Ok(Some(Hint { text, is_sure: true }));
    }
    Ok(first(patterns)?.map(|text| Hint { text, is_sure: false }))
}

fn unsteady(evidence: &Evidence) -> Result<Option<String>> {
    let hint =
        "Results that change often come from a variable or an array that is read before it is set.";
    let has_line = evidence.crash.is_some_and(|crash| crash.line.is_some());
    Ok((evidence.is_unsteady && evidence.subject.program.is_native() && !has_line)
        .then(|| hint.into()))
}

/// Runs the program on small mazes, square and not, with and without a route.
/// `failure` and `quickest_so_far` tell how long a run that ends may take.
pub fn probe(
    subject: &Subject,
    failure: &Trial,
    quickest_so_far: Option<Duration>,
) -> Result<Vec<Trial>> {
    // This is processor time, so that a busy computer gives the same hint as an idle one.
    const TIME: Duration = Duration::from_secs(15);
    const MOST_RUNAWAYS: usize = 8;
    (subject.progress)(Activity::Stage("trying small mazes"));
    let inputs = subject.inputs();
    let usual = quickest_so_far.or(quickest(std::slice::from_ref(failure)));
    let mut generator = Generator::new(inputs, 0);
    let can_block = inputs.shapes().len() == SHAPES.len();
    let case = |index: usize| {
        let mut size = generator.size_within(5);
        if index == 1 && inputs.has_free_size() {
            size = *inputs.sides().start();
        } else if index.is_multiple_of(2) && inputs.has_free_size() {
            (size.rows, size.cols) = (size.rows.max(3), size.rows.max(3));
            if index.is_multiple_of(4) {
                size.levels = size.rows.min(inputs.sides().end().levels);
            }
        }
        generator
            .case(size, if index % 7 == 2 && can_block { Shape::Blocked } else { Shape::Mixed })
    };
    let cases = (0..10 * PROBES).filter_map(case).filter(|case| inputs.is_fair(case));
    let mut probes = Vec::new();
    // One probe fewer is run, since the failure itself counts as one.
    for case in cases.take(PROBES - 1) {
        probes.extend(subject.with_short_limit(quickest(&probes).or(usual)).run(&[case])?);
        let time: Duration = probes.iter().map(|probe| probe.time).sum();
        let runaways = probes.iter().filter(|probe| probe.is_runaway()).count();
        if time > TIME || runaways == MOST_RUNAWAYS || runaways == ENOUGH && probes.len() == ENOUGH
        {
            break;
        }
    }
    Ok(probes)
}

/// The least time of those of `trials` that ended by themselves.
pub fn quickest(trials: &[Trial]) -> Option<Duration> {
    trials.iter().filter(|trial| !trial.is_runaway()).map(|trial| trial.time).min()
}

impl Evidence<'_> {
    fn with_short_limit(&self) -> Subject<'_> {
        self.subject.with_short_limit(quickest(&self.probes))
    }

    fn failed(&self) -> Vec<&Trial> {
        self.probes.iter().filter(|probe| probe.has_failed()).collect()
    }

    fn passed(&self) -> Vec<&Trial> {
        self.probes.iter().filter(|probe| !probe.has_failed()).collect()
    }

    /// Whether enough probes fail, and all of those have the property.
    fn failures_all(&self, have: &dyn Fn(&Trial) -> bool) -> bool {
        self.failed().len() >= ENOUGH && self.failed().into_iter().all(have)
    }

    fn case(&self) -> &Case {
        &self.failure.cases[0]
    }

    fn cells(&self) -> usize {
        self.case().board.cell_count()
    }

    /// Whether the problem is known to ask for the length of a route.
    fn is_about_routes(&self) -> bool {
        self.subject.referee.problem().is_some_and(|problem| problem.wording().unit.is_length())
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}
