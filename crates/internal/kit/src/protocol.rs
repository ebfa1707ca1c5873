//! How judge systems ask a checker for a verdict, and how it answers: testlib's way and Kattis's.

use std::fs;
use std::path::Path;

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
    let mut words = words.iter();
    let mut kept = Vec::new();
    while let Some(&word) = words.next() {
        if GROUP_OPTIONS.iter().any(|name| *word.as_os_str() == *format!("--{name}")) {
            words.next();
        } else {
            kept.push(word);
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

/// What passes with these arguments of a Kattis package. They mean what they do to Kattis's default
/// validator: `case_sensitive` and `space_change_sensitive` each make it stricter. With no argument
/// at all, an output is judged as it is without `--kattis`.
pub(crate) fn kattis_tolerance(arguments: &[&Path]) -> Tolerance {
    if arguments.is_empty() {
        return Tolerance::default();
    }
    let has = |name: &str| arguments.iter().any(|argument| argument.as_os_str() == name);
    let spacing = if has("space_change_sensitive") { Spacing::Exact } else { Spacing::Any };
    Tolerance { spacing, is_any_case: !has("case_sensitive") }
}

/// Where a verdict goes, besides standard error and the exit code.
pub(crate) enum Protocol<'a> {
    /// Nowhere else.
    Bare,
    /// To testlib's report file, as a line of text.
    Text { report: &'a Path },
    /// To testlib's report file, as XML.
    Xml { report: &'a Path },
    /// To a file in this folder. The exit codes are then Kattis's.
    Kattis { feedback: &'a Path },
}

impl<'a> Protocol<'a> {
    /// testlib's protocol, where `more` is `[REPORT [-appes]]`.
    pub fn testlib(more: &[&'a Path]) -> Result<Self> {
        match without_groups(more)[..] {
            [] => Ok(Self::Bare),
            [report] if !report.to_string_lossy().starts_with('-') => {
                check_replaceable(report)?;
                Ok(Self::Text { report })
            }
            [report, appes] if appes.as_os_str().eq_ignore_ascii_case("-appes") => {
                check_replaceable(report)?;
                Ok(Self::Xml { report })
            }
            _ => bail!("expected `check INPUT OUTPUT ANSWER [REPORT [-appes]]`"),
        }
    }

    /// Says the verdict on standard error and wherever else it is wanted, and gives the exit code.
    pub fn report(self, verdict: Result<Judgement>) -> Result<u8> {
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
            Self::Bare => {}
            Self::Text { report } => save(report, line)?,
            Self::Xml { report } => save(report, &xml(outcome, line))?,
            Self::Kattis { feedback } => {
                save(&feedback.join("judgemessage.txt"), line)?;
                return Ok(match code {
                    0 => KATTIS_ACCEPTED,
                    JUDGE_ERROR => JUDGE_ERROR,
                    _ => KATTIS_REJECTED,
                });
            }
        }
        Ok(code)
    }
}

/// Fails unless `report` is new, empty or an earlier report. A shell's `*` can put a test's file in
/// the place of the report.
fn check_replaceable(report: &Path) -> Result<()> {
    let old = if report.is_file() { fs::read(report)? } else { Vec::new() };
    let is_report = REPORT_STARTS.iter().any(|start| old.starts_with(start.as_bytes()));
    let name = name_of(report);
    ensure!(old.is_empty() || is_report, "the report would overwrite {name}: name another file");
    Ok(())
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
