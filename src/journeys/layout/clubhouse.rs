//! A club: starting it, joining it, its pages, its room and the private link.

use super::inspector::Inspector;
use crate::journeys::rig::{Disk, World};
use crate::platform::News;

pub fn tour(inspector: &mut Inspector) {
    let (world, disks) = (World::of_slow_devices(), ["Ada", "Ben"].map(Disk::of));
    disks.iter().for_each(|disk| world.play_ultra(disk, 0));
    let ada = world.open(&disks[0], "");
    inspector.adopt(&ada);
    inspector.walk(&ada, "clubs open back start join");
    ada.write("club-name", "Dee");
    inspector.walk(&ada, "join copy");
    let link = ada.copied();
    ada.choose(&["done"]);
    ada.until_synced();

    let ben = world.open(&disks[1], &link);
    inspector.adopt(&ben);
    ben.write("name", " Cat");
    inspector.walk(&ben, "join drastic");
    ben.until_synced();
    inspector.walk(&ben, "today week members back more clubs back leave safe private-link drastic copy");
    ada.hear(News::Pasted(ben.copied()));
    inspector.look(&ada);
    drop(ben);
    inspector.walk(&ada, "back room invite");
    drop(ada);

    world.play_ultra(&disks[1], 7);
    world.visit_club(&disks[1]);
    let ada = world.open(&disks[0], "");
    inspector.adopt(&ada);
    ada.place("club-news");
    inspector.look(&ada);
}
