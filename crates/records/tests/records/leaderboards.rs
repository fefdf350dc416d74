use crate::memory::Memory;
use crate::support::{QUICK, play_match, play_solo};
use crate::{DATE, forged, sprint, versus};
use cairnfall_records::{Contest, Entry, Game, Leaderboard, Library, Mark, Player, Replay, Slot};
use cairnfall_rules::{Action, Mode, Solo};

fn sprints() -> Leaderboard {
    Leaderboard::new(Contest::Sprint)
}

fn names(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(|entry| entry.summary.players()[0].name()).collect()
}

fn abandoned(seed: u64) -> Replay {
    Replay::solo(&play_solo(Mode::Sprint, seed, QUICK, 60), Player::human("Ada"), DATE + seed)
}

fn with_ten_sprints(memory: &Memory) -> Library {
    let mut library = memory.open();
    (1..=10).for_each(|seed| _ = library.save(&sprint("Ada", 10, seed)).unwrap());
    library
}

#[test]
fn a_saved_game_is_told_its_place_and_whether_it_is_a_personal_best() {
    let mut library = Memory::default().open();
    let first = sprint("Ada", 30, 1);
    let mut save =
        |replay: &Replay| library.save(replay).map(|it| (it.place, it.is_personal_best, it.previous_best));
    let mark = first.summary().ranking().map(|(_, mark)| mark);
    assert_eq!(save(&first), Ok((Some(1), true, None)));
    assert_eq!(save(&sprint("Ben", 60, 2)), Ok((Some(2), true, None)));
    assert_eq!(save(&sprint("ada", 45, 3)), Ok((Some(2), false, mark)));
    assert_eq!(save(&sprint("Ada", 5, 4)), Ok((Some(1), true, mark)));
    assert_eq!(names(&library.top_ten(sprints())), ["Ada", "Ada", "ada", "Ben"]);
    assert_eq!(names(&library.personal_bests(sprints())), ["Ada", "Ben"]);
}

#[test]
fn only_a_result_that_beats_an_earlier_one_is_a_new_best() {
    let mut library = Memory::default().open();
    let saved = [30, 45, 5].map(|wait| library.save(&sprint("Ada", wait, 1)).unwrap().beats_previous_best());
    assert_eq!(saved, [false, false, true]);
}

#[test]
fn more_points_stand_higher_and_of_two_equal_results_the_earlier() {
    let mut library = Memory::default().open();
    let marathon = Mode::Marathon { start_level: 1, endless: true };
    for (name, ticks, date) in [("Late", 3_000, 9), ("Low", 2_000, 1), ("Early", 3_000, 5)] {
        library
            .save(&Replay::solo(&play_solo(marathon.clone(), 1, QUICK, ticks), Player::human(name), date))
            .unwrap();
    }
    let top = library.top_ten(Leaderboard::for_mode(&marathon).unwrap());
    assert_eq!(names(&top), ["Early", "Late", "Low"]);
    assert!(matches!(top[0].summary.ranking(), Some((_, Mark::Points(1..)))));
}

#[test]
fn practice_zen_cpu_games_and_unfinished_sprints_do_not_count() {
    let by = |mode, player| Replay::solo(&play_solo(mode, 1, QUICK, 7_200), player, DATE);
    let ada = || Player::human("Ada");
    let mut library = Memory::default().open();
    for replay in [
        by(Mode::Practice(Box::default()), ada()),
        by(Mode::Zen, Player::human("Ben")),
        by(Mode::Sprint, Player::cpu(3)),
        by(Mode::Marathon { start_level: 200, endless: true }, ada()),
        versus([ada(), Player::cpu(3)], 1),
        abandoned(1),
    ] {
        assert_eq!(library.save(&replay).unwrap().place, None);
    }
    assert!(library.leaderboards().is_empty());
    assert_eq!(library.games().len(), 6);
}

#[test]
fn each_day_has_its_own_board() {
    let mut library = Memory::default().open();
    for day in [20_000, 20_001] {
        let game = play_solo(Mode::Daily { day }, 0, QUICK, u32::MAX);
        assert_eq!(library.save(&Replay::solo(&game, Player::human("Ada"), DATE)).unwrap().place, Some(1));
    }
    assert_eq!(library.leaderboards().len(), 2);
}

#[test]
fn records_stay_for_good_and_only_the_last_hundred_others() {
    let mut library = with_ten_sprints(&Memory::default());
    let childs_best = library.save(&sprint("Cleo", 90, 11)).unwrap();
    assert_eq!((childs_best.place, childs_best.is_personal_best), (None, true));
    (1_000..1_130).for_each(|seed| _ = library.save(&abandoned(seed)).unwrap());
    let (records, others): (Vec<Entry>, Vec<Entry>) =
        library.games().into_iter().partition(|game| game.is_record);
    assert_eq!((records.len(), others.len()), (11, 100));
    assert_eq!(others[99].summary.played_at, DATE + 1_030);

    let by_a_slow_clock = abandoned(500);
    library.save(&by_a_slow_clock).unwrap();
    assert!(library.games().iter().any(|game| game.summary == *by_a_slow_clock.summary()));
}

#[test]
fn a_stated_result_is_not_believed_by_link_or_in_the_folder() {
    let memory = Memory::default();
    let bytes = forged(&sprint("Eve", 1, 1));
    let refusal = memory.open().receive(&Replay::from_bytes(&bytes).unwrap()).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "This replay has been altered: its moves do not give the result it states."
    );

    memory.files.borrow_mut().insert("records/by-hand.cairn".into(), bytes);
    let mut library = memory.open();
    assert_eq!(library.save(&sprint("Ada", 30, 2)).unwrap().place, Some(1));
    assert_eq!(names(&library.top_ten(sprints())), ["Ada"]);
}

#[test]
fn a_friends_game_joins_the_board_once() {
    let mut library = Memory::default().open();
    let replay = sprint("Ben", 10, 1);
    assert_eq!([(); 2].map(|()| library.receive(&replay).unwrap().place), [Some(1); 2]);
    assert_eq!(library.top_ten(sprints()).len(), 1);
}

#[test]
fn two_windows_keep_each_others_records() {
    let memory = Memory::default();
    let (mut left, mut right) = (memory.open(), memory.open());
    assert!(left.top_ten(sprints()).is_empty() && right.top_ten(sprints()).is_empty());
    left.save(&sprint("Ada", 10, 1)).unwrap();
    assert_eq!(right.save(&sprint("Ben", 40, 2)).unwrap().place, Some(2));
    assert_eq!(names(&left.top_ten(sprints())), ["Ada", "Ben"]);
}

#[test]
fn stopping_at_any_step_of_a_save_loses_no_record() {
    let memory = Memory::default();
    let mut library = with_ten_sprints(&memory);
    (1_000..1_100).for_each(|seed| _ = library.save(&abandoned(seed)).unwrap());
    let before = library.top_ten(sprints());
    let replay = versus(["Ada", "Ben"].map(Player::human), 2_000);
    for changes in 0..4 {
        memory.changes_left.set(Some(changes));
        assert_eq!(memory.open().save(&replay).is_ok(), changes >= 2);
        assert_eq!(names(&memory.open().top_ten(sprints())), names(&before));
    }
}

#[test]
fn a_damaged_file_is_passed_over_and_left_alone() {
    let memory = Memory::default();
    memory
        .files
        .borrow_mut()
        .insert("recent/torn.cairn".into(), sprint("Ada", 1, 1).to_bytes()[..90].to_vec());
    let mut library = memory.open();
    library.save(&sprint("Ben", 10, 2)).unwrap();
    assert_eq!((library.games().len(), library.unreadable_files(), memory.files.borrow().len()), (1, 1, 2));
}

#[test]
fn opening_reads_nothing_and_no_file_is_read_for_a_second_query() {
    let memory = Memory::default();
    with_ten_sprints(&memory);
    memory.reads.set(0);
    let mut library = memory.open();
    assert_eq!(memory.reads.get(), 0);
    library.top_ten(sprints());
    memory.reads.set(0);
    assert_eq!((library.top_ten(sprints()).len(), memory.reads.get()), (10, 0));
}

#[test]
fn tallies_ignore_seats_and_letter_case_and_outlive_the_replays() {
    let mut library = Memory::default().open();
    let mut rounds = 0;
    for (seed, names) in [(10, ["Ada", "Ben"]), (20, ["ada", "Ben"]), (30, ["Ben", "Ada"])] {
        let replay = versus(names.map(Player::human), seed);
        let Game::Match(summary) = &replay.summary().game else { unreachable!() };
        rounds += summary.results().len() as u32;
        library.save(&replay).unwrap();
    }
    library.save(&versus([Player::cpu(4), Player::human("Ada")], 40)).unwrap();
    library.games().iter().for_each(|game| library.delete(game).unwrap());

    let tally = library.head_to_head(["Ben", "Ada"].map(Player::human));
    assert_eq!((tally.matches, tally.rounds.iter().sum::<u32>()), ([1, 2], rounds));
    assert_eq!(library.rivalries().len(), 2);
    let against_cpu = library.cpu_results(&Player::human("Ada"));
    assert_eq!(against_cpu.iter().map(|result| (result.level, result.won)).collect::<Vec<_>>(), [(4, false)]);
}

#[test]
fn results_against_the_cpu_come_in_the_order_they_were_played() {
    let mut library = Memory::default().open();
    let ada = || Player::human("Ada");
    // The first seat wins, and a higher seed is later.
    let played =
        [(30, [ada(), Player::cpu(5)]), (20, [Player::cpu(5), ada()]), (10, [ada(), Player::cpu(5)])];
    for (seed, players) in played.into_iter().chain([(15, [ada(), Player::cpu(2)])]) {
        library.save(&versus(players, seed)).unwrap();
    }
    library.save(&versus([Player::human("Ben"), Player::cpu(9)], 40)).unwrap();
    let abandoned = &play_match(50, [QUICK; 2], 60_000)[..1];
    library.save(&Replay::versus(abandoned, [ada(), Player::cpu(7)], None, DATE + 50)).unwrap();

    let results: Vec<_> =
        library.cpu_results(&ada()).iter().map(|result| (result.level, result.won)).collect();
    assert_eq!(results, [(5, true), (2, true), (5, false), (5, true)]);
}

#[test]
fn a_match_saved_after_every_round_is_kept_once() {
    let mut library = Memory::default().open();
    let rounds = play_match(1, [QUICK; 2], 60_000);
    assert!(rounds.len() > 2);
    for played in 1..=rounds.len() {
        library
            .save(&Replay::versus(&rounds[..played], ["Ada", "Ben"].map(Player::human), None, played as u64))
            .unwrap();
    }
    assert_eq!(library.games().len(), 1);
    assert_eq!(library.rivalries().len(), 1);
}

#[test]
fn an_unfinished_game_resumes_exactly_and_can_still_be_undone() {
    let memory = Memory::default();
    let mut game = Solo::new(Mode::Zen, 5);
    for actions in [&[Action::LeftWall, Action::HardDrop][..], &[Action::Hold], &[Action::Right]] {
        game.tick(actions, &mut |_| {});
    }
    memory.open().keep(Slot::Zen, &Replay::solo(&game, Player::human("Ada"), DATE)).unwrap();
    let mut resumed = memory.open().resume(Slot::Zen).unwrap().unwrap().to_solo().unwrap();
    assert_eq!(resumed, game);
    assert!(resumed.undo());
    memory.open().discard(Slot::Zen).unwrap();
    assert_eq!(memory.open().resume(Slot::Zen), Ok(None));
}
