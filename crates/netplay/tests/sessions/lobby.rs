//! Meeting, agreeing, playing again, and being turned away.

use cairnfall_netplay::{Channel, Emote, Ending, Event, Name, PeerId, Role, Room, Series, Status, Terms};
use cairnfall_rules::{Handicap, Seat};

use crate::simulator::*;

const MAX_BLOB_LENGTH: usize = 1024 * 1024;

fn in_lobby(preset: Preset) -> World {
    let mut world = World::new(preset, 1);
    world.run_until("both are in the lobby", World::is_over);
    world.run_for(2 * SECOND);
    world
}

fn room(world: &mut World, index: usize) -> &mut Room {
    &mut world.machines[index].room
}

fn series(world: &World, index: usize) -> &Series {
    world.machines[index].room.series().unwrap()
}

fn names(world: &World, index: usize) -> [&str; 2] {
    Seat::BOTH.map(|seat| world.machines[index].room.seated(seat).unwrap().name.as_str())
}

fn blobs(world: &World, index: usize) -> Vec<&[u8]> {
    let events = world.machines[index].events.iter();
    events
        .filter_map(|event| if let Event::BlobReceived(blob) = event { Some(&blob[..]) } else { None })
        .collect()
}

fn first_to(rounds: u8) -> Terms {
    let mut terms = Terms::default();
    terms.first_to = rounds;
    terms
}

#[test]
fn both_see_the_names_and_the_hosts_terms_and_play_by_them() {
    let mut terms = first_to(3);
    terms.rules.handicaps[1] = Handicap { attack_percent: 200, starting_garbage: 4 };
    let mut world = in_lobby(BROADBAND);
    world.machines[GUEST].room.set_terms(first_to(5));
    room(&mut world, GUEST).rename("Σοφία".parse().unwrap());
    world.start_match(terms);
    assert_eq!(world.view(HOST), world.view(GUEST));
    assert_eq!(names(&world, GUEST), ["Host", "Σοφία"]);

    world.run_until("the match is over", World::is_over);
    let (wins, winner) = (series(&world, GUEST).wins(), series(&world, GUEST).winner());
    assert_eq!(wins[winner.unwrap().index()], 3);
    assert_eq!(series(&world, HOST).wins(), wins);
    assert!(world.machines[GUEST].rounds.iter().all(|round| round.rules() == terms.rules));
}

#[test]
fn the_round_trip_is_measured_and_sets_the_garbage_delay() {
    for (preset, garbage_delay) in [(LAN, 30), (INTERCONTINENTAL, 30), (MOBILE, 60)] {
        let world = in_lobby(preset);
        let ping = world.machines[HOST].room.quality().unwrap().ping_ms;
        assert!(ping.abs_diff(preset.round_trip_ms) < 45, "{ping} ms on {}", preset.name);
        assert_eq!(world.machines[GUEST].room.terms().rules.garbage_delay, garbage_delay);
    }
}

#[test]
fn ready_for_terms_that_have_just_changed_starts_nothing() {
    let mut world = in_lobby(INTERCONTINENTAL);
    room(&mut world, GUEST).set_ready(true);
    world.machines[HOST].room.set_terms(first_to(5));
    room(&mut world, HOST).set_ready(true);
    world.run_for(2 * SECOND);
    for index in [HOST, GUEST] {
        assert_eq!(
            (world.status(index), world.machines[index].room.ready()),
            (Some(Status::Lobby), [true, false])
        );
    }
}

#[test]
fn taking_back_ready_too_late_still_starts_the_match_on_both_sides() {
    let mut world = in_lobby(INTERCONTINENTAL);
    room(&mut world, GUEST).set_ready(true);
    world.run_for(SECOND);
    room(&mut world, HOST).set_ready(true);
    room(&mut world, GUEST).set_ready(false);
    world.run_until("play begins", World::is_playing);
    check_invariants(&world);
}

#[test]
fn a_rematch_needs_both_and_has_a_new_seed() {
    let mut world = in_lobby(POOR_WIFI);
    world.start_match(first_to(1));
    world.run_until("the match is over", World::is_over);
    room(&mut world, HOST).set_ready(true);
    world.run_for(10 * SECOND);
    assert_eq!(world.status(GUEST), Some(Status::Lobby));
    room(&mut world, GUEST).set_ready(true);
    world.run_until("play begins", World::is_playing);
    assert_eq!((series(&world, GUEST).wins(), series(&world, GUEST).winner()), ([0, 0], None));
    assert_ne!(world.machines[HOST].round().unwrap().duel().seed(), world.machines[HOST].rounds[0].seed());
}

#[test]
fn a_match_of_nothing_but_draws_comes_to_an_end() {
    let mut world = in_lobby(LAN);
    world.set_paces([u32::MAX; 2]);
    world.start_match(first_to(1));
    world.run_until("the match is over", World::is_over);
    assert_eq!((world.machines[GUEST].rounds.len(), series(&world, GUEST).winner()), (5, None));
}

#[test]
fn an_emote_shows_on_both_sides_for_a_moment_and_cannot_be_spammed() {
    let mut world = in_lobby(BROADBAND);
    let now = world.clock(GUEST);
    room(&mut world, GUEST).emote(now, Emote::GoodLuck);
    room(&mut world, GUEST).emote(now, Emote::Oops);
    world.run_for(SECOND);
    assert_eq!(
        [HOST, GUEST].map(|index| world.machines[index].room.emotes(world.clock(index))),
        [[None, Some(Emote::GoodLuck)]; 2]
    );
    world.run_for(3 * SECOND);
    assert_eq!(world.machines[HOST].room.emotes(world.clock(HOST)), [None; 2]);
}

#[test]
fn blobs_are_swapped_only_once_both_agree_and_survive_a_new_connection() {
    let large: Vec<u8> = (0..MAX_BLOB_LENGTH).map(|index| (index % 251) as u8).collect();
    let mut world = in_lobby(BROADBAND);
    assert!(!room(&mut world, HOST).offer_blob(vec![0; MAX_BLOB_LENGTH + 1]));
    assert!(room(&mut world, HOST).offer_blob(large.clone()));
    world.run_for(3 * SECOND);
    assert!(room(&mut world, GUEST).has_offered_blob(Seat::First));
    assert!(blobs(&world, GUEST).is_empty());

    assert!(room(&mut world, GUEST).offer_blob(Vec::new()));
    world.run_for(SECOND / 2);
    world.cut();
    world.run_for(12 * SECOND);
    assert!(blobs(&world, GUEST) == [&large]);
    assert_eq!(blobs(&world, HOST), [&[]]);
}

#[test]
fn a_third_player_is_told_that_the_room_is_full() {
    let mut world = in_lobby(POOR_WIFI);
    let third = world.join(Role::Guest, "Third");
    world.run_for(3 * SECOND);
    assert_eq!(world.machines[third].ending(), Some(Ending::SeatTaken));
    assert_eq!(names(&world, HOST)[1], "Guest");
}

#[test]
fn a_guest_waits_for_a_host_who_is_away_sharing_the_link_for_any_time() {
    let mut world = World::new(BROADBAND, 1);
    world.hide(HOST, 600 * SECOND);
    world.run_for(601 * SECOND);
    assert_eq!((world.status(GUEST), world.view(GUEST)), (Some(Status::Lobby), world.view(HOST)));
}

#[test]
fn another_version_is_named_on_both_sides() {
    for (version, ours_is_older) in [(1, false), (3, false), (5, true)] {
        let (peer, ending) = (PeerId(9), Ending::OtherVersion { ours_is_older });
        let meeting = |role| {
            let mut room = Room::new(role, Name::default(), None, [1; 32], 0);
            let greeting =
                [&b"cairnfall"[..], &[version, 0, 1, 0, u8::from(role != Role::Host)], b" and more"];
            room.connect(peer);
            (0..2).for_each(|_| room.receive(0, peer, Channel::Unreliable, &greeting.concat()));
            room
        };
        let mut host = meeting(Role::Host);
        let events: Vec<_> = std::iter::from_fn(|| host.poll_event()).collect();
        assert_eq!((&events[2..], host.opponent()), (&[Event::JoinFailed(ending)][..], None));
        assert!(host.poll_transmit(0).unwrap().bytes.starts_with(b"cairnfall\x04\0\x01\0\x01"));
        assert_eq!([Role::Guest, Role::Spectator].map(|role| meeting(role).ending()), [Some(ending); 2]);
    }
}
