//! The touch controls on this screen, and how their buttons look.

use crate::context::Context;
use crate::draw::{Canvas, Text, icon, square, theme};
use crate::input::{Control, TouchPad};
use crate::settings::TouchSettings;
use crate::ui::{ROW_HEIGHT, scaled};
use macroquad::math::Rect;

/// On the button, in place of a picture.
pub const HALF_TURN: &str = "180°";
pub const RADIUS: f32 = 16.0;

/// It keeps below the buttons along the top. It has no button for what is `unused`.
pub fn pad(context: &Context, settings: &TouchSettings, unused: &[Control]) -> TouchPad {
    let screen = context.ui.safe_area;
    let below_buttons = Rect { y: screen.y + ROW_HEIGHT, h: screen.h - ROW_HEIGHT, ..screen };
    TouchPad::new(scaled(below_buttons, context.ui.canvas.zoom()), settings, unused)
}

/// What `pad` leaves for the boards, in points. The buttons along the top stand clear of a well, so the boards may
/// reach up between them.
pub fn room(pad: &TouchPad, context: &Context) -> Rect {
    let (room, top) = (scaled(pad.room(), 1.0 / context.ui.canvas.zoom()), context.ui.safe_area.y);
    Rect { y: top, h: room.bottom() - top, ..room }
}

pub fn draw(canvas: &mut Canvas, pad: Option<&TouchPad>, is_lit: &dyn Fn(Control) -> bool) {
    let buttons = || pad.into_iter().flat_map(TouchPad::buttons);
    for (control, area) in buttons() {
        draw_button(canvas, control, scaled(area, 1.0 / canvas.zoom()), is_lit(control));
    }
    crate::platform::announce(|| {
        let places = buttons().map(|(control, area)| {
            (
                format!("{control:?}"),
                serde_json::json!([area.x, area.y, area.w, area.h].map(|length| length as i32)),
            )
        });
        serde_json::json!({ "touch_buttons": places.collect::<serde_json::Map<_, _>>() })
    });
}

fn draw_button(canvas: &mut Canvas, control: Control, area: Rect, is_lit: bool) {
    let side = area.w.min(area.h);
    let (radius, ink) = (RADIUS.min(side / 2.0), if is_lit { theme::ON_ACCENT } else { theme::INK });
    canvas.panel(area, radius, if is_lit { theme::ACCENT } else { theme::PANEL.fade(0.75) });
    canvas.outline(area, radius, 1.0, theme::EDGE.mix(theme::INK, 0.15));
    let side = (0.6 * side).min(26.0);
    let picture = match control {
        Control::Left => icon::LEFT,
        Control::Right => icon::RIGHT,
        Control::SoftDrop => icon::DOWN,
        Control::HardDrop => icon::DROP,
        Control::Clockwise => icon::CLOCKWISE,
        Control::Anticlockwise => icon::ANTICLOCKWISE,
        Control::Hold => icon::SWAP,
        Control::Half => {
            canvas.text(HALF_TURN, area.center(), Text::sized(0.65 * side).heavy().centered().color(ink));
            return;
        }
    };
    canvas.figure(picture, square(area.center(), side), ink);
}
