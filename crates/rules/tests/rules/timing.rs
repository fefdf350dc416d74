use crate::support::*;
use cairnfall_random::Random;
use cairnfall_rules::Action::*;
use cairnfall_rules::Facing::*;
use cairnfall_rules::{Action, Board, BoardRules, Pace, Position, row_micros};

fn at_level(level: u32) -> Board {
    Board::from_position(STEADY, &Position { level, ..position(&[], North, "T") }, 0)
}

fn height(board: &Board) -> i32 {
    board.piece().unwrap().lowest_row()
}

/// The tick in which the piece locks, given the actions of each tick.
fn tick_of_lock(mut board: Board, mut actions: impl FnMut(u32) -> Vec<Action>) -> u32 {
    while board.tally().pieces == 0 {
        assert!(board.ticks() < 20_000, "the piece never locks");
        board.tick(&actions(board.ticks() + 1), &mut |_| {});
    }
    board.ticks()
}

fn on_the_floor() -> Board {
    board(&["....T.....", "...TTT...."], North, "")
}

fn wiggle(every: u32) -> impl FnMut(u32) -> Vec<Action> {
    move |tick| {
        if tick % every == 0 {
            vec![if (tick / every).is_multiple_of(2) { Left } else { Right }]
        } else {
            vec![]
        }
    }
}

#[test]
fn the_gravity_table_is_the_published_curve() {
    for level in 1..=19 {
        let steps = f64::from(level - 1);
        assert_eq!(
            f64::from(row_micros(level)),
            ((0.8 - 0.007 * steps).powf(steps) * 1e6).round(),
            "level {level}"
        );
    }
}

#[test]
fn pieces_fall_at_the_speed_of_their_level() {
    for (level, ticks, rows) in
        [(1, 59, 0), (1, 60, 1), (5, 213, 9), (5, 214, 10), (15, 5, 11), (19, 1, 19), (99, 1, 19)]
    {
        let mut board = at_level(level);
        wait(&mut board, ticks);
        assert_eq!(19 - height(&board), rows, "level {level} after {ticks} ticks");
    }
}

#[test]
fn a_piece_locks_after_thirty_ticks_on_the_ground() {
    assert_eq!(tick_of_lock(on_the_floor(), |_| vec![]), 30);
    assert_eq!(tick_of_lock(at_level(1), |_| vec![ToFloor, SoftDrop]), 30, "soft drop never locks");
}

#[test]
fn a_move_restarts_the_delay_fifteen_times_and_a_refused_one_never() {
    assert_eq!(tick_of_lock(on_the_floor(), |tick| if tick == 20 { vec![Clockwise] } else { vec![] }), 49);
    assert_eq!(tick_of_lock(on_the_floor(), wiggle(20)), 15 * 20);
    assert_eq!(tick_of_lock(board(&[".T........", "TTT......."], North, ""), |_| vec![Left]), 30);
}

#[test]
fn a_new_lowest_row_gives_the_restarts_back() {
    let mut board = board(&["..OO......", "..OO......", "XXXXX....."], North, "");
    for tick in 1..=24 {
        board.tick(&wiggle(2)(tick), &mut |_| {});
    }
    board.tick(&[RightWall, SoftDrop, Left], &mut |_| {});
    assert_eq!(height(&board), 0);
    assert_eq!(tick_of_lock(board, wiggle(20)), 40 + 14 * 20);
}

#[test]
fn moves_in_free_fall_spend_no_restarts() {
    let mut board = board(&["OO........", "OO........", ".......XXX"], North, "");
    for tick in 1..=40 {
        board.tick(&wiggle(1)(tick), &mut |_| {});
    }
    assert_eq!(tick_of_lock(board, |_| vec![RightWall]), 40 + 30);
}

#[test]
fn a_piece_turned_against_a_wall_keeps_falling() {
    let mut board = at_level(1);
    for _ in 0..600 {
        board.tick(&[Clockwise, LeftWall], &mut |_| {});
    }
    assert!((8..=9).contains(&height(&board)));
}

#[test]
fn no_pattern_of_moves_keeps_a_piece_alive() {
    let moves = [Left, Right, LeftWall, RightWall, Clockwise, Anticlockwise, Half];
    let mut luck = Random::new(1, 0);
    for _ in 0..200 {
        let pattern: Vec<Action> = (0..2 + luck.below(5)).map(|_| moves[luck.below(7) as usize]).collect();
        let start = position(&["X..X..X...", "X..X..X..X", "X.XX..X..X"].repeat(6), North, "");
        let board = Board::from_position(STEADY, &start, luck.bits().into());
        assert!(
            tick_of_lock(board, |tick| vec![pattern[tick as usize % pattern.len()]]) < 2400,
            "{pattern:?}"
        );
    }
}

#[test]
fn a_tick_takes_actions_up_to_a_lock_and_logs_only_those_that_did_something() {
    let ticked = at_level(1).tick(&[LeftWall, Left, HardDrop, Right, HardDrop], &mut |_| {});
    assert_eq!((ticked.used, &ticked.applied[..]), (3, &[LeftWall, HardDrop][..]));
    assert_eq!(at_level(1).tick(&[Clockwise; 20], &mut |_| {}).used, 16);
}

#[test]
fn a_board_tells_how_long_ago_the_delay_ran_out() {
    let mut board = on_the_floor();
    wait(&mut board, 29);
    assert_eq!(board.ticks_since_timed_lock(), None);
    wait(&mut board, 3);
    assert_eq!(board.ticks_since_timed_lock(), Some(2));
}

#[test]
fn a_versus_board_gains_a_level_every_thirty_seconds() {
    let mut board = Board::new(BoardRules { pace: Pace::ByTime, ..STEADY }, 0);
    wait(&mut board, 1799);
    assert_eq!(board.level(), 1);
    wait(&mut board, 1);
    assert_eq!(board.level(), 2);
}

#[test]
fn a_tick_allocates_nothing() {
    let (mut board, mut luck) = (Board::new(STEADY, 3), Random::new(3, 0));
    let allocations = allocation_counter::measure(|| {
        while !board.is_over() {
            board.tick(&[Action::ALL[luck.below(11) as usize]], &mut |_| {});
        }
    });
    assert!(board.tally().pieces > 7);
    assert_eq!(allocations.count_total, 0);
}
