//! How one board's game went, piece by piece.

use crate::{Finesse, Reel};
use cairnfall_rules::{Board, Event, Lock, Solo};

/// A board just after one of its locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    pub tick: u32,
    /// Of the stack, once rows have cleared and garbage has risen.
    pub height: u8,
    /// In rows, before any handicap or cancelling.
    pub attack: u32,
    /// The piece took more presses than it needed.
    pub is_fault: bool,
}

/// Stack height, attack and finesse faults over time. Making one plays the whole game again.
#[derive(Clone, Debug, Default)]
pub struct Course {
    starting_height: u8,
    ticks: u32,
    moments: Vec<Moment>,
    finesse: Finesse,
}

impl Course {
    /// Of a whole game so far.
    pub fn of(game: &Solo) -> Self {
        let mut board = game.restarted().board().clone();
        let mut course = Self::starting(&board);
        for actions in game.log().by_tick() {
            course.finesse.watch(&board, actions);
            let mut lock = None;
            board.tick(actions, &mut |event| note_lock(&mut lock, event));
            course.note(&board, lock);
        }
        course
    }

    /// Of each seat of a solo game or a round, from start to end wherever the reel stands.
    pub fn of_seats(reel: &Reel) -> Vec<Self> {
        let mut reel = reel.clone();
        reel.seek(0);
        let mut courses = Self::at_start(&reel);
        while reel.tick() < reel.length() {
            Self::advance(&mut courses, &mut reel);
        }
        courses
    }

    /// Of the stack before the first piece.
    pub fn starting_height(&self) -> u8 {
        self.starting_height
    }

    /// How long this board was played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// One for each piece.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub fn finesse(&self) -> &Finesse {
        &self.finesse
    }

    /// For making them a little at a time: one for each seat of a reel that stands at its start.
    pub fn at_start(reel: &Reel) -> Vec<Self> {
        (0..reel.seats()).map(|seat| Self::starting(reel.board(seat))).collect()
    }

    /// Plays one tick of `reel`. `courses` are those of [`Self::at_start`].
    pub fn advance(courses: &mut [Self], reel: &mut Reel) {
        for (seat, course) in courses.iter_mut().enumerate() {
            course.finesse.watch(reel.board(seat), &reel.next_actions(seat));
        }
        let mut locks = [None; *cairnfall_rules::BattleRules::SEATS.end()];
        reel.advance(&mut |seat, event| note_lock(&mut locks[seat], event));
        for (seat, course) in courses.iter_mut().enumerate() {
            course.note(reel.board(seat), locks[seat]);
        }
    }

    fn starting(board: &Board) -> Self {
        Self { starting_height: board.well().height() as u8, ..Self::default() }
    }

    fn note(&mut self, board: &Board, lock: Option<Lock>) {
        self.ticks = board.ticks();
        if let Some(Lock { piece, attack, .. }) = lock {
            let (height, is_fault) = (board.well().height() as u8, self.finesse.judge(piece));
            self.moments.push(Moment { tick: self.ticks, height, attack, is_fault });
        }
    }
}

fn note_lock(lock: &mut Option<Lock>, event: Event) {
    if let Event::Locked(locked) = event {
        *lock = Some(locked);
    }
}
