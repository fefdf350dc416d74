//! The host's rules hold for everyone, in every game, through the longest match.

use cairnfall_netplay::{Fill, Game, Order, Role, Scoreboard, Status, Terms};
use cairnfall_rules::{RuleSet, Seat};

use crate::simulator::*;

fn under(rule_set: RuleSet, mut terms: Terms) -> Terms {
    terms.rule_set = rule_set;
    terms
}

#[test]
fn nobody_stays_ready_when_the_rules_change() {
    let mut world = World::new(BROADBAND, 1);
    world.run_for(2 * SECOND);
    world.machines[GUEST].room.set_ready(true);
    world.run_for(SECOND);
    world.machines[HOST].room.set_terms(under(RuleSet::GENTLE, Terms::default()));
    world.machines[HOST].room.set_ready(true);
    world.run_for(2 * SECOND);
    let guest = &world.machines[GUEST].room;
    assert_eq!((guest.terms().rule_set, guest.ready()), (RuleSet::GENTLE, [true, false]));
    assert_eq!(world.status(HOST), Some(Status::Lobby));

    let mut world = party(BROADBAND, 1, 3, terms_of(Game::Battle, 1));
    world.machines.iter_mut().for_each(|machine| machine.evening.is_eager = false);
    world.machines[HOST].room.set_terms(under(RuleSet::SURGE, terms_of(Game::Battle, 1)));
    world.run_for(2 * SECOND);
    assert!(world.machines[GUEST].room.scoreboard().cards().iter().all(|card| !card.is_ready));
}

#[test]
fn a_duel_to_fifteen_outlasts_a_kill_of_everyone_and_a_late_spectator_sees_its_end() {
    let mut world = World::new(LAN, 3);
    world.set_paces([2, 3]);
    world.start_match(under(swift_rules(), terms_of(Game::Duel, 15)));
    while world.machines[HOST].rounds.len() < 14 {
        world.run_for(SECOND);
        assert!(world.machines[HOST].room.is_mid_match());
    }
    let spectator = world.join(Role::Spectator, "Late");
    world.run_for(2 * SECOND);
    [HOST, GUEST, spectator].into_iter().for_each(|index| world.kill(index, 0, SECOND));
    world.run_for(3 * SECOND);
    world.run_until("the match is over", World::is_over);
    world.run_for(2 * SECOND);
    check_invariants(&world);
    for machine in &world.machines {
        let series = machine.room.series().unwrap();
        assert_eq!(series.wins()[series.winner().unwrap().index()], 15);
        assert_eq!(*series.rounds().last().unwrap().board(Seat::Second).rule_set(), swift_rules());
    }
}

#[test]
fn every_party_is_played_by_the_rules_with_its_cpus_watchers_and_a_restarted_host() {
    for game in [Game::Turns(Order::KnockOut), Game::Battle, Game::Race { rows: 10 }] {
        let mut terms = under(swift_rules(), terms_of(game, 2));
        terms.fill = Some(Fill { level: 3, seats: 4 });
        let mut world = party(BROADBAND, 2, 3, terms);
        let watcher = world.join(Role::Spectator, "Watcher");
        world.start_party();
        world.kill(HOST, 0, SECOND);
        world.finish_party();
        check_party(&world);
        let last = &world.machines[watcher].evening.rounds.last().unwrap().arena;
        assert!((0..last.seats()).all(|seat| *last.board(seat).rule_set() == swift_rules()), "{game:?}");
    }
}

#[test]
fn a_close_match_to_fifteen_is_not_cut_short() {
    for (game, players, rounds) in [(Game::Turns(Order::WinnerStays), 2, 29), (Game::Battle, 6, 85)] {
        let (mut scoreboard, terms) = (Scoreboard::default(), terms_of(game, 15));
        let seats: Vec<_> = (0..players).map(|_| scoreboard.add(Default::default(), None, None)).collect();
        let is_last = |round: &u8| {
            let placings: Vec<u8> = (0..players).map(|place| (round + place) % players).collect();
            !scoreboard.count(&terms, &seats, &placings, 1).is_empty()
        };
        assert_eq!((1..=100).find(is_last), Some(rounds), "{game:?}");
    }
}
