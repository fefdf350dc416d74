//! A recorded match: who sits where in the round on show, and how the match stands.

use crate::context::Context;
use crate::draw::Boards;
use crate::play::versus::{Contestant, Driver, Match, Phase};
use crate::screen::records::describe;
use cairnfall_netplay::Series;
use cairnfall_records::{Party, Player, PlayerKind, Reel};
use macroquad::math::Rect;

pub struct Seating {
    pub party: Party,
    pub round: usize,
    /// Its seats are all recordings.
    pub game: Match,
    /// The player who is followed whenever they have a seat. With none, all boards are of a size.
    followed: Option<usize>,
    /// By seat: the rounds won before this one, and with it.
    wins: Vec<[u32; 2]>,
}

/// None for a game for one.
pub fn boards(reel: &Reel) -> Option<Boards<'_>> {
    reel.duel().map(Boards::from).or(reel.battle().map(Boards::from))
}

impl Seating {
    /// At its first round, following `viewer` if they played, or else whoever recorded it or won it.
    pub fn new(party: Party, viewer: &Player) -> Self {
        let interest = |&player: &usize| {
            let has_won = party.players.len() > 2 && party.winners.contains(&player);
            let is_human = party.players[player].kind() == PlayerKind::Human;
            (party.players[player].is(viewer), party.local.contains(&player), is_human, has_won)
        };
        let followed = (0..party.players.len()).rev().max_by_key(interest);
        let first_to = party.standings().iter().fold(1, |most, own| own.wins.max(most)).min(u8::MAX.into());
        let game = Match::new([], Series::new(first_to as u8), None);
        let mut seating = Self { party, round: 0, game, followed, wins: Vec::new() };
        seating.go_to_round(0);
        seating
    }

    pub fn go_to_round(&mut self, round: usize) {
        let (party, names) = (&self.party, describe::names(&self.party.players));
        let seat = |&player: &usize| {
            let mut seat = Contestant::new(Player::human(&names[player]), Driver::Elsewhere);
            seat.color = Some(party.colors[player]);
            seat
        };
        let wins = |player: &usize| {
            let won =
                |rounds| party.rounds.iter().take(rounds).filter(|bout| bout.winners().contains(player));
            [round, round + 1].map(|rounds| won(rounds).count() as u32)
        };
        let seats = &party.rounds[round].seats;
        (self.round, self.game.seats) = (round, seats.iter().map(seat).collect());
        self.wins = seats.iter().map(wins).collect();
        self.jump();
    }

    /// Whether the round has more boards than a pair, and so can show them all at one size.
    pub fn is_crowd(&self) -> bool {
        self.game.seats.len() > 2
    }

    /// The seat that is followed.
    pub fn focus(&self) -> Option<usize> {
        let seat =
            self.party.rounds[self.round].seats.iter().position(|&player| Some(player) == self.followed);
        seat.or((!self.is_crowd()).then_some(0))
    }

    pub fn follow(&mut self, seat: Option<usize>) {
        self.followed = seat.map(|seat| self.party.rounds[self.round].seats[seat]);
        self.jump();
    }

    /// The focus this many stops on: round the seats, and in a crowd then all of them at once.
    pub fn stepped_focus(&self, step: i32) -> Option<usize> {
        let seats = self.game.seats.len();
        let stops = seats + usize::from(self.is_crowd());
        let stop = (self.focus().unwrap_or(seats) as i32 + step).rem_euclid(stops as i32) as usize;
        (stop < seats).then_some(stop)
    }

    /// The boards are at another moment.
    pub fn jump(&mut self) {
        self.game.begin_round(self.focus());
    }

    /// Brings the score and the phase to the moment on show.
    pub fn compose(&mut self, boards: Boards, area: Rect, context: &mut Context) {
        let winner = boards.winner();
        for (seat, wins) in self.game.seats.iter_mut().zip(&self.wins) {
            seat.wins = wins[usize::from(winner.is_some())];
        }
        match winner {
            Some(winner) => self.game.decide(winner, context.now, None),
            None => self.game.set_phase(Phase::Held),
        }
        self.game.lay_out(context, area);
        self.game.compose(boards, context);
    }
}
