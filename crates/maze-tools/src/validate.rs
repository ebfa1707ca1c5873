//! `validate`: holding an input to the judge's exact format.

use anyhow::Result;
use clap::{ArgMatches, Command};
use maze_cli::args::{file, file_arg, flag};
use maze_cli::console::{self, name_of};
use maze_judge::{Format, validate};
use maze_text::count_of;

use crate::check::{KATTIS_ACCEPTED, KATTIS_REJECTED};

/// The subcommand.
pub fn command() -> Command {
    Command::new("validate")
        .about("Check that an input has the judge's exact format, limits and promises")
        .arg(file_arg())
        .arg(flag("kattis", "Act as a Kattis input validator: exit 42 or 43, not 0 or 2"))
}

/// Validates the input, and gives the exit code.
pub fn run(format: &dyn Format, args: &ArgMatches) -> Result<u8> {
    let path = file(args);
    console::announce_wait(path);
    let [valid, invalid] = match args.get_flag("kattis") {
        true => [KATTIS_ACCEPTED, KATTIS_REJECTED],
        false => [0, console::FAILED],
    };
    match validate(format, &name_of(path), &mut console::open_raw(path)?) {
        Ok(cases) => {
            console::tell(format_args!("valid: {}", count_of(cases, "case")));
            Ok(valid)
        }
        Err(error) => {
            console::report(&error);
            Ok(invalid)
        }
    }
}
