//! Drills without end, and the daily puzzle.

use super::rig::{Disk, Tab, World};
use crate::input::{Report, Source};
use crate::platform::SECOND;
use crate::screen::training::drills::daily::{self, Standing};
use crate::settings::Switch;
use cairnfall_records::Person;
use cairnfall_rules::Action;
use cairnfall_training::perfect::Dealer;
use macroquad::input::KeyCode::{self, Escape, R, Space, Up, Z};
use std::rc::Rc;

const DAY: u64 = 24 * 60 * 60 * SECOND;

fn open(world: &Rc<World>, disk: &Disk, drill: &str) -> Tab {
    let tab = world.open(disk, "");
    tab.choose(&["training", "drills", drill]);
    tab.until_is("guarded", false);
    tab
}

pub fn play(tab: &Tab, actions: &[Action]) {
    for action in actions {
        let (key, millis) = match action {
            Action::Left => (KeyCode::Left, 0),
            Action::Right => (KeyCode::Right, 0),
            Action::LeftWall => (KeyCode::Left, 500),
            Action::RightWall => (KeyCode::Right, 500),
            Action::Clockwise => (Up, 0),
            Action::Anticlockwise => (Z, 0),
            Action::Half => (KeyCode::A, 0),
            Action::SoftDrop => (KeyCode::Down, 0),
            Action::ToFloor => (KeyCode::Down, 1_500),
            Action::HardDrop => (Space, 0),
            Action::Hold => (KeyCode::C, 0),
        };
        let source = Source { switch: Switch::Key(key), gamepad: 0 };
        tab.queue([Report::Down { source, chord: false }]);
        tab.world.wait(millis);
        tab.report([Report::Up(source)]);
    }
}

fn solve(tab: &Tab, times: u32) {
    (0..times).for_each(|_| play(tab, &serde_json::from_value::<Vec<Action>>(tab.get("solution")).unwrap()));
}

pub fn solve_puzzle(tab: &Tab) {
    play(tab, &Dealer::daily(tab.with_context(|context| context.today())).finish().solution);
}

fn figures(tab: &Tab) -> [u32; 2] {
    ["streak", "best"].map(|figure| tab.count(figure))
}

fn standing(tab: &Tab) -> Standing {
    tab.with_context(|context| daily::standing(context))
}

#[test]
fn each_drill_flows_on_and_its_best_outlives_a_kill() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    for drill in ["finesse", "four-wide", "t-spins", "perfect-clears"] {
        let tab = open(&world, &disk, drill);
        solve(&tab, 3);
        assert_eq!((figures(&tab), tab.times_heard("Streak: 3")), ([3, 3], 1), "{drill}");
        drop(tab);
        assert_eq!(figures(&open(&world, &disk, drill)), [0, 3]);
    }
}

#[test]
fn a_finesse_fault_shows_the_fewest_presses_and_brings_the_piece_back() {
    let tab = open(&World::new(), &Disk::of("Ada"), "finesse");
    solve(&tab, 2);
    let solution = tab.get("solution");
    tab.press(&[Up, Z]);
    solve(&tab, 1);
    assert!(tab.shows("Fewest presses:") && tab.shows("Hard drop"));
    tab.until_is("pieces", 0);
    assert_eq!((tab.get("solution"), figures(&tab)), (solution, [0, 2]));
    solve(&tab, 2);
    assert_eq!(figures(&tab), [1, 2]);
    tab.press(&[R]);
    assert_eq!(figures(&tab), [0, 2]);
}

#[test]
fn a_second_tab_never_lowers_a_best_and_a_second_person_has_their_own() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let [first, second] = [(); 2].map(|()| open(&world, &disk, "finesse"));
    solve(&first, 3);
    solve(&second, 1);
    assert_eq!(figures(&second), [1, 3]);
    second.with_context(|context| context.play_as(Person::new("Ben", [7; 32])));
    second.press(&[Escape]);
    second.choose(&["leave", "finesse"]);
    assert_eq!(figures(&second), [0, 0]);
}

#[test]
fn on_a_full_disk_a_drill_goes_on_and_its_best_is_written_once_there_is_room() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let tab = open(&world, &disk, "four-wide");
    disk.fill();
    solve(&tab, 2);
    assert_eq!(figures(&tab), [2, 2]);
    disk.capacity.set(None);
    solve(&tab, 1);
    assert_eq!(figures(&open(&world, &disk, "four-wide")), [0, 3]);
}

#[test]
fn the_daily_puzzle_counts_tries_and_days_and_stays_in_hand_past_midnight() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let tab = open(&world, &disk, "puzzle");
    assert!(tab.shows("Puzzle of 26 Dec 2026") && !tab.has("show"));
    tab.press(&[Space]);
    tab.press(&[R]);
    tab.until_is("guarded", false);
    let puzzle = Dealer::daily(tab.with_context(|context| context.today())).finish();
    world.skip(DAY);
    tab.until(|tab| tab.shows("A new puzzle is out"));
    play(&tab, &puzzle.solution);
    tab.until(|tab| tab.shows("Solved in 2 tries. Your streak is 1 day."));
    assert_eq!(standing(&tab), Standing { is_solved: false, tries: 0, streak: 1 });

    tab.choose(&["next"]);
    tab.until(|tab| tab.shows("Puzzle of 27 Dec 2026") && tab.get("guarded") == false);
    for _ in 0..2 {
        solve_puzzle(&tab);
        tab.choose(&["retry"]);
        tab.until_is("guarded", false);
        assert_eq!(standing(&tab), Standing { is_solved: true, tries: 1, streak: 2 });
    }
    world.skip(2 * DAY);
    assert_eq!(standing(&tab).streak, 0);
}

#[test]
fn a_shared_puzzle_is_the_friends_own_that_day_and_a_plain_challenge_later() {
    let world = World::new();
    let tab = open(&world, &Disk::of("Ada"), "puzzle");
    tab.press(&[Escape]);
    tab.choose(&["share"]);
    let link = tab.copied();
    let friend = world.open(&Disk::of(""), &link);
    friend.until_is("guarded", false);
    solve_puzzle(&friend);
    assert!(standing(&friend).is_solved);
    world.skip(DAY);
    let late = world.open(&Disk::of("Cat"), &link);
    assert!(late.get("screen") == "challenge" && late.shows("26 Dec 2026"));
}
