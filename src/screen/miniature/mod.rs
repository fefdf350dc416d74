//! A small living picture of each way to play.
//!
//! Each is a function of the time alone: it keeps nothing and searches nothing, and with reduced motion it stands
//! at a moment that tells its story.

mod emblem;
mod script;
mod well;

use super::ornaments;
use crate::draw::{Canvas, Color, Figure, inset, scatter, square, theme};
use crate::ui::Picture;
use cairnfall_rules::{Cell, Kind, Mode};
use emblem::{Emblem, halo};
use macroquad::math::{Rect, vec2};
use script::{ALL_CLEAR, COUNTERFLOW, FLOW, QUAD, RUBBLE, Script};
use std::f32::consts::{PI, TAU};
use well::{Manner, TinyWell};

const RADIUS: f32 = 8.0;
const GROUND: Color = Color::hex(0x0b0f22);
/// Its edge is soft, because it is drawn far flatter than it is painted.
const RIDGE: Figure =
    Figure::Flat(|at| 0.2 * (0.45 * (4.0 * at.x + 1.0).sin() + 0.25 * (9.0 * at.x).sin() - 0.1 - at.y));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miniature {
    Alone,
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Daily,
    Zen,
    Practice,
    Puzzle,
    Lessons,
    Training,
    Friend,
    Cpu,
    TwoPlayers,
    Party,
    Ornaments,
    Survival,
}

impl Miniature {
    pub fn of(mode: &Mode) -> Self {
        match mode.spec().key {
            "marathon" => Self::Marathon,
            "sprint" | "sprint-20" | "sprint-100" => Self::Sprint,
            "ultra" => Self::Ultra,
            "dig" | "dig-18" | "dig-100" | "dig-endless" => Self::Dig,
            "survival" => Self::Survival,
            "daily" => Self::Daily,
            "zen" => Self::Zen,
            "practice" => Self::Practice,
            _ => Self::Alone,
        }
    }

    /// The colour of its horizon, the seconds in which it goes round, and where in them it stands when still.
    fn look(self) -> (u32, f32, f32) {
        match self {
            Self::Alone => (0xb0566e, 7.0, 0.72),
            Self::Marathon => (0x8a52b8, 13.0, 0.87),
            Self::Sprint => (0x1f9aa8, 3.6, 0.283),
            Self::Ultra => (0xc2405a, 6.0, 0.72),
            Self::Dig => (0x9a6a3c, 6.0, 0.47),
            Self::Survival => (0xb8482c, 4.2, 0.78),
            Self::Daily => (0xe58a4e, 4.6, 0.56),
            Self::Zen => (0x2f8a6c, 17.0, 0.56),
            Self::Practice => (0x4666c8, 10.0, 0.545),
            Self::Puzzle => (0xe58a4e, 8.0, 0.87),
            Self::Lessons => (0x6a5ac8, 8.0, 0.56),
            Self::Training => (0x2f8a6c, 5.0, 0.8),
            Self::Friend => (0xc9773f, 6.6, 0.56),
            Self::Cpu => (0x1f8296, 4.4, 0.56),
            Self::TwoPlayers => (0x4666c8, 7.6, 0.56),
            Self::Party => (0x9a48a8, 8.0, 0.3),
            Self::Ornaments => (0x4a78a8, 5.0, 0.1),
        }
    }

    fn act(self, canvas: &mut Canvas, stage: Rect, time: f32) {
        let mut solo = |script: &Script, pieces: f32, manner, emblem| {
            let well = beside(canvas, stage, emblem, time);
            well.play(canvas, script, pieces * script.drops.len() as f32, manner);
        };
        match self {
            Self::Alone => solo(&QUAD, time, Manner::Plain, emblem::moon),
            // Three times round the script, and faster each time.
            Self::Marathon => {
                solo(&COUNTERFLOW, time * (1.2 + 1.8 * time * time), Manner::Plain, emblem::stairs)
            }
            Self::Sprint => solo(&FLOW, time, Manner::Racing, emblem::flag),
            Self::Ultra => solo(&QUAD, time, Manner::Plain, emblem::clock),
            Self::Dig => solo(&RUBBLE, time, Manner::Plain, emblem::spade),
            Self::Survival => solo(&RUBBLE, time, Manner::Plain, emblem::tide),
            Self::Daily => solo(&COUNTERFLOW, time, Manner::Racing, emblem::sun),
            Self::Zen => solo(&QUAD, time, Manner::Plain, emblem::balance),
            Self::Practice => solo(&FLOW, time, Manner::Guided, emblem::lamp),
            Self::Puzzle => solo(&ALL_CLEAR, time, Manner::Guided, emblem::sun),
            Self::Lessons => solo(&COUNTERFLOW, time, Manner::Guided, emblem::balance),
            Self::Cpu => solo(&FLOW, time, Manner::Plain, emblem::machine),
            Self::Training => emblem::trail(canvas, stage, time),
            Self::Friend => duel(canvas, stage, time, true),
            Self::TwoPlayers => duel(canvas, stage, time, false),
            Self::Party => crowd(canvas, stage, time),
            Self::Ornaments => ornaments::miniature(canvas, stage, time),
        }
    }
}

impl Picture for Miniature {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        // Or the last digits of its place would keep a still picture moving.
        let (area, outer) = (canvas.snapped(area), canvas.clip);
        let Some(shown) = outer.map_or(Some(area), |clip| clip.intersect(area)) else { return };
        canvas.clip = Some(shown);
        let (horizon, seconds, still) = self.look();
        let ground = landscape(canvas, area, Color::hex(horizon), *self as u32);
        let time = (canvas.cycle(seconds) + still).fract();
        self.act(canvas, Rect { y: area.y + 2.0, h: ground - area.y - 2.0, ..area }, time);
        canvas.clip = outer;
    }
}

/// Sky, stars and hills. Returns where the ground begins.
fn landscape(canvas: &mut Canvas, area: Rect, horizon: Color, seed: u32) -> f32 {
    let (zenith, ground) = (horizon.mix(Color::hex(0x0d1338), 0.78), area.bottom() - 5.0);
    // A gradient has square corners, so rounded panels make the top and the bottom.
    canvas.panel(Rect { h: 2.0 * RADIUS, ..area }, RADIUS, zenith);
    canvas.gradient(Rect { y: area.y + RADIUS, h: area.h - 2.0 * RADIUS, ..area }, zenith, horizon);
    let sky = inset(area, 5.0);
    for star in (0..(area.w / 16.0) as u32).map(|star| 100 * seed + 3 * star) {
        let at = sky.point() + sky.size() * vec2(scatter(star), 0.5 * scatter(star + 1));
        let light = 0.2 + 0.5 * canvas.wave(4.0, scatter(star + 2));
        canvas.rect(square(at, 1.0), Color::WHITE.fade(light));
    }
    let foot = area.bottom() - RADIUS;
    canvas.panel(Rect { y: foot - RADIUS, h: 2.0 * RADIUS, ..area }, RADIUS, GROUND);
    canvas.rect(Rect { y: foot - RADIUS, h: RADIUS, ..area }, horizon.mix(zenith, RADIUS / area.h));
    for (layer, height, shade) in [(0, 0.36, 0.5), (1, 0.16, 1.0)] {
        let (height, width) = (height * area.h, area.w.max(260.0) * 1.4);
        let x = area.x - (width - area.w) * scatter(7 * seed + layer);
        let hills = Rect::new(x, foot + 1.0 - height, width, height);
        canvas.figure_stretched(RIDGE, hills, 96.0, horizon.mix(GROUND, shade));
    }
    ground
}

/// Draws the emblem if there is room for it, and returns the well that it goes with.
fn beside(canvas: &mut Canvas, stage: Rect, emblem: Emblem, time: f32) -> TinyWell {
    let side = canvas.snap((0.56 * stage.h).min(0.62 * (stage.w - stage.h)));
    if side < 0.36 * stage.h {
        return TinyWell::standing(
            canvas,
            vec2(stage.center().x, stage.bottom()),
            stage.h.min(stage.w - 8.0),
        );
    }
    let gap = ((stage.w - stage.h - side) / 3.0).min(0.3 * stage.h);
    let left = stage.center().x - (stage.h + gap + side) / 2.0;
    let center = vec2(left + stage.h + gap + side / 2.0, stage.bottom() - 0.8 * side - 0.04 * stage.h);
    emblem(canvas, square(center, side), time);
    TinyWell::standing(canvas, vec2(left + stage.h / 2.0, stage.bottom()), stage.h)
}

/// Two wells. Those that are far apart have a spark going between them; the others stand shoulder to shoulder.
fn duel(canvas: &mut Canvas, stage: Rect, time: f32, are_far_apart: bool) {
    let side = if are_far_apart { (0.7 * stage.h).min(0.4 * stage.w) } else { stage.h.min(0.44 * stage.w) };
    let reach =
        if are_far_apart { (stage.w / 2.0 - 0.5 * side - 5.0).min(1.1 * side) } else { side / 2.0 + 1.5 };
    for (way, script, lead) in [(-1.0, &QUAD, 0.0), (1.0, &FLOW, 0.4)] {
        let base = vec2(stage.center().x + way * reach, stage.bottom());
        TinyWell::standing(canvas, base, side).play(canvas, script, 6.0 * time + lead, Manner::Plain);
    }
    if are_far_apart {
        let rise = (stage.h - 0.75 * side - 5.0).min(reach);
        let along = |share: f32| {
            vec2(stage.center().x + reach * (2.0 * share - 1.0), stage.bottom() - 0.75 * side)
                - vec2(0.0, rise * (PI * share).sin())
        };
        for dot in 1..12_u8 {
            canvas.disc(along(f32::from(dot) / 12.0), 1.1, theme::INK.fade(0.6));
        }
        let spark = along(0.5 + 0.5 * (TAU * 2.0 * time - 0.6).sin());
        halo(canvas, spark, 0.7 * stage.h, theme::ACCENT);
        canvas.disc(spark, 2.5, Color::WHITE);
    }
}

/// A row of narrow wells whose stacks rise and fall.
fn crowd(canvas: &mut Canvas, stage: Rect, time: f32) {
    let cell = canvas.snap((stage.h / 8.0).max(5.0));
    let (pitch, rows) = (2.0 * cell + 3.0, (stage.h / cell - 1.0).floor());
    let wells = (((stage.w - 6.0) / pitch) as usize).min(Kind::ALL.len());
    for (index, kind) in Kind::ALL.into_iter().take(wells).enumerate() {
        let x = canvas.snap(stage.center().x + (index as f32 - wells as f32 / 2.0) * pitch + 1.5);
        let well = Rect::new(x, stage.bottom() - rows * cell, 2.0 * cell, rows * cell);
        canvas.gradient(well, theme::NIGHT.fade(0.2), theme::NIGHT.fade(0.8));
        let swell = (TAU * ((1 + index % 2) as f32 * time + scatter(index as u32))).sin();
        for stone in 0..(rows * (1.15 + 0.75 * swell)) as usize {
            let corner = vec2(x + (stone % 2) as f32 * cell, well.bottom() - (stone / 2 + 1) as f32 * cell);
            canvas.stone(Rect::new(corner.x, corner.y, cell, cell), Cell::Piece(kind), stone, 0.08);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_on_the_menu_has_a_picture_of_its_own() {
        let pictures: Vec<_> = Mode::menu(1, false, 0).iter().map(Miniature::of).collect();
        for (index, picture) in pictures.iter().enumerate() {
            assert!(*picture != Miniature::Alone && !pictures[..index].contains(picture), "{picture:?}");
        }
    }
}
