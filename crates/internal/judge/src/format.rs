//! How a problem's input is read and written.

use std::io::{self, Write};

use anyhow::Result;
use maze_inputs::Inputs;
use maze_model::Case;
use maze_text::{EachCase, Reader, TRY_MAZE, text_of};

/// The form of a problem's input, and the cases that the judge can give in it.
pub trait Format: Sync {
    /// How a file holds its cases.
    fn framing(&self) -> Framing;

    /// The cases that the judge can give.
    fn inputs(&self) -> &dyn Inputs;

    /// Reads the data, which starts at the cursor, and hands over each case as soon as it is whole.
    /// It should forgive whatever it safely can. `validate` is strict all the same, because it
    /// compares the input with what this format writes.
    fn read(&self, input: &mut Reader, each: &mut EachCase) -> Result<()>;

    /// Writes the line of numbers that begins a case, if there is one, exactly as the judge would.
    fn write_header(&self, case: &Case, out: &mut dyn Write) -> io::Result<()>;

    /// Writes the rest of the case, exactly as the judge would.
    fn write_body(&self, case: &Case, out: &mut dyn Write) -> io::Result<()>;

    /// Whether a file with just one case may leave out the line that counts the cases.
    fn may_omit_count(&self) -> bool {
        false
    }

    /// Whether `validate` lets blanks pass at the end of a line, and of the file.
    fn allows_trailing_blanks(&self) -> bool {
        false
    }

    /// Whether words above the data are a title to skip. A format whose rows may look like words
    /// says no.
    fn may_have_title(&self) -> bool {
        true
    }
}

/// How a file holds its cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Framing {
    /// There is just one.
    Single,
    /// A first line gives their number.
    Counted,
    /// This line follows the last. If it is empty, the file just ends.
    Terminated(String),
}

impl Framing {
    /// What stands before `count` cases.
    pub fn head(&self, count: usize) -> String {
        if *self == Self::Counted { format!("{count}\n") } else { String::new() }
    }

    /// What stands after the cases.
    pub fn tail(&self) -> String {
        match self {
            Self::Terminated(line) if !line.is_empty() => format!("{line}\n"),
            _ => String::new(),
        }
    }
}

impl dyn Format + '_ {
    /// Writes one case exactly as the judge would.
    pub fn write(&self, case: &Case, out: &mut dyn Write) -> io::Result<()> {
        self.write_header(case, out)?;
        self.write_body(case, out)
    }

    /// Reads a whole input: any title, the cases, and what follows them.
    pub fn read_all(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        if self.may_have_title() {
            input.skip_title()?;
        }
        let framing = self.framing();
        if framing == Framing::Single {
            input.case = Some(1);
        }
        let mut is_empty = true;
        self.read(input, &mut |case| {
            is_empty = false;
            each(case)
        })?;
        let reason = match framing {
            Framing::Terminated(_) => "it follows the line that ends the input",
            _ => "it follows the last case",
        };
        Ok(input.finish(reason, is_empty.then_some(TRY_MAZE))?)
    }

    /// A whole input, as text.
    pub fn input_text(&self, cases: &[Case]) -> String {
        let body = text_of(|out| cases.iter().try_for_each(|case| self.write(case, out)));
        self.framing().head(cases.len()) + &body + &self.framing().tail()
    }
}
