//! Keeping rules under a name, and renaming them.

use crate::context::Context;
use crate::draw::{Text, theme};
use crate::platform::{TextField, TextKind};
use crate::store::shelf::{are_alike, is_same_name};
use crate::words::rules::preset_title;
use cairnfall_records::Rulebook;
use cairnfall_rules::Preset;

pub struct Naming {
    book: Rulebook,
    field: TextField,
}

impl Naming {
    /// The field starts with the name that `book` has.
    pub fn new(book: Rulebook) -> Self {
        let mut field = TextField::new(TextKind::Name, say!(name), Rulebook::MAX_NAME);
        field.set_text(&book.name);
        Self { book, field }
    }

    /// Once it closes, whether the rules were kept. It stays open if they could not be stored.
    pub fn show(&mut self, context: &mut Context) -> Option<bool> {
        let (shelf, ui) = (context.shelf(), &mut context.ui);
        ui.dialog("rules-name", say!(own_keep_title));
        let is_entered = ui.text_field("rules-name", say!(name), say!(own_unnamed), &mut self.field);
        let mut book = Rulebook::new(self.field.text(), self.book.rules, self.book.first_to);
        if book.name.is_empty() {
            book.name = shelf.free_name(say!(own_unnamed), is_reserved);
        }
        let is_free = !is_reserved(&book.name);
        let replaces = shelf.called(&book.name).is_some_and(|own| !are_alike(own, &book));
        ui.columns(2);
        let label = if replaces { say!(own_replace) } else { say!(own_keep_now) };
        let keeps = ui.primary_button_if(is_free, "keep-now", label) || is_entered && is_free;
        let cancels = ui.button("cancel", say!(cancel)) | ui.back();
        if replaces || !is_free {
            let warning = if is_free { say!(own_name_taken) } else { say!(own_name_reserved) };
            ui.prose(warning, Text::NOTE.centered().color(theme::ACCENT));
        }
        if keeps { context.keep_rules(&book).then_some(true) } else { cancels.then_some(false) }
    }
}

/// Whether they are neither the player's already, nor a preset as it stands.
pub fn is_new(book: &Rulebook, context: &Context) -> bool {
    let is_preset = book.rules.preset().is_some() && book.first_to == Rulebook::default().first_to;
    !is_preset && context.shelf().like(book).is_none()
}

/// For rules that have come from someone else, which must not take the place of the player's own.
pub fn with_free_name(book: &Rulebook, context: &Context) -> Rulebook {
    let wanted = if book.name.is_empty() { say!(own_unnamed) } else { &book.name };
    Rulebook::new(&context.shelf().free_name(wanted, is_reserved), book.rules, book.first_to)
}

/// No other rules may pass for a preset.
pub fn is_reserved(name: &str) -> bool {
    let names = Preset::ALL.into_iter().flat_map(|preset| [preset.key(), preset_title(preset)]);
    names.chain([say!(own_custom)]).any(|reserved| is_same_name(reserved, name))
}
