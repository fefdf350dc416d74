//! Rules that cannot be played by, and rules other than those that were agreed to.

use cairnfall_rules::{BattleRules, Dial, Entrant, Finish, RuleSet};

use super::*;
use crate::round::Transcript;
use crate::wire::party::{Kept, Lineup, Mark, PartyMessage, Rules};
use crate::wire::{Admission, Recap};

const OUT_OF_RANGE: [u8; 5] = [1, 0, 0, 255, 255];

/// Every dial is as far from every preset as it goes.
fn longest_rules() -> RuleSet {
    Dial::all().fold(RuleSet::STANDARD, |rules, dial| rules.with(dial, *dial.spec().range.end()).unwrap())
}

/// Each message that holds rules, at its longest.
fn messages(rule_set: RuleSet) -> [Message; 5] {
    let (terms, ids) =
        (Terms { rule_set, first_to: 15, ..Terms::default() }, |count| vec![MemberId(9999); count]);
    let heading = Heading { number: u32::MAX, index: 51, winners: vec![Some(HOST_SEAT); 32], terms };
    let (you, present, revision) = (MemberId(1), ids(32), u32::MAX);
    let rules = Rules::Battle(BattleRules::new(Finish::Rows(200), vec![Entrant::default(); 16]));
    let lineup = Lineup { seed: u64::MAX, seats: ids(16), rules, rule_set };
    [
        Message::Terms { revision, terms },
        Message::Admit(Admission {
            you,
            seat: None,
            is_back: true,
            present,
            revision,
            terms,
            ready: [true; 2],
        }),
        Message::Watch { heading: heading.clone(), seed: u64::MAX },
        Message::Recap(Recap { heading, ticks: [u32::MAX; 2], seals: [Some([7; 3]); 2] }),
        Message::Party(PartyMessage::Open { lineup, kept: Kept::All, own: Mark::default() }),
    ]
}

/// The same messages with these bytes for their rules.
fn holding(rules: &[u8]) -> [Vec<u8>; 5] {
    let marked = codec::encode(&longest_rules());
    messages(longest_rules()).map(|message| {
        let mut bytes = codec::encode(&message);
        let at = bytes.windows(marked.len()).position(|window| window == marked).unwrap();
        bytes.splice(at..at + marked.len(), codec::encode(&rules));
        bytes
    })
}

#[test]
fn the_longest_rules_leave_every_message_well_within_its_512_bytes() {
    for message in messages(longest_rules()) {
        let bytes = codec::encode(&message);
        assert!(bytes.len() < 420, "{} bytes: {message:?}", bytes.len());
        assert_eq!(codec::decode(&bytes), Ok(message));
    }
}

#[test]
fn a_hosts_rules_that_are_out_of_range_or_newer_end_the_room_with_their_own_cause() {
    for (rules, expected) in [
        (&OUT_OF_RANGE[..], Ending::RulesOutOfRange),
        (&[2, 0], Ending::NewerRules),
        (&[1, 200], Ending::NewerRules),
        (&[1, 0, 250, 0, 0], Ending::NewerRules),
        (&[1], Ending::BadPeer(Violation::Unreadable)),
    ] {
        for bytes in holding(rules) {
            let mut pair = Pair::in_lobby(Role::Host).watched();
            pair.cheat.contacts.iter_mut().for_each(|contact| contact.link.send_bytes(&bytes));
            pair.run(10);
            assert_eq!([pair.honest.ending(), pair.spectator().ending()], [Some(expected); 2], "{rules:?}");
            assert_eq!(ending(&pair.cheat), Some(Ending::Rejected));
        }
    }
}

#[test]
fn a_guests_rules_that_are_out_of_range_are_its_fault_and_not_the_hosts() {
    let mut pair = Pair::in_lobby(Role::Guest);
    link(&mut pair.cheat).send_bytes(&holding(&OUT_OF_RANGE)[3]);
    assert_eq!(pair.after(&[]), bad(Violation::InvalidRules));
}

#[test]
fn a_party_round_under_rules_other_than_the_terms_is_refused() {
    let [.., open] = messages(RuleSet::SURGE);
    assert_eq!(Pair::in_lobby(Role::Host).after(&[open]), bad(Violation::InvalidRules));
}

#[test]
fn a_seal_covers_the_rules() {
    let seals = [RuleSet::STANDARD, RuleSet::SURGE, RuleSet::GENTLE].map(|rule_set| {
        let terms = Terms { rule_set, ..Terms::default() };
        let heading = Heading { number: 1, index: 0, winners: Vec::new(), terms };
        Transcript::new(heading, 7, HOST_SEAT, [1; 32]).sealer().seal()
    });
    assert!(seals[0] != seals[1] && seals[1] != seals[2] && seals[0] != seals[2]);
}
