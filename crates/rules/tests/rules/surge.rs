//! The Surge preset, against its tables.

use crate::support::*;
use cairnfall_rules::Action::*;
use cairnfall_rules::Facing::{East, North, South, West};
use cairnfall_rules::{
    Action, Board, Dial, Kind, Placed, Position, RuleSet, Siege, Spin, Streaks, TICKS_PER_SECOND, Turn, Well,
};

const SURGE: RuleSet = RuleSet::SURGE;

fn placed(rows: u8, spin: Spin) -> Placed {
    Placed { rows, spin, ..Placed::default() }
}

fn attacks(locks: &[Placed]) -> Vec<u32> {
    let mut streaks = Streaks::default();
    locks.iter().map(|&lock| SURGE.judge(&mut streaks, lock).attack).collect()
}

/// A board whose next `count` pieces each clear four rows by [`QUAD`].
fn shaft(rule_set: RuleSet, row: &str, count: usize) -> Board {
    let rows = [vec!["J........."], vec![row; 4 * count]].concat();
    let well = Well::from_rows(&rows).unwrap();
    Board::under(rule_set, STEADY, &Position { well, queue: vec![Kind::I; count], ..Position::default() }, 0)
}

const QUAD: [Action; 3] = [Clockwise, RightWall, HardDrop];

#[test]
fn a_first_clear_sends_its_base() {
    let first = |rows, spin| attacks(&[placed(rows, spin)])[0];
    assert_eq!([1, 2, 3, 4].map(|rows| first(rows, Spin::None)), [0, 1, 2, 4]);
    assert_eq!([1, 2, 3].map(|rows| first(rows, Spin::Full)), [2, 4, 6]);
    assert_eq!([1, 2, 3, 4].map(|rows| first(rows, Spin::Mini)), [0, 1, 2, 4]);
}

#[test]
fn three_four_row_clears_send_4_6_and_7_and_one_more_each_out_of_garbage() {
    for (row, expected) in [("JJJJJJJJJ.", [4, 6, 7]), ("XXXXXXXXX.", [5, 7, 8])] {
        let events = play(&mut shaft(SURGE, row, 3), &QUAD.repeat(3));
        assert_eq!(locks(&events).iter().map(|lock| lock.attack).collect::<Vec<_>>(), expected);
    }
    let plain_triple = Placed { garbage_rows: 3, ..placed(3, Spin::None) };
    assert_eq!(attacks(&[plain_triple]), [2]);
}

#[test]
fn a_combo_of_singles_sends_the_least_and_one_of_doubles_multiplies() {
    let singles = attacks(&[placed(1, Spin::None); 20]);
    assert_eq!(singles, [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3]);
    assert_eq!(attacks(&[placed(2, Spin::None); 13]), [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4]);
}

#[test]
fn an_all_clear_adds_five_and_keeps_the_chain() {
    let (nothing, quad) = (Placed::default(), placed(4, Spin::None));
    let all_clear = Placed { is_all_clear: true, ..placed(2, Spin::None) };
    assert_eq!(attacks(&[all_clear, nothing, quad, nothing, all_clear]), [6, 0, 5, 0, 7]);
}

#[test]
fn a_plain_clear_sends_a_chain_of_four_or_more() {
    let broken = |difficult| {
        let mut streaks = Streaks { clears: 0, difficult };
        let verdict = SURGE.judge(&mut streaks, placed(2, Spin::None));
        assert_eq!((verdict.attack, streaks.difficult), (1 + verdict.surge, 0));
        verdict.surge
    };
    assert_eq!([0, 1, 4, 5, 6, 30].map(broken), [0, 0, 0, 4, 5, 29]);
    assert_eq!(RuleSet::STANDARD.charge(30), 0);
}

#[test]
fn any_piece_that_turns_into_a_place_where_it_cannot_move_is_a_mini() {
    let clear = |rule_set, rows: &[&str], moves: &[Action]| {
        let mut board = Board::under(rule_set, STEADY, &position(rows, West, ""), 0);
        let clear = locks(&play(&mut board, moves))[0].clear;
        (clear.rows, clear.spin)
    };
    // The Z stands in its slot, and lies down under the overhang.
    let (slot, open) =
        (["....Z.....", "XXXZZXXXXX", "XXXZ..XXXX"], ["....Z.....", "...ZZ.....", "...Z..XXXX"]);
    let spin = [Anticlockwise, HardDrop];
    assert_eq!(clear(SURGE, &slot, &spin), (1, Spin::Mini));
    assert_eq!(clear(RuleSet::STANDARD, &slot, &spin), (1, Spin::None));
    assert_eq!(clear(SURGE, &open, &spin), (0, Spin::None));
}

#[test]
fn the_i_kicks_are_those_of_the_table_and_the_rest_are_standard() {
    let table = [
        (North, Turn::Clockwise, [(1, 0), (-2, 0), (-2, -1), (1, 2)]),
        (East, Turn::Clockwise, [(-1, 0), (2, 0), (-1, 2), (2, -1)]),
        (South, Turn::Clockwise, [(2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (West, Turn::Clockwise, [(1, 0), (-2, 0), (1, -2), (-2, 1)]),
    ];
    for (from, turn, offsets) in table {
        assert_eq!(SURGE.kicks(Kind::I, from, turn)[1..], offsets);
        let mirrored_from = if matches!(from, East | West) { from.turned(Turn::Half) } else { from };
        assert_eq!(
            SURGE.kicks(Kind::I, mirrored_from, Turn::Anticlockwise)[1..],
            offsets.map(|(x, y)| (-x, y))
        );
        for (kind, turn) in [(Kind::I, Turn::Half), (Kind::T, turn), (Kind::S, Turn::Anticlockwise)] {
            assert_eq!(SURGE.kicks(kind, from, turn), cairnfall_rules::kicks(kind, from, turn));
        }
    }
}

#[test]
fn attacks_grow_after_three_minutes() {
    let at = |seconds| SURGE.grown(10, seconds * TICKS_PER_SECOND);
    assert_eq!([0, 180, 192, 193, 305].map(at), [10, 10, 10, 11, 20]);
}

#[test]
fn gravity_is_a_fiftieth_of_a_row_a_tick_and_grows_after_two_minutes() {
    let mut board = Board::under(SURGE, STEADY, &Position::default(), 0);
    let top = board.piece().unwrap().y;
    wait(&mut board, 499);
    assert_eq!(top - board.piece().unwrap().y, 9);
    wait(&mut board, 1);
    assert_eq!(top - board.piece().unwrap().y, 10);

    // 0.02 + 0.0035 × 10 rows a tick is 3.3 rows a second.
    let mut board =
        Board::under(SURGE.with(Dial::GravityGrowsAfter, 1).unwrap(), STEADY, &Position::default(), 0);
    wait(&mut board, 11 * TICKS_PER_SECOND);
    assert_eq!((board.row_micros(), SURGE.get(Dial::GravityGrowsAfter)), (303_030, 120));
}

#[test]
fn the_opening_cancels_double_until_more_was_sent_than_waits() {
    let left_after = |rule_set, quads_before: usize, waiting| {
        let (mut board, mut siege) = (shaft(rule_set, "JJJJJJJJJ.", 3), Siege::default());
        (0..quads_before).for_each(|_| _ = siege.tick(&mut board, &QUAD, &mut |_| {}));
        siege.aim(waiting, 0);
        siege.tick(&mut board, &QUAD, &mut |_| {});
        siege.totals().waiting
    };
    assert_eq!([left_after(SURGE, 0, 12), left_after(RuleSet::STANDARD, 0, 12)], [4, 8]);
    assert_eq!([left_after(SURGE, 2, 10), left_after(SURGE, 2, 9)], [0, 2], "4 and 6 were sent, and then 7");
    assert_eq!(left_after(SURGE.with(Dial::Opening, 1).unwrap(), 1, 12), 6);
}
