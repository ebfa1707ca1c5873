//! `validate`: holding an input to the judge's exact format.

use std::path::Path;

use anyhow::Result;
use clap::{ArgMatches, Command};
use maze_console::args::{file, file_arg, flag, path_arg};
use maze_console::console::{self, name_of};
use maze_judge::{Format, validate};
use maze_text::count_of;

use crate::protocol::{KATTIS_ACCEPTED, KATTIS_REJECTED, group_args};

/// The subcommand.
pub fn command() -> Command {
    let arguments =
        path_arg("ARGUMENT", "What a Kattis package passes to its validators. It is ignored");
    Command::new("validate")
        .about("Check that an input has the judge's exact format, limits and promises")
        .arg(file_arg().allow_hyphen_values(true))
        .arg(arguments.num_args(1..).allow_hyphen_values(true).requires("kattis"))
        .arg(flag("kattis", "Act as a Kattis input validator: exit 42 or 43, not 0 or 2"))
        .args(group_args())
}

/// Validates the input, and gives the exit code.
pub fn run(format: &dyn Format, matches: &ArgMatches) -> Result<u8> {
    let is_kattis = matches.get_flag("kattis");
    let mut path = file(matches);
    if is_kattis && !is_file_name(path) {
        path = Path::new("-");
    }
    console::announce_wait(path);
    match validate(format, &name_of(path), &mut console::open_raw(path)?) {
        Ok(cases) => {
            console::tell(format_args!("valid: {}", count_of(cases, "case")));
            Ok(if is_kattis { KATTIS_ACCEPTED } else { 0 })
        }
        Err(error) => {
            console::report(&error);
            Ok(if is_kattis { KATTIS_REJECTED } else { console::FAILED })
        }
    }
}

/// Whether the first word after `--kattis` is a file's name, even a mistyped one. Otherwise it is
/// an argument of a problem package, such as `max_rows=10`.
fn is_file_name(word: &Path) -> bool {
    let has_ending =
        word.extension().is_some_and(|it| it.to_string_lossy().starts_with(char::is_alphabetic));
    let is_setting = word.to_string_lossy().contains('=');
    word.is_file() || !is_setting && (has_ending || word.components().count() > 1)
}
