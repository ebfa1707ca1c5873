//! Mistakes in reading a route back and spelling it out as letters. If one change makes every
//! printed route right, the hint tells of that change.

use anyhow::Result;

use super::{ENOUGH, Evidence, MaybeHint, every_order, hint_if, words};
use crate::trial::Trial;

/// The letters for up, down, left and right.
type Letters = [char; 4];
const ALPHABETS: [Letters; 2] = [['U', 'D', 'L', 'R'], ['N', 'S', 'W', 'E']];

pub const BACKWARDS: &str =
    "Every wrong route is right when read from its other end, so it is printed backwards.";

/// A run on a maze whose expected output ends with a route.
struct PrintedRoute<'a> {
    trial: &'a Trial,
    letters: Letters,
    /// The expected lines before the route.
    head: &'a str,
    /// The expected route.
    expected: &'a str,
    /// What the program printed after as many lines as the head has.
    printed: String,
}

impl<'a> PrintedRoute<'a> {
    fn of(trial: &'a Trial) -> Option<Self> {
        let expected = trial.expected.lines().last().filter(|line| !line.is_empty())?;
        let letters = ALPHABETS.into_iter().find(|it| is_spelt_in(*it, expected))?;
        let (head, _) = trial.expected.rsplit_once(expected)?;
        let printed: Vec<_> = trial.stdout.lines().skip(head.lines().count()).collect();
        Some(Self { trial, letters, head, expected, printed: printed.join("\n").trim().into() })
    }

    /// Whether the program ended well, and has the lines before the route, or at least the words
    /// among them.
    fn is_whole(&self) -> bool {
        let is_word = |word: &&str| word.parse::<i64>().is_err();
        let head = words(self.head).into_iter().filter(is_word);
        self.trial.has_finished()
            && self.trial.stdout.lines().count() >= self.head.lines().count()
            && head.zip(words(&self.trial.stdout)).all(|(expected, found)| expected == found)
    }

    /// How far `route` leads down, and how far to the right.
    fn shift(&self, route: &str) -> [isize; 2] {
        let [up, down, left, right] = self.letters.map(|it| route.matches(it).count() as isize);
        [down - up, right - left]
    }

    /// Whether the route, read from its end, stops just where it comes to the start's row or column.
    fn stops_in_line_with_start(&self) -> bool {
        let [down, right] = self.shift(self.expected);
        let is_in_line = |&at: &usize| {
            let tail = self.printed.get(at..).map(|tail| self.shift(tail));
            tail.is_some_and(|[tail_down, tail_right]| tail_down == down || tail_right == right)
        };
        (0..=self.printed.len()).rfind(is_in_line) == Some(0)
    }

    /// Whether the output would be right with `route` in place of the printed one.
    fn is_right(&self, route: &str, evidence: &Evidence) -> Result<bool> {
        let Trial { cases, expected, .. } = self.trial;
        let output = format!("{}{route}\n", self.head);
        Ok(evidence.subject.referee.judge(cases, expected, &output)?.is_none())
    }
}

fn is_spelt_in(letters: Letters, route: &str) -> bool {
    route.chars().all(|letter| letters.contains(&letter))
}

/// The printed routes, if there is one for each route and enough of them are wrong. If not, none.
fn telling_routes<'a>(evidence: &'a Evidence) -> Result<Vec<PrintedRoute<'a>>> {
    let routes: Vec<_> = evidence.probes.iter().filter_map(PrintedRoute::of).collect();
    let mut wrong = 0;
    for route in &routes {
        if !route.is_right(&route.printed, evidence)? {
            wrong += 1;
        }
    }
    let is_telling = wrong >= ENOUGH && routes.iter().all(PrintedRoute::is_whole);
    Ok(if is_telling { routes } else { Vec::new() })
}

/// Gives the routes that a program may have meant by the one that it printed.
type Mend = fn(&str, Letters) -> Vec<String>;

/// Each way to mend a route, with the hint to give if it mends them all.
#[rustfmt::skip]
const MENDS: [(Mend, &str); 8] = [
    (|route, _| vec![reversed(route)], BACKWARDS),
    (
        |route, letters @ [up, down, left, right]| vec![renamed(&reversed(route), letters, &[down, up, right, left])],
        BACKWARDS,
    ),
    (
        |route, letters| vec![route.matches(letters).collect()],
        "Every route is right once all but its letters is taken out. Print the letters with nothing between them or around them.",
    ),
    (
        |route, letters| letters.map(|first| format!("{first}{route}")).into(),
        "Every route lacks its first move. Check where the loop that reads the route back begins and stops.",
    ),
    (
        with_one_more,
        "Every route lacks its last move. Check where the loop that reads the route back begins and stops.",
    ),
    (
        |route, _| vec![without_first(route)],
        "Every route has one letter too many at its beginning. No move leads into the start. Check where the loop that reads the route back begins and stops.",
    ),
    (
        |route, _| vec![reversed(&without_first(&reversed(route)))],
        "Every route has one letter too many at its end. Check where the loop that reads the route back begins and stops.",
    ),
    (
        |route, letters| with_one_more(&without_first(route), letters),
        "Every route has a stray first letter, and lacks its last move. Take a cell's letter before you step back from that cell.",
    ),
];

fn reversed(route: &str) -> String {
    route.chars().rev().collect()
}

fn without_first(route: &str) -> String {
    route.chars().skip(1).collect()
}

fn with_one_more(route: &str, letters: Letters) -> Vec<String> {
    letters.map(|last| format!("{route}{last}")).into()
}

/// The route with each of the letters `from` changed to the one that has its place in `to`.
fn renamed(route: &str, from: Letters, to: &[char]) -> String {
    let rename = |letter| from.iter().position(|&it| it == letter).map_or(letter, |at| to[at]);
    route.chars().map(rename).collect()
}

pub fn misspelt(evidence: &Evidence) -> MaybeHint {
    let routes = telling_routes(evidence)?;
    let Some(&PrintedRoute { letters, .. }) = routes.first() else { return Ok(None) };
    let mends_all = |mend: &dyn Fn(&str) -> Vec<String>| -> Result<bool> {
        for route in &routes {
            let mut is_mended = false;
            for meant in mend(&route.printed) {
                is_mended = is_mended || route.is_right(&meant, evidence)?;
            }
            if !is_mended {
                return Ok(false);
            }
        }
        Ok(true)
    };
    for (mend, hint) in MENDS {
        if mends_all(&|route| mend(route, letters))? {
            return Ok(Some(hint.into()));
        }
    }

    // The letters may belong to other moves, in a route that is read from either end.
    let forwards: fn(&str) -> String = str::to_owned;
    for (read, also) in [(forwards, ""), (reversed, "it is read from its other end and ")] {
        for others in &every_order(&letters)[1..] {
            if mends_all(&|route| vec![renamed(&read(route), letters, others)])? {
                let changes = letters.iter().zip(others).filter(|(from, to)| from != to);
                let changes: Vec<_> = changes.map(|(from, to)| format!("{from} to {to}")).collect();
                return Ok(Some(format!(
                    "Every route is right once {also}these letters are changed: {}. Check which letter goes with which move.",
                    changes.join(", ")
                )));
            }
        }
    }
    Ok(None)
}

/// Finds a loop that reads the route back `while row != start_row && col != start_col`.
pub fn stops_early(evidence: &Evidence) -> MaybeHint {
    let routes = telling_routes(evidence)?;
    let too_short = routes.iter().filter(|it| it.printed.len() < it.expected.len()).count();
    hint_if(
        too_short >= ENOUGH && routes.iter().all(PrintedRoute::stops_in_line_with_start),
        "Every route is read back only as far as the start's row or column. Go on while the row differs or the column differs: use `or`, not `and`.",
    )
}

pub fn only_letters_wrong(evidence: &Evidence) -> MaybeHint {
    let routes = telling_routes(evidence)?;
    let Some(&PrintedRoute { letters, .. }) = routes.first() else { return Ok(None) };
    let has_right_length = |it: &PrintedRoute| {
        // The length is told by the lines before the route or, if there are none, by the route.
        if it.head.is_empty() {
            return it.printed.len() == it.expected.len();
        }
        words(&it.trial.stdout).starts_with(&words(it.head))
    };
    // Letters from another alphabet are a matter of spelling, which has a hint of its own.
    let fits = routes.iter().all(|it| has_right_length(it) && is_spelt_in(letters, &it.printed))
        && evidence.failures_all(&|it| PrintedRoute::of(it).is_some());
    let mut unused = letters.to_vec();
    unused.retain(|&letter| !routes.iter().any(|it| it.printed.contains(letter)));
    let advice = match unused[..] {
        [letter] => &format!("It never prints {letter}: check which letter goes with which move"),
        _ => {
            "Check that each cell keeps the move that first reached it, and how the route is read back"
        }
    };
    hint_if(
        fits,
        &format!(
            "The length of the route is always right, and only its letters are wrong. {advice}."
        ),
    )
}
