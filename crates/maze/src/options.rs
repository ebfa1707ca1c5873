//! What the flags say about how to read a file.

use std::num::NonZeroU16;

use crate::format::FileFormat;
use crate::glyph_flags::GlyphFlags;

/// The flags that say how to read a file.
#[derive(Clone, Default)]
pub struct Options {
    /// `--format`.
    pub format: Option<FileFormat>,
    /// `--wall`, `--open`, `--start` and `--goal`.
    pub glyphs: GlyphFlags,
    /// `--threshold`.
    pub threshold: Option<u8>,
    /// `--invert`.
    pub is_inverted: bool,
    /// `--cell`.
    pub cell: Option<NonZeroU16>,
    /// `--from`.
    pub from: Option<String>,
    /// `--to`.
    pub to: Option<String>,
}

impl Options {
    /// The first of the given flags that only a picture takes.
    pub(crate) fn picture_flag(&self) -> Option<&'static str> {
        let threshold = self.threshold.map(|_| "--threshold");
        threshold.or(self.is_inverted.then_some("--invert")).or(self.cell.map(|_| "--cell"))
    }
}
