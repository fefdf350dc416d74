//! The page of progress, and what feeds it.

use super::rig::{Disk, Tab, World};
use crate::platform::Request;
use cairnfall_records::{Person, Replay, Storage};
use cairnfall_rules::{Action, Mode, Solo};

fn topped_out(mode: Mode, seed: u64) -> Solo {
    let mut game = Solo::new(mode, seed);
    while game.ending().is_none() {
        game.tick(&[Action::HardDrop], &mut |_| {});
    }
    game
}

/// A day apart, and with no summaries, as an earlier release left them.
fn with_old_games(name: &str, games: u64) -> Disk {
    let disk = Disk::of(name);
    let player = disk.library().who_is_playing(name, [1; 32]).player();
    for seed in 0..games {
        let replay =
            Replay::solo(&topped_out(Mode::Ultra, seed), player.clone(), 1_700_000_000 + seed * 86_400);
        disk.write(&format!("records/{}.cairn", replay.summary().id()), &replay.to_bytes()).unwrap();
    }
    disk
}

fn open_progress(disk: &Disk) -> Tab {
    let tab = World::new().open(disk, "");
    tab.choose(&["records", "progress"]);
    tab
}

fn summaries(disk: &Disk) -> usize {
    let mut library = disk.library();
    library.history(library.people()[0].key()).games().len()
}

fn exported(tab: &Tab) -> Vec<String> {
    let text = |request| match request {
        Request::SaveFile { bytes, .. } => String::from_utf8(bytes).ok(),
        _ => None,
    };
    tab.take_requests().into_iter().filter_map(text).collect()
}

#[test]
fn the_page_is_sensible_with_no_game_one_and_two_and_each_person_has_their_own() {
    let disk = Disk::of("Ada");
    let tab = open_progress(&disk);
    assert!(tab.shows("No games yet") && !tab.has("export-csv") && !tab.has("person"));
    let play = || World::new().open(&disk, "?play=ultra").top_out();
    play();
    tab.choose(&["back", "progress"]);
    assert!(tab.shows("Ultra") && tab.shows("Games 1") && tab.shows("Play another game"), "{}", tab.words());
    let another = tab.world.open(&disk, "?play=ultra");
    another.top_out();
    disk.library().add_person(&mut Person::new("Ben", [2; 32])).unwrap();
    tab.choose(&["back", "progress", "weeks"]);
    assert!(tab.shows("Games 2") && tab.shows("Week of 21 Dec 2026"), "{}", tab.words());
    let reading = tab.with_context(|context| context.ui.reading());
    assert!(reading.items.iter().any(|item| item.name.starts_with("Chart of Score from 26 Dec 2026")));
    tab.choose(&["person"]);
    assert!(tab.shows("Ben") && tab.shows("No games yet"), "{}", tab.words());
}

#[test]
fn old_games_are_added_a_few_in_each_turn_through_a_kill_and_then_the_page_rests() {
    let disk = with_old_games("Ada", 1_500);
    let tab = open_progress(&disk);
    let known =
        |tab: &Tab| tab.with_context(|context| context.library.history(context.person().key()).games().len());
    tab.until(|tab| tab.shows("Adding earlier games"));
    for _ in 0..5 {
        let before = known(&tab);
        tab.change(|_| {});
        assert!((1..=40).contains(&(known(&tab) - before)) && !tab.has("export-csv"));
    }
    drop(tab);
    assert!((1..1_500).contains(&summaries(&disk)));
    let tab = open_progress(&disk);
    tab.until(|tab| tab.has("export-csv"));
    assert!(tab.shows("Games 1,500") && summaries(&disk) == 1_500);
    tab.world.wait(1_000);
    assert!(!tab.stance().goes_on_hidden);
}

#[test]
fn a_full_disk_that_can_spare_nothing_still_shows_every_game() {
    let disk = with_old_games("Ada", 5);
    disk.fill();
    let tab = open_progress(&disk);
    tab.until(|tab| tab.shows("Games 5"));
    assert_eq!((disk.games().len(), summaries(&disk)), (5, 0));
}

#[test]
fn a_double_tap_exports_one_file_with_a_line_for_each_game() {
    let disk = Disk::of("=A1,\"x\"");
    let mut library = disk.library();
    let person = library.who_is_playing("=A1,\"x\"", [1; 32]);
    let sample = Replay::from_bytes(include_bytes!("../../crates/records/tests/samples/sprint-1.cairn"));
    library.save(&Replay::solo(&sample.unwrap().to_solo().unwrap(), person.player(), 1_798_286_461)).unwrap();
    let tab = open_progress(&disk);
    let button = tab.place("export-csv");
    (0..2).for_each(|_| tab.click(button));
    let files = exported(&tab);
    let lines: Vec<_> = files[0].split("\r\n").collect();
    assert!(files.len() == 1 && lines[0].starts_with("\u{feff}player,played_at,mode,"));
    assert_eq!(
        lines[1..],
        [r#""'=A1,""x""",2026-12-26 12:01:01,sprint,1,1,1,0,54.48,8744,40,104,7,1.90,7.70,104,50,,"#, ""]
    );
}
