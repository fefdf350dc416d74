//! The well as something to paint, by pointer or by a cursor, and the brushes for it.

use crate::audio::Sound;
use crate::context::Context;
use crate::draw::{Canvas, Text, inset, square, theme};
use crate::input::{Device, Nav, Phase};
use crate::ui::{Block, ROW_HEIGHT, Ui};
use cairnfall_rules::{Cell, Kind, VISIBLE_HEIGHT, WIDTH};
use cairnfall_training::{Challenge, Paint};
use macroquad::math::{Rect, Vec2, vec2};

const COLUMNS: u8 = WIDTH as u8;
const ROWS: u8 = VISIBLE_HEIGHT as u8;
/// In points. Rows are left out before cells get smaller than a fingertip needs.
const EASY_CELL: f32 = 28.0;
/// Empty rows that are always shown over the highest paint.
const HEADROOM: u8 = 2;

struct Stroke {
    pointer: u64,
    paint: Paint,
    at: Vec2,
}

pub struct Grid {
    /// None erases.
    brush: Option<Cell>,
    paints_outlines: bool,
    /// Empty while it is not shown.
    area: Rect,
    cell: f32,
    rows: u8,
    stroke: Option<Stroke>,
    cursor: (u8, u8),
    has_cursor: bool,
}

impl Default for Grid {
    fn default() -> Self {
        let (area, cell, rows, stroke, cursor, has_cursor) = Default::default();
        Self {
            brush: Some(Cell::Garbage),
            paints_outlines: false,
            area,
            cell,
            rows,
            stroke,
            cursor,
            has_cursor,
        }
    }
}

impl Grid {
    /// It grows with the stack, but never under a moving finger.
    pub fn lay_out(&mut self, room: Option<Rect>, challenge: &Challenge, canvas: &Canvas) {
        if self.stroke.is_some() {
            return;
        }
        let room = inset(room.unwrap_or_default(), 2.0);
        let needed = challenge.painted_rows().max(if self.has_cursor { self.cursor.1 } else { 0 }) + HEADROOM;
        let widest = room.w / f32::from(COLUMNS);
        self.rows = ((room.h / EASY_CELL.min(widest)) as u8).max(needed).clamp(6, ROWS);
        self.cell = canvas.snap(widest.min(room.h / f32::from(self.rows)) - canvas.hairline() / 2.0).max(0.0);
        let size = vec2(COLUMNS.into(), self.rows.into()) * self.cell;
        self.area = Rect::new(
            canvas.snap(room.center().x - size.x / 2.0),
            canvas.snap(room.bottom() - size.y),
            size.x,
            size.y,
        );
    }

    /// For tests: the lower left corner, and the side of a cell.
    pub fn place(&self) -> [i32; 3] {
        [self.area.x, self.area.bottom(), self.cell].map(|length| length as i32)
    }

    pub fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn has_cursor(&self) -> bool {
        self.has_cursor
    }

    fn paint_of(&self, brush: Option<Cell>) -> Paint {
        match (brush, self.paints_outlines) {
            (None, _) => Paint::Empty,
            (Some(cell), false) => Paint::Stone(cell),
            (Some(Cell::Piece(kind)), true) => Paint::Outline(Some(kind)),
            (Some(Cell::Garbage), true) => Paint::Outline(None),
        }
    }

    /// A brush erases what it would paint, so one brush does for most work.
    fn paint_over(&self, (x, y): (u8, u8), challenge: &Challenge) -> Paint {
        Some(self.paint_of(self.brush))
            .filter(|&paint| paint != challenge.paint_at(x, y))
            .unwrap_or(Paint::Empty)
    }

    fn cell_at(&self, at: Vec2) -> Option<(u8, u8)> {
        let (x, y) = ((at.x - self.area.x) / self.cell, (self.area.bottom() - at.y) / self.cell);
        (self.cell > 0.0 && self.area.contains(at))
            .then(|| ((x as u8).min(COLUMNS - 1), (y as u8).min(self.rows - 1)))
    }

    fn cell_area(&self, x: u8, y: u8) -> Rect {
        Rect::new(
            self.area.x + f32::from(x) * self.cell,
            self.area.bottom() - f32::from(y + 1) * self.cell,
            self.cell,
            self.cell,
        )
    }

    pub fn follow_pointer(&mut self, challenge: &mut Challenge, context: &Context) {
        for event in context.input.pointers() {
            let at = event.at / context.ui.canvas.zoom();
            if event.phase == Phase::Down {
                self.stroke = self.cell_at(at).map(|cell| Stroke {
                    pointer: event.id,
                    paint: self.paint_over(cell, challenge),
                    at,
                });
            }
            let Some(Stroke { pointer, paint, at: from }) =
                self.stroke.take_if(|stroke| stroke.pointer == event.id)
            else {
                continue;
            };
            if event.phase == Phase::Cancel {
                continue;
            }
            // A quick hand is reported only now and then.
            let steps = (3.0 * from.distance(at) / self.cell).min(200.0) as u8 + 1;
            for (x, y) in
                (1..=steps).filter_map(|step| self.cell_at(from.lerp(at, f32::from(step) / f32::from(steps))))
            {
                challenge.paint(x, y, paint);
            }
            self.stroke = (event.phase != Phase::Up).then_some(Stroke { pointer, paint, at });
        }
        self.stroke.take_if(|_| context.was_interrupted);
    }

    /// In place of the panel's controls, while the cursor has the keys.
    pub fn follow_keys(&mut self, challenge: &mut Challenge, goes_back: bool, context: &mut Context) {
        let steps = context.input.navigation().to_vec();
        for &step in &steps {
            let (x, y) = self.cursor;
            self.cursor = match step {
                Nav::Left => (x.saturating_sub(1), y),
                Nav::Right => ((x + 1).min(COLUMNS - 1), y),
                Nav::Down => (x, y.saturating_sub(1)),
                Nav::Up => (x, (y + 1).min(ROWS - 1)),
                _ => (x, y),
            };
            if step == Nav::Accept {
                challenge.paint(x, y, self.paint_over((x, y), challenge));
            }
            context.audio.play(if step == Nav::Accept { Sound::Lock } else { Sound::MenuMove });
        }
        let ((x, y), ui) = (self.cursor, &mut context.ui);
        let place = say!(editor_cell, column = x + 1, row = y + 1, content = name(challenge.paint_at(x, y)));
        ui.prose(&place, Text::BODY.heavy().centered());
        ui.prose(say!(editor_keys_note), Text::NOTE.centered());
        if !steps.is_empty() {
            ui.announce(place);
        }
        self.has_cursor = !goes_back && context.input.last_device() != Device::Touch;
    }

    pub fn keys_button(&mut self, context: &mut Context) {
        if context.input.last_device() != Device::Touch && context.ui.button("keys", say!(editor_use_keys)) {
            self.has_cursor = true;
            context.ui.ignore_repeat(context.now);
            context.ui.announce(say!(editor_keys_note));
        }
    }

    /// It leaves half a row for one more button.
    pub fn palette(&mut self, ui: &mut Ui) {
        let stones = Kind::ALL.map(|kind| Some(Cell::Piece(kind)));
        for (index, brush) in [Some(Cell::Garbage)].into_iter().chain(stones).chain([None]).enumerate() {
            if index % 5 == 0 {
                ui.columns(5 - index / 5);
            }
            let paint = self.paint_of(brush);
            let name = if brush.is_some() { name(paint) } else { say!(editor_erase).to_owned() };
            let label = if brush == self.brush { say!(editor_chosen, name) } else { name.clone() };
            let (area, is_used) = ui.blank_button(&format!("brush-{index}"), &label, ROW_HEIGHT);
            draw_paint(&mut ui.canvas, square(area.center(), 26.0), paint, index);
            if let Some(Cell::Piece(kind)) = brush {
                // Colour alone does not tell everyone which it is.
                let corner = Rect::new(area.right() - 15.0, area.bottom() - 17.0, 11.0, 13.0);
                ui.canvas.text_in(&kind.letter().to_string(), corner, Text::sized(11.0).heavy().centered());
            }
            if brush.is_none() {
                Block::new(&name, Text::sized(14.0).heavy().centered(), area.w - 6.0)
                    .draw(&mut ui.canvas, inset(area, 3.0));
            }
            if brush == self.brush {
                ui.canvas.outline(inset(area, 3.0), 7.0, 2.5, theme::INK);
            }
            if is_used {
                self.brush = brush;
            }
        }
        ui.columns(2);
        ui.toggle("outline", say!(editor_outline), &mut self.paints_outlines);
    }

    pub fn draw(&self, canvas: &mut Canvas, challenge: &Challenge) {
        if self.cell <= 0.0 {
            return;
        }
        canvas.rect(self.area, theme::NIGHT);
        canvas.outline(inset(self.area, -2.0), 3.0, 2.0, theme::BORDER);
        for (x, y) in (0..self.rows).flat_map(|y| (0..COLUMNS).map(move |x| (x, y))) {
            canvas.rect(inset(self.cell_area(x, y), canvas.hairline()), theme::CONTROL);
            draw_paint(canvas, self.cell_area(x, y), challenge.paint_at(x, y), (x + 2 * y).into());
        }
        if self.has_cursor {
            canvas.outline(
                inset(self.cell_area(self.cursor.0, self.cursor.1), -2.0),
                5.0,
                3.0,
                theme::ACCENT,
            );
        }
    }
}

fn draw_paint(canvas: &mut Canvas, area: Rect, paint: Paint, cut: usize) {
    match paint {
        Paint::Empty => {}
        Paint::Stone(cell) => canvas.stone(area, cell, cut, 0.0),
        Paint::Outline(kind) => canvas.outline_stone(area, kind),
    }
}

fn name(paint: Paint) -> String {
    match paint {
        Paint::Empty => say!(editor_empty).to_owned(),
        Paint::Stone(Cell::Garbage) => say!(rules_garbage).to_owned(),
        Paint::Stone(Cell::Piece(kind)) => kind.letter().to_string(),
        Paint::Outline(None) => say!(editor_outline).to_owned(),
        Paint::Outline(Some(kind)) => say!(editor_outline_of, content = kind.letter().to_string()),
    }
}
