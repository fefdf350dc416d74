//! Improves the bot's weights by self-play, and writes them out after every round.
//!
//!     cargo run --release -p cairnfall-bot --example tune -- ROUNDS TURNS SEED crates/bot/src/judge/weights.rs

use cairnfall_bot::Tuner;
use std::error::Error;

/// How much a round counts, against the one after it.
const MEMORY: f64 = 0.75;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, turns, seed, file] = &arguments[..] else {
        return Err("Give the number of rounds, the turns in each, a seed and the file to write.".into());
    };
    let mut tuner = Tuner::new(seed.parse()?);
    for number in 1..=rounds.parse::<u32>()? {
        let round = tuner.round(turns.parse()?, MEMORY);
        std::fs::write(file, tuner.source())?;
        let attack_per_piece = f64::from(round.attack) / f64::from(round.pieces.max(1));
        let pieces_per_seat = round.pieces / (2 * round.duels).max(1);
        eprintln!("round {number}: {attack_per_piece:.3} attack a piece, {pieces_per_seat} pieces a seat");
    }
    Ok(())
}
