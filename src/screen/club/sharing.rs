//! What the pages that hand out a link have in common.

use crate::context::Context;
use crate::draw::Text;
use crate::screen::LinkCard;

/// What a link opens, which may be nothing. None for the few turns that the publisher's choice takes to read.
pub fn site(context: &mut Context) -> Option<String> {
    context.site().or_else(|| Some(context.club_options()?.site.map(|site| site.page()).unwrap_or_default()))
}

/// Holds a link once its site is known.
#[derive(Default)]
pub struct Sharing(Option<(LinkCard, bool)>);

impl Sharing {
    /// The link is not written out, being far too long to type.
    pub fn show(&mut self, link: impl FnOnce(&str, &Context) -> String, copied: &str, context: &mut Context) {
        if self.0.is_none() {
            self.0 = site(context)
                .map(|site| (LinkCard::new(link(&site, context), !site.is_empty()), site.is_empty()));
        }
        let Some((card, needs_the_game)) = &self.0 else { return };
        card.show_qr_code(&mut context.ui);
        if *needs_the_game {
            context.ui.prose(say!(club_link_needs_the_game), Text::NOTE.centered());
        }
        card.show_buttons(say!(copy_link), copied, context);
    }
}
