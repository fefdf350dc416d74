//! Panes that stand on a card, under a title.

use super::outline::Home;
use super::pane::{Memory, SECONDS_TO_APPEAR};
use super::{Block, GAP, ROW_HEIGHT, Ui};
use crate::draw::{Color, Text, ease_out, icon, inset, theme};
use crate::input::Nav;
use crate::platform::reader::Role;
use macroquad::math::Rect;

const PAGE_WIDTH: f32 = 520.0;
const DIALOG_WIDTH: f32 = 400.0;
/// What a phone gives a card, so every card works at this width.
const PHONE_WIDTH: f32 = 374.0;
const HEADER_HEIGHT: f32 = 58.0;
const MARGIN: f32 = 16.0;
/// The corner buttons need this much beside a card, or else a row above it.
const CORNER_WIDTH: f32 = 2.0 * ROW_HEIGHT;
/// Only larger text makes a card narrower than this.
const NARROW: f32 = 300.0;
/// What the way back takes of a page's header.
const ARROW_WIDTH: f32 = 32.0;

impl Ui {
    /// Opens a card with a title and a way back, in the middle of the screen. Ask [`Self::back`] after it.
    pub fn page(&mut self, id: &str, title: &str) {
        self.page_in(self.card_room, id, title);
    }

    /// The same from the top of its room, so that its controls stay put while what is below them changes.
    pub fn hanging_page(&mut self, id: &str, title: &str) {
        self.is_card_hanging = true;
        self.page(id, title);
    }

    /// The same in the middle of `room`, to leave the rest of the screen for something else.
    pub fn page_in(&mut self, room: Rect, id: &str, title: &str) {
        let (memory, outer_opacity) = self.recall(id);
        let (header, viewport) = self.card(memory, room, PAGE_WIDTH, title, ARROW_WIDTH);
        let arrow = Rect::new(
            header.x + ARROW_WIDTH - ROW_HEIGHT,
            header.center().y - ROW_HEIGHT / 2.0,
            ROW_HEIGHT,
            ROW_HEIGHT,
        );
        self.icon(arrow, icon::LEFT);
        if self.loose_control("back", say!(back), arrow, Home::Header) && self.active == Some(memory) {
            self.step = Some(Nav::Back);
        }
        let header = Rect { x: arrow.right(), w: header.right() - arrow.right(), ..header };
        self.note_text(Role::Title, title, header);
        title_block(title, Text::TITLE, header.w).draw(&mut self.canvas, header);
        self.open(memory, viewport, outer_opacity);
    }

    /// Opens a narrower card over a darkened screen. Its focus starts afresh each time it appears.
    pub fn dialog(&mut self, id: &str, title: &str) {
        let (memory, outer_opacity) = self.recall(id);
        let seconds_shown = self.memories[memory].seconds_shown;
        if seconds_shown == 0.0 {
            (self.memories[memory].focus, self.memories[memory].scroll) = (0, 0.0);
        }
        self.canvas.rect(self.canvas.area(), theme::NIGHT.fade(0.5));
        let (header, viewport) = self.card(memory, self.card_room, DIALOG_WIDTH, title, 0.0);
        self.outline.cover_what_is_under_pane();
        self.note_text(Role::Title, title, header);
        title_block(title, Text::TITLE.centered(), header.w).draw(&mut self.canvas, header);
        // On a short screen, the button that a dialog waits for must not start out of sight.
        if seconds_shown > 0.0 && seconds_shown < SECONDS_TO_APPEAR {
            self.memories[memory].start_at_focus(viewport);
        }
        self.open(memory, viewport, outer_opacity);
    }

    /// Draws a card as tall as its content was in the last frame, and returns its header and its viewport.
    fn card(&mut self, memory: usize, room: Rect, widest: f32, title: &str, indent: f32) -> (Rect, Rect) {
        let Memory { content_height, seconds_shown, .. } = self.memories[memory];
        let mut room = inset(room, GAP);
        let mut width = widest.min(room.w);
        let clear_of_corner = 2.0 * (self.safe_area.right() - CORNER_WIDTH - room.center().x);
        if clear_of_corner >= width.min(PHONE_WIDTH) {
            width = width.min(clear_of_corner);
        } else {
            let covered = (self.safe_area.y + ROW_HEIGHT - room.y).max(0.0);
            (room.y, room.h) = (room.y + covered, room.h - covered);
        }
        let margin = if width < NARROW { MARGIN / 2.0 + 2.0 } else { MARGIN };
        let title_height = title_block(title, Text::TITLE, width - 2.0 * margin - indent).height();
        let header_height = HEADER_HEIGHT.max(title_height + MARGIN);
        let height = (header_height + content_height + margin).min(room.h);
        let slide = if self.canvas.look.reduced_motion {
            0.0
        } else {
            1.0 - ease_out(seconds_shown / SECONDS_TO_APPEAR)
        };
        let is_hanging = std::mem::take(&mut self.is_card_hanging);
        let top = if is_hanging { room.y } else { room.center().y - height / 2.0 };
        let card = Rect::new(room.center().x - width / 2.0, top + GAP * slide, width, height);
        self.canvas.outline(inset(card, -4.0), 22.0, 4.0, Color::BLACK.fade(0.14));
        self.canvas.card(card);
        let header = Rect::new(card.x + margin, card.y, width - 2.0 * margin, header_height);
        (header, Rect { y: header.bottom(), h: height - header_height - margin, ..header })
    }
}

/// A long title starts smaller, so that it takes no more of a phone than it must.
fn title_block(title: &str, style: Text, width: f32) -> Block<'_> {
    Block::new(title, style.scaled((width / style.width(title).max(1.0)).clamp(0.75, 1.0)), width)
}
