//! What tests can see of a room.

use super::room::RoomScreen;
use super::roster::Roster;
use super::tile::Tile;
use crate::language::Told;
use crate::platform;
use cairnfall_netplay::{Arena, CountedRound, Round, Series};
use cairnfall_records::RoundReport;
use cairnfall_rules::Seat;
use serde_json::json;

impl RoomScreen {
    pub(super) fn announce(&self) {
        platform::announce(|| {
            let (online, room) = (&self.online, &self.online.room);
            let scene = (self.is_party() || room.seated(Seat::Second).is_some()).then(|| {
                json!({
                    "status": room.status(self.now),
                    "names": self.game.names(),
                    "terms": room.terms(),
                    "ready": room.ready(),
                    "wins": room.series().map_or([0; 2], Series::wins),
                    "winner": room.series().and_then(Series::winner),
                    "round": room.rounds_begun(),
                    "emotes": room.emotes(self.now),
                })
            });
            let rounds: Vec<RoundReport> = if self.is_party() {
                let report = |round: &CountedRound| match &round.arena {
                    Arena::Duel(duel) => duel.outcome().map(RoundReport::from),
                    Arena::Battle(battle) => battle.outcome().map(RoundReport::from),
                };
                room.party_rounds().iter().filter_map(report).collect()
            } else {
                self.game
                    .series
                    .rounds()
                    .iter()
                    .filter_map(|duel| duel.outcome().map(RoundReport::from))
                    .collect()
            };
            let roster = Roster::of(room, self.now, false);
            let entry = |tile: &Tile| json!({"name": tile.name, "state": tile.state, "team": tile.card.team, "points": tile.card.points});
            json!({"online": {
                "stage": self.page,
                "code": online.invitation.as_ref().map(|invitation| &invitation.code),
                "link": online.invitation.as_ref().map(|invitation| &invitation.link),
                "failure": self.problem().or(online.missed.as_ref().map(Told::told)),
                "waiting": online.waiting.as_ref().map(Told::told),
                "awaited": self.awaited(),
                "relayed": online.is_relayed(),
                "bytes_sent": online.bytes_sent(),
                "scene": scene,
                "rounds": rounds,
                "pauses": room.round().map(Round::pauses),
                "spectators": self.spectators(),
                "roster": roster.players.iter().chain(&roster.watchers).map(entry).collect::<Vec<_>>(),
                "playing": self.is_playing(),
                "hosting": self.is_host(),
                "locked": room.is_locked(),
                "swapped": self.history.has_swapped(),
            }})
        });
    }
}
