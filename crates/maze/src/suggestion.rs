//! The whole command that an error about unknown glyphs suggests. It is tried before it is shown,
//! and it runs as it is printed.

use std::env;

use maze_core::Search;
use maze_text::Diagnostic;

use crate::advice::UnknownGlyphs;
use crate::file::LoadedMaze;
use crate::options::{FORMATS, Options};
use crate::source::Source;
use crate::text_file;

/// The error, with a command for its guess if that guess finds a route. One that finds none is more
/// likely wrong than right. `file` is `None` for a pipe.
pub(crate) fn with_command(
    UnknownGlyphs { error, guess }: UnknownGlyphs,
    source: Source,
    file: Option<&str>,
    options: &Options,
) -> Box<Diagnostic> {
    let Some(glyphs) = guess else { return error };
    let options = Options { glyphs, ..options.clone() };
    match moves_with(&options, source).and(command(file, &options)) {
        Some(command) => {
            error.with_help(format!("say what they are. If this guess is right, run: {command}"))
        }
        None => error,
    }
}

/// The answer with these `options`, if they read the file and there is a route. This warns of
/// nothing.
fn moves_with(options: &Options, source: Source) -> Option<usize> {
    let source = Source { warn: &drop, ..source };
    let plan = text_file::read(source, options.format, &options.glyphs).ok()?;
    LoadedMaze::of_text(plan, options, source).ok()?.case.distance(&mut Search::new())
}

fn command(file: Option<&str>, options: &Options) -> Option<String> {
    // The program is named as it was started, since it may not be installed.
    let program = env::args_os().next()?.into_string().ok()?;
    let is_by_cargo = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == "maze");
    let mut words =
        if is_by_cargo { vec!["cargo", "run", "-p", "maze", "--"] } else { vec![&*program] };
    // Such a name would be taken for an option or a subcommand.
    let is_no_path = |name: &str| name.starts_with('-') || ["show", "scen"].contains(&name);
    let file = file.map(|name| if is_no_path(name) { format!("./{name}") } else { name.into() });
    words.extend(file.as_deref());
    for (flag, names) in options.glyphs.by_flag() {
        words.extend(names.iter().flat_map(|name| [flag, name]));
    }
    if let Some((name, _)) = FORMATS.iter().find(|(_, format)| Some(*format) == options.format) {
        words.extend(["--format", name]);
    }
    for (flag, cell) in [("--from", &options.from), ("--to", &options.to)] {
        words.extend(cell.iter().flat_map(|cell| [flag, cell]));
    }
    Some(maze_text::command_line(&words))
}
