//! The part of a report that says how far a program has been right.

use maze_text::count_of;

use super::text::CAUTION;
use super::{Origin, Report};

impl Report<'_> {
    pub(super) fn pass_text(&self) -> String {
        let verdict = if self.extra_findings.iter().any(|it| !it.finding.fails_only_with_checks) {
            "No sure failure"
        } else if self.has_input() || self.limit_warning.is_some() {
            "No wrong answer"
        } else {
            "Nothing found"
        };
        let right = match self.subject.problem() {
            Some(_) => "right",
            None => "it agrees with the right program",
        };
        let extent = match self.origin {
            Origin::Hunt { seed } => &self.extent_of_hunt(seed),
            _ => "this input. To try many more, leave out --input.\n",
        };
        let mut text = format!("{verdict}: {right} on {extent}");
        if self.hunt.lists_cells {
            text += &format!(
                "\n{CAUTION}Warning{CAUTION:#}: it prints the route's cells. The judge wants the number alone, and would reject this output.\n"
            );
        }
        text
    }

    /// The words that follow "right on".
    fn extent_of_hunt(&self, seed: u64) -> String {
        let Self { subject, hunt, .. } = self;
        let inputs = count_of(hunt.inputs, "input");
        let cases = count_of(hunt.cases, "case");
        let mut text = format!("{inputs}, {cases} in all, with seed {seed}.\n");
        if let (Some(largest), Some(slowest)) = (&hunt.largest, &hunt.slowest) {
            let size = largest.size_text(largest.board.size().levels > 1);
            let seconds = slowest.time.as_secs_f64();
            let limit = match subject.problem().and_then(|it| it.statement().seconds) {
                Some(limit) if subject.program.is_native() => format!("the judge allows {limit} s"),
                Some(limit) => {
                    format!("the judge allows {limit} s in C++, and perhaps more in your language")
                }
                None => format!("the limit here is {} s", subject.time_limit.as_secs_f64()),
            };
            text += &format!(
                "The largest maze was {size}. The slowest input took {seconds:.2} s, and {limit}.\n"
            );
        }
        if hunt.cells_beyond_lines.is_some() {
            text += "Your `at` line makes it too slow for larger mazes. Remove that line, and run this again.\n";
        }
        text
    }
}
