//! Arranging the touch buttons, and playing with them.

use super::first_minute::by_buttons;
use super::rig::{Disk, Tab, World};
use crate::input::{Phase, PointerEvent, Report};
use cairnfall_rules::{Dial, RuleSet};
use macroquad::input::KeyCode::{Down, Enter, Escape, Right};
use macroquad::math::{Rect, Vec2, vec2};

fn touch(tab: &Tab, id: u64, phase: Phase, at: Vec2) {
    tab.report([Report::Pointer(PointerEvent { id, phase, at })]);
}

fn button(tab: &Tab, name: &str) -> Rect {
    let [x, y, width, height]: [f32; 4] =
        serde_json::from_value(tab.get(&format!("touch_buttons/{name}"))).unwrap();
    Rect::new(x, y, width, height)
}

fn drag(tab: &Tab, name: &str, to: Vec2, end: Phase) {
    tab.until_is("guarded", false);
    touch(tab, 7, Phase::Down, button(tab, name).center());
    touch(tab, 7, Phase::Move, to);
    touch(tab, 7, end, to);
}

fn as_phone(tab: Tab) -> Tab {
    tab.resize(390.0, 844.0);
    tab.change(|device| device.has_touch = true);
    [Phase::Down, Phase::Up].into_iter().for_each(|phase| touch(&tab, 7, phase, Vec2::NEG_ONE));
    tab
}

fn arranging(disk: &Disk) -> Tab {
    let tab = as_phone(World::new().open(disk, ""));
    tab.choose(&["settings", "touch", "arrange"]);
    tab
}

#[test]
fn a_dragged_button_and_a_new_turn_are_there_in_a_game_after_a_reload() {
    let (disk, spot) = (Disk::of("Ada"), vec2(320.0, 620.0));
    let tab = arranging(&disk);
    tab.choose(&["all-buttons", "half-turn-button", "done"]);
    drag(&tab, "Half", spot, Phase::Up);
    assert!(tab.has("all-buttons"), "a drag is no tap");
    let world = tab.world.clone();
    tab.close();

    let tab = as_phone(world.open(&disk, "?play=zen&seed=1"));
    assert!(button(&tab, "Half").center().distance(spot) < 2.0);
    by_buttons(&tab, "Half");
    assert_eq!(tab.get("piece/facing"), "south");
}

#[test]
fn a_drag_keeps_below_the_top_row_ignores_a_second_finger_and_is_undone_if_cancelled() {
    let tab = arranging(&Disk::of("Ada"));
    let before = tab.get("touch_buttons");
    drag(&tab, "Hold", vec2(100.0, 300.0), Phase::Cancel);
    assert_eq!(tab.get("touch_buttons"), before);

    touch(&tab, 7, Phase::Down, button(&tab, "Hold").center());
    touch(&tab, 8, Phase::Down, button(&tab, "Left").center());
    touch(&tab, 8, Phase::Move, vec2(200.0, 200.0));
    assert_eq!(tab.get("touch_buttons"), before);
    touch(&tab, 7, Phase::Up, vec2(-50.0, -50.0));
    assert!(button(&tab, "Hold").x >= 0.0 && (44.0..60.0).contains(&button(&tab, "Hold").y));
}

#[test]
fn keys_size_and_move_a_button_and_a_reset_is_for_one_way_of_holding() {
    let tab = arranging(&Disk::of("Ada"));
    let standard = button(&tab, "Left");
    tab.place("left");
    tab.press(&[Enter]);
    tab.place("size");
    tab.press(&[Right, Right, Down, Down]);
    tab.press(&[Right; 5]);
    tab.press(&[Escape]);
    tab.place("all-buttons");
    let upright = button(&tab, "Left");
    assert!(upright.h > standard.h && upright.y < standard.y - 60.0, "{upright:?}");

    tab.resize(844.0, 390.0);
    let standard = tab.get("touch_buttons");
    drag(&tab, "Left", vec2(60.0, 100.0), Phase::Up);
    assert_ne!(tab.get("touch_buttons"), standard);
    tab.choose(&["all-buttons"]);
    tab.press(&[Down; 4]);
    tab.choose(&["reset", "drastic"]);
    assert_eq!(tab.get("touch_buttons"), standard);
    tab.resize(390.0, 844.0);
    assert_eq!(button(&tab, "Left"), upright);
}

#[test]
fn the_first_minute_lights_the_half_turn_where_there_is_one() {
    let tab = as_phone(World::new().open(&Disk::default(), ""));
    tab.with_context(|context| context.settings.touch.buttons.has_half_turn = true);
    tab.choose(&["play", "sprint"]);
    tab.until_is("guarded", false);
    touch(&tab, 7, Phase::Cancel, Vec2::NEG_ONE);
    (0..3).for_each(|_| by_buttons(&tab, "Left"));
    assert_eq!(tab.get("cue"), "Half");
    by_buttons(&tab, "Half");
    assert_eq!(tab.get("cue"), "HardDrop");
}

#[test]
fn rules_without_half_turns_or_hold_have_no_buttons_for_them() {
    let disk =
        Disk::with_settings("name = 'Ada'\ntouch.half_turn_button = true\ntouch.left_turn_button = true");
    let tab = World::new().open(&disk, "");
    let rules = RuleSet::STANDARD.with(Dial::HalfTurns, 0).unwrap().with(Dial::Hold, 0).unwrap();
    tab.with_context(|context| context.settings.remembered.match_rules = rules);
    tab.choose(&["party", "start"]);
    let tab = as_phone(tab);
    let has = |name| tab.get(&format!("touch_buttons/{name}")).is_array();
    assert_eq!(["Half", "Hold", "Anticlockwise"].map(has), [false, false, true]);
}

#[test]
fn a_passing_message_stands_clear_of_the_buttons() {
    let tab = as_phone(World::new().open(&Disk::of("Ada"), "?play=sprint"));
    tab.until(|tab| !tab.get("touch_buttons/Left").is_null());
    tab.with_context(|context| context.ui.toast("Notice".to_owned()));
    tab.until(|tab| tab.shows("Notice"));
    let foot = tab.with_context(|context| {
        let canvas = &context.ui.canvas;
        canvas.lines.iter().find(|line| line.text == "Notice").unwrap().area.bottom() * canvas.zoom()
    });
    assert!(foot < button(&tab, "Left").y);
}
