//! The best lines of one layer.

use super::Position;

/// Slots in the table of positions met, for each line kept. A line has about fifty children.
const SLOTS_PER_LINE: usize = 64;
const MAX_SLOTS: usize = 1 << 16;

/// A way to play the next few pieces.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// What it earned, and the value of where it ends.
    pub worth: i32,
    pub earned: i32,
    /// An index into the situation's moves.
    pub first_move: u16,
    /// Only a race keeps these two.
    pub rows_left: u8,
    pub hold_is_empty: bool,
    pub position: Position,
}

pub struct Beam {
    width: usize,
    lines: Vec<Line>,
    /// For each line still in the running, its worth negated and then its index. No two are equal, so any
    /// sorting algorithm gives the same order.
    ranks: Vec<(i32, u32)>,
    /// At least `width` lines are worth this much already.
    worth_to_beat: i32,
    /// Fingerprints of the positions met. One that is overwritten is only judged twice.
    met: Vec<u32>,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        let met = vec![0; (width * SLOTS_PER_LINE).next_power_of_two().min(MAX_SLOTS)];
        Self { width, lines: Vec::new(), ranks: Vec::new(), worth_to_beat: i32::MIN, met }
    }

    /// False if another line has come to the same position, and earned the same to within `grain`.
    #[inline(always)]
    pub fn is_new(&mut self, line: &Line, depth: usize, grain: i32) -> bool {
        let fingerprint = line.position.fingerprint(((line.earned / grain) as u32) << 8 | depth as u32);
        let slot = (fingerprint >> 48) as usize & (self.met.len() - 1);
        let check = (fingerprint >> 16) as u32;
        std::mem::replace(&mut self.met[slot], check) != check
    }

    #[inline(always)]
    pub fn offer(&mut self, line: &Line) {
        if line.worth > self.worth_to_beat {
            self.keep(line);
        }
    }

    fn keep(&mut self, line: &Line) {
        self.ranks.push((-line.worth, self.lines.len() as u32));
        self.lines.push(*line);
        if self.ranks.len() == 2 * self.width {
            self.cull();
            self.worth_to_beat = -self.ranks[self.width - 1].0;
        }
    }

    fn cull(&mut self) {
        self.ranks.sort_unstable();
        self.ranks.truncate(self.width);
    }

    /// Leaves the beam ready for the next layer.
    pub fn take_best_first(&mut self) -> Vec<Line> {
        self.cull();
        let best = self.ranks.drain(..).map(|(_, index)| self.lines[index as usize]).collect();
        self.lines.clear();
        self.worth_to_beat = i32::MIN;
        best
    }
}
