//! The player's name, how far an invite reaches, and the addresses that online play uses.

use super::{WARNING, stay_or_back};
use crate::context::Context;
use crate::language::Told;
use crate::online::Options;
use crate::platform::{TextField, TextKind};
use crate::screen::{NameField, Next, Screen};
use crate::settings::{OnlineSettings, limits};

/// The label and the example of each address.
fn address_words() -> [(&'static str, &'static str); 4] {
    [
        (say!(servers_room), say!(servers_room_example)),
        (say!(servers_relays), say!(servers_relays_example)),
        (say!(servers_ice), say!(servers_ice_example)),
        (say!(servers_site), say!(servers_site_example)),
    ]
}

pub struct OnlinePage {
    name: NameField,
    addresses: [TextField; 4],
}

impl OnlinePage {
    pub fn new(context: &mut Context) -> Self {
        let texts = addresses(&mut context.settings.online);
        let addresses = std::array::from_fn(|index| {
            let mut field = TextField::new(TextKind::Code, address_words()[index].0, limits::ADDRESSES);
            field.set_text(texts[index]);
            field
        });
        Self { name: NameField::new(context), addresses }
    }
}

impl Screen for OnlinePage {
    fn name(&self) -> &'static str {
        "online settings"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        context.ui.page("online", say!(settings_online));
        self.name.show(context);
        let Context { ui, settings, device, .. } = context;
        ui.toggle(
            "this-network-only",
            say!(servers_this_network_only),
            &mut settings.online.this_network_only,
        );
        if !device.is_page {
            ui.toggle("ask-router", say!(servers_ask_router), &mut settings.online.ask_router);
        }
        ui.note(say!(servers_note));
        for (index, text) in addresses(&mut settings.online).into_iter().enumerate() {
            let ((label, example), field) = (address_words()[index], &mut self.addresses[index]);
            ui.text_field(["server", "relays", "ice", "site"][index], label, example, field);
            *text = field.text().trim().to_owned();
            // Each is checked by itself, so that a complaint stands under its field.
            let [server, relays, ice, site] =
                std::array::from_fn(|other| if other == index { text.as_str() } else { "" });
            if let Err(error) = Options::parse(server, relays, ice, site) {
                ui.prose(&error.told(), WARNING);
            }
        }
        stay_or_back(ui)
    }
}

/// In the order of [`address_words`].
fn addresses(online: &mut OnlineSettings) -> [&mut String; 4] {
    [&mut online.server, &mut online.relays, &mut online.ice, &mut online.site]
}
