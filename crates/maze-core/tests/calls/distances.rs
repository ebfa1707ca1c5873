//! Owned fields, thin walls, kings and knights, against one naive search over lists of neighbours.

use std::collections::BTreeMap;

use maze_core::{
    Cell, Cell3, Direction, Distances, Error, Grid, GridCell, GridMaze, GridSize, King, Knight,
    Route, Search, Size, WallGrid, WallSearch, plain,
};
use proptest::prelude::*;

use crate::common::{Twin, config, twins};

const SIDES: &[usize] = &[1, 2, 3, 8, 15, 16, 17, 33, 40, 130];

fn naive<C: Ord + Copy>(starts: &[C], around: &impl Fn(C) -> Vec<C>) -> BTreeMap<C, usize> {
    let (mut ring, mut found) = (starts.to_vec(), BTreeMap::new());
    for moves in 0.. {
        ring.retain(|&cell| *found.entry(cell).or_insert(moves) == moves);
        if ring.is_empty() {
            break;
        }
        ring.sort();
        ring.dedup();
        ring = ring.into_iter().flat_map(around).collect();
    }
    found
}

fn descent<C: Ord + Copy>(
    field: &BTreeMap<C, usize>,
    from: C,
    around: &impl Fn(C) -> Vec<C>,
) -> Option<Vec<C>> {
    let mut cells = vec![from];
    for left in (0..*field.get(&from)?).rev() {
        cells.extend(
            around(cells[cells.len() - 1]).into_iter().find(|next| field.get(next) == Some(&left)),
        );
    }
    Some(cells)
}

/// `around` lists the open cells that are one move from a cell, in order.
fn check<C: GridCell>(
    distances: &mut Distances<C>,
    maze: &impl GridMaze<C>,
    picks: &[C],
    around: impl Fn(C) -> Vec<C>,
) {
    for (starts, most) in [(&picks[..1], 3), (&picks[1..4], 0), (&picks[4..6], 12)] {
        let open: Vec<_> =
            starts.iter().copied().filter(|&cell| maze.index(cell).is_some()).collect();
        let mut expected = naive(&open, &around);
        distances.fill(maze, starts);
        for _ in 0..2 {
            let mut listed: Vec<_> = distances.iter().collect();
            listed.sort();
            assert!(listed.into_iter().eq(expected.clone()));
            assert_eq!(
                (&*distances).into_iter().fold(0, |sum, it| sum + it.1),
                expected.values().sum()
            );
            let mut copy = vec![7; maze.cell_count()];
            distances.copy_to(&mut copy).unwrap();
            let copied = copy.iter().enumerate().filter(|&(_, &moves)| moves != u32::MAX);
            let indexed = expected.iter().map(|(&cell, &moves)| (maze.index(cell).unwrap(), moves));
            assert!(copied.map(|(index, &moves)| (index, moves as usize)).eq(indexed));
            for &cell in picks {
                let route = descent(&expected, cell, &around);
                assert_eq!(distances.get(cell), expected.get(&cell).copied());
                let least = around(cell).iter().filter_map(|next| expected.get(next)).min();
                let has_nearer = match expected.get(&cell) {
                    Some(&moves) => moves > 0,
                    None => maze.index(cell).is_none() && least.is_some(),
                };
                let mut nearer = around(cell);
                nearer.retain(|next| has_nearer && expected.get(next) == least);
                assert_eq!(distances.nearer(maze, cell).collect::<Vec<_>>(), nearer);
                assert_eq!(distances.downhill(maze, cell), nearer.first().copied());
                assert_eq!(distances.route(maze, cell).map(Route::into_cells), route);
            }
            distances.fill_within(maze, starts, most);
            expected.retain(|_, moves| *moves <= most);
        }
    }
    distances.fill(maze, &picks[..2]);
    assert_eq!(
        distances.route(maze, picks[2]),
        plain::bfs(maze, &picks[2..3], &picks[..2], |_| {})
    );
}

fn check_by_plain_search(distances: &mut Distances, maze: &impl GridMaze, start: Cell) {
    let mut expected = BTreeMap::new();
    plain::bfs(maze, &[start], &[], |step| {
        if let plain::Step::Visit { cell, moves, .. } = step {
            expected.insert(cell, moves);
        }
    });
    distances.fill(maze, &[start]);
    assert_eq!(distances.iter().collect::<BTreeMap<_, _>>(), expected);
}

fn flat(Cell3 { row, col, .. }: Cell3) -> Cell {
    Cell { row, col }
}

fn plane(twin: &Twin) -> (Grid, Vec<Cell>) {
    let size = Size { rows: twin.size.rows, cols: twin.size.cols };
    let grid = Grid::from_slice(size, &twin.open, |&open| open).unwrap().with_order(&twin.order);
    (grid, twin.picks.iter().copied().map(flat).collect())
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn one_field_serves_a_grid_a_king_and_a_knight(twin in twins(&[1], SIDES)) {
        let ((grid, picks), mut distances) = (plane(&twin), Distances::new());
        let straight = |cell: Cell| twin.neighbours(cell.into()).into_iter().map(flat).collect::<Vec<_>>();
        let leaps = |from: Cell, area: usize| {
            let rows = from.row.saturating_sub(2)..from.row + 3;
            let near = rows.flat_map(move |row| (from.col.saturating_sub(2)..from.col + 3).map(move |col| Cell { row, col }));
            let twin = &twin;
            near.filter(move |&to| twin.is_open(to.into()) && to.row.abs_diff(from.row) * to.col.abs_diff(from.col) == area)
        };
        check(&mut distances, &grid, &picks, straight);
        check(&mut distances, &Knight::new(&grid), &picks, |from| leaps(from, 2).collect());
        check(&mut distances, &King::new(&grid).cutting_corners(), &picks, |from| {
            straight(from).into_iter().chain(leaps(from, 1)).collect()
        });
        check(&mut distances, &King::new(&grid), &picks, |from| {
            let sides = |to: &Cell| twin.is_open(Cell3::new(0, to.row, from.col)) && twin.is_open(Cell3::new(0, from.row, to.col));
            straight(from).into_iter().chain(leaps(from, 1).filter(sides)).collect()
        });
    }

    /// The plain search reads the grid itself, so it shows a table that an edit has left stale.
    #[test]
    fn pieces_follow_edits_to_their_grid(twin in twins(&[1], &[1, 2, 3, 8, 17, 33])) {
        let ((mut grid, picks), mut distances) = (plane(&twin), Distances::new());
        for ends in picks.chunks(2) {
            check_by_plain_search(&mut distances, &King::new(&grid), ends[0]);
            check_by_plain_search(&mut distances, &King::new(&grid).cutting_corners(), ends[0]);
            check_by_plain_search(&mut distances, &Knight::new(&grid), ends[0]);
            grid.set_open(ends[1], !grid.is_open(ends[1])).unwrap();
        }
    }

    #[test]
    fn pieces_find_the_plain_route_between_two_cells(twin in twins(&[1], &[1, 2, 3, 9, 33, 70])) {
        let ((grid, picks), mut search) = (plane(&twin), Search::new());
        let knight = Knight::new(&grid);
        for ends in picks.windows(2) {
            let (start, goal) = (ends[0], ends[1]);
            for king in [King::new(&grid), King::new(&grid).cutting_corners()] {
                let expected = plain::bfs(&king, &[start], &[goal], |_| {});
                assert_eq!(king.distance(&mut search, start, goal), expected.as_ref().map(Route::moves));
                assert_eq!(king.route(&mut search, start, goal), expected);
            }
            let expected = plain::bfs(&knight, &[start], &[goal], |_| {});
            assert_eq!(knight.route(&mut search, start, goal), expected);
        }
    }

    #[test]
    fn fields_in_space_agree_with_their_twins(twin in twins(&[1, 4, 9], &[1, 3, 4, 9, 17])) {
        let grid = Grid::from_slice(twin.size, &twin.open, |&open| open).unwrap().with_order(&twin.order);
        check(&mut Distances::new(), &grid, &twin.picks, |cell| twin.neighbours(cell));
    }

    /// A cell that the twin blocks has a wall to its south, or to its east, or both.
    #[test]
    fn thin_walls_agree_with_their_twins(twin in twins(&[1], SIDES)) {
        let (grid, picks) = plane(&twin);
        let is_wall = |a: Cell, b: Cell| {
            let first = a.min(b);
            !twin.is_open(first.into()) && (first.row * 5 + first.col) % 7 != usize::from(a.row == b.row)
        };
        let all_open = Twin { open: vec![true; twin.open.len()], ..twin.clone() };
        let beside = |cell: Cell| all_open.neighbours(cell.into()).into_iter().map(flat);
        let around = |cell: Cell| beside(cell).filter(|&next| !is_wall(cell, next)).collect::<Vec<_>>();
        let mut maze = WallGrid::new(grid.size()).unwrap().with_order(&twin.order);
        for cell in grid.size().cells() {
            for next in beside(cell) {
                maze.set_wall(cell, cell.direction_to(next).unwrap(), is_wall(cell, next)).unwrap();
            }
        }
        check(&mut Distances::new(), &maze, &picks, around);

        let (mut search, components) = (WallSearch::new(), maze.components());
        for ends in picks.chunks(3) {
            let (start, goal) = (ends[0], ends[1]);
            let field = naive(&[goal], &around);
            assert!(search.field(&maze, &[goal]).into_iter().eq(field.clone()));
            let downhill = search.field(&maze, &[goal]).route(&maze, start).map(Route::into_cells);
            assert_eq!(downhill, descent(&field, start, &around));
            assert_eq!(search.distance(&maze, start, goal), field.get(&start).copied());
            assert_eq!(search.route(&maze, start, goal).map(Route::into_cells), descent(&field, start, &around));
            assert_eq!(search.walk(&maze, start, goal).map(Vec::from_iter), descent(&field, start, &around));
            let region = search.region(&maze, goal);
            assert_eq!((region.len(), region.contains(start)), (field.len(), field.contains_key(&start)));
            assert!(region.iter().all(|cell| field.contains_key(&cell)));
            let closest = field.keys().copied().min_by_key(|cell| (cell.manhattan(start), field[cell]));
            assert_eq!(search.closest(&maze, goal, start), closest);
            let nearest = search.nearest(&maze, &[start], &ends[1..]).map(Route::into_cells);
            assert_eq!(nearest, descent(&naive(&ends[1..], &around), start, &around));
            assert_eq!(components.size(components.label(goal).unwrap()), Some(field.len()));
            assert_eq!(components.are_joined(start, goal), field.contains_key(&start));
        }
    }
}

#[test]
fn empty_grids_and_outside_cells_give_empty_fields() {
    let (mut distances, far) = (Distances::new(), Cell::new(usize::MAX, usize::MAX));
    assert_eq!((distances.get(Cell::new(0, 0)), distances.iter().count()), (None, 0));
    for (rows, cols) in [(0, 0), (usize::MAX, 0), (0, usize::MAX), (20, 20)] {
        let size = Size { rows, cols };
        let (grid, maze) = (Grid::new(size).unwrap(), WallGrid::new(size).unwrap());
        let starts = [far, Cell::new(rows, 0), Cell::new(0, cols)];
        distances.fill(&King::new(&grid), &starts);
        assert_eq!(distances.iter().count(), 0);
        distances.fill_within(&grid, &starts, usize::MAX);
        assert_eq!(distances.iter().count(), 0);
        distances.fill(&maze, &starts);
        assert_eq!((distances.iter().count(), distances.route(&maze, far)), (0, None));
        assert_eq!(King::new(&grid).route(&mut Search::new(), Cell::new(0, 0), far), None);
        let expected = rows * cols;
        assert_eq!(distances.copy_to(&mut vec![0; expected]), Ok(()));
        assert_eq!(distances.copy_to(&mut [0]), Err(Error::WrongLength { expected, found: 1 }));
        assert_eq!(WallSearch::new().distance(&maze, starts[1], starts[1]), None);
    }
}

#[test]
fn an_outdated_field_leads_through_no_new_wall() {
    let (mut grid, mut distances) =
        (Grid::new(Size { rows: 1, cols: 4 }).unwrap(), Distances::new());
    distances.fill(&grid, &[Cell::new(0, 0)]);
    grid.set_open(Cell::new(0, 1), false).unwrap();
    assert_eq!(distances.route(&grid, Cell::new(0, 3)), None);
}

#[test]
fn a_blocked_monster_is_offered_the_nearer_cells_that_are_still_free() {
    let mut grid = Grid::from_text("...\n.M.\n...", |glyph| glyph == '.').unwrap();
    let mut distances = Distances::new();
    distances.fill(&grid, &[Cell::new(0, 0)]);
    let [monster, north, west] = [Cell::new(1, 1), Cell::new(0, 1), Cell::new(1, 0)];
    assert!(distances.nearer(&grid, monster).eq([north, west]));
    grid.set_open(north, false).unwrap();
    assert_eq!(distances.downhill(&grid, monster), Some(west));
    // The monster waits, and does not back away.
    grid.set_open(west, false).unwrap();
    assert_eq!(distances.downhill(&grid, monster), None);
    assert_eq!(distances.downhill(&grid, Cell::new(3, 0)), None);
}

#[test]
fn warm_fields_are_filled_again_without_allocating() {
    let grid =
        Grid::from_fn(Size { rows: 90, cols: 70 }, |cell| cell.row != 40 || cell.col > 60).unwrap();
    let (mut maze, king) = (WallGrid::new(grid.size()).unwrap(), King::new(&grid));
    maze.set_wall(Cell::new(3, 3), Direction::East, true).unwrap();
    let (starts, mut distances) = ([Cell::new(5, 5)], Distances::new());
    let mut fill = || {
        distances.fill(&grid, &starts);
        distances.fill(&maze, &starts);
        distances.fill(&king, &starts);
        distances.fill_within(&grid, &starts, 2);
        assert_eq!(distances.iter().count(), 13);
    };
    fill();
    assert_eq!(allocation_counter::measure(fill).count_total, 0);
}
