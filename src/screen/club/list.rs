//! The clubs of whoever is playing, and the ways to more.

use super::joining::Joining;
use super::page::ClubPage;
use super::private::PrivateLinkPage;
use crate::context::Context;
use crate::screen::miniature::Miniature;
use crate::screen::{Next, Screen, records};
use crate::ui::Tile;

pub struct ClubList {
    /// A player with one club goes straight on to it.
    pub skips_one: bool,
}

impl Screen for ClubList {
    fn name(&self) -> &'static str {
        "clubs"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        super::load(context);
        let mut ids = context.clubs.model.of(context.person().key()).map(|club| club.id());
        match (std::mem::take(&mut self.skips_one), ids.next(), ids.next()) {
            (true, Some(only), None) => Next::replace(ClubPage::new(only)),
            _ => Next::Stay,
        }
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (person, ui, mut next) = (context.person().key(), &mut context.ui, Next::Stay);
        ui.page("clubs", say!(club_list_title));
        let mut has_any = false;
        for (index, club) in context.clubs.model.of(person).enumerate() {
            let members = say!(club_member_count, count = club.members().len());
            if ui.entry(&format!("club-{index}"), club.link().name(), &members, "") {
                next = Next::push(ClubPage::new(club.id()));
            }
            has_any = true;
        }
        if !has_any {
            ui.paragraph(say!(club_pitch));
        }
        let start = Tile::new("start", say!(club_start), &Miniature::Training);
        if ui.banner(Tile { about: say!(club_start_about), ..start }, 54.0, !has_any) {
            next = Next::push(Joining::new(None, context));
        }
        if context.ui.entry("open", say!(club_open_link), say!(club_open_link_about), "") {
            next = Next::push(records::Open::for_club());
        }
        if has_any { PrivateLinkPage::offer(context).or_else(|| next) } else { next }.or_back(context)
    }
}
