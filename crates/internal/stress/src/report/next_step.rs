//! The end of a report. A failure always leaves the student something to do: a hint that names the
//! mistake, the place where their own search goes wrong, or a way to find that place.

use std::io::{self, Write};

use maze_judge::FaultKind;

use super::failure::is_too_large_to_show;
use super::text::BOLD;
use super::{Extras, Report};
use crate::follow::line_to_add;

impl Report<'_> {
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
        } else if let Some(problem) = problem {
            let has_levels = problem.wording().notation.has_levels();
            let names = &["level", "row", "col"][usize::from(!has_levels)..];
            writeln!(
                out,
                "Let your program show its search. Add this line, with the names of your own variables:"
            )?;
            writeln!(out, "    {}", line_to_add(self.subject.program, names))?;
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
