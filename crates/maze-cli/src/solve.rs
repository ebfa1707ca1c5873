//! Answering each case: the command with no name.

use std::io::{self, Write};

use anyhow::Result;
use clap::{ArgMatches, Command};
use itertools::Itertools;
use maze_core::plain::Step;
use maze_core::{Cell3, Search};

use crate::EachCase;
use crate::args::{file_arg, flag, method, method_arg, one_of, option, refusal};
use crate::console::Output;
use maze_model::Method;
use maze_model::{Case, Cells, Style, Wording};

const CELLS: &[(&str, Cells)] =
    &[("none", Cells::None), ("route", Cells::Route), ("visited", Cells::Visited)];

/// The top-level command of a program called `name`.
pub fn command(name: &'static str, cells: Cells) -> Command {
    let help =
        "A line of cells after each answer; visited is in the order that the search takes them up";
    let default = CELLS.iter().find(|entry| entry.1 == cells).map_or("none", |entry| entry.0);
    Command::new(name)
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .disable_help_subcommand(true)
        .arg(file_arg())
        .arg(option("cells", "CELLS", help).value_parser(one_of(CELLS)).default_value(default))
        .arg(method_arg())
        .arg(flag("json", "A JSON object a line, one for each case: case, moves, route"))
}

/// Answers each case that `source` hands over.
pub fn run(
    style: Style,
    args: &ArgMatches,
    source: impl FnOnce(&mut EachCase) -> Result<()>,
    out: &mut Output,
) -> Result<()> {
    let (method, json) = (method(args), args.get_flag("json"));
    let cells = args.get_one("cells").copied().unwrap_or(style.cells);
    let needs_route = json || method != Method::Bfs || style.wording == Wording::Letters;
    let (mut search, mut number) = (Search::new(), 0);
    source(&mut |case| {
        number += 1;
        if cells == Cells::None && !needs_route {
            return Ok(style.write_answer(case.distance(&mut search), &[], out)?);
        }
        let found = match cells {
            Cells::Visited => visit(&case, method).map(|(route, visited)| (route, Some(visited))),
            _ => case.route_by(method, &mut search).map(|route| (route, None)),
        };
        let (route, visited) = found.map_err(|error| refusal(error, number))?;
        if json {
            return Ok(write_json(style, number, &route, visited.as_deref(), out)?);
        }
        style.write_answer(route.len().checked_sub(1), &route, out)?;
        let listed = visited.unwrap_or(route);
        if cells != Cells::None && !listed.is_empty() {
            writeln!(out, "{}", listed.iter().map(|&cell| style.notation.show(cell)).format(" "))?;
        }
        Ok(())
    })
}

/// The route, and the cells taken up until the end is reached for the last time.
fn visit(case: &Case, method: Method) -> Result<(Vec<Cell3>, Vec<Cell3>), maze_core::Error> {
    let mut visited = Vec::new();
    let route = case.trace(method, |step| {
        if let Step::Visit { cell, .. } = step {
            visited.push(cell);
        }
    })?;
    if let Some(arrival) = visited.iter().rposition(|cell| Some(cell) == route.last()) {
        visited.truncate(arrival + 1);
    }
    Ok((route, visited))
}

fn write_json(
    style: Style,
    number: u64,
    route: &[Cell3],
    visited: Option<&[Cell3]>,
    out: &mut Output,
) -> io::Result<()> {
    let list = |name: &str, cells: &[Cell3], out: &mut Output| {
        let bare = cells.iter().map(|&cell| style.notation.bare(cell));
        write!(out, r#","{name}":[[{}]]"#, bare.format("],["))
    };
    write!(out, r#"{{"case":{number},"moves":"#)?;
    match route.len().checked_sub(1) {
        Some(moves) => write!(out, "{moves}").and_then(|()| list("route", route, out))?,
        None => write!(out, r#"null,"route":null"#)?,
    }
    if let Some(visited) = visited {
        list("visited", visited, out)?;
    }
    writeln!(out, "}}")
}
