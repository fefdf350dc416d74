//! From a file's bytes to a verified result, and seeking in the viewer.

#[path = "../tests/support/mod.rs"]
mod support;

use cairnfall_records::{Playback, Player, Replay};
use cairnfall_rules::{Mode, TICKS_PER_SECOND};
use std::time::{Duration, Instant};
use support::{QUICK, play_match, play_solo};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
const RUNS: usize = 101;

fn main() {
    for minutes in [10, 60] {
        let rounds = play_match(1, [QUICK; 2], minutes * MINUTE);
        let versus = Replay::versus(&rounds, ["Ada", "Ben"].map(Player::human), None, 0);
        for (kind, replay) in [("match", versus), ("solo game", endless_solo(minutes))] {
            let bytes = replay.to_bytes();
            measure(&format!("verify a {minutes}-minute {kind} of {} bytes", bytes.len()), || {
                Replay::from_bytes(&bytes).and_then(|replay| replay.verify()).unwrap();
            });
        }
    }
    let (mut playback, mut tick) = (Playback::new(&endless_solo(60), 0).unwrap(), 0);
    measure("seek in a 60-minute solo game", || {
        tick = (tick + 37 * MINUTE + 11) % playback.length();
        playback.seek(tick);
    });
}

fn measure(name: &str, mut work: impl FnMut()) {
    let mut times: [Duration; RUNS] = std::array::from_fn(|_| {
        let start = Instant::now();
        work();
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
