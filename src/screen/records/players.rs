//! Choosing whose name goes on the next results, when several people share a device.

use crate::app::Context;
use crate::platform::{TextField, TextKind};
use crate::screen::{Next, Screen};
use cairnfall_records::{Player, PlayerKind};

const MOST_LISTED: usize = 12;
const PROMPT: &str = "Someone new";

pub struct Players {
    /// The current player, and then those in the stored games, latest first.
    known: Vec<Player>,
    field: TextField,
}

impl Players {
    pub fn new(context: &mut Context) -> Self {
        let mut known = vec![context.player()];
        for player in context.library.games().iter().flat_map(|entry| entry.summary.players()) {
            if player.kind() == PlayerKind::Human && !known.iter().any(|listed| listed.is(player)) {
                known.push(player.clone());
            }
        }
        known.truncate(MOST_LISTED);
        Self { known, field: TextField::new(TextKind::Name, PROMPT, crate::settings::limits::NAME) }
    }
}

impl Screen for Players {
    fn name(&self) -> &'static str {
        "players"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let (ui, mut chosen) = (&mut context.ui, None);
        ui.page("Who is playing?");
        for (index, player) in self.known.iter().enumerate() {
            if ui.entry(player.name(), "", if index == 0 { "playing" } else { "" }) {
                chosen = Some(player.name());
            }
        }
        let is_entered = ui.text_field(PROMPT, "Name", &mut self.field);
        if self.field.text().trim().is_empty() {
            ui.disabled_button("Play under this name");
        } else if ui.primary_button("Play under this name") || is_entered {
            chosen = Some(self.field.text().trim());
        }
        if let Some(name) = chosen {
            context.settings.name = name.chars().take(crate::settings::limits::NAME).collect();
        }
        if chosen.is_some() || ui.back() { Next::Pop } else { Next::Stay }
    }
}
