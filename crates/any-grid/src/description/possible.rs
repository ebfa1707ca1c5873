//! Refusing a description that no input can keep, at the line that is most to blame.

use maze_core::{MAX_CELLS, Size3};
use maze_inputs::{Generator, Inputs, Limits, MOST_GENERATED_CELLS, Place, Shape, Spot};
use maze_model::cell_count;
use maze_text::{Result, count_of};

use super::Description;
use super::entry::Entry;
use super::numbers::Numbers;
use super::parts::Part;

/// A description is tested by making an input, unless its smallest has more cells than this. That
/// would delay every command too much.
const MOST_TRIED_CELLS: usize = 1 << 18;

/// Refuses `limits` that no grid keeps. `cells` has the entry of each glyph, for errors to point
/// at.
pub fn check(limits: &Limits, file: Entry, cells: &[Entry]) -> Result<()> {
    let most = cell_count(limits.most).min(limits.most_cells);
    if most > MAX_CELLS {
        let message = format!("the largest grid has more than {MAX_CELLS} cells");
        let help = "lower the sides, or set `most-cells` if the statement bounds their product";
        return Err(longest_side(limits, file)?.error(message).with_help(help));
    }
    let least = cell_count(limits.least);
    if least > most {
        return Err(file
            .require("most-cells")?
            .error(format!("the smallest grid has {least} cells")));
    }
    let (mut needed, mut allowed) = (0_usize, 0_usize);
    for (glyph, entry) in limits.alphabet.glyphs.iter().zip(cells) {
        (needed, allowed) =
            (needed.saturating_add(glyph.least), allowed.saturating_add(glyph.most));
        if needed > most {
            let needed = count_of(needed, "cell");
            return Err(
                entry.error(format!("the marks need {needed}, but no grid has over {most}"))
            );
        }
    }
    if allowed < least {
        let message =
            format!("the glyphs fill {allowed} cells at most, but every grid has {least}");
        return Err(file.require("cells")?.error(message));
    }
    let mut corners = limits.places.iter().filter(|place| place.spot != Spot::Anywhere);
    if limits.border.is_some() && corners.any(|it| it.on.is_some() && it.on != limits.border) {
        return Err(file.require("corners")?.error("the corners must hold the `border` glyph"));
    }
    if let Some(message) = corners_apart(limits) {
        return Err(file
            .require("joined")?
            .error(format!("no route can join the corners: {message}")));
    }
    if fewest_cells(limits) > MOST_TRIED_CELLS || can_make(limits) {
        return Ok(());
    }

    // Whichever promise makes the rest possible when it is dropped is the one to blame.
    let places = |is_corner: bool| {
        let is_kept = |it: &&Place| (it.spot != Spot::Anywhere) == is_corner;
        limits.places.iter().filter(is_kept).cloned().collect()
    };
    let unjoined = Limits { joined: Vec::new(), ..limits.clone() };
    let relaxed = [
        ("joined", unjoined.clone()),
        ("corners", Limits { places: places(false), ..unjoined.clone() }),
        ("places", Limits { places: places(true), ..unjoined.clone() }),
        ("border", Limits { border: None, ..unjoined.clone() }),
    ];
    let culprit = relaxed.iter().find_map(|(key, rest)| file.get(key).filter(|_| can_make(rest)));
    let culprit = culprit.map_or_else(|| file.require("cells"), Ok)?;
    let key = culprit.key;
    Err(culprit
        .error(format!("found no grid that keeps `{key}` with the other sizes and promises")))
}

/// Why the corners cannot be joined, if they must be.
fn corners_apart(limits: &Limits) -> Option<String> {
    let is_joined = |place: &&Place| {
        let shown = place.on.and_then(|on| limits.alphabet.mark(on.glyph));
        limits.joined.iter().any(|&mark| mark == place.mark || Some(mark) == shown)
    };
    let joined = limits.places.iter().filter(is_joined);
    let (Size3 { levels, rows, cols }, alphabet) = (limits.least, &limits.alphabet);
    let open = alphabet.glyphs.iter().filter(|glyph| !glyph.is_wall).map(|glyph| glyph.most);
    let (needed, open) = (levels + rows + cols - 2, open.fold(0, usize::saturating_add));
    if joined.filter(|place| place.spot != Spot::Anywhere).count() < 2 {
        None
    } else if limits.border.is_some_and(|border| alphabet.glyph(border.glyph).is_wall) {
        Some("the border is a wall".into())
    } else {
        (open < needed).then(|| format!("that takes {needed} open cells, and the most is {open}"))
    }
}

pub fn check_can_generate(
    limits: &Limits,
    parts: &[Part],
    numbers: &Numbers,
    file: Entry,
) -> Result<()> {
    let cells = fewest_cells(limits);
    if cells > MOST_GENERATED_CELLS {
        return Err(longest_side(limits, file)?.error(format!(
            "every grid has {cells} cells or more, and none over {MOST_GENERATED_CELLS} is generated"
        )));
    }
    match parts.iter().find(|part| part.volume(&numbers.leasts()) > MOST_GENERATED_CELLS) {
        Some(part) => Err(file.require("parts")?.require(&part.name)?.error(format!(
            "this part always has over {MOST_GENERATED_CELLS} cells or letters, which is more than is generated"
        ))),
        None => Ok(()),
    }
}

/// Refuses relations that cannot be kept, and parts that cannot be filled, such as more distinct points than the grid has cells.
pub fn check_parts(description: &Description, file: Entry) -> Result<()> {
    let (parts, leasts) = (&description.parts, description.numbers.leasts());
    let least = fewest_cells(&description.limits)
        .saturating_add(parts.iter().map(|it| it.volume(&leasts)).max().unwrap_or(0));
    let is_possible =
        |count| can_make(&Description { parts: parts[..count].to_vec(), ..description.clone() });
    if description.is_only_limits() || least > MOST_TRIED_CELLS || is_possible(parts.len()) {
        return Ok(());
    }
    if !is_possible(0) {
        return Err(file.require("numbers")?.error("found no numbers that keep all these bounds"));
    }
    let culprit = &parts[(1..parts.len()).take_while(|&count| is_possible(count)).count()].name;
    let entry = file.require("parts")?.require(culprit)?;
    Err(entry
        .error(format!("found no way to fill `{culprit}` within the other sizes and promises")))
}

fn fewest_cells(limits: &Limits) -> usize {
    cell_count(limits.least).max(limits.alphabet.glyphs.iter().map(|glyph| glyph.least).sum())
}

fn longest_side<'a>(limits: &Limits, file: Entry<'a>) -> Result<Entry<'a>> {
    let (numbers, most) = (file.require("numbers")?, limits.most);
    let sides =
        [("levels", most.levels), ("cols", most.cols), ("rows", most.rows), ("side", most.rows)];
    let listed = sides.into_iter().filter_map(|(key, most)| Some((numbers.get(key)?, most)));
    Ok(listed.max_by_key(|side| side.1).map_or(numbers, |side| side.0))
}

/// Whether a case can be made. It tries ever larger grids, for a bounded number of cells in all.
fn can_make(inputs: &dyn Inputs) -> bool {
    const CELLS: usize = 30_000;
    let (mut generator, mut spent) = (Generator::new(inputs, 0), 0);
    (0..60_usize).any(|side| {
        let size = generator.size_within(side.max(side.pow(2) / 10));
        let has_time = spent < CELLS;
        spent += cell_count(size);
        has_time && generator.case(size, Shape::Open).is_some()
    })
}
