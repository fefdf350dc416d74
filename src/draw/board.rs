//! One board on the screen.

use super::effects::Effects;
use super::{Canvas, Color, Field, Text, inset, theme};
use crate::settings::Skin;
use cairnfall_rules::{Board, Cell, Event, Incoming, Kind, Piece, VISIBLE_HEIGHT, WIDTH};
use cairnfall_training::Outline;
use macroquad::math::{Rect, vec2};

/// A stack this high, counting the garbage aimed at it, is in danger.
const DANGER_HEIGHT: u32 = 16;
/// Settled stones are a little darker than the one in play.
const SETTLED: f32 = 0.1;
const SPENT: f32 = 0.75;
/// In points. With smaller cells, sparks and a ghost are only noise.
const LEAST_DETAILED_CELL: f32 = 7.0;
/// The ticks over which the meter fills, before rubble rises by the clock.
const RUBBLE_DELAY: u32 = 2 * cairnfall_rules::TICKS_PER_SECOND;

/// What to show of a board in one frame.
#[derive(Clone, Copy)]
pub struct BoardScene<'a> {
    pub board: &'a Board,
    pub incoming: &'a [Incoming],
    /// The ticks that garbage takes to ripen.
    pub garbage_delay: u32,
    /// Hides the pieces, so that a pause is no time to plan.
    pub covered: bool,
    /// A placement to point out, as the coach does.
    pub hint: Option<Piece>,
    /// Cells to fill, in a challenge.
    pub outlines: &'a [Outline],
    /// It has stopped for good, even if it has not topped out.
    pub is_out: bool,
    /// Its player's colour, for its walls.
    pub rim: Option<Color>,
}

impl<'a> BoardScene<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self {
            board,
            incoming: board.rising_rubble(),
            garbage_delay: RUBBLE_DELAY,
            covered: false,
            hint: None,
            outlines: &[],
            is_out: false,
            rim: None,
        }
    }

    pub fn is_in_danger(&self) -> bool {
        let incoming: u32 = self.incoming.iter().map(|attack| attack.rows).sum();
        !self.has_ended() && self.board.well().height() as u32 + incoming >= DANGER_HEIGHT
    }

    fn has_ended(&self) -> bool {
        self.is_out || (self.board.is_over() && !self.board.is_out_of_pieces())
    }
}

/// Draws a board as it is now, with effects from the events it has been shown. Effects only decorate: the
/// well is never drawn late, and nothing opaque goes over it.
#[derive(Default)]
pub struct BoardView {
    effects: Effects,
    /// These ease between 0 and 1.
    alarm: f32,
    ruin: f32,
}

impl BoardView {
    pub fn observe(&mut self, event: &Event) {
        self.effects.observe(event);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, mut field: Field, scene: BoardScene) {
        let seconds = canvas.frame_seconds();
        let ease = |value: &mut f32, on: bool, rate: f32| {
            *value += (f32::from(on) - *value) * (rate * seconds).min(1.0)
        };
        ease(&mut self.alarm, scene.is_in_danger(), 6.0);
        ease(&mut self.ruin, scene.has_ended(), 3.0);
        self.effects.advance(seconds);

        if field.has_sides() {
            side_boxes(canvas, field, scene);
        }
        if !canvas.look.reduced_motion {
            field.well.y += canvas.snap(self.effects.dip() * field.cell);
        }
        self.frame(canvas, field, scene.rim);
        meter(canvas, field, scene);
        charge(canvas, field, scene);
        if !scene.covered {
            if field.cell >= LEAST_DETAILED_CELL {
                self.effects.draw_behind(canvas, field);
            }
            let outer_clip = canvas.clip.replace(
                canvas.clip.map_or(field.shown(), |clip| clip.intersect(field.shown()).unwrap_or_default()),
            );
            for outline in scene.outlines {
                canvas.outline_stone(field.cell_area(outline.x.into(), outline.y.into()), outline.kind);
            }
            self.stack(canvas, field, scene.board);
            if !scene.is_out {
                piece_in_play(canvas, field, scene);
            }
            canvas.clip = outer_clip;
            self.effects.draw_lights(canvas, field);
        }
    }

    fn frame(&self, canvas: &mut Canvas, field: Field, rim: Option<Color>) {
        let (well, thin) = (field.well, canvas.hairline());
        let alarm = self.alarm * (0.65 + 0.35 * canvas.wave(0.9, 0.0));
        canvas.hide_sky(well);
        let is_stark = canvas.look.skin == Skin::HighContrast;
        if is_stark {
            canvas.rect(field.shown(), Color::BLACK);
        } else {
            canvas.gradient(well, theme::NIGHT.fade(0.72), theme::NIGHT.fade(0.9));
        }
        if alarm > 0.01 {
            // A small well is seen from the corner of the eye.
            let (reach, strength) = if field.has_sides() { (0.5, 0.3) } else { (1.0, 0.7) };
            canvas.gradient(
                Rect { h: reach * well.h, ..well },
                theme::DANGER.fade(strength * alarm),
                Color::CLEAR,
            );
        }
        if field.has_sides() {
            let grid = if is_stark { theme::EDGE } else { theme::CONTROL.fade(0.6) };
            for x in 1..WIDTH {
                canvas.rect(Rect { x: field.point(x as f32, 0.0).x, w: thin, ..well }, grid);
            }
            for y in 1..VISIBLE_HEIGHT {
                canvas.rect(Rect { y: field.point(0.0, y as f32).y, h: thin, ..well }, grid);
            }
        }
        let wall = canvas.snap(0.09 * field.cell).max(thin);
        let rim = rim
            .map_or(Color::hex(0xc9d2f0), |rim| rim.fade(1.0 - 0.6 * self.ruin))
            .mix(theme::DANGER, self.alarm);
        for x in [well.x - wall, well.right()] {
            let top = rim.fade(if is_stark { 0.9 } else { 0.25 + 0.7 * alarm });
            canvas.gradient(Rect { x, w: wall, ..well }, top, rim.fade(0.9));
        }
        let floor = Rect::new(well.x - wall, well.bottom(), well.w + 2.0 * wall, 2.0 * wall);
        canvas.rect(floor, rim.fade(0.9));
    }

    fn stack(&self, canvas: &mut Canvas, field: Field, board: &Board) {
        for (y, row) in (0..).zip(board.well().rows()) {
            // The stack goes dark from the top down.
            let ruin = (2.0 * self.ruin - 1.0 + y as f32 / VISIBLE_HEIGHT as f32).clamp(0.0, self.ruin);
            for (x, cell) in (0..).zip(0..WIDTH).filter_map(|(x, column)| Some((x, row.cell(column)?))) {
                canvas.stone(field.cell_area(x, y), cell, cut_at(x, y), SETTLED + 0.6 * ruin);
            }
        }
    }
}

impl Canvas {
    /// Under the pieces and figures beside a well.
    pub(super) fn side_shade(&self) -> Color {
        if self.look.skin == Skin::HighContrast { Color::BLACK } else { theme::SHADE }
    }

    /// A place to fill with this kind of piece, or any. It is square and dotted, so that it is never taken for a ghost.
    pub fn outline_stone(&mut self, area: Rect, kind: Option<Kind>) {
        let color = kind.map_or(theme::INK, |kind| self.stone_color(Cell::Piece(kind)));
        self.rect(inset(area, self.hairline()), color.fade(0.22));
        match kind.filter(|_| self.look.shapes) {
            Some(kind) => self.stone(inset(area, 0.22 * area.w), Cell::Piece(kind), 0, 0.0),
            None => self.disc(area.center(), 0.11 * area.w, color),
        }
    }
}

pub(super) fn cut_at(x: i32, y: i32) -> usize {
    (x + 2 * y + x * y / 3) as usize
}

fn piece_in_play(canvas: &mut Canvas, field: Field, scene: BoardScene) {
    for (x, y) in scene.hint.iter().flat_map(|hint| hint.cells()) {
        canvas.ghost_stone(field.cell_area(x, y), Color::WHITE);
        canvas.disc(field.cell_area(x, y).center(), 0.14 * field.cell, Color::WHITE);
    }
    let (Some(piece), Some(ghost)) = (scene.board.piece(), scene.board.ghost()) else { return };
    let cell = Cell::Piece(piece.kind);
    let color = canvas.stone_color(cell);
    if canvas.look.ghost && field.cell >= LEAST_DETAILED_CELL {
        for (x, y) in ghost.cells() {
            canvas.ghost_stone(field.cell_area(x, y), color);
        }
    }
    let locking = scene.board.lock_delay_percent() as f32 / 100.0;
    for (cut, (x, y)) in piece.cells().into_iter().enumerate() {
        canvas.stone(field.cell_area(x, y), cell, cut, 0.0);
        canvas.stone_light(field.cell_area(x, y), cut, 0.04 + 0.3 * locking);
    }
}

fn side_boxes(canvas: &mut Canvas, field: Field, scene: BoardScene) {
    let (board, small) = (scene.board, field.small_cell());
    let hold = board.hold();
    let boxes = [
        (say!(well_hold), field.hold_box(), hold.as_slice(), if board.can_hold() { 0.0 } else { SPENT }),
        (say!(well_next), field.preview_box(board.previews().len()), board.previews(), 0.0),
    ];
    let shown = usize::from(!board.has_hold())..if board.previews().is_empty() { 1 } else { 2 };
    for &(name, area, kinds, dimness) in &boxes[shown] {
        canvas.panel(area, 0.35 * field.cell, canvas.side_shade());
        let label = field.label_within(name, area.w - 2.0).centered();
        // The pieces say enough where there is no room for the word.
        if label.shrinks_to(name, area.w - 2.0) {
            canvas.text(name, vec2(area.center().x, area.y + 0.85 * label.line_height()), label);
        }
        for (index, &kind) in kinds.iter().enumerate().filter(|_| !scene.covered) {
            canvas.piece_icon(kind, field.slot(area, index), small, dimness);
        }
    }
}

/// Opposite the garbage: the rows that breaking the back-to-back chain would send.
fn charge(canvas: &mut Canvas, field: Field, scene: BoardScene) {
    let rows = scene.board.charge();
    if rows == 0 || scene.has_ended() {
        return;
    }
    let (meter, height) = (field.meter(), rows.min(VISIBLE_HEIGHT as u32) as f32 * field.cell);
    let x = field.well.right() + field.well.x - meter.right();
    let bar = Rect::new(x, field.well.bottom() - height, meter.w, height);
    canvas
        .glow(inset(bar, -0.6 * field.cell), theme::CHARGE.fade(0.3 + 0.3 * canvas.wave(1.2, 0.0)).glowing());
    canvas.rect(bar, theme::CHARGE);
    if field.has_sides() {
        let style = Text::sized((0.8 * field.cell).max(12.0)).heavy().right().tabular().color(theme::CHARGE);
        canvas.text(&format!("+{rows}"), field.point(WIDTH as f32, VISIBLE_HEIGHT as f32 + 0.7), style);
    }
}

/// A bar for each attack, oldest lowest. Amber fills it as it ripens, and red means it can rise.
fn meter(canvas: &mut Canvas, field: Field, scene: BoardScene) {
    let (column, mut rows_below) = (field.meter(), 0);
    for attack in scene.incoming {
        let rows = attack.rows.min((VISIBLE_HEIGHT as u32).saturating_sub(rows_below));
        rows_below += rows;
        let top = field.point(0.0, rows_below as f32).y;
        let bar = Rect {
            y: top + canvas.hairline(),
            h: rows as f32 * field.cell - 2.0 * canvas.hairline(),
            ..column
        };
        let waiting = attack.ripe_at.saturating_sub(scene.board.ticks()) as f32 / scene.garbage_delay as f32;
        if waiting > 0.0 {
            canvas.rect(bar, theme::ACCENT.fade(0.4));
            let empty = bar.h * waiting.min(1.0);
            canvas.rect(Rect { y: bar.y + empty, h: bar.h - empty, ..bar }, theme::ACCENT);
        } else if rows > 0 {
            let throb = 0.3 + 0.4 * canvas.wave(0.45, 0.0);
            canvas.glow(inset(bar, -0.7 * field.cell), theme::DANGER.fade(throb).glowing());
            canvas.rect(bar, theme::DANGER);
        }
    }
}
