//! The part of a report that shows one failure: what went wrong, the input, and both outputs.

use maze_judge::Referee;
use maze_run::Crash;
use maze_text::count_of;

use super::text::{ALARM, BOLD, corner, section, shown, source_line, warning_label};
use super::{Origin, Report};
use crate::Finding;
use crate::trial::{Symptom, Trial};

impl Report<'_> {
    /// All about `finding` but the [`hint_below`] it. Its input has the format of `referee`.
    pub(super) fn finding_text(
        &self,
        finding: &Finding,
        referee: &dyn Referee,
        saved_as: Option<&str>,
        width: usize,
    ) -> String {
        let Finding { shrunk, crash, .. } = finding;
        let mut text = self.headline(finding);
        if self.origin != Origin::File {
            text += &history(finding);
        }
        if shrunk.has_timed_out() {
            let seconds = self.subject.time_limit.as_secs_f64();
            text += &format!("The limit here is {seconds} s, and --time-limit changes it.");
            if let Some(seconds) = self.subject.judges_seconds() {
                text += &format!(" The judge allows {seconds} s.");
            }
            text += "\n";
        }
        if finding.is_unsteady {
            text += "The same input gives different results from run to run.\n";
        }

        let is_large = is_too_large_to_show(finding);
        if is_large {
            text += &hint(finding);
        }
        let show = if is_large { corner } else { section };
        let heading = saved_as.map_or("Input".into(), |path| format!("Input, saved as {path}"));
        text += &show(&heading, &finding.input_text(referee));
        if !finding.fails_only_with_checks {
            text += &show("Expected", &shrunk.expected);
            text += &show("Your output", &shrunk.stdout);
            if !is_large {
                for picture in referee.pictures(&shrunk.cases, shrunk.fault(), width) {
                    text += &format!("\n{picture}");
                }
            }
        }

        if let Some(crash) = crash {
            // Only the build with checks has crashed, so the headline has not told of it.
            if shrunk.crash().is_none() {
                text += &format!("\n{BOLD}On this input{BOLD:#}: {}", crash_text(crash));
            }
            if crash.line.is_none() && !crash.excerpt.is_empty() {
                text += &section("From its standard error", &crash.excerpt);
            }
        }
        text
    }

    fn headline(&self, finding: &Finding) -> String {
        match (&finding.shrunk.symptom, &finding.crash) {
            (Some(Symptom::Crash(_)), Some(crash)) if finding.fails_only_with_checks => format!(
                "{}: {}The answers are right by luck: on the judge's computer they may be wrong.\n",
                warning_label(self.has_failed()),
                crash_text(crash)
            ),
            (Some(Symptom::Crash(_)), Some(crash)) => {
                format!("{ALARM}Crash{ALARM:#}: {}", crash_text(crash))
            }
            // Without a problem of our own, the expected output is only another program's.
            (Some(Symptom::Wrong(fault)), _) if self.subject.problem().is_none() => {
                format!("{ALARM}The outputs differ{ALARM:#}: {}\n", fault.message)
            }
            (Some(symptom), _) => {
                let (verdict, detail) =
                    symptom.describe(self.subject.program, self.subject.time_limit);
                format!("{ALARM}{verdict}{ALARM:#}: {detail}\n")
            }
            (None, _) => String::new(),
        }
    }
}

/// How far the input has been shrunk. The name of the test is left out, because it reads like the
/// cause and seldom is.
fn history(finding: &Finding) -> String {
    let size = |trial: &Trial| {
        format!("{} with {}", count_of(trial.cases.len(), "case"), count_of(trial.cells(), "cell"))
    };
    let before = size(&finding.first);
    let after = size(&finding.shrunk);
    let change = if before == after { "" } else { &format!(", and shrunk to {after}") };
    let note = if finding.is_cut_short { " Shrinking ran out of time." } else { "" };
    format!("First seen on an input of {before}{change}.{note}\n")
}

/// Whether nobody would read the whole input. The hint then comes before it.
pub fn is_too_large_to_show(finding: &Finding) -> bool {
    const MOST_CELLS: usize = 900;
    finding.shrunk.cells() > MOST_CELLS
}

/// The hint, unless it has been given above the input.
pub fn hint_below(finding: &Finding) -> String {
    if is_too_large_to_show(finding) { String::new() } else { hint(finding) }
}

fn hint(finding: &Finding) -> String {
    finding.hint.iter().map(|hint| format!("\n{BOLD}Hint{BOLD:#}: {}\n", hint.text)).collect()
}

fn crash_text(crash: &Crash) -> String {
    let mut text = format!("{crash}.\n");
    if let Some(line) = &crash.line {
        text += &source_line(line);
        if let Some(error) = &crash.error {
            text += &format!("    {}\n", shown(error));
        }
    }
    text
}
