//! What stands in each cell, and the words that explain it.

use std::collections::{HashMap, HashSet};

use anstyle::{AnsiColor, Style};
use maze_core::Direction;
use maze_model::{Legend, Mark};

use super::{DIM, Line};
use crate::grids::{State, digits};
use crate::{Scene, Stage};

const ROUTE: Style = AnsiColor::Yellow.on_default().bold();
const END: Style = AnsiColor::Cyan.on_default().bold();
const WRONG: Style = AnsiColor::Red.on_default().bold();
const REACHED: Style = AnsiColor::Blue.on_default();
const WAITING: Style = AnsiColor::Magenta.on_default().bold();
const GROUPS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Red, AnsiColor::Green, AnsiColor::Magenta, AnsiColor::Yellow];

pub(super) struct CellPainter<'a> {
    scene: &'a Scene<'a>,
    /// The move out of each cell of the route.
    moves: HashMap<State, Direction>,
    /// The cells that the route enters from another level.
    landings: HashSet<State>,
    /// The cells that the route leaves for another layer.
    crossings: HashSet<State>,
    /// The cells in the queue or on the stack.
    waiting: HashSet<State>,
    /// How many columns of the terminal a number takes.
    digits: usize,
    /// How many columns of the terminal a cell takes.
    pub width: usize,
    /// Which of a cell's columns lies under the last digit of the label above it.
    pub anchor: usize,
}

impl<'a> CellPainter<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let digits =
            if scene.has_numbers { digits(scene.number(scene.deepest_shade())) } else { 0 };
        let (width, anchor) = match scene.stage {
            Stage::Searching(_) => (digits + 3, digits + 1),
            _ if scene.has_numbers => (digits + 2, digits),
            _ if scene.has_thin_walls() => (3, 1),
            _ => (2, 0),
        };
        let climbs = scene.moves().filter(|it| it.changes_level());
        let crossings = scene.moves().filter(|it| it.changes_layer());
        Self {
            scene,
            moves: scene.moves().map(|it| (it.from, it.direction)).collect(),
            landings: climbs.map(|it| it.to).collect(),
            crossings: crossings.map(|it| it.from).collect(),
            waiting: scene.waiting.iter().map(|arrival| arrival.state).collect(),
            digits,
            width,
            anchor,
        }
    }

    pub fn draw(&self, line: &mut Line, state: State) {
        let (scene, end) = (self.scene, line.width + self.width);
        let (style, mark, onward) = self.marks(state);
        let (is_open, shade) = (scene.case.board.is_open(state.cell), scene.shade(state));
        let is_marked = mark.is_some() || onward.is_some();
        let number = shade.map(|shade| scene.number(shade).to_string()).unwrap_or_default();
        let ground = if is_open { ' ' } else { '▒' };
        match scene.stage {
            Stage::Searching(_) if is_marked || shade.is_some() => {
                let (look, [open, close]) = if scene.is_current(state) {
                    (WAITING, ['(', ')'])
                } else if self.waiting.contains(&state) {
                    (WAITING, ['[', ']'])
                } else {
                    (REACHED, [ground; 2])
                };
                let mark = mark.filter(|&mark| mark != '○').or(onward).or(mark);
                line.push(style, &mark.unwrap_or(ground).to_string());
                line.push(look, &format!("{open}{number:>0$}{close}", self.digits));
            }
            _ if scene.has_numbers && shade.is_some() => {
                let group = shade.filter(|_| !scene.legend.is_ordered);
                let colour = group.map(|group| GROUPS[group as usize % GROUPS.len()].on_default());
                let [mark, onward] = [mark, onward].map(|glyph| glyph.unwrap_or(ground));
                let text = format!("{mark}{number:>0$}{onward}", self.digits);
                line.push(colour.unwrap_or(style), &text);
            }
            _ if is_marked => {
                line.pad_to(line.width + self.anchor);
                line.push(style, &String::from_iter(mark.into_iter().chain(onward)));
            }
            _ if !is_open => line.push(Style::new(), &"█".repeat(self.width)),
            _ if shade.is_some() && scene.route.is_none() => {
                line.push(REACHED, &"░".repeat(self.width));
            }
            _ if scene.has_thin_walls() => {}
            _ => line.push(DIM, &format!("{:>1$}", "·", self.anchor + 1)),
        }
        line.pad_to(end);
    }

    /// A cell's style, the glyph that marks it if it has one, and the arrow of the move out of it.
    fn marks(&self, state: State) -> (Style, Option<char>, Option<char>) {
        let scene @ Scene { case, legend, wrong_move, .. } = self.scene;
        let glyph = if self.crossings.contains(&state) { double_arrow } else { arrow };
        let onward = self.moves.get(&state).copied().map(glyph);
        match wrong_move {
            Some(wrong) if wrong.cell == state.cell => {
                (WRONG, Some('✗'), wrong.direction.map(arrow))
            }
            _ if scene.has(Mark::Start, state) => (END, Some(legend.start.0), onward),
            _ if scene.has(Mark::Goal, state) => (END, Some(legend.goal.0), onward),
            _ if onward.is_none() => (Style::new(), None, None),
            _ if !case.board.is_open(state.cell) => (WRONG, Some('▒'), onward),
            _ => (ROUTE, self.landings.contains(&state).then_some('○'), onward),
        }
    }

    pub fn legend(&self) -> Vec<String> {
        let scene = self.scene;
        let legend = scene.legend;
        let is_shaded = scene.is_solved() && !scene.shades.is_empty();
        let ends = scene.ends().into_iter().map(|(_, (glyph, name))| format!("{glyph} {name}"));
        let entries = [
            (legend.wall != Legend::MAZE.wall && scene.has_walls(), format!("█ {}", legend.wall)),
            (!self.moves.is_empty(), "→ route".into()),
            (!self.landings.is_empty(), "▲ up to the next level  ▼ down  ○ arrives".into()),
            (!self.crossings.is_empty(), format!("⇒ {}, into the other grid", legend.crossing)),
            (scene.breaks_wall(), format!("▒ broken {}", legend.wall)),
            (is_shaded && scene.route.is_none() && !scene.has_numbers, "░ reachable".into()),
            (scene.has_numbers && scene.has_unreached(), format!("· {}", legend.unreached)),
            (scene.is_searching(), format!("( ) current  [ ] {}", scene.waiting_name())),
            (scene.has_numbers, format!("numbers: {}", scene.numbers_name())),
            (scene.wrong_move.is_some(), "✗ goes wrong".into()),
            (true, format!("cells are {}", scene.wording.notation.names())),
        ];
        ends.chain(entries.into_iter().filter(|entry| entry.0).map(|entry| entry.1)).collect()
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::North => '↑',
        Direction::South => '↓',
        Direction::West => '←',
        Direction::East => '→',
        Direction::NextLevel => '▲',
        Direction::PreviousLevel => '▼',
    }
}

/// The arrow of a move that leads to another layer.
fn double_arrow(direction: Direction) -> char {
    match direction {
        Direction::North => '⇑',
        Direction::South => '⇓',
        Direction::West => '⇐',
        Direction::East => '⇒',
        Direction::NextLevel | Direction::PreviousLevel => arrow(direction),
    }
}
