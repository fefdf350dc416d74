//! What must be true at the end of every party, whatever the links did.

use cairnfall_netplay::{Arena, Ending, Event as RoomEvent, Micros, PartyEvent};
use cairnfall_rules::{Battle, Dial, Duel, Event, Fate, Line};

use super::{HOST, Machine, TICK, World};

/// Beyond a frame: a tick, and the most that one word from the host sets a clock back.
const LONGEST_WAIT: Micros = 2 * TICK;

pub fn check_party(world: &World) {
    let host = &world.machines[HOST];
    for (index, machine) in world.machines.iter().enumerate() {
        let ending = machine.room.ending();
        let is_honest =
            matches!(ending, None | Some(Ending::Left { .. } | Ending::HostLeft | Ending::Kicked));
        assert!(is_honest, "{index} ended with {ending:?}");
        events_come_in_order(machine);
        let (wait, missed) = (machine.evening.longest_wait, machine.evening.missed_ticks);
        assert!(
            wait <= machine.frame_interval + LONGEST_WAIT || host.has_lost_writes,
            "{index} waited {wait} µs"
        );
        assert!(missed == 0 || machine.is_troubled || host.is_troubled, "{index} missed {missed} ticks");
        for round in &machine.evening.rounds {
            // With an old ticket the host may have played a round's end twice.
            let mut same = host.evening.rounds.iter().filter(|own| own.arena.seed() == round.arena.seed());
            assert!(same.clone().count() == 1 || host.has_lost_writes);
            assert!(
                same.any(|same| are_the_same(&round.arena, &same.arena)),
                "{index} has another round than the host"
            );
        }
    }
    for round in &host.evening.rounds {
        let rule_set = *round.arena.board(0).rule_set();
        assert_eq!(rule_set, host.room.terms().rule_set);
        match &round.arena {
            Arena::Duel(duel) => {
                let [first, second] = duel.settled_logs();
                assert_eq!(
                    Duel::replay_under(rule_set, duel.rules(), duel.seed(), [&first, &second])
                        .unwrap()
                        .outcome(),
                    duel.outcome()
                );
            }
            Arena::Battle(battle) => replay_agrees_and_accounts_for_every_row(battle),
        }
        for machine in world.machines.iter().filter(|machine| !machine.is_troubled && !host.has_lost_writes) {
            let seat = round.players.iter().position(|card| Some(card.id) == machine.room.me());
            let saw_it = machine.evening.rounds.iter().any(|own| own.arena.seed() == round.arena.seed());
            assert!(
                saw_it || seat.is_none() || host.is_troubled,
                "a healthy player missed the end of a round"
            );
            if let (Some(seat), Arena::Battle(battle)) = (seat, &round.arena) {
                assert_ne!(battle.fate(seat), Some(Fate::Dropped), "healthy seat {seat} was put out");
            }
        }
    }
}

fn are_the_same(one: &Arena, other: &Arena) -> bool {
    one.board(0).rule_set() == other.board(0).rule_set()
        && match (one, other) {
            (Arena::Duel(one), Arena::Duel(other)) => {
                (one.outcome(), one.settled_logs()) == (other.outcome(), other.settled_logs())
            }
            (Arena::Battle(one), Arena::Battle(other)) => {
                (one.outcome(), one.record()) == (other.outcome(), other.record())
            }
            _ => false,
        }
}

fn events_come_in_order(machine: &Machine) {
    let (mut is_mid_match, mut is_in_round) = (false, false);
    for event in &machine.events {
        let RoomEvent::Party(event) = event else { continue };
        match event {
            PartyEvent::MatchStarted => assert!(!std::mem::replace(&mut is_mid_match, true)),
            PartyEvent::MatchEnded => assert!(std::mem::replace(&mut is_mid_match, false) && !is_in_round),
            PartyEvent::RoundStarted => is_in_round = true,
            PartyEvent::RoundCounted | PartyEvent::RoundVoided => assert!(std::mem::take(&mut is_in_round)),
            PartyEvent::PutOut { violation, .. } => panic!("an honest member {violation}"),
            _ => {}
        }
    }
}

fn replay_agrees_and_accounts_for_every_row(battle: &Battle) {
    let (rule_set, rules, record) = (*battle.board(0).rule_set(), battle.rules().clone(), battle.record());
    let verified = Battle::replay(rule_set, rules.clone(), battle.seed(), &record).unwrap();
    assert_eq!(verified.outcome(), battle.outcome());

    let (mut replay, mut attacked, mut cancelled, mut risen) =
        (Battle::under(rule_set, rules, battle.seed()), 0, 0, 0);
    while replay.step(&record, &mut |_, event| match event {
        Event::Attacked { rows, cancelled: spent } => {
            (attacked, cancelled) = (attacked + rows, cancelled + spent)
        }
        Event::GarbageRose { rows } => risen += u32::from(rows),
        _ => {}
    }) {}
    assert_eq!(replay.outcome(), battle.outcome());
    let totals = replay.garbage_totals();
    assert_eq!(attacked, battle.outcome().unwrap().attack.iter().sum());
    // What the opening cancels for nothing is in no event.
    let free = totals.attacked - attacked;
    assert!(free == 0 || rule_set.get(Dial::Opening) > 0 && free <= attacked);
    assert_eq!(
        attacked + totals.added,
        2 * cancelled + free + totals.spared + risen + totals.waiting + totals.on_the_way
    );
    let sent = record.ledger.iter().map(|line| if let Line::Attack { rows, .. } = line { *rows } else { 0 });
    assert!(sent.sum::<u32>() <= attacked - cancelled);
}
