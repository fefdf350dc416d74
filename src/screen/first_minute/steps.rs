//! The three pieces of the first minute, and what to do next with the one in play.

use super::prompt::Hands;
use crate::context::Context;
use crate::input::Control;
use crate::screen::Next;
use crate::screen::training::{After, Course, Manner};
use cairnfall_controls::ButtonPlan;
use cairnfall_rules::{Action, Facing, Kind, Piece};
use cairnfall_training::{Attempt, Challenge};
use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

/// Each goes on from the last, and the third empties the well. Every outline lies against a wall, so that a held
/// key cannot overshoot it, and the T needs a half turn, which is the same either way round.
const STEPS: [&str; 3] = [
    "queue: TISI \n hold: no \n goal: outlines \n limit: pieces 1 \n tttXXX.... \n XtXXXX....",
    "queue: ISI \n hold: no \n goal: outlines \n limit: pieces 1 \n TTTXXX.... \n XTXXXXiiii",
    "queue: SI \n goal: outlines \n limit: pieces 1 \n TTTXXXiiii",
];
const CLEARING_STEP: usize = 1;

/// What the screen around the course needs to know.
#[derive(Default)]
pub struct Showing {
    /// The control to use now, and the prompt that says so.
    pub cue: Option<(Control, String)>,
    pub done_at: Option<u64>,
}

pub struct Steps {
    step: usize,
    has_gestures: bool,
    showing: Rc<RefCell<Showing>>,
}

impl Steps {
    pub fn new(has_gestures: bool, showing: Rc<RefCell<Showing>>) -> Self {
        Self { step: 0, has_gestures, showing }
    }
}

impl Course for Steps {
    fn title(&self) -> String {
        let (step, steps) = (self.step + 1, STEPS.len());
        if self.has_gestures { say!(first_gestures_step, step, steps) } else { say!(first_step, step, steps) }
    }

    fn prompt(&self, attempt: &Attempt, context: &Context) -> Option<String> {
        let mut showing = self.showing.borrow_mut();
        let Showing { cue, done_at: None } = &mut *showing else { return None };
        if let Some(control) = next_control(attempt) {
            let hands = Hands::of(self.has_gestures, context);
            let control = match control {
                Control::Clockwise if hands == Hands::Buttons => {
                    quickest_turn(attempt, &context.settings.touch.buttons)
                }
                _ => control,
            };
            let mut words = hands.prompt(control, context);
            if self.step == CLEARING_STEP && matches!(control, Control::Left | Control::Right) {
                words = say!(sentences, first = say!(controls_fill_a_row), second = words);
            }
            *cue = Some((control, words));
        }
        cue.as_ref().map(|(_, words)| words.clone())
    }

    fn challenge(&self) -> Option<Challenge> {
        STEPS[self.step].parse().ok()
    }

    fn conclude(&mut self, attempt: &Attempt, context: &mut Context) -> After {
        if attempt.is_success() && self.step + 1 == STEPS.len() {
            self.showing.borrow_mut().done_at.get_or_insert(context.now);
            return After::Result;
        }
        self.step += usize::from(attempt.is_success());
        After::FlowOn
    }

    fn verdict(&self, attempt: &Attempt) -> Option<(bool, String)> {
        (!attempt.is_success()).then(|| (false, say!(first_again).to_owned()))
    }

    fn next_label(&self, _attempt: &Attempt) -> Option<&'static str> {
        Some(say!(first_skip))
    }

    fn advance(&mut self, _context: &mut Context) -> Next {
        Next::Pop
    }

    fn manner(&self) -> Manner {
        Manner::Prompted
    }

    fn teaches_controls(&self) -> bool {
        true
    }
}

/// None between two pieces. A piece that is stuck in the stack is to be dropped, which sets the step up again.
fn next_control(attempt: &Attempt) -> Option<Control> {
    let (board, outlines) = (attempt.board(), attempt.outlines());
    let piece = board.piece().filter(|_| attempt.outcome().is_none())?;
    let kind = outlines.first()?.kind?;
    if piece.kind != kind {
        return Some(Control::Hold);
    }
    let cells: Vec<_> = outlines.iter().map(|outline| (outline.x.into(), outline.y.into())).collect();
    let cells = cells.try_into().ok()?;
    let target = Facing::ALL.into_iter().find_map(|facing| Piece::from_cells(kind, facing, cells))?;
    let shape =
        |piece: Piece| piece.sorted_cells().map(|(x, y)| (x - i32::from(piece.x), y - piece.lowest_row()));
    let is_upright = matches!(piece.facing, Facing::East | Facing::West);
    let (control, action) = match piece.x.cmp(&target.x) {
        _ if is_upright => (Control::Clockwise, Action::Clockwise),
        Ordering::Greater => (Control::Left, Action::Left),
        Ordering::Less => (Control::Right, Action::Right),
        _ if shape(piece) != shape(target) => (Control::Clockwise, Action::Clockwise),
        _ => return Some(Control::HardDrop),
    };
    Some(if board.clone().apply(action, &mut |_| {}) { control } else { Control::HardDrop })
}

/// Of these buttons. Only the T cares which way it is turned, and it has to point down.
fn quickest_turn(attempt: &Attempt, buttons: &ButtonPlan) -> Control {
    match attempt.board().piece().map(|piece| (piece.kind, piece.facing)) {
        Some((Kind::T, Facing::North)) if buttons.has_half_turn => Control::Half,
        Some((Kind::T, Facing::West)) if buttons.has_left_turn => Control::Anticlockwise,
        _ => Control::Clockwise,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_random::Random;

    #[test]
    fn after_any_fumbling_the_prompts_lead_to_a_drop_and_from_the_air_to_the_outline() {
        let mut random = Random::new(1, 1);
        for round in 0..300 {
            let mut attempt = Attempt::new(&STEPS[round % 3].parse().unwrap());
            let slips: Vec<_> = (0..6).map(|_| Action::ALL[random.below(9) as usize]).collect();
            attempt.play(&slips);
            for _ in 0..20 {
                attempt.play(match next_control(&attempt) {
                    Some(Control::Left) => &[Action::Left],
                    Some(Control::Right) => &[Action::Right],
                    Some(Control::Clockwise) => &[Action::Clockwise],
                    Some(Control::Hold) => &[Action::Hold],
                    _ => &[Action::HardDrop],
                });
            }
            assert!(attempt.outcome().is_some(), "step {}: {slips:?}", round % 3);
            assert!(attempt.is_success() || slips.contains(&Action::ToFloor), "{slips:?}");
        }
    }
}
