//! One person on several devices, and several people on one.

use crate::rows;
use crate::support::{Device, entropy, new_club, ultra};
use cairnfall_club::{Club, ClubLink};
use cairnfall_records::{Backup, Imported, Person};

/// Until neither has anything new.
fn converse(one: &mut Device, other: &mut Device, link: &ClubLink) {
    assert!((0..5).any(|_| one.hear_from(other, link) + other.hear_from(one, link) == 0), "they never agree");
}

fn say_farewell(device: &mut Device, link: &ClubLink) {
    assert!(device.club(link).owes_farewell());
    device.clubs.get_mut(link.id()).unwrap().farewell_sent();
    device.settle();
}

#[test]
fn a_private_link_brings_back_bests_and_the_clubs_joined_since_even_from_one_that_was_left() {
    let (family, work) = (new_club("Family"), new_club("Work"));
    let mut ada = Device::member("Ada", &family);
    let mut cleared = ada.second();
    let best = ada.score(2);
    ada.join(&work);
    ada.leave(&family);
    assert_eq!(cleared.library.people(), [cleared.person.clone()], "the stand-in has given way");
    cleared.hear_from(&ada, &family);
    assert!(!cleared.club(&family).has(ada.person.key()) && cleared.club(&work).has(ada.person.key()));
    cleared.hear_from(&ada, &work);
    assert_eq!(cleared.scores(&work), rows([("Ada", best)]));
    assert!(matches!(&cleared.library.top_ten(ultra())[..], [own] if !own.is_lent() && own.is_record));
    converse(&mut ada, &mut cleared, &work);
}

#[test]
fn a_device_that_has_people_gains_one_and_keeps_the_club_until_the_last_is_removed() {
    let link = new_club("Family");
    let (mut ada, mut tablet) = (Device::member("Ada", &link), Device::member("", &link));
    let best = ada.score(1);
    tablet.hear_from(&ada, &link);
    let guest = tablet.clubs.restore(&mut tablet.library, &ada.clubs.private_link(&ada.person)).unwrap();
    tablet.settle();
    assert_eq!((tablet.library.people().len(), tablet.library.games().len()), (2, 1));
    assert!(tablet.club(&link).members().iter().all(|member| member.is_here));
    tablet.library.remove_person(&guest).unwrap();
    tablet.settle();
    assert_eq!(tablet.scores(&link), rows([("Ada", best)]), "removing is not leaving");
    tablet.library.remove_person(&tablet.person).unwrap();
    tablet.settle();
    assert_eq!((tablet.clubs.all().len(), tablet.stored_bytes("club")), (0, 0));
}

#[test]
fn leaving_withdraws_on_all_devices_and_rejoining_works() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let mut phone = ada.second();
    let (best, bens) = (ada.score(2), ben.score(1));
    phone.score(3);
    let (before, unheard) = (ada.parcels(&link), phone.parcels(&link));
    converse(&mut ada, &mut ben, &link);
    ada.leave(&link);
    assert_eq!(ada.library.top_ten(ultra()).len(), 1);
    ben.hear_from(&ada, &link);
    ben.take(&link, &[before, unheard].concat());
    assert_eq!((ben.scores(&link), ben.club(&link).members().len()), (rows([("Ben", bens)]), 1));
    assert_eq!(ben.reopened().library.top_ten(ultra()).len(), 1);
    phone.hear_from(&ben, &link);
    assert_eq!(phone.clubs.of(phone.person.key()).count(), 0);
    say_farewell(&mut ada, &link);
    assert_eq!((ada.clubs.all().len(), ada.stored_bytes("club-")), (0, 0));

    ada.join(&link);
    converse(&mut ada, &mut ben, &link);
    assert_eq!(ben.scores(&link), rows([("Ada", best), ("Ben", bens)]));
    phone.hear_from(&ada, &link);
    assert!(phone.club(&link).has(phone.person.key()) && !phone.club(&link).owes_farewell());
}

#[test]
fn joining_afresh_outlasts_a_leaving_that_this_device_never_heard_of() {
    let (link, mut ada) = (new_club("Family"), Device::new("Ada"));
    let (mut phone, mut ben) = (ada.second(), Device::member("Ben", &link));
    ada.join(&link);
    ada.leave(&link);
    ben.hear_from(&ada, &link);
    phone.join(&link);
    let score = phone.score(1);
    converse(&mut phone, &mut ben, &link);
    assert_eq!(ben.scores(&link), rows([("Ada", score)]));
}

#[test]
fn a_farewell_outlives_its_person() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    ada.score(1);
    ben.hear_from(&ada, &link);
    ada.clubs.leave(&mut ada.library, link.id(), &ada.person).unwrap();
    ada.library.remove_person(&ada.person).unwrap();
    let mut next = ada.reopened();
    assert!(next.club(&link).parcels().all(|parcel| next.club(&link).is_own(parcel)));
    ben.hear_from(&next, &link);
    assert_eq!(ben.scores(&link), []);
    say_farewell(&mut next, &link);
    assert_eq!(next.stored_bytes("club"), 0);
}

#[test]
fn a_restored_home_is_in_its_clubs_as_a_new_device() {
    let link = new_club("Family");
    let mut ada = Device::member("Ada", &link);
    ada.library.add_person(&mut Person::new("Kid", entropy())).unwrap();
    ada.score(1);
    let (mut new, mut tally) = (Device::new(""), Imported::default());
    let mut backup = Backup::from_bytes(&ada.library.export().unwrap()).unwrap();
    while backup.remaining() > 0 {
        new.library.import_next(&mut backup, &mut tally).unwrap();
    }
    while new.clubs.work(&mut new.library, new.now) {}
    assert_eq!((new.scores(&link), new.club(&link).members().len()), (ada.scores(&link), 1));
    assert!(new.club(&link).parcels().all(|parcel| ada.club(&link).parcel(parcel.address()).is_none()));
}

#[test]
fn a_copied_home_moves_to_another_address_and_no_best_is_lost() {
    for (originals, copys) in [(&[4][..], &[2, 3][..]), (&[2], &[4]), (&[4], &[])] {
        let link = new_club("Family");
        let mut ada = Device::member("Ada", &link);
        ada.score(1);
        let mut copy = ada.copied();
        let mut scores: Vec<_> = originals.iter().map(|&skill| ada.score(skill)).collect();
        scores.extend(copys.iter().map(|&skill| copy.score(skill)));
        converse(&mut copy, &mut ada, &link);
        assert_ne!(ada.club(&link).device_secret(), copy.club(&link).device_secret());
        let best = rows([("Ada", scores.into_iter().max().unwrap())]);
        assert_eq!((ada.scores(&link), copy.reopened().scores(&link)), (best.clone(), best));
    }
}

#[test]
fn two_windows_are_one_device() {
    let link = new_club("Family");
    let mut one = Device::member("Ada", &link);
    let (mut other, secret) = (one.reopened(), one.club(&link).device_secret());
    one.score(1);
    let older = one.parcels(&link);
    let best = one.score(2);
    other.take(&link, &[one.parcels(&link), older].concat());
    converse(&mut one, &mut other, &link);
    assert_eq!((other.scores(&link), other.club(&link).device_secret()), (rows([("Ada", best)]), secret));
    other.leave(&link);
    one.settle();
    assert_eq!(one.clubs.of(one.person.key()).count(), 0);
}

#[test]
fn storage_that_is_cleared_again_and_again_keeps_the_best_and_few_parcels() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let best = ada.score(2);
    for _ in 0..Club::MAX_DEVICES + 2 {
        converse(&mut ada, &mut ben, &link);
        ada = ada.second();
    }
    assert_eq!(ben.scores(&link), rows([("Ada", best)]));
    assert_eq!(ben.parcels(&link).len(), 1 + 2 * Club::MAX_DEVICES);
}
