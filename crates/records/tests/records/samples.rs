//! Files as the first release wrote them. They must open, and play to the same cell, in every later one.

use crate::backups::import;
use crate::memory::Memory;
use cairnfall_records::{Contest, Leaderboard, Player, Replay, Slot};
use std::collections::BTreeSet;

macro_rules! samples {
    ($($name:literal),*) => { [$(($name, include_bytes!(concat!("../samples/", $name, ".cairn")))),*] };
}

pub const REPLAYS: [(&str, &[u8]); 9] = samples!(
    "sprint-1",
    "daily-1",
    "marathon-1",
    "ultra-1",
    "dig-1",
    "zen-1",
    "practice-1",
    "match-1",
    "ornaments-1"
);

/// A replay states its final hash, so verifying it checks every cell.
#[test]
fn every_sample_verifies_and_is_written_back_byte_for_byte() {
    let mut ids = BTreeSet::new();
    for (name, bytes) in REPLAYS {
        let replay = Replay::from_bytes(bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(replay.verify(), Ok(()), "{name}");
        assert_eq!(replay.to_bytes(), bytes, "{name}");
        ids.insert(replay.summary().id());
    }
    assert_eq!(ids.len(), REPLAYS.len());
}

#[test]
fn the_sample_link_opens_and_names_its_file_as_it_did() {
    let replay = Replay::from_link(include_str!("../samples/sprint-1.link")).unwrap();
    assert_eq!(replay.to_bytes(), REPLAYS[0].1);
    assert_eq!(replay.summary().id(), "9e3779b97f4a7c15-ac4ac76e");
}

#[test]
fn the_sample_records_file_imports() {
    let mut library = Memory::default().open();
    assert_eq!(import(&mut library, include_bytes!("../samples/records-1.cairns")).added, 4);
    assert_eq!(library.top_ten(Leaderboard::new(Contest::Sprint)).len(), 1);
    assert_eq!(library.head_to_head(["Ada", "Ben"].map(Player::human)).matches, [1, 0]);
    assert!(library.resume(Slot::Zen).unwrap().is_some());
}
