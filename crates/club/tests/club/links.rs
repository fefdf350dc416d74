use crate::support::{Device, entropy, new_club};
use cairnfall_club::{ClubError, ClubLink, Clubs, LinkError, PrivateLink};
use cairnfall_invite::Address;

const SITE: &str = "https://example.org/";

fn relays(count: usize) -> Vec<Address> {
    (0..count).map(|at| format!("wss://relay{at}.example.org").parse().unwrap()).collect()
}

#[test]
fn a_link_opens_as_people_paste_it() {
    let odd =
        ["ws://10.0.0.1:7000", "wss://10.0.0.2", "ws://example.org/nostr"].map(|it| it.parse().unwrap());
    let club = ClubLink::new(" Die  Müllers 👩🏽‍🚀", odd.to_vec(), entropy()).unwrap();
    assert_eq!((club.name(), club.relays()), ("Die Müllers 👩🏽‍🚀", &odd[..]));
    let link = club.link(SITE);
    for text in [
        format!("\u{feff}Join us: <{link}>. See you"),
        format!("{}\r\n  {} and more", &link[..50], &link[50..]),
        format!("> {}\n> {}", &link[..50], &link[50..]),
        link.replace("#club=", "%23CLUB%3D"),
        club.link(""),
    ] {
        assert!(ClubLink::is_link(&text) && !PrivateLink::is_link(&text));
        assert_eq!(ClubLink::from_link(&text), Ok(club.clone()));
    }
    assert!(club.room().is_long() && club.room() != new_club(club.name()).room());
    assert!(ClubLink::new("The Family", relays(5), entropy()).unwrap().link(SITE).len() < 220);
}

#[test]
fn a_cut_or_changed_link_is_refused_with_its_cause() {
    let link = new_club("Family").link("");
    for end in "#club=".len()..link.len() - 1 {
        assert_eq!(ClubLink::from_link(&link[..end]), Err(LinkError::Cut));
        let mut changed = link.clone();
        changed.replace_range(end..=end, if &link[end..=end] == "A" { "B" } else { "A" });
        assert!(
            matches!(ClubLink::from_link(&changed), Err(LinkError::Altered | LinkError::Cut)),
            "{changed}"
        );
    }
    assert_eq!(ClubLink::from_link(SITE), Err(LinkError::Foreign));
    assert_eq!(ClubLink::from_link(&link.repeat(2_000)), Err(LinkError::TooLong));
}

#[test]
fn names_relays_and_clubs_have_limits() {
    let made = |name: &str, relays| ClubLink::new(name, relays, entropy()).map(|link| link.relays().len());
    assert_eq!(made(" \u{200b}", relays(1)), Err(LinkError::NoName));
    assert_eq!(made(&"é".repeat(41), relays(1)), Err(LinkError::LongName));
    assert_eq!(made("Many", relays(9)), Err(LinkError::TooManyRelays));
    assert_eq!(made("Twice", [relays(8), relays(8)].concat()), Ok(8));

    let mut ada = Device::new("Ada");
    let clubs: Vec<_> =
        (0..Clubs::MAX_CLUBS).map(|_| ClubLink::new("A", relays(5), entropy()).unwrap()).collect();
    clubs.iter().for_each(|link| ada.clubs.join(&mut ada.library, link, &ada.person).unwrap());
    assert_eq!(ada.clubs.join(&mut ada.library, &clubs[0], &ada.person), Ok(()));
    assert_eq!(ada.clubs.join(&mut ada.library, &new_club("B"), &ada.person), Err(ClubError::TooManyClubs));
    assert_eq!(Clubs::links(&ada.library, ada.person.key()).len(), 8);
    let private = ada.clubs.private_link(&ada.person);
    assert_eq!(PrivateLink::from_link(&private.link(SITE)), Ok(private.clone()));
    assert!(private.clubs().count() == 8 && private.link(SITE).len() < 600);
}
