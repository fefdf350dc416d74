//! The private link: showing one's own, and becoming the person of one that is opened.

use super::list::ClubList;
use super::sharing::Sharing;
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::screen::{Next, Screen};
use crate::ui::{Answer, Question};
use crate::words;
use cairnfall_club::PrivateLink;

/// The link, once the warning has been read.
pub struct PrivateLinkPage(Option<Sharing>);

impl PrivateLinkPage {
    pub fn offer(context: &mut Context) -> Next {
        let is_used = context.ui.entry("private-link", say!(club_private), say!(club_private_about), "");
        is_used.then_some(Self(None)).into()
    }
}

impl Screen for PrivateLinkPage {
    fn name(&self) -> &'static str {
        "private link"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (title, warning) = (say!(club_private), say!(club_private_warning));
        let Some(sharing) = &mut self.0 else {
            let question =
                Question { title, detail: warning, safe: say!(cancel), drastic: say!(club_private_show) };
            match context.ui.ask(&question) {
                Some(Answer::Drastic) => self.0 = Some(Sharing::default()),
                Some(_) => return Next::Pop,
                None => {}
            }
            return Next::Stay;
        };
        context.ui.page("private-link", title);
        context.ui.prose(warning, Text::BODY.size(15.0).color(theme::DANGER));
        let link =
            |site: &str, context: &Context| context.clubs.model.private_link(context.person()).link(site);
        sharing.show(link, say!(club_private_copied), context);
        context.ui.note(say!(club_private_use));
        Next::Stay.or_back(context)
    }
}

pub struct Restoring(pub PrivateLink);

impl Screen for Restoring {
    fn name(&self) -> &'static str {
        "restore"
    }

    /// There is nothing to ask where it has been opened before.
    fn update(&mut self, context: &mut Context) -> Next {
        super::load(context);
        let (person, clubs) = (context.person().key(), &context.clubs.model);
        let has_all = self.0.clubs().all(|link| clubs.get(link.id()).is_some_and(|club| club.has(person)));
        if person == self.0.key() && has_all {
            Next::replace(ClubList { skips_one: true })
        } else {
            Next::Stay
        }
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (ui, name) = (&mut context.ui, words::shown_name(self.0.name()));
        ui.page("restore", say!(club_private));
        ui.paragraph(&say!(club_restore_about, name));
        for link in self.0.clubs() {
            ui.prose(link.name(), Text::BODY.heavy().centered().color(theme::ACCENT));
        }
        ui.paragraph(say!(club_consent));
        if ui.primary_button("restore", &say!(club_restore, name)) {
            let restored = context.clubs.model.restore(&mut context.library, &self.0);
            if let Some(person) = context.or_toast(restored) {
                context.play_as(person);
                context.keep_storage();
                return Next::replace(ClubList { skips_one: true });
            }
        }
        Next::Stay.or_back(context)
    }
}
