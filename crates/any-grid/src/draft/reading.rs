//! A way to read the samples. Each case is a sequence of pieces, and a piece takes its size from the
//! numbers that came before it.

use maze_judge::Framing;

use super::sample::{Line, WordType, whole_number};

#[derive(Clone)]
pub struct Reading {
    pub framing: Framing,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Piece {
    /// One line of this many numbers.
    Numbers(usize),
    /// The sides are the levels, the rows and the columns.
    Grid { sides: [Length; 3], is_spaced: bool },
    /// Lines that all have these fields. A lone word is a list of one line.
    List { lines: Length, fields: Vec<WordType> },
}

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
    /// Whether it can be the `GRID`. A single row of numbers is only ever a part beside that.
    pub fn is_full_grid(&self) -> bool {
        matches!(self, Self::Grid { sides, .. } if sides[1] != ONE)
    }
}

impl<'a> SampleCase<'a> {
    /// A case that begins at the first of `lines`.
    pub fn at(lines: &'a [Line]) -> Self {
        Self { blocks: Vec::new(), numbers: Vec::new(), rest: lines }
    }

    /// The value of `length` in this case. A negative number counts as too long for any sample.
    pub fn length(&self, length: Length) -> usize {
        match length {
            Length::Given(index) => usize::try_from(self.numbers[index]).unwrap_or(usize::MAX),
            Length::Fixed(length) => length,
        }
    }

    pub fn size(&self, sides: [Length; 3]) -> [usize; 3] {
        sides.map(|side| self.length(side))
    }

    /// The case with one more piece read.
    pub fn then(mut self, piece: &Piece) -> Result<Self, Misfit<'a>> {
        let count = match *piece {
            Piece::Numbers(_) => 1,
            Piece::Grid { sides, .. } => {
                let [levels, rows, _] = self.size(sides);
                Some(levels.saturating_mul(rows)).filter(|&count| count > 0).ok_or(None)?
            }
            Piece::List { lines, .. } => self.length(lines),
        };
        let fits = |line: &&Line| match piece {
            &Piece::Numbers(count) => line.numbers.as_ref().is_some_and(|it| it.len() == count),
            Piece::Grid { sides, is_spaced } => {
                line.width(*is_spaced) == Some(self.length(sides[2]))
            }
            Piece::List { fields, .. } => line.has_fields(fields),
        };
        let (block, rest) = self.rest.split_at_checked(count).ok_or(None)?;
        if let Some(misfit) = block.iter().find(|line| !fits(line)) {
            return Err(Some(misfit));
        }
        if let (Piece::Numbers(_), [line]) = (piece, block) {
            self.numbers.extend(line.numbers.iter().flatten());
        }
        self.blocks.push(block);
        Ok(Self { rest, ..self })
    }
}

impl Reading {
    /// The index of the piece that is the `GRID`, with its sides and whether it is spaced.
    pub fn grid(&self) -> Option<(usize, [Length; 3], bool)> {
        self.pieces.iter().enumerate().find_map(|(index, piece)| match *piece {
            Piece::Grid { sides, is_spaced } if piece.is_full_grid() => {
                Some((index, sides, is_spaced))
            }
            _ => None,
        })
    }

    /// The indexes of the numbers on each line of numbers, with the index of its piece.
    pub fn number_lines(&self) -> Vec<(usize, std::ops::Range<usize>)> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for (index, piece) in self.pieces.iter().enumerate() {
            if let Piece::Numbers(count) = piece {
                lines.push((index, start..start + count));
                start += count;
            }
        }
        lines
    }

    /// Whether the number with this index gives the size of any piece.
    pub fn is_a_length(&self, number: usize) -> bool {
        self.pieces.iter().any(|piece| match piece {
            Piece::Numbers(_) => false,
            Piece::Grid { sides, .. } => sides.contains(&Length::Given(number)),
            Piece::List { lines, .. } => *lines == Length::Given(number),
        })
    }

    /// The lines of a sample's cases, and how many cases there must be, if the framing says so.
    pub fn unframed<'a>(&self, sample: &'a [Line]) -> Option<(&'a [Line], Option<i64>)> {
        match &self.framing {
            Framing::Single => Some((sample, Some(1))),
            Framing::Counted => Some((sample.get(1..)?, Some(whole_number(&sample[0].text)?))),
            Framing::Terminated(text) if text.is_empty() => Some((sample, None)),
            Framing::Terminated(text) => {
                sample.split_last().filter(|(last, _)| last.text == *text).map(|it| (it.1, None))
            }
        }
    }

    /// The case that begins at the first of `lines`.
    pub fn case<'a>(&self, lines: &'a [Line]) -> Result<SampleCase<'a>, Misfit<'a>> {
        self.pieces.iter().try_fold(SampleCase::at(lines), SampleCase::then)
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
