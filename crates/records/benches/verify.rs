//! From a file's bytes to a verified result, seeking in the viewer, a library of many games, and their progress.

#[path = "../tests/support/mod.rs"]
mod support;

use cairnfall_records::{
    CatchingUp, Contest, Discipline, Leaderboard, Library, Player, Recorder, Reel, Replay, Skill, Storage,
};
use cairnfall_rules::{BattleRules, Entrant, Finish, Mode, TICKS_PER_SECOND};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};
use support::{QUICK, play_battle, play_match, play_solo};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
const RUNS: usize = 101;
const STORED_GAMES: u64 = 20_000;
/// They take two years.
const SECONDS_BETWEEN_GAMES: u64 = 3_150;
const FIRST_DATE: u64 = 1_740_000_000;

fn main() {
    for minutes in [10, 60] {
        let rounds = play_match(1, [QUICK; 2], minutes * MINUTE);
        let versus = Replay::versus(&rounds, ["Ada", "Ben"].map(Player::human), None, 0);
        for (kind, replay) in [("match", versus), ("solo game", endless_solo(minutes))] {
            let bytes = replay.to_bytes();
            measure(
                &format!("verify a {minutes}-minute {kind} of {} bytes", bytes.len()),
                || (),
                |()| {
                    Replay::from_bytes(&bytes).and_then(|replay| replay.verify()).unwrap();
                },
            );
        }
    }
    let (mut reel, mut tick) = (Reel::new(&endless_solo(60), 0).unwrap(), 0);
    measure(
        "seek in a 60-minute solo game",
        || (),
        |()| {
            tick = (tick + 37 * MINUTE + 11) % reel.length();
            reel.seek(tick);
        },
    );
    measure_party();
    let files = many_games();
    measure_visits("open a leaderboard", &files, |library| {
        let (board, player) = (Leaderboard::new(Contest::Sprint), library.people()[0].player());
        black_box((library.leaderboards(), library.top_ten(board), library.best(board, &player)));
    });
    measure_visits("make an offer", &files, |library| _ = black_box(library.offer()));
    measure_progress(&files);
}

fn measure_progress(files: &Files) {
    let open = || Library::new(Box::new(files.clone()));
    measure_steps(&format!("sum up {STORED_GAMES} stored games"), 1, &open);
    measure_steps("catch up with them all still stored", 11, &open);
    files.0.borrow_mut().retain(|name, _| !name.starts_with("records/"));
    let pages = files.list("progress").unwrap();
    let bytes: usize =
        pages.iter().map(|name| name.len() + files.0.borrow()[&format!("progress/{name}")].len()).sum();
    println!("{STORED_GAMES} summaries: {} pages, {bytes} bytes with their names", pages.len());
    measure_steps("read their summaries", RUNS, &open);

    let mut library = open();
    let ada = library.people().remove(0);
    assert_eq!(library.history(ada.key()).games().len() as u64, STORED_GAMES);
    measure(
        "work out a page of progress from them",
        || (),
        |()| {
            let history = library.history(ada.key());
            black_box(Skill::ALL.map(|skill| history.trend(Discipline::Sprint, skill)));
        },
    );
    let (game, mut date) = (play_solo(Mode::Sprint, 1, QUICK, u32::MAX), FIRST_DATE);
    measure(
        "save one more Sprint",
        || (),
        |()| {
            date -= 1;
            library.save(&Replay::solo(&game, ada.player(), date)).unwrap();
        },
    );
}

/// Of the run whose longest step is the median one.
fn measure_steps(name: &str, runs: usize, open: &dyn Fn() -> Library) {
    let run = |_| {
        let (mut library, mut steps, mut is_done) = (open(), Vec::new(), false);
        while !is_done {
            let start = Instant::now();
            is_done = library.catch_up() == CatchingUp::Done;
            steps.push(start.elapsed());
        }
        steps.sort();
        steps
    };
    let mut runs: Vec<Vec<Duration>> = (0..runs).map(run).collect();
    runs.sort_by_key(|steps| steps.last().copied());
    let steps = &runs[runs.len() / 2];
    let [median, high, longest] = [50, 99, 100].map(|percent| steps[(steps.len() - 1) * percent / 100]);
    let (count, total) = (steps.len(), steps.iter().sum::<Duration>());
    println!(
        "{name}: {count} steps, {total:.2?}; median {median:.2?}, 99% {high:.2?}, longest {longest:.2?}"
    );
}

fn measure_party() {
    let rules = BattleRules::new(Finish::LastStanding, vec![Entrant::default(); 16]);
    let (battle, mut recorder) = (play_battle(rules, 1, QUICK, u32::MAX, |_, _| true), Recorder::default());
    let seats: Vec<usize> = (0..16).map(|color| recorder.add_player(Player::human("Ada"), color)).collect();
    recorder.add_battle(&seats, &battle);
    let replay = recorder.finish(&[], 0).unwrap();
    let (bytes, reel) = (replay.to_bytes(), Reel::new(&replay, 0).unwrap());
    let played = seats.iter().map(|&seat| battle.ticks(seat)).sum::<u32>() / MINUTE;
    let name = format!(
        "a {}-second battle of 16 ({played} board-minutes, {} bytes)",
        reel.length() / TICKS_PER_SECOND,
        bytes.len()
    );
    measure(&format!("verify {name}"), || (), |()| Replay::from_bytes(&bytes).unwrap().verify().unwrap());
    measure("first seek to its end", || reel.clone(), |reel| reel.seek(u32::MAX));
    let (mut reel, mut tick) = (reel.clone(), 0);
    measure(
        "later seeks in it",
        || (),
        |()| {
            tick = (tick + 37 * TICKS_PER_SECOND + 11) % reel.length();
            reel.seek(reel.length() - tick);
        },
    );
}

fn measure_visits(name: &str, files: &Files, visit: impl Fn(&mut Library)) {
    let open = || Library::new(Box::new(files.clone()));
    let name = format!("{name} among {STORED_GAMES} games");
    measure(&format!("{name}, first visit"), open, &visit);
    let read_ahead = || {
        let mut library = open();
        library.read_ahead(usize::MAX);
        library
    };
    measure(&format!("{name}, first visit after reading ahead"), read_ahead, &visit);
    let mut library = open();
    measure(&format!("{name}, later visits"), || (), |()| visit(&mut library));
}

/// Storage that no other program changes, in memory so that no disk is timed.
#[derive(Clone)]
struct Files(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Files {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let (files, start) = (self.0.borrow(), format!("{folder}/"));
        let inside = files.range(start.clone()..).map_while(|(name, _)| name.strip_prefix(&start));
        Ok(inside.map(str::to_owned).collect())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }

    fn stamp(&self, _folder: &str) -> Option<u64> {
        Some(0)
    }
}

/// Signed records of one person on six boards. Each game is filed under many dates.
fn many_games() -> Files {
    let files = Files(Rc::default());
    let mut library = Library::new(Box::new(files.clone()));
    let ada = library.who_is_playing("Ada", [1; 32]).player();
    let modes: Vec<Mode> = Leaderboard::all(20_000).filter_map(Leaderboard::mode).collect();
    let games: Vec<_> = (0..120)
        .zip(modes.iter().cycle())
        .map(|(seed, mode)| play_solo(mode.clone(), seed, QUICK, 5 * MINUTE))
        .collect();
    for (date, game) in (0..STORED_GAMES).zip(games.iter().cycle()) {
        let replay =
            library.signed(Replay::solo(game, ada.clone(), FIRST_DATE + date * SECONDS_BETWEEN_GAMES));
        files.write(&format!("records/{}.cairn", replay.summary().id()), &replay.to_bytes()).unwrap();
    }
    files
}

/// Neither making nor dropping the subject is timed.
fn measure<T>(name: &str, subject: impl Fn() -> T, mut work: impl FnMut(&mut T)) {
    let mut times: [Duration; RUNS] = std::array::from_fn(|_| {
        let mut subject = subject();
        let start = Instant::now();
        work(&mut subject);
        start.elapsed()
    });
    times.sort();
    println!("{name}: fastest {:.2?}, median {:.2?}", times[0], times[RUNS / 2]);
}

/// Practice has gravity that never quickens, so one game can last an hour.
fn endless_solo(minutes: u32) -> Replay {
    let mut games =
        (1..).map(|seed| play_solo(Mode::Practice(Box::default()), seed, QUICK, minutes * MINUTE));
    Replay::solo(&games.find(|game| game.ending().is_none()).unwrap(), Player::human("Ada"), 0)
}
