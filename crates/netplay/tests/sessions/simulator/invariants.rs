//! What must be true at the end of every match, whatever the link did.

use cairnfall_netplay::{Ending, Event as RoomEvent};
use cairnfall_random::Random;
use cairnfall_rules::{Dial, Duel, DuelRules, Event, RuleSet, Seat};

use super::{Machine, World};

pub fn check_invariants(world: &World) {
    let [host, guest] = world.players();
    for machine in &world.machines {
        let ending = machine.ending();
        let is_a_fault = matches!(ending, Some(Ending::Desync | Ending::BadPeer(_) | Ending::Rejected));
        assert!(!is_a_fault, "honest peers ended with {ending:?}");
        events_come_in_order(machine);
        assert!(machine.rounds.iter().all(|round| rule_set(round) == host.room.terms().rule_set));
        // Players who have both forgotten the end of a round play it again.
        let may_differ = machine.room.seat().is_none() && host.restarts > 0 && guest.restarts > 0;
        for round in machine.rounds.iter().filter(|_| !may_differ) {
            let same = host.rounds.iter().find(|counted| counted.seed() == round.seed());
            assert!(same.is_none_or(|counted| counted.outcome() == round.outcome()));
        }
    }
    verdicts_never_conflict(world);
    received_logs_are_prefixes(world);
    for round in host.rounds.iter().chain(&guest.rounds) {
        let risen = any_order_gives_the_same_round(round);
        swapping_seats_mirrors(round);
        garbage_is_conserved(round, risen);
    }
}

fn rule_set(round: &Duel) -> RuleSet {
    *round.board(Seat::First).rule_set()
}

fn events_come_in_order(machine: &Machine) {
    let (mut is_mid_match, mut is_running, mut is_decided, mut is_counted) = (false, false, false, false);
    for event in &machine.events {
        match event {
            RoomEvent::MatchStarted { .. } => assert!(!std::mem::replace(&mut is_mid_match, true)),
            RoomEvent::MatchEnded { .. } => assert!(std::mem::replace(&mut is_mid_match, false)),
            RoomEvent::Resumed => assert!(!std::mem::replace(&mut is_running, true)),
            RoomEvent::Paused => assert!(std::mem::replace(&mut is_running, false)),
            RoomEvent::RoundDecided(_) => assert!(!std::mem::replace(&mut is_decided, true)),
            RoomEvent::RoundCounted { .. } => assert!(!std::mem::replace(&mut is_counted, true)),
            RoomEvent::RoundVoided => assert!(is_mid_match && !is_counted),
            RoomEvent::RoundStarted { .. } => {
                assert!(is_mid_match && (is_decided || !is_counted));
                (is_running, is_decided, is_counted) = (false, false, false);
            }
            RoomEvent::Ended(_) => assert!(!is_mid_match),
            _ => {}
        }
    }
}

fn verdicts_never_conflict(world: &World) {
    let [host, guest] = world.players();
    for (ours, theirs) in host.rounds.iter().zip(&guest.rounds) {
        assert_eq!(ours.outcome(), theirs.outcome());
        assert_eq!(ours.settled_logs(), theirs.settled_logs());
    }
    let is_cut_short =
        host.ending().or(guest.ending()).is_some() || guest.events.contains(&RoomEvent::PlaceLost);
    let may_lack = if host.restarts + guest.restarts > 0 { usize::MAX } else { 1 };
    assert!(host.rounds.len().abs_diff(guest.rounds.len()) <= if is_cut_short { may_lack } else { 0 });
}

fn received_logs_are_prefixes(world: &World) {
    let [Some(host), Some(guest)] = world.players().map(Machine::round) else { return };
    let duels = [host.duel(), guest.duel()];
    for seat in Seat::BOTH.into_iter().filter(|_| duels[0].seed() == duels[1].seed()) {
        let [mut sent, mut received] =
            [seat, seat.other()].map(|holder| duels[holder.index()].log(seat).clone());
        sent.truncate(received.ticks());
        // One who was restarted may not have been told the rest.
        if world.machines[seat.index()].restarts > 0 {
            received.truncate(sent.ticks());
        }
        assert_eq!(received, sent);
    }
}

/// Replays in lurches, as far as the gate lets either board run. Returns how many rows rose.
fn any_order_gives_the_same_round(round: &Duel) -> u32 {
    let mut random = Random::new(round.seed(), 0);
    let mut replay = Duel::under(rule_set(round), round.rules(), round.seed());
    let mut risen = [0; 2];
    let last_tick = round.outcome().unwrap().ticks;
    while replay.outcome().is_none() {
        let seat = Seat::BOTH[random.below(2) as usize];
        for _ in 0..random.below(80) {
            let tick = replay.ticks(seat) + 1;
            replay.tick(seat, round.log(seat).at(tick), &mut |event| {
                if let Event::GarbageRose { rows } = event
                    && tick <= last_tick
                {
                    risen[seat.index()] += u32::from(rows);
                    assert!(
                        risen[seat.index()] <= ripe_attack(round, seat.other(), tick),
                        "garbage rose unripe"
                    );
                }
            });
        }
    }
    assert_eq!(replay.outcome(), round.outcome());
    risen.iter().sum()
}

fn ripe_attack(round: &Duel, attacker: Seat, tick: u32) -> u32 {
    let delay = u32::from(round.rules().garbage_delay);
    round.locks(attacker).iter().filter(|lock| lock.tick + delay <= tick).map(|lock| lock.attack).sum()
}

fn swapping_seats_mirrors(round: &Duel) {
    let [first, second] = round.rules().handicaps;
    let rules = DuelRules { handicaps: [second, first], ..round.rules() };
    let logs = [round.log(Seat::Second), round.log(Seat::First)];
    let mirror = Duel::replay_under(rule_set(round), rules, round.seed(), logs).unwrap().outcome().unwrap();
    let outcome = round.outcome().unwrap();
    assert_eq!((mirror.winner.map(Seat::other), mirror.ticks), (outcome.winner, outcome.ticks));
    assert_eq!([mirror.attack[1], mirror.attack[0]], outcome.attack);
}

fn garbage_is_conserved(round: &Duel, risen: u32) {
    let totals = round.garbage_totals();
    // What the opening cancels for nothing counts as attacked.
    let attack: u32 = round.outcome().unwrap().attack.iter().sum();
    let most = if rule_set(round).get(Dial::Opening) > 0 { 2 * attack } else { attack };
    assert!((attack..=most).contains(&totals.attacked));
    assert_eq!(totals.attacked, 2 * totals.cancelled + totals.risen + totals.waiting);
    assert_eq!(totals.risen, risen);
}
