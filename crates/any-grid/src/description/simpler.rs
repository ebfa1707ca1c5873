//! Steps that make a case with parts easier to read.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use maze_inputs::{Inputs, Weight, plainest, spans, toward};
use maze_model::{Axis, Case};

use super::Description;
use super::parts::{Content, Form, Item, Kind, Lines, List, contents};

type Cases<'a> = Box<dyn Iterator<Item = Case> + 'a>;

pub fn all(description: &Description, case: Case) -> Cases<'_> {
    let steps = [fewer_lines, cuts, simpler_grid, simpler_other_grids, simpler_items];
    Box::new(steps.into_iter().flat_map(move |step| step(description, case.clone())))
}

/// The weight of the grid and the numbers, with that of each part added. A line or a letter counts
/// as a cell.
pub fn weight(description: &Description, case: &Case) -> Weight {
    let mut total = description.limits.weight(case);
    let mut add = |more: Weight| {
        total.iter_mut().zip(more).for_each(|(sum, more)| *sum = sum.saturating_add(more))
    };
    for (part, content) in description.parts.iter().zip(contents(case)) {
        if let (Form::Grid(grid), Some(cells)) = (&part.form, content.grid()) {
            add(grid.limits.weight(cells));
        }
        add([content.lines().len() as u64, 0, 0, 0]);
        for item in content.lines().iter().flatten() {
            add(match item {
                Item::Number(number) => [0, 0, 0, number.unsigned_abs()],
                Item::Word(_) => [item.size() as u64, 0, 0, 0],
            });
        }
    }
    total
}

/// `case` with other `lines` in the list that has this `index` among the parts.
fn with_lines(
    description: &Description,
    case: &Case,
    (index, list): (usize, &List),
    lines: Lines,
) -> Option<Case> {
    let (mut parts, mut case) = (contents(case).to_vec(), case.clone());
    description.set_length(&mut case, &list.count, lines.len());
    if let [line] = &lines[..] {
        let words = list.fields.iter().zip(line).filter(|(field, _)| {
            matches!(field.kind, Kind::Letters(_)) && field.bounds[0] == field.bounds[1]
        });
        words.for_each(|(field, word)| {
            description.set_length(&mut case, &field.bounds[0], word.size() as usize)
        });
    }
    parts[index] = Content::List(lines);
    description.refitted(case, &parts)
}

fn fewer_lines(description: &Description, case: Case) -> Cases<'_> {
    let lengths = contents(&case).iter().map(|content| content.lines().len()).collect_vec();
    let gaps = description
        .lists()
        .flat_map(move |list| spans(lengths[list.0]).map(move |gap| (list, gap)));
    Box::new(gaps.filter_map(move |(list, gap)| {
        let mut lines = contents(&case)[list.0].lines().to_vec();
        lines.drain(gap);
        with_lines(description, &case, list, lines)
    }))
}

fn cuts(description: &Description, case: Case) -> Cases<'_> {
    let size = case.board.size();
    let gaps = Axis::ALL
        .into_iter()
        .flat_map(|axis| spans(size[axis]).skip(1).map(move |gap| (axis, gap)));
    let widest_first = gaps.sorted_by_key(|(axis, gap)| size[*axis].div_ceil(gap.len()));
    Box::new(widest_first.filter_map(move |(axis, gap)| description.without(&case, axis, gap)))
}

impl Description {
    /// `case` without the levels, rows or columns in `gap`. The points beyond the gap move with
    /// their cells. Where the grid must stay square, it loses both its rows and its columns there.
    fn without(&self, case: &Case, axis: Axis, gap: Range<usize>) -> Option<Case> {
        let cut = |case: Case, axis: Axis| {
            (gap.end <= case.board.size()[axis] && gap.len() < case.board.size()[axis])
                .then(|| self.cut(&case, axis, &gap))?
        };
        let alone = cut(case.clone(), axis).filter(|case| self.is_fair(case));
        alone.or_else(|| [Axis::Row, Axis::Col].into_iter().try_fold(case.clone(), cut))
    }

    /// `case` without the `gap` along one axis, whether or not that size is allowed.
    fn cut(&self, case: &Case, axis: Axis, gap: &Range<usize>) -> Option<Case> {
        let (mut smaller, mut parts) =
            (self.limits.without(case, axis, gap.clone()), contents(case).to_vec());
        for (part, content) in self.parts.iter().zip(&mut parts) {
            match (&part.form, content) {
                (Form::Grid(grid), Content::Grid(cells))
                    if cells.board.size()[axis] == case.board.size()[axis] =>
                {
                    *cells = grid.limits.without(cells, axis, gap.clone());
                }
                (Form::List(list), Content::List(lines)) => {
                    lines.retain(|line| {
                        !(list.figure.is_point() && gap.contains(&list.figure.corner(line)[axis]))
                    });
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

fn simpler_grid(description: &Description, case: Case) -> Cases<'_> {
    Box::new(
        description
            .limits
            .simpler(&case)
            .filter_map(move |simpler| description.refitted(simpler, contents(&case))),
    )
}

fn simpler_other_grids(description: &Description, case: Case) -> Cases<'_> {
    Box::new((0..description.parts.len()).flat_map(move |index| {
        let simpler = match (&description.parts[index].form, contents(&case)[index].grid()) {
            (Form::Grid(grid), Some(cells)) => {
                let size = cells.board.size();
                Some(grid.limits.simpler(cells).filter(move |simpler| simpler.board.size() == size))
            }
            _ => None,
        };
        let case = case.clone();
        simpler.into_iter().flatten().filter_map(move |cells| {
            let mut parts = contents(&case).to_vec();
            parts[index] = Content::Grid(cells);
            description.refitted(case.clone(), &parts)
        })
    }))
}

/// The cases in which one number of a list is nearer to 0, or one word lacks a run of its letters.
fn simpler_items(description: &Description, case: Case) -> Cases<'_> {
    Box::new(description.lists().flat_map(move |list| {
        let (case, lines) = (case.clone(), contents(&case)[list.0].lines().to_vec());
        iproduct!(0..lines.len(), 0..list.1.fields.len()).flat_map(move |(line, field)| {
            let items = match (&lines[line][field], &list.1.fields[field].kind) {
                (&Item::Number(number), _) => {
                    let mut values = description.values(&case);
                    values.extend(lines[line].iter().map(Item::size));
                    let (least, most) = list.1.fields[field].range(&values).into_inner();
                    toward(number, plainest(least, most))
                        .into_iter()
                        .map(Item::Number)
                        .collect_vec()
                }
                (Item::Word(word), Kind::Letters(_)) => shorter_words(word),
                _ => Vec::new(),
            };
            let (case, lines) = (case.clone(), lines.clone());
            items.into_iter().filter_map(move |item| {
                let mut lines = lines.clone();
                lines[line][field] = item;
                with_lines(description, &case, list, lines)
            })
        })
    }))
}

fn shorter_words(word: &str) -> Vec<Item> {
    /// A long word has very many runs, and its halves and quarters are enough to go on with.
    const MOST_RUNS: usize = 64;
    let letters = word.chars().collect_vec();
    let without = |gap: Range<usize>| {
        Item::Word(letters[..gap.start].iter().chain(&letters[gap.end..]).collect())
    };
    spans(letters.len()).skip(1).take(MOST_RUNS).map(without).collect()
}
