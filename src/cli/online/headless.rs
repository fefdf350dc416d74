//! A seat with no window: the CPU plays, or a spectator watches, in real time.

use crate::cli::window::DRAIN;
use crate::matchplay::{Autopilot, Matchplay};
use crate::platform::{self, storage::Draft};
use cairnfall_netplay::{Micros, Scene, Status};
use cairnfall_records::{Player, PlayerKind, Replay, RoundResult};
use cairnfall_rules::{Duel, Seat};
use std::cmp::Ordering;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(4);

#[derive(serde::Serialize)]
struct Report {
    rounds: Vec<RoundResult>,
    bytes_sent: u64,
    seconds: f64,
    pauses: u32,
    blocked_ticks: u32,
    ping_ms: Option<u32>,
}

struct Run {
    matchplay: Matchplay,
    autopilot: Option<Autopilot>,
    rounds: Vec<Duel>,
    /// As it was in the last frame that had one.
    scene: Option<Scene>,
    linked_at: Option<Micros>,
    pauses: u32,
    blocked_ticks: u32,
}

pub fn run(
    matchplay: Matchplay,
    autopilot: Option<Autopilot>,
    rounds: usize,
    save: Option<&Path>,
) -> anyhow::Result<()> {
    // A place that cannot be written is found out now, not after the match.
    let draft = save.map(Draft::of).transpose()?;
    let mut run = Run {
        matchplay,
        autopilot,
        rounds: Vec::new(),
        scene: None,
        linked_at: None,
        pauses: 0,
        blocked_ticks: 0,
    };
    let played = run.play(rounds);
    run.leave();
    if !run.rounds.is_empty() {
        println!("{}", serde_json::to_string(&run.report())?);
        if let Some((draft, replay)) = draft.zip(run.replay()) {
            draft.finish(&replay.to_bytes())?;
        }
    }
    drop(run);
    sleep(DRAIN);
    played
}

impl Run {
    fn play(&mut self, rounds: usize) -> anyhow::Result<()> {
        loop {
            self.frame(platform::now());
            if self.rounds.len() >= rounds {
                return Ok(());
            }
            if let Some(problem) = self.matchplay.problem() {
                anyhow::bail!(problem);
            }
            if let Some(missed) = self.matchplay.missed.take() {
                anyhow::ensure!(self.matchplay.has_met_anyone(), missed);
                eprintln!("{missed}");
            }
            if let Some(session) = self.matchplay.endpoint.session_mut() {
                session.set_ready(true);
            }
            sleep(FRAME);
        }
    }

    fn frame(&mut self, now: Micros) {
        self.matchplay.receive(now, &mut |_, _| {});
        if let Some((autopilot, session)) = self.autopilot.as_mut().zip(self.matchplay.endpoint.session_mut())
        {
            autopilot.play(session, now, &mut |_, _| {});
        }
        self.matchplay.send(now);
        self.linked_at = self.linked_at.or(self.matchplay.has_met_anyone().then_some(now));
        if let Some(scene) = self.matchplay.endpoint.scene(now) {
            self.tell_progress(&scene);
            self.scene = Some(scene);
        }
        self.collect_round();
    }

    fn leave(&mut self) {
        self.matchplay.endpoint.leave(platform::now());
        while !self.matchplay.endpoint.is_closed(platform::now()) {
            self.matchplay.receive(platform::now(), &mut |_, _| {});
            self.matchplay.send(platform::now());
            sleep(FRAME);
        }
    }

    /// A player's round is in once both sides have counted it; a spectator's, once it has been seen to end.
    fn collect_round(&mut self) {
        let endpoint = &self.matchplay.endpoint;
        let latest = endpoint.session().map_or(endpoint.picture(), |session| session.counted_rounds().last());
        let is_new = |duel: &&Duel| self.rounds.last().is_none_or(|last| last.seed() != duel.seed());
        let Some((duel, outcome)) = latest.filter(is_new).and_then(|duel| Some((duel, duel.outcome()?)))
        else {
            return;
        };
        if let Some(round) = endpoint.session().and_then(|session| session.round()) {
            self.pauses += round.pauses();
            self.blocked_ticks += round.blocked_ticks();
        }
        self.rounds.push(duel.clone());
        match outcome.winner.zip(self.scene.as_ref()) {
            Some((winner, scene)) => {
                eprintln!("Round {} goes to {}.", self.rounds.len(), scene.names[winner.index()])
            }
            None => eprintln!("Round {} is a draw.", self.rounds.len()),
        }
    }

    fn tell_progress(&self, scene: &Scene) {
        let Some(before) = self.scene.as_ref().map(|before| before.status) else {
            let route = if self.matchplay.is_relayed() { ", through a TURN server" } else { "" };
            return eprintln!("Connected: {} against {}{route}.", scene.names[0], scene.names[1]);
        };
        match (before, scene.status) {
            (Status::Playing | Status::Stalled, Status::Paused { .. }) => {
                eprintln!("Paused: waiting for the other side.")
            }
            (Status::Countdown { .. }, Status::Playing) => {
                eprintln!("Playing round {}.", self.rounds.len() + 1)
            }
            _ => {}
        }
    }

    fn report(&self) -> Report {
        let millis = self.linked_at.map_or(0, |linked_at| (platform::now() - linked_at) / 1000);
        Report {
            rounds: self.rounds.iter().filter_map(Duel::outcome).map(RoundResult::from).collect(),
            bytes_sent: self.matchplay.bytes_sent(),
            seconds: millis as f64 / 1000.0,
            pauses: self.pauses,
            blocked_ticks: self.blocked_ticks,
            ping_ms: self.matchplay.endpoint.session().and_then(|session| Some(session.quality()?.ping_ms)),
        }
    }

    /// All the rounds as one match, which goes to whoever won more of them.
    fn replay(&self) -> Option<Replay> {
        let names = &self.scene.as_ref()?.names;
        let own_seat = self.matchplay.endpoint.session().map(|session| session.seat());
        let players = Seat::BOTH.map(|seat| match &self.autopilot {
            Some(own) if own_seat == Some(seat) => {
                Player::new(names[seat.index()].as_str(), PlayerKind::Cpu(own.level))
            }
            _ => Player::human(names[seat.index()].as_str()),
        });
        let wins = |seat| {
            self.rounds.iter().filter_map(|round| round.outcome()?.winner).filter(|&won| won == seat).count()
        };
        let winner = match wins(Seat::First).cmp(&wins(Seat::Second)) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        };
        Some(Replay::versus(&self.rounds, players, winner, platform::unix_seconds()))
    }
}
