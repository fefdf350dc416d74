use crate::support::*;
use cairnfall_rules::Action::*;
use cairnfall_rules::Facing::*;
use cairnfall_rules::{Board, Event, Kind, Piece, Position};

fn tower(top: &[&'static str], height: usize) -> Vec<&'static str> {
    [top, &vec!["XXXXXXXXX."; height]].concat()
}

#[test]
fn a_piece_that_spawns_overlapping_ends_the_game() {
    let mut board = board(&tower(&["....OO....", "....OO...."], 19), North, "T");
    assert_eq!(play(&mut board, &[HardDrop]).last(), Some(&Event::ToppedOut));
    let over = board.clone();
    assert_eq!(board.tick(&[Hold, HardDrop], &mut |event| panic!("{event:?} after the end")).used, 0);
    assert_eq!((board.is_over(), board), (true, over));
}

#[test]
fn so_does_a_held_piece_with_no_room() {
    let mut board = board(&tower(&["OO........", "OO..X....."], 20), North, "T");
    assert_eq!(play(&mut board, &[Hold]), [Event::Held, Event::ToppedOut]);
}

#[test]
fn a_lock_wholly_above_the_well_ends_the_game_unless_it_clears() {
    let ends = |top, height| {
        play(&mut board(&tower(top, height), North, "I"), &[HardDrop]).contains(&Event::ToppedOut)
    };
    assert!(ends(&["OO........", "OO........"], 20));
    assert!(!ends(&["OO........", "OO........"], 19));
    assert!(!ends(&["OO........", "OOXXXXXXXX"], 20));
}

#[test]
fn a_typed_piece_that_is_nowhere_ends_the_game_at_once() {
    for (x, y) in [(i8::MAX, i8::MAX), (i8::MIN, 5), (3, 39)] {
        let position =
            Position { piece: Some(Piece { kind: Kind::T, facing: North, x, y }), ..Position::default() };
        assert!(Board::from_position(STEADY, &position, 0).is_over());
    }
}
