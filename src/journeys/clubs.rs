//! A club between its meetings: joining, its tables, its news, leaving, and the private link.

use super::rig::relays::Mood;
use super::rig::{Disk, Tab, World};
use crate::platform::News;
use cairnfall_club::Clubs;
use serde_json::json;
use std::rc::Rc;

const RELAY: &str = "wss://relay.example.org";

fn founder(name: &str) -> Disk {
    Disk::with_settings(&format!("name = '{name}'\nonline.relays = '{RELAY}'"))
}

/// Ada has played, started a club and gone.
fn adas_club() -> (Rc<World>, Disk, String) {
    let (world, disk) = (World::of_slow_devices(), founder("Ada"));
    world.play_ultra(&disk, 0);
    let (_, link) = world.start_club(&disk, "The Family");
    (world, disk, link)
}

fn dials(world: &World) -> usize {
    world.relays.total(|relay| relay.dials)
}

fn memberships(disk: &Disk) -> usize {
    let library = disk.library();
    library.people().iter().map(|person| Clubs::links(&library, person.key()).len()).sum()
}

fn private_link(tab: &Tab) -> String {
    tab.choose(&["more", "private-link"]);
    tab.place("drastic");
    assert!(tab.shows("can play and post as you") && !tab.has("copy"));
    tab.choose(&["drastic", "copy"]);
    tab.copied()
}

#[test]
fn three_who_are_never_online_together_share_a_table_and_the_title_leads_to_the_ghost() {
    let (world, ada, link) = adas_club();
    let (ben, cat) = (Disk::with_settings("name = 'Ben'\nonline.relays = 'none'"), Disk::of("Cat"));
    world.play_ultra(&ben, 14);
    world.play_ultra(&cat, 7);
    assert_eq!(world.join_club(&ben, &link).places(), ["Ben", "Ada"]);
    assert_eq!(world.join_club(&cat, &link).places(), ["Ben", "Cat", "Ada"]);

    let tab = world.open(&ada, "");
    tab.until(|tab| tab.shows("Ben took first place in Ultra"));
    tab.choose(&["club-news"]);
    tab.place_pieces(1);
    assert!(tab.words().to_lowercase().contains("ben"), "{}", tab.words());
    let tab = tab.reload(&ada);
    world.wait(1_000);
    assert!(!tab.has("club-news"));

    tab.choose(&["clubs", "week"]);
    assert_eq!(tab.places(), ["Ben", "Cat", "Ada"]);
    tab.choose(&["place-2"]);
    tab.place("watch");
    assert!(tab.shows("Cat") && tab.has("race") && !tab.has("delete"));
    tab.choose(&["back", "today"]);
    assert_eq!((tab.get("club/board"), tab.get("club/rows")), (json!("daily"), json!([])));
    tab.choose(&["back", "records", "leaderboards", "place-1"]);
    tab.place("watch");
    assert!(tab.shows("Ben") && !tab.has("delete"));
}

#[test]
fn news_of_a_game_with_no_ghost_leads_to_its_replay() {
    let (world, ada, link) = adas_club();
    let ben = Disk::of("Ben");
    let tab = world.open(&ben, "");
    tab.choose(&["ornaments", "small"]);
    tab.move_ornament(true);
    tab.miss_until_lives(0);
    tab.place("watch");
    tab.close();
    world.join_club(&ben, &link);

    let tab = world.open(&ada, "");
    tab.until(|tab| tab.shows("Watch the game"));
    tab.choose(&["club-news", "back"]);
    tab.place("play");
    assert!(!tab.has("club-news"));
}

#[test]
fn nothing_is_sent_or_stored_before_joining_and_a_name_is_needed() {
    let (world, _, link) = adas_club();
    let (before, disk) = (dials(&world), Disk::of(""));
    world.play_ultra(&disk, 0);
    let tab = world.open(&disk, &link);
    assert!(tab.shows("The Family") && tab.shows("go to everyone who has the club's link"));
    tab.choose(&["join"]);
    assert_eq!(tab.times_heard("Enter your name"), 1);
    tab.choose(&["back", "clubs", "back"]);
    world.wait(20_000);
    assert_eq!((dials(&world), memberships(&disk)), (before, 0));

    tab.hear(News::Pasted(format!("Join us!\r\n{link}.")));
    tab.write("name", "Ben");
    let join = tab.place("join");
    (0..2).for_each(|_| tab.click(join));
    tab.until_synced();
    assert_eq!((tab.get("club/members"), memberships(&disk)), (json!(["Ben", "Ada"]), 1));
    drop(tab);

    let tab = world.open(&disk, "");
    tab.hear(News::Opened(Ok(format!("\u{feff}{link}\n").into_bytes())));
    tab.place("room");
    assert!(!tab.stance().is_in_room);
    tab.hear(News::Pasted(link[..link.len() - 9].to_owned()));
    assert!(tab.shows("cut short"));
}

#[test]
fn someone_else_at_the_device_joins_as_themselves_and_shares_nothing_of_its_owner() {
    let (world, _, link) = adas_club();
    let disk = Disk::of("Ben");
    world.play_ultra(&disk, 7);
    let tab = world.open(&disk, &link);
    tab.write("name", "Cat");
    tab.choose(&["join", "safe"]);
    tab.until_synced();
    assert_eq!((tab.places(), disk.library().people().len()), (vec!["Ada".to_owned()], 2));

    tab.choose(&["back", "name", "person-0", "clubs"]);
    tab.place("start");
    assert!(!tab.has("club-0") && !tab.has("private-link"));
    tab.hear(News::Pasted(link));
    tab.choose(&["join"]);
    tab.until(|tab| tab.get("screen") == "club" && tab.places() == ["Ben", "Ada"]);
}

#[test]
fn a_second_club_has_tables_of_its_own() {
    let (world, _, link) = adas_club();
    let ben = founder("Ben");
    world.start_club(&ben, "Work");
    let tab = world.join_club(&ben, &link);
    tab.choose(&["back", "clubs"]);
    assert!(tab.shows("Work") && tab.shows("The Family"));
    let mut sizes = ["club-0", "club-1"].map(|club| {
        tab.choose(&[club]);
        let size = tab.places().len();
        tab.choose(&["back"]);
        size
    });
    sizes.sort();
    assert_eq!(sizes, [0, 1]);
}

#[test]
fn results_made_offline_go_out_later_though_the_game_was_killed() {
    let (world, ada, link) = adas_club();
    let ben = Disk::of("Ben");
    world.relays.at(RELAY).mood = Mood::Down;
    world.play_ultra(&ben, 7);
    let tab = world.join_club(&ben, &link);
    tab.choose(&["sync"]);
    tab.until(|tab| tab.times_heard("Offline") == 1);
    assert!(tab.shows("will go out later"));
    drop(tab);

    world.relays.at(RELAY).mood = Mood::default();
    assert!(world.visit_club(&ben).shows("Last synced: just now"));
    assert_eq!(world.visit_club(&ada).places(), ["Ben", "Ada"]);
}

#[test]
fn a_full_disk_refuses_a_join_in_words_and_it_works_once_there_is_room() {
    let (world, _, link) = adas_club();
    let disk = Disk::of("Ben");
    world.play_ultra(&disk, 0);
    let (before, tab) = (dials(&world), world.open(&disk, &link));
    disk.fill();
    tab.choose(&["join"]);
    world.wait(1_000);
    assert!(tab.shows("the disk is full") && dials(&world) == before, "{}", tab.words());
    disk.capacity.set(None);
    tab.choose(&["join"]);
    tab.until_synced();
    assert_eq!(tab.places().len(), 2);
}

#[test]
fn a_member_is_hidden_and_shown_and_one_who_leaves_is_withdrawn_in_every_tab() {
    let (world, ada, link) = adas_club();
    let ben = Disk::of("Ben");
    world.play_ultra(&ben, 7);
    let (leaver, second_tab) = (world.join_club(&ben, &link), world.visit_club(&ben));
    let tab = world.visit_club(&ada);
    tab.choose(&["members", "member-1"]);
    drop(tab);
    let tab = world.visit_club(&ada);
    assert_eq!(tab.places(), ["Ada"]);
    tab.choose(&["members", "member-1", "back"]);
    assert_eq!(tab.places(), ["Ben", "Ada"]);

    second_tab.set_hidden(true);
    leaver.choose(&["more", "leave", "safe"]);
    assert_eq!(memberships(&ben), 1);
    leaver.choose(&["leave", "drastic"]);
    second_tab.set_hidden(false);
    [&leaver, &second_tab].into_iter().for_each(|tab| tab.until_is("screen", "title"));
    world.wait(5_000);
    tab.choose(&["sync"]);
    tab.until_synced();
    assert_eq!((tab.places(), tab.get("club/members")), (vec!["Ada".to_owned()], json!(["Ada"])));
    assert_eq!(ben.games().len(), 1);
}

#[test]
fn the_private_link_brings_a_person_back_with_their_bests_after_storage_is_cleared() {
    let (world, ada, _) = adas_club();
    let link = private_link(&world.visit_club(&ada));
    let (before, cleared) = (dials(&world), Disk::default());
    let tab = world.open(&cleared, &link);
    assert!(tab.shows("Play as Ada") && tab.shows("The Family") && dials(&world) == before);
    tab.choose(&["restore"]);
    tab.until_synced();
    assert_eq!((tab.places(), tab.get("club/members")), (vec!["Ada".to_owned()], json!(["Ada"])));
    assert_eq!(cleared.library().people()[0].key(), ada.library().people()[0].key());
    drop(tab);
    world.open(&cleared, &link).until_is("screen", "club");
}
