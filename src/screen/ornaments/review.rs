//! A replay of Ornaments, one event at a time.

use super::view::{Layout, Touches, View, pane};
use super::{announce, caption, draw_lines, fit_lines};
use crate::context::{Context, Demand};
use crate::draw::{Canvas, Scenery, Text, icon, inset};
use crate::platform;
use crate::play::top_button;
use crate::screen::records::Sharing;
use crate::screen::{Next, Screen};
use cairnfall_ornaments::{Event, Game, Position};
use cairnfall_records::Replay;
use macroquad::math::{Rect, Vec2, vec2};
use std::ops::Range;

const CONTROLS: Vec2 = vec2(250.0, 254.0);
/// Room for this many lines is kept, so that the buttons stay put.
const CAPTION_LINES: usize = 3;
const CAPTION_SIZE: f32 = 15.0;
/// Seconds that each event stays after it has been acted out, while the replay runs by itself.
const LINGER: f32 = 0.25;

pub struct Review {
    replay: Replay,
    first: Position,
    events: Vec<Event>,
    /// For each number of moves from none, how many events they make.
    move_ends: Vec<usize>,
    /// How many events the view has been through.
    shown: usize,
    view: View,
    layout: Layout,
    /// While it runs by itself: how long the event has lingered.
    running: Option<f32>,
}

impl Review {
    /// None, with a message, if it will not play.
    pub fn new(replay: Replay, context: &mut Context) -> Option<Self> {
        let recorded = context.or_toast(replay.to_ornaments())?;
        let mut game = Game::new(recorded.size(), recorded.seed());
        let (first, mut events, mut move_ends) = (game.position().clone(), Vec::new(), vec![0]);
        for &swap in recorded.swaps() {
            events.extend(game.play(swap).ok()?);
            move_ends.push(events.len());
        }
        let view = View::holding(first.clone(), None);
        let layout = Layout::fit(&context.ui.canvas, context.ui.safe_area, recorded.size(), CONTROLS);
        Some(Self { replay, first, events, move_ends, shown: 0, view, layout, running: None })
    }

    /// Returns whether there was another event.
    fn step_forward(&mut self, context: &mut Context) -> bool {
        let Some(event) = self.events.get(self.shown) else { return false };
        self.view.begin(event.clone(), &context.ui.canvas, &mut context.audio);
        self.shown += 1;
        true
    }

    fn jump(&mut self, shown: usize) {
        let mut position = self.first.clone();
        self.events[..shown].iter().for_each(|event| position.apply(event));
        self.view = View::holding(position, self.events[..shown].last().cloned());
        self.shown = shown;
    }

    /// The events of the move on show.
    fn turn(&self) -> Range<usize> {
        let moves = self.view.position().moves as usize;
        self.move_ends[moves.saturating_sub(1)]..self.move_ends[moves]
    }

    fn run(&mut self, context: &mut Context) {
        self.view.advance(&context.ui.canvas, &mut context.audio);
        if let Some(lingered) = self.running.filter(|_| self.view.is_ready()) {
            self.running = match lingered < LINGER {
                true => Some(lingered + context.ui.canvas.frame_seconds()),
                false => self.step_forward(context).then_some(0.0),
            };
        }
    }

    fn controls(&mut self, area: Rect, context: &mut Context) -> Next {
        let is_leaving = top_button(context, 0, "back", say!(back), icon::LEFT);
        context.ui.area("ornaments-replay", inset(area, 10.0));
        self.describe(context);

        let turn = self.turn();
        let place = say!(review_place, number = self.shown - turn.start, total = turn.len());
        let step = context.ui.stepper(
            "event",
            say!(review_event),
            if turn.is_empty() { say!(review_start) } else { &place },
        );
        match step {
            1 => _ = self.step_forward(context),
            -1 => self.jump(self.shown.saturating_sub(1)),
            _ => {}
        }
        let (mut moves, last) = (self.view.position().moves, self.move_ends.len() as u32 - 1);
        let place = say!(review_place, number = moves, total = last);
        let is_moved = context.ui.slider("move", say!(review_move), &place, &mut moves, 0..=last, 1);
        if is_moved {
            self.jump((moves as usize).checked_sub(1).map_or(0, |before| self.move_ends[before] + 1));
        }
        self.running.take_if(|_| step != 0 || is_moved);

        context.ui.columns(2);
        let (label, picture) = if self.running.is_some() {
            (say!(pause_button), icon::PAUSE)
        } else {
            (say!(review_play), icon::PLAY)
        };
        if context.ui.picture_button("play", label, picture) {
            self.running = self.running.xor(Some(LINGER));
            if self.shown == self.events.len() {
                self.jump(0);
            }
        }
        let next = if context.ui.button("share-link", say!(review_share_link)) {
            Sharing::Link.begin(&self.replay, context)
        } else {
            Next::Stay
        };
        if is_leaving { Next::Pop } else { next.or_back(context) }
    }

    fn describe(&self, context: &mut Context) {
        let caption = caption::of(self.events[..self.shown].last(), self.view.position().level);
        let height = CAPTION_LINES as f32 * Text::sized(CAPTION_SIZE).line_height();
        let (lines, style) = fit_lines(&caption, CAPTION_SIZE, vec2(context.ui.row_width(), height));
        let area = context.ui.row(height.max(lines.len() as f32 * style.line_height()));
        draw_lines(&mut context.ui.canvas, &lines, area.center(), style);
        platform::announce(|| serde_json::json!({ "caption": caption }));
    }
}

impl Screen for Review {
    fn name(&self) -> &'static str {
        "ornaments replay"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        context.scenery = Scenery::Winter;
        self.layout =
            Layout::fit(&context.ui.canvas, context.ui.safe_area, self.first.board.size(), CONTROLS);
        self.run(context);
        if self.running.is_some() || !self.view.is_ready() {
            context.demand = Demand::Frames;
        }
        announce(self.view.position(), &self.layout, context.ui.canvas.zoom(), self.view.is_ready());
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.layout, Touches::default());
        pane(canvas, self.layout.aside);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        self.controls(self.layout.aside, context)
    }
}
