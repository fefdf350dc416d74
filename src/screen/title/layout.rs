//! Where the name, the menu and the CPU's well go.

use crate::draw::inset;
use crate::ui::ROW_HEIGHT;
use macroquad::math::{Rect, vec2};

const MENU_WIDTH: f32 = 440.0;
const LOGO_HEIGHT: f32 = 220.0;
const LEAST_LOGO_HEIGHT: f32 = 112.0;
/// A wide screen that is shorter than this has the name beside the menu.
const STACKED_HEIGHT: f32 = 600.0;
const ROOMY_HEIGHT: f32 = 660.0;
/// Between the menu and the well beside it.
const GUTTER: f32 = 30.0;

#[derive(Default)]
pub struct Layout {
    pub logo: Rect,
    pub menu: Rect,
    pub board: Rect,
    /// With no room of its own, the board is drawn faintly under the rest.
    pub board_is_behind: bool,
    /// The menu's pictures can be large.
    pub is_roomy: bool,
}

impl Layout {
    /// The menu is as tall as it asks, or else scrolls.
    pub fn of(screen: Rect, menu_height: f32) -> Self {
        let room = inset(screen, 10.0);
        let (width, is_roomy) = (MENU_WIDTH.min(room.w), room.h >= ROOMY_HEIGHT);
        if room.h < STACKED_HEIGHT && room.w > room.h {
            let width = width.min(0.62 * room.w);
            let height = menu_height.min(room.h - ROW_HEIGHT + 10.0);
            let top = (room.center().y - height / 2.0).max(screen.y + ROW_HEIGHT);
            let board = Rect { w: room.w - width - 10.0, ..room };
            let logo = Rect { y: room.center().y - LOGO_HEIGHT / 2.0, h: LOGO_HEIGHT, ..board };
            let menu = Rect::new(room.right() - width, top, width, height);
            return Self { logo, menu, board, board_is_behind: true, is_roomy };
        }
        let board_width = (0.72 * room.h).min(room.w - width - GUTTER);
        let board_is_behind = board_width < 320.0;
        let whole_width = if board_is_behind { width } else { width + GUTTER + board_width };
        let logo_height = (room.h - menu_height).clamp(LEAST_LOGO_HEIGHT, LOGO_HEIGHT);
        let menu_height = menu_height.min(room.h - logo_height);
        let corner = room.center() - vec2(whole_width, logo_height + menu_height) / 2.0;
        let logo = Rect::new(corner.x, corner.y, width, logo_height);
        let beside = Rect::new(logo.right() + GUTTER, room.y + 20.0, board_width, room.h - 50.0);
        let board = if board_is_behind { room } else { beside };
        Self {
            logo,
            menu: Rect { y: logo.bottom(), h: menu_height, ..logo },
            board,
            board_is_behind,
            is_roomy,
        }
    }
}
