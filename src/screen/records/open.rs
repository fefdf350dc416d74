//! A place to paste into, for devices with no paste keys.

use crate::context::{Arrival, Context};
use crate::platform::{Request, TextField, TextKind};
use crate::screen::{Next, Screen, open_arrival};
use cairnfall_records::MAX_FUMEN_LENGTH;

pub struct Open {
    field: TextField,
    /// It opens anything all the same.
    is_for_club: bool,
}

impl Open {
    pub fn new() -> Self {
        Self {
            field: TextField::new(TextKind::Code, say!(open_prompt), MAX_FUMEN_LENGTH / 16),
            is_for_club: false,
        }
    }

    pub fn for_club() -> Self {
        let field = TextField::new(TextKind::Code, say!(club_open_link_about), MAX_FUMEN_LENGTH / 16);
        Self { field, is_for_club: true }
    }
}

impl Screen for Open {
    fn name(&self) -> &'static str {
        "open"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        ui.page("open", say!(records_open));
        if context.device.can_paste && ui.primary_button("paste", say!(open_paste)) {
            context.requests.push(Request::Paste);
        }
        let (prompt, hint) = match self.is_for_club {
            true => (say!(club_open_link_about), ""),
            false => (say!(open_prompt), say!(open_hint)),
        };
        let is_entered = ui.text_field("text", prompt, hint, &mut self.field);
        ui.columns(2);
        let is_asked = ui.button("open-this", say!(open_this)) || is_entered;
        if ui.button("choose-a-file", say!(open_choose_file)) {
            context.requests.push(Request::PickFile);
        }
        if !self.is_for_club {
            ui.note(say!(open_note));
        }
        if is_asked {
            context.arrival = Some(Arrival::Text(self.field.text().to_owned()));
        }
        match open_arrival(true, context) {
            Next::Push(opened) => Next::Replace(opened),
            next => next.or_back(context),
        }
    }
}
