//! An evening of each game, from the lobby to the podium.

use super::rig::{Party, Tab};
use macroquad::input::KeyCode::{Escape, Key3, Left};

/// On the host's page for the match, from two.
fn make_it_first_to_one(host: &Tab) {
    host.choose(&["rules"]);
    host.until(|host| host.has("first-to") && host.get("guarded") == false);
    host.press(&[Left]);
    host.choose(&["done"]);
}

#[test]
fn the_third_to_come_is_let_in_and_one_press_makes_a_battle_that_ends_the_same_for_all() {
    let party = Party::in_lobby(&[], &["Ada", "Ben", "Cat"]);
    let [ada, ben, cat] = &party.tabs[..] else { unreachable!() };
    cat.until(|cat| cat.shows("You are in.") && cat.get("online/failure").is_null());
    assert!(ada.shows("Cat came to play too."));
    ada.choose(&["party"]);
    party.until_all(|tab| tab.shows("Battle · first to 2"));
    party.start();
    party.lose(&[2, 1]);
    cat.until(|cat| cat.shows("Ada wins the round") && cat.shows("next round starts in a moment"));
    party.lose(&[1, 2]);
    ada.until(|ada| ada.shows("You win the match"));
    [ben, cat]
        .into_iter()
        .for_each(|tab| tab.until(|tab| tab.shows("Ada wins the match") && tab.shows("POINTS")));
    for (tab, disk) in party.tabs.iter().zip(&party.disks) {
        assert_eq!(tab.column("points"), ["Ada 4", "Ben 1", "Cat 1"]);
        assert_eq!((disk.games().len(), tab.get("online/rounds").as_array().unwrap().len()), (1, 2));
        assert_eq!(crate::store::report(&disk.games()[0])["rounds"], ada.get("online/rounds"));
    }

    cat.choose(&["say", "GoodGame"]);
    ada.until(|ada| ada.shows("Good game! says Cat"));
    ben.choose(&["ready"]);
    ada.choose(&["lobby", "game-duel"]);
    ben.until(|ben| ben.shows("The rules have been changed") && !ben.has("ready"));
    ben.choose(&["new-rules", "ready"]);
    ada.choose(&["ready"]);
    party.until_all(Tab::is_in_play);
    ben.drop_out();
    cat.until(|cat| cat.shows("Ada wins the round"));
}

#[test]
fn a_change_of_terms_takes_back_every_ready_and_is_seen_before_the_next() {
    let party = Party::in_lobby(&["game-race"], &["Ada", "Ben", "Cat"]);
    let [ada, ben, cat] = &party.tabs[..] else { unreachable!() };
    [ben, cat].into_iter().for_each(|tab| tab.choose(&["ready"]));
    ada.until(|ada| ada.shows("Everyone is ready but you."));
    let ready = ben.place("ready");
    ada.choose(&["rules", "teams"]);
    ben.until(|ben| ben.shows("2 teams") && ben.shows("You are in team Sky."));
    ben.click(ready);
    assert_eq!(ben.roster(), ["Ada unready", "Cat unready", "Ben unready"]);

    ada.choose(&["even", "done"]);
    cat.choose(&["ready"]);
    ada.choose(&["tile-Cat", "team", "done"]);
    cat.until(|cat| cat.shows("evened out") && cat.shows("You are in team Sky."));
    assert_eq!(ada.roster(), ["Ada unready", "Ben unready", "Cat unready"]);
}

#[test]
fn a_latecomer_is_shown_the_terms_and_plays_the_next_round_unless_they_sit_out_or_never_look() {
    let mut party = Party::in_battle();
    ["Dee", "Eve", "Fay"].into_iter().for_each(|name| party.admit(name, Party::LINK));
    let [ada, .., dee, eve, fay] = &party.tabs[..] else { unreachable!() };
    fay.set_hidden(true);
    dee.until(|dee| dee.shows("You are in the next round") && dee.shows("Battle · Standard · first to 2"));
    eve.choose(&["watch"]);
    eve.press(&[Key3]);
    ada.until(|ada| ada.shows("Nice! says Eve"));
    party.lose(&[2, 1]);
    dee.until_is("online/playing", true);
    assert_eq!(
        ada.roster(),
        ["Ada ready", "Ben ready", "Cat ready", "Dee ready", "Fay away", "Eve watching"]
    );
    assert_eq!(dee.get("online/scene/names"), serde_json::json!(["Ada", "Ben", "Cat", "Dee"]));
}

#[test]
fn whoever_is_out_follows_a_board_or_plays_alone_and_is_brought_back() {
    let party = Party::in_battle();
    let cat = &party.tabs[2];
    cat.drop_out();
    cat.until(|cat| cat.has("play-alone"));
    cat.press(&[Left]);
    cat.until(|cat| cat.get("followed") == 1 && cat.count("wells/1/2") > cat.count("wells/2/2"));
    cat.choose(&["play-alone"]);
    cat.place_pieces(3);
    assert_eq!(cat.get("screen"), "solo");
    party.lose(&[1]);
    cat.until(|cat| cat.shows("Ada wins the round"));
    assert_eq!(party.disks[2].unfinished_pieces(), [3]);
    cat.until_is("online/playing", true);
}

#[test]
fn a_big_screen_runs_a_knock_out_with_the_bracket_and_the_code_in_sight() {
    let party = Party::in_lobby(&["game-turns", "order", "order", "watch"], &["TV", "Ada", "Ben", "Cat"]);
    let tv = &party.tabs[0];
    make_it_first_to_one(tv);
    tv.resize(1920.0, 1080.0);
    tv.until(|tv| tv.shows("Scan to join") && tv.shows("3 playing"));
    party.start();
    assert!(["Scan to join", "ABCDEF", "Knock-out", "bye"].iter().all(|words| tv.shows(words)));
    let playing =
        || (1..4).filter(|&index| party.tabs[index].get("online/playing") == true).collect::<Vec<_>>();
    let first = playing();
    let finalist = 6 - first[0] - first[1];
    assert!(party.tabs[finalist].shows("You are next"));
    party.lose(&first[..1]);
    party.tabs[finalist].until(|tab| tab.shows("Next: you against"));
    party.lose(&[finalist]);
    party.tabs[first[1]].until(|tab| tab.shows("You win the tournament"));
    tv.until(|tv| tv.shows(&format!("{} wins the tournament", ["Ada", "Ben", "Cat"][first[1] - 1])));
    assert!(tv.shows("Scan to join"));
}

#[test]
fn the_winner_stays_until_the_host_ends_it() {
    let party = Party::in_lobby(&["game-turns"], &["Ada", "Ben", "Cat"]);
    let [ada, ben, cat] = &party.tabs[..] else { unreachable!() };
    make_it_first_to_one(ada);
    party.start();
    party.lose(&[0]);
    ada.until(|ada| ada.shows("Next: Ben against Cat."));
    ada.until(|ada| ada.is_in_play() && ada.shows("You are next"));
    ada.choose(&["menu", "end-match", "drastic"]);
    ben.until(|ben| ben.shows("You win the tournament"));
    cat.until(|cat| cat.shows("Ben wins the tournament"));
}

#[test]
fn settings_are_within_reach_and_the_round_calls_their_player_back() {
    let party = Party::in_lobby(&["game-race"], &["Ada", "Ben"]);
    let [ada, ben] = &party.tabs[..] else { unreachable!() };
    ben.choose(&["ready", "menu", "settings", "online"]);
    ben.write("name", "ji");
    ada.until(|ada| ada.roster() == ["Ada unready", "Benji ready"]);
    assert_ne!(ben.get("screen"), "online");
    ada.choose(&["ready", "start"]);
    ben.until(|ben| ben.get("online/scene/status/Countdown").is_object());
    ben.press(&[Escape]);
    ben.until(|ben| ben.shows("The round does not pause") && ben.has("leave"));
}

#[test]
fn evening_it_out_shows_each_handicap_to_everyone_before_it_counts() {
    let party = Party::in_lobby(&["game-battle", "rules", "even", "done"], &["Ada", "Ben", "Cat"]);
    let [ada, ben, _] = &party.tabs[..] else { unreachable!() };
    party.start();
    party.lose(&[2, 1]);
    ada.until(|ada| ada.get("online/stage") == "intermission" && ada.shows("Your handicap: "));
    let words = ada.words();
    let handicap = words.split("Your handicap: ").nth(1).unwrap().split(['.', '·']).next().unwrap().trim();
    ben.until_is("online/stage", "intermission");
    ben.choose(&["menu", "people", "person-Ada"]);
    ben.until(|ben| ben.shows(&format!("Handicap: {handicap}")));
}

#[test]
fn a_double_tap_is_one_ready_and_one_party() {
    let party = Party::in_lobby(&[], &["Ada", "Ben", "Cat"]);
    for (tab, id) in party.tabs.iter().zip(["party", "ready", "watch"]) {
        party.world.wait(1_200);
        let place = tab.place(id);
        (0..2).for_each(|_| tab.click(place));
    }
    party.world.wait(500);
    assert_eq!(party.tabs[0].roster(), ["Ada unready", "Ben ready", "Cat watching"]);
    assert!(party.tabs[0].has("start"));
}
