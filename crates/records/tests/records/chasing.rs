//! The other lengths of Sprint and Dig, Survival, and games under a player's own rules.

use crate::memory::Memory;
use crate::parties::person;
use crate::support::{Person, QUICK, play_solo};
use crate::{CASUAL, DATE, resealed};
use cairnfall_records::{Discipline, Game, Leaderboard, Library, Mark, Replay, Skill};
use cairnfall_rules::{Ending, Mode, RuleSet, Solo};

const SAMPLES: [(&str, &[u8]); 6] = [
    ("sprint-20", include_bytes!("../samples/sprint-20-5.cairn")),
    ("sprint-100", include_bytes!("../samples/sprint-100-5.cairn")),
    ("dig-18", include_bytes!("../samples/dig-18-5.cairn")),
    ("dig-100", include_bytes!("../samples/dig-100-5.cairn")),
    ("dig-endless", include_bytes!("../samples/dig-endless-5.cairn")),
    ("survival", include_bytes!("../samples/survival-5.cairn")),
];
const PAGE_2: &[u8] = include_bytes!("../samples/progress-2.page");

fn device() -> (Memory, Library) {
    let memory = Memory::default();
    let mut library = memory.open();
    library.play_as(&mut person("Ada")).unwrap();
    (memory, library)
}

fn by_ada(game: &Solo, second: u64) -> Replay {
    Replay::solo(game, person("Ada").player(), DATE + second)
}

#[test]
fn each_sample_verifies_is_written_back_and_stands_on_a_board_of_its_own() {
    let (memory, mut library) = device();
    for (key, bytes) in SAMPLES {
        let replay = Replay::from_bytes(bytes).unwrap();
        assert_eq!((bytes[4], replay.verify(), &replay.to_bytes()[..]), (5, Ok(()), bytes), "{key}");
        library.save(&replay).unwrap();
        assert_eq!(library.top_ten(Leaderboard::from_key(key, 0).unwrap()).len(), 1, "{key}");
        let mut older = bytes.to_vec();
        older[4] = 4;
        assert!(Replay::from_bytes(&resealed(older)).is_err(), "{key}");
    }
    assert_eq!(library.leaderboards().len(), SAMPLES.len());

    let files = memory.files.borrow().clone();
    let page = files.iter().find(|(name, _)| name.starts_with("progress/")).unwrap().1;
    assert_eq!((page[4], &page[..]), (2, PAGE_2));
    let history = memory.open().history(person("Ada").key());
    let keys: Vec<_> = history.games().iter().map(|game| game.discipline.key()).collect();
    assert_eq!(keys, SAMPLES.map(|(key, _)| key));
}

#[test]
fn the_longer_survival_is_the_better() {
    let ((_, mut library), board) = (device(), Leaderboard::from_key("survival", 0).unwrap());
    let games = [CASUAL, QUICK].map(|habits| play_solo(Mode::Survival, 3, habits, u32::MAX));
    let [shorter, longer] = games.each_ref().map(|game| u64::from(game.board().ticks()));
    library.save(&by_ada(&games[0], 0)).unwrap();
    assert!(shorter < longer && library.save(&by_ada(&games[1], 1)).unwrap().beats_previous_best());
    let marks = library.top_ten(board).into_iter().map(|entry| entry.summary.ranking().unwrap().1.amount());
    assert!(board.is_in_ticks() && marks.eq([longer, shorter]));
    let trend = library.history(person("Ada").key()).trend(Discipline::Survival, Skill::Result).unwrap();
    assert_eq!((trend.best, trend.is_less_better), (longer, false));
}

#[test]
fn an_endless_dig_is_ranked_and_charted_by_its_rubble_alone() {
    let ((_, mut library), replay) = (device(), Replay::from_bytes(SAMPLES[4].1).unwrap());
    let tally = *replay.to_solo().unwrap().board().tally();
    let (board, mark) = replay.summary().ranking().unwrap();
    assert_eq!((board.is_in_ticks(), mark), (false, Mark::Points(tally.garbage_rows.into())));
    assert!((1..tally.rows).contains(&tally.garbage_rows));
    library.save(&replay).unwrap();
    assert_eq!(library.history(person("Ada").key()).games()[0].result(), Some(mark.amount()));
}

#[test]
fn a_long_dig_keeps_its_time_and_its_pieces_in_a_simplified_link() {
    let replay = Replay::from_bytes(SAMPLES[3].1).unwrap();
    let link = replay.link("https://example.org/").unwrap();
    let sent = Replay::from_link(&link.text).unwrap();
    assert!(link.is_simplified);
    assert_eq!(sent.summary().ranking(), replay.summary().ranking());
    assert_eq!(sent.to_solo().unwrap().lock_ticks(), replay.to_solo().unwrap().lock_ticks());
}

#[test]
fn a_game_under_other_rules_is_counted_but_neither_ranked_nor_charted() {
    let ((_, mut library), mut player) = (device(), Person::new(QUICK, 1));
    let mut game = Solo::under(RuleSet::GENTLE, Mode::Sprint20, 1);
    while game.ending().is_none() {
        game.tick(player.press(game.board()).as_slice(), &mut |_| {});
    }
    let replay = by_ada(&game, 0);
    let Game::Solo(solo) = &replay.summary().game else { panic!() };
    assert_eq!((solo.ending, solo.mark()), (Some(Ending::Finished), Some(Mark::Time(solo.ticks))));
    assert_eq!((library.save(&replay).unwrap(), library.leaderboards().len()), (Default::default(), 0));
    let history = library.history(person("Ada").key());
    assert!(history.games()[0].has_own_rules());
    assert_eq!(Skill::ALL.map(|skill| history.trend(Discipline::Sprint20, skill)), [None, None, None, None]);
}
