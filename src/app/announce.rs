//! What tests can see of a screen. None of it is worked out unless one is listening.

use crate::context::Context;
use crate::platform::announce;
use serde_json::{Map, json};

pub fn announce_screen(name: &str, context: &Context) {
    announce(|| {
        let (mut by_id, mut by_label) = (Map::new(), Map::new());
        for (id, label, area) in context.ui.controls() {
            let place = json!([area.x, area.y, area.w, area.h].map(|length| length.round() as i32));
            by_id.insert(id.to_owned(), place.clone());
            by_label.insert(label.to_owned(), place);
        }
        json!({
            "screen": name,
            "controls": by_id,
            "buttons": by_label,
            "focus": context.ui.focused_label(),
            "guarded": context.ui.is_guarded(context.now) || context.ui.is_settling(),
            "toast": context.ui.toast_shown(),
            "muted": context.settings.sound.muted,
        })
    });
}
