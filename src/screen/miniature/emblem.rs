//! What stands beside a tiny well to say which game it is. Each fills a square, and `time` runs from 0 to 1.

use crate::draw::shape::{path, polygon, rounded_box};
use crate::draw::{Canvas, Color, Figure, icon, inset, square, theme};
use cairnfall_rules::{Cell, Kind};
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::TAU;

pub type Emblem = fn(&mut Canvas, Rect, f32);

const PALE: Color = Color::hex(0xdfe6ff);
const PEBBLES: [Color; 4] =
    [Color::hex(0x8f9cc4), Color::hex(0xb4bddb), Color::hex(0x9aa6cc), Color::hex(0xdfe6ff)];
const RING: Figure = Figure::Flat(|at| (at.length() - 0.9).abs() - 0.08);
const CRESCENT: Figure = Figure::Flat(|at| (at.length() - 0.9).max(0.78 - at.distance(vec2(-0.42, -0.26))));
const HEAD: Figure = Figure::Lit(|at| {
    let aerial = (path(at, &[(0.0, -0.3), (0.0, -0.7)]) - 0.06).min(at.distance(vec2(0.0, -0.78)) - 0.16);
    rounded_box(at - vec2(0.0, 0.26), vec2(0.86, 0.66), 0.3).min(aerial)
});
const BLADE: Figure = Figure::Lit(|at| {
    let blade =
        polygon(vec2(at.x.abs(), at.y), &[(-0.2, 0.1), (0.36, 0.1), (0.33, 0.6), (0.0, 0.92), (-0.2, 0.6)]);
    (blade - 0.05).min(path(at, &[(0.0, 0.2), (0.0, -0.86), (-0.22, -0.86), (0.22, -0.86)]) - 0.1)
});

pub fn halo(canvas: &mut Canvas, center: Vec2, side: f32, color: Color) {
    canvas.glow(square(center, side), color.glowing());
}

/// Steps that light one after another, as the levels do.
pub fn stairs(canvas: &mut Canvas, area: Rect, time: f32) {
    let side = canvas.snap(area.w / 4.0);
    for (x, kind) in [Kind::J, Kind::T, Kind::Z, Kind::O].into_iter().enumerate() {
        let dimness = 0.6 * (1.0 - 4.0 * (4.0 * time - x as f32)).clamp(0.0, 1.0);
        for y in 0..=x {
            let place =
                Rect::new(area.x + x as f32 * side, area.bottom() - (y + 1) as f32 * side, side, side);
            canvas.stone(place, Cell::Piece(kind), x + y, dimness);
        }
    }
}

pub fn flag(canvas: &mut Canvas, area: Rect, time: f32) {
    let (side, pole) = (area.w / 5.0, area.x + 0.08 * area.w);
    for (x, y) in (0..12_u8).map(|index| (index % 4, index / 4)) {
        let ripple = 0.07 * side * f32::from(x + 1) * (TAU * 3.0 * time - 1.2 * f32::from(x)).sin();
        let patch = Rect::new(pole + f32::from(x) * side, area.y + f32::from(y) * side + ripple, side, side);
        canvas.rect(patch, if (x + y) % 2 == 0 { theme::INK } else { theme::NIGHT });
    }
    canvas.rect(Rect::new(pole - 2.0, area.y - 2.0, 2.0, 1.3 * area.h), PALE);
}

pub fn clock(canvas: &mut Canvas, area: Rect, time: f32) {
    let (center, radius) = (area.center(), area.w / 2.0);
    let towards = |turn: f32| vec2((TAU * turn).sin(), -(TAU * turn).cos()) * radius;
    canvas.disc(center, 0.9 * radius, theme::NIGHT.fade(0.7));
    canvas.figure(RING, area, theme::INK);
    for hour in (0..12_u8).map(|hour| f32::from(hour) / 12.0) {
        let color = if hour <= time { theme::ACCENT } else { theme::INK.fade(0.25) };
        canvas.disc(center + 0.66 * towards(hour), 0.07 * radius, color);
    }
    canvas.line(center, center + 0.56 * towards(time), 2.0, theme::ACCENT);
    canvas.disc(center, 0.12 * radius, theme::INK);
}

/// A spade that bites into a heap of rubble.
pub fn spade(canvas: &mut Canvas, area: Rect, time: f32) {
    let (side, lift) = (canvas.snap(area.w / 4.0), (TAU * 2.5 * time).sin().abs());
    canvas.figure(BLADE, area.offset(vec2(0.0, 0.2 * area.h * (0.3 - lift))), theme::ACCENT);
    for (cut, (x, y)) in [(0.0, 0.0), (1.0, 0.1), (2.0, 0.1), (3.0, 0.0), (0.3, -0.9)].into_iter().enumerate()
    {
        let place = Rect::new(area.x + x * side, area.bottom() + y * side, side, side);
        canvas.stone(place, Cell::Garbage, cut, 0.0);
    }
}

/// Arrows that climb out of a row of rubble.
pub fn tide(canvas: &mut Canvas, area: Rect, time: f32) {
    let side = canvas.snap(area.w / 4.0);
    for arrow in 0..3_u8 {
        let climbed = (2.0 * time + f32::from(arrow) / 3.0).fract();
        let tip = vec2(area.center().x, area.y + 0.65 * area.h * (1.0 - climbed));
        let color = theme::ACCENT.fade((3.0 * (1.0 - climbed)).min(1.0).min(6.0 * climbed));
        for way in [-1.0, 1.0] {
            canvas.line(tip, tip + vec2(way * 0.3, 0.24) * area.w, 2.5, color);
        }
    }
    for x in 0..4 {
        canvas.stone(Rect::new(area.x + x as f32 * side, area.bottom(), side, side), Cell::Garbage, x, 0.0);
    }
}

pub fn sun(canvas: &mut Canvas, area: Rect, time: f32) {
    let (center, radius, gold) = (area.center(), area.w / 2.0, Color::hex(0xffe39a));
    halo(canvas, center, 3.0 * area.w, theme::ACCENT.fade(0.7));
    for ray in 0..12_u8 {
        let along = Vec2::from_angle(TAU * (f32::from(ray) + 2.0 * time) / 12.0) * radius;
        canvas.line(center + 0.72 * along, center + along * if ray % 2 == 0 { 1.05 } else { 0.9 }, 2.0, gold);
    }
    canvas.disc(center, 0.54 * radius, gold);
}

pub fn moon(canvas: &mut Canvas, area: Rect, time: f32) {
    halo(canvas, area.center(), 2.6 * area.w, PALE.fade(0.35 + 0.1 * (TAU * time).sin()));
    canvas.figure(CRESCENT, inset(area, 0.14 * area.w), Color::hex(0xfff1d6));
}

/// A cairn whose last pebble floats.
pub fn balance(canvas: &mut Canvas, area: Rect, time: f32) {
    let base = vec2(area.center().x, area.bottom() + 0.25 * area.h);
    let top = base - vec2(0.0, area.w * (1.0 + 0.06 * (TAU * 2.0 * time).sin()));
    halo(canvas, top, 1.8 * area.w, theme::GOOD.fade(0.5));
    canvas.cairn(base, 0.92 * area.w, &PEBBLES[..3], true);
    canvas.cairn(top, 0.42 * area.w, &PEBBLES[3..], true);
}

pub fn lamp(canvas: &mut Canvas, area: Rect, time: f32) {
    let bulb = area.center() - vec2(0.0, 0.14 * area.h);
    halo(canvas, bulb, 2.4 * area.w, theme::ACCENT.fade(0.6 + 0.25 * (TAU * 3.0 * time).sin()));
    canvas.figure(icon::HINT, area, theme::ACCENT);
}

/// A stone head that watches the well, and blinks.
pub fn machine(canvas: &mut Canvas, area: Rect, time: f32) {
    canvas.figure(HEAD, area, PEBBLES[1]);
    let visor = Rect::new(area.x + 0.18 * area.w, area.y + 0.46 * area.h, 0.64 * area.w, 0.3 * area.h);
    canvas.panel(visor, 0.12 * area.w, theme::NIGHT);
    let (look, openness) = (0.05 * (TAU * 2.0 * time).sin(), (40.0 * (time - 0.3).abs()).clamp(0.2, 1.0));
    for across in [-0.14, 0.14] {
        let (eye, size) = (visor.center() + vec2((across + look) * area.w, 0.0), 0.13 * area.w);
        halo(canvas, eye, 4.0 * size, theme::GOOD.fade(0.6));
        canvas.rect(
            Rect::new(eye.x - size / 2.0, eye.y - size * openness / 2.0, size, size * openness),
            theme::GOOD,
        );
    }
}

/// Cairns up a slope, each taller than the last, and a lantern that climbs from one to the next.
pub fn trail(canvas: &mut Canvas, area: Rect, time: f32) {
    let colors = [Kind::J, Kind::T, Kind::Z, Kind::L].map(|kind| canvas.stone_color(Cell::Piece(kind)));
    let (spread, width) = ((0.3 * area.w).min(0.62 * area.h), (0.42 * area.h).min(0.3 * area.w));
    let base =
        |place: f32| vec2(area.center().x + (place - 1.0) * spread, area.bottom() - 0.07 * place * area.h);
    for place in 0..3_u8 {
        let (pebbles, place) = (&colors[..usize::from(place) + 2], f32::from(place));
        canvas.cairn(base(place), width * (0.8 + 0.14 * place), pebbles, true);
    }
    let climbed = (3.0 * time).min(2.0);
    let hop = 0.2 * area.h * (TAU / 2.0 * climbed.fract()).sin();
    let lantern = base(climbed) - vec2(0.0, width * (0.78 + 0.37 * climbed) + hop);
    let light = (12.0 * time.min(1.0 - time)).min(1.0);
    halo(canvas, lantern, 2.2 * width, theme::ACCENT.fade(light));
    canvas.disc(lantern, 0.13 * width, Color::hex(0xfff1d6).fade(light));
}
