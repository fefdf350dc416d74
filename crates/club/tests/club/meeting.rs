use crate::support::{Device, new_club};
use cairnfall_club::Clubs;

/// One greets the other. Returns every letter that the host carried.
fn meet(devices: [&mut Device; 2], mut is_lost: impl FnMut() -> bool) -> Vec<Vec<u8>> {
    let (mut post, mut carried) = (vec![(1, devices[0].clubs.greeting())], Vec::new());
    while let Some((to, letter)) = post.pop() {
        assert!(letter.len() <= Clubs::MAX_LETTER_BYTES && carried.len() < 100);
        if !is_lost() {
            post.extend(devices[to].clubs.hear(&letter).into_iter().map(|answer| (1 - to, answer)));
        }
        carried.push(letter);
    }
    devices.into_iter().for_each(|device| _ = device.settle());
    carried
}

#[test]
fn two_members_bring_each_other_up_to_date_in_the_clubs_they_share_though_letters_are_lost() {
    let (family, work) = (new_club("Family"), new_club("Work"));
    let (mut ada, mut ben) = (Device::member("Adelheid", &family), Device::member("Ben", &family));
    ada.join(&work);
    for skill in 0..9 {
        let mut other = Device::member("Cousin", &family);
        other.score(skill % 2);
        ada.hear_from(&other, &family);
    }
    (_, _) = (ada.score(2), ben.score(3));
    let mut count = 0;
    meet([&mut ada, &mut ben], || {
        count += 1;
        count == 7
    });
    assert!(ben.scores(&family).len() < 11);
    let carried = meet([&mut ben, &mut ada], || false).concat();
    assert_eq!((ada.scores(&family).len(), ada.scores(&family)), (11, ben.scores(&family)));
    assert!(ben.clubs.get(work.id()).is_none());
    for secret in [&b"Adelheid"[..], b"CFRP", ada.person.key().as_bytes()] {
        assert!(!carried.windows(secret.len()).any(|window| window == secret));
    }
    assert_eq!(meet([&mut ada, &mut ben], || false).len(), 3, "a greeting and two lists");
}

#[test]
fn a_stranger_learns_nothing_and_gets_no_answer() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let (mut stranger, mut loner) = (Device::member("Sam", &new_club("Family")), Device::new("Lou"));
    let (greeting, again) = (ada.clubs.greeting(), ada.clubs.greeting());
    assert_eq!(greeting.len(), loner.clubs.greeting().len());
    assert!(!greeting.windows(8).any(|window| again.windows(8).any(|other| other == window)));
    assert_eq!(meet([&mut stranger, &mut ada], || false).len(), 1);
    for letter in meet([&mut ada, &mut ben], || false) {
        assert!(stranger.clubs.hear(&letter).is_empty());
        assert!(
            [0, 1, letter.len() / 2, letter.len() - 1]
                .iter()
                .all(|&end| ben.clubs.hear(&letter[..end]).is_empty())
        );
    }
}
