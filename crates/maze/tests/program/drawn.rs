//! Random mazes, drawn as other programs draw them, give the right answer or an error.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageEncoder};
use maze::{MazeFile, Options};
use maze_core::Search;

type Colour = [u8; 3];

const PICTURES: u64 = 300;

/// The colours of the wall and of the floor.
const PALETTES: [[Colour; 2]; 6] = [
    [[0; 3], [255; 3]],
    [[150; 3], [255; 3]],
    [[20, 40, 200], [255; 3]],
    [[60; 3], [235, 230, 210]],
    [[120, 70, 30], [240; 3]],
    [[255; 3], [0; 3]],
];

/// SplitMix64.
struct Random(u64);

impl Random {
    fn between(&mut self, least: f64, most: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + (most - least) * (mixed >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn below(&mut self, count: usize) -> usize {
        self.between(0.0, count as f64) as usize
    }
}

/// Digs a maze with no loops from `(row, col)`. Each open block gets its distance from the first,
/// which is how deep the digging had gone. So the answer owes nothing to a search.
fn dig(depths: &mut [Vec<Option<usize>>], (row, col): (usize, usize), random: &mut Random) {
    let depth = depths[row][col].unwrap();
    let mut ways = vec![(0, 2), (4, 2), (2, 0), (2, 4)];
    while !ways.is_empty() {
        let (down, across) = ways.swap_remove(random.below(ways.len()));
        let next = ((row + down).wrapping_sub(2), (col + across).wrapping_sub(2));
        if depths.get(next.0).and_then(|line| line.get(next.1)) == Some(&None) {
            depths[row.midpoint(next.0)][col.midpoint(next.1)] = Some(depth + 1);
            depths[next.0][next.1] = Some(depth + 2);
            dig(depths, next, random);
        }
    }
}

/// The file of a random picture, and the number of moves between its ends.
fn picture(seed: u64) -> (Vec<u8>, usize) {
    let random = &mut Random(seed);
    let [rows, cols] = [(); 2].map(|()| 2 * (4 + random.below(5)) + 1);
    let start = (1, 2 * random.below(cols / 2) + 1);
    let goal = (rows - 2, 2 * random.below(cols / 2) + 1);
    let mut depths = vec![vec![None; cols]; rows];
    depths[start.0][start.1] = Some(0);
    dig(&mut depths, start, random);
    let depth = depths[goal.0][goal.1].unwrap();
    let has_gaps = random.below(2) == 0;
    if has_gaps {
        depths[0][start.1] = Some(0);
        depths[rows - 1][goal.1] = Some(0);
    }

    let [wall, floor] = PALETTES[random.below(PALETTES.len())];
    let is_thin = random.below(2) == 0;
    // The even rows and columns of blocks are the lines of a maze with thin walls.
    let odd = random.between(if is_thin { 7.0 } else { 5.0 }, 11.0);
    let even = if is_thin { random.between(1.0, odd / 3.0) } else { odd };
    let is_ruled = !is_thin && odd > 7.0 && floor != [0; 3] && random.below(2) == 0;
    let ruling = if is_ruled { random.between(1.0, 1.5) } else { 0.0 };
    let ruling_colour = [wall, [210; 3]][random.below(2)];
    let [top, left, bottom, right] = [(); 4].map(|()| random.between(0.0, 12.0));
    // The block at a place along an axis, and how far into that block the place lies.
    let block = |place: f64, count: usize| {
        let into = place % (even + odd);
        let index = 2 * (place / (even + odd)) as usize + usize::from(into >= even);
        (place >= 0.0 && index < count)
            .then_some((index, if into >= even { into - even } else { into }))
    };
    let colour = |y: f64, x: f64| {
        let (Some((row, down)), Some((col, across))) =
            (block(y - top, rows), block(x - left, cols))
        else {
            return floor;
        };
        let is_middle = [down, across].iter().all(|into| (into / odd - 0.5).abs() < 0.35);
        match (row, col) {
            _ if down.min(across) < ruling => ruling_colour,
            cell if cell == start && is_middle && !has_gaps => [0, 200, 0],
            cell if cell == goal && is_middle && !has_gaps => [255, 0, 0],
            _ if depths[row][col].is_none() => wall,
            _ => floor,
        }
    };

    let length = |count: usize| (count / 2) as f64 * (even + odd) + even;
    let height = (top + length(rows) + bottom).round() as u32;
    let width = (left + length(cols) + right).round() as u32;
    // A smooth picture has the mean of two places in each pixel.
    let places = [[0.5, 0.5], [0.25, 0.75]][random.below(2)];
    let mut pixels = Vec::new();
    for y in (0..height).map(f64::from) {
        for x in (0..width).map(f64::from) {
            let [one, other] = places.map(|it| colour(y + it, x + it));
            pixels.extend([0, 1, 2].map(|at| one[at].midpoint(other[at])));
        }
    }
    let mut bytes = Vec::new();
    if random.below(2) == 0 {
        let encoder = JpegEncoder::new_with_quality(&mut bytes, 50 + random.below(45) as u8);
        encoder.write_image(&pixels, width, height, ExtendedColorType::Rgb8).unwrap();
    } else {
        bytes = [format!("P6 {width} {height} 255\n").into_bytes(), pixels].concat();
    }
    (bytes, if is_thin { depth / 2 } else { depth + 2 * usize::from(has_gaps) })
}

#[test]
fn nineteen_pictures_in_twenty_are_right_and_the_rest_are_errors() {
    let mut refused = Vec::new();
    for seed in 0..PICTURES {
        let (bytes, moves) = picture(seed);
        let bytes = Box::new(Cursor::new(bytes));
        let mut file = MazeFile { name: format!("picture {seed}"), is_piped: false, bytes };
        let maze = file.maze(&Options::default(), &drop).unwrap();
        if let Some(refusal) = maze.refusal {
            refused.push(refusal.to_string());
            continue;
        }
        let answer = maze.case.distance(&mut Search::new());
        assert_eq!(answer, Some(moves), "picture {seed}: {:?}", maze.summary);
    }
    println!("{} of {PICTURES} were refused: {refused:#?}", refused.len());
    assert!(20 * refused.len() as u64 <= PICTURES);
}
