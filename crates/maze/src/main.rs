//! The `maze` program, which solves and draws maze files that are in no judge's format.

use std::fs::File;
use std::io::{BufReader, Cursor, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use maze::{
    FORMATS, GlyphFlags, LoadedMaze, MazeFile, NearestGoal, Options, Rereadable, STATEMENT,
    Scenario,
};
use maze_console::args::{self, flag, one_of, option, path_arg};
use maze_console::console::{self, Output};
use maze_console::{show, solve};
use maze_core::Search;
use maze_model::{Answer, Solver};
use maze_text::{Diagnostic, EachCase};

fn main() -> ExitCode {
    let scen = Command::new("scen")
        .about("Answer every query of a Moving AI .scen or .3dscen file, one number a line")
        .after_help(
            "These are lengths for four directions (six in 3D). The file's own column allows \
             diagonals, so it differs.\nA query with no route, or that ends on a blocked cell, gives -1.",
        )
        .arg(path_arg("SCENARIO", "The queries").required(true))
        .arg(path_arg("map", "The map, if it is not where the scenario says or beside it").long("map").value_name("MAP"));
    let output = "Write a picture (.svg or .png) or a page that replays BFS beside DFS (.html)";
    let solver = &NearestGoal(STATEMENT);
    let show = show::command(solver)
        .about("Draw the maze and its route: in the terminal, as SVG or PNG, or as a web page")
        .mut_arg("output", |arg| arg.help(output));
    let matches = solve::command(solver)
        .version(env!("CARGO_PKG_VERSION"))
        .args(reading_args())
        .subcommands([show.args(reading_args()), scen])
        .get_matches();
    console::run(|out| Task::of(&matches)?.run(out).map(|()| 0))
}

/// What the command line asks for.
enum Task<'a> {
    Solve(&'a ArgMatches),
    Show(&'a ArgMatches),
    ShowPng(&'a ArgMatches, &'a Path),
    Scen { scenario: &'a Path, map: Option<&'a Path> },
}

impl<'a> Task<'a> {
    fn of(matches: &'a ArgMatches) -> Result<Self> {
        Ok(match matches.subcommand() {
            Some(("scen", args)) => {
                let path = |name| args.get_one::<PathBuf>(name).map(PathBuf::as_path);
                Self::Scen { scenario: path("SCENARIO").unwrap_or("-".as_ref()), map: path("map") }
            }
            Some((_, args)) => match args.get_one::<PathBuf>("output") {
                Some(path) if ends_in(path, "png") => Self::ShowPng(args, path),
                Some(path) if !ends_in(path, "svg") && !ends_in(path, "html") => {
                    let name = console::name_of(path);
                    bail!("cannot tell what to write to {name}: end it in .svg, .png or .html")
                }
                _ => Self::Show(args),
            },
            None => Self::Solve(matches),
        })
    }

    fn run(self, out: &mut Output) -> Result<()> {
        match self {
            Self::Solve(args) => {
                let LoadedMaze { case, solver, .. } =
                    trusted(open(args::file(args))?.maze(&options(args), &warn)?)?;
                solve::run(&solver, args, |each: &mut EachCase| each(case), out)
            }
            Self::Show(args) => {
                let LoadedMaze { case, solver, .. } =
                    trusted(open(args::file(args))?.maze(&options(args), &warn)?)?;
                show::run(&solver, args, |each: &mut EachCase| each(case), out)
            }
            Self::ShowPng(args, path) => save_png(args, path),
            Self::Scen { scenario, map } => {
                answer(Scenario::load(scenario, map, open, &warn)?, out)
            }
        }
    }
}

/// Refuses a maze that is in doubt. Otherwise this says what was read, if the file is a picture.
fn trusted(maze: LoadedMaze) -> Result<LoadedMaze> {
    if let Some(refusal) = maze.refusal {
        return Err(refusal.into());
    }
    maze.summary.iter().for_each(console::tell);
    Ok(maze)
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn save_png(args: &ArgMatches, path: &Path) -> Result<()> {
    ensure!(
        !args.get_flag("distances") && !args.contains_id("step"),
        "a PNG has no room for --distances or --step: use -o with a .svg file"
    );
    ensure!(args.get_one::<u64>("case").is_none_or(|&case| case == 1), "the input has only case 1");
    let is_the_input = |path| args::file(args).canonicalize().is_ok_and(|input| input == path);
    ensure!(
        !path.canonicalize().is_ok_and(is_the_input),
        "{} is the maze itself, which would be lost: give -o another name",
        console::name_of(path)
    );
    let mut file = open(args::file(args))?;
    let maze = file.maze(&options(args), &warn)?;
    // Seeing the walls is the way to find out why a picture was refused.
    if maze.refusal.is_some() {
        console::save_and_finish(path, &file.png(&maze, None)?[..])?;
        console::tell("The picture shows what was read, with no route.");
    }
    let maze = trusted(maze)?;
    let mut route = None;
    if !args.get_flag("unsolved") {
        let found = <dyn Solver>::solve_with_route(
            &maze.solver,
            &maze.case,
            args::method(args),
            &mut Search::new(),
        );
        route = found.map_err(|error| args::refusal(error, 1))?.and_then(Answer::into_route);
        if route.is_none() {
            console::tell("There is no route, so the picture shows only the ends.");
        }
    }
    console::save_and_finish(path, &file.png(&maze, route.as_ref())?[..])
}

fn reading_args() -> [Arg; 10] {
    let glyphs = |name, value, help| {
        option(name, value, help).allow_hyphen_values(true).action(ArgAction::Append)
    };
    [
        option(
            "from",
            "R,C",
            "The start, in place of the file's own; a pixel of a picture; L,R,C in 3D",
        ),
        option(
            "to",
            "R,C",
            "The goal, in place of the file's own; a pixel of a picture; L,R,C in 3D",
        ),
        glyphs("wall", "CHARS", "Every glyph that is a wall; the others are open"),
        glyphs("open", "CHARS", "Every glyph that is open; the others are walls"),
        glyphs("start", "CHAR", "The glyph that marks the start"),
        glyphs("goal", "CHARS", "Every glyph that marks a goal"),
        option(
            "threshold",
            "N",
            "A pixel darker than this, of 255, is a wall, whatever the picture's colours",
        )
        .value_parser(value_parser!(u8)),
        flag("invert", "The picture has light walls on a dark floor"),
        option(
            "cell",
            "N",
            "A cell of the picture is N pixels a side; the ends count cells too. 1 counts pixels",
        )
        .value_parser(value_parser!(u16).range(1..)),
        option(
            "format",
            "FORMAT",
            "The format of a text file, if it is not recognised from its content",
        )
        .value_parser(one_of(FORMATS)),
    ]
}

fn options(args: &ArgMatches) -> Options {
    let names = |flag| {
        let names = args.get_many::<String>(flag).unwrap_or_default();
        names.map(|name| name.chars().map(maze_text::normalised).collect()).collect()
    };
    Options {
        format: args.get_one("format").copied(),
        glyphs: GlyphFlags {
            wall: names("wall"),
            open: names("open"),
            start: names("start"),
            goal: names("goal"),
        },
        threshold: args.get_one("threshold").copied(),
        is_inverted: args.get_flag("invert"),
        cell: args.get_one("cell").copied().and_then(NonZeroU16::new),
        from: args.get_one("from").cloned(),
        to: args.get_one("to").cloned(),
    }
}

/// Opens a file, or standard input for `-`. A pipe is read whole, since it cannot be read twice.
fn open(path: &Path) -> Result<MazeFile> {
    console::announce_wait(path);
    let is_piped = path.as_os_str() == "-";
    let bytes: Box<dyn Rereadable> = match (!is_piped && path.is_file()).then(|| File::open(path)) {
        Some(Ok(file)) => Box::new(BufReader::new(file)),
        _ => Box::new(Cursor::new(console::read_bytes(path)?)),
    };
    Ok(MazeFile { name: console::name_of(path), is_piped, bytes })
}

fn warn(warning: Diagnostic) {
    console::tell(warning.render());
}

fn answer(Scenario { board, queries }: Scenario, out: &mut Output) -> Result<()> {
    let mut search = Search::new();
    let answer = |[start, goal]: [_; 2]| {
        board.distance(&mut search, start, goal).map_or(-1, |moves| moves as i64)
    };
    // The answers are printed after the progress bar is gone, because both may use one terminal.
    let progress = maze_console::progress_bar(queries.len());
    let answers: Vec<_> = queries.into_iter().inspect(|_| progress.inc(1)).map(answer).collect();
    progress.finish_and_clear();
    Ok(answers.iter().try_for_each(|moves| writeln!(out, "{moves}"))?)
}
