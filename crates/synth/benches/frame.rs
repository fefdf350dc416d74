//! What sound costs a frame. Natively a frame only sends commands, and the device's callback does the work.
//! In a browser a frame renders a sixtieth of a second of music, or at most 2,560 frames to catch up.

use cairnfall_synth::{Command, Mixer, Music, Song, Sound};
use std::hint::black_box;
use std::time::{Duration, Instant};

const RATE: u32 = 48_000;
const SECONDS: usize = 45;
/// Each slice is timed this many times and its best kept, which leaves out other programs' turns on the core.
const RUNS: usize = 3;
const PILE_UP: &[Sound] =
    &[Sound::HardDrop, Sound::Fanfare, Sound::Combo(9), Sound::AllClear, Sound::LevelUp];

fn main() {
    for &song in Song::ALL {
        report(song, "browser frame", 800, &[]);
        report(song, "after a stall", 2560, &[]);
        report(song, "native callback", 384, PILE_UP);
    }
}

fn report(song: Song, case: &str, slice: usize, each_second: &[Sound]) {
    let mut times = vec![Duration::MAX; SECONDS * RATE as usize / slice];
    let mut frames = vec![[0.0; 2]; slice];
    for _ in 0..RUNS {
        let mut mixer = Mixer::new(RATE);
        mixer.apply(Command::Music(Some(Music { song, level: 20 })));
        for (index, time) in times.iter_mut().enumerate() {
            let start = Instant::now();
            if index % (RATE as usize / slice) == 0 {
                each_second.iter().for_each(|&sound| mixer.apply(Command::Play(sound)));
            }
            mixer.render(black_box(&mut frames));
            *time = start.elapsed().min(*time);
        }
    }
    times.sort();
    let [median, worst] =
        [times[times.len() / 2], times[times.len() - 1]].map(|time| time.as_secs_f64() * 1e3);
    println!("{:12} {case:16} {slice:4} frames: median {median:.2} ms, worst {worst:.2} ms", song.name());
}
