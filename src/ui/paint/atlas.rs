//! One texture for every glyph and round shape, each drawn at the size it is shown.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef};
use macroquad::prelude::{Image, Rect, Vec2, vec2};

use crate::platform::fonts::{Glyph, SystemFonts, rasterize};

pub(in crate::ui) const SIDE: usize = 1536;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Silhouette {
    Disc { size: u16 },
    Ring { size: u16 },
    Glyph { character: char, size: u16, is_bold: bool },
}

#[derive(Clone, Copy, Default)]
pub(super) struct Sprite {
    /// Where it is in the texture, from 0 to 1.
    pub uv: Rect,
    /// A glyph's box, from the pen on the baseline, in pixels.
    pub bounds: Rect,
    pub advance: f32,
}

pub(super) struct Atlas {
    /// The sprites that the graphics card has yet to get, and where they go.
    pub new_sprites: Vec<([i32; 2], Image)>,
    pub system_fonts: SystemFonts,
    /// Medium and bold.
    fonts: [FontRef<'static>; 2],
    sprites: HashMap<Silhouette, Sprite>,
    /// The next free place, and the bottom of the row that it is in.
    pen: (usize, usize, usize),
}

impl Atlas {
    pub fn new() -> Self {
        let files: [&[u8]; 2] = [
            include_bytes!("../../../assets/fonts/Inter-Medium.otf"),
            include_bytes!("../../../assets/fonts/Inter-Bold.otf"),
        ];
        let fonts =
            files.map(|bytes| FontRef::try_from_slice(bytes).expect("the bundled fonts are valid"));
        Self {
            new_sprites: Vec::new(),
            fonts,
            system_fonts: SystemFonts::default(),
            sprites: HashMap::new(),
            pen: (0, 0, 0),
        }
    }

    /// Starts afresh when the texture is filling up, as it does after many window sizes, and when
    /// missing characters have been looked for.
    pub fn tidy(&mut self) {
        if self.system_fonts.catch_up() || self.pen.2 > SIDE * 3 / 4 {
            self.sprites.clear();
            self.pen = (0, 0, 0);
        }
    }

    pub fn sprite(&mut self, shape: Silhouette) -> Sprite {
        if let Some(&sprite) = self.sprites.get(&shape) {
            return sprite;
        }
        let sprite = match shape {
            Silhouette::Disc { size } => self.round(size, f32::from(size)),
            Silhouette::Ring { size } => self.round(size, (f32::from(size) / 16.0).max(1.5)),
            Silhouette::Glyph { character, size, is_bold } => self.glyph(character, size, is_bold),
        };
        self.sprites.insert(shape, sprite);
        sprite
    }

    fn glyph(&mut self, character: char, size: u16, is_bold: bool) -> Sprite {
        let own = &self.fonts[usize::from(is_bold)];
        let is_missing = own.glyph_id(character).0 == 0;
        let other = is_missing.then(|| self.system_fonts.glyph(character, size)).flatten();
        let Glyph { bounds: [x, y, w, h], advance, coverage } =
            other.unwrap_or_else(|| rasterize(own, character, size));
        let uv = self.store(w as usize, h as usize, &coverage);
        Sprite { uv, bounds: Rect::new(x, y, w, h), advance }
    }

    fn round(&mut self, size: u16, thickness: f32) -> Sprite {
        let (side, radius) = (usize::from(size), f32::from(size) / 2.0);
        let coverage = |pixel: usize| {
            let centre = vec2((pixel % side) as f32, (pixel / side) as f32) + 0.5;
            let depth = radius - centre.distance(Vec2::splat(radius));
            ((depth + 0.5).min(thickness - depth + 0.5).clamp(0.0, 1.0) * 255.0) as u8
        };
        let coverage: Vec<u8> = (0..side * side).map(coverage).collect();
        Sprite { uv: self.store(side, side, &coverage), ..Sprite::default() }
    }

    /// Stores coverage as white, with a clear pixel round it so that neighbours don't bleed in.
    fn store(&mut self, width: usize, height: usize, coverage: &[u8]) -> Rect {
        let (wide, tall) = (width + 2, height + 2);
        if self.pen.0 + wide > SIDE {
            self.pen = (0, self.pen.2, self.pen.2);
        }
        let (left, top, bottom) = self.pen;
        if top + tall > SIDE || wide > SIDE {
            return Rect::default();
        }
        self.pen = (left + wide, top, bottom.max(top + tall));
        let mut bytes = [255, 255, 255, 0].repeat(wide * tall);
        for (pixel, &alpha) in coverage.iter().enumerate() {
            bytes[4 * ((pixel / width + 1) * wide + pixel % width + 1) + 3] = alpha;
        }
        let image = Image { bytes, width: wide as u16, height: tall as u16 };
        self.new_sprites.push(([left as i32, top as i32], image));
        let share = |pixels: usize| pixels as f32 / SIDE as f32;
        Rect::new(share(left + 1), share(top + 1), share(width), share(height))
    }
}
