//! Decoding a picture into the colours of its pixels, the right way up.

use std::io::{Read, SeekFrom};

use anyhow::{Context, Error, Result, ensure};
use image::codecs::pnm::{PnmDecoder, PnmSubtype, SampleEncoding};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use maze_core::Size;
use maze_text::check_size;

use super::profile::is_sample;
use crate::rereadable::Rereadable;

/// A picture that must be held whole, in all its colours, has at most this many pixels.
pub(crate) const MOST_HELD: usize = 1 << 28;

/// A JPEG spends at least one bit on each square of 8×8 pixels.
const JPEG_PIXELS_A_BYTE: usize = 512;

/// A GIF holds fewer pixels than this in a byte. A BMP or WebP that holds more is all but blank.
const MOST_PIXELS_A_BYTE: usize = 4096;

/// This many pixels are cheap to decode, however short their file is.
const CHEAP_PIXELS: usize = 1 << 24;

/// A picture is huge if the rows that are sampled lie more than this far apart.
const LONGEST_STEP: usize = 16;

const ENDS_EARLY: &str = "the file ends early, and is too short for its size";

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

/// Red, green, blue and opacity.
pub(crate) type Pixel = [u8; 4];

/// The format of the picture that `bytes` hold, if they hold one.
pub(crate) fn format_of(bytes: &mut dyn Rereadable) -> Result<Option<ImageFormat>> {
    let mut head = Vec::new();
    bytes.rewind()?;
    bytes.take(18).read_to_end(&mut head)?;
    bytes.rewind()?;
    // A text maze can begin with `BM` or `P1` too, so those need more evidence.
    Ok(image::guess_format(&head).ok().filter(|format| match format {
        ImageFormat::Bmp => head.ends_with(&[0, 0]),
        ImageFormat::Pnm => head.get(2).is_some_and(u8::is_ascii_whitespace),
        ImageFormat::WebP => head.get(8..12) == Some(b"WEBP"),
        _ => matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif),
    }))
}

/// A picture whose size is known and allowed.
pub(crate) struct Decoder<'a> {
    pub size: Size,
    rows: PixelRows<'a>,
}

enum PixelRows<'a> {
    /// A PNG is decoded a row at a time, so that it never takes a byte for each pixel.
    Png(&'a mut dyn Rereadable),
    /// A pixel has this many channels: grey, or red, green and blue, and then perhaps its opacity.
    Decoded { data: Vec<u8>, channels: usize },
}

/// An interlaced PNG stores its pixels in these seven passes. Each pass has a first row and a step
/// between rows, and a first column and a step between columns.
const PASSES: [[usize; 4]; 7] = [
    [0, 8, 0, 8],
    [0, 8, 4, 8],
    [4, 8, 0, 4],
    [0, 4, 2, 4],
    [2, 4, 0, 2],
    [0, 2, 1, 2],
    [1, 2, 0, 1],
];

impl<'a> Decoder<'a> {
    pub fn new(format: ImageFormat, bytes: &'a mut dyn Rereadable) -> Result<Self> {
        let length = bytes.seek(SeekFrom::End(0))? as usize;
        bytes.rewind()?;
        // A decoder takes memory for all the pixels that a header claims, and some make up those
        // that are missing. So the claim is first held against what the file could hold.
        let room = match format {
            ImageFormat::Png => {
                let size = checked(png::Decoder::new(&mut *bytes).read_header_info()?.size())?;
                return Ok(Self { size, rows: PixelRows::Png(bytes) });
            }
            ImageFormat::Jpeg => jpeg_length(bytes)?.saturating_mul(JPEG_PIXELS_A_BYTE),
            ImageFormat::Pnm => netpbm_room(bytes, length)?,
            _ => length.saturating_mul(MOST_PIXELS_A_BYTE).max(CHEAP_PIXELS),
        };
        bytes.rewind()?;
        let mut decoder = ImageReader::with_format(bytes, format).into_decoder()?;
        let Size { rows, cols } = checked(decoder.dimensions())?;
        let pixels = rows * cols;
        ensure!(
            pixels <= MOST_HELD || format == ImageFormat::Pnm,
            "a JPEG, GIF, BMP or WebP has at most {MOST_HELD} pixels, and this one has {pixels}: save it as PNG"
        );
        ensure!(pixels <= room, ENDS_EARLY);

        let orientation = decoder.orientation()?;
        let mut picture = DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        let size = checked((picture.width(), picture.height()))?;
        let colour = picture.color();
        let mut data = picture.into_bytes();
        if colour.bytes_per_pixel() > colour.channel_count() {
            let high_byte = |&wide| (u16::from_ne_bytes(wide) >> 8) as u8;
            data = data.as_chunks().0.iter().map(high_byte).collect();
        }
        Ok(Self {
            size,
            rows: PixelRows::Decoded { data, channels: colour.channel_count().into() },
        })
    }

    /// Calls `each` for the pixels of one row in every `step`, with their places in reading order.
    pub fn each_pixel(&mut self, step: usize, mut each: impl FnMut(usize, Pixel)) -> Result<()> {
        let Size { rows, cols } = self.size;
        // The pixels in `data` belong in `row`, from the column `col` on, and `across` columns
        // apart.
        let mut each_of = |mut data: &[u8], channels, row, mut col: usize, across: usize| {
            if !is_sample(row, step) {
                return;
            }
            while let Some((pixel, rest)) = data.split_at_checked(channels) {
                each(row * cols + col, widened(pixel));
                data = rest;
                col += across;
            }
        };
        match &mut self.rows {
            PixelRows::Decoded { data, channels } => {
                for (row, data) in data.chunks(cols * *channels).enumerate() {
                    each_of(data, *channels, row, 0, 1);
                }
            }
            PixelRows::Png(bytes) => {
                bytes.rewind()?;
                let mut decoder = png::Decoder::new(bytes);
                decoder.set_transformations(png::Transformations::normalize_to_color8());
                let mut reader = decoder.read_info()?;
                let channels = reader.output_color_type().0.samples();
                let passes = if reader.info().interlaced { &PASSES[..] } else { &[[0, 1, 0, 1]] };
                // Skipped rows must be decoded too, so a huge picture is sampled in its upper half.
                let rows = if step > LONGEST_STEP && passes.len() == 1 { rows / 2 } else { rows };
                for &[top, down, left, across] in
                    passes.iter().filter(|[_, _, left, _]| *left < cols)
                {
                    for row in (top..rows).step_by(down) {
                        let data = reader.next_row()?.map_or(&[][..], |row| row.data());
                        let is_whole = data.len() == (cols - left).div_ceil(across) * channels;
                        ensure!(is_whole, "its first frame is not the whole picture");
                        each_of(data, channels, row, left, across);
                    }
                }
            }
        }
        Ok(())
    }
}

/// A pixel of one to four channels, as one of four.
#[inline(always)]
fn widened(pixel: &[u8]) -> Pixel {
    match *pixel {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, opacity] => [grey, grey, grey, opacity],
        [red, green, blue] => [red, green, blue, u8::MAX],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    }
}

/// The colour of a pixel, with the grey of `paper` showing through it.
#[inline(always)]
pub(crate) fn on_paper([red, green, blue, opacity]: Pixel, paper: u8) -> Colour {
    if opacity == u8::MAX {
        return [red, green, blue];
    }
    let opacity = u32::from(opacity);
    let behind = u32::from(paper) * (255 - opacity);
    [red, green, blue].map(|ink| (u32::from(ink) * opacity + behind).div_ceil(255) as u8)
}

/// The size of a picture, if it is within the limit on every maze.
fn checked((width, height): (u32, u32)) -> Result<Size> {
    let size = Size { rows: height as usize, cols: width as usize };
    check_size(size.into()).map(|()| size).map_err(Error::msg)
}

/// The length of a JPEG, without any bytes after its end, such as a phone's video.
fn jpeg_length(bytes: &mut dyn Rereadable) -> Result<usize> {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut data = Vec::new();
    bytes.read_to_end(&mut data)?;
    // The segments before the pixels are stepped over, since one may hold a thumbnail with an end
    // of its own.
    let mut at = 2;
    while let Some(&[0xff, marker, high, low]) = data.get(at..at + 4)
        && marker != START_OF_SCAN
    {
        at += if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
    }
    let end = data.windows(2).skip(at).position(|pair| pair == END_OF_IMAGE);
    Ok(at + end.context(ENDS_EARLY)?)
}

/// The most pixels that a PBM, PGM or PPM of `length` bytes can hold.
fn netpbm_room(bytes: &mut dyn Rereadable, length: usize) -> Result<usize> {
    use {PnmSubtype::*, SampleEncoding::Ascii};
    let decoder = PnmDecoder::new(bytes)?;
    let channels = usize::from(decoder.color_type().channel_count());
    if !matches!(decoder.subtype(), Graymap(Ascii) | Pixmap(Ascii)) {
        return Ok(length.saturating_mul(8) / channels);
    }
    let mut text = Vec::new();
    decoder.into_inner().0.read_to_end(&mut text)?;
    let numbers = text.split(|byte| !byte.is_ascii_graphic()).filter(|word| !word.is_empty());
    Ok(numbers.count() / channels)
}
