//! A maze and its search as terminal text, SVG or a web page.
//!
//! This crate is internal to the maze workspace: its API may change in any release. It draws what
//! it is given and never searches.

pub mod page;
mod scene;
pub mod svg;
pub mod terminal;

pub use scene::{Scene, Slip, summary};

/// Makes `text` safe as the content of an HTML or XML element.
fn escape(text: &str) -> String {
    let text = text.replace(|glyph: char| glyph.is_control() || glyph == '\u{ffff}', "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
