//! A member with no window: the CPU plays, or a spectator watches, in real time.

mod news;
mod rounds;
mod starter;
mod waits;

use crate::cli::window::DRAIN;
use crate::online::{ConnectedRoom, Failure};
use crate::platform::{self, SECOND, storage};
use crate::play::versus::{Driver, Match};
use cairnfall_language::{ISOLATE_END, ISOLATE_START};
use cairnfall_netplay::{Ending, Event, MemberId, Micros, PATIENCE, PartyEvent, Role, Status};
use cairnfall_records::{Game, Replay, RoundReport, rules_value};
use rounds::Rounds;
use starter::Starter;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;
use waits::Waits;

const FRAME: Duration = Duration::from_millis(4);
/// The most that a party's host stays after its last round, for that round's end to reach those on slow links.
const LINGER: Micros = 5 * SECOND;

#[derive(serde::Serialize)]
struct Report {
    rounds: Vec<RoundReport>,
    bytes_sent: u64,
    seconds: f64,
    pauses: u32,
    blocked_ticks: u32,
    ping_ms: Option<u32>,
    rules: serde_json::Value,
}

pub struct Plan {
    pub cpu: Option<u8>,
    pub rounds: usize,
    /// For a party's host: how many must be ready for its first match.
    pub seats: usize,
    /// For a host who is not there. With none, a guest gives up as soon as it finds that out.
    pub wait: Micros,
}

struct Run {
    plan: Plan,
    online: ConnectedRoom,
    game: Match,
    rounds: Rounds,
    starter: Starter,
    waits: Waits,
    /// Why there will be no more rounds.
    ending: Option<String>,
    started_at: Micros,
    linked_at: Option<Micros>,
    /// What was last said about a wait.
    told: Option<String>,
    was_playing: bool,
    /// As last measured, since a link that has closed has none.
    ping_ms: Option<u32>,
}

/// However it ends, even by a signal, the rounds that were played are printed and saved.
pub fn run(online: ConnectedRoom, plan: Plan, save: Option<&Path>) -> anyhow::Result<()> {
    // A place that cannot be written is found out now, not after the match.
    save.map(storage::check_writable).transpose()?;
    platform::catch_signals();
    let mut run = Run {
        game: Match::in_room(&online.room, plan.cpu.map_or(Driver::Elsewhere, Driver::cpu)),
        rounds: Rounds::resumed(online.place.report()),
        starter: Starter::new(plan.seats, platform::now()),
        plan,
        online,
        waits: Waits::default(),
        ending: None,
        started_at: platform::now(),
        linked_at: None,
        told: None,
        was_playing: false,
        ping_ms: None,
    };
    let played = run.play().map(|()| run.linger());
    run.leave();
    if let Some(replay) = run.replay() {
        println!("{}", serde_json::to_string(&run.report(&replay))?);
        save.map(|path| storage::write_file(path, &replay.to_bytes())).transpose()?;
    }
    drop(run);
    sleep(DRAIN);
    played
}

impl Run {
    fn play(&mut self) -> anyhow::Result<()> {
        // Rounds from a ticket may be an older room's, or lack the opponent's last word.
        let is_resumed = self.rounds.count() > 0;
        loop {
            let now = platform::now();
            self.frame(now);
            let (room, played, wanted) = (&self.online.room, self.rounds.count(), self.plan.rounds);
            if played >= wanted && (!is_resumed || self.ending.is_some() || room.awaited(now).is_none()) {
                return Ok(());
            }
            anyhow::ensure!(!platform::was_told_to_stop(), "Stopped after {played} of {wanted} rounds.");
            if let Some(failure) = self.online.failure.take() {
                anyhow::bail!(failure);
            }
            if let Some(ending) = self.ending.take() {
                anyhow::bail!(ending);
            }
            if let Some(missed) = self.online.missed.take() {
                anyhow::ensure!(self.online.has_met_anyone || self.is_party(), missed);
                eprintln!("{missed}");
            }
            self.mind_the_wait(now)?;
            self.online.room.set_ready(true);
            if self.hosts_party() {
                self.starter.start_if_due(&mut self.online.room, self.online.invitation.is_some(), now)?;
            }
            sleep(FRAME);
        }
    }

    fn is_party(&self) -> bool {
        self.online.room.terms().game.is_party()
    }

    fn hosts_party(&self) -> bool {
        self.is_party() && self.online.room.role() == Role::Host
    }

    /// A script must end, so where a person could go on waiting, this gives up.
    fn mind_the_wait(&mut self, now: Micros) -> anyhow::Result<()> {
        let ConnectedRoom { room, waiting, has_met_anyone, .. } = &mut self.online;
        let awaited = room.awaited(now).and_then(|id| room.member(id)).filter(|_| room.may_give_up(now));
        let news = waiting
            .as_ref()
            .map(ToString::to_string)
            .or(awaited.map(|away| format!("{} is away.", away.name)));
        if let Some(news) = news.as_ref().filter(|_| news != self.told) {
            eprintln!("Waiting: {news}");
        }
        self.told = news;
        let patience = self.plan.wait.max(PATIENCE);
        if room.me().is_some() {
            if room.silence(now) >= patience {
                room.give_up_waiting(now);
            }
        } else if *has_met_anyone {
            anyhow::ensure!(now < self.linked_at.unwrap_or(now) + patience, Ending::NoAnswer);
        } else if self.plan.wait > 0 && now >= self.started_at + self.plan.wait {
            anyhow::bail!(waiting.take().unwrap_or(Failure::NobodyThere));
        }
        Ok(())
    }

    fn frame(&mut self, now: Micros) {
        self.online.receive(now);
        // A round's seats are dealt by its events, and must be before it is played.
        self.take_events(now);
        self.game.play(&mut self.online.room, now, &mut |_, _| {});
        self.take_events(now);
        self.online.send(now);
        self.online.notices.drain(..).for_each(|notice| eprintln!("{notice}"));

        let room = &self.online.room;
        self.linked_at = self.linked_at.or(self.online.has_met_anyone.then_some(now));
        let has_one_link = if self.is_party() { !self.hosts_party() } else { room.seat().is_some() };
        self.ping_ms = room.quality().filter(|_| has_one_link).map(|link| link.ping_ms).or(self.ping_ms);
        if self.is_party() {
            self.waits.watch(room, now);
            let is_playing = matches!(room.status(now), Status::Playing | Status::Stalled | Status::Judging);
            if !std::mem::replace(&mut self.was_playing, is_playing) && is_playing {
                self.tell_of_play();
            }
        }
    }

    fn take_events(&mut self, now: Micros) {
        let mut has_match_ended = false;
        while let Some(event) = self.online.room.poll_event() {
            // Nothing is drawn, so effects would only pile up.
            if !matches!(event, Event::Board { .. } | Event::Party(PartyEvent::Board { .. })) {
                self.game.follow(&event, &self.online.room, now, None);
                self.tell_of(&event);
                let ends_match = matches!(event, Event::MatchEnded { .. });
                self.hear(event, std::mem::replace(&mut has_match_ended, ends_match), now);
            }
        }
    }

    /// `cuts_match` says that this is why the match has just ended.
    fn hear(&mut self, event: Event, cuts_match: bool, now: Micros) {
        match event {
            Event::RoundCounted { duel, pauses, blocked_ticks } if !self.rounds.has(duel.seed()) => {
                self.waits.pauses += pauses;
                self.waits.blocked_ticks += blocked_ticks;
                self.rounds.add_duel(&self.game.players(), *duel);
                self.keep_rounds();
            }
            Event::Party(PartyEvent::RoundCounted) => {
                let latest = self.online.room.party_rounds().last();
                if let Some(round) = latest.filter(|round| !self.rounds.has(round.arena.seed())) {
                    self.rounds.add(round.clone());
                    self.keep_rounds();
                }
            }
            Event::RoundVoided if self.plan.wait <= PATIENCE => self.online.room.give_up_waiting(now),
            Event::PlaceLost => {
                self.rounds = Rounds::default();
                self.keep_rounds();
            }
            Event::JoinFailed(ending) if self.is_party() || matches!(ending, Ending::OtherVersion { .. }) => {
            }
            Event::MemberLeft { ending: Some(ending), .. } if self.online.room.role() == Role::Spectator => {
                eprintln!("{}", parting_words(&self.game, ending, cuts_match));
            }
            Event::Ended(ending) if self.is_party() => _ = self.ending.get_or_insert(ending.to_string()),
            Event::JoinFailed(ending)
            | Event::MemberLeft { ending: Some(ending), .. }
            | Event::Ended(ending) => {
                self.ending.get_or_insert(parting_words(&self.game, ending, cuts_match));
            }
            _ => {}
        }
    }

    fn keep_rounds(&mut self) {
        self.online.place.set_report(self.replay().map(|replay| replay.to_bytes()).unwrap_or_default());
    }

    fn linger(&mut self) {
        let until = platform::now() + LINGER;
        let has_company = |run: &Self| {
            let mut guests =
                run.online.room.scoreboard().cards().iter().filter(|card| card.id != MemberId::HOST);
            guests.any(|card| card.is_here && !card.is_away && card.cpu.is_none())
        };
        while self.hosts_party() && has_company(self) && platform::now() < until {
            sleep(FRAME);
            self.frame(platform::now());
        }
    }

    fn leave(&mut self) {
        self.online.room.leave(platform::now());
        self.online.send(platform::now());
        while !self.online.room.is_closed(platform::now()) {
            self.online.receive(platform::now());
            self.online.send(platform::now());
            sleep(FRAME);
        }
    }

    fn report(&self, replay: &Replay) -> Report {
        let millis = self.linked_at.map_or(0, |linked_at| (platform::now() - linked_at) / 1000);
        Report {
            rounds: if let Game::Match(versus) = &replay.summary().game {
                versus.reports()
            } else {
                Vec::new()
            },
            bytes_sent: self.online.bytes_sent(),
            seconds: millis as f64 / 1000.0,
            pauses: self.waits.pauses,
            blocked_ticks: self.waits.blocked_ticks,
            ping_ms: self.ping_ms,
            rules: rules_value(&replay.summary().rules()),
        }
    }

    fn replay(&self) -> Option<Replay> {
        let room = &self.online.room;
        Some(self.rounds.replay(room.me())?.evened(room.terms().is_even))
    }
}

/// Without the marks that the window sets around a name that runs right to left.
fn parting_words(game: &Match, ending: Ending, cuts_match: bool) -> String {
    game.parting_words(ending, cuts_match).replace([ISOLATE_START, ISOLATE_END], "")
}
