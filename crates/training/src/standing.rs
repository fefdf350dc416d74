//! Where an attempt stands: all that an undo takes back.

use crate::{Challenge, Failure, Goal, Outcome, Outline, Progress};
use cairnfall_records::Finesse;
use cairnfall_rules::{Action, Board, Cell, Event, Lock, Siege, Sink, Ticked, WIDTH, Well};

#[derive(Clone, Debug)]
pub(crate) struct Standing {
    pub board: Board,
    pub siege: Siege,
    pub finesse: Finesse,
    /// Those still to fill.
    pub outlines: Vec<Outline>,
    /// For each goal, the most that has been done.
    pub done: Vec<u32>,
    /// Each with whether hold was used for it.
    pub locks: Vec<(bool, Lock)>,
    pub is_holding: bool,
    pub outcome: Option<Outcome>,
}

impl Standing {
    pub fn new(challenge: &Challenge) -> Self {
        let mut standing = Self {
            board: challenge.board(),
            siege: Siege::default(),
            finesse: Finesse::default(),
            outlines: challenge.outlines.clone(),
            done: vec![0; challenge.goals.len()],
            locks: Vec::new(),
            is_holding: false,
            outcome: None,
        };
        standing.take_volleys(challenge);
        standing.outcome = standing.board.is_over().then_some(Outcome::Failure(Failure::ToppedOut));
        standing
    }

    pub fn placed(&self) -> u32 {
        self.board.tally().pieces
    }

    pub fn progress(&self, challenge: &Challenge) -> impl Iterator<Item = Progress> {
        challenge.goals.iter().zip(&self.done).map(|(&goal, &done)| {
            let needed = match goal {
                Goal::Outlines => challenge.outlines.len() as u32,
                Goal::Place => challenge.pieces(),
                _ => goal.count().unwrap_or(1).into(),
            };
            Progress { goal, done: done.min(needed), needed }
        })
    }

    pub fn tick(&mut self, challenge: &Challenge, actions: &[Action], sink: Sink) -> Ticked {
        let (before, mut locked, mut cleared, mut risen) = (self.board.well().clone(), None, Vec::new(), 0);
        self.finesse.watch(&self.board, up_to_the_drop(actions));
        let ticked = self.siege.tick(&mut self.board, actions, &mut |event| {
            match event {
                Event::Held => self.is_holding = true,
                Event::RowCleared { y, row } => cleared.push((y, row)),
                Event::Locked(lock) => locked = Some(lock),
                Event::GarbageRose { rows } => risen = rows,
                _ => {}
            }
            sink(event);
        });
        let Some(lock) = locked else {
            // A piece that comes out of hold may have no room.
            self.outcome = self.board.is_over().then_some(Outcome::Failure(Failure::ToppedOut));
            return ticked;
        };
        self.finesse.judge(lock.piece);
        self.locks.push((std::mem::take(&mut self.is_holding), lock));
        let is_misfilled = self.fill_outlines(&lock);
        for outline in &mut self.outlines {
            let fallen = cleared.iter().filter(|&&(y, _)| y < outline.y).count() as u8;
            outline.y = (outline.y - fallen).saturating_add(risen);
        }
        let has_garbage = |row: cairnfall_rules::Row| (0..WIDTH).any(|x| row.cell(x) == Some(Cell::Garbage));
        self.count(challenge, &lock, cleared.iter().filter(|&&(_, row)| has_garbage(row)).count() as u32);
        self.take_volleys(challenge);

        let limits = challenge.limits;
        let failure = match () {
            _ if is_misfilled && challenge.goals.contains(&Goal::Outlines) => Some(Failure::OffOutline),
            _ if limits.finesse && self.finesse.faults() > 0 => Some(Failure::Finesse),
            _ if limits.no_holes && self.made_a_hole(before, &lock) => Some(Failure::Hole),
            _ if limits.height.is_some_and(|most| self.board.well().height() > most.into()) => {
                Some(Failure::TooHigh)
            }
            _ if self.progress(challenge).all(Progress::is_met) => {
                self.outcome = Some(Outcome::Success);
                return ticked;
            }
            _ if self.board.is_over() && !self.board.is_out_of_pieces() => Some(Failure::ToppedOut),
            _ => self.dead_end(challenge),
        };
        self.outcome = failure.map(Outcome::Failure);
        ticked
    }

    fn take_volleys(&mut self, challenge: &Challenge) {
        let placed = self.placed();
        for volley in challenge.garbage.iter().filter(|volley| u32::from(volley.after) == placed) {
            self.siege.aim(volley.rows, volley.hole);
        }
    }

    /// True if it covered an outline that was meant for another kind.
    fn fill_outlines(&mut self, lock: &Lock) -> bool {
        let mut is_misfilled = false;
        self.outlines.retain(|outline| {
            let is_covered = lock.piece.cells().contains(&(outline.x.into(), outline.y.into()));
            is_misfilled |= is_covered && outline.kind.is_some_and(|kind| kind != lock.piece.kind);
            !is_covered
        });
        is_misfilled
    }

    fn count(&mut self, challenge: &Challenge, lock: &Lock, garbage_cleared: u32) {
        let (clear, tally) = (lock.clear, self.board.tally());
        for (&goal, done) in challenge.goals.iter().zip(&mut self.done) {
            *done = match goal {
                Goal::Rows(_) => tally.rows,
                Goal::Garbage(_) => *done + garbage_cleared,
                Goal::PerfectClear => tally.all_clears,
                Goal::Clear { rows, spin, .. } => {
                    *done + u32::from(clear.rows > 0 && clear.spin == spin && [0, clear.rows].contains(&rows))
                }
                Goal::Combo(_) => tally.best_combo,
                Goal::BackToBack(_) => self.board.difficult_streak().saturating_sub(1).max(*done),
                Goal::Cancel(_) => self.siege.totals().cancelled,
                Goal::Outlines => (challenge.outlines.len() - self.outlines.len()) as u32,
                Goal::Place => tally.pieces,
            };
        }
    }

    /// The holes of garbage that has just risen are not the player's doing.
    fn made_a_hole(&self, mut well: Well, lock: &Lock) -> bool {
        let before = holes(&well);
        for (x, y) in lock.piece.cells() {
            well.fill(x as usize, y as usize, Cell::Piece(lock.piece.kind));
        }
        holes(if lock.clear.rows > 0 { self.board.well() } else { &well }) > before
    }
}

/// What follows a hard drop belongs to the next tick, and the next piece.
fn up_to_the_drop(actions: &[Action]) -> &[Action] {
    actions.split_inclusive(|&action| action == Action::HardDrop).next().unwrap_or_default()
}

/// Empty cells with a filled one somewhere above.
fn holes(well: &Well) -> u32 {
    let mut roof = 0;
    let covered = |row: &cairnfall_rules::Row| {
        roof |= row.bits();
        (roof & !row.bits()).count_ones()
    };
    well.rows().iter().rev().map(covered).sum()
}
