//! The draft's ways out and in: a link, and a fumen.

use super::Editor;
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::platform::Request;
use cairnfall_identity::name;
use cairnfall_records::to_fumen;
use cairnfall_training::Challenge;

impl Editor {
    pub(super) fn sending(&mut self, context: &mut Context) {
        context.ui.text_field("title", say!(editor_name), say!(editor_name_hint), &mut self.title);
        self.draft.challenge.title = name::clean(self.title.text(), Challenge::MAX_TITLE);
        if context.ui.button("share", say!(replay_share_link)) && self.is_playable(context) {
            match context.site() {
                Some(site) => context.share(&self.draft.challenge.link(&site), say!(share_link_copied)),
                None => context.copy(&self.draft.challenge.link(""), say!(editor_copied)),
            }
        }
        match self.draft.is_solved {
            true => context.ui.prose(say!(editor_solved), Text::NOTE.centered().color(theme::GOOD)),
            false => context.ui.prose(say!(editor_unsolved), Text::NOTE.centered()),
        }
        context.ui.columns(1 + usize::from(context.device.can_paste));
        if context.ui.button("copy-position", say!(solo_copy_position)) {
            context.copy(&to_fumen(&self.draft.challenge.position()), say!(solo_position_copied));
        }
        if context.device.can_paste && context.ui.button("paste", say!(editor_paste)) {
            context.requests.push(Request::Paste);
        }
        self.is_asking_to_clear = context.ui.button("clear", say!(editor_clear));
    }
}
