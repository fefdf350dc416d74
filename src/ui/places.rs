//! Controls and headings at places of their own within a row, for a pane that is not read from the top down.

use super::focus::Kind;
use super::{RADIUS, Ui};
use crate::draw::theme;
use crate::platform::reader::Role;
use macroquad::math::Rect;

impl Ui {
    /// A button over a picture, which the caller draws. It shows only when it has the focus or is pressed.
    pub fn button_at(&mut self, id: &str, label: &str, description: String, area: Rect) -> bool {
        let response = self.control(id, label, area, Kind::Button);
        self.last_item().description = description;
        if response.is_lit || response.is_pressed {
            self.canvas.panel(area, RADIUS, theme::ACCENT.fade(if response.is_pressed { 0.2 } else { 0.08 }));
            self.canvas.outline(area, RADIUS, 2.0, theme::ACCENT);
        }
        self.accept(response)
    }

    /// Tells a screen reader of a heading that the caller draws.
    pub fn heading_at(&mut self, text: &str, area: Rect) {
        self.note_text(Role::Heading, text, area);
    }

    /// A [`Self::start_focus_here`] that also scrolls a page to the next control, which will be at `area`.
    pub fn start_page_at(&mut self, area: Rect) {
        self.start_focus_here();
        let Some(pane) = &self.pane else { return };
        let memory = &mut self.memories[pane.memory];
        if memory.seconds_shown == 0.0 {
            // The page has yet to be measured, so its room stands in for it.
            memory.scroll += area.center().y - pane.viewport.y - 0.36 * self.card_room.h;
        }
    }
}
