//! Glyphs as pixels, from the bundled font and, for characters that it lacks, from the system's.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod installed;

use ab_glyph::{Font, ScaleFont};
use serde::Deserialize;

pub(crate) use installed::SystemFonts;

#[derive(Default, Deserialize)]
pub(crate) struct Glyph {
    /// Left, top, width and height, from the pen on the baseline, in pixels.
    pub bounds: [f32; 4],
    pub advance: f32,
    pub coverage: Vec<u8>,
}

/// `size` is in pixels to the em.
pub(crate) fn rasterize(font: &impl Font, character: char, size: u16) -> Glyph {
    let scale = f32::from(size) * font.height_unscaled() / font.units_per_em().unwrap_or(1000.0);
    let glyph = font.as_scaled(scale).scaled_glyph(character);
    let advance = font.as_scaled(scale).h_advance(glyph.id);
    let Some(outline) = font.outline_glyph(glyph) else {
        return Glyph { advance, ..Glyph::default() };
    };
    let edges = outline.px_bounds();
    let width = edges.width() as usize;
    let mut coverage = vec![0; width * edges.height() as usize];
    outline.draw(|x, y, share| coverage[y as usize * width + x as usize] = (share * 255.0) as u8);
    Glyph { bounds: [edges.min.x, edges.min.y, edges.width(), edges.height()], advance, coverage }
}
