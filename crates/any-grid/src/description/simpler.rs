//! Shrinking a case that has parts, or bounds that name other numbers.
//!
//! A case goes in, and out come cases that are each one step simpler, with the boldest steps first.
//! After a step the other parts may not fit, so they are refitted. The cases are made one at a
//! time, since the shrinker stops at the first on which the program still fails.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use maze_inputs::{Inputs, Weight, spans};
use maze_model::{Axis, Case};

use super::{Content, Description, Form, Item, contents};

type Cases<'a> = Box<dyn Iterator<Item = Case> + 'a>;

pub fn all(description: &Description, case: Case) -> Cases<'_> {
    let steps = [fewer_lines, cuts, simpler_grid, simpler_other_grids, simpler_items];
    Box::new(steps.into_iter().flat_map(move |step| step(description, case.clone())))
}

/// The weight of the grid and the numbers, with that of each part added. A line or a letter counts
/// as a cell.
pub fn weight(description: &Description, case: &Case) -> Weight {
    const CELLS: usize = 0;
    const NUMBERS: usize = 3;
    let mut total = description.limits.weight(case);
    let mut add = |index: usize, more: u64| total[index] = total[index].saturating_add(more);
    for (part, content) in description.parts.iter().zip(contents(case)) {
        if let (Form::Grid(grid), Content::Grid(cells)) = (&part.form, content) {
            (0..).zip(grid.limits.weight(cells)).for_each(|(index, more)| add(index, more));
        }
        add(CELLS, content.lines().len() as u64);
        for item in content.lines().iter().flatten() {
            let index = if let Item::Word(_) = item { CELLS } else { NUMBERS };
            add(index, item.size().unsigned_abs());
        }
    }
    total
}

/// The cases in which one list lacks a run of its lines.
fn fewer_lines(description: &Description, case: Case) -> Cases<'_> {
    let lengths = contents(&case).iter().map(|content| content.lines().len()).collect_vec();
    let gaps = (0..).zip(lengths).flat_map(|(part, len)| spans(len).map(move |gap| (part, gap)));
    Box::new(gaps.filter_map(move |(part, gap)| {
        let mut lines = contents(&case)[part].lines().to_vec();
        lines.drain(gap);
        description.with_content(&case, part, Content::List(lines))
    }))
}

/// The cases that lack a run of levels, rows or columns.
fn cuts(description: &Description, case: Case) -> Cases<'_> {
    let size = case.board.size();
    let gaps_along = |axis| spans(size[axis]).skip(1).map(move |gap| (axis, gap));
    let gaps = Axis::ALL.into_iter().flat_map(gaps_along);
    let widest_first = gaps.sorted_by_key(|(axis, gap)| size[*axis].div_ceil(gap.len()));
    Box::new(widest_first.filter_map(move |(axis, gap)| {
        let alone = description.cut(&case, axis, &gap).filter(|it| description.is_fair(it));
        // A grid that must stay square loses both its rows and its columns there.
        alone
            .or_else(|| description.cut(&description.cut(&case, Axis::Row, &gap)?, Axis::Col, &gap))
    }))
}

fn simpler_grid(description: &Description, case: Case) -> Cases<'_> {
    let grids = description.limits.simpler(&case);
    Box::new(grids.filter_map(move |simpler| description.refitted(simpler, contents(&case))))
}

/// The cases in which a grid besides the `GRID` has simpler cells. The numbers settle its size.
fn simpler_other_grids(description: &Description, case: Case) -> Cases<'_> {
    let of_part = move |part: usize| {
        let Form::Grid(grid) = &description.parts[part].form else { return None };
        let cells = contents(&case)[part].grid()?;
        let size = cells.board.size();
        let grids = grid.limits.simpler(cells).filter(move |it| it.board.size() == size);
        let case = case.clone();
        Some(grids.filter_map(move |it| description.with_content(&case, part, Content::Grid(it))))
    };
    Box::new((0..description.parts.len()).filter_map(of_part).flatten())
}

/// The cases in which one number of a list is nearer to 0, or one word lacks a run of its letters.
fn simpler_items(description: &Description, case: Case) -> Cases<'_> {
    Box::new(description.lists().flat_map(move |(part, list)| {
        let case = case.clone();
        let count = contents(&case)[part].lines().len();
        iproduct!(0..count, 0..list.fields.len()).flat_map(move |(line, field)| {
            let items = &contents(&case)[part].lines()[line];
            let mut values = description.values(&case);
            values.extend(items.iter().map(Item::size));
            let simpler = list.fields[field].simpler(&items[field], &values);
            let case = case.clone();
            simpler.into_iter().filter_map(move |item| {
                let mut lines = contents(&case)[part].lines().to_vec();
                lines[line][field] = item;
                description.with_content(&case, part, Content::List(lines))
            })
        })
    }))
}

impl Description {
    /// `case` with another `content` in the part with this index. The numbers that say how long a
    /// list or a lone word is are changed to match.
    fn with_content(&self, case: &Case, part: usize, content: Content) -> Option<Case> {
        let mut parts = contents(case).to_vec();
        let mut case = case.clone();
        if let Form::List(list) = &self.parts[part].form {
            self.set_length(&mut case, &list.count, content.lines().len());
            if let [line] = content.lines() {
                for (field, item) in list.fields.iter().zip(line) {
                    if field.has_letters() && field.least == field.most {
                        self.set_length(&mut case, &field.least, item.size() as usize);
                    }
                }
            }
        }
        parts[part] = content;
        self.refitted(case, &parts)
    }

    /// `case` without the levels, rows or columns in `gap`, whether or not that size is allowed.
    /// The points in the gap go, and those beyond it move with their cells.
    fn cut(&self, case: &Case, axis: Axis, gap: &Range<usize>) -> Option<Case> {
        let side = case.board.size()[axis];
        if gap.end > side || gap.len() == side {
            return None;
        }
        let mut smaller = self.limits.without(case, axis, gap.clone());
        let mut parts = contents(case).to_vec();
        for (part, content) in self.parts.iter().zip(&mut parts) {
            match (&part.form, content) {
                (Form::Grid(grid), Content::Grid(cells)) if cells.board.size()[axis] == side => {
                    *cells = grid.limits.without(cells, axis, gap.clone());
                }
                (Form::List(list), Content::List(lines)) => {
                    if list.figure.is_point() {
                        lines.retain(|line| !gap.contains(list.figure.span(line, axis).start()));
                    }
                    for line in lines.iter_mut() {
                        list.figure.close_gap(line, axis, gap);
                    }
                    self.set_length(&mut smaller, &list.count, lines.len());
                }
                _ => {}
            }
        }
        self.refitted(smaller, &parts)
    }
}
