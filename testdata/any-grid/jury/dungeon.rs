//! Dungeon Master. With any argument it searches depth-first, which is wrong.

use std::collections::{HashSet, VecDeque};

fn minutes(cells: &[u8], rows: usize, cols: usize) -> Option<usize> {
    let is_depth_first = std::env::args().count() > 1;
    let start = cells.iter().position(|&cell| cell == b'S')?;
    let mut waiting = VecDeque::from([(start, 0)]);
    let mut seen = HashSet::new();
    loop {
        let (at, minutes) = if is_depth_first { waiting.pop_back() } else { waiting.pop_front() }?;
        if cells[at] == b'E' {
            return Some(minutes);
        }
        if cells[at] == b'#' || !seen.insert(at) {
            continue;
        }
        for (step, whole) in [(1, cols), (cols, rows * cols), (rows * cols, cells.len())] {
            if at % whole >= step {
                waiting.push_back((at - step, minutes + 1));
            }
            if at % whole + step < whole {
                waiting.push_back((at + step, minutes + 1));
            }
        }
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    loop {
        let [levels, rows, cols] = [(); 3].map(|()| words.next().unwrap().parse().unwrap());
        if levels == 0 {
            return;
        }
        let cells: String = words.by_ref().take(levels * rows).collect();
        match minutes(cells.as_bytes(), rows, cols) {
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}
