//! A bad opponent.

use cairnfall_identity::{PublicKey, Signature};

use super::*;

/// Someone else's key, with a signature from another link.
fn unproven(purpose: &str) -> (PublicKey, Signature) {
    let victim = SecretKey::new([3; 32]);
    (victim.public(), victim.sign(purpose, &[0; 64]))
}

#[test]
fn impossible_actions_end_the_match() {
    use Action::*;
    let too_many = [Left, Right].repeat(MAX_ACTIONS_PER_TICK);
    for actions in [&[LeftWall, Left][..], &[Hold, Hold], &[HardDrop, HardDrop], &too_many] {
        let messages: Vec<_> = actions.iter().copied().map(Message::Action).collect();
        assert_eq!(
            Pair::playing(Role::Guest).after(&messages),
            bad(Violation::ImpossibleAction),
            "{actions:?}"
        );
    }
}

#[test]
fn a_false_attack_ends_the_match_and_the_sender_is_told() {
    let mut pair = Pair::playing(Role::Host);
    link(&mut pair.cheat).send(&Message::Attack(4));
    pair.run(10);
    assert_eq!(ending(&pair.honest), bad(Violation::FalseAttack));
    assert_eq!(ending(&pair.cheat), Some(Ending::Rejected));
}

#[test]
fn running_past_the_gate_ends_the_match() {
    assert_eq!(Pair::playing(Role::Guest).after(&vec![Message::Tick; 40]), bad(Violation::RanAhead));
}

#[test]
fn a_wrong_reveal_ends_the_match() {
    assert_eq!(
        Pair::new(Role::Guest).after(&[Message::Reveal {
            nonce: [3; 32],
            proof: None,
            pass: unproven("cairnfall pass")
        }]),
        bad(Violation::WrongReveal)
    );
}

#[test]
fn a_match_cannot_be_started_without_consent_or_on_rules_that_do_not_exist() {
    let start = |garbage_delay| [Message::Start { garbage_delay, pause: 1, seal: [0; 3] }];
    assert_eq!(Pair::in_lobby(Role::Host).after(&start(30)), bad(Violation::OutOfTurn));
    assert_eq!(Pair::in_lobby(Role::Host).after(&start(1)), bad(Violation::InvalidRules));
    let endless = Terms { first_to: 200, ..Terms::default() };
    assert_eq!(
        Pair::in_lobby(Role::Host).after(&[Message::Terms { revision: 1, terms: endless }]),
        bad(Violation::InvalidRules)
    );
    let terms = [Message::Terms { revision: 1, terms: Terms::default() }];
    assert_eq!(Pair::in_lobby(Role::Guest).after(&terms), bad(Violation::OutOfTurn));
}

#[test]
fn terms_that_come_in_mid_match_do_not_change_it() {
    let mut pair = Pair::playing(Role::Host);
    link(&mut pair.cheat)
        .send(&Message::Terms { revision: 9, terms: Terms { first_to: 5, ..Terms::default() } });
    pair.run(10);
    assert_eq!([pair.honest.terms(), pair.honest.next_heading(30).terms], [Terms::default(); 2]);
}

#[test]
fn a_claimed_win_counts_for_nothing() {
    let claim = codec::decode(&[4, 1, 1, 10, 0, 0, 0]).unwrap();
    assert_eq!(Pair::playing(Role::Guest).after(&[claim]), Some(Ending::Desync));
}

#[test]
fn a_desync_is_caught_at_the_next_hash_and_voids_the_round_on_both_sides() {
    let mut pair = Pair::playing(Role::Guest);
    pair.run(60);
    let ticks = |pair: &Pair| pair.honest.round().unwrap().duel().ticks(Seat::Second);
    assert!((61..110).contains(&ticks(&pair)));
    // A legal move that only the receiver makes.
    link(&mut pair.cheat).send(&Message::Action(Action::Left));
    pair.run(60);
    assert_eq!(ticks(&pair), 120);
    assert_eq!([ending(&pair.honest), ending(&pair.cheat)], [Some(Ending::Desync); 2]);
    assert!(pair.honest.series().unwrap().rounds().is_empty());
}

#[test]
fn a_name_that_is_too_long_and_a_message_without_an_end_are_refused() {
    let long_name = [&[6, 25][..], &[b'a'; 25], &[0; 32]].concat();
    let endless_name = [&[6, 251, 0, 16][..], &[b'a'; 900]].concat();
    for (bytes, violation) in [(long_name, Violation::Unreadable), (endless_name, Violation::TooLarge)] {
        let mut room = Pair::new(Role::Guest).honest;
        room.receive(0, PEER, Channel::Unreliable, &Packet { bytes: &bytes, ..Packet::default() }.encode());
        assert_eq!(ending(&room), bad(violation));
    }
}

#[test]
fn a_peer_that_was_cut_off_cannot_go_on_filling_the_stream() {
    let mut room = Pair::new(Role::Guest).honest;
    let nonsense = |offset| Packet { offset, bytes: &[99; 100], ..Packet::default() }.encode();
    room.receive(0, PEER, Channel::Unreliable, &nonsense(0));
    assert_eq!(ending(&room), bad(Violation::Unreadable));

    let later = 5 * SECOND;
    room.receive(later, PEER, Channel::Unreliable, &nonsense(100));
    // From before it fell silent, but with what it holds now.
    let reply = packet(link(&mut room), SECOND).unwrap();
    assert_eq!(Packet::decode(&reply).unwrap().ack, 100);
}

#[test]
fn endless_packets_end_the_match() {
    let mut pair = Pair::in_lobby(Role::Guest);
    let packet = packet(link(&mut pair.cheat), pair.now + SECOND).unwrap();
    (0..30_000).for_each(|_| pair.honest.receive(pair.now, PEER, Channel::Unreliable, &packet));
    assert_eq!(ending(&pair.honest), bad(Violation::Flood));
}

#[test]
fn a_peer_that_acknowledges_nothing_cannot_make_the_backlog_grow_for_ever() {
    let mut pair = Pair::in_lobby(Role::Guest);
    (0..10_000).for_each(|_| link(&mut pair.honest).send(&Message::Emote(MemberId::HOST, Emote::Hello)));
    assert_eq!(pair.after(&[]), bad(Violation::NotListening));
}

#[test]
fn a_blob_that_is_unasked_for_or_too_large_ends_the_match() {
    let huge = codec::encode(&Freight::Swap(Bulk { offset: 0, total: u32::MAX, bytes: vec![0] }));
    for (consents, violation) in [(false, Violation::OutOfTurn), (true, Violation::TooLarge)] {
        let mut room = Pair::in_lobby(Role::Guest).honest;
        assert!(!consents || room.offer_blob(Vec::new()));
        room.receive(0, PEER, Channel::Reliable, &huge);
        assert_eq!(ending(&room), bad(violation));
    }
}

#[test]
fn nobody_can_speak_for_the_other_player_or_change_who_they_are() {
    let ready = |seat| Message::Ready { seat, revision: 0, is_ready: true, seal: None };
    let member =
        |id, seat| Message::Member(Member { id: MemberId(id), name: Name::default(), key: None, seat });
    let left = |id| Message::Left { member: MemberId(id), parting: Some(Parting::Left { forfeit: true }) };
    let from_guest =
        [ready(HOST_SEAT), Message::Emote(MemberId::HOST, Emote::Oops), member(7, None), left(0)];
    let from_host =
        [ready(GUEST_SEAT), member(0, None), member(1, None), member(7, Some(GUEST_SEAT)), left(0), left(1)];
    for (role, messages) in [(Role::Guest, &from_guest[..]), (Role::Host, &from_host)] {
        for message in messages.chunks(1) {
            assert_eq!(Pair::in_lobby(role).after(message), bad(Violation::OutOfTurn), "{message:?}");
        }
    }
    let crowd: Vec<_> = (7..99).map(|id| member(id, None)).collect();
    assert_eq!(Pair::in_lobby(Role::Host).after(&crowd), bad(Violation::OutOfTurn));
}

#[test]
fn a_key_or_a_pass_that_is_not_proven_gets_nobody_in() {
    for forges_pass in [false, true] {
        let mut pair = Pair::new(Role::Guest);
        let hello = link(&mut pair.honest).handshake.hello();
        let Ok(Some(Message::Reveal { nonce, pass, .. })) = link(&mut pair.cheat).handshake.hear(hello)
        else {
            panic!()
        };
        let (proof, pass) = if forges_pass {
            (None, unproven("cairnfall pass"))
        } else {
            (Some(unproven("cairnfall member")), pass)
        };
        link(&mut pair.cheat).send(&Message::Reveal { nonce, proof, pass });
        pair.run(1);
        assert_eq!((ending(&pair.honest), pair.honest.members().len()), (bad(Violation::FalseIdentity), 1));
    }
}
