//! What stands under the maze: the queue or the stack, and the legend.

use maze_core::Direction;

use super::floor::{BARE, GROUPS, HEAT, VISITED};
use super::shapes::{self, ROUTE};
use super::{FAINT_INK, GLYPH_WIDTH, INK, Layout, MARGIN, Point};
use crate::scene::Move;
use crate::{Scene, escape};

pub(super) const LEAST_WIDTH: f64 = 370.0;
const LINE: f64 = 22.0;
/// The middle of a sample, which is the small picture before the words of an entry in the legend.
const AT: Point = [9.0, 0.0];

/// The entries under the maze. They run from left to right, and wrap like the words of a paragraph.
pub(super) struct Footer {
    pub svg: String,
    /// How far the middle of the last line is from the top of the picture.
    pub y: f64,
    /// How much of that line is used.
    x: f64,
    width: f64,
}

impl Footer {
    pub fn new(layout: &Layout, width: f64) -> Self {
        let scene = layout.scene;
        let mut footer = Self { svg: String::new(), y: layout.bottom() + 6.0, x: 0.0, width };
        if scene.is_searching() {
            footer.svg += "<g font-size=\"12\" font-weight=\"600\">\n";
            for piece in scene.waiting_list() {
                footer.add_text(piece);
            }
            footer.svg += "</g>\n";
            footer.break_line();
        }
        footer.add_marks(scene);
        if !scene.shades.is_empty() {
            footer.add_shades(layout);
        }
        footer.add_text(format!("cells are {}", scene.wording.notation.names()));
        footer
    }

    /// Adds each mark that the picture has, with its name.
    fn add_marks(&mut self, scene: &Scene) {
        let legend = scene.legend;
        let mut add = |sample, name: &str| self.add(sample, 23.0, name.into());
        let swatch =
            |fill| format!(r#"<path d="M2-7h14v14H2z" fill="{fill}" stroke="{FAINT_INK}"/>"#);
        for (mark, (glyph, name)) in scene.ends() {
            add(shapes::badge(AT, mark, glyph, 7.0), name);
        }
        if scene.route.is_some() {
            let arrow = shapes::triangle(AT, Direction::East, 5.0);
            add(format!(r#"<g fill="{ROUTE}"><path d="M0-1.5h18v3H0z"/>{arrow}</g>"#), "route");
        }
        if scene.has_thin_walls() {
            add(r#"<path d="M0-2h18v4H0z"/>"#.into(), legend.wall);
        } else if scene.has_walls() {
            add(swatch(INK), legend.wall);
        }
        if scene.route.is_some() && scene.breaks_wall() {
            add(shapes::burst(AT, 8.0), &format!("broken {}", legend.wall));
        }
        if scene.crossings().next().is_some() {
            add(shapes::crossing([0.0, 0.0], [14.0, 0.0], 0.0), legend.crossing);
        }
        if scene.has_unreached() {
            add(swatch(BARE), legend.unreached);
        }
        if scene.is_searching() {
            add(swatch(VISITED), "visited");
            add(shapes::waiting_box(AT, 16.0), scene.waiting_name());
            add(shapes::current_ring(AT, 6.0), "current");
        }
        if scene.moves().any(Move::changes_level) {
            add(shapes::stair(AT, Direction::NextLevel, 7.0), "up a level");
            add(shapes::stair(AT, Direction::PreviousLevel, 7.0), "down a level");
            add(shapes::landing(AT, 5.0), "arrives");
        }
    }

    /// Adds what the numbers and the colours of the cells mean.
    fn add_shades(&mut self, &Layout { scene, deepest, .. }: &Layout) {
        let strip = |colours: &[&str], left: usize| {
            let patch = |(x, colour)| format!(r#"<path d="M{x}-6h8v12h-8z" fill="{colour}"/>"#);
            String::from_iter((left..).step_by(8).zip(colours).map(patch))
        };
        let name = scene.numbers_name();
        if scene.is_searching() {
            self.add_text(format!("numbers: {name}"));
        } else if scene.legend.is_ordered {
            let scale =
                format!(r#"<text x="2" y="4">{}</text>{}"#, scene.number(0), strip(&HEAT, 14));
            self.add(scale, 99.0, format!("{} {name}", scene.number(deepest)));
        } else {
            self.add(strip(&GROUPS, 2), 55.0, name);
        }
    }

    fn add_text(&mut self, text: String) {
        self.add(String::new(), 0.0, text);
    }

    /// Adds an entry, whose text begins `indent` from the left of its sample.
    fn add(&mut self, sample: String, indent: f64, text: String) {
        let width = indent + GLYPH_WIDTH * text.chars().count() as f64;
        if self.x > 0.0 && self.x + width > self.width {
            self.break_line();
        }
        self.svg += &format!(
            "<g transform=\"translate({} {})\">{sample}<text x=\"{indent}\" y=\"4\">{}</text></g>\n",
            MARGIN + self.x,
            self.y,
            escape(&text)
        );
        self.x += width + 15.0;
    }

    fn break_line(&mut self) {
        self.x = 0.0;
        self.y += LINE;
    }
}
