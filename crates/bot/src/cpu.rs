//! The rival: it thinks a little in every tick, and plays at the pace of its level.

use crate::judge::Style;
use crate::level::Skill;
use crate::search::{Search, Situation};
use crate::steering::{Actions, Steering};
use crate::view::View;
use cairnfall_random::Random;
use cairnfall_rules::{Action, Board, Dial, Piece};

/// The most positions judged in one tick, give or take one piece's placements.
pub const NODES_PER_TICK: u32 = 1500;
/// Thinking stops once this much of the lock delay has gone.
const LATEST_LOCK_DELAY_PERCENT: u32 = 60;
/// A press takes one of this many parts of a piece's time.
const PARTS_OF_A_PIECE: u32 = 10;
/// Steering starts in time for this many presses before the hard drop.
const PRESSES_PER_PIECE: u32 = 5;
/// Keeps the CPU's luck apart from the pieces and garbage that the same seed may deal.
const RANDOM_STREAM: u64 = 100;

/// A player of one board, for one round. Equal seeds and views give equal actions on every platform.
pub struct Cpu {
    skill: Skill,
    /// None for the one that suits the rules.
    style: Option<Style>,
    random: Random,
    /// How many pieces had locked when the current one came.
    piece_number: Option<u32>,
    activity: Activity,
}

enum Activity {
    Idle,
    Thinking { search: Box<Search<'static>>, until: u32, lock_at: u32 },
    Moving(Steering),
}

impl Cpu {
    /// A level outside [`LEVELS`](crate::LEVELS) is brought into it.
    pub fn new(level: u8, seed: u64) -> Self {
        Self {
            skill: Skill::of(level),
            style: None,
            random: luck(seed),
            piece_number: None,
            activity: Activity::Idle,
        }
    }

    /// Given a style, it plays in that whatever the rules.
    pub fn with_style(self, style: Option<Style>) -> Self {
        Self { style, ..self }
    }

    /// The actions for the board's next tick. Call it once before each.
    pub fn tick(&mut self, view: View) -> Actions {
        let board = view.board;
        let Some(piece) = board.piece() else { return Actions::new() };
        let piece_number = Some(board.tally().pieces);
        if std::mem::replace(&mut self.piece_number, piece_number) != piece_number {
            self.activity = Activity::Idle;
        }
        if self.skill.uses_hold && must_hold_blind(board) {
            return Actions::from_iter([Action::Hold]);
        }
        if matches!(self.activity, Activity::Idle) {
            self.start_thinking(&view, piece);
        }
        if let Activity::Thinking { search, until, lock_at } = &mut self.activity {
            let is_decided = search.run(NODES_PER_TICK);
            if !is_decided && board.ticks() < *until {
                return Actions::new();
            }
            let Some(goal) = search.best_move() else { return Actions::from_iter([Action::HardDrop]) };
            let ticks_per_press = self.skill.ticks_per_piece / PARTS_OF_A_PIECE;
            let first_press_at = lock_at.saturating_sub(PRESSES_PER_PIECE * ticks_per_press);
            self.activity = Activity::Moving(Steering::new(goal, first_press_at, ticks_per_press, *lock_at));
        }
        let Activity::Moving(steering) = &mut self.activity else { return Actions::new() };
        steering.tick(board).unwrap_or_else(|| {
            self.activity = Activity::Idle;
            Actions::new()
        })
    }

    /// Whether its next tick would search, which is all that takes time. A caller with many CPUs may skip such a tick.
    pub fn would_think(&self, board: &Board) -> bool {
        self.piece_number != Some(board.tally().pieces) || !matches!(self.activity, Activity::Moving(_))
    }

    fn start_thinking(&mut self, view: &View, piece: Piece) {
        let Skill { effort, error, uses_hold, ticks_per_piece, .. } = self.skill;
        let judge = self.skill.judge(self.style.unwrap_or(Style::suited_to(view.board.rule_set())));
        // An even beat sounds like a machine.
        let unevenness = ticks_per_piece / 5;
        let ticks = ticks_per_piece - unevenness + self.random.below(2 * unevenness + 1);
        let (until, piece) = foresee(view.board, piece, effort.nodes().div_ceil(NODES_PER_TICK));

        let situation = Situation::seen(view, piece, uses_hold, ticks_per_piece);
        let search =
            Box::new(Search::new(situation, judge, effort).until_sure().fallible(error, &mut self.random));
        self.activity = Activity::Thinking { search, until, lock_at: view.board.ticks() + ticks };
    }
}

/// With no previews a search would never fill the hold, since it cannot see what would come instead.
fn must_hold_blind(board: &Board) -> bool {
    board.rule_set().get(Dial::Previews) == 0 && board.hold().is_none() && board.can_hold()
}

pub fn luck(seed: u64) -> Random {
    Random::new(seed, RANDOM_STREAM)
}

/// The tick at which thinking for `ticks` ends, sooner if the piece would lock, and where it has fallen to.
fn foresee(board: &Board, mut piece: Piece, ticks: u32) -> (u32, Piece) {
    let mut future = board.clone();
    for _ in 0..ticks {
        let now = future.ticks();
        future.tick(&[], &mut |_| {});
        let is_safe = future.tally().pieces == board.tally().pieces
            && future.lock_delay_percent() < LATEST_LOCK_DELAY_PERCENT;
        match future.piece().filter(|_| is_safe) {
            Some(fallen) => piece = fallen,
            None => return (now, piece),
        }
    }
    (future.ticks(), piece)
}
