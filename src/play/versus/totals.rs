//! The figures of a match's rounds, and their totals.

use super::Match;
use crate::draw::Boards;
use crate::words::Counts;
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

    /// For whoever has `seat` in the last of `rounds`, over those of them that they played.
    pub(super) fn counts(&self, rounds: &[Counted], seat: usize) -> Counts {
        let who = rounds.last().and_then(|(cards, _)| Some((*cards)?[seat].id));
        let of_round = |&(cards, boards): &Counted| {
            let seat =
                cards.map_or(Some(seat), |cards| cards.iter().position(|card| Some(card.id) == who))?;
            let mut counts = boards.counts(seat);
            counts.hands = self.handiwork.of((boards.seed(), seat));
            Some(counts)
        };
        rounds.iter().filter_map(of_round).fold(Counts::default(), Counts::and)
    }
}
