//! Signs that a picture was misread. Each is an error, which says what was seen and which option
//! would settle it.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use maze_core::{Cell3, Search};
use maze_model::{Case, Notation, flat};

use super::area::Area;
use super::bitmap::Bitmap;
use super::colours::Sorted;
use super::reading::Reading;
use super::{margin, profile};
use crate::ends::Origin;
use crate::gaps;
use crate::options::Options;
use crate::plan::border;

const GIVE_ENDS: &str = "give the ends with --from and --to";

/// What is remembered of a picture's pixels, which are let go before the search needs the memory.
pub(crate) struct Evidence {
    /// The rectangle that the walls cover, if what lies round it may be no part of the maze.
    drawn: Option<Area>,
    /// How many of green and red the maze has in it.
    colours: usize,
    /// Whether the lack of a route would more likely come from a misreading than from the maze.
    needs_route: bool,
}

impl Evidence {
    /// Refuses a picture in which the walls cannot be told from the floor.
    pub fn gather(
        sorted: &Sorted,
        reading: &Reading,
        has_marks: bool,
        options: &Options,
    ) -> Result<Self> {
        let Reading { cells, area, has_light_walls } = reading;
        let walls = sorted.walls(*has_light_walls);
        let whole = Area::whole(walls.size);
        let pixels = walls.size.rows * walls.size.cols;
        ensure!(
            cells.is_thin || cells.blocks.len() > 0,
            "no cell of the picture is a wall: say how dark the walls are with --threshold"
        );
        let is_told = options.cell.is_some() || options.threshold.is_some() || sorted.is_robot_map;
        let drawn = margin::drawn_area(walls, &whole);
        if cells.are_pixels() && !is_told {
            // On a grid, paint may fill many cells. Without one, much paint is more likely a wall.
            let marked = if has_marks { sorted.green.len() + sorted.red.len() } else { 0 };
            let plain = sorted.dark.len() + sorted.light.len() + marked;
            ensure!(
                plain + walls.len() / 2 >= pixels
                    && !(sorted.is_smooth && plain > pixels + pixels / 10),
                "the picture has no grid, and much of it has the colour of neither wall nor floor, \
                 as in a photograph: if it is a maze, say how dark the walls are with --threshold"
            );
            ensure!(
                !(sorted.is_smooth && drawn.as_ref().is_some_and(|it| is_squared(walls, it))),
                "the walls are straight, but they fit no even grid: count pixels with --cell 1"
            );
        }
        let is_guess = !sorted.is_wall_known && !cells.is_thin;
        ensure!(
            !(is_guess && *has_light_walls && *area == whole && gaps::runs(&cells.border()) == 0),
            "the light border could be a wall or a margin: add --invert if the walls are light, or \
             else --threshold 128"
        );
        let is_mixed = cells.is_thin && cells.blocks.len() > 0;
        let is_mostly_wall = cells.are_pixels() && walls.len() > pixels / 4 * 3;
        let colours = [&sorted.green, &sorted.red].into_iter();
        Ok(Self {
            drawn: if cells.lattice.fills(area) {
                None
            } else {
                margin::busiest_part(walls).or(drawn)
            },
            colours: colours.filter(|it| it.iter().any(|pixel| area.contains(pixel))).count(),
            needs_route: !sorted.is_wall_known && (sorted.is_smooth || is_mostly_wall || is_mixed),
        })
    }

    /// Refuses ends or a route that may not be what the picture means.
    pub fn check(&self, case: &Case, origin: Origin, reading: &Reading) -> Result<()> {
        let show = |cell| Notation::ROW_COL.show(cell);
        let Some((start, goal)) = case.ends() else { return Ok(()) };
        ensure!(
            start != goal,
            "both ends lie in the cell {}: move --from or --to, or count pixels with --cell 1",
            show(start)
        );
        // One colour between two gaps is a drawn route.
        ensure!(
            origin == Origin::Named || self.colours <= usize::from(origin == Origin::Gaps),
            "the picture has green or red in it, but not one mark of each: {GIVE_ENDS}"
        );
        ensure!(
            origin != Origin::Corners || !goes_round(case, [start, goal]),
            "the picture marks no ends, and its corners lie outside the walls: {GIVE_ENDS}"
        );
        ensure!(
            !self.needs_route || case.distance(&mut Search::new()).is_some(),
            "the walls leave no route, and may have been misread: add --invert if they are light, \
             or else say how dark they are with --threshold"
        );
        let cells = &reading.cells;
        if cells.are_pixels() {
            return Ok(());
        }
        // A route that is sure of every step is also the shortest if all that is unclear is wall.
        let route = case.route(&mut Search::new());
        for (from, to) in route.iter().flat_map(|route| route.cells().map(flat)).tuple_windows() {
            let pixel = cells.lattice.centre(to);
            if cells.is_unclear(from, to) || to != flat(goal) && cells.is_unclear(to, to) {
                bail!(
                    "the route crosses something that is partly wall, near the pixel {}: count \
                     pixels with --cell 1",
                    show(pixel.into())
                );
            }
            ensure!(
                self.drawn.as_ref().is_none_or(|drawn| drawn.contains(pixel)),
                "the route goes round the outside of the walls, at the pixel {}: crop the picture \
                 to the maze, or count pixels with --cell 1",
                show(pixel.into())
            );
        }
        Ok(())
    }
}

/// Whether the edges of the walls gather in a few rows and a few columns, as they do on a grid.
fn is_squared(walls: &Bitmap, area: &Area) -> bool {
    [profile::rows(walls, area), profile::cols(walls, area)].iter().all(|lines| {
        let total = |power| lines.iter().map(|line| line.edges[0].powi(power)).sum::<f64>();
        total(2) * lines.len() as f64 > 2.5 * total(1).powi(2)
    })
}

/// Whether the `corners` lie in the open space round a maze. That space is most of the border, and
/// joins them on one side or the other.
fn goes_round(case: &Case, corners: [Cell3; 2]) -> bool {
    let sides = border(corners).map(|(cell, _)| (cell, case.board.is_open(cell))).collect_vec();
    let mut halves = sides.chunks(sides.len() / 2);
    gaps::runs(&sides) <= 2
        && halves.any(|half| half.iter().all(|(_, is_open)| *is_open))
        && 3 * sides.iter().filter(|(_, is_open)| !is_open).count() <= sides.len()
}
