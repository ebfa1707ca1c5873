//! `gen`: printing inputs, and writing a test set.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgMatches, Command, value_parser};
use maze_console::args::{one_of, option};
use maze_console::console::{self, Output, name_of};
use maze_core::{MAX_CELLS, Size3};
use maze_inputs::{Generator, Inputs, SHAPES, Shape};
use maze_judge::{Format, Referee, SuiteTest, suite};
use maze_model::cell_count;

use crate::args::{path, path_option, seed, seed_arg};
use crate::create_folder;

/// The subcommand, which offers only what suits `inputs` if they are known by now.
pub fn command(inputs: Option<&dyn Inputs>) -> Command {
    let has_levels = inputs.is_some_and(|inputs| inputs.sides().end().levels > 1);
    let sides = if has_levels { "LEVELSxROWSxCOLS" } else { "ROWSxCOLS" };
    let size = format!("N for every side, or {sides}; it may pass the judge's limits");
    let is_size_fixed = inputs.is_some_and(|inputs| !inputs.has_free_size());
    let shapes = inputs.map_or(SHAPES, Inputs::shapes);
    let suite = "Write a test set of NAME.in and NAME.out pairs into DIR";
    Command::new("gen")
        .about("Print a random input, or write a whole test set")
        .arg(seed_arg())
        .arg(
            option("cases", "N", "The number of cases")
                .value_parser(value_parser!(u32).range(1..))
                .default_value("1"),
        )
        .arg(option("size", "SIZE", "").help(size).hide(is_size_fixed))
        .arg(
            option("shape", "SHAPE", "The kind of maze")
                .value_parser(one_of(shapes))
                .default_value("mixed"),
        )
        .arg(path_option("suite", "DIR", suite).conflicts_with_all(["cases", "size", "shape"]))
}

/// What the command line says.
struct Args<'a> {
    seed: u64,
    cases: usize,
    size: Option<&'a String>,
    shape: Shape,
    suite: Option<&'a Path>,
}

/// Prints an input, or writes a test set. Only a test set needs the referee's answers.
pub fn run(referee: &dyn Referee, matches: &ArgMatches, out: &mut Output) -> Result<()> {
    let args = Args {
        seed: seed(matches),
        cases: matches.get_one("cases").map_or(1, |&cases: &u32| cases as usize),
        size: matches.get_one("size"),
        shape: matches.get_one("shape").copied().unwrap_or(Shape::Mixed),
        suite: path(matches, "suite"),
    };
    match args.suite {
        Some(folder) => write_suite(referee, args.seed, folder),
        None => print(referee.format(), &args, out),
    }
}

fn print(format: &dyn Format, args: &Args, out: &mut Output) -> Result<()> {
    let inputs = format.inputs();
    match inputs.most_cases() {
        1 => ensure!(args.cases == 1, "this problem has one case a file"),
        most => ensure!(args.cases <= most, "this problem has at most {most} cases a file"),
    }
    let size = args.size.map(|text| parse_size(text, inputs)).transpose()?;
    let mut generator = Generator::new(inputs, args.seed);
    for index in 0..args.cases {
        let case = match size {
            Some(size) => generator.case(size, args.shape),
            None => generator.case_within(usize::MAX, args.shape),
        };
        let case = case.context("no maze of that size keeps this problem's promises")?;
        // The head waits for the first case, so that nothing is printed if the size cannot be had.
        if index == 0 {
            write!(out, "{}", format.framing().head(args.cases))?;
        }
        format.write(&case, out)?;
    }
    Ok(write!(out, "{}", format.framing().tail())?)
}

fn parse_size(text: &str, inputs: &dyn Inputs) -> Result<Size3> {
    let most = *inputs.sides().end();
    let has_levels = most.levels > 1;
    let sides: Result<Vec<usize>, _> = text.split(['x', 'X', '×', ',']).map(str::parse).collect();
    let size = match sides.as_deref() {
        Ok(&[side]) => Size3::new(if has_levels { side } else { 1 }, side, side),
        Ok(&[rows, cols]) => Size3::new(1, rows, cols),
        Ok(&[levels, rows, cols]) if has_levels => Size3::new(levels, rows, cols),
        _ if has_levels => bail!("--size takes N or LEVELSxROWSxCOLS, such as 3x4x5"),
        _ => bail!("--size takes N or ROWSxCOLS, such as 4x5"),
    };
    let is_allowed = inputs.has_free_size() || size == most;
    ensure!(is_allowed, "this problem's mazes are always {}x{}", most.rows, most.cols);
    ensure!((1..=MAX_CELLS).contains(&cell_count(size)), "a maze has from 1 to {MAX_CELLS} cells");
    Ok(size)
}

/// Writes a test set into `folder`, but only if that changes no file that is there already.
fn write_suite(referee: &dyn Referee, seed: u64, folder: &Path) -> Result<()> {
    let mut files = Vec::new();
    for SuiteTest { test, input, answers } in suite(referee, seed)? {
        files.push((folder.join(format!("{}.in", test.name)), input));
        files.push((folder.join(format!("{}.out", test.name)), answers));
    }
    for (path, text) in &files {
        let differs = fs::read(path).is_ok_and(|old| old != text.as_bytes());
        ensure!(!differs, "{} exists and would be overwritten: name a new folder", name_of(path));
    }
    create_folder(folder)?;
    for (path, text) in &files {
        console::save(path, |out| out.write_all(text.as_bytes()))?;
    }
    console::tell(format_args!("Wrote {} tests to {}.", files.len() / 2, name_of(folder)));
    Ok(())
}
