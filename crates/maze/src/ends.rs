//! Choosing the start and the goal. They come from the flags if those give them, or else from the
//! marks in the maze, from its corners, or from the gaps in its border.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use maze_core::{Cell3, Size3};
use maze_model::{Mark, Marks, Notation, cell_at, rank_in};

use crate::gaps;
use crate::options::Options;
use crate::plan::{Plan, Walls};
use crate::source::Source;

/// The usual letters of a start and its goal.
const PAIRS: [(char, char); 4] = [('S', 'E'), ('S', 'G'), ('S', 'T'), ('A', 'B')];

/// Where the ends come from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EndsFrom {
    /// A flag or a mark gives at least one of them.
    Named,
    Corners,
    Gaps,
}

/// All that the user and the file say about one end.
struct End<'a> {
    plan: &'a Plan,
    mark: Mark,
    /// The end's name and its two flags, for messages.
    words: [&'static str; 3],
    /// The cell that `--from` or `--to` gives.
    cell: Option<Cell3>,
    /// Whether `--start` or `--goal` is given.
    has_glyph_flag: bool,
}

/// The cells that `--from` and `--to` give, which must lie in a maze of this `size`.
pub(crate) fn given(
    options: &Options,
    notation: Notation,
    size: Size3,
) -> Result<[Option<Cell3>; 2]> {
    let last = Cell3::new(size.levels - 1, size.rows - 1, size.cols - 1);
    let parse = |flag: &str, text: &Option<String>| {
        let Some(text) = text else { return Ok(None) };
        let cell = notation
            .parse(text.trim_matches(['(', ')']))
            .context(format!("{flag} takes {}, counted from 0", coordinates(notation)))?;
        ensure!(
            cell.level <= last.level && cell.row <= last.row && cell.col <= last.col,
            "{flag} {} is outside the maze, whose last cell is {}",
            notation.show(cell),
            notation.show(last)
        );
        Ok(Some(cell))
    };
    Ok([parse("--from", &options.from)?, parse("--to", &options.to)?])
}

/// The starts and the goals, with `from` and `to` in place of the file's own. The route goes from
/// any start to the nearest goal.
pub(crate) fn choose(
    plan: &Plan,
    [from, to]: [Option<Cell3>; 2],
    options: &Options,
    source: Source,
) -> Result<(Marks, EndsFrom)> {
    let start = End {
        plan,
        mark: Mark::Start,
        words: ["start", "--from", "--start"],
        cell: from,
        has_glyph_flag: !options.glyphs.start.is_empty(),
    };
    let goal = End {
        plan,
        mark: Mark::Goal,
        words: ["goal", "--to", "--goal"],
        cell: to,
        has_glyph_flag: !options.glyphs.goal.is_empty(),
    };
    if !options.glyphs.open.is_empty() {
        start.warn_of_unused_marks(source);
        goal.warn_of_unused_marks(source);
    }
    let mut ends = Marks::default();
    let has_cell_flag = from.or(to).is_some();
    if !has_cell_flag && !start.has_glyph_flag && !goal.has_glyph_flag {
        if plan.marks.is_empty()
            && let Some(gaps) = gaps::ends(plan)
        {
            for (gap, mark) in gaps.iter().zip([Mark::Start, Mark::Goal]) {
                gap.iter().for_each(|&cell| ends.insert(mark, rank_in(plan.size, cell.into())));
            }
            return Ok((ends, EndsFrom::Gaps));
        }
        if let ([Some(first)], [Some(last)]) = (&start.letters()[..], &goal.letters()[..]) {
            ensure!(
                PAIRS.contains(&(*first, *last)),
                "`{first}` and `{last}` are not a usual pair of ends: if they are the ends, add --start {first} --goal {last}"
            );
        }
    }

    start.add_to(&mut ends)?;
    start.check_start(&ends)?;
    goal.add_to(&mut ends)?;
    // A goal on a wall gives the answer -1, since puzzles do that on purpose. A start on a wall is
    // an error, since it more likely means that the file was misread.
    if let Some(cell) = goal.cells(&ends).next()
        && !plan.is_open(cell)
    {
        let shown = plan.notation().show(cell);
        source.note(format!("the goal {shown} is a wall, so no route reaches it; --to moves it"));
    }
    let is_named = has_cell_flag || !plan.marks.is_empty();
    Ok((ends, if is_named { EndsFrom::Named } else { EndsFrom::Corners }))
}

/// The form of a cell in `--from` and `--to`, such as `ROW,COL`.
fn coordinates(notation: Notation) -> String {
    notation.names().trim_matches(['(', ')']).to_uppercase()
}

impl End<'_> {
    /// The cells that `marks` has for this end.
    fn cells(&self, marks: &Marks) -> impl Iterator<Item = Cell3> {
        marks.ranks(self.mark).map(|rank| cell_at(self.plan.size, rank))
    }

    /// The letters that mark this end in the file. `None` stands for the glyphs that a flag names.
    fn letters(&self) -> Vec<Option<char>> {
        let groups = self.plan.marks.iter().filter(|(_, marks)| self.cells(marks).next().is_some());
        groups.map(|(&letter, _)| letter).collect()
    }

    /// A usual mark is an open cell even where `--open` does not name it. If a flag puts the end
    /// somewhere else, the letter may have been meant as a wall, as `T` is for a tree.
    fn warn_of_unused_marks(&self, source: Source) {
        for (letter, marks) in &self.plan.marks {
            if let (Some(letter), Some(given)) = (letter, self.cell)
                && self.cells(marks).any(|cell| cell != given)
            {
                source.note(format!(
                    "`{letter}` is read as an open cell: if it is a wall, add --wall {letter}"
                ));
            }
        }
    }

    /// Adds the cells of this end: the one that a flag gives, or the marked ones, or a corner.
    fn add_to(&self, ends: &mut Marks) -> Result<()> {
        let Self { plan, mark, words: [name, cell_flag, glyph_flag], .. } = *self;
        let form = coordinates(plan.notation());
        let cell = match (self.cell, &self.letters()[..]) {
            (Some(cell), _) => cell,
            (None, [letter]) => {
                plan.marks[letter].ranks(mark).for_each(|rank| ends.insert(mark, rank));
                return Ok(());
            }
            (None, []) => {
                ensure!(!self.has_glyph_flag, "the maze has no cell that {glyph_flag} names");
                ensure!(
                    plan.marks.is_empty(),
                    "the maze marks no {name}: give {cell_flag} {form}, or its glyph with {glyph_flag}"
                );
                let (Some(bounds), Walls::Blocks(_)) = (&plan.bounds, &plan.walls) else {
                    bail!("the maze marks no start or goal: give --from {form} and --to {form}")
                };
                let [first, last] = bounds.corners();
                if mark == Mark::Start { first.into() } else { last.into() }
            }
            (None, letters) => bail!(
                "the {name} could be `{}`: pick one with {glyph_flag}, or make one a wall with --wall",
                letters.iter().flatten().join("` or `")
            ),
        };
        ends.insert(mark, rank_in(plan.size, cell));
        Ok(())
    }

    /// Refuses several starts, and a start on a wall.
    fn check_start(&self, ends: &Marks) -> Result<()> {
        let notation = self.plan.notation();
        if let Some([first, second]) = self.cells(ends).map(|cell| notation.show(cell)).next_array()
        {
            bail!(
                "the maze marks {} starts, such as {first} and {second}: pick one with --from {}",
                self.cells(ends).count(),
                coordinates(notation)
            );
        }
        let Some(wall) = self.cells(ends).find(|&cell| !self.plan.is_open(cell)) else {
            return Ok(());
        };
        let shown = notation.show(wall);
        match (self.plan.other_way(), self.cell) {
            (Some(other_way), _) => {
                bail!("the start {shown} is a wall: {other_way}; or move it with --from")
            }
            (None, Some(_)) => bail!("the start {shown} is a wall: move it with --from"),
            (None, None) => bail!(
                "the maze marks no ends, and the corner {shown} is a wall: give --from and --to"
            ),
        }
    }
}
