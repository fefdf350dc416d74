//! The rounds of a match on this device, and who plays each seat.

use crate::app::Context;
use crate::input::Hands;
use crate::platform;
use crate::play::Pilot;
use cairnfall_bot::{Cpu, View};
use cairnfall_records::{Player, Replay};
use cairnfall_rules::{Duel, DuelRules, Seat, Sink};

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    Cpu(u8),
    /// On the other half of the keyboard.
    Person,
}

#[derive(Clone, Copy)]
pub struct Terms {
    pub opponent: Opponent,
    pub first_to: u8,
    pub rules: DuelRules,
}

impl Terms {
    pub fn new(opponent: Opponent) -> Self {
        Self { opponent, first_to: 2, rules: DuelRules::default() }
    }

    pub fn players(&self, context: &Context) -> [Player; 2] {
        match self.opponent {
            Opponent::Cpu(level) => [context.player(), Player::cpu(level)],
            Opponent::Person => ["Left", "Right"].map(Player::human),
        }
    }
}

/// Where a seat's actions come from. The duel cannot tell one from another.
pub enum Driver {
    Person(Box<Pilot>),
    Cpu(Box<Cpu>),
}

impl Driver {
    pub fn pair(opponent: Opponent, seed: u64) -> [Self; 2] {
        let person = |hands| Self::Person(Box::new(Pilot::new(hands)));
        match opponent {
            Opponent::Cpu(level) => [person(Hands::Solo), Self::Cpu(Box::new(Cpu::new(level, seed)))],
            Opponent::Person => [person(Hands::Left), person(Hands::Right)],
        }
    }

    pub fn pilot(&mut self) -> Option<&mut Pilot> {
        match self {
            Self::Person(pilot) => Some(pilot),
            Self::Cpu(_) => None,
        }
    }

    pub fn tick(&mut self, duel: &mut Duel, seat: Seat, time: u64, sink: Sink) {
        match self {
            Self::Person(pilot) => {
                let ticked = duel.tick(seat, pilot.player.actions(time, duel.board(seat)), sink);
                pilot.player.used(ticked.used);
            }
            Self::Cpu(cpu) => drop(duel.tick(seat, &cpu.tick(View::in_duel(duel, seat)), sink)),
        }
    }
}

/// The rounds so far. There is always one, and only the last can be undecided.
pub struct Rounds {
    pub players: [Player; 2],
    first_to: u8,
    duels: Vec<Duel>,
}

impl Rounds {
    pub fn new(terms: Terms, players: [Player; 2], seed: u64) -> Self {
        Self { players, first_to: terms.first_to, duels: vec![Duel::new(terms.rules, seed)] }
    }

    pub fn begin_another(&mut self, seed: u64) {
        self.duels.push(Duel::new(self.current().rules(), seed));
    }

    pub fn current(&self) -> &Duel {
        &self.duels[self.duels.len() - 1]
    }

    pub fn current_mut(&mut self) -> &mut Duel {
        self.duels.last_mut().expect("a match has a round")
    }

    pub fn names(&self) -> [&str; 2] {
        self.players.each_ref().map(Player::name)
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.duels.iter().filter_map(Duel::outcome).filter(|outcome| outcome.winner == Some(seat)).count()
            as u32
    }

    pub fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins(seat) >= self.first_to.into())
    }

    pub fn replay(&self) -> Replay {
        Replay::versus(&self.duels, self.players.clone(), self.winner(), platform::unix_seconds())
    }
}
