//! Our own time in the busiest versus frame, and memory over an hour of such frames.

use cairnfall::bench::BusiestVersus;
use std::time::{Duration, Instant};

const FRAMES_A_MINUTE: usize = 60 * 60;
const MINUTES: usize = 60;

fn resident_kilobytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim_end_matches("kB").trim().parse().ok()
}

fn report(part: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100].as_micros());
    println!(r#"{{"part":"{part}","median_us":{median},"p99_us":{slow}}}"#);
}

fn main() {
    let mut game = BusiestVersus::default();
    // Written to in full first, so that filling it does not look like growth.
    let mut times = vec![(Duration::MAX, Duration::MAX); MINUTES * FRAMES_A_MINUTE];
    let mut most_quads = 0;
    for (minute, frames) in (1..).zip(times.chunks_mut(FRAMES_A_MINUTE)) {
        for frame in frames {
            let start = Instant::now();
            game.play();
            let playing = start.elapsed();
            most_quads = most_quads.max(game.draw());
            *frame = (playing, start.elapsed() - playing);
        }
        if let Some(kilobytes) = resident_kilobytes().filter(|_| minute == 1 || minute % 10 == 0) {
            println!(r#"{{"minute":{minute},"resident_kb":{kilobytes},"most_quads":{most_quads}}}"#);
        }
    }
    report("rules and two CPUs", times.iter().map(|frame| frame.0).collect());
    report("drawing", times.iter().map(|frame| frame.1).collect());
    report("whole frame", times.iter().map(|frame| frame.0 + frame.1).collect());
}
