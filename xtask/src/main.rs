//! `cargo xtask`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Command, value_parser};
use xtask::{ci, students, verify};

fn main() -> ExitCode {
    let folder = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name("DIR").value_parser(value_parser!(PathBuf)).help(help)
    };
    let part = |parts: Vec<&'static str>| {
        Arg::new("PART").value_parser(PossibleValuesParser::new(parts)).help("Only this part")
    };
    let matches = Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            Command::new("verify")
                .about("Run the programs on testdata/, against NAME.out and the snapshots")
                .arg(Arg::new("PROBLEM").help("Only this one"))
                .arg(folder(
                    "data",
                    "Also run DIR/PROBLEM/NAME.in, judged against NAME.out by the checker",
                ))
                .arg(
                    folder("root", "For verify's own tests, in place of the workspace").hide(true),
                ),
            Command::new("bench")
                .about("Time maze-core beside other crates and searches written by hand")
                .arg(part(vec!["maps", "3d", "calls", "peers", "programs"]))
                .arg(folder(
                    "maps",
                    "Use the Moving AI maps and scenarios in DIR, not generated ones",
                ))
                .arg(Arg::new("child").long("child").num_args(1..).hide(true)),
            Command::new("ci")
                .about("Run the checks that need more than Rust")
                .arg(part(ci::PARTS.iter().map(|part| part.0).collect()))
                .arg(Arg::new("NAME").num_args(1..).help(
                    "For `students`: only the programs whose PROBLEM/NAME holds one of these",
                )),
        ])
        .get_matches();
    let result = match matches.subcommand() {
        Some(("verify", args)) => {
            let root = args.get_one("root").map_or(xtask::workspace::root(), PathBuf::as_path);
            verify::run(root, text(args, "PROBLEM"), args.get_one("data"))
        }
        Some(("bench", args)) => bench(args),
        Some(("ci", args)) if text(args, "PART") == Some("students") => {
            let names = args.get_many::<String>("NAME").into_iter().flatten();
            students::run(&names.map(String::as_str).collect::<Vec<_>>())
        }
        other => ci::run(other.and_then(|(_, args)| text(args, "PART"))),
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn text<'a>(args: &'a ArgMatches, name: &str) -> Option<&'a str> {
    args.get_one::<String>(name).map(String::as_str)
}

#[cfg(feature = "bench")]
fn bench(args: &ArgMatches) -> Result<()> {
    match args.get_many::<String>("child") {
        Some(words) => xtask::bench::child(
            &words.map(String::as_str).collect::<Vec<_>>(),
            args.get_one("maps"),
        ),
        None => xtask::bench::run(text(args, "PART"), args.get_one("maps")),
    }
}

/// Starts again, optimised and with the peers built in.
#[cfg(not(feature = "bench"))]
fn bench(_: &ArgMatches) -> Result<()> {
    let mut cargo =
        xtask::workspace::cargo("run --release --quiet --package xtask --features bench --");
    xtask::workspace::run(
        cargo.args(std::env::args_os().skip(1)).current_dir(std::env::current_dir()?),
    )
}
