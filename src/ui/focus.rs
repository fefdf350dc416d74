//! Which control has the focus, and how it moves.

use super::Ui;
use super::outline::Home;
use crate::audio::Sound;
use crate::input::Nav;
use macroquad::math::{Rect, Vec2};

/// What a control does with the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Button,
    /// Left and Right change its value instead of moving the focus.
    Value,
    /// It takes the keyboard, so the mouse must click it, not just pass over.
    Typed,
}

/// Where a control was drawn.
pub struct Spot {
    pub area: Rect,
    pub kind: Kind,
}

/// What happened to a control in this frame.
#[derive(Clone, Copy, Default)]
pub struct Response {
    pub has_focus: bool,
    /// It has the focus, and the player's device needs to see that.
    pub is_lit: bool,
    pub is_pressed: bool,
    pub is_accepted: bool,
    pub click: Option<Vec2>,
    /// −1 for Left and 1 for Right.
    pub nudge: i32,
}

impl Response {
    pub fn is_used(self) -> bool {
        self.is_accepted || self.click.is_some()
    }
}

impl Ui {
    /// Makes `area` the next control of the open pane.
    pub(super) fn control(&mut self, id: &str, label: &str, area: Rect, kind: Kind) -> Response {
        let index = self.pane.as_ref().map_or(0, |pane| self.memories[pane.memory].spots.len());
        self.note_control(id, label, area, Home::Spot(index));
        let Some(pane) = &self.pane else { return Response::default() };
        let memory = &mut self.memories[pane.memory];
        memory.spots.push(Spot { area, kind });
        if !pane.is_active {
            return Response::default();
        }
        let shown = pane.viewport.intersect(area).unwrap_or_default();
        let click = self.pointer.take_click(shown);
        let follows_mouse = kind != Kind::Typed && !self.is_typing;
        if click.is_some() || (follows_mouse && self.pointer.hover.is_some_and(|at| shown.contains(at))) {
            (memory.focus, memory.was_pointed_at, self.loose_focus) = (index, true, None);
        }
        let has_focus = memory.focus == index && self.loose_focus.is_none();
        let step =
            self.step.take_if(|step| has_focus && matches!(step, Nav::Accept | Nav::Left | Nav::Right));
        if click.is_some() || step.is_some() {
            self.note_act();
        }
        Response {
            has_focus,
            is_lit: has_focus && self.shows_focus,
            is_pressed: self.pointer.is_pressing(shown),
            is_accepted: step == Some(Nav::Accept),
            click,
            nudge: i32::from(step == Some(Nav::Right)) - i32::from(step == Some(Nav::Left)),
        }
    }

    /// Takes the next step for the active pane: it moves the focus, or waits for the control that has it.
    pub(super) fn take_step(&mut self, memory: usize, viewport: Rect) {
        let memory = &mut self.memories[memory];
        let is_for_pane = |step: &mut Nav| !matches!(step, Nav::Back | Nav::Next | Nav::Previous);
        let Some(step) = self.steps.pop_front_if(|step| self.step.is_none() && is_for_pane(step)) else {
            return;
        };
        let takes_sideways = memory.spots.get(memory.focus).is_some_and(|spot| spot.kind != Kind::Button);
        let direction = match step {
            Nav::Up => Vec2::NEG_Y,
            Nav::Down => Vec2::Y,
            Nav::Left if !takes_sideways => Vec2::NEG_X,
            Nav::Right if !takes_sideways => Vec2::X,
            _ => {
                self.step = Some(step);
                return;
            }
        };
        let next = neighbour(&memory.spots, memory.focus, direction);
        if memory.scroll_towards(next, direction.y, viewport) {
            return;
        }
        if let Some(next) =
            next.or_else(|| wrapped(&memory.spots, direction)).filter(|&next| next != memory.focus)
        {
            memory.focus = next;
            memory.reveal(memory.spots[next].area);
            self.sounds.push(Sound::MenuMove);
        }
    }
}

/// The nearest control in `direction`: in the same row sideways, and in the nearest row up or down.
fn neighbour(spots: &[Spot], from: usize, direction: Vec2) -> Option<usize> {
    let from = spots.get(from)?.area;
    let cost = |to: Rect| {
        let ahead = (to.center() - from.center()).dot(direction);
        let shares_row = (to.center().y - from.center().y).abs() < (to.h + from.h) / 4.0;
        let aside = (to.x - from.x).abs();
        (ahead > 0.0 && shares_row == (direction.y == 0.0)).then_some((ahead * 100.0 + aside) as u32)
    };
    let costs = spots.iter().enumerate().filter_map(|(index, spot)| Some((cost(spot.area)?, index)));
    costs.min().map(|(_, index)| index)
}

fn wrapped(spots: &[Spot], direction: Vec2) -> Option<usize> {
    let last = spots.len().checked_sub(1)?;
    (direction.y != 0.0).then_some(if direction.y > 0.0 { 0 } else { last })
}
