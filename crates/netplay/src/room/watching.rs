//! The matches that a spectator is shown.

use cairnfall_rules::{Duel, Seat};

use super::{GUEST_SEAT, Room};
use crate::wire::Heading;
use crate::{Micros, Round, Series, Violation};

impl Room {
    /// Starts a round on the host's word. We may have missed any number before it, or have this one already.
    pub(super) fn watch_round(&mut self, now: Micros, heading: Heading, seed: u64) -> Result<(), Violation> {
        let Heading { number, index, terms, .. } = heading;
        let is_same = |round: &&mut Round| {
            let duel = round.duel();
            (duel.seed(), duel.rules(), *duel.board(Seat::First).rule_set())
                == (seed, terms.rules, terms.rule_set)
        };
        if let Some(round) = self.pairing.round.as_mut().filter(is_same) {
            round.hear_again();
            return Ok(());
        }
        let mut score = Series::new(terms.first_to);
        score.winners.clone_from(&heading.winners);
        if !terms.is_valid() || score.is_over() {
            return Err(Violation::InvalidRules);
        }
        if number <= index.into() || self.seated(GUEST_SEAT).is_none() {
            return Err(Violation::OutOfTurn);
        }
        self.finish_picture();
        let is_continued = |series: &Series| {
            !series.is_over()
                && (series.first_to(), self.pairing.terms.rule_set) == (terms.first_to, terms.rule_set)
                && score.winners.starts_with(&series.winners)
        };
        let is_earlier = |(seen, _): &(Heading, u64)| {
            seen.index < index && seen.number - u32::from(seen.index) == number - u32::from(index)
        };
        if !self.pairing.watched.last().is_some_and(is_earlier) || !self.series().is_some_and(is_continued) {
            self.break_off(None);
            self.lobby.next_revision();
            self.begin_match(terms);
        }
        self.pairing.watched.push((heading, seed));
        self.pairing.series.iter_mut().for_each(|series| series.winners.clone_from(&score.winners));
        self.start_round(number, Round::new(Duel::under(terms.rule_set, terms.rules, seed), None, 0, now));
        Ok(())
    }

    /// A result that the players have both forgotten does not stand. Their match starts again for us.
    pub(super) fn watch_again_if_undone(&mut self, now: Micros) -> Result<(), Violation> {
        if let Some((heading, seed)) = self.pairing.watched.last().cloned()
            && let Some(round) = self.pairing.round.take_if(|round| round.is_undone())
        {
            self.watch_round(now, heading, seed)?;
            self.pairing.round = Some(round.afresh(now));
        }
        Ok(())
    }
}
