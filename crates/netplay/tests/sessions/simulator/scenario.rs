//! A short match in which anything may go wrong.

use cairnfall_netplay::{Micros, Role, Status, Terms};
use cairnfall_random::Random;
use cairnfall_rules::Handicap;

use super::player::Player;
use super::rules::choose_rules;
use super::{Direction, GUEST, HOST, MILLISECOND, PRESETS, Preset, SECOND, World};

const FRAME_RATES: [u64; 4] = [30, 60, 60, 144];
/// A hundred times worse than a real clock.
pub(super) const CLOCK_ERROR: u32 = 5_000;

/// Plays to the end. Everything follows from the seed: link, clocks, terms, rules, players and mishaps.
pub fn rough_match(seed: u64) -> World {
    let mut random = Random::new(seed, 1);
    let mut world = World::new(PRESETS[seed as usize % PRESETS.len()], seed);
    make_uneven(&mut world, &mut random);
    let mut terms = random_terms(&mut random);
    choose_rules(&mut terms, seed, 100);
    world.start_match(terms);
    for _ in 0..random.below(5) {
        world.run_for(span(&mut random, 4000));
        mishap(&mut world, &mut random);
    }
    // The server comes back within two minutes, and nobody waits for much longer than that.
    let (server_returns, patience_ends) = (world.now + span(&mut random, 120_000), world.now + 600 * SECOND);
    while !world.is_over() {
        world.run_for(SECOND / 10);
        world.can_redial |= world.now >= server_returns;
        for player in [HOST, GUEST].into_iter().filter(|_| world.now >= patience_ends) {
            let now = world.machines[player].clock(world.now);
            world.machines[player].room.give_up_waiting(now);
        }
        assert!(world.now < 2 * patience_ends, "match {seed} is stuck");
    }
    world
}

/// Settled into a round that will last for a while.
pub fn playing(preset: Preset, seed: u64) -> World {
    let mut world = World::new(preset, seed);
    world.set_paces([10, 12]);
    world.start_match(Terms::default());
    world.run_for(4 * SECOND);
    world
}

/// From the end of an outage in mid-round, with no way to dial, until both count down. With an odd seed
/// an earlier outage has already made SCTP's window small.
pub fn healing_time(preset: Preset, seed: u64, direction: Direction, outage: Micros) -> Micros {
    let mut world = playing(preset, seed);
    world.can_redial = false;
    if seed % 2 == 1 {
        world.outage(Direction::Both, 2 * SECOND);
        world.run_for(4 * SECOND);
        world.run_until("play resumes", World::is_playing);
    }
    world.outage(direction, outage);
    world.run_for(outage);
    let healed_at = world.now;
    world.run_until("both count down", |world| {
        [HOST, GUEST].iter().all(|&index| matches!(world.status(index), Some(Status::Countdown { .. })))
    });
    world.now - healed_at
}

fn make_uneven(world: &mut World, random: &mut Random) {
    for machine in &mut world.machines {
        machine.frame_interval = SECOND / FRAME_RATES[random.below(4) as usize];
        machine.clock_rate = SECOND - u64::from(CLOCK_ERROR) + u64::from(random.below(2 * CLOCK_ERROR));
        machine.player =
            Player::new(Random::new(random.bits().into(), 0), 1 + random.below(4), random.below(20));
    }
    let [down, up] = &mut world.lines[0].wires;
    let shift = Micros::from(random.below(down.delay as u32 / 2));
    (down.delay, up.delay) = (down.delay + shift, up.delay - shift);
}

/// Strong attacks, so that the weak player fills the meters.
fn random_terms(random: &mut Random) -> Terms {
    let mut terms = Terms::default();
    terms.first_to = if random.below(4) == 0 { 2 } else { 1 };
    terms.rules.handicaps = [(); 2].map(|()| Handicap {
        attack_percent: 150 + random.below(251) as u16,
        starting_garbage: random.below(7) as u8,
    });
    terms
}

fn mishap(world: &mut World, random: &mut Random) {
    let direction = [Direction::ToGuest, Direction::ToHost, Direction::Both][random.below(3) as usize];
    let player = [HOST, GUEST][random.below(2) as usize];
    match random.below(56) {
        0..3 => world.can_redial = false,
        3 if world.machines[player].is_awake(world.now) => world.leave(player),
        3..6 => world.cut(),
        6..10 => drop(world.join(Role::Spectator, "Spectator")),
        40..42 => world.outage(direction, span(random, 80_000)),
        42..56 => kill(world, random),
        10..18 => world.outage(direction, span(random, 1000)),
        18..26 => world.outage(direction, span(random, 8000)),
        26..34 => world.hide(player, span(random, 1000)),
        _ => world.hide(player, span(random, 8000)),
    }
}

/// Anyone, or everyone at once. Now and then a disk has been full, or a program stays away for long.
fn kill(world: &mut World, random: &mut Random) {
    let (victim, is_everyone) = (random.below(world.machines.len() as u32) as usize, random.below(5) == 0);
    for index in (0..world.machines.len()).filter(|&index| index == victim || is_everyone) {
        let [staleness, downtime] = [(1200, 20_000), (4000, 80_000)].map(|(usual, long)| {
            let most = if random.below(6) == 0 { long } else { usual };
            span(random, most)
        });
        // With no ticket at all it would be a newcomer.
        let first = world.machines[index].tickets.iter().find(|(_, ticket)| ticket.is_some());
        let first = first.map_or(0, |&(written_at, _)| written_at);
        if world.machines[index].room.ending().is_none() {
            world.kill(index, staleness.min(world.now - first), downtime);
        }
    }
}

pub(super) fn span(random: &mut Random, most_ms: u32) -> Micros {
    Micros::from(random.below(most_ms)) * MILLISECOND
}
