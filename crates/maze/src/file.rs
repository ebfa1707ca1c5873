//! A maze file of any kind, from its bytes to a case.

use anyhow::{Context, Result, bail, ensure};
use image::ImageFormat;
use maze_model::{Case, PackedRoute, Statement, Wording};
use maze_text::{Diagnostic, Reader, Severity};

use crate::advice::UnknownGlyphs;
use crate::bytes::Bytes;
use crate::canvas::Canvas;
use crate::options::Options;
use crate::picture::colours::{self, Sorted};
use crate::picture::decode::{self, Decoder};
use crate::plan::{Plan, Walls};
use crate::solver::NearestGoal;
use crate::source::{Source, Warn};
use crate::statement::STATEMENT;
use crate::{command, ends, picture, text_file};

/// An open file.
pub struct MazeFile {
    /// The name that messages give the file.
    pub name: String,
    /// Whether the file is standard input. A suggested command then has no file name in it.
    pub is_piped: bool,
    /// The content of the file.
    pub bytes: Box<dyn Bytes>,
}

impl MazeFile {
    /// Reads the maze and chooses its ends. The solver that comes with the maze writes each cell
    /// with two coordinates, or with three if the maze has levels.
    pub fn case(&mut self, options: &Options, warn: Warn) -> Result<(Case, NearestGoal)> {
        let name = self.name.clone();
        let source = Source { name: &name, text: "", warn };
        let Some(format) = self.picture_format(options)? else {
            return with_ends(self.text_plan(options, warn)?, options, source);
        };
        let (plan, evidence) =
            picture::read(self.sorted_pixels(format, options)?, options, source)?;
        let (case, solver) = with_ends(plan, options, source)
            .map_err(|error| evidence.explain(&name, &error.to_string(), options))?;
        if let Some(doubt) = evidence.doubt(&case, options) {
            warn(Diagnostic {
                severity: Severity::Warning,
                ..*evidence.explain(&name, &doubt, options)
            });
        }
        Ok((case, solver))
    }

    /// The walls exactly as the file has them, for a scenario that brings its own ends.
    pub(crate) fn map(&mut self, warn: Warn) -> Result<Plan> {
        let options = &Options::default();
        let Some(format) = self.picture_format(options)? else {
            return self.text_plan(options, warn);
        };
        let open = self.sorted_pixels(format, options)?.open;
        Ok(Plan::new(open.size.into(), Walls::Blocks(open.into_words())))
    }

    fn text_plan(&mut self, options: &Options, warn: Warn) -> Result<Plan> {
        let (text, name) = (self.text()?, &self.name);
        if let Some(flag) = options.picture_flag() {
            bail!("{flag} is for pictures, and {name} is text");
        }
        let source = Source { name, text: &text, warn };
        let UnknownGlyphs { error, guess } =
            match text_file::read(source, options.format, &options.glyphs) {
                Ok(plan) => return Ok(plan),
                Err(error) => error.downcast()?,
            };
        let file = (!self.is_piped).then_some(&name[..]);
        let guess = guess.map(|glyphs| Options { glyphs, ..options.clone() });
        Err(match guess.and_then(|guess| command::that_solves(source, file, &guess)) {
            Some(it) => {
                error.with_help(format!("say what they are. If this guess is right, run: {it}"))
            }
            None => error,
        })?
    }

    pub(crate) fn text(&mut self) -> Result<String> {
        let (mut text, name) = (String::new(), &self.name);
        Reader::new(name, &mut self.bytes, drop).read_to_end(&mut text)?;
        let head = &text.as_bytes()[..text.len().min(4096)];
        let controls = head.iter().filter(|&byte| *byte < b' ' && !b"\t\n\x1b".contains(byte));
        ensure!(
            controls.count() <= 1 + head.len() / 100,
            "{name} is a binary file: `maze` reads text in UTF-8, and PNG, JPEG, GIF, BMP, WebP, PBM, PGM and PPM pictures"
        );
        Ok(text)
    }

    /// If the file is a picture whose pixels can be read, this gives its walls with no ends.
    pub fn picture_walls(&mut self, options: &Options) -> Option<Case> {
        let format = self.picture_format(options).ok()??;
        let sorted = self.sorted_pixels(format, options).ok()?;
        let source = Source { name: &self.name, text: "", warn: &drop };
        let (plan, _) = picture::read(sorted, options, source).ok()?;
        plan.into_board().ok().map(Case::new)
    }

    /// A PNG of the maze that was read from this file, with `route` drawn on it.
    pub fn png(
        &mut self,
        options: &Options,
        case: &Case,
        route: Option<&PackedRoute>,
    ) -> Result<Vec<u8>> {
        let mut canvas = match self.picture_format(options)? {
            Some(format) => {
                self.decode(format, |it| Canvas::of_picture(it, options, &case.board))?
            }
            None => Canvas::of_walls(&case.board)?,
        };
        canvas.draw(case, route);
        canvas.png()
    }

    /// The format of the picture that the file holds, if any. A text maze whose start is `P` can
    /// begin like a PBM or PGM, so such a file is text if a flag names `P` or gives a format.
    fn picture_format(&mut self, options: &Options) -> Result<Option<ImageFormat>> {
        let format = decode::format_of(&mut *self.bytes);
        let format = format.with_context(|| format!("cannot read {}", self.name))?;
        let is_text = options.format.is_some() || options.glyphs.mentions("P");
        Ok(format.filter(|&format| format != ImageFormat::Pnm || !is_text))
    }

    fn decode<T>(
        &mut self,
        format: ImageFormat,
        read: impl FnOnce(Decoder) -> Result<T>,
    ) -> Result<T> {
        let result = Decoder::new(format, &mut *self.bytes).and_then(read);
        result.with_context(|| format!("cannot read the picture {}", self.name))
    }

    fn sorted_pixels(&mut self, format: ImageFormat, options: &Options) -> Result<Sorted> {
        ensure!(
            options.glyphs.is_empty() && options.format.is_none(),
            "a picture has no glyphs or format to name: it takes --threshold, --invert, --cell, --from and --to"
        );
        self.decode(format, |decoder| colours::sort(decoder, options))
    }
}

fn with_ends(mut plan: Plan, options: &Options, source: Source) -> Result<(Case, NearestGoal)> {
    ends::forget_words(&mut plan.marks, options, source);
    let marks = ends::choose(&plan, options, source)?;
    let wording = Wording { notation: plan.notation(), ..Wording::MOVES };
    let solver = NearestGoal(Statement { wording, ..STATEMENT });
    Ok((Case { marks, ..Case::new(plan.into_board()?) }, solver))
}
