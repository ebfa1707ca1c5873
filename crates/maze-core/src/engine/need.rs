//! What a query tells an engine to find.

/// What a query needs of a search. The less that is, the sooner the search can stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Distance,
    /// The marks of some shortest route, which must depend only on the grid and the ends.
    AnyRoute,
    /// The marks of every shortest route, from which to pick the first in dictionary order.
    FirstRoute,
}
