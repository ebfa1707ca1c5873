//! `cargo xtask bench`: `maze-core` beside other crates and searches by hand, on one thread. It
//! prints the figures of `crates/maze-core/speed.md`.
//!
//! Contenders reuse what buffers they can, and must agree on every answer. They take turns for the
//! same number of rounds, and each query counts at its best time, which keeps a busy machine from
//! favouring one. Only ratios within a race mean anything.

mod calls;
mod hand;
mod jobs;
mod king;
mod maps;
mod peers;
mod profiles;
mod race;
mod reading;
mod searches;
mod table;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

/// Runs the `parts`. With `folder`, the 2D maps are those in it.
pub fn run(parts: &[&str], folder: Option<&PathBuf>) -> Result<()> {
    println!("A rival's figure is how many times as long it takes, so under 1 is a loss.");
    let maps = &maps::in_2d(folder)?;
    parts.iter().try_for_each(|&part| match part {
        "maps" => searches::run::<4, _>(maps),
        "3d" => searches::run::<6, _>(&maps::in_3d()?),
        "calls" => calls::run(maps),
        "reading" => reading::run(maps),
        "king" => king::run(maps),
        "jobs" => jobs::run(),
        "profiles" => profiles::run(maps),
        "peers" => peers::run(maps),
        _ => bail!("there is no part `{part}`"),
    })
}

/// Races jump point search on one map. It may run out of memory, so it gets a process of its own.
pub fn jump_point(map_name: &str, folder: Option<&PathBuf>) -> Result<()> {
    let map = maps::in_2d(folder)?.into_iter().find(|map| map.name == map_name);
    peers::race_jump_point(map.context("no such map")?)
}
