//! Thin walls drawn between posts (`+--+` or `o---o`), or with underscores and bars (`|_ _|`).
//!
//! Both kinds are first cut into a [`Drawing`], which says where the sides of each cell stand in
//! the text. The walls and the marks are then read in the same way for both.

use std::ops::Range;

use itertools::Itertools;
use maze_core::{Cell, Direction, GridCell, GridSize, Size, WallGrid};
use maze_text::Result;

use crate::advice;
use crate::area::Area;
use crate::border::{Border, OuterSide};
use crate::legend::{Meaning, Meanings};
use crate::options::GlyphFlags;
use crate::plan::{Plan, Walls};
use crate::source::Source;
use crate::table::{Code, Row, Table};

const BY_GLYPH: &str =
    "each cell needs posts at its corners; --format text --wall '+-|' reads a glyph a cell";

fn is_post(code: Code) -> bool {
    matches!(code, b'o' | b'+')
}

/// Whether these two lines are the beginning of a drawing. The top edge may hold up to two marks.
pub(crate) fn begins(top: &str, next: &str) -> bool {
    let top = top.trim();
    let others = |strokes: &str| top.chars().filter(|&glyph| !strokes.contains(glyph)).count();
    let is_between = |post| top.len() > 2 && top.starts_with(post) && top.ends_with(post);
    let has_bars = next.contains('|');
    (is_between('+') || is_between('o')) && (others("o+- ") == 0 || others("o+- ") <= 2 && has_bars)
        || top.contains('_') && others("_. ") <= 2 && has_bars
}

/// Where the parts of a drawing stand.
struct Drawing<'t> {
    source: Source<'t>,
    /// The column of each vertical grid line.
    lines: Vec<usize>,
    /// The text of each horizontal grid line.
    edges: Vec<&'t Row<'t>>,
    /// The text of each row of cells. In a drawing with underscores, the same line of text is also
    /// the edge below those cells.
    cells: Vec<&'t Row<'t>>,
    /// The glyph of a horizontal wall.
    dash: Code,
}

/// The glyph in column `col`. A short row goes on in spaces.
fn at(row: &Row, col: usize) -> Code {
    row.cells.get(col).copied().unwrap_or(b' ')
}

pub(crate) fn read(source: Source, text: &str, flags: &GlyphFlags) -> anyhow::Result<Plan> {
    let mut table = Table::of_glyphs(source, text)?;
    for row in &mut table.rows {
        row.cells = row.trimmed().to_vec().into();
    }
    let top = table.rows.iter().find(|row| !row.cells.is_empty());
    let top = top.ok_or_else(|| source.ends_early("a maze"))?;
    let drawing =
        if top.cells.contains(&b'_') { underscores(&table)? } else { posts(&table, top)? };
    let meanings = Meanings::of(&table, flags)?;
    let strokes: &[u8] = if drawing.dash == b'_' { b"_|. " } else { b"o+-|. " };
    let mut unknown = meanings.codes(|meaning| matches!(meaning, Meaning::Unknown | Meaning::Wall));
    unknown.retain(|&code| !strokes.contains(&code) && !flags.mentions(table.value(code)));
    advice::refuse_unknown(&table, &meanings, unknown, "--open")?;
    drawing.plan(&meanings)
}

/// Cuts up a drawing with posts. Those of its `top` edge show where the columns are.
fn posts<'t>(table: &'t Table, top: &Row) -> Result<Drawing<'t>> {
    let source = table.source;
    let lines = top.cells.iter().positions(|&code| is_post(code)).collect_vec();
    if lines.len() < 2 || lines.iter().tuple_windows().any(|(left, right)| left + 1 == *right) {
        return Err(source.error(top.text, "expected a top edge such as `+--+--+` or `o---o---o`"));
    }
    // Lines of posts and lines of cells take turns. An empty line counts as a row of cells only if
    // it stands between two lines of posts.
    let mut rows: Vec<&Row> = Vec::new();
    let mut empty_line = None;
    let is_closed = |edge: &Row| {
        2 * lines.iter().filter(|&&col| at(edge, col + 1) == b'-').count() >= lines.len()
    };
    for row in &table.rows {
        if row.cells.is_empty() {
            empty_line = Some(row);
            continue;
        }
        if let Some(empty) = empty_line.take()
            && rows.len() % 2 == 1
            && is_post(at(row, lines[0]))
        {
            if rows.len() > 1 && is_closed(rows[rows.len() - 1]) && is_closed(row) {
                let error = source.error(empty.text, "this empty line parts two drawings");
                return Err(error.with_help("keep one drawing in the file"));
            }
            rows.push(empty);
        }
        rows.push(row);
    }
    if rows.len().is_multiple_of(2) || rows.len() < 3 {
        return Err(source.ends_early("a bottom edge of posts"));
    }
    let edges = rows.iter().copied().step_by(2).collect_vec();
    for edge in &edges {
        if let Some(&col) = lines.iter().find(|&&col| !is_post(at(edge, col))) {
            return Err(source
                .unexpected(edge.glyph(col), "a post, `o` or `+`")
                .with_help(BY_GLYPH));
        }
    }
    let cells = rows.into_iter().skip(1).step_by(2).collect();
    Ok(Drawing { source, lines, edges, cells, dash: b'-' })
}

/// Cuts up a drawing with underscores. Its bars show where the columns are.
fn underscores<'t>(table: &'t Table) -> Result<Drawing<'t>> {
    let source = table.source;
    let mut blocks = table.blocks();
    let edges = blocks.next().unwrap_or_default().iter().collect_vec();
    if let Some(second) = blocks.next() {
        return Err(source.error(second[0].text, "an empty line parts this from the drawing above"));
    }
    let bars = edges.iter().flat_map(|row| row.cells.iter().positions(|&code| code == b'|'));
    let bars = bars.sorted().dedup().collect_vec();
    let [left, .., right] = bars[..] else {
        return Err(source.ends_early("`|` at the left and the right of the drawing"));
    };
    // The pitch is the distance between two vertical grid lines. The widest pitch that fits the
    // bars and the underscores is taken. If there is no inner bar to go by, the narrowest is taken.
    let fits = |&pitch: &usize| {
        let is_even = |row: &Row, line| {
            (line + 1..line + pitch)
                .map(|col| at(row, col))
                .filter(|it| b" _".contains(it))
                .all_equal()
        };
        let lines = || (left..right).step_by(pitch);
        bars.iter().all(|bar| (bar - left) % pitch == 0)
            && edges.iter().all(|row| lines().all(|line| is_even(row, line)))
    };
    let pitches = if bars.len() > 2 { [4, 3, 2] } else { [2, 3, 4] };
    let message = "expected cells of one width, as in `|_ _|` or `|__|__|`";
    let pitch =
        pitches.into_iter().find(fits).ok_or_else(|| source.error(edges[0].text, message))?;
    let lines = (left..=right).step_by(pitch).collect();
    Ok(Drawing { source, lines, cells: edges[1..].to_vec(), edges, dash: b'_' })
}

impl Drawing<'_> {
    /// The columns of text between the two sides of the cells in column `col`.
    fn inside(&self, col: usize) -> Range<usize> {
        self.lines[col] + 1..self.lines[col + 1]
    }

    /// The text of one side of a cell, and its columns.
    fn side(&self, Cell { row, col }: Cell, side: Direction) -> (&Row<'_>, Range<usize>) {
        match side {
            Direction::North => (self.edges[row], self.inside(col)),
            Direction::South => (self.edges[row + 1], self.inside(col)),
            Direction::West => (self.cells[row], self.lines[col]..self.lines[col] + 1),
            _ => (self.cells[row], self.lines[col + 1]..self.lines[col + 1] + 1),
        }
    }

    /// Whether there is a wall on one side of a cell. Glyphs for which `may_stand` is true are
    /// ignored, because they can stand in a wall as well as in an opening.
    fn has_wall(
        &self,
        cell: Cell,
        side: Direction,
        may_stand: impl Fn(Code) -> bool,
    ) -> Result<bool> {
        let (row, cols) = self.side(cell, side);
        let mut drawn = cols.filter(|&col| !may_stand(at(row, col))).peekable();
        let (stroke, gaps, expected): (_, &[Code], _) = match side {
            Direction::West | Direction::East if self.dash == b'_' => {
                (b'|', b" ._", "`|`, `_` or a space")
            }
            Direction::West | Direction::East => (b'|', b" .", "`|` or a space"),
            _ => (self.dash, b" .", "dashes all the way to the next post, or none"),
        };
        let is_wall = drawn.peek().is_some_and(|&col| at(row, col) == stroke);
        let allowed = if is_wall { &[stroke] } else { gaps };
        match drawn.find(|&col| !allowed.contains(&at(row, col))) {
            Some(col) => Err(self.source.unexpected(row.glyph(col), expected)),
            None => Ok(is_wall),
        }
    }

    fn check_margins(&self) -> Result<()> {
        let left = self.lines[0];
        let right = self.lines[self.lines.len() - 1];
        for row in self.edges.iter().chain(&self.cells) {
            let mut outside = (0..left).chain(right + 1..row.cells.len());
            if let Some(col) = outside.find(|&col| at(row, col) != b' ') {
                return Err(self.source.unexpected(row.glyph(col), "nothing outside the border"));
            }
        }
        Ok(())
    }

    /// The mark in `cell`, if it has one.
    fn mark_in(&self, cell: Cell, meanings: &Meanings) -> Result<Option<Meaning>> {
        let text = self.cells[cell.row];
        let refuse = |col, expected| {
            Err(self.source.unexpected(text.glyph(col), expected).with_help(BY_GLYPH))
        };
        let mut mark = None;
        for col in self.inside(cell.col) {
            let code = at(text, col);
            let meaning = meanings.get(code);
            if meaning.is_end() && mark.replace(meaning).is_some() {
                return refuse(col, "one mark in this cell");
            }
            if !is_item(code, meanings) && !b" ._".contains(&code) {
                return refuse(col, "a space or a mark such as `S` or `G`");
            }
        }
        Ok(mark)
    }

    fn plan(&self, meanings: &Meanings) -> anyhow::Result<Plan> {
        let size = Size { rows: self.cells.len(), cols: self.lines.len() - 1 };
        self.source.check_size(self.edges[0].text, size.into())?;
        self.check_margins()?;
        let mut marks = Vec::new();
        let mut walls = WallGrid::new(size)?;
        for cell in size.cells() {
            marks.extend(self.mark_in(cell, meanings)?.map(|mark| (cell, mark)));
            for side in [Direction::North, Direction::West] {
                // A mark on the line between two cells is refused, because it could belong to
                // either. A line of underscores is also the upper cell's own text, so there a mark
                // is allowed.
                let allows_mark = side == Direction::North && self.dash == b'_';
                let may_stand =
                    |code| is_item(code, meanings) && (allows_mark || !meanings.get(code).is_end());
                if cell.step(side).is_some() && self.has_wall(cell, side, may_stand)? {
                    walls.set_wall(cell, side, true)?;
                }
            }
        }
        let mut sides = Vec::new();
        for (cell, facing) in Area::whole(size).outer_sides() {
            let is_open = !self.has_wall(cell, facing, |code| is_item(code, meanings))?;
            sides.push(OuterSide { cell, is_open });
            // A mark in the border belongs to the cell beside it.
            let (text, cols) = self.side(cell, facing);
            marks.extend(cols.map(|col| (cell, meanings.get(at(text, col)))));
        }
        let mut plan = Plan::new(size.into(), Walls::Thin(walls.into(), Border { sides }));
        for (cell, meaning) in marks {
            plan.mark(cell, meaning);
        }
        Ok(plan)
    }
}

/// Whether `code` is something that stands in the maze, such as a mark, and no part of its lines.
fn is_item(code: Code, meanings: &Meanings) -> bool {
    let meaning = meanings.get(code);
    meaning.is_end() || meaning == Meaning::Open && !b"+-_|. ".contains(&code)
}
