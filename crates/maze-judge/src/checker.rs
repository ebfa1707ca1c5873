//! Judging an output: read each answer, replay its route, and compare its length with the best.

use std::iter::Peekable;
use std::str::Lines;

use maze_core::{Cell3, Direction, GridCell, Search};
use maze_draw::Slip;
use maze_model::letter;
use maze_text::{count_of, printable};

use crate::{Case, Cells, Style, Wording};

/// What is wrong with an output.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    /// Counted from 0.
    pub case: usize,
    pub kind: FaultKind,
    pub message: String,
    /// The route as far as it is legal, and where it goes wrong.
    pub drawing: Option<(Vec<Cell3>, Slip)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    /// An answer is missing, misspelt or in excess.
    Unreadable,
    /// The answer is too great by this much.
    Off(i64),
    /// One says that there is a route and the other that there is none.
    Existence,
    /// The route is legal but not the shortest.
    Roundabout,
    /// The route is wrong, and would be right from its other end.
    Backwards,
    Illegal,
}

impl FaultKind {
    /// The kind that stands for all those that one mistake is apt to give by turns.
    pub fn family(self) -> Self {
        match self {
            Self::Off(_) => Self::Existence,
            Self::Backwards => Self::Illegal,
            kind => kind,
        }
    }
}

/// Judges an output one case at a time.
pub(crate) struct Checker<'a> {
    style: Style,
    lines: Peekable<Lines<'a>>,
    search: Search,
    case: usize,
}

/// A route as a program printed it.
#[derive(Clone)]
enum Claimed {
    Moves(Vec<Direction>),
    Cells(Vec<Cell3>),
}

impl<'a> Checker<'a> {
    pub fn new(style: Style, output: &'a str) -> Self {
        Self { style, lines: output.lines().peekable(), search: Search::new(), case: 0 }
    }

    pub fn judge_all(style: Style, cases: &[Case], output: &'a str) -> Result<(), Fault> {
        let mut checker = Self::new(style, output);
        cases.iter().try_for_each(|case| checker.judge(case))?;
        checker.finish()
    }

    pub fn judge(&mut self, case: &Case) -> Result<(), Fault> {
        let best = case.distance(&mut self.search);
        let (moves, route) = self.read_answer(best)?;
        if let Some(route) = route {
            self.judge_route(case, &route, moves, best)?;
        }
        let said = |moves: i64| count_of(moves, "move");
        match (moves, best.map(|best| best as i64)) {
            (None, Some(best)) => {
                let message = format!("no route is claimed, but there is one of {}", said(best));
                return Err(self.fault(FaultKind::Existence, message));
            }
            (Some(moves), None) => {
                let message = format!("{}, but there is no route", said(moves));
                return Err(self.fault(FaultKind::Existence, message));
            }
            (Some(moves), Some(best)) if moves != best => {
                return Err(
                    self.fault(FaultKind::Off(moves.saturating_sub(best)), misfit(moves, best))
                );
            }
            _ => self.case += 1,
        }
        Ok(())
    }

    /// Checks that nothing follows the last answer.
    pub fn finish(mut self) -> Result<(), Fault> {
        let Some(line) = self.lines.find(|line| !line.trim().is_empty()) else { return Ok(()) };
        self.case = self.case.saturating_sub(1);
        let message = format!("the output goes on after this last answer, with {}", quote(line));
        Err(self.fault(FaultKind::Unreadable, message))
    }

    fn read_answer(
        &mut self,
        best: Option<usize>,
    ) -> Result<(Option<i64>, Option<Claimed>), Fault> {
        let Style { wording, no_route, cells, notation } = self.style;
        let line = self.next_line();
        if line == Some(no_route) {
            return Ok((None, None));
        }
        let unreadable = |checker: &Self, expected: &str, line: Option<&str>| {
            let found = line.map_or("the end of the output".into(), quote);
            checker.fault(FaultKind::Unreadable, format!("expected {expected}, found {found}"))
        };
        let Wording::Moves(before, after) = wording else {
            let direction =
                |glyph| Direction::ALL[..4].iter().copied().find(|&d| letter(d) == glyph);
            // An empty last line is lost among the trailing blanks.
            let letters = line.or((best == Some(0)).then_some(""));
            let moves =
                letters.and_then(|line| line.chars().map(direction).collect::<Option<Vec<_>>>());
            let moves = moves.ok_or_else(|| unreadable(self, "letters from NESW", line))?;
            return Ok((Some(moves.len() as i64), Some(Claimed::Moves(moves))));
        };
        let number = line.and_then(|line| line.strip_prefix(before)?.strip_suffix(after));
        let moves = number.and_then(|text| {
            let moves = text.parse::<i64>().ok()?;
            (moves.to_string() == text).then_some(moves)
        });
        let Some(moves) = moves else {
            let expected = match before {
                "" => format!("a number of moves or `{no_route}`"),
                _ => format!("`{before}N{after}` or `{no_route}`"),
            };
            return Err(unreadable(self, &expected, line));
        };
        if cells != Cells::Route || !self.lines.peek().is_some_and(|line| line.starts_with('(')) {
            return Ok((Some(moves), None));
        }
        let line = self.next_line();
        let cell =
            |text: &str| notation.parse(text.trim_start().strip_prefix('(')?.strip_suffix(')')?);
        let route = line.and_then(|line| line.split_inclusive(')').map(cell).collect());
        let expected = format!("cells written as {}", notation.names());
        Ok((
            Some(moves),
            Some(Claimed::Cells(route.ok_or_else(|| unreadable(self, &expected, line))?)),
        ))
    }

    fn next_line(&mut self) -> Option<&'a str> {
        self.lines.next().map(|line| line.trim_end_matches([' ', '\t', '\r']))
    }

    fn judge_route(
        &self,
        case: &Case,
        claimed: &Claimed,
        said: Option<i64>,
        best: Option<usize>,
    ) -> Result<(), Fault> {
        let route = self.replay(case, claimed).map_err(|fault| {
            let is_right =
                |route| self.replay(case, route).is_ok_and(|way| Some(way.len() - 1) == best);
            match claimed.reversals().iter().any(is_right) {
                true => Fault { kind: FaultKind::Backwards, ..fault },
                false => fault,
            }
        })?;
        let moves = route.len() - 1;
        if let Some(said) = said.filter(|&said| said != moves as i64) {
            let message = format!("{}, but the cells listed make {moves}", count_of(said, "move"));
            return Err(self.fault(FaultKind::Off(said.saturating_sub(moves as i64)), message));
        }
        let Some(best) = best.filter(|&best| best < moves) else { return Ok(()) };
        // The first move that gets no nearer is where it strays.
        let left = Case { start: case.goals[0], ..case.clone() }.distances();
        let left = |cell| left[case.board.rank(cell)];
        let strays = route.array_windows().find(|&&[from, to]| left(to) >= left(from));
        let slip = strays.map(|&[cell, to]| Slip { cell, direction: cell.direction_to(to) });
        let fault = self.fault(FaultKind::Roundabout, misfit(moves as i64, best as i64));
        Err(Fault { drawing: slip.map(|slip| (route, slip)), ..fault })
    }

    /// The cells of a route that leads legally from the start to the end.
    fn replay(&self, case: &Case, claimed: &Claimed) -> Result<Vec<Cell3>, Fault> {
        let show = |cell| self.style.notation.show(cell);
        let (mut way, mut at) = (vec![case.start], case.start);
        let illegal = |way: Vec<Cell3>, cell, direction, message| {
            let drawing = Some((way, Slip { cell, direction }));
            Err(Fault { drawing, ..self.fault(FaultKind::Illegal, message) })
        };
        let count = match claimed {
            Claimed::Cells(cells) if cells[0] != at => {
                let message =
                    format!("the route starts at {}, not at {}", show(cells[0]), show(at));
                return illegal(way, at, None, message);
            }
            Claimed::Cells(cells) => cells.len() - 1,
            Claimed::Moves(moves) => moves.len(),
        };
        for number in 1..=count {
            let direction = match claimed {
                Claimed::Moves(moves) => moves[number - 1],
                Claimed::Cells(cells) => match at.direction_to(cells[number]) {
                    Some(direction) => direction,
                    None => {
                        let (from, to) = (show(at), show(cells[number]));
                        let message = format!("move {number} jumps from {from} to {to}");
                        return illegal(way, at, None, message);
                    }
                },
            };
            let size = case.board.size();
            let next =
                at.step(direction).filter(|next| next.row < size.rows && next.col < size.cols);
            let trouble = match next {
                None => format!("leaves the maze from {}", show(at)),
                Some(next) if !case.board.is_open(next) => {
                    format!("runs into the wall at {}", show(next))
                }
                Some(next) if case.board.beyond(at, direction).is_none() => {
                    format!("crosses the wall between {} and {}", show(at), show(next))
                }
                Some(next) => {
                    at = next;
                    way.push(next);
                    continue;
                }
            };
            let message = format!("move {number} ({}) {trouble}", letter(direction));
            return illegal(way, at, Some(direction), message);
        }
        if !case.goals.contains(&at) {
            let message = format!("the route ends at {}, not at {}", show(at), show(case.goals[0]));
            return illegal(way, at, None, message);
        }
        Ok(way)
    }

    fn fault(&self, kind: FaultKind, message: String) -> Fault {
        let message = format!("case {}: {message}", self.case + 1);
        Fault { case: self.case, kind, message, drawing: None }
    }
}

impl Claimed {
    /// The routes that a program may have meant if it printed this one from the wrong end.
    fn reversals(&self) -> Vec<Self> {
        let opposite = |direction: &Direction| match direction {
            Direction::North => Direction::South,
            Direction::South => Direction::North,
            Direction::West => Direction::East,
            _ => Direction::West,
        };
        match self {
            Self::Cells(cells) => vec![Self::Cells(cells.iter().rev().copied().collect())],
            Self::Moves(moves) => vec![
                Self::Moves(moves.iter().rev().copied().collect()),
                Self::Moves(moves.iter().rev().map(opposite).collect()),
            ],
        }
    }
}

fn misfit(moves: i64, best: i64) -> String {
    let said = count_of(moves, "move");
    match best {
        _ if moves < best => format!("{said}, but the shortest route has {best}"),
        1 => format!("{said}, but 1 is enough"),
        _ => format!("{said}, but {best} are enough"),
    }
}

fn quote(line: &str) -> String {
    const SHOWN: usize = 60;
    let text: String = line.chars().take(SHOWN).map(printable).collect();
    match line.chars().nth(SHOWN) {
        _ if line.is_empty() => "an empty line".into(),
        Some(_) => format!("`{text}...`"),
        None => format!("`{text}`"),
    }
}
