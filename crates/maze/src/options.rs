//! What the flags say about how to read a file. The program fills these in, and the readers obey
//! them.

use std::num::NonZeroU16;

use crate::table::spelling;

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
        let threshold = self.threshold.and(Some("--threshold"));
        let invert = self.is_inverted.then_some("--invert");
        threshold.or(invert).or(self.cell.and(Some("--cell")))
    }
}

/// The way in which a text file writes its maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileFormat {
    /// A glyph for each cell.
    Text,
    /// A glyph for each cell, with extra spaces around the rows or between the glyphs.
    Padded,
    /// A value for each cell. Spaces between the values are not cells.
    Digits,
    /// Thin walls between cells.
    Drawing,
    /// A Moving AI `.map`.
    Map,
    /// A Moving AI `.3dmap`.
    Voxel,
}

impl FileFormat {
    /// Whether `--format` says that each glyph is a cell, even a bracket or a comma.
    pub(crate) fn is_glyphs(format: Option<Self>) -> bool {
        matches!(format, Some(Self::Text | Self::Padded))
    }
}

/// The names that `--format` takes.
pub const FORMATS: &[(&str, FileFormat)] = &[
    ("text", FileFormat::Text),
    ("padded", FileFormat::Padded),
    ("digits", FileFormat::Digits),
    ("drawing", FileFormat::Drawing),
    ("map", FileFormat::Map),
    ("voxel", FileFormat::Voxel),
];

/// The flags that name glyphs. Each name is a run of glyphs, or one whole value such as `-1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GlyphFlags {
    /// `--wall`.
    pub wall: Vec<String>,
    /// `--open`.
    pub open: Vec<String>,
    /// `--start`.
    pub start: Vec<String>,
    /// `--goal`.
    pub goal: Vec<String>,
}

impl GlyphFlags {
    pub(crate) fn by_flag(&self) -> [(&'static str, &[String]); 4] {
        let Self { wall, open, start, goal } = self;
        [("--wall", wall), ("--open", open), ("--start", start), ("--goal", goal)]
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn all_names(&self) -> impl Iterator<Item = &String> {
        self.by_flag().into_iter().flat_map(|(_, names)| names)
    }

    /// Whether some flag has `text` in it.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        let text = spelling(text);
        self.all_names().any(|name| name.contains(&text))
    }
}
