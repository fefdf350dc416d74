//! Handing text to other programs. The player hears of success only once the clipboard has taken it.

use super::Context;
use crate::platform::{Request, TextField, TextKind};

#[derive(Default)]
pub struct Clipboard {
    /// What was last asked to be copied.
    text: String,
    pub success: String,
    /// Holds the text, while it is on show because the clipboard refused it.
    field: Option<TextField>,
}

impl Clipboard {
    pub fn show_text(&mut self) {
        let field =
            self.field.insert(TextField::new(TextKind::Code, say!(clipboard_by_hand), self.text.len()));
        field.set_text(&self.text);
    }
}

impl Context {
    /// Where the web version is, for a link: as set, or where this page came from.
    pub fn site(&self) -> Option<String> {
        let chosen = self.settings.online.site.parse::<cairnfall_invite::Address>().ok();
        chosen.map(|site| site.page()).or_else(|| self.launch.site.clone())
    }

    /// Whether a dialog of text to copy by hand is over the screen.
    pub fn shows_uncopied_text(&self) -> bool {
        self.clipboard.field.is_some()
    }

    /// `success` is what to tell the player if it works.
    pub fn copy(&mut self, text: &str, success: &str) {
        self.hand_over(Request::Copy, text, success);
    }

    /// Offers a link through the share sheet, where there is one, or else copies it.
    pub fn share(&mut self, link: &str, success: &str) {
        self.hand_over(
            if self.device.has_share_sheet { Request::Share } else { Request::Copy },
            link,
            success,
        );
    }

    fn hand_over(&mut self, request: fn(String) -> Request, text: &str, success: &str) {
        self.clipboard = Clipboard { text: text.to_owned(), success: success.to_owned(), field: None };
        self.requests.push(request(text.to_owned()));
    }

    /// Over any screen, which runs on beneath it: the text that could not be copied.
    pub fn show_uncopied_text(&mut self) {
        let (ui, Some(field)) = (&mut self.ui, &mut self.clipboard.field) else { return };
        ui.dialog("uncopied", say!(clipboard_not_copied));
        ui.paragraph(say!(clipboard_refused));
        ui.text_field("text", say!(clipboard_by_hand), "", field);
        if ui.primary_button("done", say!(done)) | ui.back() {
            self.clipboard.field = None;
        }
    }
}
