//! A tiny well at one moment of its script.

use super::script::{COLUMNS, ROWS, Script, is_full};
use crate::draw::{Canvas, Color, ease_out, inset, theme};
use cairnfall_rules::Cell;
use macroquad::math::{Rect, Vec2};

/// Shares of a piece's turn: it has landed by the first, and full rows have gone by the second.
const LANDED: f32 = 0.55;
const CLEARED: f32 = 0.82;

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Plain,
    /// Full rows race off to the right.
    Racing,
    /// An outline shows where the piece will go.
    Guided,
}

#[derive(Clone, Copy)]
pub struct TinyWell {
    pub area: Rect,
    cell: f32,
}

impl TinyWell {
    /// The largest that is no taller than `height`, with the middle of its floor at `base`.
    pub fn standing(canvas: &Canvas, base: Vec2, height: f32) -> Self {
        let cell = canvas.snap(height / ROWS as f32 - canvas.hairline() / 2.0);
        let (width, height) = (COLUMNS as f32 * cell, ROWS as f32 * cell);
        let (x, y) = (canvas.snap(base.x - width / 2.0), canvas.snap(base.y) - height);
        Self { area: Rect::new(x, y, width, height), cell }
    }

    /// `time` is in pieces.
    pub fn play(self, canvas: &mut Canvas, script: &Script, time: f32, manner: Manner) {
        self.frame(canvas);
        let (step, share) = (script.step(time as usize), time.fract());
        if share >= CLEARED {
            let settling = ease_out((share - CLEARED) / (1.0 - CLEARED));
            for (to, (from, row)) in (0..).zip(step.settled()) {
                self.row(canvas, &row, 0.0, from as f32 + (to - from) as f32 * settling);
            }
            return;
        }
        let clearing = (share - LANDED) / (CLEARED - LANDED);
        for (y, mut row) in step.rows.iter().copied().enumerate() {
            if share < LANDED {
                step.cells.iter().filter(|cell| cell.1 == y).for_each(|cell| row[cell.0] = None);
            }
            if is_full(&row) {
                self.clearing_row(canvas, &row, y as f32, clearing, manner);
            } else {
                self.row(canvas, &row, 0.0, y as f32);
            }
        }
        if share < LANDED {
            let (left, stone) = (1.0 - share / LANDED, Cell::Piece(step.kind));
            let lowest = step.cells.iter().fold(ROWS, |lowest, cell| lowest.min(cell.1));
            let (lift, opacity) = ((ROWS - lowest) as f32 * left, canvas.opacity);
            for (x, y) in step.cells {
                if manner == Manner::Guided {
                    canvas.ghost_stone(self.place(x as f32, y as f32), theme::ACCENT);
                }
                canvas.opacity *= (6.0 * (1.0 - left)).min(1.0);
                canvas.stone(self.place(x as f32, y as f32 + lift), stone, x, 0.0);
                canvas.opacity = opacity;
            }
        }
    }

    pub fn frame(self, canvas: &mut Canvas) {
        let (area, wall, rim) = (self.area, canvas.hairline(), Color::hex(0xc9d2f0));
        canvas.gradient(area, theme::NIGHT.fade(0.25), theme::NIGHT.fade(0.8));
        for x in [area.x - wall, area.right()] {
            canvas.gradient(Rect { x, w: wall, ..area }, rim.fade(0.05), rim.fade(0.7));
        }
        canvas.rect(Rect::new(area.x - wall, area.bottom(), area.w + 2.0 * wall, wall), rim.fade(0.7));
    }

    fn clearing_row(self, canvas: &mut Canvas, row: &[Option<Cell>], y: f32, share: f32, manner: Manner) {
        let gone = if manner == Manner::Racing { 1.6 * COLUMNS as f32 * share * share } else { 0.0 };
        let (opacity, strip) = (canvas.opacity, Rect { w: self.area.w, ..self.place(gone, y) });
        canvas.opacity *= 1.0 - share * share;
        self.row(canvas, row, gone, y);
        canvas.glow(inset(strip, -self.cell), theme::ACCENT.fade(0.9).glowing());
        let trail = Rect { x: self.area.x, w: strip.right() - self.area.x, ..inset(strip, 0.36 * self.cell) };
        canvas.rect(trail, Color::WHITE.fade(0.7 * share).glowing());
        canvas.opacity = opacity;
    }

    fn row(self, canvas: &mut Canvas, row: &[Option<Cell>], shift: f32, y: f32) {
        // Rubble comes up through the floor.
        let outer = canvas.clip;
        let room = outer.unwrap_or(canvas.area());
        canvas.clip = Some(Rect { h: (self.area.bottom() - room.y).min(room.h).max(0.0), ..room });
        for (x, cell) in row.iter().enumerate().filter_map(|(x, cell)| Some((x, (*cell)?))) {
            canvas.stone(self.place(x as f32 + shift, y), cell, x, 0.08);
        }
        canvas.clip = outer;
    }

    fn place(self, x: f32, y: f32) -> Rect {
        Rect::new(
            self.area.x + x * self.cell,
            self.area.bottom() - (y + 1.0) * self.cell,
            self.cell,
            self.cell,
        )
    }
}
