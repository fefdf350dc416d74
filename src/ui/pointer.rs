//! The mouse or the first finger, read as clicks and drags.

use crate::input::{Phase, PointerEvent};
use macroquad::math::{Rect, Vec2};

/// A press that moves further than this, in points, is a drag.
const SLOP: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Drag {
    None,
    Across,
    Down,
}

#[derive(Clone, Copy)]
pub struct Press {
    id: u64,
    pub start: Vec2,
    pub at: Vec2,
    pub drag: Drag,
}

#[derive(Default)]
pub struct Pointer {
    pub press: Option<Press>,
    /// The press that ended in this frame.
    pub released: Option<Press>,
    /// Where the mouse moved to in this frame.
    pub hover: Option<Vec2>,
    /// How far the wheel and any drag moved the content down in this frame.
    pub wheel: f32,
    pub dragged: f32,
}

impl Pointer {
    pub fn read(&mut self, events: &[PointerEvent], wheel: f32, zoom: f32) {
        *self = Self { press: self.press, wheel: wheel / zoom, ..Self::default() };
        for event in events {
            let at = event.at / zoom;
            let own = self.press.as_mut().filter(|press| press.id == event.id);
            match (event.phase, own) {
                (Phase::Down, _) => {
                    self.press = Some(Press { id: event.id, start: at, at, drag: Drag::None })
                }
                (Phase::Move, Some(press)) => self.dragged += press.move_to(at),
                (Phase::Move, None) if event.id == PointerEvent::MOUSE => self.hover = Some(at),
                (Phase::Up, Some(press)) => {
                    press.move_to(at);
                    self.released = self.press.take();
                }
                (Phase::Cancel, Some(_)) => self.press = None,
                _ => {}
            }
        }
    }

    pub fn is_pressing(&self, area: Rect) -> bool {
        self.press.is_some_and(|press| press.is_on(area))
    }

    /// Where a click on `area` landed. It is used up, so that nothing else takes it.
    pub fn take_click(&mut self, area: Rect) -> Option<Vec2> {
        self.released.take_if(|press| press.is_on(area)).map(|press| press.at)
    }
}

impl Press {
    fn is_on(&self, area: Rect) -> bool {
        self.drag != Drag::Down && area.contains(self.start) && area.contains(self.at)
    }

    /// Returns how far that scrolls.
    fn move_to(&mut self, at: Vec2) -> f32 {
        let travel = at - self.start;
        if self.drag == Drag::None && travel.length() > SLOP {
            self.drag = if travel.x.abs() > travel.y.abs() { Drag::Across } else { Drag::Down };
        }
        let before = std::mem::replace(&mut self.at, at);
        if self.drag == Drag::Down { at.y - before.y } else { 0.0 }
    }
}
