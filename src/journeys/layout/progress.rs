//! The page of progress: empty, with one game, and with charts.

use super::inspector::Inspector;
use crate::journeys::rig::{Disk, World};
use cairnfall_records::{Person, Replay};

pub fn tour(inspector: &mut Inspector) {
    let disk = Disk::of("Ada");
    let mut library = disk.library();
    let ada = library.who_is_playing("Ada", [1; 32]).player();
    library.add_person(&mut Person::new("Ben", [2; 32])).unwrap();
    let sprint = Replay::from_bytes(include_bytes!("../../../crates/records/tests/samples/sprint-1.cairn"));
    let sprint = sprint.unwrap().to_solo().unwrap();
    let tab = World::of_slow_devices().open(&disk, "");
    inspector.adopt(&tab);
    tab.choose(&["records"]);
    for (played_at, ids) in [(1_790_000_000, "progress"), (1_798_000_000, "progress weeks person")] {
        library.save(&Replay::solo(&sprint, ada.clone(), played_at)).unwrap();
        inspector.walk(&tab, ids);
        tab.choose(&["back"]);
    }
}
