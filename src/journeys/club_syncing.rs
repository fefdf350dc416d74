//! A club keeps itself up to date behind the menus.

use super::rig::relays::Mood;
use super::rig::{Disk, Tab, World};
use crate::context::SyncStatus;
use crate::platform::SECOND;
use cairnfall_club::{ClubLink, Period};
use std::rc::Rc;

const RELAY: &str = "wss://relay.example";

fn link() -> ClubLink {
    ClubLink::new("The Family", vec![RELAY.parse().unwrap()], [7; 32]).unwrap()
}

/// The setting for relays is off, and the club's is used all the same.
fn member(world: &Rc<World>, name: &str) -> Disk {
    let disk = Disk::with_settings(&format!(
        "name = '{name}'\nonline.relays = 'none'\ndisplay.reduced_motion = true"
    ));
    world.open(&disk, "").with_context(|context| {
        let person = context.person().clone();
        context.clubs.model.join(&mut context.library, &link(), &person).unwrap();
    });
    disk
}

fn status(tab: &Tab) -> SyncStatus {
    tab.with_context(|context| context.clubs.status(link().id()))
}

#[track_caller]
fn until_synced(tab: &Tab) {
    tab.world.wait(1_000);
    tab.until(|tab| matches!(status(tab), SyncStatus::Synced { .. }));
    tab.world.wait(500);
}

/// The names on all of the club's tables.
fn scorers(tab: &Tab) -> Vec<String> {
    tab.with_context(|context| {
        let club = context.clubs.model.get(link().id()).unwrap();
        let rows =
            club.boards(Period::AllTime).into_iter().flat_map(|board| club.table(board, Period::AllTime));
        rows.map(|row| row.name).collect()
    })
}

fn newcomer_sees(world: &Rc<World>) -> Vec<String> {
    let tab = world.open(&member(world, "Newcomer"), "");
    until_synced(&tab);
    scorers(&tab)
}

#[test]
fn a_player_in_no_club_opens_no_socket() {
    let world = World::new();
    let tab = world.open(&Disk::of("Ann"), "?play=marathon");
    tab.top_out();
    world.skip(3600 * SECOND);
    world.wait(3_000);
    assert_eq!(world.relays.total(|relay| relay.dials), 0);
}

#[test]
fn a_best_goes_out_after_its_game_and_nothing_during_it() {
    let world = World::new();
    let tab = world.open(&member(&world, "Ann"), "?play=marathon");
    tab.place_pieces(3);
    assert_eq!(world.relays.total(|relay| relay.dials), 0);
    tab.top_out();
    tab.until(|tab| tab.has("play-again"));
    until_synced(&tab);
    drop(tab);
    assert_eq!(newcomer_sees(&world), ["Ann"]);
}

#[test]
fn a_game_ends_the_sync_under_way_and_it_is_taken_up_afterwards() {
    let world = World::new();
    let disk = member(&world, "Ann");
    world.relays.at(RELAY).mood = Mood::Hanging;
    let tab = world.open(&disk, "?play=marathon");
    tab.top_out();
    tab.until(|tab| tab.world.relays.at(RELAY).open_sockets == 1);
    tab.choose(&["play-again"]);
    assert_eq!(world.relays.at(RELAY).open_sockets, 0);
    world.relays.at(RELAY).mood = Mood::Willing;
    tab.top_out();
    until_synced(&tab);
    assert_eq!(newcomer_sees(&world), ["Ann"]);
}

#[test]
fn a_best_made_offline_goes_out_later_even_after_a_kill() {
    for is_killed in [false, true] {
        let world = World::new();
        world.relays.at(RELAY).mood = Mood::Down;
        let disk = member(&world, "Ann");
        let mut tab = world.open(&disk, "?play=marathon");
        tab.top_out();
        tab.until(|tab| status(tab) == SyncStatus::Unreachable { has_unsent: true });
        world.relays.at(RELAY).mood = Mood::Willing;
        if is_killed {
            drop(tab);
            tab = world.open(&disk, "");
        } else {
            world.skip(15 * SECOND);
        }
        until_synced(&tab);
        assert_eq!(newcomer_sees(&world), ["Ann"]);
    }
}

#[test]
fn an_idle_title_is_still_between_syncs_and_hears_of_a_best_by_itself() {
    let world = World::new();
    let ben = world.open(&member(&world, "Ben"), "");
    until_synced(&ben);
    let dials = world.relays.at(RELAY).dials;
    world.wait(5_000);
    assert_eq!((SECOND / ben.pace().unwrap().turn, ben.stance().goes_on_hidden), (9, false));
    assert_eq!(world.relays.total(|relay| relay.dials + relay.open_sockets), dials);
    let ann = world.open(&member(&world, "Ann"), "?play=marathon");
    ann.top_out();
    until_synced(&ann);
    assert!(scorers(&ben).is_empty());
    world.skip(300 * SECOND);
    until_synced(&ben);
    assert_eq!(scorers(&ben), ["Ann"]);
}

#[test]
fn a_sync_after_a_reload_reads_only_the_news_however_often_it_is_asked_for() {
    let world = World::new();
    let disk = member(&world, "Ann");
    let tab = world.open(&disk, "");
    until_synced(&tab);
    let relay = world.relays.at(RELAY);
    let (bytes, dials, events) = (relay.bytes, relay.dials, relay.arrivals.len());
    drop(relay);
    let tab = tab.reload(&disk);
    until_synced(&tab);
    assert!(world.relays.at(RELAY).bytes - bytes < 1000);
    assert_eq!(world.relays.at(RELAY).dials - dials, 1);
    // Once the gap between syncs has passed, the first request is met at once and all the others by one more.
    world.wait(4_000);
    for _ in 0..15 {
        tab.with_context(|context| context.clubs.sync_now(link().id()));
        world.wait(100);
    }
    until_synced(&tab);
    let relay = world.relays.at(RELAY);
    assert_eq!((relay.dials - dials, relay.arrivals.len()), (3, events));
}

#[test]
fn two_tabs_and_a_full_disk_still_get_the_news_and_post_nothing_twice() {
    let world = World::new();
    let ann = world.open(&member(&world, "Ann"), "?play=marathon");
    ann.top_out();
    until_synced(&ann);
    let disk = member(&world, "Ben");
    let first = world.open(&disk, "");
    until_synced(&first);
    let events = world.relays.at(RELAY).arrivals.len();
    disk.fill();
    let second = first.duplicate(&disk);
    until_synced(&second);
    assert_eq!((scorers(&first), scorers(&second)), (vec!["Ann".into()], vec!["Ann".into()]));
    assert_eq!(world.relays.at(RELAY).arrivals.len(), events);
    world.skip(70 * SECOND);
    let cat = world.open(&member(&world, "Cat"), "?play=marathon");
    cat.top_out();
    until_synced(&cat);
    second.with_context(|context| context.clubs.sync_now(link().id()));
    until_synced(&second);
    assert_eq!(scorers(&second).len(), 2);
}
