//! Choosing something to say.

use crate::context::Context;
use crate::draw::shape::rounded_box;
use crate::draw::{Figure, Text};
use crate::play::party::emote_words;
use crate::settings::{Set, Switch};
use cairnfall_netplay::{Emote, Room};
use macroquad::input::KeyCode;
use macroquad::math::vec2;

pub const ICON: Figure = Figure::Flat(|at| {
    let tail = rounded_box(at - vec2(-0.5, 0.4), vec2(0.3, 0.4), 0.05).max(at.x + at.y - 0.05);
    rounded_box(at - vec2(0.0, -0.15), vec2(0.8, 0.58), 0.3).min(tail)
});
const KEYS: [KeyCode; 6] =
    [KeyCode::Key1, KeyCode::Key2, KeyCode::Key3, KeyCode::Key4, KeyCode::Key5, KeyCode::Key6];

/// The digit keys speak at any time, unless the player has given them another use.
pub fn obey_keys(context: &Context, room: &mut Room) {
    for (key, &emote) in KEYS.into_iter().zip(Emote::ALL) {
        let is_free = || context.settings.bindings.purpose(Set::Keys, Switch::Key(key)).is_none();
        if context.input.pressed().contains(&Switch::Key(key)) && is_free() && !context.device.is_typing {
            room.emote(context.now, emote);
        }
    }
}

/// Returns whether it is done with.
pub fn dialog(context: &mut Context, room: &mut Room) -> bool {
    let mut is_done = false;
    context.ui.dialog("say-something", say!(emotes_title));
    for pair in Emote::ALL.chunks(2) {
        context.ui.columns(pair.len());
        for &emote in pair {
            if context.ui.button(&format!("{emote:?}"), emote_words(emote)) {
                room.emote(context.now, emote);
                is_done = true;
            }
        }
    }
    if !context.device.has_touch {
        context.ui.prose(say!(emotes_keys), Text::NOTE.centered());
    }
    is_done | context.ui.button("cancel", say!(cancel)) | context.ui.back()
}
