//! The part of a report that shows one failure.

use std::io::{self, Write};

use maze_judge::Referee;
use maze_run::Crash;
use maze_text::count_of;

use super::text::{ALARM, BOLD, CAUTION, corner, section, shown, write_line};
use super::{Origin, Report};
use crate::Finding;
use crate::trial::{Symptom, Trial, cell_count};

impl Report<'_> {
    pub(super) fn write_finding(
        &self,
        finding: &Finding,
        referee: &dyn Referee,
        saved_as: Option<&str>,
        width: usize,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Finding { first, shrunk, crash, .. } = finding;
        match crash.as_ref().filter(|_| shrunk.crash().is_some()) {
            Some(crash) if finding.is_hidden => {
                let (style, word) =
                    if self.has_failed() { (ALARM, "Error") } else { (CAUTION, "Warning") };
                writeln!(out, "{style}{word}{style:#}: {crash}.")?;
                write_crash(crash, out)?;
                writeln!(
                    out,
                    "The answers are right by luck: on the judge's computer they may be wrong."
                )?;
            }
            Some(crash) => {
                writeln!(out, "{ALARM}Crash{ALARM:#}: {crash}.")?;
                write_crash(crash, out)?;
            }
            None => {
                if let Some((verdict, detail)) = shrunk.symptom.as_ref().map(|it| self.verdict(it))
                {
                    writeln!(out, "{ALARM}{verdict}{ALARM:#}: {detail}")?;
                }
            }
        }
        if self.origin != Origin::File {
            let (before, after) = (size(first), size(shrunk));
            let change =
                if before == after { String::new() } else { format!(", and shrunk to {after}") };
            let note = if finding.is_cut_short { " Shrinking ran out of time." } else { "" };
            // A test's name is left out, because it reads like the cause and seldom is.
            writeln!(out, "First seen on an input of {before}{change}.{note}")?;
        }
        if shrunk.has_timed_out() {
            let ours = self.subject.time_limit.as_secs_f64();
            let judges = self.subject.judges_time().map(|time| time.as_secs());
            let judges = judges.map_or(String::new(), |it| format!(" The judge allows {it} s."));
            writeln!(out, "The limit here is {ours} s, and --time-limit changes it.{judges}")?;
        }
        if finding.is_unsteady {
            writeln!(out, "The same input gives different results from run to run.")?;
        }

        let is_large = is_too_large_to_show(finding);
        if is_large {
            write_hint(finding, out)?;
        }
        let section = if is_large { corner } else { section };
        let heading = saved_as.map_or("Input".into(), |path| format!("Input, saved as {path}"));
        section(&heading, &finding.input_text(referee), out)?;
        if !finding.is_hidden {
            section("Expected", &shrunk.expected, out)?;
            section("Your output", &shrunk.stdout, out)?;
        }
        if !finding.is_hidden && !is_large {
            for picture in referee.pictures(&shrunk.cases, shrunk.fault(), width) {
                write!(out, "\n{picture}")?;
            }
        }
        let Some(crash) = crash else { return Ok(()) };
        if shrunk.crash().is_none() {
            writeln!(out, "\n{BOLD}On this input{BOLD:#}: {crash}.")?;
            write_crash(crash, out)?;
        }
        if crash.line.is_none() && !crash.excerpt.is_empty() {
            super::section("From its standard error", &crash.excerpt, out)?;
        }
        Ok(())
    }

    fn verdict(&self, symptom: &Symptom) -> (&'static str, String) {
        match symptom {
            Symptom::Wrong(fault) if !self.knows_the_problem() => {
                ("The outputs differ", fault.message.clone())
            }
            _ => symptom.describe(self.subject.program, self.subject.time_limit),
        }
    }
}

/// Whether nobody would read the whole input. The hint then comes before it.
pub fn is_too_large_to_show(finding: &Finding) -> bool {
    const MOST_CELLS: usize = 900;
    cell_count(&finding.shrunk.cases) > MOST_CELLS
}

pub fn write_hint(finding: &Finding, out: &mut dyn Write) -> io::Result<()> {
    finding.hint.iter().try_for_each(|hint| writeln!(out, "\n{BOLD}Hint{BOLD:#}: {}", hint.text))
}

fn write_crash(crash: &Crash, out: &mut dyn Write) -> io::Result<()> {
    let Some(line) = &crash.line else { return Ok(()) };
    write_line(line, out)?;
    crash.error.iter().try_for_each(|error| writeln!(out, "    {}", shown(error)))
}

fn size(trial: &Trial) -> String {
    let [cases, cells] = [trial.cases.len(), cell_count(&trial.cases)].map(|count| count as u64);
    format!("{} with {}", count_of(cases, "case"), count_of(cells, "cell"))
}
