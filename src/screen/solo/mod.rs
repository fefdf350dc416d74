//! A game for one, in any mode: playing, pausing, and what comes after.

mod figures;
mod menus;
mod picture;
mod results;
mod rival;
mod saving;
mod warning;

use super::{Next, Screen, controls_card, start, unfinished};
use crate::audio::Sound;
use crate::context::Context;
use crate::draw::{BoardScene, BoardView, Canvas, Scenery};
use crate::input::{Command, DeviceShare};
use crate::play::{
    Alarm, Autosave, Coach, Handiwork, PauseChoice, PauseMenu, Pilot, RESULT_DELAY, Ticker, announce_board,
    must_pause,
};
use crate::words;
use cairnfall_records::{Finesse, Replay, Unfinished};
use cairnfall_rules::{Event, Goal, Measure, Mode, Position, RuleSet, Solo};
use picture::Picture;
use results::Results;
use rival::{Best, Ghost};
use saving::{progress, record};

/// Microseconds before the board runs. Any move cuts them short.
const READY_MICROS: u64 = 1_000_000;
/// From this many pieces, the Restart key asks first in a game that has no clock to race.
const PIECES_WORTH_ASKING: u32 = 10;

enum Phase {
    /// The first game shows the controls.
    Introduction,
    /// After a pause, a game against the clock stays covered until the clock runs.
    Ready {
        until: u64,
        is_covered: bool,
    },
    Running(Ticker),
    Paused(PauseMenu),
    Over {
        at: u64,
        results: Box<Results>,
    },
}

impl Phase {
    fn ready(context: &Context) -> Self {
        Self::Ready { until: context.now + READY_MICROS, is_covered: false }
    }

    fn is_live(&self) -> bool {
        matches!(self, Self::Ready { .. } | Self::Running(_))
    }
}

pub struct SoloGame {
    game: Solo,
    phase: Phase,
    autosave: Autosave,
    /// The pieces and the ticks at the last save.
    saved_at: (u32, u32),
    pilot: Pilot,
    handiwork: Handiwork,
    view: BoardView,
    picture: Option<Picture>,
    alarm: Alarm,
    coach: Coach,
    best: Best,
    ghost: Option<Ghost>,
}

impl SoloGame {
    /// Under the player's rules. With no seed it takes a new one.
    pub fn new(mode: Mode, seed: Option<u64>, context: &mut Context) -> Self {
        Self::under(start::rules(&mode, context), mode, seed, context)
    }

    fn under(rules: RuleSet, mode: Mode, seed: Option<u64>, context: &mut Context) -> Self {
        let game = Solo::under(rules, mode, seed.unwrap_or_else(|| context.random_seed()));
        Self::of(Autosave::begin(record(&game, context), context), game, context)
    }

    pub fn practice(position: Position, context: &mut Context) -> Self {
        Self::practice_under(context.rules(), position, context)
    }

    pub fn practice_under(rules: RuleSet, position: Position, context: &mut Context) -> Self {
        Self::under(rules, Mode::Practice(Box::new(position)), None, context)
    }

    /// The same pieces and rules as a recorded solo game, beside its ghost. None, with a message, if it will not play.
    pub fn race(replay: &Replay, context: &mut Context) -> Option<Self> {
        let recorded = context.or_toast(replay.to_solo())?;
        let rules = *recorded.board().rule_set();
        let mut race = Self::under(rules, recorded.mode().clone(), Some(recorded.seed()), context);
        race.autosave.game().ghost = Some(replay.clone());
        race.with_ghost(context)
    }

    /// None, with a message, if it will not play.
    pub fn resume(unfinished: Unfinished, context: &mut Context) -> Option<Self> {
        let game = context.or_toast(unfinished.replay.to_solo())?;
        let mut resumed =
            Self::of(Autosave::resume(unfinished, context), game, context).with_ghost(context)?;
        if resumed.game.ending().is_some() {
            resumed.finish(context);
        } else if !resumed.game.mode().allows_undo() {
            resumed.phase = Phase::Paused(PauseMenu::default());
        }
        Some(resumed)
    }

    fn of(autosave: Autosave, game: Solo, context: &mut Context) -> Self {
        context.start_game();
        if let Mode::Daily { day } = *game.mode()
            && day != context.today()
        {
            context.ui.toast(say!(solo_other_day, date = words::date(day)));
        }
        if let Some(warning) = results::rules_warning(&game, context) {
            context.ui.toast(warning);
        }
        let is_first_game = !context.settings.remembered.controls_shown;
        Self {
            phase: if is_first_game { Phase::Introduction } else { Phase::ready(context) },
            autosave,
            saved_at: progress(&game),
            pilot: Pilot::new(DeviceShare::All),
            handiwork: Handiwork::after(Finesse::of(&game)),
            view: BoardView::default(),
            picture: None,
            alarm: Alarm::default(),
            coach: Coach::default(),
            best: Best::stored(&game, context),
            ghost: None,
            game,
        }
    }

    fn with_ghost(mut self, context: &mut Context) -> Option<Self> {
        if let Some(replay) = &self.autosave.game().ghost {
            self.best = Best::of(replay, &context.or_toast(replay.to_solo())?);
            self.ghost = Some(context.or_toast(Ghost::new(replay))?);
        }
        Some(self)
    }

    fn restart(&mut self, same_pieces: bool, context: &mut Context) {
        self.give_up(context);
        let keeps_seed = same_pieces || self.ghost.is_some() || self.game.mode().spec().repeats_pieces;
        let mode = match self.game.mode().clone() {
            Mode::Daily { day } if !keeps_seed && day != context.today() => {
                context.ui.toast(say!(solo_new_day));
                Mode::Daily { day: context.today() }
            }
            Mode::ZenFrom(_) if !keeps_seed => Mode::Zen,
            mode => mode,
        };
        let (old_rules, old_seed) = (*self.game.board().rule_set(), self.game.seed());
        let (rules, seed) = if keeps_seed {
            (old_rules, old_seed)
        } else {
            (start::rules(&mode, context), context.random_seed())
        };
        self.begin(Solo::under(rules, mode, seed), context);
        if let Some(warning) = results::rules_warning(&self.game, context).filter(|_| rules != old_rules) {
            context.ui.toast(warning);
        }
        if self.ghost.is_none() {
            self.best = Best::stored(&self.game, context);
        }
        self.look_afresh(context);
        context.audio.rewind();
    }

    fn undo(&mut self, context: &mut Context) {
        let undone = self.game.undo();
        context.audio.play(if undone { Sound::MenuBack } else { Sound::Refuse });
        if undone {
            self.autosave.note_play();
            self.look_afresh(context);
        }
    }

    /// The board has jumped: nothing that was shown or pressed for the old one carries over.
    fn look_afresh(&mut self, context: &Context) {
        (self.view, self.coach, self.phase) = (BoardView::default(), Coach::default(), Phase::ready(context));
        self.pilot.input.idle(context.now);
    }

    fn run(&mut self, context: &mut Context, cell: f32) {
        self.pilot.feed(context, cell);
        if let Phase::Ready { until, .. } = self.phase
            && self.pilot.input.starts(context.now, self.game.board(), context.now >= until)
        {
            self.phase = Phase::Running(Ticker::starting(context.now));
            // The relaxed modes show no READY, and start afresh after every undo.
            if !self.game.mode().allows_undo() {
                context.ui.announce(say!(spoken_go));
            }
        }
        let Phase::Running(ticker) = &mut self.phase else { return };
        while let Some(tick_time) = ticker.next_due(context.now) {
            let before = self.game.board().clone();
            let actions = self.pilot.input.actions(tick_time, &before);
            let ticked = self.game.tick(actions, &mut |event| {
                self.view.observe(&event);
                context.audio.play_event(&event);
                if let Event::LevelUp(level) = event {
                    context.ui.announce(say!(spoken_level, level));
                }
            });
            self.pilot.input.used(ticked.used);
            self.handiwork.follow(before, &ticked.applied, self.pilot.presses());
        }
        if self.has_play() || self.game.ending().is_some() {
            self.autosave.note_play();
        }
        self.alarm.watch(BoardScene::of(self.game.board()), &mut context.audio);
        // With no goal to hurry towards, the music keeps its pace.
        context.game_is_running(if self.game.mode().allows_undo() {
            self.game.board().level()
        } else {
            self.sky()
        });
        if self.game.ending().is_some() {
            self.finish(context);
        } else if self.is_save_due() {
            self.save(context);
        }
    }

    fn has_play(&self) -> bool {
        self.game.board().tally().pieces > 0
    }

    fn races_the_clock(&self) -> bool {
        let spec = self.game.mode().spec();
        spec.ranked_by.is_some_and(Measure::is_in_ticks) || matches!(spec.goal, Goal::Ticks(_))
    }

    /// Sets the sky and the music: the level, or where that never changes, every ten rows.
    fn sky(&self) -> u32 {
        self.game.board().level().max(1 + self.game.board().tally().rows / 10)
    }

    fn finish(&mut self, context: &mut Context) {
        self.pilot.input.release_all();
        let standing = if self.game.mode().allows_undo() {
            self.autosave.save(record(&self.game, context), context);
            None
        } else {
            self.autosave.conclude(record(&self.game, context), context)
        };
        let raced = self.ghost.as_ref().map(|_| &self.best);
        let results =
            Box::new(Results::new(&self.game, self.autosave.replay().clone(), standing, raced, context));
        context.audio.play(if results.is_triumph { Sound::Win } else { Sound::Loss });
        context.ui.announce(results.outcome.spoken());
        self.phase = Phase::Over { at: context.now, results };
    }

    fn pause(&mut self, menu: PauseMenu, context: &mut Context) {
        self.pilot.input.release_all();
        self.save(context);
        self.phase = Phase::Paused(menu);
    }

    /// The keys that act on the game as a whole.
    fn obey_commands(&mut self, context: &mut Context) {
        let (is_live, is_relaxed) = (self.phase.is_live(), self.game.mode().allows_undo());
        let is_long = !self.races_the_clock() && self.game.board().tally().pieces >= PIECES_WORTH_ASKING;
        match self.phase {
            Phase::Introduction if context.settings.remembered.controls_shown => {
                self.phase = Phase::ready(context)
            }
            Phase::Introduction => {}
            _ if context.is_commanded(Command::Restart) && is_long && self.game.ending().is_none() => {
                self.pause(PauseMenu::asking(PauseChoice::Restart { same_pieces: false }), context)
            }
            _ if context.is_commanded(Command::Restart) => self.restart(false, context),
            _ if is_relaxed && context.is_commanded(Command::Undo) => self.undo(context),
            _ if is_live && must_pause(context) => self.pause(PauseMenu::default(), context),
            _ if is_live && is_relaxed && context.is_commanded(Command::Hint) => {
                self.coach.ask(self.game.board())
            }
            _ => {}
        }
    }
}

impl Screen for SoloGame {
    fn name(&self) -> &'static str {
        "solo"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        let fields = self.fields(context);
        let mut next = Next::Stay;
        if matches!(self.phase, Phase::Paused(_)) {
            next = unfinished::follow_other_windows(&mut self.autosave, context);
        }
        // The press that closes a menu is not a move.
        let was_live = self.phase.is_live();
        if matches!(next, Next::Stay) {
            self.obey_commands(context);
        }
        if was_live && self.phase.is_live() {
            self.run(context, fields[0].cell);
        }
        context.scenery = Scenery::Level(self.sky());
        self.compose(fields, context.now);
        self.coach.speak(&mut context.ui);
        announce_board(
            self.game.board(),
            matches!(self.phase, Phase::Paused(_)),
            self.game.ending().is_some(),
        );
        next
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.draw_picture(canvas);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        match self.phase {
            Phase::Introduction => controls_card::introduce(context),
            Phase::Ready { .. } | Phase::Running(_) => self.top_buttons(context),
            Phase::Paused(_) => self.pause_menu(context),
            Phase::Over { at, .. } if context.now >= at + RESULT_DELAY => self.result_menu(context),
            Phase::Over { .. } => Next::Stay,
        }
    }

    fn leave(&mut self, context: &mut Context) {
        match self.game.ending() {
            Some(_) => self.give_up(context),
            None => self.save(context),
        }
    }
}
