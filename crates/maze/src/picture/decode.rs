//! Decoding a PNG, JPEG, GIF, BMP, PBM, PGM or PPM file into the colours of its pixels.

use std::io::{Read, SeekFrom};

use anyhow::{Error, Result, ensure};
use image::codecs::bmp::BmpDecoder;
use image::codecs::gif::GifDecoder;
use image::codecs::jpeg::JpegDecoder;
use image::codecs::pnm::{PnmDecoder, PnmSubtype, SampleEncoding};
use image::{ImageDecoder, Limits};
use maze_core::Size;
use maze_text::check_size;

use crate::bytes::Bytes;

/// A picture that must be held whole, in all its colours, has at most this many pixels.
pub(crate) const MOST_HELD: usize = 1 << 28;

const ENDS_EARLY: &str = "the file ends early, and is too short for its size";

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PictureFormat {
    Png,
    Jpeg,
    Gif,
    Bmp,
    /// PBM, PGM or PPM.
    Netpbm,
}

impl PictureFormat {
    /// The format of the picture that `bytes` hold, if they hold one.
    pub fn of(bytes: &mut dyn Bytes) -> Result<Option<Self>> {
        let mut head = Vec::new();
        bytes.rewind()?;
        bytes.take(18).read_to_end(&mut head)?;
        bytes.rewind()?;
        Ok(match head[..] {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Self::Gif),
            // A text maze can begin with `BM` too, but it holds no zero bytes.
            [b'B', b'M', .., 0, 0] => Some(Self::Bmp),
            [b'P', b'1'..=b'6', blank, ..] if blank.is_ascii_whitespace() => Some(Self::Netpbm),
            _ => None,
        })
    }
}

/// A picture whose size is known and allowed.
pub(crate) struct Decoder<'a> {
    pub size: Size,
    /// The bytes of a pixel: grey, or red, green and blue, and then perhaps its opacity.
    channels: usize,
    rows: Rows<'a>,
}

enum Rows<'a> {
    /// A PNG is decoded a row at a time, so that it never takes a byte for each pixel.
    Png(Box<png::Reader<&'a mut dyn Bytes>>),
    Decoded(Vec<u8>),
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
    pub fn new(format: PictureFormat, bytes: &'a mut dyn Bytes) -> Result<Self> {
        bytes.rewind()?;
        match format {
            PictureFormat::Png => Self::png(bytes),
            PictureFormat::Jpeg => Self::compressed(JpegDecoder::new(complete_jpeg(bytes)?)?),
            PictureFormat::Gif => Self::compressed(GifDecoder::new(bytes)?),
            PictureFormat::Bmp => Self::compressed(BmpDecoder::new(bytes)?),
            PictureFormat::Netpbm => Self::whole(PnmDecoder::new(complete_netpbm(bytes)?)?),
        }
    }

    fn png(bytes: &'a mut dyn Bytes) -> Result<Self> {
        let mut decoder = png::Decoder::new(bytes);
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let size = checked(decoder.read_header_info()?.size())?;
        let reader = decoder.read_info()?;
        let channels = reader.output_color_type().0.samples();
        Ok(Self { size, channels, rows: Rows::Png(reader.into()) })
    }

    /// A small file of a compressed format can claim any size, so these formats have a lower limit.
    fn compressed(mut decoder: impl ImageDecoder) -> Result<Self> {
        let Size { rows, cols } = checked(decoder.dimensions())?;
        ensure!(
            rows * cols <= MOST_HELD,
            "a JPEG, GIF or BMP has at most {MOST_HELD} pixels, and this one has {}: save it as PNG",
            rows * cols
        );
        decoder.set_limits(Limits::default())?;
        Self::whole(decoder)
    }

    fn whole(decoder: impl ImageDecoder) -> Result<Self> {
        let (size, colour) = (checked(decoder.dimensions())?, decoder.color_type());
        let mut data = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut data)?;
        if colour.bytes_per_pixel() > colour.channel_count() {
            let high_byte = |&wide| (u16::from_ne_bytes(wide) >> 8) as u8;
            data = data.as_chunks().0.iter().map(high_byte).collect();
        }
        Ok(Self { size, channels: colour.channel_count().into(), rows: Rows::Decoded(data) })
    }

    /// Calls `each` with every pixel's place in reading order and with its colour. The grey of
    /// `paper` shows through transparent pixels.
    pub fn each_pixel(self, paper: u8, mut each: impl FnMut(usize, Colour)) -> Result<()> {
        let Self { size: Size { rows, cols }, channels, .. } = self;
        let mut each_of = |mut data: &[u8], mut rank: usize, step: usize| {
            while let Some((pixel, rest)) = data.split_at_checked(channels) {
                each(rank, on_paper(pixel, paper));
                (data, rank) = (rest, rank + step);
            }
        };
        match self.rows {
            Rows::Decoded(data) => each_of(&data, 0, 1),
            Rows::Png(mut reader) => {
                let passes = if reader.info().interlaced { &PASSES[..] } else { &[[0, 1, 0, 1]] };
                for &[top, down, left, across] in passes.iter().filter(|pass| pass[2] < cols) {
                    for row in (top..rows).step_by(down) {
                        let data = reader.next_row()?.map_or(&[][..], |row| row.data());
                        let is_whole = data.len() == (cols - left).div_ceil(across) * channels;
                        ensure!(is_whole, "its first frame is not the whole picture");
                        each_of(data, row * cols + left, across);
                    }
                }
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn on_paper(pixel: &[u8], paper: u8) -> Colour {
    let blend = |ink: u8, opacity: u8| {
        let (ink, opacity) = (u32::from(ink), u32::from(opacity));
        (ink * opacity + u32::from(paper) * (255 - opacity)).div_ceil(255) as u8
    };
    match *pixel {
        [grey] => [grey; 3],
        [grey, opacity] => [blend(grey, opacity); 3],
        [red, green, blue] => [red, green, blue],
        [red, green, blue, opacity] => {
            [blend(red, opacity), blend(green, opacity), blend(blue, opacity)]
        }
        _ => [paper; 3],
    }
}

fn checked((width, height): (u32, u32)) -> Result<Size> {
    let size = Size { rows: height as usize, cols: width as usize };
    check_size(size.into()).map(|()| size).map_err(Error::msg)
}

/// Refuses a JPEG that ends early, because its decoder would make up the missing pixels.
fn complete_jpeg(bytes: &mut dyn Bytes) -> Result<&mut dyn Bytes> {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut data = Vec::new();
    bytes.read_to_end(&mut data)?;
    let last = data.windows(2).rfind(|&pair| pair == START_OF_SCAN || pair == END_OF_IMAGE);
    ensure!(last == Some(&END_OF_IMAGE[..]), ENDS_EARLY);
    bytes.rewind()?;
    Ok(bytes)
}

/// Refuses a PBM, PGM or PPM that ends early. Its decoder would take memory for the whole picture
/// first, and it would make the missing pixels of a plain text file black.
fn complete_netpbm(bytes: &mut dyn Bytes) -> Result<&mut dyn Bytes> {
    let len = bytes.seek(SeekFrom::End(0))?;
    bytes.rewind()?;
    let decoder = PnmDecoder::new(&mut *bytes)?;
    let Size { rows, cols } = checked(decoder.dimensions())?;
    ensure!(decoder.total_bytes() <= 8 * len, ENDS_EARLY);
    if let PnmSubtype::Graymap(SampleEncoding::Ascii) | PnmSubtype::Pixmap(SampleEncoding::Ascii) =
        decoder.subtype()
    {
        let (channels, mut text) = (usize::from(decoder.color_type().channel_count()), Vec::new());
        decoder.into_inner().0.read_to_end(&mut text)?;
        let numbers = text.split(|byte| !byte.is_ascii_graphic()).filter(|word| !word.is_empty());
        ensure!(numbers.count() >= rows * cols * channels, ENDS_EARLY);
    }
    bytes.rewind()?;
    Ok(bytes)
}
