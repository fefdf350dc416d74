//! The summary that every game leaves.

mod keeping;

use crate::backups::import;
use crate::memory::Memory;
use crate::parties::{person, recorded, rules};
use crate::samples::{PROGRESS_1, RECORDS_2, RECORDS_WITH_PROGRESS};
use crate::support::{QUICK, play_battle, play_match, play_solo};
use crate::{DATE, forged, sprint_by, versus};
use cairnfall_records::{
    CatchingUp, Course, Discipline, Finesse, Library, Mark, Played, Player, Reel, Replay, Skill, Unfinished,
};
use cairnfall_rules::{Action, Finish, Mode, Seat, Solo};

const DAY: u64 = 24 * 60 * 60;

fn ada() -> Player {
    person("Ada").player()
}

fn device() -> (Memory, Library) {
    let memory = Memory::default();
    let mut library = memory.open();
    library.play_as(&mut person("Ada")).unwrap();
    (memory, library)
}

/// As a new window finds them, with no help from the replays.
fn stored(memory: &Memory, name: &str) -> Vec<Played> {
    memory.open().history(person(name).key()).games().to_vec()
}

fn catch_up(library: &mut Library) -> usize {
    (1..).find(|_| library.catch_up() == CatchingUp::Done).unwrap()
}

fn topped_out(seed: u64) -> Replay {
    let mut game = Solo::new(Mode::Sprint, seed);
    while game.ending().is_none() {
        game.tick(&[Action::HardDrop], &mut |_| {});
    }
    Replay::solo(&game, ada(), DATE + seed)
}

/// As a release without progress left them.
fn shelve(memory: &Memory, replays: impl Iterator<Item = Replay>) {
    let files = replays.map(|replay| (format!("recent/{}.cairn", replay.summary().id()), replay.to_bytes()));
    memory.files.borrow_mut().extend(files);
}

fn pages(memory: &Memory) -> Vec<usize> {
    memory
        .files
        .borrow()
        .iter()
        .filter(|file| file.0.starts_with("progress/"))
        .map(|file| file.1.len())
        .collect()
}

#[test]
fn a_course_follows_each_lock_of_a_game_and_of_every_seat() {
    let game = play_solo(Mode::Dig, 3, QUICK, 3_000);
    let course = Course::of(&game);
    let ticks: Vec<u32> = course.moments().iter().map(|moment| moment.tick).collect();
    assert_eq!((&ticks[..], course.starting_height()), (game.lock_ticks(), 10));
    let faults = course.moments().iter().filter(|moment| moment.is_fault).count() as u32;
    assert!(faults > 0 && faults == course.finesse().faults());
    let reel = Reel::new(&Replay::solo(&game, ada(), DATE), 0).unwrap();
    assert_eq!(Course::of_seats(&reel)[0].moments(), course.moments());

    let battle = play_battle(rules(Finish::LastStanding, 3), 1, QUICK, 3_000, |_, _| true);
    let replay = recorded(&["Ada", "Ben", "Cy"].map(Player::human), &[(&[0, 1, 2], &battle)], &[]);
    for (seat, course) in Course::of_seats(&Reel::new(&replay, 0).unwrap()).iter().enumerate() {
        let locks = battle.locks(seat).iter().map(|lock| (lock.tick, lock.height, lock.attack));
        assert!(locks.eq(course.moments().iter().map(|moment| (moment.tick, moment.height, moment.attack))));
        assert!(course.finesse().faults() > 0);
    }
}

#[test]
fn a_game_leaves_its_figures_and_they_outlive_its_replay() {
    let (memory, mut library) = device();
    let replay = sprint_by(ada(), 10, 1);
    library.save(&replay).unwrap();
    let entry = library.games().remove(0);
    library.delete(&entry).unwrap();
    let (game, kept) = (replay.to_solo().unwrap(), stored(&memory, "Ada")[0]);
    let (tally, finesse) = (game.board().tally(), Finesse::of(&game));
    assert_eq!((kept.discipline, kept.result()), (Discipline::Sprint, Some(game.log().ticks().into())));
    assert_eq!([kept.rows, kept.pieces, kept.attack], [tally.rows, tally.pieces, tally.attack]);
    assert_eq!([kept.judged, kept.faults], [finesse.judged(), finesse.faults()]);
}

#[test]
fn each_decided_round_counts_once_for_each_person_here_however_often_it_is_saved() {
    let (memory, mut library) = device();
    library.add_person(&mut person("Ben")).unwrap();
    let (rounds, players) = (play_match(1, [QUICK; 2], 40_000), [ada(), person("Ben").player()]);
    for played in 1..=rounds.len() {
        library
            .save(&Replay::versus(&rounds[..played], players.clone(), None, DATE + played as u64))
            .unwrap();
    }
    for (seat, name) in Seat::BOTH.into_iter().zip(["Ada", "Ben"]) {
        let decided = rounds.iter().filter_map(|duel| {
            Some((duel.outcome()?.winner == Some(seat), duel.locks(seat).len() as u32, duel.attack(seat)))
        });
        let kept: Vec<_> =
            stored(&memory, name).iter().map(|game| (game.is_win(), game.pieces, game.attack)).collect();
        assert!(kept.len() > 1 && decided.eq(kept));
    }
}

#[test]
fn a_party_counts_for_whoever_played_at_this_device() {
    let (memory, mut library) = device();
    library.add_person(&mut person("Ben")).unwrap();
    let players = ["Ada", "Ben", "Cy"].map(|name| person(name).player());
    for (seed, finish) in [(1, Finish::Rows(4)), (2, Finish::LastStanding)] {
        let battle = play_battle(rules(finish, 3), seed, QUICK, u32::MAX, |_, _| true);
        library.save(&recorded(&players, &[(&[2, 0, 1], &battle)], &[])).unwrap();
        let place = battle.standings().iter().position(|&seat| seat == 1).unwrap() as u8 + 1;
        let is_it =
            |game: &Played| (game.place, game.sides, game.pieces) == (place, 3, battle.locks(1).len() as u32);
        assert!(stored(&memory, "Ada").iter().any(is_it));
    }
    assert_eq!((stored(&memory, "Ada").len(), stored(&memory, "Ben").len()), (2, 0));
}

#[test]
fn a_friends_game_is_never_yours_even_under_your_name_or_with_your_key_in_a_match() {
    let (memory, mut library) = device();
    library.receive(&sprint_by(Player::human("Ada"), 10, 1)).unwrap();
    library.receive(&versus([ada(), Player::human("Eve")], 2)).unwrap();
    library.add_person(&mut person("Ben")).unwrap();
    library.save(&versus([person("Ben").player(), Player::human("Ada")], 3)).unwrap();
    memory.files.borrow_mut().insert("records/by-hand.cairn".into(), forged(&sprint_by(ada(), 10, 4)));
    catch_up(&mut library);
    assert!(stored(&memory, "Ada").is_empty() && !stored(&memory, "Ben").is_empty());
}

#[test]
fn a_game_that_ends_twice_counts_once_but_another_try_at_its_pieces_counts_too() {
    let (memory, mut library) = device();
    let until = |ticks, seed| {
        Replay::solo(&play_solo(Mode::Daily { day: 9 }, seed, QUICK, ticks), ada(), DATE + u64::from(ticks))
    };
    let mut game = Unfinished::new(until(600, 1), person("Ada").key());
    library.put_aside(&mut game, 1).unwrap();
    // Killed before the unfinished game was removed.
    library.save(&until(9_000, 1)).unwrap();
    let mut again = library.unfinished_games(&ada()).remove(0);
    again.update(until(10_000, 1));
    library.conclude(&again).unwrap();
    library.save(&until(11_000, 2)).unwrap();
    catch_up(&mut library);
    let kept: Vec<_> =
        stored(&memory, "Ada").iter().map(|game| (game.played_at - DATE, game.is_ranked)).collect();
    assert_eq!(kept, [(9_000, true), (11_000, true)]);
}

#[test]
fn a_game_from_before_there_were_people_goes_to_whoever_takes_its_name() {
    let (memory, mut library) = device();
    library.save(&sprint_by(Player::human("ben"), 10, 1)).unwrap();
    catch_up(&mut library);
    library.add_person(&mut person("Ben")).unwrap();
    catch_up(&mut library);
    assert_eq!(["Ada", "Ben"].map(|name| stored(&memory, name).len()), [0, 1]);
}

#[test]
fn bests_weekly_medians_and_the_past_come_from_the_same_games() {
    let (_, mut library) = device();
    // A Monday.
    let monday = 20_808 * DAY;
    let mut save = |thinking, at| {
        let game = sprint_by(ada(), thinking, 1).to_solo().unwrap();
        (u64::from(game.log().ticks()), library.save(&Replay::solo(&game, ada(), at)).unwrap().past)
    };
    let (slow, first) = save(20, monday - 1);
    let [(quick, _), (slower, _), (middling, past)] =
        [(4, monday), (30, monday + DAY), (12, monday + 7 * DAY - 1)]
            .map(|(thinking, at)| save(thinking, at));
    assert_eq!((first.games, first.best, first.beaten_percent), (0, None, None));
    let time = |ticks| Some(Mark::Time(ticks as u32));
    assert_eq!((past.games, past.best, past.recent_median), (3, time(quick), time(slow)));
    assert_eq!(past.beaten_percent, Some(66));

    let history = library.history(person("Ada").key());
    let trend = history.trend(Discipline::Sprint, Skill::Result).unwrap();
    assert_eq!(trend.bests, [(monday - 1, slow), (monday, quick)]);
    let weeks: Vec<_> = trend.weeks.iter().map(|week| (week.first_day, week.games, week.median)).collect();
    assert_eq!(weeks, [(20_801, 1, slow), (20_808, 3, middling)]);
    assert!(trend.recent_median == (middling + slow) / 2 && slow < slower);
    let pace = history.trend(Discipline::Sprint, Skill::Pace).unwrap();
    assert_eq!(pace.best, u64::from(history.games()[1].pieces) * 6_000 / quick);
    assert_eq!(history.trend(Discipline::Dig, Skill::Result), None);
}

#[test]
fn the_sample_page_and_records_file_read_as_they_did_and_are_written_the_same() {
    let (memory, mut library) = device();
    assert_eq!(import(&mut library, RECORDS_WITH_PROGRESS).refused, []);
    let figures = |game: &Played| {
        let counts = [game.ticks, game.rows, game.pieces, game.attack, game.judged, game.faults];
        format!(
            "{:?} {} {:?} {} {counts:?} {}",
            game.discipline,
            game.played_at,
            game.result(),
            game.score,
            game.place
        )
    };
    assert_eq!(
        stored(&memory, "Ada").iter().map(figures).collect::<Vec<_>>(),
        [
            "Ornaments(Medium) 1797913600 Some(11000) 11000 [0, 0, 97, 0, 0, 0] 0",
            "Sprint 1798000001 Some(3661) 8540 [3661, 40, 103, 7, 103, 48] 0",
            "Versus 1798000002 None 9481 [2772, 30, 83, 16, 83, 46] 1",
        ]
    );
    assert!(memory.files.borrow().values().any(|file| file == PROGRESS_1));
    assert_eq!(library.training(person("Ada").key(), "stars").unwrap().unwrap(), b"\x01first 3\n");

    // The same games, summed up afresh, are the same games.
    let before = stored(&memory, "Ada");
    memory.files.borrow_mut().retain(|name, _| !name.starts_with("progress/"));
    catch_up(&mut memory.open());
    assert_eq!(stored(&memory, "Ada"), before);
}
