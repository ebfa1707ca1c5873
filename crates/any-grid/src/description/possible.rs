//! Refusing a description that no input can keep, at the line that is most to blame.

use maze_core::MAX_CELLS;
use maze_inputs::{Generator, Inputs, Limits, MOST_GENERATED_CELLS, Place, Shape, Spot};
use maze_model::{Glyph, cell_count};
use maze_text::{Result, count_of};

use super::{Description, Entry, Numbers, Part};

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
    let glyphs = &limits.alphabet.glyphs;
    let mut needed = 0_usize;
    for (glyph, entry) in glyphs.iter().zip(cells) {
        needed = needed.saturating_add(glyph.least);
        if needed > most {
            let needed = count_of(needed, "cell");
            return Err(
                entry.error(format!("the marks need {needed}, but no grid has over {most}"))
            );
        }
    }
    let allowed = most_cells_of(glyphs.iter());
    if allowed < least {
        let message =
            format!("the glyphs fill {allowed} cells at most, but every grid has {least}");
        return Err(file.require("cells")?.error(message));
    }
    let (places, corners): (Vec<_>, Vec<_>) =
        limits.places.iter().cloned().partition(|place| place.spot == Spot::Anywhere);
    if limits.border.is_some() && corners.iter().any(|it| it.on.is_some() && it.on != limits.border)
    {
        return Err(file.require("corners")?.error("the corners must hold the `border` glyph"));
    }
    if let Some(why) = why_apart(&corners, limits) {
        return Err(file.require("joined")?.error(format!("no route can join the corners: {why}")));
    }
    if fewest_cells(limits) > MOST_TRIED_CELLS || can_make(limits) {
        return Ok(());
    }

    // Whichever promise makes the rest possible when it is dropped is the one to blame.
    let unjoined = Limits { joined: Vec::new(), ..limits.clone() };
    let without = [
        ("joined", unjoined.clone()),
        ("corners", Limits { places, ..unjoined.clone() }),
        ("places", Limits { places: corners, ..unjoined.clone() }),
        ("border", Limits { border: None, ..unjoined }),
    ];
    let culprit = without.iter().find(|(key, rest)| file.get(key).is_some() && can_make(rest));
    let key = culprit.map_or("cells", |(key, _)| key);
    Err(file
        .require(key)?
        .error(format!("found no grid that keeps `{key}` with the other sizes and promises")))
}

/// Why the two `corners` cannot be joined, if they must be.
fn why_apart(corners: &[Place], limits: &Limits) -> Option<String> {
    let Limits { alphabet, least, .. } = limits;
    let is_joined = |corner: &Place| {
        let shown = corner.on.and_then(|on| alphabet.mark(on.glyph));
        limits.joined.iter().any(|&mark| mark == corner.mark || Some(mark) == shown)
    };
    if corners.len() < 2 || !corners.iter().all(is_joined) {
        return None;
    }
    if limits.border.is_some_and(|border| alphabet.glyph(border.glyph).is_wall) {
        return Some("the border is a wall".into());
    }
    let needed = least.levels + least.rows + least.cols - 2;
    let open = most_cells_of(alphabet.glyphs.iter().filter(|glyph| !glyph.is_wall));
    (open < needed).then(|| format!("that takes {needed} open cells, and the most is {open}"))
}

fn most_cells_of<'a>(glyphs: impl Iterator<Item = &'a Glyph>) -> usize {
    glyphs.map(|glyph| glyph.most).fold(0, usize::saturating_add)
}

/// Refuses a grid or a part that is too large to generate, even at its smallest.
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

/// Refuses relations that cannot be kept, and parts that cannot be filled, such as more distinct
/// points than the grid has cells.
pub fn check_parts(description: &Description, file: Entry) -> Result<()> {
    let Description { parts, numbers, limits, .. } = description;
    let largest_part = parts.iter().map(|part| part.volume(&numbers.leasts())).max().unwrap_or(0);
    let least = fewest_cells(limits).saturating_add(largest_part);
    let is_possible =
        |count| can_make(&Description { parts: parts[..count].to_vec(), ..description.clone() });
    if description.is_only_limits() || least > MOST_TRIED_CELLS || is_possible(parts.len()) {
        return Ok(());
    }
    if !is_possible(0) {
        return Err(file.require("numbers")?.error("found no numbers that keep all these bounds"));
    }
    let filled = (1..parts.len()).take_while(|&count| is_possible(count)).count();
    let culprit = &parts[filled].name;
    let entry = file.require("parts")?.require(culprit)?;
    Err(entry
        .error(format!("found no way to fill `{culprit}` within the other sizes and promises")))
}

fn fewest_cells(limits: &Limits) -> usize {
    cell_count(limits.least).max(limits.alphabet.glyphs.iter().map(|glyph| glyph.least).sum())
}

fn longest_side<'a>(limits: &Limits, file: Entry<'a>) -> Result<Entry<'a>> {
    let numbers = file.require("numbers")?;
    let most = limits.most;
    let sides =
        [("levels", most.levels), ("cols", most.cols), ("rows", most.rows), ("side", most.rows)];
    let listed = sides.into_iter().filter_map(|(key, most)| Some((numbers.get(key)?, most)));
    Ok(listed.max_by_key(|&(_, most)| most).map_or(numbers, |(entry, _)| entry))
}

/// Whether a case can be made. It tries ever larger grids, for a bounded number of cells in all.
fn can_make(inputs: &dyn Inputs) -> bool {
    const CELLS: usize = 30_000;
    let mut generator = Generator::new(inputs, 0);
    let mut spent = 0;
    (0..60_usize).any(|side| {
        let size = generator.size_within(side.max(side.pow(2) / 10));
        let has_time = spent < CELLS;
        spent += cell_count(size);
        has_time && generator.case(size, Shape::Open).is_some()
    })
}
