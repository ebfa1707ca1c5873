//! Pictures of mazes as people have them. Each answer is counted from the rows that are painted.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::{ExtendedColorType, ImageEncoder};

type Colour = [u8; 3];

const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];

/// From the upper gap to the lower gap is 24 moves. Round the outside would be 20.
const WINDING: &str = "\
#.#######
#.......#
#######.#
#.......#
#.#######
#.......#
#######.#";

#[derive(Clone)]
struct Picture(Vec<Vec<Colour>>);

impl Picture {
    /// Paints each glyph as a square. `#` is black, and a glyph that is not in `palette` is white.
    fn of(rows: &str, side: usize, palette: &[(char, Colour)]) -> Self {
        let colour = |glyph| match palette.iter().find(|entry| entry.0 == glyph) {
            Some(&(_, colour)) => colour,
            None if glyph == '#' => BLACK,
            None => WHITE,
        };
        let line = |row: &str| row.chars().flat_map(|glyph| vec![colour(glyph); side]).collect();
        Self(rows.lines().flat_map(|row| vec![line(row); side]).collect())
    }

    /// Adds so many white pixels above, to the left, below and to the right.
    fn with_margin(self, [top, left, bottom, right]: [usize; 4]) -> Self {
        let blank = vec![WHITE; left + self.0[0].len() + right];
        let widen = |line| [vec![WHITE; left], line, vec![WHITE; right]].concat();
        let lines = self.0.into_iter().map(widen).collect();
        Self([vec![blank.clone(); top], lines, vec![blank; bottom]].concat())
    }

    fn with(mut self, colour: Colour, pixels: impl IntoIterator<Item = (usize, usize)>) -> Self {
        pixels.into_iter().for_each(|(row, col)| self.0[row][col] = colour);
        self
    }

    /// Draws a line along the top and the left of every square.
    fn with_grid_lines(mut self, side: usize, colour: Colour) -> Self {
        for (row, line) in self.0.iter_mut().enumerate() {
            let step = if row % side == 0 { 1 } else { side };
            line.iter_mut().step_by(step).for_each(|pixel| *pixel = colour);
        }
        self
    }

    fn encode(&self, encoder: impl ImageEncoder) {
        let (width, height) = (self.0[0].len() as u32, self.0.len() as u32);
        let pixels = self.0.concat();
        encoder.write_image(pixels.as_flattened(), width, height, ExtendedColorType::Rgb8).unwrap();
    }

    fn run(&self, flags: &str) -> Outcome {
        let mut bytes = Vec::new();
        let subtype = PnmSubtype::Pixmap(SampleEncoding::Binary);
        self.encode(PnmEncoder::new(&mut bytes).with_subtype(subtype));
        run(&bytes, flags)
    }

    fn run_as_rough_jpeg(&self, flags: &str) -> Outcome {
        let mut bytes = Vec::new();
        self.encode(JpegEncoder::new_with_quality(&mut bytes, 30));
        run(&bytes, flags)
    }
}

/// The answer, or `None` for a refusal, and what was said on standard error.
type Outcome = (Option<i64>, String);

fn run(bytes: &[u8], flags: &str) -> Outcome {
    crate::common::maze(&flags.split_whitespace().collect::<Vec<_>>(), bytes)
}

/// Checks the answer, and that `words` were said.
#[track_caller]
fn expect((answer, said): Outcome, moves: impl Into<Option<i64>>, words: &str) {
    assert_eq!(answer, moves.into(), "{said}");
    assert!(said.contains(words), "{said}");
}

const PIXELS: &str = "moves are pixels";

#[test]
fn the_walls_and_the_floor_may_have_any_colours() {
    for [wall, floor] in
        [[[170; 3], WHITE], [[0, 0, 255], WHITE], [WHITE, BLACK], [[33, 33, 255], BLACK]]
    {
        let picture = Picture::of(WINDING, 7, &[('#', wall), ('.', floor)]);
        expect(picture.run(""), 24, "7×9 cells of 7 pixels");
    }
}

#[test]
fn the_options_overrule_the_colours() {
    let picture = Picture::of(WINDING, 1, &[('#', [230; 3]), ('.', [20, 20, 60])]);
    expect(picture.run("--invert"), 24, "gap");
    let dim = Picture::of(WINDING, 1, &[('#', [60; 3]), ('.', BLACK)]);
    expect(dim.run("--invert --threshold 50"), 24, "gap");
    let crossed = Picture::of(WINDING, 6, &[])
        .with([255, 0, 200], (0..36).map(|it| (18 + it / 6, 24 + it % 6)));
    expect(crossed.run(""), 24, "blocks");
    expect(crossed.run("--threshold 128"), -1, "blocks");
}

#[test]
fn a_closed_light_border_could_be_a_margin() {
    let picture = Picture::of(SPOTTED, 6, &[('#', WHITE), ('.', BLACK), GREEN, RED]);
    expect(picture.run(""), None, "--invert");
    expect(picture.run("--invert"), 14, "light blocks");
}

#[test]
fn a_cell_is_read_at_its_centre() {
    for side in [3, 6, 7, 12] {
        let (picture, flags) = (Picture::of(WINDING, side, &[]), format!("--cell {side}"));
        expect(picture.run_as_rough_jpeg(&flags), 24, "(0,1) to the gap at (6,7)");
        for line in [BLACK, [200; 3]] {
            let lined = picture.clone().with_grid_lines(side, line);
            expect(lined.run(&format!("{flags} --from 1,1 --to 3,1")), 14, "blocks");
        }
    }
    for wrong in [9, 11] {
        expect(Picture::of(WINDING, 10, &[]).run(&format!("--cell {wrong}")), None, "--cell");
    }
    expect(Picture::of(WINDING, 1, &[]).run("--cell 14"), None, "too large");
}

#[test]
fn cells_need_not_be_square() {
    let rows = "#.#######\n#...#...#\n###.#.#.#\n#.....#.#\n#.#####.#\n#...#...#\n#######.#";
    let wide =
        rows.lines().map(|row| row.chars().flat_map(|it| [it; 2]).collect::<String>() + "\n");
    expect(Picture::of(&wide.collect::<String>(), 5, &[]).run(""), 16, "7×9 cells of 5×10 pixels");
}

/// Four rooms by four, each 9 pixels a side, with walls of one pixel. From the first room to the
/// last is 12 moves.
fn rooms() -> Picture {
    let bars = [(10, 0..30), (20, 10..40), (30, 0..30), (0, 0..41), (40, 0..41)];
    let level = bars.into_iter().flat_map(|(row, cols)| cols.map(move |col| (row, col)));
    let posts = [(0, 0..41), (40, 0..41), (10, 8..13), (20, 18..23), (30, 28..33)];
    let upright = posts.into_iter().flat_map(|(col, rows)| rows.map(move |row| (row, col)));
    Picture(vec![vec![WHITE; 41]; 41]).with(BLACK, level.chain(upright))
}

const ROOM_ENDS: &str = "--from 5,5 --to 35,35";

#[test]
fn a_thin_wall_that_is_not_clear_is_never_crossed() {
    expect(rooms().run(ROOM_ENDS), 12, "4×4 cells of 10 pixels, thin walls");
    expect(rooms().run("--cell 10 --from 0,0 --to 3,3"), 12, "thin walls");
    let room = |top: usize, left: usize| (0..81).map(move |it| (top + it / 9, left + it % 9));
    let marked = rooms().with([0, 100, 0], room(1, 1)).with(RED.1, room(31, 31));
    expect(marked.run("--threshold 128"), 12, "thin walls");
    let holed = rooms().with(WHITE, [(10, 5)]);
    expect(holed.run(ROOM_ENDS), None, "partly wall");
    let two_coloured = rooms().with([0, 0, 255], (1..10).map(|col| (10, col)));
    expect(two_coloured.run(ROOM_ENDS), None, "partly wall");
}

#[test]
fn rooms_with_narrow_doors_have_a_cell_in_each_pixel() {
    let walls =
        (0..41).flat_map(|at| (0..41).step_by(10).flat_map(move |line| [(at, line), (line, at)]));
    let doors = (5..40)
        .step_by(10)
        .flat_map(|at| [10, 20, 30].into_iter().flat_map(move |line| [(at, line), (line, at)]));
    let picture = rooms().with(BLACK, walls).with(WHITE, doors);
    expect(picture.run(ROOM_ENDS), 60, PIXELS);
    let filled = (1..10).flat_map(|row| (31..40).map(move |col| (row, col)));
    expect(picture.with(BLACK, filled).run(ROOM_ENDS), 60, PIXELS);
}

/// From `g` to `r` is 14 moves.
const SPOTTED: &str = "\
#########
#g......#
#######.#
#r......#
#########";

const GREEN: (char, Colour) = ('g', [0, 200, 0]);
const RED: (char, Colour) = ('r', [255, 0, 0]);

#[test]
fn a_green_and_a_red_mark_are_the_ends() {
    for [green, red] in [
        [[0, 255, 0], [255, 0, 0]],
        [[0, 100, 0], [139, 0, 0]],
        [[34, 177, 76], [237, 28, 36]],
        [[144, 238, 144], [255, 160, 160]],
    ] {
        let picture = |side| Picture::of(SPOTTED, side, &[('g', green), ('r', red)]);
        expect(picture(1).run(""), 14, "from (1,1) to (3,1)");
        expect(picture(1).run("--from 1,7 --to 3,1"), 8, PIXELS);
        expect(picture(5).run(""), 14, "5×9 cells");
        // The centres are 28 pixels from the bend, which the route hugs, and 10 pixels apart.
        expect(picture(5).run("--cell 1 --threshold 128"), 28 + 10 + 28, "(7,7)");
        expect(picture(16).run_as_rough_jpeg("--cell 16"), 14, "(1,1)");
    }
    let brown_walls = Picture::of(SPOTTED, 1, &[GREEN, RED, ('#', [139, 69, 19])]);
    expect(brown_walls.run(""), 14, PIXELS);
}

#[test]
fn other_green_and_red_pixels_are_no_ends() {
    let paint = |rows: &str| Picture::of(rows, 1, &[GREEN, RED]).run("");
    expect(paint(".g...#\n####.#\n.r.r.#\n###..."), None, "not one mark of each");
    let solved = WINDING.replace('.', "r");
    expect(Picture::of(&solved, 6, &[RED]).with_margin([30; 4]).run(""), 24, "gap");
}

#[test]
fn marks_and_gaps_are_not_sought_in_a_window_round_the_maze() {
    let square = |left: usize| (0..25).map(move |it| (4 + it / 5, left + it % 5));
    let bar = (0..14).flat_map(|row| (0..112).map(move |col| (row, col)));
    let frame = (0..106).flat_map(|row| [(row, 0), (row, 111)]);
    let frame = frame.chain((0..112).flat_map(|col| [(0, col), (105, col)]));
    let page = Picture::of(WINDING, 8, &[]).with_margin([35, 19, 15, 21]);
    for window in [page.clone(), page.clone().with([45; 3], bar), page.with(BLACK, frame)] {
        let window = window.with(RED.1, square(4)).with(GREEN.1, square(20));
        expect(window.run(""), 24, "7×9 cells of 8 pixels, blocks; from the gap at (0,1)");
        expect(window.run("--from 6,6 --to 47,31"), None, "--from gives a pixel outside the maze");
    }
}

#[test]
fn a_margin_round_a_walled_maze_is_outside_it() {
    for margin @ [top, left, ..] in [[1; 4], [7; 4], [2, 30, 11, 1], [0, 3, 0, 0], [4, 0, 4, 4]] {
        let picture = Picture::of(WINDING, 1, &[]).with_margin(margin);
        let [from, to] = [(0, 1), (6, 7)].map(|(row, col)| format!("{},{}", top + row, left + col));
        expect(picture.run(""), 24, &format!("({from}) to the gap at ({to})"));
        expect(picture.run(&format!("--from {from} --to {to}")), 24, PIXELS);
    }
    let blocked = Picture::of(WINDING, 1, &[]).with(BLACK, [(3, 4)]).with_margin([2; 4]);
    expect(blocked.run(""), -1, PIXELS);
    let rough = Picture::of(WINDING, 8, &[]).with_margin([16, 8, 3, 21]);
    expect(rough.run_as_rough_jpeg("--cell 8"), 24, "(2,2) to the gap at (8,8)");
}

#[test]
fn a_caption_and_ragged_edges_do_not_hide_the_border() {
    // The route goes 69 pixels down, and 51 across for each of the three long corridors.
    let (picture, moves) = (Picture::of(WINDING, 10, &[]).with_margin([20; 4]), 69 + 3 * 51);
    let caption = (0..125).step_by(4).flat_map(|col| [(5, col), (6, col)]);
    let ragged = (20..90).step_by(3).flat_map(|row| [(row, 19), (row, 110)]);
    for picture in [picture.clone().with(BLACK, caption), picture.clone().with(BLACK, ragged)] {
        expect(picture.run("--cell 1"), moves, "gap");
        expect(picture.run(""), 24, "gap");
    }
    let notches = [(20, 20), (20, 21), (21, 20), (20, 109), (89, 20), (89, 109)];
    // The border is taken to begin behind the notches, two rows lower and one row higher.
    expect(picture.with(WHITE, notches).run("--cell 1"), moves - 3, "gap");
}

#[test]
fn an_end_in_the_margin_leads_to_the_gap_in_front_of_it() {
    let picture = Picture::of(WINDING, 1, &[]).with_margin([3; 4]);
    expect(picture.run("--from 0,4 --to 11,10"), 3 + 24 + 2, PIXELS);
    expect(picture.run("--from 0,0 --to 12,14"), 26, PIXELS);
    let large = Picture::of(WINDING, 10, &[]).with_margin([13; 4]);
    expect(large.run("--from 8,28 --to 88,88"), 24, "from (0,1) to (6,7)");
}

#[test]
fn open_surroundings_are_left_as_they_are() {
    let paint = |rows| Picture::of(rows, 1, &[]).with_margin([1; 4]);
    expect(paint("###\n###\n###").run("--from 2,0 --to 2,4"), 8, PIXELS);
    expect(paint("#...#\n#...#\n#####").run("--from 2,3 --to 4,3"), 12, PIXELS);
    // A robot has seen two rooms, each with a door to the unknown space around them.
    let rooms = "?????????\n?#.###.#?\n?#..#..#?\n?#######?\n?????????";
    expect(Picture::of(rooms, 1, &[('?', [205; 3])]).run("--from 2,2 --to 2,6"), 8, PIXELS);
    // Each pixel is now 3 by 3. The route leaves the wall between the doors a pixel below it.
    expect(Picture::of(rooms, 3, &[('?', [205; 3])]).run("--from 6,8 --to 6,18"), 18, PIXELS);
}

#[test]
fn a_grid_with_no_border_keeps_its_open_edges() {
    let picture = Picture::of(".#...\n.#.#.\n.....\n.###.\n...#.", 12, &[]);
    expect(picture.run(""), 8, "5×5 cells of 12 pixels, blocks; from (0,0) to (4,4)");
}

#[test]
fn guessed_ends_outside_the_walls_are_refused() {
    let round =
        Picture::of("..#.#..\n.#...#.\n#######\n.#...#.\n..#.#..", 1, &[]).with_margin([1; 4]);
    expect(round.run(""), None, "give the ends with --from and --to");
    expect(round.run("--from 2,4 --to 4,4"), 18, PIXELS);
}

#[test]
fn the_buttons_above_a_round_maze_are_no_marks() {
    let colour = |row: i32, col: i32| match (row - 60).pow(2) + (col - 40).pow(2) {
        400..530 | 900..1100 if col != 40 => BLACK,
        _ if row < 8 && col < 8 => RED.1,
        _ if row < 8 && (16..24).contains(&col) => GREEN.1,
        _ => WHITE,
    };
    let picture =
        Picture((0..100).map(|row| (0..80).map(|col| colour(row, col)).collect()).collect());
    expect(picture.run_as_rough_jpeg(""), None, "both lie outside the maze");
}

#[test]
fn a_picture_with_no_walls_or_with_all_colours_is_refused() {
    expect(Picture::of("...\n...", 9, &[]).run(""), None, "no cell of the picture is a wall");
    let ruled = Picture::of("....\n....\n....\n....", 9, &[]).with_grid_lines(9, BLACK);
    expect(ruled.run("--from 4,4 --to 4,22"), None, "no cell of the picture is a wall");
    let sky = |row: u8| (0..64).map(|col: u8| [4 * row, 4 * col, 255 - 2 * row]).collect();
    expect(Picture((0..64).map(sky).collect()).run("--from 9,9 --to 50,50"), None, "photograph");
}

#[test]
fn a_smooth_picture_of_uneven_corridors_is_not_counted_in_pixels_unasked() {
    let widths = [9, 23, 6, 31, 14, 8, 19, 27, 11];
    let line = |row: &str| {
        row.chars().zip(widths).flat_map(|(it, width)| vec![it; width]).collect::<String>() + "\n"
    };
    let rows = WINDING.lines().zip(widths).map(|(row, height)| line(row).repeat(height));
    let picture = Picture::of(&rows.collect::<String>(), 1, &[]);
    expect(picture.run_as_rough_jpeg(""), None, "--cell 1");
    assert!(picture.run_as_rough_jpeg("--cell 1").0 > Some(300));
}
