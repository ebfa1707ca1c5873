//! Marks the current cell of a search, and the cells in its queue or on its stack. The two marks
//! differ in shape, so they can be told apart when they are printed in grey.

use std::io::{self, Write};

use super::floor::is_covered;
use super::shapes::{current_ring, waiting_box};
use super::{Sheet, round};
use crate::Scene;

pub(super) fn write(scene: &Scene, sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    for arrival in &scene.waiting {
        writeln!(out, "{}", waiting_box(sheet.centre(arrival.state), sheet.cell))?;
    }
    let Some(current) = scene.current else {
        return Ok(());
    };
    // A large ring goes round a number in the middle of the cell. If the number is in the corner,
    // the ring is smaller, so that it does not cross the number.
    let share = if is_covered(scene, current.state) { 0.28 } else { 0.42 };
    writeln!(out, "{}", current_ring(sheet.centre(current.state), round(sheet.cell * share)))
}
