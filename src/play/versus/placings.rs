//! Who came where in a battle or a race.

use super::Match;
use crate::draw::places;
use crate::play::party::{Line, table};
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::{Arena, Scorecard};
use cairnfall_rules::Battle;

impl Match {
    /// Those that count, each with who had its seats.
    pub(super) fn battles(&self) -> impl Iterator<Item = (&[Scorecard], &Battle)> {
        self.party.iter().flat_map(|party| &party.rounds).filter_map(|(cards, arena)| match arena {
            Arena::Battle(battle) if cards.len() == battle.seats() => Some((&cards[..], battle)),
            _ => None,
        })
    }

    pub(super) fn placings(&self, ui: &mut Ui, cards: &[Scorecard], battle: &Battle) {
        let (places, names, is_race) = (places(battle), self.names(), battle.rules().goal(0).is_some());
        let line = |seat: usize| {
            let (card, seat_now) = (&cards[seat], self.seat_of(cards[seat].id));
            let ticks = battle.ticks(seat);
            let feat = match battle.rules().goal(seat) {
                Some(goal) => format!("{}/{goal}", battle.rows(seat).min(goal)),
                None => battle.attack(seat).to_string(),
            };
            let wins = seat_now.map_or(card.wins.into(), |seat| self.seats[seat].wins);
            Line {
                place: places[seat],
                color: card.color,
                team: card.team,
                name: match (seat_now, card.cpu.and(words::party_cpu_name(card.name.as_str()))) {
                    (Some(seat), _) => names[seat].clone(),
                    (None, Some(cpu)) => cpu.to_owned(),
                    (None, None) => words::wire_name(card.name.as_str()),
                },
                about: String::new(),
                figures: [feat, words::per_second(battle.locks(seat).len() as u32, ticks), wins.to_string()],
                is_own: seat_now.is_some_and(|seat| self.is_ours(seat)),
            }
        };
        let lines = battle.standings().into_iter().map(|seat| line(seat.into()));
        table(
            ui,
            [
                if is_race { say!(column_rows) } else { say!(column_attack) },
                say!(column_pieces_a_second),
                say!(column_wins),
            ],
            lines,
        );
    }
}
