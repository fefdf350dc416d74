//! Learns the weights by self-play.
//!
//! The value of a position should be what a search finds from it. So two copies of the bot play duels, some of
//! the positions that they consider are searched in their turn, and the weights are fitted to those results by
//! least squares. Each round of that lets the values see four pieces further.

mod fit;

use crate::bout::Bout;
use crate::coach::Advice;
use crate::judge::{Judge, Outlook, ROW, Style, TABLES, Weights, features};
use crate::search::{Effort, Hand, Laws, Position, Search, Situation};
use cairnfall_random::Random;
use cairnfall_rules::{Dial, Kind, RuleSet, Seat, WIDTH};
use fit::{Fit, Sample};
use std::fmt::Write;

const DEPTH: usize = 6;
const PLAYING: Effort = Effort { depth: DEPTH, width: 6 };
/// Without any, both copies would make the same moves and cancel all that the other sends.
const PLAYING_ERROR: u32 = ROW as u32 / 4;
/// Many rough values teach more than a few exact ones.
const VALUING: Effort = Effort { depth: 4, width: 4 };
/// Wide enough to hold poor positions too, since the search must know those for what they are.
const SAMPLING_WIDTH: usize = 24;
const SAMPLING_DEPTH: u32 = 4;
const SAMPLES_PER_TURN: usize = 12;
const TICKS_PER_PIECE: u32 = 30;
/// A duel is left here, before gravity has a say.
const MAX_PIECES: u32 = 400;
/// Unseen garbage changes its hole about once in this many rows.
const ROWS_PER_HOLE: u32 = 4;

/// A run of self-play.
pub struct Tuner {
    rule_set: RuleSet,
    style: Style,
    weights: Box<Weights>,
    fit: Fit,
    random: Random,
    bout: Bout,
    /// The garbage that each turn so far brought, seat by seat.
    arrivals: Vec<u32>,
}

/// Totals over the duels that ended in one round of tuning.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct TuningRound {
    pub pieces: u32,
    pub attack: u32,
    pub duels: u32,
}

impl Tuner {
    /// For the Standard rules.
    pub fn new(seed: u64) -> Self {
        Self::under(RuleSet::STANDARD, seed)
    }

    /// Starts from the weights that the bot plays with under these rules.
    pub fn under(rule_set: RuleSet, seed: u64) -> Self {
        let bout = Bout::under(rule_set, seed, TICKS_PER_PIECE);
        let (style, random) = (Style::suited_to(&rule_set), Random::new(seed, 0));
        Self {
            rule_set,
            style,
            weights: Box::new(*style.weights()),
            fit: Fit::starting_from(style.weights()),
            random,
            bout,
            arrivals: Vec::new(),
        }
    }

    /// Plays `turns` pieces on each board, and fits the weights anew. Earlier rounds still count, each `memory`
    /// times as much as the one after it.
    pub fn round(&mut self, turns: u32, memory: f64) -> TuningRound {
        let mut round = TuningRound::default();
        self.fit.fade(memory);
        for _ in 0..turns {
            self.turn(&mut round);
        }
        *self.weights = self.fit.solve();
        round
    }

    /// The weights as the text of a file in `src/judge/weights`.
    pub fn source(&self) -> String {
        let mut text = String::from(
            "//! Written by `examples/tune.rs`. `tables.rs` says what each entry means; 256 is one row of attack.\n\n\
             #[rustfmt::skip]\npub static WEIGHTS: super::Weights = [\n",
        );
        for table in TABLES {
            let _ = writeln!(text, "    // {}", table.name);
            let rows = self.weights[table.start..table.end()].chunks(table.columns as usize);
            for line in rows.flat_map(|row| row.chunks(14)) {
                let entries: String = line.iter().map(|weight| format!(" {weight:5},")).collect();
                let _ = writeln!(text, "   {entries}");
            }
        }
        text + "];\n"
    }

    fn turn(&mut self, round: &mut TuningRound) {
        for seat in self.bout.seats_to_move() {
            let view = self.bout.view(seat);
            let Some(piece) = view.board.piece() else { continue };
            let situation = Situation::seen(&view, piece, true, TICKS_PER_PIECE);
            let board = view.board.position();
            let pieces: Vec<_> = board.hold.into_iter().chain([piece.kind]).chain(board.queue).collect();
            let new_attacks = view.incoming().filter(|attack| attack.ripe_at > view.board.ticks());
            self.arrivals.push(new_attacks.map(|attack| attack.rows).sum());
            self.sample(&Situation { opponent_height: 0, ..situation.clone() }, &pieces[1..]);

            let search = Search::new(situation, Judge::Learned(self.style, &self.weights), PLAYING);
            let best = search.until_sure().fallible(PLAYING_ERROR, &mut self.random).finish().best_move();
            if let Some(best) = best {
                self.bout.play(seat, Advice::of(best));
            }
        }
        self.bout.advance();
        let tallies = Seat::BOTH.map(|seat| *self.bout.view(seat).board.tally());
        if self.bout.outcome().is_some() || tallies[0].pieces >= MAX_PIECES {
            round.pieces += tallies[0].pieces + tallies[1].pieces;
            round.attack += tallies[0].attack + tallies[1].attack;
            round.duels += 1;
            self.bout = Bout::under(self.rule_set, self.random.bits().into(), TICKS_PER_PIECE);
        }
    }

    /// Values some positions that a search of `situation` meets at one depth, all with the same luck to come.
    fn sample(&mut self, situation: &Situation, pieces: &[Kind]) {
        let judge = Judge::Learned(self.style, &self.weights);
        let effort = Effort { depth: 1 + self.random.below(SAMPLING_DEPTH) as usize, width: SAMPLING_WIDTH };
        let search = Search::new(situation.clone(), judge, effort).finish();
        if search.depth() < effort.depth {
            return;
        }
        let met: Vec<_> = search.positions().collect();
        let outlook = Outlook::new(situation, self.style, effort.depth);
        let earlier_turn = self.random.below(self.arrivals.len() as u32) as usize;
        let luck = Luck {
            pieces: &pieces[effort.depth..][..DEPTH],
            garbage: self.arrivals[earlier_turn..].iter().step_by(2).take(VALUING.depth).sum(),
            holes: Random::new(self.random.bits().into(), 0),
        };
        let samples = [(); SAMPLES_PER_TURN].map(|()| {
            // Two draws favour the better positions, where the close decisions are.
            let [first, second] = [(); 2].map(|()| self.random.below(met.len() as u32));
            let position = met[first.min(second) as usize];
            let waiting = situation.meter.rows - position.settled;
            let worth = Search::new(luck.future_of(situation.laws, position, waiting), judge, VALUING)
                .finish()
                .worth();
            let mut sample = Sample { features: Vec::new(), worth: worth.into() };
            features(&position, &outlook, &mut |feature, amount| sample.add(feature, amount));
            sample
        });
        self.fit.add(&samples);
    }
}

/// What chance has in store. Positions that share it differ in worth only by their merit.
struct Luck<'a> {
    pieces: &'a [Kind],
    /// What some opponent sent over as many pieces. It comes all at once, so that nothing can be planned for it.
    garbage: u32,
    holes: Random,
}

impl Luck<'_> {
    fn future_of(&self, laws: Laws, mut position: Position, waiting: u8) -> Situation {
        let mut holes = self.holes.clone();
        let mut hole = holes.below(WIDTH as u32);
        for _ in 0..std::mem::take(&mut position.risen) {
            position.stack.raise(hole as usize);
            position.garbage = position.garbage << 1 | u32::from(laws.rule_set.get(Dial::Digging) > 0);
            if holes.below(ROWS_PER_HOLE) == 0 {
                hole = holes.below(WIDTH as u32);
            }
        }
        let (current, previews) = (self.pieces[0], &self.pieces[1..]);
        let hand = Hand { current, in_play: None, hold: position.spare, may_hold: true, previews };
        let mut situation = Situation::new(laws, Position { settled: 0, ..position }, &hand, false);
        situation.meter.add(u32::from(waiting) + self.garbage, 0);
        situation
    }
}
