//! Turns and holds that are asked for before their piece is in play.

use crate::{Control, Early, Handling};
use cairnfall_rules::Action;

#[derive(Clone, Copy, Debug)]
struct Down {
    control: Control,
    action: Action,
    /// It was down before the board was, so it has done nothing there.
    is_owed: bool,
}

/// The turn and hold controls that are down, and what was pressed in a countdown.
#[derive(Clone, Debug, Default)]
pub struct EarlyMoves {
    /// The latest last.
    down: Vec<Down>,
    has_hold: bool,
    /// Apart from the quarters, since the rules may have no half turns.
    has_half: bool,
    quarters: u8,
}

impl EarlyMoves {
    pub fn press(&mut self, control: Control, is_owed: bool) {
        self.release(control);
        let action = match control {
            Control::Clockwise => Action::Clockwise,
            Control::Anticlockwise => Action::Anticlockwise,
            Control::Half => Action::Half,
            Control::Hold => Action::Hold,
            _ => return,
        };
        self.down.push(Down { control, action, is_owed });
    }

    pub fn release(&mut self, control: Control) {
        self.down.retain(|down| down.control != control);
    }

    /// The board has gone, and with it whatever these controls did.
    pub fn owe_all(&mut self) {
        self.down.iter_mut().for_each(|down| down.is_owed = true);
    }

    /// Keeps a press for the end of the countdown, if `handling` has that kept. Turns add up.
    pub fn keep(&mut self, action: Action, handling: Handling) -> bool {
        match action {
            Action::Hold if handling.early_hold != Early::Off => self.has_hold = true,
            _ if handling.early_turn == Early::Off => return false,
            Action::Clockwise => self.quarters = (self.quarters + 1) % 4,
            Action::Anticlockwise => self.quarters = (self.quarters + 3) % 4,
            Action::Half => self.has_half ^= true,
            _ => return false,
        }
        true
    }

    /// The hold comes first, so that the turns are of the piece that will be played.
    pub fn kept(&self) -> impl Iterator<Item = Action> + use<> {
        let quarters = match self.quarters {
            3 => std::iter::repeat_n(Action::Anticlockwise, 1),
            count => std::iter::repeat_n(Action::Clockwise, count.into()),
        };
        let others = [self.has_hold.then_some(Action::Hold), self.has_half.then_some(Action::Half)];
        others.into_iter().flatten().chain(quarters)
    }

    /// For a board that starts to run: what was kept, and what is held and has yet to act.
    pub fn take_for_start(&mut self, handling: Handling) -> Vec<Action> {
        self.has_hold |= self.held(handling, true).is_some_and(|down| down.is_owed);
        let is_turned = self.has_half || self.quarters > 0;
        let turn = self.held(handling, false).filter(|down| down.is_owed && !is_turned);
        let actions = self.kept().chain(turn.map(|down| down.action)).collect();
        *self = Self { down: std::mem::take(&mut self.down), ..Self::default() };
        self.down.iter_mut().for_each(|down| down.is_owed = false);
        actions
    }

    /// For a piece that appears now.
    pub fn for_new_piece(&self, handling: Handling, can_hold: bool) -> impl Iterator<Item = Action> + use<> {
        let hold = self.held(handling, true).filter(|_| can_hold);
        [hold, self.held(handling, false)].into_iter().flatten().map(|down| down.action)
    }

    /// The hold or the latest turn, if it is down and counts for that.
    fn held(&self, handling: Handling, is_hold: bool) -> Option<Down> {
        let early = if is_hold { handling.early_hold } else { handling.early_turn };
        let latest = self.down.iter().rfind(|down| (down.control == Control::Hold) == is_hold);
        latest.copied().filter(|_| early == Early::Held)
    }
}
