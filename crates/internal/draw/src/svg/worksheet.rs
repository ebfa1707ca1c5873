//! What turns an unsolved maze into a sheet that a teacher can hand out: the question above the
//! maze, and a box for the answer below it.

use super::{FAINT_INK, INK, MARGIN};
use crate::{Scene, escape};

/// A worksheet is at least this wide, so that a name fits on the line beside the heading.
pub(super) const LEAST_WIDTH: f64 = 600.0;
/// The greatest width that a character of the question is expected to have, on average.
const QUESTION_GLYPH_WIDTH: f64 = 7.8;
const LINE: f64 = 20.0;
const NAME_LINE_WIDTH: f64 = 240.0;
pub(super) const BOX_HEIGHT: f64 = 70.0;

/// The problem's name, a line for the student's name, and the question. It comes with its height.
pub(super) fn heading(scene: &Scene, width: f64) -> (String, f64) {
    let name = escape(scene.name);
    let mut y = MARGIN + 20.0;
    let line_left = MARGIN + width - NAME_LINE_WIDTH;
    let mut svg = format!(
        r#"<text x="{MARGIN}" y="{y}" font-size="22" font-weight="700">{name}</text>
<text x="{}" y="{y}" font-size="14" text-anchor="end">Name</text>
<path d="M{line_left} {}h{NAME_LINE_WIDTH}" stroke="{FAINT_INK}"/>
"#,
        line_left - 8.0,
        y + 2.0,
    );
    y += 10.0;
    let words = scene.question.text.split_whitespace();
    for line in crate::wrapped(words, " ", (width / QUESTION_GLYPH_WIDTH) as usize) {
        y += LINE;
        svg +=
            &format!("<text x=\"{MARGIN}\" y=\"{y}\" font-size=\"14\">{}</text>\n", escape(&line));
    }
    (svg, y)
}

/// An empty box for the answer, whose top is at `top`.
pub(super) fn answer_box(scene: &Scene, top: f64, width: f64) -> String {
    let form = escape(&scene.question.form);
    format!(
        r#"<rect x="{MARGIN}" y="{top}" width="{width}" height="{BOX_HEIGHT}" rx="6" fill="none" stroke="{INK}"/>
<text x="{}" y="{}" font-size="14"><tspan font-weight="600">Answer</tspan><tspan dx="12">{form}</tspan></text>
"#,
        MARGIN + 10.0,
        top + LINE,
    )
}
