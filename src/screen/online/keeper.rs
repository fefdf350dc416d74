//! What a session leaves in the library: its replays, the head-to-head tally, and swapped records.

use crate::app::Context;
use crate::platform;
use cairnfall_netplay::{Ending, Scene, Session};
use cairnfall_records::{Player, Replay};
use cairnfall_rules::{Duel, Seat};

/// How far a match had come when it was last saved: its latest round's seed, and its winner.
type Progress = (u64, Option<Seat>);

#[derive(Default)]
pub struct Keeper {
    saved: Option<Progress>,
    /// With the players that it is about.
    tally: Option<([Player; 2], String)>,
    /// How the swap went, once it has.
    swap: Option<String>,
}

impl Keeper {
    /// Call in every frame. It saves after each round, since a page can close with no warning.
    pub fn update(&mut self, context: &mut Context, session: &Session, scene: &Scene) {
        let players = scene.names.each_ref().map(|name| Player::human(name.as_str()));
        self.save_match(context, session, scene, &players);
        if self.tally.as_ref().is_none_or(|(known, _)| *known != players) {
            let [own, other] = [session.seat(), session.seat().other()].map(Seat::index);
            let matches = context.library.head_to_head(players.clone()).matches;
            let words =
                format!("In your matches so far, you won {} and lost {}.", matches[own], matches[other]);
            self.tally = Some((players, if matches == [0, 0] { String::new() } else { words }));
        }
        match session.received_blob() {
            None => self.swap = None,
            Some(offer) if self.swap.is_none() => {
                self.swap = Some(match context.library.accept_offer(offer) {
                    Ok(imported) => format!("Records swapped; new on your leaderboards: {}.", imported.added),
                    Err(error) => error.to_string(),
                });
            }
            Some(_) => {}
        }
    }

    fn save_match(&mut self, context: &mut Context, session: &Session, scene: &Scene, players: &[Player; 2]) {
        let by_forfeit = match session.ending() {
            Some(Ending::OpponentLeft { forfeit: true }) => Some(session.seat()),
            Some(Ending::Left { forfeit: true }) => Some(session.seat().other()),
            _ => None,
        };
        let counted = session.counted_rounds();
        let broken_off = session
            .round()
            .map(|round| round.duel())
            .filter(|duel| by_forfeit.is_some() && duel.outcome().is_none());
        let rounds = || counted.iter().chain(broken_off);
        let progress = rounds().last().map(|latest| (latest.seed(), scene.winner.or(by_forfeit)));
        if let Some((_, winner)) = progress.filter(|_| progress != self.saved) {
            let rounds: Vec<Duel> = rounds().cloned().collect();
            let saved = context.library.save(&Replay::versus(
                &rounds,
                players.clone(),
                winner,
                platform::unix_seconds(),
            ));
            context.or_toast(saved);
            (self.saved, self.tally) = (progress, None);
        }
    }

    /// Empty if these two have never finished a match.
    pub fn tally_words(&self) -> &str {
        self.tally.as_ref().map_or("", |(_, words)| words)
    }

    pub fn swap_words(&self, session: &Session, scene: &Scene) -> String {
        let (own, other) = (session.seat(), session.seat().other());
        let name = &scene.names[other.index()];
        match (&self.swap, session.has_offered_blob(own), session.has_offered_blob(other)) {
            (Some(outcome), ..) => outcome.clone(),
            (None, false, false) => {
                "Swapping records puts your best games on each other's leaderboards.".to_owned()
            }
            (None, true, false) => format!("Your records are sent only if {name} chooses Swap records too."),
            (None, false, true) => format!("{name} offers to swap best games for the leaderboards."),
            (None, true, true) => "Swapping records…".to_owned(),
        }
    }
}
