//! The end of a report. A failure always leaves the student something to do: a hint that names the
//! mistake, the place where their own search goes wrong, or a way to find that place.

use anyhow::{Result, bail};

use super::failure::is_too_large_to_show;
use super::text::BOLD;
use super::{Extras, Report};
use crate::Finding;

impl Report<'_> {
    /// The web page that replays the program's search. `file_name` is that of its input.
    pub fn page(&self, file_name: Option<&str>) -> Result<Vec<u8>> {
        let Some(following) = &self.following else {
            bail!(
                "no page is written, since your program shows no search. Add this line just after a cell is taken off the queue: {}",
                self.subject.line_to_add()
            );
        };
        following.page(file_name)
    }

    pub(super) fn next_step(&self, extras: &Extras) -> String {
        if let Some(following) = &self.following {
            let mut text = String::new();
            if let Some(picture) = following.picture(extras.width) {
                text += &format!("\n{picture}");
            }
            text += &format!("\n{BOLD}Your search{BOLD:#}: {}\n", following.sentence());
            if let Some(reading) = following.how_read() {
                text += &format!("{reading}\n");
            }
            return text;
        }
        let lacks_hint = |it: &&Finding| it.hint.as_ref().is_none_or(|hint| !hint.is_sure);
        let Some(finding) = self.failure().filter(lacks_hint) else { return String::new() };

        let step = if finding.shrunk.is_unreadable() {
            "Compare your output with the expected one, line by line and letter by letter."
        } else if is_too_large_to_show(finding) && !finding.is_runaway() {
            "Compare the size of each array, and the type of each number, with the problem's limits."
        } else if self.subject.problem().is_some_and(|problem| problem.tracer().is_some()) {
            &format!(
                "Let your program show its search. Add this line, with the names of your own variables:\n    \
                 {}\n\
                 Put it just after a cell is taken off the queue. In a recursion, put it where a cell is entered, after the tests.",
                self.subject.line_to_add()
            )
        } else {
            "Solve this input on paper, and follow your program through it until the two differ."
        };
        let mut text = format!("\n{BOLD}Next step{BOLD:#}: {step}\n");
        if let Some(command) = extras.retry {
            text += &format!("Then run: {command}\n");
        }
        text
    }
}
