//! What stands in each cell.

use std::collections::{HashMap, HashSet};

use anstyle::{AnsiColor, Style};
use maze_core::{Cell3, Direction};

use super::{DIM, Line};
use crate::Scene;
use crate::scene::digits;

const ROUTE: Style = AnsiColor::Yellow.on_default().bold();
const END: Style = AnsiColor::Cyan.on_default().bold();
const SLIP: Style = AnsiColor::Red.on_default().bold();
const REACHED: Style = AnsiColor::Blue.on_default();

pub(super) struct Cells<'a> {
    scene: &'a Scene<'a>,
    /// The move out of each cell of the route.
    moves: HashMap<Cell3, Direction>,
    /// The cells that the route enters from another level.
    landings: HashSet<Cell3>,
    goals: HashSet<Cell3>,
    /// The columns that a cell takes.
    pub width: usize,
    /// The one of them that an axis label ends over.
    pub anchor: usize,
}

impl<'a> Cells<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let is_thin = scene.board.thin_walls().is_some();
        let (width, anchor) = match (scene.numbers, is_thin) {
            (true, _) => {
                let digits = digits(scene.furthest() as usize);
                (digits + 2, digits)
            }
            (false, true) => (3, 1),
            (false, false) => (2, 0),
        };
        let climbs = scene.moves().filter(|(from, _, to)| from.level != to.level);
        Self {
            scene,
            moves: scene.moves().map(|(from, direction, _)| (from, direction)).collect(),
            landings: climbs.map(|(_, _, to)| to).collect(),
            goals: scene.goals.iter().copied().collect(),
            width,
            anchor,
        }
    }

    pub fn draw(&self, line: &mut Line, cell: Cell3) {
        let (scene, end) = (self.scene, line.width + self.width);
        if !scene.board.is_open(cell) {
            return line.push(Style::new(), &"█".repeat(self.width));
        }
        let onward = self.moves.get(&cell).copied();
        let (style, mark, onward) = match scene.slip {
            Some(slip) if slip.cell == cell => (SLIP, "✗", slip.direction),
            _ if scene.starts.binary_search(&cell).is_ok() => (END, "S", onward),
            _ if self.goals.contains(&cell) => (END, "E", onward),
            _ if self.landings.contains(&cell) => (ROUTE, "○", onward),
            _ if onward.is_some() => (ROUTE, "", onward),
            _ => (Style::new(), "", None),
        };
        let onward = onward.map_or("", arrow);
        match scene.distance(cell) {
            Some(moves) if scene.numbers => {
                line.push(style, &format!("{mark:1}{moves:0$}{onward}", self.anchor));
            }
            _ if !(mark.is_empty() && onward.is_empty()) => {
                line.pad_to(line.width + self.anchor);
                line.push(style, &format!("{mark}{onward}"));
            }
            Some(_) if scene.route.is_none() => line.push(REACHED, &"░".repeat(self.width)),
            _ if scene.board.thin_walls().is_some() => {}
            _ => line.push(DIM, &format!("{:>1$}", "·", self.anchor + 1)),
        }
        line.pad_to(end);
    }

    pub fn legend(&self) -> Vec<String> {
        let scene = self.scene;
        let entries = [
            (true, "S start  E end"),
            (!self.moves.is_empty(), "→ route"),
            (scene.changes_level(), "▲ up to the next level  ▼ down  ○ arrives"),
            (scene.route.is_none() && !scene.numbers, "░ reachable"),
            (scene.numbers, "numbers: moves from S"),
            (scene.slip.is_some(), "✗ goes wrong"),
        ];
        let shown = entries.into_iter().filter(|entry| entry.0).map(|entry| entry.1.to_owned());
        shown.chain([format!("cells are {}", scene.notation.names())]).collect()
    }
}

fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "↑",
        Direction::South => "↓",
        Direction::West => "←",
        Direction::East => "→",
        Direction::NextLevel => "▲",
        Direction::PreviousLevel => "▼",
    }
}
