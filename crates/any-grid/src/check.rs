//! `check`: judging an output by the answer file or the right programs.

use anyhow::{Result, bail, ensure};

use maze_console::console::{name_of, open_raw};
use maze_judge::{Answers, FaultKind, Referee};
use maze_kit::check::{Files, Judgement};

use crate::args::Args;
use crate::jury::{Jury, Panel};
use crate::source::{Source, read_text};

/// An error means that the output is not to blame.
pub fn judge(args: &Args, files: &Files) -> Result<Judgement> {
    let description = Source::open(args)?.description;
    let jury = Jury::new(description, Panel { tolerance: files.tolerance, ..Panel::new(args)? });
    let cases = jury.description.cases(&name_of(files.input), open_raw(files.input)?)?;
    ensure!(!cases.is_empty(), "{} has no case", name_of(files.input));
    let mut right = None;
    if !args.against.is_empty() {
        match jury.answers(&cases)? {
            Answers::Known(answers) => right = Some(answers),
            Answers::Skipped(why) => bail!("there is no sure answer, since {why}"),
        }
    }
    if let Some(path) = files.answer {
        let given = read_text(path)?;
        if let Some(right) = &right
            && let Some(fault) = jury.judge(&cases, right, &given)?
        {
            bail!("the answer file {} is wrong: {}", name_of(path), fault.message);
        }
        right.get_or_insert(given);
    }
    let output = match read_text(files.output) {
        Ok(output) => output,
        Err(error) => return Ok(Judgement::Unreadable(format!("{error:#}"))),
    };
    Ok(match jury.judge(&cases, &right.unwrap_or_default(), &output)? {
        None => Judgement::Accepted(cases.len()),
        Some(fault) if fault.kind == FaultKind::Unreadable => Judgement::Unreadable(fault.message),
        Some(fault) => Judgement::Wrong(fault.message),
    })
}
