//! The cells: stones in a skin and a palette, each kind with a shape of its own for those who want one.

use super::shape::{path, polygon, rounded_box};
use super::{Canvas, Color, Figure, inset, theme};
use crate::settings::{Palette, Skin};
use cairnfall_rules::{Cell, Facing, Kind};
use macroquad::math::{Rect, Vec2, vec2};

/// In the order of [`Kind::ALL`]: I, O, T, S, Z, J, L.
const STANDARD: [u32; 7] = [0x52d3e0, 0xf7d154, 0xb784f0, 0x72d67c, 0xf4687a, 0x6490fa, 0xfb9f4f];
/// The same hues, as strong as they can be and still stand out on black.
const VIVID: [u32; 7] = [0x00f0ff, 0xfff200, 0xe060ff, 0x20ff40, 0xff3b3b, 0x4a86ff, 0xff9500];
/// The mirror pairs differ in lightness as well as along the axis of hue that is still seen.
const RED_GREEN: [u32; 7] = [0x8fdcff, 0xfff066, 0xcf8cb8, 0xf2f2ec, 0xc2571a, 0x3570e8, 0xf0a81e];
const BLUE_YELLOW: [u32; 7] = [0x5fe6ee, 0xf7f3ee, 0x9a62b8, 0x169c86, 0xf03c48, 0x4a62c8, 0xffa3a8];
const GARBAGE: Color = Color::hex(0x7c8398);
const PALE_GARBAGE: Color = Color::hex(0xb4b4b4);
/// In points. A smaller stone is clearer as a plain square.
const LEAST_CUT_STONE: f32 = 5.0;

/// No two neighbours need be cut alike.
const CUTS: [Figure; 4] = [
    Figure::Lit(|at| cut(at, [0.34, 0.16, 0.26, 0.14])),
    Figure::Lit(|at| cut(at, [0.15, 0.32, 0.16, 0.28])),
    Figure::Lit(|at| cut(at, [0.22, 0.15, 0.36, 0.22])),
    Figure::Lit(|at| cut(at, [0.16, 0.26, 0.18, 0.35])),
];
const GHOST: Figure = Figure::Flat(|at| (cut(at, [0.26; 4]) + 0.13).abs() - 0.065);
const SQUARE_GHOST: Figure = Figure::Flat(|at| (rounded_box(at, Vec2::splat(0.78), 0.0)).abs() - 0.11);
const MARKS: [Figure; 7] = [
    Figure::Flat(|at| rounded_box(at, vec2(0.2, 0.9), 0.15)),
    Figure::Flat(|at| (at.length() - 0.68).abs() - 0.2),
    Figure::Flat(|at| polygon(at, &[(0.0, -0.85), (0.9, 0.75), (-0.9, 0.75)])),
    Figure::Flat(|at| rounded_box(at, vec2(0.2, 0.9), 0.1).min(rounded_box(at, vec2(0.9, 0.2), 0.1))),
    Figure::Flat(|at| rounded_box(at, Vec2::splat(0.7), 0.1)),
    Figure::Flat(|at| vec2(at.x.abs() - 0.55, at.y).length() - 0.36),
    Figure::Flat(|at| path(at, &[(-0.7, -0.5), (0.0, 0.55), (0.7, -0.5)]) - 0.2),
];

/// A square with each corner chipped off by its own amount.
fn cut(at: Vec2, chips: [f32; 4]) -> f32 {
    let chip = chips[usize::from(at.x > 0.0) + 2 * usize::from(at.y > 0.0)];
    let diagonal = (at.x.abs() + at.y.abs() - 1.9 + chip) * std::f32::consts::FRAC_1_SQRT_2;
    rounded_box(at, Vec2::splat(0.955), 0.2).max(diagonal)
}

impl Canvas {
    pub fn stone_color(&self, cell: Cell) -> Color {
        let is_stark = self.look.skin == Skin::HighContrast;
        let colors = match self.look.palette {
            Palette::Standard if is_stark => VIVID,
            Palette::Standard => STANDARD,
            Palette::RedGreen => RED_GREEN,
            Palette::BlueYellow => BLUE_YELLOW,
        };
        match cell {
            Cell::Piece(kind) => Color::hex(colors[kind as usize]),
            Cell::Garbage if is_stark => PALE_GARBAGE,
            Cell::Garbage => GARBAGE,
        }
    }

    /// One cell. `cut` picks among its outlines, and `dimness` runs from 0 to 1.
    pub fn stone(&mut self, area: Rect, cell: Cell, cut: usize, dimness: f32) {
        let color = self.stone_color(cell).mix(Color::hex(0x2a3048), dimness);
        if area.w < LEAST_CUT_STONE {
            return self.rect(area, color.mix(Color::BLACK, 0.1));
        }
        self.stone_face(area, cut, color);
        if let (true, Cell::Piece(kind)) = (self.look.shapes, cell) {
            self.figure(MARKS[kind as usize], inset(area, area.w * 0.26), theme::NIGHT.fade(0.62));
        }
    }

    /// The place where a cell would go.
    pub fn ghost_stone(&mut self, area: Rect, color: Color) {
        match self.look.skin {
            Skin::Stone => {
                self.stone_face(area, 0, color.fade(0.16));
                self.figure(GHOST, area, color.fade(0.8));
            }
            Skin::Flat => self.stone_face(area, 0, color.fade(0.38)),
            Skin::HighContrast => self.figure(SQUARE_GHOST, area, color),
        }
    }

    /// A light over one cell, in its outline.
    pub(super) fn stone_light(&mut self, area: Rect, cut: usize, strength: f32) {
        self.stone_face(area, cut, Color::WHITE.fade(strength).glowing());
    }

    fn stone_face(&mut self, area: Rect, cut: usize, color: Color) {
        let gap = match self.look.skin {
            Skin::Stone => return self.figure(CUTS[cut % CUTS.len()], area, color),
            Skin::Flat => self.hairline(),
            Skin::HighContrast => self.snap(0.09 * area.w).max(self.hairline()),
        };
        // Whole pixels, so that every seam is as wide as the next.
        let (x, y) = (self.snap(area.x + gap / 2.0), self.snap(area.y + gap / 2.0));
        self.rect(Rect::new(x, y, area.w - gap, area.h - gap), color);
    }

    /// A whole piece as it spawns, around `center`.
    pub fn piece_icon(&mut self, kind: Kind, center: Vec2, cell: f32, dimness: f32) {
        let cell = self.snap(cell);
        let corners = kind.cells(Facing::North).map(|(x, y)| vec2(x.into(), (-y).into()) * cell);
        let least = corners.into_iter().fold(Vec2::MAX, Vec2::min);
        let most = corners.into_iter().fold(Vec2::MIN, Vec2::max) + cell;
        for (cut, corner) in corners.into_iter().enumerate() {
            let corner = corner + center - (least + most) / 2.0;
            self.stone(Rect::new(corner.x, corner.y, cell, cell), Cell::Piece(kind), cut, dimness);
        }
    }
}
