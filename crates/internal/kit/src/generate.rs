//! `gen`: printing inputs, and writing a test set.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{ArgMatches, Command, value_parser};
use maze_console::args::{one_of, option, path_arg};
use maze_console::console::{self, Output, name_of};
use maze_core::{MAX_CELLS, Size3};
use maze_inputs::{Generator, Inputs, SHAPES, Shape};
use maze_judge::{Format, Referee, SuiteTest, suite};
use maze_model::cell_count;

use crate::args::{seed, seed_arg};
use crate::create_folder;

/// The subcommand, which offers only what suits `inputs` if they are known by now.
pub fn command(inputs: Option<&dyn Inputs>) -> Command {
    let has_levels = inputs.is_some_and(|inputs| inputs.sides().end().levels > 1);
    let sides = if has_levels { "LEVELSxROWSxCOLS" } else { "ROWSxCOLS" };
    let size = format!("N for every side, or {sides}; it may pass the judge's limits");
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
        .arg(option("size", "SIZE", "").help(size).hide(!inputs.is_none_or(Inputs::has_free_size)))
        .arg(
            option("shape", "SHAPE", "The kind of maze")
                .value_parser(one_of(shapes))
                .default_value("mixed"),
        )
        .arg(
            path_arg("suite", suite)
                .long("suite")
                .value_name("DIR")
                .conflicts_with_all(["cases", "size", "shape"]),
        )
}

/// Prints an input, or writes a test set. Only a test set needs the referee's answers.
pub fn run(referee: &dyn Referee, args: &ArgMatches, out: &mut Output) -> Result<()> {
    match args.get_one::<PathBuf>("suite") {
        Some(folder) => write_suite(referee, seed(args), folder),
        None => print(referee.format(), args, out),
    }
}

fn print(format: &dyn Format, args: &ArgMatches, out: &mut Output) -> Result<()> {
    let (inputs, count) = (format.inputs(), args.get_one::<u32>("cases").copied().unwrap_or(1));
    match inputs.most_cases() {
        1 => ensure!(count == 1, "this problem has one case a file"),
        most => ensure!(count as usize <= most, "this problem has at most {most} cases a file"),
    }
    let size = args.get_one::<String>("size").map(|text| parse_size(text, inputs)).transpose()?;
    let shape = args.get_one("shape").copied().unwrap_or(Shape::Mixed);
    let mut generator = Generator::new(inputs, seed(args));
    let mut next = || {
        let case = match size {
            Some(size) => generator.case(size, shape),
            None => generator.case_within(usize::MAX, shape),
        };
        case.ok_or_else(|| io::Error::other("no maze of that size keeps this problem's promises"))
    };
    // A size that cannot be had is refused before anything is printed.
    let mut first = Some(next()?);
    let cases = &mut |out: &mut dyn Write| {
        (0..count).try_for_each(|_| format.write(&first.take().map_or_else(&mut next, Ok)?, out))
    };
    Ok(format.write_all(count as usize, cases, out)?)
}

fn parse_size(text: &str, inputs: &dyn Inputs) -> Result<Size3> {
    let most = *inputs.sides().end();
    let sides: Result<Vec<usize>, _> = text.split(['x', 'X', '×', ',']).map(str::parse).collect();
    let size = match (sides.as_deref(), most.levels > 1) {
        (Ok(&[side]), true) => Size3 { levels: side, rows: side, cols: side },
        (Ok(&[side]), false) => Size3 { levels: 1, rows: side, cols: side },
        (Ok(&[rows, cols]), _) => Size3 { levels: 1, rows, cols },
        (Ok(&[levels, rows, cols]), true) => Size3 { levels, rows, cols },
        (_, true) => bail!("--size takes N or LEVELSxROWSxCOLS, such as 3x4x5"),
        (_, false) => bail!("--size takes N or ROWSxCOLS, such as 4x5"),
    };
    let is_free = inputs.has_free_size();
    ensure!(is_free || size == most, "this problem's mazes are always {}x{}", most.rows, most.cols);
    ensure!((1..=MAX_CELLS).contains(&cell_count(size)), "a maze has from 1 to {MAX_CELLS} cells");
    Ok(size)
}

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
