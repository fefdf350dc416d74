//! Saying who is playing, since several people share a device and its leaderboards.

use super::{Next, Screen};
use crate::app::Context;
use crate::platform::{TextField, TextKind};
use crate::settings::limits;
use cairnfall_records::{Player, PlayerKind};

const MOST_SUGGESTIONS: usize = 8;

pub struct PlayerName {
    field: TextField,
    /// Those who have played lately, the latest first.
    known: Vec<Player>,
}

impl PlayerName {
    pub fn new(context: &mut Context) -> Self {
        let mut field = TextField::new(TextKind::Name, "Your name", limits::NAME);
        field.set_text(&context.settings.name);
        let mut known: Vec<Player> = Vec::new();
        for entry in context.library.games() {
            let player = &entry.summary.players()[0];
            let is_new = !known.iter().any(|other| other.is(player));
            if player.kind() == PlayerKind::Human && is_new && known.len() < MOST_SUGGESTIONS {
                known.push(player.clone());
            }
        }
        Self { field, known }
    }
}

impl Screen for PlayerName {
    fn name(&self) -> &'static str {
        "name"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        ui.page("Who is playing?");
        let mut is_done = ui.text_field("Your name", "Player", &mut self.field);
        ui.note("It goes on your records and replays, and an opponent sees it. There is no account.");
        is_done |= ui.primary_button("Done");
        if !self.known.is_empty() {
            ui.heading("Or take over as");
        }
        for player in &self.known {
            if ui.button(player.name()) {
                self.field.set_text(player.name());
                is_done = true;
            }
        }
        if is_done || ui.back() { Next::Pop } else { Next::Stay }
    }

    fn leave(&mut self, context: &mut Context) {
        context.settings.name = self.field.text().trim().to_owned();
    }
}
