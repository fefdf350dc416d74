//! A club's standing room, and the merge in any room.

use super::rig::{Disk, Party, Tab, World};
use cairnfall_club::ClubLink;
use std::rc::Rc;

struct Family {
    world: Rc<World>,
    disks: Vec<Disk>,
    link: String,
}

impl Family {
    /// Its club has no relays, so whatever they learn of each other comes through a room.
    fn of(names: &[&str]) -> Self {
        let world = World::of_slow_devices();
        let link = ClubLink::new("The Family", Vec::new(), [7; 32]).unwrap().link("https://example.org/");
        let disks: Vec<_> = names.iter().map(|name| Disk::of(name)).collect();
        disks.iter().for_each(|disk| _ = world.join_club(disk, &link));
        Self { world, disks, link }
    }

    fn enter(&self, member: usize) -> Tab {
        let tab = self.world.open(&self.disks[member], &self.link);
        tab.choose(&["room"]);
        tab.until(|tab| ["inviting", "lobby"].iter().any(|stage| tab.get("online/stage") == *stage));
        tab
    }
}

#[track_caller]
fn until_together(tabs: &[&Tab]) {
    let is_in = |tab: &&Tab| {
        tab.get("online/stage") == "lobby"
            && tab.roster().len() == tabs.len()
            && tab.get("online/awaited").is_null()
    };
    tabs[0].until(|_| tabs.iter().all(is_in));
    assert_eq!(tabs.iter().filter(|tab| is_host(tab)).count(), 1);
}

fn is_host(tab: &Tab) -> bool {
    tab.get("online/hosting") == true
}

#[test]
fn the_first_to_come_hosts_and_the_next_takes_over_with_the_same_game() {
    let family = Family::of(&["Ada", "Ben", "Cat"]);
    let ada = family.enter(0);
    assert!(is_host(&ada) && ada.shows("Nobody else is here yet"));
    ada.choose(&["game-race"]);
    let (ben, cat) = (family.enter(1), family.enter(2));
    until_together(&[&ada, &ben, &cat]);
    let game = ada.get("online/scene/terms/game");

    cat.choose(&["menu", "play-meanwhile"]);
    ada.choose(&["back", "drastic"]);
    ada.until_is("screen", "club");
    until_together(&[&ben, &cat]);
    assert!(is_host(&ben) && ben.get("online/scene/terms/game") == game);
    ada.choose(&["room"]);
    until_together(&[&ada, &ben, &cat]);
    assert_eq!(family.disks.iter().map(Disk::tickets).collect::<Vec<_>>(), [1, 1, 1]);
}

#[test]
fn of_two_who_come_in_the_same_frame_one_hosts() {
    let family = Family::of(&["Ada", "Ben"]);
    let tabs = [0, 1].map(|member| family.world.open(&family.disks[member], &family.link));
    family.world.exchange().is_server_down.set(true);
    tabs.iter().for_each(|tab| tab.choose(&["room"]));
    family.world.exchange().is_server_down.set(false);
    until_together(&[&tabs[0], &tabs[1]]);
}

#[test]
fn a_reload_or_a_kill_keeps_each_ones_part_and_a_second_tab_is_someone_new() {
    let family = Family::of(&["Ada", "Ben"]);
    let (ada, ben) = (family.enter(0), family.enter(1));
    let (ada, ben) = (ada.reload(&family.disks[0]), ben.reload(&family.disks[1]));
    until_together(&[&ada, &ben]);
    drop(ada);
    let ada = family.enter(0);
    until_together(&[&ada, &ben]);
    assert!(is_host(&ada));

    let second_tab = family.enter(0);
    until_together(&[&ada, &ben, &second_tab]);
    second_tab.choose(&["back", "drastic"]);
    ada.choose(&["back", "drastic"]);
    ben.until_is("online/stage", "inviting");
    assert!(ben.shows("The Family"));
}

#[test]
fn a_host_whose_phone_sleeps_is_succeeded_and_wakes_as_a_guest() {
    let family = Family::of(&["Ada", "Ben"]);
    let (ada, ben) = (family.enter(0), family.enter(1));
    ada.set_frozen(true);
    family.world.wait(15_000);
    assert!(!is_host(&ben));
    ben.until_is("online/stage", "inviting");
    ada.set_frozen(false);
    until_together(&[&ada, &ben]);
    assert!(is_host(&ben));
}

#[test]
fn a_host_who_leaves_a_match_forfeits_it_and_the_winner_can_stay() {
    let family = Family::of(&["Ada", "Ben"]);
    let (ada, ben) = (family.enter(0), family.enter(1));
    [&ada, &ben].into_iter().for_each(|tab| tab.choose(&["ready"]));
    ada.until(Tab::is_in_play);
    ada.change(|device| device.is_page = false);
    ada.close();
    ben.until(|ben| ben.shows("You win"));
    ben.choose(&["go-on"]);
    ben.until_is("online/stage", "inviting");
}

#[test]
fn a_guest_comes_by_an_invitation_that_names_the_clubs_relays_and_not_the_club() {
    let world = World::of_slow_devices();
    let disk = Disk::with_settings("name = 'Ada'\nonline.relays = 'none'\nonline.this_network_only = true");
    let club =
        ClubLink::new("The Family", vec!["wss://relay.example.org".parse().unwrap()], [7; 32]).unwrap();
    let host = world.join_club(&disk, &club.link("https://example.org/"));
    host.choose(&["room", "invite"]);
    let host = host.reload(&disk);
    host.choose(&["invite", "copy"]);
    let invitation = host.copied();
    assert!(invitation.contains("relay.example.org") && !ClubLink::is_link(&invitation), "{invitation}");

    let guest = world.open(&Disk::of("Dan"), &invitation);
    guest.until_is("online/stage", "lobby");
    world.wait(2_000);
    assert!(!guest.shows("The Family") && guest.with_context(|context| context.clubs.model.all().is_empty()));
}

#[test]
fn guests_merge_through_a_host_who_is_no_member_and_reads_nothing() {
    let Family { world, disks, .. } = Family::of(&["Benedict", "Catherine"]);
    world.play_ultra(&disks[0], 7);
    world.play_ultra(&disks[1], 0);
    let host = world.open(&Disk::of("Dan"), "");
    host.choose(&["play-a-friend", "invite", "game-race"]);
    let stranger = world.open(&Disk::of("Eve"), Party::LINK);
    until_together(&[&host, &stranger]);
    world.wait(1_000);
    assert!(world.exchange().freight.borrow().is_empty());

    let guests: Vec<_> = disks.iter().map(|disk| world.open(disk, Party::LINK)).collect();
    until_together(&[&host, &stranger, &guests[0], &guests[1]]);
    world.wait(2_000);
    drop((host, stranger, guests));
    let freight = String::from_utf8_lossy(&world.exchange().freight.borrow()).into_owned();
    assert!(
        !freight.is_empty() && ["Benedict", "Catherine", "Family"].iter().all(|word| !freight.contains(word))
    );
    for disk in &disks {
        assert_eq!(world.visit_club(disk).places(), ["Benedict", "Catherine"]);
    }
    assert_eq!(world.relays.total(|relay| relay.dials), 0);
}

#[test]
fn one_who_comes_during_a_match_merges_only_when_it_is_over() {
    let family = Family::of(&["Ada", "Ben", "Cat"]);
    family.world.play_ultra(&family.disks[2], 0);
    let (ada, ben) = (family.enter(0), family.enter(1));
    [&ada, &ben].into_iter().for_each(|tab| tab.choose(&["ready"]));
    ada.until(Tab::is_in_play);
    let cat = family.world.open(&family.disks[2], &family.link);
    cat.choose(&["room"]);
    cat.until(Tab::is_in_play);
    family.world.exchange().freight.take();
    ben.drop_out();
    ben.until_is("online/stage", "intermission");
    assert!(family.world.exchange().freight.borrow().is_empty());
    ben.drop_out();
    ben.until(|ben| ben.with_context(|context| context.clubs.model.all()[0].members().len() == 3));
}
