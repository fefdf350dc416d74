//! A ticket's bytes: the sample of each version, and any others.

use cairnfall_rules::{Dial, RuleSet};

use super::*;
use crate::room::stored::with_hash;
use crate::round::Transcript;
use crate::testing::Dice;

const SAMPLE: &[u8] = include_bytes!("ticket-1.bin");
const SAMPLE_WITH_RULES: &[u8] = include_bytes!("ticket-2.bin");

fn own_rules() -> RuleSet {
    RuleSet::SURGE.with(Dial::LockDelay, 45).unwrap()
}

/// A host's, a guest's and a spectator's, in the second round of a match.
fn tickets() -> [Vec<u8>; 3] {
    let mut pair = Pair::in_lobby(Role::Guest).watched();
    pair.honest.set_terms(Terms { rule_set: own_rules(), first_to: 15, ..Terms::default() });
    pair.run(10);
    [&mut pair.honest, &mut pair.cheat].into_iter().for_each(|room| room.set_ready(true));
    while pair.honest.rounds_begun() < 2 || pair.honest.status(pair.now) != Status::Playing {
        pair.cheat.tick(pair.now + TICK, &[Action::Left, Action::HardDrop]);
        pair.run(1);
    }
    pair.run(20);
    [pair.honest.ticket(), pair.cheat.ticket(), pair.spectator().ticket()].map(Option::unwrap)
}

fn resume(ticket: &[u8]) -> Result<Room, TicketError> {
    Room::resume(ticket, None, [5; 32], 0)
}

#[test]
fn the_sample_of_version_1_reads_and_is_written_the_same() {
    let room = resume(SAMPLE).unwrap();
    assert_eq!((room.role(), room.members().len(), room.rounds_begun()), (Role::Host, 3, 2));
    assert_eq!(room.series().unwrap().wins(), [1, 0]);
    let mut in_todays_protocol = SAMPLE[..SAMPLE.len() - 4].to_vec();
    in_todays_protocol[1] = 4;
    assert_eq!(room.ticket().unwrap(), with_hash(in_todays_protocol));
}

#[test]
fn the_seal_in_the_sample_of_version_1_still_holds() {
    let (room, guest) = (resume(SAMPLE).unwrap(), Pair::new(Role::Guest).cheat);
    let held = room.round().and_then(Round::transcript).unwrap();
    let mut guests = Transcript::new(held.heading.clone(), held.seed, GUEST_SEAT, guest.pass.seal_key());
    guests.logs.clone_from(&held.logs);
    assert_eq!(held.peer_seal, Some(guests.sealer().seal()));
}

#[test]
fn the_sample_of_version_2_has_its_rules_and_is_written_the_same() {
    let room = resume(SAMPLE_WITH_RULES).unwrap();
    assert_eq!((room.terms().rule_set, room.terms().first_to), (own_rules(), 15));
    assert_eq!(*room.series().unwrap().rounds()[0].board(HOST_SEAT).rule_set(), own_rules());
    assert_eq!(room.ticket().unwrap(), SAMPLE_WITH_RULES);

    let mut newer = SAMPLE_WITH_RULES[..SAMPLE_WITH_RULES.len() - 4].to_vec();
    *newer.last_mut().unwrap() = 200;
    assert_eq!(resume(&with_hash(newer)).err(), Some(TicketError::OtherVersion));
}

#[test]
fn a_resumed_room_writes_the_ticket_that_it_came_from() {
    for ticket in tickets() {
        assert_eq!(resume(&ticket).unwrap().ticket(), Some(ticket));
    }
}

#[test]
fn a_ticket_that_is_cut_changed_too_long_or_of_another_version_is_refused() {
    for length in 0..SAMPLE.len() {
        assert_eq!(resume(&SAMPLE[..length]).err(), Some(TicketError::Damaged));
        let mut changed = SAMPLE.to_vec();
        changed[length] ^= 1;
        assert_eq!(resume(&changed).err(), Some(TicketError::Damaged));
    }
    assert_eq!(resume(&with_hash(vec![1; MAX_TICKET_LENGTH])).err(), Some(TicketError::Damaged));
    for (index, byte) in [(0, 3), (1, 1), (1, 5), (3, 2)] {
        let mut other = SAMPLE[..SAMPLE.len() - 4].to_vec();
        other[index] = byte;
        assert_eq!(resume(&with_hash(other)).err(), Some(TicketError::OtherVersion));
    }
}

#[test]
fn fuzzed_tickets_cause_no_panic_in_resuming_or_in_going_on() {
    let (mut dice, tickets) = (Dice::new(5), tickets());
    let mut resumed = 0;
    for _ in 0..1500 {
        let victim = dice.below(3);
        let mut body = tickets[victim][..tickets[victim].len() - 4].to_vec();
        for _ in 0..=dice.below(2) {
            let at = dice.below(body.len());
            let end = body.len().min(at + dice.below(3));
            let bytes = [vec![dice.below(3) as u8], vec![252, 255, 255, 255, 255], dice.bytes(3)];
            body.splice(at..end, bytes[dice.below(3)].clone());
        }
        let Ok(room) = resume(&with_hash(body)) else { continue };
        resumed += 1;
        let other = resume(&tickets[usize::from(room.role() == Role::Host)]).unwrap();
        let mut pair = Pair { honest: other, cheat: room, spectator: None, now: 0 };
        [&mut pair.honest, &mut pair.cheat].into_iter().for_each(|room| room.connect(PEER));
        pair.run(250);
        pair.cheat.ticket();
    }
    assert!(resumed > 100, "only {resumed} were read");
}
