//! Watching a recorded game of falling blocks.

mod boards;
mod caption;
mod controls;
mod following;
mod seating;
mod timeline;

use super::announce_replay;
use super::layout::Layout;
use crate::context::{Context, Demand};
use crate::draw::{BoardView, Canvas, Scenery};
use crate::platform::{self, Clock};
use crate::play::{RESULT_DELAY, announce_board};
use crate::screen::{Next, Screen};
use cairnfall_bot::{Mistake, Objective};
use cairnfall_records::{Game, Reel, Replay};
use cairnfall_rules::{Board, TICKS_PER_SECOND};
use cairnfall_training::deck::Reading;
use seating::Seating;
use timeline::Timeline;

/// In quarters of real time.
const SPEEDS: [u64; 6] = [1, 2, 4, 8, 16, 32];
const REAL_TIME: usize = 2;
/// Faster than this, the game's sounds are only noise.
const FASTEST_HEARD: usize = REAL_TIME + 1;
/// What `owed` counts in: a microsecond at a quarter speed adds [`TICKS_PER_SECOND`] of them.
const PARTS_PER_TICK: u64 = 4 * 1_000_000;
/// A longer gap between frames is not caught up.
const LONGEST_FRAME_MICROS: u64 = 250_000;
/// The coach and the timeline get this part of each frame's time, so that a slow display does not slow them.
const SHARE_OF_FRAME: u64 = 5;

pub struct Viewer {
    replay: Replay,
    reel: Reel,
    /// If it is a match.
    seating: Option<Seating>,
    /// Whose pieces are stepped through, coached and taken over.
    seat: usize,
    /// None while nobody is followed.
    coach: Option<Reading>,
    timeline: Timeline,
    is_playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    owed: u64,
    last_frame: u64,
    /// When the last tick was shown.
    last_advance: u64,
    shows_more: bool,
    solo_view: BoardView,
    layout: Layout,
}

impl Viewer {
    pub fn new(replay: Replay, context: &mut Context) -> Option<Self> {
        let reel = context.or_toast(Reel::new(&replay, 0))?;
        let seating = match &replay.summary().game {
            Game::Match(versus) => Some(Seating::new(versus.as_party().into_owned(), &context.player())),
            _ => None,
        };
        context.audio.rewind();
        let mut viewer = Self {
            timeline: Timeline::new(&reel),
            replay,
            reel,
            seating,
            seat: 0,
            coach: None,
            is_playing: true,
            speed: REAL_TIME,
            owed: 0,
            last_frame: context.now,
            last_advance: context.now,
            shows_more: false,
            solo_view: BoardView::default(),
            layout: Layout::default(),
        };
        viewer.coach_the_followed();
        Some(viewer)
    }

    fn round(&self) -> usize {
        self.seating.as_ref().map_or(0, |seating| seating.round)
    }

    /// `0.25×`
    fn shown_speed(&self) -> String {
        let speed = match SPEEDS[self.speed] {
            1 => say!(number_decimal, whole = "0", fraction = "25"),
            2 => say!(number_decimal, whole = "0", fraction = "5"),
            quarters => (quarters / 4).to_string(),
        };
        say!(viewer_times, speed)
    }

    fn mistakes(&self) -> &[Mistake] {
        self.coach.as_ref().map_or(&[], Reading::mistakes)
    }

    fn objective(&self) -> Objective {
        self.coach.as_ref().map(Reading::objective).unwrap_or_default()
    }

    fn read_ahead(&mut self, frame_micros: u64, clock: &dyn Clock) {
        let deadline = clock.now() + frame_micros / SHARE_OF_FRAME;
        self.timeline.extend_until(deadline, clock);
        while clock.now() < deadline && self.coach.as_mut().is_some_and(|coach| !coach.step()) {}
    }

    fn percent_read(&self) -> Option<u64> {
        self.coach.as_ref()?.percent_read()
    }

    fn board(&self) -> &Board {
        self.reel.board(self.seat)
    }

    fn is_at_end(&self) -> bool {
        self.reel.tick() == self.reel.length()
    }

    /// The coach's verdict on the piece in play, if it is one of the costliest.
    fn mistake(&self) -> Option<&Mistake> {
        let locks = self.reel.lock_ticks(self.seat);
        let came_into_play = locks.iter().copied().rfind(|&lock| lock <= self.reel.tick()).unwrap_or(0);
        self.mistakes().iter().find(|mistake| mistake.tick == came_into_play)
    }

    fn play(&mut self, micros: u64, context: &mut Context) {
        if !self.is_playing {
            return;
        }
        if self.is_at_end() {
            self.is_playing =
                self.seating.as_ref().is_some_and(|seating| seating.round + 1 < seating.party.rounds.len());
            if self.is_playing && context.now > self.last_advance + 2 * RESULT_DELAY {
                self.go_to_round(self.round() + 1, context);
            }
            return;
        }
        self.last_advance = context.now;
        self.owed += micros * SPEEDS[self.speed] * u64::from(TICKS_PER_SECOND);
        for _ in 0..self.owed / PARTS_PER_TICK {
            self.reel.advance(&mut |seat, event| {
                let audio = Some(&mut context.audio).filter(|_| self.speed <= FASTEST_HEARD);
                match &mut self.seating {
                    Some(seating) => seating.game.observe(seat, &event, audio),
                    None => {
                        self.solo_view.observe(&event);
                        audio.into_iter().for_each(|audio| audio.play_event(&event));
                    }
                }
            });
        }
        self.owed %= PARTS_PER_TICK;
        context.game_is_running(self.board().level());
    }

    /// Effects belong to the moment that was left, so they are dropped.
    fn seek(&mut self, tick: u32) {
        self.reel.seek(tick);
        self.solo_view = BoardView::default();
        self.seating.iter_mut().for_each(Seating::jump);
    }

    fn pause_at(&mut self, tick: u32) {
        self.is_playing = false;
        self.seek(tick);
    }

    fn announce(&self) {
        announce_replay(&self.replay);
        announce_board(self.board(), !self.is_playing, self.is_at_end());
        platform::announce(|| {
            let marked: Vec<u32> = self.mistakes().iter().map(|mistake| mistake.tick).collect();
            let mistakes = self.percent_read().is_none().then_some(marked);
            let followed = self
                .seating
                .as_ref()
                .and_then(|seating| Some(seating.game.seats[seating.focus()?].player.name()));
            serde_json::json!({ "round": self.round(), "followed": followed, "tick": self.reel.tick(), "speed": self.shown_speed(), "mistakes": mistakes })
        });
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        let micros =
            (context.now - std::mem::replace(&mut self.last_frame, context.now)).min(LONGEST_FRAME_MICROS);
        if self.percent_read().is_some() || !self.timeline.is_whole() {
            context.demand = Demand::Turns;
        }
        self.play(micros, context);
        self.read_ahead(micros, &*context.clock);
        context.scenery = Scenery::Level(self.board().level());
        let room = context.ui.safe_area;
        let heights = self.control_heights(Layout::controls_width(room));
        self.layout = match self.reel.seats() {
            1 => Layout::new(room, Layout::ONE_BOARD, heights),
            2 => Layout::new(room, Layout::TWO_BOARDS, heights),
            _ => Layout::for_crowd(room, heights),
        };
        if let Some((seating, boards)) = self.seating.as_mut().zip(seating::boards(&self.reel)) {
            seating.compose(boards, self.layout.boards, context);
        }
        self.announce();
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.draw_boards(canvas);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        self.controls(self.layout, context)
    }
}
