//! `check`: judging an output, as a testlib checker or a Kattis output validator.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{ArgMatches, Command};
use maze_cli::args::{flag, path_arg};
use maze_cli::console::{self, name_of, open_raw, tell};
use maze_judge::{Checker, Fault, FaultKind, Format, Problem, pictures};
use maze_model::Case;
use maze_text::{Reader, count_of, to_utf8};

/// The files that a verdict rests on. `-` is standard input.
pub struct Files<'a> {
    /// The input.
    pub input: &'a Path,
    /// The output to judge.
    pub output: &'a Path,
    /// The judge's own output.
    pub answer: Option<&'a Path>,
}

/// What is said of an output, and why.
pub enum Verdict {
    /// It is right on this many cases.
    Accepted(usize),
    /// It is wrong.
    Wrong(String),
    /// It is misspelt, too short, too long, or cannot be opened.
    Unreadable(String),
}

/// The subcommand, for a problem that asks for a route or one that does not.
pub fn command(has_routes: bool) -> Command {
    let kattis =
        "Act as a Kattis output validator: the output is standard input, the exit code 42 or 43";
    Command::new("check")
        .about(if has_routes {
            "Judge an output. Any shortest route is accepted"
        } else {
            "Judge an output"
        })
        .override_usage(
            "check INPUT OUTPUT [ANSWER]\n       check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT",
        )
        .after_help(
            "Exit codes: 0 accepted, 1 wrong, 2 unreadable output, 3 a bad input or answer file.",
        )
        .arg(path_arg("INPUT", "The input").required(true))
        .arg(path_arg("OUTPUT", "The output to judge, or - for standard input").required(true))
        .arg(
            path_arg("ANSWER", "The judge's own output, which is checked too")
                .required_if_eq("kattis", "true"),
        )
        .arg(flag("kattis", kattis))
}

const WRONG: u8 = 1;
const UNREADABLE: u8 = 2;
const JUDGE_ERROR: u8 = 3;
pub(crate) const KATTIS_ACCEPTED: u8 = 42;
pub(crate) const KATTIS_REJECTED: u8 = 43;

/// Reports what `judge` says of the files that `args` names, and gives the exit code. An error of
/// `judge` means that the output is not to blame.
pub fn run(args: &ArgMatches, judge: &dyn Fn(&Files) -> Result<Verdict>) -> u8 {
    let path = |name| args.get_one::<PathBuf>(name).map(PathBuf::as_path);
    let stdin = Path::new("-");
    let (input, second, third) = (path("INPUT").unwrap_or(stdin), path("OUTPUT"), path("ANSWER"));
    let (output, answer, feedback) = match args.get_flag("kattis") {
        true => (stdin, second, third),
        false => (second.unwrap_or(stdin), third, None),
    };
    let (code, message) = match judge(&Files { input, output, answer }) {
        Ok(Verdict::Accepted(cases)) => (0, format!("accepted: {}", count_of(cases, "case"))),
        Ok(Verdict::Wrong(why)) => (WRONG, format!("wrong answer: {why}")),
        Ok(Verdict::Unreadable(why)) => (UNREADABLE, format!("unreadable output: {why}")),
        Err(error) => (JUDGE_ERROR, format!("cannot judge: {error:#}")),
    };
    tell(&message);
    let Some(folder) = feedback else { return code };
    let line = message.lines().next().unwrap_or_default();
    if let Err(error) =
        console::save(&folder.join("judgemessage.txt"), |out| writeln!(out, "{line}"))
    {
        console::report(&error);
        return JUDGE_ERROR;
    }
    match code {
        0 => KATTIS_ACCEPTED,
        JUDGE_ERROR => JUDGE_ERROR,
        _ => KATTIS_REJECTED,
    }
}

/// Judges by the problem's own answers, a case at a time. An error means that the input or the
/// answer is at fault.
pub(crate) fn judge(problem: &dyn Problem, files: &Files) -> Result<Verdict> {
    let mut input = Reader::new(&name_of(files.input), open_raw(files.input)?, drop);
    let mut answer = files.answer.map(|path| Judged::open(problem, path)).transpose()?;
    let mut output = Judged::open(problem, files.output);
    let mut count = 0;
    // The input is read to its end even after a fault, since a bad input outranks a wrong output.
    <dyn Format>::read_all(problem, &mut input, &mut |case| {
        count += 1;
        answer.iter_mut().chain(&mut output).for_each(|judged| judged.judge(&case));
        Ok(())
    })?;
    if let Some(answer) = answer {
        let name = answer.name.clone();
        if let Some((fault, _)) = answer.finish()? {
            bail!("the answer file {name} is wrong: {}", fault.message);
        }
    }
    Ok(match output.and_then(Judged::finish) {
        Err(error) => Verdict::Unreadable(format!("{error:#}")),
        Ok(None) => Verdict::Accepted(count),
        Ok(Some((fault, _))) if fault.kind == FaultKind::Unreadable => {
            Verdict::Unreadable(fault.message)
        }
        Ok(Some((fault, case))) => {
            let width = console::screen(io::stderr()).0;
            let case = case.filter(|_| io::stderr().is_terminal());
            let picture =
                case.and_then(|case| pictures::wrong_route(problem, &case, &fault, width));
            let picture = picture.map_or(String::new(), |text| format!("\n\n{}", text.trim_end()));
            Verdict::Wrong(fault.message + &picture)
        }
    })
}

/// An output, judged as far as its first fault.
struct Judged<'a> {
    name: String,
    checker: Checker<'a>,
    fault: Option<(Fault, Option<Case>)>,
}

impl<'a> Judged<'a> {
    fn open(problem: &'a dyn Problem, path: &Path) -> Result<Self> {
        let checker = Checker::new(problem, to_utf8(open_raw(path)?));
        Ok(Self { name: name_of(path), checker, fault: None })
    }

    fn judge(&mut self, case: &Case) {
        if self.fault.is_none() {
            self.fault = self.checker.judge(case).err().map(|fault| (fault, Some(case.clone())));
        }
    }

    /// The first fault, with its case if it has one.
    fn finish(mut self) -> Result<Option<(Fault, Option<Case>)>> {
        let fault = self.fault.or_else(|| Some((self.checker.finish().err()?, None)));
        let failure = self.checker.failure();
        failure.map_or(Ok(fault), Err).with_context(|| format!("cannot read {}", self.name))
    }
}
