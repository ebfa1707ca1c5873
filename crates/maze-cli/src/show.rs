//! `show`: pictures of the cases.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{ArgMatches, Command, value_parser};
use maze_core::{Maze, Search};
use maze_draw::terminal::Text;
use maze_draw::{Scene, page, summary, svg};
use maze_model::{Answer, Case, Method, Solver, Wording};
use maze_text::count_of;

use crate::args::{file, file_arg, flag, method, method_arg, option, path_arg, refusal};
use crate::console::{self, Output, name_of};
use crate::{EachCase, pictures};

/// The subcommand.
pub fn command(wording: Wording) -> Command {
    let case = "Only this case, counted from 1. Without it, an SVG shows the first";
    let output = "Write a picture (.svg) or a page that replays BFS beside DFS (.html)";
    Command::new("show")
        .about("Draw the maze and its route: in the terminal, as SVG, or as a web page")
        .arg(file_arg())
        .arg(option("case", "N", case).value_parser(value_parser!(u64).range(1..)))
        .args(method_arg(wording))
        .arg(flag("distances", "Print each cell's distance from the start"))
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
        numbers: args.get_flag("distances"),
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
    numbers: bool,
    only: Option<u64>,
}

/// A picture may be this many screens high.
const SCREENS: usize = 3;

impl Show<'_> {
    /// Hands over the chosen cases, of which there must be one, and counts them all.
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
        let (wording, search) = (self.solver.wording(), &mut Search::new());
        let answer = match wording.unit.is_length() {
            true => {
                let route = self.solver.route_by(case, self.method, search);
                route.map_err(|error| refusal(error, number))?.map(Answer::Route)
            }
            false => self.solver.solve(case, search),
        };
        let how = if self.method == Method::Dfs && answer.is_some() { ", depth-first" } else { "" };
        let size = case.size_text(wording.notation.has_levels());
        let caption = format!("Case {number} ({size}): {}{how}", summary(wording, answer.as_ref()));
        let route = if let Some(Answer::Route(route)) = answer { Some(route) } else { None };
        Ok(Scene { numbers: self.numbers, ..Scene::new(self.solver, case, caption, route) })
    }

    fn text(&self, source: impl FnOnce(&mut EachCase) -> Result<()>, out: &Output) -> Result<()> {
        let (width, height) = console::screen(io::stdout());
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
        let mut first = None;
        let count = self.choose(source, |number, case| {
            first.get_or_insert((number, case));
            Ok(())
        })?;
        let Some((number, case)) = first else { return Ok(()) };
        let cells = case.board.cell_count();
        let (most, instead) = match self.numbers {
            true => (svg::MAX_NUMBERED_CELLS, "leave out --distances, and the colours show them"),
            false => (svg::MAX_CELLS, "leave out -o, and send the text to a file"),
        };
        ensure!(
            cells <= most,
            "this picture holds {most} cells, and the maze has {cells}: {instead}"
        );
        let scene = self.scene(number, &case)?;
        console::save(path, |out| svg::write(&scene, out))?;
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
        let replays: Vec<_> = cases
            .iter()
            .map(|(number, case)| pictures::replay(self.solver, *number, case))
            .collect();
        let name = input.file_name().filter(|_| input != "-").map(|name| name.to_string_lossy());
        let opening = page::Opening {
            title: name.as_deref().unwrap_or("Maze"),
            backtrack: self.method == Method::Backtrack,
            numbers: self.numbers,
        };
        console::save(path, |out| page::write(&opening, &replays, out))
    }
}
