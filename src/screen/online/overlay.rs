//! The pages that a player can open over the lobby, a round or a result.

use super::invitation::InvitationCard;
use super::{emotes, notices, rules};
use crate::app::Context;
use crate::screen::controls_card;
use cairnfall_netplay::{Endpoint, Scene};

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    AskToLeave,
    Speak,
    Rules,
    Invite,
    Controls,
}

/// How an overlay was closed.
#[derive(PartialEq)]
pub enum Closed {
    ToStay,
    ToLeave,
}

impl Overlay {
    /// None while it stays open.
    pub fn show(
        self,
        context: &mut Context,
        endpoint: &mut Endpoint,
        scene: &Scene,
        invitation: Option<&InvitationCard>,
    ) -> Option<Closed> {
        let is_done = match self {
            Self::AskToLeave => {
                let forfeits = endpoint.session()?.would_forfeit(context.now);
                let leaves = notices::ask_to_leave(&mut context.ui, forfeits)?;
                return Some(if leaves { Closed::ToLeave } else { Closed::ToStay });
            }
            Self::Speak => emotes::dialog(context, endpoint.session_mut()?),
            Self::Rules => {
                rules::editor(&mut context.ui, scene).into_iter().for_each(|terms| endpoint.set_terms(terms));
                context.ui.primary_button("Done") | context.ui.back()
            }
            Self::Invite => {
                context.ui.page("Invite to watch");
                invitation?.show(&mut context.ui);
                context.ui.note(
                    "Up to four more can come with the same code or link, even in the middle of a round.",
                );
                context.ui.back()
            }
            Self::Controls => {
                context.ui.dialog("Controls");
                controls_card::list(context);
                context.ui.note("Fill a row to clear it. Clear two or more at once to send garbage.");
                context.ui.primary_button("Done") | context.ui.back()
            }
        };
        is_done.then_some(Closed::ToStay)
    }
}
