//! The `show` command. It takes the cases of an input, makes a [`Scene`] of each one that was asked
//! for, and has `maze_draw` draw it in the terminal, as SVG or as a web page. A picture that would
//! be too large is refused here, with advice on what to do instead.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgMatches, Command, value_parser};
use maze_core::{Maze, Search};
use maze_draw::page::{self, Page};
use maze_draw::svg::{self, MAX_LEVELS, MAX_NUMBERED_CELLS};
use maze_draw::terminal::Text;
use maze_draw::{Progress, Question, Scene, summary};
use maze_model::{Answer, Case, Method, Solver};
use maze_text::{EachCase, count_of};

use crate::args::{file, file_arg, flag, method, method_arg, option, path_arg, refusal, value};
use crate::console::{self, Output, name_of};

/// A picture in the terminal may be this many screens high.
const SCREENS: usize = 3;
/// In an SVG of more cells than this, numbers are printed only on request.
const READABLE_CELLS: usize = 2_500;
/// The most megabytes that an SVG may take.
const MOST_MEGABYTES: usize = 100;

/// The subcommand, with only those options that this problem can serve.
pub fn command(solver: &dyn Solver) -> Command {
    let (subject, distances_help) = if solver.has_route() {
        ("the maze and its route", "Print each cell's distance from the start")
    } else {
        ("the grid and its answer", "Print each cell's number, even in a large SVG")
    };
    let (forms, output_help) = if solver.has_page() {
        (
            "as SVG, or as a web page",
            "Write a picture (.svg) or a page that replays BFS beside DFS (.html)",
        )
    } else {
        ("or as SVG", "Write a picture (.svg)")
    };
    let case_help = "Only this case, counted from 1. Without it, an SVG shows the first";
    let step_help =
        "The search after N steps, with its queue or stack; with --unsolved, the question";
    let has_search = solver.tracer().is_some();
    Command::new("show")
        .about(format!("Draw {subject}: in the terminal, {forms}"))
        .arg(file_arg())
        .arg(option("case", "N", case_help).value_parser(value_parser!(u64).range(1..)))
        .args(method_arg(solver))
        .args(has_search.then_some(flag("distances", distances_help).conflicts_with("unsolved")))
        .arg(flag("unsolved", "A worksheet: the maze and its ends alone"))
        .args(has_search.then_some(option("step", "N", step_help).value_parser(value_parser!(u64))))
        .arg(path_arg("output", output_help).short('o').long("output").value_name("OUT"))
}

/// Draws the cases that `source` hands over.
pub fn run(
    solver: &dyn Solver,
    args: &ArgMatches,
    source: impl FnOnce(&mut EachCase) -> Result<()>,
    out: &mut Output,
) -> Result<()> {
    let show = Show {
        solver,
        input: file(args),
        output: value(args, "output"),
        only_case: value(args, "case"),
        method: method(args),
        wants_distances: value(args, "distances").unwrap_or(false),
        is_unsolved: args.get_flag("unsolved"),
        step: value(args, "step"),
    };
    let source = Box::new(source);
    let Some(path) = &show.output else { return show.print(source, out) };
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => show.save_svg(source, path),
        Some("html") => show.save_page(source, path),
        _ => bail!("cannot tell what to write to {}: end it in .svg or .html", name_of(path)),
    }
}

/// Reads the input, and hands over each of its cases.
type Source<'a> = Box<dyn FnOnce(&mut EachCase) -> Result<()> + 'a>;

/// The problem, and what the command line asks for.
struct Show<'a> {
    solver: &'a dyn Solver,
    input: &'a Path,
    output: Option<PathBuf>,
    only_case: Option<u64>,
    method: Method,
    wants_distances: bool,
    is_unsolved: bool,
    step: Option<u64>,
}

impl Show<'_> {
    /// Calls `each` with the case that `--case` names, or else with every case, and returns how
    /// many cases the input has. It is an error if there is no case to draw.
    fn choose(&self, source: Source, mut each: impl FnMut(u64, Case) -> Result<()>) -> Result<u64> {
        let mut count = 0;
        source(&mut |case| {
            count += 1;
            if self.only_case.is_none_or(|only| only == count) { each(count, case) } else { Ok(()) }
        })?;
        let wanted = self.only_case.unwrap_or(1);
        ensure!(
            wanted <= count,
            "there is no case {wanted}: the input has {}",
            count_of(count, "case")
        );
        Ok(count)
    }

    /// What is drawn of a case: a worksheet, a search that is under way, or the answer.
    fn scene<'a>(&self, number: u64, case: &'a Case) -> Result<Scene<'a>> {
        let Self { solver, method, .. } = *self;
        let refused = |error| refusal(error, number);
        let size = case.size_text(solver.wording().notation.has_levels());
        let name = format!("Case {number} ({size})");

        if let Some((step, tracer)) = self.step.zip(solver.tracer()) {
            let cells = case.board.cell_count();
            ensure!(
                cells <= MAX_NUMBERED_CELLS,
                "--step draws at most {MAX_NUMBERED_CELLS} cells, and case {number} has {cells}"
            );
            let (progress, total) = Progress::new(tracer, solver.legend(), case, method)
                .after(step)
                .map_err(refused)?;
            if self.is_unsolved {
                let question = Question::after_steps(solver, case, method, progress.steps)
                    .context("a worksheet asks about --method bfs or dfs")?;
                return Ok(Scene { question, ..Scene::unsolved(solver, case, name) });
            }
            let caption = format!("{name}: {}", self.describe(&progress, total));
            return Ok(Scene::unsolved(solver, case, caption).searched(progress));
        }
        if self.is_unsolved {
            return Ok(Scene::unsolved(solver, case, name));
        }

        let answer = solver.solve_with_route(case, method, &mut Search::new()).map_err(refused)?;
        let mut caption = format!("{name}: {}", summary(solver, answer.as_ref()));
        if method == Method::Dfs && answer.is_some() {
            caption += ", depth-first";
        }
        let mut scene = Scene::new(solver, case, caption, answer.and_then(Answer::into_route));
        scene.has_numbers |= self.wants_distances;
        Ok(scene)
    }

    /// The words of a caption for a search that takes `total` steps in all.
    fn describe(&self, progress: &Progress, total: u64) -> String {
        let method = match self.method {
            Method::Bfs => "breadth-first",
            Method::Dfs => "depth-first",
            Method::Backtrack => "backtracking",
        };
        let mut words = format!("{method}, step {} of {total}", progress.steps);
        if self.solver.has_route()
            && let Some(route) = progress.route.clone()
        {
            let which = if progress.steps < total { "best so far" } else { "route" };
            words += &format!("; {which} {}", summary(self.solver, Some(&Answer::Route(route))));
        }
        words
    }

    /// Prints the pictures. A terminal gets only what fits on a few screens, and a pipe gets all.
    fn print(&self, source: Source, out: &Output) -> Result<()> {
        let (width, height) = console::screen(console::Term::stdout());
        let most_lines = SCREENS * height;
        let is_terminal = io::stdout().is_terminal();
        let mut out = console::coloured(out);
        let mut lines = 0;
        let mut left_out = 0;
        self.choose(source, |number, case| {
            if is_terminal && lines > most_lines {
                left_out += 1;
                return Ok(());
            }
            let scene = self.scene(number, &case)?;
            if lines > 0 {
                writeln!(out)?;
            }
            let text = Text::new(&scene, width);
            let (wide, high) = text.extent();
            if is_terminal && (wide > width || high > most_lines) {
                let advice = "Too big for this screen: add -o maze.svg, or pipe it to `less -S`.";
                writeln!(out, "{}\n{advice}", scene.caption)?;
                lines += 3;
            } else {
                text.write(&mut out)?;
                lines += high;
            }
            Ok(())
        })?;
        if left_out > 0 {
            let rest = count_of(left_out, "more case");
            writeln!(out, "\n{rest}: add --case N for one, or -o maze.html for all.")?;
        }
        Ok(())
    }

    /// Saves a picture of the first case that was chosen.
    fn save_svg(&self, source: Source, path: &Path) -> Result<()> {
        const AS_TEXT: &str = "leave out -o, and send the text to a file";
        let mut first = None;
        let count = self.choose(source, |number, case| {
            first.get_or_insert((number, case));
            Ok(())
        })?;
        let Some((number, case)) = first else { return Ok(()) };

        let cells = case.board.cell_count();
        let (most, advice) = if self.wants_distances && self.step.is_none() {
            (MAX_NUMBERED_CELLS, "leave out --distances, and the colours show them")
        } else {
            (svg::MAX_CELLS, AS_TEXT)
        };
        ensure!(
            cells <= most,
            "this picture holds {most} cells, and the maze has {cells}: {advice}"
        );
        let levels = case.board.size().levels;
        ensure!(
            levels <= MAX_LEVELS,
            "this picture holds {MAX_LEVELS} levels, and the maze has {levels}: {AS_TEXT}"
        );

        let mut scene = self.scene(number, &case)?;
        scene.has_numbers &= self.wants_distances || self.step.is_some() || cells <= READABLE_CELLS;
        // A buffer of a fixed size stops a picture that grows too large. It costs little, because
        // the system supplies memory only for the part that is written to.
        let mut room = vec![0; MOST_MEGABYTES * 1_000_000];
        let mut picture = io::Cursor::new(&mut room[..]);
        ensure!(
            svg::write(&scene, &mut picture).is_ok(),
            "this picture would take over {MOST_MEGABYTES} MB: {AS_TEXT}"
        );
        let length = picture.position() as usize;
        console::save_and_finish(path, &room[..length])?;
        if self.only_case.is_none() && count > 1 {
            console::tell(format!("Drew case 1 of {count}; --case N picks another."));
        }
        Ok(())
    }

    /// Saves a web page with all the cases that were chosen.
    fn save_page(&self, source: Source, path: &Path) -> Result<()> {
        ensure!(
            self.solver.has_page(),
            "this problem has no search for a page to replay: use -o with a .svg file"
        );
        ensure!(
            !self.is_unsolved && self.step.is_none(),
            "a page replays every step: for a worksheet, use -o with a .svg file"
        );
        let mut cases = Vec::new();
        let mut cells = 0;
        self.choose(source, |number, case| {
            cells += case.board.cell_count();
            let advice =
                if cases.is_empty() { "use -o with a .svg file" } else { "pick one with --case N" };
            ensure!(
                cells <= page::MAX_CELLS && cases.len() < page::MAX_CASES,
                "a page holds at most {} cells in {} cases: {advice}",
                page::MAX_CELLS,
                page::MAX_CASES,
            );
            cases.push((number, case));
            Ok(())
        })?;
        let file_name = if self.input.as_os_str() == "-" { None } else { self.input.file_name() };
        let file_name = file_name.map(|name| name.to_string_lossy());
        let page = Page {
            file_name: file_name.as_deref(),
            solver: self.solver,
            cases: &cases,
            shows_backtracking: self.method == Method::Backtrack,
            has_numbers: self.wants_distances || !self.solver.wording().unit.is_length(),
            student: None,
        };
        let mut html = Vec::new();
        page::write(&page, &mut html)?;
        console::save_and_finish(path, &html[..])
    }
}
