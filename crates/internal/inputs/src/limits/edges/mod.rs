//! Edge cases, each named for what it tests. Most begin as a sketch of walls and ends, which is
//! then painted with the problem's glyphs and repaired to keep its promises.

mod collection;
mod extremes;
mod routes;
mod slopes;

use crate::{Generator, Group, Inputs, Limits, Rng};
use collection::EdgeCases;

pub(super) fn small(limits: &Limits, generator: &mut Generator) -> Vec<Group> {
    let mut edges = EdgeCases { limits, rng: Rng::new(0), groups: Vec::new() };
    if limits.has_corner_ends() {
        routes::corner_to_corner(&mut edges, generator);
    } else {
        routes::small(&mut edges, generator);
    }
    routes::examples(&mut edges);
    extremes::small(&mut edges, generator);
    edges.groups
}

pub(super) fn large(limits: &Limits, generator: &mut Generator) -> Vec<Group> {
    let mut edges = EdgeCases { limits, rng: Rng::new(0), groups: Vec::new() };
    if limits.has_free_size() || !limits.has_corner_ends() {
        routes::large(&mut edges);
    }
    extremes::large(&mut edges, generator);
    if limits.alphabet.has_values() {
        slopes::all(&mut edges);
    }
    edges.groups
}
