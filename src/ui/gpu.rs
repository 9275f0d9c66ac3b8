//! Hands a finished picture to the graphics card. All drawing before this is plain data.

use macroquad::prelude::{
    DrawMode, FilterMode, Rect, Texture2D, clear_background, get_internal_gl,
};

use super::paint::{ATLAS_SIDE, Batch};

/// The quads in one draw call.
pub(super) const MOST_QUADS: usize = 8000;

pub(super) struct Gpu {
    atlas: Texture2D,
    /// Two triangles for each quad.
    indices: Vec<u16>,
}

impl Gpu {
    pub fn new() -> Self {
        let (side, clear) = (ATLAS_SIDE as u16, vec![0; 4 * ATLAS_SIDE * ATLAS_SIDE]);
        let atlas = Texture2D::from_rgba8(side, side, &clear);
        atlas.set_filter(FilterMode::Linear);
        let triangles = |quad: u16| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner);
        Self { atlas, indices: (0..MOST_QUADS as u16).flat_map(triangles).collect() }
    }

    pub fn show(&self, batch: &mut Batch) {
        for ([x, y], image) in batch.take_new_sprites() {
            self.atlas.update_part(&image, x, y, image.width.into(), image.height.into());
        }
        clear_background(batch.background);
        // SAFETY: only the window's thread calls macroquad, and the borrow ends here.
        let gl = unsafe { get_internal_gl() }.quad_gl;
        gl.texture(Some(&self.atlas));
        gl.draw_mode(DrawMode::Triangles);
        for (clip, vertices) in batch.runs() {
            gl.scissor(clip.map(|Rect { x, y, w, h }| (x as i32, y as i32, w as i32, h as i32)));
            for chunk in vertices.chunks(4 * MOST_QUADS) {
                gl.geometry(chunk, &self.indices[..chunk.len() / 4 * 6]);
            }
        }
        gl.scissor(None);
    }
}
