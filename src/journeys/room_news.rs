//! What a screen reader is told in a room.

use super::rig::Party;
use macroquad::input::KeyCode::Key1;

#[test]
fn each_arrival_is_announced_once_but_not_to_those_who_come_later() {
    let names = ["Ada", "Ben", "Cat", "Dan"];
    let party = Party::in_lobby(&["game-battle"], &names);
    party.world.wait(500);
    let heard_by = |tab: usize| names.map(|name| party.tabs[tab].times_heard(&format!("{name} is here.")));
    assert_eq!([0, 1, 3].map(heard_by), [[0, 1, 1, 1], [1, 0, 1, 1], [1, 0, 0, 0]]);
}

#[test]
fn an_emote_a_departure_and_its_cause_are_announced_to_those_whom_they_concern() {
    let party = Party::in_lobby(&["game-battle"], &["Ada", "Ben", "Cat"]);
    let heard = |start| [0, 1, 2].map(|tab| party.tabs[tab].times_heard(start));
    party.tabs[1].press(&[Key1]);
    party.world.wait(500);
    assert_eq!(heard("Ben says: Hello!"), [1, 0, 1]);
    party.tabs[0].choose(&["tile-Cat", "kick", "drastic"]);
    party.world.wait(500);
    assert_eq!([heard("Cat has left."), heard("The host has removed you")], [[1, 1, 0], [0, 0, 1]]);
}

#[test]
fn a_silent_opponent_is_announced_once_and_so_is_their_return() {
    let party = Party::in_lobby(&[], &["Ada", "Ben"]);
    let [ada, ben] = &party.tabs[..] else { unreachable!() };
    let heard = || ["Ben is here.", "Waiting for Ben"].map(|start| ada.times_heard(start));
    party.world.wait(500);
    assert_eq!(heard(), [1, 0]);
    ben.set_frozen(true);
    party.world.wait(7000);
    assert_eq!(heard(), [1, 1]);
    ben.set_frozen(false);
    ada.until(|ada| ada.get("online/awaited").is_null());
    assert_eq!(heard(), [2, 1]);
}
