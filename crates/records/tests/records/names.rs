//! Names in any script, in every kind of file.

use crate::backups::import;
use crate::memory::Memory;
use crate::parties::{party_of, placed, recorded, rules};
use crate::people::device;
use crate::{resealed, sprint, sprint_by, versus};
use cairnfall_records::{Contest, Leaderboard, Player, Replay};
use cairnfall_rules::Finish;

const RECORDS_4: &[u8] = include_bytes!("../samples/long-names-4.cairns");
/// Written by a release that kept a name which does not show, and a pile of marks.
const UNCLEAN_2: &[u8] = include_bytes!("../samples/unclean-names-2.cairns");

fn conjuncts() -> String {
    "स्त्री".repeat(24)
}

fn families() -> String {
    "👨\u{200d}👩\u{200d}👧\u{200d}👦".repeat(17)
}

/// A person, their Sprint, a duel and a party, with the result of each.
fn evening_of_long_names() -> (Memory, Replay) {
    let (memory, mut library, person) = device(&conjuncts(), 1);
    let players = [person.player(), Player::human(&families()), Player::human("علی\u{200c}رضا")];
    let sprint = library.signed(sprint_by(person.player(), 10, 1));
    library.save(&sprint).unwrap();
    library.save(&versus([players[0].clone(), players[1].clone()], 2)).unwrap();
    let battle = placed(rules(Finish::LastStanding, 3), 3, &[0, 1, 2]);
    library.save(&recorded(&players, &[(&[0, 1, 2], &battle)], &[0])).unwrap();
    (memory, sprint)
}

#[test]
fn a_signed_link_carries_the_longest_name_to_another_device() {
    let sample = include_bytes!("../samples/long-name-4.cairn");
    let sprint = Replay::from_bytes(sample).unwrap();
    assert_eq!(sprint.to_bytes(), sample);
    let opened = Replay::from_link(&sprint.link("https://example.org/").unwrap().text).unwrap();
    assert_eq!(opened.summary().players()[0].name(), conjuncts());
    device("Ben", 2).1.receive(&opened).unwrap();
}

#[test]
fn long_names_come_back_from_storage_and_from_the_sample_records_file() {
    let (restored, stored) = (Memory::default(), evening_of_long_names().0);
    assert_eq!(import(&mut restored.open(), RECORDS_4).refused, []);
    for memory in [stored, restored] {
        let mut library = memory.open();
        let person = library.who_is_playing(&conjuncts(), [9; 32]);
        assert_eq!((person.name(), library.people().len(), library.games().len()), (&*conjuncts(), 1, 3));
        assert_eq!(library.head_to_head([person.player(), Player::human(&families())]).matches, [2, 0]);
    }
}

#[test]
fn only_a_name_that_earlier_releases_would_refuse_takes_the_later_version() {
    let version = |name: &str| sprint(name, 10, 1).to_bytes()[4];
    assert_eq!([version(&"👍🏽".repeat(16)), version(&"👍🏽".repeat(17))], [1, 4]);
    let (memory, sprint) = evening_of_long_names();
    let mut kinds: Vec<_> = memory.files.borrow().values().map(|file| file[..5].to_vec()).collect();
    kinds.retain(|kind| !kind.starts_with(b"CFPG"));
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds, [b"CFMR\x04", b"CFPE\x02", b"CFRP\x04"]);
    let mut bytes = sprint.to_bytes();
    bytes[4] = 3;
    assert!(Replay::from_bytes(&resealed(bytes)).is_err());
}

#[test]
fn the_largest_party_has_room_for_the_longest_names() {
    let players = vec![Player::human(&"स्त्री".repeat(99)); 128];
    let everyone: Vec<usize> = (0..players.len()).collect();
    let battle = placed(rules(Finish::LastStanding, 16), 1, &everyone[..16]);
    let rounds: Vec<_> = everyone.chunks(16).cycle().take(250).map(|seats| (seats, &battle)).collect();
    let replay = recorded(&players, &rounds, &[0]);
    assert_eq!(party_of(&Replay::from_bytes(&replay.to_bytes()).unwrap()).players, players);
}

#[test]
fn a_name_that_would_now_be_cleaned_keeps_its_signature_and_its_person() {
    let piled = format!("Z{}", "\u{301}".repeat(20));
    let mut friend = device("Ben", 2).1;
    let (memory, sample) = (Memory::default(), include_bytes!("../samples/unclean-name-2.cairn"));
    let replay = Replay::from_bytes(sample).unwrap();
    assert_eq!((replay.summary().players()[0].name(), &replay.to_bytes()[..]), (&*piled, &sample[..]));
    friend.receive(&replay).unwrap();

    assert_eq!(import(&mut memory.open(), UNCLEAN_2).refused, []);
    let mut library = memory.open();
    let person = library.who_is_playing(&piled, [9; 32]);
    assert_eq!((Some(person.key()), library.games().len()), (replay.summary().players()[0].key(), 2));
    assert!(library.best(Leaderboard::new(Contest::Sprint), &person.player()).is_some());
}
