//! One slip destroys nothing.

use super::rig::{Disk, Tab, World, visit};
use crate::input::Report;
use crate::platform::Request;
use macroquad::input::KeyCode::{Down, Enter, Escape, F, M, P, R, Space};
use macroquad::math::vec2;

/// 160 ms apart.
fn twice(tab: &Tab, press: impl Fn()) {
    press();
    tab.world.wait(60);
    press();
}

fn double_click(tab: &Tab, id: &str) {
    let at = tab.place(id);
    twice(tab, || tab.click(at));
}

#[test]
fn a_double_click_on_any_button_on_the_way_does_what_one_click_does() {
    let (_world, disk, tab) = visit("");
    let arrives = |id, screen: &str| {
        double_click(&tab, id);
        assert_eq!(tab.get("screen"), screen, "after {id}");
    };
    arrives("play", "modes");
    arrives("sprint", "solo");
    tab.top_out();
    arrives("menu", "modes");
    arrives("marathon", "solo");
    tab.press(&[P]);
    arrives("leave", "modes");
    arrives("back", "title");
    arrives("records", "records");
    arrives("replays", "replays");
    arrives("game-0", "recorded game");
    arrives("delete", "recorded game");
    assert!(tab.shows("Delete this game?") && disk.games().len() == 1);
    arrives("drastic", "replays");
    assert!(disk.games().is_empty());
}

#[test]
fn a_double_press_of_a_key_opens_one_screen_and_drops_no_piece() {
    let (world, _, tab) = visit("");
    tab.press(&[Down]);
    for screen in ["modes", "solo"] {
        twice(&tab, || tab.press(&[Space]));
        assert_eq!((tab.get("screen"), tab.count("pieces")), (screen.into(), 0));
        world.wait(500);
    }
}

#[test]
fn a_player_who_is_still_dropping_as_a_round_ends_chooses_nothing() {
    let (world, _, tab) = visit("?play=cpu");
    tab.top_out();
    for _ in 0..20 {
        tab.press(&[Down, Space]);
        world.wait(200);
    }
    assert_eq!((tab.get("over"), tab.get("focus")), (true.into(), "Next round".into()));
    world.wait(600);
    tab.press(&[Space]);
    assert_eq!(tab.get("over"), false);
}

#[test]
fn restart_asks_before_it_ends_a_long_game_but_never_in_a_sprint() {
    let (_world, disk, tab) = visit("?play=zen");
    tab.place_pieces(11);
    tab.press(&[P]);
    tab.choose(&["restart", "safe", "resume"]);
    tab.press(&[R]);
    assert!(tab.shows("Start again?") && tab.count("pieces") == 11);
    tab.choose(&["drastic"]);
    assert_eq!((tab.count("pieces"), Disk::solo(&disk.games()[0]).pieces), (0, 11));

    let (_world, _, tab) = visit("?play=sprint");
    tab.place_pieces(11);
    tab.press(&[R]);
    assert_eq!(tab.count("pieces"), 0);
}

#[test]
fn a_new_game_asks_before_it_ends_one_that_was_left() {
    let (_world, disk, tab) = visit("?play=marathon");
    tab.place_pieces(10);
    tab.press(&[P]);
    tab.choose(&["leave", "play", "marathon"]);
    assert!(tab.shows("Unfinished Marathon") && tab.shows("10 pieces"));
    tab.choose(&["drastic"]);
    assert_eq!((tab.count("pieces"), disk.unfinished().len(), disk.games().len()), (0, 0, 1));
}

#[test]
fn the_browsers_back_pauses_then_leaves_and_is_the_browsers_own_only_at_the_title() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["play", "zen"]);
    tab.place_pieces(2);
    assert_eq!(tab.stance().depth, 3);
    for (screen, depth) in [("solo", 2), ("modes", 1), ("title", 0)] {
        tab.report([Report::Back]);
        assert_eq!((tab.get("screen"), tab.stance().depth), (screen.into(), depth));
    }
    assert_eq!(disk.unfinished_pieces(), [2]);
}

#[test]
fn escape_between_rounds_keeps_the_match() {
    let (world, _, tab) = visit("?play=cpu");
    tab.top_out();
    tab.place("go-on");
    for _ in 0..4 {
        tab.press(&[Escape]);
        world.wait(100);
    }
    assert!(tab.has("go-on") && tab.get("wins/1") == 1);
}

#[test]
fn a_menu_key_works_the_menu_whatever_it_is_bound_to() {
    for command in ["restart", "pause"] {
        let tab =
            World::new().open(&Disk::with_settings(&format!("keys.{command} = 'Enter'")), "?play=sprint");
        tab.place_pieces(2);
        tab.choose(&["pause"]);
        tab.press(&[Enter]);
        assert_eq!((tab.get("paused"), tab.count("pieces")), (false.into(), 2), "{command}");
        tab.choose(&["pause"]);
        tab.press(&[macroquad::input::KeyCode::Up]);
        tab.press(&[Enter]);
        assert_eq!(tab.get("screen"), "title", "{command}");
    }
}

#[test]
fn a_stray_finger_on_a_shared_keyboard_neither_leaves_full_screen_nor_mutes() {
    let (_world, _, tab) = visit("");
    tab.choose(&["two-players", "start"]);
    tab.press(&[F, M]);
    assert!(tab.take_requests().is_empty() && tab.get("muted") == false);
    tab.press(&[P]);
    tab.press(&[F]);
    assert_eq!(tab.take_requests(), [Request::FullScreen(true)]);
}

#[test]
fn a_tap_during_a_cascade_picks_nothing_up() {
    let (_world, _, tab) = visit("?play=ornaments&seed=1");
    tab.move_ornament(true);
    let [first, second] = tab.swap(false);
    assert_eq!(tab.get("at_rest"), false);
    tab.click(first);
    tab.until_is("at_rest", true);
    tab.click(second);
    assert_eq!((tab.count("moves"), tab.get("at_rest")), (1, true.into()));
}

#[test]
fn turning_the_phone_or_hiding_the_tab_pauses_every_game() {
    for mode in ["marathon", "cpu", "ornaments"] {
        let (world, _, tab) = visit(&format!("?play={mode}"));
        tab.change(|device| (device.has_touch, device.size) = (true, vec2(1400.0, 700.0)));
        tab.change(|device| device.size = vec2(700.0, 1400.0));
        tab.choose(&["resume"]);
        assert!(!tab.shows("Paused"));
        tab.set_hidden(true);
        tab.set_hidden(false);
        world.wait(100);
        assert!(tab.shows("Paused"), "{mode}");
    }
}

#[test]
fn a_sprint_stays_covered_for_as_long_as_its_clock_stands() {
    let (world, _, tab) = visit("?play=sprint");
    tab.place_pieces(1);
    tab.press(&[P]);
    let ticks = tab.get("ticks");
    for _ in 0..5 {
        tab.press(&[P]);
        world.wait(500);
        assert_eq!((tab.get("covered"), tab.get("ticks")), (true.into(), ticks.clone()));
    }
    tab.until_is("covered", false);
    assert_ne!(tab.get("ticks"), ticks);
}
