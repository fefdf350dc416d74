//! What a player made is never lost.

use super::rig::{Disk, Tab, World, visit};
use crate::platform::{News, Request};
use cairnfall_records::{Replay, Unfinished};
use cairnfall_rules::{Action, Mode, Solo};
use macroquad::input::KeyCode::{Left, P, R, U};
use serde_json::{Value, json};

fn board(tab: &Tab) -> [Value; 4] {
    ["well", "pieces", "score", "hold"].map(|field| tab.get(field))
}

#[test]
fn every_mode_survives_a_pause_a_hidden_tab_and_a_reload_though_killed_after() {
    let endings: [fn(Tab); 3] = [|tab| tab.press(&[P]), |tab| tab.set_hidden(true), Tab::close];
    for (mode, end) in ["marathon", "sprint", "ultra", "dig", "daily", "zen", "practice", "cpu"]
        .into_iter()
        .zip(endings.iter().cycle())
    {
        let (world, disk, tab) = visit(&format!("?play={mode}"));
        tab.until(|tab| mode != "cpu" || tab.count("ticks") > 0);
        tab.place_pieces(9);
        let before = board(&tab);
        end(tab);
        let tab = world.open(&disk, "");
        tab.choose(&["continue"]);
        assert_eq!(board(&tab), before, "{mode}");
        assert_eq!(tab.get("paused"), !matches!(mode, "zen" | "practice"), "{mode}");
    }
}

#[test]
fn a_marathon_that_is_continued_goes_on_and_is_ranked() {
    let (world, disk, tab) = visit("?play=marathon");
    tab.play_until(|tab| tab.count("rows") >= 12);
    tab.set_hidden(true);
    drop(tab);
    let tab = world.open(&disk, "?play=marathon");
    tab.choose(&["resume"]);
    tab.top_out();
    tab.until(|tab| tab.shows("Your first result") && tab.has("top-ten"));
    assert!(Disk::solo(&disk.games()[0]).rows >= 12 && disk.unfinished().is_empty());
}

#[test]
fn a_sprint_that_is_continued_says_that_its_time_is_not_ranked() {
    let (world, disk, tab) = visit("?play=sprint");
    tab.place_pieces(3);
    tab.close();
    let tab = world.open(&disk, "?play=sprint");
    assert!(tab.shows("its time is not ranked"));
    tab.choose(&["resume"]);
    tab.play_until(|tab| tab.get("over") == true);
    tab.until(|tab| tab.shows("Continued, so not ranked"));
    assert_eq!(disk.games()[0].ranking(), None);
}

#[test]
fn a_game_killed_in_mid_play_loses_only_its_last_few_pieces() {
    let (_world, disk, tab) = visit("?play=zen");
    tab.place_pieces(12);
    drop(tab);
    assert_eq!(disk.unfinished_pieces(), [10]);
}

#[test]
fn a_match_is_continued_at_its_score() {
    let (world, disk, tab) = visit("?play=cpu");
    tab.top_out();
    drop(tab);
    let tab = world.open(&disk, "?play=cpu");
    tab.choose(&["go-on"]);
    assert_eq!(tab.get("wins"), json!([0, 1]));
    tab.top_out();
    assert_eq!((disk.games().len(), disk.library().rivalries()[0].matches), (1, [0, 1]));
}

#[test]
fn neither_a_race_nor_another_seed_takes_the_place_of_a_zen_game() {
    let (world, disk, tab) = visit("?play=zen");
    tab.place_pieces(12);
    tab.press(&[P]);
    tab.choose(&["give-up", "drastic", "play", "zen"]);
    tab.place_pieces(52);
    tab.close();
    world.wait(1000);
    let tab = world.open(&disk, "?play=zen&seed=5");
    tab.place_pieces(1);
    tab.close();
    let tab = world.open(&disk, "");
    tab.choose(&["records", "replays", "game-0", "race"]);
    tab.place_pieces(6);
    tab.close();
    assert_eq!(disk.unfinished_pieces(), [6, 1, 52]);
    let tab = world.open(&disk, "");
    tab.choose(&["continue", "game-0", "safe"]);
    assert!(tab.shows("ghost") && tab.count("pieces") == 6);
}

#[test]
fn a_reload_brings_back_the_same_ornaments() {
    let (world, disk, tab) = visit("?play=ornaments");
    (0..3).for_each(|_| tab.move_ornament(true));
    tab.until_is("at_rest", true);
    let tiles = tab.get("tiles");
    drop(tab);
    let tab = world.open(&disk, "?play=ornaments");
    assert_eq!((tab.get("tiles"), tab.count("moves")), (tiles, 3));
}

#[test]
fn a_tab_that_comes_back_takes_up_the_newer_play_of_another() {
    for (mode, field) in [("zen", "pieces"), ("ornaments", "moves")] {
        let play = |tab: &Tab| if mode == "zen" { tab.place_pieces(1) } else { tab.move_ornament(true) };
        let (world, disk, first) = visit(&format!("?play={mode}"));
        play(&first);
        first.set_hidden(true);
        let second = world.open(&disk, &format!("?play={mode}"));
        (0..2).for_each(|_| play(&second));
        second.set_hidden(true);
        world.wait(1_000);
        first.set_hidden(false);
        first.press(&[P]);
        assert_eq!(first.count(field), 3, "{mode}");
        assert!(first.shows("went on in another window"));
        first.close();
        second.close();
        assert_eq!(
            (disk.unfinished().len(), world.open(&disk, &format!("?play={mode}")).count(field)),
            (1, 3)
        );
    }
}

#[test]
fn a_tab_whose_game_has_ended_elsewhere_does_not_bring_it_back() {
    let (world, disk, first) = visit("?play=marathon");
    first.place_pieces(2);
    first.set_hidden(true);
    let second = world.open(&disk, "?play=marathon");
    second.choose(&["resume"]);
    second.top_out();
    first.set_hidden(false);
    first.press(&[R]);
    assert!(first.shows("ended in another window") && first.get("screen") == "title");
    assert_eq!((disk.games().len(), disk.unfinished().len()), (1, 0));
}

#[test]
fn restarts_and_undone_top_outs_file_no_replays() {
    let (_world, disk, tab) = visit("?play=practice");
    for _ in 0..5 {
        tab.place_pieces(1);
        tab.press(&[R]);
    }
    for _ in 0..3 {
        tab.top_out();
        tab.press(&[U]);
    }
    assert_eq!((disk.games().len(), disk.unfinished().len()), (0, 1));
}

#[test]
fn a_full_disk_makes_room_for_a_best() {
    let (_world, disk, tab) = visit("?play=sprint");
    for _ in 0..6 {
        tab.top_out();
        tab.press(&[R]);
    }
    disk.fill();
    tab.play_until(|tab| tab.get("over") == true);
    tab.until(|tab| tab.shows("Your first result"));
    assert!(disk.games()[0].ranking().is_some() && disk.games().len() < 7);
}

#[test]
fn with_no_room_at_all_ornaments_keeps_what_it_had_and_leaving_asks_first() {
    let (world, disk, tab) = visit("?play=ornaments");
    tab.miss_until_lives(2);
    disk.fill();
    tab.miss_until_lives(1);
    tab.press(&[P]);
    tab.choose(&["leave"]);
    assert!(tab.shows("Leave without saving?"));
    tab.choose(&["safe", "resume"]);
    tab.move_ornament(false);
    tab.until(|tab| tab.shows("Out of lives") && tab.shows("the disk is full"));
    assert_eq!((disk.games().len(), disk.unfinished().len()), (0, 1));
    disk.capacity.set(None);
    tab.choose(&["menu"]);
    world.wait(100);
    tab.choose(&["continue"]);
    tab.until(|tab| tab.shows("Out of lives"));
    assert_eq!((disk.games().len(), disk.unfinished().len()), (1, 0));
}

#[test]
fn zen_goes_on_from_its_well_when_it_outgrows_a_replay() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let mut library = disk.library();
    let ada = library.who_is_playing("Ada", [1; 32]);
    let mut game = Solo::new(Mode::Zen, 1);
    game.tick(&[Action::HardDrop], &mut |_| {});
    // Actions fill a replay sooner than hours do, and the same limit check covers both.
    (0..247_600).for_each(|_| _ = game.tick(&[Action::Left, Action::Right].repeat(4), &mut |_| {}));
    library.put_aside(&mut Unfinished::new(Replay::solo(&game, ada.player(), 0), ada.key()), 1).unwrap();

    let tab = world.open(&disk, "?play=zen");
    tab.press(&[Left]);
    let well = tab.get("well");
    tab.close();
    assert_eq!(world.open(&disk, "?play=zen").get("well"), well);
    assert_eq!((disk.unfinished_pieces(), disk.library().games()[0].is_record), (vec![0], true));
}

#[test]
fn a_browser_is_asked_to_keep_its_storage_once_there_is_something_in_it() {
    let (_world, _, tab) = visit("?play=marathon");
    tab.change(|device| device.may_forget = true);
    tab.place_pieces(1);
    assert!(!tab.take_requests().contains(&Request::KeepStorage));
    tab.top_out();
    assert!(tab.take_requests().contains(&Request::KeepStorage));
    tab.choose(&["menu", "records"]);
    assert!(tab.shows("install the game"));
}

#[test]
fn an_export_brings_back_the_person_the_records_and_the_game_in_progress() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let tab = world.open(&disk, "?play=marathon");
    tab.top_out();
    tab.choose(&["play-again"]);
    tab.place_pieces(7);
    tab.press(&[P]);
    tab.choose(&["leave", "records", "export-all"]);
    let Some(Request::SaveFile { bytes, .. }) = tab.take_requests().pop() else { panic!() };

    let cleared = Disk::of("");
    let tab = world.open(&cleared, "");
    tab.hear(News::Opened(Ok(bytes)));
    tab.until(|tab| tab.has("done") && tab.shows("Can now play here: Ada."));
    tab.choose(&["done", "continue"]);
    assert_eq!((tab.count("pieces"), cleared.games()), (7, disk.games()));
    assert!(tab.get("best").is_string());
}
