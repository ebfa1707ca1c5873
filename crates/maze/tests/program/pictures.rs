//! Pictures in, and PNG out.

use std::fs::File;
use std::io::BufReader;

use crate::common::maze;
use png::{BitDepth, ColorType};

const ENDS: [&str; 4] = ["--from", "0,0", "--to", "0,2"];

/// One maze of 9×7 cells, whose route has 20 moves. In the JPEG, a cell is 8 pixels a side.
const BMP: &[u8] = include_bytes!("../pictures/plain.bmp");
const GIF: &[u8] = include_bytes!("../pictures/plain.gif");
const JPEG: &[u8] = include_bytes!("../pictures/plain.jpg");

/// Three pixels by two, of which the second is `wall`: from the first to the third is 4 moves.
fn detour(open: &[u8], wall: &[u8]) -> Vec<u8> {
    [open, wall, open, open, open, open].concat()
}

fn png(colour: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 3, 2);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 0, 0, 0][..]);
        encoder.set_trns(&[0, 255][..]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

/// A grey PNG whose header says what the encoder would not, with `rows` as they are stored.
fn raw_png(width: u32, height: u32, is_interlaced: bool, rows: &[u8]) -> Vec<u8> {
    let mut info = png::Info::with_size(width, height);
    info.interlaced = is_interlaced;
    let (len, mut bytes) = (rows.len() as u16, Vec::new());
    let sums = |(a, b), &byte| (a + u16::from(byte), b + a + u16::from(byte));
    let (low, high) = rows.iter().fold((1, 0), sums);
    let stored = [&[0x78, 1, 1][..], &len.to_le_bytes(), &(!len).to_le_bytes(), rows];
    let zlib = [&stored.concat()[..], &u16::to_be_bytes(high), &u16::to_be_bytes(low)].concat();
    let encoder = png::Encoder::with_info(&mut bytes, info).unwrap();
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &zlib).unwrap();
    bytes
}

/// The JPEG, with a header that gives it this many pixels a side.
fn jpeg_that_claims(side: u16) -> Vec<u8> {
    let size = JPEG.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap() + 5;
    [&JPEG[..size], &side.to_be_bytes().repeat(2), &JPEG[size + 4..]].concat()
}

#[test]
fn dark_is_a_wall_and_transparent_is_open() {
    use {BitDepth::*, ColorType::*};
    for (index, picture) in [
        png(Grayscale, Eight, &detour(&[128], &[127])),
        png(Grayscale, One, &[0b1010_0000, 0b1110_0000]),
        png(Grayscale, Sixteen, &detour(&[200, 0], &[0, 200])),
        png(GrayscaleAlpha, Eight, &detour(&[0, 0], &[0, 255])),
        png(Rgb, Eight, &detour(&[0, 255, 0], &[0, 0, 255])),
        png(Rgba, Eight, &detour(&[0, 0, 0, 0], &[0, 0, 0, 255])),
        png(Indexed, Eight, &detour(&[0], &[1])),
        // The passes hold the first pixel, the third, the second, and then the next row.
        raw_png(3, 2, true, &[0, 255, 0, 255, 0, 0, 0, 255, 255, 255]),
        b"P1\n# a comment\n3 2\n0 1 0\n0 0 0\n".to_vec(),
        b"P2 3 2 15\n12 1 15\n15 15 15\n".to_vec(),
        b"P4\n3 2\n\x40\x00".to_vec(),
        [b"P5\n3 2\n255\n", &detour(&[254], &[0])[..]].concat(),
        [b"P5\n3 2\n65535\n", &detour(&[200, 0], &[0, 200])[..]].concat(),
    ]
    .iter()
    .enumerate()
    {
        assert_eq!(maze(&ENDS, picture).0, Some(4), "picture {index}");
    }
}

#[test]
fn a_transparent_pixel_is_open_under_invert_too() {
    let picture = png(ColorType::Rgba, BitDepth::Eight, &detour(&[255, 255, 255, 0], &[255; 4]));
    assert_eq!(maze(&[&ENDS[..], &["--invert"]].concat(), &picture).0, Some(4));
}

#[test]
fn other_formats_are_read() {
    assert_eq!([maze(&[], BMP).0, maze(&[], GIF).0], [Some(20); 2]);
    assert_eq!([maze(&[], JPEG).0, maze(&["--cell", "8"], JPEG).0], [Some(20); 2]);
    assert_eq!(maze(&["--wall", "M", "--start", "B"], b"BME\n...").0, Some(4));
}

#[test]
fn each_kind_of_picture_gives_its_answer_and_says_what_was_read() {
    const BLOCKS: &str = "21×31 cells of 8 pixels, blocks";
    for (name, flags, moves, words) in [
        ("blocks.png", "", Some(96), BLOCKS),
        ("blocks.png", "--cell 1", Some(670), "moves are pixels"),
        ("blocks.png", "--from 12,12 --to 44,76", Some(160), "from (1,1) to (5,9)"),
        ("blocks.png", "--from 9,9 --to 14,14", None, "both ends lie in the cell (1,1)"),
        ("blocks.webp", "", Some(96), BLOCKS),
        ("trailer.jpg", "", Some(96), BLOCKS),
        ("turned.jpg", "--cell 8 --from 1,1 --to 5,9", Some(160), BLOCKS),
        ("grey-walls.png", "", Some(96), BLOCKS),
        ("grey-walls.png", "--threshold 128", None, "no cell of the picture is a wall"),
        ("white-on-clear.png", "", Some(96), "light blocks"),
        ("white-on-clear.png", "--cell 8", Some(96), "light blocks"),
        ("coloured-trail.png", "", Some(6), "3×3 cells of 16 pixels, thin walls"),
        ("bar-mark.png", "", Some(6), "from (0,0) to (2,2)"),
        ("block-pitch.png", "", Some(14), "7×7 cells"),
        ("window-bar.png", "", Some(12), "7×7 cells"),
        ("false-alarm.png", "", Some(24), "moves are pixels"),
        ("round.png", "", None, "give the ends with --from and --to"),
        ("round.png", "--from 30,30 --to 56,30", Some(84), "moves are pixels"),
    ] {
        let path = format!("{}/tests/pictures/{name}", env!("CARGO_MANIFEST_DIR"));
        let args: Vec<_> = flags.split_whitespace().chain([&*path]).collect();
        let (answer, said) = maze(&args, b"");
        assert!(answer == moves && said.contains(words), "{name} {flags}: {answer:?}, {said}");
        assert!(answer.is_none() || said.lines().count() == 1, "{said}");
    }
}

#[test]
fn the_threshold_makes_unknown_space_in_a_ros_map_a_wall() {
    let map = [b"P5\n3 3\n255\n", &detour(&[254], &[205])[..], &[0; 3]].concat();
    assert_eq!(maze(&ENDS, &map).0, Some(2));
    assert_eq!(maze(&[&ENDS[..], &["--threshold", "206"]].concat(), &map).0, Some(4));
}

#[test]
fn a_bad_picture_is_refused_with_its_cause() {
    let whole = png(ColorType::Grayscale, BitDepth::Eight, &detour(&[255], &[0]));
    for (picture, words) in [
        (&raw_png(50_000, 50_000, false, &[0])[..], "this makes 2500000000"),
        (b"P5\n50000 50000\n255\n", "this makes 2500000000"),
        (b"P5\n40000 40000\n255\n", "too short"),
        (&whole[..45], "cannot read the picture"),
        (b"P2\n3 3\n255\n255 0 255\n255 0 255\n", "ends early"),
        (b"P3 2 1 255 9 9 9 9 9\n", "ends early"),
        (&JPEG[..JPEG.len() - 20], "ends early"),
        (&[&GIF[..6], &[0x80, 0x3e, 0x80, 0x3e], &GIF[10..]].concat(), "too short for its size"),
        (&jpeg_that_claims(16_000), "too short for its size"),
        (&[jpeg_that_claims(16_000), vec![0; 1 << 20]].concat(), "too short for its size"),
        (&GIF[..GIF.len() - 8], "cannot read the picture"),
        (&BMP[..BMP.len() - 8], "cannot read the picture"),
        (&[&GIF[..6], &[0x20, 0x4e, 0x20, 0x4e], &GIF[10..]].concat(), "this one has 400000000"),
    ] {
        let (answer, said) = maze(&[], picture);
        assert!(answer.is_none() && said.contains(words), "{said}");
    }
}

/// The width and the pixels of the PNG that `show` makes.
fn shown(args: &[&str], input: &[u8]) -> (usize, Vec<[u8; 3]>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solved.png");
    let (_, said) = maze(&[&["show", "-o", path.to_str().unwrap()], args].concat(), input);
    let file = BufReader::new(File::open(&path).expect(&said));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut data = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut data).unwrap().width;
    (width as usize, data.as_chunks().0.to_vec())
}

/// `G`reen, `R`ed, `B`lue, `#` for dark and `.` for light.
fn letter([red, green, blue]: [u8; 3]) -> char {
    match red.max(green).max(blue) {
        most if red == green && green == blue => ['#', '.'][usize::from(most > 127)],
        most if most == red => 'R',
        most if most == green => 'G',
        _ => 'B',
    }
}

#[test]
fn the_route_is_drawn_onto_the_picture() {
    let (width, pixels) = shown(
        &[&ENDS[..], &["--threshold", "128"]].concat(),
        b"P2 4 2 255\n255 127 255 128\n255 255 255 255\n",
    );
    assert_eq!(width, 4);
    // These two greys look alike in the file, but only the first is a wall.
    assert!(pixels[1][0] < 64 && pixels[3][0] > 191, "{pixels:?}");
    assert_eq!(pixels.into_iter().map(letter).collect::<String>(), "G#B.RRR.");
}

#[test]
fn a_route_in_cells_is_drawn_at_the_size_of_the_picture() {
    let (width, pixels) = shown(&["--cell", "8"], JPEG);
    let centre = |cell: usize| pixels[(cell / 9 * 8 + 4) * width + cell % 9 * 8 + 4];
    assert_eq!((width, pixels.len()), (72, 72 * 56));
    assert_eq!((0..18).map(centre).map(letter).collect::<String>(), "#G########R#RRRRR#");
}

#[test]
fn a_route_between_thin_walls_runs_through_the_middles_of_the_cells() {
    let (width, pixels) = shown(&[], include_bytes!("../../../../testdata/maze/thin-walls.png"));
    // The cells are 16 pixels apart, and the route goes down through the middle of the second one.
    let across = pixels[17 * width..][..34].iter().copied().map(letter).collect::<String>();
    let centred = ["##################.....RRRRR....##", "##################....RRRRR.....##"];
    assert!(centred.contains(&&*across), "{across}");
}

#[test]
fn a_route_across_a_large_picture_is_thick_enough_to_see() {
    let mut rows = vec![255; 2000 * 21];
    rows[0] = 0;
    let picture = [b"P5 2000 21 255\n", &rows[..]].concat();
    let (width, pixels) = shown(&["--from", "10,20", "--to", "10,1900"], &picture);
    let down = (0..21).map(|row| letter(pixels[row * width + 1000])).collect::<String>();
    assert_eq!(down, "........RRRRRR.......");
}

#[test]
fn the_walls_of_a_picture_are_shown_even_if_its_ends_are_refused() {
    let (_, pixels) = shown(&[], b"P2 3 1 255 100 200 100");
    assert_eq!(pixels.into_iter().map(letter).collect::<String>(), "#.#");
}

#[test]
fn any_other_flat_maze_is_drawn_larger() {
    let (width, pixels) = shown(&[], b"S#E.\n....");
    let centre = |cell: usize| pixels[(cell / 4 * 32 + 16) * width + cell % 4 * 32 + 16];
    assert_eq!((0..8).map(centre).map(letter).collect::<String>(), "G#B.RRR.");
    let (_, unsolved) = shown(&["--unsolved"], b"S#E.\n....");
    assert!(unsolved.into_iter().all(|pixel| letter(pixel) != 'R'));

    let (width, pixels) = shown(&[], b"+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+");
    let between = |row: usize| letter(pixels[(row * 32 + 18) * width + 33]);
    assert_eq!([between(0), between(1)], ['#', 'R']);
}
