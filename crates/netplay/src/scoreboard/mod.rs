//! The evening's scores, in a room or on one device.

mod seating;

use std::cmp::Reverse;

use cairnfall_identity::PublicKey;
use cairnfall_rules::{BattleRules, Entrant, Finish, Form, Odds};
use serde::{Deserialize, Serialize};

use crate::{Game, Grade, MemberId, Name, Teams, Terms};

pub const MAX_PLAYERS: usize = 16;
pub const MAX_WATCHERS: usize = 16;
/// Of those who have gone, the scores of this many are kept.
const MOST_GONE: usize = 32;
pub(crate) const MAX_CARDS: usize = 2 * MAX_PLAYERS + MAX_WATCHERS + MOST_GONE;
const COLORS: u8 = 32;

/// One person or CPU, for the whole evening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scorecard {
    /// A CPU has one too, though it is no member.
    pub id: MemberId,
    pub name: Name,
    pub key: Option<PublicKey>,
    /// Its level.
    pub cpu: Option<u8>,
    /// Under 32, and nobody else's who is here, as far as those go round.
    pub color: u8,
    /// One who has gone keeps their score.
    pub is_here: bool,
    /// Or else they watch.
    pub plays: bool,
    pub team: Option<u8>,
    pub is_ready: bool,
    pub is_away: bool,
    /// Of their link to the host.
    pub link: Option<Grade>,
    pub form: Form,
    /// Rounds of the match under way, or else of the last.
    pub wins: u8,
    /// One for each opponent placed behind them in a round.
    pub points: u32,
    pub rounds_played: u32,
    pub rounds_won: u32,
    pub matches_won: u32,
}

impl Scorecard {
    pub(crate) fn is_valid(&self) -> bool {
        self.color < COLORS && self.team.is_none_or(|team| team < BattleRules::TEAMS)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreboard {
    /// By id.
    pub(crate) cards: Vec<Scorecard>,
    /// How teams were last dealt.
    teams: Teams,
    /// Of the match under way.
    rounds: u8,
}

impl Scoreboard {
    /// In the order of joining.
    pub fn cards(&self) -> &[Scorecard] {
        &self.cards
    }

    pub fn card(&self, id: MemberId) -> Option<&Scorecard> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// Those who are here to play, in the order of their seats: people as they joined, and then CPUs.
    pub fn players(&self) -> impl Iterator<Item = &Scorecard> {
        let of = |is_cpu| {
            self.cards.iter().filter(move |card| card.is_here && card.plays && card.cpu.is_some() == is_cpu)
        };
        of(false).chain(of(true))
    }

    /// Everyone who has played or is here to, best first.
    pub fn ranking(&self) -> Vec<&Scorecard> {
        let mut cards: Vec<_> =
            self.cards.iter().filter(|card| card.rounds_played > 0 || card.is_here && card.plays).collect();
        cards.sort_by_key(|card| Reverse((card.points, card.matches_won, card.rounds_won)));
        cards
    }

    /// Their name, with a number if someone who came earlier has it too. No two are the same.
    pub fn label(&self, id: MemberId) -> String {
        let Some(own) = self.card(id) else { return Name::default().to_string() };
        let earlier =
            self.cards.iter().take_while(|card| card.id != id).filter(|card| card.name == own.name).count();
        let numbered = (2..).map(|number| format!("{} {number}", own.name));
        let mut free = numbered.filter(|label| self.cards.iter().all(|card| card.name.as_str() != label));
        earlier.checked_sub(1).and_then(|skipped| free.nth(skipped)).unwrap_or_else(|| own.name.to_string())
    }

    /// What they would play the next round with.
    pub fn odds(&self, id: MemberId, terms: &Terms) -> Odds {
        let card = self.card(id).filter(|_| terms.is_even && terms.game.is_party());
        let odds = card.map_or_else(Odds::default, |card| card.form.odds());
        if terms.game.is_for_all() { odds } else { odds.handicap().into() }
    }

    pub fn battle_rules(&self, terms: &Terms, seats: &[MemberId]) -> BattleRules {
        let finish =
            if let Game::Race { rows } = terms.game { Finish::Rows(rows) } else { Finish::LastStanding };
        let entrant = |&id| Entrant::new(self.card(id).and_then(|card| card.team), self.odds(id, terms));
        let mut rules = BattleRules::new(finish, seats.iter().map(entrant).collect());
        (rules.previews, rules.half_turns) = (terms.rules.previews, terms.rules.half_turns);
        rules
    }

    pub fn begin_match(&mut self) {
        self.rounds = 0;
        self.cards.iter_mut().for_each(|card| card.wins = 0);
    }

    /// Counts a round. `placings` are indices into `seats`, from first to last, of which the first `winners`
    /// won. Returns the winners of the match, if it now has any.
    pub fn count(
        &mut self,
        terms: &Terms,
        seats: &[MemberId],
        placings: &[u8],
        winners: usize,
    ) -> Vec<MemberId> {
        self.rounds = self.rounds.saturating_add(1);
        let placed: Vec<Scorecard> =
            placings.iter().filter_map(|&seat| self.card(*seats.get(usize::from(seat))?).cloned()).collect();
        let mut forms: Vec<Form> = placed.iter().map(|card| card.form).collect();
        if winners > 0 {
            Form::adjust(&mut forms, &(0..placed.len() as u8).collect::<Vec<_>>(), winners);
        }
        let is_ally = |one: &Scorecard, other: &Scorecard| {
            one.id == other.id || one.team.is_some() && one.team == other.team
        };
        for (place, (own, form)) in placed.iter().zip(forms).enumerate() {
            let beaten = placed[place..].iter().filter(|other| winners > 0 && !is_ally(own, other)).count();
            self.change(own.id, |card| {
                card.form = form;
                card.wins = card.wins.saturating_add((place < winners).into());
                card.points = card.points.saturating_add(beaten as u32);
                card.rounds_played = card.rounds_played.saturating_add(1);
                card.rounds_won = card.rounds_won.saturating_add((place < winners).into());
            });
        }

        let is_last = self.rounds >= terms.most_decided_rounds();
        let leader = placed.iter().filter_map(|own| self.card(own.id)).min_by_key(|card| Reverse(card.wins));
        let Some(leader) = leader.filter(|card| is_last || card.wins >= terms.first_to) else {
            return Vec::new();
        };
        let side: Vec<MemberId> =
            placed.iter().filter(|other| is_ally(leader, other)).map(|card| card.id).collect();
        side.iter().for_each(|&id| self.award_match(id));
        side
    }

    pub(crate) fn award_match(&mut self, id: MemberId) {
        self.change(id, |card| card.matches_won = card.matches_won.saturating_add(1));
    }

    pub(crate) fn change(&mut self, id: MemberId, change: impl FnOnce(&mut Scorecard)) {
        self.cards.iter_mut().find(|card| card.id == id).map(change);
    }

    /// Adds it, or replaces the one with its id.
    pub(crate) fn put(&mut self, card: Scorecard) {
        match self.cards.binary_search_by_key(&card.id.0, |known| known.id.0) {
            Ok(index) => self.cards[index] = card,
            Err(index) => self.cards.insert(index, card),
        }
    }

    /// Ask this of one from a file.
    pub(crate) fn is_valid(&self) -> bool {
        self.cards.len() <= MAX_CARDS && self.cards.iter().all(Scorecard::is_valid)
    }
}

#[cfg(test)]
mod tests;
