//! The lengths of Sprint and Dig, Survival, and playing alone under other rules.

use super::rig::{Disk, Tab, visit};
use crate::store::report;
use cairnfall_rules::RuleSet;
use macroquad::input::KeyCode::{P, R};
use macroquad::math::{Vec2, vec2};

/// From the middle of a choice towards its right arrow.
const BESIDE: Vec2 = vec2(40.0, 0.0);

pub fn set_rules(tab: &Tab, rules: RuleSet) {
    tab.with_context(|context| context.settings.remembered.solo_rules = rules);
}

fn latest_rules(disk: &Disk) -> RuleSet {
    disk.games()[0].rules()
}

#[test]
fn a_length_is_remembered_and_has_a_best_and_a_board_of_its_own() {
    let (world, disk, tab) = visit("");
    tab.choose(&["play"]);
    tab.click(tab.place("sprint-length") - BESIDE);
    assert!(tab.shows("20 rows against the clock"), "{}", tab.words());
    tab.choose(&["sprint"]);
    tab.play_until(|tab| tab.get("over") == true);
    tab.choose(&["top-ten"]);
    assert_eq!((tab.get("leaderboard"), tab.get("places/0/mode")), ("Sprint 20".into(), "sprint-20".into()));
    tab.close();

    let (tab, time) = (world.open(&disk, ""), crate::words::stopwatch(Disk::solo(&disk.games()[0]).ticks));
    tab.choose(&["play"]);
    assert!(tab.shows("20 rows") && tab.shows(&time));
    tab.click(tab.place("sprint-length") + BESIDE);
    assert!(tab.shows("40 rows") && !tab.shows(&time));
}

#[test]
fn a_name_means_one_length_whatever_the_menu_is_at() {
    let (world, disk, tab) = visit("");
    tab.choose(&["play", "dig-length"]);
    tab.close();
    for name in ["dig", "dig-100", "sprint-100"] {
        let tab = world.open(&disk, &format!("?play={name}"));
        tab.place_pieces(9);
        tab.top_out();
        assert_eq!(report(&disk.games()[0])["mode"], name);
    }
}

#[test]
fn rubble_goes_on_after_a_reload_as_it_would_have() {
    for (name, is_ranked) in [("dig-endless", true), ("survival", false)] {
        let address = format!("?play={name}&seed=5");
        let (world, disk, tab) = visit(&address);
        tab.place_pieces(8);
        world.wait(5000);
        tab.press(&[P]);
        let well = tab.get("well");
        assert!(well.to_string().contains('X'), "{name}");
        tab.close();
        let tab = world.open(&disk, &address);
        assert_eq!((tab.get("well"), tab.shows("its time is not ranked")), (well, !is_ranked), "{name}");
        tab.choose(&["resume"]);
        tab.top_out();
        assert_eq!(disk.games()[0].ranking().is_some(), is_ranked, "{name}");
    }
}

#[test]
fn a_survival_is_told_as_a_time_wherever_it_is_shown() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["play", "survival"]);
    tab.place_pieces(14);
    assert!(tab.shows("NEXT ROW"));
    tab.top_out();
    let time = crate::words::stopwatch(Disk::solo(&disk.games()[0]).ticks);
    for steps in [&["top-ten"][..], &["back", "progress"], &["back", "menu"], &["survival"]] {
        tab.choose(steps);
        tab.until(|tab| tab.shows(&time));
    }
}

#[test]
fn the_result_of_an_unfinished_dig_counts_only_rubble() {
    let (_world, disk, tab) = visit("?play=dig-100&seed=5");
    tab.play_until(|tab| tab.count("rows") >= 6);
    tab.top_out();
    tab.until(|tab| tab.has("play-again"));
    let mut library = disk.library();
    let entry = library.games().remove(0);
    let game = library.replay(&entry).unwrap().to_solo().unwrap();
    let tally = game.board().tally();
    assert!(tally.garbage_rows < tally.rows);
    let figure = say!(count_rows, count = tally.garbage_rows);
    tab.until(|tab| tab.shows(&format!("Game over {figure}")));
}

#[test]
fn other_rules_are_said_to_be_unranked_and_race_no_best() {
    let (_world, disk, tab) = visit("?play=ultra");
    tab.place_pieces(10);
    tab.top_out();
    tab.choose(&["play-again"]);
    assert!(tab.get("best").is_string());
    set_rules(&tab, RuleSet::SURGE);
    tab.press(&[R]);
    assert!(tab.get("best").is_null() && tab.shows("not ranked"));
    tab.place_pieces(10);
    tab.top_out();
    tab.until(|tab| tab.has("play-again") && tab.shows("not ranked"));
    assert_eq!((tab.has("top-ten"), latest_rules(&disk)), (false, RuleSet::SURGE));

    tab.choose(&["menu", "play"]);
    assert!(tab.shows("are not ranked"));
    tab.choose(&["daily"]);
    tab.place_pieces(4);
    tab.top_out();
    assert_eq!(latest_rules(&disk), RuleSet::STANDARD);
}

#[test]
fn a_game_is_continued_and_retried_under_its_own_rules() {
    let (world, disk, tab) = visit("");
    set_rules(&tab, RuleSet::GENTLE);
    tab.choose(&["play", "marathon"]);
    tab.place_pieces(6);
    set_rules(&tab, RuleSet::STANDARD);
    tab.close();
    let tab = world.open(&disk, "");
    tab.choose(&["continue", "resume"]);
    for (then, rules) in
        [("same-pieces", RuleSet::GENTLE), ("play-again", RuleSet::GENTLE), ("menu", RuleSet::STANDARD)]
    {
        tab.top_out();
        assert_eq!(latest_rules(&disk), rules);
        tab.choose(&[then]);
    }
}

#[test]
fn a_ghost_is_raced_under_the_rules_that_it_played_by() {
    let (world, disk, tab) = visit("");
    set_rules(&tab, RuleSet::SURGE);
    tab.choose(&["play", "ultra"]);
    tab.place_pieces(10);
    tab.top_out();
    let mut library = disk.library();
    let entry = library.games().remove(0);
    let link = library.replay(&entry).unwrap().link("").unwrap().text;

    let friend = Disk::of("Ben");
    let tab = world.open(&friend, &link);
    tab.choose(&["race"]);
    tab.place_pieces(20);
    tab.top_out();
    tab.until(|tab| tab.shows(say!(solo_race_won)) && tab.shows("not ranked"));
    assert!(friend.games().iter().all(|game| game.rules() == RuleSet::SURGE));
}

#[test]
fn zen_waits_only_under_the_rules_that_are_chosen() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["play", "zen"]);
    tab.place_pieces(3);
    tab.press(&[P]);
    tab.choose(&["leave"]);
    set_rules(&tab, RuleSet::SURGE);
    tab.choose(&["zen"]);
    assert!(tab.get("screen") != "solo", "it asks which is meant");
    assert_eq!(disk.unfinished_pieces(), [3]);
}
