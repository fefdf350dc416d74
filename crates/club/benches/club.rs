//! A club of 50 with full boards: the first sync, its longest step, the storage it takes, and opening it again.

#[path = "../tests/support/mod.rs"]
mod support;

use cairnfall_club::{ClubLink, Period};
use std::time::{Duration, Instant};
use support::{Device, NOW, full_club};

const MEMBERS: usize = 50;
const RUNS: usize = 5;

fn main() {
    let (link, parcels) = full_club(MEMBERS);
    println!("{} parcels, {} bytes", parcels.len(), parcels.iter().map(Vec::len).sum::<usize>());
    let mut device = Device::member("Newcomer", &link);
    measure("first sync", || {
        device = Device::member("Newcomer", &link);
        let club = device.clubs.get_mut(link.id()).unwrap();
        let taking: Vec<_> = parcels.iter().map(|bytes| timed(|| club.take(bytes).unwrap()).1).collect();
        [taking, work(&mut device)].concat()
    });
    println!("{} rows, {} bytes stored", rows(&device, &link), device.stored_bytes("club"));
    measure("open again", || work(&mut Device::on(device.memory.clone(), "")));
    measure("look again", || {
        device.clubs.look_again();
        work(&mut device)
    });
    measure("news", || vec![timed(|| device.clubs.news(device.person.key(), NOW)).1]);
    measure("an idle step", || work(&mut device));
}

fn rows(device: &Device, link: &ClubLink) -> usize {
    let club = device.club(link);
    club.boards(Period::AllTime).into_iter().map(|board| club.table(board, Period::AllTime).len()).sum()
}

fn timed<T>(step: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (std::hint::black_box(step()), start.elapsed())
}

/// The time of each step.
fn work(device: &mut Device) -> Vec<Duration> {
    let mut steps = Vec::new();
    loop {
        let (has_more, time) = timed(|| device.clubs.work(&mut device.library, NOW));
        steps.push(time);
        if !has_more {
            return steps;
        }
    }
}

/// Prints medians over the runs.
fn measure(what: &str, mut run: impl FnMut() -> Vec<Duration>) {
    let runs: Vec<_> = (0..RUNS).map(|_| run()).collect();
    let median = |figure: fn(&Vec<Duration>) -> Duration| {
        let mut figures: Vec<_> = runs.iter().map(figure).collect();
        figures.sort();
        figures[RUNS / 2]
    };
    let (total, longest) = (median(|steps| steps.iter().sum()), median(|steps| *steps.iter().max().unwrap()));
    println!("{what}: {total:.1?} in {} steps, the longest {longest:.1?}", runs[0].len());
}
