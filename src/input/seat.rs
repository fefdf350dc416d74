//! One seat's presses, as the actions of each tick.

use super::frame::Frame;
use super::{Control, Input, Source, TouchPad};
use crate::settings::{Purpose, Set, Settings, Switch};
use cairnfall_controls::{ButtonFingers, Controller, Gestures, Handling, Phase, Point, Touch};
use cairnfall_rules::{Action, Board};

/// Milliseconds of vibration.
const TAP_BUZZ: u32 = 8;
const DROP_BUZZ: u32 = 20;

/// Which devices a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceShare {
    /// All of them.
    All,
    /// Those of the person in this `place`, from 0, `of` two to four who share them.
    Part { place: usize, of: usize },
}

impl DeviceShare {
    pub const MOST_PEOPLE: usize = 4;

    pub fn new(place: usize, of: usize) -> Self {
        if of > 1 { Self::Part { place, of } } else { Self::All }
    }

    /// The first two people have half the keyboard each.
    pub fn keys(self) -> Option<Set> {
        match self {
            Self::All => Some(Set::Keys),
            Self::Part { place, .. } => [Set::LeftKeys, Set::RightKeys].get(place).copied(),
        }
    }

    /// None if any will do. Those who have no keys get the first pads.
    pub fn gamepad(self) -> Option<usize> {
        let Self::Part { place, of } = self else { return None };
        Some((place + of - 2) % of)
    }

    fn purpose_of(self, source: Source, settings: &Settings) -> Option<Purpose> {
        let set = match source.switch {
            Switch::Key(_) => self.keys()?,
            Switch::Button(_) if self.gamepad().is_none_or(|own| own == source.gamepad) => Set::Gamepad,
            Switch::Button(_) => return None,
        };
        settings.bindings.purpose(set, source.switch)
    }
}

/// What is holding a control down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Switch(Source),
    Finger(u64),
}

/// Turns one seat's presses into the actions of each tick.
///
/// In each frame of play, [`feed`](Self::feed) it. Then for each tick give the board its
/// [`actions`](Self::actions), and say how many were [`used`](Self::used).
pub struct SeatInput {
    share: DeviceShare,
    controller: Controller,
    held: Vec<(Holder, Control)>,
    fingers: ButtonFingers,
    gestures: Gestures,
    /// The fingers whose gesture has been counted as a press.
    counted_fingers: Vec<u64>,
    presses: u32,
    /// Presses that no tick has taken yet.
    unplayed: u32,
}

impl SeatInput {
    pub fn new(share: DeviceShare) -> Self {
        let (controller, held, fingers, gestures, counted_fingers) = Default::default();
        Self { share, controller, held, fingers, gestures, counted_fingers, presses: 0, unplayed: 0 }
    }

    /// Takes this frame's keys and gamepad buttons.
    pub fn feed(&mut self, input: &Input, settings: &Settings, handling: Handling) {
        self.controller.set_handling(handling);
        self.feed_frame(&input.frame, settings);
    }

    /// How many times this seat pressed Aim in this frame.
    pub fn aim_presses(&self, input: &Input, settings: &Settings) -> usize {
        let is_aim = |source| self.share.purpose_of(source, settings) == Some(Purpose::Aim);
        input.frame.changes.iter().filter(|&&(source, is_down)| is_down && is_aim(source)).count()
    }

    /// Takes this frame's touches and clicks, while `pad` is on show over a board whose cells are `cell` wide.
    /// Returns the milliseconds for which the device should vibrate.
    pub fn feed_touches(&mut self, input: &Input, pad: &TouchPad, cell: f32) -> Option<u32> {
        self.feed_pointers(&input.frame, pad, cell).filter(|_| pad.vibrates)
    }

    /// The actions for the tick of `board` that ends at `end`, on the clock that [`Input::read`] is given.
    /// Everything fed so far is among them, even if the tick ends before it happened.
    pub fn actions(&mut self, end: u64, board: &Board) -> &[Action] {
        if board.ticks() == 0 {
            self.presses = 0;
        }
        self.gestures.watch(board);
        self.controller.hurry();
        self.controller.actions(end, board)
    }

    /// The board took the first `count` actions. The rest come first in the next tick.
    pub fn used(&mut self, count: usize) {
        self.controller.used(count);
        self.presses += std::mem::take(&mut self.unplayed);
    }

    /// How many the board has been given since its first tick.
    pub fn presses(&self) -> u32 {
        self.presses
    }

    /// For a frame in which the board cannot run: held keys charge, and presses are forgotten.
    pub fn idle(&mut self, now: u64) {
        self.controller.hurry();
        self.controller.idle(now);
        self.unplayed = 0;
    }

    /// The same in a countdown, where the handling may keep turns and a hold for the first piece.
    pub fn count_down(&mut self, now: u64) {
        self.controller.hurry();
        self.controller.count_down(now);
        let charging =
            [Control::Left, Control::Right, Control::SoftDrop].map(|control| self.is_held(control));
        self.unplayed = self.kept().count() as u32 + charging.map(u32::from).iter().sum::<u32>();
    }

    /// What the countdown has kept so far.
    pub fn kept(&self) -> impl Iterator<Item = Action> + use<> {
        self.controller.kept()
    }

    /// Call before each tick that may be the first after a countdown.
    pub fn end_countdown(&mut self) {
        if self.controller.is_counting_down() {
            self.controller.start();
        }
    }

    /// For a board that waits: whether it must run now, because a move has been made or its time `is_up`.
    pub fn starts(&mut self, now: u64, board: &Board, is_up: bool) -> bool {
        let mut tried = board.clone();
        let starts = self.actions(now, board).iter().any(|&action| tried.apply(action, &mut |_| {})) || is_up;
        if starts {
            self.controller.start();
        }
        starts
    }

    /// Lets go of everything, as for a pause.
    pub fn release_all(&mut self) {
        *self = Self { presses: self.presses, ..Self::new(self.share) };
    }

    pub fn is_held(&self, control: Control) -> bool {
        self.held.iter().any(|(_, held)| *held == control)
    }

    pub(super) fn feed_frame(&mut self, frame: &Frame, settings: &Settings) {
        for &(source, is_down) in &frame.changes {
            match self.share.purpose_of(source, settings) {
                Some(Purpose::Control(control)) if is_down => {
                    self.press(Holder::Switch(source), control, frame.event_time)
                }
                _ => self.release(Holder::Switch(source), frame.event_time),
            }
        }
        // A release can fall in a frame that this player was not fed.
        let is_stale =
            |holder: &Holder| matches!(holder, Holder::Switch(source) if !frame.down.contains(source));
        while let Some(holder) = self.held.iter().map(|held| held.0).find(is_stale) {
            self.release(holder, frame.event_time);
        }
        // So can a press, of a turn or a hold that is then held for the next piece.
        for &source in &frame.down {
            use Control::{Anticlockwise, Clockwise, Half, Hold};
            if !self.held.iter().any(|held| held.0 == Holder::Switch(source))
                && let Some(Purpose::Control(control @ (Clockwise | Anticlockwise | Half | Hold))) =
                    self.share.purpose_of(source, settings)
            {
                self.held.push((Holder::Switch(source), control));
                self.controller.already_down(control, frame.event_time);
            }
        }
    }

    pub(super) fn feed_pointers(&mut self, frame: &Frame, pad: &TouchPad, cell: f32) -> Option<u32> {
        let mut vibration = None;
        let mut buzz = |is_drop| vibration = vibration.max(Some(if is_drop { DROP_BUZZ } else { TAP_BUZZ }));
        for pointer in &frame.pointers {
            let touch = Touch {
                finger: pointer.id,
                phase: pointer.phase,
                at: Point { x: pointer.at.x, y: pointer.at.y },
            };
            let Some(layout) = &pad.layout else {
                for action in self.gestures.touch(touch, frame.event_time, pad.screen, cell) {
                    if !self.counted_fingers.contains(&pointer.id) {
                        self.counted_fingers.push(pointer.id);
                        self.unplayed += 1;
                    }
                    self.controller.act(action, frame.event_time);
                    if action != Action::SoftDrop {
                        buzz(action == Action::HardDrop);
                    }
                }
                self.counted_fingers.retain(|&finger| finger != pointer.id || pointer.phase == Phase::Move);
                continue;
            };
            let change = self.fingers.touch(touch, layout);
            if change.released.is_some() {
                self.release(Holder::Finger(pointer.id), frame.event_time);
            }
            if let Some(control) = change.pressed {
                self.press(Holder::Finger(pointer.id), control, frame.event_time);
                buzz(control == Control::HardDrop);
            }
        }
        vibration
    }

    fn press(&mut self, holder: Holder, control: Control, at: u64) {
        self.held.push((holder, control));
        self.controller.press(control, at);
        self.unplayed += 1;
    }

    /// A control comes up when the last of its holders does.
    fn release(&mut self, holder: Holder, at: u64) {
        let Some(place) = self.held.iter().position(|held| held.0 == holder) else { return };
        let (_, control) = self.held.swap_remove(place);
        if !self.is_held(control) {
            self.controller.release(control, at);
        }
    }
}
