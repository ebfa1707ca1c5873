//! Signs that a picture was misread. Each is an error, which says what was seen and which option
//! would settle it.

use anyhow::{Result, ensure};
use itertools::Itertools;
use maze_core::{Cell, Search};
use maze_model::{Case, flat};

use super::bitmap::Bitmap;
use super::cells::PictureCells;
use super::colours::SortedPixels;
use super::reading::Reading;
use super::{margin, profile};
use crate::area::Area;
use crate::border::Border;
use crate::ends::EndsFrom;
use crate::options::Options;

const GIVE_ENDS: &str = "give the ends with --from and --to";

/// What is remembered of a picture's pixels, which are let go before the search needs the memory.
pub(crate) struct Doubts {
    /// The rectangle that the walls cover, if what lies round it may be no part of the maze.
    drawn: Option<Area>,
    /// How many of green and red the maze has in it.
    colours: usize,
    /// Whether the maze is drawn on no grid, as a round one is. Such a maze never ends in its
    /// corners.
    is_freehand: bool,
    /// Whether the lack of a route would more likely come from a misreading than from the maze.
    needs_route: bool,
}

impl Doubts {
    /// Refuses a picture in which the walls cannot be told from the floor. `marks` are its ends.
    pub fn gather(
        sorted: &SortedPixels,
        reading: &Reading,
        marks: Option<(Cell, Cell)>,
        options: &Options,
    ) -> Result<Self> {
        let Reading { cells, area, has_light_walls } = reading;
        let walls = sorted.walls(*has_light_walls);
        let whole = Area::whole(walls.size);
        ensure!(
            cells.is_thin || cells.blocks.len() > 0,
            "no cell of the picture is a wall: say how dark the walls are with --threshold"
        );
        let is_light_guessed = *has_light_walls && !sorted.is_wall_known && !cells.is_thin;
        ensure!(
            !(is_light_guessed && *area == whole && cells.border().gaps().is_empty()),
            "the light border could be a wall or a margin: add --invert if the walls are light, or \
             else --threshold 128"
        );
        let trusts_pixels =
            options.cell.is_some() || options.threshold.is_some() || sorted.is_robot_map;
        if cells.are_pixels() && !trusts_pixels {
            check_pixels(sorted, marks, options)?;
        }

        let may_have_margin = options.cell.is_none() && !cells.are_pixels() && !reading.is_even();
        let drawn = if may_have_margin {
            margin::busiest_part(walls).or_else(|| margin::drawn_area(walls, &whole))
        } else {
            None
        };
        let has_blocks_and_lines = cells.is_thin && cells.blocks.len() > 0;
        let is_mostly_wall = cells.are_pixels() && walls.len() > whole.len() / 4 * 3;
        let is_unsure =
            sorted.is_smooth || may_have_margin || has_blocks_and_lines || is_mostly_wall;
        let colours = [&sorted.green, &sorted.red].into_iter();
        Ok(Self {
            drawn,
            colours: colours.filter(|it| it.iter().any(|pixel| area.contains(pixel))).count(),
            is_freehand: sorted.is_smooth && cells.are_pixels() && !trusts_pixels,
            needs_route: is_unsure && !sorted.is_wall_known,
        })
    }

    /// Refuses ends or a route that may not be what the picture means.
    pub fn check(
        &self,
        case: &Case,
        [start, goal]: [Cell; 2],
        ends_from: EndsFrom,
        cells: &PictureCells,
    ) -> Result<()> {
        ensure!(
            start != goal,
            "both ends lie in the cell {start}: move --from or --to, or count pixels with --cell 1"
        );
        // One colour between two gaps is a drawn route.
        let most_colours = if ends_from == EndsFrom::Gaps { 1 } else { 0 };
        ensure!(
            ends_from == EndsFrom::Named || self.colours <= most_colours,
            "the picture has green or red in it, but not one mark of each: {GIVE_ENDS}"
        );
        ensure!(
            ends_from != EndsFrom::Corners
                || !self.is_freehand && !goes_round(case, &Area::between(start, goal)),
            "the picture marks no ends, and its corners lie outside the walls: {GIVE_ENDS}"
        );
        ensure!(
            !self.needs_route || case.distance(&mut Search::new()).is_some(),
            "the walls leave no route, and may have been misread: add --invert if they are light, \
             or else say how dark they are with --threshold"
        );

        if cells.are_pixels() {
            return Ok(());
        }
        // A route that is sure of every step is also the shortest if all that is unclear is wall.
        let route = case.route(&mut Search::new());
        for (from, to) in route.iter().flat_map(|route| route.cells().map(flat)).tuple_windows() {
            let pixel = cells.lattice.centre(to);
            let is_unclear = cells.is_unclear(from, to) || to != goal && cells.is_unclear(to, to);
            ensure!(
                !is_unclear,
                "the route crosses something that is partly wall, near the pixel {pixel}: count \
                 pixels with --cell 1"
            );
            ensure!(
                self.drawn.as_ref().is_none_or(|drawn| drawn.contains(pixel)),
                "the route goes round the outside of the walls, at the pixel {pixel}: crop the \
                 picture to the maze, or count pixels with --cell 1"
            );
        }
        Ok(())
    }
}

/// Refuses to count pixels where the lack of a grid more likely means that it was missed, or that
/// the picture is no drawing.
fn check_pixels(
    sorted: &SortedPixels,
    marks: Option<(Cell, Cell)>,
    options: &Options,
) -> Result<()> {
    let walls = sorted.walls(sorted.is_inverted);
    let whole = Area::whole(walls.size);
    let marked = if marks.is_some() { sorted.green.len() + sorted.red.len() } else { 0 };
    // What is missing from this count is paint.
    let counted = sorted.dark.len() + sorted.light.len() + marked;
    let is_painted = counted + walls.len() / 2 < whole.len();
    ensure!(
        !is_painted && !sorted.is_photograph,
        "much of the picture has the colour of neither wall nor floor, as in a photograph: if it \
         is a maze, say how dark the walls are with --threshold"
    );
    if sorted.is_smooth
        && let Some(drawn) = margin::drawn_area(walls, &whole)
    {
        ensure!(
            !are_walls_straight(walls, &drawn),
            "the walls are straight, but they fit no even grid: count pixels with --cell 1"
        );
        ensure!(
            options.from.is_some()
                || marks.is_none_or(|(green, red)| drawn.contains(green) || drawn.contains(red)),
            "the green and the red mark both lie outside the maze: {GIVE_ENDS}"
        );
    }
    Ok(())
}

/// Whether the edges of the walls gather in a few rows and a few columns, as they do on a grid.
fn are_walls_straight(walls: &Bitmap, area: &Area) -> bool {
    [profile::rows(walls, area), profile::cols(walls, area)].iter().all(|lines| {
        let total = |power| lines.iter().map(|line| line.begun.powi(power)).sum::<f64>();
        total(2) * lines.len() as f64 > 2.5 * total(1).powi(2)
    })
}

/// Whether the corners of `bounds` lie in the open space round a maze. That space is most of the
/// border, and joins them on one side or the other.
fn goes_round(case: &Case, bounds: &Area) -> bool {
    let border = Border::of(bounds, |cell, _| case.board.is_open(cell.into()));
    let length = border.sides.len();
    let has_open_half =
        border.sides.chunks(length / 2).any(|half| half.iter().all(|side| side.is_open));
    border.gaps().len() <= 2 && has_open_half && 3 * border.count_open() >= 2 * length
}
