//! Agreeing to terms: nobody before they have seen them, and in a party without a press too many.

use super::overlay::Overlay;
use super::page::Page;
use super::room::RoomScreen;
use super::who::{own_card, people};
use crate::platform::SECOND;
use cairnfall_netplay::{Game, MemberId, Micros, Order, Room, Terms};

/// Once everyone is ready, there is this long to take it back, and for one more to come in.
const LAST_CALL: Micros = 3 * SECOND;
/// A press of Ready this soon after the terms changed was meant for the old ones.
const TIME_TO_NOTICE: Micros = SECOND;
/// A latecomer is entered once the terms have been on their screen for this long.
const TIME_TO_READ: Micros = 3 * SECOND;

/// What we would be agreeing to.
#[derive(Clone, Copy, Default, PartialEq)]
struct Offer {
    terms: Terms,
    team: Option<u8>,
}

/// Without the garbage delay, which follows the link and is nobody's choice.
pub fn chosen_terms(room: &Room) -> Terms {
    let mut terms = room.terms();
    terms.rules.garbage_delay = 0;
    terms
}

#[derive(Default)]
pub struct Consent {
    offer: Offer,
    may_agree_from: Micros,
    /// To a latecomer, without a break.
    shown_since: Option<Micros>,
    all_ready_since: Option<Micros>,
}

impl Consent {
    pub fn may_agree(&self, now: Micros) -> bool {
        now >= self.may_agree_from
    }

    /// For the host: the seconds until the match starts by itself.
    pub fn starts_in(&self, now: Micros) -> Option<Micros> {
        Some((self.all_ready_since? + LAST_CALL).saturating_sub(now).div_ceil(SECOND))
    }
}

impl RoomScreen {
    /// In every turn, seen or not.
    pub(super) fn tend_consent(&mut self) {
        let room = &self.online.room;
        let offer = Offer { terms: chosen_terms(room), team: own_card(room).and_then(|card| card.team) };
        if std::mem::replace(&mut self.consent.offer, offer) != offer {
            self.consent.shown_since = None;
            if !self.is_host() && matches!(self.page, Page::Lobby | Page::Result) {
                self.consent.may_agree_from = self.now + TIME_TO_NOTICE;
            }
        }
        if self.visitor.cpu.is_some() {
            self.ready_the_cpu();
        }
        if self.is_party() {
            self.enter_latecomer();
            self.start_when_ready();
        }
    }

    /// It takes the first match, and any other that it is asked for. As a party's guest it takes them all.
    fn ready_the_cpu(&mut self) {
        let (is_party, is_host, room) = (self.is_party(), self.is_host(), &mut self.online.room);
        let is_wanted = match is_party {
            true => !is_host || !self.has_result || people(room).any(|card| card.is_ready),
            false => room.rounds_begun() == 0 || room.ready().contains(&true),
        };
        if is_wanted {
            room.set_ready(true);
        }
    }

    /// Whether we wait for a later round of the match under way. A tournament takes no more once it is drawn.
    pub(super) fn is_latecomer(&self) -> bool {
        let room = &self.online.room;
        let is_open =
            matches!(room.terms().game, Game::Battle | Game::Race { .. } | Game::Turns(Order::WinnerStays));
        is_open && room.is_mid_match() && own_card(room).is_some_and(|card| card.plays) && !self.is_seated()
    }

    fn enter_latecomer(&mut self) {
        let has_terms = matches!(self.page, Page::Round | Page::Intermission) && self.overlay.is_none();
        let is_shown = self.is_seen && has_terms && !self.must_ask_name() && self.is_latecomer();
        let since = &mut self.consent.shown_since;
        *since = is_shown.then(|| since.unwrap_or(self.now));
        if since.is_some_and(|since| self.now >= since + TIME_TO_READ) {
            self.online.room.set_ready(true);
        }
    }

    /// It waits for a host who is choosing, or who means to play and is away sending the link.
    fn start_when_ready(&mut self) {
        let is_choosing = matches!(
            self.overlay,
            Some(Overlay::Match | Overlay::Rules | Overlay::Person(_) | Overlay::Invite)
        );
        let (is_host, room) = (self.is_host(), &mut self.online.room);
        let is_host_away =
            room.scoreboard().card(MemberId::HOST).is_some_and(|host| host.plays && host.is_away);
        let is_all_ready = people(room).next().is_some() && people(room).all(|card| card.is_ready);
        let is_due = is_host && is_all_ready && !is_choosing && !is_host_away && room.can_start().is_ok();
        let since = &mut self.consent.all_ready_since;
        *since = is_due.then(|| since.unwrap_or(self.now));
        if self.consent.starts_in(self.now) == Some(0) {
            room.start_match(self.now);
        }
    }
}
