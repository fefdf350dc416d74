//! Finesse: placing each piece with the fewest presses.
//!
//! A log holds actions, not keys, so presses are inferred. A turn is one press, and so is a shift; but shifts
//! in one direction that end against a wall, at the pace of a held key, are one press together. Pieces that
//! were steered at or below the top of the stack (tucks, spins, high gravity) are not judged.

use crate::Course;
use cairnfall_rules::{Action, Board, Dial, HEIGHT, Piece, RuleSet, Solo, TICKS_PER_SECOND, Turn, Well};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A held key repeats at least this often, in ticks. Fingers seldom tap as fast.
const SLOWEST_REPEAT: u32 = 6;
/// Half turns are left out, so that nobody is faulted for not using them.
const PRESSES: [Action; 6] = [
    Action::LeftWall,
    Action::RightWall,
    Action::Left,
    Action::Right,
    Action::Clockwise,
    Action::Anticlockwise,
];

/// Counts the pieces that took more presses than they needed.
#[derive(Clone, Debug, Default)]
pub struct Finesse {
    faults: u32,
    judged: u32,
    steering: Steering,
}

/// How the piece in play has been moved so far.
#[derive(Clone, Debug, Default)]
struct Steering {
    /// Where it was before its first move, and the rules that it turns by.
    start: Option<(Piece, RuleSet)>,
    /// Not counting `run`.
    presses: usize,
    run: Option<Run>,
    last_move_at: u32,
    touched_the_stack: bool,
}

/// Shifts in one direction. Turns may come between them, as they do while a key is held.
#[derive(Clone, Copy, Debug)]
struct Run {
    direction: i8,
    shifts: usize,
    keeps_pace: bool,
    is_at_wall: bool,
}

impl Finesse {
    /// Of a whole game so far.
    pub fn of(game: &Solo) -> Self {
        Course::of(game).finesse().clone()
    }

    /// Pieces that took more presses than they needed.
    pub fn faults(&self) -> u32 {
        self.faults
    }

    /// Pieces that were judged at all.
    pub fn judged(&self) -> u32 {
        self.judged
    }

    /// Sees the `actions` that `board` is about to take in one tick.
    pub fn watch(&mut self, board: &Board, actions: &[Action]) {
        if !actions.is_empty() {
            // A tick does not show the piece between its actions, so they are tried out on a copy.
            let mut copy = board.clone();
            actions.iter().for_each(|&action| self.steering.follow(&mut copy, action));
        }
    }

    /// Counts the piece that was watched, now that it has locked. True for a fault.
    pub fn judge(&mut self, locked: Piece) -> bool {
        let steering = std::mem::take(&mut self.steering);
        let fewest = steering.start.map_or(Some(0), |(start, rules)| fewest_presses(&rules, start, locked));
        let Some(fewest) = fewest.filter(|_| !steering.touched_the_stack) else { return false };
        let is_fault = steering.presses + steering.run.map_or(0, Run::presses) > fewest;
        self.judged += 1;
        self.faults += u32::from(is_fault);
        is_fault
    }
}

impl Steering {
    fn follow(&mut self, board: &mut Board, action: Action) {
        let before = board.piece();
        let has_effect = board.apply(action, &mut |_| {});
        let (Some(before), Some(after)) = (before, board.piece()) else { return };
        match action {
            Action::Hold if has_effect => return *self = Self::default(),
            Action::Hold | Action::SoftDrop | Action::ToFloor | Action::HardDrop => return,
            Action::Left | Action::LeftWall => self.shift(-1, after, board),
            Action::Right | Action::RightWall => self.shift(1, after, board),
            Action::Clockwise | Action::Anticlockwise | Action::Half => self.presses += 1,
        }
        self.start.get_or_insert((before, *board.rule_set()));
        self.last_move_at = board.ticks();
        self.touched_the_stack |= after.lowest_row() < board.well().height() as i32;
        // A piece that falls this fast is turned on the ground, where it may be kicked as it is not in the air.
        let is_grounded = board.row_micros() <= 1_000_000 / TICKS_PER_SECOND;
        self.touched_the_stack |= is_grounded
            && matches!(action, Action::Clockwise | Action::Anticlockwise)
            && pressed(board.rule_set(), in_open_air(before), action).x != after.x;
    }

    fn shift(&mut self, direction: i8, after: Piece, board: &Board) {
        if let Some(ended) = self.run.take_if(|run| run.direction != direction) {
            self.presses += ended.presses();
        }
        let run = self.run.get_or_insert(Run { direction, shifts: 0, keeps_pace: true, is_at_wall: false });
        run.shifts += 1;
        // The second shift of a held key follows the auto-shift delay, which can be any length.
        run.keeps_pace &= run.shifts <= 2 || board.ticks() - self.last_move_at <= SLOWEST_REPEAT;
        run.is_at_wall = !board.well().fits(after.moved(direction, 0));
    }
}

impl Run {
    fn presses(self) -> usize {
        if self.keeps_pace && self.is_at_wall { 1 } else { self.shifts }
    }
}

/// The length of the [`shortest_route_under`]. Each is searched for once, since every stored game is judged.
fn fewest_presses(rules: &RuleSet, start: Piece, target: Piece) -> Option<usize> {
    const PLACES: usize = 4 * 16;
    const KICKS: usize = 3;
    /// One more than each length, or 0 until it is known.
    static KNOWN: [AtomicU8; KICKS * 7 * PLACES * PLACES] = [const { AtomicU8::new(0) }; _];
    let place = |piece: Piece| 16 * piece.facing as usize + (piece.x & 15) as usize;
    if start.kind != target.kind {
        return None;
    }
    let table = usize::from(rules.get(Dial::Kicks)) * 7 + start.kind as usize;
    let known = &KNOWN[(table * PLACES + place(start)) * PLACES + place(target)];
    if known.load(Relaxed) == 0 {
        known.store(shortest_route_under(rules, start, target)?.len() as u8 + 1, Relaxed);
    }
    Some(usize::from(known.load(Relaxed)) - 1)
}

/// The fewest presses that, in open air, bring `start` over `target` in the same shape.
pub(crate) fn shortest_route_under(rules: &RuleSet, start: Piece, target: Piece) -> Option<Vec<Action>> {
    let outline = |piece: Piece| piece.sorted_cells().map(|(x, y)| (x, y - piece.lowest_row()));
    let mut seen = vec![in_open_air(start)];
    let mut frontier = VecDeque::from([(in_open_air(start), Vec::new())]);
    while let Some((piece, route)) = frontier.pop_front() {
        if outline(piece) == outline(target) {
            return Some(route);
        }
        for press in PRESSES {
            let next = in_open_air(pressed(rules, piece, press));
            if !seen.contains(&next) {
                seen.push(next);
                frontier.push_back((next, [&route[..], &[press]].concat()));
            }
        }
    }
    None
}

fn in_open_air(piece: Piece) -> Piece {
    Piece { y: HEIGHT as i8 / 2, ..piece }
}

fn pressed(rules: &RuleSet, piece: Piece, press: Action) -> Piece {
    let well = Well::default();
    let steps = |right| std::iter::successors(Some(piece), move |piece: &Piece| Some(piece.moved(right, 0)));
    let slide = |right, most| steps(right).skip(1).take(most).take_while(|&piece| well.fits(piece)).last();
    let moved = match press {
        Action::Left => slide(-1, 1),
        Action::Right => slide(1, 1),
        Action::LeftWall => slide(-1, usize::MAX),
        Action::RightWall => slide(1, usize::MAX),
        Action::Clockwise => well.turn_under(rules, piece, Turn::Clockwise).map(|turned| turned.piece),
        _ => well.turn_under(rules, piece, Turn::Anticlockwise).map(|turned| turned.piece),
    };
    moved.unwrap_or(piece)
}
