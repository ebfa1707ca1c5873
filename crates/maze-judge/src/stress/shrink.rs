//! Making a failing input small. Every step keeps it one that the judge could give, and on which
//! the program fails the same way.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::{Itertools, iproduct};
use maze_core::{Cell, GridCell, GridSize, Maze};

use super::{Failure, Subject, cell_count};
use crate::generate::{Generator, Point, Sketch, Walled};
use crate::{Case, Limits, Segment, Statement};

/// Runs that fail only after seconds leave time for few steps.
const PATIENCE: Duration = Duration::from_secs(30);
const TINY: usize = 12;

/// The smallest failure found, and whether time ran out first.
pub(crate) fn shrink(subject: &Subject, failure: Failure) -> Result<(Failure, bool)> {
    subject.progress.set_message("found a failure; shrinking it");
    let mut shrinker = Shrinker { subject, best: failure, deadline: Instant::now() + PATIENCE };
    shrinker.drop_cases()?;
    shrinker.look_among_small_mazes()?;
    while shrinker.drop_cases()? | shrinker.simplify_cases()? {}
    let is_cut_short = shrinker.is_late();
    Ok((shrinker.best, is_cut_short))
}

struct Shrinker<'a> {
    subject: &'a Subject<'a>,
    best: Failure,
    deadline: Instant,
}

impl Shrinker<'_> {
    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// Keeps `cases` if the program fails on them as before.
    fn attempt(&mut self, cases: &[Case]) -> Result<bool> {
        if self.is_late() {
            return Ok(false);
        }
        // One case's mistake spoils the next in many ways, so with fewer any wrong answer will do.
        let is_fewer = cases.len() < self.best.cases.len() && self.best.fault().is_some();
        let is_kept = |failure: &Failure| {
            failure.is_like(&self.best) || is_fewer && failure.fault().is_some()
        };
        let failure = self.subject.test(cases)?.filter(is_kept);
        Ok(failure.map(|failure| self.best = failure).is_some())
    }

    fn drop_cases(&mut self) -> Result<bool> {
        let before = self.best.cases.len();
        if let Some(index) = self.best.fault().map(|fault| fault.case).filter(|_| before > 1) {
            let cases = self.best.cases.clone();
            let _ = self.attempt(&cases[index..=index])? || self.attempt(&cases[..=index])?;
        }
        'smaller: while self.best.cases.len() > 1 {
            for gap in spans(self.best.cases.len()).skip(1) {
                let mut cases = self.best.cases.clone();
                cases.drain(gap);
                if self.attempt(&cases)? {
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(self.best.cases.len() < before)
    }

    /// Cutting a maze down can end in a small one that is not the smallest, so try fresh ones too.
    fn look_among_small_mazes(&mut self) -> Result<()> {
        let statement = self.subject.problem.statement();
        if !matches!(statement.limits, Limits::UpTo(_)) {
            return Ok(());
        }
        let mut generator = Generator::new(statement, 0);
        for (side, most) in
            [(3, TINY), (4, TINY), (6, TINY), (8, 64)].into_iter().flat_map(|it| [it; 6])
        {
            if cell_count(&self.best.cases) <= most * self.best.cases.len() {
                break;
            }
            let mut cases = generator.file(100, side);
            cases.retain(|case| case.board.cell_count() <= most);
            cases.truncate(50);
            let before = self.best.clone();
            if !cases.is_empty() && self.attempt(&cases)? {
                self.drop_cases()?;
                if cell_count(&self.best.cases) >= cell_count(&before.cases) {
                    self.best = before;
                }
            }
        }
        Ok(())
    }

    fn simplify_cases(&mut self) -> Result<bool> {
        let statement = self.subject.problem.statement();
        let mut has_shrunk = false;
        for index in 0..self.best.cases.len() {
            // After a success, go on from the same place: what came before has just been refused.
            let mut refused = 0;
            'smaller: loop {
                let mut cases = self.best.cases.clone();
                let (case, weight_before) = (cases[index].clone(), weight(&cases[index]));
                for simpler in simpler(statement, &case).skip(refused) {
                    if self.is_late() {
                        break;
                    }
                    if statement.limits.is_fair(&simpler) && weight(&simpler) < weight_before {
                        let has_fewer_cells = weight(&simpler)[0] < weight_before[0];
                        cases[index] = simpler;
                        if self.attempt(&cases)? {
                            (has_shrunk, refused) =
                                (true, if has_fewer_cells { 0 } else { refused });
                            continue 'smaller;
                        }
                    }
                    refused += 1;
                }
                break;
            }
        }
        Ok(has_shrunk)
    }
}

/// Each step lowers this, so shrinking ends: cells, then walls, then the gap between the ends.
fn weight(case: &Case) -> [usize; 3] {
    let board = &case.board;
    let blocked = board.size().cells().filter(|&cell| !board.is_open(cell)).count();
    let side = board.size().cols;
    let thin = Segment::all_of(case).into_iter().map(|Segment(a, b)| {
        let is_border = (0..2).any(|axis| a[axis] == b[axis] && a[axis] % side == 0);
        (b[0] - a[0] + b[1] - a[1]) * if is_border { 1 } else { side + 1 }
    });
    [board.cell_count(), blocked + thin.sum::<usize>(), case.starts()[0].manhattan(case.goals()[0])]
}

/// The whole of `0..len`, then its halves, then their halves, down to single items.
fn spans(len: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let widths = std::iter::successors(Some(len), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.filter(|&width| width > 0).flat_map(move |width| {
        (0..len).step_by(width).map(move |start| start..len.min(start + width))
    })
}

/// Cases to try in place of `case`, the boldest first. Some may be unfair or no simpler.
fn simpler<'a>(statement: &'a Statement, case: &Case) -> Box<dyn Iterator<Item = Case> + 'a> {
    let order = statement.order;
    let sketch = Sketch::from_case(case);
    match statement.limits {
        Limits::Walled { side, .. } => Box::new(
            simpler_walls(&Walled::from_case(case, side))
                .into_iter()
                .map(move |maze| maze.to_case(order)),
        ),
        Limits::Corners(_) => Box::new(cleared(sketch).map(move |sketch| sketch.to_case(order))),
        Limits::UpTo(_) => {
            let sketches =
                cut(sketch.clone()).chain(cleared(sketch.clone())).chain(drawn_together(sketch));
            Box::new(sketches.map(move |sketch| sketch.to_case(order)))
        }
    }
}

/// Without a run of levels, rows or columns. An end that stood there moves to the cut.
fn cut(sketch: Sketch) -> impl Iterator<Item = Sketch> {
    let gaps = (0..3).flat_map(|axis| spans(sketch.size[axis]).skip(1).map(move |gap| (axis, gap)));
    // The greatest share of a side first, and of the longest side before the others.
    let gaps = gaps
        .sorted_by_key(|(axis, gap)| (sketch.size[*axis].div_ceil(gap.len()), Reverse(gap.len())));
    gaps.map(move |(axis, gap)| {
        let along = |mut point: Point, place: usize| {
            point[axis] = place;
            point
        };
        let size = along(sketch.size, sketch.size[axis] - gap.len());
        let ends = sketch.ends.map(|end| match end[axis] {
            place if place < gap.start => end,
            place => along(end, (place.max(gap.end) - gap.len()).min(size[axis] - 1)),
        });
        let source = |point: Point| {
            along(point, point[axis] + if point[axis] < gap.start { 0 } else { gap.len() })
        };
        Sketch { ends, ..Sketch::from_fn(size, |point| sketch.get(source(point))) }
    })
}

/// With a run of the walls opened.
fn cleared(sketch: Sketch) -> impl Iterator<Item = Sketch> {
    let walls = sketch.open.iter().positions(|open| !open).collect_vec();
    spans(walls.len()).map(move |span| {
        let mut sketch = sketch.clone();
        walls[span].iter().for_each(|&wall| sketch.open[wall] = true);
        sketch
    })
}

/// With one end moved a cell, which often lets the next cut succeed.
fn drawn_together(sketch: Sketch) -> impl Iterator<Item = Sketch> {
    let moves = (0..2).flat_map(|end| sketch.around(sketch.ends[end], 1).map(move |to| (end, to)));
    moves.collect_vec().into_iter().map(move |(end, to)| {
        let mut sketch = sketch.clone();
        sketch.ends[end] = to;
        sketch
    })
}

/// With a wall sent to the border or made shorter, or an end moved.
fn simpler_walls(maze: &Walled) -> Vec<Walled> {
    let mut simpler = Vec::new();
    for (index, &Segment(a, b)) in maze.segments.iter().enumerate() {
        let unit = [0, 1].map(|axis| usize::from(a[axis] < b[axis]));
        let shorter = [
            Segment([a[0] + unit[0], a[1] + unit[1]], b),
            Segment(a, [b[0] - unit[0], b[1] - unit[1]]),
        ];
        for wall in [index, maze.side + index]
            .map(|at| Walled::harmless(maze.side, at))
            .into_iter()
            .chain(shorter)
        {
            simpler.push_mut(maze.clone()).segments[index] = wall;
        }
    }
    let cells = iproduct!(0..maze.side, 0..maze.side).map(|(row, col)| Cell { row, col });
    for (end, cell) in
        iproduct!(0..2, cells).sorted_by_key(|&(end, cell)| cell.manhattan(maze.ends[1 - end]))
    {
        simpler.push_mut(maze.clone()).ends[end] = cell;
    }
    simpler
}
