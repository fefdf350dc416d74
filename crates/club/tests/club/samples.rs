//! Version 1 of everything that a club stores or sends. Each line of the sample is a name and its bytes in hexadecimal.

use crate::support::{Device, Memory, NOW};
use cairnfall_club::{ClubLink, PrivateLink};
use cairnfall_records::{Backup, Imported};

fn samples() -> Vec<(String, Vec<u8>)> {
    let read = |(name, bytes): (&str, &str)| (name.to_owned(), hex::decode(bytes).unwrap());
    include_str!("version-1.txt").lines().map(|line| read(line.split_once(' ').unwrap())).collect()
}

fn sample(name: &str) -> Vec<u8> {
    samples().into_iter().find(|sample| sample.0 == name).unwrap().1
}

fn link() -> ClubLink {
    ClubLink::from_link(str::from_utf8(&sample("link")).unwrap()).unwrap()
}

fn leaders(device: &Device) -> Vec<String> {
    device.scores(&link()).into_iter().map(|row| row.0).collect()
}

#[test]
fn a_home_opens_and_has_nothing_new_to_say() {
    let memory = Memory::default();
    let home = samples()
        .into_iter()
        .filter_map(|(name, bytes)| Some((name.strip_prefix("home/")?.to_owned(), bytes)));
    memory.files.replace(home.collect());
    let (before, mut ben) = (memory.files.borrow().clone(), Device::on(memory.clone(), ""));
    ben.settle();
    assert_eq!(leaders(&ben), ["Ada"]);
    assert_eq!(*ben.memory.files.borrow(), before);
}

#[test]
fn links_and_letters_open() {
    assert_eq!((link().name(), link().relays()[0].websocket()), ("Family", "wss://relay.example.org".into()));
    let private = PrivateLink::from_link(str::from_utf8(&sample("private-link")).unwrap()).unwrap();
    assert_eq!((private.name(), private.clubs().collect()), ("Ben", vec![&link()]));
    let mut cat = Device::on(Memory::default(), "");
    cat.person = cat.clubs.restore(&mut cat.library, &private).unwrap();
    cat.settle();
    assert_eq!(["greeting", "ask", "give"].map(|name| cat.clubs.hear(&sample(name)).len()), [1, 2, 0]);
    cat.settle();
    assert_eq!(leaders(&cat), ["Ada"]);
}

#[test]
fn a_records_file_brings_its_membership() {
    let (mut device, mut backup) = (Device::new(""), Backup::from_bytes(&sample("records-file")).unwrap());
    while backup.remaining() > 0 {
        device.library.import_next(&mut backup, &mut Imported::default()).unwrap();
    }
    while device.clubs.work(&mut device.library, NOW) {}
    assert_eq!(device.club(&link()).members()[0].name, "Ben");
}
