//! A club of 50 with full boards on five relays: the work and the bytes of a first sync, and of one with no news.

#[path = "../tests/relays/errand.rs"]
mod errand;
#[path = "../tests/relays/mock.rs"]
mod mock;
#[path = "../tests/support/mod.rs"]
mod support;

use errand::Internet;
use std::time::{Duration, Instant};
use support::{Device, full_club_on};

fn main() {
    let urls = [1, 2, 3, 4, 5].map(|number| format!("wss://relay{number}.example"));
    let relays = urls.iter().map(|url| url.parse().unwrap()).collect();
    let link = cairnfall_club::ClubLink::new("Full boards", relays, support::entropy()).unwrap();
    let (internet, mut keeper) = (Internet::new(), Device::member("Keeper", &link));
    keeper.take(&link, &full_club_on(&link, 50));
    let minutes = (1..).find(|_| internet.sync(&mut keeper, &link).pause().is_none()).unwrap_or_default();
    println!(
        "putting all of it back: {} events a relay, in {minutes} rations",
        internet.relays.at(&urls[0]).events.len()
    );

    let (mut newcomer, mut steps) = (Device::member("Newcomer", &link), Vec::new());
    let first = internet.sync_by(&mut newcomer, &link, |step| {
        let start = Instant::now();
        let has_worked = step();
        steps.push(start.elapsed());
        has_worked
    });
    steps.sort();
    let (work, usual) = (steps.iter().sum::<Duration>(), steps[steps.len() * 99 / 100]);
    println!("first sync: {} parcels, {} bytes", first.received(), first.bytes());
    println!("its work, with the relays' own: {work:.2?}; 99 steps in 100 within {usual:.2?}");
    println!("no news, after a restart: {} bytes", internet.sync(&mut newcomer.reopened(), &link).bytes());
}
