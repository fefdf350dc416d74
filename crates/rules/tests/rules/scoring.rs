use crate::support::*;
use cairnfall_rules::Action::*;
use cairnfall_rules::Facing::*;
use cairnfall_rules::{Board, BoardRules, Clear, Event, Position, Spin, Well, WellError};

fn clear(rows: u8, spin: Spin) -> Clear {
    Clear { rows, spin, ..Clear::default() }
}

fn worth(clear: Clear) -> (u64, u32) {
    (clear.score(1), clear.attack())
}

#[test]
fn each_clear_scores_and_attacks_by_the_tables() {
    let line = |spin, most| (0..=most).map(|rows| worth(clear(rows, spin))).collect::<Vec<_>>();
    assert_eq!(line(Spin::None, 5), [(0, 0), (100, 0), (300, 1), (500, 2), (800, 4), (800, 4)]);
    assert_eq!(line(Spin::Mini, 3), [(100, 0), (200, 0), (400, 1), (400, 1)]);
    assert_eq!(line(Spin::Full, 4), [(400, 0), (800, 2), (1200, 4), (1600, 6), (1600, 6)]);
}

#[test]
fn back_to_back_adds_half_the_points_and_one_row() {
    let again = |rows, spin| worth(Clear { back_to_back: true, ..clear(rows, spin) });
    assert_eq!(
        [again(4, Spin::None), again(1, Spin::Mini), again(3, Spin::Full)],
        [(1200, 5), (300, 1), (2400, 7)]
    );
}

#[test]
fn an_all_clear_is_added() {
    let emptied =
        |rows, back_to_back| worth(Clear { all_clear: true, back_to_back, ..clear(rows, Spin::None) });
    assert_eq!(
        [1, 2, 3, 4].map(|rows| emptied(rows, false)),
        [(900, 10), (1500, 11), (2300, 12), (2800, 14)]
    );
    assert_eq!(emptied(4, true), (1200 + 3200, 15));
}

#[test]
fn a_combo_adds_fifty_a_step_and_its_attack_levels_off() {
    let steps = (0..14).map(|combo| worth(Clear { combo, ..clear(1, Spin::None) }));
    let (points, attack): (Vec<_>, Vec<_>) = steps.unzip();
    assert_eq!(points[..3], [100, 150, 200]);
    assert_eq!(attack, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
}

#[test]
fn a_lock_that_clears_nothing_ends_a_combo_but_not_back_to_back() {
    let rows = [&["X........."][..], &["XXXXXXXXX."; 13]].concat();
    let mut board = board(&rows, North, "IIOIII");
    let quad = [Clockwise, RightWall, HardDrop];
    let moves = [&quad[..], &quad, &[HardDrop], &quad, &quad].concat();
    let seen: Vec<_> = locks(&play(&mut board, &moves))
        .iter()
        .map(|lock| (lock.clear.combo, lock.score, lock.attack))
        .collect();
    assert_eq!(seen, [(0, 800, 4), (1, 1250, 5), (0, 0, 0), (0, 1200, 5), (1, 150, 0)]);
    assert_eq!(board.difficult_streak(), 0, "the single broke it");
    let tally = board.tally();
    assert_eq!(
        (tally.plain_clears, tally.back_to_backs, tally.rows, tally.attack),
        ([1, 0, 0, 3], 2, 13, 14)
    );
}

#[test]
fn points_take_the_level_before_the_clear_and_drops_take_none() {
    let start =
        Position { level: 3, ..position(&[&["X........."][..], &["XXXXXXXXX."; 12]].concat(), North, "III") };
    let mut board = Board::from_position(BoardRules::default(), &start, 0);
    let events = play(&mut board, &[[Clockwise, RightWall, SoftDrop, HardDrop]; 3].concat());
    let scores: Vec<_> = locks(&events).iter().map(|lock| lock.score).collect();
    assert_eq!(scores, [3 * 800, 3 * 1250, 3 * 1300]);
    assert_eq!((events.last(), board.level()), (Some(&Event::LevelUp(4)), 4));
    assert_eq!(board.tally().score - scores.iter().sum::<u64>(), 3 * (1 + 2 * 16));
}

#[test]
fn cleared_rows_are_reported_and_the_rest_come_down() {
    let mut board = board(&["X........I", "XXXXXXXXXI", "XX.XXXXXXI", "XXXXXXXXXI"], East, "");
    let events = play(&mut board, &[HardDrop]);
    let cleared: Vec<_> = events
        .iter()
        .filter_map(|event| if let Event::RowCleared { y, .. } = event { Some(*y) } else { None })
        .collect();
    assert_eq!(cleared, [0, 2]);
    assert_eq!(board.well().to_rows(), ["X........I", "XX.XXXXXXI"]);
}

#[test]
fn a_typed_position_can_clear_more_than_the_table_has_at_any_level() {
    let start = Position {
        level: u32::MAX,
        ..position(&[&["XXXIIIIXXX"][..], &["XXXXXXXXXX"; 11]].concat(), North, "")
    };
    let mut board = Board::from_position(BoardRules::default(), &start, 0);
    let lock = locks(&play(&mut board, &[HardDrop]))[0];
    assert_eq!((lock.clear.rows, lock.clear.all_clear, lock.score), (12, true, 2800 * u64::from(u32::MAX)));
    assert_eq!(board.level(), u32::MAX);
}

#[test]
fn rows_are_read_however_they_are_typed_and_a_bad_one_is_named() {
    let typed = Well::from_rows(&["..........", " xx__t..... \r", "", "G G G G G G G G G ."]).unwrap();
    assert_eq!(typed.to_rows(), ["XX..T.....", "XXXXXXXXX."]);
    assert_eq!(Well::from_rows(&["XXXXXXXXX.", "XXX"]), Err(WellError::Width { row: 2, cells: 3 }));
    assert_eq!(Well::from_rows(&["XXXXXXXXX?"]), Err(WellError::Letter { row: 1, letter: '?' }));
    assert_eq!(Well::from_rows(&["X........."; 41]), Err(WellError::Height));
}
