//! What comes from outside: a link, a fumen, a replay file or a file of records.

use super::card::GameCard;
use super::fumen::FumenPages;
use super::import::Import;
use crate::app::Context;
use crate::platform::{self, TextField, TextKind};
use crate::screen::{Next, Screen};
use cairnfall_records::{Backup, Diagram, FumenError, MAX_FUMEN_LENGTH, Replay};

/// The screen for a replay link or a fumen. None, with a message, if it is one but cannot be opened; and
/// None in silence if it is neither, since it may be meant for something else.
pub fn open_text(text: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    if Replay::is_link(text) {
        let replay = context.or_toast(Replay::from_link(text))?;
        return Some(Box::new(GameCard::received(replay, context)?));
    }
    match Diagram::parse(text) {
        Err(FumenError::Missing) => None,
        parsed => Some(Box::new(FumenPages::new(context.or_toast(parsed)?))),
    }
}

/// Opens whatever the player has pasted, dropped or picked, and reports a finished save. Menus call it in
/// every frame.
pub fn take_arrivals(context: &mut Context) -> Option<Box<dyn Screen>> {
    if let Some(place) = platform::take_saved_file().and_then(|saved| context.or_toast(saved)) {
        context.ui.toast(format!("Saved as {place}"));
    }
    if let Some(file) = platform::take_opened_file().and_then(|opened| context.or_toast(opened)) {
        return open_file(&file.bytes, context);
    }
    open_pasted(&platform::take_pasted()?, context)
}

fn open_file(bytes: &[u8], context: &mut Context) -> Option<Box<dyn Screen>> {
    if Backup::is_backup(bytes) {
        return Some(Box::new(Import::new(context.or_toast(Backup::from_bytes(bytes))?)));
    }
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| is_meant_for_us(text)) {
        return open_text(text, context);
    }
    let replay = context.or_toast(Replay::from_bytes(bytes))?;
    Some(Box::new(GameCard::received(replay, context)?))
}

fn open_pasted(text: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    if !is_meant_for_us(text) {
        context.ui.toast("That is neither a replay link nor a fumen.");
    }
    open_text(text, context)
}

fn is_meant_for_us(text: &str) -> bool {
    Replay::is_link(text) || Diagram::parse(text) != Err(FumenError::Missing)
}

/// A place to paste into, for devices with no paste keys.
pub struct Open {
    field: TextField,
}

const PROMPT: &str = "A replay link or a fumen";

impl Open {
    pub fn new() -> Self {
        Self { field: TextField::new(TextKind::Code, PROMPT, MAX_FUMEN_LENGTH / 16) }
    }
}

impl Screen for Open {
    fn name(&self) -> &'static str {
        "open"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        ui.page("Open");
        if platform::can_paste() && ui.primary_button("Paste from the clipboard") {
            platform::paste();
        }
        let is_entered = ui.text_field(PROMPT, "https://…#replay=… or v115@…", &mut self.field);
        ui.columns(2);
        let is_asked = ui.button("Open this") || is_entered;
        if ui.button("Choose a file") {
            platform::pick_file();
        }
        ui.note("A friend's result joins your leaderboard once it has been played through and found true. A fumen opens as practice, from any of its pages.");
        if ui.back() {
            return Next::Pop;
        }
        let opened = if is_asked { open_pasted(self.field.text(), context) } else { take_arrivals(context) };
        opened.map_or(Next::Stay, Next::Replace)
    }
}
