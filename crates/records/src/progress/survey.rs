//! From a replay to its summaries: what its header states, and then what only playing it again can tell.

use super::{Discipline, Played};
use crate::format::envelope::digest;
use crate::{Course, Game, Reel, Replay, Summary};
use cairnfall_identity::PublicKey;

/// Enough that two of 20,000 rounds share a deal for one person in 20,000.
const DEAL_BITS: u32 = 42;
const OPENING_BITS: u32 = 14;
/// As few as a game of Ornaments can have and leave a replay.
const OPENING_MOVES: usize = 3;

/// One person's part in a replay.
pub struct Part {
    pub person: PublicKey,
    pub played: Played,
    round: usize,
    seat: usize,
}

impl Part {
    /// As far as a header tells. `person_behind` says who a player is, if their games count here.
    pub fn all(summary: &Summary, person_behind: &dyn Fn(usize) -> Option<PublicKey>) -> Vec<Self> {
        let Game::Match(versus) = &summary.game else {
            let part = |(person, played)| Self { person, played, round: 0, seat: 0 };
            return person_behind(0).zip(stated_alone(summary)).map(part).into_iter().collect();
        };
        let mut parts = Vec::new();
        for (round, bout) in versus.as_party().rounds.iter().enumerate() {
            let (sides, sizes) = (bout.sides(), bout.log_sizes());
            for (seat, &player) in bout.seats.iter().enumerate() {
                if let Some(person) = person_behind(player)
                    && let Some(ahead) = sides.iter().position(|side| side.contains(&player))
                    && sizes[seat].0 > 0
                {
                    let (place, sides) = (ahead as u8 + 1, sides.len() as u8);
                    let stated = stated(summary, Discipline::of_round(bout), bout.seed());
                    let played = Played { has_ended: true, ticks: sizes[seat].0, place, sides, ..stated };
                    parts.push(Self { person, played, round, seat });
                }
            }
        }
        parts
    }
}

fn stated_alone(summary: &Summary) -> Option<Played> {
    let stated = stated(summary, Discipline::of_game(summary)?, summary.fingerprint()[0]);
    let stated =
        Played { is_ranked: summary.ranking().is_some(), was_continued: summary.was_continued, ..stated };
    match &summary.game {
        Game::Solo(solo) => Some(Played { has_ended: solo.ending.is_some(), ticks: solo.ticks, ..stated }),
        Game::Ornaments(game) => {
            let swaps: Vec<u8> = game.swaps.iter().take(OPENING_MOVES).map(|&swap| swap.into()).collect();
            let (score, pieces) = (game.score, game.swaps.len() as u32);
            Some(Played { has_ended: game.is_over, score, pieces, opening: opening(&swaps), ..stated })
        }
        Game::Match(_) => None,
    }
}

fn stated(summary: &Summary, discipline: Discipline, seed: u64) -> Played {
    let mixed = (seed ^ discipline.number() << 56).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    Played {
        discipline,
        rule_set: summary.rule_set,
        played_at: summary.played_at,
        has_ended: false,
        is_ranked: false,
        was_continued: false,
        ticks: 0,
        score: 0,
        rows: 0,
        pieces: 0,
        attack: 0,
        judged: 0,
        faults: 0,
        place: 0,
        sides: 0,
        deal: mixed >> (u64::BITS - DEAL_BITS),
        opening: 0,
    }
}

fn opening(moves: &[u8]) -> u16 {
    (digest(&[moves]) >> (u32::BITS - OPENING_BITS)) as u16
}

/// Plays a replay again, as little at a time as is asked.
pub struct Survey {
    replay: Replay,
    /// Those of one round stand together.
    parts: Vec<Part>,
    /// The round of the first of `parts`.
    round: Option<(Vec<Course>, Reel)>,
}

impl Survey {
    pub fn new(replay: Replay, parts: Vec<Part>) -> Self {
        Self { replay, parts, round: None }
    }

    pub fn is_done(&self) -> bool {
        self.parts.is_empty()
    }

    /// Spends `work`, in ticks of one board. Gives the parts that it completed, without any that the moves belie.
    pub fn advance(&mut self, work: &mut u64) -> Vec<Part> {
        if let Game::Ornaments(_) = self.replay.summary.game {
            *work = work.saturating_sub(self.replay.summary.work());
            let is_true = self.replay.to_ornaments().is_ok();
            return self.parts.drain(..).filter(|_| is_true).collect();
        }
        let mut completed = Vec::new();
        while let Some(&Part { round, .. }) = self.parts.first() {
            if self.round.is_none() {
                let reel = Reel::unverified(&self.replay, round).ok();
                self.round = reel.map(|reel| (Course::at_start(&reel), reel));
            }
            while let Some((courses, reel)) = &mut self.round
                && reel.tick() < reel.length()
            {
                let Some(left) = work.checked_sub(reel.seats() as u64) else {
                    *work = 0;
                    return completed;
                };
                *work = left;
                Course::advance(courses, reel);
            }
            let end = self.round.take().filter(|(_, reel)| reel.bears_out(&self.replay, round));
            let count = self.parts.iter().take_while(|part| part.round == round).count();
            for mut part in self.parts.drain(..count) {
                let Some((courses, reel)) = &end else { continue };
                complete(&mut part, &self.replay, reel, courses);
                completed.push(part);
            }
        }
        completed
    }
}

fn complete(Part { played, seat, .. }: &mut Part, replay: &Replay, reel: &Reel, courses: &[Course]) {
    let (tally, course) = (reel.board(*seat).tally(), &courses[*seat]);
    (played.score, played.rows, played.pieces) = (tally.score, tally.rows, tally.pieces);
    (played.attack, played.judged, played.faults) =
        (tally.attack, course.finesse().judged(), course.finesse().faults());
    if let Game::Solo(solo) = &replay.summary.game {
        played.score = solo.score;
        let first = replay.logs[0].entries().take(OPENING_MOVES);
        played.opening =
            opening(&Vec::from_iter(first.flat_map(|(tick, action)| [tick as u8, action as u8])));
        // Its presses are not the player's.
        if solo.is_simplified {
            (played.judged, played.faults) = (0, 0);
        }
    }
}
