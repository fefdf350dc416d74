//! A game for one, in any mode: playing, pausing, and what comes after.

mod coach;
mod figures;
mod keeping;
mod menus;
mod results;
mod rival;

use super::{Next, Screen, controls_card};
use crate::app::{Context, announce_board};
use crate::audio::Sound;
use crate::draw::{BoardScene, BoardView, Field, Scenery, icon, theme};
use crate::input::{Command, Hands};
use crate::play::{Alarm, Pilot, RESULT_DELAY, Ticker, banner, random_seed, top_button};
use cairnfall_records::Replay;
use cairnfall_rules::{Mode, Position, Solo};
use coach::Coach;
use keeping::{put_aside, record_unfinished, resume_zen};
use results::Results;
use rival::{Best, Ghost};

/// Microseconds to look at the board before it runs. Any move cuts them short.
const READY_MICROS: u64 = 1_000_000;
/// Zen is put aside this often, in case the game is killed.
const PIECES_BETWEEN_SAVES: u32 = 5;

enum Phase {
    /// The first game shows the controls.
    Introduction,
    Ready {
        until: u64,
    },
    Running(Ticker),
    Paused,
    Over {
        at: u64,
        results: Box<Results>,
    },
}

impl Phase {
    fn ready(context: &Context) -> Self {
        Self::Ready { until: context.now + READY_MICROS }
    }

    fn is_live(&self) -> bool {
        matches!(self, Self::Ready { .. } | Self::Running(_))
    }
}

pub struct SoloGame {
    game: Solo,
    phase: Phase,
    pilot: Pilot,
    view: BoardView,
    alarm: Alarm,
    coach: Coach,
    best: Best,
    ghost: Option<Ghost>,
}

impl SoloGame {
    /// With no seed it takes a new one, and Zen goes on from where it was left.
    pub fn new(mode: Mode, seed: Option<u64>, context: &mut Context) -> Self {
        let resumed = (mode == Mode::Zen && seed.is_none()).then(|| resume_zen(context)).flatten();
        let game = resumed.unwrap_or_else(|| Solo::new(mode, seed.unwrap_or_else(random_seed)));
        Self::of(Best::stored(game.mode(), context), game, context)
    }

    pub fn practice(position: Position, context: &mut Context) -> Self {
        Self::new(Mode::Practice(Box::new(position)), None, context)
    }

    /// The same pieces as a recorded solo game, beside its ghost. None, with a message, if it will not play.
    pub fn race(replay: &Replay, context: &mut Context) -> Option<Self> {
        let recorded = context.or_toast(replay.to_solo())?;
        let ghost = context.or_toast(Ghost::new(replay))?;
        let game = Solo::new(recorded.mode().clone(), recorded.seed());
        Some(Self { ghost: Some(ghost), ..Self::of(Best::of(replay, &recorded), game, context) })
    }

    fn of(best: Best, game: Solo, context: &mut Context) -> Self {
        context.start_game();
        let is_first_game = !context.settings.remembered.controls_shown;
        Self {
            phase: if is_first_game { Phase::Introduction } else { Phase::ready(context) },
            pilot: Pilot::new(Hands::Solo),
            view: BoardView::default(),
            alarm: Alarm::default(),
            coach: Coach::default(),
            best,
            ghost: None,
            game,
        }
    }

    fn restart(&mut self, same_pieces: bool, context: &mut Context) {
        record_unfinished(&self.game, context);
        let keeps_seed = same_pieces || self.ghost.is_some() || matches!(self.game.mode(), Mode::Practice(_));
        self.game =
            Solo::new(self.game.mode().clone(), if keeps_seed { self.game.seed() } else { random_seed() });
        match &mut self.ghost {
            Some(ghost) => ghost.rewind(),
            None => self.best = Best::stored(self.game.mode(), context),
        }
        self.look_afresh(context);
        put_aside(&self.game, context);
        context.audio.rewind();
    }

    fn undo(&mut self, context: &mut Context) {
        let undone = self.game.undo();
        context.audio.play(if undone { Sound::MenuBack } else { Sound::Refuse });
        if undone {
            self.look_afresh(context);
        }
    }

    /// The board has jumped: nothing that was shown or pressed for the old one carries over.
    fn look_afresh(&mut self, context: &Context) {
        (self.view, self.coach, self.phase) = (BoardView::default(), Coach::default(), Phase::ready(context));
        self.pilot.player.idle(context.now);
    }

    fn run(&mut self, context: &mut Context, field: Field) {
        self.pilot.feed(context, field.cell);
        if let Phase::Ready { until } = self.phase {
            let mut ready_board = self.game.board().clone();
            let actions = self.pilot.player.actions(context.now, self.game.board());
            if context.now >= until || actions.iter().any(|&action| ready_board.apply(action, &mut |_| {})) {
                self.phase = Phase::Running(Ticker::starting(context.now));
            }
        }
        let Phase::Running(ticker) = &mut self.phase else { return };
        let saves_before = self.game.board().tally().pieces / PIECES_BETWEEN_SAVES;
        while let Some(tick_time) = ticker.next_due(context.now) {
            let actions = self.pilot.player.actions(tick_time, self.game.board());
            let ticked = self.game.tick(actions, &mut |event| {
                self.view.observe(&event);
                context.audio.play_event(&event);
            });
            self.pilot.player.used(ticked.used);
        }
        self.alarm.watch(BoardScene::of(self.game.board()), &mut context.audio);
        // With no goal to hurry towards, the music keeps its pace.
        context.game_is_running(if self.game.mode().allows_undo() {
            self.game.board().level()
        } else {
            self.stage()
        });
        if self.game.ending().is_some() {
            self.finish(context);
        } else if self.game.board().tally().pieces / PIECES_BETWEEN_SAVES != saves_before {
            put_aside(&self.game, context);
        }
    }

    /// Sets the sky and the music: the level, or where that never changes, every ten rows.
    fn stage(&self) -> u32 {
        self.game.board().level().max(1 + self.game.board().tally().rows / 10)
    }

    fn finish(&mut self, context: &mut Context) {
        self.pilot.player.release_all();
        put_aside(&self.game, context);
        let results = Box::new(Results::record(&self.game, self.ghost.as_ref().map(|_| &self.best), context));
        context.audio.play(if results.is_triumph { Sound::Win } else { Sound::Loss });
        self.phase = Phase::Over { at: context.now, results };
    }

    fn pause(&mut self, context: &mut Context) {
        self.pilot.player.release_all();
        put_aside(&self.game, context);
        self.phase = Phase::Paused;
    }

    /// The keys and corner buttons that act on the game as a whole.
    fn obey_commands(&mut self, context: &mut Context) {
        let (is_live, is_relaxed) = (self.phase.is_live(), self.game.mode().allows_undo());
        let mut asked = |index, label, picture, command| {
            (is_live && top_button(context, index, label, picture)) || context.is_commanded(command)
        };
        let pause = asked(0, "Pause", icon::PAUSE, Command::Pause);
        let undo = is_relaxed && asked(1, "Undo", icon::UNDO, Command::Undo);
        let hint = is_relaxed && asked(2, "Hint", icon::HINT, Command::Hint);
        match self.phase {
            Phase::Introduction => return,
            _ if context.is_commanded(Command::Restart) => self.restart(false, context),
            _ if undo => self.undo(context),
            Phase::Paused if pause => self.phase = Phase::ready(context),
            _ if is_live && (pause || context.was_interrupted) => self.pause(context),
            _ if is_live && hint => self.coach.ask(self.game.board()),
            _ => return,
        }
        context.ui.ignore_back();
    }

    fn draw(&mut self, context: &mut Context, [field, ghost_field]: [Field; 2]) {
        let board = self.pilot.preview(context.now, self.game.board());
        let canvas = &mut context.ui.canvas;
        let covered = matches!(self.phase, Phase::Paused | Phase::Introduction);
        let advice = self.coach.advice(self.game.board()).filter(|_| !covered);
        let hint = advice.map(|advice| advice.piece);
        self.view.draw(canvas, field, BoardScene { covered, hint, ..BoardScene::of(&board) });
        if let Some(ghost) = &mut self.ghost {
            ghost.draw(canvas, ghost_field, self.game.board().ticks(), covered);
        }
        figures::draw(
            canvas,
            field,
            &self.game,
            &self.best,
            self.ghost.is_some() && !ghost_field.has_sides(),
        );
        let (center, size) = (field.eye_level(), 1.3 * field.cell);
        match &self.phase {
            _ if advice.is_some_and(|advice| advice.hold) => {
                banner(canvas, center, "HOLD FIRST", 0.7 * size, theme::INK)
            }
            Phase::Ready { .. } if !self.game.mode().allows_undo() => {
                banner(canvas, center, "READY", size, theme::ACCENT)
            }
            Phase::Over { at, .. } if context.now < at + RESULT_DELAY => {
                banner(canvas, center, &results::verdict(&self.game).to_uppercase(), size, theme::INK);
            }
            _ => {}
        }
        self.pilot.draw(context);
    }
}

impl Screen for SoloGame {
    fn name(&self) -> &'static str {
        "solo"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let (room, canvas) = (self.pilot.room(context), &context.ui.canvas);
        let fields = if self.ghost.is_some() {
            Field::pair(canvas, room, true)
        } else {
            [Field::fit(canvas, room); 2]
        };
        // The press that closes a menu is not a move.
        let was_live = self.phase.is_live();
        self.obey_commands(context);
        if was_live && self.phase.is_live() {
            self.run(context, fields[0]);
        }
        context.scenery = Scenery::Level(self.stage());
        self.draw(context, fields);
        announce_board(self.game.board(), matches!(self.phase, Phase::Paused), self.game.ending().is_some());
        match self.phase {
            Phase::Introduction => {
                controls_card::introduce(context, |context| self.phase = Phase::ready(context))
            }
            Phase::Paused => self.pause_menu(context),
            Phase::Over { at, .. } if context.now >= at + RESULT_DELAY => self.result_menu(context),
            _ => Next::Stay,
        }
    }

    fn leave(&mut self, context: &mut Context) {
        if *self.game.mode() == Mode::Zen {
            put_aside(&self.game, context)
        } else {
            record_unfinished(&self.game, context)
        }
    }
}
