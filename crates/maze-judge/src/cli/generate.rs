//! `gen`: printing inputs, and writing a test set.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgMatches, Command, value_parser};
use maze_core::{MAX_CELLS, Size3};

use super::{one_of, option, path_arg, seed, seed_arg};
use crate::generate::{self, Generator, SHAPES, Shape, THIN_WALL_SHAPES};
use crate::{Framing, Limits, Problem};
use maze_cli::console::{self, Output, name_of};

pub fn command(limits: Limits) -> Command {
    let sides = if limits.largest().levels > 1 { "LEVELSxROWSxCOLS" } else { "ROWSxCOLS" };
    let size = format!("N for every side, or {sides}; it may pass the judge's limits");
    let shapes = match limits {
        Limits::Walled { .. } => &SHAPES[..THIN_WALL_SHAPES],
        _ => SHAPES,
    };
    let suite = "Write a test set of NAME.in and NAME.out pairs into DIR";
    Command::new("gen")
        .about("Print a random input, or write a whole test set")
        .arg(seed_arg())
        .arg(
            option("cases", "N", "The number of cases")
                .value_parser(value_parser!(u32).range(1..))
                .default_value("1"),
        )
        .arg(option("size", "SIZE", "").help(size).hide(!matches!(limits, Limits::UpTo(_))))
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

pub fn run(problem: &dyn Problem, args: &ArgMatches, out: &mut Output) -> Result<()> {
    let statement = problem.statement();
    if let Some(folder) = args.get_one::<PathBuf>("suite") {
        return write_suite(problem, seed(args), folder);
    }
    let count = args.get_one::<u32>("cases").copied().unwrap_or(1);
    ensure!(count == 1 || statement.framing != Framing::Single, "this problem has one case a file");
    let size = args
        .get_one::<String>("size")
        .map(|text| parse_size(text, statement.limits))
        .transpose()?;
    let shape = args.get_one("shape").copied().unwrap_or(Shape::Mixed);
    let mut generator = Generator::new(statement, seed(args));
    let cases = (0..count).map(|_| {
        let size = size.unwrap_or_else(|| generator.size_within(usize::MAX));
        generator.case(size, shape)
    });
    Ok(problem.write_all(cases, out)?)
}

fn parse_size(text: &str, limits: Limits) -> Result<Size3> {
    let most = limits.largest();
    let sides: Result<Vec<usize>, _> = text.split(['x', 'X', '×', ',']).map(str::parse).collect();
    let size = match (sides.as_deref(), most.levels > 1) {
        (Ok(&[side]), true) => Size3 { levels: side, rows: side, cols: side },
        (Ok(&[side]), false) => Size3 { levels: 1, rows: side, cols: side },
        (Ok(&[rows, cols]), _) => Size3 { levels: 1, rows, cols },
        (Ok(&[levels, rows, cols]), true) => Size3 { levels, rows, cols },
        (_, true) => bail!("--size takes N or LEVELSxROWSxCOLS, such as 3x4x5"),
        (_, false) => bail!("--size takes N or ROWSxCOLS, such as 4x5"),
    };
    let is_free = matches!(limits, Limits::UpTo(_));
    ensure!(is_free || size == most, "this problem's mazes are always {}x{}", most.rows, most.cols);
    let cells = size.levels.saturating_mul(size.rows).saturating_mul(size.cols);
    ensure!((2..=MAX_CELLS).contains(&cells), "a maze has from 2 to {MAX_CELLS} cells");
    Ok(size)
}

fn write_suite(problem: &dyn Problem, seed: u64, folder: &Path) -> Result<()> {
    let mut files = Vec::new();
    for (number, input) in (1..).zip(generate::suite(problem.statement(), seed)) {
        let path = |ending| folder.join(format!("{number:03}-{}.{ending}", input.name));
        files.push((path("in"), problem.input_text(&input.cases)));
        files.push((path("out"), problem.output_text(&input.cases)));
    }
    for (path, text) in &files {
        let differs = fs::read(path).is_ok_and(|old| old != text.as_bytes());
        ensure!(!differs, "{} exists and would be overwritten: name a new folder", name_of(path));
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", name_of(folder)))?;
    for (path, text) in &files {
        console::save(path, |out| out.write_all(text.as_bytes()))?;
    }
    console::tell(format_args!("Wrote {} tests to {}.", files.len() / 2, name_of(folder)));
    Ok(())
}
