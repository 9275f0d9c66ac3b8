//! Turns pictures into a GIF. All have one palette, and each holds only what differs from the last.

use std::cmp::Reverse;
use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::raster::{Raster, Rgb};

/// The one place in the palette that is no colour.
const UNCHANGED: u8 = u8::MAX;
/// The commonest colours are kept exactly, so that the ground and the text are the game's own.
const EXACT: usize = 31;
/// A pixel stays as it is if no channel is further off than this. A body that slides along
/// itself then costs little.
const TOLERANCE: u8 = 10;

/// How often each colour occurs in some of the pictures.
#[derive(Default)]
pub(super) struct Census(HashMap<Rgb, u32>);

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<Rgb>,
    /// The nearest in the palette to each colour, by six bits of each channel, once it is known.
    nearest: Vec<u8>,
    /// The colour that each pixel should have had, when it was last written.
    written: Vec<Rgb>,
}

impl Census {
    pub fn count(&mut self, picture: &Raster) {
        for run in picture.pixels.chunk_by(PartialEq::eq) {
            *self.0.entry(run[0]).or_default() += run.len() as u32;
        }
    }

    fn palette(&self) -> Vec<Rgb> {
        let mut colours = Vec::from_iter(&self.0);
        colours.sort_by_key(|&(colour, count)| (Reverse(count), colour));
        // By the root of its count, or a lone apple would lose its red to the shades of the lawn.
        let weighted = |&(&[red, green, blue], count): &(&Rgb, &u32)| {
            [red, green, blue, u8::MAX].repeat(count.isqrt() as usize)
        };
        let sample: Vec<u8> = colours.iter().flat_map(weighted).collect();
        let learnt = NeuQuant::new(
            1 + sample.len() as i32 / 200_000,
            usize::from(UNCHANGED) - EXACT,
            &sample,
        );
        let exact = colours.iter().take(EXACT).map(|(colour, _)| **colour);
        exact.chain(learnt.color_map_rgb().as_chunks().0.iter().copied()).collect()
    }
}

impl GifWriter {
    /// For pictures of the size of this one.
    pub fn new(picture: &Raster, census: &Census) -> Self {
        let palette = census.palette();
        let mut table = palette.concat();
        table.resize(3 * 256, 0);
        let encoder =
            Encoder::new(Vec::new(), picture.width as u16, picture.height() as u16, &table);
        let mut encoder = encoder.expect("memory takes any write");
        encoder.set_repeat(Repeat::Infinite).expect("memory takes any write");
        Self { encoder, palette, nearest: vec![UNCHANGED; 1 << 18], written: Vec::new() }
    }

    pub fn add(&mut self, picture: &Raster, seconds: f64) {
        let (is_first, width) = (self.written.is_empty(), picture.width);
        self.written.resize(picture.pixels.len(), [0; 3]);
        let mut places = vec![UNCHANGED; picture.pixels.len()];
        for (pixel, &colour) in picture.pixels.iter().enumerate() {
            let old = self.written[pixel];
            if is_first
                || old != colour && (0..3).any(|it| old[it].abs_diff(colour[it]) > TOLERANCE)
            {
                (places[pixel], self.written[pixel]) = (self.place_of(colour), colour);
            }
        }
        let has_change = |row: &[u8]| row.iter().any(|&place| place != UNCHANGED);
        let top = places.chunks(width).position(has_change).unwrap_or(0);
        let bottom = places.chunks(width).rposition(has_change).unwrap_or(0) + 1;
        let frame = Frame {
            delay: (100.0 * seconds).round() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            buffer: places[top * width..bottom * width].into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect("memory takes any write");
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect("memory takes any write")
    }

    fn place_of(&mut self, colour: Rgb) -> u8 {
        let known =
            &mut self.nearest[colour.iter().fold(0, |key, &it| key << 6 | usize::from(it >> 2))];
        if *known == UNCHANGED {
            let gap = |other: &Rgb| {
                (0..3).map(|it| u32::from(other[it].abs_diff(colour[it])).pow(2)).sum::<u32>()
            };
            *known = self
                .palette
                .iter()
                .zip(0..)
                .min_by_key(|(other, _)| gap(other))
                .map_or(0, |it| it.1);
        }
        *known
    }
}
