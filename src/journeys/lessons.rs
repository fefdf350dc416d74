//! The map of lessons, and the stars that it keeps.

use super::drills::play;
use super::people::switch_to;
use super::rig::{Disk, Tab, World};
use cairnfall_training::lessons::Lesson;
use macroquad::input::KeyCode::{Enter, Escape, Left, Right, Up};
use std::rc::Rc;

fn lesson(place: usize) -> &'static Lesson {
    Lesson::all().nth(place).unwrap()
}

fn open_map(world: &Rc<World>, disk: &Disk) -> Tab {
    let tab = world.open(disk, "");
    tab.choose(&["training", "lessons"]);
    tab
}

/// From the lesson's start to its result.
pub fn win(tab: &Tab, lesson: &Lesson) {
    tab.until(|tab| tab.get("screen") == "lesson" && tab.get("guarded") == false);
    play(tab, &lesson.challenge().solution);
    tab.place("next");
}

/// For one star.
fn win_first_slowly(tab: &Tab) {
    tab.until_is("guarded", false);
    tab.press(&[Left, Right]);
    tab.world.wait(9_000);
    win(tab, lesson(0));
}

/// The label of the focused lesson, which must be on the screen.
fn focused(tab: &Tab) -> String {
    tab.until(|tab| tab.get("screen") == "lessons" && tab.get("guarded") == false);
    tab.with_context(|context| {
        let (ui, label) = (&context.ui, context.ui.focused_label().unwrap());
        let (.., area) = ui.controls().find(|control| control.1 == label).unwrap();
        assert!(ui.safe_area.contains(area.center()), "{label} is at {area:?}");
        label.to_owned()
    })
}

fn stars(tab: &Tab, place: usize) -> Option<u32> {
    tab.with_context(|context| context.marks("lessons").get(lesson(place).id))
}

#[test]
fn keys_alone_win_a_lesson_and_go_on_and_its_stars_outlive_a_kill() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let tab = open_map(&world, &disk);
    assert!(focused(&tab).starts_with("Lesson 1:"));
    tab.press(&[Enter]);
    assert!(tab.shows("Lesson 1:") && tab.has("show"));
    win(&tab, lesson(0));
    tab.press(&[Enter]);
    assert!(tab.shows("Lesson 2:") && tab.count("pieces") == 0);
    drop(tab);
    let tab = world.open(&disk, "");
    tab.choose(&["training"]);
    assert!(tab.shows(&format!("Stars: 3 of {}", 3 * Lesson::all().count())));
    tab.choose(&["lessons"]);
    assert!(focused(&tab).starts_with("Lesson 2:") && tab.shows("Next lesson"));
    tab.press(&[Up]);
    assert!(focused(&tab).starts_with("Lesson 3:"));
}

#[test]
fn stars_rise_and_never_fall_and_belong_to_one_person() {
    let tab = open_map(&World::new(), &Disk::of("Ada"));
    tab.choose(&[lesson(0).id]);
    win_first_slowly(&tab);
    assert_eq!(stars(&tab, 0), Some(1));
    tab.choose(&["retry"]);
    win(&tab, lesson(0));
    tab.choose(&["retry"]);
    win_first_slowly(&tab);
    assert_eq!(stars(&tab, 0), Some(3));
    tab.choose(&["leave", "back", "back"]);
    switch_to(&tab, "Ben");
    tab.choose(&["training", "lessons"]);
    assert!(focused(&tab).starts_with("Lesson 1:") && !tab.shows("Stars: 3"));
}

#[test]
fn a_demonstration_and_a_skip_earn_nothing_and_the_map_opens_where_it_was_left() {
    let tab = open_map(&World::new(), &Disk::of("Ada"));
    tab.choose(&[lesson(0).id, "show"]);
    tab.until_is("showing", false);
    tab.press(&[Left]);
    tab.choose(&["pause", "next", "pause", "leave"]);
    assert!(focused(&tab).starts_with("Lesson 2:"));
    assert_eq!([0, 1].map(|place| stars(&tab, place)), [None; 2]);
}

#[test]
fn two_tabs_add_their_stars_together_though_the_disk_was_full() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let [one, two] = [(); 2].map(|()| open_map(&world, &disk));
    one.choose(&[lesson(0).id]);
    two.choose(&[lesson(1).id]);
    disk.fill();
    win(&one, lesson(0));
    assert!(one.shows("the disk is full"));
    one.choose(&["leave"]);
    assert!(focused(&one).starts_with("Lesson 2:"));
    disk.capacity.set(None);
    win(&two, lesson(1));
    one.set_hidden(true);
    assert!(focused(&open_map(&world, &disk)).starts_with("Lesson 3:"));
    assert_eq!([0, 1].map(|place| stars(&two, place)), [Some(3); 2]);
}

#[test]
fn nothing_is_locked_and_the_last_lesson_leads_back_to_the_first_that_is_left() {
    let (tab, count) = (World::new().open(&Disk::of("Ada"), ""), Lesson::all().count());
    tab.resize(320.0, 568.0);
    tab.with_context(|context| context.raise_mark("lessons", lesson(count - 2).id, 1));
    tab.choose(&["training", "lessons"]);
    assert!(focused(&tab).starts_with(&format!("Lesson {count}:")));
    tab.press(&[Enter]);
    win(&tab, lesson(count - 1));
    assert!(tab.shows("Back to the map"));
    tab.choose(&["next"]);
    assert!(focused(&tab).starts_with("Lesson 1:"));
    tab.press(&[Escape]);
    assert_eq!(tab.get("screen"), "training");
}
