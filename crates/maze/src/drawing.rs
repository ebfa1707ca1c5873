//! Thin walls drawn between posts (`+--+` or `o---o`), or with underscores and bars (`|_ _|`).

use std::ops::Range;

use itertools::Itertools;
use maze_core::{Cell, Direction, Size, WallGrid};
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
    Ok(drawing.plan(&meanings)?)
}

fn posts<'t>(table: &'t Table, top: &Row) -> Result<Drawing<'t>> {
    let source = table.source;
    let lines = top.cells.iter().positions(|&code| is_post(code)).collect_vec();
    if lines.len() < 2 || lines.iter().tuple_windows().any(|(left, right)| left + 1 == *right) {
        return Err(source.error(top.text, "expected a top edge such as `+--+--+` or `o---o---o`"));
    }
    // Lines of posts and lines of cells take turns. An empty line counts as a row of cells only if
    // it stands between two lines of posts.
    let (mut rows, mut empty): (Vec<&Row>, _) = (Vec::new(), None);
    let is_closed = |edge: &Row| {
        2 * lines.iter().filter(|&&col| at(edge, col + 1) == b'-').count() >= lines.len()
    };
    for row in &table.rows {
        if row.cells.is_empty() {
            empty = Some(row);
            continue;
        }
        if let Some(empty) =
            empty.take().filter(|_| rows.len() % 2 == 1 && is_post(at(row, lines[0])))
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
    Ok(Drawing {
        source,
        lines,
        edges,
        cells: rows.into_iter().skip(1).step_by(2).collect(),
        dash: b'-',
    })
}

fn underscores<'t>(table: &'t Table) -> Result<Drawing<'t>> {
    let mut blocks = table.blocks();
    let edges = blocks.next().unwrap_or_default().iter().collect_vec();
    if let Some(second) = blocks.next() {
        return Err(table
            .source
            .error(second[0].text, "an empty line parts this from the drawing above"));
    }
    let bars = edges.iter().flat_map(|row| row.cells.iter().positions(|&code| code == b'|'));
    let bars = bars.sorted().dedup().collect_vec();
    let [left, .., right] = bars[..] else {
        return Err(table.source.ends_early("`|` at the left and the right of the drawing"));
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
        pitches.into_iter().find(fits).ok_or_else(|| table.source.error(edges[0].text, message))?;
    let lines = (left..=right).step_by(pitch).collect();
    Ok(Drawing { source: table.source, lines, cells: edges[1..].to_vec(), edges, dash: b'_' })
}

impl Drawing<'_> {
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
        may_stand: &dyn Fn(Code) -> bool,
    ) -> Result<bool> {
        let (row, cols) = self.side(cell, side);
        let mut drawn = cols.map(|col| (col, at(row, col))).filter(|it| !may_stand(it.1));
        let (stroke, gaps, expected): (_, &[Code], _) = match side {
            Direction::West | Direction::East if self.dash == b'_' => {
                (b'|', b" ._", "`|`, `_` or a space")
            }
            Direction::West | Direction::East => (b'|', b" .", "`|` or a space"),
            _ => (self.dash, b" .", "dashes all the way to the next post, or none"),
        };
        let is_wall = drawn.clone().next().is_some_and(|it| it.1 == stroke);
        let allowed = if is_wall { &[stroke] } else { gaps };
        match drawn.find(|(_, code)| !allowed.contains(code)) {
            Some((col, _)) => Err(self.source.unexpected(row.glyph(col), expected)),
            None => Ok(is_wall),
        }
    }

    fn check_margins(&self) -> Result<()> {
        let (left, right) = (self.lines[0], self.lines[self.lines.len() - 1]);
        for row in self.edges.iter().chain(&self.cells) {
            let mut outside = (0..left).chain(right + 1..row.cells.len());
            if let Some(col) = outside.find(|&col| at(row, col) != b' ') {
                return Err(self.source.unexpected(row.glyph(col), "nothing outside the border"));
            }
        }
        Ok(())
    }

    fn plan(&self, meanings: &Meanings) -> Result<Plan> {
        let (source, top) = (self.source, self.edges[0].text);
        let size = Size { rows: self.cells.len(), cols: self.lines.len() - 1 };
        source.check_size(top, size.into())?;
        self.check_margins()?;
        let is_end = |code| meanings.get(code).is_end();
        let is_thing = |code| {
            is_end(code) || !b"+-_|. ".contains(&code) && meanings.get(code) == Meaning::Open
        };
        // A mark on the line between two cells is refused, because it could belong to either. With
        // underscores that line is also the upper cell's own text, so there a mark is allowed.
        let may_part = |code| is_thing(code) && (!is_end(code) || self.dash == b'_');
        let mut marks = Vec::new();
        let mut walls =
            WallGrid::new(size).map_err(|error| source.error(top, error.to_string()))?;
        for (row, col) in (0..size.rows).cartesian_product(0..size.cols) {
            let (cell, text, mut is_marked) = (Cell { row, col }, self.cells[row], false);
            for col in self.inside(col) {
                let code = at(text, col);
                let expected = match code {
                    _ if is_end(code) && is_marked => "one mark in this cell",
                    _ if is_thing(code) || b" ._".contains(&code) => {
                        is_marked |= is_end(code);
                        marks.extend(is_end(code).then_some((cell, code)));
                        continue;
                    }
                    _ => "a space or a mark such as `S` or `G`",
                };
                return Err(source.unexpected(text.glyph(col), expected).with_help(BY_GLYPH));
            }
            let (north, west) = (Direction::North, Direction::West);
            let has_north = row > 0 && self.has_wall(cell, north, &may_part)?;
            let has_west =
                col > 0 && self.has_wall(cell, west, &|it| is_thing(it) && !is_end(it))?;
            for (side, _) in [(north, has_north), (west, has_west)].into_iter().filter(|it| it.1) {
                // `set_wall` fails only for a cell that is off the grid, and this cell is on it.
                let _ = walls.set_wall(cell, side, true);
            }
        }
        let mut sides = Vec::new();
        for (cell, facing) in Area::whole(size).outer_sides() {
            sides.push(OuterSide { cell, is_open: !self.has_wall(cell, facing, &is_thing)? });
            let (text, cols) = self.side(cell, facing);
            marks.extend(cols.map(|col| (cell, at(text, col))));
        }
        let mut plan = Plan::new(size.into(), Walls::Thin(walls.into(), Border { sides }));
        for (cell, code) in marks {
            plan.mark(cell, meanings.get(code));
        }
        Ok(plan)
    }
}
