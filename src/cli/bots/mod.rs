//! The commands that run bots with no window.

mod alone;
mod contender;
mod duel;
mod lines;
mod outside;
mod serve;
mod stopwatch;

use crate::cli::rules::RulesFlag;
use anyhow::{Context, ensure};
use cairnfall_rules::Kind;
use serde::Serialize;
use std::io::Write;
use std::time::Instant;

/// Nine pieces take hours, and each more takes twenty times as long.
const MAX_PERFT_PIECES: usize = 9;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play two bots against each other on virtual time
    Duel(duel::Arguments),
    /// Measure how much a bot attacks with no opponent
    Alone(alone::Arguments),
    /// Be a bot for another game, speaking its bot protocol (TBP) on standard input and output
    Tbp {
        #[command(flatten)]
        rules: RulesFlag,
    },
    /// Count every way to place some pieces on an empty well
    Perft {
        /// Piece letters, such as IOLJSZ
        queue: String,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Duel(arguments) => duel::run(&arguments),
            Self::Alone(arguments) => alone::run(&arguments),
            Self::Tbp { rules } => serve::run(rules.rule_set()?),
            Self::Perft { queue } => perft(&queue),
        }
    }
}

fn perft(letters: &str) -> anyhow::Result<()> {
    #[derive(Serialize)]
    struct Count {
        nodes: u64,
        seconds: f64,
    }

    let kind = |letter| {
        Kind::from_letter(letter).with_context(|| format!("'{letter}' is not a piece: use IOTSZJL."))
    };
    let queue =
        letters.chars().filter(|letter| !letter.is_whitespace()).map(kind).collect::<Result<Vec<_>, _>>()?;
    ensure!(
        (1..=MAX_PERFT_PIECES).contains(&queue.len()),
        "The queue has {} pieces, but perft takes 1 to {MAX_PERFT_PIECES}.",
        queue.len()
    );
    let start = Instant::now();
    let nodes = cairnfall_bot::perft(&queue);
    print(&Count { nodes, seconds: start.elapsed().as_secs_f64() })
}

fn print(object: &impl Serialize) -> anyhow::Result<()> {
    writeln!(std::io::stdout(), "{}", serde_json::to_string(object)?).context("Standard output is closed")
}

/// To three decimal places, and zero for a share of nothing.
fn ratio(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 0.0 } else { (part / whole * 1000.0).round() / 1000.0 }
}
