//! The short-lived lights that a board's events leave. Places are in cells, so resizing does not disturb them.

use super::board::cut_at;
use super::callout::Callout;
use super::{Canvas, Color, Field, ease_out, scatter, square, theme};
use cairnfall_rules::{Cell, Event, Piece, Row, Spin, WIDTH};
use macroquad::math::{Rect, vec2};

/// A viewer at eight times speed makes effects faster than they fade.
const MOST_AT_ONCE: usize = 32;
const SPARKS_PER_CELL: u32 = 3;
/// In cells a second squared.
const SPARK_GRAVITY: f32 = 22.0;

#[derive(Clone, Copy)]
enum Effect {
    Trail { from: Piece, to: Piece },
    Flash(Piece),
    Twirl(Piece),
    Shatter { y: u8, row: Row },
    Rise { rows: u8 },
}

impl Effect {
    fn seconds(self) -> f32 {
        match self {
            Self::Trail { .. } | Self::Flash(_) => 0.22,
            Self::Twirl(_) | Self::Rise { .. } => 0.4,
            Self::Shatter { .. } => 0.75,
        }
    }
}

#[derive(Default)]
pub(super) struct Effects {
    /// Each with how far through its life it is.
    live: Vec<(Effect, f32)>,
    callout: Option<Callout>,
    /// How hard the board was last struck, in cells, and how long ago.
    blow: (f32, f32),
}

impl Effects {
    pub fn observe(&mut self, event: &Event) {
        match *event {
            Event::HardDropped { from, to } => {
                self.add(Effect::Trail { from, to });
                self.blow = (0.14, 0.0);
            }
            Event::RowCleared { y, row } => self.add(Effect::Shatter { y, row }),
            Event::Locked(lock) => {
                if lock.clear.spin != Spin::None {
                    self.add(Effect::Twirl(lock.piece));
                }
                match lock.clear.rows {
                    0 => self.add(Effect::Flash(lock.piece)),
                    rows => self.blow = (0.14 + 0.07 * f32::from(rows.min(4)), 0.0),
                }
                self.callout =
                    Callout::of_clear(lock.clear, lock.piece.kind, lock.surge).or(self.callout.take());
            }
            Event::GarbageRose { rows } => {
                // The piece that has just locked is no longer where it would flash.
                self.live.retain(|(effect, _)| !matches!(effect, Effect::Flash(_)));
                self.add(Effect::Rise { rows });
                self.blow = (-0.1 * f32::from(rows.min(5)), 0.0);
            }
            Event::LevelUp(level) => self.callout = Some(Callout::of_level(level, self.callout.take())),
            _ => {}
        }
    }

    fn add(&mut self, effect: Effect) {
        if self.live.len() < MOST_AT_ONCE {
            self.live.push((effect, 0.0));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.live.retain_mut(|(effect, progress)| {
            *progress += seconds / effect.seconds();
            *progress < 1.0
        });
        self.callout = self.callout.take().and_then(|callout| callout.aged(seconds));
        self.blow.1 += seconds;
    }

    /// How far the well is knocked down, in cells.
    pub fn dip(&self) -> f32 {
        let (strength, seconds) = self.blow;
        strength * 40.0 * seconds * (-20.0 * seconds).exp()
    }

    /// What goes under the stones.
    pub fn draw_behind(&self, canvas: &mut Canvas, field: Field) {
        if let Some(callout) = self.callout.as_ref().filter(|_| field.has_sides()) {
            callout.draw(canvas, field);
        }
        for &(effect, progress) in &self.live {
            match effect {
                Effect::Trail { from, to } if !canvas.look.reduced_motion => {
                    trail(canvas, field, from, to, progress)
                }
                Effect::Shatter { y, row } if !canvas.look.reduced_motion => {
                    sparks(canvas, field, y, row, progress * effect.seconds(), 1.0 - progress);
                }
                _ => {}
            }
        }
    }

    /// What goes over them, which only ever adds light.
    pub fn draw_lights(&self, canvas: &mut Canvas, field: Field) {
        for &(effect, progress) in &self.live {
            let left = 1.0 - ease_out(progress);
            match effect {
                Effect::Flash(piece) => {
                    for (x, y) in piece.cells() {
                        canvas.stone_light(field.cell_area(x, y), cut_at(x, y), 0.7 * left);
                    }
                }
                Effect::Twirl(piece) => {
                    let center = field.cell_area(i32::from(piece.x) + 1, i32::from(piece.y) + 1).center();
                    let color = canvas.stone_color(Cell::Piece(piece.kind));
                    canvas.glow(square(center, field.cell * (11.0 - 6.0 * left)), color.fade(left).glowing());
                }
                Effect::Shatter { y, .. } => beam(canvas, field, y, 1.0 - ease_out(2.5 * progress)),
                Effect::Rise { rows } => {
                    let height = f32::from(rows) * field.cell;
                    let risen = Rect { y: field.well.bottom() - height, h: height, ..field.well };
                    canvas.rect(risen, theme::DANGER.fade(0.5 * left).glowing());
                }
                Effect::Trail { .. } => {}
            }
        }
    }
}

fn trail(canvas: &mut Canvas, field: Field, from: Piece, to: Piece, progress: f32) {
    let light = canvas.stone_color(Cell::Piece(to.kind)).fade(0.34 * (1.0 - progress)).glowing();
    let length = f32::from(from.y - to.y) * field.cell * (1.0 - 0.6 * progress);
    let cells = to.cells();
    for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
        let top = field.cell_area(x, y);
        canvas.gradient(Rect { y: top.y - length, h: length, ..top }, Color::CLEAR, light);
    }
}

fn beam(canvas: &mut Canvas, field: Field, y: u8, strength: f32) {
    let (middle, height) = (field.point(0.0, f32::from(y) + 0.5).y, field.cell * strength);
    let beam = Rect { y: middle - height / 2.0, h: height, ..field.well };
    canvas.rect(beam, Color::WHITE.fade(0.65 * strength).glowing());
    let halo = Rect::new(
        beam.x - 3.0 * field.cell,
        middle - field.cell,
        beam.w + 6.0 * field.cell,
        2.0 * field.cell,
    );
    canvas.glow(halo, theme::ACCENT.fade(0.6 * strength).glowing());
}

/// Each spark's flight is a formula of its age, so sparks need no storage.
fn sparks(canvas: &mut Canvas, field: Field, y: u8, row: Row, seconds: f32, brightness: f32) {
    for (x, cell) in (0..WIDTH).filter_map(|x| Some((x as u32, row.cell(x)?))) {
        let color = canvas.stone_color(cell).mix(Color::WHITE, 0.25).fade(1.5 * brightness).glowing();
        for spark in 0..SPARKS_PER_CELL {
            let seed = 3 * ((u32::from(y) * 10 + x) * SPARKS_PER_CELL + spark);
            let velocity =
                vec2(1.5 * (x as f32 - 4.5) + 7.0 * (scatter(seed) - 0.5), 3.0 + 11.0 * scatter(seed + 1));
            let at = vec2(x as f32, y.into())
                + 0.5
                + (velocity - vec2(0.0, SPARK_GRAVITY * seconds / 2.0)) * seconds;
            let (center, size) =
                (field.point(at.x, at.y), field.cell * (0.1 + 0.22 * scatter(seed + 2)) * brightness);
            canvas.glow(square(center, 5.0 * size), color.fade(0.45));
            let corners = [vec2(0.0, -size), vec2(0.7 * size, 0.0), vec2(0.0, size), vec2(-0.7 * size, 0.0)];
            canvas.quad(corners.map(|corner| center + corner), [color; 4]);
        }
    }
}
