//! Files as each version was first written. They must open, and play to the same cell, in every later release.

use crate::backups::import;
use crate::memory::Memory;
use cairnfall_records::{Contest, Leaderboard, Player, Replay, Slot};
use std::collections::BTreeSet;

macro_rules! samples {
    ($($name:literal),*) => { [$(($name, include_bytes!(concat!("../samples/", $name, ".cairn")))),*] };
}

pub const REPLAYS: [(&str, &[u8]); 15] = samples!(
    "sprint-1",
    "daily-1",
    "marathon-1",
    "ultra-1",
    "dig-1",
    "zen-1",
    "practice-1",
    "match-1",
    "ornaments-1",
    "signed-2",
    "continued-2",
    "forfeited-2",
    "zen-from-2",
    "ornaments-2",
    "party-3"
);
pub const RECORDS_2: &[u8] = include_bytes!("../samples/records-2.cairns");
pub const PARTY_3: &[u8] = REPLAYS[14].1;
pub const RECORDS_3: &[u8] = include_bytes!("../samples/party-3.cairns");
pub const RECORDS_WITH_PROGRESS: &[u8] = include_bytes!("../samples/progress-3.cairns");
pub const PROGRESS_1: &[u8] = include_bytes!("../samples/progress-1.page");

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

#[test]
fn the_samples_of_version_2_say_whose_they_are_and_how_they_came_about() {
    let facts = REPLAYS[9..14].iter().map(|(name, bytes)| {
        let replay = Replay::from_bytes(bytes).unwrap();
        let summary = replay.summary();
        assert!(bytes[4] == 2 && summary.players().iter().all(|player| player.key().is_some()), "{name}");
        assert!(Memory::default().open().receive(&replay).is_ok(), "{name}");
        (summary.was_continued, summary.is_forfeit())
    });
    let plain = (false, false);
    assert_eq!(facts.collect::<Vec<_>>(), [plain, (true, false), (false, true), plain, plain]);
}

#[test]
fn the_signed_link_opens_and_is_made_again_letter_for_letter() {
    let text = include_str!("../samples/signed-2.link");
    let replay = Replay::from_link(text).unwrap();
    assert_eq!(replay.to_bytes(), REPLAYS[9].1);
    assert_eq!(replay.link("https://example.org/").unwrap().text, text.trim());
}

#[test]
fn the_records_file_of_version_2_imports_whole_and_is_written_back_byte_for_byte() {
    let memory = Memory::default();
    let mut library = memory.open();
    let imported = import(&mut library, RECORDS_2);
    assert_eq!((imported.added, imported.people, imported.refused), (5, vec!["Ada".to_owned()], vec![]));
    let mut ada = library.people().remove(0);
    let games = library.unfinished_games(&ada.player());
    assert!(games[0].replay.summary().was_continued && games[0].ghost.is_some());
    assert_eq!(library.rivalries()[0].players[0], ada.player());
    assert_eq!(library.top_ten(Leaderboard::new(Contest::Sprint)).len(), 2);
    // An import leaves it to this device who is playing, and the sample's person had taken two turns.
    (0..2).for_each(|_| library.play_as(&mut ada).unwrap());
    assert_eq!(library.export().unwrap(), RECORDS_2);
}
