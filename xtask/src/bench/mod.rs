//! `cargo xtask bench`: `maze-core` beside other crates and a tuned flat search, on one thread.
//!
//! Every contender returns routes, reuses what buffers it can, and must agree on every length. They
//! take turns, round after round, and each query counts at its best time, which keeps a busy machine
//! from favouring one. Only ratios within a run mean anything.

mod flat;
mod maps;
mod peers;
mod programs;

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use maze_core::{Cell, Cell3, Grid, GridCell, GridSize, Search};

use flat::Flat;
use maps::Map;

/// A name, and a function from a query to its answer.
type Contender<'a, C> = (&'static str, Box<dyn FnMut(C, C) -> Option<usize> + 'a>);

/// Runs one part or all. With `folder`, the maps are those in it.
pub fn run(only: Option<&str>, folder: Option<&PathBuf>) -> Result<()> {
    let wants = |part| only.is_none_or(|only| only == part);
    if wants("maps") {
        plane(folder)?;
    }
    if wants("3d") {
        space()?;
    }
    if wants("programs") {
        programs::run(folder)?;
    }
    Ok(())
}

/// What has to run in a process of its own.
pub fn child(words: &[&str], folder: Option<&PathBuf>) -> Result<()> {
    match words {
        ["jump", name] => {
            // Its route search can use up all memory.
            let cap = Some(1 << 30);
            rustix::process::setrlimit(
                rustix::process::Resource::As,
                rustix::process::Rlimit { current: cap, maximum: cap },
            )?;
            let map = maps::plane(folder, Some(name))?.pop().context("no such map")?;
            let mut contenders = vec![ours(&map.grid), peers::jump_point(&map.grid)];
            println!("{}", race(&mut contenders, &map.queries, 3)?[1]);
            Ok(())
        }
        [format, file] => flat::solve_file(format, file.as_ref()),
        _ => bail!("unknown child task"),
    }
}

fn plane(folder: Option<&PathBuf>) -> Result<()> {
    println!(
        "Microseconds a query, and how many times as long the others take (under 1 is a loss).\n"
    );
    let names = [
        "route µs",
        "flat BFS",
        "best crate",
        "gsc seq",
        "gsc jump",
        "pf BFS",
        "pf A*",
        "grid_pf",
        "field µs",
        "flat BFS",
    ];
    println!("{:<16}{}", "map", names.iter().map(|name| format!("{name:>11}")).join(""));
    let mut ratios = Vec::new();
    for map in maps::plane(folder, None)? {
        let [route, flat] = routes(&map)?;
        let mut contenders: Vec<_> =
            [ours(&map.grid)].into_iter().chain(peers::all(&map.grid)).collect();
        let times = race(&mut contenders, &map.queries, 3)?;
        let mut peers = times[1..].iter().map(|time| time / route).collect_vec();
        peers.insert(1, jump_point_time(&map, folder)? / route);
        let best = peers.iter().copied().fold(f64::INFINITY, f64::min);
        let [field, flat_field] = fields(&map)?;
        let row =
            [route, flat / route, best].into_iter().chain(peers).chain([field, flat_field / field]);
        let cell = |value: f64| {
            if value.is_nan() { format!("{:>11}", "no memory") } else { format!("{value:>11.2}") }
        };
        println!("{:<16}{}", map.name, row.map(cell).join(""));
        ratios.push([best, flat / route, flat_field / field]);
    }
    println!("\ngsc: grid_search_cardinal; pf: pathfinding; grid_pf: grid_pathfinding\n");
    for (index, what) in
        ["Routes, best crate", "Routes, flat BFS", "Fields, flat BFS"].iter().enumerate()
    {
        summarise(what, &ratios.iter().map(|row| row[index]).collect_vec());
    }
    Ok(())
}

fn space() -> Result<()> {
    println!(
        "\n{:<24}{:>11}{:>11}{:>11}{:>11}",
        "3D grid", "route µs", "flat BFS", "field µs", "flat BFS"
    );
    for map in maps::space()? {
        let ([route, flat], [field, flat_field]) = (routes(&map)?, fields(&map)?);
        println!(
            "{:<24}{route:>11.2}{:>11.2}{field:>11.2}{:>11.2}",
            map.name,
            flat / route,
            flat_field / field
        );
    }
    Ok(())
}

fn summarise(what: &str, ratios: &[f64]) {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let least = ratios.iter().copied().fold(f64::INFINITY, f64::min);
    println!("{what}: geometric mean {mean:.2}×, least {least:.2}×");
}

fn ours<C: GridCell>(grid: &Grid<C>) -> Contender<'_, C> {
    let mut search = Search::new();
    (
        "maze-core",
        Box::new(move |start, goal| {
            black_box(search.route(grid, start, goal)).map(|route| route.moves())
        }),
    )
}

/// Our time, and that of the quicker flat search.
fn routes<C: GridCell + Into<Cell3>>(map: &Map<C>) -> Result<[f64; 2]> {
    let [mut a, mut b] = [(); 2].map(|()| map.flat());
    let moves = |route: Option<Vec<u32>>| black_box(route).map(|cells| cells.len() - 1);
    let mut contenders: Vec<Contender<C>> = vec![
        ours(&map.grid),
        ("flat", Box::new(|start, goal| moves(a.route::<true>(start.into(), goal.into())))),
        (
            "branch-free flat",
            Box::new(|start, goal| moves(b.route::<false>(start.into(), goal.into()))),
        ),
    ];
    race(&mut contenders, &map.queries, map.rounds).map(|times| [times[0], times[1].min(times[2])])
}

fn fields<C: GridCell + Into<Cell3>>(map: &Map<C>) -> Result<[f64; 2]> {
    let ([mut a, mut b], mut search) = ([(); 2].map(|()| map.flat()), Search::new());
    let first = map.queries[0][0];
    let (field, _) =
        (search.field(&map.grid, &[first]), a.field::<true>(first.into(), first.into()));
    ensure!(
        map.grid.size().cells().all(|cell| field.get(cell) == a.distance_to(cell.into())),
        "the fields differ"
    );
    let mut contenders: Vec<Contender<C>> = vec![
        ("maze-core", Box::new(|start, goal| search.field(&map.grid, &[start]).get(goal))),
        ("flat", Box::new(|start, goal| a.field::<true>(start.into(), goal.into()))),
        ("branch-free flat", Box::new(|start, goal| b.field::<false>(start.into(), goal.into()))),
    ];
    let queries = map.queries.iter().step_by(4).copied().collect_vec();
    race(&mut contenders, &queries, map.rounds).map(|times| [times[0], times[1].min(times[2])])
}

/// Each contender's mean time a query, in microseconds.
fn race<C: GridCell>(
    contenders: &mut [Contender<C>],
    queries: &[[C; 2]],
    rounds: usize,
) -> Result<Vec<f64>> {
    let mut best = vec![vec![f64::INFINITY; queries.len()]; contenders.len()];
    let mut answers = vec![None; queries.len()];
    for _ in 0..rounds {
        for ((name, contender), best) in contenders.iter_mut().zip(&mut best) {
            for ((&[start, goal], best), agreed) in queries.iter().zip(best).zip(&mut answers) {
                let began = Instant::now();
                let answer = contender(start, goal);
                *best = best.min(began.elapsed().as_secs_f64() * 1e6);
                ensure!(
                    *agreed.get_or_insert(answer) == answer,
                    "{name} gives {answer:?} from {start:?} to {goal:?}, not {agreed:?}"
                );
            }
        }
    }
    Ok(best.iter().map(|times| times.iter().sum::<f64>() / queries.len() as f64).collect())
}

/// Not a number if it ran out of memory.
fn jump_point_time(map: &Map<Cell>, folder: Option<&PathBuf>) -> Result<f64> {
    let mut command = Command::new(std::env::current_exe()?);
    command
        .arg("bench")
        .args(folder.iter().flat_map(|folder| ["--maps".as_ref(), folder.as_os_str()]));
    let output = command.args(["--child", "jump", &map.name]).stdin(Stdio::null()).output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    if complaint.contains("memory allocation") {
        return Ok(f64::NAN);
    }
    String::from_utf8_lossy(&output.stdout).trim().parse().with_context(|| complaint.into_owned())
}

impl<C: GridCell + Into<Cell3>> Map<C> {
    fn flat(&self) -> Flat {
        let open = self.grid.size().cells().map(|cell| self.grid.is_open(cell));
        Flat::new(self.size, open)
    }
}
