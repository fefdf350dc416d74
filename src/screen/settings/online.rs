//! The player's name, and the addresses that online play uses.

use super::{WARNING, stay_or_back};
use crate::app::Context;
use crate::online::Options;
use crate::platform::{TextField, TextKind};
use crate::screen::{Next, Screen};
use crate::settings::{OnlineSettings, Settings, limits};

const NAME_LABEL: &str = "Your name";
/// The label and the example of each address.
const ADDRESSES: [(&str, &str); 4] = [
    ("Room server", "wss://host"),
    ("Relays", "wss://host, or none"),
    ("STUN and TURN", "stun:host:port, or none"),
    ("Web copy for invite links", "https://host/path"),
];

pub struct OnlinePage {
    name: TextField,
    addresses: [TextField; 4],
}

impl OnlinePage {
    pub fn new(settings: &mut Settings) -> Self {
        let field = |kind, label, limit, text: &str| {
            let mut field = TextField::new(kind, label, limit);
            field.set_text(text);
            field
        };
        let texts = addresses(&mut settings.online);
        Self {
            name: field(TextKind::Name, NAME_LABEL, limits::NAME, &settings.name),
            addresses: std::array::from_fn(|index| {
                field(TextKind::Code, ADDRESSES[index].0, limits::ADDRESSES, texts[index])
            }),
        }
    }
}

impl Screen for OnlinePage {
    fn name(&self) -> &'static str {
        "online settings"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let Context { ui, settings, .. } = context;
        ui.page("Online");
        ui.text_field(NAME_LABEL, "What opponents see", &mut self.name);
        settings.name = one_line(self.name.text());
        ui.note("The rest is for servers of your own. Left empty, each has a default.");
        for (index, text) in addresses(&mut settings.online).into_iter().enumerate() {
            let ((label, example), field) = (ADDRESSES[index], &mut self.addresses[index]);
            ui.text_field(label, example, field);
            *text = one_line(field.text());
            // Each is checked by itself, so that a complaint stands under its field.
            let [server, relays, ice, site] =
                std::array::from_fn(|other| if other == index { text.as_str() } else { "" });
            if let Err(error) = Options::parse(server, relays, ice, site) {
                ui.prose(&error.to_string(), WARNING);
            }
        }
        stay_or_back(ui)
    }
}

/// In the order of [`ADDRESSES`].
fn addresses(online: &mut OnlineSettings) -> [&mut String; 4] {
    [&mut online.server, &mut online.relays, &mut online.ice, &mut online.site]
}

/// Pasted text can hold tabs and the like, which the settings do not take.
fn one_line(typed: &str) -> String {
    let spaced: String = typed.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    spaced.trim().to_owned()
}
