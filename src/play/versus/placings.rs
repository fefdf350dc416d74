//! Who came where in a battle or a race.

use super::Match;
use super::report::{column_names, figures};
use super::totals::{Counted, beaten};
use crate::draw::{places, theme};
use crate::play::party::{Line, table};
use crate::settings::Gauge;
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::Scorecard;
use cairnfall_rules::Battle;

impl Match {
    /// As they are shown now or, for someone who has gone, as they were.
    pub(super) fn names_of(&self, cards: &[Scorecard]) -> Vec<String> {
        let names = self.names();
        let name = |card: &Scorecard| match (
            self.seat_of(card.id),
            card.cpu.and(words::party_cpu_name(card.name.as_str())),
        ) {
            (Some(seat), _) => names[seat].clone(),
            (None, Some(cpu)) => cpu.to_owned(),
            (None, None) => words::wire_name(card.name.as_str()),
        };
        cards.iter().map(name).collect()
    }

    /// `battle` is the last of `rounds`. Of several, the figures are totals and the places are by wins and
    /// then by boards beaten.
    pub(super) fn placings(&self, ui: &mut Ui, rounds: &[Counted], cards: &[Scorecard], battle: &Battle) {
        let (places, names, is_race) =
            (places(battle), self.names_of(cards), battle.rules().goal(0).is_some());
        let wins =
            |card: &Scorecard| self.seat_of(card.id).map_or(card.wins.into(), |seat| self.seats[seat].wins);
        let is_ours = |seat: usize| self.seat_of(cards[seat].id).is_some_and(|seat| self.is_ours(seat));
        let merits: Vec<_> =
            (0..cards.len()).map(|seat| (wins(&cards[seat]), beaten(rounds, seat))).collect();
        let line = |seat: usize| {
            let (card, counts) = (&cards[seat], self.counts(rounds, seat));
            let feat = match battle.rules().goal(seat) {
                Some(_) if rounds.len() > 1 => counts.rows.to_string(),
                Some(goal) => format!("{}/{goal}", battle.rows(seat).min(goal)),
                None => counts.attack.to_string(),
            };
            let is_side_ahead = |&other: &usize| {
                merits[other] > merits[seat] && !(0..other).any(|ally| battle.rules().are_allies(ally, other))
            };
            Line {
                place: if rounds.len() > 1 {
                    1 + (0..cards.len()).filter(is_side_ahead).count()
                } else {
                    places[seat]
                },
                color: card.color,
                team: card.team,
                name: names[seat].clone(),
                about: String::new(),
                figures: [feat, words::per_second(counts.pieces, counts.ticks), wins(card).to_string()],
                is_own: is_ours(seat),
            }
        };
        let mut lines: Vec<Line> = battle.standings().into_iter().map(|seat| line(seat.into())).collect();
        lines.sort_by_key(|line| line.place);
        let feat = if is_race { say!(column_rows) } else { say!(column_attack) };
        table(ui, [feat, say!(column_pieces_a_second), say!(column_wins)], lines.into_iter());

        // The table has pieces a second, and nothing is sent in a race.
        let mut chosen = ui.canvas.look.match_figures.with(Gauge::PiecesASecond, false);
        if is_race {
            chosen = chosen.without_attack();
        }
        let ours: Vec<usize> = (0..cards.len()).filter(|&seat| is_ours(seat)).collect();
        for pair in ours.chunks(2).filter(|_| chosen.iter().next().is_some()) {
            let (names, colors): (Vec<_>, Vec<_>) =
                pair.iter().map(|&seat| (names[seat].clone(), theme::player(cards[seat].color))).unzip();
            column_names(ui, &names, &colors);
            figures(ui, &pair.iter().map(|&seat| self.counts(rounds, seat)).collect::<Vec<_>>(), chosen);
        }
    }
}
