//! What a room leaves in the library: its replays, the head-to-head tally, and swapped records.

use crate::context::Context;
use crate::language::Told;
use crate::play::versus::Match;
use crate::store::room_replay;
use cairnfall_netplay::{Event, PartyEvent, Room};
use cairnfall_records::Replay;

#[derive(Default)]
pub struct History {
    /// Empty if these two have never finished a match.
    pub tally: String,
    /// How the swap went, once it has.
    swap: Option<String>,
}

impl History {
    /// A match is saved after each round, since a page can close with no warning.
    pub fn follow(&mut self, event: &Event, game: &Match, room: &Room, context: &mut Context) {
        let played_at = context.clock.unix_seconds();
        if matches!(event, Event::Party(PartyEvent::RoundCounted | PartyEvent::MatchEnded)) {
            room_replay(room, &mut context.library, played_at)
                .into_iter()
                .for_each(|replay| save(replay, context));
        }
        let Some(own) = room.seat().filter(|_| !room.terms().game.is_party()) else { return };
        match event {
            Event::RoundCounted { .. } | Event::MatchEnded { .. } if room.is_retelling() => {}
            Event::RoundCounted { .. } => save(game.replay(None, played_at), context),
            Event::MatchEnded { by_forfeit: true, unfinished, .. } => {
                save(game.replay(unfinished.as_deref(), played_at), context)
            }
            Event::MemberJoined(member) if member.seat.is_some() => self.swap = None,
            Event::MemberRenamed(_) => {}
            Event::BlobReceived(offer) => {
                self.swap = Some(match context.library.accept_offer(offer) {
                    Ok(imported) => say!(swap_done, count = imported.added),
                    Err(error) => error.told(),
                });
            }
            _ => return,
        }
        let matches = context.library.head_to_head(game.players()).matches;
        let [won, lost] = [own, own.other()].map(|seat| matches[seat.index()]);
        self.tally = match won + lost {
            0 => String::new(),
            _ => say!(lobby_tally, won, lost),
        };
    }

    pub fn has_swapped(&self) -> bool {
        self.swap.is_some()
    }

    /// `offers` is whether we and the opponent have each agreed.
    pub fn swap_words(&self, offers: [bool; 2], opponent: &str) -> String {
        match (&self.swap, offers) {
            (Some(outcome), _) => outcome.clone(),
            (None, [false, false]) => say!(swap_about).to_owned(),
            (None, [true, false]) => {
                say!(swap_offered, opponent)
            }
            (None, [false, true]) => say!(swap_asked, opponent),
            (None, [true, true]) => say!(swap_under_way).to_owned(),
        }
    }
}

fn save(replay: Replay, context: &mut Context) {
    let saved = context.library.save(&replay);
    context.or_toast(saved);
    context.keep_storage();
}
