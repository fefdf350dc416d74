//! A depth-first search in order of play, for one number of rows. It keeps its own stack so that it can pause.

use super::counting::{self, Supply};
use super::memo::Memo;
use super::tiling::Tiler;
use super::{MAX_ROWS, Moves, Terms};
use crate::Advice;
use crate::placements::{Movement, Placements};
use crate::search::Move;
use crate::shape::{Placement, Shape};
use crate::stack::{Stack, height};
use crate::vector::widest;
use cairnfall_rules::{Kind, Piece, Position, WIDTH};

/// More than the tallest well has room for.
const MOST_PIECES_NEEDED: usize = MAX_ROWS as usize * WIDTH / 2;
/// Finding a piece's placements takes about as long as this many nodes.
const NODES_PER_FLOOD: u64 = 8;

/// The pieces given.
///
/// With hold, each move is a choice of two: the next piece, or a spare. Whichever is not played is the next
/// move's spare. The spare is the held piece, or until something is held, the piece in play.
pub struct Hand {
    /// The first is the first spare.
    pub pieces: Vec<Kind>,
    pub in_play: Option<Piece>,
    pub is_holding: bool,
    pub may_hold_first: bool,
    pub has_hold: bool,
}

impl Hand {
    pub fn of(position: &Position) -> Self {
        let Position { hold, piece, queue, .. } = position;
        let pieces = hold.iter().copied().chain(piece.map(|piece| piece.kind)).chain(queue.iter().copied());
        let pieces = pieces.take(MOST_PIECES_NEEDED).collect();
        Self { pieces, in_play: *piece, is_holding: hold.is_some(), may_hold_first: true, has_hold: true }
    }
}

/// All that decides whether the rest can be done. The cells and rows tell how many pieces have been played.
#[derive(Clone, Copy, Default, PartialEq)]
struct State {
    stack: Stack,
    rows_left: u8,
    spare: Option<Kind>,
}

impl State {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let rest = u64::from(self.rows_left) << 3 | self.spare.map_or(7, |kind| kind as u64);
        self.stack.0.iter().fold(rest, |hash, &column| hash.rotate_left(6) ^ u64::from(column))
    }
}

#[derive(Clone, Copy)]
struct Choice {
    placement: Placement,
    is_the_spare: bool,
    after: State,
    roughness: u32,
}

/// A well on the line being tried.
struct Frame {
    state: State,
    came_by: Option<(Placement, bool)>,
    /// Where its untried choices start.
    first_choice: usize,
}

pub struct Search {
    hand: Hand,
    terms: Terms,
    movement: Movement,
    /// For each number of pieces played, those after the spare that could still be used.
    coming: Vec<Supply>,
    line: Vec<Frame>,
    choices: Vec<Choice>,
    dead_ends: Memo<State, ()>,
    tiler: Tiler,
    pub nodes: u64,
}

impl Search {
    pub fn new(hand: Hand, terms: Terms, movement: Movement) -> Self {
        let (coming, line, choices) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            hand,
            terms,
            movement,
            coming,
            line,
            choices,
            dead_ends: Memo::new(),
            tiler: Tiler::new(),
            nodes: 0,
        }
    }

    pub fn pieces_in_hand(&self) -> usize {
        self.hand.pieces.len()
    }

    pub fn is_exhausted(&self) -> bool {
        self.line.is_empty()
    }

    /// Sets out to clear `rows` rows, which takes exactly `pieces` of those in hand.
    pub fn start(&mut self, stack: Stack, rows: u32, pieces: usize) {
        // One piece more than are played can be drawn, since one is left over as the spare.
        let drawn = &self.hand.pieces[..self.hand.pieces.len().min(pieces + 1)];
        self.coming = (0..pieces).map(|played| Supply::of(&drawn[played + 1..])).collect();
        self.dead_ends = Memo::new();
        let state = State { stack, rows_left: rows as u8, spare: Some(drawn[0]) };
        if counting::has_room(&stack, rows) && self.may_be_tiled(&state) {
            self.enter(state, None);
        }
    }

    /// Goes on until it finds a way, is exhausted, or has taken `until` nodes.
    pub fn run(&mut self, until: u64) -> Option<Vec<Advice>> {
        while self.nodes < until {
            let &Frame { state, first_choice, .. } = self.line.last()?;
            // The order only decides how soon a way is found, and which.
            let smoothest = (first_choice..self.choices.len()).min_by_key(|&at| self.choices[at].roughness);
            let Some(choice) = smoothest.map(|at| self.choices.swap_remove(at)) else {
                self.dead_ends.insert(state, (), State::hash);
                self.line.pop();
                continue;
            };
            let Choice { placement, is_the_spare, after, .. } = choice;
            if after.rows_left == 0 {
                return Some(self.way((placement, is_the_spare)));
            }
            self.nodes += 1;
            if self.dead_ends.get(&after, State::hash).is_none() && self.may_be_tiled(&after) {
                self.enter(after, Some((placement, is_the_spare)));
            }
        }
        None
    }

    /// For a state that would come next on the line.
    fn may_be_tiled(&mut self, state: &State) -> bool {
        let supply = self.coming[self.line.len()].with(state.spare);
        self.tiler.may_fill(&state.stack, state.rows_left.into(), supply, &mut self.nodes)
    }

    fn enter(&mut self, state: State, came_by: Option<(Placement, bool)>) {
        let played = self.line.len();
        self.line.push(Frame { state, came_by, first_choice: self.choices.len() });
        let (spare, next) = (state.spare, self.hand.pieces.get(played + 1).copied());
        for (kind, left, is_the_spare) in [(next, spare, false), (spare, next, true)] {
            let Some(kind) = kind else { continue };
            let is_a_hold = is_the_spare == self.hand.is_holding;
            let in_play = self.hand.in_play.filter(|_| played == 0 && !is_a_hold);
            // Two of a kind have the same placements, unless one has already moved.
            let is_a_repeat = left == Some(kind) && (played > 0 || self.hand.in_play.is_none());
            let may_hold = if played == 0 { self.hand.may_hold_first } else { self.hand.has_hold };
            if is_a_hold && (is_a_repeat || !may_hold) {
                continue;
            }
            let placements = match in_play {
                Some(piece) => Placements::of_piece(&state.stack, piece, self.movement),
                None => Placements::of_spawn(&state.stack, kind, 0, self.movement),
            };
            self.nodes += NODES_PER_FLOOD;
            widest(
                #[inline(always)]
                || self.offer(&placements, State { spare: left, ..state }, is_the_spare),
            );
        }
    }

    /// Adds a choice for each placement that counting does not rule out.
    #[inline(always)]
    fn offer(&mut self, placements: &Placements, before: State, is_the_spare: bool) {
        let supply = self.coming.get(self.line.len()).map(|coming| coming.with(before.spare));
        placements.for_each(
            #[inline(always)]
            |placement| {
                self.nodes += 1;
                let mut after = before;
                let cleared = after.stack.lock(placement);
                let Some(rows_left) = before.rows_left.checked_sub(cleared) else { return };
                after.rows_left = rows_left;
                let (stack, rows) = (&after.stack, u32::from(rows_left));
                if counting::has_room(stack, rows)
                    && stack.height() <= MAX_ROWS
                    && supply.is_none_or(|supply| counting::may_fill(stack, rows, supply))
                    && (self.terms.moves != Moves::Drops || is_in_the_open(&before.stack, placement))
                {
                    let roughness = roughness(stack, rows);
                    self.choices.push(Choice { placement, is_the_spare, after, roughness });
                }
            },
        );
    }

    fn way(&self, last: (Placement, bool)) -> Vec<Advice> {
        let mut is_holding = self.hand.is_holding;
        let advice = |(placement, is_the_spare)| {
            let hold = is_the_spare == is_holding;
            is_holding |= hold;
            Advice::of(Move { placement, hold })
        };
        self.line.iter().filter_map(|frame| frame.came_by).chain([last]).map(advice).collect()
    }
}

fn is_in_the_open(stack: &Stack, Placement { kind, facing, x, y, .. }: Placement) -> bool {
    let cells = Shape::of(kind, facing).cells;
    cells.iter().all(|&(right, up)| height(stack.0[usize::from(x) + right]) <= u32::from(y) + up)
}

/// The length of the outline of the room that is left, with more for each cell that is covered.
#[inline(always)]
fn roughness(stack: &Stack, rows: u32) -> u32 {
    let wall = (1 << rows) - 1;
    let (mut outline, mut covered, mut left) = (0, 0, wall);
    for column in stack.0 {
        outline += (column ^ left).count_ones() + 2 * u32::from(column != wall);
        covered += height(column) - column.count_ones();
        left = column;
    }
    outline + (left ^ wall).count_ones() + 3 * covered
}
