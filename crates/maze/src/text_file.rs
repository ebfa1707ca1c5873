//! Telling a text file's format from its content, and handing the file to that format's reader.

use anyhow::{Result, bail, ensure};
use maze_core::Size;
use maze_text::TITLE_LINES;

use crate::lines::{lines_with_content, offset};
use crate::options::{FileFormat, GlyphFlags};
use crate::plan::Plan;
use crate::source::Source;
use crate::table::Table;
use crate::{block, drawing, fields, grid, list, moving_ai, voxel};

/// The words with which a Moving AI map, voxel map and scenario begin.
const MOVING_AI_HEADERS: [&str; 3] = ["type ", "voxel ", "version 1"];

pub(crate) fn read(source: Source, format: Option<FileFormat>, flags: &GlyphFlags) -> Result<Plan> {
    let mut top = lines_with_content(source.text).take(TITLE_LINES).map(str::trim_start);
    let header = top.find(|line| MOVING_AI_HEADERS.iter().any(|it| line.starts_with(it)));
    let (title, body) = source.text.split_at(header.map_or(0, |line| offset(source.text, line)));
    let first_word = header.and_then(|line| line.split(' ').next());
    match (format, first_word) {
        (Some(FileFormat::Map), _) | (None, Some("type")) => {
            block::warn_of_skipped(source, title);
            moving_ai::read(source, body, flags)
        }
        (Some(FileFormat::Voxel), _) | (None, Some("voxel")) => {
            ensure!(
                flags.is_empty(),
                "a voxel map has no glyphs for --wall, --open, --start or --goal to name"
            );
            block::warn_of_skipped(source, title);
            Ok(voxel::read(source, body)?)
        }
        (None, Some(version)) => {
            bail!(
                source
                    .error(version, "expected a maze, found a Moving AI scenario")
                    .with_help("use `maze scen`")
            )
        }
        _ => read_without_header(source, format, flags),
    }
}

/// Reads a drawing, a list, separated values or plain glyphs. The first two lines of the grid show
/// which of these it is.
fn read_without_header(
    source: Source,
    format: Option<FileFormat>,
    flags: &GlyphFlags,
) -> Result<Plan> {
    let (declared, text) = block::find(source, format, flags)?;
    let mut lines = lines_with_content(text).map(str::trim_end);
    let first = lines.next().ok_or_else(|| source.ends_early("a maze"))?;
    let next = lines.next().unwrap_or_default();
    // Someone who names the walls, or the space, wants each glyph read as a cell, even in a
    // drawing.
    let is_by_glyph = !flags.wall.is_empty() || flags.open.iter().any(|name| name.contains(' '));
    let looks_drawn = !is_by_glyph && drawing::begins(first, next);
    // Quotes and separators show exactly where each cell is, so no space in a cell is padding.
    let unpadded = format.or(Some(FileFormat::Text));

    if format.map_or(looks_drawn, |format| format == FileFormat::Drawing) {
        ensure!(
            flags.wall.is_empty(),
            "--wall does not apply to a drawing: use --format text to read it glyph by glyph"
        );
        let plan = drawing::read(source, text, flags)?;
        if let Some(declared) = declared {
            declared.check(source, Size::new(plan.size.rows, plan.size.cols))?;
        }
        Ok(plan)
    } else if list::is_allowed(format, flags) && list::begins(first, next) {
        let (table, has_other_ends) = list::read(source, text)?;
        let mut plan = grid::read(table, unpadded, flags, declared)?;
        if has_other_ends {
            plan.bounds = None;
        }
        Ok(plan)
    } else if !FileFormat::is_glyphs(format) && fields::is_separated(text, flags) {
        grid::read(fields::read(source, text, flags)?, unpadded, flags, declared)
    } else {
        grid::read(Table::of_glyphs(source, text)?, format, flags, declared)
    }
}
