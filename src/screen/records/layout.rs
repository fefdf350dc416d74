//! A board with its controls: beside it on a wide screen, and beneath it on a tall one.

use crate::context::Context;
use crate::draw::{icon, inset};
use crate::play::top_button;
use crate::ui::ROW_HEIGHT;
use macroquad::math::Rect;

const PANEL_WIDTH: f32 = 300.0;
const MARGIN: f32 = 8.0;
const PADDING: f32 = 12.0;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub boards: Rect,
    panel: Rect,
    pub is_wide: bool,
}

impl Layout {
    /// The widest that boards need to be, for their height.
    pub const ONE_BOARD: f32 = 0.95;
    pub const TWO_BOARDS: f32 = 1.9;

    /// The controls want one of `heights`, as they stand beside the boards or beneath them. The boards want
    /// to be at most `aspect` times as wide as they are tall.
    pub fn new(room: Rect, aspect: f32, [beside, beneath]: [f32; 2]) -> Self {
        if room.w > room.h {
            let width = (aspect * room.h).min(room.w - PANEL_WIDTH - 2.0 * MARGIN);
            let boards = Rect { x: room.center().x - (width + PANEL_WIDTH + MARGIN) / 2.0, w: width, ..room };
            let free = Rect { y: room.y + ROW_HEIGHT, h: room.h - ROW_HEIGHT - MARGIN, ..room };
            let height = (beside + 2.0 * PADDING).min(free.h);
            let panel = Rect::new(boards.right(), free.center().y - height / 2.0, PANEL_WIDTH, height);
            Self { boards, panel, is_wide: true }
        } else {
            let height = beneath + 2.0 * PADDING;
            let panel =
                Rect::new(room.x + MARGIN, room.bottom() - height - MARGIN, room.w - 2.0 * MARGIN, height);
            let top = room.y + ROW_HEIGHT / 2.0;
            Self { boards: Rect { y: top, h: panel.y - top, ..room }, panel, is_wide: false }
        }
    }

    /// How wide the controls will be in `room`.
    pub fn controls_width(room: Rect) -> f32 {
        Self::new(room, Self::ONE_BOARD, [0.0; 2]).panel.w - 2.0 * PADDING
    }

    /// Many boards take all the width that there is, and so must keep clear of the buttons along the top.
    pub fn for_crowd(room: Rect, heights: [f32; 2]) -> Self {
        let layout = Self::new(room, f32::MAX, heights);
        let top = room.y + ROW_HEIGHT;
        Self { boards: Rect { y: top, h: layout.boards.bottom() - top, ..layout.boards }, ..layout }
    }

    /// Opens the pane for the controls. True if the player asked to leave.
    pub fn open_controls(&self, id: &str, context: &mut Context) -> bool {
        let is_leaving = top_button(context, 0, "back", say!(back), icon::LEFT);
        context.ui.canvas.card(self.panel);
        context.ui.area(id, inset(self.panel, PADDING));
        is_leaving || context.ui.back()
    }
}
