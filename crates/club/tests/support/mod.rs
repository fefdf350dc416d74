//! Devices in memory, games for them to play, and a club with full boards. The benchmark uses it too.
#![allow(dead_code)]

#[path = "../../../records/tests/records/memory.rs"]
mod memory;
#[path = "../../../records/tests/support/mod.rs"]
pub mod player;

pub use memory::Memory;

use cairnfall_club::{Club, ClubLink, Clubs, Outcome, Period};
use cairnfall_records::{Contest, Leaderboard, Library, Mark, Person, Player, Replay};
use cairnfall_rules::{Action, Mode, Solo};
use player::{QUICK, play_solo};
use std::cell::Cell;

pub const DAY: u64 = 86_400;
/// Noon on a Thursday.
pub const NOW: u64 = TODAY as u64 * DAY + DAY / 2;
pub const TODAY: u32 = 20_818;

/// Never the same twice in one test.
pub fn entropy() -> [u8; 32] {
    thread_local!(static DRAWN: Cell<u64> = const { Cell::new(0) });
    let count = DRAWN.replace(DRAWN.get() + 1).to_le_bytes();
    std::array::from_fn(|at| count[at % 8])
}

pub fn new_club(name: &str) -> ClubLink {
    ClubLink::new(name, vec!["wss://relay.example.org".parse().unwrap()], entropy()).unwrap()
}

/// One window on one storage.
pub struct Device {
    pub memory: Memory,
    pub library: Library,
    pub clubs: Clubs,
    pub person: Person,
    pub now: u64,
}

impl Device {
    pub fn new(name: &str) -> Self {
        Self::on(Memory::default(), name)
    }

    pub fn on(memory: Memory, name: &str) -> Self {
        let mut library = memory.open();
        let person = library.who_is_playing(name, entropy());
        Self { memory, library, clubs: Clubs::new(entropy()), person, now: NOW }
    }

    pub fn member(name: &str, link: &ClubLink) -> Self {
        let mut device = Self::new(name);
        device.join(link);
        device
    }

    /// A second window, or the next launch.
    pub fn reopened(&self) -> Self {
        let mut device = Self::on(self.memory.clone(), "");
        device.settle();
        device
    }

    /// The same files on another disk.
    pub fn copied(&self) -> Self {
        let memory = Memory::default();
        memory.files.replace(self.memory.files.borrow().clone());
        let mut device = Self::on(memory, "");
        device.settle();
        device
    }

    /// A new device of the same person, by their private link.
    pub fn second(&self) -> Self {
        let mut device = Self::new("");
        device.person =
            device.clubs.restore(&mut device.library, &self.clubs.private_link(&self.person)).unwrap();
        device.settle();
        device
    }

    pub fn join(&mut self, link: &ClubLink) {
        self.clubs.join(&mut self.library, link, &self.person).unwrap();
        self.settle();
    }

    pub fn leave(&mut self, link: &ClubLink) {
        self.clubs.leave(&mut self.library, link.id(), &self.person).unwrap();
        self.settle();
    }

    /// Returns how many steps it took.
    pub fn settle(&mut self) -> usize {
        self.clubs.look_again();
        (0..100_000)
            .find(|_| !self.clubs.work(&mut self.library, self.now))
            .expect("the work comes to an end")
    }

    pub fn save(&mut self, game: &Solo, played_at: u64) -> Mark {
        let replay = Replay::solo(game, self.person.player(), played_at);
        self.library.save(&replay).unwrap();
        self.settle();
        replay.summary().ranking().unwrap().1
    }

    /// Plays an Ultra, which is the better the higher its `skill`, and returns its score.
    pub fn score(&mut self, skill: u32) -> u64 {
        self.save(&ultra_game(skill), self.now).amount()
    }

    pub fn club(&self, link: &ClubLink) -> &Club {
        self.clubs.get(link.id()).unwrap()
    }

    pub fn parcels(&self, link: &ClubLink) -> Vec<Vec<u8>> {
        self.clubs.get(link.id()).into_iter().flat_map(Club::parcels).map(|it| it.bytes().to_vec()).collect()
    }

    pub fn take(&mut self, link: &ClubLink, parcels: &[Vec<u8>]) -> Vec<Outcome> {
        let club = self.clubs.get_mut(link.id()).unwrap();
        let outcomes = parcels.iter().map(|bytes| club.take(bytes).unwrap().outcome).collect();
        self.settle();
        outcomes
    }

    /// Returns how many parcels were new.
    pub fn hear_from(&mut self, other: &Self, link: &ClubLink) -> usize {
        self.take(link, &other.parcels(link)).into_iter().filter(|&outcome| outcome == Outcome::New).count()
    }

    pub fn table(&self, link: &ClubLink, board: Leaderboard, period: Period) -> Vec<(String, u64)> {
        self.club(link).table(board, period).into_iter().map(|row| (row.name, row.mark.amount())).collect()
    }

    pub fn scores(&self, link: &ClubLink) -> Vec<(String, u64)> {
        self.table(link, ultra(), Period::AllTime)
    }

    pub fn stored_bytes(&self, folder: &str) -> usize {
        let files = self.memory.files.borrow();
        files.iter().filter(|file| file.0.starts_with(folder)).map(|file| file.0.len() + file.1.len()).sum()
    }
}

pub fn ultra() -> Leaderboard {
    Leaderboard::new(Contest::Ultra)
}

pub fn ultra_game(skill: u32) -> Solo {
    played(Mode::Ultra, 1, 200 * skill)
}

/// Played well for `ticks`, and then thrown away.
pub fn played(mode: Mode, seed: u64, ticks: u32) -> Solo {
    thrown_away(play_solo(mode, seed, QUICK, ticks))
}

fn thrown_away(mut game: Solo) -> Solo {
    while game.ending().is_none() {
        game.tick(&[Action::HardDrop], &mut |_| {});
    }
    game
}

/// An endless Marathon with a large file: for `fidgets` ticks its player presses keys at random.
pub fn long_marathon(mut fidgets: u32) -> Solo {
    use Action::{Clockwise, Left, Right};
    let mut game = Solo::new(Mode::Marathon { start_level: 1, endless: true }, 1);
    let (mut person, mut random) = (player::Person::new(QUICK, 1), cairnfall_random::Random::new(1, 1));
    while fidgets > 0 && game.ending().is_none() {
        let actions = if game.board().piece().is_some_and(|piece| piece.y > 13) {
            fidgets -= 1;
            (0..8).map(|_| [Left, Right, Clockwise][random.below(3) as usize]).collect()
        } else {
            Vec::from_iter(person.press(game.board()))
        };
        game.tick(&actions, &mut |_| {});
    }
    thrown_away(game)
}

/// The parcels of a club in which everyone has a best on every board, another of this week, and eight Dailies. Games
/// with no goal last up to ten minutes.
pub fn full_club(members: usize) -> (ClubLink, Vec<Vec<u8>>) {
    let link = new_club("Full boards");
    let parcels = full_club_on(&link, members);
    (link, parcels)
}

pub fn full_club_on(link: &ClubLink, members: usize) -> Vec<Vec<u8>> {
    type Record = Box<dyn Fn(Player, u64) -> Replay>;
    let record = |board: Leaderboard, seed: u64| -> Record {
        if let Contest::Ornaments(size) = board.contest {
            let mut game = cairnfall_ornaments::Game::new(size, seed);
            while !game.is_over() {
                let swap = game.position().board.matching_swaps().next();
                game.play(swap.or_else(|| cairnfall_ornaments::Swap::all(size).next()).unwrap()).unwrap();
            }
            return Box::new(move |player, date| Replay::ornaments(&game, player, date));
        }
        let game = played(board.mode().unwrap(), seed, 10 * 60 * 60);
        Box::new(move |player, date| Replay::solo(&game, player, date))
    };
    let mark = |record: &Record| Some(record(Player::human(""), 0).summary().ranking()?.1);
    let earlier_days = (1..8).filter_map(|days| Leaderboard::from_key("daily", TODAY - days));
    let mut games: Vec<(Record, u64)> = Vec::new();
    for board in Leaderboard::all(TODAY).chain(earlier_days) {
        let ranked = (1..200).map(|seed| record(board, seed)).filter(|record| mark(record).is_some());
        let mut ranked: Vec<Record> = ranked.take(if board.day().is_some() { 1 } else { 2 }).collect();
        assert!(!ranked.is_empty(), "the model player never finished {}", board.key());
        ranked.sort_by_key(mark);
        games.extend(
            ranked.into_iter().zip([board.day().map_or(NOW - 30 * DAY, |day| u64::from(day) * DAY), NOW]),
        );
    }
    let parcels = (0..members).flat_map(|member| {
        let mut device = Device::new(&format!("Member {member}"));
        for (record, date) in &games {
            device.library.save(&record(device.person.player(), date + member as u64)).unwrap();
        }
        device.join(link);
        device.parcels(link)
    });
    parcels.collect()
}
