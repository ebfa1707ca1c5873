//! The part of a report that says how far a program has been right.

use std::io::{self, Write};

use maze_text::count_of;

use super::text::CAUTION;
use super::{Origin, Report};
use crate::hunt::Hunt;

impl Report<'_> {
    pub(super) fn write_pass(&self, out: &mut dyn Write) -> io::Result<()> {
        let Hunt { inputs, cases, largest, slowest, cells_beyond_lines, .. } = &self.hunt;
        let verdict = if self.further.iter().any(|it| !it.finding.is_hidden) {
            "No sure failure"
        } else if self.finding.is_none() && self.limit_warning.is_none() && self.further.is_empty()
        {
            "Nothing found"
        } else {
            "No wrong answer"
        };
        let right =
            if self.knows_the_problem() { "right" } else { "it agrees with the right program" };
        let Origin::Hunt { seed } = self.origin else {
            writeln!(
                out,
                "{verdict}: {right} on this input. To try many more, leave out --input."
            )?;
            return self.write_cells_warning(out);
        };
        let (inputs, cases) = (count_of(*inputs, "input"), count_of(*cases, "case"));
        writeln!(out, "{verdict}: {right} on {inputs}, {cases} in all, with seed {seed}.")?;
        if let (Some(largest), Some(slowest)) = (largest, slowest) {
            let size = largest.size_text(largest.board.size().levels > 1);
            let seconds = slowest.time.as_secs_f64();
            let limit = match self.subject.referee.problem().and_then(|it| it.statement().seconds) {
                Some(limit) if self.subject.program.is_native() => {
                    format!("the judge allows {limit} s")
                }
                Some(limit) => {
                    format!("the judge allows {limit} s in C++, and perhaps more in your language")
                }
                None => format!("the limit here is {} s", self.subject.time_limit.as_secs_f64()),
            };
            writeln!(
                out,
                "The largest maze was {size}. The slowest input took {seconds:.2} s, and {limit}."
            )?;
        }
        if cells_beyond_lines.is_some() {
            writeln!(
                out,
                "Your `at` line makes it too slow for larger mazes. Remove that line, and run this again."
            )?;
        }
        self.write_cells_warning(out)
    }

    fn write_cells_warning(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.hunt.lists_cells {
            return Ok(());
        }
        let advice = "The judge wants the number alone, and would reject this output.";
        writeln!(out, "\n{CAUTION}Warning{CAUTION:#}: it prints the route's cells. {advice}")
    }
}
