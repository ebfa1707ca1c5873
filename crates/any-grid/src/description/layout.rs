//! `layout` and `cases`: the lines of a case, and how a file holds its cases.
//!
//! A layout is refused unless an input can be read from first line to last, with no looking ahead.

use itertools::Itertools;
use maze_inputs::Limits;
use maze_judge::Framing;
use maze_text::{Result, normalised};

use super::{Entry, Number, Numbers, Part};

const GRID: &str = "GRID";
const USUAL_MOST_CASES: usize = 10;
const LONGEST_TERMINATOR: usize = 60;

/// What one line of the layout stands for.
#[derive(Clone, PartialEq)]
pub enum Block {
    /// A line of numbers, by their indexes. An empty line has none.
    Numbers(Vec<usize>),
    Grid,
    /// A part, by its index.
    Part(usize),
}

/// Whether the layout prints the grid.
pub fn has_grid(file: Entry) -> Result<bool> {
    Ok(file.require("layout")?.text()?.split_whitespace().contains(&GRID))
}

/// Reads the layout. It must have each of the `coordinates`, which name the numbers of the places.
pub fn read(
    file: Entry,
    numbers: &Numbers,
    coordinates: &[Entry],
    parts: &[Part],
) -> Result<Vec<Block>> {
    let layout = file.require("layout")?;
    let whole_lines = parts.iter().map(|part| &part.name[..]).chain([GRID]).collect_vec();
    let number_names = numbers.list.iter().map(|number| &number.name[..]);
    let known = number_names.chain(whole_lines.clone()).collect_vec();
    let number = |word| {
        if whole_lines.contains(&word) {
            return Err(layout
                .at_word(word)
                .error(format!("expected `{word}` once, on a line of its own")));
        }
        numbers.index_of(word).ok_or_else(|| layout.at_word(word).unknown("number", word, &known))
    };
    let mut blocks = Vec::new();
    let mut words = Vec::new();
    for line in layout.text()?.lines().map(str::trim) {
        let is_new = !words.contains(&line);
        blocks.push(match parts.iter().position(|part| part.name == line) {
            _ if is_new && line == GRID => Block::Grid,
            Some(index) if is_new => Block::Part(index),
            _ => Block::Numbers(line.split_whitespace().map(number).try_collect()?),
        });
        words.extend(line.split_whitespace());
    }
    if words.is_empty() {
        return Err(layout.expected("the lines of a case"));
    }
    for Part { name, .. } in parts {
        if name == GRID || !words.contains(&&name[..]) {
            let entry = file.require("parts")?.require(name)?;
            return Err(
                entry.error("expected each part in the layout, under a name other than `GRID`")
            );
        }
    }
    check_order(file, &words, numbers, parts)?;
    for coordinate in coordinates {
        let name = coordinate.text()?;
        if !words.contains(&name) {
            return Err(coordinate.error(format!("expected `{name}` in the layout")));
        }
    }
    Ok(blocks)
}

/// Checks that a reader meets each number before it needs it, going by the layout's `words`.
fn check_order(file: Entry, words: &[&str], numbers: &Numbers, parts: &[Part]) -> Result<()> {
    for (index, name) in numbers.names().into_iter().enumerate() {
        let number = &numbers.list[index];
        let needs_it = |word: &&str| match parts.iter().find(|part| part.name == *word) {
            Some(part) => part.needs(index),
            None => *word == GRID && number.is_side(),
        };
        let is_given = |index: usize| {
            words.iter().take_while(|word| !needs_it(word)).contains(&&numbers.list[index].name[..])
        };
        if is_given(index) || number.equals.is_some_and(is_given) || number.least == number.most {
            continue;
        }
        let before = words.iter().copied().find(needs_it).map(|word| format!("before `{word}` "));
        let before = before.unwrap_or_default();
        // The coordinates of a huge grid's places are numbers too, but are not in this table.
        let entry = file.require("numbers")?.get(name).unwrap_or(file.require("layout")?);
        return Err(entry
            .error(format!("expected `{name}` {before}in the layout, or its least as its most")));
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
pub fn may_begin_with(line: &str, layout: &[Block], numbers: &Numbers, limits: &Limits) -> bool {
    let words = line.split_whitespace().collect_vec();
    match layout.iter().find(|block| **block != Block::Numbers(Vec::new())) {
        Some(Block::Numbers(indexes)) => {
            let fits = |(&index, word): (&usize, &&str)| {
                let Number { least, most, .. } = numbers.list[index];
                word.parse().is_ok_and(|value| (least..=most).contains(&value))
            };
            indexes.len() == words.len() && indexes.iter().zip(&words).all(fits)
        }
        Some(Block::Grid) => {
            let characters = line.split_inclusive(|_| true).collect();
            let cells = if limits.alphabet.is_spaced { words } else { characters };
            cells.len() == limits.most.cols
                && cells.iter().all(|cell| limits.alphabet.parse(cell).is_some())
        }
        // A part can begin with almost any line, so only the end of the file is a safe terminator.
        _ => !line.is_empty(),
    }
}
