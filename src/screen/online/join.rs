//! Typing or pasting a code or link. It stays under the game, so a wrong code can be corrected.

use crate::context::{Arrival, Context};
use crate::draw::{Text, theme};
use crate::language::Told;
use crate::platform::{Request, TextField, TextKind};
use crate::screen::{Next, Screen};

/// Far above any invite link, even with a message around it.
const LONGEST_TEXT: usize = 4096;

pub struct JoinForm {
    watches: bool,
    field: TextField,
    /// With the text that it is about.
    problem: Option<(String, String)>,
}

impl JoinForm {
    pub fn new(watches: bool) -> Self {
        Self { watches, field: TextField::new(TextKind::Code, say!(join_field), LONGEST_TEXT), problem: None }
    }
}

impl Screen for JoinForm {
    fn name(&self) -> &'static str {
        "join"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (title, verb) = if self.watches {
            (say!(join_title_watching), say!(online_watch))
        } else {
            (say!(join_title), say!(online_join))
        };
        let ui = &mut context.ui;
        ui.page("join", title);
        let mut is_sent = ui.text_field("code", say!(join_field), say!(join_field_hint), &mut self.field);
        self.problem.take_if(|(_, text)| text != self.field.text());
        if let Some((problem, _)) = &self.problem {
            ui.prose(problem, Text::NOTE.size(15.0).color(theme::DANGER));
        }
        ui.columns(1 + usize::from(context.device.can_paste));
        is_sent |= ui.primary_button("join", verb);
        if context.device.can_paste && ui.button("paste", say!(paste)) {
            context.requests.push(Request::Paste);
        }
        if let Some(Arrival::Text(pasted)) =
            context.arrival.take_if(|arrival| matches!(arrival, Arrival::Text(_)))
        {
            self.field.set_text(pasted.trim());
        }
        if ui.back() {
            return Next::Pop;
        }
        if is_sent {
            match super::join(self.field.text(), self.watches, context) {
                Ok(game) => return Next::push(game),
                Err(problem) => {
                    context.ui.announce(problem.told());
                    self.problem = Some((problem.told(), self.field.text().to_owned()));
                }
            }
        }
        Next::Stay
    }
}
