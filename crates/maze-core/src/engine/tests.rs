//! Holds each engine, with and without vector instructions, to the plain search. The public tests
//! cannot, since `Search` picks the engine itself.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cpu::BASELINE_ONLY;
use super::flood::{Outcome, Patience};
use super::walk::{Guide, Walker};
use super::{Exits, Field, Search, Walk};
use crate::plain::{self, Step};
use crate::{Direction, Grid, GridCell, GridSize, Maze, Route, Size, Size3};

fn check<C: GridCell>(size: C::Size, noise: &[u8], rock: u8, order: &[Direction]) {
    let mut noise = noise.iter().cycle();
    let mut grid =
        Grid::from_fn(size, |_| *noise.next().unwrap() >= rock).unwrap().with_order(order);
    let cells: Vec<C> = size.cells().collect();
    let mut pick = || {
        let [a, b] = [(); 2].map(|()| usize::from(*noise.next().unwrap()));
        cells[(a * 256 + b) % cells.len()]
    };
    let mut search = Search::new();
    for baseline in [false, true, false, true] {
        BASELINE_ONLY.set(baseline);
        let (start, goal) = (pick(), pick());
        for (cell, open) in [(pick(), false), (start, true), (goal, true)] {
            grid.set_open(cell, open).unwrap();
        }
        let expected = plain::bfs(&grid, &[start], &[goal], |_| {}).map(Route::into_cells);

        // One that is cut short must leave nothing behind.
        search.flood.run(
            &grid.tiles,
            start,
            Some(goal),
            Patience { at_all: 3, ..Patience::ENDLESS },
        );
        let flooded = match search.flood.run(&grid.tiles, goal, Some(start), Patience::ENDLESS) {
            Outcome::Arrived { detours } => {
                let moves = start.manhattan(goal) + 2 * detours;
                Some(Walker::new(start, moves, Guide::Flood { wave: detours }))
            }
            _ => None,
        };
        for walker in [flooded, search.sweep_route(&grid, &[start], &[goal])] {
            assert_eq!(walker.map(|walker| Walk::new(&search, &grid, walker).collect()), expected);
        }

        let Search { flood, sweep, stamps } = &mut search;
        let mut distances = vec![None; cells.len()];
        plain::bfs(&grid, &[start], &[], |step| {
            if let Step::Visit { cell, moves, .. } = step {
                distances[grid.index(cell).unwrap()] = Some(moves);
            }
        });
        let extent = grid.exits().extent;
        stamps.reset(grid.exits().cells().len());
        let wave = flood.outward(&grid.tiles, start, stamps, extent);
        sweep.field(&grid, stamps, flood.frontier(&grid.tiles, start, wave));
        let field = Field { size, extent, stamps };
        assert_eq!(cells.iter().map(|&cell| field.get(cell)).collect::<Vec<_>>(), distances);

        assert_eq!(grid.exits().cells(), Exits::new(&grid.tiles).cells());
        assert_eq!(
            grid.tiles.count_open(),
            cells.iter().filter(|&&cell| grid.is_open(cell)).count()
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn both_engines_find_the_plain_route_and_distances(
        [levels, rows, cols] in [1..14_usize, 1..50, 1..50],
        noise in prop::collection::vec(any::<u8>(), 1009),
        rock in 0..150_u8,
        order in Just(Direction::ALL.to_vec()).prop_shuffle(),
    ) {
        check::<crate::Cell>(Size { rows, cols }, &noise, rock / 4 * 3, &order);
        let size = Size3 { levels, rows: rows.div_ceil(3), cols: cols.div_ceil(3) };
        check::<crate::Cell3>(size, &noise, rock, &order);
    }
}
