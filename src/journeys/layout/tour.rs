//! A way through every screen that reads none of their words.

use super::inspector::Inspector;
use crate::journeys::rig::{Disk, Party, Tab, World};
use crate::language::Language;
use crate::platform::News;
use macroquad::input::KeyCode::{Escape, P, Right, Space, W};
use std::rc::Rc;

const FUMEN: &str = "v115@bhD8PeTLJvhAAAA";
const NAMES: [&str; 6] = ["Ada", "Ben", "Cat", "Dee", "Eve", "Fay"];
const CPUS: &str =
    "Flint Slate Basalt Quartz Gneiss Chalk Shale Jasper Onyx Pumice Agate Mica Marble Schist Tuff";
/// Words that no language translates: names, parts of addresses, and what the samples hold.
const GIVEN: &str = "Cairnfall CAIRNFALL ABCDEF ABC DEF ADA Dan";

macro_rules! sample {
    ($name:literal) => {
        &include_bytes!(concat!("../../../crates/records/tests/samples/", $name))[..]
    };
}

pub fn is_given(word: &str) -> bool {
    let languages = Language::ALL.iter().map(|language| language.name);
    NAMES.into_iter().chain(GIVEN.split(' ')).any(|given| given == word)
        || languages.into_iter().any(|name| name.contains(word))
}

/// A link scrolls in its field. A CPU's name under one of sixteen wells on a phone has twenty pixels in any language.
pub fn may_be_cut(text: &str) -> bool {
    is_link(text) || CPUS.split(' ').any(|name| crate::words::party_cpu_name(name) == Some(text))
}

pub fn is_link(text: &str) -> bool {
    text.contains("example.org")
}

pub fn everywhere(inspector: &mut Inspector) {
    for part in [menus, alone, records, on_one_device, ornaments, duel, battle, turns] {
        part(inspector);
    }
}

fn open(inspector: &mut Inspector, world: &Rc<World>, disk: &Disk, address: &str) -> Tab {
    let tab = world.open(disk, address);
    inspector.adopt(&tab);
    inspector.look(&tab);
    tab
}

fn visit(inspector: &mut Inspector, settings: &str) -> Tab {
    let disk = Disk::with_settings(&format!("name = 'Ada'\nremembered.cpu_level = 1\n{settings}"));
    open(inspector, &World::of_slow_devices(), &disk, "")
}

fn menus(inspector: &mut Inspector) {
    // The check of the connection refuses such a server before it opens a socket.
    let tab = visit(inspector, "online.server = ':'");
    inspector.walk(&tab, "language back how-to-play back name back settings touch try-it");
    tab.press(&[Escape]);
    inspector
        .walk(&tab, "back handling back sound back display figures in-a-match back back online back gamepad back two-players back");
    inspector.walk(&tab, "keyboard left-0 cancel back back play-a-friend check-connection done back");
    tab.change(|device| device.is_page = false);
    inspector.look(&tab);
}

fn alone(inspector: &mut Inspector) {
    let tab = open(inspector, &World::of_slow_devices(), &Disk::default(), "");
    inspector.walk(&tab, "play marathon skip start");
    tab.place_pieces(4);
    inspector.look(&tab);
    tab.top_out();
    inspector.walk(&tab, "share share");
    tab.hear(News::CopyRefused);
    inspector.look(&tab);
    inspector.walk(&tab, "done top-ten place-1 delete safe race pause leave back back menu");
    for mode in ["sprint", "ultra", "dig", "zen", "practice"] {
        inspector.walk(&tab, mode);
        tab.place_pieces(1);
        inspector.walk(&tab, "pause leave");
    }
    inspector.walk(&tab, "sprint safe give-up safe leave back continue game-0 cancel");
}

fn records(inspector: &mut Inspector) {
    let tab = visit(inspector, "");
    for replay in [sample!("sprint-1.cairn"), sample!("match-1.cairn"), sample!("party-3.cairn")] {
        tab.hear(News::Opened(Ok(replay.to_vec())));
        inspector.look(&tab);
        inspector.walk(&tab, "watch timeline");
        tab.world.wait(2_000);
        inspector.look(&tab);
        inspector.walk(&tab, "more back back");
    }
    tab.hear(News::Opened(Ok(sample!("records-2.cairns").to_vec())));
    tab.place("done");
    inspector.look(&tab);
    inspector.walk(&tab, "done records leaderboards back replays back head-to-head back people back open");
    tab.hear(News::Pasted(FUMEN.into()));
    inspector.look(&tab);
}

fn on_one_device(inspector: &mut Inspector) {
    let tab = visit(inspector, "remembered.first_to = 2\nremembered.party_cpus = 15");
    inspector.walk(&tab, "two-players seat-1 back start");
    for way_on in ["go-on", "leave back"] {
        tab.until(|tab| tab.count("ticks") > 0 && tab.get("over") == false);
        inspector.look(&tab);
        tab.until(|tab| tab.get("over") == true || (tab.press(&[W]), false).1);
        tab.place("leave");
        inspector.look(&tab);
        inspector.walk(&tab, way_on);
    }
    inspector.walk(&tab, "versus-cpu start pause leave back party start");
    tab.place_pieces(1);
    inspector.look(&tab);
    tab.until(|tab| tab.has("skip") || (tab.press(&[Space]), false).1);
    inspector.look(&tab);
    tab.press(&[Right, P]);
    inspector.look(&tab);
}

fn ornaments(inspector: &mut Inspector) {
    let tab = visit(inspector, "");
    inspector.walk(&tab, "ornaments small pause resume");
    tab.move_ornament(true);
    inspector.look(&tab);
    tab.miss_until_lives(0);
    tab.place("watch");
    inspector.look(&tab);
    inspector.walk(&tab, "watch");
    for _ in 0..3 {
        tab.press(&[Right]);
        inspector.look(&tab);
    }
}

fn duel(inspector: &mut Inspector) {
    let world = World::of_slow_devices();
    let host = open(inspector, &world, &Disk::of("Ada"), "");
    inspector.walk(&host, "play-a-friend invite");
    let guest = open(inspector, &world, &Disk::of(""), "");
    inspector.walk(&guest, "play-a-friend join");
    guest.write("code", "ABCDEF");
    guest.choose(&["join"]);
    inspector.look(&guest);
    let both = |inspector: &mut Inspector, stage: &str| {
        for tab in [&host, &guest] {
            tab.until_is("online/stage", stage);
            inspector.look(tab);
        }
    };
    both(inspector, "lobby");
    inspector.walk(&host, "rules done say GoodGame menu controls done invite back back safe ready");
    inspector.walk(&guest, "ready");
    for stage in ["intermission", "result"] {
        both(inspector, "round");
        guest.until_is("online/scene/status", "Playing");
        guest.top_out();
        both(inspector, stage);
    }
    [&host, &guest].into_iter().for_each(|tab| inspector.walk(tab, "ready"));
    host.until_is("online/scene/status", "Playing");
    guest.set_hidden(true);
    host.place("stop-waiting");
    inspector.look(&host);
    inspector.walk(&host, "stop-waiting drastic");
}

fn gather(inspector: &mut Inspector, choices: &[&str], names: &[&str]) -> Party {
    let party = Party::in_lobby(choices, names);
    party.tabs.iter().for_each(|tab| inspector.adopt(tab));
    party.tabs[..2].iter().for_each(|tab| inspector.look(tab));
    party
}

fn battle(inspector: &mut Inspector) {
    let mut party = gather(inspector, &["game-battle"], &NAMES[..3]);
    inspector.walk(&party.tabs[0], "rules even done tile-Cat kick safe menu people back menu scores back");
    party.start();
    party.admit("", Party::LINK);
    let [ada, ben, cat, late] = &party.tabs[..] else { unreachable!() };
    inspector.adopt(late);
    late.place("done");
    inspector.look(late);
    inspector.walk(late, "done watch");
    inspector.walk(ada, "menu end-match safe");
    for stage in ["intermission", "result"] {
        party.lose(&[2]);
        [ben, cat].into_iter().for_each(|tab| inspector.look(tab));
        party.lose(&[1]);
        ada.until_is("online/stage", stage);
        [ada, ben].into_iter().for_each(|tab| inspector.look(tab));
    }
    inspector.walk(ada, "lobby game-race rules teams done");
    inspector.look(ben);
    inspector.walk(ada, "back drastic");
    ben.until(|ben| !ben.get("online/failure").is_null() || ben.get("online/stage") == "ended");
    inspector.look(ben);
}

fn turns(inspector: &mut Inspector) {
    let party = gather(inspector, &["game-turns", "order", "order", "watch"], &NAMES[..4]);
    party.start();
    party.tabs.iter().for_each(|tab| inspector.look(tab));
}
