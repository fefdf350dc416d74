//! A person at a board: their keys, gamepad and touch controls.

use super::touch_buttons;
use crate::context::Context;
use crate::draw::Canvas;
use crate::input::{Control, Device, DeviceShare, SeatInput, TouchPad};
use crate::platform::Request;
use crate::settings::Hands;
use cairnfall_rules::{Action, Board, Dial};
use macroquad::math::{Rect, Vec2};

/// In each frame: ask for the [`room`](Self::room) left for boards, [`feed`](Self::feed) it if the game is
/// running, take each tick's actions from [`input`](Self::input), and [`draw`](Self::draw).
pub struct Pilot {
    pub input: SeatInput,
    takes_touch: bool,
    pad: Option<TouchPad>,
    /// What the rules of the board that it last showed leave out.
    unused: &'static [Control],
    /// Whose handling it has, unless that is whoever is playing on this device.
    hands: Option<Hands>,
}

impl Pilot {
    pub fn new(share: DeviceShare) -> Self {
        Self {
            input: SeatInput::new(share),
            takes_touch: share == DeviceShare::All,
            pad: None,
            unused: &[],
            hands: None,
        }
    }

    pub fn with_hands(self, hands: Hands) -> Self {
        Self { hands: Some(hands), ..self }
    }

    /// The presses made in this game or round. One counts once however long it repeats, and so does a gesture.
    pub fn presses(&self) -> u32 {
        self.input.presses()
    }

    pub fn has_gestures(&self) -> bool {
        self.pad.is_some_and(|pad| pad.has_gestures())
    }

    /// Whether a touch at this point, in logical pixels, presses one of the touch buttons.
    pub fn has_button_at(&self, point: Vec2) -> bool {
        self.pad.is_some_and(|pad| pad.button_at(point).is_some())
    }

    /// The top of the touch buttons, if there are any, in logical pixels.
    pub fn thumb_line(&self) -> Option<f32> {
        self.pad?.buttons().map(|(_, area)| area.y).reduce(f32::min)
    }

    /// Lays out the touch controls, if the player is using a finger, and returns what is left of the screen.
    pub fn room(&mut self, context: &Context) -> Rect {
        let is_touching = self.takes_touch && context.input.last_device() == Device::Touch;
        self.pad = is_touching.then(|| touch_buttons::pad(context, &context.settings.touch, self.unused));
        self.pad.map_or(context.ui.safe_area, |pad| touch_buttons::room(&pad, context))
    }

    /// Takes in this frame's presses and touches. `cell` is the size of the board's cells, for gestures.
    pub fn feed(&mut self, context: &mut Context, cell: f32) {
        let hands = self.hands.clone().unwrap_or_else(|| Hands::of(&context.player()));
        self.input.feed(&context.input, &context.settings, context.settings.handling_of(&hands));
        if let Some(pad) = &self.pad {
            let vibration = self.input.feed_touches(&context.input, pad, cell * context.ui.canvas.zoom());
            context.requests.extend(vibration.map(Request::Vibrate));
        }
    }

    /// `board` with the presses that wait for its next tick. Drawing this shows a key in the very next frame,
    /// even on a screen with more frames than ticks.
    pub fn preview(&mut self, now: u64, board: &Board) -> Board {
        // A lesson that has no hold keeps the button, which its next step may want.
        self.unused = match (board.rules().half_turns, board.rule_set().get(Dial::Hold) != 0) {
            (true, true) => &[],
            (true, false) => &[Control::Hold],
            (false, true) => &[Control::Half],
            (false, false) => &[Control::Half, Control::Hold],
        };
        let mut shown = board.clone();
        for action in self.input.kept().chain(self.input.actions(now, board).iter().copied()) {
            if action == Action::HardDrop {
                shown.apply(Action::ToFloor, &mut |_| {});
                break;
            }
            shown.apply(action, &mut |_| {});
        }
        shown
    }

    /// Draws the touch buttons, if there are any.
    pub fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.area();
        let line = self.thumb_line().map(|line| line / canvas.zoom());
        canvas.thumb_line = line.filter(|&line| screen.h > screen.w && line > screen.h / 2.0);
        touch_buttons::draw(canvas, self.pad.as_ref(), &|control| self.input.is_held(control));
    }
}
