//! `check`: judging an output.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{ArgMatches, Command};
use maze_console::args::{flag, path_arg};
use maze_console::console::{self, name_of, open_raw};
use maze_judge::{AsSolver, Checker, Fault, FaultKind, Problem, Tolerance, pictures};
use maze_model::Case;
use maze_text::{Reader, to_utf8};

pub use crate::protocol::Judgement;
use crate::protocol::{JUDGE_ERROR, Protocol, group_args};

/// The files that a verdict rests on. `-` is standard input.
pub struct Files<'a> {
    /// The input.
    pub input: &'a Path,
    /// The output to judge.
    pub output: &'a Path,
    /// The judge's own output.
    pub answer: Option<&'a Path>,
    /// What passes in the outputs.
    pub tolerance: Tolerance,
}

/// The subcommand, for a problem that asks for a route or one that does not.
pub fn command(has_routes: bool) -> Command {
    let about = if has_routes {
        "Judge an output. Any shortest route is accepted"
    } else {
        "Judge an output"
    };
    let kattis =
        "Act as a Kattis output validator: the output is standard input, the exit code 42 or 43";
    let more = "testlib's REPORT file and -appes; or Kattis's arguments, of which case_sensitive \
        and space_change_sensitive are followed";
    Command::new("check")
        .about(about)
        .override_usage(
            "check INPUT OUTPUT [ANSWER [REPORT [-appes]]]\n       \
             check --kattis INPUT ANSWER FEEDBACK_DIR [ARGUMENT]... < OUTPUT",
        )
        .after_help(
            "Exit codes: 0 accepted, 1 wrong, 2 unreadable output, 3 a bad input or answer file.",
        )
        .arg(path_arg("INPUT", "The input").required(true))
        .arg(path_arg("OUTPUT", "The output to judge, or - for standard input").required(true))
        .arg(
            path_arg("ANSWER", "The judge's own output, which is checked too unless it is empty")
                .required_if_eq("kattis", "true"),
        )
        .arg(path_arg("ARGUMENT", more).num_args(1..).allow_hyphen_values(true))
        .arg(flag("kattis", kattis))
        .args(group_args())
}

/// Reports what `judge` says of the files that `args` names, and gives the exit code. An error of
/// `judge` means that the output is not to blame.
pub fn run(args: &ArgMatches, judge: &dyn Fn(&Files) -> Result<Judgement>) -> u8 {
    let path = |name| args.get_one::<PathBuf>(name).map(PathBuf::as_path);
    let (input, second, third) = (path("INPUT"), path("OUTPUT"), path("ANSWER"));
    let more: Vec<_> =
        args.get_many("ARGUMENT").into_iter().flatten().map(PathBuf::as_path).collect();
    let (protocol, output, answer) = match third.filter(|_| args.get_flag("kattis")) {
        Some(folder) => (Ok(Protocol::kattis(folder, &more)), None, second),
        None => (Protocol::testlib(&more), second, third),
    };
    let is_empty = |path: &Path| path.metadata().is_ok_and(|it| it.is_file() && it.len() == 0);
    let [input, output] = [input, output].map(|path| path.unwrap_or(Path::new("-")));
    let verdict = |protocol: Protocol| {
        let answer = answer.filter(|path| !is_empty(path));
        let files = Files { input, output, answer, tolerance: protocol.tolerance() };
        protocol.report(judge(&files))
    };
    protocol.and_then(verdict).unwrap_or_else(|error| {
        console::report(&error);
        JUDGE_ERROR
    })
}

/// Judges by the problem's own answers, a case at a time. An error means that the input or the
/// answer is at fault.
pub(crate) fn judge(problem: &dyn Problem, files: &Files) -> Result<Judgement> {
    let mut input = Reader::new(&name_of(files.input), open_raw(files.input)?, drop);
    let mut answer =
        files.answer.map(|path| Judged::open(problem, path, files.tolerance)).transpose()?;
    let mut output = Judged::open(problem, files.output, files.tolerance);
    let mut count = 0;
    // The input is read to its end even after a fault, since a bad input outranks a wrong output.
    problem.format().read_all(&mut input, &mut |case| {
        count += 1;
        answer.iter_mut().chain(&mut output).for_each(|judged| judged.judge(&case));
        Ok(())
    })?;
    let output = output.and_then(Judged::finish);
    // BAPCtools passes a faulty answer file as both the answer and the output, with Kattis's
    // arguments. It expects the output to be rejected, so the answer file is not blamed then.
    let is_rejected = files.tolerance != Tolerance::default() && !matches!(output, Ok(None));
    if let Some(answer) = answer.filter(|_| !is_rejected) {
        let name = answer.name.clone();
        if let Some((fault, _)) = answer.finish()? {
            bail!("the answer file {name} is wrong: {}", fault.message);
        }
    }
    Ok(match output {
        Err(error) => Judgement::Unreadable(format!("{error:#}")),
        Ok(None) => Judgement::Accepted(count),
        Ok(Some((fault, _))) if fault.kind == FaultKind::Unreadable => {
            Judgement::Unreadable(fault.message)
        }
        Ok(Some((fault, case))) => {
            let width = console::screen(console::Term::stderr()).0;
            let case = case.filter(|_| io::stderr().is_terminal());
            let picture = case
                .and_then(|case| pictures::wrong_route(&AsSolver(problem), &case, &fault, width));
            let picture = picture.map_or(String::new(), |text| format!("\n\n{}", text.trim_end()));
            Judgement::Wrong(fault.message + &picture)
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
    fn open(problem: &'a dyn Problem, path: &Path, tolerance: Tolerance) -> Result<Self> {
        let checker = Checker::new(problem, to_utf8(open_raw(path)?), tolerance);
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
