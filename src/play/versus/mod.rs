//! A match: its two to sixteen seats, its rounds and its phase, and the one view of them.
//!
//! Against CPUs, on one keyboard, online, watched or replayed, only the seats' [`Driver`]s differ, and what holds
//! the round: a [`LocalRound`], a room or a playback.

mod aim;
mod contestant;
mod driver;
mod in_room;
mod local;
mod news;
mod placings;
mod report;
mod score;
mod totals;
mod view;

pub use contestant::Contestant;
pub use driver::{Driver, Referee, SeatSink};
pub use local::LocalRound;

use super::{Countdown, Pilot, RESULT_DELAY};
use crate::audio::{Audio, Sound};
use crate::context::Context;
use crate::draw::{Frame, VersusView};
use cairnfall_netplay::{MemberId, Micros, Series, Status};
use cairnfall_rules::Event;

/// This many CPUs may think in one tick. They take turns at being first.
const THOUGHTS_PER_TICK: usize = 3;

/// Of the round on show.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    #[default]
    Paused,
    Countdown {
        remaining: Micros,
    },
    Playing,
    /// The boards are on show, but none of ours can move.
    Held,
    Decided {
        at: Micros,
        winner: Option<usize>,
    },
}

impl From<Status> for Phase {
    fn from(status: Status) -> Self {
        match status {
            Status::Paused { .. } => Self::Paused,
            Status::Countdown { remaining } => Self::Countdown { remaining },
            Status::Playing => Self::Playing,
            Status::Stalled | Status::Judging | Status::Intermission | Status::Lobby | Status::Ended => {
                Self::Held
            }
        }
    }
}

pub struct Match {
    pub seats: Vec<Contestant>,
    /// How many wins take the match, and its duels.
    pub series: Series,
    /// What a scoreboard counts. None in a plain duel.
    party: Option<score::Party>,
    /// The seat of the one player at this screen.
    home: Option<usize>,
    /// Their driver, while a room gives them no seat.
    unseated: Driver,
    /// The seat that is drawn largest, and heard.
    focus: Option<usize>,
    /// Whether someone who is out has yet to be shown the others.
    is_lingering: bool,
    /// A race is one too.
    is_battle: bool,
    phase: Phase,
    /// The latest that was announced.
    told: Option<news::News>,
    view: VersusView,
    frame: Frame,
    countdown: Countdown,
    /// How to aim or follow, with the device in hand.
    tip: Vec<String>,
    holds: Vec<aim::Hold>,
    first_to_think: usize,
    handiwork: driver::RoundsByHand,
    /// The round whose figures the result shows. None for the last or, once it is over, the whole match.
    reported_round: Option<usize>,
}

impl Match {
    pub fn new(seats: impl IntoIterator<Item = Contestant>, series: Series, focus: Option<usize>) -> Self {
        Self {
            seats: seats.into_iter().collect(),
            series,
            party: None,
            home: focus,
            unseated: Driver::Elsewhere,
            focus,
            is_lingering: true,
            is_battle: false,
            phase: Phase::Paused,
            told: None,
            view: VersusView::default(),
            frame: Frame::default(),
            countdown: Countdown::default(),
            tip: Vec::new(),
            holds: Vec::new(),
            first_to_think: 0,
            handiwork: Default::default(),
            reported_round: None,
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// A round that is decided stays so until another begins.
    pub fn set_phase(&mut self, phase: Phase) {
        if !matches!(self.phase, Phase::Decided { .. }) {
            self.phase = phase;
        }
    }

    /// The boards have jumped, to a new round or to another moment: nothing shown of the old carries over.
    pub fn begin_round(&mut self, focus: Option<usize>) {
        let focus = focus.filter(|&seat| seat < self.seats.len());
        (self.home, self.focus, self.is_lingering) = (focus, focus, true);
        (self.view, self.phase, self.reported_round) = (VersusView::default(), Phase::Paused, None);
        self.told = None;
        for seat in &mut self.seats {
            seat.round = Default::default();
            seat.aiming.begin_round();
        }
    }

    /// With nobody followed, all boards are of a size.
    pub fn set_focus(&mut self, focus: Option<usize>) {
        (self.focus, self.is_lingering) = (focus.filter(|&seat| seat < self.seats.len()), false);
    }

    /// The picture has reached the round's end. With no `audio` it is not heard.
    pub fn decide(&mut self, winner: Option<usize>, now: Micros, audio: Option<&mut Audio>) {
        self.phase = Phase::Decided { at: now, winner };
        self.let_go();
        let has_won = |seat| winner.is_some_and(|winner| self.are_allies(winner, seat));
        let mut ours = (0..self.seats.len()).filter(|&seat| self.is_ours(seat)).peekable();
        let has_lost = ours.peek().is_some() && !ours.any(has_won);
        audio.into_iter().for_each(|audio| audio.play(if has_lost { Sound::Loss } else { Sound::Win }));
    }

    /// Whether the round's end has been on show for long enough.
    pub fn is_result_due(&self, now: Micros) -> bool {
        matches!(self.phase, Phase::Decided { at, .. } if now >= at + RESULT_DELAY)
    }

    /// Whether there are people at this device, and the round goes on without any of them.
    pub fn is_out(&self) -> bool {
        self.seats.iter().any(|seat| seat.driver.is_person())
            && !self.seats.iter().any(Contestant::is_playing_here)
            && !matches!(self.phase, Phase::Decided { .. })
    }

    /// Whether they have seen that, and have moved on to the other boards.
    pub fn is_watching(&self) -> bool {
        self.is_out() && !self.is_lingering
    }

    /// Everyone at this device lets go of their keys, as when a menu takes them.
    pub fn let_go(&mut self) {
        self.holds.clear();
        self.pilots().for_each(|pilot| pilot.input.release_all());
    }

    /// Takes in the presses of the people at this device.
    pub fn read_input(&mut self, context: &mut Context) {
        for (index, seat) in self.seats.iter_mut().enumerate().filter(|(_, seat)| seat.is_playing_here()) {
            let Some(pilot) = seat.driver.pilot() else { continue };
            pilot.feed(context, self.view.fields().get(index).map_or(0.0, |field| field.cell));
            let presses = pilot.input.aim_presses(&context.input, &context.settings);
            for _ in 0..seat.aiming.current.map_or(0, |_| presses) {
                seat.aiming.step();
                context.audio.play(Sound::MenuMove);
            }
        }
    }

    /// Runs the ticks that are due for the seats at this device.
    pub fn play(&mut self, referee: &mut dyn Referee, now: Micros, sink: SeatSink) {
        for (seat, contestant) in self.seats.iter_mut().enumerate() {
            contestant.aiming.wish.take().into_iter().for_each(|aim| referee.aim(seat, aim));
        }
        while self.play_tick(referee, now, sink) {}
        // Presses made while the boards stand still must not all land at once when they move again.
        match self.phase {
            Phase::Playing => {}
            Phase::Countdown { .. } => self.pilots().for_each(|pilot| pilot.input.count_down(now)),
            _ => self.pilots().for_each(|pilot| pilot.input.idle(now)),
        }
    }

    /// One tick of each seat at this device. False if none was due.
    pub fn play_tick(&mut self, referee: &mut dyn Referee, now: Micros, sink: SeatSink) -> bool {
        let (count, first) = (self.seats.len(), self.first_to_think);
        let (mut thoughts, mut has_moved) = (THOUGHTS_PER_TICK, false);
        for seat in (0..count).map(|step| (first + step) % count) {
            let could_think = thoughts > 0;
            has_moved |=
                self.seats[seat].driver.tick(referee, seat, now, &mut thoughts, &mut self.handiwork, sink);
            if could_think && thoughts == 0 {
                self.first_to_think = seat + 1;
            }
        }
        has_moved
    }

    /// Shows something that happened on a board. With no `audio` it is not heard.
    pub fn observe(&mut self, seat: usize, event: &Event, audio: Option<&mut Audio>) {
        let Some(contestant) = self.seats.get(seat) else { return };
        self.view.observe(seat, event);
        let is_loud = self.seats.len() == 2 && matches!(event, Event::Locked(_) | Event::GarbageRose { .. });
        let is_heard = self.focus.map_or(contestant.driver.is_person() || is_loud, |focus| focus == seat);
        if let Some(audio) = audio.filter(|_| is_heard) {
            audio.play_event(event);
        }
    }

    /// The seat that the one player at this screen calls their own.
    pub fn own_seat(&self) -> Option<usize> {
        self.home.filter(|&seat| {
            self.seats.get(seat).is_some_and(|seat| !matches!(seat.driver, Driver::Elsewhere))
        })
    }

    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.member == Some(member))
    }

    fn is_ours(&self, seat: usize) -> bool {
        self.own_seat() == Some(seat) || self.seats[seat].driver.is_person()
    }

    fn are_allies(&self, one: usize, other: usize) -> bool {
        let [team, others] = [one, other].map(|seat| self.seats.get(seat).and_then(|seat| seat.team));
        one == other || team.is_some() && team == others
    }

    fn pilots(&mut self) -> impl Iterator<Item = &mut Pilot> {
        self.seats.iter_mut().filter_map(|seat| seat.driver.pilot())
    }
}
