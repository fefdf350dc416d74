//! A place to paste into, for devices with no paste keys.

use crate::context::{Arrival, Context};
use crate::platform::{Request, TextField, TextKind};
use crate::screen::{Next, Screen, open_arrival};
use cairnfall_records::MAX_FUMEN_LENGTH;

pub struct Open {
    field: TextField,
}

impl Open {
    pub fn new() -> Self {
        Self { field: TextField::new(TextKind::Code, say!(open_prompt), MAX_FUMEN_LENGTH / 16) }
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
        let is_entered = ui.text_field("text", say!(open_prompt), say!(open_hint), &mut self.field);
        ui.columns(2);
        let is_asked = ui.button("open-this", say!(open_this)) || is_entered;
        if ui.button("choose-a-file", say!(open_choose_file)) {
            context.requests.push(Request::PickFile);
        }
        ui.note(say!(open_note));
        if is_asked {
            context.arrival = Some(Arrival::Text(self.field.text().to_owned()));
        }
        match open_arrival(true, context) {
            Next::Push(opened) => Next::Replace(opened),
            next => next.or_back(context),
        }
    }
}
