//! A match whose rounds a room holds, for a player or a spectator, with a window or without.

use super::{Contestant, Driver, Match};
use crate::audio::Audio;
use crate::draw::Boards;
use crate::language::Told;
use cairnfall_netplay::{Ending, Event, Member, Micros, PartyEvent, Role, Room, Series};
use cairnfall_records::{Player, PlayerKind};
use cairnfall_rules::Seat;

impl Match {
    /// It lasts through every game that is played there. `driver` plays our own seat, whenever we have one.
    pub fn in_room(room: &Room, driver: Driver) -> Self {
        let mut game = Self::new([], Series::new(room.terms().first_to), None);
        game.unseated = driver;
        game.seat_duel(room);
        game
    }

    /// The boards to draw: those of the latest round that began.
    pub fn picture<'a>(&self, room: &'a Room) -> Option<Boards<'a>> {
        let boards: Boards =
            if self.party.is_some() { room.party_round()?.picture().into() } else { room.picture()?.into() };
        Some(boards).filter(|boards| boards.seats() == self.seats.len())
    }

    /// Keeps up with the room. It remembers the players and the score after they have gone from there.
    pub fn follow(&mut self, event: &Event, room: &Room, now: Micros, audio: Option<&mut Audio>) {
        match event {
            Event::MemberJoined(member) | Event::MemberRenamed(member) => self.seat_member(member),
            Event::Board { seat, event } => self.observe(seat.index(), event, audio),
            Event::RoundDecided(outcome) => self.decide(outcome.winner.map(Seat::index), now, audio),
            Event::MatchStarted { .. } | Event::RoundStarted { .. } => {
                self.seat_duel(room);
                self.begin_round(self.home);
            }
            Event::Emoted { member, emote } => self
                .seat_of(*member)
                .into_iter()
                .for_each(|seat| self.seats[seat].remark = Some((*emote, now))),
            Event::Party(event) => self.follow_party(event, room, now, audio),
            _ => {}
        }
        if let Event::RoundStarted { .. } | Event::RoundCounted { .. } | Event::MatchEnded { .. } = event
            && let Some(series) = room.series()
        {
            self.series = series.clone();
        }
    }

    /// Gives the two seats to those who have them in the room's Duel, or would have.
    pub fn seat_duel(&mut self, room: &Room) {
        self.stand_up();
        if self.party.take().is_some() || self.seats.len() != Seat::BOTH.len() {
            self.seats = Seat::BOTH.map(|_| Contestant::new(Player::human(""), Driver::Elsewhere)).into();
            self.series = Series::new(room.terms().first_to);
        }
        self.home = room.seat().map(Seat::index);
        self.focus = self.home;
        self.home.into_iter().for_each(|own| self.seats[own].driver = std::mem::take(&mut self.unseated));
        room.members().iter().for_each(|member| self.seat_member(member));
    }

    fn follow_party(&mut self, event: &PartyEvent, room: &Room, now: Micros, audio: Option<&mut Audio>) {
        match event {
            PartyEvent::MatchStarted => self.begin_party(room.terms().first_to),
            PartyEvent::RoundStarted => self.seat_round(room),
            PartyEvent::Board { seat, event } => self.observe(*seat, event, audio),
            PartyEvent::RoundCounted => {
                let Some(round) = room.party_rounds().last() else { return };
                self.count_party_round(round.arena.clone(), room.scoreboard());
                if room.party_round().is_some_and(|latest| latest.arena().seed() == round.arena.seed()) {
                    self.decide(Boards::from(&round.arena).winner().flatten(), now, audio);
                }
            }
            PartyEvent::MatchEnded => self.end_party(room.match_winners()),
            _ => {}
        }
    }

    fn seat_round(&mut self, room: &Room) {
        let Some(round) = room.party_round() else { return };
        // A latecomer may not have seen the match begin.
        if self.party.as_ref().is_none_or(|party| party.winners.is_some()) {
            self.begin_party(room.terms().first_to);
        }
        self.stand_up();
        let mut own = std::mem::take(&mut self.unseated);
        self.seat_party(room.scoreboard(), round.seats(), |card| match card.cpu {
            _ if Some(card.id) == room.me() => std::mem::take(&mut own),
            Some(level) if room.role() == Role::Host => Driver::cpu(level),
            _ => Driver::Elsewhere,
        });
        self.unseated = own;
        self.begin_round(room.me().and_then(|me| self.seat_of(me)));
    }

    fn stand_up(&mut self) {
        if let Some(seat) = self.home.take().and_then(|own| self.seats.get_mut(own)) {
            self.unseated = std::mem::take(&mut seat.driver);
        }
    }

    /// How a player or the room has gone, to whoever is at this screen. `cuts_match` if that ended the match.
    pub fn parting_words(&self, ending: Ending, cuts_match: bool) -> String {
        let guest = self.names().pop().unwrap_or_default();
        let cause = match ending {
            _ if self.own_seat().is_some() || self.party.is_some() => return ending.told(),
            Ending::OpponentLeft { .. } => say!(parting_left, name = guest),
            Ending::ConnectionLost { .. } => say!(parting_lost).to_owned(),
            _ => ending.told(),
        };
        let effect = match self.series.winner() {
            _ if !cuts_match => return cause,
            Some(winner) => say!(parting_match_goes_to, name = self.names()[winner.index()]),
            None => say!(parting_no_winner).to_owned(),
        };
        say!(sentences, first = cause, second = effect)
    }

    /// In a Duel. A party's seats are dealt as each round starts.
    pub fn seat_member(&mut self, Member { id, name, key, seat, .. }: &Member) {
        let seat = seat.filter(|_| self.party.is_none()).map(|seat| &mut self.seats[seat.index()]);
        let Some(Contestant { player, driver, member, .. }) = seat else { return };
        let kind =
            if let Driver::Cpu(level, _) = driver { PlayerKind::Cpu(*level) } else { PlayerKind::Human };
        (*player, *member) = (Player::new(name.as_str(), kind).with_key(*key), Some(*id));
    }
}
