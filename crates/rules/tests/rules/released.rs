//! Rule set 1 as it was released. If one of these changes, stored replays have stopped playing.

use crate::support::*;
use cairnfall_rules::{Board, DuelRules, Mode, Seat, Solo};

#[test]
fn a_seed_deals_the_pieces_it_always_did() {
    let queue = Board::new(STEADY, 2026).position().queue;
    assert_eq!(queue[..20].iter().map(|kind| kind.letter()).collect::<String>(), "ZSLOITLSTZOIJJSZITOL");
}

#[test]
fn a_seed_digs_the_holes_it_always_did() {
    let game = Solo::new(Mode::Dig, 2026);
    let holes: Vec<u32> = game.board().well().rows().iter().map(|row| row.bits().trailing_ones()).collect();
    assert_eq!(holes, [4, 7, 1, 0, 7, 6, 8, 1, 6, 0]);
}

#[test]
fn a_whole_round_ends_as_it_always_did() {
    let outcome = tidy_round(DuelRules::default(), 2026, &mut |_, _, _| {}).outcome().unwrap();
    assert_eq!(
        (outcome.winner, outcome.ticks, outcome.attack, outcome.hash),
        (Some(Seat::Second), 977, [5, 11], 17_368_390_880_631_745_867)
    );
}
