//! What `gen` writes, pinned by digests.
//!
//! Users rely on a seed to give the same input in every release, so the snapshot `seeds` must not
//! change. A test set may gain tests, once the change has been read.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use xtask::workspace::{files, root, stem};

use crate::Program;

/// The values of `gen --shape`.
#[rustfmt::skip]
pub const SHAPES: [&str; 10] = [
    "mixed", "open", "random", "winding", "rooms", "maze", "serpentine", "spiral", "tree", "blocked",
];

impl Program {
    /// A line for each shape, with the digest of what `command` prints for these seeds.
    pub fn digests(self, command: &str, shapes: &[&str], seeds: &[u64]) -> String {
        let line = |shape| {
            let args = format!("{command} --shape {shape}");
            let input = |seed| self.transcript(&format!("{args} --seed {seed}"), root());
            format!("{} {} {args}\n", digest(&seeds.iter().map(input).join("")), self.name())
        };
        shapes.iter().map(line).collect()
    }

    /// The digests at a small size, for every shape. At the judge's own sizes it takes one shape,
    /// since large grids are slow to make.
    pub fn digests_of_both_sizes(self, command: &str, small: &str) -> String {
        self.digests(&format!("{command} --size {small}"), &SHAPES, &[1, 2, 3, 2026])
            + &self.digests(command, &["mixed"], &[1, 2026])
    }

    /// Compares [digests](Self::digests) with those of earlier releases.
    pub fn pin_seeds(self, digests: &str) {
        self.pin("seeds", digests);
    }

    /// Writes a test set into `folder`, and gives a line with its digest.
    pub fn suite_digest(self, command: &str, folder: &Path) -> String {
        let args = format!("{command} --suite . --seed 7");
        self.transcript(&args, folder);
        let paths = [files(folder, "in"), files(folder, "out")].concat();
        let named = |path: &PathBuf| format!("{}\n{}", stem(path), read(path));
        let digest = digest(&paths.iter().map(named).join(""));
        format!("{digest} {} {args}: {} tests", self.name(), paths.len() / 2)
    }

    /// Compares the [digests of test sets](Self::suite_digest) with their snapshot.
    pub fn pin_suites(self, digests: &[String]) {
        self.pin("suites", &digests.join("\n"));
    }

    /// Tests that generated inputs are valid, and that a test set has no input twice and no answer
    /// too often. Each of `problems` is empty, or else a subcommand such as `count`.
    pub fn assert_sound_inputs(self, problems: &[&str]) {
        let mut digests = Vec::new();
        for problem in problems {
            let folder = tempfile::tempdir().unwrap();
            let folder = folder.path();
            let run =
                |args: &str, input: &str| self.run(&format!("{problem} {args}"), folder, input);

            let random = |seed| run(&format!("gen --shape random --seed {seed}"), "").text();
            let input = random(5);
            assert!(input == random(5) && input != random(6));
            assert_eq!(run("validate --kattis", &input).code, Some(42));
            assert_eq!(run("validate --kattis", &format!("{input} ")).code, Some(43));

            digests.push(self.suite_digest(format!("{problem} gen").trim(), folder));
            let inputs = files(folder, "in").iter().map(|path| read(path)).collect_vec();
            let answers = files(folder, "out").iter().map(|path| read(path)).collect_vec();
            assert!(inputs.len() > 30 && inputs.iter().all_unique());
            let commonest = answers.iter().counts().into_values().max().unwrap();
            assert!(5 * commonest <= answers.len(), "{commonest} of {}", answers.len());
            for input in &inputs {
                assert_eq!(run("validate", input).code, Some(0), "{input}");
            }
        }
        self.pin_suites(&digests);
    }
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

/// FNV-1a, which no library update can change.
fn digest(text: &str) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in text.as_bytes() {
        hash = (hash ^ byte as u64).wrapping_mul(0x100_0000_01b3);
    }
    format!("{hash:016x}")
}
