//! `check`: an input, an output and perhaps the judge's answers go in, and a verdict comes out.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::{ArgMatches, Command};
use maze_console::args::{flag, path_arg};
use maze_console::console::{self, name_of, open_raw};
use maze_judge::{AsSolver, Checker, Fault, FaultKind, Problem, Tolerance, pictures};
use maze_model::Case;
use maze_text::{Reader, to_utf8};

use crate::args::{path, paths};
pub use crate::protocol::Judgement;
use crate::protocol::{JUDGE_ERROR, Protocol, group_args, kattis_tolerance};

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

/// The subcommand. The caller may say more in its `about`.
pub fn command() -> Command {
    let kattis =
        "Act as a Kattis output validator: the output is standard input, the exit code 42 or 43";
    let more = "testlib's REPORT file and -appes; or Kattis's arguments, of which case_sensitive \
        and space_change_sensitive are followed";
    Command::new("check")
        .about("Judge an output")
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

/// Reports what `judge` says of the files that `matches` names, and gives the exit code. An error
/// of `judge` means that the output is not to blame.
pub fn run(matches: &ArgMatches, judge: &dyn Fn(&Files) -> Result<Judgement>) -> u8 {
    let code = parse(matches).and_then(|(files, protocol)| protocol.report(judge(&files)));
    code.inspect_err(console::report).unwrap_or(JUDGE_ERROR)
}

/// What the command line says: which files to judge, and how to give the verdict.
fn parse(matches: &ArgMatches) -> Result<(Files<'_>, Protocol<'_>)> {
    let stdin = Path::new("-");
    let mut files = Files {
        input: path(matches, "INPUT").unwrap_or(stdin),
        output: path(matches, "OUTPUT").unwrap_or(stdin),
        answer: path(matches, "ANSWER"),
        tolerance: Tolerance::default(),
    };
    let more = paths(matches, "ARGUMENT");
    let protocol = match files.answer {
        // The arguments are named in testlib's order. Kattis's second is the answer file, and its
        // third is the folder for feedback.
        Some(feedback) if matches.get_flag("kattis") => {
            files.answer = Some(files.output);
            files.output = stdin;
            files.tolerance = kattis_tolerance(&more);
            Protocol::Kattis { feedback }
        }
        _ => Protocol::testlib(&more)?,
    };
    let is_empty = |path: &Path| path.metadata().is_ok_and(|it| it.is_file() && it.len() == 0);
    files.answer = files.answer.filter(|path| !is_empty(path));
    Ok((files, protocol))
}

/// Judges by the problem's own answers, a case at a time. An error means that the input or the
/// answer is at fault.
pub(crate) fn judge(problem: &dyn Problem, files: &Files) -> Result<Judgement> {
    let open = |path| Judged::open(problem, path, files.tolerance);
    let mut input = Reader::new(&name_of(files.input), open_raw(files.input)?, drop);
    let mut answer = files.answer.map(open).transpose()?;
    // An output that cannot be opened is the program's fault, so this error waits for the verdict.
    let mut output = open(files.output);
    let mut count = 0;
    // The input is read to its end even after a fault, since a bad input outranks a wrong output.
    problem.format().read_all(&mut input, &mut |case| {
        count += 1;
        for judged in answer.iter_mut().chain(&mut output) {
            judged.judge(&case);
        }
        Ok(())
    })?;
    let output = output.and_then(Judged::finish);

    // BAPCtools passes a faulty answer file as both the answer and the output, with Kattis's
    // arguments. It expects the output to be rejected, so the answer file is not blamed then.
    let is_right = output.as_ref().is_ok_and(|output| output.fault.is_none());
    if let Some(answer) = answer
        && (is_right || files.tolerance == Tolerance::default())
        && let Judged { name, fault: Some(fault), .. } = answer.finish()?
    {
        bail!("the answer file {name} is wrong: {}", fault.message);
    }
    Ok(match output {
        Err(error) => Judgement::Unreadable(format!("{error:#}")),
        Ok(Judged { fault: None, .. }) => Judgement::Accepted(count),
        Ok(Judged { fault: Some(fault), picture, .. }) => match fault.kind {
            FaultKind::Unreadable => Judgement::Unreadable(fault.message),
            _ => Judgement::Wrong(fault.message + &picture),
        },
    })
}

/// An output, judged as far as its first fault.
struct Judged<'a> {
    problem: &'a dyn Problem,
    name: String,
    checker: Checker<'a>,
    fault: Option<Fault>,
    /// What follows the fault's message. On a terminal, it shows where a route goes wrong.
    picture: String,
}

impl<'a> Judged<'a> {
    fn open(problem: &'a dyn Problem, path: &Path, tolerance: Tolerance) -> Result<Self> {
        let checker = Checker::new(problem, to_utf8(open_raw(path)?), tolerance);
        Ok(Self { problem, name: name_of(path), checker, fault: None, picture: String::new() })
    }

    fn judge(&mut self, case: &Case) {
        if self.fault.is_none()
            && let Err(fault) = self.checker.judge(case)
        {
            let (width, _) = console::screen(console::Term::stderr());
            if io::stderr().is_terminal()
                && let Some(text) =
                    pictures::wrong_route(&AsSolver(self.problem), case, &fault, width)
            {
                self.picture = format!("\n\n{}", text.trim_end());
            }
            self.fault = Some(fault);
        }
    }

    /// Looks at what follows the last answer. It fails if the file could not be read.
    fn finish(mut self) -> Result<Self> {
        self.fault = self.fault.or_else(|| self.checker.finish().err());
        match self.checker.failure() {
            Some(error) => Err(error).context(format!("cannot read {}", self.name)),
            None => Ok(self),
        }
    }
}
