//! The hint: shown on request in the modes that are not ranked, and to a party's beginner.
//!
//! One that is asked for leads to a perfect clear if the pieces in view allow one, and is otherwise the CPU's
//! placement.

use super::banner::well_caption;
use crate::draw::{Canvas, Field, theme};
use crate::ui::Ui;
use cairnfall_bot::perfect::{Finder, Outcome};
use cairnfall_bot::{Advice, Objective};
use cairnfall_rules::Board;

#[derive(Default)]
pub struct Coach {
    hint: Hint,
    /// The pieces locked, and whether hold was free, on the board that the hint is for.
    turn: (u32, bool),
    objective: Objective,
    is_news: bool,
}

#[derive(Default)]
enum Hint {
    #[default]
    None,
    /// Nothing is shown for these few turns, so that the outline never jumps.
    Searching { finder: Box<Finder>, was_asked: bool },
    /// Lasts until a piece locks.
    Placement(Advice),
    /// Goes on from piece to piece for as long as there is a way.
    Leading { next: Advice, pieces: usize },
}

impl Coach {
    pub fn ask(&mut self, board: &Board) {
        self.search(board, true);
    }

    /// Call once a turn: it takes one step of any search.
    pub fn advice(&mut self, board: &Board) -> Option<Advice> {
        self.follow(board);
        if let Hint::Searching { finder, was_asked } = &mut self.hint {
            let was_asked = *was_asked;
            self.hint = match finder.step()? {
                Outcome::Found(way) => {
                    self.is_news = was_asked;
                    Hint::Leading { next: way[0], pieces: way.len() }
                }
                _ if was_asked => self.placement(board),
                _ => Hint::None,
            };
        }
        match self.hint {
            Hint::Placement(advice) | Hint::Leading { next: advice, .. } => Some(advice),
            Hint::None | Hint::Searching { .. } => None,
        }
    }

    /// The CPU's placement for every piece, unasked.
    pub fn standing_advice(&mut self, board: &Board, objective: Objective) -> Option<Advice> {
        self.objective = objective;
        self.advice(board).or_else(|| {
            self.hint = self.placement(board);
            self.advice(board)
        })
    }

    /// Says over the well when it leads to a perfect clear.
    pub fn draw(&self, canvas: &mut Canvas, field: Field) {
        if let Hint::Leading { pieces: count, .. } = self.hint {
            well_caption(canvas, field, &say!(finder_all_clear_in, count), theme::ACCENT);
        }
    }

    /// Says the same aloud, once.
    pub fn speak(&mut self, ui: &mut Ui) {
        if let (true, &Hint::Leading { pieces: count, .. }) = (std::mem::take(&mut self.is_news), &self.hint)
        {
            ui.announce(say!(finder_spoken_all_clear, count));
        }
    }

    fn search(&mut self, board: &Board, was_asked: bool) {
        self.turn = turn_of(board);
        self.hint = Hint::Searching { finder: Box::new(Finder::seen(board)), was_asked };
    }

    fn placement(&self, board: &Board) -> Hint {
        self.objective.hint(board).map_or(Hint::None, Hint::Placement)
    }

    /// Keeps up with a lock or a hold. A hold is often what was advised, so the hint outlasts it.
    fn follow(&mut self, board: &Board) {
        let (before, now) = (std::mem::replace(&mut self.turn, turn_of(board)), turn_of(board));
        let has_locked = before.0 != now.0;
        match self.hint {
            _ if before == now => {}
            Hint::None => {}
            _ if has_locked && board.well().height() == 0 => self.hint = Hint::None,
            Hint::Placement(_) if has_locked => self.hint = Hint::None,
            Hint::Placement(_) => self.hint = self.placement(board),
            Hint::Leading { ref mut next, .. } if !has_locked && next.hold => next.hold = false,
            Hint::Leading { .. } => self.search(board, false),
            Hint::Searching { was_asked, .. } => self.search(board, was_asked && !has_locked),
        }
    }
}

fn turn_of(board: &Board) -> (u32, bool) {
    (board.tally().pieces, board.can_hold())
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_rules::{Action, BoardRules, Kind, Position, Well};

    const SIX_PIECES: [&str; 4] = ["X.........", "XXXX......", "XXXXX.....", "XXXXXX...."];

    fn board(rows: &[&str], hold: Option<Kind>, queue: &str) -> Board {
        let (well, queue) =
            (Well::from_rows(rows).unwrap(), queue.chars().filter_map(Kind::from_letter).collect());
        Board::from_position(BoardRules::default(), &Position { well, hold, queue, ..Position::default() }, 0)
    }

    fn settled(coach: &mut Coach, board: &Board) -> Option<Advice> {
        (0..10).find_map(|_| coach.advice(board))
    }

    #[test]
    fn one_request_leads_through_every_piece_and_hold_to_an_empty_well() {
        let mut led = 0;
        for seed in 0..40 {
            let position = Position { well: Well::from_rows(&SIX_PIECES).unwrap(), ..Position::default() };
            let (mut board, mut coach) =
                (Board::from_position(BoardRules::default(), &position, seed), Coach::default());
            coach.ask(&board);
            let has_a_way = matches!(Finder::seen(&board).finish(), Outcome::Found(_));
            while let Some(advice) = settled(&mut coach, &board) {
                assert_eq!(matches!(coach.hint, Hint::Leading { .. }), has_a_way);
                let actions = if advice.hold { vec![Action::Hold] } else { advice.actions(&board).unwrap() };
                assert!(actions.into_iter().all(|action| board.apply(action, &mut |_| {})));
            }
            let expected = if has_a_way { (6, 1) } else { (1, 0) };
            assert_eq!((board.tally().pieces, board.tally().all_clears), expected, "seed {seed}");
            led += u32::from(has_a_way);
        }
        assert!((1..40).contains(&led));
    }

    #[test]
    fn it_finds_another_way_for_a_player_who_strays_and_stops_when_there_is_none() {
        for (side, has_a_way) in [(Action::LeftWall, false), (Action::RightWall, true)] {
            let (mut board, mut coach) =
                (board(&["XXXX......"; 2], Some(Kind::S), "OOOSSSSSS"), Coach::default());
            coach.ask(&board);
            assert_ne!(settled(&mut coach, &board).unwrap().piece.x, 8);
            board.tick(&[side, Action::HardDrop], &mut |_| {});
            assert_eq!(settled(&mut coach, &board).is_some(), has_a_way);
        }
    }
}
