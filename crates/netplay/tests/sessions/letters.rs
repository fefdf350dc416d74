//! Blobs between any two members.

use cairnfall_netplay::{Event, MemberId, Role, Terms};

use crate::simulator::*;

fn id(world: &World, index: usize) -> MemberId {
    world.machines[index].room.me().unwrap()
}

fn letters(world: &World, index: usize) -> Vec<(MemberId, Vec<u8>)> {
    let events = world.machines[index].events.iter().cloned();
    events
        .filter_map(
            |event| if let Event::Letter { from, letter } = event { Some((from, letter)) } else { None },
        )
        .collect()
}

fn three() -> (World, usize) {
    let mut world = World::new(BROADBAND, 1);
    world.run_for(SECOND);
    let third = world.join(Role::Spectator, "Third");
    world.run_for(SECOND);
    (world, third)
}

#[test]
fn a_letter_reaches_only_the_member_that_it_is_for() {
    let (mut world, third) = three();
    let [host, guest, watcher] = [HOST, GUEST, third].map(|index| id(&world, index));
    let long: Vec<u8> = (0..100_000).map(|index| (index % 251) as u8).collect();
    assert!(!world.machines[GUEST].room.send_letter(guest, vec![1]));
    assert!(!world.machines[GUEST].room.send_letter(host, vec![0; 256 * 1024 + 1]));
    assert!(world.machines[GUEST].room.send_letter(watcher, long.clone()));
    assert!(world.machines[third].room.send_letter(host, Vec::new()));
    assert!(world.machines[HOST].room.send_letter(guest, vec![7]));
    world.run_for(5 * SECOND);
    assert!(letters(&world, third) == [(guest, long)]);
    assert_eq!(letters(&world, HOST), [(watcher, Vec::new())]);
    assert_eq!(letters(&world, GUEST), [(host, vec![7])]);
}

#[test]
fn letters_wait_for_the_end_of_a_match_and_only_so_many_do() {
    let (mut world, _) = three();
    let mut terms = Terms::default();
    terms.first_to = 1;
    world.start_match(terms);
    world.run_for(SECOND);
    let taken = (0..9).filter(|_| world.machines[GUEST].room.send_letter(MemberId::HOST, vec![0; 64 * 1024]));
    assert_eq!(taken.count(), 8);
    world.run_until("the match is over", World::is_over);
    assert!(letters(&world, HOST).is_empty());
    world.run_for(10 * SECOND);
    assert_eq!(letters(&world, HOST).len(), 8);
}
