//! A slow second solution, from the statement alone.

use maze_selftest::naive::distances;

fn answer(case: &str) -> String {
    let numbers: Vec<i32> = case.split_whitespace().map(|word| word.parse().unwrap()).collect();
    // In half units, a move is barred if the point halfway along it lies on a wall.
    let is_barred = |[x, y]: [i32; 2]| {
        let covers = |wall: &[i32]| {
            (2 * wall[0]..=2 * wall[2]).contains(&x) && (2 * wall[1]..=2 * wall[3]).contains(&y)
        };
        [x, y].iter().any(|at| at % 12 == 0) || numbers[4..].chunks(4).any(covers)
    };
    let moves = |[x, y]: [i32; 2]| {
        let all = [('S', 0, 1), ('E', 1, 0), ('N', 0, -1), ('W', -1, 0)].into_iter();
        let open = all.filter(move |&(_, dx, dy)| !is_barred([2 * x - 1 + dx, 2 * y - 1 + dy]));
        open.map(move |(letter, dx, dy)| (letter, [x + dx, y + dy]))
    };
    let left = distances(&[[numbers[2], numbers[3]]], |at| moves(at).map(|it| it.1).collect());
    let mut at = [numbers[0], numbers[1]];
    let mut route = String::new();
    while let Some((letter, next)) = moves(at).find(|(_, next)| left[next] < left[&at]) {
        route.push(letter);
        at = next;
    }
    route + "\n"
}

#[test]
fn agrees_with_its_twin_and_reads_every_form() {
    maze_selftest::run(&crate::WallMaze, answer);
}
