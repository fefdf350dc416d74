//! A duel between bots on virtual time: thinking takes no ticks, and both seats lock at one pace.

use crate::coach::Advice;
use crate::judge::Style;
use crate::level::{LEVELS, Skill};
use crate::search::{Effort, Search, Situation};
use crate::steering::{Actions, Steering};
use crate::view::View;
use cairnfall_random::Random;
use cairnfall_rules::{Action, Duel, DuelRules, Outcome, RuleSet, Seat};

/// One round, in which the seats name placements and it does the pressing.
pub struct Bout {
    duel: Duel,
    ticks_per_piece: u32,
    /// None for a seat that has yet to name its move.
    steering: [Option<Steering>; 2],
}

impl Bout {
    /// Under the Standard rules.
    pub fn new(seed: u64, ticks_per_piece: u32) -> Self {
        Self::under(RuleSet::STANDARD, seed, ticks_per_piece)
    }

    pub fn under(rule_set: RuleSet, seed: u64, ticks_per_piece: u32) -> Self {
        let duel = Duel::under(rule_set, DuelRules::default(), seed);
        Self { duel, ticks_per_piece: ticks_per_piece.max(1), steering: [None, None] }
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        View::in_duel(&self.duel, seat)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.duel.outcome()
    }

    /// Those with a new piece.
    pub fn seats_to_move(&self) -> Vec<Seat> {
        Seat::BOTH.into_iter().filter(|seat| self.steering[seat.index()].is_none()).collect()
    }

    /// Names a seat's next move. One that is not legal counts as none.
    pub fn play(&mut self, seat: Seat, advice: Advice) {
        let board = self.duel.board(seat);
        let lock_at = board.ticks() + self.ticks_per_piece;
        self.steering[seat.index()] =
            advice.legal_move(board).map(|goal| Steering::new(goal, lock_at, 0, lock_at));
    }

    /// Runs until the round ends or a seat has a new piece. A seat that named no move drops its piece at once.
    pub fn advance(&mut self) {
        loop {
            for (seat, steering) in Seat::BOTH.into_iter().zip(&mut self.steering) {
                let pieces = self.duel.board(seat).tally().pieces;
                let actions = steering.as_mut().and_then(|steering| steering.tick(self.duel.board(seat)));
                let actions = actions.unwrap_or_else(|| Actions::from_iter([Action::HardDrop]));
                self.duel.tick(seat, &actions, &mut |_| {});
                steering.take_if(|_| self.duel.board(seat).tally().pieces > pieces);
            }
            if self.outcome().is_some() || self.steering.iter().any(Option::is_none) {
                return;
            }
        }
    }
}

/// The choices of one level of the CPU, without its pace or its presses.
pub struct Thinker {
    skill: Skill,
    /// None for the one that suits the rules.
    style: Option<Style>,
    is_top_level: bool,
    random: Random,
}

impl Thinker {
    /// For a seat that locks a piece every `ticks_per_piece`.
    pub fn new(level: u8, seed: u64, ticks_per_piece: u32) -> Self {
        let skill = Skill { ticks_per_piece: ticks_per_piece.max(1), ..Skill::of(level) };
        Self { skill, style: None, is_top_level: level >= *LEVELS.end(), random: crate::cpu::luck(seed) }
    }

    /// Given a style, it plays in that whatever the rules.
    pub fn with_style(self, style: Option<Style>) -> Self {
        Self { style, ..self }
    }

    /// Thinks as hard as its level does in a real game. Given a number of `nodes`, it aims to judge no more
    /// positions than that, and the top level aims to use them all.
    pub fn choose(&mut self, view: View, nodes: Option<u32>) -> Option<Advice> {
        let Skill { effort, error, uses_hold, ticks_per_piece, .. } = self.skill;
        let judge = self.skill.judge(self.style.unwrap_or(Style::suited_to(view.board.rule_set())));
        let effort = match nodes.map(|nodes| Effort::within(effort.depth, nodes)) {
            Some(allowed) if self.is_top_level || allowed.width < effort.width => allowed,
            _ => effort,
        };
        let situation = Situation::seen(&view, view.board.piece()?, uses_hold, ticks_per_piece);
        let search = Search::new(situation, judge, effort).until_sure().fallible(error, &mut self.random);
        search.finish().best_move().map(Advice::of)
    }
}
