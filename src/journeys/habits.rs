//! Early turns and holds in each kind of game.

use super::rig::{Disk, Friends, Tab, World};
use crate::input::{Phase, PointerEvent, Report, Source};
use crate::settings::{Button, Hands, Switch};
use cairnfall_controls::Early;
use macroquad::input::KeyCode::{self, C, Comma, E, P, R, Space, Up, Z};
use macroquad::math::vec2;

const HELD: &str = "handling.early_turn = 'held'\nhandling.early_hold = 'held'";

fn open(settings: &str, address: &str) -> Tab {
    let disk = Disk::with_settings(&format!("name = 'Ada'\nremembered.cpu_level = 1\n{settings}"));
    World::new().open(&disk, address)
}

fn key(key: KeyCode) -> Source {
    Source { switch: Switch::Key(key), gamepad: 0 }
}

fn hold_down(tab: &Tab, source: Source) {
    tab.report([Report::Down { source, chord: false }]);
}

fn runs(tab: &Tab) {
    let before = tab.count("ticks");
    tab.until(|tab| tab.count("ticks") > before);
}

fn in_party_countdown(settings: &str) -> Tab {
    let tab = open(&format!("remembered.party_cpus = 2\n{settings}"), "");
    tab.choose(&["party", "start"]);
    tab.until_is("guarded", false);
    assert_eq!(tab.count("ticks"), 0);
    tab
}

#[test]
fn a_press_in_a_countdown_applies_to_the_first_piece_and_again_after_a_pause() {
    let tab = in_party_countdown("");
    tab.press(&[Up, C, Space]);
    runs(&tab);
    assert!(tab.get("piece/facing") == "east" && !tab.get("hold").is_null() && tab.count("pieces") == 0);
    tab.press(&[P]);
    tab.choose(&["resume"]);
    let source = Source { switch: Switch::Button(Button::East), gamepad: 0 };
    tab.report([Report::Down { source, chord: false }, Report::Up(source)]);
    runs(&tab);
    assert_eq!(tab.get("piece/facing"), "south");
}

#[test]
fn a_touch_button_counts_in_a_countdown_unless_that_is_off() {
    for (settings, facing) in [("", "east"), ("handling.early_turn = 'off'", "north")] {
        let tab = in_party_countdown(settings);
        let event = |phase| Report::Pointer(PointerEvent { id: 7, phase, at: vec2(-1.0, -1.0) });
        tab.report([event(Phase::Down), event(Phase::Up)]);
        super::first_minute::by_buttons(&tab, "Clockwise");
        runs(&tab);
        assert_eq!(tab.get("piece/facing"), facing);
    }
}

#[test]
fn both_sides_of_an_online_countdown_keep_their_presses() {
    let friends = Friends::in_lobby(World::of_slow_devices(), ["Ada", "Ben"]);
    friends.start();
    for (tab, turn) in [(&friends.host, Up), (&friends.guest, Z)] {
        tab.until(|tab| tab.get("online/scene/status/Countdown").is_object() && tab.get("guarded") == false);
        tab.press(&[turn]);
    }
    runs(&friends.guest);
    friends.world.wait(200);
    assert_eq!([&friends.host, &friends.guest].map(|tab| tab.get("piece/facing")), ["east", "west"]);
}

#[test]
fn alone_a_key_that_is_down_turns_each_piece_only_for_one_who_asked() {
    for (settings, facing) in [("", "north"), (HELD, "west")] {
        let tab = open(settings, "?play=sprint&seed=1");
        runs(&tab);
        hold_down(&tab, key(Z));
        tab.press(&[Space]);
        assert_eq!(tab.get("piece/facing"), facing);
        tab.press(&[R]);
        runs(&tab);
        assert_eq!((tab.count("pieces"), tab.get("piece/facing")), (0, facing.into()));
    }
}

#[test]
fn a_key_held_since_the_pause_menu_applies_but_the_button_that_resumed_does_not() {
    let tab = open(HELD, "?play=sprint&seed=1");
    runs(&tab);
    tab.press(&[P]);
    tab.place("resume");
    hold_down(&tab, key(C));
    let source = Source { switch: Switch::Button(Button::South), gamepad: 0 };
    hold_down(&tab, source);
    tab.report([Report::Up(source)]);
    runs(&tab);
    assert!(tab.get("piece/facing") == "north" && !tab.get("hold").is_null());
}

#[test]
fn the_handling_page_sets_the_habits_and_has_a_countdown_to_try_them_in() {
    let tab = open("", "");
    tab.choose(&["settings", "handling", "cancel-charge", "early-hold", "preset-2"]);
    let handling = tab.with_context(|context| context.settings.handling_of(&Hands::of(&context.player())));
    assert!(handling.cancels_charge && handling.early_hold != Early::Countdown && handling.repeat == 0);
    tab.choose(&["try-countdown"]);
    tab.press(&[Up]);
    assert_eq!(tab.count("ticks"), 0);
    runs(&tab);
    assert_eq!(tab.get("piece/facing"), "east");
}

#[test]
fn on_a_shared_keyboard_a_countdown_keeps_only_a_players_own_presses() {
    let tab = in_party_countdown("remembered.party_people = 2");
    tab.press(&[E, Comma]);
    runs(&tab);
    assert_eq!(tab.get("piece/facing"), "east");
}

#[test]
fn a_challenge_waits_for_a_move_and_then_takes_the_key_that_is_down() {
    let tab = open(HELD, "");
    tab.choose(&["training", "drills", "four-wide"]);
    tab.until_is("guarded", false);
    hold_down(&tab, key(Z));
    tab.press(&[R]);
    assert_eq!(tab.get("piece/facing"), "north");
    tab.press(&[KeyCode::Left]);
    assert_eq!(tab.get("piece/facing"), "west");
}
