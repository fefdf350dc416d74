//! No bytes from a peer cause a panic.

use super::*;
use crate::testing::Dice;
use crate::wire::{Farewell, Recap, Standing};

const STAGES: [fn(Role) -> Pair; 3] = [Pair::new, Pair::in_lobby, Pair::playing];

fn any_count(dice: &mut Dice) -> u32 {
    [dice.below(3) as u32, dice.below(40) as u32, u32::MAX][dice.below(3)]
}

fn any_heading(dice: &mut Dice) -> Heading {
    let winners = vec![Some(Seat::BOTH[dice.below(2)]); dice.below(3)];
    Heading { number: any_count(dice), index: dice.below(3) as u8, winners, terms: Terms::default() }
}

fn any_message(dice: &mut Dice) -> Message {
    let (seat, action) = (Seat::BOTH[dice.below(2)], Action::ALL[dice.below(Action::ALL.len())]);
    let small = dice.below(4) as u32;
    match dice.below(21) {
        0..4 => Message::Tick,
        4..8 => Message::Action(action),
        8 => Message::Ready { seat, revision: small, is_ready: dice.below(2) == 0, seal: None },
        9 => Message::Start { garbage_delay: 30, pause: dice.below(256) as u8, seal: [0; 3] },
        10 => Message::Ticks { count: dice.below(800) as u16, actions: vec![(small as u16, seat, action)] },
        11 => Message::Watch { heading: any_heading(dice), seed: dice.below(3) as u64 },
        13 => Message::Standing(Standing { round: small, ticks: [(); 2].map(|()| any_count(dice)) }),
        14 => {
            let ticks = [(); 2].map(|()| any_count(dice));
            Message::Recap(Recap { heading: any_heading(dice), ticks, seals: [Some([0; 3]); 2] })
        }
        15 => Message::Moves(seat, vec![(any_count(dice), action); dice.below(3)]),
        16 => Message::Recapped,
        12 => Message::Left { member: MemberId(small), parting: Some(Parting::Left { forfeit: true }) },
        _ => loop {
            match codec::take(&mut &[&[dice.below(28) as u8], &dice.bytes(70)[..]].concat()[..]) {
                Ok(Some(message)) if message != Message::Goodbye(Farewell::Leaving) => break message,
                _ => {}
            }
        },
    }
}

/// Sends a message, or returns a packet with one byte changed.
fn misbehave(dice: &mut Dice, link: &mut Link, now: Micros, message: &Message) -> Option<Vec<u8>> {
    if dice.below(4) > 0 {
        link.send(message);
        return None;
    }
    let mut packet = packet(link, now + 2 * TICK)?;
    let index = dice.below(packet.len());
    packet[index] = dice.below(256) as u8;
    Some(packet)
}

#[test]
fn fuzzed_messages_and_packets_cause_no_panic_and_win_no_round() {
    let mut dice = Dice::new(1);
    let mut endings = Vec::new();
    for _ in 0..1500 {
        let mut pair = STAGES[dice.below(3)]([Role::Host, Role::Guest][dice.below(2)]);
        for _ in 0..20 {
            let message = any_message(&mut dice);
            if let Some(Contact { link, .. }) = pair.cheat.contacts.first_mut()
                && let Some(packet) = misbehave(&mut dice, link, pair.now, &message)
            {
                pair.honest.receive(pair.now, PEER, Channel::Unreliable, &packet);
            }
            pair.run(dice.below(4) as u32);
        }
        assert!(pair.honest.series().is_none_or(|series| series.rounds().is_empty()));
        endings.extend(ending(&pair.honest).filter(|ending| !endings.contains(ending)));
    }
    assert!(endings.len() >= 8, "the fuzzing reached only {endings:?}");
}

#[test]
fn fuzzed_reunions_cause_no_panic_and_change_no_move_of_ours() {
    let mut dice = Dice::new(4);
    let mut endings = Vec::new();
    for role in [Role::Host, Role::Guest].repeat(200) {
        let mut pair = Pair::playing(role);
        let seat = pair.honest.seat().unwrap();
        let own_log =
            |pair: &Pair| pair.honest.pairing.transcripts().next().unwrap().logs[seat.index()].clone();
        let (before, held) = (own_log(&pair), pair.cheat.pairing.transcripts().next().unwrap().recap());
        let last_ticks = packet(link(&mut pair.cheat), pair.now + 2 * TICK).unwrap();
        pair.honest.receive(pair.now, PEER, Channel::Unreliable, &last_ticks);
        pair.honest.contacts[0].reunion = Some(Reunion::default());
        let mut messages = vec![Message::Standing(Standing {
            round: dice.below(3) as u32,
            ticks: [any_count(&mut dice); 2],
        })];
        for _ in 0..=dice.below(3) {
            let heading = if dice.below(3) == 0 { any_heading(&mut dice) } else { held.heading.clone() };
            let ticks = held.ticks.map(|ticks| ticks.saturating_add(any_count(&mut dice)));
            messages.push(Message::Recap(Recap { heading, ticks, seals: held.seals }));
            let action = Action::ALL[dice.below(Action::ALL.len())];
            messages.push(Message::Moves(
                Seat::BOTH[dice.below(2)],
                vec![(any_count(&mut dice), action); dice.below(3)],
            ));
        }
        messages.push(Message::Recapped);
        for message in &messages {
            link(&mut pair.cheat).send(message);
        }
        let packet = packet(link(&mut pair.cheat), pair.now + 4 * TICK).unwrap();
        pair.honest.receive(pair.now, PEER, Channel::Unreliable, &packet);
        assert_eq!(own_log(&pair), before);
        pair.run(5);
        endings.extend(ending(&pair.honest).filter(|ending| !endings.contains(ending)));
    }
    assert!(endings.len() >= 5, "the fuzzing reached only {endings:?}");
}

#[test]
fn fuzzing_a_spectators_link_either_way_causes_no_panic_and_leaves_the_players_alone() {
    let mut dice = Dice::new(2);
    let mut fuzzed_rounds = 0;
    for is_from_host in [true, true, false].repeat(300) {
        let mut pair = STAGES[1 + dice.below(2)](Role::Host).watched();
        for _ in 0..20 {
            let (now, spectator) = (pair.now, pair.spectator.as_mut().unwrap());
            let (sender, receiver) =
                if is_from_host { (&mut pair.cheat, spectator) } else { (spectator, &mut pair.cheat) };
            // A player's moves would end it at once, every time.
            let message = std::iter::repeat_with(|| any_message(&mut dice))
                .find(|message| !matches!(message, Message::Tick | Message::Action(_)))
                .unwrap();
            if let Some(index) = sender.contact_index(WATCHER)
                && let Some(packet) = misbehave(&mut dice, &mut sender.contacts[index].link, now, &message)
            {
                receiver.receive(now, WATCHER, Channel::Unreliable, &packet);
            }
            pair.run(dice.below(4) as u32);
        }
        assert_eq!([ending(&pair.honest), ending(&pair.cheat)], [None; 2]);
        let watched = pair.spectator().picture();
        fuzzed_rounds += u32::from(watched.is_some_and(|duel| duel.seed() < 3 && duel.ticks(HOST_SEAT) > 0));
    }
    assert!(fuzzed_rounds > 0, "no fuzzed log reached the boards");
}

#[test]
fn fuzzed_greetings_cause_no_panic() {
    let mut dice = Dice::new(3);
    for role in [Role::Host, Role::Guest, Role::Spectator].repeat(1000) {
        let mut room = Room::new(role, Name::default(), None, [1; 32], 0);
        room.connect(PEER);
        for now in (0..10).map(|step| step * SECOND / 3) {
            let (channel, start, rest) = match dice.below(5) {
                0 => (Channel::Unreliable, &b"cairnfall\x03\0\x01\0"[..], 4),
                1 => (Channel::Unreliable, &b"cairnfall\x03\0\x01\0\0"[..], 2),
                2 => (Channel::Unreliable, &b"cairnfall\x03\0\x01\0\x01\0"[..], 2),
                3 => (Channel::Unreliable, &[][..], 40),
                _ => (Channel::Reliable, &[][..], 40),
            };
            room.receive(now, PEER, channel, &[start, &dice.bytes(rest)].concat());
            room.advance(now);
            while room.poll_transmit(now).is_some() {}
        }
    }
}
