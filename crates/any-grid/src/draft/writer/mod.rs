//! Writing a draft, with a comment on whatever the samples cannot settle.

mod cells;
mod layout;
mod numbers;
mod page;
mod parts;

use itertools::Itertools;
use maze_judge::Framing;
use maze_text::count_of;

use super::observations::Observations;
use super::reading::ONE;
pub use page::Page;

impl<'a> Observations<'a> {
    pub fn page(&self) -> Page<'a> {
        let mut page = Page::new(self.terms);
        let samples = count_of(self.samples, "sample");
        page.line(format!(
            "# A draft from {samples}. It allows no more than the samples and --limit show,"
        ));
        page.line("# and they may hide a promise, or keep one by chance.");
        page.line("# Correct it with the statement beside you, above all where it says CHECK.");
        page.line("version = 1\n");
        self.write_layout(&mut page);
        self.write_cases(&mut page);
        self.write_most_cells(&mut page);
        self.write_promises(&mut page);
        self.write_numbers(&mut page);
        self.write_cells(&mut page);
        self.write_places(&mut page);
        self.write_parts(&mut page);
        page
    }

    /// How the samples were read, as a phrase.
    pub fn summary(&self) -> String {
        let mut facts = Vec::new();
        let sides = self.sides.into_iter().flatten().zip(["level", "row", "column"]);
        for (side, noun) in sides.filter(|&(side, noun)| side != ONE || noun != "level") {
            facts.push(match self.span(|case| case.length(side)) {
                [least, most] if least == most => count_of(most, noun),
                [least, most] => format!("{least} to {most} {noun}s"),
            });
        }
        if let Some(glyphs) = &self.glyphs {
            facts.push(format!(
                "the cells `{}`",
                glyphs.kinds.iter().map(|kind| &kind.key).join(" ")
            ));
            facts.extend(glyphs.border.map(|_| "the same border".into()));
            facts.extend((glyphs.corners != [None; 2]).then(|| "the same corners".into()));
            facts.extend(self.joined.first().map(|_| "always a route".into()));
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

/// The word for `value` in one of a description's tables of words.
fn word_for<T: PartialEq>(value: T, table: &[(&str, T)]) -> String {
    quoted(table.iter().find(|entry| entry.1 == value).map_or("", |entry| entry.0))
}
