//! A well to try the controls in. Nothing in it counts, and it starts again when it fills.

use crate::context::{Context, Demand};
use crate::draw::{BoardScene, BoardView, Canvas, Field, Text, icon};
use crate::input::{Command, Device, DeviceShare};
use crate::platform::SECOND;
use crate::play::{Countdown, Pilot, Ticker, announce_board, top_button};
use crate::screen::{Next, Screen};
use crate::settings::{Hands, Switch};
use cairnfall_rules::{Board, BoardRules, Pace};
use macroquad::input::KeyCode;
use macroquad::math::Rect;
use std::borrow::Cow;

const CAPTION_HEIGHT: f32 = 26.0;
const COUNTDOWN: u64 = 3 * SECOND;

pub struct Trial {
    board: Board,
    view: BoardView,
    pilot: Pilot,
    /// With the time of its first tick. None while it stands still.
    ticker: Option<(Ticker, u64)>,
    /// Microseconds from when it is next played to that tick.
    wait: u64,
    countdown: Countdown,
    /// Where it is, what it shows there, and its caption.
    picture: Option<(Rect, Board, Cow<'static, str>)>,
}

impl Trial {
    pub fn new(hands: Hands, context: &Context) -> Self {
        Self {
            board: empty_board(context),
            view: BoardView::default(),
            pilot: Pilot::new(DeviceShare::All).with_hands(hands),
            ticker: None,
            wait: 0,
            countdown: Countdown::default(),
            picture: None,
        }
    }

    pub fn with_countdown(self, counts_down: bool) -> Self {
        Self { wait: if counts_down { COUNTDOWN } else { 0 }, ..self }
    }

    /// Plays one frame in `room`. Returns false once the player asks to stop.
    pub fn play(&mut self, context: &mut Context, room: Rect) -> bool {
        context.input.suspend_navigation();
        context.demand = Demand::Frames;
        // The press that started the trial is not a move.
        if self.ticker.is_some() {
            self.pilot.feed(context, field_in(&context.ui.canvas, room).cell);
        }
        let start = context.now + std::mem::take(&mut self.wait);
        let (ticker, start) = self.ticker.get_or_insert((Ticker::starting(start), start));
        let remaining = start.checked_sub(context.now).filter(|&remaining| remaining > 0);
        self.countdown.update(remaining, context.now, &mut context.audio);
        if remaining.is_some() {
            self.pilot.input.count_down(context.now);
        }
        while let Some(tick_time) = ticker.next_due(context.now) {
            self.pilot.input.end_countdown();
            let actions = self.pilot.input.actions(tick_time, &self.board);
            let ticked = self.board.tick(actions, &mut |event| {
                self.view.observe(&event);
                context.audio.play_event(&event);
            });
            self.pilot.input.used(ticked.used);
        }
        if self.board.is_over() || context.is_commanded(Command::Restart) {
            (self.board, self.view) = (empty_board(context), BoardView::default());
        }
        !context.ui.back()
    }

    pub fn stand_still(&mut self) {
        (self.ticker, self.countdown) = (None, Countdown::default());
        self.pilot.input.release_all();
    }

    /// Has it drawn in `room` in this turn.
    pub fn place(&mut self, context: &Context, room: Rect) {
        self.picture = Some((room, self.pilot.preview(context.now, &self.board), self.caption(context)));
    }

    pub fn draw_well(&mut self, canvas: &mut Canvas) {
        let Some((room, board, caption)) = self.picture.take() else { return };
        let field = field_in(canvas, room);
        self.view.draw(canvas, field, BoardScene::of(&board));
        let line = Rect { y: field.well.bottom() + 0.5 * field.cell, h: CAPTION_HEIGHT, ..room };
        canvas.text_in(&caption, line, Text::sized(14.0).centered());
        self.countdown.draw(canvas, &[field.eye_level()]);
        announce_board(&self.board, self.ticker.is_none(), false);
    }

    fn caption(&self, context: &Context) -> Cow<'static, str> {
        match context.input.last_device() {
            _ if self.ticker.is_none() => say!(trial_waiting).into(),
            Device::Touch => say!(trial_touch).into(),
            Device::Gamepad => say!(trial_gamepad).into(),
            Device::Keyboard | Device::Mouse => {
                say!(trial_keys, key = Switch::Key(KeyCode::Escape).label()).into()
            }
        }
    }
}

/// On a small screen the trial has all of it.
impl Screen for Trial {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        let room = self.pilot.room(context);
        let goes_on = self.play(context, room);
        self.place(context, room);
        if goes_on { Next::Stay } else { Next::Pop }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.draw_well(canvas);
        self.pilot.draw(canvas);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if top_button(context, 0, "back", say!(back), icon::LEFT) { Next::Pop } else { Next::Stay }
    }
}

fn empty_board(context: &Context) -> Board {
    Board::new(BoardRules { pace: Pace::Steady, ..BoardRules::default() }, context.random_seed())
}

fn field_in(canvas: &Canvas, room: Rect) -> Field {
    Field::fit(canvas, Rect { h: room.h - CAPTION_HEIGHT, ..room })
}
