//! What the title leads with, the pictures in the menus, and how a result is told.

use super::rig::{Disk, Tab, World, visit};
use crate::platform::SECOND;
use macroquad::input::KeyCode::{Down, Enter, Escape, Left, P, Right};
use std::collections::BTreeSet;

const DAY: u64 = 24 * 60 * 60 * SECOND;

/// Plays until its result is up.
fn lose_after(rows: u32, tab: &Tab) {
    tab.until(|tab| tab.get("over") == false);
    tab.play_until(|tab| tab.count("rows") >= rows);
    tab.top_out();
    tab.until(|tab| tab.has("play-again"));
}

fn is_hailed(tab: &Tab) -> bool {
    ["Number", "new best", "first result"].iter().any(|words| tab.shows(words))
}

/// The largest words on the screen.
fn figure(tab: &Tab) -> String {
    let lines = tab.with_context(|context| context.ui.canvas.lines.clone());
    lines.into_iter().max_by(|one, other| one.area.h.total_cmp(&other.area.h)).unwrap().text
}

fn score(tab: &Tab) -> String {
    crate::words::grouped(tab.count("score").into())
}

#[test]
fn a_game_with_no_row_is_not_hailed_here_or_by_the_friend_who_gets_it() {
    let world = World::new();
    let tab = world.open(&Disk::of("Ada"), "?play=marathon");
    lose_after(0, &tab);
    assert!(tab.shows("No row cleared") && !is_hailed(&tab));
    let first = tab.count("score");
    tab.choose(&["play-again"]);
    tab.place_pieces(2);
    tab.until(|tab| {
        let side = if tab.count("pieces") % 2 == 0 { Left } else { Right };
        tab.press(&[side, side, side, side, macroquad::input::KeyCode::Space]);
        tab.count("score") > first
    });
    lose_after(0, &tab);
    assert!(tab.count("rows") == 0 && !is_hailed(&tab));
    tab.choose(&["share"]);
    let friend = world.open(&Disk::of("Ben"), &tab.copied());
    assert!(friend.has("race") && !is_hailed(&friend));
}

#[test]
fn results_are_told_against_the_past_and_play_again_never_moves() {
    let (_world, _, tab) = visit("?play=marathon");
    lose_after(2, &tab);
    assert!(tab.shows("Your first result") && !tab.shows("Number 1") && !tab.shows("new best"));
    let place = tab.place("play-again");
    tab.click(place);

    lose_after(9, &tab);
    assert!(tab.shows("A new best!") && tab.shows("more than ever") && tab.shows("Number 1"));
    assert_ne!(figure(&tab), score(&tab));
    assert_eq!(tab.get("focus"), "Play again");
    assert!(tab.place("play-again").distance(place) <= 1.0);
    tab.until(|tab| figure(tab) == score(tab));
    tab.click(place);

    lose_after(1, &tab);
    assert!(tab.shows("short of your best") && !tab.shows("new best"));
    assert!(tab.place("play-again").distance(place) <= 1.0);
}

#[test]
fn details_come_on_request_and_back_closes_only_them() {
    let (_world, _, tab) = visit("?play=marathon");
    lose_after(1, &tab);
    assert!(tab.shows("Stack height") && !tab.shows("Singles"));
    tab.choose(&["details"]);
    assert!(tab.shows("Singles"));
    tab.press(&[Escape]);
    assert_eq!((tab.get("focus"), tab.shows("Singles")), ("Play again".into(), false));
}

#[test]
fn with_reduced_motion_a_best_is_whole_at_once_and_the_pictures_stand_still() {
    let world = World::new();
    let tab = world.open(&Disk::with_settings("display.reduced_motion = true"), "");
    tab.resize(390.0, 844.0);
    let is_still = || (world.wait(2_000), !tab.has_moved()).1;
    assert!(is_still());
    tab.choose(&["play", "marathon"]);
    lose_after(1, &tab);
    tab.choose(&["play-again"]);
    lose_after(6, &tab);
    assert!(tab.shows("A new best!") && figure(&tab) == score(&tab));
    let best = score(&tab);
    world.wait(4_000);
    assert!(is_still());
    tab.choose(&["menu"]);
    assert!(is_still() && tab.shows(&best));
}

#[test]
fn ornaments_ends_with_its_score_and_a_chart() {
    let (_world, _, tab) = visit("?play=ornaments");
    tab.move_ornament(true);
    tab.miss_until_lives(0);
    tab.until(|tab| tab.has("play-again") && figure(tab) == score(tab));
    assert!(tab.shows("Your first result") && tab.shows("Life lost") && !tab.shows("Number 1"));
}

#[test]
fn a_game_that_was_left_leads_for_a_day_and_is_offered_after() {
    let (world, disk, tab) = visit("?play=marathon");
    tab.play_until(|tab| tab.count("rows") >= 2);
    let about = format!("Marathon, {} rows", tab.count("rows"));
    tab.close();
    let tab = world.open(&disk, "");
    assert!(tab.get("focus") == "Continue" && tab.shows(&about));
    world.skip(DAY);
    world.wait(500);
    assert!(tab.get("focus") != "Continue" && tab.has("continue") && tab.shows(&about));
}

#[test]
fn a_newcomer_is_led_to_the_first_minute_then_the_lessons_and_then_the_daily_puzzle() {
    let (world, disk) = (World::new(), Disk::default());
    let tab = world.open(&disk, "");
    assert_eq!(tab.get("focus"), say!(first_title));
    tab.choose(&["learn", "skip"]);
    let tab = tab.reload(&disk);
    assert_eq!(tab.get("focus"), say!(door_lessons));
    world.skip(3 * DAY);
    world.wait(500);
    assert_eq!(tab.get("focus"), say!(drills_daily));
    tab.choose(&["daily-puzzle"]);
    assert_ne!(tab.get("screen"), "title");
}

#[test]
fn a_lead_that_another_tab_has_ended_says_so_and_gives_way() {
    let (world, disk, first) = visit("?play=marathon");
    first.place_pieces(3);
    first.press(&[P]);
    let second = world.open(&disk, "");
    first.choose(&["give-up", "drastic"]);
    second.press(&[Enter]);
    assert!(second.shows("ended in another window") && !second.has("continue"));
}

#[test]
fn the_arrows_reach_every_tile_on_the_smallest_screens() {
    for (width, height) in [(320.0, 568.0), (568.0, 320.0)] {
        for way in [&[][..], &["play"]] {
            let (_world, _, tab) = visit("");
            tab.choose(way);
            tab.resize(width, height);
            let mut reached = BTreeSet::new();
            for key in [Right, Right, Right, Left, Left, Left, Down].repeat(12) {
                reached.insert(tab.get("focus").to_string());
                tab.press(&[key]);
            }
            let wanted = match way {
                [] => {
                    "Play,Training,Play a friend,Versus CPU,Two players,Battle & Race,Ornaments,Settings,Name"
                }
                _ => "Marathon,Sprint,Ultra,Dig,Survival,Daily Sprint,Zen,Practice,Length of Marathon,Rules",
            };
            for label in wanted.split(',') {
                assert!(reached.contains(&format!("{label:?}")), "{label} at {width}");
            }
        }
    }
}
