//! Who came where in a recorded party.

use super::describe;
use crate::play::party::{Line, table};
use crate::ui::Ui;
use cairnfall_records::{Party, Placing, Player};
use cairnfall_rules::Finish;

pub struct Standings {
    party: Party,
    placings: Vec<Placing>,
    names: Vec<String>,
}

impl Standings {
    pub fn of(party: Party) -> Self {
        Self { placings: party.standings(), names: describe::names(&party.players), party }
    }

    /// `viewer`'s line stands out, or if they did not play, those of whoever recorded it.
    pub fn show(&self, ui: &mut Ui, viewer: &Player) {
        let Self { party, placings, names } = self;
        let own = party.players.iter().position(|player| player.is(viewer));
        let is_race = party.rounds.iter().all(|bout| matches!(bout.finish(), Some(Finish::Rows(_))));
        let line = |&Placing { player, place, wins, points, attack, .. }: &Placing| {
            let played = party.rounds.iter().filter(|bout| bout.seats.contains(&player)).count();
            Line {
                place,
                color: party.colors[player],
                team: party.team(player),
                name: names[player].clone(),
                about: if played < party.rounds.len() {
                    say!(standings_played, played, count = party.rounds.len())
                } else {
                    String::new()
                },
                figures: [
                    if is_race { String::new() } else { attack.to_string() },
                    points.to_string(),
                    wins.to_string(),
                ],
                is_own: own.map_or(party.local.contains(&player), |own| own == player),
            }
        };
        table(
            ui,
            [if is_race { "" } else { say!(standings_attack) }, say!(standings_points), say!(standings_wins)],
            placings.iter().map(line),
        );
    }
}
