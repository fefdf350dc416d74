//! The containers that widgets flow down.

use super::focus::Spot;
use super::pointer::Drag;
use super::{GAP, Ui};
use crate::draw::{ease_out, inset, theme};
use macroquad::math::Rect;

/// What the narrowest phone gives a pane. Only larger text makes one narrower.
const NARROWEST: f32 = 272.0;
/// In points a second.
const LEAST_GLIDE: f32 = 20.0;
pub const SECONDS_TO_APPEAR: f32 = 0.18;

/// What is kept of a pane between frames.
#[derive(Default)]
pub struct Memory {
    id: String,
    pub spots: Vec<Spot>,
    pub focus: usize,
    /// Whether the pointer chose the focus. A phone's keyboard must not come up unasked.
    pub was_pointed_at: bool,
    viewport: Rect,
    pub scroll: f32,
    /// In points a second, for a flick.
    scroll_speed: f32,
    /// Where the content began when `spots` were placed.
    content_top: f32,
    pub content_height: f32,
    has_new_height: bool,
    last_frame: Option<u64>,
    pub seconds_shown: f32,
}

impl Memory {
    /// Scrolls to show what was at `area` in the last frame.
    pub fn reveal(&mut self, area: Rect) {
        let (wanted, viewport) = (inset(area, -3.0 * GAP), self.viewport);
        self.scroll += (wanted.bottom() - viewport.bottom()).max(0.0) - (viewport.y - wanted.y).max(0.0);
    }

    /// Scrolls no further from the top than shows the focused control.
    pub fn start_at_focus(&mut self, viewport: Rect) {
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
    columns: Columns,
    outer_opacity: f32,
}

/// Widgets that share a row, or in a narrow pane a few rows.
#[derive(Default)]
struct Columns {
    /// Those still to come.
    left: usize,
    across: usize,
    /// Of the present row.
    taken: usize,
    tallest: f32,
}

impl Ui {
    /// Opens a pane with no card.
    pub fn area(&mut self, id: &str, area: Rect) {
        let (memory, outer_opacity) = self.recall(id);
        self.open(memory, area, outer_opacity);
    }

    /// Ends the open pane, to draw outside it. Opening another, or the end of the frame, does so too.
    pub fn close(&mut self) {
        self.share_rows(0, 1);
        let Some(pane) = self.pane.take() else { return };
        self.outline.end_pane(self.canvas.lines.len());
        let (memory, viewport) = (&mut self.memories[pane.memory], pane.viewport);
        let height = pane.cursor - GAP + memory.scroll - viewport.y;
        memory.has_new_height = (std::mem::replace(&mut memory.content_height, height) - height).abs() > 0.5;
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
        let columns = &mut pane.columns;
        let row =
            Rect::new(pane.viewport.x + columns.taken as f32 * (width + GAP), pane.cursor, width, height);
        (columns.tallest, columns.taken) = (columns.tallest.max(height), columns.taken + 1);
        if columns.taken >= columns.across {
            let left = columns.left.saturating_sub(columns.taken);
            let across = columns.across.min(left);
            self.share_rows(left, across);
        }
        row
    }

    /// How wide the next [`Self::row`] will be.
    pub fn row_width(&self) -> f32 {
        let Some(pane) = &self.pane else { return 0.0 };
        (pane.viewport.w + GAP) / pane.columns.across.max(1) as f32 - GAP
    }

    /// The next `count` widgets share one row. Where that would leave each less than the narrowest phone does,
    /// they take more rows.
    pub fn columns(&mut self, count: usize) {
        let share = self.pane.as_ref().map_or(1.0, |pane| pane.viewport.w / NARROWEST);
        let most = ((count as f32 * share + 0.15) as usize).clamp(1, count.max(1));
        self.share_rows(count, count.div_ceil(count.div_ceil(most).max(1)));
    }

    /// Gives the focus to the next control, in the frame in which the pane appears.
    pub fn start_focus_here(&mut self) {
        let memory = self.pane.as_ref().map(|pane| &mut self.memories[pane.memory]);
        if let Some(memory) = memory.filter(|memory| memory.seconds_shown == 0.0) {
            memory.focus = memory.spots.len();
        }
    }

    /// Ends the row that is being shared, if there is one.
    fn share_rows(&mut self, left: usize, across: usize) {
        if let Some(pane) = &mut self.pane {
            let ended = std::mem::replace(&mut pane.columns, Columns { left, across, ..Columns::default() });
            pane.cursor += if ended.taken > 0 { ended.tallest + GAP } else { 0.0 };
        }
    }

    /// For tests: whether the controls will move in the next frame, as a pane is placed by its height in the last.
    pub fn is_settling(&self) -> bool {
        self.last_opened.is_some_and(|pane| self.memories[pane].has_new_height)
    }

    /// For tests: the id of the top pane.
    #[cfg(test)]
    pub fn pane_id(&self) -> Option<&str> {
        Some(&self.memories[self.last_opened?].id)
    }

    /// Finds the pane's memory and fades it in. A new pane is not seen until it has been measured once.
    pub(super) fn recall(&mut self, id: &str) -> (usize, f32) {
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

    pub(super) fn open(&mut self, index: usize, viewport: Rect, outer_opacity: f32) {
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
        self.pane = Some(Pane {
            memory: index,
            is_active,
            viewport,
            cursor,
            columns: Columns::default(),
            outer_opacity,
        });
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
