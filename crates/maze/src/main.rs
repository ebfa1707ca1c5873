//! The `maze` program, which solves and draws maze files that are in no judge's format.
//!
//! `arguments` says what is asked for, the library reads the file, and this prints the result.

mod arguments;

use std::fs::File;
use std::io::{BufReader, Cursor, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use arguments::{Input, Png, Request};
use maze::{LoadedMaze, MazeFile, Rereadable, Scenario};
use maze_console::console::{self, Output};
use maze_console::{args, show, solve};
use maze_core::Search;
use maze_model::{Answer, Solver};
use maze_text::Diagnostic;

fn main() -> ExitCode {
    let matches = arguments::command().get_matches();
    console::run(|out| run(arguments::parse(&matches)?, out).map(|()| 0))
}

fn run(request: Request, out: &mut Output) -> Result<()> {
    let read = |input: &Input| trusted(open(input.path)?.maze(&input.options, &warn)?);
    match request {
        Request::Solve(input) => {
            let maze = read(&input)?;
            solve::run(&maze.solver, input.shared, |each| each(maze.case), out)
        }
        Request::Show(input) => {
            let maze = read(&input)?;
            show::run(&maze.solver, input.shared, |each| each(maze.case), out)
        }
        Request::SavePng(input, png) => save_png(input, png),
        Request::Scen { scenario, map } => answer(Scenario::load(scenario, map, open, &warn)?, out),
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

fn save_png(input: Input, Png { path, method, is_unsolved }: Png) -> Result<()> {
    let real_path = path.canonicalize().ok();
    ensure!(
        real_path.is_none() || real_path != input.path.canonicalize().ok(),
        "{} is the maze itself, which would be lost: give -o another name",
        console::name_of(path)
    );
    let mut file = open(input.path)?;
    let maze = file.maze(&input.options, &warn)?;
    // Seeing the walls is the way to find out why a picture was refused.
    if maze.refusal.is_some() {
        console::save_and_finish(path, &file.png(&maze, None)?[..])?;
        console::tell("The picture shows what was read, with no route.");
    }
    let maze = trusted(maze)?;
    let mut route = None;
    if !is_unsolved {
        let solver: &dyn Solver = &maze.solver;
        let answer = solver.solve_with_route(&maze.case, method, &mut Search::new());
        route = answer.map_err(|error| args::refusal(error, 1))?.and_then(Answer::into_route);
        if route.is_none() {
            console::tell("There is no route, so the picture shows only the ends.");
        }
    }
    console::save_and_finish(path, &file.png(&maze, route.as_ref())?[..])
}

/// Opens a file, or standard input for `-`. A pipe is read whole, since it cannot be read twice.
fn open(path: &Path) -> Result<MazeFile> {
    console::announce_wait(path);
    let is_piped = path.as_os_str() == "-";
    let bytes: Box<dyn Rereadable> = if !is_piped
        && path.is_file()
        && let Ok(file) = File::open(path)
    {
        Box::new(BufReader::new(file))
    } else {
        // This also gives the error for a file that cannot be opened.
        Box::new(Cursor::new(console::read_bytes(path)?))
    };
    Ok(MazeFile { name: console::name_of(path), is_piped, bytes })
}

fn warn(warning: Diagnostic) {
    console::tell(warning.render());
}

/// Prints the number of moves for each query, or -1.
fn answer(Scenario { board, queries }: Scenario, out: &mut Output) -> Result<()> {
    let mut search = Search::new();
    // The answers are printed after the progress bar is gone, because both may use one terminal.
    let progress = maze_console::progress_bar(queries.len());
    let mut answers = Vec::new();
    for [start, goal] in queries {
        answers.push(board.distance(&mut search, start, goal).map_or(-1, |moves| moves as i64));
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(answers.iter().try_for_each(|moves| writeln!(out, "{moves}"))?)
}
