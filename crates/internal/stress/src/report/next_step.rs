//! The end of a report. A failure always leaves the student something to do: a hint that names the
//! mistake, the place where their own search goes wrong, or a way to find that place.

use std::io::{self, Write};

use anyhow::{Result, bail};
use maze_judge::FaultKind;

use super::failure::is_too_large_to_show;
use super::text::BOLD;
use super::{Extras, Report};
use crate::follow::line_to_add;

impl Report<'_> {
    /// The web page that replays the program's search. `file_name` is that of its input.
    pub fn page(&self, file_name: Option<&str>) -> Result<Vec<u8>> {
        let Some(following) = &self.following else {
            bail!(
                "no page is written, since your program shows no search. Add this line just after a cell is taken off the queue: {}",
                self.line_to_add()
            );
        };
        following.page(file_name, self.finding.as_ref().is_some_and(|it| !it.is_hidden))
    }

    fn line_to_add(&self) -> String {
        let has_levels =
            self.subject.referee.problem().is_some_and(|it| it.wording().notation.has_levels());
        let names: &[&str] = if has_levels { &["level", "row", "col"] } else { &["row", "col"] };
        line_to_add(self.subject.program, names)
    }

    pub(super) fn write_next_step(&self, extras: &Extras, out: &mut dyn Write) -> io::Result<()> {
        let failure = self.finding.as_ref().filter(|finding| !finding.is_hidden);
        if let Some(following) = &self.following {
            following.picture(extras.width).iter().try_for_each(|it| write!(out, "\n{it}"))?;
            writeln!(
                out,
                "\n{BOLD}Your search{BOLD:#}: {}",
                following.sentence(failure.is_some())
            )?;
            return following.reading().iter().try_for_each(|it| writeln!(out, "{it}"));
        }
        let Some(finding) = failure else { return Ok(()) };
        if finding.hint.as_ref().is_some_and(|hint| hint.is_sure) {
            return Ok(());
        }

        write!(out, "\n{BOLD}Next step{BOLD:#}: ")?;
        let problem = self.subject.referee.problem().filter(|problem| problem.tracer().is_some());
        if finding.shrunk.fault().is_some_and(|fault| fault.kind == FaultKind::Unreadable) {
            writeln!(
                out,
                "Compare your output with the expected one, line by line and letter by letter."
            )?;
        } else if is_too_large_to_show(finding) && !finding.shrunk.is_runaway() {
            writeln!(
                out,
                "Compare the size of each array, and the type of each number, with the problem's limits."
            )?;
        } else if problem.is_some() {
            writeln!(
                out,
                "Let your program show its search. Add this line, with the names of your own variables:"
            )?;
            writeln!(out, "    {}", self.line_to_add())?;
            writeln!(
                out,
                "Put it just after a cell is taken off the queue. In a recursion, put it where a cell is entered, after the tests."
            )?;
        } else {
            writeln!(
                out,
                "Solve this input on paper, and follow your program through it until the two differ."
            )?;
        }
        extras.retry.iter().try_for_each(|command| writeln!(out, "Then run: {command}"))
    }
}
