//! How judge systems ask a checker for a verdict, and how it answers: testlib's way and Kattis's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Arg;
use maze_console::args::option;
use maze_console::console::{self, name_of, tell};
use maze_judge::{Spacing, Tolerance};
use maze_text::count_of;

pub(crate) const JUDGE_ERROR: u8 = 3;
pub(crate) const KATTIS_ACCEPTED: u8 = 42;
pub(crate) const KATTIS_REJECTED: u8 = 43;

/// The ways in which a report begins.
const REPORT_STARTS: [&str; 5] =
    ["accepted: ", "wrong answer: ", "unreadable output: ", "cannot judge: ", "<?xml"];

const GROUP_OPTIONS: [&str; 2] = ["testset", "group"];

/// The options by which testlib tells where a test belongs. Every test is judged alike, so they are
/// ignored.
pub(crate) fn group_args() -> [Arg; 2] {
    GROUP_OPTIONS.map(|name| {
        option(name, "NAME", "What testlib passes. It is ignored")
            .num_args(0..=1)
            .overrides_with(name)
    })
}

/// `words` without the [`GROUP_OPTIONS`] and their values. If such an option comes after the report
/// file, the parser does not recognise it, and leaves it among the remaining arguments.
fn without_groups<'a>(words: &[&'a Path]) -> Vec<&'a Path> {
    let (mut words, mut kept) = (words.iter(), Vec::new());
    while let Some(&word) = words.next() {
        match GROUP_OPTIONS.iter().any(|name| word.to_str() == Some(&format!("--{name}"))) {
            true => _ = words.next(),
            false => kept.push(word),
        }
    }
    kept
}

/// What is said of an output, and why.
pub enum Judgement {
    /// It is right on this many cases.
    Accepted(usize),
    /// It is wrong.
    Wrong(String),
    /// It is misspelt, too short, too long, or cannot be opened.
    Unreadable(String),
}

pub(crate) enum Protocol {
    /// The verdict is the exit code, and perhaps a report file in text or XML.
    Testlib {
        report: Option<PathBuf>,
        is_xml: bool,
    },
    Kattis {
        feedback: PathBuf,
        tolerance: Tolerance,
    },
}

impl Protocol {
    /// testlib's protocol, where `more` is `[REPORT [-appes]]`.
    pub fn testlib(more: &[&Path]) -> Result<Self> {
        let (report, is_xml) = match without_groups(more)[..] {
            [] => return Ok(Self::Testlib { report: None, is_xml: false }),
            [report] if !report.to_string_lossy().starts_with('-') => (report, false),
            [report, appes] if appes.as_os_str().eq_ignore_ascii_case("-appes") => (report, true),
            _ => bail!("expected `check INPUT OUTPUT ANSWER [REPORT [-appes]]`"),
        };
        // A shell's `*` can put a test's file in the place of the report.
        let old = if report.is_file() { fs::read(report)? } else { Vec::new() };
        let is_report = REPORT_STARTS.iter().any(|start| old.starts_with(start.as_bytes()));
        ensure!(
            old.is_empty() || is_report,
            "the report would overwrite {}: name another file",
            name_of(report)
        );
        Ok(Self::Testlib { report: Some(report.into()), is_xml })
    }

    /// Kattis's protocol. The arguments mean what they do to Kattis's default validator:
    /// `case_sensitive` and `space_change_sensitive` each make it stricter. With no argument at
    /// all, an output is judged as it is without `--kattis`.
    pub fn kattis(feedback: &Path, arguments: &[&Path]) -> Self {
        let has = |name: &str| arguments.iter().any(|argument| argument.as_os_str() == name);
        let spacing = if has("space_change_sensitive") { Spacing::Exact } else { Spacing::Any };
        let tolerance = match arguments {
            [] => Tolerance::default(),
            _ => Tolerance { spacing, is_any_case: !has("case_sensitive") },
        };
        Self::Kattis { feedback: feedback.into(), tolerance }
    }

    pub fn tolerance(&self) -> Tolerance {
        match self {
            Self::Testlib { .. } => Tolerance::default(),
            Self::Kattis { tolerance, .. } => *tolerance,
        }
    }

    /// Says the verdict on standard error and wherever else it is wanted, and gives the exit code.
    pub fn report(&self, verdict: Result<Judgement>) -> Result<u8> {
        let (code, outcome, message) = match verdict {
            Ok(Judgement::Accepted(cases)) => {
                (0, "accepted", format!("accepted: {}", count_of(cases, "case")))
            }
            Ok(Judgement::Wrong(why)) => (1, "wrong-answer", format!("wrong answer: {why}")),
            Ok(Judgement::Unreadable(why)) => {
                (2, "presentation-error", format!("unreadable output: {why}"))
            }
            Err(error) => (JUDGE_ERROR, "fail", format!("cannot judge: {error:#}")),
        };
        tell(&message);
        let line = message.lines().next().unwrap_or_default();
        let save = |path: &Path, text: &str| console::save(path, |out| writeln!(out, "{text}"));
        match self {
            Self::Testlib { report: None, .. } => Ok(code),
            Self::Testlib { report: Some(path), is_xml } => {
                save(path, &if *is_xml { xml(outcome, line) } else { line.into() }).map(|()| code)
            }
            Self::Kattis { feedback, .. } => {
                save(&feedback.join("judgemessage.txt"), line)?;
                Ok(match code {
                    0 => KATTIS_ACCEPTED,
                    JUDGE_ERROR => JUDGE_ERROR,
                    _ => KATTIS_REJECTED,
                })
            }
        }
    }
}

/// The report that testlib writes for `-appes`. Its first line has to name the encoding
/// windows-1251, so the text is kept to ASCII, which fits that.
fn xml(outcome: &str, message: &str) -> String {
    let escaped = |glyph: char| match glyph {
        ' '..='~' if !"&<>\"".contains(glyph) => glyph.to_string(),
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => ".".into(),
        _ => format!("&#{};", u32::from(glyph)),
    };
    let text: String = message.chars().map(escaped).collect();
    format!(
        r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">{text}</result>"#
    )
}
