//! Who comes into a room, as whom, and how they go.

use super::rig::{Disk, Party};
use macroquad::input::KeyCode::{Escape, Right};

#[test]
fn a_guest_with_no_name_is_asked_once_and_two_with_one_name_stay_two() {
    let mut party = Party::in_lobby(&["game-battle"], &["Sam", "", ""]);
    party.tabs[1].until(|tab| tab.shows("Who is playing?") && !tab.has("ready"));
    party.tabs[1].write("name", "Sam");
    party.tabs[1..].iter().for_each(|tab| tab.choose(&["done"]));
    party.reload(2);
    party.until_all(|tab| {
        tab.roster() == ["Sam unready", "Sam 2 unready", "Player unready"] && tab.has("ready")
    });
    party.start();
    party.lose(&[2, 0]);
    party.until_all(|tab| tab.column("points") == ["Sam 1", "Sam 2 2", "Player 0"]);
}

#[test]
fn the_host_removes_someone_for_good_but_only_after_being_asked() {
    let party = Party::in_lobby(&["game-battle"], &["Ada", "Ben", "Cat"]);
    let [ada, ben, cat] = &party.tabs[..] else { unreachable!() };
    ben.choose(&["tile-Cat"]);
    ben.until(|ben| ben.has("done") && !ben.has("kick"));
    ada.choose(&["tile-Cat", "kick", "safe"]);
    assert_eq!(ada.roster().len(), 3);
    ada.choose(&["menu", "people", "person-Cat", "kick", "drastic"]);
    cat.until(|cat| cat.shows("The host has removed you") && !cat.has("go-on") && !cat.has("new-room"));
    party.world.open(&party.disks[2], Party::LINK).until(|cat| cat.shows("The host has removed you"));
    assert_eq!(ben.roster(), ["Ada unready", "Ben unready"]);
}

#[test]
fn a_locked_room_says_so_and_lets_only_its_own_back_in() {
    let mut party = Party::in_lobby(&["game-battle"], &["Ada", "Ben"]);
    party.tabs[0].choose(&["invite", "lock"]);
    party.reload(1);
    party.admit("Cat", Party::LINK);
    let [ada, ben, cat] = &party.tabs[..] else { unreachable!() };
    ben.until(|ben| ben.shows("2 playing · locked"));
    cat.until(|cat| cat.shows("The room is locked"));
    ada.choose(&["lock"]);
    cat.choose(&["go-on"]);
    party.until_all(|tab| tab.roster().len() == 3);
}

#[test]
fn a_handicap_goes_with_a_guest_who_is_removed_and_with_a_change_of_game() {
    for way in [&["tile-Bob", "kick", "drastic"][..], &["game-race", "game-duel"]] {
        let party = Party::in_lobby(&[], &["Ada", "Bob", "Cat"]);
        let [ada, _, cat] = &party.tabs[..] else { unreachable!() };
        ada.choose(&["rules", "garbage-1"]);
        ada.press(&[Right, Escape]);
        cat.until(|cat| cat.shows("Bob: 100% attack · 2 garbage to start"));
        ada.choose(way);
        party.world.wait(500);
        assert_eq!(cat.get("online/stage"), "lobby");
        if cat.has("take-seat") {
            cat.choose(&["take-seat"]);
        }
        ada.until(|ada| ada.has("ready") && ada.shows("First to"));
        assert!(!ada.shows("garbage to start") && !cat.shows("garbage to start"));
    }
}

#[test]
fn the_seventeenth_watches_and_only_the_thirty_third_is_turned_away() {
    let mut party = Party::in_lobby(&["game-battle"], &["Host"]);
    for number in 2..=32 {
        party.admit(&format!("P{number}"), Party::LINK);
        party.tabs[number - 1].until(|tab| tab.roster().len() == number);
        party.tabs[number - 1].set_frozen(number < 32);
    }
    let (host, last) = (&party.tabs[0], &party.tabs[31]);
    assert!(host.shows("16 playing") && host.shows("16 watching") && host.has("tile-P32"));
    last.choose(&["play"]);
    assert!(last.shows("At most 16 can play."));
    party.world.open(&Disk::of("P33"), Party::LINK).until(|tab| tab.shows("no place for another"));
}

#[test]
fn there_is_a_way_out_of_every_phase_and_the_others_play_on() {
    let mut party = Party::in_lobby(&["game-battle"], &["Ada", "Ben", "Cat", "Dee", "Eve"]);
    party.admit("Fay", Party::WATCH);
    let leave = |index: usize, way: &[&str]| {
        party.tabs[index].choose(way);
        party.tabs[index].until_is("screen", "title");
    };
    leave(4, &["back", "drastic"]);
    party.tabs[..4].iter().for_each(|tab| tab.choose(&["ready"]));
    party.tabs[3].until(|dee| dee.is_in_play());
    leave(3, &["menu", "leave", "drastic"]);
    party.lose(&[2, 1]);
    party.tabs[5].until(|fay| fay.shows("Ada wins the round"));
    leave(5, &["menu", "leave"]);
    party.lose(&[2, 1]);
    party.tabs[2].until_is("online/stage", "result");
    leave(2, &["leave", "drastic"]);
    party.tabs[0]
        .until(|ada| ada.roster().len() == 2 && ada.shows("You win the match") && ada.shows("Has left"));
}
