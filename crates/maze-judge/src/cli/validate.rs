//! `validate`: an input is valid if it keeps the limits and is, byte for byte, what the problem
//! would write for the cases in it.

use anyhow::Result;
use clap::{ArgMatches, Command};
use maze_text::{Diagnostic, Place, Reader, count_of, describe};

use super::check::{KATTIS_ACCEPTED, KATTIS_REJECTED};
use super::{file, file_arg, flag};
use crate::{Framing, Problem};
use maze_cli::console::{self, name_of, read_bytes};
use maze_text::text_of;

pub fn command() -> Command {
    Command::new("validate")
        .about("Check that an input has the judge's exact format, limits and promises")
        .arg(file_arg())
        .arg(flag("kattis", "Act as a Kattis input validator: exit 42 or 43, not 0 or 2"))
}

pub fn run(problem: &dyn Problem, args: &ArgMatches) -> Result<u8> {
    console::announce_wait(file(args));
    let bytes = read_bytes(file(args))?;
    let codes = if args.get_flag("kattis") {
        [KATTIS_ACCEPTED, KATTIS_REJECTED]
    } else {
        [0, console::FAILED]
    };
    Ok(match validate(problem, &name_of(file(args)), &bytes) {
        Ok(cases) => {
            console::tell(format_args!("valid: {}", count_of(cases as u64, "case")));
            codes[0]
        }
        Err(error) => {
            console::report(&error);
            codes[1]
        }
    })
}

fn validate(problem: &dyn Problem, name: &str, bytes: &[u8]) -> Result<usize> {
    let (statement, mut cases) = (problem.statement(), Vec::new());
    problem.read_all(&mut Reader::new(name, bytes, drop), &mut |case| {
        cases.push(case);
        Ok(())
    })?;
    let (found, expected) = (String::from_utf8_lossy(bytes), problem.input_text(&cases));
    let error = |offset: usize, whole_line: bool, case: Option<usize>, message: String| {
        let start = found[..offset].rfind('\n').map_or(0, |end| end + 1);
        let line = found[start..].lines().next().unwrap_or_default();
        let (number, skip) =
            (found[..start].lines().count() + 1, found[start..offset].chars().count());
        let place =
            Place::in_line(number as u64, line, skip, if whole_line { line.len() } else { 1 });
        let mut error = Diagnostic::error(name, Some(place), message);
        error.case = case.map(|index| index as u64 + 1);
        Err(error.into())
    };

    // `expected` is ASCII, so this is the edge of a character in both.
    let agreed = found.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b).count();
    let difference = |case| {
        let [wanted, got] =
            [&expected[..], &found].map(|text| describe(text[agreed..].chars().next()));
        error(agreed, false, case, format!("expected {wanted}, found {got}"))
    };
    let mut offset = match statement.framing {
        Framing::Counted => expected.find('\n').map_or(0, |end| end + 1),
        _ => 0,
    };
    for (index, case) in cases.iter().enumerate() {
        let text = text_of(|out| problem.write(case, out));
        if agreed < offset + text.len() {
            return difference(Some(index).filter(|_| agreed >= offset));
        }
        if let Some(breach) = statement.limits.breach(case) {
            // Walls are the last lines of their case.
            let line = breach
                .wall
                .map_or(0, |wall| text.lines().count() - crate::Segment::all_of(case).len() + wall);
            let within: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
            return error(offset + within, true, Some(index), breach.message);
        }
        offset += text.len();
    }
    match cases.len() {
        _ if found != expected => difference(None),
        0 => error(0, true, None, "expected at least one case".into()),
        count => Ok(count),
    }
}
