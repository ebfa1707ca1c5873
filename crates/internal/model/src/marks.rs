//! Cells that are more than open or blocked.

use std::iter::successors;

use smallvec::SmallVec;

/// What sets a cell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A search begins here.
    Start,
    /// A route may end here.
    Goal,
    /// Any other mark. The problem chooses what each number means.
    Other(usize),
}

/// The marks of a maze, each with its cells by their [rank](crate::rank_in).
///
/// Half of a large maze may be starts, so the cells are held as bits, 64 to a word. Words in which
/// no cell is marked are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// In the order of the marks, so that equal sets of marks compare as equal.
    by_mark: Vec<(Mark, Words)>,
}

/// Most marks have just one cell, which then needs no allocation.
type Words = SmallVec<[Word; 1]>;

/// The cells that have one mark, among 64 in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Word {
    /// Word 0 holds the cells of rank 0 to 63.
    number: usize,
    bits: u64,
}

impl Marks {
    /// Marks a cell. It is quickest to mark cells in reading order.
    pub fn insert(&mut self, mark: Mark, rank: usize) {
        self.insert_word(mark, rank / 64, 1 << (rank % 64));
    }

    /// Marks the cells whose bits are set in the word with this number. At least one bit must be
    /// set.
    pub fn insert_word(&mut self, mark: Mark, number: usize, bits: u64) {
        let at = self.by_mark.partition_point(|&(other, _)| other < mark);
        if self.by_mark.get(at).is_none_or(|&(other, _)| other != mark) {
            self.by_mark.insert(at, (mark, Words::new()));
        }
        let (_, words) = &mut self.by_mark[at];
        match words.last_mut() {
            Some(last) if last.number == number => last.bits |= bits,
            Some(last) if last.number > number => match find(words, number) {
                Ok(at) => words[at].bits |= bits,
                Err(at) => words.insert(at, Word { number, bits }),
            },
            _ => words.push(Word { number, bits }),
        }
    }

    /// Takes this mark off every cell.
    pub fn remove(&mut self, mark: Mark) {
        self.by_mark.retain(|&(other, _)| other != mark);
    }

    /// Whether the cell has this mark.
    pub fn contains(&self, mark: Mark, rank: usize) -> bool {
        let words = self.words(mark);
        find(words, rank / 64).is_ok_and(|at| words[at].bits >> (rank % 64) & 1 == 1)
    }

    /// The rank of the first cell that has this mark.
    #[inline]
    pub(crate) fn first(&self, mark: Mark) -> Option<usize> {
        self.words(mark).first().map(Word::first_rank)
    }

    /// Whether exactly one cell has this mark.
    #[inline]
    pub(crate) fn is_single(&self, mark: Mark) -> bool {
        matches!(self.words(mark), [word] if word.bits.is_power_of_two())
    }

    /// The cells that have this mark, in reading order.
    pub fn ranks(&self, mark: Mark) -> impl Iterator<Item = usize> {
        let words = self.words(mark).iter();
        words.flat_map(|&word| successors(Some(word), Word::rest)).map(|word| word.first_rank())
    }

    fn words(&self, mark: Mark) -> &[Word] {
        self.by_mark.iter().find(|&&(other, _)| other == mark).map_or(&[], |(_, words)| words)
    }
}

impl Word {
    #[inline]
    fn first_rank(&self) -> usize {
        64 * self.number + self.bits.trailing_zeros() as usize
    }

    /// The word without its first cell, unless that is its only one.
    #[inline]
    fn rest(&self) -> Option<Self> {
        let bits = self.bits & (self.bits - 1);
        (bits != 0).then_some(Self { bits, ..*self })
    }
}

fn find(words: &[Word], number: usize) -> Result<usize, usize> {
    words.binary_search_by_key(&number, |word| word.number)
}

#[cfg(test)]
mod tests {
    use super::{Mark, Marks};

    #[test]
    fn cells_come_back_in_reading_order_however_they_went_in() {
        let filled = |ranks: &[usize]| {
            let mut marks = Marks::default();
            ranks.iter().for_each(|&rank| marks.insert(Mark::Goal, rank));
            marks.insert(Mark::Start, 5);
            marks
        };
        let marks = filled(&[700, 63, 0, 64, 700, 300, 1]);
        assert_eq!(marks, filled(&[0, 1, 63, 64, 300, 700]));
        assert_eq!(marks.ranks(Mark::Goal).collect::<Vec<_>>(), [0, 1, 63, 64, 300, 700]);
        assert_eq!([5, 63, 65].map(|rank| marks.contains(Mark::Goal, rank)), [false, true, false]);
        assert_eq!(marks.ranks(Mark::Other(0)).count(), 0);
    }
}
