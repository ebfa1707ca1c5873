//! `layout` and `cases`: the lines of a case, and how a file holds its cases.

use maze_inputs::Limits;
use maze_judge::Framing;
use maze_text::{Result, normalised};

use super::entry::Entry;
use super::numbers::Numbers;
use super::parts::{Base, Part};
use super::places::Coordinate;

const GRID: &str = "GRID";
const USUAL_MOST_CASES: usize = 10;
const LONGEST_TERMINATOR: usize = 60;

#[derive(Clone)]
pub enum Line {
    /// A line of numbers. An empty line has no fields.
    Fields(Vec<Field>),
    Grid,
    /// A part, by its index among the parts.
    Part(usize),
}

impl Line {
    pub fn fields(&self) -> &[Field] {
        if let Self::Fields(fields) = self { fields } else { &[] }
    }
}

#[derive(Clone)]
pub enum Field {
    /// A number, by its index in [`Numbers::list`].
    Number(usize),
    Coordinate(Coordinate),
}

/// Whether the layout prints the grid.
pub fn has_grid(file: Entry) -> Result<bool> {
    Ok(file.require("layout")?.text()?.split_whitespace().any(|word| word == GRID))
}

pub fn lines(
    file: Entry,
    numbers: &Numbers,
    coordinates: &[(Coordinate, Entry)],
    parts: &[Part],
) -> Result<Vec<Line>> {
    let layout = file.require("layout")?;
    let mut names: Vec<_> = numbers.list.iter().map(|number| &number.name[..]).collect();
    names.extend(coordinates.iter().map(|(coordinate, _)| &coordinate.name[..]));
    let blocks: Vec<_> = parts.iter().map(|part| &part.name[..]).chain([GRID]).collect();
    let known = [&names[..], &blocks].concat();
    let field =
        |word| match (numbers.index_of(word), coordinates.iter().find(|it| it.0.name == word)) {
            _ if blocks.contains(&word) => Err(layout
                .at_word(word)
                .error(format!("expected `{word}` once, on a line of its own"))),
            (Some(index), _) => Ok(Field::Number(index)),
            (_, Some((coordinate, _))) => Ok(Field::Coordinate(coordinate.clone())),
            _ => Err(layout.at_word(word).unknown("number", word, &known)),
        };
    let (mut lines, mut given) = (Vec::new(), Vec::new());
    for line in layout.text()?.lines().map(str::trim) {
        let block =
            blocks.iter().rposition(|&name| name == line).filter(|_| !given.contains(&line));
        lines.push(match block {
            Some(index) if index < parts.len() => Line::Part(index),
            Some(_) => Line::Grid,
            None => Line::Fields(line.split_whitespace().map(field).collect::<Result<_>>()?),
        });
        given.extend(line.split_whitespace());
    }
    if given.is_empty() {
        return Err(layout.expected("the lines of a case"));
    }
    check_order(file, &given, numbers, parts)?;
    match coordinates.iter().find(|it| !given.contains(&&it.0.name[..])) {
        Some((missing, entry)) => {
            Err(entry.error(format!("expected `{}` in the layout", missing.name)))
        }
        None => Ok(lines),
    }
}

/// Checks that a reader meets each number before it needs it. `given` holds the layout's words.
fn check_order(file: Entry, given: &[&str], numbers: &Numbers, parts: &[Part]) -> Result<()> {
    if let Some(part) =
        parts.iter().find(|part| part.name == GRID || !given.contains(&&part.name[..]))
    {
        let entry = file.require("parts")?.require(&part.name)?;
        return Err(entry.error("expected each part in the layout, under a name other than `GRID`"));
    }
    for (index, number) in numbers.list.iter().enumerate() {
        let is_needed_by = |word: &&str| match parts.iter().find(|part| part.name == *word) {
            Some(part) => {
                part.bounds().iter().any(|bound| bound.factors.contains(&Base::Number(index)))
            }
            None => *word == GRID && number.is_side(),
        };
        let (before, rest) =
            given.split_at(given.iter().position(is_needed_by).unwrap_or(given.len()));
        let is_given = |index: usize| before.contains(&&numbers.list[index].name[..]);
        if !is_given(index) && !number.equals.is_some_and(is_given) && number.least < number.most {
            let (name, place) =
                (&number.name, rest.first().map(|word| format!("before `{word}` ")));
            let message = format!(
                "expected `{name}` {}in the layout, or its least as its most",
                place.unwrap_or_default()
            );
            // The coordinates of a huge grid's places are numbers too, but are not in this table.
            let entry = file.require("numbers")?.get(name);
            return Err(entry.unwrap_or(file.require("layout")?).error(message));
        }
    }
    Ok(())
}

/// How a file holds its cases, and how many at most.
pub fn framing(file: Entry) -> Result<(Framing, usize)> {
    let mut framing = Framing::Single;
    let terminator = file.get("terminator");
    if let Some(cases) = file.get("cases") {
        framing = match (cases.text()?, terminator) {
            ("one", _) => Framing::Single,
            ("counted", _) => Framing::Counted,
            ("terminated", Some(entry)) => Framing::Terminated(read_terminator(entry)?),
            ("terminated", None) => {
                return Err(
                    cases.error(r#"expected a `terminator` too: "" is the end of the file"#)
                );
            }
            (other, _) => {
                return Err(cases.unknown(
                    "kind of `cases`",
                    other,
                    &["one", "counted", "terminated"],
                ));
            }
        };
    }
    if let (Some(entry), Framing::Single | Framing::Counted) = (terminator, &framing) {
        return Err(entry.error(r#"a `terminator` needs `cases = "terminated"`"#));
    }
    let is_single = framing == Framing::Single;
    let most = file.count("most-cases", 1, if is_single { 1 } else { USUAL_MOST_CASES })?;
    if is_single && most > 1 {
        let message = r#"several cases need `cases = "counted"` or `"terminated"`"#;
        return Err(file.require("most-cases")?.error(message));
    }
    Ok((framing, most))
}

fn read_terminator(entry: Entry) -> Result<String> {
    let line = entry.text()?;
    let is_plain = line.chars().all(|it| !it.is_control() && normalised(it) == it);
    if !is_plain || line.trim() != line || line.len() > LONGEST_TERMINATOR {
        return Err(entry.expected("one short line with no blank at its ends"));
    }
    Ok(line.into())
}

/// Whether a case could begin with `line`, so that a reader would take it for the terminator.
pub fn may_begin_with(line: &str, layout: &[Line], numbers: &Numbers, limits: &Limits) -> bool {
    let first = layout.iter().find(|it| !matches!(it, Line::Fields(fields) if fields.is_empty()));
    let words: Vec<_> = line.split_whitespace().collect();
    let Some(Line::Fields(fields)) = first else {
        if let Some(Line::Part(_)) = first {
            // A part can begin with almost any line, so only the end of the file is a safe
            // terminator.
            return !line.is_empty();
        }
        let packed = line.split_inclusive(|_| true).collect();
        let cells = if limits.alphabet.is_spaced { words } else { packed };
        let is_cell = |word: &&str| limits.alphabet.parse(word).is_some();
        return cells.len() == limits.most.cols && cells.iter().all(is_cell);
    };
    let fits = |(field, word): (&Field, &&str)| {
        word.parse().is_ok_and(|value: i64| match field {
            &Field::Number(at) => (numbers.list[at].least..=numbers.list[at].most).contains(&value),
            Field::Coordinate(coordinate) => coordinate.range(limits.most).contains(&value),
        })
    };
    fields.len() == words.len() && fields.iter().zip(&words).all(fits)
}
