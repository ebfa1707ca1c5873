//! The small calls: constructors, text, and going along a route.

use std::collections::HashSet;

use maze_core::Direction::{East, NextLevel, North, South, West};
use maze_core::{
    Cell, Cell3, Direction, Distances, Error, Grid, GridCell, King, Search, Size, Size3, WallGrid,
};

#[test]
fn the_opposite_move_leads_back() {
    let cell = Cell3::new(1, 2, 3);
    assert_eq!(cell, Cell3 { level: 1, row: 2, col: 3 });
    for direction in Direction::ALL {
        assert_eq!(cell.step(direction).unwrap().step(direction.opposite()), Some(cell));
    }
}

#[test]
fn a_new_grid_is_all_open() {
    let size = Size3 { levels: 3, rows: 5, cols: 9 };
    assert_eq!(Grid::new(size), Grid::from_fn(size, |_| true));
    assert_eq!(Grid::new(size).unwrap().count_open(), 135);
    assert_eq!(Grid::new(Size { rows: usize::MAX, cols: 2 }), Err(Error::TooLarge));
}

#[test]
fn the_order_lists_only_the_moves_that_a_grid_has() {
    let (size, first) = (Size { rows: 1, cols: 1 }, [NextLevel, East]);
    assert_eq!(Grid::new(size).unwrap().with_order(&first).order(), [East, North, South, West]);
    assert_eq!(WallGrid::new(size).unwrap().with_order(&first).order(), [East, North, South, West]);
}

#[test]
fn grids_print_as_they_are_read() {
    let is_open = |glyph| glyph == '.';
    assert_eq!(Grid::from_text(".#.\n##.\n", is_open).unwrap().to_string(), ".#.\n##.");
    let grid = Grid::from_levels(&[".#\n..", "##\n#."], is_open).unwrap();
    assert_eq!(grid.to_string(), ".#\n..\n\n##\n#.");

    let mut maze = WallGrid::new(Size { rows: 2, cols: 2 }).unwrap();
    maze.set_wall(Cell::new(0, 0), East, true).unwrap();
    maze.set_wall(Cell::new(0, 1), South, true).unwrap();
    assert_eq!(maze.to_string(), "+---+---+\n|   |   |\n+   +---+\n|       |\n+---+---+");
}

#[test]
fn marks_are_found_where_the_grid_has_them() {
    assert!(Cell::find("\r\né.S\r\n\r\nS..", 'S').eq([Cell::new(0, 2), Cell::new(1, 0)]));
    assert!(Cell3::find(&["..\n..", "..\nS."], 'S').eq([Cell3::new(1, 1, 0)]));
}

#[test]
fn a_route_gives_its_cells_and_directions() {
    let grid = Grid::from_text(".#.\n...", |glyph| glyph == '.').unwrap();
    let route = Search::new().route(&grid, Cell::new(0, 2), Cell::new(0, 0)).unwrap();
    assert_eq!(route.to_directions(), Some(vec![South, West, West, North]));
    assert!((&route).into_iter().eq(route.cells()));
    assert!(route.clone().into_iter().eq(route.into_cells()));
}

#[test]
fn a_route_with_a_diagonal_move_has_no_list_of_directions() {
    let grid = Grid::new(Size::new(3, 2)).unwrap();
    let route =
        King::new(&grid).route(&mut Search::new(), Cell::new(0, 0), Cell::new(2, 1)).unwrap();
    assert_eq!(route.to_directions(), None);
}

#[test]
fn cells_and_sizes_take_their_coordinates_in_reading_order() {
    assert_eq!(Cell::from((1, 2)), Cell { row: 1, col: 2 });
    assert_eq!(Cell3::from((1, 2, 3)), Cell3 { level: 1, row: 2, col: 3 });
    assert_eq!(Size::new(1, 2), Size { rows: 1, cols: 2 });
    assert_eq!(Size3::new(1, 2, 3), Size3 { levels: 1, rows: 2, cols: 3 });
}

#[test]
fn directions_sort_and_print() {
    assert!(Direction::ALL.is_sorted());
    let names = Direction::ALL.map(|direction| format!("{direction:5}"));
    assert_eq!(names.join(","), "north,south,west ,east ,next level,previous level");
}

// The tables that a search leaves in a grid are no part of its hash, so a grid is a sound key.
#[allow(clippy::mutable_key_type)]
#[test]
fn equal_grids_hash_alike_whatever_was_done_to_them() {
    let fresh = Grid::from_fn(Size::new(20, 20), |cell| cell != Cell::new(3, 4)).unwrap();
    let (mut used, known) = (Grid::new(fresh.size()).unwrap(), HashSet::from([fresh]));
    Search::new().field(&used, &[Cell::new(0, 0)]);
    assert!(!known.contains(&used));
    used.set_open(Cell::new(3, 4), false).unwrap();
    assert!(known.contains(&used));
}

#[test]
fn a_cloned_field_keeps_its_distances_and_can_be_filled_again() {
    for side in [5, 40] {
        let (grid, mut first) = (Grid::new(Size::new(side, side)).unwrap(), Distances::new());
        first.fill(&grid, &[Cell::new(0, 0)]);
        let mut second = first.clone();
        first.fill(&grid, &[Cell::new(4, 4)]);
        assert_eq!([&first, &second].map(|field| field.get(Cell::new(4, 3))), [Some(1), Some(7)]);
        second.fill(&grid, &[Cell::new(4, 0)]);
        assert_eq!(second.get(Cell::new(4, 3)), Some(3));
    }
}
