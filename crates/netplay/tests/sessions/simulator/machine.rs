//! One computer: an endpoint, a clock that is a little wrong, and frames that sometimes stop.

use std::ops::Range;

use cairnfall_netplay::{Endpoint, Micros, Role, Round, Session, Status};
use cairnfall_random::Random;
use cairnfall_rules::{Duel, Event, Seat};

use super::player::Player;
use super::{SECOND, TICK};

pub struct Machine {
    pub endpoint: Endpoint,
    pub player: Player,
    pub frame_interval: Micros,
    /// How fast its clock runs, in millionths: a million is true.
    pub clock_rate: u64,
    /// No frames run in these spans, as in a hidden tab.
    pub gaps: Vec<Range<Micros>>,
    pub measurements: Measurements,
    /// Every round that it has counted, in every match.
    pub rounds: Vec<Duel>,
    pub next_frame: Micros,
    clock_origin: Micros,
    topped_out: [Option<u64>; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Measurements {
    pub ticks: u64,
    /// These two cover the rounds that were counted.
    pub blocked_ticks: u64,
    pub pauses: u32,
    pub time_playing: Micros,
    pub bytes_playing: u64,
    /// For each frame, how many ticks the drawn opponent was behind the real one.
    pub ticks_behind: Vec<u32>,
}

impl Machine {
    pub fn new(role: Role, name: &str, now: Micros, random: &mut Random) -> Self {
        let entropy = std::array::from_fn(|_| random.bits() as u8);
        let clock_origin = Micros::from(random.bits());
        Self {
            endpoint: Endpoint::new(role, name.parse().unwrap(), entropy, clock_origin + now),
            player: Player::new(Random::new(random.bits().into(), 0), 3, 2),
            frame_interval: TICK,
            clock_rate: SECOND,
            gaps: Vec::new(),
            measurements: Measurements::default(),
            rounds: Vec::new(),
            next_frame: now + Micros::from(random.below(TICK as u32)),
            clock_origin,
            topped_out: [None; 2],
        }
    }

    pub fn clock(&self, true_time: Micros) -> Micros {
        self.clock_origin + true_time * self.clock_rate / SECOND
    }

    pub fn session(&self) -> &Session {
        self.endpoint.session().expect("a session")
    }

    pub fn round(&self) -> Option<&Round> {
        self.endpoint.session()?.round()
    }

    pub fn status(&self, true_time: Micros) -> Option<Status> {
        self.endpoint.scene(self.clock(true_time)).map(|scene| scene.status)
    }

    /// Keeps a round once it is counted. The next cannot begin in the same frame.
    pub fn note_counted_round(&mut self) {
        let Some(session) = self.endpoint.session() else { return };
        if let (Some(duel), Some(round)) = (session.counted_rounds().last(), session.round())
            && self.rounds.last().is_none_or(|last| last.seed() != duel.seed())
        {
            self.rounds.push(duel.clone());
            self.measurements.blocked_ticks += u64::from(round.blocked_ticks());
            self.measurements.pauses += round.pauses();
        }
    }

    pub fn play_frame(&mut self, now: Micros) {
        let seed = self.endpoint.picture().map(Duel::seed);
        let mut watch = |seat: Seat, event| {
            let topped_out = &mut self.topped_out[seat.index()];
            // The lock that tops out can still attack, and that is reported last.
            let is_own_attack = matches!(event, Event::Attacked { .. });
            assert!(seed.is_none() || is_own_attack || *topped_out != seed, "{event:?} followed a top-out");
            if event == Event::ToppedOut {
                *topped_out = seed;
            }
        };
        self.endpoint.poll(now, &mut watch);
        while let Some(session) = self.endpoint.session_mut()
            && session.next_tick(now).is_some()
        {
            let seat = session.seat();
            let actions = self.player.actions(session.round().unwrap().duel().board(seat));
            session.tick(now, &actions, &mut watch);
            let played = session.round().unwrap().duel().ticks(seat);
            assert_eq!(self.endpoint.picture().unwrap().ticks(seat), played, "own input is drawn at once");
            self.measurements.ticks += 1;
        }
    }
}
