//! Telling a text file's format from its content, and handing the file to that format's reader.

use anyhow::{Result, ensure};
use maze_core::Size;
use maze_text::TITLE_LINES;

use crate::fields::lines_with_content;
use crate::options::{FileFormat, GlyphFlags};
use crate::plan::Plan;
use crate::source::{Source, offset};
use crate::{block, drawing, grid, moving_ai, voxel};

pub(crate) fn read(source: Source, format: Option<FileFormat>, flags: &GlyphFlags) -> Result<Plan> {
    // A Moving AI file says in its first line what it is.
    let mut headers = lines_with_content(source.text).take(TITLE_LINES).map(str::trim_start);
    let header =
        headers.find(|line| ["type ", "voxel ", "version 1"].iter().any(|it| line.starts_with(it)));
    let (title, body) = source.text.split_at(header.map_or(0, |line| offset(source.text, line)));
    match (format, header.and_then(|line| line.split(' ').next())) {
        (Some(FileFormat::Map), _) | (None, Some("type")) => {
            block::skip(source, title);
            return moving_ai::read(source, body, flags);
        }
        (Some(FileFormat::Voxel), _) | (None, Some("voxel")) => {
            ensure!(
                flags.is_empty(),
                "a voxel map has no glyphs for --wall, --open, --start or --goal to name"
            );
            block::skip(source, title);
            return Ok(voxel::read(source, body)?);
        }
        (None, Some(version)) => {
            let error = source.error(version, "expected a maze, found a Moving AI scenario");
            return Err(error.with_help("use `maze scen`").into());
        }
        _ => {}
    }

    let (declared, text) = block::find(source, format, flags)?;
    let mut lines = lines_with_content(text);
    let first = lines.next().ok_or_else(|| source.ends_early("a maze"))?;
    // Someone who names the walls, or the space, wants each glyph read as a cell, even in a
    // drawing.
    let is_by_glyph = !flags.wall.is_empty() || flags.open.iter().any(|name| name.contains(' '));
    let looks_drawn = !is_by_glyph && drawing::begins(first, lines.next().unwrap_or_default());
    if !format.map_or(looks_drawn, |format| format == FileFormat::Drawing) {
        return grid::read(source, text, format, flags, declared);
    }
    ensure!(
        flags.wall.is_empty(),
        "--wall does not apply to a drawing: use --format text to read it glyph by glyph"
    );
    let plan = drawing::read(source, text, flags)?;
    let size = Size { rows: plan.size.rows, cols: plan.size.cols };
    declared.map(|declared| declared.check(source, size)).transpose()?;
    Ok(plan)
}
