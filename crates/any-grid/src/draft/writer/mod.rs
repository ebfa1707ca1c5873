//! Writing a draft. What the samples show goes in, and TOML comes out, with a comment on whatever
//! the samples cannot settle.

mod cells;
mod layout;
mod notes;
mod numbers;
mod parts;

use itertools::Itertools;
use maze_judge::Framing;
use maze_text::count_of;

use super::{Draft, ONE, Observations};

impl Observations<'_> {
    pub fn draft(&self) -> Draft {
        let mut draft =
            Draft { terms: self.terms.clone(), summary: self.summary(), ..Draft::default() };
        let samples = count_of(self.samples, "sample");
        draft.line(format!(
            "# A draft from {samples}. It allows no more than the samples and --limit show,\n\
             # and they may hide a promise, or keep one by chance.\n\
             # Correct it with the statement beside you, above all where it says CHECK.\n\
             version = 1\n"
        ));
        self.write_layout(&mut draft);
        self.write_cases(&mut draft);
        self.write_most_cells(&mut draft);
        self.write_places_may_meet(&mut draft);
        self.write_promises(&mut draft);
        self.write_numbers(&mut draft);
        self.write_cells(&mut draft);
        self.write_places(&mut draft);
        self.write_parts(&mut draft);
        draft
    }

    /// How the samples were read, as a phrase.
    fn summary(&self) -> String {
        let mut facts = Vec::new();
        let sides = self.sides.into_iter().flatten().zip(["level", "row", "column"]);
        for (side, noun) in sides.filter(|&(side, noun)| side != ONE || noun != "level") {
            facts.push(match self.span_of_length(side) {
                [least, most] if least == most => count_of(most, noun),
                [least, most] => format!("{least} to {most} {noun}s"),
            });
        }
        if let Some(glyphs) = &self.glyphs {
            let keys = glyphs.kinds.iter().map(|kind| &kind.key).join(" ");
            facts.push(format!("the cells `{keys}`"));
            if glyphs.border.is_some() {
                facts.push("the same border".into());
            }
            if glyphs.corners != [None; 2] {
                facts.push("the same corners".into());
            }
            if !self.joined.is_empty() {
                facts.push("always a route".into());
            }
        }
        let cases = if self.reading.framing == Framing::Single { "" } else { "cases of " };
        let colon = if facts.is_empty() { "" } else { ": " };
        format!("{cases}`{}`{colon}{}", self.layout().join(" / "), facts.join(", "))
    }
}

/// `text` as a string in TOML.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// `texts` as a list of strings in TOML.
fn quoted_list(texts: impl IntoIterator<Item: AsRef<str>>) -> String {
    format!("[{}]", texts.into_iter().map(|text| quoted(text.as_ref())).join(", "))
}

/// The word for `value` in one of a description's tables of words.
fn word_for<T: PartialEq>(value: T, table: &[(&str, T)]) -> String {
    quoted(table.iter().find(|(_, meaning)| *meaning == value).map_or("", |(word, _)| word))
}
