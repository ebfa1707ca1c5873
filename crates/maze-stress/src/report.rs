//! Telling the student what failed.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use maze_judge::FaultKind;
use maze_text::{count_of, printable};

use crate::{Failure, Subject, Symptom, cell_count};

pub struct Report<'a> {
    pub subject: &'a Subject<'a>,
    /// The name of the input that first failed, and that failure.
    pub first: &'a (String, Failure),
    pub shrunk: &'a Failure,
    pub is_cut_short: bool,
    pub hint: Option<String>,
}

const BOLD: Style = Style::new().bold();
const ALARM: Style = AnsiColor::Red.on_default().bold();
const MOST_LINES: usize = 24;
const MOST_COLUMNS: usize = 110;

impl Report<'_> {
    pub fn input_text(&self) -> String {
        self.subject.referee.format().input_text(&self.shrunk.cases)
    }

    pub fn write(
        &self,
        saved_as: Option<&str>,
        repeat: &str,
        width: usize,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Failure { cases, expected, stdout, stderr, .. } = self.shrunk;
        let (verdict, detail) = self.verdict();
        writeln!(out, "{ALARM}{verdict}{ALARM:#}: {detail}")?;
        let (name, first) = self.first;
        let (before, after) = (size(first), size(self.shrunk));
        let shrunk =
            if before == after { String::new() } else { format!(" and shrunk to {after}") };
        let note = if self.is_cut_short { " Shrinking ran out of time." } else { "" };
        writeln!(out, "Found by the test `{name}` ({before}){shrunk}.{note}")?;

        let heading = saved_as.map_or("Input".into(), |path| format!("Input, saved as {path}"));
        section(&heading, &self.input_text(), out)?;
        section("Expected", expected, out)?;
        section("Your output", stdout, out)?;
        if !stderr.trim().is_empty() && self.shrunk.fault().is_none() {
            let lines: Vec<_> = stderr.trim_end().lines().collect();
            section(
                "The end of its standard error",
                &lines[lines.len().saturating_sub(12)..].join("\n"),
                out,
            )?;
        }

        for picture in self.subject.referee.pictures(cases, self.shrunk.fault(), width) {
            write!(out, "\n{picture}")?;
        }
        if let Some(hint) = &self.hint {
            writeln!(out, "\n{BOLD}Hint{BOLD:#}: {hint}")?;
        }
        writeln!(out, "\n{BOLD}To repeat{BOLD:#}: {repeat}")
    }

    fn verdict(&self) -> (&'static str, String) {
        match &self.shrunk.symptom {
            Symptom::Wrong(fault) if fault.kind == FaultKind::Unreadable => {
                ("Wrong answer (unreadable output)", fault.message.clone())
            }
            Symptom::Wrong(fault) => ("Wrong answer", fault.message.clone()),
            Symptom::Crash(status) => ("Crash", format!("the program ended with {status}")),
            Symptom::OutOfTime => (
                "Time limit exceeded",
                format!("still running after {} s", self.subject.time_limit.as_secs_f64()),
            ),
            Symptom::OutOfMemory => (
                "Memory limit exceeded",
                format!("it wanted more than {} MB", self.subject.memory_limit >> 20),
            ),
            Symptom::EndlessOutput => {
                ("Endless output", "it printed far more than any answer needs".into())
            }
        }
    }
}

fn size(failure: &Failure) -> String {
    let [cases, cells] =
        [failure.cases.len(), cell_count(&failure.cases)].map(|count| count as u64);
    format!("{}, {}", count_of(cases, "case"), count_of(cells, "cell"))
}

fn section(heading: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}:{}", if text.is_empty() { " nothing" } else { "" })?;
    for line in text.lines().take(MOST_LINES) {
        let shown: String = line.chars().take(MOST_COLUMNS).map(printable).collect();
        let rest = if line.chars().nth(MOST_COLUMNS).is_some() { "..." } else { "" };
        writeln!(out, "{}", format!("    {shown}{rest}").trim_end())?;
    }
    match text.lines().count().saturating_sub(MOST_LINES) {
        0 => Ok(()),
        more => writeln!(out, "    ... and {}", count_of(more as u64, "more line")),
    }
}
