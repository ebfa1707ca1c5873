//! What can be wrong with an output.

use maze_draw::WrongMove;
use maze_model::PackedRoute;
use maze_text::printable;

/// What is wrong with an output.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The case that it is in, counted from 0.
    pub case: usize,
    /// Which way it is wrong.
    pub kind: FaultKind,
    /// One line that says so.
    pub message: String,
    /// The route as far as it is legal, and where it goes wrong.
    pub drawing: Option<Box<(PackedRoute, WrongMove)>>,
}

/// The ways in which an output can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// An answer is missing, misspelt or in excess.
    Unreadable,
    /// The answer is too great by this much, or too small if this is negative.
    Off(i64),
    /// The output says that there is an answer, such as a route, where there is none, or the other
    /// way round.
    Existence,
    /// The route is legal but not the shortest.
    Roundabout,
    /// The route is wrong, and would be right from its other end.
    Backwards,
    /// The route jumps, meets a wall, or has a wrong end.
    Illegal,
}

impl FaultKind {
    /// One kind for all those that are related. A single mistake often gives one of them on this
    /// maze and another on the next.
    pub fn family(self) -> Self {
        match self {
            Self::Off(_) => Self::Existence,
            Self::Backwards => Self::Illegal,
            kind => kind,
        }
    }
}

impl Fault {
    /// A fault in the first case, with no drawing.
    pub fn new(kind: FaultKind, message: String) -> Self {
        Self { case: 0, kind, message, drawing: None }
    }

    /// The fault of finding `line` where `expected` was due. With no line, the output ended there.
    pub fn unreadable(expected: &str, line: Option<&str>) -> Self {
        let found = line.map_or("the end of the output".into(), quote);
        Self::new(FaultKind::Unreadable, format!("expected {expected}, found {found}"))
    }

    /// The same fault, placed in a case that is counted from 0.
    pub(crate) fn in_case(self, case: usize) -> Self {
        Self { case, message: format!("case {}: {}", case + 1, self.message), ..self }
    }
}

/// The start of a line of output, as it is safe to put in a message.
pub fn quote(line: &str) -> String {
    const SHOWN: usize = 60;
    if line.is_empty() {
        return "an empty line".into();
    }
    let text: String = line.chars().take(SHOWN).map(printable).collect();
    if line.chars().nth(SHOWN).is_some() { format!("`{text}...`") } else { format!("`{text}`") }
}
