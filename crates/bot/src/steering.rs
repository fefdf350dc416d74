//! Carries out a move with real actions, while the piece falls.

use crate::placements::{Movement, Placements};
use crate::route::presses;
use crate::search::Move;
use crate::shape::Placement;
use crate::stack::Stack;
use arrayvec::ArrayVec;
use cairnfall_rules::{Action, Board, MAX_ACTIONS_PER_TICK, Piece, Spin};

/// What a player does in one tick.
pub type Actions = ArrayVec<Action, MAX_ACTIONS_PER_TICK>;

pub struct Steering {
    goal: Move,
    /// The tick that the piece should lock in. It is late only if the presses are.
    lock_at: u32,
    /// Zero presses everything at once.
    ticks_per_press: u32,
    next_press_at: u32,
    /// The last press of the route has been made, so a piece on the target has its spin.
    route_is_done: bool,
}

impl Steering {
    pub fn new(goal: Move, first_press_at: u32, ticks_per_press: u32, lock_at: u32) -> Self {
        Self { goal, lock_at, ticks_per_press, next_press_at: first_press_at, route_is_done: false }
    }

    /// The actions for the board's next tick, or None if the goal is out of reach.
    ///
    /// The route is found afresh from where the piece really is, so gravity cannot put it out of step.
    pub fn tick(&mut self, board: &Board) -> Option<Actions> {
        let now = board.ticks() + 1;
        let mut actions = Actions::new();
        self.route_is_done = self.route_is_done && self.would_land_on_goal(board);
        if !self.route_is_done && now >= self.next_press_at {
            self.next_press_at = now + self.ticks_per_press;
            let at_once = self.ticks_per_press == 0;
            actions = self.press(board, if at_once { usize::MAX } else { 1 })?;
        }
        if !self.route_is_done && !self.is_in_reach_after(board, &actions) {
            actions = self.press(board, usize::MAX)?;
        }
        let has_a_free_hand = actions.is_empty() || self.ticks_per_press == 0;
        if self.route_is_done && now >= self.lock_at && has_a_free_hand && !actions.is_full() {
            actions.push(Action::HardDrop);
        }
        Some(actions)
    }

    /// Up to `limit` of the presses that are left before the hard drop.
    fn press(&mut self, board: &Board, limit: usize) -> Option<Actions> {
        let presses = presses(board, self.goal)?;
        let limit = limit.min(MAX_ACTIONS_PER_TICK);
        self.route_is_done = presses.len() <= limit;
        Some(presses.into_iter().take(limit).collect())
    }

    fn would_land_on_goal(&self, board: &Board) -> bool {
        let is_goal =
            |ghost: Piece| Placement::of(ghost, Spin::None).covers_the_same_cells(self.goal.placement);
        !(self.goal.hold && board.can_hold()) && board.ghost().is_some_and(is_goal)
    }

    /// False if the piece would fall past its way in, or lock, in a tick with only these actions.
    fn is_in_reach_after(&self, board: &Board, actions: &[Action]) -> bool {
        let mut next = board.clone();
        next.tick(actions, &mut |_| {});
        let is_unlocked = next.tally().pieces == board.tally().pieces;
        let Some(piece) = next.piece().filter(|_| is_unlocked) else { return false };
        let still_to_hold = self.goal.hold && next.can_hold();
        still_to_hold
            || Some(piece) == board.piece()
            || Placements::of_piece(&Stack::of(board.well()), piece, Movement::on(board))
                .contains(self.goal.placement)
    }
}
