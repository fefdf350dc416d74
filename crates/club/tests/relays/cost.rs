//! `--nocapture` prints the figures.

use crate::mock::{Mood, NOSTR_RS_RELAY, STRFRY};
use crate::rig::{DAY, Device, World};
use cairnfall_club::relays::Ending;

/// An HTTP upgrade and its answer, which the mock does not count.
const HANDSHAKE_BYTES: usize = 600;

#[test]
fn a_sync_with_no_news_costs_a_club_of_fifty_under_ten_kilobytes() {
    let mut world = World::of(&[STRFRY, STRFRY, NOSTR_RS_RELAY, NOSTR_RS_RELAY, STRFRY]);
    // Each member's events are made on an empty relay and then gathered, which spares 49 first syncs.
    let (others, mut events) = (world.urls.split_off(1), Vec::new());
    for number in 0..50 {
        world.member(number, &[1500, 4000, 3200]);
        events.append(&mut world.relay(0).events);
        world.wait(10);
    }
    world.urls.extend(others);
    (0..5).for_each(|number| world.relay(number).events = events.clone());
    world.relay(4).mood = Mood::RefusingEvents;
    let mut ann = Device::new(50);
    ann.write(0, 12_000);
    let first = world.sync(&mut ann);
    assert_eq!((first.ending(), first.received()), (Ending::Synced, 150));
    for days in [0, 30] {
        world.wait(days * DAY);
        let before = world.relays.total(|relay| relay.bytes);
        let report = world.sync(&mut ann);
        let bytes = world.relays.total(|relay| relay.bytes) - before;
        println!("first sync {} B; no news after {days} days {bytes} B", first.bytes());
        assert_eq!((report.ending(), report.bytes()), (Ending::Synced, bytes));
        assert!(bytes + 5 * HANDSHAKE_BYTES < 10_000);
    }
    world.relay(0).events.clear();
    let start = world.seconds();
    world.sync_fully(&mut ann);
    println!("put back in {} events over {} s", world.relay(0).events.len(), world.seconds() - start);
    world.urls.truncate(1);
    assert_eq!(world.contents().len(), 151);
}
