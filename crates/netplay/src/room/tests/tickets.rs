//! A ticket's bytes: the sample of each version, and any others.

use super::*;
use crate::room::stored::with_hash;
use crate::testing::Dice;

const SAMPLE: &[u8] = include_bytes!("ticket-1.bin");

/// A host's, a guest's and a spectator's, in the second round of a match.
fn tickets() -> [Vec<u8>; 3] {
    let mut pair = Pair::playing(Role::Guest).watched();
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
