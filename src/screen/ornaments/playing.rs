//! A game of Ornaments. The rules run a whole turn at once, and the view then catches up with them.

use super::results::Results;
use super::swapper::Swapper;
use super::view::{Layout, Touches, View, pane};
use super::{announce, draw_lines, fit_lines, menu};
use crate::audio::{Song, Sound};
use crate::context::Context;
use crate::draw::{Canvas, Scenery, theme};
use crate::input::{Command, Device, Nav};
use crate::play::{Autosave, PauseChoice, PauseMenu, RESULT_DELAY, must_pause, pause_button};
use crate::screen::settings::SettingsMenu;
use crate::screen::{Next, Screen, unfinished};
use crate::settings::Switch;
use cairnfall_ornaments::{Event, Game, Size, Swap};
use cairnfall_records::{Replay, Unfinished};
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use std::collections::VecDeque;

/// A player who has not moved for this long is shown a match.
const SECONDS_TO_HINT: f32 = 12.0;
/// How to swap is said for this many moves.
const MOVES_WITH_ADVICE: u32 = 2;
const ASIDE: Vec2 = vec2(150.0, 60.0);

enum Phase {
    Running,
    Paused(PauseMenu),
    /// Its result shows from this time on.
    Over(u64, Box<Results>),
}

pub struct Playing {
    game: Game,
    autosave: Autosave,
    /// What the view has yet to show.
    events: VecDeque<Event>,
    view: View,
    layout: Layout,
    swapper: Swapper,
    phase: Phase,
    /// Recorded with the last swap, so that quitting during its cascade loses nothing.
    results: Option<Box<Results>>,
    idle_seconds: f32,
    advice: Option<String>,
    has_menu: bool,
}

impl Playing {
    /// With no seed it takes a new one.
    pub fn new(size: Size, seed: Option<u64>, context: &mut Context) -> Self {
        let game = Game::new(size, seed.unwrap_or_else(|| context.random_seed()));
        Self::of(Autosave::begin(record(&game, context), context), game, context)
    }

    /// None, with a message, if it will not play.
    pub fn resume(unfinished: Unfinished, context: &mut Context) -> Option<Self> {
        let game = context.or_toast(unfinished.replay.to_ornaments())?;
        let mut resumed = Self::of(Autosave::resume(unfinished, context), game, context);
        resumed.save(context);
        Some(resumed)
    }

    fn of(autosave: Autosave, game: Game, context: &mut Context) -> Self {
        context.start_game();
        Self {
            autosave,
            events: VecDeque::new(),
            view: View::new(game.position().clone()),
            layout: Layout::fit(&context.ui.canvas, context.ui.safe_area, game.size(), ASIDE),
            swapper: Swapper::new(game.size()),
            phase: Phase::Running,
            results: None,
            idle_seconds: 0.0,
            advice: None,
            has_menu: false,
            game,
        }
    }

    fn is_at_rest(&self) -> bool {
        self.events.is_empty() && self.view.is_ready()
    }

    fn run(&mut self, context: &mut Context) {
        self.read_swaps(context);
        while let Some(event) = self.events.pop_front_if(|_| self.view.is_ready()) {
            if let Event::LevelRose(level) = event {
                context.ui.announce(say!(spoken_level, level));
            }
            self.view.begin(event, &context.ui.canvas, &mut context.audio);
        }
        self.idle_seconds += context.ui.canvas.frame_seconds();
        if context.is_commanded(Command::Hint) {
            self.idle_seconds = SECONDS_TO_HINT;
        }
        context.game_is_running(self.view.position().level);
        context.audio.insist_on(Song::Snowfall);

        // Escape is both Back and Pause. It puts down a tile first.
        let is_back = context.ui.back() && !context.input.went_back();
        if (must_pause(context) || is_back) && !(self.swapper.let_go() && is_back) {
            self.pause(context);
        } else if self.is_at_rest() {
            self.finish(context.now + RESULT_DELAY, context);
        }
    }

    /// In the last move there is nothing left to pause, so the result comes at once.
    fn pause(&mut self, context: &mut Context) {
        self.swapper.let_go();
        self.phase = Phase::Paused(PauseMenu::default());
        self.finish(context.now, context);
    }

    fn finish(&mut self, shown_at: u64, context: &mut Context) {
        let Some(results) = self.results.take() else { return };
        if !self.is_at_rest() {
            (self.view, self.events) = (View::new(self.game.position().clone()), VecDeque::new());
        }
        context.audio.play(if results.outcome.is_best() { Sound::Win } else { Sound::Loss });
        context.ui.announce(results.outcome.spoken());
        self.phase = Phase::Over(shown_at, results);
    }

    /// While tiles move, none can be picked up: by the time it was swapped, it would be another.
    fn read_swaps(&mut self, context: &mut Context) {
        let (picked_before, zoom, is_at_rest) =
            (self.swapper.picked(), context.ui.canvas.zoom(), self.is_at_rest());
        let mut swap = None;
        for &step in context.input.navigation().iter().filter(|&&step| is_at_rest || step != Nav::Accept) {
            swap = swap.or(self.swapper.step(step));
        }
        for pointer in context.input.pointers().iter().filter(|_| is_at_rest) {
            swap =
                swap.or(self.swapper.point(pointer.id, pointer.phase, self.layout.place(pointer.at / zoom)));
        }
        if self.swapper.picked().is_some_and(|picked| Some(picked) != picked_before) {
            context.audio.play(Sound::Pick);
        }
        if let Some(events) = swap.and_then(|swap| self.game.play(swap).ok()) {
            self.swapper.let_go();
            self.events.extend(events);
            self.idle_seconds = 0.0;
            self.autosave.note_play();
            self.save(context);
        }
    }

    fn save(&mut self, context: &mut Context) {
        let replay = record(&self.game, context);
        if self.game.is_over() {
            let standing = self.autosave.conclude(replay, context);
            self.results = Some(Box::new(Results::new(&self.game, self.autosave.replay().clone(), standing)));
        } else {
            self.autosave.save(replay, context);
        }
    }

    fn advice(&self, device: Device) -> Option<String> {
        let position = self.view.position();
        if !matches!(self.phase, Phase::Running) || position.moves >= MOVES_WITH_ADVICE {
            return None;
        }
        let how = match device {
            Device::Keyboard => &say!(ornaments_how_keys, key = Switch::Key(KeyCode::Space).label()),
            Device::Gamepad => say!(ornaments_how_gamepad),
            Device::Mouse => say!(ornaments_how_mouse),
            Device::Touch => say!(ornaments_how_touch),
        };
        let has_lines = position.moves == 0 && !position.board.lines().is_empty();
        Some(if has_lines {
            say!(sentences, first = how, second = say!(ornaments_first_lines))
        } else {
            how.to_owned()
        })
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        "ornaments"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        context.scenery = Scenery::Winter;
        self.layout = Layout::fit(&context.ui.canvas, context.ui.safe_area, self.game.size(), ASIDE);
        self.view.advance(&context.ui.canvas, &mut context.audio);
        // Every move is saved, so a game that is only waiting for one can follow another window too.
        let next = match self.game.is_over() {
            true => Next::Stay,
            false => unfinished::follow_other_windows(&mut self.autosave, context),
        };
        if matches!((&self.phase, &next), (Phase::Running, Next::Stay)) {
            self.run(context);
        }
        self.advice = self.advice(context.input.last_device());
        self.has_menu = match self.phase {
            Phase::Running => false,
            Phase::Paused(_) => true,
            Phase::Over(shown_at, _) => context.now >= shown_at,
        };
        announce(self.view.position(), &self.layout, context.ui.canvas.zoom(), self.is_at_rest());
        next
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let wants_hint = self.idle_seconds >= SECONDS_TO_HINT && self.is_at_rest();
        let hint =
            wants_hint.then(|| self.view.position().board.matching_swaps().next()).flatten().map(Swap::cells);
        let is_running = matches!(self.phase, Phase::Running);
        let touches =
            if is_running { Touches { hint, ..self.swapper.touches() } } else { Touches::default() };
        self.view.draw(canvas, &self.layout, touches);
        if let Some(advice) = &self.advice {
            let (aside, padding) = (self.layout.aside, vec2(24.0, 16.0));
            let room = vec2(aside.w, canvas.area().bottom() - aside.y) - padding;
            let (lines, style) = fit_lines(advice, 14.0, room);
            let area = Rect { h: lines.len() as f32 * style.line_height() + padding.y, ..aside };
            pane(canvas, area);
            draw_lines(canvas, &lines, area.center(), style);
        }
        if self.has_menu {
            // Tiles this bright would show through a dialog.
            canvas.rect(self.layout.board, theme::NIGHT.fade(0.6));
        }
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let choice = match &mut self.phase {
            Phase::Running if pause_button(context) => {
                self.pause(context);
                None
            }
            Phase::Paused(pause_menu) => {
                pause_menu.show(context, &self.autosave, !self.game.swaps().is_empty(), |context| {
                    menu::rules(&mut context.ui);
                    None
                })
            }
            Phase::Over(_, results) if self.has_menu => return results.show(&self.game, context),
            _ => None,
        };
        match choice {
            Some(PauseChoice::Resume) => self.phase = Phase::Running,
            Some(PauseChoice::Settings) => return Next::push(SettingsMenu),
            Some(PauseChoice::GiveUp) => {
                self.autosave.give_up(record(&self.game, context), context);
                return Next::Pop;
            }
            Some(PauseChoice::Leave) => return Next::Pop,
            Some(PauseChoice::Restart { .. }) | None => {}
        }
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        self.autosave.save(record(&self.game, context), context);
    }
}

fn record(game: &Game, context: &Context) -> Replay {
    Replay::ornaments(game, context.player(), context.clock.unix_seconds())
}
