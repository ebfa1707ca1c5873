//! The content of a file or of a pipe.

use std::io::{BufRead, Seek};

/// Bytes that can be read more than once.
pub trait Rereadable: BufRead + Seek {}
impl<T: BufRead + Seek> Rereadable for T {}
