//! The containers that widgets flow down.

use super::focus::Spot;
use super::outline::Home;
use super::pointer::Drag;
use super::{GAP, ROW_HEIGHT, Ui};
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
/// In points a second.
const LEAST_GLIDE: f32 = 20.0;
const SECONDS_TO_APPEAR: f32 = 0.18;

/// What is kept of a pane between frames.
#[derive(Default)]
pub struct Memory {
    id: String,
    pub spots: Vec<Spot>,
    pub focus: usize,
    /// Whether the pointer chose the focus. A phone's keyboard must not come up unasked.
    pub was_pointed_at: bool,
    viewport: Rect,
    scroll: f32,
    /// In points a second, for a flick.
    scroll_speed: f32,
    /// Where the content began when `spots` were placed.
    content_top: f32,
    content_height: f32,
    last_frame: Option<u64>,
    seconds_shown: f32,
}

impl Memory {
    /// Scrolls to show what was at `area` in the last frame.
    pub fn reveal(&mut self, area: Rect) {
        let (wanted, viewport) = (inset(area, -3.0 * GAP), self.viewport);
        self.scroll += (wanted.bottom() - viewport.bottom()).max(0.0) - (viewport.y - wanted.y).max(0.0);
    }

    /// Scrolls no further from the top than shows the focused control.
    fn start_at_focus(&mut self, viewport: Rect) {
        if let Some(spot) = self.spots.get(self.focus) {
            self.scroll = (spot.area.bottom() - self.content_top + GAP - viewport.h).max(0.0);
        }
    }

    /// Scrolls instead of moving the focus when there is text to read before the next control. True if it did.
    pub fn scroll_towards(&mut self, next: Option<usize>, down: f32, viewport: Rect) -> bool {
        let stride = viewport.h / 2.0;
        let is_near = next.is_some_and(|next| inset(viewport, -stride).overlaps(&self.spots[next].area));
        let scroll = (self.scroll + down * stride).clamp(0.0, self.overflow(viewport));
        !is_near && std::mem::replace(&mut self.scroll, scroll) != scroll
    }

    pub fn is_gliding(&self) -> bool {
        self.scroll_speed.abs() > LEAST_GLIDE
    }

    fn overflow(&self, viewport: Rect) -> f32 {
        (self.content_height - viewport.h).max(0.0)
    }
}

/// The pane that is open.
pub struct Pane {
    pub memory: usize,
    pub is_active: bool,
    pub viewport: Rect,
    /// The top of the next row.
    cursor: f32,
    /// The row being shared: its height so far, how many columns it has, and how many are taken.
    columns: Option<(f32, usize, usize)>,
    outer_opacity: f32,
}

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
        let (header, viewport) = self.card(memory, room, PAGE_WIDTH);
        let arrow = Rect::new(header.x - 12.0, header.center().y - ROW_HEIGHT / 2.0, ROW_HEIGHT, ROW_HEIGHT);
        self.icon(arrow, icon::LEFT);
        if self.loose_control("back", say!(back), arrow, Home::Header) && self.active == Some(memory) {
            self.step = Some(Nav::Back);
        }
        let header = Rect { x: arrow.right(), w: header.right() - arrow.right(), ..header };
        self.note_text(Role::Title, title, header);
        self.canvas.text_in(title, header, Text::TITLE);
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
        let (header, viewport) = self.card(memory, self.card_room, DIALOG_WIDTH);
        self.outline.cover_what_is_under_pane();
        self.note_text(Role::Title, title, header);
        self.canvas.text_in(title, header, Text::TITLE.centered());
        // On a short screen, the button that a dialog waits for must not start out of sight.
        if seconds_shown > 0.0 && seconds_shown < SECONDS_TO_APPEAR {
            self.memories[memory].start_at_focus(viewport);
        }
        self.open(memory, viewport, outer_opacity);
    }

    /// Opens a pane with no card.
    pub fn area(&mut self, id: &str, area: Rect) {
        let (memory, outer_opacity) = self.recall(id);
        self.open(memory, area, outer_opacity);
    }

    /// Ends the open pane, to draw outside it. Opening another, or the end of the frame, does so too.
    pub fn close(&mut self) {
        self.end_columns();
        let Some(pane) = self.pane.take() else { return };
        self.outline.end_pane(self.canvas.lines.len());
        let (memory, viewport) = (&mut self.memories[pane.memory], pane.viewport);
        memory.content_height = pane.cursor - GAP + memory.scroll - viewport.y;
        memory.focus = memory.focus.min(memory.spots.len().saturating_sub(1));
        self.canvas.clip = None;
        if memory.overflow(viewport) > 1.0 {
            let share = viewport.h / memory.content_height;
            let thumb = Rect::new(
                viewport.right() + 6.0,
                viewport.y + memory.scroll * share,
                4.0,
                viewport.h * share,
            );
            self.canvas.panel(thumb, 2.0, theme::MUTED.fade(0.6));
        }
        self.canvas.opacity = pane.outer_opacity;
    }

    /// Takes the next `height` of the pane, for a widget or for drawing in.
    pub fn row(&mut self, height: f32) -> Rect {
        let width = self.row_width();
        let Some(pane) = &mut self.pane else { return Rect::default() };
        let (tallest, count, taken) = pane.columns.unwrap_or((0.0, 1, 0));
        let row = Rect::new(pane.viewport.x + taken as f32 * (width + GAP), pane.cursor, width, height);
        pane.columns = Some((tallest.max(height), count, taken + 1));
        if taken + 1 == count {
            self.end_columns();
        }
        row
    }

    /// How wide the next [`Self::row`] will be.
    pub fn row_width(&self) -> f32 {
        let Some(pane) = &self.pane else { return 0.0 };
        (pane.viewport.w + GAP) / pane.columns.map_or(1.0, |(_, count, _)| count as f32) - GAP
    }

    /// The next `count` widgets share one row.
    pub fn columns(&mut self, count: usize) {
        self.end_columns();
        if let Some(pane) = &mut self.pane {
            pane.columns = Some((0.0, count.max(1), 0));
        }
    }

    /// Gives the focus to the next control, in the frame in which the pane appears.
    pub fn start_focus_here(&mut self) {
        let memory = self.pane.as_ref().map(|pane| &mut self.memories[pane.memory]);
        if let Some(memory) = memory.filter(|memory| memory.seconds_shown == 0.0) {
            memory.focus = memory.spots.len();
        }
    }

    fn end_columns(&mut self) {
        if let Some(pane) = &mut self.pane {
            let taken = pane.columns.take().filter(|&(.., taken)| taken > 0);
            pane.cursor += taken.map_or(0.0, |(height, ..)| height + GAP);
        }
    }

    /// Finds the pane's memory and fades it in. A new pane is not seen until it has been measured once.
    fn recall(&mut self, id: &str) -> (usize, f32) {
        self.close();
        self.outline.begin_pane(id, self.canvas.lines.len());
        let index = self.memories.iter().position(|memory| memory.id == id).unwrap_or_else(|| {
            self.memories.push(Memory { id: id.to_owned(), ..Memory::default() });
            self.memories.len() - 1
        });
        let memory = &mut self.memories[index];
        let was_shown = memory.last_frame.replace(self.frame) == Some(self.frame - 1);
        memory.seconds_shown =
            if was_shown { memory.seconds_shown + self.canvas.frame_seconds().max(0.001) } else { 0.0 };
        memory.was_pointed_at &= was_shown;
        let outer_opacity = self.canvas.opacity;
        self.canvas.opacity *= ease_out(memory.seconds_shown / SECONDS_TO_APPEAR);
        (index, outer_opacity)
    }

    /// Draws a card as tall as its content was in the last frame, and returns its header and its viewport.
    fn card(&mut self, memory: usize, room: Rect, widest: f32) -> (Rect, Rect) {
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
        let height = (HEADER_HEIGHT + content_height + MARGIN).min(room.h);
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
        let header = Rect::new(card.x + MARGIN, card.y, width - 2.0 * MARGIN, HEADER_HEIGHT);
        (header, Rect { y: header.bottom(), h: height - HEADER_HEIGHT - MARGIN, ..header })
    }

    fn open(&mut self, index: usize, viewport: Rect, outer_opacity: f32) {
        let is_active = self.active == Some(index);
        if is_active {
            self.take_step(index, viewport);
            self.scroll(index, viewport);
        }
        let memory = &mut self.memories[index];
        memory.scroll = memory.scroll.clamp(0.0, memory.overflow(viewport));
        memory.spots.clear();
        let cursor = viewport.y - memory.scroll;
        (memory.content_top, memory.viewport) = (cursor, viewport);
        self.pane = Some(Pane { memory: index, is_active, viewport, cursor, columns: None, outer_opacity });
        self.last_opened = Some(index);
        self.canvas.clip = Some(inset(viewport, -2.0));
    }

    fn scroll(&mut self, index: usize, viewport: Rect) {
        let (memory, seconds) = (&mut self.memories[index], self.canvas.frame_seconds().max(0.001));
        memory.scroll -= self.pointer.wheel;
        match self.pointer.press {
            Some(press) if press.drag == Drag::Down && viewport.contains(press.start) => {
                memory.scroll -= self.pointer.dragged;
                memory.scroll_speed = (memory.scroll_speed - self.pointer.dragged / seconds) / 2.0;
            }
            Some(_) => memory.scroll_speed = 0.0,
            None => {
                memory.scroll += memory.scroll_speed * seconds;
                memory.scroll_speed *= if memory.is_gliding() { (-5.0 * seconds).exp() } else { 0.0 };
            }
        }
    }
}
