//! Mistakes in reading a route back and spelling it out as letters.

use anyhow::Result;

use super::{ENOUGH, Evidence, MaybeHint, words};
use crate::trial::Trial;

/// The letters of the four moves. Each is next to its opposite.
const ALPHABETS: [[char; 4]; 2] = [['U', 'D', 'L', 'R'], ['N', 'S', 'W', 'E']];

pub const BACKWARDS: &str =
    "Every wrong route is right when read from its other end, so it is printed backwards.";

/// A run on a maze whose expected output ends with a route.
struct PrintedRoute<'a> {
    trial: &'a Trial,
    alphabet: [char; 4],
    /// The expected lines before the route.
    head: &'a str,
    /// What the program printed after as many lines.
    printed: String,
}

impl<'a> PrintedRoute<'a> {
    fn of(trial: &'a Trial) -> Option<Self> {
        let route = trial.expected.lines().last().filter(|line| !line.is_empty())?;
        let alphabet = ALPHABETS.into_iter().find(|it| route.chars().all(|c| it.contains(&c)))?;
        let head = &trial.expected[..trial.expected.rfind(route)?];
        let printed: Vec<_> = trial.stdout.lines().skip(head.lines().count()).collect();
        Some(Self { trial, alphabet, head, printed: printed.join("\n").trim().into() })
    }

    /// Whether the program ended well, and has the lines before the route, or at least the words
    /// among them.
    fn is_whole(&self) -> bool {
        let is_word = |word: &&str| word.parse::<i64>().is_err();
        let head = words(self.head).into_iter().filter(is_word);
        (self.trial.fault().is_some() || !self.trial.has_failed())
            && self.trial.stdout.lines().count() >= self.head.lines().count()
            && head.zip(words(&self.trial.stdout)).all(|(expected, found)| expected == found)
    }

    /// How far `route` leads down, and how far to the right.
    fn shift(&self, route: &str) -> [isize; 2] {
        let [up, down, left, right] = self.alphabet.map(|it| route.matches(it).count() as isize);
        [down - up, right - left]
    }

    fn is_right(&self, route: &str, evidence: &Evidence) -> Result<bool> {
        let Trial { cases, expected, .. } = self.trial;
        let output = format!("{}{route}\n", self.head);
        Ok(evidence.subject.referee.judge(cases, expected, &output)?.is_none())
    }
}

fn spellings<'a>(evidence: &'a Evidence) -> Vec<PrintedRoute<'a>> {
    evidence.probes.iter().filter_map(PrintedRoute::of).collect()
}

/// The routes that a program may have meant by what it printed, given the letters of the moves.
type Meanings = Box<dyn Fn(&str, [char; 4]) -> Vec<String>>;

/// Each way to mend a route, with the hint to give if it mends them all.
fn mendings(alphabet: [char; 4]) -> Vec<(Meanings, String)> {
    const ENDS: &str = "Check where the loop that reads the route back begins and stops.";
    let mut all: Vec<(Meanings, String)> = vec![
        (Box::new(|route, _| vec![reversed(route)]), BACKWARDS.into()),
        (Box::new(|route, it| vec![renamed(&reversed(route), it, [1, 0, 3, 2])]), BACKWARDS.into()),
        (
            Box::new(|route, it| vec![route.chars().filter(|c| it.contains(c)).collect()]),
            "Every route is right once all but its letters is taken out. Print the letters with nothing between them or around them.".into(),
        ),
        (Box::new(|route, it| it.map(|c| format!("{c}{route}")).into()), format!("Every route lacks its first move. {ENDS}")),
        (Box::new(|route, it| it.map(|c| format!("{route}{c}")).into()), format!("Every route lacks its last move. {ENDS}")),
        (Box::new(|route, _| vec![route.chars().skip(1).collect()]), format!("Every route has one letter too many at its beginning. No move leads into the start. {ENDS}")),
        (Box::new(|route, _| vec![reversed(route).chars().skip(1).collect::<String>().chars().rev().collect()]), format!("Every route has one letter too many at its end. {ENDS}")),
        (
            Box::new(|route, it| it.map(|c| route.chars().skip(1).chain([c]).collect()).into()),
            "Every route has a stray first letter, and lacks its last move. Take a cell's letter before you step back from that cell.".into(),
        ),
    ];
    let orders = (0..256).map(|code| [code >> 6, code >> 4 & 3, code >> 2 & 3, code & 3]);
    let orders: Vec<_> =
        orders.filter(|order| (0..4).all(|index| order.contains(&index))).collect();
    for is_backwards in [false, true] {
        for &order in &orders[1..] {
            let changed = (0..4).filter(|&index| order[index] != index);
            let changes: Vec<_> =
                changed.map(|at| format!("{} to {}", alphabet[at], alphabet[order[at]])).collect();
            let also = if is_backwards { "it is read from its other end and " } else { "" };
            let hint = format!(
                "Every route is right once {also}these letters are changed: {}. Check which letter goes with which move.",
                changes.join(", ")
            );
            let turned =
                move |route: &str| if is_backwards { reversed(route) } else { route.into() };
            all.push((Box::new(move |route, it| vec![renamed(&turned(route), it, order)]), hint));
        }
    }
    all
}

fn reversed(route: &str) -> String {
    route.chars().rev().collect()
}

/// The route with each letter of the alphabet changed to the one whose index `order` has in its place.
fn renamed(route: &str, alphabet: [char; 4], order: [usize; 4]) -> String {
    let rename = |letter| {
        alphabet.iter().position(|&it| it == letter).map_or(letter, |at| alphabet[order[at]])
    };
    route.chars().map(rename).collect()
}

/// The spellings, if the program printed one for each route and enough of them are wrong.
fn wrong_spellings<'a>(evidence: &'a Evidence) -> Result<Vec<PrintedRoute<'a>>> {
    let (spellings, mut wrong) = (spellings(evidence), 0);
    for spelling in &spellings {
        wrong += usize::from(!spelling.is_right(&spelling.printed, evidence)?);
    }
    let is_telling = wrong >= ENOUGH && spellings.iter().all(PrintedRoute::is_whole);
    Ok(if is_telling { spellings } else { Vec::new() })
}

pub fn misspelt(evidence: &Evidence) -> MaybeHint {
    let spellings = wrong_spellings(evidence)?;
    let Some(first) = spellings.first() else { return Ok(None) };
    'mendings: for (meanings, hint) in mendings(first.alphabet) {
        'spellings: for spelling in &spellings {
            for route in meanings(&spelling.printed, spelling.alphabet) {
                if spelling.is_right(&route, evidence)? {
                    continue 'spellings;
                }
            }
            continue 'mendings;
        }
        return Ok(Some(hint));
    }
    Ok(None)
}

/// Finds a loop that reads the route back `while row != start_row && col != start_col`.
pub fn stops_early(evidence: &Evidence) -> MaybeHint {
    let stops_in_line = |it: &PrintedRoute| {
        let whole = it.shift(it.trial.expected[it.head.len()..].trim());
        let is_in_line = |at: &usize| {
            it.printed
                .get(*at..)
                .map(|tail| it.shift(tail))
                .is_some_and(|[down, right]| down == whole[0] || right == whole[1])
        };
        (0..=it.printed.len()).rfind(is_in_line) == Some(0)
    };
    let spellings = wrong_spellings(evidence)?;
    let is_short =
        |it: &&PrintedRoute| it.head.len() + it.printed.len() < it.trial.expected.trim().len();
    let fits =
        spellings.iter().filter(is_short).count() >= ENOUGH && spellings.iter().all(stops_in_line);
    let hint = "Every route is read back only as far as the start's row or column. Go on while the row differs or the column differs: use `or`, not `and`.";
    Ok(fits.then(|| hint.into()))
}

pub fn only_letters_wrong(evidence: &Evidence) -> MaybeHint {
    let spellings = wrong_spellings(evidence)?;
    let has_right_head = |it: &PrintedRoute| words(&it.trial.stdout).starts_with(&words(it.head));
    // Where the route is the whole answer, only its length can be right.
    let has_right_length = |it: &PrintedRoute| {
        !it.head.is_empty() || it.printed.len() == it.trial.expected.trim().len()
    };
    // Letters from another alphabet are a matter of spelling, which has a hint of its own.
    let can_be_read = |it: &PrintedRoute| it.printed.chars().all(|c| it.alphabet.contains(&c));
    let is_search_right = !spellings.is_empty()
        && spellings.iter().all(|it| has_right_head(it) && has_right_length(it) && can_be_read(it))
        && evidence.failures_all(&|it| PrintedRoute::of(it).is_some());
    let Some(first) = spellings.first().filter(|_| is_search_right) else { return Ok(None) };
    let is_printed = |letter: &char| spellings.iter().any(|it| it.printed.contains(*letter));
    let unused: Vec<_> = first.alphabet.into_iter().filter(|it| !is_printed(it)).collect();
    let advice = match unused[..] {
        [letter] => &format!("It never prints {letter}: check which letter goes with which move"),
        _ => {
            "Check that each cell keeps the move that first reached it, and how the route is read back"
        }
    };
    Ok(Some(format!(
        "The length of the route is always right, and only its letters are wrong. {advice}."
    )))
}
