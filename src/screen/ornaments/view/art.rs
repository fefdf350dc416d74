//! The tiles, each painted as a few layers of shapes.

use crate::draw::shape::{path, polygon, rounded_box};
use crate::draw::{Canvas, Color, Figure, Text, square};
use crate::settings::Palette;
use Figure::{Flat, Lit};
use cairnfall_ornaments::{Symbol, Tile};
use cairnfall_rules::Kind;
use macroquad::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_3, TAU};

pub const GOLD: Color = Color::hex(0xffd978);
pub const SNOW: Color = Color::hex(0xf2f8ff);
pub const ROSE: Color = Color::hex(0xff7fb4);
pub const EMBER: Color = Color::hex(0xff9a4a);
const COAL: Color = Color::hex(0x11131f);
const GLOSS: Color = Color::WHITE.fade(0.6);
/// Stands for the tile's own colour in a layer.
const OWN: Color = Color::CLEAR;

pub const HEART: Figure = Lit(heart);
pub const STAR: Figure =
    Flat(|at| polygon(fold(at, TAU / 5.0), &[(0.0, 0.9), (0.5, -0.2), (-0.5, -0.2)]) - 0.07);
pub const GLINT: Figure = Flat(|at| 0.5 * (at.x.abs().sqrt() + at.y.abs().sqrt() - 1.0));
pub const FIR: Figure = Flat(fir);

type Layers = &'static [(Figure, Color)];

const BAUBLE: Layers = &[
    (Flat(|at| (circle(at, 0.0, -0.82, 0.11).abs() - 0.035).min(slab(at, 0.0, -0.64, 0.19, 0.1))), GOLD),
    (Lit(|at| circle(at, 0.0, 0.16, 0.76)), OWN),
    (
        Flat(|at| {
            ((at.y - 0.24 - 0.08 * (at.x * 12.0).cos()).abs() * 0.8 - 0.05).max(circle(at, 0.0, 0.16, 0.74))
        }),
        SNOW,
    ),
    (Flat(|at| path(at, &[(-0.47, -0.1), (-0.38, -0.24), (-0.23, -0.34)]) - 0.06), GLOSS),
];

const BELL: Layers = &[
    (
        Flat(|at| circle(at, 0.0, 0.68, 0.2).min(circle(at, 0.0, -0.76, 0.12).abs() - 0.045)),
        Color::hex(0xc98a2b),
    ),
    (Lit(bell), OWN),
    (Flat(|at| ((at.y - 0.36).abs() - 0.045).max(bell(at) + 0.02)), Color::hex(0x8a5410).fade(0.55)),
    (Flat(|at| path(at, &[(-0.3, 0.08), (-0.27, -0.26), (-0.15, -0.43)]) - 0.055), GLOSS),
];

const TREE: Layers = &[
    (Flat(|at| slab(at, 0.0, 0.76, 0.15, 0.17)), Color::hex(0xa8703f)),
    (Lit(fir), OWN),
    (Flat(|at| fir(at).max(at.y + 0.5 + 0.04 * (at.x * 22.0).cos())), SNOW),
    (
        Flat(|at| {
            circle(at, 0.16, -0.08, 0.07).min(circle(at, -0.24, 0.3, 0.07)).min(circle(at, 0.3, 0.42, 0.07))
        }),
        GOLD,
    ),
];

const SNOWFLAKE: Layers = &[
    (Flat(|at| snowflake(at) - 0.085), OWN),
    (Flat(|at| (snowflake(at) - 0.03).min(at.length() - 0.16)), Color::WHITE),
];

const MOON: Layers = &[
    (Lit(|at| circle(at, 0.04, 0.0, 0.84).max(-circle(at, 0.48, -0.28, 0.64))), OWN),
    (Flat(|at| 0.5 * ((at.x - 0.46).abs().sqrt() + (at.y + 0.3).abs().sqrt() - 0.58)), SNOW),
    (Flat(|at| path(at, &[(-0.56, 0.12), (-0.55, -0.16), (-0.43, -0.4)]) - 0.05), GLOSS),
];

const GIFT: Layers = &[
    (Lit(|at| slab(at, 0.0, 0.32, 0.66, 0.52)), OWN),
    (Lit(|at| slab(at, 0.0, -0.22, 0.78, 0.2)), OWN),
    (
        Flat(|at| bow(vec2(at.x.abs(), at.y)).min(rounded_box(at - vec2(0.0, 0.2), vec2(0.12, 0.64), 0.0))),
        SNOW,
    ),
];

const ICICLE: Layers = &[
    (Lit(|at| polygon(at, &[(0.0, -0.86), (0.52, -0.36), (0.0, 0.88), (-0.52, -0.36)]) - 0.06), OWN),
    (Flat(|at| polygon(at, &[(0.0, -0.86), (0.0, -0.2), (-0.52, -0.36)])), Color::WHITE.fade(0.55)),
    (Flat(|at| polygon(at, &[(0.0, -0.2), (-0.52, -0.36), (0.0, 0.88)])), Color::WHITE.fade(0.2)),
    (Flat(|at| polygon(at, &[(0.0, -0.2), (0.52, -0.36), (0.0, 0.88)])), COAL.fade(0.2)),
];

const BOMB: Layers = &[
    (Flat(|at| path(at, &[(0.4, -0.5), (0.52, -0.72), (0.72, -0.76)]) - 0.055), Color::hex(0xe0c49a)),
    (Flat(|at| circle(at, 0.0, 0.1, 0.8).min(circle(at, 0.38, -0.52, 0.2))), Color::hex(0x9aa6c6)),
    (Lit(|at| circle(at, 0.0, 0.1, 0.74)), OWN),
];

const SKULL: Layers = &[
    (Lit(|at| circle(at, 0.0, -0.14, 0.72).min(slab(at, 0.0, 0.54, 0.42, 0.3))), OWN),
    (Flat(|at| skull_face(vec2(at.x.abs(), at.y))), COAL),
];

const LOVE: Layers = &[
    (Flat(|at| heart(at) - 0.08), SNOW),
    (HEART, OWN),
    (Flat(|at| path(at, &[(-0.58, -0.22), (-0.52, -0.38), (-0.38, -0.46)]) - 0.055), GLOSS),
];

/// A symbol's layers, its colour, and the stone whose colour it takes in a palette for the colour-blind.
fn ornament(symbol: Symbol) -> (Layers, u32, Kind) {
    match symbol {
        Symbol::Bauble => (BAUBLE, 0xff4048, Kind::Z),
        Symbol::Bell => (BELL, 0xffe24d, Kind::O),
        Symbol::Tree => (TREE, 0x3fd873, Kind::S),
        Symbol::Snowflake => (SNOWFLAKE, 0x8fe6f7, Kind::I),
        Symbol::Moon => (MOON, 0xff9c38, Kind::L),
        Symbol::Gift => (GIFT, 0xc070ff, Kind::T),
        Symbol::Icicle => (ICICLE, 0x3f86ff, Kind::J),
    }
}

fn layers(tile: Tile) -> Layers {
    match tile {
        Tile::Ornament(symbol) => ornament(symbol).0,
        Tile::Bomb { .. } => BOMB,
        Tile::Skull => SKULL,
        Tile::Heart => LOVE,
    }
}

pub fn color_of(canvas: &Canvas, tile: Tile) -> Color {
    match tile {
        Tile::Ornament(symbol) if canvas.look.palette == Palette::Standard => Color::hex(ornament(symbol).1),
        Tile::Ornament(symbol) => canvas.stone_color(cairnfall_rules::Cell::Piece(ornament(symbol).2)),
        Tile::Bomb { fuse: 0 | 1 } => Color::hex(0xa81f2e),
        Tile::Bomb { .. } => Color::hex(0x262b42),
        Tile::Skull => Color::hex(0xf5eedc),
        Tile::Heart => ROSE,
    }
}

/// How a tile is drawn in this frame.
#[derive(Clone, Copy)]
pub struct Pose {
    pub center: Vec2,
    pub side: f32,
    /// Animated apart from `side`, which would paint the tile afresh.
    pub scale: f32,
    /// From 0 to 1: how brightly it is lit from within.
    pub light: f32,
}

impl Pose {
    pub fn new(center: Vec2, side: f32) -> Self {
        Self { center, side, scale: 1.0, light: 0.0 }
    }
}

pub fn draw(canvas: &mut Canvas, tile: Tile, Pose { center, side, scale, light }: Pose) {
    let (own, area) = (color_of(canvas, tile), square(center, side * scale));
    if light > 0.0 {
        canvas.glow(square(center, 2.3 * side), own.mix(Color::WHITE, 0.3).fade(light).glowing());
    }
    for &(figure, color) in layers(tile) {
        let color = if color == OWN { own.mix(Color::WHITE, 0.45 * light) } else { color };
        canvas.figure_stretched(figure, area, side, color);
    }
    if let Tile::Bomb { fuse } = tile {
        let (spark, flicker) = (center + vec2(0.37, -0.38) * area.w, canvas.wave(0.35, center.x / 97.0));
        canvas.glow(square(spark, side * 0.7), EMBER.fade(0.6 + 0.4 * flicker).glowing());
        canvas.figure_stretched(GLINT, square(spark, side * (0.26 + 0.12 * flicker)), side, GOLD);
        let style = Text::sized(0.52 * side).heavy().centered().color(Color::WHITE).stretched(scale);
        canvas.text(&fuse.to_string(), center + vec2(0.0, 0.05 * area.h), style);
    }
}

fn circle(at: Vec2, x: f32, y: f32, radius: f32) -> f32 {
    at.distance(vec2(x, y)) - radius
}

fn slab(at: Vec2, x: f32, y: f32, half_width: f32, half_height: f32) -> f32 {
    rounded_box(at - vec2(x, y), vec2(half_width, half_height), 0.09)
}

/// Maps every point into half of one spoke of a wheel whose spokes are `angle` apart. The spoke runs along +y.
fn fold(at: Vec2, angle: f32) -> Vec2 {
    let turned = (at.x.atan2(-at.y) + angle / 2.0).rem_euclid(angle) - angle / 2.0;
    vec2(turned.sin().abs(), turned.cos()) * at.length()
}

fn snowflake(at: Vec2) -> f32 {
    let at = fold(at, FRAC_PI_3);
    path(at, &[(0.0, 0.0), (0.0, 0.84), (0.0, 0.5), (0.21, 0.68)])
}

fn bell(at: Vec2) -> f32 {
    let side = [(-0.3, -0.2), (0.42, -0.2), (0.46, 0.12), (0.56, 0.36), (0.74, 0.56), (-0.3, 0.56)];
    circle(at, 0.0, -0.2, 0.48).min(polygon(vec2(at.x.abs(), at.y), &side) - 0.06)
}

fn fir(at: Vec2) -> f32 {
    let side =
        [(0.0, -0.88), (0.4, -0.34), (0.2, -0.34), (0.6, 0.14), (0.36, 0.14), (0.78, 0.62), (-0.5, 0.62)];
    polygon(vec2(at.x.abs(), at.y), &side) - 0.05
}

fn bow(at: Vec2) -> f32 {
    path(at, &[(0.0, -0.44), (0.24, -0.78), (0.42, -0.74), (0.42, -0.56), (0.0, -0.44)]) - 0.06
}

fn skull_face(at: Vec2) -> f32 {
    let nose = polygon(at, &[(0.0, 0.2), (0.1, 0.38), (-0.1, 0.38)]);
    circle(at, 0.3, -0.04, 0.21).min(nose).min(path(at, &[(0.14, 0.6), (0.14, 0.8)]) - 0.035)
}

fn heart(at: Vec2) -> f32 {
    let at = vec2(at.x.abs(), at.y);
    circle(at, 0.38, -0.24, 0.44)
        .min(polygon(at, &[(-0.3, -0.1), (0.3, -0.3), (0.66, 0.03), (0.0, 0.72), (-0.3, 0.4)]) - 0.05)
}
