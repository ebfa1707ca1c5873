//! The `[numbers]` and the `[places]` of a draft.

use itertools::Itertools;
use maze_core::MAX_CELLS;
use maze_model::{Axis, cell_count};

use super::quoted;
use crate::description::Formula;
use crate::draft::{
    ALL_CELLS, Draft, End, Length, ONE, Observations, Promise, Role, Sides, span_of,
};

impl Observations<'_> {
    /// A length as a value in TOML.
    pub(super) fn length_text(&self, length: Length) -> String {
        match length {
            Length::Given(index) => quoted(&self.names[index]),
            Length::Fixed(length) => length.to_string(),
        }
    }

    /// How far the draft lets the number with this index go. A bound that only names other numbers
    /// counts as none.
    fn allowed(&self, index: usize, end: End) -> i64 {
        let name = &self.names[index];
        let is_settled = self.terms.settles(name, end);
        let [least, most] =
            if is_settled { [i64::MIN, i64::MAX] } else { span_of(self.values(index)) };
        self.terms.constant(name, end).unwrap_or(if end == End::Least { least } else { most })
    }

    /// The most that the draft allows for each of these sides.
    fn longest(&self, sides: Sides) -> [i64; 3] {
        let is_square = self.is_always_square() && self.terms.holds("square") != Some(false);
        let [levels, rows, cols] = sides.map(|side| match side {
            Length::Given(index) => self.allowed(index, End::Most),
            Length::Fixed(length) => length as i64,
        });
        // A side that is bounded only by a name is most likely bounded by the other side.
        let shorter = rows.min(cols);
        let [rows, cols] = [rows, cols].map(|side| if side == i64::MAX { shorter } else { side });
        [levels, rows, if is_square { rows } else { cols }]
    }

    /// The most cells that the draft allows for a grid with these sides.
    pub(super) fn most_cells(&self, sides: Sides) -> i64 {
        self.longest(sides).into_iter().fold(1, i64::saturating_mul)
    }

    pub(super) fn write_most_cells(&self, draft: &mut Draft) {
        let Some(sides) = self.sides else { return };
        let seen = span_of(self.cases.iter().map(|case| cell_count(case.size(sides)) as i64));
        let product = self.most_cells(sides);
        // A statement that allows such long sides must bound their product, since no input could
        // print so many cells. It allows at least as many as the longest side has.
        let is_unprintable = self.glyphs.is_some() && product > MAX_CELLS as i64;
        let guess = if is_unprintable {
            self.longest(sides).into_iter().fold(seen[1], i64::max)
        } else {
            product
        };
        let [_, most] = draft.note(ALL_CELLS, Role::Size, seen, [1, guess]);
        if most < product {
            draft.line(format!("most-cells = {most}  # CHECK: the most that rows × cols may be"));
        }
    }

    pub(super) fn write_numbers(&self, draft: &mut Draft) {
        draft.line(
            "\n# CHECK: [least, most] are the samples' own. The statement's limits find more mistakes.\n\
             [numbers]",
        );
        if let Some(sides @ [levels, rows, _]) = self.sides {
            for (axis, side) in Axis::ALL.into_iter().zip(sides) {
                let name = self.side_name(axis);
                match (axis, side) {
                    (Axis::Level, ONE) => {}
                    (Axis::Level, _) if levels == rows => {
                        draft.line(r#"levels = ["side", "side"]"#)
                    }
                    (Axis::Col, _) if name == "side" => {}
                    (Axis::Col, Length::Given(index)) if self.is_always_square() => {
                        self.write_columns(index, draft)
                    }
                    (_, Length::Given(index)) => self.write_number(index, Role::Side, draft),
                    (_, Length::Fixed(length)) => {
                        let bounds = draft.number(name, Role::Size, [length as i64; 2]);
                        draft.line(format!("{name} = {bounds}  # CHECK: no number gives it"));
                    }
                }
            }
        }
        for index in self.unknown_numbers() {
            let role = if self.reading.is_a_length(index) { Role::Length } else { Role::Number };
            self.write_number(index, role, draft);
        }
    }

    /// Notes the number with this index, and gives the least and the most that it is in the
    /// samples.
    fn note_number(&self, index: usize, role: Role, draft: &mut Draft) -> [i64; 2] {
        let seen = span_of(self.values(index));
        draft.note(&self.names[index], role, seen, seen);
        seen
    }

    fn write_number(&self, index: usize, role: Role, draft: &mut Draft) {
        let name = &self.names[index];
        let orders =
            (0..self.names.len()).filter_map(|high| self.order(index, high, draft)).collect_vec();
        let comment =
            if orders.is_empty() { "" } else { "  # CHECK: this order holds in every sample" };
        let seen = self.note_number(index, role, draft);
        let bounds = draft.bounds_text(name, seen, &orders);
        draft.line(format!("{name} = {bounds}{comment}"));
    }

    /// The columns, where every sample has as many as it has rows.
    fn write_columns(&self, index: usize, draft: &mut Draft) {
        let square = Promise {
            name: "square".into(),
            words: "the grid is always square".into(),
            holds_back: false,
            yields_to: Some("cols".into()),
        };
        if !draft.keeps_promise(square) {
            return self.write_number(index, Role::Side, draft);
        }
        self.note_number(index, Role::Side, draft);
        draft.line(r#"cols = ["rows", "rows"]  # keeps the grid square, as the samples are"#);
    }

    /// The bound that keeps the number `low` under the number `high`, if it is so in every sample
    /// and the other bounds do not see to that.
    fn order(&self, low: usize, high: usize, draft: &mut Draft) -> Option<String> {
        let is_tied = |index| self.is_coordinate(index) || self.counted_by(index).is_some();
        let least_gap =
            self.values(high).zip(self.values(low)).map(|(a, b)| a.saturating_sub(b)).min()?;
        let are_sides = self.is_side(low) && self.is_side(high);
        if low == high
            || is_tied(low)
            || is_tied(high)
            || least_gap < 0
            || are_sides && self.is_always_square()
        {
            return None;
        }
        // No statement forbids a square, so one side is never kept below another.
        let gap = if are_sides { 0 } else { least_gap.min(1) };
        let is_kept = draft.keeps_promise(Promise {
            name: format!("{}-under-{}", self.names[low], self.names[high]),
            words: String::new(),
            holds_back: true,
            yields_to: Some(self.names[low].clone()),
        });
        let is_needed =
            self.allowed(low, End::Most).saturating_add(gap) > self.allowed(high, End::Least);
        (is_kept && is_needed).then(|| Formula::sum(self.names[high].clone(), -gap).to_string())
    }

    pub(super) fn write_places_may_meet(&self, draft: &mut Draft) {
        let do_meet = !self.places.iter().flat_map(|place| &place.cells).all_unique();
        if do_meet
            || self.places.len() > 1 && !draft.keeps("apart", "no two places are the same cell")
        {
            draft.line("\nplaces-may-meet = true");
        }
    }

    pub(super) fn write_places(&self, draft: &mut Draft) {
        if !self.places.is_empty() {
            draft.line(
                "\n# CHECK: these numbers look like cells. Is the row first, and is `first` the first row?\n\
                 [places]",
            );
        }
        for (index, place) in self.places.iter().enumerate() {
            self.note_number(place.index, Role::Coordinate, draft);
            self.note_number(place.index + 1, Role::Coordinate, draft);
            let name = self.place_name(index);
            let first = place.convention.first;
            let mut keys = format!(r#"row = "{name}-row", col = "{name}-col", first = {first}"#);
            if let Some(on) = place.on
                && draft.keeps(&format!("{name}-on"), &format!("the {name} is always on `{on}`"))
            {
                keys += &format!(", on = {}", quoted(on));
            }
            draft.line(format!("{name} = {{ {keys} }}"));
        }
    }
}
