use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for case in numbers.chunks_exact(16) {
        // In half cells, so that the edge between two cells is a point.
        let is_wall = |x: i32, y: i32| {
            let covers = |w: &[i32]| {
                (2 * w[0]..=2 * w[2]).contains(&x) && (2 * w[1]..=2 * w[3]).contains(&y)
            };
            x % 12 == 0 || y % 12 == 0 || case[4..].chunks(4).any(covers)
        };
        let mut todo = VecDeque::from([(2 * case[0] - 1, 2 * case[1] - 1, String::new())]);
        let mut done = Vec::new();
        while let Some((x, y, route)) = todo.pop_front() {
            if done.contains(&(x, y)) {
                continue;
            }
            done.push((x, y));
            if (x, y) == (2 * case[2] - 1, 2 * case[3] - 1) {
                println!("{route}");
            }
            for (letter, dx, dy) in [('W', -1, 0), ('S', 0, 1), ('E', 1, 0), ('N', 0, -1)] {
                if !is_wall(x + dx, y + dy) {
                    todo.push_back((x + 2 * dx, y + 2 * dy, format!("{route}{letter}")));
                }
            }
        }
    }
}
