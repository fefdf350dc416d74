//! Parcels made by hand from the documented layout, as a member with another program could.

use crate::rows;
use crate::support::{Device, NOW, entropy, long_marathon, new_club, ultra_game};
use cairnfall_club::{Club, ClubLink, Outcome, Period, Rubbish};
use cairnfall_identity::SecretKey;
use cairnfall_random::Random;
use cairnfall_records::{Checking, Player, Replay, Summary};

fn piece(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u16).to_le_bytes(), bytes].concat()
}

fn signed(link: &ClubLink, secret: &SecretKey, unsigned: &[u8]) -> Vec<u8> {
    let message = [&hex::decode(link.id().to_string()).unwrap(), unsigned].concat();
    [unsigned, &secret.sign("cairnfall parcel", &message).to_bytes()].concat()
}

fn parcel(link: &ClubLink, secret: &SecretKey, device: u64, slot: u8, body: &[u8]) -> Vec<u8> {
    let (key, number) = (secret.public(), device.to_le_bytes());
    signed(
        link,
        secret,
        &[&[1][..], key.as_bytes(), &number, &[slot], &number, &[7; 8], &[0; 2], body].concat(),
    )
}

fn replay_of(device: &Device, skill: u32) -> Vec<u8> {
    device.library.signed(Replay::solo(&ultra_game(skill), device.person.player(), NOW)).to_bytes()
}

/// With a last move changed. The signature does not cover the moves.
fn falsified(mut replay: Vec<u8>) -> Vec<u8> {
    let at = replay.len() - 10;
    replay[at] ^= 0x55;
    resealed(replay)
}

/// With its length and checksum made good.
fn resealed(mut replay: Vec<u8>) -> Vec<u8> {
    let end = replay.len() - 4;
    replay[5..9].copy_from_slice(&(end as u32 - 9).to_le_bytes());
    let add = |sum: u32, &byte: &u8| {
        (0..8).fold(sum ^ u32::from(byte), |sum, _| (sum >> 1) ^ ((sum & 1) * 0xedb8_8320))
    };
    let checksum = !replay[..5].iter().chain(&replay[9..end]).fold(!0, add);
    replay[end..].copy_from_slice(&checksum.to_le_bytes());
    assert!(Summary::claimed_by(&replay).is_ok());
    replay
}

#[test]
fn nobody_posts_under_anothers_key_or_carries_a_parcel_into_another_club() {
    let (link, other) = (new_club("Family"), new_club("Work"));
    let (ada, mut ben) = (Device::member("Ada", &other), Device::member("Ben", &link));
    let adas = ada.parcels(&other).remove(0);
    let resigned = signed(&link, ben.person.secret(), &adas[..adas.len() - 64]);
    let club = ben.clubs.get_mut(link.id()).unwrap();
    assert_eq!((club.take(&adas), club.take(&resigned)), (Err(Rubbish::Forged), Err(Rubbish::Forged)));
    assert_eq!((club.take(&[2]), club.take(&[1; 24_001])), (Err(Rubbish::Newer), Err(Rubbish::Malformed)));
    assert_eq!(club.members().len(), 1);
}

#[test]
fn only_a_members_own_signed_and_true_games_are_shown() {
    let link = new_club("Family");
    let (ada, eve, mut ben) = (Device::new("Ada"), Device::new("Eve"), Device::member("Ben", &link));
    let unsigned = |player| Replay::solo(&ultra_game(3), player, NOW).to_bytes();
    let games = [
        replay_of(&ada, 3),
        unsigned(eve.person.player()),
        unsigned(Player::human("Eve")),
        falsified(replay_of(&eve, 3)),
        b"CFRP and so on".to_vec(),
        replay_of(&eve, 1),
    ];
    ben.take(&link, &[parcel(&link, eve.person.secret(), 1, 1, &games.map(|game| piece(&game)).concat())]);
    let honest = rows([("Eve", ultra_game(1).board().tally().score)]);
    assert_eq!((ben.scores(&link), ben.reopened().scores(&link)), (honest.clone(), honest));
}

#[test]
fn invented_members_devices_and_parts_are_bounded_and_displace_nobody() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    ben.hear_from(&ada, &link);
    let eve = SecretKey::new(entropy());
    ben.take(&link, &(1..10).map(|device| parcel(&link, &eve, device, 1, &[])).collect::<Vec<_>>());
    assert_eq!(ben.parcels(&link).len(), 2 + Club::MAX_DEVICES);
    let part = [&[0; 16][..], &[0, 64], &piece(b"never whole")].concat();
    let parts: Vec<_> =
        (0..3 * 64).map(|at| parcel(&link, &eve, at / 64, 3 + (at % 64) as u8, &part)).collect();
    assert_eq!(ben.take(&link, &parts).iter().filter(|&&outcome| outcome == Outcome::New).count(), 128);
    let crowd: Vec<_> = (0..100).map(|_| parcel(&link, &SecretKey::new(entropy()), 1, 1, &[])).collect();
    assert_eq!(ben.take(&link, &crowd).last(), Some(&Outcome::Refused));
    assert!(ben.club(&link).is_full() && ben.club(&link).members().len() == Club::MAX_MEMBERS);
    let (score, mut ben) = (ada.score(1), ben.reopened());
    ben.hear_from(&ada, &link);
    assert_eq!(ben.scores(&link), rows([("Ada", score)]));
}

#[test]
fn nothing_that_a_member_signs_causes_a_panic_or_touches_anothers_row() {
    let link = new_club("Family");
    let (mut eve, mut ben) = (Device::member("Eve", &link), Device::member("Ben", &link));
    let (_, own, mut random) = (eve.score(1), ben.score(2), Random::new(1, 0));
    let parcels = eve.parcels(&link);
    for case in 0..300u64 {
        let mut bytes = parcels[case as usize % parcels.len()].clone();
        bytes.truncate(bytes.len() - 64);
        bytes[42..50].copy_from_slice(&case.to_le_bytes());
        let at = random.below(if case.is_multiple_of(3) { bytes.len() as u32 } else { 75 }) as usize;
        if case.is_multiple_of(7) {
            bytes.truncate(at)
        } else {
            bytes[at] = random.bits() as u8 >> random.below(8)
        }
        _ = ben.clubs.get_mut(link.id()).unwrap().take(&signed(&link, eve.person.secret(), &bytes));
        while ben.clubs.work(&mut ben.library, NOW) {}
    }
    assert_eq!(ben.reopened().scores(&link)[0], ("Ben".to_owned(), own));
}

#[test]
fn a_member_who_never_stops_sending_is_simulated_no_further_until_the_next_launch() {
    let link = new_club("Family");
    let (eve, mut ada, mut ben) =
        (Device::new("Eve"), Device::member("Ada", &link), Device::member("Ben", &link));
    let game = long_marathon(3_000);
    let long = eve.library.signed(Replay::solo(&game, eve.person.player(), NOW));
    let (cost, bytes) = (Checking::cost(long.summary()), long.to_bytes());
    // Each is another game, and is found false at once: its moves are missing.
    let cut = |sequence: u64| {
        let moves = sequence.to_le_bytes();
        piece(&resealed([&bytes[..300], &moves, &[0; 4]].concat()))
    };
    let mut sent = 0;
    for sequence in 1..=50_000_000 / cost / 48 + 2 {
        let games: Vec<u8> = (sent..sent + 48).flat_map(cut).collect();
        sent += 48;
        ben.take(&link, &[parcel(&link, eve.person.secret(), sequence, 1, &games)]);
    }
    ben.take(&link, &[parcel(&link, eve.person.secret(), sent, 1, &piece(&bytes))]);
    ada.score(1);
    ben.hear_from(&ada, &link);
    let boards = |device: &Device| device.club(&link).boards(Period::AllTime).len();
    assert_eq!((boards(&ben), boards(&ben.reopened())), (1, 2));
}
