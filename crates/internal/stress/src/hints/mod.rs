//! From a failure to a hint about its cause.
//!
//! The program is run on many small mazes, one at a time, and each such run is called a *probe*. Then
//! experiments look for something that the probes have in common. A hint states what was seen, and is
//! given only when every run agrees with it: no hint is better than a wrong one.

mod between;
mod code;
mod fit;
mod growth;
mod idioms;
mod input;
mod models;
mod output;
mod resources;
mod route;
mod table;

use std::time::Duration;

use anyhow::Result;
use maze_inputs::{Generator, SHAPES, Shape};
use maze_judge::Problem;
use maze_run::{Crash, in_parallel};

pub use idioms::slow_line;
pub use table::shared_mistakes;

use crate::open_mazes::Growth;
use crate::trial::Trial;
use crate::{Activity, Finding, Subject};
use code::Code;

/// A hint needs at least this many runs that show what it says.
const ENOUGH: usize = 3;
/// The number of small mazes on which a failing program is run to find a hint.
const PROBES: usize = 70;
/// A maze of up to this many cells counts as small.
const SMALL: usize = 125;

/// What is known of a failure.
struct Evidence<'a> {
    subject: &'a Subject<'a>,
    problem: Option<&'a dyn Problem>,
    code: Code,
    failure: &'a Trial,
    /// Its crash, or what a build with checks saw on its input.
    crash: Option<&'a Crash>,
    is_unsteady: bool,
    /// The runs on open mazes, if they have been made already.
    growth: Option<&'a Growth>,
    /// All the probes. The failure is the first of them, if it has only one case.
    probes: &'a [Trial],
    failed: Vec<&'a Trial>,
    passed: Vec<&'a Trial>,
}

/// The text of a hint, if the evidence bears it out. An error means that a run could not be made.
type MaybeHint = Result<Option<String>>;
type Experiment = fn(&Evidence) -> MaybeHint;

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
    resources::recurses_too_deeply,
    unsteady,
];

/// The experiments for a failure on one case. The first that gives a hint wins, so the most exact
/// come first.
const ON_ONE_CASE: &[Experiment] = &[
    resources::waits,
    resources::needs_more_memory,
    input::wants_another_form,
    output::goes_on,
    output::misspaces,
    output::miscases,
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

/// The hint of the first experiment that gives one.
pub fn hint(subject: &Subject, finding: &Finding, mut probes: Vec<Trial>) -> Result<Option<Hint>> {
    (subject.progress)(Activity::Stage("looking for the cause"));
    let Finding { shrunk: ref failure, is_unsteady, .. } = *finding;
    let has_one_case = failure.cases.len() == 1;
    if has_one_case {
        probes.insert(0, failure.clone());
    }
    let (failed, passed) = probes.iter().partition(|probe| probe.has_failed());
    let evidence = Evidence {
        subject,
        problem: subject.problem(),
        code: Code::of(subject.program),
        failure,
        crash: finding.crash.as_ref(),
        is_unsteady,
        growth: finding.growth.as_ref(),
        probes: &probes,
        failed,
        passed,
    };

    let (exact, patterns): (&[Experiment], &[Experiment]) = if is_unsteady {
        (&[], &[])
    } else if has_one_case {
        (ON_ONE_CASE, PATTERNS)
    } else {
        (&[between::cases], &[growth::explodes])
    };
    let sure = [ALWAYS, exact, &[idioms::slow]].concat();
    for (index, experiment) in sure.iter().chain(patterns).enumerate() {
        if let Some(text) = experiment(&evidence)? {
            return Ok(Some(Hint { text, is_sure: index < sure.len() }));
        }
    }
    Ok(None)
}

fn hint_if(fits: bool, text: &str) -> MaybeHint {
    Ok(fits.then(|| text.into()))
}

fn unsteady(evidence: &Evidence) -> MaybeHint {
    let has_line = evidence.crash.is_some_and(|crash| crash.line.is_some());
    hint_if(
        evidence.is_unsteady && evidence.subject.program.is_native() && !has_line,
        "Results that change often come from a variable or an array that is read before it is set.",
    )
}

/// Runs the program on small mazes, square and not, with and without a route.
/// `failure` and `quickest_so_far` tell how long a run that ends may take.
pub fn probe(
    subject: &Subject,
    failure: &Trial,
    quickest_so_far: Option<Duration>,
) -> Result<Vec<Trial>> {
    (subject.progress)(Activity::Stage("trying small mazes"));
    let inputs = subject.inputs();
    let usual = quickest_so_far.or(quickest(std::slice::from_ref(failure)));
    let mut generator = Generator::new(inputs, 0);
    let can_block = inputs.shapes().len() == SHAPES.len();
    // One maze is the smallest that there is, half are square, and a seventh have no route.
    let case = |index: usize| {
        let mut size = generator.size_within(5);
        if index == 1 && inputs.has_free_size() {
            size = *inputs.sides().start();
        } else if index.is_multiple_of(2) && inputs.has_free_size() {
            size.rows = size.rows.max(3);
            size.cols = size.rows;
            if index.is_multiple_of(4) {
                size.levels = size.rows.min(inputs.sides().end().levels);
            }
        }
        let shape = if index % 7 == 2 && can_block { Shape::Blocked } else { Shape::Mixed };
        generator.case(size, shape)
    };
    let cases = (0..10 * PROBES).filter_map(case).filter(|case| inputs.is_fair(case));
    // One probe fewer is run, since the failure itself counts as one.
    let cases: Vec<_> = cases.take(PROBES - 1).collect();
    let threads = subject.threads();
    let mut probes = Vec::new();
    for batch in cases.chunks(threads) {
        let hurried = subject.with_short_limit(quickest(&probes).or(usual));
        let trials = in_parallel(batch.chunks(1), threads, |case| hurried.run(case))?;
        // The probes are counted one by one, so that any number of cores gives the same ones.
        for trial in trials.into_iter().flatten() {
            probes.push(trial);
            if are_enough(&probes) {
                return Ok(probes);
            }
        }
    }
    Ok(probes)
}

/// Whether more probes would take too long.
fn are_enough(probes: &[Trial]) -> bool {
    // This is processor time, so that a busy computer gives the same hint as an idle one.
    const TIME: Duration = Duration::from_secs(15);
    const MOST_RUNAWAYS: usize = 8;
    let time: Duration = probes.iter().map(|probe| probe.time).sum();
    let runaways = probes.iter().filter(|probe| probe.is_runaway()).count();
    let never_ends = runaways == ENOUGH && probes.len() == ENOUGH;
    time > TIME || runaways == MOST_RUNAWAYS || never_ends
}

/// The least time of those of `trials` that ended by themselves.
pub fn quickest(trials: &[Trial]) -> Option<Duration> {
    trials.iter().filter(|trial| !trial.is_runaway()).map(|trial| trial.time).min()
}

impl Evidence<'_> {
    /// The subject, for more runs on small mazes.
    fn with_short_limit(&self) -> Subject<'_> {
        self.subject.with_short_limit(quickest(self.probes))
    }

    /// The probes with the failures first, since one of those soon rules a wrong guess out.
    fn failed_first(&self) -> Vec<&Trial> {
        [&self.failed[..], &self.passed].concat()
    }

    /// Whether enough probes fail, and all of those have the property.
    fn failures_all(&self, have: &dyn Fn(&Trial) -> bool) -> bool {
        self.failed.len() >= ENOUGH && self.failed.iter().copied().all(have)
    }

    /// Whether the program does on every probe what it does in the failure.
    fn is_always_the_same(&self) -> bool {
        self.probes.iter().all(|probe| probe.has_same_result(self.failure))
    }

    /// Whether `output` is the problem's line for a case with no answer.
    fn means_no_answer(&self, output: &str) -> bool {
        self.problem.is_some_and(|problem| problem.wording().none == Some(output))
    }

    /// Whether the problem is known to ask for the length of a route.
    fn is_about_routes(&self) -> bool {
        self.problem.is_some_and(|problem| problem.wording().unit.is_length())
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// Each order of `items`. The given order comes first.
fn every_order<T: Copy>(items: &[T]) -> Vec<Vec<T>> {
    let Some((first, rest)) = items.split_first() else { return vec![Vec::new()] };
    let mut orders = Vec::new();
    for order in every_order(rest) {
        orders.extend((0..items.len()).map(|at| [&order[..at], &[*first], &order[at..]].concat()));
    }
    orders
}
