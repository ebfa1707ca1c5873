//! What the samples show of the cells: their kinds, their counts, and the promises that never varied.

use std::collections::BTreeMap;

use itertools::Itertools;
use maze_core::{Direction, Size3};
use maze_model::{Board, UNREACHED, cell_at};
use maze_text::Bits;

use super::reading::Seen;
use super::sample::whole_number;

/// With more different numbers than this, cells hold amounts and not kinds.
const MOST_NUMBERS_APART: usize = 4;
/// With more glyphs than this, letters in a row of the alphabet are one range.
const MOST_GLYPHS_APART: usize = 8;
/// The likeliest first.
const FLOORS: [&str; 6] = [".", "0", "-", "_", "O", "o"];
const WALLS: [&str; 7] = ["#", "-1", "X", "x", "*", "W", "@"];

/// The cells of one case, in reading order.
pub struct Grid<'a> {
    pub size: [usize; 3],
    pub cells: Vec<&'a str>,
}

impl<'a> Grid<'a> {
    pub fn of(case: &Seen<'a>, is_spaced: bool) -> Self {
        Self {
            size: case.size,
            cells: case.rows.iter().flat_map(|it| it.cells(is_spaced)).collect(),
        }
    }

    fn border(&self) -> Option<&'a str> {
        let [_, rows, cols] = self.size;
        let is_on_edge = |rank: &usize| {
            [0, cols - 1].contains(&(rank % cols)) || [0, rows - 1].contains(&(rank / cols % rows))
        };
        let edge = (0..self.cells.len()).filter(is_on_edge).map(|rank| self.cells[rank]);
        edge.dedup().exactly_one().ok().filter(|_| rows.min(cols) >= 3)
    }

    /// Whether a route that avoids `wall` joins two cells.
    pub fn joins(&self, [from, to]: [usize; 2], wall: &str) -> bool {
        let ([levels, rows, cols], mut open) = (self.size, Bits::default());
        self.cells.iter().for_each(|&cell| open.push((cell != wall).into(), 1));
        let size = Size3 { levels, rows, cols };
        let board = Board::from_bits(size, &open.into_words(), &Direction::ALL);
        board.is_ok_and(|board| board.distances(&[cell_at(size, from)])[to] != UNREACHED)
    }
}

/// One line of `[cells]`.
pub struct Kind {
    pub key: String,
    pub is_range: bool,
    /// How many each case has.
    pub counts: Vec<usize>,
}

impl Kind {
    /// Its count, if that is 1 in every case, or 2 in every case.
    pub fn steady_count(&self) -> Option<usize> {
        let count = self.counts.iter().copied().dedup().exactly_one().ok();
        count.filter(|count| !self.is_range && (1..=2).contains(count))
    }
}

pub struct Glyphs<'a> {
    /// The floor comes first.
    pub kinds: Vec<Kind>,
    pub wall: Option<&'a str>,
    pub border: Option<&'a str>,
    pub corners: [Option<&'a str>; 2],
}

impl<'a> Glyphs<'a> {
    pub fn of(grids: &[Grid<'a>]) -> Self {
        let mut counts: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (index, grid) in grids.iter().enumerate() {
            for (cell, count) in grid.cells.iter().counts() {
                counts.entry(cell).or_insert_with(|| vec![0; grids.len()])[index] = count;
            }
        }
        let mut kinds = kinds(counts);
        let steady = |cell: &dyn Fn(&Grid<'a>) -> Option<&'a str>| {
            grids.iter().map(cell).dedup().exactly_one().ok().flatten()
        };
        let border = steady(&Grid::border);
        let kind_of = |cell: &str| kinds.iter().find(|kind| kind.key == cell);
        // One case alone says nothing of an amount in its corner.
        let corners =
            [steady(&|it| it.cells.first().copied()), steady(&|it| it.cells.last().copied())].map(
                |cell| {
                    cell.filter(|&it| {
                        border.is_none() && (grids.len() > 1 || kind_of(it).is_some())
                    })
                },
            );

        let is_plain = |cell: &&str| {
            kind_of(cell)
                .is_some_and(|it| ["#", "."].contains(cell) || it.steady_count() != Some(1))
        };
        // In a maze of ones and zeros, a walk from corner to corner shows which is open.
        let is_binary = kinds.iter().map(|kind| &kind.key).eq(["0", "1"]);
        let walked = corners[0].filter(|_| is_binary && corners[0] == corners[1]);
        let is_inner = |&cell: &&str| FLOORS[..2].contains(&cell) || Some(cell) != border;
        let floor = walked.into_iter().chain(FLOORS).filter(is_inner).find(is_plain);
        let usual = if floor.is_some() { &WALLS[..] } else { &WALLS[..2] };
        let digits = ["0", "1"].into_iter().filter(|_| matches!(floor, Some("0" | "1")));
        let walls = border.into_iter().chain(usual.iter().copied()).chain(digits);
        let wall = walls.filter(|&it| Some(it) != floor && kinds.len() > 1).find(is_plain);
        kinds.sort_by_cached_key(|kind| {
            let is = |cell| Some(&kind.key[..]) == cell;
            let total: usize = kind.counts.iter().sum();
            (!is(floor), is(wall), kind.steady_count().is_some(), std::cmp::Reverse(total))
        });
        Self { kinds, wall, border, corners }
    }

    /// The kinds that are neither the floor nor the wall.
    pub fn marks(&self) -> impl Iterator<Item = &Kind> {
        self.kinds[1..].iter().filter(|kind| Some(&kind.key[..]) != self.wall)
    }
}

/// Many numbers become one range, and a run of many letters another.
fn kinds(counts: BTreeMap<&str, Vec<usize>>) -> Vec<Kind> {
    let is_crowded = counts.len() > MOST_GLYPHS_APART;
    let is_single = |counts: &[usize]| counts.len() > 1 && counts.iter().all(|&count| count == 1);
    let (mut numbers, others): (Vec<_>, Vec<_>) =
        counts.into_iter().partition(|(cell, _)| whole_number(cell).is_some());
    numbers.sort_by_key(|(cell, _)| whole_number(cell));
    let mut runs: Vec<_> = numbers.chunks(1).collect();
    if numbers.len() > MOST_NUMBERS_APART {
        // A lone negative number is a code, and so is an extreme that each case has once.
        let is_code = numbers[0].0.starts_with('-') && !numbers[1].0.starts_with('-');
        let (low, rest) = numbers.split_at(usize::from(is_code || is_single(&numbers[0].1)));
        let (middle, high) =
            rest.split_at(rest.len() - usize::from(is_single(&rest[rest.len() - 1].1)));
        runs = [low, middle, high].into_iter().filter(|run| !run.is_empty()).collect();
    }
    let follows =
        |a: &(&str, Vec<usize>), b: &(&str, Vec<usize>)| match (a.0.as_bytes(), b.0.as_bytes()) {
            (&[low], &[high]) if low.is_ascii_alphabetic() && high.is_ascii_alphabetic() => {
                is_crowded && low + 1 == high && !is_single(&a.1) && !is_single(&b.1)
            }
            _ => false,
        };
    for run in others.chunk_by(follows) {
        runs.extend(run.chunks(if run.len() < 3 { 1 } else { run.len() }));
    }
    let kind = |run: &[(&str, Vec<usize>)]| {
        let ((first, counts), last) = (&run[0], run[run.len() - 1].0);
        Kind {
            key: if run.len() == 1 { (*first).into() } else { format!("{first}..{last}") },
            is_range: run.len() > 1,
            counts: (0..counts.len()).map(|case| run.iter().map(|it| it.1[case]).sum()).collect(),
        }
    };
    runs.into_iter().map(kind).collect()
}
