//! Where online play begins.

use super::check::ConnectionCheck;
use super::join::JoinForm;
use crate::context::Context;
use crate::screen::miniature::Miniature;
use crate::screen::{NameField, Next, Screen};
use crate::ui::Tile;

pub struct OnlineMenu {
    name: NameField,
}

impl OnlineMenu {
    pub fn new(context: &Context) -> Self {
        Self { name: NameField::new(context) }
    }
}

impl Screen for OnlineMenu {
    fn name(&self) -> &'static str {
        "online-menu"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        context.ui.page("play-a-friend", say!(online_title));
        self.name.show(context);
        context.ui.start_focus_here();
        let about = match context.settings.online.this_network_only {
            true => say!(online_invite_about_nearby),
            false => say!(online_invite_about),
        };
        let invite = Tile { about, ..Tile::new("invite", say!(online_invite), &Miniature::Friend) };
        if context.ui.banner(invite, 66.0, false) {
            let hosted = super::host(context);
            next = context.or_toast(hosted).into();
        }
        context.ui.heading(say!(online_have_invite));
        let ways_to_join = [
            (false, "join", say!(online_join), say!(online_join_about)),
            (true, "watch", say!(online_watch), say!(online_watch_about)),
        ];
        for (watches, id, label, about) in ways_to_join {
            if context.ui.entry(id, label, about, "") {
                next = Next::push(JoinForm::new(watches));
            }
        }
        if context.ui.button("check-connection", say!(online_check)) {
            next = Next::push(ConnectionCheck::new(context));
        }
        next.or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        self.name = NameField::new(context);
    }
}
