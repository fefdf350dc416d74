//! Replays as bytes. `docs/formats.md` describes them for other programs.
//!
//! Inside its [`envelope`], a replay is its [`Header`], from version 2 its [`Attribution`], from version 5 any
//! rules of its own, and then all of its logs and ledgers as one range-coded stream.

mod actions;
mod battle;
pub mod envelope;
mod range;
pub mod stored;

use crate::party::Play;
use crate::{Cause, Game, OpenError, OrnamentsSummary, Replay, Summary};
use actions::Model;
use battle::Attacks;
use cairnfall_identity::Signature;
use cairnfall_rules::{ActionLog, BattleRecord, RULE_SET, RuleSet, TICKS_PER_SECOND};
use envelope::Envelope;
use range::{Decoder, Encoder};
use stored::{Attribution, Header, ORNAMENTS};

pub const REPLAY: Envelope = Envelope { name: "replay", magic: *b"CFRP", version: 5, max_bytes: 4 << 20 };
/// The first version that has long names. It is laid out as the one before.
const LONG_NAMES: u8 = 4;

/// Over all of a replay's logs. A few bytes can claim any amount of play, so its size is no bound on this.
const MAX_TICKS: u64 = 100 * 60 * 60 * TICKS_PER_SECOND as u64;
const MAX_ACTIONS: u64 = 2_000_000;
const MAX_ROUNDS: usize = 250;

pub fn write_replay(replay: &Replay) -> Vec<u8> {
    let (header, attribution) =
        (Header::of(&replay.summary), Attribution::of(&replay.summary, replay.signature));
    let has_long_name = stored::has_long_name(replay.summary.players());
    let version = header.version(&attribution).max(if has_long_name { LONG_NAMES } else { 1 });
    let mut fields = Vec::new();
    envelope::put(&mut fields, &header);
    if version > 1 {
        envelope::put(&mut fields, &attribution);
    }
    stored::put_rules(&mut fields, &replay.summary);
    let mut encoder = Encoder::new(fields);
    // Each player has a rhythm of their own.
    let (mut models, mut attacks) = (vec![Model::NEW; replay.summary.players().len()], Attacks::NEW);
    if let Game::Match(versus) = &replay.summary.game {
        let (mut logs, mut battles) = (replay.logs.iter(), replay.battles.iter());
        for bout in &versus.as_party().rounds {
            if let Some(record) = bout.battle().and_then(|_| battles.next()) {
                attacks.write(&mut encoder, record, &bout.seats, &mut models);
            } else {
                bout.seats
                    .iter()
                    .zip(&mut logs)
                    .for_each(|(&player, log)| models[player].write(&mut encoder, log));
            }
        }
    } else {
        replay.logs.iter().for_each(|log| models[0].write(&mut encoder, log));
    }
    REPLAY.seal_as(version, &encoder.finish())
}

pub fn read_replay(bytes: &[u8]) -> Result<Replay, OpenError> {
    let (summary, signature, coded) = read_header(bytes)?;
    let mut decoder = Decoder::new(coded);
    match read_moves(&summary, &mut decoder) {
        Some((logs, battles)) if decoder.is_at_end() => Ok(Replay { summary, logs, battles, signature }),
        _ => Err(REPLAY.error(Cause::Malformed)),
    }
}

fn read_moves(summary: &Summary, decoder: &mut Decoder) -> Option<(Vec<ActionLog>, Vec<BattleRecord>)> {
    let (mut models, mut attacks) = (vec![Model::NEW; summary.players().len()], Attacks::NEW);
    let (mut logs, mut battles) = (Vec::new(), Vec::new());
    match &summary.game {
        Game::Solo(solo) => logs.push(models[0].read(decoder, solo.ticks, solo.actions)?),
        Game::Ornaments(_) => {}
        Game::Match(versus) => {
            for bout in &versus.as_party().rounds {
                match &bout.play {
                    Play::Battle(round) => {
                        battles.push(attacks.read(decoder, round, &bout.seats, &mut models)?)
                    }
                    Play::Duel(round) => {
                        for (&player, (ticks, actions)) in bout.seats.iter().zip(round.log_sizes()) {
                            logs.push(models[player].read(decoder, ticks, actions)?);
                        }
                    }
                }
            }
        }
    }
    Some((logs, battles))
}

/// The header alone, within its limits.
pub fn read_summary(bytes: &[u8]) -> Result<Summary, OpenError> {
    read_header(bytes).map(|(summary, ..)| summary)
}

/// Also gives the coded moves that follow it.
fn read_header(bytes: &[u8]) -> Result<(Summary, Option<Signature>, &[u8]), OpenError> {
    let mut body = REPLAY.open(bytes)?;
    let (summary, signature) =
        take_header(&mut body, envelope::version_of(bytes)).map_err(|cause| REPLAY.error(cause))?;
    Ok((summary, signature, body))
}

fn take_header(body: &mut &[u8], version: u8) -> Result<(Summary, Option<Signature>), Cause> {
    // Newer rules may have modes that this version cannot even read, so look at the first fields alone first.
    let (rule_set, _played_at, game): (u16, u64, u32) = envelope::take(&mut &**body)?;
    if rule_set > if game == ORNAMENTS { cairnfall_ornaments::RULE_SET } else { RULE_SET } {
        return Err(Cause::NewerRules { rule_set });
    }
    let header: Header = envelope::take(body)?;
    let attribution = if version > 1 { envelope::take(body)? } else { Attribution::default() };
    if rule_set == RuleSet::UNNUMBERED && game == ORNAMENTS || header.version(&attribution) > version {
        return Err(Cause::Malformed);
    }
    let mut summary = header.open(&attribution).ok_or(Cause::Malformed)?;
    stored::take_rules(body, &mut summary)?;
    if version < LONG_NAMES && stored::has_long_name(summary.players()) {
        return Err(Cause::Malformed);
    }
    if is_within_limits(&summary, 100) { Ok((summary, attribution.signature)) } else { Err(Cause::TooLong) }
}

/// Whether it is within this many per cent of each limit on play.
pub fn is_within_limits(summary: &Summary, percent: u64) -> bool {
    let (ticks, actions) = summary.size();
    let is_header_short = match &summary.game {
        Game::Solo(_) => true,
        Game::Match(versus) => versus.as_party().rounds.len() <= MAX_ROUNDS,
        Game::Ornaments(ornaments) => ornaments.swaps.len() <= OrnamentsSummary::MAX_SWAPS,
    };
    is_header_short && 100 * ticks <= percent * MAX_TICKS && 100 * actions <= percent * MAX_ACTIONS
}
