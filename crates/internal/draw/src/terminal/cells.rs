//! Chooses the glyphs and the colour of each cell, and lists in a legend those that it has used.

use std::collections::{HashMap, HashSet};

use anstyle::{AnsiColor, Style};
use maze_model::{Legend, Mark};

use super::{DIM, Line, PLAIN};
use crate::Scene;
use crate::grids::{State, digits};
use crate::scene::Move;

const ROUTE: Style = AnsiColor::Yellow.on_default().bold();
const END: Style = AnsiColor::Cyan.on_default().bold();
const WRONG: Style = AnsiColor::Red.on_default().bold();
const REACHED: Style = AnsiColor::Blue.on_default();
const WAITING: Style = AnsiColor::Magenta.on_default().bold();
const GROUPS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Red, AnsiColor::Green, AnsiColor::Magenta, AnsiColor::Yellow];

/// The arrow of each direction, in the order of `Direction::ALL`.
const ARROWS: [char; 6] = ['↑', '↓', '←', '→', '▲', '▼'];
/// The same for a move that leads to another layer.
const CROSSING_ARROWS: [char; 6] = ['⇑', '⇓', '⇐', '⇒', '▲', '▼'];
/// Marks where the route arrives from another level.
const LANDING: char = '○';
const BROKEN_WALL: char = '▒';

pub(super) struct CellPainter<'a> {
    scene: &'a Scene<'a>,
    /// The arrow of the move out of each cell of the route.
    arrows: HashMap<State, char>,
    /// The cells that the route enters from another level.
    landings: HashSet<State>,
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
    pub fn new(scene: &'a Scene) -> Self {
        let digits =
            if scene.has_numbers { digits(scene.number(scene.deepest_shade())) } else { 0 };
        // A cell looks like `S(12)`, `S12→`, ` S→` or `S→`.
        let (width, anchor) = if scene.is_searching() {
            (digits + 3, digits + 1)
        } else if scene.has_numbers {
            (digits + 2, digits)
        } else if scene.has_thin_walls() {
            (3, 1)
        } else {
            (2, 0)
        };
        let mut arrows = HashMap::new();
        let mut landings = HashSet::new();
        for it in scene.moves() {
            let glyphs = if it.changes_layer() { CROSSING_ARROWS } else { ARROWS };
            arrows.insert(it.from, glyphs[it.direction as usize]);
            if it.changes_level() {
                landings.insert(it.to);
            }
        }
        let waiting = scene.waiting.iter().map(|arrival| arrival.state).collect();
        Self { scene, arrows, landings, waiting, digits, width, anchor }
    }

    pub fn draw(&self, line: &mut Line, state: State) {
        let Self { scene, digits, width, .. } = *self;
        let end = line.width + width;
        let (style, mark, arrow) = self.marks(state);
        let is_marked = mark.is_some() || arrow.is_some();
        let shade = scene.shade(state);
        let number = shade.map(|shade| scene.number(shade).to_string()).unwrap_or_default();
        let blank = if scene.is_open(state) { ' ' } else { BROKEN_WALL };

        if scene.is_searching() && (is_marked || shade.is_some()) {
            // There is room for only one glyph, and an arrow tells more than a landing.
            let glyph = if mark == Some(LANDING) { arrow } else { mark.or(arrow) };
            line.push(style, glyph.unwrap_or(blank));
            let (style, left, right) = if scene.is_current(state) {
                (WAITING, '(', ')')
            } else if self.waiting.contains(&state) {
                (WAITING, '[', ']')
            } else {
                (REACHED, blank, blank)
            };
            line.push(style, format!("{left}{number:>digits$}{right}"));
        } else if scene.has_numbers
            && let Some(shade) = shade
        {
            let group_style = GROUPS[shade as usize % GROUPS.len()].on_default();
            let text =
                format!("{}{number:>digits$}{}", mark.unwrap_or(blank), arrow.unwrap_or(blank));
            line.push(if scene.legend.is_ordered { style } else { group_style }, text);
        } else if is_marked {
            line.pad(self.anchor);
            line.push(style, String::from_iter(mark.iter().chain(&arrow)));
        } else if !scene.is_open(state) {
            line.push(PLAIN, "█".repeat(width));
        } else if shade.is_some() && scene.route.is_none() {
            line.push(REACHED, "░".repeat(width));
        } else if !scene.has_thin_walls() {
            line.push(DIM, " ".repeat(self.anchor) + "·");
        }
        line.pad_to(end);
    }

    /// A cell's style, the glyph that marks it if it has one, and the arrow of the move out of it.
    fn marks(&self, state: State) -> (Style, Option<char>, Option<char>) {
        let scene = self.scene;
        let arrow = self.arrows.get(&state).copied();
        match scene.wrong_move {
            Some(wrong) if wrong.cell == state.cell => {
                (WRONG, Some('✗'), wrong.direction.map(|direction| ARROWS[direction as usize]))
            }
            _ if scene.has(Mark::Start, state) => (END, Some(scene.legend.start.0), arrow),
            _ if scene.has(Mark::Goal, state) => (END, Some(scene.legend.goal.0), arrow),
            _ if arrow.is_none() => (PLAIN, None, None),
            _ if !scene.is_open(state) => (WRONG, Some(BROKEN_WALL), arrow),
            _ => (ROUTE, self.landings.contains(&state).then_some(LANDING), arrow),
        }
    }

    /// An entry for each glyph that the picture has.
    pub fn legend(&self) -> Vec<String> {
        let scene = self.scene;
        let Legend { wall, crossing, unreached, .. } = scene.legend;
        let mut entries = Vec::new();
        for (_, (glyph, name)) in scene.ends() {
            entries.push(format!("{glyph} {name}"));
        }
        if wall != Legend::MAZE.wall && scene.has_walls() {
            entries.push(format!("█ {wall}"));
        }
        if !self.arrows.is_empty() {
            entries.push("→ route".into());
        }
        if !self.landings.is_empty() {
            entries.push("▲ up to the next level  ▼ down  ○ arrives".into());
        }
        if scene.moves().any(Move::changes_layer) {
            entries.push(format!("⇒ {crossing}, into the other grid"));
        }
        if scene.breaks_wall() {
            entries.push(format!("▒ broken {wall}"));
        }
        if scene.has_numbers {
            if scene.has_unreached() {
                entries.push(format!("· {unreached}"));
            }
            if scene.is_searching() {
                entries.push(format!("( ) current  [ ] {}", scene.waiting_name()));
            }
            entries.push(format!("numbers: {}", scene.numbers_name()));
        } else if !scene.shades.is_empty() && scene.route.is_none() {
            entries.push("░ reachable".into());
        }
        if scene.wrong_move.is_some() {
            entries.push("✗ goes wrong".into());
        }
        entries.push(format!("cells are {}", scene.wording.notation.names()));
        entries
    }
}
