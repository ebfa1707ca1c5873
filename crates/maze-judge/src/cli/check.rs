//! `check`: judging an output, as a testlib checker or a Kattis output validator.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{ArgMatches, Command};
use maze_text::{Reader, count_of, to_text};

use super::path_arg;
use crate::{Case, Problem, pictures};
use crate::{Checker, Fault, FaultKind};
use maze_cli::console::{self, name_of, read_bytes, tell};

pub fn command() -> Command {
    let kattis =
        "Act as a Kattis output validator: the output is standard input, the exit code 42 or 43";
    Command::new("check")
        .about("Judge an output. Any shortest route is accepted")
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
        .arg(super::flag("kattis", kattis))
}

const WRONG: u8 = 1;
const UNREADABLE: u8 = 2;
const JUDGE_ERROR: u8 = 3;
pub const KATTIS_ACCEPTED: u8 = 42;
pub const KATTIS_REJECTED: u8 = 43;

pub fn run(problem: &dyn Problem, args: &ArgMatches) -> u8 {
    let path = |name| args.get_one::<PathBuf>(name).map(PathBuf::as_path);
    let stdin = Path::new("-");
    let (input, second, third) = (path("INPUT").unwrap_or(stdin), path("OUTPUT"), path("ANSWER"));
    let (output, answer, feedback) = match args.get_flag("kattis") {
        true => (stdin, second, third),
        false => (second.unwrap_or(stdin), third, None),
    };
    let (code, message) = judge(problem, input, output, answer)
        .unwrap_or_else(|error| (JUDGE_ERROR, format!("cannot judge: {error:#}")));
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

/// The exit code and the message. An error means that the input or the answer is at fault.
fn judge(
    problem: &dyn Problem,
    input: &Path,
    output: &Path,
    answer: Option<&Path>,
) -> Result<(u8, String)> {
    let bytes = read_bytes(input)?;
    let first_fault =
        |output: &[u8]| first_fault(problem, &name_of(input), &bytes, &to_text(output));
    if let Some(path) = answer
        && let Err((fault, _)) = first_fault(&read_bytes(path)?)?
    {
        return Err(anyhow!("the answer file {} is wrong: {}", name_of(path), fault.message));
    }
    let output = read_bytes(output);
    let verdict = first_fault(output.as_deref().unwrap_or_default())?;
    Ok(match (output, verdict) {
        (Err(error), _) => (UNREADABLE, format!("unreadable output: {error:#}")),
        (_, Ok(cases)) => (0, format!("accepted: {}", count_of(cases, "case"))),
        (_, Err((fault, _))) if fault.kind == FaultKind::Unreadable => {
            (UNREADABLE, format!("unreadable output: {}", fault.message))
        }
        (_, Err((fault, case))) => {
            let width = maze_cli::console::screen(io::stderr()).0;
            let case = case.filter(|_| io::stderr().is_terminal());
            let picture =
                case.and_then(|case| pictures::wrong_route(problem, &case, &fault, width));
            let picture = picture.map_or(String::new(), |text| format!("\n\n{}", text.trim_end()));
            (WRONG, format!("wrong answer: {}{picture}", fault.message))
        }
    })
}

type Verdict = Result<u64, (Box<Fault>, Option<Box<Case>>)>;

/// Reads the input to its end even after a fault, since a bad input outranks a wrong output.
fn first_fault(problem: &dyn Problem, name: &str, input: &[u8], output: &str) -> Result<Verdict> {
    let mut checker = Checker::new(problem, output.as_bytes());
    let mut verdict: Verdict = Ok(0);
    problem.read_all(&mut Reader::new(name, input, drop), &mut |case| {
        if let Ok(count) = verdict {
            verdict = checker
                .judge(&case)
                .map(|()| count + 1)
                .map_err(|fault| (fault.into(), Some(case.into())));
        }
        Ok(())
    })?;
    Ok(verdict
        .and_then(|count| checker.finish().map(|()| count).map_err(|fault| (fault.into(), None))))
}
