use crate::mock::{Mood, NOSTR_RELAY, NOSTR_RS_RELAY, Program, STRFRY};
use crate::rig::{Device, World};
use cairnfall_club::relays::Ending;
use serde_json::Value;

#[test]
fn one_bad_relay_is_named_soon_and_costs_the_other_nothing() {
    for (mood, ending, most_seconds) in [
        (Mood::Down, Ending::Unreachable, 1),
        (Mood::Absent, Ending::Unreachable, 6),
        (Mood::Hanging, Ending::Unreachable, 9),
        (Mood::Babbling, Ending::Unreachable, 1),
        (Mood::RefusingEvents, Ending::Refused, 1),
        (Mood::RefusingQueries, Ending::Refused, 1),
        (Mood::Forgetting, Ending::Refused, 1),
        (Mood::Flooding, Ending::Unfinished, 1),
    ] {
        let world = World::of(&[STRFRY, STRFRY]);
        world.relay(0).mood = mood;
        let (mut ann, start) = (Device::new(1), world.seconds());
        ann.write(0, 5000);
        let report = world.sync(&mut ann);
        assert_eq!([0, 1].map(|number| report.relays[number].ending), [ending, Ending::Synced], "{mood:?}");
        assert!(!report.relays[0].has_ours && report.is_delivered());
        assert!(world.seconds() - start <= most_seconds && world.relay(0).bytes < 1 << 20, "{mood:?}");
        world.relay(0).mood = Mood::Willing;
        world.sync_fully(&mut ann);
        world.relay(1).mood = Mood::Down;
        assert_eq!(world.contents(), ann.parcels, "{mood:?}");
    }
}

#[test]
fn a_best_made_offline_goes_out_later() {
    let world = World::of(&[STRFRY]);
    let mut ann = world.member(1, &[300]);
    world.relay(0).mood = Mood::Down;
    assert!(world.sync(&mut ann).is_delivered());
    ann.write(0, 400);
    assert!(!world.sync(&mut ann).is_delivered());
    world.relay(0).mood = Mood::Willing;
    assert!(world.sync(&mut ann).is_delivered());
    assert_eq!(world.contents(), ann.parcels);
}

#[test]
fn a_size_limit_is_learned_however_the_relay_says_it() {
    let small = |program| Program { event_bytes: 16_384, ..program };
    for (program, mood) in [
        (small(STRFRY), Mood::Willing),
        (small(NOSTR_RS_RELAY), Mood::Willing),
        (NOSTR_RELAY, Mood::Willing),
        (small(STRFRY), Mood::Slamming),
        (small(STRFRY), Mood::Tacit),
    ] {
        let world = World::of(&[program]);
        world.relay(0).mood = mood;
        let mut ann = world.member(1, &[13_000]);
        world.wait(70);
        ann.write(0, 13_000);
        assert_eq!(world.sync(&mut ann).relays[0].posted, 5, "it is remembered");
        assert_eq!(world.contents(), ann.parcels);
    }
}

#[test]
fn a_relay_that_answers_no_event_is_waited_for_once_and_read_back() {
    let world = World::of(&[STRFRY]);
    world.relay(0).mood = Mood::Tacit;
    let (mut ann, start) = (Device::new(1), world.seconds());
    (0..4).for_each(|part| ann.write(part, 5000));
    let report = world.sync(&mut ann);
    assert_eq!((report.ending(), report.is_delivered()), (Ending::Synced, true));
    assert!(world.seconds() - start <= 10);
    assert_eq!(world.contents(), ann.parcels);
}

#[test]
fn a_relay_that_asks_for_a_pause_gets_one() {
    let world = World::of(&[STRFRY]);
    world.relay(0).events_a_minute = 3;
    let ann = world.member(1, &[4000; 5]);
    let arrivals = world.relay(0).arrivals.clone();
    assert!(arrivals[4] - arrivals[3] >= 20_000);
    assert_eq!(world.contents(), ann.parcels);
}

fn rubbish(like: &Value, number: u64, date: u64) -> Value {
    let mut event = like.clone();
    event["id"] = format!("{:016x}", number.wrapping_mul(0x9e37_79b9_7f4a_7c15)).repeat(4).into();
    (event["pubkey"], event["created_at"], event["content"]) =
        ("66".repeat(32).into(), date.into(), "".into());
    event
}

#[test]
fn rubbish_under_the_clubs_topic_is_read_once_and_hides_nothing() {
    let world = World::of(&[STRFRY]);
    let (mut ben, mut ann) = (world.member(2, &[300]), world.member(1, &[300]));
    let (like, now) = (world.relay(0).events[0].clone(), world.seconds() + 10);
    world.relay(0).events.extend((0..400).map(|number| rubbish(&like, number, now + number / 3)));
    world.sync(&mut ben);
    assert!(ben.has_all_of(&ann));
    assert!(world.sync(&mut ben).bytes() < 1000);
    ann.write(0, 400);
    world.sync(&mut ann);
    world.sync(&mut ben);
    assert!(ben.has_all_of(&ann));
}

#[test]
fn more_than_one_sync_can_read_is_read_over_several_and_holds_up_no_best() {
    // A cap of two makes each sync run out of time.
    let world = World::of(&[Program { cap: 2, ..STRFRY }]);
    let ann = world.member(1, &[300]);
    let (like, now) = (world.relay(0).events[0].clone(), world.seconds() + 10);
    world.relay(0).events.extend((0..700).map(|number| rubbish(&like, number, now + number)));
    let mut ben = Device::new(2);
    ben.write(0, 300);
    let first = world.sync(&mut ben);
    assert_eq!(
        (first.ending(), first.is_delivered(), first.relays[0].was_read),
        (Ending::Unfinished, true, false)
    );
    assert!(!ben.has_all_of(&ann));
    assert_eq!(world.sync(&mut ben).ending(), Ending::Synced);
    assert!(ben.has_all_of(&ann));
}

#[test]
fn a_relay_that_alters_events_or_brings_back_old_ones_changes_nothing() {
    let world = World::of(&[STRFRY]);
    let mut ann = world.member(1, &[300]);
    let mut old = world.relay(0).events[0].clone();
    ann.write(0, 400);
    world.sync(&mut ann);
    let mut ben = world.member(2, &[300]);
    old["created_at"] = (world.seconds() + 100).into();
    let mut altered = rubbish(&old, 1, world.seconds() + 101);
    altered["content"] = old["content"].as_str().unwrap().replacen(char::is_alphabetic, "0", 9).into();
    world.relay(0).events.extend([old, altered]);
    assert_eq!(world.sync(&mut ben).received(), 0);
    assert!(ben.has_all_of(&ann));
}

#[test]
fn damaged_bookmarks_cost_one_full_reading_and_no_event() {
    let world = World::of(&[STRFRY]);
    let mut ann = world.member(1, &[300, 5000]);
    ann.bookmarks.truncate(50);
    let report = world.sync(&mut ann);
    assert_eq!((report.ending(), report.relays[0].posted), (Ending::Synced, 0));
}
