//! A newcomer's first minute, on each device and with each interruption.

use super::rig::{Disk, Tab, WINDOW, World};
use crate::input::{Phase, PointerEvent, Report, Source};
use crate::screen::first_minute::is_new;
use crate::settings::{Button, Switch, TouchScheme};
use macroquad::input::KeyCode::{self, C, Escape, Left, Right, Space, Up};
use macroquad::math::{Vec2, vec2};

fn newcomer(disk: &Disk) -> Tab {
    let tab = World::new().open(disk, "");
    tab.choose(&["play", "sprint"]);
    tab.until(|tab| tab.get("screen") == "first minute" && tab.get("guarded") == false);
    tab
}

/// Does what each prompt says, and returns them in order.
fn follow(tab: &Tab, obey: impl Fn(&Tab, &str)) -> String {
    let mut cues: Vec<String> = Vec::new();
    tab.until(|tab| !tab.get("cue").is_null() && tab.get("guarded") == false);
    while let Some(cue) = tab.get("cue").as_str() {
        assert!(cues.len() < 30, "{cues:?}");
        obey(tab, cue);
        cues.push(cue.to_owned());
    }
    cues.dedup();
    cues.join(" ")
}

const EVERY_CUE: &str = "Left Clockwise HardDrop Right HardDrop Hold Right HardDrop";

fn by_keys(tab: &Tab, cue: &str) {
    let keys: [(&str, KeyCode); 5] =
        [("Left", Left), ("Right", Right), ("Clockwise", Up), ("HardDrop", Space), ("Hold", C)];
    tab.press(&[keys.into_iter().find(|key| key.0 == cue).unwrap().1]);
}

fn stroke(tab: &Tab, from: Vec2, by: Vec2) {
    for (phase, at) in [(Phase::Down, from), (Phase::Move, from + by), (Phase::Up, from + by)] {
        tab.queue([Report::Pointer(PointerEvent { id: 7, phase, at })]);
        tab.world.wait(30);
    }
    tab.world.wait(100);
}

pub fn by_buttons(tab: &Tab, cue: &str) {
    let area = tab.get(&format!("touch_buttons/{cue}"));
    let [x, y, width, height]: [f32; 4] = serde_json::from_value(area).unwrap();
    stroke(tab, vec2(x + width / 2.0, y + height / 2.0), Vec2::ZERO);
}

fn by_gestures(tab: &Tab, cue: &str) {
    let by = match cue {
        "Left" => vec2(-60.0, 0.0),
        "Right" => vec2(60.0, 0.0),
        "HardDrop" => vec2(0.0, 120.0),
        "Hold" => vec2(0.0, -120.0),
        _ => Vec2::ZERO,
    };
    stroke(tab, WINDOW / 2.0, by);
}

fn pick_up_phone(tab: &Tab) {
    stroke(tab, vec2(350.0, 500.0), Vec2::ZERO);
}

fn tap(tab: &Tab, id: &str) {
    stroke(tab, tab.place(id), Vec2::ZERO);
}

/// To the question of gestures.
pub fn play_with_buttons(tab: &Tab) {
    tab.until_is("guarded", false);
    pick_up_phone(tab);
    assert_eq!(follow(tab, by_buttons), EVERY_CUE);
}

/// From that question to the choice.
pub fn play_with_gestures(tab: &Tab) {
    tap(tab, "gestures");
    assert_eq!(follow(tab, by_gestures), EVERY_CUE);
}

fn scheme(tab: &Tab) -> TouchScheme {
    tab.with_context(|context| context.settings.touch.scheme)
}

#[test]
fn a_newcomer_is_led_through_five_controls_into_their_game_and_is_new_no_more() {
    let disk = Disk::default();
    let tab = newcomer(&disk);
    assert_eq!(follow(&tab, by_keys), EVERY_CUE);
    for prompt in ["Press Left or Right", "Press Up to turn", "Fill a row", "This one does not fit"] {
        assert!(tab.times_heard(prompt) > 0, "{prompt}");
    }
    tab.choose(&["done"]);
    tab.place_pieces(1);
    assert_eq!(tab.get("screen"), "solo");
    assert!(!tab.reload(&disk).with_context(|context| is_new(context)));
}

#[test]
fn a_wrong_drop_sets_the_step_up_again_and_the_prompt_follows_the_device() {
    let tab = newcomer(&Disk::default());
    let well = tab.get("well");
    tab.press(&[Space]);
    assert!(tab.shows("Once more"));
    tab.until(|tab| tab.get("well") == well);
    let source = Source { switch: Switch::Button(Button::East), gamepad: 0 };
    let keys = tab.words();
    tab.report([Report::Down { source, chord: false }, Report::Up(source)]);
    assert!(tab.shows("Press B to turn") && !keys.contains("Press B"), "{}", tab.words());
    pick_up_phone(&tab);
    assert!(tab.shows("Tap the lit button"));
    assert_eq!(tab.times_heard("Tap the lit button"), 1);
}

#[test]
fn on_a_phone_both_ways_are_tried_and_only_the_choice_is_kept() {
    let disk = Disk::default();
    let tab = newcomer(&disk);
    play_with_buttons(&tab);
    play_with_gestures(&tab);
    assert_eq!(scheme(&tab), TouchScheme::Buttons);
    tap(&tab, "gestures");
    tap(&tab, "done");
    tab.until_is("screen", "solo");
    assert_eq!(scheme(&tab.reload(&disk)), TouchScheme::Gestures);
}

#[test]
fn a_reload_brings_it_back_but_a_skip_does_not_and_it_can_be_played_again() {
    let disk = Disk::default();
    let tab = newcomer(&disk).reload(&disk);
    tab.choose(&["play", "sprint"]);
    tab.until(|tab| tab.has("skip") && tab.get("guarded") == false);
    tab.press(&[Escape]);
    tab.choose(&["next"]);
    tab.until(|tab| tab.has("start"));
    let tab = tab.reload(&disk);
    tab.choose(&["play", "sprint", "learn"]);
    assert_eq!(follow(&tab, by_keys), EVERY_CUE);
}

#[test]
fn every_prompt_has_room_on_a_small_phone_and_in_large_text_in_a_long_language() {
    for (width, height, text_size) in [(320.0, 568.0, 100), (390.0, 844.0, 200)] {
        let tab = newcomer(&Disk::default());
        tab.with_context(|context| {
            context.settings.display.text_size = text_size;
            context.speech.catalogue = crate::language::stretched();
        });
        tab.resize(width, height);
        stroke(&tab, vec2(width / 2.0, height / 3.0), Vec2::ZERO);
        let cues = follow(&tab, |tab, cue| {
            let prompt = tab.get("prompt").as_str().unwrap().replace(' ', "");
            assert!(
                tab.words().replace(' ', "").contains(&prompt),
                "{text_size}%: {prompt} in {}",
                tab.words()
            );
            by_buttons(tab, cue);
        });
        assert_eq!(cues, EVERY_CUE);
    }
}

#[test]
fn a_skip_on_a_full_disk_still_leads_to_the_game() {
    let disk = Disk::default();
    disk.fill();
    let tab = newcomer(&disk);
    tab.choose(&["skip", "start"]);
    tab.place_pieces(1);
}

#[test]
fn a_game_asked_for_by_name_starts_at_the_card_of_controls() {
    let tab = World::new().open(&Disk::default(), "?play=sprint");
    assert!(tab.has("start") && tab.has("learn"));
}

#[test]
fn a_new_guest_is_offered_it_hears_of_the_host_and_is_called_back_for_the_round() {
    let (world, disk) = (World::new(), Disk::default());
    let host = world.open(&Disk::of("Ada"), "");
    host.choose(&["play-a-friend", "invite", "copy"]);
    let guest = world.open(&disk, &host.copied());
    guest.until_is("online/stage", "lobby");
    assert!(!host.has("learn"));
    guest.choose(&["learn"]);
    host.choose(&["ready"]);
    guest.until(|guest| guest.shows("Ada is ready.") && guest.get("screen") == "first minute");
    host.choose(&["ready"]);
    assert_eq!(follow(&guest, by_keys), EVERY_CUE);
    guest.choose(&["done", "ready"]);
    assert!(!guest.has("learn"));

    let other_host = world.open(&Disk::of("Cat"), "");
    drop((host, guest));
    other_host.choose(&["play-a-friend", "invite", "copy"]);
    let guest = world.open(&Disk::default(), &other_host.copied());
    guest.choose(&["ready", "learn"]);
    other_host.choose(&["ready"]);
    guest.until_is("online/scene/status", "Playing");
    assert!(!guest.with_context(|context| is_new(context)));
}
