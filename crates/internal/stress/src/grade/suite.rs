//! Reading a teacher's test set, and making sure that no right program can fail it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use maze_inputs::Test;
use maze_judge::{Answers, Referee, SuiteTest};
use maze_run::{cores, in_parallel};
use maze_text::{Reader, to_text};

use super::files::all_files;

/// A test set, as a folder holds it.
pub struct Suite {
    /// A test for each `NAME.in` in the folder and its subfolders.
    pub tests: Vec<SuiteTest>,
    /// The files that belong to no test.
    pub left_out: Vec<PathBuf>,
}

impl Suite {
    /// Reads the tests in `folder`. With a `referee`, each input is put into the judge's exact form,
    /// and its answer file must be right, or may be missing. Without one, the files are taken as they
    /// are, and a test has no cases.
    pub fn read(folder: &Path, referee: Option<&dyn Referee>) -> Result<Self> {
        // With a slash after it, a link to a folder is that folder.
        let mut left_out = all_files(&folder.join(""));
        let inputs: Vec<_> =
            left_out.extract_if(.., |it| it.extension().is_some_and(|it| it == "in")).collect();
        ensure!(!inputs.is_empty(), "there is no NAME.in file in {}", folder.display());
        for answer in inputs.iter().filter_map(|input| answer_file(input)) {
            left_out.retain(|path| *path != answer);
        }
        let tests = in_parallel(inputs.iter(), cores(), |path| read_test(path, referee))?;
        Ok(Self { tests, left_out })
    }
}

fn answer_file(input: &Path) -> Option<PathBuf> {
    ["out", "ans"].map(|ending| input.with_extension(ending)).into_iter().find(|it| it.is_file())
}

fn read_test(path: &Path, referee: Option<&dyn Referee>) -> Result<SuiteTest> {
    let file = path.display().to_string();
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let input = read_text(path)?;
    let mut test = Test { name, cases: Vec::new() };
    let Some(referee) = referee else {
        let answer_file =
            answer_file(path).with_context(|| format!("{file} has no answer file"))?;
        return Ok(SuiteTest { test, input, answers: read_text(&answer_file)? });
    };
    let cases = &mut test.cases;
    referee.format().read_all(&mut Reader::new(&file, input.as_bytes(), drop), &mut |case| {
        cases.push(case);
        Ok(())
    })?;
    ensure!(!cases.is_empty(), "{file} has no case");
    let answers = match referee.answers(cases)? {
        Answers::Known(answers) => answers,
        Answers::Skipped(why) => bail!("{file} has no sure answer, since {why}"),
    };
    if let Some(path) = answer_file(path)
        && let Some(fault) = referee.judge(cases, &answers, &read_text(&path)?)?
    {
        bail!("the answer file {} is wrong: {}", path.display(), fault.message);
    }
    let input = referee.format().input_text(cases);
    Ok(SuiteTest { test, input, answers })
}

/// No student is to fail because a test was saved on Windows.
fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(to_text(&bytes).replace("\r\n", "\n"))
}
