//! The CPU as a player of the real engine.

use cairnfall_bot::{Cpu, LEVELS, View};
use cairnfall_rules::{
    Board, BoardRules, Duel, DuelRules, Kind, Pace, Position, Seat, TICKS_PER_SECOND, Well,
};

/// Plays until `pieces` have locked, insisting that the engine accepts every action.
fn play(mut board: Board, mut cpu: Cpu, pieces: u32) -> Board {
    while !board.is_over() && board.tally().pieces < pieces {
        let actions = cpu.tick(View::alone(&board));
        assert_eq!(board.tick(&actions, &mut |_| {}).applied, actions);
    }
    board
}

fn at_gravity(level: u32, seed: u64) -> Board {
    let rules = BoardRules { pace: Pace::Steady, ..BoardRules::default() };
    Board::from_position(rules, &Position { level, ..Position::default() }, seed)
}

fn duel(levels: [u8; 2], seed: u64) -> Duel {
    let mut duel = Duel::new(DuelRules::default(), seed);
    let mut cpus = [Cpu::new(levels[0], 1), Cpu::new(levels[1], 2)];
    while duel.outcome().is_none() {
        for (cpu, seat) in cpus.iter_mut().zip(Seat::BOTH) {
            let actions = cpu.tick(View::in_duel(&duel, seat));
            assert_eq!(duel.tick(seat, &actions, &mut |_| {}).applied, actions);
        }
    }
    duel
}

#[test]
fn presses_only_legal_actions_and_survives_at_any_gravity() {
    for gravity in [1, 9, 13, 16, 20] {
        for level in [3, 7, 10] {
            let board = play(at_gravity(gravity, 5), Cpu::new(level, 0), 40);
            assert!(!board.is_over(), "level {level} topped out at gravity {gravity}");
        }
    }
}

#[test]
fn plays_with_no_previews_and_no_half_turns() {
    let rules = BoardRules { previews: 0, half_turns: false, pace: Pace::Still };
    let board = play(Board::new(rules, 3), Cpu::new(10, 0), 100);
    assert!(!board.is_over() && board.tally().rows > 20, "{:?}", board.tally());
}

#[test]
fn each_level_is_quicker_than_the_one_below() {
    let ticks: Vec<_> = LEVELS.map(|level| play(at_gravity(1, 1), Cpu::new(level, 0), 20).ticks()).collect();
    assert!(ticks.is_sorted_by(|slower, quicker| slower > quicker), "{ticks:?}");
    assert!(ticks[0] > 20 * 2 * TICKS_PER_SECOND, "the lowest level takes over two seconds a piece");
}

#[test]
fn the_top_level_attacks_with_spins_and_back_to_backs() {
    let tally = *play(at_gravity(1, 8), Cpu::new(10, 0), 120).tally();
    assert!(tally.attack > 70 && tally.spin_clears[1] > 4 && tally.back_to_backs > 4, "{tally:?}");
}

#[test]
fn sees_no_further_than_the_previews() {
    let first_lock = |unseen| {
        let queue = [&Kind::ALL[..6], &[unseen; 10]].concat();
        let position = Position { hold: Some(Kind::L), queue, ..Position::default() };
        let board = play(Board::from_position(BoardRules::default(), &position, 0), Cpu::new(10, 0), 1);
        (board.well().clone(), board.hold(), board.ticks())
    };
    assert!(Kind::ALL.into_iter().all(|unseen| first_lock(unseen) == first_lock(Kind::T)));
}

#[test]
fn digs_out_of_messy_garbage() {
    let row = |hole| (0..10).map(|x| if x == hole { '.' } else { 'X' }).collect::<String>();
    let well = Well::from_rows(&[3, 8, 0, 5, 1, 9, 4, 7, 2, 6, 0, 8, 3, 5].map(row)).unwrap();
    let board = Board::from_position(BoardRules::default(), &Position { well, ..Position::default() }, 4);
    let board = play(board, Cpu::new(9, 0), 70);
    assert!(!board.is_over() && board.well().garbage_rows() < 7, "{:#?}", board.well().to_rows());
}

#[test]
fn a_duel_exchanges_garbage_and_is_the_same_every_time() {
    let first = duel([8, 6], 11);
    assert!(first.garbage_totals().risen > 0);
    assert_eq!(first, duel([8, 6], 11));
}

#[test]
fn beats_the_level_three_below_from_either_seat() {
    for level in 4..=*LEVELS.end() {
        assert_eq!(duel([level, level - 3], 1).outcome().unwrap().winner, Some(Seat::First), "{level}");
        assert_eq!(duel([level - 3, level], 2).outcome().unwrap().winner, Some(Seat::Second), "{level}");
    }
}
