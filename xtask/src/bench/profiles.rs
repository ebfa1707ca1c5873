//! How much the speed of `maze-core` depends on the Cargo profile of the crate that uses it. The
//! program in `xtask/profiles` is built in each profile, and times itself.

use anyhow::Result;
use itertools::Itertools;
use xshell::cmd;

use super::maps::Map;
use super::race::FEW_ROUNDS;
use super::table::print_table;
use crate::workspace::{cargo, shell};

/// These are defined in `xtask/profiles/Cargo.toml`. The others are compared with the first.
const PROFILES: [&str; 4] = ["release", "no-lto", "level-1", "level-0"];
/// The program prints a line for each of these.
const CALLS: [&str; 3] = ["route", "field", "costs"];

pub fn run(maps: &[Map]) -> Result<()> {
    let shell = shell()?;
    let build = "build --quiet --manifest-path xtask/profiles/Cargo.toml --target-dir target/profiles --profile";
    for profile in PROFILES {
        cargo(&shell, build).arg(profile).quiet().run()?;
    }
    let title =
        format!("Times over those in Cargo's release profile: {}", PROFILES[1..].join(", then "));
    print_table(&title, &CALLS.repeat(PROFILES.len() - 1), maps, |map| {
        let ends = map.one_query_in(4).into_iter().flatten();
        let numbers =
            &ends.flat_map(|end| [end.row.to_string(), end.col.to_string()]).collect_vec();
        let mut best = [[f64::INFINITY; CALLS.len()]; PROFILES.len()];
        for _ in 0..FEW_ROUNDS {
            for (profile, best) in PROFILES.iter().zip(&mut best) {
                let program = cmd!(shell, "target/profiles/{profile}/profiles {numbers...}");
                for (line, best) in program.stdin(map.grid.to_string()).read()?.lines().zip(best) {
                    *best = best.min(line.parse()?);
                }
            }
        }
        let [release, others @ ..] = best;
        let pairs = others.iter().flat_map(|times| times.iter().zip(release));
        Ok(pairs.map(|(time, in_release)| time / in_release).collect())
    })
}
