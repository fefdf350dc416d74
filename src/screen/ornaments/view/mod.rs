//! Shows a game by acting out its events, one at a time. Play and replay both go through here.

pub mod art;
mod layout;
mod marks;
mod motion;
mod scenery;
mod sparks;
mod tally;

pub use layout::{Layout, middle};
pub use scenery::{pane, snowfield};

use crate::audio::{Audio, Sound};
use crate::draw::{Canvas, inset, theme};
use crate::words::grouped;
use art::Pose;
use cairnfall_ornaments::{Cell, Event, Position, Tile};
use macroquad::math::Vec2;
use sparks::Sparks;

/// The share of its cell that a tile fills.
const TILE_SHARE: f32 = 0.88;
const GLOW_SECONDS: f32 = 0.25;

/// What the player's hands are doing to the board.
#[derive(Clone, Copy, Default)]
pub struct Touches {
    pub cursor: Option<Cell>,
    /// The tile that is picked up, and how far it is pulled, in cells.
    pub picked: Option<(Cell, Vec2)>,
    pub hint: Option<[Cell; 2]>,
}

pub struct View {
    /// With `event` already applied.
    position: Position,
    event: Option<Event>,
    age: f32,
    /// Whether the event stays on show once its time is up, and the score counts at once.
    pub holds: bool,
    sparks: Sparks,
    score_glow: f32,
}

impl View {
    pub fn new(position: Position) -> Self {
        Self { position, event: None, age: 0.0, holds: false, sparks: Sparks::default(), score_glow: 0.0 }
    }

    /// Standing at the end of `event`, which `position` includes.
    pub fn holding(position: Position, event: Option<Event>) -> Self {
        Self { age: event.as_ref().map_or(0.0, motion::seconds), event, holds: true, ..Self::new(position) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the last event has had its time.
    pub fn is_ready(&self) -> bool {
        self.event.as_ref().is_none_or(|event| self.age >= motion::seconds(event))
    }

    pub fn begin(&mut self, event: Event, canvas: &Canvas, audio: &mut Audio) {
        self.end(canvas, audio);
        self.position.apply(&event);
        if let Some(sound) = self.opening_sound(&event) {
            audio.play(sound);
        }
        let center = Vec2::splat(f32::from(self.position.board.size().side()) / 2.0);
        let words = match event {
            Event::Missed => Some((center, say!(ornaments_missed).to_owned(), theme::DANGER)),
            Event::LifeLost(cell) => {
                Some((middle(cell) - Vec2::Y * 0.7, say!(ornaments_life_lost).to_owned(), theme::DANGER))
            }
            Event::LifeGained(cell) => {
                Some((middle(cell) - Vec2::Y * 0.7, say!(ornaments_life_gained).to_owned(), theme::GOOD))
            }
            Event::LevelRose(level) => {
                Some((center - Vec2::Y, say!(ornaments_level_rose, level), theme::GOOD))
            }
            Event::Redealt(_) => Some((center, say!(ornaments_redealt).to_owned(), theme::INK)),
            _ => None,
        };
        if let Some((place, text, color)) = words {
            self.sparks.words(place, text, color);
        }
        (self.event, self.age) = (Some(event), 0.0);
    }

    pub fn advance(&mut self, canvas: &Canvas, audio: &mut Audio) {
        let seconds = canvas.frame_seconds();
        self.age += seconds;
        self.score_glow = (self.score_glow - seconds / GLOW_SECONDS).max(0.0);
        if self.sparks.advance(seconds) {
            self.score_glow = 1.0;
            audio.play(Sound::Star);
        }
        if self.is_ready() && !self.holds {
            self.end(canvas, audio);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, touches: Touches) {
        snowfield(canvas);
        scenery::frame(canvas, layout);
        canvas.clip = Some(inset(layout.board, -layout::RIM + 2.0));
        self.draw_tiles(canvas, layout, touches);
        canvas.clip = None;
        scenery::snowcap(canvas, layout);
        let score = tally::draw(canvas, layout.score, &self.position, self.score_shown(), self.score_glow);
        self.sparks.draw(canvas, layout, score);
    }

    fn draw_tiles(&self, canvas: &mut Canvas, layout: &Layout, touches: Touches) {
        let mut actors =
            motion::actors(&self.position.board, self.event.as_ref(), self.age, canvas.look.reduced_motion);
        for actor in &mut actors {
            if touches.hint.is_some_and(|cells| cells.contains(&actor.cell)) {
                actor.light = 0.15 + 0.5 * canvas.wave(1.4, 0.0);
            }
            if let Some((_, pull)) = touches.picked.filter(|&(cell, _)| cell == actor.cell) {
                (actor.place, actor.scale, actor.light) = (actor.place + pull, 1.14, 0.35);
            }
        }
        marks::reaches(canvas, layout, &actors);
        if let Some(event) = &self.event {
            marks::event(canvas, layout, event, self.holds);
        }
        let picked = touches.picked.map(|(cell, _)| (cell, theme::ACCENT));
        if let Some((cell, color)) = picked.or(touches.cursor.map(|cell| (cell, theme::INK))) {
            canvas.panel(layout.span(cell, cell), 0.2 * layout.cell, color.fade(0.16));
            canvas.outline(layout.span(cell, cell), 0.2 * layout.cell, 2.5, color);
        }
        let side = canvas.snap(TILE_SHARE * layout.cell);
        for is_raised in [false, true] {
            for actor in actors.iter().filter(|actor| (actor.scale > 1.0) == is_raised) {
                let pose = Pose {
                    scale: actor.scale,
                    light: actor.light,
                    ..Pose::new(layout.point(actor.place), side)
                };
                art::draw(canvas, actor.tile, pose);
            }
        }
    }

    /// In play, points count only when their stars land.
    fn score_shown(&self) -> u64 {
        if self.holds {
            return self.position.score;
        }
        let unbroken = self.event.as_ref().map_or(0, Event::points);
        self.position.score.saturating_add_signed(-unbroken).saturating_sub(self.sparks.points_in_flight())
    }

    fn opening_sound(&self, event: &Event) -> Option<Sound> {
        match *event {
            Event::Swapped(_) => Some(Sound::Swap),
            Event::Missed | Event::LifeLost(_) => Some(Sound::LifeLost),
            Event::LifeGained(_) => Some(Sound::LifeGained),
            Event::Matched { cascade, .. } => Some(Sound::Pluck(cascade.try_into().unwrap_or(u8::MAX))),
            Event::Exploded { .. } => Some(Sound::Fuse),
            Event::LevelRose(_) | Event::Redealt(_) => Some(Sound::AllClear),
            _ => None,
        }
    }

    /// What the event on show removed now breaks.
    fn end(&mut self, canvas: &Canvas, audio: &mut Audio) {
        let Some(event) = self.event.take() else { return };
        match &event {
            Event::Matched { cascade, lines, .. } => {
                for line in lines {
                    let ends = middle(line.start) + middle(line.cells().last().unwrap_or(line.start));
                    let times = if *cascade > 1 { format!(" ×{cascade}") } else { String::new() };
                    self.sparks.words(
                        ends / 2.0,
                        format!("+{}{times}", grouped((line.points() * self.position.level).into())),
                        art::GOLD,
                    );
                }
            }
            Event::Exploded { bombs, penalty, .. } => {
                audio.play(Sound::Blast);
                if let Some(&bomb) = bombs.first().filter(|_| *penalty > 0) {
                    self.sparks.words(
                        middle(bomb),
                        format!("−{}", grouped((*penalty).into())),
                        theme::DANGER,
                    );
                }
            }
            Event::Fell { .. } => audio.play(Sound::Settle),
            _ => {}
        }
        if !canvas.look.reduced_motion {
            self.shatter(&event, canvas);
        }
    }

    fn shatter(&mut self, event: &Event, canvas: &Canvas) {
        let tiles = motion::removed(event);
        let mut points = event.points().max(0).cast_unsigned();
        for (index, &(cell, tile)) in tiles.iter().enumerate() {
            let is_match = matches!(event, Event::Matched { .. });
            self.sparks.shatter(middle(cell), art::color_of(canvas, tile), if is_match { 2.2 } else { 4.5 });
            if is_match {
                let share = points / (tiles.len() - index) as u64;
                points -= share;
                self.sparks.star(middle(cell), share);
            } else if tile == (Tile::Bomb { fuse: 0 }) {
                self.sparks.flash(middle(cell));
            }
        }
    }
}
