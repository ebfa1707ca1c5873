//! The command line of `maze`. This declares its arguments, and parses them into a [`Request`].

use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use maze::{FORMATS, GlyphFlags, NearestGoal, Options, STATEMENT};
use maze_console::args::{self, flag, one_of, option, path_arg};
use maze_console::{console, show, solve};
use maze_model::Method;

/// What the command line asks for.
pub enum Request<'a> {
    Solve(Input<'a>),
    Show(Input<'a>),
    SavePng(Input<'a>, Png<'a>),
    Scen { scenario: &'a Path, map: Option<&'a Path> },
}

/// A maze file, and how to read it.
pub struct Input<'a> {
    pub path: &'a Path,
    pub options: Options,
    /// The arguments that every solver has, which `maze-console` reads.
    pub shared: &'a ArgMatches,
}

/// The PNG that `show -o` is to write.
pub struct Png<'a> {
    pub path: &'a Path,
    pub method: Method,
    pub is_unsolved: bool,
}

pub fn command() -> Command {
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
    solve::command(solver)
        .version(env!("CARGO_PKG_VERSION"))
        .args(reading_args())
        .subcommands([show.args(reading_args()), scen])
}

pub fn parse(matches: &ArgMatches) -> Result<Request<'_>> {
    let (subcommand, args) = matches.subcommand().unwrap_or(("", matches));
    let path_of = |name| args.get_one::<PathBuf>(name).map(PathBuf::as_path);
    if subcommand == "scen" {
        let scenario = path_of("SCENARIO").unwrap_or("-".as_ref());
        return Ok(Request::Scen { scenario, map: path_of("map") });
    }
    let input = Input { path: args::file(args), options: options(args), shared: args };
    if subcommand != "show" {
        return Ok(Request::Solve(input));
    }
    let Some(path) = path_of("output") else { return Ok(Request::Show(input)) };
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg" | "html") => Ok(Request::Show(input)),
        Some("png") => Ok(Request::SavePng(input, png(args, path)?)),
        _ => bail!(
            "cannot tell what to write to {}: end it in .svg, .png or .html",
            console::name_of(path)
        ),
    }
}

/// Reads the options of `show` for a PNG, and refuses those that a PNG cannot serve.
fn png<'a>(args: &ArgMatches, path: &'a Path) -> Result<Png<'a>> {
    ensure!(
        !args.get_flag("distances") && !args.contains_id("step"),
        "a PNG has no room for --distances or --step: use -o with a .svg file"
    );
    ensure!(args.get_one::<u64>("case").is_none_or(|&case| case == 1), "the input has only case 1");
    Ok(Png { path, method: args::method(args), is_unsolved: args.get_flag("unsolved") })
}

/// The options that say how to read a maze file. [`options`] reads their values.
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
