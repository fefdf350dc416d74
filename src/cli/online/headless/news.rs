//! The progress that a run prints.

use super::Run;
use cairnfall_netplay::{CountedRound, Event, MemberId, PartyEvent, Role};
use cairnfall_records::rules_value;
use cairnfall_rules::{Line, RuleSet, Seat};

impl Run {
    pub(super) fn tell_of_play(&self) {
        eprintln!("Playing round {}.", self.rounds.count() + 1);
    }

    /// Call before the event is acted on.
    pub(super) fn tell_of(&self, event: &Event) {
        let room = &self.online.room;
        match event {
            Event::MemberJoined(_) if room.is_retelling() => {}
            Event::MemberJoined(member) if self.is_party() => {
                let is_news = room.role() == Role::Host || Some(member.id) == room.me();
                if is_news && member.id != MemberId::HOST {
                    eprintln!("Connected: {} is in the room.", member.name);
                }
            }
            Event::MemberJoined(member) if member.seat == Some(Seat::Second) => {
                let host = room.seated(Seat::First).map(|host| host.name.clone()).unwrap_or_default();
                let route = if self.online.is_relayed() { ", through a TURN server" } else { "" };
                eprintln!("Connected: {host} against {}{route}.", member.name);
            }
            Event::MemberLeft { member, .. } if self.hosts_party() => eprintln!("{} has gone.", member.name),
            Event::MatchStarted { .. } | Event::Party(PartyEvent::MatchStarted)
                if room.terms().rule_set != RuleSet::STANDARD =>
            {
                eprintln!("Rules: {}", rules_value(&room.terms().rule_set));
            }
            Event::Resumed => self.tell_of_play(),
            Event::Paused => eprintln!("Paused: waiting for the other side."),
            Event::RoundCounted { duel, .. } if !self.rounds.has(duel.seed()) => {
                let winner = duel.outcome().and_then(|outcome| outcome.winner);
                self.tell_of_winners(winner.map(|seat| self.game.players()[seat.index()].name().to_owned()));
            }
            Event::PlaceLost => eprintln!("The room no longer knows this player, who comes in anew."),
            Event::Party(event) => self.tell_of_party(event),
            _ => {}
        }
    }

    fn tell_of_party(&self, event: &PartyEvent) {
        let room = &self.online.room;
        let tell = |seat: u8, news| {
            if let Some(&id) = room.party_round().and_then(|round| round.seats().get(usize::from(seat))) {
                eprintln!("{} {news}.", room.scoreboard().label(id));
            }
        };
        match *event {
            PartyEvent::Line(Line::Away { seat, is_away }) => {
                tell(seat, if is_away { "is away" } else { "is back" })
            }
            PartyEvent::Line(Line::Out { seat, .. }) => tell(seat, "is dropped from the round"),
            PartyEvent::PutOut { ref member, violation } => {
                eprintln!("The game of {} {violation}, so it was put out.", member.name);
            }
            PartyEvent::RoundVoided => {
                eprintln!("That round was broken off or missed, and is not counted here.")
            }
            PartyEvent::RoundCounted => {
                let latest = room.party_rounds().last().filter(|round| !self.rounds.has(round.arena.seed()));
                let Some(CountedRound { players, arena, .. }) = latest else { return };
                let (placings, winners) = arena.placings().unwrap_or_default();
                let name = |&seat: &u8| room.scoreboard().label(players[usize::from(seat)].id);
                self.tell_of_winners(placings.iter().take(winners).map(name));
            }
            _ => {}
        }
    }

    fn tell_of_winners(&self, names: impl IntoIterator<Item = String>) {
        let number = self.rounds.count() + 1;
        match names.into_iter().reduce(|some, next| format!("{some} and {next}")) {
            Some(names) => eprintln!("Round {number} goes to {names}."),
            None => eprintln!("Round {number} is a draw."),
        }
    }
}
