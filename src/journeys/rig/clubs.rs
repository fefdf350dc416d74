//! Starting and joining clubs, and results to bring to them.

use super::{Disk, Tab, World};
use std::rc::Rc;

impl World {
    /// Gives the founder on the club's page, and its link.
    pub fn start_club(self: &Rc<Self>, disk: &Disk, name: &str) -> (Tab, String) {
        let tab = self.open(disk, "");
        tab.choose(&["records", "clubs", "start"]);
        tab.write("club-name", name);
        tab.choose(&["join", "copy"]);
        let link = tab.copied();
        tab.choose(&["done"]);
        tab.until_synced();
        (tab, link)
    }

    pub fn join_club(self: &Rc<Self>, disk: &Disk, link: &str) -> Tab {
        let tab = self.open(disk, link);
        tab.choose(&["join"]);
        tab.until_synced();
        tab
    }

    /// On the page of the player's one club.
    pub fn visit_club(self: &Rc<Self>, disk: &Disk) -> Tab {
        let tab = self.open(disk, "");
        tab.choose(&["clubs"]);
        tab.until_synced();
        tab
    }

    /// Stores a quick Ultra, in which more good pieces make a better score.
    pub fn play_ultra(self: &Rc<Self>, disk: &Disk, good_pieces: u32) {
        let tab = self.open(disk, "?play=ultra&seed=5");
        tab.place_pieces(good_pieces);
        tab.top_out();
        tab.close();
    }
}

impl Tab {
    /// Whether or not the relays could be reached.
    #[track_caller]
    pub fn until_synced(&self) {
        self.until_is("club/syncing", false);
        self.world.wait(200);
        self.until_is("club/syncing", false);
    }

    /// The names in the club's table, best first.
    pub fn places(&self) -> Vec<String> {
        let rows: Vec<(String, u64)> = serde_json::from_value(self.get("club/rows")).unwrap();
        rows.into_iter().map(|(name, _)| name).collect()
    }
}
