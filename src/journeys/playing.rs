//! From the title to a result, in each way of playing on one device.

use super::rig::{Disk, World, visit};
use cairnfall_records::Game;
use macroquad::input::KeyCode::{Down, Enter, Escape, P, Q, Right, U, Up, W};

#[test]
fn a_first_sprint_goes_from_the_controls_to_a_result_a_replay_and_the_top_ten() {
    let (world, disk) = (World::new(), Disk::default());
    let tab = world.open(&disk, "");
    tab.choose(&["play", "sprint", "skip", "start"]);
    tab.play_until(|tab| tab.get("over") == true);
    tab.choose(&["top-ten"]);
    assert_eq!((tab.count("places/0/rows") >= 40, tab.get("places/0/finished")), (true, true.into()));
    tab.choose(&["place-1", "watch"]);
    tab.until_is("over", true);
    assert_eq!((tab.get("screen"), tab.get("pieces")), ("viewer".into(), tab.get("replay/pieces")));
    assert!(disk.unfinished().is_empty());
}

#[test]
fn every_mode_is_reached_from_the_menu_and_filed_when_it_ends() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["play"]);
    for mode in ["marathon", "sprint", "ultra", "dig", "daily", "zen", "practice"] {
        tab.choose(&[mode]);
        tab.place_pieces(4);
        tab.top_out();
        tab.choose(&["menu"]);
        assert_eq!(crate::store::report(&disk.games()[0])["mode"], mode);
    }
    assert_eq!((disk.games().len(), disk.unfinished().len()), (7, 0));
}

#[test]
fn a_match_against_the_cpu_is_counted_replayed_and_played_again() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["versus-cpu", "start"]);
    tab.top_out();
    tab.until(|tab| tab.shows("CPU 3 wins the round"));
    tab.choose(&["go-on"]);
    tab.top_out();
    tab.until(|tab| tab.shows("CPU 3 wins the match") && tab.shows("0 – 2"));
    assert_eq!(disk.library().rivalries()[0].matches, [0, 1]);
    assert_eq!((disk.games().len(), disk.unfinished().len()), (1, 0));

    tab.choose(&["watch"]);
    tab.until(|tab| tab.get("round") == 1 && tab.get("over") == true);
    assert!(tab.shows("CPU 3 wins") && tab.get("wins") == serde_json::json!([0, 2]));
    tab.choose(&["back", "go-on"]);
    assert_eq!((tab.get("wins"), tab.get("over")), (serde_json::json!([0, 0]), false.into()));
}

#[test]
fn two_players_each_steer_their_own_board() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["two-players", "start"]);
    tab.until(|tab| tab.count("ticks") > 0);
    tab.press(&[Q, W]);
    tab.until(|tab| tab.get("over") == true || (tab.press(&[Up]), false).1);
    tab.until(|tab| tab.shows("Player wins the round"));
    let Game::Match(versus) = &disk.games()[0].game else { panic!() };
    assert_eq!((versus.wins(), tab.count("pieces")), ([1, 0], 1));
}

#[test]
fn ornaments_goes_from_its_menu_to_a_result_and_a_review() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["ornaments", "small"]);
    tab.move_ornament(true);
    (0..3).for_each(|_| tab.move_ornament(false));
    tab.choose(&["watch", "play"]);
    tab.until_is("lives", 0);
    assert!(disk.games()[0].ranking().is_some() && disk.unfinished().is_empty());
}

#[test]
fn the_keyboard_alone_reaches_a_game_and_leaves_it() {
    let (world, _, tab) = visit("");
    tab.press(&[Down, Enter]);
    tab.press(&[Right, Enter]);
    world.wait(500);
    tab.place_pieces(1);
    tab.press(&[P]);
    tab.press(&[Up]);
    assert_eq!(tab.get("focus"), "Leave");
    tab.press(&[Enter]);
    tab.press(&[Escape]);
    assert_eq!(tab.get("screen"), "title");
}

#[test]
fn first_to_is_remembered() {
    let (world, disk, tab) = visit("");
    tab.choose(&["versus-cpu"]);
    tab.click(tab.place("first-to") + macroquad::math::vec2(200.0, 0.0));
    assert!(tab.shows("3 wins"));
    tab.close();
    let tab = world.open(&disk, "");
    tab.choose(&["versus-cpu"]);
    assert!(tab.shows("3 wins"));
}

#[test]
fn undo_in_a_race_takes_the_ghost_back_too() {
    let (_world, _, tab) = visit("?play=practice");
    tab.place_pieces(12);
    tab.press(&[P]);
    tab.choose(&["give-up", "drastic", "records", "replays", "game-0", "race"]);
    tab.place_pieces(5);
    let before = tab.count("ghost_ticks");
    tab.press(&[U]);
    assert!(tab.count("ghost_ticks") < before && tab.get("ghost_ticks") == tab.get("ticks"));
}

#[test]
fn a_handling_preset_is_in_force_in_the_well_beside_it() {
    let (_world, _, tab) = visit("");
    tab.change(|device| (device.size.x, device.safe_area.w) = (1400.0, 1400.0));
    tab.choose(&["settings", "handling", "preset-2"]);
    tab.press(&[Down]);
    // One tap of infinite soft drop scores a point for every row down to the floor.
    assert!(tab.count("score") > 5);
    tab.press(&[Escape]);
    assert_eq!((tab.get("paused"), tab.get("screen")), (true.into(), "handling settings".into()));
}

#[test]
fn a_screen_reader_hears_a_game_begin_rise_a_level_and_end_once_each() {
    let (_world, _disk, tab) = visit("?play=marathon&seed=1");
    tab.play_until(|tab| tab.count("level") == 2);
    tab.top_out();
    tab.until(|tab| tab.has("play-again"));
    assert_eq!(["Go!", "Level 2", "Result: "].map(|start| tab.times_heard(start)), [1, 1, 1]);
}
