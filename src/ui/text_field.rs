//! A line to type in.

use super::focus::Kind;
use super::{Block, PADDING, RADIUS, ROW_HEIGHT, Ui, scaled};
use crate::draw::{Text, theme};
use crate::platform::reader::Role;
use crate::platform::{TextField, TextView};
use macroquad::math::{Rect, vec2};

const BELOW_LABEL: f32 = 6.0;

impl Ui {
    /// `hint` shows while it is empty. Returns true when the player presses Enter in it.
    pub fn text_field(&mut self, id: &str, label: &str, hint: &str, field: &mut TextField) -> bool {
        let name = Block::new(label, Text::NOTE, self.row_width());
        let row = self.row(name.height() + BELOW_LABEL + ROW_HEIGHT);
        name.draw(&mut self.canvas, Rect { h: name.height() + 2.0, ..row });
        let area = Rect { y: row.bottom() - ROW_HEIGHT, h: ROW_HEIGHT, ..row };
        let response = self.control(id, label, area, Kind::Typed);
        let item = self.last_item();
        (item.role, item.description, item.value) =
            (Role::TextField, hint.to_owned(), field.text().to_owned());
        let Some(pane) = &self.pane else { return false };
        let memory = &mut self.memories[pane.memory];
        let is_typing = response.has_focus && (self.shows_focus || memory.was_pointed_at);

        let line = Rect { x: area.x + PADDING, w: area.w - 2.0 * PADDING, ..area };
        // A page's element cannot be clipped, so it is there only while the middle of its box is.
        let is_on_show = pane.is_active && pane.viewport.contains(area.center());
        if is_on_show && field.show(scaled(line, self.canvas.zoom()), is_typing) {
            (memory.focus, memory.was_pointed_at, self.loose_focus) = (memory.spots.len() - 1, true, None);
        }
        self.canvas.panel(area, RADIUS, theme::NIGHT.fade(0.8));
        let (width, color) = if is_typing { (2.0, theme::ACCENT) } else { (1.0, theme::BORDER) };
        self.canvas.outline(area, RADIUS, width, color);
        if field.text().is_empty() {
            Block::new(hint, Text::BODY.color(theme::FAINT), line.w).draw(&mut self.canvas, line);
        }
        if let Some(view) = field.view() {
            self.typed_text(&view, line, is_typing);
        }
        response.is_accepted
    }

    /// Slides a long text along so that the caret stays in view.
    fn typed_text(&mut self, view: &TextView, line: Rect, is_typing: bool) {
        let caret = view.caret.filter(|_| is_typing).map(|caret| Text::BODY.caret(view.text, caret));
        let start = vec2(line.x - (caret.unwrap_or(0.0) + 2.0 - line.w).max(0.0), line.center().y);
        let pane_clip = self.canvas.clip;
        self.canvas.clip = Some(pane_clip.and_then(|clip| clip.intersect(line)).unwrap_or_default());
        let width = self.canvas.text(view.text, start, Text::BODY);
        let bar = |x: f32, width: f32| Rect::new(start.x + x, start.y - 11.0, width, 22.0);
        if view.selected {
            self.canvas.rect(bar(0.0, width), theme::ACCENT.fade(0.3));
        }
        if let Some(caret) = caret.filter(|_| self.canvas.cycle(1.0) < 0.6) {
            self.canvas.rect(bar(caret, 1.5), theme::ACCENT);
        }
        self.canvas.clip = pane_clip;
    }
}
