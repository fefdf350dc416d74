//! A well to try the controls in. Nothing in it counts, and it starts again when it fills.

use crate::app::{Context, announce_board};
use crate::draw::{BoardScene, BoardView, Field, Text, icon};
use crate::input::{Command, Device, Hands};
use crate::play::{Pilot, Ticker, random_seed, top_button};
use crate::screen::{Next, Screen};
use cairnfall_rules::{Board, BoardRules, Pace};
use macroquad::math::Rect;

const CAPTION_HEIGHT: f32 = 26.0;

pub struct Trial {
    board: Board,
    view: BoardView,
    pilot: Pilot,
    /// None while it stands still.
    ticker: Option<Ticker>,
}

impl Trial {
    pub fn new() -> Self {
        Self {
            board: empty_board(),
            view: BoardView::default(),
            pilot: Pilot::new(Hands::Solo),
            ticker: None,
        }
    }

    /// Plays one frame in `room`. Returns false once the player asks to stop.
    pub fn play(&mut self, context: &mut Context, room: Rect) -> bool {
        context.input.suspend_navigation();
        // The press that started the trial is not a move.
        if self.ticker.is_some() {
            self.pilot.feed(context, field_in(context, room).cell);
        }
        let ticker = self.ticker.get_or_insert(Ticker::starting(context.now));
        while let Some(tick_time) = ticker.next_due(context.now) {
            let actions = self.pilot.player.actions(tick_time, &self.board);
            let ticked = self.board.tick(actions, &mut |event| {
                self.view.observe(&event);
                context.audio.play_event(&event);
            });
            self.pilot.player.used(ticked.used);
        }
        if self.board.is_over() || context.is_commanded(Command::Restart) {
            (self.board, self.view) = (empty_board(), BoardView::default());
        }
        !context.ui.back()
    }

    pub fn stand_still(&mut self) {
        self.ticker = None;
        self.pilot.player.release_all();
    }

    pub fn draw(&mut self, context: &mut Context, room: Rect) {
        let (field, caption) = (field_in(context, room), self.caption(context));
        let board = self.pilot.preview(context.now, &self.board);
        let canvas = &mut context.ui.canvas;
        self.view.draw(canvas, field, BoardScene::of(&board));
        let line = Rect { y: field.well.bottom() + 0.5 * field.cell, h: CAPTION_HEIGHT, ..room };
        canvas.text_in(caption, line, Text::sized(14.0).centered());
        announce_board(&self.board, self.ticker.is_none(), false);
    }

    fn caption(&self, context: &Context) -> &'static str {
        match context.input.last_device() {
            _ if self.ticker.is_none() => "Choose Try it to play here",
            Device::Touch => "Nothing here counts",
            Device::Gamepad => "Your pad plays here. Start stops.",
            Device::Keyboard | Device::Mouse => "Your keys play here. Esc stops.",
        }
    }
}

/// On a small screen the trial has all of it.
impl Screen for Trial {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let room = self.pilot.room(context);
        let goes_on = !top_button(context, 0, "Back", icon::LEFT) && self.play(context, room);
        self.draw(context, room);
        self.pilot.draw(context);
        if goes_on { Next::Stay } else { Next::Pop }
    }
}

fn empty_board() -> Board {
    Board::new(BoardRules { pace: Pace::Steady, ..BoardRules::default() }, random_seed())
}

fn field_in(context: &Context, room: Rect) -> Field {
    Field::fit(&context.ui.canvas, Rect { h: room.h - CAPTION_HEIGHT, ..room })
}
