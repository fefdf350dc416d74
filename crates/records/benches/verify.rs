//! From a file's bytes to a verified result.

#[path = "../tests/support/mod.rs"]
mod support;

use cairnfall_records::{Playback, Player, Replay};
use cairnfall_rules::{Mode, TICKS_PER_SECOND};
use criterion::{Criterion, criterion_group, criterion_main};
use support::{QUICK, play_match, play_solo};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn verify(criterion: &mut Criterion) {
    for minutes in [10, 60] {
        let rounds = play_match(1, [QUICK; 2], minutes * MINUTE);
        let versus = Replay::versus(&rounds, ["Ada", "Ben"].map(Player::human), None, 0);
        for (kind, replay) in [("match", versus), ("solo game", endless_solo(minutes))] {
            let bytes = replay.to_bytes();
            println!("A {minutes}-minute {kind} is {} bytes.", bytes.len());
            criterion.bench_function(&format!("verify a {minutes}-minute {kind}"), |bencher| {
                bencher.iter(|| Replay::from_bytes(&bytes).and_then(|replay| replay.verify()).unwrap());
            });
        }
    }
}

fn seek(criterion: &mut Criterion) {
    let mut playback = Playback::new(&endless_solo(60), 0).unwrap();
    let mut tick = 0;
    criterion.bench_function("seek in a 60-minute solo game", |bencher| {
        bencher.iter(|| {
            tick = (tick + 37 * MINUTE + 11) % playback.length();
            playback.seek(tick);
        });
    });
}

/// Practice has gravity that never quickens, so one game can last an hour.
fn endless_solo(minutes: u32) -> Replay {
    let mut games =
        (1..).map(|seed| play_solo(Mode::Practice(Box::default()), seed, QUICK, minutes * MINUTE));
    Replay::solo(&games.find(|game| game.ending().is_none()).unwrap(), Player::human("Ada"), 0)
}

criterion_group!(benches, verify, seek);
criterion_main!(benches);
