//! Reading a test set.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use maze_inputs::Test;
use maze_judge::{Answers, Referee, SuiteTest};
use maze_text::{Reader, to_text};

use super::files::all_files;

/// Each `NAME.in` in `root` and its subfolders. Its answers are those of `NAME.out` or `NAME.ans`,
/// which must pass, or else the referee's.
pub fn read_suite(referee: &dyn Referee, root: &Path) -> Result<Vec<SuiteTest>> {
    let mut inputs = all_files(root);
    inputs.retain(|path| path.extension().is_some_and(|ending| ending == "in"));
    ensure!(!inputs.is_empty(), "there is no NAME.in file in {}", root.display());
    inputs.iter().map(|path| read_test(referee, path)).collect()
}

fn read_test(referee: &dyn Referee, path: &Path) -> Result<SuiteTest> {
    let (file, input, mut cases) = (path.display().to_string(), read_text(path)?, Vec::new());
    referee.format().read_all(&mut Reader::new(&file, input.as_bytes(), drop), &mut |case| {
        cases.push(case);
        Ok(())
    })?;
    ensure!(!cases.is_empty(), "{file} has no case");
    let mut answer_files = ["out", "ans"].map(|ending| path.with_extension(ending)).into_iter();
    let answers = match answer_files.find(|path| path.is_file()) {
        Some(path) => {
            let answers = read_text(&path)?;
            if let Some(fault) = referee.judge(&cases, &answers, &answers)? {
                bail!("the answer file {} is wrong: {}", path.display(), fault.message);
            }
            answers
        }
        None => match referee.answers(&cases)? {
            Answers::Known(answers) => answers,
            Answers::Skipped(why) => bail!("{file} has no answer file, and {why}"),
        },
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(SuiteTest { test: Test { name, cases }, input, answers })
}

/// No student is to fail because a test was saved on Windows.
fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(to_text(&bytes).replace("\r\n", "\n"))
}
