//! A file of one person's summaries. It never changes once it is written, and is named for what it holds.

use super::{Discipline, Played};
use crate::format::envelope::{self, Envelope};
use crate::{Cause, OpenError};
use cairnfall_identity::PublicKey;

pub const FOLDER: &str = "progress";
/// A page with this many games is full. Joining two can give twice as many, and no page has more.
pub const FULL: usize = 128;
/// A player meets a refusal only when importing.
const PAGE: Envelope = Envelope { name: "records file", magic: *b"CFPG", version: 2, max_bytes: 32 << 10 };
/// Version 1 knows the disciplines whose numbers are below this. Version 2 is laid out as it is.
const FIRST_DISCIPLINES: u64 = 14;

pub struct Page {
    pub person: PublicKey,
    pub games: Vec<Played>,
}

impl Page {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        let mut body = PAGE.open(bytes)?;
        let person = envelope::take(&mut body).map_err(|cause| PAGE.error(cause))?;
        let mut games: Vec<Played> = Vec::new();
        while !body.is_empty() {
            let game = take_game(&mut body, games.last().map_or(0, |last| last.played_at));
            games.push(game.filter(|_| games.len() < 2 * FULL).ok_or(PAGE.error(Cause::Malformed))?);
        }
        Ok(Self { person, games })
    }

    /// Its name in a library, and its bytes.
    pub fn to_file(&self) -> (String, Vec<u8>) {
        let (mut body, mut last_time) = (Vec::new(), 0);
        envelope::put(&mut body, &self.person);
        for game in &self.games {
            put_game(&mut body, game, std::mem::replace(&mut last_time, game.played_at));
        }
        let is_first = self.games.iter().all(|game| game.discipline.number() < FIRST_DISCIPLINES);
        let bytes = PAGE.seal_as(if is_first { 1 } else { 2 }, &body);
        (format!("{FOLDER}/{last_time:x}-{:08x}", envelope::digest(&[&body])), bytes)
    }
}

fn put_game(body: &mut Vec<u8>, game: &Played, last_time: u64) {
    let flags =
        u64::from(game.has_ended) | u64::from(game.is_ranked) << 1 | u64::from(game.was_continued) << 2;
    // A clock can be turned back, so the gap has a sign, in its lowest bit.
    let gap = game.played_at.wrapping_sub(last_time) as i64;
    let numbers = [
        game.discipline.number() << 3 | flags,
        game.rule_set.into(),
        (gap << 1 ^ gap >> 63) as u64,
        game.deal,
        game.opening.into(),
        game.ticks.into(),
        game.score,
        game.rows.into(),
        game.pieces.into(),
        game.attack.into(),
        game.judged.into(),
        game.faults.into(),
        u64::from(game.sides) << 8 | u64::from(game.place),
    ];
    for mut number in numbers {
        while number > 0x7f {
            body.push(number as u8 | 0x80);
            number >>= 7;
        }
        body.push(number as u8);
    }
}

fn take_game(body: &mut &[u8], last_time: u64) -> Option<Played> {
    let mut numbers = [0; 13];
    for number in &mut numbers {
        let length = body.iter().take(10).position(|byte| byte & 0x80 == 0)? + 1;
        let digits = body.split_off(..length)?.iter().rev();
        *number = digits.fold(0, |higher: u64, byte| higher << 7 | u64::from(byte & 0x7f));
    }
    let [kind, rule_set, gap, deal, opening, ticks, score, rows, pieces, attack, judged, faults, placing] =
        numbers;
    let [place, sides] = u16::try_from(placing).ok()?.to_le_bytes();
    let game = Played {
        discipline: Discipline::numbered(kind >> 3)?,
        rule_set: rule_set.try_into().ok()?,
        played_at: last_time.wrapping_add(gap >> 1 ^ (gap & 1).wrapping_neg()),
        has_ended: kind & 1 != 0,
        is_ranked: kind & 2 != 0,
        was_continued: kind & 4 != 0,
        ticks: ticks.try_into().ok()?,
        score,
        rows: rows.try_into().ok()?,
        pieces: pieces.try_into().ok()?,
        attack: attack.try_into().ok()?,
        judged: judged.try_into().ok()?,
        faults: faults.try_into().ok()?,
        place,
        sides,
        deal,
        opening: opening.try_into().ok()?,
    };
    (faults <= judged && place <= sides).then_some(game)
}
