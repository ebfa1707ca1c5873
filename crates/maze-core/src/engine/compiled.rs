//! The searches on a [`Grid`], compiled with this crate.
//!
//! Rust compiles a generic function in the crate that calls it, at that crate's level of
//! optimisation. While a game is being written, its own level is often 0 or 1, and that of its
//! dependencies is 3. So each public call only passes its arguments on to a function in one of the
//! two tables here. They are not generic, and neither is what they point to.

use super::field::Store;
use super::need::Need;
use super::walk::Walker;
use super::{Region, Search};
use crate::{Cell, Cell3, Grid, GridCell, Route};

/// The searches for one kind of cell.
#[allow(clippy::type_complexity)]
pub struct Calls<C: GridCell> {
    pub(super) direct_route: fn(&mut Search, &Grid<C>, C, C) -> Option<Route<C>>,
    pub(super) closest: fn(&mut Search, &Grid<C>, C, C) -> Option<C>,
    pub(super) nearest: fn(&mut Search, &Grid<C>, &[C], &[C]) -> Option<Route<C>>,
    pub(super) route: fn(&mut Search, &Grid<C>, C, C, Need) -> Option<Walker<C>>,
    pub(super) region: for<'a> fn(&'a mut Search, &'a Grid<C>, C) -> Region<'a, C>,
    pub(super) field: fn(&mut Search, &Grid<C>, &[C], Option<usize>) -> Store,
}

impl<C: GridCell> Calls<C> {
    const ALL: Self = Self {
        direct_route: Search::find_direct_route,
        closest: Search::find_closest,
        nearest: Search::find_nearest,
        route: Search::find_route,
        region: Search::find_region,
        field: Search::find_field,
    };
}

/// Gives each kind of cell its table. The crate does not export this trait.
pub trait Compiled {
    #[doc(hidden)]
    fn calls() -> &'static Calls<Self>
    where
        Self: GridCell;
}

// Inlining these would move the tables, and all that they point to, into the caller's crate.
impl Compiled for Cell {
    #[inline(never)]
    fn calls() -> &'static Calls<Self> {
        &Calls::ALL
    }
}

impl Compiled for Cell3 {
    #[inline(never)]
    fn calls() -> &'static Calls<Self> {
        &Calls::ALL
    }
}
