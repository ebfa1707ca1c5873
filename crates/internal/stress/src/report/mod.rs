//! Telling the student what failed.

mod failure;
mod next_step;
mod pass;
mod text;

use std::io::{self, Write};

use anyhow::Result;
use maze_run::{Cause, Checks, Crash, Warning};
use maze_text::{printable, text_of};

use crate::follow::Following;
use crate::hunt::Hunt;
use crate::limit_warning::{LimitWarning, too_deep};
use crate::{ExtraFinding, Finding, Subject};
use failure::{is_too_large_to_show, write_hint};
pub(crate) use text::section;
use text::{ALARM, BOLD, CAUTION, shown, write_line};

/// All that came of testing a program.
pub struct Report<'a> {
    subject: Subject<'a>,
    origin: Origin,
    hunt: Hunt,
    checks: Checks,
    finding: Option<Finding>,
    limit_warning: Option<LimitWarning>,
    following: Option<Following<'a>>,
    further: Vec<ExtraFinding>,
}

/// Where the inputs came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Hunt {
        seed: u64,
    },
    /// The user's own file.
    File,
    /// A teacher's test set.
    Suite,
}

/// What the caller adds to a report.
pub struct Extras<'a> {
    /// The file to which the [input](Report::input_text) was saved.
    pub saved_as: Option<&'a str>,
    /// The files to which the [further inputs](Report::further_inputs) were saved.
    pub further_saved_as: &'a [Option<String>],
    /// The command that gives the same report again.
    pub repeat: Option<&'a str>,
    /// The command that tests the program on the report's input alone.
    pub retry: Option<&'a str>,
    /// Lines of the caller's own.
    pub note: Option<&'a str>,
    /// The most columns that a picture may take.
    pub width: usize,
}

const MOST_WARNINGS: usize = 3;

impl<'a> Report<'a> {
    pub(crate) fn new(
        subject: &Subject<'a>,
        origin: Origin,
        hunt: Hunt,
        checks: Checks,
        finding: Option<Finding>,
        following: Option<Following<'a>>,
    ) -> Result<Self> {
        let has_passed = finding.as_ref().is_none_or(|finding| finding.is_hidden);
        let limit_warning =
            if has_passed { subject.limit_warning(hunt.slowest.as_ref())? } else { None };
        Ok(Self {
            subject: *subject,
            origin,
            hunt,
            checks,
            finding,
            limit_warning,
            following,
            further: Vec::new(),
        })
    }

    /// The program's build with checks.
    pub fn checks(&self) -> &Checks {
        &self.checks
    }

    /// What [`Subject::examine`] found.
    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    /// Adds a finding of the caller's. A sure failure takes the place of all the warnings.
    pub fn add(&mut self, further: ExtraFinding) {
        if further.is_sure_failure() {
            self.finding = None;
            self.limit_warning = None;
            self.further.clear();
        }
        self.further.push(further);
    }

    /// Warns that the program has overflowed its stack on an input of the caller's.
    pub fn add_overflow(&mut self, remarks: &str) {
        if let Some(overflow) = self.subject.program.overflow() {
            self.limit_warning.insert(too_deep(overflow)).message += &format!("\n{remarks}");
        }
    }

    /// The input of each finding that was [added](Self::add).
    pub fn further_inputs(&self) -> impl Iterator<Item = String> {
        self.further.iter().map(|further| further.finding.input_text(&*further.referee))
    }

    /// Whether there is a failure. A warning is none, unless the test was strict.
    pub fn has_failed(&self) -> bool {
        self.is_surely_wrong() || self.subject.is_strict && self.has_input()
    }

    fn is_surely_wrong(&self) -> bool {
        self.finding.as_ref().is_some_and(|finding| !finding.is_hidden)
            || self.further.iter().any(ExtraFinding::is_sure_failure)
    }

    /// Whether it shows an input, for a failure or for a warning.
    pub fn has_input(&self) -> bool {
        self.finding.is_some()
            || !self.further.is_empty()
            || self.limit_warning.as_ref().is_some_and(|it| it.input.is_some())
    }

    /// The input that shows the failure or the warning.
    pub fn input_text(&self) -> Option<String> {
        match &self.finding {
            Some(finding) => Some(self.subject.input_text(&finding.shrunk.cases)),
            None => self.limit_warning.as_ref()?.input.clone(),
        }
    }

    /// The hint, or else the line at fault, in one line.
    pub fn hint(&self) -> Option<String> {
        let finding = self.finding.as_ref()?;
        let crash = finding.crash.as_ref().filter(|crash| crash.line.is_some());
        let warning = || {
            let Warning { message, line } = self.subject.program.warnings().first()?;
            Some(format!("At line {}, the compiler warns: {message}.", line.number))
        };
        let hint = finding.hint.as_ref().map(|hint| hint.text.clone());
        let hint = hint.or(crash.map(|crash| self.sentence(crash))).or_else(warning)?;
        Some(hint.chars().map(printable).collect())
    }

    /// A crash in one sentence, for a reader who does not see the whole report.
    fn sentence(&self, crash: &Crash) -> String {
        let line = crash.line.as_ref().filter(|line| !self.subject.program.begins_in_file_of(line));
        let file = line.map_or(String::new(), |line| format!("in {}, ", line.file));
        let error = crash.error.as_deref().filter(|_| crash.cause == Cause::Other);
        let error = error.map_or(String::new(), |error| format!(" ({})", shown(error)));
        let mut text = format!("{file}{crash}{error}.");
        text[..1].make_ascii_uppercase();
        text
    }

    /// The whole report, with ANSI colours.
    pub fn text(&self, extras: &Extras) -> String {
        text_of(|out| self.write(extras, out))
    }

    fn write(&self, extras: &Extras, out: &mut dyn Write) -> io::Result<()> {
        if !self.is_surely_wrong() {
            self.write_pass(out)?;
        }
        let further = self.further.iter().zip(extras.further_saved_as);
        let (failures, warnings): (Vec<_>, Vec<_>) =
            further.partition(|(it, _)| it.is_sure_failure());
        for (further, saved_as) in failures {
            self.write_further(further, saved_as.as_deref(), extras.width, out)?;
        }
        if let Some(finding) = &self.finding {
            out.write_all(if finding.is_hidden { b"\n" } else { b"" })?;
            self.write_finding(finding, self.subject.referee, extras.saved_as, extras.width, out)?;
        }
        if let Some(limit_warning) = &self.limit_warning {
            self.write_limit_warning(limit_warning, extras, out)?;
        }
        for Warning { message, line } in self.subject.program.warnings().iter().take(MOST_WARNINGS)
        {
            writeln!(out, "\n{BOLD}The compiler warns{BOLD:#}: {}.", shown(message))?;
            write_line(line, out)?;
        }
        self.finding
            .iter()
            .filter(|it| !is_too_large_to_show(it))
            .try_for_each(|finding| write_hint(finding, out))?;
        self.write_next_step(extras, out)?;
        for (further, saved_as) in warnings {
            self.write_further(further, saved_as.as_deref(), extras.width, out)?;
        }
        let unchecked = match self.checks {
            Checks::NotNeeded | Checks::Full(_) => None,
            Checks::IndexesOnly(_) => Some("only indexes were checked"),
            Checks::Unavailable => Some("its use of memory was not checked"),
        };
        let unchecked =
            unchecked.map(|what| format!("The sanitizers do not work here, so {what}."));
        let notes = [self.subject.program.how_built(), unchecked, extras.note.map(str::to_owned)];
        let notes: Vec<_> = notes.into_iter().flatten().collect();
        if !notes.is_empty() {
            writeln!(out, "\n{}", notes.join("\n"))?;
        }
        match extras.repeat {
            Some(repeat) => writeln!(out, "\n{BOLD}To repeat{BOLD:#}: {repeat}"),
            None => Ok(()),
        }
    }

    fn write_limit_warning(
        &self,
        LimitWarning { message, line, input }: &LimitWarning,
        extras: &Extras,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let is_error = self.subject.is_strict && input.is_some();
        let (style, word) = if is_error { (ALARM, "Error") } else { (CAUTION, "Warning") };
        writeln!(out, "\n{style}{word}{style:#}: {message}")?;
        line.iter().try_for_each(|line| write_line(line, out))?;
        let saved_as = extras.saved_as.filter(|_| self.finding.is_none());
        saved_as.iter().try_for_each(|path| writeln!(out, "Input saved as {path}."))
    }

    fn write_further(
        &self,
        further: &ExtraFinding,
        saved_as: Option<&str>,
        width: usize,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let ExtraFinding { finding, referee, remarks, .. } = further;
        let (style, word) = if self.finding.as_ref().is_some_and(|it| !it.is_hidden) {
            (BOLD, "Smaller still")
        } else if further.is_sure_failure() || self.subject.is_strict {
            (ALARM, "Error")
        } else {
            (CAUTION, "Warning")
        };
        if !further.is_sure_failure() {
            writeln!(out)?;
        }
        if !remarks.is_empty() {
            writeln!(out, "{style}{word}{style:#}: {}\n", remarks.join("\n"))?;
        }
        self.write_finding(finding, &**referee, saved_as, width, out)?;
        if is_too_large_to_show(finding) { Ok(()) } else { write_hint(finding, out) }
    }

    /// Whether the answers are our own. If not, they are another program's, and an input may break
    /// a promise that we do not know of.
    fn knows_the_problem(&self) -> bool {
        self.subject.referee.problem().is_some()
    }
}
