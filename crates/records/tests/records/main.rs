//! One program for all of this crate's behaviours, since each program is a link.
// The slots and the playback of the first release are still tested.
#![allow(deprecated)]

mod backups;
mod chasing;
mod damaged_files;
mod finesse;
mod fumens;
mod leaderboards;
mod links;
mod memory;
mod modes;
mod names;
mod ornaments;
mod own_rules;
mod parties;
mod people;
mod playback;
mod progress;
mod rulebooks;
mod samples;
mod space;
#[path = "../support/mod.rs"]
mod support;
mod tallies;
mod unfinished;

use cairnfall_records::{Player, Replay};
use cairnfall_rules::{Mode, Seat};
use support::{Habits, QUICK, play_match, play_solo};

const FALSE_RESULT: &str = "This replay has been altered: its moves do not give the result it states.";
const DATE: u64 = 1_798_000_000;
/// About half a piece a second.
const CASUAL: Habits = Habits { thinking: 40, between_presses: 14, fumbles: 12, soft_drops: 40 };

/// A finished Sprint. More `thinking` makes a slower one.
fn sprint(name: &str, thinking: u32, seed: u64) -> Replay {
    sprint_by(Player::human(name), thinking, seed)
}

fn sprint_by(player: Player, thinking: u32, seed: u64) -> Replay {
    let game = play_solo(Mode::Sprint, seed, Habits { thinking, ..QUICK }, u32::MAX);
    let replay = Replay::solo(&game, player, DATE + seed);
    assert!(replay.summary().ranking().is_some(), "seed {seed} topped out");
    replay
}

/// A minute and a half in which the first seat wins rounds, since the second never looks where it drops.
fn versus(players: [Player; 2], seed: u64) -> Replay {
    let reckless = Habits { thinking: 1, between_presses: 60, fumbles: 100, soft_drops: 100 };
    let rounds = play_match(seed, [QUICK, reckless], 5_400);
    Replay::versus(&rounds, players, Some(Seat::First), DATE + seed)
}

/// A file with its length and checksum made good again, as a forger would leave it.
fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let end = bytes.len() - 4;
    bytes[5..9].copy_from_slice(&(end as u32 - 9).to_le_bytes());
    let checksum =
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&[&bytes[..5], &bytes[9..end]].concat());
    bytes[end..].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

/// The same Sprint, stating that it cleared 41 rows more than it did.
fn forged(replay: &Replay) -> Vec<u8> {
    let game = replay.to_solo().unwrap();
    let mut bytes = replay.to_bytes();
    let tally = game.board().tally();
    let stated = [tally.rows as u8, tally.pieces as u8];
    let at = bytes.windows(2).position(|pair| pair == stated).unwrap();
    bytes[at] += 41;
    resealed(bytes)
}
