//! Many in one room. The first is the host.

use super::{Disk, Tab, World};
use macroquad::input::KeyCode;
use serde_json::Value;
use std::rc::Rc;

pub struct Party {
    pub world: Rc<World>,
    pub disks: Vec<Disk>,
    pub tabs: Vec<Tab>,
}

impl Party {
    pub const LINK: &str = "#v=1&room=ABCDEF";
    pub const WATCH: &str = "?watch=1#v=1&room=ABCDEF";

    /// The host presses `choices` on the invite, and then the others come.
    pub fn in_lobby(choices: &[&str], names: &[&str]) -> Self {
        let (world, disk) = (World::of_slow_devices(), Disk::of(names[0]));
        let host = world.open(&disk, "");
        host.choose(&[&["play-a-friend", "invite"], choices].concat());
        let mut party = Self { world, disks: vec![disk], tabs: vec![host] };
        names[1..].iter().for_each(|name| party.admit(name, Self::LINK));
        party.until_all(|tab| tab.roster().len() >= names.len());
        party
    }

    /// Ada, Ben and Cat, in the first round of a battle.
    pub fn in_battle() -> Self {
        let party = Self::in_lobby(&["game-battle"], &["Ada", "Ben", "Cat"]);
        party.start();
        party
    }

    pub fn admit(&mut self, name: &str, link: &str) {
        self.disks.push(Disk::of(name));
        self.tabs.push(self.world.open(&self.disks[self.tabs.len()], link));
    }

    pub fn reload(&mut self, index: usize) {
        let tab = self.tabs.remove(index).reload(&self.disks[index]);
        self.tabs.insert(index, tab);
    }

    #[track_caller]
    pub fn until_all(&self, is_done: impl Fn(&Tab) -> bool) {
        for tab in &self.tabs {
            tab.until(&is_done);
        }
    }

    /// Everyone who plays gets ready.
    #[track_caller]
    pub fn start(&self) {
        for tab in self.tabs.iter().filter(|tab| !tab.has("play")) {
            tab.choose(&["ready"]);
        }
        self.until_all(Tab::is_in_play);
    }

    /// These top out, one after another.
    #[track_caller]
    pub fn lose(&self, losers: &[usize]) {
        for &loser in losers {
            self.tabs[loser].drop_out();
        }
    }
}

impl Tab {
    pub fn is_in_play(&self) -> bool {
        self.get("online/stage") == "round" && self.get("online/scene/status") == "Playing"
    }

    #[track_caller]
    pub fn drop_out(&self) {
        self.until(|tab| tab.is_in_play() && tab.get("online/playing") == true && tab.get("over") == false);
        self.until(|tab| {
            tab.get("out") == true || tab.get("over") == true || (tab.press(&[KeyCode::Space; 2]), false).1
        });
    }

    /// Such as `Ada ready`, players first.
    pub fn roster(&self) -> Vec<String> {
        self.column("state")
    }

    /// Each one's name, and this field of theirs.
    pub fn column(&self, field: &str) -> Vec<String> {
        let line = |entry: &Value| format!("{} {}", entry["name"], entry[field]).replace('"', "");
        self.get("online/roster").as_array().into_iter().flatten().map(line).collect()
    }
}
