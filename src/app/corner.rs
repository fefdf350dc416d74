//! The two buttons that every screen has, and their keys.

use super::Context;
use crate::draw::icon;
use crate::input::Command;
use crate::platform;
use crate::ui::ROW_HEIGHT;
use macroquad::math::Rect;

pub fn buttons(context: &mut Context) {
    let room = context.ui.safe_area;
    let place =
        |from_right: f32| Rect::new(room.right() - from_right * ROW_HEIGHT, room.y, ROW_HEIGHT, ROW_HEIGHT);

    let speaker = if context.settings.sound.muted { icon::SOUND_OFF } else { icon::SOUND_ON };
    if context.ui.icon_button("Mute", place(1.0), speaker) || context.is_commanded(Command::Mute) {
        context.settings.sound.muted ^= true;
    }

    if platform::can_full_screen() {
        let is_full = platform::is_full_screen();
        let picture = if is_full { icon::WINDOWED } else { icon::FULL_SCREEN };
        let toggled = context.ui.icon_button("Full screen", place(2.0), picture)
            || context.is_commanded(Command::FullScreen);
        // A window keeps the choice. A page cannot, since the browser enters and leaves full screen itself.
        if !platform::IS_PAGE {
            context.settings.display.full_screen ^= toggled;
            platform::set_full_screen(context.settings.display.full_screen);
        } else if toggled {
            platform::set_full_screen(!is_full);
        }
    }
}
