//! The `show` command, which draws the cases of an input.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgMatches, Command, value_parser};
use maze_core::{Maze, Search};
use maze_draw::page::Page;
use maze_draw::terminal::Text;
use maze_draw::{Progress, Question, Scene, page, summary, svg};
use maze_model::{Answer, Case, Method, Solver};
use maze_text::{EachCase, count_of};

use crate::args::{
    file, file_arg, flag, is_set, method, method_arg, option, path_arg, refusal, value,
};
use crate::console::{self, Output, name_of};

/// The subcommand, with only those options that this problem can serve.
pub fn command(solver: &dyn Solver) -> Command {
    let case = "Only this case, counted from 1. Without it, an SVG shows the first";
    let what =
        if solver.has_route() { "the maze and its route" } else { "the grid and its answer" };
    let distances = if solver.has_route() {
        "Print each cell's distance from the start"
    } else {
        "Print each cell's number, even in a large SVG"
    };
    let (forms, output) = if solver.has_page() {
        (
            "as SVG, or as a web page",
            "Write a picture (.svg) or a page that replays BFS beside DFS (.html)",
        )
    } else {
        ("or as SVG", "Write a picture (.svg)")
    };
    let step = "The search after N steps, with its queue or stack; with --unsolved, the question";
    let step = option("step", "N", step).value_parser(value_parser!(u64));
    let of_the_search = |arg: Arg| solver.tracer().is_some().then_some(arg);
    Command::new("show")
        .about(format!("Draw {what}: in the terminal, {forms}"))
        .arg(file_arg())
        .arg(option("case", "N", case).value_parser(value_parser!(u64).range(1..)))
        .args(method_arg(solver))
        .args(of_the_search(flag("distances", distances).conflicts_with("unsolved")))
        .arg(flag("unsolved", "A worksheet: the maze and its ends alone"))
        .args(of_the_search(step))
        .arg(path_arg("output", output).short('o').long("output").value_name("OUT"))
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
        method: method(args),
        has_numbers: is_set(args, "distances"),
        is_unsolved: args.get_flag("unsolved"),
        step: value(args, "step"),
        only: args.get_one("case").copied(),
    };
    let Some(path) = args.get_one::<PathBuf>("output") else { return show.text(source, out) };
    match path.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "svg" => show.svg(source, path),
        Some(ending) if ending == "html" => show.page(source, file(args), path),
        _ => bail!("cannot tell what to write to {}: end it in .svg or .html", name_of(path)),
    }
}

struct Show<'a> {
    solver: &'a dyn Solver,
    method: Method,
    has_numbers: bool,
    is_unsolved: bool,
    step: Option<u64>,
    only: Option<u64>,
}

/// A picture in the terminal may be this many screens high.
const SCREENS: usize = 3;
/// In an SVG of more cells than this, numbers are printed only on request.
const READABLE_CELLS: usize = 2_500;
/// The most megabytes that an SVG may take.
const MOST_MEGABYTES: usize = 100;

impl Show<'_> {
    /// Calls `each` with the case that `--case` names, or else with every case, and returns how
    /// many cases the input has. It is an error if there is no case to draw.
    fn choose(
        &self,
        source: impl FnOnce(&mut EachCase) -> Result<()>,
        mut each: impl FnMut(u64, Case) -> Result<()>,
    ) -> Result<u64> {
        let mut count = 0;
        source(&mut |case| {
            count += 1;
            if self.only.is_none_or(|only| only == count) { each(count, case) } else { Ok(()) }
        })?;
        let wanted = self.only.unwrap_or(1);
        ensure!(
            wanted <= count,
            "there is no case {wanted}: the input has {}",
            count_of(count, "case")
        );
        Ok(count)
    }

    fn scene<'a>(&self, number: u64, case: &'a Case) -> Result<Scene<'a>> {
        let (solver, wording) = (self.solver, self.solver.wording());
        let name = format!("Case {number} ({})", case.size_text(wording.notation.has_levels()));
        if self.is_unsolved && self.step.is_none() {
            return Ok(Scene::unsolved(solver, case, name));
        }
        if let Some((step, tracer)) = self.step.zip(solver.tracer()) {
            let (cells, most) = (case.board.cell_count(), svg::MAX_NUMBERED_CELLS);
            ensure!(
                cells <= most,
                "--step draws at most {most} cells, and case {number} has {cells}"
            );
            let searched = Progress::after(step, tracer, solver.legend(), case, self.method);
            let (progress, total) = searched.map_err(|error| refusal(error, number))?;
            if self.is_unsolved {
                let question = Question::after_steps(solver, case, self.method, progress.steps);
                let question = question.context("a worksheet asks about --method bfs or dfs")?;
                return Ok(Scene { question, ..Scene::unsolved(solver, case, name) });
            }
            let caption = format!("{name}: {}", self.describe(&progress, total));
            return Ok(Scene::unsolved(solver, case, caption).searched(progress));
        }
        let answer = solver.solve_with_route(case, self.method, &mut Search::new());
        let answer = answer.map_err(|error| refusal(error, number))?;
        let how = if self.method == Method::Dfs && answer.is_some() { ", depth-first" } else { "" };
        let caption = format!("{name}: {}{how}", summary(solver, answer.as_ref()));
        let mut scene = Scene::new(solver, case, caption, answer.and_then(Answer::into_route));
        scene.has_numbers |= self.has_numbers;
        Ok(scene)
    }

    fn describe(&self, progress: &Progress, total: u64) -> String {
        let method = match self.method {
            Method::Bfs => "breadth-first",
            Method::Dfs => "depth-first",
            Method::Backtrack => "backtracking",
        };
        let found = progress.route.clone().filter(|_| self.solver.has_route()).map(|route| {
            let which = if progress.steps < total { "best so far" } else { "route" };
            format!("; {which} {}", summary(self.solver, Some(&Answer::Route(route))))
        });
        format!("{method}, step {} of {total}{}", progress.steps, found.unwrap_or_default())
    }

    fn text(&self, source: impl FnOnce(&mut EachCase) -> Result<()>, out: &Output) -> Result<()> {
        let (width, height) = console::screen(console::Term::stdout());
        let is_screen = io::stdout().is_terminal();
        let mut out = console::coloured(out);
        let (mut lines, mut shown) = (0, 0);
        let count = self.choose(source, |number, case| {
            if is_screen && lines > SCREENS * height {
                return Ok(());
            }
            let scene = self.scene(number, &case)?;
            let text = Text::new(&scene, width);
            let (wide, high) = text.extent();
            write!(out, "{}", if shown > 0 { "\n" } else { "" })?;
            if is_screen && (wide > width || high > SCREENS * height) {
                writeln!(out, "{}", scene.caption)?;
                writeln!(
                    out,
                    "Too big for this screen: add -o maze.svg, or pipe it to `less -S`."
                )?;
                lines += 3;
            } else {
                text.write(&mut out)?;
                lines += high;
            }
            shown += 1;
            Ok(())
        })?;
        if self.only.is_none() && shown < count {
            let rest = count_of(count - shown, "more case");
            writeln!(out, "\n{rest}: add --case N for one, or -o maze.html for all.")?;
        }
        Ok(())
    }

    fn svg(&self, source: impl FnOnce(&mut EachCase) -> Result<()>, path: &Path) -> Result<()> {
        const AS_TEXT: &str = "leave out -o, and send the text to a file";
        let mut first = None;
        let count = self.choose(source, |number, case| {
            first.get_or_insert((number, case));
            Ok(())
        })?;
        let Some((number, case)) = first else { return Ok(()) };
        let cells = case.board.cell_count();
        let (most, instead) = match self.has_numbers && self.step.is_none() {
            true => (svg::MAX_NUMBERED_CELLS, "leave out --distances, and the colours show them"),
            false => (svg::MAX_CELLS, AS_TEXT),
        };
        ensure!(
            cells <= most,
            "this picture holds {most} cells, and the maze has {cells}: {instead}"
        );
        let (levels, most) = (case.board.size().levels, svg::MAX_LEVELS);
        ensure!(
            levels <= most,
            "this picture holds {most} levels, and the maze has {levels}: {AS_TEXT}"
        );
        let mut scene = self.scene(number, &case)?;
        scene.has_numbers &= self.has_numbers || self.step.is_some() || cells <= READABLE_CELLS;
        // A buffer of a fixed size stops a picture that grows too large. It costs little, because
        // the system supplies memory only for the part that is written to.
        let mut room = vec![0; MOST_MEGABYTES * 1_000_000];
        let mut picture = io::Cursor::new(&mut room[..]);
        if svg::write(&scene, &mut picture).is_err() {
            bail!("this picture would take over {MOST_MEGABYTES} MB: {AS_TEXT}");
        }
        let length = picture.position() as usize;
        console::save_and_finish(path, &room[..length])?;
        if self.only.is_none() && count > 1 {
            console::tell(format_args!("Drew case 1 of {count}; --case N picks another."));
        }
        Ok(())
    }

    fn page(
        &self,
        source: impl FnOnce(&mut EachCase) -> Result<()>,
        input: &Path,
        path: &Path,
    ) -> Result<()> {
        ensure!(
            self.solver.has_page(),
            "this problem has no search for a page to replay: use -o with a .svg file"
        );
        ensure!(
            !self.is_unsolved && self.step.is_none(),
            "a page replays every step: for a worksheet, use -o with a .svg file"
        );
        let (mut cases, mut cells) = (Vec::new(), 0);
        self.choose(source, |number, case| {
            cells += case.board.cell_count();
            ensure!(
                cells <= page::MAX_CELLS && cases.len() < page::MAX_CASES,
                "a page holds at most {} cells in {} cases: {}",
                page::MAX_CELLS,
                page::MAX_CASES,
                if cases.is_empty() { "use -o with a .svg file" } else { "pick one with --case N" },
            );
            cases.push((number, case));
            Ok(())
        })?;
        let name = input
            .file_name()
            .filter(|_| input.as_os_str() != "-")
            .map(|name| name.to_string_lossy());
        let page = Page {
            file_name: name.as_deref(),
            solver: self.solver,
            cases: &cases,
            shows_backtracking: self.method == Method::Backtrack,
            has_numbers: self.has_numbers || !self.solver.wording().unit.is_length(),
            student: None,
        };
        let mut html = Vec::new();
        page::write(&page, &mut html)?;
        console::save_and_finish(path, &html[..])
    }
}
