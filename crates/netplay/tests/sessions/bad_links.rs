//! Loss, delay and interruptions change when things are seen, and never what happens.

use cairnfall_netplay::{Channel, Ending, Event, Micros, Status, Terms};
use cairnfall_random::Random;
use cairnfall_rules::Seat;

use crate::simulator::*;

fn pauses(world: &World) -> [u32; 2] {
    world.players().map(|player| player.round().unwrap().pauses())
}

fn blocked_ticks(world: &World) -> [u32; 2] {
    world.players().map(|player| player.round().unwrap().blocked_ticks())
}

fn voided(world: &World) -> [usize; 2] {
    world.players().map(|player| player.events.iter().filter(|&event| *event == Event::RoundVoided).count())
}

fn finish(mut world: World) -> World {
    world.run_until("the match is over", World::is_over);
    check_invariants(&world);
    world
}

fn resumes_with_one_pause(mut world: World, interruption: Micros) {
    let round = world.machines[HOST].round().unwrap().duel().seed();
    world.run_for(interruption);
    world.run_until("play resumes", World::is_playing);
    let blocked = blocked_ticks(&world);
    world.run_for(3 * SECOND);
    assert_eq!(pauses(&world), [1, 1]);
    assert_eq!(blocked_ticks(&world), blocked, "both restart level");
    assert_eq!(finish(world).machines[GUEST].rounds[0].seed(), round);
}

#[test]
fn rough_matches_keep_every_invariant() {
    let (mut cancelled, mut risen, mut pauses, mut redials, mut restarts) = (0, 0, 0, 0, 0);
    let (mut feats, mut longest) = (Feats::default(), 0);
    for seed in 0..300 {
        println!("seed {seed}");
        let world = rough_match(seed);
        check_invariants(&world);
        restarts += world.players().iter().map(|player| player.restarts).sum::<u32>();
        let host = &world.machines[HOST];
        for totals in host.rounds.iter().map(|round| round.garbage_totals()) {
            (cancelled, risen) = (cancelled + totals.cancelled, risen + totals.risen);
        }
        host.rounds.iter().for_each(|round| feats.count_duel(round));
        longest = longest.max(host.rounds.len());
        (pauses, redials) = (pauses + host.measurements.pauses, redials + world.redials);
    }
    assert!(
        cancelled > 100 && risen > 1000 && pauses > 50 && redials > 50 && restarts > 50,
        "too gentle: {cancelled} {risen} {pauses} {redials} {restarts}"
    );
    assert!(feats.surges > 0 && feats.opening_rows > 0 && longest >= 15, "too gentle: {feats:?} {longest}");
}

#[test]
fn the_same_play_gives_the_same_result_on_every_link() {
    for presets in [&[LAN, BROADBAND, INTERCONTINENTAL, POOR_WIFI][..], &[SATELLITE, MOBILE]] {
        let outcomes = presets.iter().map(|&preset| {
            let mut world = World::new(preset, 7);
            world.start_match(Terms::default());
            finish(world).machines[HOST].rounds[0].outcome()
        });
        let outcomes: Vec<_> = outcomes.collect();
        assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]), "{outcomes:?}");
    }
}

#[test]
fn nothing_blocks_while_delay_plus_outage_is_under_the_garbage_delay_less_six() {
    for (preset, garbage_delay) in [(LAN, 30), (BROADBAND, 30), (INTERCONTINENTAL, 30), (SATELLITE, 60)] {
        for (seed, direction) in
            (0..9).zip([Direction::ToGuest, Direction::ToHost, Direction::Both].repeat(3))
        {
            let mut world = playing(preset, seed);
            assert_eq!(
                Micros::from(world.machines[HOST].round().unwrap().duel().rules().garbage_delay),
                garbage_delay
            );
            let longest_delay = Micros::from(preset.round_trip_ms / 2 + preset.jitter_ms) * MILLISECOND;
            world.outage(direction, (garbage_delay - 6) * TICK - longest_delay - 1);
            world.run_for(3 * SECOND);
            assert_eq!(blocked_ticks(&world), [0, 0], "{} {direction:?} {seed}", preset.name);
        }
    }
}

#[test]
fn poor_wifi_blocks_nothing_and_stays_within_a_kilobyte_a_second() {
    for seed in 0..10 {
        let mut world = World::new(POOR_WIFI, seed);
        world.start_match(Terms::default());
        for player in finish(world).players() {
            let Measurements { blocked_ticks, bytes_playing, time_playing, .. } = player.measurements;
            assert_eq!(blocked_ticks, 0);
            assert!(bytes_playing * SECOND / time_playing <= 1000);
        }
    }
}

#[test]
fn a_link_that_has_stalled_either_board_gets_the_longer_garbage_delay_from_the_next_round() {
    // A hidden tab loses no packets, and stalls only the other board.
    for hidden in [HOST, GUEST] {
        let mut world = playing(BROADBAND, 1);
        world.hide(hidden, 800 * MILLISECOND);
        let world = finish(world);
        assert_eq!(world.machines[hidden].measurements.blocked_ticks, 0);
        let delays: Vec<_> =
            world.machines[GUEST].rounds.iter().map(|round| round.rules().garbage_delay).collect();
        assert_eq!(delays[..2], [30, 60]);
    }
}

#[test]
fn bursts_of_loss_in_the_lobby_either_way_get_a_longer_garbage_delay_from_the_first_round() {
    let cases = [(3, 60, 30), (1, 200, 60), (1, 400, 60), (3, 400, 90), (1, 5000, 30)];
    for (direction, (count, lost_ms, garbage_delay)) in
        [Direction::ToGuest, Direction::ToHost].into_iter().flat_map(|way| cases.map(|case| (way, case)))
    {
        let mut world = World::new(BROADBAND, 1);
        world.run_for(SECOND);
        for _ in 0..count {
            world.outage(direction, lost_ms * MILLISECOND);
            world.run_for(lost_ms * MILLISECOND + SECOND);
        }
        world.start_match(Terms::default());
        assert_eq!(world.machines[GUEST].round().unwrap().duel().rules().garbage_delay, garbage_delay);
    }
}

#[test]
fn the_faster_clock_gives_way() {
    let mut world = World::new(BROADBAND, 1);
    world.machines[GUEST].clock_rate = SECOND * 105 / 100;
    world.set_paces([10, 12]);
    world.start_match(Terms::default());
    world.run_for(25 * SECOND);
    let [host, guest] =
        Seat::BOTH.map(|seat| world.machines[seat.index()].round().unwrap().duel().ticks(seat));
    assert!(host > 1400 && host.abs_diff(guest) <= 5, "{host} and {guest}");
    assert_eq!(blocked_ticks(&world), [0, 0]);
}

#[test]
fn a_healed_link_resumes_the_round_with_one_pause() {
    for preset in [LAN, POOR_WIFI, MOBILE] {
        for direction in [Direction::ToGuest, Direction::ToHost, Direction::Both] {
            let mut world = playing(preset, 2);
            world.outage(direction, 15 * SECOND);
            resumes_with_one_pause(world, 15 * SECOND);
        }
    }
}

#[test]
fn a_hidden_tab_pauses_both_sides() {
    for hidden in [HOST, GUEST] {
        let mut world = playing(BROADBAND, 3);
        world.hide(hidden, 20 * SECOND);
        world.run_for(10 * SECOND);
        let Some(Status::Paused { gives_up_in }) = world.status(1 - hidden) else { panic!("not paused") };
        assert!((50 * SECOND..52 * SECOND).contains(&gives_up_in));
        resumes_with_one_pause(world, 10 * SECOND);
    }
}

#[test]
fn a_changed_address_dials_again_after_a_few_seconds_and_resumes() {
    let mut world = playing(POOR_WIFI, 4);
    let wants_connection = |world: &World| {
        [HOST, GUEST].map(|index| world.machines[index].room.wants_connection(world.clock(index)))
    };
    world.cut();
    world.run_for(2 * SECOND);
    assert_eq!(wants_connection(&world), [false, false]);
    world.run_for(SECOND);
    assert_eq!(wants_connection(&world), [false, true]);
    world.run_for(10 * SECOND);
    assert_eq!((world.redials, world.lines.len(), wants_connection(&world)), (1, 1, [false, false]));
    resumes_with_one_pause(world, 0);
}

#[test]
fn with_no_server_the_countdown_starts_within_two_seconds_of_healing() {
    let lossy = Preset { loss_percent: 20, burst_percent: 20, ..BROADBAND };
    for (seed, seconds) in (0..).zip([2, 4, 8, 15, 16, 24]) {
        for direction in [Direction::ToGuest, Direction::ToHost, Direction::Both] {
            for preset in [LAN, INTERCONTINENTAL, lossy] {
                let took = healing_time(preset, seed, direction, seconds * SECOND);
                assert!(took <= 2 * SECOND, "{took} after {seconds} s on {} {direction:?}", preset.name);
            }
        }
    }
}

#[test]
fn the_simulated_link_stays_dumb_after_an_outage_if_it_is_sent_too_much_meanwhile() {
    let first_arrival = |interval: Micros, length: usize| {
        let mut wire = Wire::new(LAN, Random::new(1, 0));
        wire.outages.push(0..8 * SECOND);
        (0..).step_by(interval as usize).find(|&now| {
            wire.send(now, Channel::Unreliable, vec![0; length]);
            wire.take_arrived(now).count() > 0
        })
    };
    assert_eq!(first_arrival(30 * MILLISECOND, 30).unwrap() / SECOND, 15);
    assert_eq!(first_arrival(240 * MILLISECOND, 11).unwrap() / SECOND, 8);
}

#[test]
fn a_dead_link_voids_the_round_on_both_sides_after_a_minute_and_either_can_give_up() {
    for direction in [Direction::ToGuest, Direction::Both] {
        let mut world = playing(BROADBAND, 5);
        world.outage(direction, 1000 * SECOND);
        world.run_for(59 * SECOND);
        assert_eq!(voided(&world), [0, 0]);
        world.run_for(3 * SECOND);
        assert_eq!(voided(&world), [1, 1]);
        world.run_for(900 * SECOND);
        for index in [HOST, GUEST] {
            let (now, player) = (world.clock(index), &mut world.machines[index]);
            assert!(player.ending().is_none() && player.room.status(now) == Status::Intermission);
            player.room.give_up_waiting(now);
        }
        world.run_for(SECOND);
        for player in world.players() {
            assert_eq!(player.ending(), Some(Ending::ConnectionLost { mid_round: true }));
            assert!(player.rounds.is_empty() && player.room.series().unwrap().winner().is_none());
        }
    }
}

#[test]
fn short_interruptions_add_up_to_the_same_minute() {
    let mut world = playing(LAN, 6);
    for _ in 0..7 {
        world.hide(GUEST, 8 * SECOND);
        world.run_for(12 * SECOND);
    }
    assert_eq!(voided(&world), [1, 1]);
    assert!(finish(world).machines[GUEST].room.series().unwrap().winner().is_some());
}

#[test]
fn a_device_that_draws_three_frames_a_second_slows_the_round_but_finishes_it() {
    let mut world = playing(LAN, 9);
    world.machines[GUEST].frame_interval = SECOND / 3;
    let world = finish(world);
    assert!(world.now > 200 * SECOND);
    assert_eq!(world.players().map(|player| player.ending()), [None; 2]);
}

#[test]
fn only_leaving_forfeits() {
    let mut world = playing(MOBILE, 8);
    let now = world.clock(GUEST);
    world.machines[GUEST].room.leave(now);
    world.run_until("the guest has closed", |world| world.machines[GUEST].room.is_closed(world.clock(GUEST)));
    assert_eq!(world.machines[HOST].room.opponent(), None);
    let endings = [Ending::OpponentLeft { forfeit: true }, Ending::Left { forfeit: true }];
    assert_eq!(world.players().map(|player| player.ending()), endings.map(Some));
}
