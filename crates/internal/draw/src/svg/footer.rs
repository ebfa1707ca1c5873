//! What stands under the maze: the queue or the stack, and the legend.

use maze_core::Direction;

use super::floor::{BARE, GROUPS, HEAT, VISITED};
use super::shapes::{
    ROUTE, badge, burst, crossing, current_ring, landing, stair, triangle, waiting_box,
};
use super::{FAINT_INK, GLYPH_WIDTH, INK, MARGIN};
use crate::scene::Move;
use crate::{Scene, Stage, escape};

pub(super) const LEAST_WIDTH: f64 = 370.0;
const LINE: f64 = 22.0;
/// The middle of the small picture that stands before the words of a legend's entry.
const AT: [f64; 2] = [9.0, 0.0];

/// The entries under the maze. They run from left to right, and wrap like the words of a paragraph.
pub(super) struct Footer {
    pub svg: String,
    /// How far the middle of the last line is from the top of the picture.
    pub y: f64,
    x: f64,
    width: f64,
}

impl Footer {
    pub fn new(scene: &Scene, top: f64, width: f64) -> Self {
        let mut footer = Self { svg: String::new(), y: top + 6.0, x: 0.0, width };
        if scene.is_searching() {
            footer.svg += "<g font-size=\"12\" font-weight=\"600\">\n";
            scene.waiting_list().iter().for_each(|entry| footer.add("", 0.0, entry));
            footer.svg += "</g>\n";
            footer.break_line();
        }
        for (sample, name) in samples(scene) {
            footer.add(&sample, 23.0, &name);
        }
        footer.add_shades(scene);
        footer.add("", 0.0, &format!("cells are {}", scene.wording.notation.names()));
        footer
    }

    fn add_shades(&mut self, scene: &Scene) {
        let strip = |colours: &[&str], left: usize| {
            let patch = |(x, colour)| format!(r#"<path d="M{x}-6h8v12h-8z" fill="{colour}"/>"#);
            (left..).step_by(8).zip(colours).map(patch).collect::<String>()
        };
        let name = scene.numbers_name();
        match scene.stage {
            _ if scene.shades.is_empty() => {}
            Stage::Unsolved => {}
            Stage::Searching(_) => self.add("", 0.0, &format!("numbers: {name}")),
            Stage::Solved if scene.legend.is_ordered => {
                let [first, last] = [0, scene.deepest_shade()].map(|shade| scene.number(shade));
                let scale = format!(r#"<text x="2" y="4">{first}</text>{}"#, strip(&HEAT, 14));
                self.add(&scale, 99.0, &format!("{last} {name}"));
            }
            Stage::Solved => self.add(&strip(&GROUPS, 2), 55.0, &name),
        }
    }

    fn add(&mut self, sample: &str, indent: f64, text: &str) {
        let width = indent + GLYPH_WIDTH * text.chars().count() as f64;
        if self.x > 0.0 && self.x + width > self.width {
            self.break_line();
        }
        let (x, y, text) = (MARGIN + self.x, self.y, escape(text));
        self.svg += &format!(
            "<g transform=\"translate({x} {y})\">{sample}<text x=\"{indent}\" y=\"4\">{text}</text></g>\n"
        );
        self.x += width + 15.0;
    }

    fn break_line(&mut self) {
        (self.x, self.y) = (0.0, self.y + LINE);
    }
}

/// Each mark that the picture has, with its name.
fn samples(scene: &Scene) -> Vec<(String, String)> {
    let legend = scene.legend;
    let swatch = |fill| format!(r#"<path d="M2-7h14v14H2z" fill="{fill}" stroke="{FAINT_INK}"/>"#);
    let arrow = triangle(AT, Direction::East, 5.0);
    let line = format!(r#"<g fill="{ROUTE}"><path d="M0-1.5h18v3H0z"/>{arrow}</g>"#);
    let wall = match scene.case.board.thin_walls() {
        Some(_) => r#"<path d="M0-2h18v4H0z"/>"#.to_owned(),
        None => swatch(INK),
    };
    let (climbs, is_searching) = (scene.moves().any(Move::changes_level), scene.is_searching());
    let broken = format!("broken {}", legend.wall);
    let entries = [
        (scene.route.is_some(), line, "route"),
        (scene.has_walls(), wall, legend.wall),
        (scene.breaks_wall() && scene.route.is_some(), burst(AT, 8.0), &broken),
        (scene.crossings().next().is_some(), crossing([0.0; 2], [14.0, 0.0], 0.0), legend.crossing),
        (scene.has_unreached(), swatch(BARE), legend.unreached),
        (is_searching, swatch(VISITED), "visited"),
        (is_searching, waiting_box(AT, 16.0), scene.waiting_name()),
        (is_searching, current_ring(AT, 6.0), "current"),
        (climbs, stair(AT, Direction::NextLevel, 7.0), "up a level"),
        (climbs, stair(AT, Direction::PreviousLevel, 7.0), "down a level"),
        (climbs, landing(AT, 5.0), "arrives"),
    ];
    let ends =
        scene.ends().into_iter().map(|(mark, (glyph, name))| (badge(AT, mark, glyph, 7.0), name));
    let shown = entries.into_iter().filter(|entry| entry.0).map(|(_, sample, name)| (sample, name));
    ends.chain(shown).map(|(sample, name)| (sample, name.to_owned())).collect()
}
