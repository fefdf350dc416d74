//! Improves the bot's weights by self-play, and writes them out after every round.
//!
//!     cargo run --release -p cairnfall-bot --example tune -- ROUNDS TURNS SEED FILE [PRESET]

use cairnfall_bot::Tuner;
use cairnfall_rules::Preset;
use std::error::Error;

/// How much a round counts, against the one after it.
const MEMORY: f64 = 0.75;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rounds, turns, seed, file, preset @ ..] = &arguments[..] else {
        return Err(
            "Give the number of rounds, the turns in each, a seed, the file to write and any preset.".into(),
        );
    };
    let key = preset.first().map_or(Preset::Standard.key(), String::as_str);
    let preset =
        Preset::ALL.into_iter().find(|preset| preset.key() == key).ok_or("No preset has that name.")?;
    let mut tuner = Tuner::under(preset.rules(), seed.parse()?);
    for number in 1..=rounds.parse::<u32>()? {
        let round = tuner.round(turns.parse()?, MEMORY);
        std::fs::write(file, tuner.source())?;
        let attack_per_piece = f64::from(round.attack) / f64::from(round.pieces.max(1));
        let pieces_per_seat = round.pieces / (2 * round.duels).max(1);
        eprintln!("round {number}: {attack_per_piece:.3} attack a piece, {pieces_per_seat} pieces a seat");
    }
    Ok(())
}
