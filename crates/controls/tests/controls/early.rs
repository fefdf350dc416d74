//! Turns and holds that come before their piece.

use crate::keys::Game;
use crate::tick_end;
use cairnfall_controls::{Control, Early};
use cairnfall_rules::Action::*;

fn game(early: Early) -> Game {
    Game::new(|handling| (handling.early_turn, handling.early_hold) = (early, early))
}

/// A second of countdown with these `presses`, and then five ticks.
fn after_countdown(mut game: Game, presses: impl FnOnce(&mut Game)) -> Game {
    game.controller.count_down(0);
    presses(&mut game);
    (0..60).for_each(|tick| game.controller.count_down(tick_end(tick)));
    game.tick = 60;
    game.controller.start();
    game.run(5);
    game
}

#[test]
fn a_countdown_keeps_the_hold_and_then_the_sum_of_the_turns_and_nothing_else() {
    use Control as C;
    let presses = |game: &mut Game| {
        for control in
            [C::Clockwise, C::Left, C::Anticlockwise, C::Hold, C::HardDrop, C::Hold, C::Anticlockwise]
        {
            game.tap(control, 100);
        }
    };
    for early in [Early::Countdown, Early::Held] {
        assert_eq!(after_countdown(game(early), presses).applied, [(60, Hold), (60, Anticlockwise)]);
    }
    assert_eq!(after_countdown(game(Early::Off), presses).applied, []);
    let turn_only = Game::new(|handling| handling.early_hold = Early::Off);
    assert_eq!(after_countdown(turn_only, presses).actions(), [Anticlockwise]);
}

#[test]
fn a_turn_held_through_the_countdown_acts_once_and_before_a_charged_shift() {
    let game = Game::new(|handling| (handling.repeat, handling.early_turn) = (0, Early::Held));
    let game = after_countdown(game, |game| {
        game.press(Control::Left, 100);
        game.press(Control::Clockwise, 200);
        game.tap(Control::HardDrop, 300);
    });
    assert_eq!(game.actions(), [Clockwise, LeftWall]);
}

#[test]
fn a_key_that_was_down_before_the_countdown_counts_only_as_held() {
    let down = |game: &mut Game| game.controller.already_down(Control::Half, 0);
    assert_eq!(after_countdown(game(Early::Held), down).actions(), [Half]);
    assert_eq!(after_countdown(game(Early::Countdown), down).actions(), []);
    let let_go = |game: &mut Game| {
        down(game);
        game.release(Control::Half, 100);
    };
    assert_eq!(after_countdown(game(Early::Held), let_go).actions(), []);
}

#[test]
fn by_default_a_key_still_down_from_the_last_piece_does_nothing() {
    let mut game = Game::new(|_| {});
    game.press(Control::Hold, 1);
    game.press(Control::Clockwise, 2);
    game.tap(Control::HardDrop, 50);
    game.run(20);
    assert_eq!(game.actions(), [Hold, Clockwise, HardDrop]);
}

#[test]
fn held_keys_act_on_the_next_piece_in_its_first_tick_and_before_later_presses() {
    let mut game = game(Early::Held);
    game.press(Control::Hold, 1);
    game.press(Control::Clockwise, 2);
    game.press(Control::Anticlockwise, 3);
    game.tap(Control::HardDrop, 52);
    game.tap(Control::Left, 53);
    game.run(20);
    assert_eq!(game.applied[3..], [(3, HardDrop), (4, Hold), (4, Anticlockwise), (4, Left)]);
}

#[test]
fn a_held_turn_acts_on_a_piece_from_hold_but_not_when_the_hold_is_refused() {
    let mut game = game(Early::Held);
    game.press(Control::Clockwise, 1);
    [20, 21, 100].into_iter().for_each(|time| game.tap(Control::Hold, time));
    game.run(20);
    assert_eq!(game.actions(), [Clockwise, Hold, Clockwise]);
}

#[test]
fn a_held_turn_acts_once_after_a_piece_locks_by_itself_however_many_frames_look() {
    let mut game = game(Early::Held);
    game.press(Control::Clockwise, 1);
    game.run_until_the_piece_locks();
    let tick = game.tick;
    for _ in 0..3 {
        game.controller.actions(tick_end(tick - 1), &game.board);
    }
    game.tap(Control::HardDrop, game.now());
    game.run(20);
    assert_eq!(game.applied, [(0, Clockwise), (tick, Clockwise)], "the guarded drop brings no piece");
}
