//! A result belongs to a person.

use super::rig::{Disk, Tab, World, visit};
use cairnfall_records::{Player, Replay};
use cairnfall_rules::{Action, Mode, Solo};
use macroquad::input::KeyCode::{P, R};

/// From the title and back to it.
pub fn switch_to(tab: &Tab, name: &str) {
    tab.choose(&["name"]);
    tab.write("newcomer", name);
    tab.choose(&["add"]);
}

/// From the title and back to it.
fn has_marathon_best(tab: &Tab) -> bool {
    tab.choose(&["play", "marathon"]);
    let has_best = tab.get("best").is_string();
    tab.press(&[P]);
    tab.choose(&["leave", "back"]);
    has_best
}

#[test]
fn a_link_from_an_unnamed_friend_is_not_your_best_and_adds_nobody_to_the_device() {
    let (world, _, friend) = visit("?play=marathon");
    friend.play_until(|friend| friend.count("rows") > 0);
    friend.top_out();
    friend.choose(&["share"]);
    assert!(friend.shows("Who played this?") && friend.take_requests().is_empty());
    friend.choose(&["share"]);

    let disk = Disk::of("");
    let tab = world.open(&disk, &friend.copied());
    assert!(tab.shows("Number 1 on the leaderboard"));
    tab.choose(&["back"]);
    assert!(!has_marathon_best(&tab));
    tab.choose(&["two-players", "start"]);
    tab.until(|tab| tab.get("over") == true || (tab.press(&[macroquad::input::KeyCode::W]), false).1);
    tab.choose(&["leave", "back", "name"]);
    assert!(!tab.has("person-0") && !tab.has("earlier") && disk.games().len() == 2);
}

#[test]
fn the_name_given_when_sharing_goes_on_the_link_and_on_the_bests_so_far() {
    let (_world, disk, tab) = visit("?play=marathon");
    tab.top_out();
    tab.choose(&["share"]);
    tab.write("name", "Ada");
    tab.choose(&["share"]);
    assert_eq!(Replay::from_link(&tab.copied()).unwrap().summary().players()[0].name(), "Ada");
    tab.choose(&["menu"]);
    assert!(has_marathon_best(&tab) && disk.games()[0].players()[0].name() == "Ada");
}

#[test]
fn each_person_has_their_own_zen() {
    let (world, disk) = (World::new(), Disk::of("Bob"));
    let tab = world.open(&disk, "?play=zen");
    tab.place_pieces(12);
    tab.press(&[P]);
    tab.choose(&["leave"]);
    switch_to(&tab, "Cy");
    assert!(!tab.has("continue"));
    tab.choose(&["play", "zen"]);
    assert_eq!(tab.count("pieces"), 0);
    tab.press(&[R]);
    tab.close();
    assert!(disk.games().is_empty());

    let tab = world.open(&disk, "");
    assert!(tab.shows("Cy"));
    switch_to(&tab, " bob");
    tab.choose(&["continue"]);
    assert_eq!((tab.count("pieces"), disk.library().people().len()), (12, 2));
}

#[test]
fn names_from_the_first_release_keep_their_games() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let mut game = Solo::new(Mode::Marathon { start_level: 1, endless: false }, 1);
    while game.ending().is_none() {
        game.tick(&[Action::HardDrop], &mut |_| {});
    }
    for (played_at, name) in (1..).zip(["Ada", "Bob"]) {
        disk.library().save(&Replay::solo(&game, Player::human(name), played_at)).unwrap();
    }
    let tab = world.open(&disk, "");
    assert!(has_marathon_best(&tab));
    switch_to(&tab, "Cy");
    assert!(!has_marathon_best(&tab));
    tab.choose(&["name", "earlier", "earlier-0"]);
    assert!(tab.shows("Bob") && has_marathon_best(&tab));
}

#[test]
fn a_person_is_removed_only_after_a_question() {
    let (_world, disk, tab) = visit("");
    switch_to(&tab, "Typo");
    tab.choose(&["name", "remove", "safe"]);
    assert_eq!(disk.library().people().len(), 2);
    tab.choose(&["remove", "drastic", "done"]);
    assert!(disk.library().people().len() == 1 && !tab.shows("Typo"));
}
