//! A match on this device: against the CPU, or two players at one keyboard.

mod menus;
mod rounds;
mod setup;

pub use rounds::{Opponent, Terms};
pub use setup::VersusSetup;

use super::{Next, Screen, controls_card};
use crate::app::{Context, announce_board};
use crate::audio::Sound;
use crate::draw::{Scenery, VersusScene, VersusView, icon, theme};
use crate::input::Command;
use crate::platform::announce;
use crate::play::{Alarm, Countdown, RESULT_DELAY, Ticker, banner, random_seed, top_button};
use cairnfall_rules::Seat;
use macroquad::math::Rect;
use rounds::{Driver, Rounds};
use serde_json::json;

const COUNTDOWN_MICROS: u64 = 3_000_000;

#[derive(Clone, Copy)]
enum Phase {
    /// The first game shows the controls.
    Introduction,
    /// A round that was paused stays covered until it runs again.
    Countdown {
        until: u64,
    },
    Running(Ticker),
    Paused,
    Over {
        at: u64,
    },
}

impl Phase {
    fn countdown(context: &Context) -> Self {
        Self::Countdown { until: context.now + COUNTDOWN_MICROS }
    }

    fn is_live(self) -> bool {
        matches!(self, Self::Countdown { .. } | Self::Running(_))
    }
}

pub struct LocalMatch {
    terms: Terms,
    rounds: Rounds,
    drivers: [Driver; 2],
    phase: Phase,
    view: VersusView,
    countdown: Countdown,
    alarms: [Alarm; 2],
}

impl LocalMatch {
    /// `seed` is for the first round.
    pub fn new(terms: Terms, seed: Option<u64>, context: &mut Context) -> Self {
        context.start_game();
        let seed = seed.unwrap_or_else(random_seed);
        let needs_introduction = own_seat(terms).is_some() && !context.settings.remembered.controls_shown;
        Self {
            terms,
            rounds: Rounds::new(terms, terms.players(context), seed),
            drivers: Driver::pair(terms.opponent, seed),
            phase: if needs_introduction { Phase::Introduction } else { Phase::countdown(context) },
            view: VersusView::new(own_seat(terms)),
            countdown: Countdown::default(),
            alarms: Default::default(),
        }
    }

    fn next_round(&mut self, context: &mut Context) {
        let seed = random_seed();
        self.rounds.begin_another(seed);
        self.drivers = Driver::pair(self.terms.opponent, seed);
        (self.view, self.alarms) = (VersusView::new(own_seat(self.terms)), Default::default());
        self.phase = Phase::countdown(context);
        context.audio.rewind();
    }

    fn run(&mut self, context: &mut Context, cell: f32) {
        for pilot in self.drivers.iter_mut().filter_map(Driver::pilot) {
            pilot.feed(context, cell);
            if matches!(self.phase, Phase::Countdown { .. }) {
                pilot.player.idle(context.now);
            }
        }
        if matches!(self.phase, Phase::Countdown { until } if context.now >= until) {
            self.phase = Phase::Running(Ticker::starting(context.now));
        }
        let Phase::Running(ticker) = &mut self.phase else { return };
        let duel = self.rounds.current_mut();
        while let Some(time) = ticker.next_due(context.now) {
            for (seat, driver) in Seat::BOTH.into_iter().zip(&mut self.drivers) {
                let is_heard = driver.pilot().is_some();
                driver.tick(duel, seat, time, &mut |event| {
                    self.view.observe(seat, &event);
                    if is_heard {
                        context.audio.play_event(&event);
                    }
                });
            }
        }
        context.game_is_running(duel.board(Seat::First).level());
        if let Some(outcome) = duel.outcome() {
            let is_defeat = own_seat(self.terms).is_some_and(|own| outcome.winner != Some(own));
            context.audio.play(if is_defeat { Sound::Loss } else { Sound::Win });
            self.stop(Phase::Over { at: context.now });
            self.save(context);
        }
    }

    fn stop(&mut self, phase: Phase) {
        self.drivers.iter_mut().filter_map(Driver::pilot).for_each(|pilot| pilot.player.release_all());
        self.phase = phase;
    }

    fn save(&self, context: &mut Context) {
        let saved = context.library.save(&self.rounds.replay());
        context.or_toast(saved);
    }

    fn obey_pause(&mut self, context: &mut Context) {
        let is_live = self.phase.is_live();
        let is_asked =
            (is_live && top_button(context, 0, "Pause", icon::PAUSE)) || context.is_commanded(Command::Pause);
        if is_live && (is_asked || context.was_interrupted) {
            self.stop(Phase::Paused);
        } else if is_asked && matches!(self.phase, Phase::Paused) {
            self.phase = Phase::countdown(context);
        } else {
            return;
        }
        context.ui.ignore_back();
    }

    fn draw(&mut self, context: &mut Context, room: Rect) {
        let duel = self.rounds.current();
        let shown = Seat::BOTH.map(|seat| {
            self.drivers[seat.index()].pilot().map(|pilot| pilot.preview(context.now, duel.board(seat)))
        });
        let mut scene = VersusScene {
            first_to: self.terms.first_to.into(),
            ..VersusScene::of(duel, self.rounds.names())
        };
        let is_under_way = matches!(self.phase, Phase::Running(_) | Phase::Over { .. });
        scene.covered = !is_under_way && duel.ticks(Seat::First) > 0;
        for (seat, board) in Seat::BOTH.into_iter().zip(&shown) {
            scene.seats[seat.index()].wins = self.rounds.wins(seat);
            if let Some(board) = board {
                scene.seats[seat.index()].board = board;
                self.alarms[seat.index()].watch(scene.board(seat), &mut context.audio);
            }
        }
        self.view.draw(&mut context.ui.canvas, room, &scene);
        self.drivers.iter_mut().filter_map(Driver::pilot).for_each(|pilot| pilot.draw(context));

        let micros_left = match self.phase {
            Phase::Countdown { until } => Some(until.saturating_sub(context.now)),
            _ => None,
        };
        let watched = self.view.watched(self.view.fields(&context.ui.canvas, room));
        self.countdown.show(context, &watched, micros_left);
        if matches!(self.phase, Phase::Over { at } if context.now < at + RESULT_DELAY) {
            banner(&mut context.ui.canvas, room.center(), &self.verdict(""), 44.0, theme::ACCENT);
        }
    }
}

impl Screen for LocalMatch {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let room = self.drivers[0].pilot().map_or(context.ui.safe_area, |pilot| pilot.room(context));
        // The press that closes a menu is not a move.
        let was_live = self.phase.is_live();
        self.obey_pause(context);
        if was_live && self.phase.is_live() {
            self.run(context, self.view.fields(&context.ui.canvas, room)[0].cell);
        }
        self.draw(context, room);
        let board = self.rounds.current().board(Seat::First);
        context.scenery = Scenery::Level(board.level());
        announce_board(board, matches!(self.phase, Phase::Paused), matches!(self.phase, Phase::Over { .. }));
        announce(|| json!({ "wins": Seat::BOTH.map(|seat| self.rounds.wins(seat)) }));
        match self.phase {
            Phase::Introduction => {
                controls_card::introduce(context, |context| self.phase = Phase::countdown(context))
            }
            Phase::Paused => self.pause_menu(context),
            Phase::Over { at } if context.now >= at + RESULT_DELAY => self.result_menu(context),
            _ => Next::Stay,
        }
    }

    fn leave(&mut self, context: &mut Context) {
        let duel = self.rounds.current();
        if duel.outcome().is_none() && !duel.locks(Seat::First).is_empty() {
            self.save(context);
        }
    }
}

/// The seat of the one person at the screen, if there is just one.
fn own_seat(terms: Terms) -> Option<Seat> {
    (terms.opponent != Opponent::Person).then_some(Seat::First)
}
