//! Playing challenges: the one screen under every lesson, drill and puzzle.

mod brief;
mod course;
mod demonstration;
mod menus;
mod picture;
mod received;

pub use course::{After, Course, Manner};
pub use received::Received;

use crate::audio::Sound;
use crate::context::Context;
use crate::draw::{BoardScene, BoardView, Canvas, Scenery};
use crate::input::{Command, DeviceShare};
use crate::language::Told;
use crate::play::{Alarm, Pilot, Ticker, announce_board, must_pause};
use crate::screen::{Next, Screen, controls_card};
use brief::Brief;
use cairnfall_training::{Attempt, Challenge, Outcome};
use demonstration::Demonstration;
use picture::Picture;

/// Microseconds in which to see how an attempt ended, before its dialog or the next attempt.
const GLANCE: u64 = 600_000;

enum Phase {
    /// The first game shows the controls.
    Introduction,
    /// The board runs from the first move, so there is time to read.
    Ready,
    Running(Ticker),
    /// The key that paused must not also resume.
    Paused {
        is_open: bool,
    },
    Showing(Box<Demonstration>),
    Over {
        at: u64,
        after: After,
    },
}

pub struct ChallengeScreen {
    course: Box<dyn Course>,
    attempt: Attempt,
    /// The course has no challenge yet, and `attempt` is of none.
    is_waiting: bool,
    /// The challenge's solution plays.
    can_show: bool,
    phase: Phase,
    /// Over the well: why the last attempt failed, until the next lock.
    notice: Option<String>,
    pilot: Pilot,
    view: BoardView,
    brief: Brief,
    picture: Option<Picture>,
    alarm: Alarm,
}

impl ChallengeScreen {
    pub fn new(course: impl Course + 'static, context: &mut Context) -> Self {
        Self::of(Box::new(course), context)
    }

    fn of(course: Box<dyn Course>, context: &mut Context) -> Self {
        context.start_game();
        let mut screen = Self {
            course,
            attempt: Attempt::new(&Challenge::default()),
            is_waiting: true,
            can_show: false,
            phase: Phase::Ready,
            notice: None,
            pilot: Pilot::new(DeviceShare::All),
            view: BoardView::default(),
            brief: Brief::default(),
            picture: None,
            alarm: Alarm::default(),
        };
        screen.begin(context);
        if !context.settings.remembered.controls_shown && !screen.course.teaches_controls() {
            screen.phase = Phase::Introduction;
        }
        screen
    }

    /// Takes the course's challenge, and leaves the hands and the effects as they are.
    fn take_challenge(&mut self) {
        let challenge = self.course.challenge();
        self.is_waiting = challenge.is_none();
        let challenge = challenge.unwrap_or_default();
        self.can_show = !challenge.solution.is_empty() && Attempt::solved(&challenge).is_success();
        self.attempt = Attempt::new(&challenge);
    }

    fn begin(&mut self, context: &mut Context) {
        self.take_challenge();
        self.look_afresh(context);
        self.say_goal(context);
    }

    /// The board has jumped: nothing that was shown or pressed for the old one carries over.
    fn look_afresh(&mut self, context: &Context) {
        (self.view, self.phase, self.notice) = (BoardView::default(), Phase::Ready, None);
        self.pilot.input.idle(context.now);
    }

    fn say_goal(&self, context: &mut Context) {
        for line in self.lines(context) {
            context.ui.announce(line.text);
        }
    }

    fn abandon(&mut self, context: &mut Context) {
        if self.attempt.outcome().is_none() {
            self.course.abandon(&self.attempt, context);
        }
    }

    fn retry(&mut self, context: &mut Context) {
        self.abandon(context);
        self.begin(context);
    }

    fn can_undo(&self) -> bool {
        self.course.manner().allows_undo() && self.attempt.can_undo() && !self.attempt.is_success()
    }

    fn undo(&mut self, context: &mut Context) {
        let is_undone = self.can_undo() && self.attempt.undo();
        context.audio.play(if is_undone { Sound::MenuBack } else { Sound::Refuse });
        if is_undone {
            self.look_afresh(context);
        }
    }

    fn pause(&mut self) {
        self.pilot.input.release_all();
        self.phase = Phase::Paused { is_open: false };
    }

    /// With `ends_in_result`, the attempt's dialog follows it, and otherwise a new attempt.
    fn demonstrate(&mut self, ends_in_result: bool, context: &mut Context) {
        if !ends_in_result {
            self.course.demonstrated(context);
        }
        self.look_afresh(context);
        self.pilot.input.release_all();
        self.phase = Phase::Showing(Box::new(Demonstration::new(
            self.attempt.challenge(),
            ends_in_result,
            context.now,
        )));
        context.ui.announce(say!(challenge_showing));
    }

    fn end_demonstration(&mut self, context: &mut Context) {
        match &self.phase {
            Phase::Showing(shown) if shown.ends_in_result => {
                self.view = BoardView::default();
                self.phase = Phase::Over { at: context.now.saturating_sub(GLANCE), after: After::Result };
            }
            _ => self.retry(context),
        }
    }

    /// The keys that act on the attempt as a whole.
    fn obey_commands(&mut self, context: &mut Context) {
        let is_in_play =
            matches!(self.phase, Phase::Ready | Phase::Running(_) | Phase::Over { after: After::FlowOn, .. });
        match self.phase {
            Phase::Introduction if context.settings.remembered.controls_shown => self.phase = Phase::Ready,
            Phase::Introduction => {}
            _ if context.is_commanded(Command::Restart) => self.retry(context),
            Phase::Showing(_) if must_pause(context) || context.is_commanded(Command::Hint) => {
                self.end_demonstration(context)
            }
            Phase::Showing(_) => {}
            _ if is_in_play && must_pause(context) => self.pause(),
            _ if self.course.manner().allows_undo() && context.is_commanded(Command::Undo) => {
                self.undo(context)
            }
            _ if self.can_show && context.is_commanded(Command::Hint) => self.demonstrate(false, context),
            _ => {}
        }
    }

    fn run(&mut self, context: &mut Context, cell: f32) {
        self.pilot.feed(context, cell);
        if self.is_waiting {
            self.pilot.input.idle(context.now);
            self.take_challenge();
            return if !self.is_waiting {
                self.say_goal(context)
            };
        }
        if matches!(self.phase, Phase::Ready)
            && self.pilot.input.starts(context.now, self.attempt.board(), self.attempt.outcome().is_some())
        {
            self.phase = Phase::Running(Ticker::starting(context.now));
        }
        let pieces = self.attempt.board().tally().pieces;
        while let Phase::Running(ticker) = &mut self.phase
            && self.attempt.outcome().is_none()
            && let Some(tick_time) = ticker.next_due(context.now)
        {
            let actions = self.pilot.input.actions(tick_time, self.attempt.board());
            let ticked = self.attempt.tick(actions, &mut |event| {
                self.view.observe(&event);
                context.audio.play_event(&event);
            });
            self.pilot.input.used(ticked.used);
        }
        if self.attempt.board().tally().pieces != pieces {
            self.notice = None;
        }
        let incoming: Vec<_> = self.attempt.incoming().collect();
        self.alarm.watch(
            BoardScene { incoming: &incoming, ..BoardScene::of(self.attempt.board()) },
            &mut context.audio,
        );
        if self.attempt.outcome().is_some() {
            self.finish(context);
        }
    }

    /// Whether the attempt went well, and why not, or what the course has to say of it.
    fn verdict(&self) -> (bool, Option<String>) {
        match (self.course.verdict(&self.attempt), self.attempt.outcome()) {
            (Some((went_well, words)), _) => (went_well, Some(words)),
            (None, Some(Outcome::Failure(failure))) => (false, Some(failure.told())),
            _ => (true, None),
        }
    }

    fn finish(&mut self, context: &mut Context) {
        let after = self.course.conclude(&self.attempt, context);
        let (went_well, words) = self.verdict();
        words.iter().for_each(|words| context.ui.announce(words));
        self.notice = words.filter(|_| !went_well);
        if went_well && after == After::FlowOn {
            self.take_challenge();
            return if self.course.manner().states_goal() {
                self.say_goal(context)
            };
        }
        if went_well && self.course.manner().gives_stars() {
            context.ui.announce(say!(challenge_stars, count = self.attempt.stars()));
        }
        if after != After::FlowOn {
            self.pilot.input.release_all();
        }
        context.audio.play(if went_well { Sound::Win } else { Sound::Refuse });
        self.phase = Phase::Over { at: context.now, after };
    }

    fn let_time_pass(&mut self, context: &mut Context, cell: f32) {
        match &mut self.phase {
            Phase::Ready | Phase::Running(_) => self.run(context, cell),
            Phase::Showing(shown) => {
                let is_over = !shown.advance(&mut self.view, context);
                if is_over {
                    self.end_demonstration(context);
                }
            }
            &mut Phase::Over { at, after: After::FlowOn } => {
                self.pilot.feed(context, cell);
                self.pilot.input.idle(context.now);
                if context.now >= at + GLANCE {
                    self.take_challenge();
                    (self.view, self.phase) = (BoardView::default(), Phase::Ready);
                }
            }
            &mut Phase::Over { at, after: After::Demonstration } if context.now >= at + GLANCE => {
                match self.can_show {
                    true => self.demonstrate(true, context),
                    false => self.phase = Phase::Over { at, after: After::Result },
                }
            }
            _ => {}
        }
    }
}

impl Screen for ChallengeScreen {
    fn name(&self) -> &'static str {
        self.course.name()
    }

    fn update(&mut self, context: &mut Context) -> Next {
        self.course.work(context);
        let field = self.lay_out(context);
        // The press that closes a menu is not a move.
        let had_menu = context.ui.has_menu() && !matches!(self.phase, Phase::Ready | Phase::Running(_));
        self.obey_commands(context);
        if !had_menu {
            self.let_time_pass(context, field.cell);
        }
        if matches!(
            self.phase,
            Phase::Ready | Phase::Running(_) | Phase::Showing(_) | Phase::Over { after: After::FlowOn, .. }
        ) {
            context.game_is_running(1);
        }
        context.scenery = Scenery::Level(1);
        self.compose(field, context);
        announce_board(
            self.shown().board(),
            matches!(self.phase, Phase::Paused { .. }),
            matches!(self.phase, Phase::Over { .. }),
        );
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.draw_picture(canvas);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        match self.phase {
            Phase::Introduction => controls_card::introduce(context),
            Phase::Ready
            | Phase::Running(_)
            | Phase::Showing(_)
            | Phase::Over { after: After::FlowOn, .. } => self.top_buttons(context),
            Phase::Paused { .. } => self.pause_menu(context),
            Phase::Over { at, after: After::Result } if context.now >= at + GLANCE => {
                self.result_menu(context)
            }
            Phase::Over { .. } => Next::Stay,
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.course.leave(context);
    }
}
