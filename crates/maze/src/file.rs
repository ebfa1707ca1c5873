//! A maze file of any kind, from its bytes to a case. This tells a picture from a text, and hands
//! the file to `picture` or to `text_file`.

use anyhow::{Context, Result, bail, ensure};
use image::ImageFormat;
use maze_model::{Case, Notation, PackedRoute, Statement, Wording, flat};
use maze_text::{Diagnostic, Reader};

use crate::canvas::Canvas;
use crate::ends::{self, EndsFrom};
use crate::options::Options;
use crate::picture::colours::{self, SortedPixels};
use crate::picture::decode::{self, Decoder};
use crate::picture::lattice::Lattice;
use crate::plan::{Plan, Walls};
use crate::rereadable::Rereadable;
use crate::solver::{NearestGoal, STATEMENT};
use crate::source::{Source, Warn};
use crate::{picture, suggestion, text_file};

/// An open file.
pub struct MazeFile {
    /// The name that messages give the file.
    pub name: String,
    /// Whether the file is standard input. A suggested command then has no file name in it.
    pub is_piped: bool,
    /// The content of the file.
    pub bytes: Box<dyn Rereadable>,
}

/// A maze that was read from a file.
pub struct LoadedMaze {
    /// The walls and the ends.
    pub case: Case,
    /// It writes each cell with two coordinates, or with three if the maze has levels.
    pub solver: NearestGoal,
    /// For a picture, a line that says what was read.
    pub summary: Option<String>,
    /// Why a picture must not be solved. Its walls may still be drawn, which shows the cause.
    pub refusal: Option<Box<Diagnostic>>,
    /// Where the cells of a picture lie.
    pub(crate) lattice: Option<Lattice>,
}

impl LoadedMaze {
    pub(crate) fn of(case: Case, notation: Notation) -> Self {
        let wording = Wording { notation, ..Wording::MOVES };
        let solver = NearestGoal(Statement { wording, ..STATEMENT });
        Self { case, solver, summary: None, refusal: None, lattice: None }
    }

    /// Chooses the ends of a `plan` that was read from a text.
    pub(crate) fn of_text(plan: Plan, options: &Options, source: Source) -> Result<Self> {
        let notation = plan.notation();
        let advice = plan.other_way().map_or(String::new(), |other_way| format!("; {other_way}"));
        let given = ends::given(options, notation, plan.size)?;
        let (marks, ends_from) = ends::choose(&plan, given, options, source)?;
        let case = Case { marks, ..Case::new(plan.into_board()?) };
        if ends_from == EndsFrom::Gaps
            && let Some((from, to)) = case.ends()
        {
            let [from, to] = [from, to].map(flat);
            source.note(format!(
                "the ends are the two gaps in the border, at {from} and {to}{advice}"
            ));
        }
        Ok(Self::of(case, notation))
    }
}

impl MazeFile {
    /// Reads the maze and chooses its ends.
    pub fn maze(&mut self, options: &Options, warn: Warn) -> Result<LoadedMaze> {
        let name = self.name.clone();
        let source = Source { name: &name, text: "", warn };
        match self.picture_format(options)? {
            Some(format) => picture::read(self.sorted_pixels(format, options)?, options, source),
            None => LoadedMaze::of_text(self.text_plan(options, warn)?, options, source),
        }
    }

    /// The walls exactly as the file has them, for a scenario that brings its own ends.
    pub(crate) fn map(&mut self, warn: Warn) -> Result<Plan> {
        let options = &Options::default();
        let Some(format) = self.picture_format(options)? else {
            return self.text_plan(options, warn);
        };
        let walls = self.sorted_pixels(format, options)?.wall_pixels();
        Ok(Plan::new(walls.size.into(), Walls::Blocks(walls.into_others())))
    }

    fn text_plan(&mut self, options: &Options, warn: Warn) -> Result<Plan> {
        let text = self.text()?;
        let name = self.name.as_str();
        if let Some(flag) = options.picture_flag() {
            bail!("{flag} is for pictures, and {name} is text");
        }
        let source = Source { name, text: &text, warn };
        let unknown_glyphs = match text_file::read(source, options.format, &options.glyphs) {
            Ok(plan) => return Ok(plan),
            // Any other error is passed on as it is.
            Err(error) => error.downcast()?,
        };
        let file = (!self.is_piped).then_some(name);
        bail!(suggestion::with_command(unknown_glyphs, source, file, options))
    }

    /// The whole file as text. A file with many control characters is refused.
    pub(crate) fn text(&mut self) -> Result<String> {
        let name = &self.name;
        let mut text = String::new();
        Reader::new(name, &mut self.bytes, drop).read_to_end(&mut text)?;
        let head = &text.as_bytes()[..text.len().min(4096)];
        let controls = head.iter().filter(|&byte| *byte < b' ' && !b"\t\n\x1b".contains(byte));
        ensure!(
            controls.count() <= 1 + head.len() / 100,
            "{name} is a binary file: `maze` reads text in UTF-8, and PNG, JPEG, GIF, BMP, WebP, PBM, PGM and PPM pictures"
        );
        Ok(text)
    }

    /// A PNG of the maze that was read from this file, with `route` drawn on it.
    pub fn png(&mut self, maze: &LoadedMaze, route: Option<&PackedRoute>) -> Result<Vec<u8>> {
        let mut canvas = match (maze.lattice, decode::format_of(&mut *self.bytes)?) {
            (Some(lattice), Some(format)) => {
                self.decode(format, |it| Canvas::of_picture(it, lattice))?
            }
            _ => Canvas::for_text(&maze.case.board)?,
        };
        canvas.draw(&maze.case, route);
        canvas.png()
    }

    /// The format of the picture that the file holds, if any. A text maze whose start is `P` can
    /// begin like a PBM or PGM, so such a file is text if a flag names `P` or gives a format.
    fn picture_format(&mut self, options: &Options) -> Result<Option<ImageFormat>> {
        let format = decode::format_of(&mut *self.bytes);
        let format = format.with_context(|| format!("cannot read {}", self.name))?;
        let is_text = options.format.is_some() || options.glyphs.mentions("P");
        Ok(if format == Some(ImageFormat::Pnm) && is_text { None } else { format })
    }

    fn decode<T>(
        &mut self,
        format: ImageFormat,
        read: impl FnOnce(&mut Decoder) -> Result<T>,
    ) -> Result<T> {
        let result = Decoder::new(format, &mut *self.bytes).and_then(|mut it| read(&mut it));
        result.with_context(|| format!("cannot read the picture {}", self.name))
    }

    fn sorted_pixels(&mut self, format: ImageFormat, options: &Options) -> Result<SortedPixels> {
        ensure!(
            options.glyphs.is_empty() && options.format.is_none(),
            "a picture has no glyphs or format to name: it takes --threshold, --invert, --cell, --from and --to"
        );
        self.decode(format, |decoder| colours::sort(decoder, options))
    }
}
