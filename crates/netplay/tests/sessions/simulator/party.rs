//! Parties: a quiet one to start a test from, and one in which anything may go wrong.

use cairnfall_netplay::{
    Arena, Fill, Game, MAX_PLAYERS, MemberId, Micros, Order, PartyEvent, Role, Status, Teams, Terms,
};
use cairnfall_random::Random;
use cairnfall_rules::{Aim, Battle};

use super::rules::choose_rules;
use super::scenario::{CLOCK_ERROR, span};
use super::{Direction, GUEST, HOST, PRESETS, Player, Preset, SECOND, World};

pub fn terms_of(game: Game, first_to: u8) -> Terms {
    let mut terms = Terms::default();
    (terms.game, terms.first_to) = (game, first_to);
    terms
}

/// A lobby of players who are all ready, seated as their machines are numbered. Each lasts a minute or so.
pub fn party(preset: Preset, seed: u64, players: usize, terms: Terms) -> World {
    let mut world = World::new(preset, seed);
    world.machines[HOST].room.set_terms(terms);
    for index in 0..players {
        if index > GUEST {
            world.join_party();
        }
        world.machines[index].evening.is_eager = true;
        world.machines[index].player = Player::new(Random::new(seed, index as u64), 8 + index as u32 % 5, 1);
        world.run_until("they are in", |world| world.machines[index].room.me().is_some());
    }
    world.run_until("all are ready", World::are_all_ready);
    world
}

/// Plays one match to its end. Everything follows from the seed: size, game, rules, links, clocks, players and mishaps.
pub fn rough_party(seed: u64) -> World {
    let mut random = Random::new(seed, 1);
    let players = 3 + (seed % 14) as usize;
    let mut world = World::new(PRESETS[random.below(7) as usize], seed);
    let mut terms = random_terms(&mut random, players);
    // Those of the long matches have three players.
    choose_rules(&mut terms, seed, 28);
    world.machines[HOST].room.set_terms(terms);
    world.machines[GUEST].room.watch_if_full();
    (2..players).for_each(|_| _ = world.join_party());
    (0..players).for_each(|index| make_uneven(&mut world, index, &mut random));
    world.run_until("all are ready", World::are_all_ready);
    world.start_party();
    for _ in 0..random.below(10) {
        world.run_for(span(&mut random, 5000));
        mishap(&mut world, &mut random);
    }
    world.finish_party();
    world
}

impl World {
    /// One more who opens the link, as a guest does who would rather watch than be refused.
    pub fn join_party(&mut self) -> usize {
        let index = self.join(Role::Guest, "Guest");
        self.machines[index].room.watch_if_full();
        self.machines[index].evening.is_eager = true;
        index
    }

    pub fn id(&self, index: usize) -> MemberId {
        self.machines[index].room.me().unwrap()
    }

    pub fn index_of(&self, id: MemberId) -> usize {
        self.machines.iter().position(|machine| machine.room.me() == Some(id)).unwrap()
    }

    pub fn party_status(&self, index: usize) -> Status {
        self.machines[index].room.status(self.clock(index))
    }

    /// The latest round, as this machine knows it.
    pub fn battle(&self, index: usize) -> &Battle {
        let Arena::Battle(battle) = self.machines[index].room.party_round().unwrap().arena() else {
            panic!()
        };
        battle
    }

    pub fn count(&self, index: usize, event: PartyEvent) -> usize {
        let event = event.into();
        self.machines[index].events.iter().filter(|&seen| *seen == event).count()
    }

    pub fn are_all_ready(&self) -> bool {
        let cards = self.machines[HOST].room.scoreboard().cards().iter().filter(|card| card.cpu.is_none());
        cards.filter(|card| card.is_ready && !card.is_away || !card.plays).count() == self.machines.len()
    }

    /// Runs until the host's boards move.
    pub fn start_party(&mut self) {
        let now = self.clock(HOST);
        assert_eq!(self.machines[HOST].room.can_start(), Ok(()));
        self.machines[HOST].room.start_match(now);
        self.run_until("play begins", |world| world.party_status(HOST) == Status::Playing);
    }

    /// Runs until the match is over, and everyone who is left has come back and heard so.
    pub fn finish_party(&mut self) {
        let deadline = self.now + 1800 * SECOND;
        let is_settled = |world: &Self, index: usize| {
            let (machine, host) = (&world.machines[index], &world.machines[HOST].room);
            machine.room.ending().is_some()
                || machine.is_awake(world.now)
                    && !machine.room.is_mid_match()
                    && machine.room.awaited(world.clock(index)).is_none()
                    && machine.room.scoreboard().cards() == host.scoreboard().cards()
                    && machine.room.match_winners() == host.match_winners()
        };
        while let Some(index) = (0..self.machines.len()).find(|&index| !is_settled(self, index)) {
            assert!(
                self.now < deadline,
                "{index} is stuck: {:?}",
                [HOST, index].map(|index| self.party_status(index))
            );
            self.run_for(SECOND / 10);
        }
    }
}

fn random_terms(random: &mut Random, players: usize) -> Terms {
    let game = match random.below(10) {
        0 if players <= 5 => Game::Turns([Order::KnockOut, Order::RoundRobin][usize::from(players == 3)]),
        0..3 => Game::Race { rows: 10 + random.below(20) as u16 },
        _ => Game::Battle,
    };
    let mut terms = terms_of(game, if random.below(4) == 0 && players <= 6 { 2 } else { 1 });
    terms.is_even = random.below(2) == 0;
    terms.teams = if random.below(3) == 0 { Teams::Of(2 + random.below(3) as u8) } else { Teams::Alone };
    terms.fill =
        (random.below(5) == 0).then_some(Fill { level: 3, seats: MAX_PLAYERS.min(players + 2) as u8 });
    terms
}

fn make_uneven(world: &mut World, index: usize, random: &mut Random) {
    let machine = &mut world.machines[index];
    machine.evening.is_eager = true;
    machine.frame_interval = SECOND / [30, 30, 60][random.below(3) as usize];
    machine.clock_rate = SECOND - u64::from(CLOCK_ERROR) + u64::from(random.below(2 * CLOCK_ERROR));
    machine.player = Player::new(Random::new(random.bits().into(), 0), 2 + random.below(5), random.below(10));
    machine.preset = Some(PRESETS[random.below(7) as usize]);
    world.redial_at_once(index);
}

fn mishap(world: &mut World, random: &mut Random) {
    let direction = [Direction::ToGuest, Direction::ToHost, Direction::Both][random.below(3) as usize];
    let guest = 1 + random.below(world.machines.len() as u32 - 1) as usize;
    let most = [1500, 8000, 8000, 40_000][random.below(4) as usize];
    let (length, now) = (span(random, most), world.clock(guest));
    let is_there = world.machines[guest].is_awake(world.now);
    match random.below(24) {
        0 | 1 => {
            let index = world.join_party();
            make_uneven(world, index, random);
        }
        2 => drop(world.join(Role::Spectator, "Watcher")),
        3 if is_there => {
            world.machines[guest].is_troubled = true;
            world.machines[guest].room.leave(now);
        }
        3 | 4 => world.cut_off(guest),
        5..8 => world.outage_of(guest, direction, length),
        8 | 9 => world.hide(guest, length),
        10..13 => restart(world, guest, length),
        13 | 14 => world.hide(HOST, length),
        15..18 => restart(world, HOST, length),
        18 if world.machines[HOST].is_awake(world.now) => {
            world.kill(HOST, span(random, 15_000).min(world.now - SECOND), length);
            world.machines[HOST].has_lost_writes = true;
        }
        19 => {
            let index = [HOST, guest][random.below(2) as usize];
            world.machines[index].evening.unseen = world.now..world.now + length;
            world.machines[index].is_troubled = true;
        }
        20 if is_there => world.machines[guest].room.set_playing(random.below(3) == 0),
        21 if world.machines[HOST].is_awake(world.now) => {
            let (id, now) = (world.machines[guest].room.me(), world.clock(HOST));
            id.into_iter().for_each(|id| world.machines[HOST].room.kick(now, id));
            world.machines[guest].is_troubled = true;
        }
        _ => {
            let aims = [Aim::Payback, Aim::Leader, Aim::Weakest, Aim::At(random.below(3) as u8)];
            world.machines[guest].room.set_aim(aims[random.below(4) as usize]);
        }
    }
}

fn restart(world: &mut World, index: usize, downtime: Micros) {
    if world.machines[index].room.ending().is_none() {
        world.kill(index, 0, downtime);
    }
}
