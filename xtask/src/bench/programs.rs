//! Times whole processes, the reading of their input included. Each counts at its best of several
//! runs.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use maze_core::{Direction, Search, Size3};
use maze_inputs::{Rng, Sketch, shapes};
use tempfile::{NamedTempFile, TempPath};

use super::maps::{cube, square};
use crate::workspace;

/// The optimised programs, and a file for their input.
pub struct Programs {
    paths: BTreeMap<String, PathBuf>,
    input: TempPath,
}

impl Programs {
    pub fn build() -> Result<Self> {
        workspace::build_programs()?;
        let paths = workspace::programs()?;
        println!("\nWhole processes");
        Ok(Self { paths, input: NamedTempFile::new()?.into_temp_path() })
    }

    /// Times the programs against their rivals.
    pub fn race(&self) -> Result<()> {
        let mut rng = Rng::new(1);
        self.scattered_walls(&mut rng)?;
        self.dungeons(&mut rng)?;
        self.serpentine()
    }

    fn command(&self, name: &str, args: &[&str], file: &Path) -> Command {
        let mut command = Command::new(&self.paths[name]);
        command.args(args).arg(file);
        command
    }

    fn path_maze(&self, file: &Path) -> Command {
        self.command("path-maze", &["--cells", "none"], file)
    }

    fn scattered_walls(&self, rng: &mut Rng) -> Result<()> {
        let file = &self.input;
        for _ in 0..3 {
            let (maze, moves) = solvable(6000, rng);
            write(file, "1\n", [maze], "")?;
            let (ours, flat) = against_flat(self.path_maze(file), "2d", file)?;
            let count = best_of(&mut [Command::new("wc").arg("-l").arg(file)])?[0].0;
            let (lead, lag) = (flat / ours, ours / count);
            println!(
                "path-maze, 6000×6000, 25% walls, {moves} moves: {ours:.0} ms, {lead:.1}× the flat \
                 BFS, {lag:.1}× the time of wc -l"
            );
        }
        Ok(())
    }

    fn dungeons(&self, rng: &mut Rng) -> Result<()> {
        let file = &self.input;
        let dungeons = (0..1500).map(|_| {
            let mut maze = shapes::scattered(cube(30), 25, rng);
            maze.scatter_ends(rng);
            maze
        });
        write(file, "", dungeons, "0 0 0\n")?;
        let (ours, flat) = against_flat(self.command("dungeon", &[], file), "3d", file)?;
        let lead = flat / ours;
        println!("dungeon, 1,500 cases of 30³, 25% rock: {ours:.0} ms, {lead:.1}× the flat BFS");
        Ok(())
    }

    /// One long corridor is the worst case for a search that takes many cells at a time.
    fn serpentine(&self) -> Result<()> {
        let generated = |name: &str, more: &[&str]| {
            let (file, mut generate) = (NamedTempFile::new()?, Command::new(&self.paths[name]));
            generate.args(["gen", "--shape", "serpentine", "--size", "6000"]).args(more);
            ensure!(generate.stdout(file.reopen()?).status()?.success(), "`gen` failed");
            Ok(file)
        };
        let maze = generated("path-maze", &["--cases", "1"])?;
        let (tomatoes, digits) = (generated("tomatoes", &[])?, generated("break-wall", &[])?);
        let times = best_of(&mut [
            &mut self.path_maze(maze.path()),
            &mut self.command("tomatoes", &[], tomatoes.path()),
            &mut self.command("break-wall", &[], digits.path()),
        ])?;
        let (time, lag) = (times[0].0, |program: usize| times[program].0 / times[0].0);
        println!(
            "6000×6000, serpentine: path-maze takes {time:.0} ms, tomatoes {:.1}× that time, and \
             break-wall {:.1}×",
            lag(1),
            lag(2)
        );
        Ok(())
    }

    /// Measures the memory that `path-maze` takes for 10⁸ cells.
    pub fn memory(&self) -> Result<()> {
        let mut rng = Rng::new(1);
        let mut corridor = shapes::scattered(Size3::new(1, 1, 100_000_000), 0, &mut rng);
        corridor.open[50_000_000] = false;
        let large = [
            ("10,000×10,000, 25% walls", solvable(10_000, &mut rng).0),
            ("10,000×10,000, serpentine", shapes::serpentine(square(10_000))),
            ("1×100,000,000", corridor),
        ];
        for (name, maze) in large {
            write(&self.input, "1\n", [maze], "")?;
            let bytes = peak_memory(self.path_maze("-".as_ref()), &self.input)?;
            println!("path-maze, {name}: {:.2} bytes a cell at its peak", bytes / 1e8);
        }
        Ok(())
    }
}

/// A square with 25% walls and a route between its corners, and that route's length.
fn solvable(side: usize, rng: &mut Rng) -> (Sketch, usize) {
    loop {
        let maze = shapes::scattered(square(side), 25, rng);
        let case = maze.to_case(&Direction::ALL);
        if let Some(moves) = case.distance(&mut Search::new()) {
            return (maze, moves);
        }
    }
}

fn write(
    path: &Path,
    head: &str,
    mazes: impl IntoIterator<Item = Sketch>,
    tail: &str,
) -> Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    write!(out, "{head}")?;
    for maze in mazes {
        let Size3 { levels, rows, cols } = maze.size;
        writeln!(out, "{}", [levels, rows, cols][usize::from(levels == 1)..].iter().join(" "))?;
        let mut glyphs: Vec<_> =
            maze.open.iter().map(|&open| if open { b'.' } else { b'#' }).collect();
        (glyphs[maze.index(maze.ends[0])], glyphs[maze.index(maze.ends[1])]) = (b'S', b'E');
        for (row, line) in (1..).zip(glyphs.chunks(cols)) {
            out.write_all(line)?;
            out.write_all(if row % rows == 0 { b"\n\n" } else { b"\n" })?;
        }
    }
    write!(out, "{tail}")?;
    Ok(out.flush()?)
}

/// Our milliseconds, and those of the quicker flat search.
fn against_flat(mut ours: Command, task: &str, file: &Path) -> Result<(f64, f64)> {
    let [mut a, mut b] =
        [Command::new(std::env::current_exe()?), Command::new(std::env::current_exe()?)];
    a.args(["bench", "--child", task]).arg(file);
    b.args(["bench", "--child", &format!("{task}+")]).arg(file);
    let results = best_of(&mut [&mut ours, &mut a, &mut b])?;
    ensure!(
        results.iter().map(|result| &result.1).all_equal(),
        "the answers differ for {}",
        file.display()
    );
    Ok((results[0].0, results[1].0.min(results[2].0)))
}

/// Each command's milliseconds, and the number on each line that it prints.
fn best_of(commands: &mut [&mut Command]) -> Result<Vec<(f64, Vec<i64>)>> {
    let mut results = vec![(f64::INFINITY, Vec::new()); commands.len()];
    let first_began = Instant::now();
    // Short runs are the noisiest, so they get the most tries.
    for _ in (0..40).take_while(|&run| run < 2 || first_began.elapsed().as_secs() < 6) {
        for (command, result) in commands.iter_mut().zip(&mut results) {
            let began = Instant::now();
            let output = command.output()?;
            let time = began.elapsed().as_secs_f64() * 1e3;
            ensure!(output.status.success(), "{command:?} failed");
            let number =
                |line: &str| line.split(' ').find_map(|word| word.parse().ok()).unwrap_or(-1);
            *result = (
                result.0.min(time),
                String::from_utf8_lossy(&output.stdout).lines().map(number).collect(),
            );
        }
    }
    Ok(results)
}

/// The most bytes of memory that `command` takes for `file`. Standard input is held open, so that
/// the process is still running when its memory is looked up.
fn peak_memory(mut command: Command, file: &Path) -> Result<f64> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    io::copy(&mut File::open(file)?, child.stdin.as_mut().context("no pipe")?)?;
    BufReader::new(child.stdout.take().context("no pipe")?).read_line(&mut String::new())?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.wait()?;
    let status = status.context("peak memory is read from Linux's /proc")?;
    let kilobytes =
        status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(kilobytes.context("no VmHWM")?.parse::<f64>()? * 1024.0)
}
