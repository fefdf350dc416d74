use crate::mock::{NOSTR_RELAY, NOSTR_RS_RELAY, Program, STRFRY};
use crate::rig::{DAY, Device, World};
use cairnfall_club::relays::Ending;

const ANY_DATE: Program = Program { seconds_ahead: u64::MAX, seconds_behind: u64::MAX, ..STRFRY };
const STRICT: Program = Program { seconds_behind: 600, ..STRFRY };
const VAGUE: Program =
    Program { too_late: "invalid: creation date", too_early: "invalid: creation date", ..STRICT };

#[test]
fn a_clock_that_is_a_day_wrong_either_way_hides_and_overwrites_nothing() {
    for program in [STRFRY, NOSTR_RS_RELAY, NOSTR_RELAY, ANY_DATE, STRICT, VAGUE] {
        for errors in [[1, 0, -1], [-1, 1, 0]] {
            let world = World::of(&[program]);
            let mut members = [0, 1, 2].map(|number| Device {
                clock_error: errors[usize::from(number)] * DAY as i64,
                ..Device::new(number)
            });
            for round in 0..2 {
                for number in 0..3 {
                    members[number].write(0, 300);
                    assert_eq!(
                        world.sync(&mut members[number]).ending(),
                        Ending::Synced,
                        "{}",
                        program.too_late
                    );
                    assert!(round == 0 || members[number].has_all_of(&members[(number + 2) % 3]));
                    world.wait(3600);
                }
            }
        }
    }
}

#[test]
fn a_clock_that_is_put_right_still_replaces_its_own_events() {
    for (program, days) in [(ANY_DATE, 1), (ANY_DATE, 400), (STRFRY, 1), (STRICT, 1)] {
        let world = World::of(&[program]);
        let mut ben = world.member(2, &[300]);
        let mut ann = Device { clock_error: days * DAY as i64, ..Device::new(1) };
        for _ in 0..2 {
            ann.write(0, 300);
            world.sync(&mut ann);
            world.sync(&mut ben);
            assert!(ben.has_all_of(&ann));
            ann.clock_error = 0;
            world.wait(3600);
        }
    }
}

#[test]
fn an_event_from_the_far_future_drags_no_date_along() {
    let world = World::of(&[ANY_DATE]);
    let (mut ann, mut ben) = (world.member(1, &[300]), world.member(2, &[300]));
    let mut stray = world.relay(0).events[0].clone();
    (stray["created_at"], stray["pubkey"]) = (u64::MAX.into(), "00".repeat(32).into());
    world.relay(0).events.push(stray);
    world.sync(&mut ben);
    ann.write(0, 400);
    world.sync(&mut ann);
    world.sync(&mut ben);
    assert!(ben.has_all_of(&ann));
    let is_ahead = |event: &&serde_json::Value| event["created_at"].as_u64().unwrap() > world.seconds() + 60;
    assert_eq!(world.relay(0).events.iter().filter(is_ahead).count(), 1);
}

#[test]
fn an_event_at_the_edge_of_the_future_only_delays_the_next() {
    let world = World::of(&[STRFRY]);
    let mut ann = world.member(1, &[300]);
    let mut stray = world.relay(0).events[0].clone();
    (stray["created_at"], stray["pubkey"]) = ((world.seconds() + 905).into(), "00".repeat(32).into());
    world.relay(0).events.push(stray);
    ann.write(0, 400);
    assert_eq!(world.sync(&mut ann).ending(), Ending::Unfinished);
    world.wait(60);
    assert_eq!(world.sync(&mut ann).ending(), Ending::Synced);
}

#[test]
fn a_writer_who_is_overtaken_posts_again() {
    let world = World::of(&[STRFRY]);
    let mut members = [1, 2, 3].map(|number| world.member(number, &[300]));
    let [ann, ben, cat] = &mut members;
    world.wait(3600);
    ann.write(0, 400);
    world.sync(ann);
    world.sync(cat);
    // Ben, whose clock is slow, reads before Ann's events come, and his own comes after Cat has read.
    let mut anns = world.relay(0).events.clone();
    let hour_ago = world.seconds() - 1800;
    world.relay(0).events.retain(|event| event["created_at"].as_u64().unwrap() < hour_ago);
    anns.retain(|event| event["created_at"].as_u64().unwrap() >= hour_ago);
    ben.clock_error = -1800;
    ben.write(0, 500);
    let posts = world.relay(0).arrivals.len();
    for steps in 1.. {
        let mut trial = Device { steps_left: Some(steps), ..ben.clone() };
        world.sync(&mut trial);
        if world.relay(0).arrivals.len() > posts {
            *ben = trial;
            break;
        }
    }
    world.relay(0).events.extend(anns);
    world.sync(cat);
    assert!(!cat.has_all_of(ben));
    world.sync(ben);
    world.sync(cat);
    assert!(cat.has_all_of(ben));
}

#[test]
fn writers_who_sync_in_the_same_instant_all_get_through() {
    let world = World::of(&[STRFRY]);
    let mut members = [1, 2, 3, 4, 5].map(|number| world.member(number, &[300]));
    world.wait(3600);
    members.iter_mut().for_each(|member| member.write(0, 400));
    world.sync_together(&mut members.each_mut());
    for _ in 0..2 {
        members.iter_mut().for_each(|member| _ = world.sync_fully(member));
    }
    assert!(members.iter().all(|member| member.parcels.values().all(|parcel| parcel.len() == 400)));
}
