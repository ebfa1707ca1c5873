//! The lines such as `at 2 3` that a program prints to standard error, and the ways to read them.

use maze_core::{Cell3, Size3};
use maze_model::Axis::{self, Col, Level, Row};
use maze_model::Notation;
use maze_run::code::{Piece, pieces};
use maze_run::{Language, Program, Run};

use crate::Subject;

/// The cells that a program says that it has taken up, in its own numbers.
#[derive(Clone, Default)]
pub struct AtLines {
    /// The start of standard error, with whole lines only.
    text: String,
    /// How many bytes of standard error there were in all.
    pub length: u64,
    /// Whether there were more lines than have been kept.
    pub is_cut: bool,
}

impl AtLines {
    pub fn of(run: &Run) -> Self {
        let start = &run.stderr_start[..];
        let is_cut = run.stderr_length > start.len() as u64;
        let text = if is_cut { &start[..start.rfind('\n').unwrap_or(0)] } else { start };
        Self { text: text.into(), length: run.stderr_length, is_cut }
    }

    /// The numbers on each line.
    pub fn numbers(&self) -> impl Iterator<Item = Vec<i64>> {
        self.text.lines().filter_map(|line| {
            let words = line.strip_prefix("at")?.split([' ', '\t', ',', ':', '(', ')', '[', ']']);
            let numbers: Vec<_> =
                words.filter(|word| !word.is_empty()).map_while(|word| word.parse().ok()).collect();
            (!numbers.is_empty()).then_some(numbers)
        })
    }

    pub fn is_empty(&self) -> bool {
        self.numbers().next().is_none()
    }
}

/// Whether the source of `program` has a line that prints `at`.
pub fn has_at_line(program: &Program) -> bool {
    let is_at = |piece: &Piece| match piece {
        Piece::Quoted(text) => text[1..]
            .strip_prefix("at")
            .is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic)),
        _ => false,
    };
    program.source().is_some_and(|(text, language)| pieces(text, language).iter().any(is_at))
}

impl Subject<'_> {
    /// The `at` line in the program's own language.
    pub(crate) fn line_to_add(&self) -> String {
        let has_levels = self.problem().is_some_and(|it| it.wording().notation.has_levels());
        let names: &[&str] = if has_levels { &["level", "row", "col"] } else { &["row", "col"] };
        let each =
            |form: &str| names.iter().map(|name| form.replace('@', name)).collect::<String>();
        let Some((text, language)) = self.program.source() else {
            return format!("print to standard error: at{}", each(" @"));
        };
        match language {
            Language::Cpp if text.contains("cin") => {
                format!("std::cerr << \"at\"{} << \"\\n\";", each(" << \" \" << @"))
            }
            Language::C | Language::Cpp => {
                format!("fprintf(stderr, \"at{}\\n\"{});", each(" %d"), each(", @"))
            }
            Language::Java => format!("System.err.println(\"at\"{});", each(" + \" \" + @")),
            Language::Node => format!("console.error(\"at\"{});", each(", @")),
            Language::Python => {
                // Within a function, a second import would hide the first from the lines above it.
                let import = if text.contains("import sys") { "" } else { "import sys; " };
                format!("{import}print(\"at\"{}, file=sys.stderr)", each(", @"))
            }
            Language::Rust => format!("eprintln!(\"at{}\"{});", each(" {}"), each(", @")),
        }
    }
}

/// The ways in which students write a cell of a problem that has this `usual` way, with the commonest
/// first.
pub fn notations(usual: Notation) -> Vec<Notation> {
    let orders: &[&'static [Axis]] = if usual.has_levels() {
        &[&[Level, Row, Col], &[Row, Col, Level], &[Col, Row, Level], &[Level, Col, Row]]
    } else {
        &[&[Row, Col], &[Col, Row]]
    };
    let from_0_and_1 = |&axes| [0, 1].map(|origin| Notation { axes, origin, ..Notation::ROW_COL });
    orders.iter().flat_map(from_0_and_1).collect()
}

/// The cell that `numbers` name in `notation`, unless it is outside a maze of this `size`.
pub fn cell_named(numbers: &[i64], notation: Notation, size: Size3) -> Option<Cell3> {
    let mut cell = Cell3::default();
    for (&axis, &number) in notation.axes.iter().zip(numbers) {
        cell[axis] = usize::try_from(number).ok()?.checked_sub(notation.origin)?;
        if cell[axis] >= size[axis] {
            return None;
        }
    }
    Some(cell)
}
