//! How much the speed of `maze-core` depends on the Cargo profile of the crate that uses it.

use anyhow::Result;
use itertools::Itertools;
use maze_core::Cell;
use xshell::cmd;

use super::maps::Map;
use super::race::Table;
use crate::workspace::{cargo, shell};

/// These are defined in `xtask/profiles/Cargo.toml`. The others are compared with the first.
const PROFILES: [&str; 4] = ["release", "no-lto", "level-1", "level-0"];
const CALLS: [&str; 3] = ["route", "field", "costs"];
const TURNS: usize = 3;

pub fn run(maps: &[Map<Cell>]) -> Result<()> {
    let shell = shell()?;
    for profile in PROFILES {
        let build =
            "build --quiet --manifest-path xtask/profiles/Cargo.toml --target-dir target/profiles";
        cargo(&shell, build).args(["--profile", profile]).quiet().run()?;
    }
    let title =
        format!("Times over those in Cargo's release profile: {}", PROFILES[1..].join(", then "));
    let mut table = Table::new(&title, &CALLS.repeat(PROFILES.len() - 1));
    for Map { name, grid, queries, .. } in maps {
        let ends = queries.iter().step_by(4).flatten();
        let numbers =
            &ends.flat_map(|end| [end.row.to_string(), end.col.to_string()]).collect_vec();
        let mut best = [[f64::INFINITY; CALLS.len()]; PROFILES.len()];
        for _ in 0..TURNS {
            for (profile, best) in PROFILES.iter().zip(&mut best) {
                let program = cmd!(shell, "target/profiles/{profile}/profiles {numbers...}");
                for (line, best) in program.stdin(grid.to_string()).read()?.lines().zip(best) {
                    *best = best.min(line.parse()?);
                }
            }
        }
        let [release, others @ ..] = best;
        let ratios = others.iter().flat_map(|times| times.iter().zip(release).map(|(a, b)| a / b));
        table.row(name, &ratios.collect_vec());
    }
    table.summarise();
    Ok(())
}
