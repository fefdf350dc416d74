//! Replays as bytes. `docs/formats.md` describes them for other programs.
//!
//! Inside its [`envelope`], a replay is its [`Summary`] and then all of its logs as one range-coded stream.

mod actions;
pub mod envelope;
mod range;

use crate::{Cause, Game, OpenError, OrnamentsSummary, Player, Replay, Summary};
use actions::Model;
use cairnfall_rules::{RULE_SET, TICKS_PER_SECOND};
use envelope::Envelope;
use range::{Decoder, Encoder};

pub const REPLAY: Envelope = Envelope { name: "replay", magic: *b"CFRP", version: 1, max_bytes: 4 << 20 };

/// Over all of a replay's logs. A few bytes can claim any amount of play, so its size is no bound on this.
const MAX_TICKS: u64 = 100 * 60 * 60 * TICKS_PER_SECOND as u64;
const MAX_ACTIONS: u64 = 2_000_000;
const MAX_ROUNDS: usize = 250;

/// The number of [`Game::Ornaments`] in a header.
const ORNAMENTS: u32 = 2;

pub fn write_replay(replay: &Replay) -> Vec<u8> {
    let mut header = Vec::new();
    envelope::put(&mut header, &replay.summary);
    let mut encoder = Encoder::new(header);
    let mut models = [Model::NEW; 2];
    for (index, log) in replay.logs.iter().enumerate() {
        models[index % 2].write(&mut encoder, log);
    }
    REPLAY.seal(&encoder.finish())
}

pub fn read_replay(bytes: &[u8]) -> Result<Replay, OpenError> {
    let (summary, coded) = read_summary(bytes)?;
    let mut decoder = Decoder::new(coded);
    // Logs alternate between the seats, and each player has a rhythm of their own.
    let mut models = [Model::NEW; 2];
    let sizes = summary.log_sizes().into_iter().enumerate();
    let logs = sizes.map(|(index, (ticks, actions))| models[index % 2].read(&mut decoder, ticks, actions));
    match logs.collect() {
        Some(logs) if decoder.is_at_end() => Ok(Replay { summary, logs }),
        _ => Err(REPLAY.error(Cause::Malformed)),
    }
}

/// The header, within its limits, and the coded moves after it.
pub fn read_summary(bytes: &[u8]) -> Result<(Summary, &[u8]), OpenError> {
    let mut body = REPLAY.open(bytes)?;
    let summary = take_summary(&mut body).map_err(|cause| REPLAY.error(cause))?;
    Ok((summary, body))
}

fn take_summary(body: &mut &[u8]) -> Result<Summary, Cause> {
    // Newer rules may have modes that this version cannot even read, so look at the first fields alone first.
    let (rule_set, _played_at, game): (u16, u64, u32) = envelope::take(&mut &**body)?;
    if rule_set > if game == ORNAMENTS { cairnfall_ornaments::RULE_SET } else { RULE_SET } {
        return Err(Cause::NewerRules { rule_set });
    }
    let summary: Summary = envelope::take(body)?;
    if rule_set == 0 || !summary.players().iter().all(Player::is_clean) {
        return Err(Cause::Malformed);
    }
    if is_within_limits(&summary) { Ok(summary) } else { Err(Cause::TooLong) }
}

fn is_within_limits(summary: &Summary) -> bool {
    let sizes = summary.log_sizes();
    let ticks: u64 = sizes.iter().map(|&(ticks, _)| u64::from(ticks)).sum();
    let actions: u64 = sizes.iter().map(|&(_, actions)| u64::from(actions)).sum();
    let is_header_short = match &summary.game {
        Game::Solo(_) => true,
        Game::Match(versus) => versus.rounds.len() <= MAX_ROUNDS,
        Game::Ornaments(ornaments) => ornaments.swaps.len() <= OrnamentsSummary::MAX_SWAPS,
    };
    is_header_short && ticks <= MAX_TICKS && actions <= MAX_ACTIONS
}
