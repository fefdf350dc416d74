//! Who is in a match, how it stands, and its replay.

use super::{Contestant, Driver, Match};
use crate::play::party::{Prize, Victor};
use crate::{store, words};
use cairnfall_netplay::{Arena, MemberId, Scoreboard, Scorecard, Series};
use cairnfall_records::{Player, Replay};
use cairnfall_rules::{Duel, Seat};

/// A match whose wins are counted by a scoreboard, and whose seats can change between rounds.
#[derive(Default)]
pub(super) struct Party {
    /// By seat, in the latest round.
    cards: Vec<Scorecard>,
    /// Those that count, each with who had its seats.
    pub rounds: Vec<(Vec<Scorecard>, Arena)>,
    /// Once it is over. Nobody, if it was broken off.
    pub winners: Option<Vec<MemberId>>,
}

impl Match {
    /// Forgets the rounds of the match before.
    pub fn begin_party(&mut self, first_to: u8) {
        (self.series, self.party) = (Series::new(first_to), Some(Party::default()));
    }

    /// For a party's next round.
    pub fn seat_party(
        &mut self,
        scoreboard: &Scoreboard,
        seats: &[MemberId],
        mut driver_of: impl FnMut(&Scorecard) -> Driver,
    ) {
        let cards: Vec<_> = seats.iter().filter_map(|&id| scoreboard.card(id).cloned()).collect();
        let mut earlier = std::mem::take(&mut self.seats);
        for card in &cards {
            let mut seat = Contestant::of(card, scoreboard, driver_of(card));
            if let Some(same) = earlier.iter_mut().find(|earlier| earlier.member == Some(card.id)) {
                (seat.aiming, seat.remark) = (std::mem::take(&mut same.aiming), same.remark);
            }
            self.seats.push(seat);
        }
        self.party.get_or_insert_default().cards = cards;
    }

    /// Adds a round that `scoreboard` has counted.
    pub fn count_party_round(&mut self, arena: Arena, scoreboard: &Scoreboard) {
        for seat in &mut self.seats {
            seat.wins =
                seat.member.and_then(|id| scoreboard.card(id)).map_or(seat.wins, |card| card.wins.into());
        }
        if let Arena::Duel(duel) = &arena {
            self.series.count(duel.clone());
        }
        self.party.iter_mut().for_each(|party| party.rounds.push((party.cards.clone(), arena.clone())));
    }

    pub fn end_party(&mut self, winners: &[MemberId]) {
        self.party.iter_mut().for_each(|party| party.winners = Some(winners.to_vec()));
    }

    /// Nobody until it is over.
    pub fn party_winners(&self) -> &[MemberId] {
        self.party.as_ref().and_then(|party| party.winners.as_deref()).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        self.party.as_ref().map_or(self.series.is_over(), |party| party.winners.is_some())
    }

    pub fn has_rounds(&self) -> bool {
        self.party.as_ref().map_or(self.series.rounds().len(), |party| party.rounds.len()) > 0
    }

    /// Of the match. For a team, any of it.
    pub(super) fn winner(&self) -> Option<usize> {
        match &self.party {
            Some(_) => self.party_winners().iter().find_map(|&id| self.seat_of(id)),
            None => self.series.winner().map(Seat::index),
        }
    }

    /// By seat.
    pub(super) fn wins(&self) -> Vec<u32> {
        let of_duels = self.series.wins().into_iter().chain(std::iter::repeat(0));
        self.seats.iter().zip(of_duels).map(|(seat, wins)| seat.wins.max(wins)).collect()
    }

    /// By seat, as shown. Players of one name, as when none has given one, are told apart by a number on all but the first.
    pub fn names(&self) -> Vec<String> {
        let name = |(index, seat): (usize, &Contestant)| {
            let name = seat.player.name();
            match (
                &seat.label,
                self.seats[..index].iter().filter(|other| other.player.name() == name).count(),
            ) {
                (Some(label), _) => label.clone(),
                (None, 0) if seat.member.is_some() => words::wire_name(name),
                (None, 0) => words::player_name(&seat.player),
                (None, earlier) => words::shown_name(&format!("{name} {}", earlier + 1)),
            }
        };
        self.seats.iter().enumerate().map(name).collect()
    }

    /// Who won, as whoever is at this screen would say it.
    pub fn verdict(&self, winner: Option<usize>, prize: Prize) -> String {
        let Some(winner) = winner.filter(|&seat| seat < self.seats.len()) else {
            return say!(verdict_draw).to_owned();
        };
        let is_ours = self.own_seat().is_some_and(|own| self.are_allies(own, winner));
        Victor::of(self.names().swap_remove(winner), self.seats[winner].team, is_ours).wins(prize)
    }

    /// As [`Self::replay`]. None if this is no party, or has no round.
    pub fn party_replay(&self, unfinished: Option<&Arena>, played_at: u64) -> Option<Replay> {
        let party = self.party.as_ref()?;
        let counted = party.rounds.iter().map(|(cards, arena)| (&cards[..], arena));
        let rounds = counted.chain(unfinished.map(|arena| (&party.cards[..], arena)));
        let here: Vec<_> =
            self.seats.iter().filter(|seat| seat.driver.is_person()).filter_map(|seat| seat.member).collect();
        store::party_replay(rounds, self.party_winners(), &here, played_at)
    }

    /// The two of a duel.
    pub fn players(&self) -> [Player; 2] {
        Seat::BOTH.map(|seat| self.seats[seat.index()].player.clone())
    }

    /// Of a duel: the rounds that count, and after them any that is `unfinished`.
    pub fn replay(&self, unfinished: Option<&Duel>, played_at: u64) -> Replay {
        let rounds: Vec<Duel> = self.series.rounds().iter().chain(unfinished).cloned().collect();
        let replay = Replay::versus(&rounds, self.players(), self.series.winner(), played_at);
        if self.series.is_forfeit() { replay.forfeited() } else { replay }
    }
}
