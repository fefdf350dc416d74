//! Whether a goal is certainly lost. These are counting arguments: they never condemn an attempt that could succeed.

use crate::standing::Standing;
use crate::{Challenge, Failure, Goal, Progress};
use cairnfall_rules::{Kind, Spin, WIDTH};

const ROW: u32 = WIDTH as u32;

/// What an attempt still has to work with.
struct Means {
    /// How many pieces may yet be placed.
    pieces: u32,
    /// Those that they are chosen from.
    kinds: Vec<Kind>,
    /// Rows of garbage in the meter, or yet to join it in time to matter.
    garbage: u32,
}

impl Means {
    fn of_kind(&self, kind: Kind) -> u32 {
        (self.kinds.iter().filter(|&&other| other == kind).count() as u32).min(self.pieces)
    }
}

impl Standing {
    pub fn dead_end(&self, challenge: &Challenge) -> Option<Failure> {
        let (pieces, position) = (challenge.pieces().saturating_sub(self.placed()), self.board.position());
        if pieces == 0 {
            let was_outlines = !self.outlines.is_empty() && challenge.goals.contains(&Goal::Outlines);
            return Some(if was_outlines { Failure::OffOutline } else { Failure::OutOfPieces });
        }
        let kinds =
            position.hold.into_iter().chain(position.piece.map(|piece| piece.kind)).chain(position.queue);
        let in_time = self.placed() + 1..challenge.pieces();
        let later = challenge.garbage.iter().filter(|volley| in_time.contains(&volley.after.into()));
        let means = Means {
            pieces,
            kinds: kinds.take((pieces + u32::from(challenge.may_hold)) as usize).collect(),
            garbage: self.siege.totals().waiting + later.map(|volley| u32::from(volley.rows)).sum::<u32>(),
        };
        let lost = self
            .progress(challenge)
            .find(|&progress| !progress.is_met() && !self.may_reach(progress, &means))?;
        Some(match lost.goal {
            Goal::Outlines => Failure::OffOutline,
            goal => Failure::OutOfReach(goal),
        })
    }

    fn may_reach(&self, Progress { goal, done, needed }: Progress, means: &Means) -> bool {
        let (well, missing, most_rows) = (self.board.well(), needed - done, self.most_rows(means));
        match goal {
            Goal::Rows(_) => missing <= most_rows,
            Goal::Garbage(_) => missing <= most_rows.min(well.garbage_rows() as u32 + means.garbage),
            Goal::PerfectClear => {
                let cells: u32 = well.rows().iter().map(|row| row.bits().count_ones()).sum();
                let rows = well.rows().iter().filter(|row| row.bits() != 0).count() as u32;
                let fills_rows = |cells: u32| cells.is_multiple_of(ROW) && cells / ROW >= rows;
                means.garbage > 0 || (1..=means.pieces).any(|pieces| fills_rows(cells + 4 * pieces))
            }
            Goal::Clear { rows, spin, .. } => {
                let makers = match (spin, rows) {
                    (Spin::None, 4) => means.of_kind(Kind::I),
                    (Spin::None, _) => means.pieces,
                    _ => means.of_kind(Kind::T),
                };
                missing <= makers && missing * u32::from(rows.max(1)) <= most_rows
            }
            Goal::Combo(_) => {
                (needed + 1).saturating_sub(self.board.clear_streak()) <= means.pieces.min(most_rows)
            }
            Goal::BackToBack(_) => {
                let makers = (means.of_kind(Kind::I) + means.of_kind(Kind::T)).min(means.pieces);
                (needed + 1).saturating_sub(self.board.difficult_streak()) <= makers.min(most_rows)
            }
            Goal::Cancel(_) => missing <= means.garbage && most_rows > 0,
            Goal::Outlines => {
                let cells =
                    |kind| self.outlines.iter().filter(|outline| outline.kind == Some(kind)).count() as u32;
                missing <= 4 * means.pieces
                    && Kind::ALL.into_iter().all(|kind| cells(kind) <= 4 * means.of_kind(kind))
            }
            Goal::Place => true,
        }
    }

    /// As if every cell to come went to the rows that lack fewest.
    fn most_rows(&self, means: &Means) -> u32 {
        let (mut cells, mut rows) = (4 * means.pieces, 0);
        for lacking in 0..ROW {
            let stack =
                self.board.well().rows().iter().filter(|row| ROW - row.bits().count_ones() == lacking);
            let such_rows = stack.count() as u32 + if lacking == 1 { means.garbage } else { 0 };
            let filled = such_rows.min(cells.checked_div(lacking).unwrap_or(such_rows));
            (cells, rows) = (cells - filled * lacking, rows + filled);
        }
        rows + cells / ROW
    }
}
