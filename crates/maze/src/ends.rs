//! Choosing the start and the goal. They come from the flags if those give them, or else from the
//! marks in the maze, from its corners, or from the gaps in its border.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use maze_core::{Cell3, Size3};
use maze_model::{Mark, Marks, Notation, cell_at, rank_in};
use maze_text::count_of;

use crate::gaps;
use crate::legend::PAIRS;
use crate::options::Options;
use crate::plan::{Plan, Rank, Walls};
use crate::source::Source;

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
    what: &'static str,
    cell_flag: &'static str,
    cell: Option<Cell3>,
    glyph_flag: &'static str,
    glyphs: &'a [String],
    marks: &'a BTreeMap<Option<char>, Vec<Rank>>,
    corner: Option<Cell3>,
}

/// The cells that `--from` and `--to` give, which must lie in a maze of this `size`.
pub(crate) fn given(
    options: &Options,
    notation: Notation,
    size: Size3,
) -> Result<[Option<Cell3>; 2]> {
    let (names, last) =
        (coordinates(notation), Cell3::new(size.levels - 1, size.rows - 1, size.cols - 1));
    let parse = |flag: &str, text: &String| {
        let cell = notation.parse(text.trim_matches(['(', ')']));
        let cell = cell.ok_or_else(|| anyhow!("{flag} takes {names}, counted from 0"))?;
        ensure!(
            cell.level <= last.level && cell.row <= last.row && cell.col <= last.col,
            "{flag} {} is outside the maze, whose last cell is {}",
            notation.show(cell),
            notation.show(last)
        );
        Ok(cell)
    };
    let from = options.from.as_ref().map(|text| parse("--from", text)).transpose()?;
    Ok([from, options.to.as_ref().map(|text| parse("--to", text)).transpose()?])
}

/// The starts and the goals, with `from` and `to` in place of the file's own. The route goes from
/// any start to the nearest goal.
pub(crate) fn choose(
    plan: &Plan,
    [from, to]: [Option<Cell3>; 2],
    options: &Options,
    source: Source,
) -> Result<(Marks, EndsFrom)> {
    let notation = plan.notation();
    let corner = |end: usize| Some(plan.bounds.as_ref()?.corners()[end].into());
    let start = End {
        what: "start",
        cell_flag: "--from",
        cell: from,
        glyph_flag: "--start",
        glyphs: &options.glyphs.start,
        marks: &plan.marks.starts,
        corner: corner(0),
    };
    let goal = End {
        what: "goal",
        cell_flag: "--to",
        cell: to,
        glyph_flag: "--goal",
        glyphs: &options.glyphs.goal,
        marks: &plan.marks.goals,
        corner: corner(1),
    };
    if !options.glyphs.open.is_empty() {
        [&start, &goal].iter().for_each(|end| end.note_idle_marks(plan, source));
    }
    if [&start, &goal].iter().all(|end| end.cell.is_none() && end.glyphs.is_empty()) {
        if plan.marks.is_empty()
            && let Some(ends) = gaps::ends(plan)
        {
            let [starts, goals] = ends.map(|gap| {
                gap.iter().map(|&it| rank_in(plan.size, it.into()) as Rank).collect_vec()
            });
            return Ok((marks(&starts, &goals), EndsFrom::Gaps));
        }
        if let (Ok(&Some(first)), Ok(&Some(last))) =
            (start.marks.keys().exactly_one(), goal.marks.keys().exactly_one())
        {
            ensure!(
                PAIRS.contains(&(first, last)),
                "`{first}` and `{last}` are not a usual pair of ends: if they are the ends, add --start {first} --goal {last}"
            );
        }
    }

    let starts = start.cells(plan)?;
    let cell = |rank: Rank| cell_at(plan.size, rank as usize);
    let shown = notation.show(cell(starts[0]));
    if let Some(&second) = starts.get(1) {
        let (count, second) = (count_of(starts.len(), "start"), notation.show(cell(second)));
        bail!(
            "the maze marks {count}, such as {shown} and {second}: pick one with --from {}",
            coordinates(plan.notation())
        );
    }
    match plan.other_way() {
        _ if plan.is_open(cell(starts[0])) => {}
        Some(other_way) => {
            bail!("the start {shown} is a wall: {other_way}; or move it with --from")
        }
        None if start.cell.is_none() => {
            bail!("the maze marks no ends, and the corner {shown} is a wall: give --from and --to")
        }
        None => bail!("the start {shown} is a wall: move it with --from"),
    }
    let goals = goal.cells(plan)?;
    // A goal on a wall gives the answer -1, since puzzles do that on purpose. A start on a wall is
    // an error, since it more likely means that the file was misread.
    if !plan.is_open(cell(goals[0])) {
        let shown = notation.show(cell(goals[0]));
        source.note(format!("the goal {shown} is a wall, so no route reaches it; --to moves it"));
    }
    let is_named = from.or(to).is_some() || !plan.marks.is_empty();
    Ok((marks(&starts, &goals), if is_named { EndsFrom::Named } else { EndsFrom::Corners }))
}

fn marks(starts: &[Rank], goals: &[Rank]) -> Marks {
    let mut marks = Marks::default();
    for (mark, ranks) in [(Mark::Start, starts), (Mark::Goal, goals)] {
        ranks.iter().for_each(|&rank| marks.insert(mark, rank as usize));
    }
    marks
}

/// The form of a cell in `--from` and `--to`, such as `ROW,COL`.
fn coordinates(notation: Notation) -> String {
    notation.names().trim_matches(['(', ')']).to_uppercase()
}

impl End<'_> {
    /// A usual mark is an open cell even where `--open` does not name it. If a flag puts the end
    /// somewhere else, the letter may have been meant as a wall, as `T` is for a tree.
    fn note_idle_marks(&self, plan: &Plan, source: Source) {
        let Some(given) = self.cell.map(|cell| rank_in(plan.size, cell) as Rank) else { return };
        let idle = self.marks.iter().filter(|(_, ranks)| ranks[..] != [given]);
        for letter in idle.filter_map(|(letter, _)| *letter) {
            source.note(format!(
                "`{letter}` is read as an open cell: if it is a wall, add --wall {letter}"
            ));
        }
    }

    fn cells(&self, plan: &Plan) -> Result<Cow<'_, [Rank]>> {
        let only = |cell| Ok(vec![rank_in(plan.size, cell) as Rank].into());
        let Self { what, cell_flag, glyph_flag, .. } = self;
        let names = coordinates(plan.notation());
        if let Some(cell) = self.cell {
            return only(cell);
        }
        let has_corners = self.corner.is_some() && matches!(plan.walls, Walls::Blocks(_));
        match self.marks.values().at_most_one() {
            Ok(Some(cells)) => Ok(cells.into()),
            Ok(None) if !self.glyphs.is_empty() => {
                bail!("the maze has no cell that {glyph_flag} names")
            }
            Ok(None) if !plan.marks.is_empty() => {
                bail!(
                    "the maze marks no {what}: give {cell_flag} {names}, or its glyph with {glyph_flag}"
                )
            }
            Ok(None) if has_corners => only(self.corner.unwrap_or_default()),
            Ok(None) => {
                bail!("the maze marks no start or goal: give --from {names} and --to {names}")
            }
            Err(_) => bail!(
                "the {what} could be `{}`: pick one with {glyph_flag}, or make one a wall with --wall",
                self.marks.keys().flatten().join("` or `")
            ),
        }
    }
}
