//! `cargo xtask`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use xtask::{ci, students, verify, workspace};

#[derive(Clone, Copy)]
enum Task {
    Verify,
    Bench,
    Ci,
}

impl Task {
    const ALL: [Self; 3] = [Self::Verify, Self::Bench, Self::Ci];

    fn command(self) -> Command {
        let folder = |name: &'static str, help: &'static str| {
            Arg::new(name)
                .long(name)
                .value_name("DIR")
                .value_parser(value_parser!(PathBuf))
                .help(help)
        };
        let part = |parts: Vec<&'static str>| {
            Arg::new("PART").value_parser(PossibleValuesParser::new(parts)).help("Only this part")
        };
        let data = "Also run DIR/PROBLEM/NAME.in, judged against NAME.out by the checker";
        let names = "For `students`: only the programs whose PROBLEM/NAME holds one of these";
        let built = Arg::new("built")
            .long("built")
            .action(ArgAction::SetTrue)
            .help("Build nothing, and run the programs that `cargo test --workspace` has built");
        match self {
            Self::Verify => Command::new("verify")
                .about("Run the programs on testdata/, against NAME.out and the snapshots")
                .arg(Arg::new("PROBLEM").help("Only this one"))
                .arg(folder("data", data))
                .arg(built)
                .arg(
                    folder("root", "For verify's own tests, in place of the workspace").hide(true),
                ),
            Self::Bench => Command::new("bench")
                .about("Time maze-core beside other crates and searches written by hand")
                .arg(part(vec![
                    "maps", "3d", "calls", "reading", "king", "jobs", "profiles", "peers",
                ]))
                .arg(folder(
                    "maps",
                    "Use the Moving AI maps and scenarios in DIR, not generated ones",
                ))
                .arg(Arg::new("child").long("child").num_args(1..).hide(true)),
            Self::Ci => Command::new("ci")
                .about("Run the checks that need more than Rust")
                .arg(part(ci::PARTS.iter().map(|part| part.0).collect()))
                .arg(Arg::new("NAME").num_args(1..).help(names))
                .arg(built),
        }
    }

    fn run(self, args: &ArgMatches) -> Result<()> {
        if !matches!(self, Self::Bench) && !args.get_flag("built") {
            workspace::build_programs()?;
        }
        match self {
            Self::Verify => {
                let root = args.get_one("root").map_or(workspace::root(), PathBuf::as_path);
                verify::run(root, text(args, "PROBLEM"), args.get_one("data"))
            }
            Self::Bench => bench(args),
            Self::Ci if text(args, "PART") == Some("students") => {
                students::run(&texts(args, "NAME"))
            }
            Self::Ci => ci::run(text(args, "PART")),
        }
    }
}

fn main() -> ExitCode {
    let matches = Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Task::ALL.map(Task::command))
        .get_matches();
    let run = |task: Task| Some(task.run(matches.subcommand_matches(task.command().get_name())?));
    let Some(Err(error)) = Task::ALL.into_iter().find_map(run) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn text<'a>(args: &'a ArgMatches, name: &str) -> Option<&'a str> {
    args.get_one::<String>(name).map(String::as_str)
}

fn texts<'a>(args: &'a ArgMatches, name: &str) -> Vec<&'a str> {
    args.get_many::<String>(name).into_iter().flatten().map(String::as_str).collect()
}

#[cfg(feature = "bench")]
fn bench(args: &ArgMatches) -> Result<()> {
    match &texts(args, "child")[..] {
        [] => xtask::bench::run(text(args, "PART"), args.get_one("maps")),
        words => xtask::bench::child(words, args.get_one("maps")),
    }
}

/// Starts again in the same folder, optimised and with the peers built in.
#[cfg(not(feature = "bench"))]
fn bench(_: &ArgMatches) -> Result<()> {
    let shell = xshell::Shell::new()?;
    let cargo =
        workspace::cargo(&shell, "run --release --quiet --package xtask --features bench --");
    Ok(cargo.args(std::env::args_os().skip(1)).run()?)
}
