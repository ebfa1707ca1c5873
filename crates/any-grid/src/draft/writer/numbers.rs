//! The `[numbers]` and the `[places]` of a draft.

use itertools::Itertools;
use maze_core::MAX_CELLS;

use super::{Page, quoted};
use crate::description::Formula;
use crate::draft::guesses::{ALL_CELLS, Promise, Role};
use crate::draft::observations::{Observations, place_name};
use crate::draft::reading::{Length, ONE};
use crate::draft::terms::End;

impl Observations<'_> {
    /// A length as a value in TOML.
    pub(super) fn length_text(&self, length: Length) -> String {
        match length {
            Length::Given(index) => quoted(&self.names[index]),
            Length::Fixed(length) => length.to_string(),
        }
    }

    /// The least and the most that the draft allows for the number with this index.
    fn bounds(&self, index: usize) -> [i64; 2] {
        let [least, most] = self.span(|case| case.numbers[index]);
        let end = |end, seen: i64, unbounded: i64| {
            let name = &self.names[index];
            let fallback = if self.terms.settles(name, end) { unbounded } else { seen };
            self.terms.constant(name, end).unwrap_or(fallback)
        };
        [end(End::Least, least, i64::MIN), end(End::Most, most, i64::MAX)]
    }

    /// The most that the draft allows for each of these sides.
    fn longest(&self, sides: [Length; 3]) -> [i64; 3] {
        let is_square = self.is_always_square() && self.terms.holds("square") != Some(false);
        let [levels, rows, cols] = sides.map(|side| match side {
            Length::Given(index) => self.bounds(index)[1],
            Length::Fixed(length) => length as i64,
        });
        // A side that is bounded only by a name is most likely bounded by the other side.
        let shorter = rows.min(cols);
        let [rows, cols] = [rows, cols].map(|side| if side == i64::MAX { shorter } else { side });
        [levels, rows, if is_square { rows } else { cols }]
    }

    /// The most cells that the draft allows for a grid with these sides.
    pub(super) fn most_cells(&self, sides: [Length; 3]) -> i64 {
        self.longest(sides).into_iter().fold(1, i64::saturating_mul)
    }

    pub(super) fn write_most_cells(&self, page: &mut Page) {
        let Some(sides) = self.sides else { return };
        let seen =
            self.span(|case| case.size(sides).into_iter().fold(1, usize::saturating_mul) as i64);
        let product = self.most_cells(sides);
        // A statement that allows such long sides must bound their product, since no input could
        // print so many cells. It allows at least as many as the longest side has.
        let is_unprintable = self.glyphs.is_some() && product > MAX_CELLS as i64;
        let guess = if is_unprintable {
            self.longest(sides).into_iter().fold(seen[1], i64::max)
        } else {
            product
        };
        let [_, most] = page.amount(ALL_CELLS, Role::Size, seen, [1, guess]);
        if most < product {
            page.line(format!("most-cells = {most}  # CHECK: the most that rows × cols may be"));
        }
    }

    pub(super) fn write_numbers(&self, page: &mut Page) {
        page.line("\n# CHECK: [least, most] are the samples' own. The statement's limits find more mistakes.");
        page.line("[numbers]");
        if let Some(sides @ [levels, rows, _]) = self.sides {
            for (axis, side) in sides.into_iter().enumerate() {
                let name = self.side_name(axis);
                match (axis, side) {
                    (0, ONE) => {}
                    (0, _) if levels == rows => page.line(r#"levels = ["side", "side"]"#),
                    (2, _) if name == "side" => {}
                    (2, Length::Given(index)) if self.is_always_square() => {
                        self.write_columns(index, page)
                    }
                    (_, Length::Given(index)) => self.write_number(index, Role::Side, page),
                    (_, Length::Fixed(length)) => {
                        let bounds = page.number(name, Role::Size, [length as i64; 2], Vec::new());
                        page.line(format!("{name} = {bounds}  # CHECK: no number gives it"));
                    }
                }
            }
        }
        for index in self.unknown_numbers() {
            let role = if self.reading.is_a_length(index) { Role::Length } else { Role::Number };
            self.write_number(index, role, page);
        }
    }

    fn write_number(&self, index: usize, role: Role, page: &mut Page) {
        let name = &self.names[index];
        let orders = self.orders_above(index, page);
        let comment =
            if orders.is_empty() { "" } else { "  # CHECK: this order holds in every sample" };
        let bounds = page.number(name, role, self.span(|case| case.numbers[index]), orders);
        page.line(format!("{name} = {bounds}{comment}"));
    }

    /// The columns, where every sample has as many as it has rows.
    fn write_columns(&self, index: usize, page: &mut Page) {
        let square = Promise::new("square", "the grid is always square");
        if !page.keeps(Promise { yields_to: Some("cols".into()), ..square }) {
            return self.write_number(index, Role::Side, page);
        }
        page.number("cols", Role::Side, self.span(|case| case.numbers[index]), Vec::new());
        page.line(r#"cols = ["rows", "rows"]  # keeps the grid square, as the samples are"#);
    }

    /// The bounds that keep the number with this index under each number that it is under in every
    /// sample. Those that the other bounds make needless are left out.
    fn orders_above(&self, low: usize, page: &mut Page) -> Vec<String> {
        let is_side = |index| self.sides.is_some_and(|sides| sides.contains(&Length::Given(index)));
        let is_free =
            |&index: &usize| !self.is_coordinate(index) && self.counted_by(index).is_none();
        let mut orders = Vec::new();
        for high in
            (0..self.names.len()).filter(|high| *high != low && is_free(high) && is_free(&low))
        {
            let [least_gap, _] =
                self.span(|case| case.numbers[high].saturating_sub(case.numbers[low]));
            let are_sides = is_side(low) && is_side(high);
            if least_gap < 0 || are_sides && self.is_always_square() {
                continue;
            }
            // No statement forbids a square, so one side is never kept below another.
            let gap = if are_sides { 0 } else { least_gap.min(1) };
            let (low_name, high_name) = (&self.names[low], &self.names[high]);
            let order = Promise {
                holds_back: true,
                yields_to: Some(low_name.clone()),
                ..Promise::new(format!("{low_name}-under-{high_name}"), "")
            };
            let is_needed = self.bounds(low)[1].saturating_add(gap) > self.bounds(high)[0];
            if page.keeps(order) && is_needed {
                orders.push(Formula::sum(high_name.clone(), -gap).to_string());
            }
        }
        orders
    }

    pub(super) fn write_places_may_meet(&self, page: &mut Page) {
        let do_meet = !self.places.iter().flat_map(|place| &place.named.cells).all_unique();
        let apart = Promise::new("apart", "no two places are the same cell");
        if do_meet || self.places.len() > 1 && !page.keeps(apart) {
            page.line("\nplaces-may-meet = true");
        }
    }

    pub(super) fn write_places(&self, page: &mut Page) {
        if !self.places.is_empty() {
            page.line("\n# CHECK: these numbers look like cells. Is the row first, and is `first` the first row?");
            page.line("[places]");
        }
        for (index, place) in self.places.iter().enumerate() {
            for number in [place.number, place.number + 1] {
                let seen = self.span(|case| case.numbers[number]);
                page.amount(&self.names[number], Role::Coordinate, seen, seen);
            }
            let name = place_name(index, self.places.len());
            let first = place.named.convention.first;
            let mut keys = format!(r#"row = "{name}-row", col = "{name}-col", first = {first}"#);
            if let Some(on) = place.named.on
                && page.keeps(Promise::new(
                    format!("{name}-on"),
                    format!("the {name} is always on `{on}`"),
                ))
            {
                keys += &format!(", on = {}", quoted(on));
            }
            page.line(format!("{name} = {{ {keys} }}"));
        }
    }
}
