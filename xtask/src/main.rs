//! `cargo xtask`: reads the command line, and starts one task.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use xtask::{ci, students, verify, workspace};

/// The benchmark is compiled only when it is run, so `--help` takes its parts from here.
const BENCH_PARTS: [&str; 8] =
    ["maps", "3d", "calls", "reading", "king", "jobs", "profiles", "peers"];

fn command_line() -> Command {
    let folder =
        |name| Arg::new(name).long(name).value_name("DIR").value_parser(value_parser!(PathBuf));
    let part = Arg::new("PART").help("Only this part");
    let built = Arg::new("built")
        .long("built")
        .action(ArgAction::SetTrue)
        .help("Build nothing, and run the programs that `cargo test --workspace` has built");

    let verify = Command::new("verify")
        .about("Run the programs on testdata/, against NAME.out and the snapshots")
        .arg(Arg::new("PROBLEM").help("Only this one"))
        .arg(
            folder("data")
                .help("Also run DIR/PROBLEM/NAME.in, judged against NAME.out by the checker"),
        )
        .arg(&built)
        // The tests of `verify` give it a folder of their own in place of the workspace.
        .arg(folder("root").hide(true));
    let bench = Command::new("bench")
        .about("Time maze-core beside other crates and searches written by hand")
        .arg(part.clone().value_parser(BENCH_PARTS))
        .arg(folder("maps").help("Use the Moving AI maps and scenarios in DIR, not generated ones"))
        .arg(Arg::new("jump-point").long("jump-point").hide(true));
    let ci = Command::new("ci")
        .about("Run the checks that need more than Rust")
        .arg(part.value_parser(Vec::from_iter(ci::PARTS.iter().map(|&(name, _)| name))))
        .arg(
            Arg::new("NAME")
                .num_args(1..)
                .help("For `students`: only the programs whose PROBLEM/NAME holds one of these"),
        )
        .arg(built);
    Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([verify, bench, ci])
}

fn main() -> ExitCode {
    let result = match command_line().get_matches().subcommand() {
        Some(("verify", args)) => verify(args),
        Some(("bench", args)) => bench(args),
        Some(("ci", args)) => ci(args),
        _ => unreachable!("clap has refused any other command"),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn verify(args: &ArgMatches) -> Result<()> {
    build_unless_built(args)?;
    let root = args.get_one("root").map_or(workspace::root(), PathBuf::as_path);
    verify::run(root, text(args, "PROBLEM"), args.get_one("data"))
}

fn ci(args: &ArgMatches) -> Result<()> {
    build_unless_built(args)?;
    let names = args.get_many("NAME").unwrap_or_default().map(String::as_str);
    match text(args, "PART") {
        Some("students") => students::run(&Vec::from_iter(names)),
        part => ci::run(part),
    }
}

#[cfg(feature = "bench")]
fn bench(args: &ArgMatches) -> Result<()> {
    let folder = args.get_one("maps");
    if let Some(map) = text(args, "jump-point") {
        return xtask::bench::jump_point(map, folder);
    }
    let parts = text(args, "PART").map_or(BENCH_PARTS.into(), |part| vec![part]);
    xtask::bench::run(&parts, folder)
}

/// Starts again in the same folder, optimised and with the other crates built in.
#[cfg(not(feature = "bench"))]
fn bench(_: &ArgMatches) -> Result<()> {
    let shell = xshell::Shell::new()?;
    let cargo =
        workspace::cargo(&shell, "run --release --quiet --package xtask --features bench --");
    Ok(cargo.args(std::env::args_os().skip(1)).run()?)
}

fn build_unless_built(args: &ArgMatches) -> Result<()> {
    if args.get_flag("built") { Ok(()) } else { workspace::build_programs() }
}

fn text<'a>(args: &'a ArgMatches, name: &str) -> Option<&'a str> {
    args.get_one(name).map(String::as_str)
}
