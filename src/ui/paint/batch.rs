//! Smooth-edged shapes and text, in pixels. They share one texture, so a frame is a few draw calls.

use macroquad::prelude::{Color, Image, Rect, Vec2, Vec4, Vertex, vec2};

use super::atlas::{Atlas, Silhouette};

pub(in crate::ui) struct Batch {
    pub background: Color,
    atlas: Atlas,
    vertices: Vec<Vertex>,
    /// The vertices from which on another clip applies.
    clip_changes: Vec<(usize, Option<Rect>)>,
    /// A point of the atlas that is solid white.
    solid: Vec2,
    /// macroquad's coordinates for each pixel.
    points_per_pixel: f32,
    /// The last disc used, as a board draws thousands of one size.
    last_disc: (u16, Rect),
    /// The areas that drawing is kept inside, the innermost last. `None` is the whole window.
    clips: Vec<Option<Rect>>,
}

impl Batch {
    pub fn new() -> Self {
        Self {
            background: Color::default(),
            atlas: Atlas::new(),
            vertices: Vec::new(),
            clip_changes: Vec::new(),
            solid: Vec2::ZERO,
            points_per_pixel: 1.0,
            last_disc: (0, Rect::default()),
            clips: Vec::new(),
        }
    }

    pub fn begin(&mut self, pixels_per_point: f32) {
        self.atlas.tidy();
        self.vertices.clear();
        self.clip_changes = vec![(0, None)];
        self.last_disc.0 = 0;
        self.solid = self.disc_uv(8.0).center();
        self.points_per_pixel = 1.0 / pixels_per_point;
    }

    pub fn take_new_sprites(&mut self) -> Vec<([i32; 2], Image)> {
        std::mem::take(&mut self.atlas.new_sprites)
    }

    /// The quads' corners in the order of drawing, with the area that each run is kept inside.
    pub fn runs(&self) -> impl Iterator<Item = (Option<Rect>, &[Vertex])> {
        let ends = self.clip_changes.iter().skip(1).map(|it| it.0).chain([self.vertices.len()]);
        let starts = self.clip_changes.iter();
        starts.zip(ends).map(|(&(start, clip), end)| (clip, &self.vertices[start..end]))
    }

    /// Keeps what is drawn inside an area as well, if there is one, until [`Self::unclip`].
    pub fn clip(&mut self, area: Option<Rect>) {
        let outer = self.clips.last().copied().flatten();
        let both = outer.zip(area).map(|(outer, area)| outer.intersect(area).unwrap_or_default());
        self.clips.push(both.or(outer).or(area));
        self.change_clip(outer);
    }

    pub fn unclip(&mut self) {
        let old = self.clips.pop().flatten();
        self.change_clip(old);
    }

    fn change_clip(&mut self, old: Option<Rect>) {
        let area = self.clips.last().copied().flatten();
        if area != old {
            self.clip_changes.push((self.vertices.len(), area));
        }
    }

    /// Corners go round from the top left, and so do their texture points and colours.
    fn quad(&mut self, corners: [Vec2; 4], uvs: [Vec2; 4], colours: [Color; 4]) {
        self.vertices.extend((0..4).map(|n| Vertex {
            position: (corners[n] * self.points_per_pixel).extend(0.0),
            uv: uvs[n],
            color: colours[n].into(),
            normal: Vec4::ZERO,
        }));
    }

    fn sprite(&mut self, area: Rect, uv: Rect, colour: Color) {
        self.quad(corners(area), corners(uv), [colour; 4]);
    }

    fn disc_uv(&mut self, diameter: f32) -> Rect {
        let size = sprite_size(diameter);
        if self.last_disc.0 != size {
            self.last_disc = (size, self.atlas.sprite(Silhouette::Disc { size }).uv);
        }
        self.last_disc.1
    }

    pub fn rect(&mut self, area: Rect, colour: Color) {
        if area.w > 0.0 && area.h > 0.0 {
            self.quad(corners(area), [self.solid; 4], [colour; 4]);
        }
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Color) {
        self.rounded_at(area, radius, [true; 4], colour);
    }

    /// A rectangle with only some of its corners rounded, counted from the top left.
    pub fn rounded_at(&mut self, area: Rect, radius: f32, is_round: [bool; 4], colour: Color) {
        let radius = radius.min(area.w / 2.0).min(area.h / 2.0).floor();
        if radius < 1.0 || is_round == [false; 4] {
            return self.rect(area, colour);
        }
        let disc = self.disc_uv(2.0 * radius);
        for (is_round, side) in is_round.into_iter().zip(corners(Rect::new(0.0, 0.0, 1.0, 1.0))) {
            let at = area.point() + side * (area.size() - radius);
            let uv = disc.point() + side * disc.size() / 2.0;
            let corner = Rect::new(at.x, at.y, radius, radius);
            if is_round {
                self.sprite(corner, Rect::new(uv.x, uv.y, disc.w / 2.0, disc.h / 2.0), colour);
            } else {
                self.rect(corner, colour);
            }
        }
        for top in [area.y, area.bottom() - radius] {
            self.rect(Rect::new(area.x + radius, top, area.w - 2.0 * radius, radius), colour);
        }
        self.rect(Rect::new(area.x, area.y + radius, area.w, area.h - 2.0 * radius), colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.oval(centre, vec2(radius, 0.0), radius, colour);
    }

    /// An ellipse that reaches `along` from its centre, and `across` at right angles to that.
    pub fn oval(&mut self, centre: Vec2, along: Vec2, across: f32, colour: Color) {
        let side = along.perp().normalize_or_zero() * across;
        let uv = self.disc_uv(along.length() + across);
        let points = [-along - side, along - side, along + side, side - along];
        self.quad(points.map(|point| centre + point), corners(uv), [colour; 4]);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, colour: Color) {
        let uv = self
            .atlas
            .sprite(Silhouette::Ring { size: sprite_size(2.0 * radius).next_multiple_of(8) })
            .uv;
        self.sprite(
            Rect::new(centre.x - radius, centre.y - radius, 2.0 * radius, 2.0 * radius),
            uv,
            colour,
        );
    }

    /// A band with its own half-width and colour at each end.
    pub fn band(&mut self, ends: [Vec2; 2], radii: [f32; 2], colours: [Color; 2]) {
        let side = (ends[1] - ends[0]).perp().normalize_or_zero();
        let is_on_pixels = (side.x == 0.0 || side.y == 0.0) && radii[0] == radii[1];
        let (near, far, fringe) = if is_on_pixels {
            (self.solid, self.solid, 0.0)
        } else {
            // A slice through a disc and the clear pixel round it gives soft edges.
            let disc = self.disc_uv(radii[0] + radii[1]);
            let reach = disc.h / 2.0 * (1.0 + 1.0 / f32::from(self.last_disc.0));
            (disc.center() - vec2(0.0, reach), disc.center() + vec2(0.0, reach), 0.5)
        };
        let [start, end] = radii.map(|radius| side * (radius + fringe));
        let points = [ends[0] - start, ends[1] - end, ends[1] + end, ends[0] + start];
        self.quad(points, [near, near, far, far], [colours[0], colours[1], colours[1], colours[0]]);
    }

    /// A triangle, from the middle of its base to its tip.
    pub fn wedge(&mut self, base: Vec2, tip: Vec2, half_width: f32, colour: Color) {
        self.band([base, tip], [half_width, 0.0], [colour; 2]);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Color) {
        self.band([from, to], [width / 2.0; 2], [colour; 2]);
        self.disc(from, width / 2.0, colour);
        self.disc(to, width / 2.0, colour);
    }

    pub fn is_waiting_for_fonts(&self) -> bool {
        self.atlas.system_fonts.is_searching()
    }

    pub(super) fn text_width(&mut self, text: &str, size: u16, is_bold: bool) -> f32 {
        text.chars()
            .map(|character| {
                self.atlas.sprite(Silhouette::Glyph { character, size, is_bold }).advance
            })
            .sum()
    }

    pub(super) fn text(
        &mut self,
        text: &str,
        mut pen: Vec2,
        size: u16,
        is_bold: bool,
        colour: Color,
    ) {
        for character in text.chars() {
            let glyph = self.atlas.sprite(Silhouette::Glyph { character, size, is_bold });
            self.sprite(glyph.bounds.offset(pen.round()), glyph.uv, colour);
            pen.x += glyph.advance;
        }
    }
}

/// Small shapes get a sprite of their exact size. Large ones share, so that animation can't
/// fill the atlas.
fn sprite_size(pixels: f32) -> u16 {
    match pixels.round() as u16 {
        size @ ..=48 => size.max(2),
        size @ ..=128 => size.next_multiple_of(16),
        _ => 192,
    }
}

fn corners(area: Rect) -> [Vec2; 4] {
    [
        area.point(),
        vec2(area.right(), area.y),
        vec2(area.right(), area.bottom()),
        vec2(area.x, area.bottom()),
    ]
}
