//! Spectators see the players' round, and cannot touch it.

use cairnfall_netplay::{Channel, Ending, PeerId, Role, Terms};
use cairnfall_random::Random;
use cairnfall_rules::Seat;

use crate::simulator::*;

const MAX_SPECTATORS: usize = 4;

fn playing() -> World {
    let mut world = World::new(BROADBAND, 11);
    world.set_paces([10, 12]);
    let mut terms = Terms::default();
    terms.first_to = 1;
    world.start_match(terms);
    world.run_for(20 * SECOND);
    world
}

fn ticks_behind(world: &World, spectator: usize) -> u32 {
    let ticks = |index: usize| world.machines[index].endpoint.picture().unwrap().ticks(Seat::First);
    ticks(HOST) - ticks(spectator)
}

#[test]
fn four_can_come_in_mid_round_and_see_the_same_verdict_and_a_fifth_is_told_why_not() {
    let mut world = playing();
    let spectators: Vec<_> = (0..MAX_SPECTATORS).map(|_| world.join(Role::Spectator, "Spectator")).collect();
    world.run_for(4 * SECOND);
    assert!(spectators.iter().all(|&index| ticks_behind(&world, index) < 30));
    let fifth = world.join(Role::Spectator, "Late");
    world.run_until("the match is over", World::is_over);
    world.run_for(SECOND);

    assert_eq!(world.machines[fifth].endpoint.ending(), Some(Ending::GalleryFull));
    let host = &world.machines[HOST];
    for spectator in spectators.into_iter().map(|index| &world.machines[index].endpoint) {
        assert_eq!(spectator.picture().unwrap().outcome(), host.rounds[0].outcome());
        assert_eq!(spectator.scene(0), host.endpoint.scene(world.clock(HOST)));
    }
}

#[test]
fn arrival_silence_and_noise_change_nothing_for_the_players() {
    let (mut alone, mut watched) = (playing(), playing());
    let [silent, noisy] = ["Silent", "Noisy"].map(|name| watched.join(Role::Spectator, name));
    watched.run_for(SECOND);
    watched.hide(silent, 1000 * SECOND);
    let mut random = Random::new(1, 0);
    for channel in [Channel::Reliable, Channel::Unreliable].repeat(2000) {
        let noise: Vec<u8> = (0..random.below(40)).map(|_| random.bits() as u8).collect();
        let now = watched.clock(HOST);
        watched.machines[HOST].endpoint.receive(now, PeerId(noisy as u32), channel, &noise);
    }
    for world in [&mut alone, &mut watched] {
        world.run_until("the match is over", World::is_over);
    }
    for (alone, watched) in alone.players().into_iter().zip(watched.players()) {
        assert_eq!(alone.rounds, watched.rounds);
        assert_eq!(alone.measurements.ticks_behind, watched.measurements.ticks_behind);
        assert_eq!(alone.measurements.bytes_playing, watched.measurements.bytes_playing);
    }
    assert_eq!(watched.machines[HOST].endpoint.spectators(), 1);
}

#[test]
fn one_whose_connection_closes_is_told_at_once() {
    let mut world = playing();
    let spectator = world.join(Role::Spectator, "Spectator");
    world.run_for(SECOND);
    let endpoint = &mut world.machines[spectator].endpoint;
    endpoint.disconnect(PeerId(HOST as u32));
    assert_eq!(endpoint.ending(), Some(Ending::ConnectionLost { mid_round: false }));
}

#[test]
fn one_who_looks_away_catches_up_and_is_told_when_the_host_leaves() {
    let mut world = playing();
    let spectator = world.join(Role::Spectator, "Spectator");
    world.run_for(SECOND);
    world.hide(spectator, 8 * SECOND);
    world.run_for(12 * SECOND);
    assert!(ticks_behind(&world, spectator) < 30);

    let now = world.clock(HOST);
    world.machines[HOST].endpoint.leave(now);
    world.run_for(SECOND);
    assert_eq!(world.machines[spectator].endpoint.ending(), Some(Ending::HostLeft));
}
