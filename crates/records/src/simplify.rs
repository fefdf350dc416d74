//! Shrinks a long race against the clock until it fits a link.
//!
//! A slow game is mostly hesitation, and its exact timing does not compress. What a rival needs is where and
//! when each piece locked, so that is kept exactly, and the moves between two locks are rewritten. Each
//! rewrite is played on a copy of the board, and used only if it leaves the same well.

use crate::finesse::shortest_route_under;
use crate::{Game, Replay, SoloSummary};
use cairnfall_rules::{Action, ActionLog, Board, Ending, Event, Piece, RuleSet, Solo};

/// Ticks between the presses of a rewritten route: slow enough to follow by eye.
const ROUTE_BEAT: u32 = 8;

/// One piece's actions, with their ticks counted from the lock before.
type Moves = Vec<(u32, Action)>;

#[derive(Clone, Copy)]
pub(crate) enum Simplification {
    /// Every move is kept, but made on a beat of this many ticks.
    Beat(u32),
    /// Only the fewest presses that reach the same place.
    ShortestRoute,
}

impl Simplification {
    pub const MILDEST_FIRST: [Self; 3] = [Self::Beat(8), Self::Beat(32), Self::ShortestRoute];

    /// The piece is dropped at tick `length`, as before.
    fn rewrite(self, rules: &RuleSet, moves: &Moves, locked: Piece, length: u32) -> Option<Moves> {
        let steering = moves.iter().copied().filter(|&(_, action)| action != Action::HardDrop);
        let mut rewritten: Moves = match self {
            Self::Beat(beat) => {
                steering.map(|(tick, action)| (tick.next_multiple_of(beat), action)).collect()
            }
            Self::ShortestRoute => {
                let hold = steering.map(|(_, action)| action).find(|&action| action == Action::Hold);
                let presses =
                    hold.into_iter().chain(shortest_route_under(rules, Piece::spawn(locked.kind), locked)?);
                (1..).map(|press| press * ROUTE_BEAT).zip(presses).collect()
            }
        };
        rewritten.push((length, Action::HardDrop));
        rewritten.iter_mut().for_each(|(tick, _)| *tick = length.min(*tick));
        Some(rewritten)
    }
}

impl Replay {
    /// None unless the game reached a goal against the clock, since drop points can change.
    pub(crate) fn simplified(&self, simplification: Simplification) -> Option<Self> {
        let Game::Solo(stated) = &self.summary.game else { return None };
        let is_whole = stated.ending == Some(Ending::Finished) && !self.summary.was_continued;
        if !(stated.mode.is_timed() && is_whole && self.summary.is_by_humans()) {
            return None;
        }
        let original = self.to_solo().ok()?;
        let mut board = original.restarted().board().clone();
        let mut log = ActionLog::default();
        let mut entries = original.log().entries().peekable();
        for &lock_tick in original.lock_ticks() {
            let start = log.ticks();
            let of_this_piece = std::iter::from_fn(|| entries.next_if(|&(tick, _)| tick <= lock_tick));
            let moves = of_this_piece.map(|(tick, action)| (tick - start, action)).collect();
            let played = play_simplest(&board, &moves, lock_tick - start, simplification)?;
            played.log.by_tick().for_each(|actions| log.push(actions));
            board = played.board;
        }
        let game = Solo::replay_under(*board.rule_set(), stated.mode.clone(), stated.seed, &log).ok()?;
        let mut simpler = Self::solo(&game, stated.player.clone(), self.summary.played_at);
        simpler.summary.game = Game::Solo(SoloSummary::of(&game, stated.player.clone(), true));
        Some(Self { signature: self.signature, ..simpler })
    }
}

/// One piece, played until it locked.
struct Played {
    board: Board,
    log: ActionLog,
    locked: Piece,
}

fn play_simplest(
    board: &Board,
    moves: &Moves,
    length: u32,
    simplification: Simplification,
) -> Option<Played> {
    let exact = play(board, moves, length)?;
    let rewritten = simplification.rewrite(board.rule_set(), moves, exact.locked, length);
    let simpler = rewritten.and_then(|moves| play(board, &moves, length));
    let is_same = |simpler: &Played| {
        let [simpler, exact] = [&simpler.board, &exact.board];
        (simpler.well(), simpler.hold(), simpler.piece()) == (exact.well(), exact.hold(), exact.piece())
    };
    Some(simpler.filter(is_same).unwrap_or(exact))
}

/// None unless the piece locks in the last tick and no sooner.
fn play(board: &Board, moves: &Moves, length: u32) -> Option<Played> {
    let (mut board, mut log, mut locked) = (board.clone(), ActionLog::default(), None);
    let mut moves = moves.iter().peekable();
    while locked.is_none() && log.ticks() < length {
        let due = std::iter::from_fn(|| moves.next_if(|&&(tick, _)| tick <= log.ticks() + 1));
        let actions: Vec<Action> = due.map(|&(_, action)| action).collect();
        let ticked = board.tick(&actions, &mut |event| {
            if let Event::Locked(lock) = event {
                locked = Some(lock.piece);
            }
        });
        log.push(&ticked.applied);
    }
    locked.filter(|_| log.ticks() == length).map(|locked| Played { board, log, locked })
}
