use crate::mock::{NOSTR_RELAY, NOSTR_RS_RELAY, Program, STRFRY, tag};
use crate::rig::{DAY, Device, World};
use cairnfall_club::relays::Ending;

#[test]
fn three_members_who_never_meet_end_with_the_same_parcels() {
    for program in [STRFRY, NOSTR_RS_RELAY, NOSTR_RELAY] {
        let world = World::of(&[program]);
        let mut members = [1, 2, 3].map(|number| world.member(number, &[300, 900, 7000]));
        members[1].write(0, 400);
        members[2].write(2, 200);
        for number in [1, 2, 0, 1] {
            assert_eq!(world.sync_fully(&mut members[number]).ending(), Ending::Synced);
        }
        assert_eq!(members[0].parcels.len(), 9);
        assert!(members.iter().all(|member| member.parcels == world.contents()));
        assert_eq!(world.relay(0).open_sockets, 0);
    }
}

#[test]
fn a_small_change_replaces_one_event_and_a_device_keeps_its_addresses() {
    let world = World::of(&[STRFRY]);
    let mut ann = world.member(1, &[300, 900, 7000]);
    let addresses = || {
        let mut all: Vec<_> = world.relay(0).events.iter().map(|event| tag(event, "d").to_string()).collect();
        all.sort();
        all
    };
    let before = addresses();
    assert_eq!(before.len(), 3, "the small parcels, the large one and a marker");
    for _ in 0..5 {
        world.wait(70);
        ann.write(0, 350);
        assert_eq!(world.sync(&mut ann).relays[0].posted, 2, "the small parcels and the marker");
    }
    assert_eq!(addresses(), before);
}

#[test]
fn a_long_game_arrives_through_a_narrow_relay_within_the_manners() {
    let world = World::of(&[NOSTR_RELAY]);
    let (mut ann, mut ben) = (Device::new(1), Device { is_silent: true, ..Device::new(2) });
    (0..3).for_each(|part| ann.write(part, 24_000));
    ann.write(3, 200);
    let first = world.sync(&mut ann);
    assert_eq!((first.ending(), first.is_delivered()), (Ending::Unfinished, false));
    assert_eq!(world.most_events_in_a_minute(), 8);
    world.sync(&mut ben);
    // Ben's marker is not of Ann's ration.
    world.relay(0).arrivals.truncate(8);
    assert_eq!(ben.parcels.len(), 1, "the small parcel goes first");
    while let Some(pause) = world.sync(&mut ann).pause() {
        world.sync(&mut ben);
        world.wait(pause);
    }
    world.sync(&mut ben);
    assert!(ben.has_all_of(&ann));
    assert_eq!(world.most_events_in_a_minute(), 8);
}

#[test]
fn what_is_withdrawn_is_wiped_from_the_relay() {
    let world = World::of(&[NOSTR_RELAY]);
    let mut ann = world.member(1, &[2000, 9000]);
    ann.write(0, 3);
    ann.write(1, 3);
    world.sync_fully(&mut ann);
    assert!(world.relay(0).events.iter().all(|event| event["content"].as_str().unwrap().len() < 120));
    assert_eq!(world.contents(), ann.parcels);
}

#[test]
fn another_club_reads_nothing_and_shares_no_name_on_the_relay() {
    let world = World::of(&[STRFRY]);
    world.member(1, &[300]);
    let mut stranger = Device { club: 9, ..Device::new(1) };
    assert_eq!(world.sync(&mut stranger).received(), 0);
    let events = world.relay(0).events.clone();
    let [.., ours, theirs] = &events[..] else { panic!() };
    assert_ne!(ours["pubkey"], theirs["pubkey"]);
    assert!(["d", "t"].iter().all(|name| tag(ours, name) != tag(theirs, name)));
}

#[test]
fn paging_loses_nothing_to_a_cap_or_to_events_that_share_a_second() {
    let source = World::of(&[STRFRY]);
    for number in 0..4 {
        source.member(number, &[3100; 12]);
    }
    let all = source.contents();
    let events = source.relay(0).events.clone();
    assert_eq!(all.len(), 48);
    for (cap, seconds, is_until_exclusive) in
        [(3, 1, false), (3, 1, true), (5, 4, true), (7, 9, false), (2, 50, true), (1, 999, false)]
    {
        let world = World::of(&[Program { cap, is_until_exclusive, ..STRFRY }]);
        world.relay(0).events = events.clone();
        for (event, number) in world.relay(0).events.iter_mut().zip(0..) {
            event["created_at"] = (source.seconds() - 1000 + number % seconds).into();
        }
        assert!(world.contents() == all, "{cap} in an answer, over {seconds} seconds");
    }
}

#[test]
fn any_member_puts_back_all_that_a_wiped_relay_had() {
    for program in [STRFRY, NOSTR_RELAY] {
        let world = World::of(&[program]);
        let mut members = [1, 2, 3].map(|number| world.member(number, &[300, 4000]));
        world.sync_fully(&mut members[0]);
        world.relay(0).events.clear();
        assert_eq!(world.sync_fully(&mut members[0]).ending(), Ending::Synced);
        assert_eq!(world.contents().len(), 6);
        // The first to notice has left a new marker, which must not hide the loss from the second.
        members[1].write(0, 500);
        world.sync_fully(&mut members[1]);
        world.sync_fully(&mut members[2]);
        assert!(members[2].has_all_of(&members[1]) && members[2].parcels == world.contents());
    }
}

#[test]
fn a_marker_that_was_only_replaced_is_no_sign_of_loss_and_one_after_a_wipe_is() {
    let world = World::of(&[STRFRY]);
    let (mut ben, mut ann) = (world.member(2, &[20_000]), world.member(1, &[300]));
    world.sync(&mut ben);
    world.wait(70);
    ann.write(0, 300);
    world.sync(&mut ann);
    assert!(world.sync(&mut ben).bytes() < 5000);
    world.relay(0).events.clear();
    ann.parcels.retain(|address, _| address[0] == 1);
    world.sync_fully(&mut ann);
    world.sync_fully(&mut ben);
    assert_eq!(world.contents().len(), 2);
}

#[test]
fn a_relay_that_goes_back_to_an_older_copy_is_brought_forward() {
    let world = World::of(&[STRFRY]);
    let (mut ann, mut ben) = (world.member(1, &[300]), world.member(2, &[300]));
    let backup = world.relay(0).events.clone();
    world.wait(70);
    ann.write(0, 400);
    world.sync(&mut ann);
    world.sync(&mut ben);
    world.relay(0).events = backup;
    world.sync(&mut ben);
    assert_eq!(world.contents()[&[1, 0]].len(), 400);
}

#[test]
fn one_lost_event_is_put_back_on_request_or_the_sooner_the_smaller_the_club() {
    for (is_thorough, size, seconds, found) in
        [(true, 300, 0, 2), (false, 300, DAY / 12, 2), (false, 40_000, DAY / 12, 1), (false, 40_000, DAY, 2)]
    {
        let world = World::of(&[STRFRY]);
        world.member(1, &[size]);
        let mut ben = Device { is_thorough, ..world.member(2, &[300]) };
        world.relay(0).events.remove(0);
        world.wait(seconds);
        ben.write(0, 300);
        world.sync(&mut ben);
        assert_eq!(world.contents().len(), found, "{size} bytes after {seconds} s");
    }
}

#[test]
fn what_one_relay_missed_is_carried_over_from_another_and_a_stale_copy_is_not() {
    let mut world = World::of(&[STRFRY, NOSTR_RELAY]);
    let (mut ann, mut ben) = (world.member(1, &[300]), world.member(2, &[300]));
    let second = world.urls.pop().unwrap();
    ann.write(0, 5000);
    world.sync_fully(&mut ann);
    world.urls.push(second);
    world.sync_fully(&mut ben);
    world.urls.remove(0);
    assert_eq!(world.contents()[&[1, 0]].len(), 5000);
}

#[test]
fn a_sync_that_is_cut_off_at_any_step_loses_nothing() {
    let world = World::of(&[Program { cap: 3, ..NOSTR_RELAY }]);
    let ann = world.member(1, &[200, 3500]);
    let events = world.relay(0).events.clone();
    for steps in 1..34 {
        world.relay(0).events = events.clone();
        let mut ben = Device { steps_left: Some(steps), ..Device::new(2) };
        ben.write(0, 3500);
        world.sync(&mut ben);
        assert_eq!(world.relay(0).open_sockets, 0);
        assert_eq!(world.sync_fully(&mut ben).ending(), Ending::Synced);
        assert!(ben.has_all_of(&ann) && ben.parcels == world.contents(), "after {steps} steps");
    }
}
