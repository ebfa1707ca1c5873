//! The parts of a grid that lie between the cells that every route has to pass.
//!
//! They are the biconnected components on the way from the start to the goal, which one depth-first
//! search finds (Hopcroft and Tarjan).

use crate::{Cell, Direction, Grid, GridCell, Maze};

/// A part of the grid that can be crossed in more than one way. No route between its `ends` leaves
/// its `cells`, which include both ends.
pub(super) struct Stage {
    pub ends: [Cell; 2],
    pub cells: Vec<Cell>,
}

/// A cell on the search's way from the start.
struct Frame {
    /// Its place in the list of cells that are in no stage yet.
    place: u32,
    /// The least place that it, or a cell found from it, has for a neighbour.
    earliest: u32,
    tried: u8,
    leads_to_goal: bool,
}

/// The stages between two open cells, or `None` if there is no route.
#[inline]
pub(super) fn between(grid: &Grid, start: Cell, goal: Cell) -> Option<Vec<Stage>> {
    // A cell that has been found holds one more than the place that it was given in `cells`. Every
    // other cell holds 0.
    let mut places = vec![0_u32; grid.cell_count()];
    let mut cells = vec![start];
    let mut stages = Vec::new();
    let mut last_end = goal;
    let mut way = vec![Frame { place: 0, earliest: 0, tried: 0, leads_to_goal: start == goal }];
    places[grid.index(start)?] = 1;
    loop {
        let frame = way.last_mut()?;
        if let Some(&direction) = Direction::ALL[..4].get(usize::from(frame.tried)) {
            frame.tried += 1;
            let next = cells[frame.place as usize].step(direction);
            let Some((next, index)) = next.and_then(|next| Some((next, grid.index(next)?))) else {
                continue;
            };
            if let Some(place) = places[index].checked_sub(1) {
                // A cell that has left the list had a later place than this one.
                frame.earliest = frame.earliest.min(place);
            } else {
                let place = cells.len() as u32;
                way.push(Frame { place, earliest: place, tried: 0, leads_to_goal: next == goal });
                cells.push(next);
                places[index] = place + 1;
            }
            continue;
        }
        let done = way.pop()?;
        let Some(parent) = way.last_mut() else { return done.leads_to_goal.then_some(stages) };
        parent.earliest = parent.earliest.min(done.earliest);
        parent.leads_to_goal |= done.leads_to_goal;
        if done.earliest >= parent.place {
            // The only way out of these cells is through the parent.
            let gate = cells[parent.place as usize];
            let beyond = &cells[done.place as usize..];
            if done.leads_to_goal {
                let ends = [gate, std::mem::replace(&mut last_end, gate)];
                stages.extend(
                    (beyond.len() > 1).then(|| Stage { ends, cells: [beyond, &[gate]].concat() }),
                );
            }
            cells.truncate(done.place as usize);
        }
    }
}
