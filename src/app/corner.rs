//! The two buttons that every screen has, and their keys.

use crate::context::Context;
use crate::draw::icon;
use crate::input::Command;
use crate::platform::Request;
use crate::ui::ROW_HEIGHT;
use macroquad::math::Rect;

pub fn buttons(context: &mut Context) {
    let room = context.ui.safe_area;
    let place =
        |from_right: f32| Rect::new(room.right() - from_right * ROW_HEIGHT, room.y, ROW_HEIGHT, ROW_HEIGHT);

    if context.device.can_full_screen {
        let is_full = context.device.is_full_screen;
        let picture = if is_full { icon::WINDOWED } else { icon::FULL_SCREEN };
        let toggled =
            context.ui.icon_toggle("full-screen", say!(corner_full_screen), place(2.0), picture, is_full)
                || context.is_commanded(Command::FullScreen);
        // A window keeps the choice. A page cannot, since the browser enters and leaves full screen itself.
        let kept = &mut context.settings.display.full_screen;
        *kept ^= toggled && !context.device.is_page;
        let wanted = if context.device.is_page { is_full ^ toggled } else { *kept };
        context.requests.extend((wanted != is_full).then_some(Request::FullScreen(wanted)));
    }

    let is_muted = context.settings.sound.muted;
    let speaker = if is_muted { icon::SOUND_OFF } else { icon::SOUND_ON };
    let is_pressed = context.ui.icon_toggle("mute", say!(corner_mute), place(1.0), speaker, is_muted);
    context.settings.sound.muted ^= is_pressed || context.is_commanded(Command::Mute);
}
