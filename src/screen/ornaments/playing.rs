//! A game of Ornaments. The rules run a whole turn at once, and the view then catches up with them.

use super::hands::Hands;
use super::results::Results;
use super::view::{Layout, Touches, View, pane};
use super::{announce, draw_lines, menu};
use crate::app::Context;
use crate::audio::{Song, Sound};
use crate::draw::{Scenery, Text, icon, theme};
use crate::input::{Command, Device};
use crate::platform;
use crate::play::{RESULT_DELAY, random_seed, top_button};
use crate::screen::{Next, Screen};
use cairnfall_ornaments::{Event, Game, Size, Swap};
use cairnfall_records::{Replay, Slot};
use macroquad::math::{Rect, vec2};
use std::collections::VecDeque;

/// A player who has not moved for this long is shown a match.
const SECONDS_TO_HINT: f32 = 12.0;
/// How to swap is said for this many moves.
const MOVES_WITH_ADVICE: u32 = 2;

enum Phase {
    Running,
    Paused,
    Over { at: u64, results: Box<Results> },
}

pub struct Playing {
    game: Game,
    /// What the view has yet to show.
    events: VecDeque<Event>,
    view: View,
    hands: Hands,
    phase: Phase,
    /// Recorded with the last swap, so that quitting during its cascade loses nothing.
    results: Option<Box<Results>>,
    idle_seconds: f32,
}

impl Playing {
    /// With no seed it takes a new one. Any unfinished game moves to the replays.
    pub fn new(size: Size, seed: Option<u64>, context: &mut Context) -> Self {
        let library = &mut context.library;
        let moved = library.resume(Slot::Ornaments).and_then(|unfinished| {
            unfinished.map(|replay| library.save(&replay)).transpose()?;
            library.discard(Slot::Ornaments)
        });
        context.or_toast(moved);
        Self::resume(Game::new(size, seed.unwrap_or_else(random_seed)), context)
    }

    pub(super) fn resume(game: Game, context: &mut Context) -> Self {
        context.start_game();
        Self {
            events: VecDeque::new(),
            view: View::new(game.position().clone()),
            hands: Hands::new(game.size()),
            phase: Phase::Running,
            results: None,
            idle_seconds: 0.0,
            game,
        }
    }

    fn is_at_rest(&self) -> bool {
        self.events.is_empty() && self.view.is_ready()
    }

    fn run(&mut self, layout: &Layout, context: &mut Context) {
        self.read_hands(layout, context);
        self.view.advance(&context.ui.canvas, &mut context.audio);
        while let Some(event) = self.events.pop_front_if(|_| self.view.is_ready()) {
            self.view.begin(event, &context.ui.canvas, &mut context.audio);
        }
        self.idle_seconds += context.ui.canvas.frame_seconds();
        if context.is_commanded(Command::Hint) {
            self.idle_seconds = SECONDS_TO_HINT;
        }
        context.game_is_running(self.view.position().level);
        context.audio.insist_on(Song::Snowfall);

        // Escape is both Back and Pause. It puts down a tile first.
        let is_back = context.ui.back();
        let asks_pause = top_button(context, 0, "Pause", icon::PAUSE) || context.is_commanded(Command::Pause);
        if (is_back || asks_pause) && !(self.hands.let_go() && is_back) {
            self.phase = Phase::Paused;
        }
        let is_at_rest = self.is_at_rest();
        if let Some(results) = self.results.take_if(|_| is_at_rest) {
            context.audio.play(if results.is_best() { Sound::Win } else { Sound::Loss });
            self.phase = Phase::Over { at: context.now, results };
        }
    }

    fn read_hands(&mut self, layout: &Layout, context: &mut Context) {
        let (picked_before, zoom) = (self.hands.picked(), context.ui.canvas.zoom());
        let mut swap = None;
        for &step in context.input.navigation() {
            swap = swap.or(self.hands.step(step));
        }
        for pointer in context.input.pointers() {
            swap = swap.or(self.hands.point(pointer.id, pointer.phase, layout.place(pointer.at / zoom)));
        }
        if self.hands.picked().is_some_and(|picked| Some(picked) != picked_before) {
            context.audio.play(Sound::Pick);
        }
        // A swap aimed at tiles that are still moving would land on others.
        if let Some(swap) = swap.filter(|_| self.is_at_rest()) {
            self.play(swap, context);
        }
    }

    fn play(&mut self, swap: Swap, context: &mut Context) {
        let Ok(events) = self.game.play(swap) else { return };
        self.events.extend(events);
        self.idle_seconds = 0.0;
        let replay = Replay::ornaments(&self.game, context.player(), platform::unix_seconds());
        let kept = if self.game.is_over() {
            self.results = Some(Box::new(Results::record(replay, context)));
            context.library.discard(Slot::Ornaments)
        } else {
            context.library.keep(Slot::Ornaments, &replay)
        };
        context.or_toast(kept);
    }

    fn draw(&self, layout: &Layout, context: &mut Context) {
        let position = self.view.position();
        let wants_hint = self.idle_seconds >= SECONDS_TO_HINT && self.is_at_rest();
        let hint = wants_hint.then(|| position.board.matching_swaps().next()).flatten().map(Swap::cells);
        let is_running = matches!(self.phase, Phase::Running);
        let touches = if is_running { Touches { hint, ..self.hands.touches() } } else { Touches::default() };
        self.view.draw(&mut context.ui.canvas, layout, touches);
        if is_running && position.moves < MOVES_WITH_ADVICE {
            advise(layout, context);
        }
        if !is_running && !matches!(self.phase, Phase::Over { at, .. } if context.now < at + RESULT_DELAY) {
            // Tiles this bright would show through a dialog.
            context.ui.canvas.rect(layout.board, theme::NIGHT.fade(0.6));
        }
    }

    fn pause_menu(&mut self, context: &mut Context) -> Next {
        context.ui.dialog("Paused");
        if context.ui.primary_button("Resume") || context.ui.back() || context.is_commanded(Command::Pause) {
            self.phase = Phase::Running;
        }
        let next = if context.ui.button("Continue later") { Next::Pop } else { Next::Stay };
        context.ui.row(0.0);
        menu::rules(&mut context.ui);
        next
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        "ornaments"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        context.scenery = Scenery::Winter;
        let layout =
            Layout::fit(&context.ui.canvas, context.ui.safe_area, self.game.size(), vec2(150.0, 60.0));
        let was_paused = matches!(self.phase, Phase::Paused);
        match self.phase {
            Phase::Running => self.run(&layout, context),
            _ => self.view.advance(&context.ui.canvas, &mut context.audio),
        }
        self.draw(&layout, context);
        announce(self.view.position(), &layout, context.ui.canvas.zoom(), self.is_at_rest());
        match &self.phase {
            Phase::Paused if was_paused => self.pause_menu(context),
            Phase::Over { at, results } if context.now >= at + RESULT_DELAY => {
                results.show(&self.game, context)
            }
            _ => Next::Stay,
        }
    }
}

fn advise(layout: &Layout, context: &mut Context) {
    let advice = match context.input.last_device() {
        Device::Keyboard => "Move with the arrows. Space picks up a tile, and an arrow swaps it.",
        Device::Gamepad => "Move with the pad. The bottom button picks up a tile, and a direction swaps it.",
        Device::Mouse => "Drag a tile onto a neighbour, or click one and then the other.",
        Device::Touch => "Drag a tile onto a neighbour, or tap one and then the other.",
    };
    let style = Text::NOTE.size(14.0).color(theme::INK).centered();
    let lines = style.wrap(advice, layout.aside.w - 24.0);
    let area = Rect { h: lines.len() as f32 * style.line_height() + 20.0, ..layout.aside };
    pane(&mut context.ui.canvas, area);
    draw_lines(&mut context.ui.canvas, &lines, area.center(), style);
}
