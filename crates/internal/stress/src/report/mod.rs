//! Telling the student what came of a test. A [`Report`] holds all that was found, and each module
//! here turns one part of that into text.

mod failure;
mod next_step;
mod pass;
mod text;

use anyhow::Result;
use maze_run::{Cause, Checks, Crash, Warning};

use crate::follow::Following;
use crate::hunt::Hunt;
use crate::limit_warning::{LimitWarning, too_deep};
use crate::{ExtraFinding, Finding, Subject};
use failure::hint_below;
pub(crate) use text::section;
use text::{BOLD, shown, source_line, warning_label};

/// All that came of testing a program.
pub struct Report<'a> {
    subject: Subject<'a>,
    origin: Origin,
    hunt: Hunt,
    checks: Checks,
    finding: Option<Finding>,
    limit_warning: Option<LimitWarning>,
    pub(crate) following: Option<Following<'a>>,
    extra_findings: Vec<ExtraFinding>,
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
    /// The files to which the [extra inputs](Report::extra_inputs) were saved.
    pub extras_saved_as: &'a [Option<String>],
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
    /// A report on `finding`. It follows the search of a program that has failed, and holds any
    /// other program to the judge's limits.
    pub(crate) fn new(
        subject: Subject<'a>,
        origin: Origin,
        hunt: Hunt,
        checks: Checks,
        finding: Option<Finding>,
    ) -> Result<Self> {
        let mut following = None;
        let mut limit_warning = None;
        match &finding {
            Some(finding) if !finding.fails_only_with_checks => {
                following = subject.follow(&finding.shrunk)?
            }
            _ => limit_warning = subject.limit_warning(hunt.slowest.as_ref())?,
        }
        let extra_findings = Vec::new();
        Ok(Self {
            subject,
            origin,
            hunt,
            checks,
            finding,
            limit_warning,
            following,
            extra_findings,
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

    /// The finding, unless the answers are right and only the build with checks fails.
    fn failure(&self) -> Option<&Finding> {
        self.finding().filter(|finding| !finding.fails_only_with_checks)
    }

    /// Adds a finding of the caller's. A sure failure takes the place of all the warnings.
    pub fn add(&mut self, extra: ExtraFinding) {
        if extra.is_sure_failure() {
            self.finding = None;
            self.limit_warning = None;
            self.extra_findings.clear();
        }
        self.extra_findings.push(extra);
    }

    /// Warns that the program has overflowed its stack on an input of the caller's.
    pub fn add_overflow(&mut self, remarks: &str) {
        if let Some(overflow) = self.subject.program.overflow() {
            self.limit_warning.insert(too_deep(overflow)).message += &format!("\n{remarks}");
        }
    }

    /// The input of each finding that was [added](Self::add).
    pub fn extra_inputs(&self) -> impl Iterator<Item = String> {
        self.extra_findings.iter().map(|extra| extra.finding.input_text(&*extra.referee))
    }

    /// Whether there is a failure. A warning is none, unless the test was strict.
    pub fn has_failed(&self) -> bool {
        self.is_surely_wrong() || self.subject.is_strict && self.has_input()
    }

    fn is_surely_wrong(&self) -> bool {
        self.failure().is_some() || self.extra_findings.iter().any(ExtraFinding::is_sure_failure)
    }

    /// Whether it shows an input, for a failure or for a warning.
    pub fn has_input(&self) -> bool {
        self.finding.is_some()
            || !self.extra_findings.is_empty()
            || self.limit_warning.as_ref().is_some_and(|it| it.input.is_some())
    }

    /// The input that shows the failure or the warning.
    pub fn input_text(&self) -> Option<String> {
        match &self.finding {
            Some(finding) => Some(finding.input_text(self.subject.referee)),
            None => self.limit_warning.as_ref()?.input.clone(),
        }
    }

    /// The hint, or else the line at fault, for a reader who does not see the whole report.
    pub(crate) fn summary(&self) -> Option<String> {
        let finding = self.finding()?;
        if let Some(hint) = &finding.hint {
            return Some(hint.text.clone());
        }
        if let Some(crash @ Crash { line: Some(line), .. }) = &finding.crash {
            let is_in_main_file = self.subject.program.begins_in_file_of(line);
            let file = if is_in_main_file { "" } else { &format!("in {}, ", line.file) };
            // For a cause that we know, our own words say as much as the language's.
            let error = match &crash.error {
                Some(error) if crash.cause == Cause::Other => &format!(" ({})", shown(error)),
                _ => "",
            };
            let mut text = format!("{file}{crash}{error}.");
            text[..1].make_ascii_uppercase();
            return Some(text);
        }
        let Warning { message, line } = self.subject.program.warnings().first()?;
        Some(format!("At line {}, the compiler warns: {message}.", line.number))
    }

    /// The whole report, with ANSI colours.
    pub fn text(&self, extras: &Extras) -> String {
        let mut text = if self.is_surely_wrong() { String::new() } else { self.pass_text() };
        // A warning never stands above a sure failure, so the warnings are kept for later.
        let mut extra_warnings = String::new();
        for (extra, saved_as) in self.extra_findings.iter().zip(extras.extras_saved_as) {
            let extra_text = self.extra_text(extra, saved_as.as_deref(), extras.width);
            if extra.is_sure_failure() {
                text += &extra_text;
            } else {
                extra_warnings += &format!("\n{extra_text}");
            }
        }
        if let Some(finding) = &self.finding {
            if finding.fails_only_with_checks {
                text += "\n";
            }
            text +=
                &self.finding_text(finding, self.subject.referee, extras.saved_as, extras.width);
        }
        if let Some(LimitWarning { message, line, input }) = &self.limit_warning {
            let label = warning_label(self.subject.is_strict && input.is_some());
            text += &format!("\n{label}: {message}\n");
            text.extend(line.as_ref().map(source_line));
            if let Some(path) = extras.saved_as
                && self.finding.is_none()
            {
                text += &format!("Input saved as {path}.\n");
            }
        }
        for Warning { message, line } in self.subject.program.warnings().iter().take(MOST_WARNINGS)
        {
            text += &format!("\n{BOLD}The compiler warns{BOLD:#}: {}.\n", shown(message));
            text += &source_line(line);
        }
        text.extend(self.finding().map(hint_below));
        text + &self.next_step(extras) + &extra_warnings + &self.footer(extras)
    }

    fn extra_text(&self, extra: &ExtraFinding, saved_as: Option<&str>, width: usize) -> String {
        let ExtraFinding { finding, referee, remarks, .. } = extra;
        let label = match self.failure() {
            Some(_) => format!("{BOLD}Smaller still{BOLD:#}"),
            None => warning_label(extra.is_sure_failure() || self.subject.is_strict),
        };
        let mut text = String::new();
        if !remarks.is_empty() {
            text = format!("{label}: {}\n\n", remarks.join("\n"));
        }
        text + &self.finding_text(finding, &**referee, saved_as, width) + &hint_below(finding)
    }

    /// How the program was built and checked, and how to test it again.
    fn footer(&self, extras: &Extras) -> String {
        let unchecked = match self.checks {
            Checks::NotNeeded | Checks::Full(_) => None,
            Checks::IndexesOnly(_) => {
                Some("The sanitizers do not work here, so only indexes were checked.")
            }
            Checks::Unavailable => {
                Some("The sanitizers do not work here, so its use of memory was not checked.")
            }
        };
        let how_built = self.subject.program.how_built();
        let notes: Vec<_> =
            [how_built.as_deref(), unchecked, extras.note].into_iter().flatten().collect();
        let mut text = String::new();
        if !notes.is_empty() {
            text = format!("\n{}\n", notes.join("\n"));
        }
        if let Some(command) = extras.repeat {
            text += &format!("\n{BOLD}To repeat{BOLD:#}: {command}\n");
        }
        text
    }
}
