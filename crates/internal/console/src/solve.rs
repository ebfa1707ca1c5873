//! Solving, which is what a program does when it is given no subcommand. Cases come in one at a
//! time, and each answer is printed before the next case is read, so that memory does not grow with
//! the number of cases.

use std::io::Write;

use anyhow::{Result, ensure};
use clap::{ArgMatches, Command};
use maze_core::{Cell3, Error, Search};
use maze_model::{Answer, Case, Listing, Method, Solver, Statement, Step, Tracer, Unit};
use maze_text::EachCase;

use crate::args::{file_arg, flag, method, method_arg, one_of, option, refusal, value};
use crate::console::Output;

const LISTINGS: &[(&str, Listing)] =
    &[("none", Listing::None), ("route", Listing::Route), ("visited", Listing::Visited)];

/// The program's top command, to which subcommands may be added.
pub fn command(solver: &dyn Solver) -> Command {
    let Statement { name, about, manual, wording, .. } = *solver.statement();
    let cells_help =
        "A line of cells after each answer; visited is in the order that the search takes them up";
    let default = LISTINGS.iter().find(|(_, listing)| *listing == wording.listing);
    let cells = option("cells", "CELLS", cells_help)
        .value_parser(one_of(LISTINGS))
        .default_value(default.map(|&(name, _)| name));
    let fields = match wording.unit {
        Unit::Moves => "moves".into(),
        Unit::Cells => "cells, moves".into(),
        Unit::Other(noun) => format!("{noun}s"),
    };
    let route = if solver.has_route() { ", route" } else { "" };
    let json_help = format!("A JSON object a line, one for each case: case, {fields}{route}");
    Command::new(name)
        .about(about)
        .after_help(manual)
        .args_conflicts_with_subcommands(true)
        .disable_help_subcommand(true)
        .arg(file_arg())
        .args(solver.has_route().then_some(cells))
        .args(method_arg(solver))
        .arg(flag("json", "").help(json_help))
}

/// What the command line asks for.
struct Options {
    method: Method,
    listing: Listing,
    is_json: bool,
}

impl Options {
    fn parse(args: &ArgMatches) -> Self {
        Self {
            method: method(args),
            listing: value(args, "cells").unwrap_or(Listing::None),
            is_json: args.get_flag("json"),
        }
    }
}

/// Answers each case that `source` hands over.
pub fn run(
    solver: &dyn Solver,
    args: &ArgMatches,
    source: impl FnOnce(&mut EachCase) -> Result<()>,
    out: &mut Output,
) -> Result<()> {
    let Options { method, listing, is_json } = Options::parse(args);
    let notation = solver.wording().notation;
    let needs_route = is_json || method != Method::Bfs || listing == Listing::Route;
    let mut search = Search::new();
    let mut number = 0;
    source(&mut |case| {
        number += 1;
        let refused = |error| refusal(error, number);
        let answer = if needs_route {
            solver.solve_with_route(&case, method, &mut search).map_err(refused)?
        } else {
            solver.solve(&case, &mut search)
        };
        let mut visited = None;
        if matches!(listing, Listing::Visited)
            && let Some(tracer) = solver.tracer()
        {
            visited = Some(visits(tracer, &case, method).map_err(refused)?);
        }
        if is_json {
            let line = json(solver, number, answer, visited)?;
            return Ok(writeln!(out, "{line}")?);
        }
        solver.print(answer.as_ref(), out)?;
        match (visited, answer) {
            (Some(visited), _) if !visited.is_empty() => {
                notation.write_cells(&mut visited.into_iter(), out)?;
            }
            (_, Some(Answer::Route(route))) if listing == Listing::Route => {
                notation.write_cells(&mut route.cells(), out)?;
            }
            _ => {}
        }
        Ok(())
    })
}

/// The cells that `method` takes up, until it reaches the route's end for the last time.
fn visits(tracer: Tracer, case: &Case, method: Method) -> Result<Vec<Cell3>, Error> {
    let mut visited = Vec::new();
    let route = (tracer.trace)(case, method, &mut |step| {
        if let Step::Visit(cell) = step {
            visited.push(cell);
        }
    })?;
    let end = route.and_then(|route| route.cells().last());
    if let Some(arrival) = visited.iter().rposition(|&cell| Some(cell) == end) {
        visited.truncate(arrival + 1);
    }
    Ok(visited)
}

/// The line that `--json` prints for a case.
fn json(
    solver: &dyn Solver,
    case: u64,
    answer: Option<Answer>,
    visited: Option<Vec<Cell3>>,
) -> Result<String> {
    const BYTES_A_CELL: usize = 18;
    let wording = solver.wording();
    let number = answer.as_ref().map(|answer| wording.unit.of(answer));
    let route = answer.and_then(Answer::into_route);

    // The line is built in memory. Reserving its room first gives an error in place of a crash.
    let route_cells = route.as_ref().map_or(0, |route| route.moves().len());
    let cells = route_cells + visited.as_ref().map_or(0, Vec::len);
    let mut line = String::new();
    ensure!(
        line.try_reserve(cells.saturating_mul(BYTES_A_CELL)).is_ok(),
        "case {case}: {cells} cells as JSON do not fit in memory: leave out --json"
    );

    let mut object = write_json::object(&mut line);
    object.number("case", case as f64);
    let mut add_count = |name: &str, count| match count {
        Some(count) => _ = object.number(name, count as f64),
        None => _ = object.null(name),
    };
    add_count(&format!("{}s", wording.unit.noun()), number);
    if wording.unit == Unit::Cells {
        add_count("moves", number.map(|cells| cells.saturating_sub(1)));
    }
    let add_cells = |mut array: write_json::Array, cells: &mut dyn Iterator<Item = Cell3>| {
        for cell in cells {
            let mut coordinates = array.array();
            for coordinate in wording.notation.coordinates(cell) {
                coordinates.number(coordinate as f64);
            }
        }
    };
    if let Some(route) = route {
        add_cells(object.array("route"), &mut route.cells());
    } else if solver.has_route() {
        object.null("route");
    }
    if let Some(visited) = visited {
        add_cells(object.array("visited"), &mut visited.into_iter());
    }
    // Dropping the object writes its closing brace.
    drop(object);
    Ok(line)
}
