//! Battles and races on one device.

use super::rig::{Disk, Tab, World};
use crate::input::{Phase, PointerEvent, Report, Source};
use crate::settings::{Button, SettingsStorage, Switch};
use cairnfall_records::{Game, MatchSummary, Player};
use macroquad::input::KeyCode::{self, Enter, P, Right, Space, Up, V, W};
use macroquad::math::{Vec2, vec2};
use serde_json::{from_value, json};

const FINGER: u64 = 7;

/// At the page that sets a party up, with the weakest CPUs and any more `settings`.
fn setting_up(settings: &str) -> (Disk, Tab) {
    let disk = Disk::with_settings(&format!("name = 'Ada'\nremembered.cpu_level = 1\n{settings}"));
    let tab = World::new().open(&disk, "");
    tab.choose(&["party"]);
    (disk, tab)
}

fn start(tab: &Tab) {
    tab.choose(&["start"]);
    tab.until(|tab| tab.count("ticks") > 0);
}

fn middle(tab: &Tab, path: &str) -> Vec2 {
    let [x, y, width, height]: [f32; 4] = from_value(tab.get(path)).unwrap();
    vec2(x + width / 2.0, y + height / 2.0)
}

fn touch(tab: &Tab, at: Vec2, millis: u64) {
    tab.report([Report::Pointer(PointerEvent { id: FINGER, phase: Phase::Down, at })]);
    tab.world.wait(millis);
    tab.report([Report::Pointer(PointerEvent { id: FINGER, phase: Phase::Up, at })]);
}

fn press_button(tab: &Tab, gamepad: usize, button: Button) {
    let source = Source { switch: Switch::Button(button), gamepad };
    tab.report([Report::Down { source, chord: false }, Report::Up(source)]);
}

/// Drops pieces with these keys until the round is over or can be skipped.
fn lose(tab: &Tab, keys: &[KeyCode]) {
    tab.until(|tab| tab.get("over") == true || tab.has("skip") || (tab.press(keys), false).1);
}

fn latest_match(disk: &Disk) -> MatchSummary {
    let Game::Match(versus) = disk.games().remove(0).game else { panic!("not a match") };
    versus
}

#[test]
fn someone_who_is_out_follows_whom_they_like_and_skips_to_the_podium() {
    let (disk, tab) = setting_up("remembered.first_to = 1\nremembered.party_cpus = 3");
    start(&tab);
    assert!(tab.shows("4 left") && tab.shows("Flint") && !tab.has("skip"));
    lose(&tab, &[Space]);
    tab.place("skip");
    assert!(tab.shows("4th") && tab.get("followed").is_null());
    tab.click(middle(&tab, "wells/2"));
    assert_eq!(tab.get("followed"), 2);
    tab.press(&[Right]);
    assert_eq!(tab.get("followed"), 3);
    tab.press(&[V]);
    assert!(tab.get("followed").is_null());

    tab.choose(&["skip"]);
    tab.until(|tab| tab.shows("wins the match") && tab.shows("THE EVENING"));
    let versus = latest_match(&disk);
    assert_eq!((versus.reports()[0].placings[3], versus.as_party().players[0].name()), (0, "Ada"));
    assert!(disk.unfinished().is_empty());
    tab.choose(&["leave"]);
    assert!(tab.shows("THE EVENING"), "The scores outlast the match.");
}

#[test]
fn a_battles_totals_place_those_without_a_win_by_the_boards_they_beat() {
    let (_, tab) = setting_up("remembered.first_to = 2\nremembered.party_cpus = 5");
    start(&tab);
    loop {
        lose(&tab, &[Space]);
        tab.choose(&["skip"]);
        tab.place("go-on");
        if tab.has("round") {
            break;
        }
        tab.choose(&["go-on"]);
        tab.until(|tab| tab.get("out") == false && tab.count("ticks") > 0);
    }
    assert!(tab.shows("Whole match") && tab.shows("Attack a minute"));
    assert_eq!(tab.words().matches("6th Ada").count(), 2, "in the totals and in the evening");
}

#[test]
fn aim_goes_by_key_gamepad_and_mouse_and_a_strategy_lasts_through_a_pause() {
    let (_, tab) = setting_up("remembered.party_cpus = 15");
    start(&tab);
    assert_eq!((tab.get("aim"), tab.get("wells").as_array().unwrap().len()), (json!("InTurn"), 16));
    tab.press(&[V]);
    assert_eq!(tab.get("aim"), "Payback");
    press_button(&tab, 0, Button::RightTrigger);
    assert!(tab.get("aim") == "Leader" && tab.shows("Leader"));
    tab.click(middle(&tab, "wells/11"));
    assert_eq!(tab.get("target"), 11);
    tab.click(middle(&tab, "wells/11"));
    assert_eq!(tab.get("aim"), "Leader");
    tab.click(middle(&tab, "plate"));
    tab.press(&[P]);
    let tab_aim = tab.get("aim");
    tab.choose(&["resume"]);
    assert_eq!([tab_aim, tab.get("aim")], ["Weakest", "Weakest"]);
}

#[test]
fn with_gestures_a_tap_on_a_board_turns_the_piece_and_a_long_touch_aims() {
    let (_, tab) = setting_up("touch.scheme = 'gestures'");
    start(&tab);
    touch(&tab, middle(&tab, "wells/0"), 0);
    let facing = tab.get("piece/facing");
    touch(&tab, middle(&tab, "wells/3"), 0);
    assert!(tab.get("piece/facing") != facing && tab.get("aim") == "InTurn");
    let facing = tab.get("piece/facing");
    touch(&tab, middle(&tab, "wells/3"), 500);
    assert_eq!((tab.get("piece/facing"), tab.get("target")), (facing, json!(3)));
}

#[test]
fn a_thumb_on_a_touch_button_does_not_spoil_a_touch_on_a_board() {
    let (_, tab) = setting_up("");
    start(&tab);
    touch(&tab, middle(&tab, "wells/0"), 0);
    let thumb = PointerEvent { id: 1, phase: Phase::Down, at: middle(&tab, "touch_buttons/SoftDrop") };
    tab.report([Report::Pointer(thumb)]);
    touch(&tab, middle(&tab, "wells/4"), 0);
    assert_eq!(tab.get("target"), 4);
}

#[test]
fn four_people_each_have_a_board_and_a_battle_of_two_cannot_start() {
    let (_, tab) = setting_up("remembered.party_cpus = 0");
    tab.choose(&["people", "start"]);
    assert!(tab.shows("A battle needs three") && tab.shows("Guest 2"));
    tab.choose(&["people", "people"]);
    start(&tab);
    tab.press(&[W]);
    (0..2).for_each(|_| tab.press(&[Up]));
    (0..3).for_each(|_| press_button(&tab, 0, Button::Up));
    (0..4).for_each(|_| press_button(&tab, 1, Button::Up));
    assert_eq!(tab.get("all_pieces"), json!([1, 2, 3, 4]));
}

#[test]
fn a_seat_keeps_its_person_with_their_handling_and_their_tally() {
    let disk = Disk::with_settings("name = 'Ada'\nremembered.first_to = 1");
    let tab = World::new().open(&disk, "");
    tab.choose(&["two-players", "seat-1"]);
    tab.write("newcomer", "Ben");
    tab.choose(&["add", "seat-1", "handling"]);
    tab.press(&[Right]);
    let tab = tab.reload(&disk);
    let (people, settings) = (disk.library().people(), disk.read_text().unwrap());
    let [ada, ben] = [0, 1].map(|index| people[index].player());
    assert_eq!([&ada, &ben].map(Player::name), ["Ada", "Ben"]);
    assert!(settings.contains(&format!("{} 168 ", &ben.key().unwrap().to_string()[..8])), "{settings}");
    assert!(!settings.contains("delay = 168"), "{settings}");

    tab.choose(&["two-players"]);
    start(&tab);
    lose(&tab, &[W]);
    tab.until(|tab| tab.shows("Ben wins the match"));
    assert_eq!(disk.library().head_to_head([ada, ben]).matches, [0, 1]);

    tab.choose(&["leave", "seat-0", "person-1"]);
    assert_eq!(disk.library().people()[0].name(), "Ben");
    assert!(tab.words().find("Ben") < tab.words().find("Ada"));
}

#[test]
fn a_race_of_teams_that_is_reloaded_goes_on_with_its_score_and_its_handicaps() {
    let terms =
        ["party_race = true", "party_people = 2", "party_cpus = 0", "party_even = true", "first_to = 3"];
    let (disk, tab) = setting_up(&terms.map(|line| format!("remembered.{line}\n")).concat());
    tab.choose(&["teams", "team-1", "start"]);
    assert!(tab.shows("Everyone is on one team"));
    tab.choose(&["team-1"]);
    start(&tab);
    assert!(tab.shows("0/40"));
    lose(&tab, &[W]);
    tab.until(|tab| tab.shows("Team Sky wins the round") && tab.shows("Rows count"));
    tab.choose(&["go-on"]);
    assert!(tab.shows("Rows count"), "Everyone sees the handicaps before the round.");
    tab.until(|tab| tab.count("ticks") > 0);
    tab.press(&[W]);
    tab.set_hidden(true);
    let (ticks, well) = (tab.get("ticks"), tab.get("well"));

    let tab = tab.reload(&disk);
    tab.choose(&["continue"]);
    assert_eq!((tab.get("ticks"), tab.get("well"), tab.get("wins")), (ticks, well, json!([0, 1])));
    tab.choose(&["resume"]);
    lose(&tab, &[W]);
    tab.until(|tab| tab.shows("Team Sky wins the round") && tab.shows("Rows count"));
    assert_eq!(
        (tab.get("wins"), latest_match(&disk).reports().len(), disk.games().len()),
        (json!([0, 2]), 2, 1)
    );
}

#[test]
fn a_beginner_who_keeps_losing_gets_the_coachs_hint() {
    let terms =
        ["party_race = true", "party_people = 2", "party_cpus = 0", "party_even = true", "first_to = 5"];
    let (_, tab) = setting_up(&terms.map(|line| format!("remembered.{line}\n")).concat());
    start(&tab);
    let rounds_without = (0..30).take_while(|_| {
        let has_hint = tab.get("has_hint") == true;
        lose(&tab, &[W]);
        tab.place("go-on");
        tab.press(&[Enter]);
        tab.until(|tab| tab.count("ticks") > 0 && tab.get("over") == false);
        !has_hint
    });
    assert!((1..30).contains(&rounds_without.count()));
}
