//! `cargo xtask bench`: `maze-core` beside other crates and searches by hand, on one thread.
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

use std::path::PathBuf;

use anyhow::{Result, bail};

/// Runs one part or all. With `folder`, the maps are those in it.
pub fn run(only: Option<&str>, folder: Option<&PathBuf>) -> Result<()> {
    let wants = |part| only.is_none_or(|only| only == part);
    println!("A rival's figure is how many times as long it takes, so under 1 is a loss.");
    if wants("maps") {
        searches::run::<_, 4>(maps::plane(folder, None)?)?;
    }
    if wants("3d") {
        searches::run::<_, 6>(maps::space()?)?;
    }
    if wants("calls") {
        calls::run(maps::plane(folder, None)?)?;
    }
    if wants("reading") {
        reading::run(&maps::plane(folder, None)?)?;
    }
    if wants("king") {
        king::run(&maps::plane(folder, None)?)?;
    }
    if wants("jobs") {
        jobs::run()?;
    }
    if wants("profiles") {
        profiles::run(&maps::plane(folder, None)?)?;
    }
    if wants("peers") {
        peers::run(folder)?;
    }
    Ok(())
}

/// Runs a task that needs a process of its own: a rival that may run out of memory.
pub fn child(words: &[&str], folder: Option<&PathBuf>) -> Result<()> {
    match words {
        ["jump", name] => peers::race_jump_point(name, folder),
        _ => bail!("unknown child task"),
    }
}
