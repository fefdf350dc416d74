use crate::support::*;
use cairnfall_rules::Action::*;
use cairnfall_rules::Facing::{self, *};
use cairnfall_rules::{Action, Board, BoardRules, Cell, Kind, Piece, Spin, Turn, Well};

type Offsets = &'static [(i8, i8)];

/// The published tables: the facing left, then the offsets for J L S T Z and for I.
const CLOCKWISE: [(Facing, Offsets, Offsets); 4] = [
    (North, &[(-1, 0), (-1, 1), (0, -2), (-1, -2)], &[(-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (East, &[(1, 0), (1, -1), (0, 2), (1, 2)], &[(-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (South, &[(1, 0), (1, 1), (0, -2), (1, -2)], &[(2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (West, &[(-1, 0), (-1, -1), (0, 2), (-1, 2)], &[(1, 0), (-2, 0), (1, -2), (-2, 1)]),
];
const HALF: [(Facing, Offsets, Offsets); 4] = [
    (North, &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)], &[(0, 1)]),
    (South, &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)], &[(0, -1)]),
    (East, &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)], &[(1, 0)]),
    (West, &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)], &[(-1, 0)]),
];

/// Solid rock, but for the cells of these pieces.
fn cave(pieces: &[Piece]) -> Well {
    let mut well = Well::default();
    for (x, y) in (0..100).map(|index| (index % 10, index / 10)) {
        if !pieces.iter().any(|piece| piece.cells().contains(&(x, y))) {
            well.fill(x as usize, y as usize, Cell::Garbage);
        }
    }
    well
}

/// Hollows out each kick in turn, and then all from there on: either way it must be the one taken.
fn check_every_kick(piece: Piece, turn: Turn, offsets: impl Iterator<Item = (i8, i8)>) {
    let unkicked = Piece { facing: piece.facing.turned(turn), ..piece };
    let targets: Vec<Piece> =
        [(0, 0)].into_iter().chain(offsets).map(|(x, y)| unkicked.moved(x, y)).collect();
    for kick in 0..targets.len() {
        for hollow in [&targets[kick..=kick], &targets[kick..]] {
            let well = cave(hollow);
            let first_that_fits = targets.iter().position(|&target| well.fits(target)).unwrap();
            let turned = well.turn(piece, turn).unwrap();
            assert_eq!(
                (turned.piece, usize::from(turned.kick)),
                (targets[first_that_fits], first_that_fits),
                "{piece:?} {turn:?}"
            );
        }
    }
    assert_eq!(cave(&[]).turn(piece, turn), None);
}

#[test]
fn every_kick_of_every_piece_is_taken_in_order() {
    for kind in kinds("IJLSTZ") {
        let facing = |facing| Piece { kind, facing, x: 3, y: 3 };
        let own =
            |others: Offsets, long: Offsets| (if kind == Kind::I { long } else { others }).iter().copied();
        for (from, others, long) in CLOCKWISE {
            check_every_kick(facing(from), Turn::Clockwise, own(others, long));
            let negated = own(others, long).map(|(x, y)| (-x, -y));
            check_every_kick(facing(from.turned(Turn::Clockwise)), Turn::Anticlockwise, negated);
        }
        for (from, others, long) in HALF {
            check_every_kick(facing(from), Turn::Half, own(others, long));
        }
    }
}

#[test]
fn an_o_never_moves() {
    let mut board = board(&["XOOX......", "XOOX......"], North, "");
    for turn in [Clockwise, Half, Anticlockwise] {
        play(&mut board, &[turn]);
        assert_eq!(board.piece().unwrap().sorted_cells(), [(1, 0), (1, 1), (2, 0), (2, 1)]);
    }
}

#[test]
fn half_turns_are_a_rule() {
    assert!(!Board::new(BoardRules { half_turns: false, ..STEADY }, 0).apply(Half, &mut |_| {}));
    assert!(Board::new(STEADY, 0).apply(Half, &mut |_| {}));
}

fn verdict(rows: &[&str], facing: Facing, moves: &[Action]) -> (Spin, u8) {
    let clear = locks(&play(&mut board(rows, facing, ""), moves))[0].clear;
    (clear.spin, clear.rows)
}

#[test]
fn three_corners_with_both_in_front_are_a_full_spin() {
    let rows = ["XXXXT.....", "XXX.TTXXXX", "XXXXTXXXXX"];
    assert_eq!(verdict(&rows, East, &[Clockwise, HardDrop]), (Spin::Full, 2));
}

#[test]
fn one_front_corner_open_is_a_mini_and_the_wall_counts_as_corners() {
    let rows = [".T........", "TTT.......", ".XXXXXXXXX"];
    assert_eq!(verdict(&rows, North, &[Clockwise, HardDrop]), (Spin::Mini, 1));
}

#[test]
fn the_last_kick_makes_a_full_spin_though_a_front_corner_is_open() {
    let rows = ["XXT.......", "XTTT......", "X.XXXXXXXX", "X..XXXXXXX", "X..XXXXXXX"];
    assert_eq!(verdict(&rows, North, &[Clockwise, HardDrop]), (Spin::Full, 2));
}

#[test]
fn a_spin_is_lost_by_any_movement_after_the_turn_but_not_by_a_refused_one() {
    let rows = ["XXXXT.....", "XXX.TTXXXX", "XXXXTXXXXX"];
    assert_eq!(verdict(&rows, East, &[Clockwise, Left, SoftDrop, ToFloor, HardDrop]), (Spin::Full, 2));
    let rows = [".T........", "TTT.......", "..........", ".X........", "XX........"];
    assert_eq!(verdict(&rows, North, &[Clockwise, LeftWall, HardDrop]).0, Spin::None);
}

#[test]
fn two_corners_or_another_piece_are_no_spin() {
    assert_eq!(
        verdict(&["....T.....", "XXX.TTXXXX", "XXXXTXXXXX"], East, &[Clockwise, HardDrop]),
        (Spin::None, 2)
    );
    assert_eq!(
        verdict(&["XXXXL.XXXX", "XXX.L.XXXX", "XXX.LLXXXX"], East, &[Clockwise, HardDrop]).0,
        Spin::None
    );
}
