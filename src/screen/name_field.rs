//! The field in which whoever is playing edits their name.

use crate::context::Context;
use crate::platform::{TextField, TextKind};
use crate::settings::limits;

pub struct NameField {
    field: TextField,
    /// The text as it was last acted on.
    seen: String,
}

impl NameField {
    pub fn new(context: &Context) -> Self {
        let mut field = TextField::new(TextKind::Name, say!(name_field_label), limits::NAME);
        field.set_text(context.person().name());
        Self { seen: field.text().to_owned(), field }
    }

    /// Renames them as they type. Returns whether they pressed Enter.
    pub fn show(&mut self, context: &mut Context) -> bool {
        let is_entered =
            context.ui.text_field("name", say!(name_field_label), say!(name_field_hint), &mut self.field);
        if self.seen != self.field.text() {
            self.seen = self.field.text().to_owned();
            context.rename(&self.seen);
        }
        is_entered
    }
}
