//! Trying a tiny right program, built and confined as the students' are. If it fails, the fault lies
//! with the computer or with the teacher's options, and no student is to lose marks for it.

use std::fs;

use anyhow::{Result, anyhow, bail, ensure};
use maze_run::{Language, Program};

use super::Grading;
use crate::trial::Trial;

/// The name and the text of a program that reads a number and prints it.
fn echo(language: Language) -> (&'static str, &'static str) {
    match language {
        Language::C => (
            "right.c",
            "#include <stdio.h>\nint main(void) { int n; return scanf(\"%d\", &n) != 1 || printf(\"%d\", n) < 0; }\n",
        ),
        Language::Cpp => (
            "right.cpp",
            "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n; }\n",
        ),
        Language::Java => (
            "Main.java",
            "public class Main { public static void main(String[] a) { System.out.print(new java.util.Scanner(System.in).nextInt()); } }",
        ),
        Language::Node => {
            ("right.js", "console.log(Number(require('fs').readFileSync('/dev/stdin')));")
        }
        Language::Python => ("right.py", "import collections\nprint(int(input()))"),
        Language::Rust => (
            "right.rs",
            "fn main() { print!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()); }",
        ),
    }
}

impl Grading<'_> {
    /// Fails if a right program in `language` would fail.
    pub(super) fn rehearse(&self, language: Language) -> Result<()> {
        let (name, text) = echo(language);
        let home = self.runner.new_folder()?;
        let source = home.path().join(name);
        fs::write(&source, text)?;
        let built =
            Program::build_within(home.path(), &source, name.as_ref(), &self.options, self.runner)?;
        let program = built
            .map_err(|it| anyhow!("a tiny right program does not compile here: {}", it.reason()))?;

        let time_limit = self.time_for(&program);
        let trial = Trial::run(&program, self.runner, time_limit, "7\n", "", &|_| Ok(None))?;
        if let Some(symptom) = &trial.symptom {
            let (_, detail) = symptom.describe(&program, time_limit);
            let said = trial.crash().and_then(|crash| crash.excerpt.lines().next());
            bail!("a tiny right program fails here: {detail} {}", said.unwrap_or_default());
        }
        ensure!(
            trial.stdout.trim() == "7",
            "a tiny right program fails here: it prints something else"
        );
        Ok(())
    }
}
