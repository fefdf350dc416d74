//! A beam search over the pieces in view, which can stop and carry on between any two positions.
//!
//! Each layer places one more piece. Only its best `width` positions are kept, and a position that two orders
//! of play lead to is judged once. A line of play is worth what it attacks on the way, plus what the
//! [`Judge`] makes of where it ends.

mod beam;
mod laws;
mod position;
mod racing;
mod situation;

pub use laws::Laws;
pub use position::{Locked, Meter, Position};
pub use situation::{Hand, Move, Situation};

use crate::judge::{Judge, Outlook, ROW};
use crate::placements::Placements;
use crate::shape::Placement;
use crate::vector::widest;
use beam::{Beam, Line};
use cairnfall_random::Random;

/// The most pieces that a search looks through. The game shows six; an outside front end may show more.
pub const MAX_DEPTH: usize = 12;
/// The worth of topping out.
const LOSS: i32 = -40 * ROW;
/// What happens one piece later counts for this many 1024ths.
const PATIENCE: i32 = 993;
/// Sealing a hole is seldom right, so only this many of a layer's best lines spend time on it.
const LINES_THAT_TRY_ANYTHING: usize = 2;
/// An opponent whose stack and meter stand higher than this may not survive what is sent next.
const OPPONENT_IN_DANGER: u32 = 10;

/// How far and how widely to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub depth: usize,
    pub width: usize,
}

impl Effort {
    /// About how many ways there are to go on from a position, holding or not.
    const BRANCHES: usize = 50;
    /// Keeps a search's memory to a few megabytes.
    const MAX_WIDTH: usize = 10_000;

    /// The widest search that judges about `nodes` positions.
    pub fn within(depth: usize, nodes: u32) -> Self {
        let width = nodes as usize / (Self::BRANCHES * (depth - 1).max(1));
        Self { depth, width: width.clamp(1, Self::MAX_WIDTH) }
    }

    /// About how many positions it judges.
    pub fn nodes(self) -> u32 {
        (Self::BRANCHES * (1 + self.width * (self.depth - 1))) as u32
    }
}

pub struct Search<'a> {
    situation: Situation,
    judge: Judge<'a>,
    last_depth: usize,
    /// By first move: an error that everything after it inherits.
    misjudgements: Vec<i32>,
    /// How many pieces the lines of `layer` have placed.
    depth: usize,
    /// The best lines so far, best first.
    layer: Vec<Line>,
    /// How many of them have had their next piece tried.
    expanded: usize,
    next: Beam,
    placements: Vec<Placement>,
    finished: bool,
    stops_when_sure: bool,
    nodes: u32,
}

impl<'a> Search<'a> {
    pub fn new(situation: Situation, judge: Judge<'a>, effort: Effort) -> Self {
        Self {
            judge,
            last_depth: effort.depth.min(situation.queue.len()),
            misjudgements: vec![0; situation.moves.len()],
            depth: 0,
            layer: vec![Line { position: situation.position, ..Line::default() }],
            expanded: 0,
            next: Beam::new(effort.width),
            placements: Vec::new(),
            finished: situation.queue.is_empty(),
            stops_when_sure: false,
            nodes: 0,
            situation,
        }
    }

    /// Stops as soon as every line starts with the same move, which is all that a player needs to know.
    pub fn until_sure(self) -> Self {
        Self { stops_when_sure: true, ..self }
    }

    /// Overrates each first move by a random amount up to `error`.
    pub fn fallible(mut self, error: u32, random: &mut Random) -> Self {
        self.misjudgements.fill_with(|| random.below(error + 1) as i32);
        self
    }

    /// Judges about `nodes` more positions. True once there is no more to do.
    pub fn run(&mut self, nodes: u32) -> bool {
        let limit = self.nodes.saturating_add(nodes);
        while !self.finished && self.nodes < limit {
            self.expand(self.layer[self.expanded]);
            self.expanded += 1;
            if self.expanded == self.layer.len() {
                self.finish_layer();
            }
        }
        self.finished
    }

    pub fn finish(mut self) -> Self {
        self.run(u32::MAX);
        self
    }

    /// The start of the best line so far. None only if the piece has nowhere to go.
    pub fn best_move(&self) -> Option<Move> {
        self.situation.moves.get(usize::from(self.layer[0].first_move)).copied()
    }

    /// What the best line of a finished search is worth.
    pub fn worth(&self) -> i32 {
        let loss = discounted(LOSS, self.depth);
        if self.depth < self.last_depth { loss } else { self.layer[0].worth.max(loss) }
    }

    /// The positions kept so far, best first.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> {
        self.layer.iter().map(|line| line.position)
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// How many positions have been made and looked at.
    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    fn expand(&mut self, parent: Line) {
        self.list_placements(&parent.position);
        self.nodes += self.placements.len() as u32;
        if let Judge::Race(race) = self.judge {
            return self.race_on(&parent, race);
        }
        widest(
            #[inline(always)]
            || self.judge_placements(&parent),
        );
    }

    fn list_placements(&mut self, position: &Position) {
        self.placements.clear();
        if self.depth == 0 {
            return self.placements.extend(self.situation.moves.iter().map(|first| first.placement));
        }
        let next = self.situation.queue[self.depth];
        for kind in position.spare.filter(|&spare| spare != next).into_iter().chain([next]) {
            Placements::of_spawn(&position.stack, kind, position.risen.into(), self.situation.laws.movement)
                .for_each(|placement| self.placements.push(placement));
        }
    }

    #[inline(always)]
    fn judge_placements(&mut self, parent: &Line) {
        let (depth, situation) = (self.depth, &self.situation);
        let outlook = Outlook::new(situation, self.judge.style(), depth + 1);
        let (now, later) = (discounted(ROW, depth), discounted(ROW, depth + 1));
        let finishing = finishing_bonus(situation.opponent_height, depth);
        let is_choosy = self.expanded >= LINES_THAT_TRY_ANYTHING;
        for (number, &placement) in self.placements.iter().enumerate() {
            let mut line = *parent;
            if depth == 0 {
                (line.first_move, line.earned) = (number as u16, self.misjudgements[number]);
            }
            if placement.kind != situation.queue[depth] {
                line.position.spare = Some(situation.queue[depth]);
            }
            let Some(locked) = line.position.lock(placement, &situation.laws, &situation.meter, depth) else {
                continue;
            };
            if is_choosy && locked.rows == 0 && parent.position.stack.would_seal_a_hole(placement) {
                continue;
            }
            line.earned +=
                self.judge.reward(&locked, &situation.laws) * now / ROW + i32::from(locked.sent) * finishing;
            if self.next.is_new(&line, depth, ROW / 2) {
                line.worth = line.earned + self.judge.value(&line.position, &outlook) * later / ROW;
                self.next.offer(&line);
            }
        }
    }

    fn finish_layer(&mut self) {
        self.expanded = 0;
        let layer = self.next.take_best_first();
        let Some(best) = layer.first() else {
            self.finished = true;
            return;
        };
        let is_sure = layer.iter().all(|line| line.first_move == best.first_move);
        self.layer = layer;
        self.depth += 1;
        self.finished = self.depth == self.last_depth || (self.stops_when_sure && is_sure);
    }
}

fn discounted(worth: i32, depth: usize) -> i32 {
    (0..depth).fold(worth, |worth, _| worth * PATIENCE / 1024)
}

/// The extra worth of a row sent `depth` pieces from now. It fades fast, because the opponent is digging.
fn finishing_bonus(opponent_height: u32, depth: usize) -> i32 {
    const PER_ROW_OF_DANGER: i32 = ROW / 8;
    let danger = opponent_height.saturating_sub(OPPONENT_IN_DANGER).min(OPPONENT_IN_DANGER);
    danger.saturating_sub(depth as u32) as i32 * PER_ROW_OF_DANGER
}
