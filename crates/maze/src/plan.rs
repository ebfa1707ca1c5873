//! A maze as a file gives it, before its ends are chosen. Every reader makes a [`Plan`], so one set
//! of rules can choose the ends for all formats.

use std::collections::BTreeMap;

use maze_core::{Cell, Cell3, Direction, Size, Size3, WallGrid};
use maze_model::{Board, Marks, Notation, cell_count, rank_in};

use crate::area::Area;
use crate::border::Border;
use crate::legend::Meaning;

pub(crate) struct Plan {
    pub size: Size3,
    pub walls: Walls,
    /// The cells that the file marks as ends, grouped by their usual letter, such as `S`. Cells
    /// whose glyph was named by a flag are under `None`.
    pub marks: BTreeMap<Option<char>, Marks>,
    /// The cells within the maze's border. A picture may have a margin around them. If nothing is
    /// marked, their corners or the gaps in their border are the ends. This is `None` for a file
    /// whose ends are never guessed.
    pub bounds: Option<Area>,
    /// In a grid of 0 and 1, the flag that would swap the walls and the open cells.
    pub other_walls: Option<&'static str>,
}

pub(crate) enum Walls {
    /// A bit for each open cell, in reading order.
    Blocks(Vec<u64>),
    /// The walls between cells, and the border, whose gaps a `WallGrid` cannot hold.
    Thin(Box<WallGrid>, Border),
    /// The rank of each blocked cell. Only these are held, so that a huge, empty space takes no
    /// memory until its ends are known to be good.
    Voxels(Vec<u32>),
}

impl Plan {
    pub fn new(size: Size3, walls: Walls) -> Self {
        let bounds = Some(Area::whole(Size::new(size.rows, size.cols)));
        Self { size, walls, marks: BTreeMap::new(), bounds, other_walls: None }
    }

    /// Records `cell` if `meaning` makes it a start or a goal.
    pub fn mark(&mut self, cell: Cell, meaning: Meaning) {
        if let Meaning::End(mark, letter) = meaning {
            self.marks.entry(letter).or_default().insert(mark, rank_in(self.size, cell.into()));
        }
    }

    pub fn notation(&self) -> Notation {
        match self.walls {
            Walls::Voxels(_) => Notation::LEVEL_ROW_COL,
            _ => Notation::ROW_COL,
        }
    }

    /// In a grid of 0 and 1, the advice that swaps the walls and the open cells.
    pub fn other_way(&self) -> Option<String> {
        self.other_walls.map(|flag| format!("if the file is the other way round, add {flag}"))
    }

    /// Whether `cell`, which is inside the maze, can be entered.
    pub fn is_open(&self, cell: Cell3) -> bool {
        let rank = rank_in(self.size, cell);
        match &self.walls {
            Walls::Blocks(words) => words[rank / 64] >> (rank % 64) & 1 == 1,
            Walls::Thin(..) => true,
            Walls::Voxels(blocked) => !blocked.contains(&(rank as u32)),
        }
    }

    pub fn into_board(self) -> Result<Board, maze_core::Error> {
        let words = match self.walls {
            Walls::Thin(walls, _) => return Ok(Board::from_walls(*walls, &Direction::ALL[..4])),
            Walls::Blocks(words) => words,
            Walls::Voxels(blocked) => {
                let mut words = vec![u64::MAX; cell_count(self.size).div_ceil(64)];
                for rank in blocked {
                    words[rank as usize / 64] &= !(1 << (rank % 64));
                }
                words
            }
        };
        Board::from_bits(self.size, &words, &Direction::ALL)
    }
}
