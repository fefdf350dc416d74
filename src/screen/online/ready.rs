//! Saying that one is ready, and reading who is not. The button is never shown without the terms.

use super::room::RoomScreen;
use super::who::{is_player, is_ready, own_card, people};
use crate::draw::{Color, Text, theme};
use crate::ui::Ui;
use cairnfall_netplay::{Game, MemberId, Room, Teams};
use cairnfall_rules::Seat;

impl RoomScreen {
    /// Ready, with a party's Start beside it for the host, and a line on what is being waited for.
    pub(super) fn show_readiness(&mut self, ui: &mut Ui, label: &str) {
        let room = &self.online.room;
        let plays = room.me().is_some_and(|me| is_player(room, me));
        let starts = self.is_host() && self.is_party();
        ui.columns(usize::from(plays) + usize::from(starts));
        ui.start_focus_here();
        if plays {
            self.ready_button(ui, label);
        } else if !self.is_party()
            && room.seated(Seat::Second).is_none()
            && ui.primary_button("take-seat", say!(ready_take_seat))
        {
            self.online.room.take_seat();
        }
        if starts {
            self.start_button(ui);
        }
        let (words, color) = if self.is_party() { self.party_outlook() } else { self.duel_outlook() };
        ui.prose(&words, Text::NOTE.centered().color(color));
    }

    fn ready_button(&mut self, ui: &mut Ui, label: &str) {
        let room = &mut self.online.room;
        let was_ready = room.me().is_some_and(|me| is_ready(room, me));
        if !self.consent.may_agree(self.now) {
            ui.disabled_button("new-terms", say!(ready_new_rules));
        } else if if was_ready {
            ui.button("ready", say!(ready_take_back))
        } else {
            ui.primary_button("ready", label)
        } {
            room.set_ready(!was_ready);
            ui.ignore_repeat(self.now);
        }
    }

    /// A host who plays cannot start without themselves by mistake.
    fn start_button(&mut self, ui: &mut Ui) {
        let room = &mut self.online.room;
        let is_left_out = own_card(room).is_some_and(|card| card.plays && !card.is_ready);
        if ui.primary_button_if(!is_left_out && room.can_start().is_ok(), "start", say!(match_start)) {
            room.start_match(self.now);
        }
    }

    fn duel_outlook(&self) -> (String, Color) {
        let room = &self.online.room;
        let Some(own) = room.seat() else {
            let words = match self.awaited() {
                Some(name) => say!(ready_watching_away, name),
                None if room.seated(Seat::Second).is_none() => say!(ready_watching_nobody).into(),
                None if own_card(room).is_some_and(|card| card.plays) => {
                    say!(ready_watching_duel, host = self.label(MemberId::HOST))
                }
                None => say!(ready_watching).into(),
            };
            return (words, theme::INK);
        };
        let name = self.opponent().unwrap_or_default();
        match [own, own.other()].map(|seat| room.ready()[seat.index()]) {
            _ if self.awaited().is_some() => (say!(ready_place_kept, name), theme::DANGER),
            [false, false] => (say!(ready_when_both).to_owned(), theme::MUTED),
            [true, false] => (say!(ready_waiting_for, name), theme::MUTED),
            [false, true] => (say!(ready_other, name), theme::GOOD),
            [true, true] => (say!(ready_starting).to_owned(), theme::GOOD),
        }
    }

    fn party_outlook(&self) -> (String, Color) {
        let room = &self.online.room;
        if let Some(host) = self.silent_host() {
            return (say!(ready_host_silent, host), theme::DANGER);
        }
        if room.scoreboard().card(MemberId::HOST).is_some_and(|host| host.plays && host.is_away) {
            return (say!(ready_host_away, host = self.label(MemberId::HOST)), theme::MUTED);
        }
        if let Some(lack) = lack(room, self.is_host()) {
            return (lack, theme::MUTED);
        }
        let unready: Vec<_> = people(room).filter(|card| !card.is_ready).map(|card| card.id).collect();
        let all = people(room).count();
        match (&unready[..], self.consent.starts_in(self.now)) {
            (_, Some(seconds)) => (say!(ready_starting_in, seconds), theme::GOOD),
            ([], _) if all == 0 => (say!(ready_only_cpus).to_owned(), theme::MUTED),
            ([], _) => (say!(ready_everyone).to_owned(), theme::GOOD),
            _ if unready.len() == all => (say!(ready_when_everyone).to_owned(), theme::MUTED),
            (&[last], _) if Some(last) == room.me() => (say!(ready_all_but_you).to_owned(), theme::ACCENT),
            (&[last], _) => (say!(ready_waiting_for, name = self.label(last)), theme::MUTED),
            _ => (say!(ready_some, count = all - unready.len(), all), theme::MUTED),
        }
    }
}

/// Why no match could start, even with everyone ready.
fn lack(room: &Room, is_host: bool) -> Option<String> {
    let terms = room.terms();
    let players: Vec<_> = room.scoreboard().players().filter(|card| !card.is_away).collect();
    let (least, may_fill) = (terms.game.least_seats(), !matches!(terms.game, Game::Turns(_)));
    if players.len() < least {
        let (first, second) = (say!(ready_needs_players, count = least), say!(own_needs_players_advice));
        return Some(if is_host && may_fill { say!(sentences, first, second) } else { first });
    }
    let is_one_team = players.iter().all(|card| card.team.is_some() && card.team == players[0].team);
    is_one_team.then(|| match terms.teams {
        Teams::AgainstCpus => say!(ready_no_cpus).to_owned(),
        _ => say!(ready_one_team).to_owned(),
    })
}
