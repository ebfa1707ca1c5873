//! Draws a maze and its search as terminal text, as SVG or as a web page.
//!
//! This crate is internal to the maze workspace: its API may change in any release. It has no search
//! of its own, and draws what a problem's [`Solver`](maze_model::Solver) tells it.

mod grids;
pub mod page;
mod progress;
mod question;
mod scene;
pub mod svg;
pub mod terminal;
mod words;

pub use progress::Progress;
pub use question::Question;
pub use scene::{Scene, Stage, WrongMove};
pub use words::summary;

/// Makes `text` safe as the content of an HTML or XML element.
fn escape(text: &str) -> String {
    let text = text.replace(|glyph: char| glyph.is_control() || glyph == '\u{ffff}', "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Joins `pieces`, with `gap` between them, into lines of at most `width` characters. A piece is
/// never split, so one that is wider than that has a line to itself.
fn wrapped(pieces: impl IntoIterator<Item: AsRef<str>>, gap: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        let piece = piece.as_ref();
        match lines.last_mut() {
            Some(line) if line.chars().count() + gap.len() + piece.chars().count() <= width => {
                line.extend([gap, piece]);
            }
            _ => lines.push(piece.to_owned()),
        }
    }
    lines
}
