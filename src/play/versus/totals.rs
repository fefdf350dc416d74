//! The figures of a match's rounds, and their totals.

use super::Match;
use crate::draw::{Boards, places};
use crate::play::Handiwork;
use crate::words::{Counts, HandCounts};
use cairnfall_netplay::Scorecard;

/// A round that counts, with who had its seats if those can change.
pub(super) type Counted<'a> = (Option<&'a [Scorecard]>, Boards<'a>);

impl Match {
    pub(super) fn counted_rounds(&self) -> Vec<Counted<'_>> {
        let Some(party) = &self.party else {
            return self.series.rounds().iter().map(|duel| (None, duel.into())).collect();
        };
        let whole = party.rounds.iter().filter(|(cards, arena)| cards.len() == arena.seats());
        whole.map(|(cards, arena)| (Some(&cards[..]), arena.into())).collect()
    }

    pub(super) fn hand_counts(&self, boards: Boards, seat: usize) -> HandCounts {
        self.handiwork.get(&(boards.seed(), seat)).map(Handiwork::counts).unwrap_or_default()
    }

    /// For whoever has `seat` in the last of `rounds`, over those of them that they played.
    pub(super) fn counts(&self, rounds: &[Counted], seat: usize) -> Counts {
        let of_round = |(boards, seat): (Boards, usize)| {
            let mut counts = boards.counts(seat);
            counts.hands = self.hand_counts(boards, seat);
            counts
        };
        played_by(rounds, seat).map(of_round).fold(Counts::default(), Counts::and)
    }
}

/// How many boards whoever has `seat` in the last of `rounds` was placed above, in all of them.
pub(super) fn beaten(rounds: &[Counted], seat: usize) -> usize {
    let in_round = |(boards, seat): (Boards, usize)| {
        let places = boards.battle().map(places).unwrap_or_default();
        places.iter().filter(|&&place| place > places[seat]).count()
    };
    played_by(rounds, seat).map(in_round).sum()
}

/// With the seat that they had in each.
fn played_by<'a>(rounds: &[Counted<'a>], seat: usize) -> impl Iterator<Item = (Boards<'a>, usize)> {
    let who = rounds.last().and_then(|(cards, _)| Some((*cards)?[seat].id));
    rounds.iter().filter_map(move |&(cards, boards)| {
        let seat = cards.map_or(Some(seat), |cards| cards.iter().position(|card| Some(card.id) == who))?;
        Some((boards, seat))
    })
}
