//! Draws a finished picture in memory, as the graphics card would. It needs no display.

use macroquad::prelude::{Rect, Vec2, Vec4, Vertex, vec2};

use super::paint::{ATLAS_SIDE, Batch};

pub(super) type Rgb = [u8; 3];

pub(super) struct Raster {
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<Rgb>,
    /// The atlas is white, so only its opacity is kept.
    atlas: Vec<u8>,
}

/// A value that changes evenly across a triangle.
struct Plane<T> {
    at_origin: T,
    per_x: T,
    per_y: T,
}

impl Raster {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            pixels: vec![[0; 3]; width * height],
            atlas: vec![0; ATLAS_SIDE * ATLAS_SIDE],
        }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn show(&mut self, batch: &mut Batch) {
        for ([left, top], sprite) in batch.take_new_sprites() {
            for (row, y) in sprite.get_image_data().chunks(sprite.width()).zip(top as usize..) {
                let texels = &mut self.atlas[y * ATLAS_SIDE + left as usize..];
                texels.iter_mut().zip(row).for_each(|(texel, rgba)| *texel = rgba[3]);
            }
        }
        let [red, green, blue, _] = batch.background.into();
        self.pixels.fill([red, green, blue]);
        let whole = Rect::new(0.0, 0.0, self.width as f32, self.height() as f32);
        for (clip, vertices) in batch.runs() {
            let clip = clip.map_or(whole, |clip| clip.intersect(whole).unwrap_or_default());
            for quad in vertices.chunks_exact(4) {
                self.triangle([&quad[0], &quad[1], &quad[2]], clip);
                self.triangle([&quad[0], &quad[2], &quad[3]], clip);
            }
        }
    }

    /// It has each pixel whose middle is inside it or on its top or left edge, so that two which
    /// share an edge draw no pixel twice.
    fn triangle(&mut self, mut corners: [&Vertex; 3], clip: Rect) {
        corners.sort_by(|one, other| one.position.y.total_cmp(&other.position.y));
        let points @ [top, middle, bottom] = corners.map(|corner| corner.position.truncate());
        if (middle - top).perp_dot(bottom - top).abs() < 1e-4 {
            return;
        }
        let texel = Plane::new(points, corners.map(|corner| corner.uv * ATLAS_SIDE as f32 - 0.5));
        let colour = Plane::new(points, corners.map(|it| Vec4::from(it.color.map(f32::from))));
        let [first, rest @ ..] = corners;
        let is_flat = rest.iter().all(|it| (it.uv, it.color) == (first.uv, first.color));
        let is_solid = is_flat && first.color[3] == u8::MAX && self.opacity(texel.at(top)) >= 1.0;
        let pixels = |from: f32, to: f32| (from - 0.5).ceil() as usize..(to - 0.5).ceil() as usize;
        for row in pixels(top.y.max(clip.y), bottom.y.min(clip.bottom())) {
            let y = row as f32 + 0.5;
            let across =
                |from: Vec2, to: Vec2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            let short = if y < middle.y { across(top, middle) } else { across(middle, bottom) };
            let long = across(top, bottom);
            let columns = pixels(short.min(long).max(clip.x), short.max(long).min(clip.right()));
            if columns.is_empty() {
                continue;
            }
            let (start, line) = (vec2(columns.start as f32 + 0.5, y), row * self.width);
            if is_solid {
                let [red, green, blue, _] = first.color;
                self.pixels[line..][columns].fill([red, green, blue]);
                continue;
            }
            let (mut at, mut ink) = (texel.at(start), colour.at(start));
            for column in columns {
                let (opacity, pixel) =
                    (self.opacity(at) * ink.w / 255.0, &mut self.pixels[line + column]);
                for (channel, ink) in pixel.iter_mut().zip(ink.to_array()) {
                    *channel =
                        (f32::from(*channel) + (ink - f32::from(*channel)) * opacity + 0.5) as u8;
                }
                (at, ink) = (at + texel.per_x, ink + colour.per_x);
            }
        }
    }

    /// From 0 to 1, between the four nearest texels.
    fn opacity(&self, at: Vec2) -> f32 {
        let (x, y) = ((at.x as usize).min(ATLAS_SIDE - 2), (at.y as usize).min(ATLAS_SIDE - 2));
        let row = |y: usize| {
            let [left, right] = [x, x + 1].map(|x| f32::from(self.atlas[y * ATLAS_SIDE + x]));
            left + (right - left) * (at.x - x as f32)
        };
        (row(y) + (row(y + 1) - row(y)) * (at.y - y as f32)) / 255.0
    }
}

impl<T> Plane<T>
where
    T: Copy
        + std::ops::Add<Output = T>
        + std::ops::Sub<Output = T>
        + std::ops::Mul<f32, Output = T>,
{
    /// Through three points that aren't in a line.
    fn new([a, b, c]: [Vec2; 3], [at_a, at_b, at_c]: [T; 3]) -> Self {
        let (to_b, to_c) = (b - a, c - a);
        let scale = 1.0 / to_b.perp_dot(to_c);
        let per_x = ((at_b - at_a) * to_c.y - (at_c - at_a) * to_b.y) * scale;
        let per_y = ((at_c - at_a) * to_b.x - (at_b - at_a) * to_c.x) * scale;
        Self { at_origin: at_a - per_x * a.x - per_y * a.y, per_x, per_y }
    }

    fn at(&self, point: Vec2) -> T {
        self.at_origin + self.per_x * point.x + self.per_y * point.y
    }
}

#[cfg(test)]
mod tests {
    use macroquad::prelude::{BLACK, WHITE};

    use super::*;

    fn drawn(draw: impl FnOnce(&mut Batch)) -> Vec<u8> {
        let (mut batch, mut raster) = (Batch::new(), Raster::new(40, 40));
        batch.begin(1.0);
        batch.background = BLACK;
        draw(&mut batch);
        raster.show(&mut batch);
        raster.pixels.iter().map(|pixel| pixel[0]).collect()
    }

    #[test]
    fn a_translucent_rectangle_has_no_seam_and_keeps_inside_its_clip() {
        let pixels = drawn(|batch| {
            batch.clip(Some(Rect::new(-5.0, 0.0, 25.0, 100.0)));
            batch.rect(Rect::new(10.0, 10.0, 20.0, 20.0), WHITE.with_alpha(0.4));
        });
        let is_inside =
            |place: usize| (10..20).contains(&(place % 40)) && (10..30).contains(&(place / 40));
        assert_eq!(pixels, Vec::from_iter((0..1600).map(|it| if is_inside(it) { 102 } else { 0 })));
    }

    #[test]
    fn a_disc_covers_its_area_with_soft_edges() {
        let pixels = drawn(|batch| batch.disc(vec2(20.3, 19.6), 15.0, WHITE));
        let area: f32 = pixels.iter().map(|&it| f32::from(it) / 255.0).sum();
        assert!((area - std::f32::consts::PI * 225.0).abs() < 7.0, "{area}");
        assert!(pixels.iter().any(|it| (100..150).contains(it)));
    }
}
