//! A maze as a file gives it, and the choice of its ends.

use anyhow::{Result, anyhow, bail, ensure};
use itertools::Itertools;
use maze_core::{Cell3, Direction, Size3};
use maze_model::{Board, Case, Mark, Notation};
use maze_text::{Bits, count_of};

use crate::source::Line;

/// A maze whose ends are yet to be chosen.
pub struct Plan {
    /// The walls.
    pub board: Board,
    /// How its cells are written.
    pub notation: Notation,
    /// The letters in it, in upper case.
    pub(crate) marks: Vec<(char, Cell3)>,
    /// Whether the corners are the ends when nothing is marked.
    pub(crate) has_corner_ends: bool,
    /// The flag to suggest when an end is on a wall.
    pub(crate) other_walls: Option<&'static str>,
}

/// The letters that mark a start and a goal.
const PAIRS: [(char, char); 4] = [('S', 'E'), ('S', 'G'), ('S', 'T'), ('A', 'B')];

pub(crate) fn is_mark(glyph: char) -> bool {
    "SEGTABse".contains(glyph)
}

impl Plan {
    pub(crate) fn new(board: Board) -> Self {
        Self {
            board,
            notation: Notation::ROW_COL,
            marks: Vec::new(),
            has_corner_ends: false,
            other_walls: None,
        }
    }

    /// A plan of the `size` that `line` gave or ended.
    pub(crate) fn from_words(size: Size3, words: &[u64], line: Line) -> maze_text::Result<Self> {
        let board = Board::from_bits(line.check_size(size)?, words, &Direction::ALL);
        Ok(Self::new(board.map_err(|error| line.error(error.to_string()))?))
    }

    /// Settles the ends: by the flags, or else by the marks, or else by the corners.
    pub fn into_case(self, from: Option<&str>, to: Option<&str>) -> Result<Case> {
        let marked =
            |letter| self.marks.iter().filter(move |mark| mark.0 == letter).map(|mark| mark.1);
        let present = |letters: [char; 4]| {
            letters.into_iter().unique().filter(|&it| marked(it).next().is_some()).collect_vec()
        };
        let (firsts, lasts) =
            (present(PAIRS.map(|pair| pair.0)), present(PAIRS.map(|pair| pair.1)));
        if let (None, None, &[first], &[last]) = (from, to, &firsts[..], &lasts[..]) {
            ensure!(
                PAIRS.contains(&(first, last)),
                "`{first}` and `{last}` are not a pair of ends: name them with --from and --to, or make one a wall with --wall"
            );
        }
        let Size3 { rows, cols, .. } = self.board.size();
        let names = self.notation.names().trim_matches(['(', ')']).to_uppercase();
        let end = |flag: &str, given: Option<&str>, letters: &[char], corner: Cell3| {
            let what = if flag == "--from" { "start" } else { "goal" };
            let cells = match (given, letters) {
                (Some(text), _) => {
                    let cell = self.notation.parse(text.trim_matches(['(', ')']));
                    vec![cell.ok_or_else(|| anyhow!("{flag} takes {names}, counted from 0"))?]
                }
                (None, &[letter]) => marked(letter).collect(),
                (None, []) if self.marks.is_empty() && self.has_corner_ends => vec![corner],
                (None, []) if self.marks.is_empty() => {
                    bail!("the maze marks no start or goal: give --from {names} and --to {names}")
                }
                (None, []) => bail!("the maze marks no {what}: give {flag} {names}"),
                (None, _) => bail!(
                    "the {what} could be `{}`: give {flag} {names}, or make one a wall with --wall",
                    letters.iter().join("` or `")
                ),
            };
            self.check_end(what, flag, cells[0]).map(|()| cells)
        };
        let starts = end("--from", from, &firsts, Cell3::default())?;
        let goals = end("--to", to, &lasts, Cell3 { level: 0, row: rows - 1, col: cols - 1 });
        let [start] = starts[..] else {
            let (first, second) = (self.notation.show(starts[0]), self.notation.show(starts[1]));
            bail!(
                "the maze marks {}, such as {first} and {second}: pick one with --from {names}",
                count_of(starts.len(), "start")
            );
        };
        Ok(Case::new(self.board).with(Mark::Start, [start]).with(Mark::Goal, goals?))
    }

    /// A goal on a wall has no route, which is an answer. A start on one is more likely a misreading.
    fn check_end(&self, what: &str, flag: &str, cell: Cell3) -> Result<()> {
        let (size, shown) = (self.board.size(), self.notation.show(cell));
        let last = Cell3 { level: size.levels - 1, row: size.rows - 1, col: size.cols - 1 };
        let is_inside = cell.level <= last.level && cell.row <= last.row && cell.col <= last.col;
        ensure!(
            is_inside,
            "{flag} {shown} is outside the maze, whose last cell is {}",
            self.notation.show(last)
        );
        match self.other_walls {
            _ if self.board.is_open(cell) => Ok(()),
            Some(other) if what == "start" => {
                bail!(
                    "the start {shown} is a wall: if the file is the other way round, add {other}; or move it with {flag}"
                )
            }
            _ if what == "start" => bail!("the start {shown} is a wall: move it with {flag}"),
            _ => {
                maze_cli::console::tell(format_args!(
                    "warning: the goal {shown} is a wall, so no route reaches it"
                ));
                Ok(())
            }
        }
    }
}

/// The numbers of a line that could be `rows cols`.
pub(crate) fn size_line(line: Line) -> Option<[usize; 2]> {
    let (rows, cols) = line.text.split_whitespace().collect_tuple()?;
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    Some([number(rows)?, number(cols)?])
}

/// Collects rows of cells, and holds them to one length and to any `rows cols` line.
pub(crate) struct RowSink<'a> {
    header: Option<(Line<'a>, [usize; 2])>,
    pub bits: Bits,
    pub rows: usize,
    pub cols: Option<usize>,
}

impl<'a> RowSink<'a> {
    pub fn new(header: Option<(Line<'a>, [usize; 2])>) -> maze_text::Result<Self> {
        if let Some((line, [rows, cols])) = header {
            line.check_size(Size3 { levels: 1, rows, cols })?;
        }
        Ok(Self { header, bits: Bits::default(), rows: 0, cols: header.map(|(_, [_, cols])| cols) })
    }

    /// Ends a row of `len` cells, whose bits have been pushed.
    pub fn end_row(&mut self, line: Line, len: usize) -> maze_text::Result<()> {
        let cols = *self.cols.get_or_insert(len);
        self.rows += 1;
        match self.header {
            _ if len != cols => {
                let message =
                    format!("expected {} in this row, found {len}", count_of(cols, "cell"));
                Err(line.error(message))
            }
            Some((header, [rows, _])) if self.rows > rows => Err(line.error(format!(
                "expected only {}, as line {} says",
                count_of(rows, "row"),
                header.number
            ))),
            _ => line.check_size(Size3 { levels: 1, rows: self.rows, cols }).map(drop),
        }
    }

    pub fn finish(self, source: &crate::Source, first: Line) -> maze_text::Result<Plan> {
        let wanted = self.header.map_or(1, |(_, [rows, _])| rows);
        if self.rows < wanted {
            return Err(source.ends_early(&format!("row {} of {wanted}", self.rows + 1)));
        }
        let size = Size3 { levels: 1, rows: self.rows, cols: self.cols.unwrap_or(0) };
        Ok(Plan {
            has_corner_ends: true,
            ..Plan::from_words(size, &self.bits.into_words(), first)?
        })
    }
}
