//! Rubble that is made good as it is dug, and rubble that rises by the clock.

use crate::support::digging_moves;
use cairnfall_rules::Action::*;
use cairnfall_rules::{Board, Ending, Event, Mode, Preset, Solo, TICKS_PER_SECOND};

fn has_no_hole_above_another(board: &Board) -> bool {
    let rubble = &board.well().rows()[..board.well().garbage_rows()];
    rubble.windows(2).all(|rows| rows[0].bits().count_ones() == 9 && rows[0] != rows[1])
}

/// Digs for at most this many pieces, and sees after each that no row was lost or made up.
fn dig(mode: &Mode, seed: u64, pieces: u32) -> Solo {
    let mut game = Solo::new(mode.clone(), seed);
    while game.ending().is_none() && game.board().tally().pieces < pieces {
        let (before, owed) =
            (game.board().tally().rows, game.board().rising_rubble().first().map(|due| due.rows));
        let mut risen = None;
        game.tick(&digging_moves(game.board()), &mut |event| {
            if let Event::GarbageRose { rows } = event {
                risen = Some(u32::from(rows));
            }
        });
        let board = game.board();
        if board.is_over() {
            break;
        }
        let (dug, in_well) = (board.tally().garbage_rows, board.well().garbage_rows() as u32);
        let left = mode.length().map(|length| length - dug);
        let due: u32 = board.rising_rubble().iter().map(|due| due.rows).sum();
        assert_eq!((board.rubble_left(), in_well + due), (left, left.unwrap_or(10).min(10)));
        if board.tally().rows == before {
            assert_eq!((risen, due), (owed, 0), "what the meter showed rises once a piece clears nothing");
        }
        assert!(has_no_hole_above_another(board));
        assert_eq!(game.ending() == Some(Ending::Finished), left == Some(0));
        assert_eq!(game.split_ticks().len() as u32, dug);
    }
    assert_eq!(Solo::replay(mode.clone(), seed, game.log()).as_ref(), Ok(&game));
    game
}

#[test]
fn a_longer_dig_shows_ten_rows_at_a_time_and_ends_with_its_last() {
    let finished =
        (0..60).map(|seed| dig(&Mode::Dig18, seed, 200)).find(|game| game.ending() == Some(Ending::Finished));
    assert_eq!(finished.unwrap().board().tally().garbage_rows, 18);
    assert!((0..4).any(|seed| dig(&Mode::Dig100, seed, 100).board().tally().garbage_rows > 3));
}

#[test]
fn an_endless_dig_scores_its_rows_of_rubble() {
    let game =
        (0..60).map(|seed| dig(&Mode::EndlessDig, seed, 150)).find(|game| game.split_ticks().len() > 10);
    let game = game.unwrap();
    assert_eq!(game.mode().score(game.board()), game.split_ticks().len() as u64);
    assert_ne!(game.ending(), Some(Ending::Finished));
}

#[test]
fn every_length_of_dig_starts_alike() {
    let start = |mode: &Mode| Solo::new(mode.clone(), 4).board().position();
    assert!(Mode::Dig.lengths().iter().all(|mode| start(mode) == start(&Mode::Dig)));
}

#[test]
fn survival_raises_a_row_when_it_said_it_would_and_ever_sooner() {
    let (mut game, mut rises) = (Solo::new(Mode::Survival, 4), vec![0]);
    while game.ending().is_none() {
        let (is_due, mut has_risen) = (game.board().ticks_until_rubble() == Some(1), false);
        game.tick(&[], &mut |event| has_risen |= event == Event::GarbageRose { rows: 1 });
        assert!(has_risen == is_due || game.ending().is_some());
        assert!(has_no_hole_above_another(game.board()));
        rises.extend(has_risen.then_some(game.board().ticks()));
    }
    let waits: Vec<u32> = rises.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(waits[..3], [5 * TICKS_PER_SECOND, 276, 258]);
    assert!(waits.is_sorted_by(|one, next| one > next));
    assert_eq!(game.ending(), Some(Ending::ToppedOut));
    assert_eq!(Solo::replay(Mode::Survival, 4, game.log()).as_ref(), Ok(&game));
}

#[test]
fn a_rising_row_lifts_a_piece_that_rests_and_leaves_one_that_falls() {
    for (last_move, lift) in [(&[ToFloor][..], 1), (&[], 0)] {
        let mut game = Solo::new(Mode::Survival, 4);
        while game.board().ticks_until_rubble() > Some(2) {
            game.tick(&[], &mut |_| {});
        }
        game.tick(last_move, &mut |_| {});
        let mut unmoved = Solo::new(Mode::Sprint, 4);
        game.log().by_tick().chain([&[][..]]).for_each(|actions| _ = unmoved.tick(actions, &mut |_| {}));
        game.tick(&[], &mut |_| {});
        assert_eq!(game.board().piece(), unmoved.board().piece().map(|piece| piece.moved(0, lift)));
        assert_eq!(game.board().well().height(), 1);
    }
}

#[test]
fn no_stalling_outlasts_the_rubble_under_any_preset() {
    for preset in Preset::ALL {
        let mut game = Solo::under(preset.rules(), Mode::Survival, 4);
        for action in [Clockwise, Left, Hold, Right].into_iter().cycle().take(120 * TICKS_PER_SECOND as usize)
        {
            game.tick(&[action], &mut |_| {});
            assert!(game.board().piece().is_none_or(|piece| game.board().well().fits(piece)));
        }
        assert_eq!(game.ending(), Some(Ending::ToppedOut), "{preset:?}");
    }
}
