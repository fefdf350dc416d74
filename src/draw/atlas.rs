//! The one texture, filled on demand with each letter and figure at the exact size it is drawn.

use macroquad::math::{Rect, Vec2, vec2};
use rustc_hash::FxHashMap;

pub const SIDE: usize = 2048;
/// Larger sprites are drawn at this size and stretched.
pub const LARGEST_SPRITE: f32 = 384.0;

/// How much of the paint's colour, how much plain white, nothing, and how much it hides what is behind. In a
/// sprite drawn [`Sprite::in_own_colors`], the first three are red, green and blue.
pub type Texel = [u8; 4];

pub fn flat_texel(cover: f32) -> Texel {
    let cover = (cover.clamp(0.0, 1.0) * 255.0 + 0.5) as u8;
    [cover, 0, 0, cover]
}

/// Names a sprite. Sizes are in device pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Solid,
    Glow,
    Glyph { outline: u16, size: u16 },
    Run { id: u32, size: u16, own_colors: bool },
    Figure { shape: usize, lit: bool, size: u16 },
    Corners { radius: u16, stroke: u16 },
}

#[derive(Default)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub texels: Vec<Texel>,
    /// From the point it is drawn at to its upper left corner.
    pub offset: Vec2,
}

impl Bitmap {
    /// A square whose texels are asked for by their centres, measured from its own.
    pub fn square(side: usize, texel: impl Fn(Vec2) -> Texel) -> Self {
        let center =
            |index: usize| vec2((index % side) as f32, (index / side) as f32) + 0.5 - side as f32 / 2.0;
        let texels = (0..side * side).map(|index| texel(center(index))).collect();
        Self { width: side, height: side, texels, offset: Vec2::ZERO }
    }

    /// Without the clear rows and columns around it.
    pub fn trimmed(&self) -> Self {
        let (mut left, mut top, mut right, mut bottom) = (self.width, self.height, 0, 0);
        for (y, row) in self.texels.chunks(self.width.max(1)).enumerate() {
            for (x, _) in row.iter().enumerate().filter(|(_, texel)| texel[3] > 0) {
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x + 1), y + 1);
            }
        }
        let mut texels = Vec::new();
        for y in top..bottom {
            texels.extend_from_slice(&self.texels[y * self.width..][left..right]);
        }
        let (width, height) = (right.saturating_sub(left), bottom.saturating_sub(top));
        Self { width, height, texels, offset: self.offset + vec2(left as f32, top as f32) }
    }

    /// A clear border keeps filtering from reaching a neighbour, or what an earlier sprite left.
    fn bordered(&self) -> Vec<Texel> {
        let stride = self.width + 2;
        let mut texels = vec![Texel::default(); stride * (self.height + 2)];
        for (y, row) in self.texels.chunks(self.width.max(1)).enumerate() {
            texels[(y + 1) * stride + 1..][..row.len()].copy_from_slice(row);
        }
        texels
    }
}

#[derive(Clone, Copy, Default)]
pub struct Sprite {
    /// In texels.
    pub area: Rect,
    pub offset: Vec2,
}

impl Sprite {
    /// The shader takes a place two widths to the right of the texture to mean this.
    pub fn in_own_colors(self) -> Self {
        Self { area: self.area.offset(vec2(2.0 * SIDE as f32, 0.0)), ..self }
    }
}

/// Texels that the texture does not have yet.
pub struct Upload {
    pub area: Rect,
    pub texels: Vec<Texel>,
}

/// Packs sprites along shelves. Once full, as after much resizing, it starts again in the next frame.
#[derive(Default)]
pub struct Atlas {
    sprites: FxHashMap<Key, Sprite>,
    pub uploads: Vec<Upload>,
    shelves: Vec<Shelf>,
    full: bool,
}

struct Shelf {
    top: usize,
    height: usize,
    used: usize,
}

impl Atlas {
    pub fn begin_frame(&mut self) {
        if self.full {
            *self = Self::default();
        }
    }

    /// Whether a sprite has been refused in this frame.
    pub fn is_full(&self) -> bool {
        self.full
    }

    pub fn sprite(&mut self, key: Key, paint: impl FnOnce() -> Bitmap) -> Sprite {
        match self.sprites.get(&key) {
            Some(&sprite) => sprite,
            None => self.add(key, &paint()),
        }
    }

    fn add(&mut self, key: Key, bitmap: &Bitmap) -> Sprite {
        let Some(area) = self.find_room(bitmap.width + 2, bitmap.height + 2) else {
            self.full = true;
            return Sprite::default();
        };
        let sprite = Sprite { area: super::inset(area, 1.0), offset: bitmap.offset };
        self.uploads.push(Upload { area, texels: bitmap.bordered() });
        self.sprites.insert(key, sprite);
        sprite
    }

    fn find_room(&mut self, width: usize, height: usize) -> Option<Rect> {
        let shelf_height = height.next_multiple_of(8);
        let suits = |shelf: &Shelf| shelf.height == shelf_height && shelf.used + width <= SIDE;
        if !self.shelves.iter().any(suits) {
            let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
            if top + shelf_height <= SIDE {
                self.shelves.push(Shelf { top, height: shelf_height, used: 0 });
            }
        }
        let shelf = self.shelves.iter_mut().find(|shelf| suits(shelf))?;
        shelf.used += width;
        Some(Rect::new((shelf.used - width) as f32, shelf.top as f32, width as f32, height as f32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(atlas: &mut Atlas, size: u16) -> Rect {
        atlas
            .sprite(Key::Glyph { outline: 0, size }, || Bitmap::square(size.into(), |_| flat_texel(1.0)))
            .area
    }

    #[test]
    fn sprites_are_painted_once_and_never_overlap() {
        let mut atlas = Atlas::default();
        let areas: Vec<Rect> = (1..60).map(|size| add(&mut atlas, size)).collect();
        for (index, area) in areas.iter().enumerate() {
            assert!(areas[..index].iter().all(|earlier| !earlier.overlaps(area)));
        }
        assert_eq!(add(&mut atlas, 7), areas[6]);
        assert_eq!(atlas.uploads.len(), areas.len());
    }

    #[test]
    fn trimming_keeps_the_ink_where_it_was() {
        let trimmed = Bitmap::square(8, |at| flat_texel(f32::from(at.x > 1.0 && at.y.abs() < 1.0))).trimmed();
        assert_eq!((trimmed.width, trimmed.height, trimmed.offset), (3, 2, vec2(5.0, 3.0)));
        assert_eq!(trimmed.texels, [flat_texel(1.0); 6]);
        assert!(Bitmap::square(8, |_| flat_texel(0.0)).trimmed().texels.is_empty());
    }

    #[test]
    fn a_full_atlas_starts_again_in_the_next_frame() {
        let mut atlas = Atlas::default();
        let refused = (330..384).find(|&size| add(&mut atlas, size).w == 0.0).expect("it fills up");
        atlas.begin_frame();
        assert_eq!(add(&mut atlas, refused).w, f32::from(refused));
    }
}
