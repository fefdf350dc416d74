//! Tells a screen reader what others see change: who comes and goes, what they say, and how the connection fares.

use super::company::Company;
use super::page::Page;
use super::room::RoomScreen;
use crate::language::Told;
use crate::play::party::emote_words;
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::{Event, Member};

impl RoomScreen {
    pub(super) fn cry_event(&self, event: &Event, ui: &mut Ui) {
        let room = &self.online.room;
        let name = |member: &Member| words::wire_name(member.name.as_str());
        match event {
            _ if room.is_retelling() => {}
            Event::MemberJoined(member) if self.is_newcomer(member) => {
                ui.announce(say!(news_arrival, name = name(member)))
            }
            // With an ending, it is among the notices.
            Event::MemberLeft { member, ending: None } if room.ending().is_none() => {
                ui.announce(say!(news_departure, name = name(member)))
            }
            &Event::Emoted { member, emote } if Some(member) != room.me() => {
                ui.announce(say!(news_emote, name = self.label(member), words = emote_words(emote)))
            }
            _ => {}
        }
    }

    /// We also hear of all who were here before us, and [`Company`] has its own news.
    fn is_newcomer(&self, member: &Member) -> bool {
        let room = &self.online.room;
        let mut after_us = room.members().iter().skip_while(|known| Some(known.id) != room.me()).skip(1);
        after_us.any(|known| known.id == member.id) && Company::of(room).is_none_or(|it| it.id != member.id)
    }

    /// Each is said once, as it begins to hold.
    pub(super) fn cry_notices(&mut self, ui: &mut Ui) {
        let notices = [
            (self.page == Page::Connecting).then(|| self.progress().1.to_owned()),
            self.trouble().map(Told::told),
            self.door_trouble(),
            self.awaited().map(|name| say!(round_waiting_for, name)),
            self.problem(),
        ];
        let notices: Vec<_> = notices.into_iter().flatten().collect();
        notices.iter().filter(|notice| !self.cried.contains(notice)).for_each(|notice| ui.announce(notice));
        self.cried = notices;
    }
}
