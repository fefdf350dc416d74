//! The search in a race: a line is worth the time that it saves, and ends where it reaches the goal.

use super::Search;
use super::beam::Line;
use crate::judge::{ROW, Race};

/// Lines that come to one position are told apart if they differ by a press.
const GRAIN: i32 = ROW / 8;

impl Search<'_> {
    pub(super) fn race_on(&mut self, parent: &Line, race: Race) {
        let (depth, situation, stack) = (self.depth, &self.situation, &parent.position.stack);
        if depth > 0 && parent.rows_left == 0 {
            return self.next.offer(parent);
        }
        let parent = match depth {
            0 => Line { earned: race.time_to_finish(stack, race.left), rows_left: race.left, ..*parent },
            _ => *parent,
        };
        for (number, &placement) in self.placements.iter().enumerate() {
            let mut line = parent;
            let plays_spare = placement.kind != situation.queue[depth];
            // Until something is held, the spare is the piece in play.
            let holds = match depth {
                0 => situation.moves[number].hold,
                _ => plays_spare != parent.hold_is_empty,
            };
            line.hold_is_empty = plays_spare && !holds;
            if depth == 0 {
                line.first_move = number as u16;
            }
            if plays_spare {
                line.position.spare = Some(situation.queue[depth]);
            }
            line.rows_left = race.left_after(parent.rows_left, stack, placement);
            if line.position.lock(placement, &situation.laws, &situation.meter, depth).is_none()
                && line.rows_left > 0
            {
                continue;
            }
            (line.position.combo, line.position.chain) = (0, 0);
            line.earned -= race.time_to_place(stack, placement, holds);
            if self.next.is_new(&line, depth, GRAIN) {
                line.worth = line.earned - race.time_to_finish(&line.position.stack, line.rows_left);
                self.next.offer(&line);
            }
        }
    }
}
