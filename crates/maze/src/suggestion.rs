//! The command that a refusal suggests.

use std::env;

use maze_core::Search;

use crate::file::LoadedMaze;
use crate::options::{FORMATS, Options};
use crate::source::Source;
use crate::text_file;

/// The command line for the guessed `options`, if they read the file and find a route. A guess that
/// gives no route is more likely wrong than right. `file` is `None` for a pipe.
pub(crate) fn that_solves(source: Source, file: Option<&str>, options: &Options) -> Option<String> {
    let source = Source { warn: &drop, ..source };
    let plan = text_file::read(source, options.format, &options.glyphs).ok()?;
    LoadedMaze::of_text(plan, options, source).ok()?.case.distance(&mut Search::new())?;

    // The program is named as it was started, since it may not be installed.
    let program = env::args_os().next()?.into_string().ok()?;
    let is_by_cargo = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == "maze");
    let mut words =
        if is_by_cargo { vec!["cargo", "run", "-p", "maze", "--"] } else { vec![&*program] };
    // Such a name would be taken for an option or a subcommand.
    let is_no_path = |name: &str| name.starts_with('-') || ["show", "scen"].contains(&name);
    let file = file.map(|name| if is_no_path(name) { format!("./{name}") } else { name.into() });
    words.extend(file.as_deref());
    for (flag, names) in options.glyphs.by_flag() {
        words.extend(names.iter().flat_map(|name| [flag, name]));
    }
    let format = FORMATS.iter().find(|it| Some(it.1) == options.format).map(|it| it.0);
    let (from, to) = (options.from.as_deref(), options.to.as_deref());
    for (flag, value) in [("--format", format), ("--from", from), ("--to", to)] {
        words.extend(value.into_iter().flat_map(|value| [flag, value]));
    }
    Some(maze_text::command_line(&words))
}
