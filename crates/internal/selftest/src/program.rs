//! Running a built program, and holding it to what it should print. Each check panics if it fails.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use xtask::workspace::{Outcome, root, stem};

/// The path of a program, as `env!("CARGO_BIN_EXE_NAME")` gives it.
#[derive(Clone, Copy)]
pub struct Program(pub &'static str);

impl Program {
    /// The name of the program, and of its crate.
    pub fn name(self) -> String {
        stem(Path::new(self.0))
    }

    /// The program's folder in `testdata`.
    pub fn testdata(self) -> PathBuf {
        root().join("testdata").join(self.name())
    }

    /// The command with these arguments, which are split at their spaces. After ` -- `, the
    /// program's own name stands for its path.
    pub fn command(self, args: &str, folder: &Path) -> Command {
        let mut command = Command::new(self.0);
        // With this variable, the program would believe that `cargo run` had started it.
        command.current_dir(folder).env_remove("CARGO_PKG_NAME");
        match args.split_once(&format!(" -- {}", self.name())) {
            Some((own, rest)) => {
                command.args(own.split_whitespace()).args(["--", self.0]);
                command.args(rest.split_whitespace())
            }
            None => command.args(args.split_whitespace()),
        };
        command
    }

    /// Runs the [command](Self::command) on `input`.
    pub fn run(self, args: &str, folder: &Path, input: &str) -> Outcome {
        Outcome::of(&mut self.command(args, folder), input.as_bytes()).unwrap()
    }

    /// All that a command prints, and its exit code, with no path in it.
    pub(crate) fn transcript(self, args: &str, folder: &Path) -> String {
        let outcome = self.run(args, folder, "");
        assert_ne!(outcome.code, Some(2), "{args}: {}", outcome.stderr);
        let text = format!("{}{}--- exit {:?}\n", outcome.text(), outcome.stderr, outcome.code);
        text.replace(self.0, &self.name())
    }

    /// Compares `text` with the snapshot of that name in the crate's `tests/snapshots`.
    pub(crate) fn pin(self, snapshot: &str, text: &str) {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(root().join("crates").join(self.name()).join("tests/snapshots"));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(snapshot, text));
    }

    /// Runs each command in an empty folder, and compares all that they print with a snapshot.
    pub fn pin_transcripts(self, snapshot: &str, commands: &[&str]) {
        let transcript = |args: &&str| {
            let folder = tempfile::tempdir().unwrap();
            format!("$ {} {args}\n{}", self.name(), self.transcript(args, folder.path()))
        };
        self.pin(snapshot, &commands.iter().map(transcript).collect::<Vec<_>>().join("\n"));
    }

    /// Tests what `stress` says of a program that answers `input` rightly and prints `at` lines. Each
    /// row has the cells of those lines, with commas between, and words of the report. `problem` is
    /// empty, or else a subcommand such as `count`.
    pub fn assert_followed(self, problem: &str, input: &str, rows: &[(&str, &str)]) {
        // The program is a shell script.
        if !cfg!(unix) {
            return;
        }
        for (cells, words) in rows {
            let lines: String = cells.split(',').map(|cell| format!("at {cell}\n")).collect();
            let script = format!("printf '{lines}' >&2; exec \"$0\" {problem}");
            let mut stress = self.command(&format!("{problem} stress --input - -- sh -c"), root());
            let outcome = Outcome::of(stress.args([&script, self.0]), input.as_bytes()).unwrap();
            let report = outcome.text() + &outcome.stderr;
            assert!(outcome.code == Some(0) && report.contains(words), "{cells}: {report}");
        }
    }

    /// Tests `check` on the sample, in both protocols. Each row has an output, the exit code that
    /// it must get, and words of the verdict.
    pub fn assert_verdicts(self, rows: &[(&str, i32, &str)]) {
        for &(output, code, words) in rows {
            let outcome = self.run("check sample.in - sample.out", &self.testdata(), output);
            let verdict = outcome.stderr;
            assert!(verdict.contains(words) && verdict.lines().count() == 1, "{verdict}");
            assert_eq!(outcome.code, Some(code), "{output}");

            let feedback = tempfile::tempdir().unwrap();
            let mut kattis = self.command("check --kattis sample.in sample.out", &self.testdata());
            let outcome = Outcome::of(kattis.arg(feedback.path()), output.as_bytes()).unwrap();
            assert_eq!(outcome.code, Some(if code == 0 { 42 } else { 43 }));
            let message = fs::read_to_string(feedback.path().join("judgemessage.txt")).unwrap();
            assert!(message.contains(words), "{message}");
        }
    }

    /// Tests `check --kattis` on the sample. Each row has an output, and the exit code that it must
    /// get with each of the `arguments` below.
    pub fn assert_kattis_tolerance(self, rows: &[(&str, [i32; 5])]) {
        let arguments = [
            "",
            "float_tolerance 1e-6 --other",
            "case_sensitive",
            "space_change_sensitive",
            "case_sensitive space_change_sensitive",
        ];
        let feedback = tempfile::tempdir().unwrap();
        for &(output, codes) in rows {
            let code = |more: &str| {
                let mut check =
                    self.command("check --kattis sample.in sample.out", &self.testdata());
                check.arg(feedback.path()).args(more.split_whitespace());
                Outcome::of(&mut check, output.as_bytes()).unwrap().code.unwrap()
            };
            assert_eq!(arguments.map(code), codes, "{output:?}");
        }
    }
}

/// Writes a file within `folder`, and any folders on the way to it.
pub fn put(folder: &Path, file: &str, text: impl AsRef<[u8]>) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}
