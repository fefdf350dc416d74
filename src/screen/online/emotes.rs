//! Choosing something to say, and the bubble that says it.

use crate::app::Context;
use crate::draw::shape::rounded_box;
use crate::draw::{Canvas, Figure, Text, theme};
use crate::platform;
use crate::settings::{Set, Switch};
use cairnfall_netplay::{Emote, Session};
use macroquad::input::{KeyCode, is_key_pressed};
use macroquad::math::{Rect, Vec2, vec2};

pub const LABEL: &str = "Say…";
pub const ICON: Figure = Figure::Flat(|at| {
    let tail = rounded_box(at - vec2(-0.5, 0.4), vec2(0.3, 0.4), 0.05).max(at.x + at.y - 0.05);
    rounded_box(at - vec2(0.0, -0.15), vec2(0.8, 0.58), 0.3).min(tail)
});
const KEYS: [KeyCode; 6] =
    [KeyCode::Key1, KeyCode::Key2, KeyCode::Key3, KeyCode::Key4, KeyCode::Key5, KeyCode::Key6];

/// The digit keys speak at any time, unless the player has given them another use.
pub fn obey_keys(context: &Context, session: &mut Session) {
    for (key, &emote) in KEYS.into_iter().zip(Emote::ALL) {
        let is_free = || context.settings.bindings.purpose(Set::Keys, Switch::Key(key)).is_none();
        if is_key_pressed(key) && is_free() && !platform::is_typing() {
            session.emote(context.now, emote);
        }
    }
}

/// Returns whether it is done with.
pub fn dialog(context: &mut Context, session: &mut Session) -> bool {
    let mut is_done = false;
    context.ui.dialog("Say something");
    for pair in Emote::ALL.chunks(2) {
        context.ui.columns(pair.len());
        for &emote in pair {
            if context.ui.button(emote.text()) {
                session.emote(context.now, emote);
                is_done = true;
            }
        }
    }
    if !platform::has_touch() {
        context.ui.prose("The keys 1 to 6 say these at any time.", Text::NOTE.centered());
    }
    is_done | context.ui.button("Cancel") | context.ui.back()
}

pub fn bubble(canvas: &mut Canvas, center: Vec2, emote: Emote) {
    let style = Text::sized(15.0).heavy().centered().color(theme::ON_ACCENT);
    let size = vec2(style.width(emote.text()) + 24.0, 28.0);
    let left = (center.x - size.x / 2.0).max(4.0);
    let area = Rect::new(left, center.y - size.y / 2.0, size.x, size.y);
    canvas.panel(area, size.y / 2.0, theme::INK);
    canvas.text(emote.text(), area.center(), style);
}
