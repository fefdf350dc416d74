//! The figures of play that a player can choose to see: live, or for a round or a match.

use super::{hundredths, per_minute, per_second};
use crate::settings::{Choice, Gauge, Gauges};
use cairnfall_rules::{Board, TICKS_PER_SECOND};

/// What the figures are worked out from. Those of several rounds add up.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub ticks: u32,
    pub pieces: u32,
    pub attack: u32,
    pub rows: u32,
    garbage_rows: u32,
    best_combo: u32,
    back_to_backs: u32,
    pub hands: HandCounts,
}

/// What is known only of someone who plays at this device.
#[derive(Clone, Copy, Default)]
pub struct HandCounts {
    pub presses: u32,
    /// Those that the presses placed.
    pub pieces: u32,
    /// Pieces that were judged for finesse, and those of them with a fault.
    pub judged: u32,
    pub faults: u32,
}

impl Counts {
    pub fn of(board: &Board, hands: HandCounts) -> Self {
        let tally = board.tally();
        Self {
            ticks: board.ticks(),
            pieces: tally.pieces,
            attack: tally.attack,
            rows: tally.rows,
            garbage_rows: tally.garbage_rows,
            best_combo: tally.best_combo,
            back_to_backs: tally.back_to_backs,
            hands,
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            ticks: self.ticks + other.ticks,
            pieces: self.pieces + other.pieces,
            attack: self.attack + other.attack,
            rows: self.rows + other.rows,
            garbage_rows: self.garbage_rows + other.garbage_rows,
            best_combo: self.best_combo.max(other.best_combo),
            back_to_backs: self.back_to_backs + other.back_to_backs,
            hands: HandCounts {
                presses: self.hands.presses + other.hands.presses,
                pieces: self.hands.pieces + other.hands.pieces,
                judged: self.hands.judged + other.hands.judged,
                faults: self.hands.faults + other.hands.faults,
            },
        }
    }

    /// As a result gives it, with its label. The figure is None if there is nothing to work it out from.
    pub fn total(&self, gauge: Gauge) -> (&'static str, Option<String>) {
        let HandCounts { presses, pieces, judged, faults } = self.hands;
        let figure = match gauge {
            Gauge::PiecesASecond => Some(per_second(self.pieces, self.ticks)),
            Gauge::AttackAMinute => Some(per_minute(self.attack, self.ticks)),
            Gauge::VersusScore => {
                let rows = u64::from(self.attack) + u64::from(self.garbage_rows);
                let ticks = self.ticks.max(TICKS_PER_SECOND);
                Some((rows * 100 * u64::from(TICKS_PER_SECOND) / u64::from(ticks)).to_string())
            }
            Gauge::KeysAPiece => (pieces > 0).then(|| hundredths(presses.into(), pieces.into())),
            Gauge::Finesse => {
                (100 * (judged - faults)).checked_div(judged).map(|number| say!(percent, number))
            }
            Gauge::Combo => return (say!(breakdown_best_combo), Some(self.best_combo.to_string())),
            Gauge::BackToBack => {
                return (say!(breakdown_back_to_backs), Some(self.back_to_backs.to_string()));
            }
        };
        (gauge.title(), figure)
    }

    /// As they stand beside the well of `board`, with their labels and those that matter most lowest. Keys and
    /// finesse need `has_hands`.
    pub fn live(&self, board: &Board, chosen: Gauges, has_hands: bool) -> Vec<(&'static str, String)> {
        let total = |gauge| self.total(gauge).1.unwrap_or_else(|| UNKNOWN.to_owned());
        let run = |streak: u32| format!("×{}", streak.saturating_sub(1));
        let figure = |gauge| match gauge {
            Gauge::PiecesASecond => Some((say!(well_pieces_per_second), total(gauge))),
            Gauge::AttackAMinute => Some((say!(well_attack_a_minute), total(gauge))),
            Gauge::VersusScore => Some((say!(well_versus_score), total(gauge))),
            Gauge::KeysAPiece => has_hands.then(|| (say!(well_keys_a_piece), total(gauge))),
            Gauge::Finesse => has_hands.then(|| (say!(well_finesse), total(gauge))),
            Gauge::Combo => Some((say!(well_combo), run(board.clear_streak()))),
            Gauge::BackToBack => Some((say!(well_back_to_back), run(board.difficult_streak()))),
        };
        chosen.iter().rev().filter_map(figure).collect()
    }
}

/// In place of a figure that is not known.
pub const UNKNOWN: &str = "–";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_is_totalled_from_its_counts_and_not_from_its_rounds_rates() {
        let hands = HandCounts { presses: 100, pieces: 40, judged: 30, faults: 3 };
        let long = Counts {
            ticks: 5400,
            pieces: 140,
            attack: 50,
            rows: 56,
            garbage_rows: 16,
            best_combo: 2,
            back_to_backs: 5,
            hands,
        };
        let short = Counts { ticks: 1800, pieces: 100, attack: 40, garbage_rows: 2, best_combo: 4, ..long };
        let totals: Vec<_> = Gauges::ALL.iter().filter_map(|gauge| long.and(short).total(gauge).1).collect();
        assert_eq!(totals, ["2.00", "45", "90", "2.50", "90%", "4", "10"]);
    }

    #[test]
    fn before_the_first_piece_nothing_is_divided_by_zero() {
        let board = Board::new(Default::default(), 1).with_clear_streak(3);
        let live = |has_hands| {
            let figures = Counts::default().live(&board, Gauges::ALL, has_hands);
            figures.into_iter().map(|(_, figure)| figure).collect::<Vec<_>>()
        };
        assert_eq!(live(true), ["×0", "×2", "–", "–", "0", "0", "0.00"]);
        assert_eq!(live(false), ["×0", "×2", "0", "0", "0.00"]);
    }
}
