//! Rules that have come as a link or a file.

use super::{Sheet, Use, naming};
use crate::context::Context;
use crate::screen::online::OnlineMenu;
use crate::screen::{Modes, Next, Screen, VersusSetup};
use cairnfall_records::Rulebook;

pub struct Received(Sheet);

impl Received {
    /// `bytes` are a file, or a text that holds a link. None, with a message, if they cannot be played.
    pub fn open(bytes: &[u8], context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(Self(Sheet::named(context.or_toast(Rulebook::from_file(bytes))?))))
    }
}

/// They can be played even if there is no room to keep them.
pub fn keep_if_new(book: &Rulebook, context: &mut Context) {
    if naming::is_new(book, context) {
        context.keep_rules(&naming::with_free_name(book, context));
    }
}

fn offer_play(book: &Rulebook, context: &mut Context) -> Next {
    let (is_new, ui) = (naming::is_new(book, context), &mut context.ui);
    ui.heading(if is_new { say!(own_keep_and_play) } else { say!(own_play_by) });
    ui.columns(3);
    let is_alone = ui.primary_button("play-alone", say!(room_play_alone));
    let is_against_cpu = ui.primary_button("versus-cpu", say!(setup_versus_cpu));
    let is_online = ui.primary_button("play-a-friend", say!(online_title));
    if !(is_alone || is_against_cpu || is_online) {
        return Next::Stay;
    }
    keep_if_new(book, context);
    if is_alone { Use::Alone } else { Use::Match }.remember(book, context);
    match () {
        _ if is_alone => Next::replace(Modes::new(context)),
        _ if is_against_cpu => Next::replace(VersusSetup::against_cpu(context)),
        _ => Next::replace(OnlineMenu::new(context)),
    }
}

impl Screen for Received {
    fn name(&self) -> &'static str {
        "received rules"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        let is_done = self.0.show_with(context, &mut |book, context| next = offer_play(book, context));
        if is_done { Next::Pop } else { next }
    }
}
