use crate::{MS, controller_with, tick_end};
use cairnfall_controls::{Control, Controller, Handling, SoftDrop};
use cairnfall_rules::{Action, Board, BoardRules, Kind, Position, Well};

/// A controller on a real board of T pieces.
pub struct Game {
    pub controller: Controller,
    pub board: Board,
    pub tick: u64,
    /// Each action that changed something, and its tick.
    pub applied: Vec<(u64, Action)>,
}

impl Game {
    pub fn new(adjust: impl FnOnce(&mut Handling)) -> Self {
        Self::on(&[], 1, adjust)
    }

    pub fn on(rows: &[&str], level: u32, adjust: impl FnOnce(&mut Handling)) -> Self {
        let mut handling = Handling::default();
        adjust(&mut handling);
        let well = Well::from_rows(rows).unwrap();
        let position = Position { well, level, queue: vec![Kind::T; 20], ..Position::default() };
        let board = Board::from_position(BoardRules::default(), &position, 1);
        Self { controller: controller_with(handling), board, tick: 0, applied: Vec::new() }
    }

    pub fn press(&mut self, control: Control, milliseconds: u64) {
        self.controller.press(control, milliseconds * MS);
    }

    pub fn release(&mut self, control: Control, milliseconds: u64) {
        self.controller.release(control, milliseconds * MS);
    }

    pub fn tap(&mut self, control: Control, milliseconds: u64) {
        self.press(control, milliseconds);
        self.release(control, milliseconds);
    }

    pub fn run(&mut self, ticks: u64) {
        for _ in 0..ticks {
            let actions = self.controller.actions(tick_end(self.tick), &self.board).to_vec();
            let ticked = self.board.tick(&actions, &mut |_| {});
            self.controller.used(ticked.used);
            self.applied.extend(ticked.applied.iter().map(|&action| (self.tick, action)));
            self.tick += 1;
        }
    }

    pub fn run_until_the_piece_locks(&mut self) {
        while self.board.tally().pieces == 0 {
            self.run(1);
        }
    }

    /// The start of the next tick, in milliseconds.
    pub fn now(&self) -> u64 {
        (self.tick * 1000).div_ceil(60)
    }

    pub fn actions(&self) -> Vec<Action> {
        self.applied.iter().map(|&(_, action)| action).collect()
    }

    pub fn ticks_of(&self, wanted: Action) -> Vec<u64> {
        self.applied.iter().filter(|&&(_, action)| action == wanted).map(|&(tick, _)| tick).collect()
    }
}

#[test]
fn a_held_key_shifts_at_the_press_then_after_the_delay_then_at_each_repeat() {
    let mut game = Game::new(|handling| (handling.delay, handling.repeat) = (100, 10));
    game.press(Control::Right, 5);
    game.release(Control::Right, 128);
    game.run(20);
    assert_eq!(game.ticks_of(Action::Right), [0, 6, 6, 7]);
}

#[test]
fn the_defaults_are_ten_frames_and_two() {
    let mut game = Game::new(|_| {});
    game.press(Control::Right, 5);
    game.run(30);
    assert_eq!(game.ticks_of(Action::Right), [0, 10, 12, 14]);
}

#[test]
fn a_key_let_go_just_before_the_delay_shifts_once() {
    let mut game = Game::new(|handling| (handling.delay, handling.repeat) = (100, 0));
    game.press(Control::Left, 5);
    game.release(Control::Left, 105);
    game.run(20);
    assert_eq!(game.actions(), [Action::Left]);
}

#[test]
fn with_no_repeat_time_a_charged_key_takes_every_piece_to_the_wall() {
    let mut game = Game::new(|handling| (handling.delay, handling.repeat) = (100, 0));
    game.press(Control::Left, 5);
    game.tap(Control::HardDrop, 205);
    game.run(20);
    assert_eq!(game.ticks_of(Action::LeftWall), [6, 13]);
}

#[test]
fn a_piece_turned_at_the_wall_is_back_against_it_before_a_drop_in_the_same_tick() {
    let mut game = Game::new(|handling| (handling.delay, handling.repeat) = (100, 0));
    game.press(Control::Left, 5);
    game.tap(Control::Clockwise, 205);
    game.tap(Control::HardDrop, 206);
    game.run(13);
    assert_eq!(game.board.well().to_rows(), ["T.........", "TT........", "T........."]);
}

#[test]
fn a_tap_the_other_way_is_one_step_and_then_the_charged_key_repeats_again() {
    let mut game = Game::new(|_| {});
    game.press(Control::Left, 5);
    game.run(30);
    game.applied.clear();
    game.press(Control::Right, 505);
    game.release(Control::Right, 585);
    game.run(30);
    // Left's rhythm is 172 + 33 k ms, and its first beat after the release is at 601 ms.
    assert_eq!(game.applied, [(30, Action::Right), (36, Action::Left)]);
}

#[test]
fn the_later_of_two_held_directions_wins_after_its_own_delay() {
    let mut game = Game::new(|handling| (handling.delay, handling.repeat) = (100, 0));
    game.press(Control::Left, 5);
    game.press(Control::Right, 205);
    game.release(Control::Left, 255);
    game.run(30);
    assert_eq!(game.applied[2..], [(12, Action::Right), (18, Action::RightWall)]);
}

#[test]
fn presses_within_one_frame_each_act_once_in_order() {
    let mut game = Game::new(|_| {});
    for control in [Control::Left, Control::Clockwise, Control::Left, Control::Half, Control::Right] {
        game.tap(control, 5);
    }
    game.run(30);
    assert_eq!(game.actions(), [Action::Left, Action::Clockwise, Action::Left, Action::Half, Action::Right]);
    assert!(game.applied.iter().all(|&(tick, _)| tick == 0));
}

#[test]
fn only_shifts_and_soft_drop_repeat() {
    let mut game = Game::new(|_| {});
    for control in
        [Control::Hold, Control::Clockwise, Control::Anticlockwise, Control::Half, Control::HardDrop]
    {
        game.press(control, 5);
    }
    game.run(120);
    assert_eq!(game.applied.len(), 5);
}

#[test]
fn what_follows_a_lock_waits_for_the_next_tick() {
    let mut game = Game::new(|_| {});
    for control in [Control::HardDrop, Control::Left, Control::HardDrop, Control::Right] {
        game.tap(control, 5);
    }
    game.run(5);
    assert_eq!(
        game.applied,
        [(0, Action::HardDrop), (1, Action::Left), (1, Action::HardDrop), (2, Action::Right)]
    );
}

#[test]
fn releasing_everything_stops_a_slide_and_forgets_what_was_waiting() {
    let mut game = Game::new(|_| {});
    game.press(Control::Left, 5);
    game.run(1);
    game.tap(Control::HardDrop, 20);
    game.controller.release_all();
    game.run(30);
    assert_eq!(game.actions(), [Action::Left]);
}

#[test]
fn soft_drop_is_a_row_at_once_and_then_so_many_times_gravity() {
    let mut game = Game::new(|_| {});
    game.press(Control::SoftDrop, 5);
    game.release(Control::SoftDrop, 200);
    game.run(30);
    assert_eq!(game.ticks_of(Action::SoftDrop), [0, 3, 6, 9]);
}

#[test]
fn soft_drop_quickens_with_the_level() {
    let mut game = Game::on(&[], 5, |handling| handling.soft_drop = SoftDrop::Times(10));
    game.press(Control::SoftDrop, 0);
    game.run(12);
    // A row takes 355 ms at level 5.
    assert_eq!(game.ticks_of(Action::SoftDrop), [0, 2, 4, 6, 8, 10]);
}

#[test]
fn infinite_soft_drop_reaches_the_floor_and_leaves_the_whole_lock_delay() {
    let mut game = Game::new(|handling| handling.soft_drop = SoftDrop::Infinite);
    game.press(Control::SoftDrop, 5);
    game.run_until_the_piece_locks();
    assert_eq!((game.actions(), game.tick), (vec![Action::ToFloor], 30));
}

#[test]
fn with_soft_drop_held_a_sliding_piece_falls_into_a_gap_and_not_over_it() {
    let mut game = Game::on(&["XXXX...XXX"], 1, |handling| {
        (handling.delay, handling.repeat, handling.soft_drop) = (0, 1, SoftDrop::Infinite);
    });
    game.press(Control::SoftDrop, 0);
    game.press(Control::Right, 1);
    game.run(1);
    assert_eq!(game.board.piece().unwrap().lowest_row(), 0);
}

#[test]
fn a_hard_drop_just_after_the_lock_delay_ran_out_spares_the_next_piece() {
    // The guard, the ticks between the lock and the press, and the pieces locked in the end.
    for (guard, late, pieces) in [(100, 0, 1), (100, 5, 1), (100, 6, 2), (0, 0, 2)] {
        let mut game = Game::new(|handling| handling.guard = guard);
        game.controller.act(Action::ToFloor, 0);
        game.run_until_the_piece_locks();
        game.run(late);
        game.tap(Control::HardDrop, game.now());
        game.run(20);
        assert_eq!(game.board.tally().pieces, pieces, "guard {guard} ms, {late} ticks late");
    }
}

#[test]
fn the_guard_lets_one_hard_drop_follow_another() {
    let mut game = Game::new(|_| {});
    game.tap(Control::HardDrop, 5);
    game.tap(Control::HardDrop, 20);
    game.run(2);
    assert_eq!(game.board.tally().pieces, 2);
}

#[test]
fn the_cut_rests_auto_shift_for_a_new_piece() {
    let mut game = Game::new(|handling| (handling.delay, handling.repeat, handling.cut) = (100, 0, 50));
    game.press(Control::Left, 5);
    game.tap(Control::HardDrop, 205);
    game.run(20);
    assert_eq!(game.ticks_of(Action::LeftWall), [6, 15]);
}

#[test]
fn a_countdown_charges_a_held_key_and_forgets_a_drop() {
    let mut game = Game::new(|handling| handling.repeat = 0);
    game.press(Control::Right, 5);
    game.tap(Control::HardDrop, 500);
    game.controller.idle(tick_end(59));
    game.tick = 60;
    game.run(5);
    assert_eq!(game.applied, [(60, Action::RightWall)]);
}

#[test]
fn a_hurried_press_acts_in_the_next_tick_and_charges_from_its_true_time() {
    let mut game = Game::new(|handling| (handling.delay, handling.repeat) = (100, 0));
    game.press(Control::Left, 90);
    game.controller.hurry();
    game.run(20);
    assert_eq!(game.applied, [(0, Action::Left), (11, Action::LeftWall)]);
}

#[test]
fn the_fastest_repeat_leaves_no_backlog_after_the_release() {
    let mut game = Game::new(|handling| (handling.delay, handling.repeat) = (0, 1));
    game.press(Control::Left, 0);
    game.release(Control::Left, 995);
    game.run(60);
    assert_eq!(game.controller.actions(tick_end(60), &game.board), []);
}

#[test]
fn a_stalled_board_is_not_owed_endless_presses() {
    let mut game = Game::new(|_| {});
    (0..1000).for_each(|time| game.tap(Control::Clockwise, time));
    assert_eq!(game.controller.actions(tick_end(60), &game.board).len(), 64);
}

#[test]
fn a_change_of_direction_costs_the_earlier_key_its_charge_if_that_is_set() {
    for (cancels_charge, tick) in [(false, 30), (true, 36)] {
        let mut game = Game::new(|handling| {
            (handling.delay, handling.repeat, handling.cancels_charge) = (100, 0, cancels_charge)
        });
        game.press(Control::Left, 5);
        game.press(Control::Right, 455);
        game.release(Control::Right, 505);
        game.run(50);
        assert_eq!(game.ticks_of(Action::LeftWall), [6, tick]);
    }
}
