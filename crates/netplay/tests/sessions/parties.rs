//! Battles and races, and the room around them.

use cairnfall_netplay::{
    Emote, Ending, Fill, Game, MAX_PLAYERS, MAX_WATCHERS, NotYet, PartyEvent, Role, Status, Teams,
};
use cairnfall_rules::{Fate, Line, Odds};

use crate::simulator::*;

fn battle_of(players: usize, first_to: u8) -> World {
    party(BROADBAND, 1, players, terms_of(Game::Battle, first_to))
}

fn hurry(world: &mut World) {
    for (machine, seed) in world.machines.iter_mut().zip(0..) {
        machine.player = Player::new(cairnfall_random::Random::new(seed, 0), 2, 60);
    }
}

#[test]
fn rough_parties_keep_every_invariant() {
    let (mut feats, mut longest) = (Feats::default(), 0);
    for seed in 0..28 {
        println!("rough party {seed}");
        let world = rough_party(seed);
        check_party(&world);
        let rounds = &world.machines[HOST].evening.rounds;
        rounds.iter().for_each(|round| feats.count(&round.arena));
        longest = longest.max(rounds.len());
    }
    assert!(feats.surges > 0 && feats.opening_rows > 0 && longest >= 15, "too gentle: {feats:?} {longest}");
}

#[test]
fn sixteen_play_and_sixteen_watch_and_one_more_is_told_why_not() {
    let mut world = World::new(BROADBAND, 1);
    world.machines[HOST].room.set_terms(terms_of(Game::Battle, 1));
    world.run_for(SECOND);
    (2..MAX_PLAYERS + MAX_WATCHERS).for_each(|_| _ = world.join_party());
    world.machines.iter_mut().for_each(|machine| machine.evening.is_eager = true);
    world.run_until("all are ready", World::are_all_ready);
    let [willing, unwilling] = [world.join_party(), world.join(Role::Guest, "Late")];
    hurry(&mut world);
    world.start_party();
    world.finish_party();

    assert_eq!(world.machines[willing].room.ending(), Some(Ending::TooManySpectators));
    assert_eq!(world.machines[unwilling].room.ending(), Some(Ending::RoomFull));
    world.machines.truncate(willing);
    assert_eq!(world.battle(HOST).seats(), MAX_PLAYERS);
    assert!(world.machines.iter().all(|machine| machine.evening.rounds.len() == 1));
    check_party(&world);
}

#[test]
fn the_third_to_open_a_duels_link_watches_and_plays_once_the_host_picks_a_party() {
    let mut world = World::new(BROADBAND, 1);
    world.run_for(SECOND);
    let third = world.join_party();
    world.run_for(SECOND);
    assert_eq!(world.machines[third].room.role(), Role::Spectator);
    world.machines[HOST].room.set_terms(terms_of(Game::Battle, 1));
    world.machines.iter_mut().for_each(|machine| machine.evening.is_eager = true);
    world.run_for(SECOND);
    hurry(&mut world);
    world.start_party();
    assert_eq!(world.machines[third].room.own_seats(), [2]);
    world.finish_party();

    world.machines[HOST].room.set_terms(terms_of(Game::Duel, 1));
    world.run_for(SECOND);
    world.start_match(terms_of(Game::Duel, 1));
    world.run_until("the duel is over", World::is_over);
    world.run_for(SECOND);
    assert_eq!(world.machines[third].rounds[0].outcome(), world.machines[HOST].rounds[0].outcome());
}

#[test]
fn nobody_is_seated_under_terms_that_they_have_not_agreed_to() {
    let mut world = battle_of(4, 1);
    world.machines[3].evening.is_eager = false;
    world.machines[HOST].room.set_terms(terms_of(Game::Race { rows: 20 }, 1));
    assert_eq!(world.machines[HOST].room.can_start(), Err(NotYet::TooFew { least: 2 }));
    // This is of the old terms: the new are still on their way.
    world.machines[3].room.set_ready(true);
    world.run_for(SECOND);
    world.start_party();
    assert_eq!((world.battle(3).seats(), world.machines[3].room.own_seats()), (3, vec![]));
}

#[test]
fn a_latecomer_watches_this_round_and_is_in_the_next() {
    let mut world = battle_of(3, 2);
    world.start_party();
    world.run_for(20 * SECOND);
    let late = world.join_party();
    world.run_for(3 * SECOND);
    assert!(
        world.battle(HOST).ticks(0) - world.machines[late].room.party_round().unwrap().picture().ticks(0)
            < 30
    );
    assert_eq!(world.machines[late].room.own_seats(), []);
    hurry(&mut world);
    world.run_until("the next round begins", |world| world.count(late, PartyEvent::RoundStarted) == 2);
    assert_eq!(world.machines[late].room.own_seats(), [3]);
    world.finish_party();
    assert_eq!(world.machines[late].evening.rounds.len(), world.machines[HOST].evening.rounds.len());
    check_party(&world);
}

#[test]
fn friends_are_one_team_against_cpus_that_the_host_plays_without_a_seat_of_its_own() {
    let mut terms = terms_of(Game::Battle, 1);
    (terms.teams, terms.fill) = (Teams::AgainstCpus, Some(Fill { level: 3, seats: 5 }));
    let mut world = party(BROADBAND, 2, 3, terms);
    world.machines[HOST].room.set_playing(false);
    world.start_party();
    assert_eq!(world.machines[HOST].room.own_seats(), [2, 3, 4]);
    world.finish_party();
    let crosses = |line: &Line| matches!(*line, Line::Attack { from, to, .. } if (from < 2) != (to < 2));
    let ledger = world.battle(GUEST).ledger();
    assert!(!ledger.is_empty() && ledger.iter().all(crosses), "{ledger:?}");
    assert!([2, 3].contains(&world.machines[GUEST].room.match_winners().len()));
    check_party(&world);
}

#[test]
fn a_race_goes_to_the_quickest() {
    let mut world = party(POOR_WIFI, 3, 4, terms_of(Game::Race { rows: 8 }, 1));
    world.set_paces([9, 9]);
    world.machines[2].player = Player::new(cairnfall_random::Random::new(0, 0), 3, 0);
    world.start_party();
    world.finish_party();
    assert_eq!(
        (world.battle(3).fate(2), world.machines[3].room.match_winners()),
        (Some(Fate::Finished), &[world.id(2)][..])
    );
    check_party(&world);
}

#[test]
fn evening_out_changes_the_odds_after_a_round_and_everyone_sees_the_same() {
    let mut terms = terms_of(Game::Battle, 1);
    terms.is_even = true;
    let mut world = party(BROADBAND, 4, 3, terms);
    hurry(&mut world);
    world.start_party();
    world.finish_party();
    let winner = world.machines[HOST].room.match_winners()[0];
    let shown = world.machines[GUEST].room.scoreboard().odds(winner, &terms);
    assert!(shown.attack_percent < Odds::default().attack_percent);
    world.run_until("all are ready", World::are_all_ready);
    world.start_party();
    assert_eq!(world.battle(2).rules().entrants[world.index_of(winner)].odds, shown);
}

#[test]
fn one_who_is_kicked_is_out_of_the_round_and_cannot_come_back() {
    let mut world = battle_of(4, 1);
    world.start_party();
    let (now, id) = (world.clock(HOST), world.id(2));
    world.machines[HOST].room.kick(now, id);
    let again = world.join_again(Role::Guest, 2);
    world.run_for(2 * SECOND);
    assert_eq!([2, again].map(|index| world.machines[index].room.ending()), [Some(Ending::Kicked); 2]);
    assert_eq!((world.battle(3).fate(2), world.party_status(3)), (Some(Fate::Dropped), Status::Playing));
}

#[test]
fn a_locked_room_refuses_strangers_and_lets_its_members_back() {
    let mut world = battle_of(3, 1);
    world.machines[HOST].room.set_locked(true);
    world.kill(2, 0, SECOND);
    let stranger = world.join_party();
    world.run_for(5 * SECOND);
    assert_eq!(world.machines[stranger].room.ending(), Some(Ending::Locked));
    assert!(world.machines[2].room.is_locked() && world.machines[2].room.awaited(world.clock(2)).is_none());
}

#[test]
fn anyones_emote_reaches_everyone_in_mid_round() {
    let mut world = battle_of(3, 1);
    let watcher = world.join(Role::Spectator, "Watcher");
    world.start_party();
    let now = world.clock(watcher);
    world.machines[watcher].room.emote(now, Emote::Hello);
    world.run_for(SECOND);
    for index in 0..=watcher {
        assert_eq!(
            world.machines[index].room.emote_of(world.id(watcher), world.clock(index)),
            Some(Emote::Hello)
        );
    }
}

#[test]
fn when_the_host_leaves_the_round_is_void_and_a_new_room_keeps_the_scores() {
    let mut world = battle_of(3, 2);
    hurry(&mut world);
    world.start_party();
    world.run_until("the second round begins", |world| world.count(GUEST, PartyEvent::RoundStarted) == 2);
    world.leave(HOST);
    world.run_for(SECOND);
    let guest = &world.machines[GUEST];
    assert_eq!(
        (guest.room.ending(), world.count(GUEST, PartyEvent::RoundVoided)),
        (Some(Ending::HostLeft), 1)
    );

    let mut next = World::new(BROADBAND, 9);
    next.become_person(HOST, Role::Host, guest);
    next.become_person(GUEST, Role::Guest, &world.machines[2]);
    next.machines[HOST].room.carry_over(guest.room.scoreboard());
    next.run_for(SECOND);
    let scores = |world: &World| {
        let cards = world.machines[GUEST].room.scoreboard().ranking();
        cards.into_iter().map(|card| (card.key, card.points, card.form)).collect::<Vec<_>>()
    };
    assert_eq!(scores(&next), scores(&world));
    assert_eq!(scores(&next).iter().map(|score| score.1).collect::<Vec<_>>(), [2, 1, 0]);
}
