//! Boards are drawn from the top left: `a` to `g` are ornaments, a digit is a bomb, `X` a skull and `H` a heart.
//! Everything else is ornaments `d` to `g` in a pattern with no line and no match.

use super::*;
use crate::{Fall, Line, Size, Symbol};

const fn at(row: u8, column: u8) -> Cell {
    Cell { row, column }
}

fn position(rows: &[&str]) -> Position {
    let board = Board::new(Size::Small, |Cell { row, column }| {
        match rows.get(usize::from(row)).and_then(|row| row.as_bytes().get(usize::from(column))) {
            Some(letter @ b'a'..=b'g') => Tile::Ornament(Symbol::ALL[usize::from(letter - b'a')]),
            Some(digit @ b'1'..=b'9') => Tile::Bomb { fuse: digit - b'0' },
            Some(b'X') => Tile::Skull,
            Some(b'H') => Tile::Heart,
            _ => Tile::Ornament(Symbol::ALL[usize::from(3 + row % 2 * 2 + column % 2)]),
        }
    });
    Position { score: 1000, ..Position::new(board) }
}

fn swap(position: &mut Position, one: Cell, other: Cell) -> Vec<Event> {
    play(position, &mut Dealer::new(3), Swap::new(one, other).unwrap())
}

/// A swap in the far corner that makes no line.
fn pass(position: &mut Position) -> Vec<Event> {
    swap(position, at(6, 5), at(6, 6))
}

/// The cascade step and points of each clear.
fn clears(events: &[Event]) -> Vec<(u32, u32)> {
    let clear = |event: &Event| match *event {
        Event::Matched { cascade, points, .. } => Some((cascade, points)),
        _ => None,
    };
    events.iter().filter_map(clear).collect()
}

fn blast(events: &[Event]) -> (usize, usize, u32) {
    let blast = events.iter().find_map(|event| match event {
        Event::Exploded { bombs, destroyed, penalty } => Some((bombs.len(), destroyed.len(), *penalty)),
        _ => None,
    });
    blast.expect("a blast")
}

#[test]
fn a_line_clears_and_the_tiles_above_fall_into_its_place() {
    let mut position = position(&["bc", "aa.a"]);
    let events = swap(&mut position, at(1, 2), at(1, 3));
    let line = Line { symbol: Symbol::Bauble, start: at(1, 0), length: 3, is_vertical: false };
    assert_eq!(events[1], Event::Matched { cascade: 1, lines: vec![line], points: 30 });
    let Event::Fell { falls, dealt } = &events[2] else { panic!("{events:?}") };
    assert_eq!(*falls, [0, 1, 2].map(|column| Fall { from: at(0, column), to: at(1, column) }));
    assert_eq!(dealt.iter().map(|(cell, _)| *cell).collect::<Vec<_>>(), [at(0, 0), at(0, 1), at(0, 2)]);
    assert_eq!(position.board.symbol(at(1, 0)), Some(Symbol::Bell));
    assert_eq!(position.lives, 3);
}

#[test]
fn longer_lines_score_more_and_lines_already_there_go_off_with_any_swap() {
    for (row, points) in [("aaa", 30), ("aaaa", 120), ("aaaaa", 270), ("aaaaaa", 480), ("aaaaaaa", 750)] {
        let mut position = position(&[row]);
        assert_eq!(clears(&pass(&mut position))[0], (1, points));
        assert_eq!(position.lives, 3);
    }
}

#[test]
fn crossing_lines_both_score_and_their_corner_clears_once() {
    let events = swap(&mut position(&["aa.a", "..a", "..a"]), at(0, 2), at(0, 3));
    assert_eq!(clears(&events)[0], (1, 60));
    assert!(matches!(&events[2], Event::Fell { dealt, .. } if dealt.len() == 5));
}

#[test]
fn each_step_of_a_cascade_scores_more() {
    let events = swap(&mut position(&["", "", "b", "a", ".a", "abb"]), at(4, 0), at(4, 1));
    assert_eq!(clears(&events)[..2], [(1, 30), (2, 60)]);
}

#[test]
fn the_level_multiplies_gains_and_losses_and_rises_every_fifteen_moves() {
    let events = pass(&mut Position { level: 3, moves: 44, ..position(&["1...aaa"]) });
    assert_eq!((clears(&events)[0], blast(&events)), ((1, 90), (1, 3, 90)));
    assert!(events.contains(&Event::LevelRose(4)));
}

#[test]
fn a_swap_that_makes_no_line_stands_and_costs_a_life() {
    let mut position = position(&["ab", "", "cc.c"]);
    assert_eq!(swap(&mut position, at(0, 0), at(0, 1))[1..], [Event::Missed]);
    assert_eq!((position.board.symbol(at(0, 0)), position.lives), (Some(Symbol::Bell), 2));
    swap(&mut position, at(0, 0), at(0, 1));
    assert_eq!(swap(&mut position, at(0, 0), at(0, 1))[1..], [Event::Missed, Event::Ended]);
}

#[test]
fn only_ornaments_make_lines() {
    assert_eq!(position(&["XXX", "HHH", "555"]).board.lines(), []);
}

#[test]
fn a_bomb_keeps_its_countdown_when_it_is_swapped_or_falls() {
    let mut position = position(&["7", "aa5a"]);
    swap(&mut position, at(1, 2), at(1, 3));
    assert_eq!(position.board.get(at(1, 0)), Some(Tile::Bomb { fuse: 6 }));
    assert_eq!(position.board.get(at(1, 3)), Some(Tile::Bomb { fuse: 4 }));
}

#[test]
fn a_bomb_destroys_the_tiles_around_it_for_ten_points_each() {
    assert_eq!(blast(&pass(&mut position(&["", ".1"]))), (1, 8, 80));
    assert_eq!(blast(&pass(&mut position(&["1"]))), (1, 3, 30));
    assert_eq!(blast(&pass(&mut Position { score: 20, ..position(&["1"]) })), (1, 3, 20));
}

#[test]
fn a_bomb_goes_off_where_the_cascade_leaves_it() {
    let events = swap(&mut position(&["1", "aa.a"]), at(1, 2), at(1, 3));
    assert!(
        events.iter().any(|event| matches!(event, Event::Exploded { bombs, .. } if *bombs == [at(1, 0)]))
    );
}

#[test]
fn a_tile_in_reach_of_two_bombs_is_destroyed_once_and_counts_once() {
    let mut position = position(&["", ".1X1"]);
    let events = pass(&mut position);
    assert_eq!(blast(&events), (2, 13, 130));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::LifeLost(_))).count(), 1);
}

#[test]
fn a_bomb_caught_in_a_blast_does_not_go_off() {
    let mut position = position(&["14X"]);
    assert_eq!(blast(&pass(&mut position)), (1, 3, 30));
    assert_eq!((position.board.get(at(0, 2)), position.lives), (Some(Tile::Skull), 2));
}

#[test]
fn a_heart_makes_up_for_a_skull_even_on_the_last_life() {
    let mut position = Position { lives: 2, ..position(&["X1H"]) };
    let events = pass(&mut position);
    assert_eq!(events[4..6], [Event::LifeGained(at(0, 2)), Event::LifeLost(at(0, 0))]);
    assert_eq!(position.lives, 1);
}

#[test]
fn skulls_take_no_more_lives_than_there_are() {
    let events = pass(&mut position(&["XXX", "X1X"]));
    assert_eq!(events.iter().map(Event::lives).sum::<i32>(), -3);
    assert_eq!(events.last(), Some(&Event::Ended));
}

#[test]
fn a_board_with_no_match_is_dealt_again_around_its_other_tiles() {
    let mut position = position(&["XH9"]);
    assert!(matches!(swap(&mut position, at(0, 0), at(0, 1)).last(), Some(Event::Redealt(_))));
    let kept = [0, 1, 2].map(|column| position.board.get(at(0, column)).unwrap());
    assert_eq!(kept, [Tile::Heart, Tile::Skull, Tile::Bomb { fuse: 8 }]);
    assert!(position.board.lines().is_empty() && position.board.matching_swaps().next().is_some());
}

#[test]
fn a_board_too_crowded_for_any_match_is_left_alone() {
    let mut position = position(&["XXXXXXX"; 7]);
    assert_eq!(pass(&mut position)[1..], [Event::Missed]);
}
