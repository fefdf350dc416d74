//! Replays as bytes. `docs/formats.md` describes them for other programs.
//!
//! Inside its [`envelope`], a replay is its [`Summary`] and then all of its logs as one range-coded stream.

mod actions;
pub mod envelope;
mod range;

use crate::{Cause, Game, OpenError, Player, Replay, Summary};
use actions::Model;
use cairnfall_rules::{RULE_SET, TICKS_PER_SECOND};
use envelope::Envelope;
use range::{Decoder, Encoder};

pub const REPLAY: Envelope = Envelope { name: "replay", magic: *b"CFRP", version: 1, max_bytes: 4 << 20 };

/// Over all of a replay's logs. A few bytes can claim any amount of play, so its size is no bound on this.
const MAX_TICKS: u64 = 100 * 60 * 60 * TICKS_PER_SECOND as u64;
const MAX_ACTIONS: u64 = 2_000_000;
const MAX_ROUNDS: usize = 250;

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
    // Newer rules may have modes that this version cannot even read, so look at the rule set first.
    match envelope::take::<u16>(&mut &**body)? {
        0 => return Err(Cause::Malformed),
        rule_set if rule_set > RULE_SET => return Err(Cause::NewerRules { rule_set }),
        _ => {}
    }
    let summary: Summary = envelope::take(body)?;
    if !summary.players().iter().all(Player::is_clean) {
        return Err(Cause::Malformed);
    }
    let sizes = summary.log_sizes();
    let ticks: u64 = sizes.iter().map(|&(ticks, _)| u64::from(ticks)).sum();
    let actions: u64 = sizes.iter().map(|&(_, actions)| u64::from(actions)).sum();
    let has_too_many_rounds =
        matches!(&summary.game, Game::Match(versus) if versus.rounds.len() > MAX_ROUNDS);
    if ticks > MAX_TICKS || actions > MAX_ACTIONS || has_too_many_rounds {
        return Err(Cause::TooLong);
    }
    Ok(summary)
}
