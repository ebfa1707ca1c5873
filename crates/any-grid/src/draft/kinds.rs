//! Sorting the cells of the samples into kinds: single glyphs, and ranges of numbers or letters.
//!
//! A few different cells each mean something of their own, such as a wall or a start. Many are more
//! likely amounts, such as heights, and then the values between them are legal too.

use itertools::Itertools;
use maze_inputs::Distinct;

use super::{End, SampleGrid, Terms, whole_number};

/// With more different numbers than this, cells hold amounts and not kinds.
const MOST_NUMBERS_APART: usize = 4;
/// With more glyphs than this, letters in a row of the alphabet are one range.
const MOST_GLYPHS_APART: usize = 8;
/// What the samples would show by chance less often than this is taken for a promise.
pub const UNLIKELY: f64 = 0.05;

/// One line of `[cells]`.
pub struct CellKind {
    pub key: String,
    pub is_range: bool,
    /// How many each case has.
    pub counts: Vec<usize>,
    /// Whether the values of a range never repeat within a case.
    pub distinct: Option<Distinct>,
}

/// One spelling of a cell, with the index of the case for each time that it stands.
struct Word<'a> {
    text: &'a str,
    /// The number that it spells, or else the code of its first byte.
    value: i64,
    /// Whether a term says that it is a kind of its own.
    is_mark: bool,
    /// Whether every case has it exactly once.
    is_single: bool,
    cases: Vec<usize>,
}

/// The first and the last value of a range.
type Ends = [i64; 2];

impl Word<'_> {
    /// Whether some case has it twice.
    fn repeats(&self) -> bool {
        self.cases.iter().tuple_windows().any(|(a, b)| a == b)
    }
}

impl CellKind {
    /// Its first and its last value, if it is a range of numbers.
    pub fn numbers(&self) -> Option<Ends> {
        let (first, last) = self.key.split_once("..")?;
        Some([whole_number(first)?, whole_number(last)?])
    }

    /// Its count, if that is 1 in every case, or 2 in every case.
    pub fn steady_count(&self) -> Option<usize> {
        let count = self.counts.iter().copied().all_equal_value().ok();
        count.filter(|count| !self.is_range && (1..=2).contains(count))
    }
}

/// The kinds of the cells of one grid, given for each case. `prefix` begins the names of its
/// guesses.
pub fn of(grids: &[SampleGrid], terms: &Terms, prefix: &str) -> Vec<CellKind> {
    let cells =
        (0..).zip(grids).flat_map(|(case, grid)| grid.cells.iter().map(move |&cell| (cell, case)));
    let words = cells.into_group_map().into_iter().map(|(text, cases)| Word {
        text,
        value: whole_number(text).unwrap_or(text.as_bytes()[0].into()),
        is_mark: terms.is_mark(&format!("{prefix}{text}")),
        is_single: cases.iter().copied().eq(0..grids.len()),
        cases,
    });
    let words = words.sorted_by_key(|word| (word.value, word.text)).collect_vec();
    let is_crowded = words.len() > MOST_GLYPHS_APART;
    let (numbers, others): (Vec<_>, Vec<_>) =
        words.into_iter().partition(|it| whole_number(it.text).is_some());
    let is_letter =
        |word: &Word| matches!(word.text.as_bytes(), [byte] if byte.is_ascii_alphabetic());
    let (letters, others): (Vec<_>, Vec<_>) = others.into_iter().partition(is_letter);

    let cases = grids.len();
    let number_ranges = limited_ranges(&numbers, terms, &format!("{prefix}cells"))
        .unwrap_or_else(|| guessed_ranges(&numbers, cases));
    let mut kinds = Vec::new();
    for range in split_at_marks(number_ranges, &numbers) {
        let run = within(range, &numbers);
        let kind = kind(range.map(|number| number.to_string()), run, cases);
        kinds.push(CellKind { distinct: distinct(range, run, &kind.counts), ..kind });
    }

    let is_mark = |word: &Word| cases > 1 && word.is_single;
    let follows =
        |a: &Word, b: &Word| is_crowded && a.value + 1 == b.value && !is_mark(a) && !is_mark(b);
    // Two letters in a row are too few for a range.
    let runs = letters
        .chunk_by(follows)
        .flat_map(|run| run.chunks(if run.len() < 3 { 1 } else { run.len() }));
    let mut letter_ranges = runs.map(ends_of).collect_vec();
    if terms.holds(&format!("{prefix}letters")) == Some(false) {
        widen_to_whole_alphabets(&mut letter_ranges);
    }
    let letter_kinds = split_at_marks(letter_ranges, &letters).into_iter().map(|range| {
        kind(range.map(|code| char::from(code as u8).into()), within(range, &letters), cases)
    });
    let other_kinds =
        others.chunks(1).map(|run| kind([run[0].text; 2].map(String::from), run, cases));
    kinds.extend(letter_kinds.chain(other_kinds).sorted_by_key(|kind| kind.key.clone()));
    kinds
}

/// The range of each kind of number, if the terms limit the values, which have this `name`.
fn limited_ranges(numbers: &[Word], terms: &Terms, name: &str) -> Option<Vec<Ends>> {
    if !terms.settles_an_end(name) {
        return None;
    }
    let plain = numbers.iter().filter(|word| !word.is_mark).map(|word| word.value);
    let first = plain.clone().chain(terms.constant(name, End::Least)).min()?;
    let last = plain.chain(terms.constant(name, End::Most)).max()?;
    let mut ranges = vec![[first, last]];
    if last.abs_diff(first) < MOST_NUMBERS_APART as u64 {
        ranges = (first..=last).map(|value| [value; 2]).collect();
    }
    let marks_outside = numbers.iter().filter(|word| !(first..=last).contains(&word.value));
    ranges.extend(marks_outside.map(|word| [word.value; 2]));
    Some(ranges)
}

/// Parts the numbers, which are in order, into one range of amounts and the marks round it.
fn guessed_ranges(numbers: &[Word], cases: usize) -> Vec<Ends> {
    if numbers.len() >= MOST_NUMBERS_APART && !numbers.iter().any(Word::repeats) {
        return vec![ends_of(numbers)];
    }
    // A few values that stand once, among a few that fill most of the grid, are all kinds of cell.
    let singles = numbers.iter().filter(|word| word.is_single).count();
    let cells: usize = numbers.iter().map(|word| word.cases.len()).sum();
    let are_marks = singles <= MOST_NUMBERS_APART && 4 * singles * cases <= cells;
    let marks = if are_marks { singles } else { 0 };
    if numbers.len() - marks <= MOST_NUMBERS_APART {
        return numbers.chunks(1).map(ends_of).collect();
    }
    // A lone negative number, such as -1 for a wall, is a kind of its own and not an amount. So is
    // the lowest or the highest number, if each of several cases has it exactly once.
    let is_mark = |word: &Word| cases > 1 && word.is_single;
    let is_code = numbers[0].value < 0 && numbers[1].value >= 0;
    let (low, rest) = numbers.split_at(usize::from(is_code || is_mark(&numbers[0])));
    let (middle, high) = rest.split_at(rest.len() - usize::from(is_mark(&rest[rest.len() - 1])));
    [low, middle, high].into_iter().filter(|run| !run.is_empty()).map(ends_of).collect()
}

/// Where some small letters make a range, this puts all the small letters in its place, and
/// likewise for the capitals.
fn widen_to_whole_alphabets(ranges: &mut Vec<Ends>) {
    for [a, z] in [[b'a', b'z'], [b'A', b'Z']].map(|ends| ends.map(i64::from)) {
        if ranges.iter().any(|[first, last]| (a..=z).contains(first) && first < last) {
            ranges.retain(|[first, _]| !(a..=z).contains(first));
            ranges.push([a, z]);
        }
    }
}

fn ends_of(run: &[Word]) -> Ends {
    [run[0].value, run[run.len() - 1].value]
}

/// Those of `words`, which are in order, that lie in a range.
fn within<'w, 'a>([first, last]: Ends, words: &'w [Word<'a>]) -> &'w [Word<'a>] {
    let start = words.partition_point(|it| it.value < first);
    let end = words.partition_point(|it| it.value <= last);
    &words[start..end]
}

/// `ranges`, cut so that each of the marks among `words` has one to itself.
fn split_at_marks(ranges: Vec<Ends>, words: &[Word]) -> Vec<Ends> {
    let mut pieces = Vec::new();
    for [first, last] in ranges {
        // This is the first value that no piece has yet, if any is left.
        let mut next = Some(first);
        for mark in within([first, last], words).iter().filter(|word| word.is_mark) {
            if let Some(from) = next
                && from < mark.value
            {
                pieces.push([from, mark.value - 1]);
            }
            pieces.push([mark.value; 2]);
            next = (mark.value < last).then(|| mark.value + 1);
        }
        pieces.extend(next.map(|from| [from, last]));
    }
    pieces
}

/// The kind that runs between two spellings, and that holds the words of `run`.
fn kind([first, last]: [String; 2], run: &[Word], cases: usize) -> CellKind {
    let mut counts = vec![0; cases];
    run.iter().flat_map(|word| &word.cases).for_each(|&case| counts[case] += 1);
    let is_range = first != last;
    let key = if is_range { format!("{first}..{last}") } else { first };
    CellKind { key, is_range, counts, distinct: None }
}

/// The promise that a range of numbers keeps, if none repeats and that is unlikely to be chance.
fn distinct(range: Ends, run: &[Word], counts: &[usize]) -> Option<Distinct> {
    if run.len() < 2 || run.iter().any(Word::repeats) {
        return None;
    }
    let [first, last] = ends_of(run);
    let is_low = |word: &Word| {
        word.cases.iter().all(|&case| word.value.abs_diff(first) < counts[case] as u64)
    };
    // A range that a limit has widened has values that no permutation would take.
    if range == [first, last] && run.iter().all(is_low) {
        return Some(Distinct::Permutation);
    }
    // This is the chance that values drawn at random from the range would never repeat.
    let values = last.abs_diff(first) as f64 + 1.0;
    let taken = counts.iter().flat_map(|&count| 0..count);
    let chance: f64 = taken.map(|taken| 1.0 - taken as f64 / values).product();
    (chance < UNLIKELY).then_some(Distinct::Values)
}
