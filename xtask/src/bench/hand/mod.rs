//! Searches as one would write them by hand, each made as fast as we could make it. They check no
//! bounds, since a fair rival should not pay for that.

/// Runs `$body` with the offsets to a cell's neighbours as an array of fixed length.
macro_rules! with_offsets {
    ($flat:ident, $offsets:ident => $body:expr) => {{
        let [row, level] = $flat.strides.map(|stride| stride as isize);
        if $flat.has_levels {
            let $offsets = [-row, row, -1, 1, level, -level];
            $body
        } else {
            let $offsets = [-row, row, -1, 1];
            $body
        }
    }};
}

/// The length of a shortest route, and the indexes of its cells. They are read out only if the
/// search is asked for the `ROUTE`, so that it is a fair rival for a distance too.
pub type Found = Option<(usize, Vec<u32>)>;

pub mod fields;
pub mod flat;
pub mod jobs;
pub mod labels;
pub mod routes;
