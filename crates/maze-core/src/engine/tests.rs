//! Holds each engine, with and without vector instructions, to the plain search. The public tests
//! cannot, since `Search` picks the engine itself.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::blocks::{Blocks, LinkTable, Progress};
use super::cpu::BASELINE_ONLY;
use super::field::Store;
use super::flood::Outcome;
use super::need::Need;
use super::scout::{End, Report};
use super::sweep::exits::Exits;
use super::walk::{Guide, Walker};
use super::{Search, Terrain};
use crate::plain::{self, Step};
use crate::{Direction, Grid, GridCell, GridSize, Route, Size, Size3, WallGrid};

fn check<C: GridCell>(
    search: &mut Search,
    terrain: &impl Terrain<C>,
    size: C::Size,
    [start, goal]: [C; 2],
) {
    let expected = plain::bfs(terrain, &[start], &[goal], |_| {});
    let mut distances = vec![None; terrain.cell_count()];
    plain::bfs(terrain, &[start], &[], |step| {
        if let Step::Visit { cell, moves, .. } = step {
            distances[terrain.index(cell).unwrap()] = Some(moves);
        }
    });
    let check_field = |search: &Search, store| {
        let field = search.view(size, store);
        assert_eq!(size.cells().map(|cell| field.get(cell)).collect::<Vec<_>>(), distances);
        let mut copy = vec![7; distances.len()];
        field.copy_to(&mut copy).unwrap();
        assert!(
            copy.into_iter().eq(distances.iter().map(|it| it.map_or(u32::MAX, |it| it as u32)))
        );
        assert!(field.iter().eq(size.cells().filter_map(|cell| Some((cell, field.get(cell)?)))));
    };

    let has_blocks = C::AXES == 2 && Blocks::can_search(terrain.layout().extent());
    for need in [Need::FirstRoute, Need::AnyRoute] {
        let check_marks = |search: &Search, found: Option<(usize, Guide<C>)>| {
            assert_eq!(found.map(|found| found.0), expected.as_ref().map(Route::moves));
            let Some((moves, guide)) = found else { return };
            if need == Need::FirstRoute {
                let route = Walker::new(start, moves, guide).into_route(search, terrain);
                return assert_eq!(Some(route), expected);
            }
            let route = search.read_direct_route(terrain, [start, goal], moves, guide).unwrap();
            let cells = route.cells();
            assert_eq!((cells[0], cells[moves], route.moves()), (start, goal, moves));
            for pair in cells.windows(2) {
                assert!(terrain.neighbours(pair[0]).any(|next| next == pair[1]));
                assert!(terrain.index(pair[1]).is_some());
            }
        };

        // A flood that is cut short must leave nothing behind, and be able to go on.
        for (origin, target) in [(start, goal), (goal, start)] {
            search.flood.start(terrain, origin);
            search.flood.run_to(terrain, target, need, 3);
        }
        let arrived = search.flood.run_to(terrain, start, need, usize::MAX) == Outcome::Arrived;
        let wave = search.flood.wave();
        let moves = start.manhattan(goal) + 2 * wave;
        check_marks(search, arrived.then_some((moves, Guide::Flood { wave })));

        let moves = search.sweep.meet(terrain, &[start], &[goal], need);
        check_marks(search, moves.map(|moves| (moves, Guide::Sweep)));

        if has_blocks {
            search.blocks.start(terrain, &[goal]);
            let target = Some(start.point());
            while search.blocks.run(terrain.link_table(), target, need, 2) == Progress::Paused {}
            let moves = search.blocks.get(start.point());
            check_marks(search, moves.map(|moves| (moves, Guide::Blocks)));
        }
    }

    search.scouts.start(terrain, [&[start], &[goal]]);
    let report = {
        search.scouts.advance(terrain, End::Goal, 5);
        search.scouts.advance(terrain, End::Start, usize::MAX)
    };
    assert!(report == if expected.is_some() { Report::Joined } else { Report::Apart });

    if has_blocks {
        search.blocks.start(terrain, &[start]);
        assert!(
            search.blocks.run(terrain.link_table(), None, Need::Distance, usize::MAX)
                == Progress::Finished
        );
        check_field(search, Store::Blocks);
        assert!(*terrain.link_table() == LinkTable::new(terrain));
    }

    let Search { flood, sweep, stamps, .. } = search;
    stamps.reset(terrain.exits().extent());
    flood.outward(terrain, start, stamps);
    sweep.field(terrain, stamps, &mut flood.frontier(terrain.layout(), start));
    check_field(search, Store::Stamps);

    assert_eq!(terrain.exits().cells(), Exits::new(terrain).cells());
}

/// Endless picks of cells, drawn from `noise`.
fn picker<S: GridSize>(size: S, noise: &[u8]) -> impl FnMut() -> S::Cell {
    let (cells, mut noise) = (size.cells().collect::<Vec<_>>(), noise.iter().rev().cycle());
    move || {
        let [a, b] = [(); 2].map(|()| usize::from(*noise.next().unwrap()));
        cells[(a * 256 + b) % cells.len()]
    }
}

fn check_grid<C: GridCell>(size: C::Size, noise: &[u8], rock: u8, order: &[Direction]) {
    let (mut search, mut pick, mut noise) =
        (Search::new(), picker(size, noise), noise.iter().cycle());
    let mut grid =
        Grid::from_fn(size, |_| *noise.next().unwrap() >= rock).unwrap().with_order(order);
    for baseline in [false, true, false] {
        BASELINE_ONLY.set(baseline);
        let (start, goal) = (pick(), pick());
        for (cell, open) in [(pick(), false), (start, true), (goal, true)] {
            grid.set_open(cell, open).unwrap();
        }
        check(&mut search, &grid, size, [start, goal]);
        assert_eq!(grid.count_open(), size.cells().filter(|&cell| grid.is_open(cell)).count());
    }
}

fn check_walls(size: Size, noise: &[u8], walls: u8, order: &[Direction]) {
    let (mut search, mut pick, mut noise) =
        (Search::new(), picker(size, noise), noise.iter().cycle());
    let mut maze = WallGrid::new(size).unwrap().with_order(order);
    for cell in size.cells() {
        for side in [Direction::North, Direction::East] {
            maze.set_wall(cell, side, *noise.next().unwrap() < walls).unwrap();
        }
    }
    for (baseline, side) in [false, true, false].into_iter().zip(Direction::ALL) {
        BASELINE_ONLY.set(baseline);
        maze.set_wall(pick(), side, baseline).unwrap();
        check(&mut search, &maze, size, [pick(), pick()]);
    }
}

#[test]
fn a_sweep_forgets_old_marks_when_the_numbers_run_out() {
    let (grid, mut search) = (Grid::new(Size::new(100, 100)).unwrap(), Search::new());
    for turn in 0..200 {
        let start = crate::Cell::new(turn * 37 % 90, turn * 11 % 90);
        let goal = crate::Cell::new(start.row + 3, start.col + turn % 10);
        let moves = search.sweep.meet(&grid, &[start], &[goal], Need::Distance);
        assert_eq!(moves, Some(3 + turn % 10));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn every_engine_finds_the_plain_route_and_distances(
        [levels, rows, cols] in [1..14_usize, 1..50, 1..50],
        noise in prop::collection::vec(any::<u8>(), 1009),
        rock in (-20..150_i16).prop_map(|rock| rock.max(0) as u8),
        order in Just(Direction::ALL.to_vec()).prop_shuffle(),
    ) {
        check_grid::<crate::Cell>(Size { rows, cols }, &noise, rock / 4 * 3, &order);
        check_walls(Size { rows, cols }, &noise, rock, &order);
        let size = Size3 { levels, rows: rows.div_ceil(3), cols: cols.div_ceil(3) };
        check_grid::<crate::Cell3>(size, &noise, rock, &order);
    }
}
