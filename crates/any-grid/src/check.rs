//! `check`: judging an output by the answer file or the right programs.

use std::path::Path;

use anyhow::{Result, bail};
use clap::ArgMatches;
use maze_cli::console::{name_of, open_raw};
use maze_judge::{Answers, FaultKind, Referee};
use maze_text::Reader;
use maze_tools::check::{Files, Verdict};

use crate::jury::{Jury, paths};
use crate::{open, read_text};

/// An error means that the output is not to blame.
pub fn judge(args: &ArgMatches, files: &Files) -> Result<Verdict> {
    let (description, _) = open(args)?;
    let (jury, mut cases) = (Jury::new(&description, args)?, Vec::new());
    let mut input = Reader::new(&name_of(files.input), open_raw(files.input)?, drop);
    jury.format().read_all(&mut input, &mut |case| {
        cases.push(case);
        Ok(())
    })?;
    if cases.is_empty() {
        bail!("{} has no case", name_of(files.input));
    }
    let right = || match jury.answers(&cases)? {
        Answers::Known(answers) => Ok(answers),
        Answers::Skipped(why) => bail!("there is no sure answer, since {why}"),
    };
    let checked = |path: &Path| {
        let answers = read_text(path)?;
        if paths(args, "against").next().is_some()
            && let Some(fault) = jury.judge(&cases, &right()?, &answers)?
        {
            bail!("the answer file {} is wrong: {}", name_of(path), fault.message);
        }
        Ok(answers)
    };
    let answers = files.answer.map_or_else(right, checked)?;
    let output = match read_text(files.output) {
        Ok(output) => output,
        Err(error) => return Ok(Verdict::Unreadable(format!("{error:#}"))),
    };
    Ok(match jury.judge(&cases, &answers, &output)? {
        None => Verdict::Accepted(cases.len()),
        Some(fault) if fault.kind == FaultKind::Unreadable => Verdict::Unreadable(fault.message),
        Some(fault) => Verdict::Wrong(fault.message),
    })
}
