//! A friend's challenge, the editor, and what training keeps.

use super::rig::{Disk, Tab, World, visit};
use crate::input::{Phase, PointerEvent, Report};
use crate::platform::News;
use cairnfall_records::{Diagram, Person};
use cairnfall_training::Challenge;
use macroquad::input::KeyCode::{Down, Enter, Escape, Left, P, R, Right, Space, Up};
use macroquad::math::{Vec2, vec2};
use serde_json::json;

/// An O dropped straight down clears both rows.
const GAP: &str = "queue: OI\nlimit: pieces 1\ngoal: rows 2\nsolution: On4\nXXXX..XXXX\nXXXX..XXXX";
/// One cell in the corner.
const FUMEN: &str = "v115@bhA8SeAgH";

fn link(text: &str) -> String {
    text.parse::<Challenge>().unwrap().link("")
}

fn editor(tab: &Tab) {
    tab.choose(&["training", "editor"]);
}

fn cell(tab: &Tab, x: u8, y: u8) -> Vec2 {
    let [left, floor, side]: [f32; 3] = serde_json::from_value(tab.get("grid")).unwrap();
    vec2(left + (f32::from(x) + 0.5) * side, floor - (f32::from(y) + 0.5) * side)
}

/// With a finger that is reported only where it lands and where it lifts.
fn stroke(tab: &Tab, from: (u8, u8), to: (u8, u8)) {
    tab.until_is("guarded", false);
    let event = |phase, (x, y)| Report::Pointer(PointerEvent { id: 3, phase, at: cell(tab, x, y) });
    tab.report([event(Phase::Down, from), event(Phase::Move, to), event(Phase::Up, to)]);
}

#[test]
fn a_link_is_failed_retried_with_one_press_undone_and_won() {
    let (world, _, tab) = visit(&link(&format!("title: 開幕\n{GAP}")));
    assert!(tab.shows("開幕") && tab.shows("Clear 2 rows (0/2)"));
    assert_eq!(tab.get("next"), json!(["I"]));
    tab.press(&[Left, Space]);
    tab.place("retry");
    assert!(tab.shows("There are no pieces left."));
    tab.press(&[Space]);
    assert_eq!((tab.count("pieces"), tab.get("over")), (0, false.into()));
    world.wait(500);
    tab.press(&[Left, Space]);
    world.wait(700);
    tab.choose(&["undo"]);
    tab.press(&[Space]);
    tab.until(|tab| tab.shows("Stars: 1 of 3") && tab.shows("do it with no undo"));
    tab.press(&[R]);
    world.wait(600);
    tab.press(&[Space]);
    assert_eq!((tab.count("stars"), tab.times_heard("Stars: 3")), (3, 1));
    tab.choose(&["leave"]);
    assert_eq!(tab.get("screen"), "title");
}

#[test]
fn a_demonstration_wins_nothing_and_hands_back_a_fresh_board() {
    let (_world, _, tab) = visit(&link(GAP));
    tab.choose(&["show"]);
    tab.press(&[Left]);
    tab.until_is("rows", 2);
    assert_eq!((tab.get("showing"), tab.count("stars")), (true.into(), 0));
    tab.until_is("showing", false);
    assert_eq!(tab.count("pieces"), 0);
    tab.choose(&["show"]);
    tab.press(&[Escape]);
    assert_eq!((tab.get("showing"), tab.get("paused")), (false.into(), false.into()));
}

#[test]
fn the_clock_waits_for_the_first_move_and_stops_while_hidden() {
    let (world, _, tab) = visit(&link("queue: OO\ngravity: 1\ngoal: place\nlimit: seconds 2"));
    world.wait(3_000);
    assert!(tab.count("ticks") == 0 && !tab.has("show"));
    tab.press(&[Left]);
    tab.set_hidden(true);
    world.wait(3_000);
    tab.set_hidden(false);
    assert!(tab.get("paused") == true && tab.count("ticks") < 10);
    tab.press(&[P]);
    tab.press(&[Right]);
    tab.until(|tab| tab.shows("The time ran out.") && tab.shows("No solution came"));
}

#[test]
fn a_link_opens_by_paste_or_file_and_a_bad_one_says_why() {
    let (link, (_world, _, tab)) = (link(GAP), visit("#challenge=AgAAz"));
    assert!(tab.shows("from a newer Cairnfall") && tab.get("screen") == "title");
    tab.hear(News::Pasted(link[..30].into()));
    assert!(tab.shows("cut short"));
    for news in [News::Pasted(format!("try {link}\n")), News::Opened(Ok(link.into_bytes()))] {
        tab.hear(news);
        assert_eq!(tab.get("screen"), "challenge");
        tab.choose(&["pause", "leave"]);
    }
}

#[test]
fn a_challenge_is_painted_solved_reloaded_and_sent_to_a_friend() {
    let (world, disk, tab) = visit("");
    editor(&tab);
    tab.choose(&["play"]);
    assert!(tab.shows("has no pieces"));
    stroke(&tab, (0, 0), (9, 0));
    stroke(&tab, (4, 0), (5, 0));
    assert_eq!(tab.get("well"), json!(["XXXX..XXXX"]));
    tab.choose(&["pieces"]);
    tab.write("queue", "o q");
    assert!(tab.shows("“q” is not a piece"));
    tab.choose(&["add-T", "add-attack", "play"]);
    tab.press(&[Space]);
    tab.place("next");

    drop(tab);
    let tab = world.open(&disk, "");
    editor(&tab);
    assert_eq!(tab.get("solved"), true);
    tab.choose(&["send"]);
    tab.write("title", "مرحبا");
    tab.choose(&["share"]);
    let sent = Challenge::from_link(&tab.copied()).unwrap();
    assert_eq!((sent.title.as_str(), sent.queue.len(), sent.garbage.len()), ("مرحبا", 2, 1));

    let friend = world.open(&Disk::default(), &sent.link(""));
    friend.choose(&["start", "show"]);
    friend.until_is("rows", 1);
}

#[test]
fn keys_paint_and_a_fumen_goes_in_and_out() {
    let (world, _, tab) = visit("");
    editor(&tab);
    tab.choose(&["brush-3", "keys"]);
    tab.press(&[Down, Right, Up, Enter, Right, Enter, Enter]);
    assert_eq!(tab.get("well"), json!([".T........", ".........."]));
    assert!(tab.shows("Column 3, row 2: Empty"));
    tab.press(&[Escape]);
    tab.hear(News::Pasted(FUMEN.into()));
    assert_eq!((tab.get("screen"), tab.get("well")), ("editor".into(), json!(["X........."])));
    tab.choose(&["send", "copy-position"]);
    assert_eq!(Diagram::parse(&tab.copied()).unwrap().pages()[0].well.to_rows(), ["X........."]);
    tab.choose(&["undo"]);
    assert_eq!(tab.get("well/0"), ".T........");

    let other = world.open(&Disk::of(""), &format!("#{FUMEN}"));
    other.choose(&["edit"]);
    assert_eq!(other.get("well"), json!(["X........."]));
}

#[test]
fn a_draft_is_its_makers_outlasts_an_idle_tab_and_is_cleared_only_when_asked() {
    let (world, disk, tab) = visit("");
    let idle = world.open(&disk, "");
    [&tab, &idle].into_iter().for_each(editor);
    stroke(&tab, (0, 0), (1, 0));
    tab.choose(&["send", "clear", "safe"]);
    idle.close();
    let tab = tab.reload(&disk);
    editor(&tab);
    assert_eq!(tab.get("well"), json!(["XX........"]));

    let bens = world.open(&disk, "");
    bens.with_context(|context| context.play_as(Person::new("Ben", [2; 32])));
    editor(&bens);
    assert_eq!(bens.get("well"), json!([]));
    tab.choose(&["send", "clear", "drastic"]);
    assert_eq!(tab.get("well"), json!([]));
}

#[test]
fn marks_outlast_a_full_disk_and_a_second_tab_at_once_and_go_with_their_person() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let [one, two] = [(); 2].map(|()| world.open(&disk, ""));
    disk.fill();
    assert!(one.with_context(|context| context.raise_mark("trial", "a b", 3)));
    assert!(!one.with_context(|context| context.raise_mark("trial", "a b", 2)));
    world.wait(200);
    assert!(one.shows("the disk is full"));
    disk.capacity.set(None);
    two.with_context(|context| context.raise_mark("trial", "c", 1));
    one.set_hidden(true);
    let file =
        || disk.files.borrow().iter().find(|file| file.0.starts_with("training/")).map(|file| file.1.clone());
    assert_eq!(file().unwrap(), b"\x01c 1\na b 3\n");
    two.with_context(|context| context.library.remove_person(&context.person().clone()).unwrap());
    assert_eq!(file(), None);
}

#[test]
fn a_later_versions_training_is_left_as_it_is() {
    let (_world, disk, tab) = visit("");
    let name = tab.with_context(|context| format!("training/{}-trial", context.person().key()));
    disk.files.borrow_mut().insert(name.clone(), b"\x02a 9\n".to_vec());
    assert!(tab.with_context(|context| context.raise_mark("trial", "a", 1)));
    assert_eq!(tab.with_context(|context| context.marks("trial").get("a")), Some(1));
    assert_eq!(disk.files.borrow()[&name], b"\x02a 9\n");
}
