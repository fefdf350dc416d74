//! What flies off the board: glitter, stars bound for the score, flashes and points. Places are in cells.

use super::art::{EMBER, GLINT, GOLD, STAR};
use super::layout::Layout;
use crate::draw::{Canvas, Color, Text, ease_out, scatter, square, theme};
use macroquad::math::{Rect, Vec2, vec2};
use std::f32::consts::TAU;

/// Cells a second, each second.
const GRAVITY: f32 = 9.0;
const GLINTS_PER_TILE: u32 = 9;
const LABEL_PADDING: f32 = 18.0;

enum Kind {
    Glint {
        speed: Vec2,
        color: Color,
    },
    /// The score counts its points when it lands.
    Star {
        points: u64,
        swerve: Vec2,
    },
    Flash,
    Words {
        text: String,
        color: Color,
    },
}

struct Spark {
    kind: Kind,
    from: Vec2,
    age: f32,
    life: f32,
}

#[derive(Default)]
pub struct Sparks {
    sparks: Vec<Spark>,
    seed: u32,
}

impl Sparks {
    pub fn shatter(&mut self, from: Vec2, color: Color, force: f32) {
        for index in 0..GLINTS_PER_TILE {
            let speed = self.direction() * force * (0.4 + self.random()) - vec2(0.0, 1.5);
            let (color, life) =
                (if index % 3 == 0 { Color::WHITE } else { color }, 0.4 + 0.4 * self.random());
            self.add(Kind::Glint { speed, color }, from, life);
        }
    }

    pub fn star(&mut self, from: Vec2, points: u64) {
        let (swerve, life) = (1.8 * self.direction(), 0.55 + 0.3 * self.random());
        self.add(Kind::Star { points, swerve }, from, life);
    }

    pub fn flash(&mut self, from: Vec2) {
        self.add(Kind::Flash, from, 0.5);
    }

    pub fn words(&mut self, from: Vec2, text: String, color: Color) {
        self.add(Kind::Words { text, color }, from, 1.1);
    }

    pub fn points_in_flight(&self) -> u64 {
        self.sparks
            .iter()
            .map(|spark| if let Kind::Star { points, .. } = spark.kind { points } else { 0 })
            .sum()
    }

    /// Returns whether a star landed.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let before = self.points_in_flight();
        self.sparks.retain_mut(|spark| {
            spark.age += seconds;
            spark.age < spark.life
        });
        self.points_in_flight() < before
    }

    /// `score` is where on the canvas the stars land.
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, score: Vec2) {
        let cell = layout.cell;
        for &Spark { ref kind, from, age, life } in &self.sparks {
            let (start, progress) = (layout.point(from), age / life);
            match *kind {
                Kind::Glint { speed, color } => {
                    let at = layout.point(from + speed * age + vec2(0.0, GRAVITY * age * age / 2.0));
                    canvas.figure_stretched(
                        GLINT,
                        square(at, 0.5 * cell * (1.0 - progress)),
                        0.5 * cell,
                        color,
                    );
                }
                Kind::Star { swerve, .. } => {
                    let bend = start + swerve * cell;
                    let at = |progress: f32| {
                        let share = progress.max(0.0).powf(1.6);
                        start.lerp(bend, share).lerp(bend.lerp(score, share), share)
                    };
                    for (lag, size) in [(0.09, 0.4), (0.06, 0.55), (0.03, 0.7), (0.0, 1.1)] {
                        canvas.glow(square(at(progress - lag), size * cell), GOLD.fade(0.55).glowing());
                    }
                    let side = 0.5 * cell;
                    canvas.figure_stretched(
                        STAR,
                        square(at(progress), side * (1.0 - 0.3 * progress)),
                        side,
                        GOLD,
                    );
                }
                Kind::Flash => {
                    let side = cell * (3.0 + 4.0 * ease_out(progress));
                    canvas.glow(square(start, side), EMBER.fade(1.0 - progress).glowing());
                    canvas.glow(square(start, 0.7 * side), Color::WHITE.fade(1.0 - 1.6 * progress).glowing());
                }
                Kind::Words { ref text, color } => {
                    let rise = if canvas.look.reduced_motion { 0.0 } else { 0.5 * cell * ease_out(progress) };
                    let style = Text::BODY.heavy().centered();
                    let style = style.fitted(text, (0.4 * cell).max(17.0), layout.board.w - LABEL_PADDING);
                    label(
                        canvas,
                        layout,
                        text,
                        start - vec2(0.0, rise),
                        style.color(color),
                        4.0 * (1.0 - progress),
                    );
                }
            }
        }
    }

    fn add(&mut self, kind: Kind, from: Vec2, life: f32) {
        self.sparks.push(Spark { kind, from, age: 0.0, life });
    }

    fn random(&mut self) -> f32 {
        self.seed = self.seed.wrapping_add(1);
        scatter(self.seed)
    }

    fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(TAU * self.random())
    }
}

/// Words on a dark lozenge, kept within the board's width.
fn label(canvas: &mut Canvas, layout: &Layout, text: &str, mut at: Vec2, style: Text, opacity: f32) {
    let (width, height) = (style.width(text) + LABEL_PADDING, style.line_height() + 2.0);
    at.x = at.x.min(layout.board.right() - width / 2.0).max(layout.board.x + width / 2.0);
    canvas.opacity = opacity.min(1.0);
    let plate = Rect::new(at.x - width / 2.0, at.y - height / 2.0, width, height);
    canvas.panel(plate, height / 2.0, theme::NIGHT.fade(0.8));
    canvas.text(text, at, style);
    canvas.opacity = 1.0;
}
