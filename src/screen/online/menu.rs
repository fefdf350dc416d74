//! Where online play begins.

use super::check::ConnectionCheck;
use super::join::JoinForm;
use crate::app::Context;
use crate::online::Reach;
use crate::screen::{NameField, Next, Screen};
use cairnfall_netplay::Role;

const WAYS_TO_HOST: [(Reach, &str, &str); 2] = [
    (Reach::ThisNetwork, "This network", "A short code, for a friend on your Wi-Fi or server"),
    (Reach::Internet, "Internet", "A link, for a friend anywhere"),
];
const WAYS_TO_JOIN: [(Role, &str, &str); 2] = [
    (Role::Guest, "Join", "Play the friend who sent you a code or link"),
    (Role::Spectator, "Watch", "See two friends play"),
];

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

    fn frame(&mut self, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        context.ui.page("Play a friend");
        self.name.show(context);
        context.ui.heading("Host a match");
        context.ui.start_focus_here();
        for (reach, label, about) in WAYS_TO_HOST {
            if context.ui.entry(label, about, "") {
                let hosted = super::host(reach, context);
                next = context.or_toast(hosted).map_or(Next::Stay, Next::push);
            }
        }
        context.ui.heading("Have a code or link?");
        for (role, label, about) in WAYS_TO_JOIN {
            if context.ui.entry(label, about, "") {
                next = Next::push(JoinForm::new(role));
            }
        }
        if context.ui.button("Check connection") {
            next = Next::push(ConnectionCheck::new(context));
        }
        if context.ui.back() { Next::Pop } else { next }
    }

    fn come_back(&mut self, context: &mut Context) {
        self.name = NameField::new(context);
    }
}
