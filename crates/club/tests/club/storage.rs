use crate::rows;
use crate::support::{Device, NOW, new_club, ultra_game};
use cairnfall_club::ClubLink;
use cairnfall_records::Replay;

fn set_bookmarks(device: &mut Device, link: &ClubLink) {
    device.clubs.get_mut(link.id()).unwrap().set_bookmarks(b"so far".to_vec());
    device.settle();
}

#[test]
fn others_parcels_make_way_for_an_own_game_and_take_their_bookmarks_with_them() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let adas = ada.score(9);
    ben.hear_from(&ada, &link);
    set_bookmarks(&mut ben, &link);
    assert_eq!(ben.reopened().club(&link).bookmarks(), b"so far");
    ben.memory.fill();
    let bens = ben.score(0);
    assert_eq!(ben.scores(&link), rows([("Ada", adas), ("Ben", bens)]));
    assert!(ben.clubs.storage_fault().is_some());
    let mut next = ben.reopened();
    assert_eq!((next.library.games().len(), next.club(&link).bookmarks()), (1, &[][..]));
}

#[test]
fn what_finds_no_room_is_shown_and_displaces_nothing() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    (_, _) = (ada.score(2), ben.score(1));
    let mut capped = ben.copied();
    capped.clubs = capped.clubs.with_storage(0);
    ben.memory.fill();
    for mut device in [ben, capped] {
        let before = device.memory.files.borrow().clone();
        device.hear_from(&ada, &link);
        set_bookmarks(&mut device, &link);
        assert_eq!(device.scores(&link).len(), 2);
        assert_eq!(*device.memory.files.borrow(), before);
    }
}

#[test]
fn a_kill_between_any_two_writes_leaves_the_old_best_or_the_new() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let old = ada.score(2);
    ben.score(0);
    ben.hear_from(&ada, &link);
    let new = ada.score(3);
    for writes in 0..7 {
        let mut ben = ben.copied();
        let replay = Replay::solo(&ultra_game(1), ben.person.player(), NOW);
        ben.library.save(&replay).unwrap();
        ben.memory.changes_left.set(Some(writes));
        ben.hear_from(&ada, &link);
        set_bookmarks(&mut ben, &link);
        ben.memory.changes_left.set(None);
        let mut next = ben.reopened();
        let scores: Vec<_> = next.scores(&link).into_iter().map(|row| row.1).collect();
        assert!(scores[0] == new || (scores[0] == old && next.club(&link).bookmarks().is_empty()));
        assert_eq!((scores[1], next.library.games().len()), (ultra_game(1).board().tally().score, 2));
        assert_eq!(next.memory.files.borrow().keys().filter(|name| name.starts_with("club-own")).count(), 2);
    }
}

#[test]
fn a_kill_while_leaving_leaves_a_member_or_a_farewell() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    ada.score(1);
    ben.hear_from(&ada, &link);
    for writes in 0..5 {
        let (mut ada, mut ben) = (ada.copied(), ben.copied());
        ada.memory.changes_left.set(Some(writes));
        let has_left = ada.clubs.leave(&mut ada.library, link.id(), &ada.person).is_ok();
        ada.memory.changes_left.set(None);
        let next = ada.reopened();
        ben.hear_from(&next, &link);
        assert_eq!(
            [next.club(&link).owes_farewell(), ben.scores(&link).is_empty(), writes >= 2],
            [has_left; 3]
        );
    }
}

#[test]
fn a_damaged_file_loses_nothing_that_cannot_be_fetched_again() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    (_, _) = (ada.score(2), ben.score(1));
    ben.hear_from(&ada, &link);
    set_bookmarks(&mut ben, &link);
    for name in ben.memory.files.borrow().keys().filter(|name| name.starts_with("club-")) {
        let damaged = ben.copied();
        damaged.memory.files.borrow_mut().get_mut(name).unwrap()[12] ^= 1;
        let mut next = damaged.reopened();
        assert!(next.scores(&link).len() == 2 || next.club(&link).bookmarks().is_empty(), "{name}");
        next.hear_from(&ada, &link);
        assert_eq!(next.reopened().scores(&link), ben.scores(&link), "{name}");
    }
}
