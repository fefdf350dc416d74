//! Puts this server and the stock `matchbox_signaling` full mesh through the same load, one after the other.
//!
//!     cargo bench -p cairnfall-signaling
//!
//! Each server is a process of its own, measured through `/proc`, so this runs on Linux only.

mod load;
mod process;

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::load::{KEEP_ALIVE_INTERVAL, Load};
use crate::process::{Kind, Process, STOCK_FLAG};

/// The stock server slows with every room it has seen, so its best case is a few rooms after a restart.
const FRESH_ROOMS: usize = 100;
const FRESH_STARTS: usize = 20;
const HELD_ROOMS: usize = 5_000;
const PASSING_ROOMS: usize = 10 * HELD_ROOMS;
const PASSING_TIME_LIMIT: Duration = Duration::from_secs(60);
const OPEN_FILES: u64 = 2 * HELD_ROOMS as u64 + 1_000;

/// What a run of introductions cost.
#[derive(Default)]
struct Cost {
    introductions: usize,
    wall: Duration,
    cpu: Duration,
}

struct Figures {
    fresh: Cost,
    passing: Cost,
    failed: usize,
    megabytes_at_start: f64,
    megabytes_holding: f64,
    megabytes_half_way: f64,
    megabytes_at_end: f64,
    share_of_core_holding: f64,
}

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == STOCK_FLAG) {
        return process::serve_stock();
    }
    ensure!(rlimit::increase_nofile_limit(OPEN_FILES)? >= OPEN_FILES, "this needs `ulimit -n {OPEN_FILES}`");
    let run =
        |kind| tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(measure(kind));
    print_table(&run(Kind::Cairnfall)?, &run(Kind::Stock)?);
    Ok(())
}

async fn measure(kind: Kind) -> Result<Figures> {
    let load = Load::default();
    let mut fresh = Cost::default();
    for _ in 0..FRESH_STARTS {
        let server = Process::start(kind)?;
        fresh.add(&server, load.pass_through(&server, FRESH_ROOMS, PASSING_TIME_LIMIT)).await?;
    }

    eprintln!("{kind:?}: filling {HELD_ROOMS} rooms");
    let server = Process::start(kind)?;
    let megabytes_at_start = server.megabytes()?;
    let mut held = load.hold(&server, HELD_ROOMS).await?;
    let cpu_before = server.cpu()?;
    tokio::time::sleep(KEEP_ALIVE_INTERVAL).await;
    let share_of_core_holding = (server.cpu()? - cpu_before).div_duration_f64(KEEP_ALIVE_INTERVAL);
    let megabytes_holding = server.megabytes()?;

    eprintln!("{kind:?}: passing {PASSING_ROOMS} more through, for at most {PASSING_TIME_LIMIT:?}");
    let mut passing = Cost::default();
    let half = || load.pass_through(&server, PASSING_ROOMS / 2, PASSING_TIME_LIMIT / 2);
    passing.add(&server, half()).await?;
    let megabytes_half_way = server.megabytes()?;
    passing.add(&server, half()).await?;
    ensure!(held.try_join_next().is_none(), "{kind:?} dropped a peer that it should have held");

    Ok(Figures {
        fresh,
        passing,
        failed: load.failures(),
        megabytes_at_start,
        megabytes_holding,
        megabytes_half_way,
        megabytes_at_end: server.megabytes()?,
        share_of_core_holding,
    })
}

impl Cost {
    async fn add(&mut self, server: &Process, introductions: impl Future<Output = usize>) -> Result<()> {
        let (started, cpu_before) = (Instant::now(), server.cpu()?);
        self.introductions += introductions.await;
        self.wall += started.elapsed();
        self.cpu += server.cpu()? - cpu_before;
        Ok(())
    }

    fn per_second(&self) -> f64 {
        self.introductions as f64 / self.wall.as_secs_f64()
    }

    fn per_cpu_second(&self) -> f64 {
        self.introductions as f64 / self.cpu.as_secs_f64()
    }
}

fn print_table(ours: &Figures, stock: &Figures) {
    let row = |label: &str, decimals: usize, figure: fn(&Figures) -> f64| {
        println!("| {label:<52} | {:>9.decimals$} | {:>9.decimals$} |", figure(ours), figure(stock));
    };
    println!("| {:<52} | cairnfall |     stock |\n|{:-<54}|----------:|----------:|", "", "");
    row("fresh: introductions a second", 0, |figures| figures.fresh.per_second());
    row("fresh: introductions per server CPU second", 0, |figures| figures.fresh.per_cpu_second());
    row("holding: introductions a second", 0, |figures| figures.passing.per_second());
    row("holding: introductions per server CPU second", 0, |figures| figures.passing.per_cpu_second());
    row("holding: % of a core for keep-alives alone", 1, |figures| 100.0 * figures.share_of_core_holding);
    row("MB at start", 1, |figures| figures.megabytes_at_start);
    row("MB holding", 1, |figures| figures.megabytes_holding);
    row("MB when half of the passing rooms have come and gone", 1, |figures| figures.megabytes_half_way);
    row("MB when all have", 1, |figures| figures.megabytes_at_end);
    row("passing rooms finished in time", 0, |figures| figures.passing.introductions as f64);
    row("introductions that failed", 0, |figures| figures.failed as f64);
}
