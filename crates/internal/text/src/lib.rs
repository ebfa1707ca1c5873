//! Bytes to numbers and glyph rows, with positions and diagnostics.
//!
//! This crate is internal to the maze workspace: its API may change in any release.
//!
//! A [`Reader`] streams its input through a buffer of fixed size, and never waits for more than
//! the item that it was asked for needs. It sees UTF-8 and UTF-16, every kind of line end and
//! blank, and full-width characters as their ASCII forms.

mod bits;
mod buffer;
mod cells_read;
mod classify;
mod decode;
mod diagnostic;
mod reader;
mod row_format;
mod rows;
mod shell;
mod size;
mod title;
mod words;

pub use bits::Bits;
pub use decode::{lossy_text, normalised, text_of, to_text, to_utf8};
pub use diagnostic::{
    Diagnostic, Excerpt, Result, Severity, count_of, describe, printable, printable_text,
};
pub use reader::{Position, Reader};
pub use row_format::RowFormat;
pub use shell::{command_line, split_words};
pub use size::check_size;
pub use title::{TITLE_LINES, is_title};

/// What is done with a case once it is read.
pub type EachCase<'a> = dyn FnMut(maze_model::Case) -> anyhow::Result<()> + 'a;

/// What to tell someone who hands a judge's solver a maze in another format.
pub const TRY_MAZE: &str =
    "for a maze that is not in this problem's format, use the `maze` program";
