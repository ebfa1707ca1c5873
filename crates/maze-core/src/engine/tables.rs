//! The other forms of a grid that engines read.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::Tiles;
use super::blocks::LinkTable;
use super::pieces::MoveTable;
use super::sweep::exits::Exits;
use crate::cell::Point;
use crate::{Direction, GridCell};

/// Each table is made by the first search that needs it, and is then kept in step with edits.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    /// This is set along with the first table, so that an edit has only one thing to check.
    in_use: OnceLock<()>,
    pub(super) exits: OnceLock<Exits>,
    pub(super) links: OnceLock<LinkTable>,
    /// A table for each way in which a piece can move.
    pub(super) pieces: [OnceLock<Box<MoveTable>>; 3],
}

impl Tables {
    /// The contents of `table`, which is one of these. It is first made if it is missing.
    #[inline]
    pub(super) fn get<'a, T>(&self, table: &'a OnceLock<T>, make: impl FnOnce() -> T) -> &'a T {
        table.get_or_init(|| {
            self.in_use.get_or_init(|| ());
            make()
        })
    }

    /// Whether any table has been made.
    #[inline]
    pub fn are_in_use(&mut self) -> bool {
        self.in_use.get_mut().is_some()
    }

    /// Follows the opening of a blocked `cell`, or the blocking of an open one, in `tiles`.
    #[inline(never)]
    pub fn toggle_cell<C: GridCell>(&mut self, tiles: &Tiles<C>, cell: C) {
        for direction in &Direction::ALL[..2 * C::AXES] {
            let here = cell.point();
            let there = direction.moved(cell.point(), 1);
            if tiles.is_open(there) {
                let first = if direction.is_forward() { here } else { there };
                self.toggle_link(first, direction.axis());
            }
        }
        for table in self.pieces.iter_mut().filter_map(OnceLock::get_mut) {
            table.update(tiles, cell.point());
        }
    }

    /// Adds the link from `point` to the next cell along `axis`, or takes it away if it is there.
    #[inline]
    pub fn toggle_link(&mut self, point: Point, axis: usize) {
        if let Some(exits) = self.exits.get_mut() {
            exits.toggle_link(point, axis);
        }
        if let Some(links) = self.links.get_mut() {
            links.toggle_link(point, axis);
        }
    }
}

/// Tables only repeat what their grid holds, so they play no part in comparing or hashing it.
impl PartialEq for Tables {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Tables {}

impl Hash for Tables {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
