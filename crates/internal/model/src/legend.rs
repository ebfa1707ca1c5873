//! What the things in a problem's pictures are called.

/// A problem's words for its pictures.
#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    /// What a student should learn from watching the search, in a sentence or two.
    pub idea: &'a str,
    /// What stands for a start, and its name.
    pub start: (char, &'a str),
    /// What stands for a goal, and its name.
    pub goal: (char, &'a str),
    /// The name of a blocked cell.
    pub wall: &'a str,
    /// What is said of an open cell that has no shade.
    pub unreached: &'a str,
    /// When a case has no answer, in words that complete "If ...".
    pub no_answer: &'a str,
    /// The name of each direction, in the order of [`Direction::ALL`](maze_core::Direction::ALL).
    pub directions: [&'a str; 6],
    /// What a [shade](crate::Tracer::shades) is the number of, in the singular. If the answer counts
    /// moves, the pictures call a move by this word.
    pub shade: &'a str,
    /// Whether shades run from near to far. If not, they only tell groups of cells apart.
    pub is_ordered: bool,
    /// The name of each [layer](crate::Tracer::layer_after), if the search has several.
    pub layers: &'a [&'a str],
    /// What a move from one layer to another does, in words that complete "This move ...".
    pub crossing: &'a str,
}

impl Legend<'_> {
    /// A maze from `S` to `E`, shaded by distance.
    pub const MAZE: Self = Self {
        idea: "Breadth-first search visits the nearest cells first, so it reaches every cell by a \
            shortest way.",
        start: ('S', "start"),
        goal: ('E', "end"),
        wall: "wall",
        unreached: "cut off",
        no_answer: "there is no route",
        directions: ["up", "down", "left", "right", "level up", "level down"],
        shade: "move",
        is_ordered: true,
        layers: &[],
        crossing: "leads to another grid",
    };

    /// The directions of a problem that speaks of the compass.
    pub const COMPASS: [&'static str; 6] = ["north", "south", "west", "east", "up", "down"];

    /// How many layers the search has.
    pub fn layer_count(&self) -> usize {
        self.layers.len().max(1)
    }
}
