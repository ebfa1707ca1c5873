//! Sorting the cells of the samples into kinds: single glyphs, and ranges of numbers or letters.

use std::collections::HashMap;

use itertools::Itertools;
use maze_inputs::Distinct;

use super::sample::whole_number;
use super::terms::{End, Terms};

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

/// The terms of a draft, as they bear on the cells of one of its grids.
#[derive(Clone, Copy)]
pub struct Hints<'a> {
    pub terms: Terms<'a>,
    /// What begins the names of that grid's guesses.
    pub prefix: &'a str,
}

/// One spelling of a cell, with the index of the case for each time that it stands.
struct Word<'a> {
    text: &'a str,
    /// The number that it spells, or else the code of its first byte.
    value: i64,
    /// Whether a term says that it is a kind of its own.
    is_mark: bool,
    cases: Vec<usize>,
}

impl CellKind {
    /// Its first and its last value, if it is a range of numbers.
    pub fn numbers(&self) -> Option<[i64; 2]> {
        let (first, last) = self.key.split_once("..")?;
        Some([whole_number(first)?, whole_number(last)?])
    }

    /// Its count, if that is 1 in every case, or 2 in every case.
    pub fn steady_count(&self) -> Option<usize> {
        let count = self.counts.iter().copied().all_equal_value().ok();
        count.filter(|count| !self.is_range && (1..=2).contains(count))
    }
}

/// The kinds of the cells of some cases.
pub fn of(cases: &[&[&str]], hints: Hints) -> Vec<CellKind> {
    let mut seen: HashMap<&str, Vec<usize>> = HashMap::new();
    for (case, cells) in cases.iter().enumerate() {
        cells.iter().for_each(|cell| seen.entry(cell).or_default().push(case));
    }
    let words = seen.into_iter().map(|(text, cases)| Word {
        text,
        value: whole_number(text).unwrap_or(text.as_bytes()[0].into()),
        is_mark: hints.terms.is_mark(&format!("{}{text}", hints.prefix)),
        cases,
    });
    let words = words.sorted_by_key(|word| (word.value, word.text)).collect_vec();
    let is_crowded = words.len() > MOST_GLYPHS_APART;
    let (numbers, others): (Vec<_>, Vec<_>) =
        words.into_iter().partition(|it| whole_number(it.text).is_some());
    let is_letter =
        |word: &Word| matches!(word.text.as_bytes(), [byte] if byte.is_ascii_alphabetic());
    let (letters, others): (Vec<_>, Vec<_>) = others.into_iter().partition(is_letter);

    let cases = cases.len();
    let mut kinds = Vec::new();
    for range in split_at_marks(ranges_of_numbers(&numbers, cases, hints), &numbers) {
        let run = within(range, &numbers);
        let kind = kind(range.map(|number| number.to_string()), run, cases);
        kinds.push(CellKind { distinct: distinct(range, run, &kind.counts), ..kind });
    }
    let letter_ranges = ranges_of_letters(&letters, cases, is_crowded, hints);
    let letter_kinds = split_at_marks(letter_ranges, &letters).into_iter().map(|range| {
        kind(range.map(|code| char::from(code as u8).into()), within(range, &letters), cases)
    });
    let other_kinds =
        others.chunks(1).map(|run| kind([run[0].text; 2].map(String::from), run, cases));
    kinds.extend(letter_kinds.chain(other_kinds).sorted_by(|a, b| a.key.cmp(&b.key)));
    kinds
}

/// The first and the last value of each kind of number.
fn ranges_of_numbers(numbers: &[Word], cases: usize, hints: Hints) -> Vec<[i64; 2]> {
    let name = &format!("{}cells", hints.prefix);
    let plain = || numbers.iter().filter(|word| !word.is_mark).map(|word| word.value);
    let first = plain().chain(hints.terms.constant(name, End::Least)).min();
    let last = plain().chain(hints.terms.constant(name, End::Most)).max();
    let (Some(first), Some(last), true) = (first, last, hints.terms.settles_an_end(name)) else {
        return runs_of_numbers(numbers, cases).into_iter().map(ends_of).collect();
    };
    let mut ranges = vec![[first, last]];
    if last.abs_diff(first) < MOST_NUMBERS_APART as u64 {
        ranges = (first..=last).map(|value| [value; 2]).collect();
    }
    let marks_outside = numbers.iter().filter(|word| !(first..=last).contains(&word.value));
    ranges.extend(marks_outside.map(|word| [word.value; 2]));
    ranges
}

/// The codes of the first and the last letter of each kind of letter.
fn ranges_of_letters(
    letters: &[Word],
    cases: usize,
    is_crowded: bool,
    hints: Hints,
) -> Vec<[i64; 2]> {
    let is_single = |word: &Word| cases > 1 && word.stands_once_in(cases);
    let follows =
        |a: &Word, b: &Word| is_crowded && a.value + 1 == b.value && !is_single(a) && !is_single(b);
    let runs = letters
        .chunk_by(follows)
        .flat_map(|run| run.chunks(if run.len() < 3 { 1 } else { run.len() }));
    let mut ranges = runs.map(ends_of).collect_vec();
    if hints.terms.holds(&format!("{}letters", hints.prefix)) == Some(false) {
        for whole in [[b'a', b'z'], [b'A', b'Z']].map(|ends| ends.map(i64::from)) {
            let is_part = |[first, _]: &[i64; 2]| (whole[0]..=whole[1]).contains(first);
            if ranges.iter().any(|range| is_part(range) && range[0] < range[1]) {
                ranges.retain(|range| !is_part(range));
                ranges.push(whole);
            }
        }
    }
    ranges
}

fn ends_of(run: &[Word]) -> [i64; 2] {
    [run[0].value, run[run.len() - 1].value]
}

/// Those of `words`, which are in order, that lie in a range.
fn within<'w, 'a>([first, last]: [i64; 2], words: &'w [Word<'a>]) -> &'w [Word<'a>] {
    &words
        [words.partition_point(|it| it.value < first)..words.partition_point(|it| it.value <= last)]
}

/// `ranges`, cut so that each of the marks among `words` has one to itself.
fn split_at_marks(ranges: Vec<[i64; 2]>, words: &[Word]) -> Vec<[i64; 2]> {
    let mut pieces = Vec::new();
    for [first, last] in ranges {
        let mut rest = Some(first);
        for mark in within([first, last], words).iter().filter(|word| word.is_mark) {
            pieces
                .extend(rest.filter(|&from| from < mark.value).map(|from| [from, mark.value - 1]));
            pieces.push([mark.value; 2]);
            rest = (mark.value < last).then(|| mark.value + 1);
        }
        pieces.extend(rest.map(|from| [from, last]));
    }
    pieces
}

impl Word<'_> {
    fn stands_once_in(&self, cases: usize) -> bool {
        self.cases.iter().copied().eq(0..cases)
    }

    fn repeats(&self) -> bool {
        self.cases.iter().tuple_windows().any(|(a, b)| a == b)
    }
}

/// Parts the numbers, which are in order, into one range of amounts and the marks round it.
fn runs_of_numbers<'w, 'a>(numbers: &'w [Word<'a>], cases: usize) -> Vec<&'w [Word<'a>]> {
    let is_single = |word: &Word| word.stands_once_in(cases);
    if numbers.len() >= MOST_NUMBERS_APART && !numbers.iter().any(Word::repeats) {
        return vec![numbers];
    }
    // A few values that stand once, among a few that fill most of the grid, are all kinds of cell.
    let singles = numbers.iter().filter(|word| is_single(word)).count();
    let cells = numbers.iter().map(|word| word.cases.len()).sum::<usize>();
    let are_marks = singles <= MOST_NUMBERS_APART && 4 * singles * cases <= cells;
    if numbers.len() - if are_marks { singles } else { 0 } <= MOST_NUMBERS_APART {
        return numbers.chunks(1).collect();
    }
    // A lone negative number, such as -1 for a wall, is a kind of its own and not an amount. So is
    // the lowest or the highest number, if each of several cases has it exactly once.
    let is_mark = |word: &Word| cases > 1 && is_single(word);
    let is_code = numbers[0].value < 0 && numbers[1].value >= 0;
    let (low, rest) = numbers.split_at(usize::from(is_code || is_mark(&numbers[0])));
    let (middle, high) = rest.split_at(rest.len() - usize::from(is_mark(&rest[rest.len() - 1])));
    [low, middle, high].into_iter().filter(|run| !run.is_empty()).collect()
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
fn distinct(range: [i64; 2], run: &[Word], counts: &[usize]) -> Option<Distinct> {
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
    let values = last.abs_diff(first) as f64 + 1.0;
    let taken = counts.iter().flat_map(|&count| 0..count);
    let chance: f64 = taken.map(|taken| 1.0 - taken as f64 / values).product();
    (chance < UNLIKELY).then_some(Distinct::Values)
}
