//! A player's costly moves become their puzzles.

use super::people::switch_to;
use super::rig::{Disk, Tab, World, visit};
use crate::platform::{News, SECOND};
use cairnfall_rules::Action;
use macroquad::input::KeyCode::{self, Space};
use std::rc::Rc;

const DAY: u64 = 24 * 60 * 60 * SECOND;
const GAME: &str = "?play=sprint&seed=1";

/// From the title.
pub fn open_puzzles(tab: &Tab) {
    tab.choose(&["training", "puzzles"]);
}

/// Once the coach has read all that there is to read.
pub fn due(tab: &Tab) -> usize {
    tab.until(|tab| tab.with_context(|context| context.ui.has_menu()));
    tab.world.wait(300);
    tab.until(|tab| !tab.with_context(|context| context.is_reviewing()));
    tab.with_context(|context| context.puzzles_due())
}

/// For the first puzzle that is due.
pub fn coachs_move(tab: &Tab) -> Vec<Action> {
    tab.with_context(|context| {
        let (deck, now) = (context.deck(), context.clock.unix_seconds());
        deck.due(now).next().unwrap().puzzle().unwrap().challenge().solution.clone()
    })
}

pub fn answer(tab: &Tab, solution: &[Action]) {
    tab.until(|tab| tab.get("screen") == "puzzle" && tab.get("guarded") == false);
    for action in solution {
        tab.press(match action {
            Action::Left => &[KeyCode::Left],
            Action::Right => &[KeyCode::Right],
            Action::LeftWall => &[KeyCode::Left; 9],
            Action::RightWall => &[KeyCode::Right; 9],
            Action::Clockwise => &[KeyCode::Up],
            Action::Anticlockwise => &[KeyCode::Z],
            Action::Half => &[KeyCode::Up; 2],
            Action::SoftDrop => &[KeyCode::Down],
            Action::ToFloor => &[KeyCode::Down; 20],
            Action::Hold => &[KeyCode::C],
            Action::HardDrop => &[Space],
        });
    }
    tab.until(|tab| tab.has("next"));
}

/// A device with three cards from one lost game.
fn after_a_game() -> (Rc<World>, Disk) {
    let (world, disk, tab) = visit(GAME);
    tab.top_out();
    assert_eq!(due(&tab), 3);
    (world, disk)
}

#[test]
fn a_miss_is_shown_the_better_move_and_comes_back_sooner_than_a_right_answer() {
    let (world, disk) = after_a_game();
    let tab = world.open(&disk, "");
    open_puzzles(&tab);
    assert!(tab.shows("From your Sprint game"));
    answer(&tab, &coachs_move(&tab));
    assert!(tab.shows("That is the coach's move.") && tab.shows("in 1 day"));

    tab.choose(&["next"]);
    world.wait(500);
    tab.press(&[Space]);
    tab.until(|tab| tab.has("stop"));
    tab.until(|tab| tab.has("next"));
    assert!(tab.shows("what you played in the game") && tab.shows("in 10 minutes"));

    // To ask for the answer is to miss.
    tab.choose(&["next", "show", "stop"]);
    tab.press(&[KeyCode::P]);
    tab.choose(&["next"]);
    assert!(tab.shows("All done for now."));

    let tab = tab.reload(&disk);
    assert_eq!(due(&tab), 0);
    world.skip(11 * 60 * SECOND);
    assert_eq!(due(&tab), 2);
    world.skip(DAY);
    assert_eq!(due(&tab), 3);
}

#[test]
fn a_game_is_found_after_a_kill_at_its_result_and_after_playing_again_at_once() {
    let (world, disk, tab) = visit(GAME);
    tab.top_out();
    drop(tab);
    assert_eq!(disk.games().len(), 1);
    assert_eq!(due(&world.open(&disk, "")), 3);

    let (world, _, tab) = visit(GAME);
    tab.top_out();
    tab.until(|tab| (tab.press(&[KeyCode::R]), tab.get("over") == false).1);
    world.wait(3_000);
    assert!(!tab.with_context(|context| context.is_reviewing()));
    tab.top_out();
    assert_eq!(due(&tab), 6);
}

#[test]
fn two_tabs_read_a_game_once_and_count_an_answer_once() {
    let (world, disk, tab) = visit(GAME);
    tab.top_out();
    drop(tab);
    let tabs = [(); 2].map(|()| world.open(&disk, ""));
    assert_eq!(tabs.each_ref().map(due), [3, 3]);
    tabs.iter().for_each(open_puzzles);
    let solution = coachs_move(&tabs[0]);
    for tab in &tabs {
        answer(tab, &solution);
        assert!(tab.shows("in 1 day"));
    }
    assert_eq!(due(&world.open(&disk, "")), 2);
}

#[test]
fn a_deck_is_one_persons_and_takes_nothing_from_a_friends_replay() {
    let (world, disk) = after_a_game();
    let tab = world.open(&disk, "");
    switch_to(&tab, "Ben");
    tab.hear(News::Opened(Ok(include_bytes!("../../crates/records/tests/samples/sprint-1.cairn").to_vec())));
    tab.choose(&["back"]);
    assert_eq!((due(&tab), disk.games().len()), (0, 2));
    open_puzzles(&tab);
    tab.until(|tab| tab.shows("No puzzles yet."));
}

#[test]
fn a_disk_that_is_full_or_refuses_loses_no_card_and_raises_no_alarm() {
    for is_full in [false, true] {
        let (world, disk, tab) = visit(GAME);
        tab.top_out();
        drop(tab);
        if is_full {
            disk.fill()
        } else {
            disk.changes_left.set(Some(0))
        }
        let tab = world.open(&disk, "");
        assert_eq!((due(&tab), tab.with_context(|context| context.ui.toast_shown().is_some())), (3, false));
        drop(tab);
        disk.capacity.set(None);
        disk.changes_left.set(None);
        assert_eq!(due(&world.open(&disk, "")), 3);
    }
}

#[test]
fn the_viewer_words_a_cost_in_the_modes_unit_and_seeks_from_its_chart() {
    let (_, _, tab) = visit(GAME);
    tab.top_out();
    tab.choose(&["watch"]);
    tab.until(|tab| !tab.get("mistakes/2").is_null());
    tab.choose(&["costly-0"]);
    assert!(tab.shows("It cost about") && tab.shows("pieces.") && tab.shows("Faults 0"), "{}", tab.words());

    tab.resize(320.0, 568.0);
    let [slider, play] = ["timeline", "play"].map(|id| tab.place(id));
    tab.click(slider.with_y(slider.y + 0.45 * (play.y - slider.y)));
    assert!(tab.count("ticks").abs_diff(tab.count("replay/ticks") / 2) <= 1);
}
