//! Names in any script, as long as they come.

use cairnfall_identity::name::{BYTES_PER_CHARACTER, MAX_CHARACTERS};
use cairnfall_netplay::{Game, MAX_PLAYERS, MAX_WATCHERS, Role};

use crate::simulator::*;

const MEMBERS: usize = MAX_PLAYERS + MAX_WATCHERS;

fn longest_name(index: usize) -> String {
    let consonant = char::from_u32(u32::from('क') + index as u32).unwrap();
    let name = format!("स्त्{consonant}ी").repeat(MAX_CHARACTERS);
    assert_eq!(name.len(), MAX_CHARACTERS * BYTES_PER_CHARACTER);
    name
}

fn knows_everyone(world: &World, index: usize) -> bool {
    let room = &world.machines[index].room;
    let cards = room.scoreboard().cards();
    (0..MEMBERS).map(longest_name).all(|name| {
        cards.iter().any(|card| card.name.as_str() == name)
            && room.members().iter().any(|member| member.name.as_str() == name)
    })
}

#[test]
fn a_full_room_of_the_longest_names_reaches_everyone_and_fits_a_ticket() {
    let mut world = World::new(BROADBAND, 1);
    world.machines[HOST].room.set_terms(terms_of(Game::Battle, 1));
    world.run_for(SECOND);
    for index in [HOST, GUEST] {
        world.machines[index].room.rename(longest_name(index).parse().unwrap());
    }
    for index in 2..MEMBERS {
        world.join(Role::Guest, &longest_name(index));
        world.machines[index].room.watch_if_full();
    }
    let all_know = |world: &World| (0..MEMBERS).rev().all(|index| knows_everyone(world, index));
    world.run_for(10 * SECOND);
    assert!(all_know(&world));

    // A host that comes back tells every member all of it at once.
    world.kill(HOST, 0, SECOND);
    world.run_for(15 * SECOND);
    assert!(all_know(&world) && world.machines[HOST].restarts == 1);
    assert!(world.machines.iter().all(|machine| machine.room.ending().is_none()));
    assert!(world.machines[HOST].room.scoreboard().cards().iter().all(|card| card.is_here && !card.is_away));
}
