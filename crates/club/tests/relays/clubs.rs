//! Real clubs, with real games.

use crate::errand::Internet;
use crate::mock::{Mood, STRFRY};
use crate::support::{Device, NOW, long_marathon, new_club};
use cairnfall_club::Period;
use cairnfall_records::{Leaderboard, Player, Replay};

#[test]
fn a_marathon_larger_than_any_event_arrives_after_one_sync_each() {
    let (internet, link, game) = (Internet::new(), new_club("Family"), long_marathon(32_000));
    let size = Replay::solo(&game, Player::human("Ann"), NOW).to_bytes().len();
    assert!(size * 4 / 3 > STRFRY.event_bytes, "{size} bytes");
    let (mut ann, mut ben) = (Device::member("Ann", &link), Device::member("Ben", &link));
    let score = ann.save(&game, NOW).amount();
    assert!(internet.sync(&mut ann, &link).is_delivered());
    internet.sync(&mut ben, &link);
    let endless = Leaderboard::from_key("endless", 0).unwrap();
    assert_eq!(ben.table(&link, endless, Period::AllTime), [("Ann".to_owned(), score)]);
    assert!(internet.sync(&mut ben.reopened(), &link).bytes() < 1000);
}

#[test]
fn a_second_device_and_a_copied_home_overwrite_nothing() {
    for other_of in [Device::second, Device::copied] {
        let (internet, link) = (Internet::new(), new_club("Family"));
        let (mut ann, mut ben) = (Device::member("Ann", &link), Device::member("Ben", &link));
        internet.sync(&mut ann, &link);
        let mut other = other_of(&ann);
        let best = ann.score(5);
        other.score(2);
        for device in [&mut ann, &mut other] {
            internet.sync(device, &link);
            internet.sync(device, &link);
        }
        internet.sync(&mut ben, &link);
        assert_eq!(ben.scores(&link), [("Ann".to_owned(), best)]);
        assert_eq!(other.scores(&link), ben.scores(&link));
    }
}

#[test]
fn a_leaver_syncs_until_a_relay_has_the_farewell_and_a_stale_copy_brings_nothing_back() {
    let (internet, link) = (Internet::new(), new_club("Family"));
    let [mut ann, mut ben, mut cat] = ["Ann", "Ben", "Cat"].map(|name| Device::member(name, &link));
    let relay = || internet.relays.at(&link.relays()[0].websocket());
    ann.score(3);
    internet.sync(&mut ann, &link);
    internet.sync(&mut ben, &link);
    relay().events.clear();
    internet.sync(&mut ben, &link);
    ann.leave(&link);
    relay().mood = Mood::Down;
    internet.sync(&mut ann, &link);
    relay().mood = Mood::Willing;
    internet.sync(&mut ann, &link);
    assert!(ann.clubs.all().is_empty());
    for device in [&mut cat, &mut ben] {
        internet.sync(device, &link);
        assert_eq!(device.scores(&link), []);
    }
}
