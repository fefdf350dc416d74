use crate::support::*;
use cairnfall_rules::Action::*;
use cairnfall_rules::{ActionLog, Ending, Event, LogError, Mode, Solo};

/// A tidy piece every `pause + 1` ticks, to the end.
fn play_out(mode: Mode, pause: u32) -> Solo {
    let (mut game, mut finishes) = (Solo::new(mode, 4), 0);
    while game.ending().is_none() {
        let actions = if game.board().ticks() % (pause + 1) == 0 { tidy_moves(game.board()) } else { vec![] };
        game.tick(&actions, &mut |event| finishes += u32::from(event == Event::Finished));
    }
    assert_eq!((game.ending(), finishes), (Some(Ending::Finished), 1));
    assert_eq!(Solo::replay(game.mode().clone(), 4, game.log()).as_ref(), Ok(&game));
    game
}

#[test]
fn a_marathon_climbs_a_level_every_ten_rows_to_150() {
    let game = play_out(Mode::Marathon { start_level: 2, endless: false }, 0);
    assert!((150..154).contains(&game.board().tally().rows));
    assert_eq!((game.board().level(), game.board().previews().len()), (17, 3));
    assert_eq!(Mode::Marathon { start_level: 1, endless: true }.row_goal(), None);
}

#[test]
fn a_sprint_ends_at_forty_rows_and_times_each() {
    let game = play_out(Mode::Sprint, 3);
    assert_eq!((game.row_ticks()[39], game.board().level()), (game.board().ticks(), 1));
    assert!(game.row_ticks().is_sorted());
}

#[test]
fn the_other_sprints_end_at_their_own_lengths() {
    for (mode, rows) in [(Mode::Sprint20, 20), (Mode::Sprint100, 100)] {
        let game = play_out(mode, 0);
        assert_eq!(
            (game.mode().length(), game.split_ticks()[rows as usize - 1]),
            (Some(rows), game.board().ticks())
        );
    }
}

#[test]
fn an_ultra_ends_after_two_minutes() {
    let mut game = play_out(Mode::Ultra, 99);
    game.tick(&[HardDrop], &mut |event| panic!("{event:?} after the end"));
    assert_eq!(game.board().ticks(), 7200);
}

#[test]
fn a_dig_ends_with_its_last_garbage_row_and_no_hole_is_above_another() {
    let rubble = Solo::new(Mode::Dig, 4).board().well().clone();
    assert_eq!(rubble.garbage_rows(), 10);
    assert!(rubble.rows().windows(2).all(|rows| rows[0].bits().count_ones() == 9 && rows[0] != rows[1]));

    let digs_through = |seed| {
        let mut game = Solo::new(Mode::Dig, seed);
        while game.ending().is_none() && game.board().ticks() < 200 {
            game.tick(&digging_moves(game.board()), &mut |_| {});
            assert_eq!(game.ending() == Some(Ending::Finished), game.board().well().garbage_rows() == 0);
        }
        game.ending() == Some(Ending::Finished)
    };
    assert!((0..100).any(digs_through));
}

#[test]
fn a_daily_game_takes_its_pieces_from_the_day() {
    let daily = |day, seed| Solo::new(Mode::Daily { day }, seed).board().position().queue;
    assert_eq!(daily(20_812, 1), daily(20_812, 2));
    assert_ne!(daily(20_812, 1), daily(20_813, 1));
}

#[test]
fn in_zen_nothing_falls_or_locks_and_a_lock_can_be_undone() {
    let mut game = Solo::new(Mode::Zen, 4);
    assert!(!game.undo());
    game.tick(&[LeftWall, HardDrop], &mut |_| {});
    let after_one = game.clone();
    for actions in [&[][..], &[Hold, ToFloor]] {
        game.tick(actions, &mut |_| {});
        let piece = game.board().piece();
        (0..200).for_each(|_| drop(game.tick(&[], &mut |_| {})));
        assert_eq!(game.board().piece(), piece);
    }
    game.tick(&[HardDrop], &mut |_| {});
    assert!(game.undo());
    assert_eq!((game.board(), game.log()), (after_one.board(), after_one.log()));
}

#[test]
fn a_ranked_game_has_no_undo() {
    let mut game = Solo::new(Mode::Sprint, 4);
    game.tick(&[HardDrop], &mut |_| {});
    assert!(!game.undo());
}

#[test]
fn practice_from_a_moment_gets_the_pieces_that_were_coming() {
    let mut original = Solo::new(Mode::Sprint, 4);
    original.tick(&[Hold, LeftWall, HardDrop], &mut |_| {});
    let mut practice = Solo::new(Mode::Practice(Box::new(original.board().position())), 99);
    for _ in 0..30 {
        let actions = tidy_moves(original.board());
        original.tick(&actions, &mut |_| {});
        practice.tick(&actions, &mut |_| {});
    }
    assert_eq!(
        (practice.board().well(), practice.board().hold()),
        (original.board().well(), original.board().hold())
    );
}

#[test]
fn a_log_that_the_engine_could_not_have_written_is_refused() {
    let replay = |ticks: &[&[_]]| {
        let mut log = ActionLog::default();
        ticks.iter().for_each(|actions| log.push(actions));
        Solo::replay(Mode::Sprint, 4, &log).err()
    };
    assert_eq!(replay(&[&[], &[LeftWall, Left]]), Some(LogError::ImpossibleAction { tick: 2 }));
    assert_eq!(replay(&[&[HardDrop, HardDrop]]), Some(LogError::ImpossibleAction { tick: 1 }));
    assert!(matches!(replay(&[&[HardDrop][..]; 40]), Some(LogError::PastTheEnd { .. })));
}
