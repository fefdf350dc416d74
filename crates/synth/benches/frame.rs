//! What sound costs a frame. Natively a frame only sends commands, and the device's callback does the work.
//! In a browser a frame renders a sixtieth of a second of music, or at most 2,560 frames to catch up.

use cairnfall_synth::{Command, Mixer, Music, Song, Sound};
use std::hint::black_box;
use std::time::{Duration, Instant};

const RATE: usize = 48_000;
/// A whole loop of any song at the top level.
const SECONDS: usize = 42;
/// Pieces this short are each timed several times and the best kept, which leaves out other programs' turns
/// on the core.
const PIECE: usize = 96;
const RUNS: usize = 4;
const PILE_UP: &[Sound] =
    &[Sound::HardDrop, Sound::Fanfare, Sound::Combo(9), Sound::AllClear, Sound::LevelUp];

fn main() {
    for &song in Song::ALL {
        let music = time_pieces(song, &[]);
        report(song, "browser frame", 800, &music);
        report(song, "after a stall", 2560, &music);
    }
    report(Song::Ascent, "native callback", 384, &time_pieces(Song::Ascent, PILE_UP));
}

fn time_pieces(song: Song, each_second: &[Sound]) -> Vec<Duration> {
    let mut times = vec![Duration::MAX; SECONDS * RATE / PIECE];
    for _ in 0..RUNS {
        let mut mixer = Mixer::new(RATE as u32);
        mixer.apply(Command::Music(Some(Music { song, level: 20 })));
        for (index, time) in times.iter_mut().enumerate() {
            let start = Instant::now();
            if index % (RATE / PIECE) == 0 {
                each_second.iter().for_each(|&sound| mixer.apply(Command::Play(sound)));
            }
            mixer.render(black_box(&mut [[0.0; 2]; PIECE]));
            *time = start.elapsed().min(*time);
        }
    }
    times
}

fn report(song: Song, case: &str, frames: usize, pieces: &[Duration]) {
    let mut times: Vec<Duration> =
        pieces.windows(frames.div_ceil(PIECE)).map(|run| run.iter().sum()).collect();
    times.sort();
    let [median, worst] =
        [times[times.len() / 2], times[times.len() - 1]].map(|time| time.as_secs_f64() * 1e3);
    println!("{:12} {case:16} {frames:4} frames: median {median:.2} ms, worst {worst:.2} ms", song.name());
}
