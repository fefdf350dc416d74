//! Chosen rules are shown before a match, hold in it, and stay with its replay.

use super::own_rules::{friday, kept};
use super::rig::{Disk, Friends, Party, Tab, World};
use crate::platform::News;
use cairnfall_records::{Player, Replay, Rulebook};
use cairnfall_rules::{Action, Dial, Duel, DuelRules, RuleSet, Seat};
use macroquad::input::KeyCode::{C, P, Space, W};

fn playing(tab: &Tab) {
    tab.until(|tab| tab.count("ticks") > 0 && tab.get("over") == false && tab.get("paused") == false);
}

fn stored_rules(disk: &Disk) -> Vec<RuleSet> {
    disk.games().iter().map(|game| game.rules()).collect()
}

#[test]
fn a_game_alone_is_played_by_the_chosen_rules_which_its_card_and_viewer_name() {
    let disk = Disk::of("Ada");
    let tab = World::new().open(&disk, "");
    tab.choose(&["play", "rule-set", "gentle", "done", "marathon"]);
    playing(&tab);
    tab.top_out();
    tab.choose(&["menu", "back", "records", "replays"]);
    assert!(tab.shows("Marathon · Gentle") && stored_rules(&disk) == [RuleSet::GENTLE]);
    tab.choose(&["game-0", "watch"]);
    assert!(tab.shows("Marathon · Gentle"));
    tab.choose(&["back", "rule-set"]);
    assert!(tab.shows("Slow and steady") && !tab.has("keep"));
}

#[test]
fn a_match_keeps_its_rules_when_it_is_continued_and_in_a_rematch_whatever_is_chosen_meanwhile() {
    let disk = Disk::with_settings("name = 'Ada'\nremembered.cpu_level = 1\nremembered.first_to = 1");
    let tab = World::new().open(&disk, "");
    tab.choose(&["versus-cpu", "rule-set", "surge", "change", "pieces", "hold", "done", "done", "start"]);
    playing(&tab);
    tab.press(&[C, Space]);
    assert!(tab.get("hold").is_null() && tab.count("pieces") == 1);

    let tab = tab.reload(&disk);
    tab.choose(&["versus-cpu", "rule-set", "gentle", "done", "start", "safe", "rule-set"]);
    assert!(tab.shows("Surge with 1 change"));
    tab.choose(&["back"]);
    for way_on in ["resume", "go-on"] {
        tab.choose(&[way_on]);
        playing(&tab);
        tab.top_out();
        tab.place("go-on");
        assert!(tab.shows("Custom"));
    }
    assert_eq!(stored_rules(&disk), [friday().rules; 2]);
}

#[test]
fn two_on_one_keyboard_and_a_local_party_play_by_the_chosen_rules_and_count_to_fifteen() {
    for (game, drop) in [("two-players", W), ("party", Space)] {
        let disk = Disk::with_settings("remembered.party_cpus = 2\nremembered.first_to = 15");
        let tab = World::new().open(&disk, "");
        tab.choose(&[game, "rule-set", "surge", "done", "start"]);
        playing(&tab);
        assert!(tab.shows("0/15"), "{}", tab.words());
        tab.press(&[drop]);
        tab.press(&[P]);
        assert!(tab.shows("Surge"));
        assert_eq!(disk.unfinished()[0].replay.summary().rules(), RuleSet::SURGE);
    }
}

#[test]
fn a_match_that_starts_from_the_address_names_rules_that_are_not_the_usual_ones() {
    let tab = World::new().open(&Disk::with_settings("remembered.match_rules = 'gentle'"), "?play=cpu");
    assert!(tab.get("toast").as_str().unwrap().contains("Gentle"));
}

#[test]
fn a_replay_from_when_previews_were_an_option_shows_them_among_its_rules_which_can_be_kept() {
    let mut duel = Duel::new(DuelRules { previews: 1, half_turns: false, ..DuelRules::default() }, 1);
    Seat::BOTH.into_iter().for_each(|seat| _ = duel.tick(seat, &[Action::HardDrop], &mut |_| {}));
    let replay = Replay::versus(&[duel], ["Ben", "Cat"].map(Player::human), None, 1);
    let disk = Disk::of("Ada");
    let tab = World::new().open(&disk, "");
    tab.hear(News::Opened(Ok(replay.to_bytes())));
    tab.choose(&["rule-set"]);
    assert!(tab.shows("Standard with 2 changes") && tab.shows("1, not 5") && !tab.shows("First to"));
    tab.choose(&["keep", "keep-now", "back", "watch"]);
    assert!(tab.shows("My rules"));
    let rules = RuleSet::STANDARD.with(Dial::Previews, 1).unwrap().with(Dial::HalfTurns, 0).unwrap();
    assert_eq!(kept(&disk), [Rulebook::new("My rules", rules, 2)]);
}

#[test]
fn a_guest_is_told_of_new_rules_reads_and_keeps_them_and_a_duel_is_played_under_surge() {
    let friends = Friends::in_lobby(World::of_slow_devices(), ["Ada", "Ben"]);
    let Friends { host, guest, disks, .. } = &friends;
    assert!(guest.shows("Standard") && guest.get("toast").is_null());
    guest.choose(&["ready"]);
    host.choose(&["rule-set", "surge"]);
    guest.until(|guest| guest.shows("The host has changed the rules"));
    assert_eq!(guest.get("online/scene/ready"), serde_json::json!([false, false]));

    // Nothing is heard of the editor until it closes.
    guest.choose(&["rule-set"]);
    host.choose(&["change", "pieces", "hold", "half-turns", "half-turns"]);
    assert!(guest.shows("every piece spins") && !guest.has("change"));
    host.choose(&["keep"]);
    host.write("rules-name", "Friday");
    host.choose(&["keep-now"]);
    guest.until(|guest| guest.shows("Custom") && guest.shows("Surge with 1 change"));
    assert!(!guest.shows("Friday") && guest.times_heard("The host has changed") == 2);
    guest.choose(&["keep"]);
    guest.write("rules-name", "Ada's");
    guest.choose(&["keep-now", "back"]);
    guest.until(|guest| guest.has("ready") && guest.shows("Ada's"));
    assert_eq!(kept(&disks[1]), [Rulebook::new("Ada's", friday().rules, 2)]);

    host.choose(&["surge", "done"]);
    guest.until(|guest| guest.times_heard("The host has changed") == 3);
    friends.guest_loses_match();
    guest.until(|guest| guest.has("rule-set") && guest.shows("Surge"));
    assert_eq!(disks.each_ref().map(stored_rules), [[RuleSet::SURGE]; 2]);
    guest.choose(&["leave", "records", "replays"]);
    assert!(guest.shows("Versus · Surge"));
}

#[test]
fn rules_are_pasted_into_a_room_and_a_guests_arrival_does_not_close_the_editor() {
    let (world, disk) = (World::of_slow_devices(), Disk::of("Ada"));
    let host = world.open(&disk, "");
    host.choose(&["play-a-friend", "invite", "rule-set"]);
    host.hear(News::Pasted(friday().link("")));
    host.choose(&["use", "change"]);
    let guest = world.open(&Disk::of("Ben"), Party::LINK);
    guest.until(|guest| guest.has("ready") && guest.shows("Surge with 1 change"));
    assert!(host.has("gravity") && guest.get("online/scene/terms/first_to") == 7);
    assert_eq!(guest.times_heard("The host has changed"), 0);
    let host = host.reload(&disk);
    host.until(|host| host.has("ready") && host.shows("Пятница"));
}

#[test]
fn a_party_plays_under_surge_and_a_latecomer_and_a_watcher_are_shown_it() {
    let mut party = Party::in_lobby(&["rule-set", "surge", "done", "game-battle"], &["Ada", "Ben", "Cat"]);
    party.until_all(|tab| tab.shows("Surge"));
    party.start();
    party.admit("Dee", Party::LINK);
    party.admit("Eve", Party::WATCH);
    let [ada, _, _, late, watcher] = &party.tabs[..] else { unreachable!() };
    late.until(|late| late.shows("Battle · Surge · first to 2"));
    late.choose(&["watch"]);
    watcher.choose(&["menu", "rule-set"]);
    assert!(watcher.shows("every piece spins") && !watcher.has("change"));
    for stage in ["intermission", "result"] {
        party.lose(&[2, 1]);
        ada.until_is("online/stage", stage);
    }
    party.tabs[1].until_is("online/stage", "result");
    assert!(party.disks[..2].iter().all(|disk| stored_rules(disk) == [RuleSet::SURGE]));
}

#[test]
fn a_race_and_a_tournament_take_the_rules_that_the_host_last_chose() {
    for game in ["game-race", "game-turns"] {
        let (world, disk) = (World::of_slow_devices(), Disk::of("Ada"));
        let host = world.open(&disk, &friday().link("https://example.org/"));
        host.choose(&["play-a-friend", "invite", game]);
        let mut party = Party { world, disks: vec![disk], tabs: vec![host] };
        party.admit("Ben", Party::LINK);
        party.until_all(|tab| tab.roster().len() == 2);
        party.start();
        for tab in &party.tabs {
            tab.press(&[C, Space]);
            tab.until(|tab| tab.count("pieces") == 1);
            assert!(tab.get("hold").is_null() && tab.shows("0/7"), "{game}");
        }
    }
}
