//! The search and pictures of the judge solvers, for any maze file.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command};
use maze::scenario::Scenario;
use maze::{FORMATS, Source};
use maze_cli::args::{self, one_of, option, path_arg};
use maze_cli::console::{self, Output};
use maze_cli::{EachCase, show, solve};
use maze_core::Search;
use maze_model::{FewestMoves, Wording};

const MANUAL: &str = "\
Formats: text     # is a wall; . or - is open, or a space in a maze drawn with them
         padded   the same, without the spaces around the rows or between the glyphs
         digits   0 and 1 (a wall): packed, spaced, CSV or nested brackets
         drawing  thin walls between posts, as in o---o or +--+
         map      Moving AI .map
         voxel    Moving AI .3dmap
Ends:    S and E, S and G, S and T, or A and B; of several goals, the nearest.
         A grid with no marks goes from its top left to its bottom right.
Output:  The number of moves, or -1. Cells are (row,col) or (level,row,col) from 0.

Example: S.#         gives   3
         #.E";

fn main() -> ExitCode {
    let scen = Command::new("scen")
        .about("Answer every query of a Moving AI .scen or .3dscen file, one number a line")
        .after_help(
            "These are lengths for four directions (six in 3D). The file's own column allows \
             diagonals, so it differs.\nA query with no route, or that ends on a blocked cell, gives -1.",
        )
        .arg(path_arg("SCENARIO", "The queries").required(true))
        .arg(path_arg("map", "The map, if it is not where the scenario says or beside it").long("map").value_name("MAP"));
    let matches = solve::command("maze", Wording::MOVES)
        .version(env!("CARGO_PKG_VERSION"))
        .about("A shortest route through a maze file")
        .after_help(MANUAL)
        .args(reading_args())
        .subcommands([show::command(Wording::MOVES).args(reading_args()), scen])
        .get_matches();
    console::run(|out| {
        match matches.subcommand() {
            Some(("scen", args)) => answer_scenario(args, out)?,
            Some((_, args)) => answer(args, true, out)?,
            None => answer(&matches, false, out)?,
        }
        Ok(0)
    })
}

fn reading_args() -> [Arg; 4] {
    [
        option("from", "R,C", "The start, in place of the file's own; L,R,C in 3D"),
        option("to", "R,C", "The goal, in place of the file's own; L,R,C in 3D"),
        option("wall", "CHARS", "Every glyph that is a wall, in place of # (or of 1)")
            .allow_hyphen_values(true),
        option("format", "FORMAT", "The format, in place of the one told from the content")
            .value_parser(one_of(FORMATS)),
    ]
}

fn answer(args: &ArgMatches, as_picture: bool, out: &mut Output) -> Result<()> {
    let text = |name| args.get_one::<String>(name).map(String::as_str);
    let walls =
        text("wall").map(|walls| walls.chars().map(maze_text::normalised).collect::<String>());
    let source = Source::read(console::name_of(args::file(args)), args::open(args, out)?)?;
    let plan = maze::read(&source, args.get_one("format").copied(), walls.as_deref())?;
    drop(source);
    let solver = FewestMoves(Wording { notation: plan.notation, ..Wording::MOVES });
    let case = |each: &mut EachCase| each(plan.into_case(text("from"), text("to"))?);
    if as_picture {
        show::run(&solver, args, case, out)
    } else {
        solve::run(&solver, args, case, out)
    }
}

fn answer_scenario(args: &ArgMatches, out: &mut Output) -> Result<()> {
    let path = |name| args.get_one::<PathBuf>(name).map(PathBuf::as_path);
    let Scenario { board, queries } =
        Scenario::load(path("SCENARIO").unwrap_or("-".as_ref()), path("map"))?;
    let mut search = Search::new();
    let answer = |[start, goal]: [_; 2]| {
        board.distance(&mut search, start, goal).map_or(-1, |moves| moves as i64)
    };
    // The answers wait for the bar to go, since they may share its terminal.
    let answers: Vec<_> =
        console::progress_bar(queries.len()).wrap_iter(queries.into_iter()).map(answer).collect();
    Ok(answers.iter().try_for_each(|moves| writeln!(out, "{moves}"))?)
}
