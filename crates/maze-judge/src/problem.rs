//! What a problem has to say about itself.

use std::io::{self, Write};

use anyhow::Result;
use maze_core::{Direction, Search};
use maze_model::Solver;
use maze_text::{Reader, TRY_MAZE, text_of};

use crate::{Case, Claim, EachCase, Fault, Limits, Lines};

/// A judge's problem. Pass one to [`main`](crate::main) for the whole command line.
pub trait Problem: Solver {
    /// The facts of the statement.
    fn statement(&self) -> &Statement;

    /// Reads the data, which starts at the cursor, and hands over each case as soon as it is whole.
    /// It is to forgive what it safely can: `validate` gets its strictness from `write`.
    fn read(&self, input: &mut Reader, each: &mut EachCase) -> Result<()>;

    /// Writes one case exactly as the judge would.
    fn write(&self, case: &Case, out: &mut dyn Write) -> io::Result<()>;

    /// Reads one answer from someone's output: the inverse of [`Solver::print`].
    fn read_claim(&self, _case: &Case, output: &mut Lines) -> Result<Option<Claim>, Fault> {
        Claim::read(self.wording(), output)
    }

    /// A second question about the same input, offered as a subcommand.
    fn companion(&self) -> Option<Companion> {
        None
    }
}

/// The facts of a problem's statement.
pub struct Statement {
    /// The program's name.
    pub name: &'static str,
    /// One line on what it solves.
    pub about: &'static str,
    /// The formats and an example, for `--help`.
    pub manual: &'static str,
    /// The neighbour order, which breaks ties.
    pub order: &'static [Direction],
    /// How a file holds its cases.
    pub framing: Framing,
    /// What the judge can give.
    pub limits: Limits,
}

/// How a file holds its cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// There is just one.
    Single,
    /// A first line gives their number.
    Counted,
    /// This line follows the last.
    Terminated(&'static str),
}

/// A second question about a problem's input.
pub struct Companion {
    /// The subcommand.
    pub name: &'static str,
    /// One line on what it answers.
    pub about: &'static str,
    /// The line to print for a case.
    pub answer: fn(&Case) -> Result<String>,
}

impl dyn Problem + '_ {
    /// Reads a whole input: any title, the cases, and what follows them.
    pub fn read_all(&self, input: &mut Reader, each: &mut EachCase) -> Result<()> {
        input.skip_title()?;
        let mut is_empty = true;
        self.read(input, &mut |case| {
            is_empty = false;
            each(case)
        })?;
        let reason = match self.statement().framing {
            Framing::Terminated(_) => "it follows the line that ends the input",
            _ => "it follows the last case",
        };
        Ok(input.finish(reason, is_empty.then_some(TRY_MAZE))?)
    }

    /// Writes a whole input.
    pub fn write_all(
        &self,
        cases: impl ExactSizeIterator<Item = impl std::borrow::Borrow<Case>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let framing = self.statement().framing;
        if framing == Framing::Counted {
            writeln!(out, "{}", cases.len())?;
        }
        for case in cases {
            self.write(case.borrow(), out)?;
        }
        match framing {
            Framing::Terminated(line) => writeln!(out, "{line}"),
            _ => Ok(()),
        }
    }

    /// A whole input, as text.
    pub fn input_text(&self, cases: &[Case]) -> String {
        text_of(|out| self.write_all(cases.iter(), out))
    }

    /// The judge's own output for `cases`.
    pub(crate) fn output_text(&self, cases: &[Case]) -> String {
        let search = &mut Search::new();
        text_of(|out| {
            cases.iter().try_for_each(|case| self.print(self.solve(case, search).as_ref(), out))
        })
    }
}
