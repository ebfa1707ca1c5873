//! The formats of text files.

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
