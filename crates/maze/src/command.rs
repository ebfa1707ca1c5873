//! The command that a refusal suggests.

use maze_core::Search;

use crate::file::Maze;
use crate::format::FORMATS;
use crate::options::Options;
use crate::source::Source;
use crate::text_file;

/// The command line for the guessed `options`, if they read the file and find a route. A guess that
/// gives no route is more likely wrong than right. `file` is `None` for a pipe.
pub(crate) fn that_solves(source: Source, file: Option<&str>, options: &Options) -> Option<String> {
    let source = Source { warn: &drop, ..source };
    let plan = text_file::read(source, options.format, &options.glyphs).ok()?;
    Maze::of_text(plan, options, source).ok()?.case.distance(&mut Search::new())?;

    let mut words = vec!["maze"];
    words.extend(file);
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
