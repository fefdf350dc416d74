//! What the room's events mean for the screen.

use super::podium::Podium;
use super::room::{Parting, RoomScreen};
use super::who::own_card;
use crate::audio::Sound;
use crate::context::Context;
use crate::language::Told;
use crate::platform::Request;
use crate::play::versus::Phase;
use crate::words;
use cairnfall_netplay::{Ending, Event, Member, PartyEvent};

impl RoomScreen {
    pub(super) fn take_events(&mut self, context: &mut Context) {
        let mut has_match_ended = false;
        while let Some(event) = self.online.room.poll_event() {
            if let Event::Letter { from, letter } = event {
                self.merge.receive(from, letter);
                continue;
            }
            if matches!(
                event,
                Event::MatchStarted { .. }
                    | Event::RoundStarted { .. }
                    | Event::Party(PartyEvent::MatchStarted | PartyEvent::RoundStarted)
            ) {
                self.dismiss();
            }
            if !matches!(event, Event::MemberJoined(_) | Event::MemberRenamed(_) | Event::TermsChanged(_)) {
                let audio = Some(&mut context.audio).filter(|_| self.is_seen);
                self.game.follow(&event, &self.online.room, context.now, audio);
            } else if !self.has_result && self.parting.is_none() {
                self.follow_seats();
            }
            self.history.follow(&event, &self.game, &self.online.room, context);
            self.cry_event(&event, &mut context.ui);
            let ends_match = matches!(event, Event::MatchEnded { .. });
            self.hear(event, std::mem::replace(&mut has_match_ended, ends_match), context);
        }
    }

    /// `cuts_match` says that this is why the match has just ended.
    fn hear(&mut self, event: Event, cuts_match: bool, context: &mut Context) {
        match event {
            Event::MemberJoined(member) => self.greet(&member, context),
            Event::MemberLeft { ending: Some(ending), .. } | Event::Ended(ending) => {
                let words = match self.is_party() {
                    true => ending.told(),
                    false => self.game.parting_words(ending, cuts_match),
                };
                self.parting = Some(Parting { ending, words });
                self.is_in_round &= !cuts_match;
            }
            Event::PlaceLost => {
                self.is_in_round = false;
                context.ui.toast(say!(news_place_lost));
            }
            // A guest who gave up before the host ever saw them is no news.
            Event::JoinFailed(Ending::ConnectionLost { .. }) => {}
            Event::JoinFailed(ending) => self.refusal = Some(ending),
            Event::RoundStarted { .. } => self.begin_round(context),
            Event::Paused => self.paused_at = context.now,
            Event::RoundVoided => self.is_in_round = false,
            Event::MatchEnded { winner, by_forfeit, unfinished } => {
                self.has_result = winner.is_some() && !by_forfeit;
                self.is_in_round &= unfinished.is_none();
            }
            Event::Party(event) => self.hear_party(event, context),
            _ => {}
        }
    }

    fn hear_party(&mut self, event: PartyEvent, context: &mut Context) {
        match event {
            PartyEvent::RoundStarted => {
                self.is_round_void = false;
                self.begin_round(context);
            }
            PartyEvent::RoundCounted => self.is_wanted |= self.plays_next(),
            PartyEvent::RoundVoided => {
                (self.is_in_round, self.is_round_void) = (false, true);
                self.is_wanted |= self.plays_next();
            }
            // A turn can be forfeited in mid-round.
            PartyEvent::MatchEnded => {
                self.is_in_round &= matches!(self.game.phase(), Phase::Decided { .. });
                self.is_wanted |= self.plays_next();
            }
            PartyEvent::Finished => {
                self.podium = Podium::of(&self.online.room);
                (self.has_result, self.is_wanted) = (self.podium.is_some(), true);
                if !self.has_result && self.online.room.ending().is_none() {
                    context.ui.toast(say!(news_no_winner));
                }
            }
            PartyEvent::PutOut { member, violation } => {
                context.ui.toast(words::put_out(&words::wire_name(member.name.as_str()), violation))
            }
            _ => {}
        }
    }

    /// The host hears of everyone who comes, so as to know when all are in. The first is [`Company`]'s news.
    ///
    /// [`Company`]: super::company::Company
    fn greet(&mut self, member: &Member, context: &mut Context) {
        self.refusal = None;
        let is_news = self.is_host() && member.seat.is_none() && !self.online.room.is_retelling();
        if is_news && !self.is_playing() {
            context.audio.play(Sound::MenuAccept);
            let name = words::wire_name(member.name.as_str());
            context.requests.push(Request::Attention(say!(news_arrival_title, name)));
        }
    }

    fn begin_round(&mut self, context: &mut Context) {
        (self.is_in_round, self.paused_at) = (true, context.now);
        if self.is_seated() {
            (self.is_wanted, self.overlay) = (true, None);
        }
        if self.online.room.is_retelling() {
            return;
        }
        if self.is_seen || self.is_seated() {
            context.start_game();
        }
        if self.is_party() && self.is_seated() {
            context.requests.push(Request::Attention(say!(news_round_starting).to_owned()));
        }
    }

    fn plays_next(&self) -> bool {
        let room = &self.online.room;
        let pair = self.chart().and(room.schedule()).and_then(|schedule| schedule.next());
        own_card(room).is_some_and(|card| card.plays && pair.is_none_or(|pair| pair.contains(&card.id)))
    }
}
