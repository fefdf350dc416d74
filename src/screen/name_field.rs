//! The field in which a player edits the name in their settings.

use crate::app::Context;
use crate::platform::{TextField, TextKind};
use crate::settings::limits;

const LABEL: &str = "Your name";

pub struct NameField(TextField);

impl NameField {
    pub fn new(context: &Context) -> Self {
        let mut field = TextField::new(TextKind::Name, LABEL, limits::NAME);
        field.set_text(&context.settings.name);
        Self(field)
    }

    /// Returns whether the name changed.
    pub fn show(&mut self, context: &mut Context) -> bool {
        context.ui.text_field(LABEL, "What opponents see", &mut self.0);
        let has_changed = context.settings.name != self.0.text().trim();
        if has_changed {
            context.settings.name = self.0.text().trim().to_owned();
        }
        has_changed
    }
}
