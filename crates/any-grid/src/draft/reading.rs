//! A way to read the samples. Each case is a sequence of pieces, and a piece takes its size from
//! the numbers that came before it. Given a reading, the lines of a sample come out as cases, or as
//! the line that does not fit.

use std::ops::Range;

use maze_core::Size3;
use maze_judge::Framing;

use super::{Line, WordType, whole_number};

#[derive(Clone)]
pub struct Reading {
    pub framing: Framing,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Piece {
    /// One line that holds the case's numbers with these indexes.
    Numbers(Range<usize>),
    Grid(GridForm),
    /// Lines that all have these fields. A lone word is a list of one line.
    List {
        lines: Length,
        fields: Vec<WordType>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GridForm {
    pub sides: Sides,
    /// Whether spaces part the cells of a row.
    pub is_spaced: bool,
}

/// The levels, the rows and the columns.
pub type Sides = [Length; 3];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Length {
    /// The case's number with this index gives it.
    Given(usize),
    Fixed(usize),
}

/// The length of a side that a grid does not have, or of a list that is a single line.
pub const ONE: Length = Length::Fixed(1);

/// One case of a sample, as far as it has been read.
#[derive(Clone)]
pub struct SampleCase<'a> {
    /// The lines of each piece.
    pub blocks: Vec<&'a [Line]>,
    /// The numbers of all its [`Piece::Numbers`].
    pub numbers: Vec<i64>,
    /// The lines that follow, up to any terminator.
    pub rest: &'a [Line],
}

/// The line that does not fit a piece. There is none if the piece needs more lines than are left.
pub type Misfit<'a> = Option<&'a Line>;

impl Length {
    pub fn number(self) -> Option<usize> {
        if let Self::Given(index) = self { Some(index) } else { None }
    }
}

impl Piece {
    /// Its form, if it can be the `GRID`. A single row of numbers is only ever a part beside that.
    pub fn full_grid(&self) -> Option<GridForm> {
        match *self {
            Self::Grid(form @ GridForm { sides: [_, rows, _], .. }) if rows != ONE => Some(form),
            _ => None,
        }
    }

    /// The indexes of its numbers, if it is a line of numbers.
    pub fn numbers(&self) -> Option<Range<usize>> {
        if let Self::Numbers(indexes) = self { Some(indexes.clone()) } else { None }
    }
}

impl<'a> SampleCase<'a> {
    /// The value of `length` in this case. A negative number counts as too long for any sample.
    pub fn length(&self, length: Length) -> usize {
        match length {
            Length::Given(index) => self.numbers[index].try_into().unwrap_or(usize::MAX),
            Length::Fixed(length) => length,
        }
    }

    pub fn size(&self, sides: Sides) -> Size3 {
        let [levels, rows, cols] = sides.map(|side| self.length(side));
        Size3 { levels, rows, cols }
    }

    /// The case with one more piece read.
    pub fn then(mut self, piece: &Piece) -> Result<Self, Misfit<'a>> {
        let count = match *piece {
            Piece::Numbers(_) => 1,
            Piece::Grid(form) => match self.size(form.sides) {
                Size3 { levels: 0, .. } | Size3 { rows: 0, .. } => return Err(None),
                size => size.levels.saturating_mul(size.rows),
            },
            Piece::List { lines, .. } => self.length(lines),
        };
        let (block, rest) = self.rest.split_at_checked(count).ok_or(None)?;
        for line in block {
            let fits = match piece {
                Piece::Numbers(indexes) => {
                    self.numbers.extend(line.numbers.iter().flatten());
                    self.numbers.len() == indexes.end
                }
                Piece::Grid(form) => line.width(form.is_spaced) == Some(self.size(form.sides).cols),
                Piece::List { fields, .. } => line.has_fields(fields),
            };
            if !fits {
                return Err(Some(line));
            }
        }
        self.blocks.push(block);
        Ok(Self { rest, ..self })
    }
}

impl Reading {
    /// The index of the piece that is the `GRID`, with its form.
    pub fn grid(&self) -> Option<(usize, GridForm)> {
        (0..).zip(&self.pieces).find_map(|(index, piece)| Some((index, piece.full_grid()?)))
    }

    /// The indexes of the numbers on each line of numbers.
    pub fn number_lines(&self) -> impl Iterator<Item = Range<usize>> {
        self.pieces.iter().filter_map(Piece::numbers)
    }

    /// Whether the number with this index gives the size of any piece.
    pub fn is_a_length(&self, number: usize) -> bool {
        self.pieces.iter().any(|piece| match piece {
            Piece::Numbers(_) => false,
            Piece::Grid(form) => form.sides.contains(&Length::Given(number)),
            Piece::List { lines, .. } => *lines == Length::Given(number),
        })
    }

    /// The lines of a sample's cases, and how many cases there must be, if the framing says so.
    fn unframed<'a>(&self, sample: &'a [Line]) -> Option<(&'a [Line], Option<i64>)> {
        match &self.framing {
            Framing::Single => Some((sample, Some(1))),
            Framing::Counted => Some((sample.get(1..)?, Some(whole_number(&sample[0].text)?))),
            Framing::Terminated(text) if text.is_empty() => Some((sample, None)),
            Framing::Terminated(text) => {
                let (last, cases) = sample.split_last()?;
                (last.text == *text).then_some((cases, None))
            }
        }
    }

    /// The case that begins at the first of `lines`.
    fn case<'a>(&self, lines: &'a [Line]) -> Result<SampleCase<'a>, Misfit<'a>> {
        let start = SampleCase { blocks: Vec::new(), numbers: Vec::new(), rest: lines };
        self.pieces.iter().try_fold(start, SampleCase::then)
    }

    pub fn first_case<'a>(&self, sample: &'a [Line]) -> Option<SampleCase<'a>> {
        let (lines, _) = self.unframed(sample)?;
        self.case(lines).ok()
    }

    /// All the cases of a sample. The reading must have a piece.
    pub fn cases<'a>(&self, sample: &'a [Line]) -> Result<Vec<SampleCase<'a>>, Misfit<'a>> {
        let (mut rest, count) = self.unframed(sample).ok_or(None)?;
        let mut cases = Vec::new();
        while !rest.is_empty() && count != Some(cases.len() as i64) {
            let case = self.case(rest)?;
            rest = case.rest;
            cases.push(case);
        }
        let is_whole = !cases.is_empty() && count.is_none_or(|count| count == cases.len() as i64);
        if is_whole && rest.is_empty() { Ok(cases) } else { Err(rest.first()) }
    }
}
