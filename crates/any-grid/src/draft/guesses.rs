//! The guesses of a draft. They are noted as the draft is written, so that `--limit`, `--ask` and
//! the search beyond the samples all work from one list.

/// The name of the amount that bounds the cells of a grid, taken together.
pub const ALL_CELLS: &str = "rows*cols";

/// Something that has a least and a most.
#[derive(Clone)]
pub struct Amount {
    pub name: String,
    pub role: Role,
    /// The least and the most in the samples.
    pub seen: [i64; 2],
    /// The least and the most in the draft. An end that names other numbers is taken as seen.
    pub bounds: [i64; 2],
}

/// What an amount stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The cases in a file.
    Cases,
    Side,
    /// A side that no number of the input gives, or the product of the sides.
    Size,
    /// The number of lines, cells or letters in a part.
    Length,
    /// The row or the column of a place or a point.
    Coordinate,
    /// Any other number of the input.
    Number,
    /// The values of a range of cells.
    Values,
    /// The values of cells that are too few for a range, and are each a glyph.
    FewValues,
    /// The values of a permutation, which follow from the size.
    Permutation,
    /// How many cells hold a mark.
    Marks,
    /// How many cells hold the floor or the wall.
    Filling,
}

/// Something that never varies in the samples.
#[derive(Clone, Default)]
pub struct Promise {
    pub name: String,
    /// What is promised, as a clause. It is empty if the limits are enough to settle it.
    pub words: String,
    /// Whether it could keep other numbers from growing or shrinking.
    pub holds_back: bool,
    /// The amount whose most, if the user gives it, contradicts this promise.
    pub yields_to: Option<String>,
}

impl Amount {
    /// Whether it is how many cells hold a glyph.
    pub fn is_count(&self) -> bool {
        matches!(self.role, Role::Marks | Role::Filling)
    }

    /// Whether it is the numbers that the cells of a grid hold.
    pub fn is_values(&self) -> bool {
        matches!(self.role, Role::Values | Role::FewValues | Role::Permutation)
    }

    /// Whether its bounds may name other numbers.
    pub fn takes_formulas(&self) -> bool {
        matches!(self.role, Role::Side | Role::Length | Role::Coordinate | Role::Number)
    }
}
