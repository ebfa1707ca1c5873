//! Finding the colours of the walls and the floor, and sorting the pixels by them.
//!
//! The commonest colour is one of the two. The other is the colour that stands out from it most,
//! by contrast and by amount. A pixel that is neither, nor a blend of the two, is paint: a drawn
//! route or a marker, which is no wall. Whether the dark or the light colour is the wall is decided
//! later, from the shape of the maze.

use anyhow::Result;
use maze_core::Size;

use super::bitmap::Bitmap;
use super::decode::{Colour, Decoder, Pixel, on_paper};
use crate::options::Options;

/// Colours are counted and sorted in shades, with 16 levels each of red, green and blue.
const SHADES: usize = 1 << 12;

/// The colours are counted in about this many rows.
const COUNTED_ROWS: usize = 256;

/// A picture with more levels of green than this has been smoothed, rescaled or saved as a JPEG.
const MOST_FLAT_LEVELS: usize = 8;

/// The noise of a JPEG or of a scan moves a colour by less than this.
const NOISE: f32 = 45.0;

/// Colours that differ by less than this are two tones of one floor.
const LEAST_CONTRAST: f32 = 80.0;

/// More contrast than this makes a colour no likelier to be the wall. Otherwise black ruling would
/// outweigh the coloured blocks between it.
const AMPLE_CONTRAST: f32 = 300.0;

/// A pixel with this share of a wall's colour is part of a wall on a grid. It is less than a half,
/// because smoothing spreads a thin line over two pixels.
const LEAST_SHARE: f32 = 0.35;

/// The colour of unknown space in a ROS occupancy map. Its free space has the level 254.
const UNKNOWN_SPACE: Pixel = [205, 205, 205, 255];

/// The sets of [`SortedPixels`] that a pixel belongs to.
#[derive(Clone, Copy)]
struct Sets {
    is_dark: bool,
    is_light: bool,
    is_faint: bool,
    is_green: bool,
    is_red: bool,
}

/// The pixels of a picture, sorted by what their colours can mean.
pub(crate) struct SortedPixels {
    pub dark: Bitmap,
    pub light: Bitmap,
    /// The blends that are nearer to the floor than to the wall.
    faint: Bitmap,
    pub green: Bitmap,
    pub red: Bitmap,
    /// Whether the walls are known to be light, from `--invert` or from a transparent floor.
    pub is_inverted: bool,
    /// Whether an option or the transparency has settled which colour is the wall.
    pub is_wall_known: bool,
    /// Whether the picture has blends of its colours. One with a cell in each pixel has none.
    pub is_smooth: bool,
    /// Whether much of it lies far from both main colours, as uneven light would leave it.
    pub is_photograph: bool,
    /// Whether the picture has the greys in which a robot draws free space and unknown space.
    pub is_robot_map: bool,
}

impl SortedPixels {
    pub fn walls(&self, are_light: bool) -> &Bitmap {
        if are_light { &self.light } else { &self.dark }
    }

    /// The walls if each pixel is a cell. A blend then goes to the nearer colour.
    pub fn wall_pixels(&self) -> Bitmap {
        let mut walls = self.walls(self.is_inverted).clone();
        self.faint.iter().for_each(|pixel| walls.remove(pixel));
        walls
    }
}

/// What a sample of a picture's rows holds.
#[derive(Default)]
struct ColourSample {
    /// The opaque pixels of each shade. The edges of the picture are left out, so that a frame or a
    /// title bar is not taken for the walls.
    counts: Vec<usize>,
    transparent: usize,
    /// How often a row changes between opaque and transparent, on average.
    changes: usize,
    /// Which levels of green occur.
    has_level: Vec<bool>,
    /// The top left pixel.
    first: Pixel,
}

impl ColourSample {
    fn of(decoder: &mut Decoder) -> Result<Self> {
        let Size { rows, cols } = decoder.size;
        let is_inner = |at, length| (length / 8..length - length / 8).contains(&at);
        let step = rows.div_ceil(COUNTED_ROWS);
        let mut sample =
            Self { counts: vec![0; SHADES], has_level: vec![false; 256], ..Self::default() };
        let mut was_opaque = false;
        decoder.each_pixel(step, |rank, pixel @ [red, green, blue, opacity]| {
            let is_opaque = opacity >= 128;
            if is_inner(rank / cols, rows) && is_inner(rank % cols, cols) {
                if is_opaque {
                    sample.counts[shade([red, green, blue])] += 1;
                } else {
                    sample.transparent += 1;
                }
            }
            sample.has_level[usize::from(green)] = true;
            sample.changes += usize::from(is_opaque != was_opaque);
            was_opaque = is_opaque;
            if rank == 0 {
                sample.first = pixel;
            }
        })?;
        sample.changes /= rows.div_ceil(step);
        Ok(sample)
    }
}

/// Goes over the picture twice: over a sample to find its main colours, and then over every pixel.
pub(crate) fn sort(decoder: &mut Decoder, options: &Options) -> Result<SortedPixels> {
    let ColourSample { mut counts, transparent, changes, has_level, first } =
        ColourSample::of(decoder)?;
    let is_smooth = has_level.iter().filter(|&&it| it).count() > MOST_FLAT_LEVELS;
    let is_robot_map = first == UNKNOWN_SPACE || has_level[205] && has_level[254] && !is_smooth;
    let threshold = options.threshold.or(is_robot_map.then_some(128));
    // A transparent margin gives each row only two changes, and a transparent floor gives more.
    let is_on_clear = changes > 2;
    let is_inverted =
        options.is_inverted || is_on_clear && heaviest(&counts, |_| 1.0).map(lightness) > Some(192);
    let paper = if is_inverted { u8::MIN } else { u8::MAX };
    counts[shade([paper; 3])] += transparent;

    let main_colours = main_colours(&counts).unwrap_or([[u8::MIN; 3], [u8::MAX; 3]]);
    let is_main = |&it: &usize| main_colours.iter().any(|&main| distance(colour(it), main) < NOISE);
    let plain: usize = (0..SHADES).filter(is_main).map(|it| counts[it]).sum();
    let is_photograph = is_smooth && 10 * plain < 7 * counts.iter().sum::<usize>();

    let sets_by_shade: Vec<_> =
        (0..SHADES).map(|it| sets_of(colour(it), main_colours, is_inverted)).collect();
    let [mut dark, mut light, mut green, mut red, mut faint] = [decoder.size; 5].map(Bitmap::new);
    decoder.each_pixel(1, |rank, pixel| {
        let colour = on_paper(pixel, paper);
        let mut sets = sets_by_shade[shade(colour)];
        if let Some(threshold) = threshold {
            sets.is_dark = lightness(colour) < threshold;
            sets.is_light = !sets.is_dark;
            sets.is_faint = false;
        }
        dark.insert_if(rank, sets.is_dark);
        light.insert_if(rank, sets.is_light);
        // Few pixels are in these three sets, which take memory only where they are written to.
        if sets.is_green || sets.is_red || sets.is_faint {
            green.insert_if(rank, sets.is_green);
            red.insert_if(rank, sets.is_red);
            faint.insert_if(rank, sets.is_faint);
        }
    })?;
    // `--threshold` goes by lightness alone, but a pair of marks is open however dark it is.
    if green.len().min(red.len()) > 0 {
        let walls = if is_inverted { &mut light } else { &mut dark };
        green.iter().chain(red.iter()).for_each(|pixel| walls.remove(pixel));
    }
    let is_wall_known = is_inverted || is_on_clear || threshold.is_some();
    Ok(SortedPixels {
        dark,
        light,
        faint,
        green,
        red,
        is_inverted,
        is_wall_known,
        is_smooth,
        is_photograph,
        is_robot_map,
    })
}

/// The colour whose count, times its `weight`, is the greatest, if any is above zero.
fn heaviest(counts: &[usize], weight: impl Fn(Colour) -> f32) -> Option<Colour> {
    let weights = (0..SHADES).map(|it| ((counts[it] as f32 * weight(colour(it))) as u64, it));
    weights.filter(|&(weight, _)| weight > 0).max().map(|(_, shade)| colour(shade))
}

/// The dark and the light colour, if the picture has two that differ enough.
fn main_colours(counts: &[usize]) -> Option<[Colour; 2]> {
    let commonest = heaviest(counts, |_| 1.0)?;
    let other = heaviest(counts, |colour @ [red, green, blue]| {
        let contrast = distance(colour, commonest).min(AMPLE_CONTRAST);
        // Walls are most often grey or black, and a drawn route is seldom so.
        let is_grey = red.abs_diff(green).max(green.abs_diff(blue)) <= 32;
        (contrast.powi(2) - LEAST_CONTRAST.powi(2)) * if is_grey { 2.0 } else { 1.0 }
    })?;
    let mut colours = [commonest, other];
    colours.sort_by_key(|&colour| lightness(colour));
    Some(colours)
}

/// The sets that a pixel of this `colour` belongs to. A blend may be both dark and light.
fn sets_of(colour: Colour, [dark, light]: [Colour; 2], is_inverted: bool) -> Sets {
    let toward_dark = dot(colour, dark, light);
    // This is 0 for the light colour and 1 for the dark one.
    let darkness = toward_dark / dot(dark, dark, light);
    // This is how far the colour lies from every blend of the two. It counts against both.
    let paint = (dot(colour, colour, light) - darkness * toward_dark).abs().sqrt();
    let penalty = 1.5 * paint / distance(dark, light);
    let dark_share = darkness - penalty;
    let light_share = 1.0 - darkness - penalty;
    let may_be_mark = paint > NOISE && dark_share < 0.65;
    // Red may lean a third of the way toward yellow or purple, and green further.
    let [red, green, blue] = colour.map(f32::from);
    let is_red = may_be_mark && red - green.max(blue) > 2.0 * (green - blue).abs() + NOISE / 2.0;
    let is_green = may_be_mark && green - red.max(blue) > (red - blue).abs().max(2.0 * NOISE) / 3.0;
    let [is_dark, is_light] =
        [dark_share, light_share].map(|share| share > LEAST_SHARE && !is_red && !is_green);
    let is_faint = is_dark && is_light && (dark_share < light_share) != is_inverted;
    Sets { is_dark, is_light, is_faint, is_green, is_red }
}

#[inline(always)]
fn shade([red, green, blue]: Colour) -> usize {
    usize::from(red >> 4) << 8 | usize::from(green >> 4) << 4 | usize::from(blue >> 4)
}

/// The colour in the middle of a shade.
fn colour(shade: usize) -> Colour {
    [8, 4, 0].map(|shift| (16 * (shade >> shift & 15) + 8) as u8)
}

/// Uses the weights of ITU-R BT.601, with which most programs make a picture grey.
#[inline(always)]
fn lightness([red, green, blue]: Colour) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

fn distance(one: Colour, other: Colour) -> f32 {
    dot(one, one, other).sqrt()
}

/// The dot product of the arrows that lead from the colour `origin` to the other two.
fn dot(one: Colour, other: Colour, origin: Colour) -> f32 {
    let arrow = |to: Colour, channel: usize| f32::from(to[channel]) - f32::from(origin[channel]);
    (0..3).map(|channel| arrow(one, channel) * arrow(other, channel)).sum()
}
