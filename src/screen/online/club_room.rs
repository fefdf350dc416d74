//! A club's standing room: an ordinary room, whose screen takes another part when the host changes.

use super::Visitor;
use super::notices::{dots, play_meanwhile};
use super::overlay::Overlay;
use super::page::Page;
use super::room::RoomScreen;
use crate::context::Context;
use crate::draw::Text;
use crate::online::{Change, NoEntry, Purpose, StandingRoom};
use crate::screen::{Next, club};
use cairnfall_club::{ClubLink, Clubs};
use cairnfall_netplay::{Ending, Scoreboard, Terms};
use cairnfall_rules::DuelRules;

#[derive(Clone)]
pub struct ClubRoom {
    pub link: ClubLink,
    pub standing: StandingRoom,
    /// As the last host left them.
    evening: Option<(Terms, Scoreboard)>,
}

impl ClubRoom {
    fn new(link: &ClubLink) -> Self {
        let standing = StandingRoom::new(link.room(), link.relays().to_vec());
        Self { link: link.clone(), standing, evening: None }
    }

    /// If `purpose` leads to the room of one of the player's clubs, by whatever ticket or invite.
    pub fn behind(purpose: &Purpose, context: &Context) -> Option<Self> {
        let room = purpose.room(&context.means)?;
        let links = Clubs::links(&context.library, context.person().key());
        links.iter().find(|link| link.room().file_name() == room).map(Self::new)
    }
}

pub fn enter_club_room(link: &ClubLink, context: &mut Context) -> Result<RoomScreen, NoEntry> {
    let (visitor, club) = (Visitor::usual(context)?, ClubRoom::new(link));
    let purpose = club.standing.arrival(&visitor.entrance(context), &context.means);
    visitor.enter_as(purpose, Some(club), context)
}

impl RoomScreen {
    /// In every turn, seen or not.
    pub(super) fn tend_club_room(&mut self, context: &mut Context) {
        let has_lost_host = matches!(
            self.online.room.ending(),
            Some(Ending::HostLeft | Ending::OpponentLeft { forfeit: false })
        );
        let is_staying = self.leaving_until.is_none() && !self.online.place.is_lost();
        let Some(club) = self.club.as_mut().filter(|_| is_staying) else { return };
        match club.standing.change(&self.online, self.now) {
            Some(Change::Reopen) => self.online.reopen(&self.visitor.options, &context.means),
            Some(change) => self.change_part(change, context),
            // A result stays until it has been seen.
            None if has_lost_host && !self.has_result && !self.is_in_round => {
                context.ui.toast(say!(club_room_host_left));
                self.change_part(Change::Join, context);
            }
            None => {}
        }
    }

    /// In place, since another screen may be over this one.
    pub(super) fn change_part(&mut self, change: Change, context: &mut Context) {
        let Some(mut club) = self.club.take() else { return };
        let room = &mut self.online.room;
        if room.me().is_some() && self.online.has_met_anyone {
            let mut terms = room.terms();
            terms.rules.handicaps = DuelRules::default().handicaps;
            club.evening = Some((terms, room.scoreboard().clone()));
        }
        // That clears its ticket.
        room.leave(self.now);
        self.online.send(self.now);
        let evening = club.evening.clone().filter(|_| change == Change::Host);
        let purpose = match change {
            Change::Host => club.standing.hosting(evening.as_ref().map_or(context.usual_terms(), |it| it.0)),
            _ => club.standing.joining(),
        };
        let entered = self.visitor.clone().enter_as(purpose, Some(club), context);
        match context.or_toast(entered) {
            Some(screen) => *self = screen,
            None => self.begin_leaving(),
        }
        evening.iter().for_each(|(_, scores)| self.online.room.carry_over(scores));
    }

    /// Whether it is still to be settled who hosts, which is no trouble to tell of.
    pub(super) fn is_looking_in(&self) -> bool {
        self.club.is_some() && self.page == Page::Connecting && !self.online.has_met_anyone
    }

    pub(super) fn show_first_here(&mut self, link: &ClubLink, context: &mut Context) -> Next {
        let (site, ui) = (club::site(context), &mut context.ui);
        ui.page("club-room", link.name());
        let is_locked = self.online.room.is_locked();
        ui.prose(if is_locked { say!(room_is_locked) } else { say!(club_room_alone) }, Text::BODY.centered());
        self.show_door_trouble(ui);
        dots(ui);
        if ui.primary_button_if(site.is_some(), "call", say!(club_room_call)) {
            context.share(&link.link(&site.unwrap_or_default()), say!(invite_copied));
        }
        self.opener(&mut context.ui, "invite", say!(club_room_invite_guest), Overlay::Invite);
        self.show_game(&mut context.ui);
        self.rules_row(&mut context.ui);
        context.ui.columns(2);
        let next = play_meanwhile(context);
        self.opener(&mut context.ui, "menu", say!(invite_more_options), Overlay::Menu);
        if context.ui.back() {
            self.begin_leaving();
        }
        next
    }
}
