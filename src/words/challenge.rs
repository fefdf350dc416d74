//! Goals, failures and stars, in the player's words.

use crate::language::Told;
use crate::settings::Purpose;
use cairnfall_controls::Control;
use cairnfall_rules::{Action, Spin};
use cairnfall_training::{Challenge, Failure, Feat, Flaw, Goal, Limits, LinkError, Progress};

pub fn title(challenge: &Challenge) -> String {
    if challenge.title.is_empty() { say!(challenge_title).to_owned() } else { challenge.title.clone() }
}

impl Told for Goal {
    fn told(&self) -> String {
        match *self {
            Self::Rows(count) => say!(challenge_goal_rows, count),
            Self::Garbage(count) => say!(challenge_goal_garbage, count),
            Self::PerfectClear => say!(challenge_goal_perfect).to_owned(),
            Self::Clear { rows, spin: Spin::None, .. } => say!(challenge_goal_clear, rows),
            Self::Clear { rows, spin: Spin::Mini, .. } => say!(challenge_goal_mini, rows),
            Self::Clear { rows, spin: Spin::Full, .. } => say!(challenge_goal_spin, rows),
            Self::Combo(count) => say!(challenge_goal_combo, count),
            Self::BackToBack(count) => say!(challenge_goal_back_to_back, count),
            Self::Cancel(count) => say!(challenge_goal_cancel, count),
            Self::Outlines => say!(challenge_goal_outlines).to_owned(),
            Self::Place => say!(challenge_goal_place).to_owned(),
        }
    }
}

impl Told for Progress {
    fn told(&self) -> String {
        let (goal, done, needed) = (self.goal.told(), self.done, self.needed);
        // Outlines are counted in cells, and show their own progress.
        if needed == 1 || self.goal == Goal::Outlines {
            goal
        } else {
            say!(challenge_progress, goal, done, needed)
        }
    }
}

/// Those that no figure beside the well shows.
pub fn limits(limits: Limits) -> Vec<String> {
    let phrases = [
        limits.no_holes.then(|| say!(challenge_no_holes).to_owned()),
        limits.height.map(|count| say!(challenge_height, count)),
        limits.finesse.then(|| say!(challenge_no_faults).to_owned()),
    ];
    phrases.into_iter().flatten().collect()
}

impl Told for Failure {
    fn told(&self) -> String {
        match self {
            Self::ToppedOut => say!(challenge_topped_out),
            Self::OutOfPieces => say!(challenge_out_of_pieces),
            Self::OutOfTime => say!(challenge_out_of_time),
            Self::OutOfReach(_) => say!(challenge_out_of_reach),
            Self::OffOutline => say!(challenge_off_outline),
            Self::Hole => say!(challenge_hole),
            Self::TooHigh => say!(challenge_too_high),
            Self::Finesse => say!(challenge_fault),
        }
        .to_owned()
    }
}

/// As what the next star needs.
impl Told for Feat {
    fn told(&self) -> String {
        match *self {
            Self::NoUndo => say!(challenge_star_no_undo).to_owned(),
            Self::Finesse => say!(challenge_star_finesse).to_owned(),
            Self::NoHold => say!(challenge_star_no_hold).to_owned(),
            Self::Pieces(count) => say!(challenge_star_pieces, count),
            Self::Seconds(count) => say!(challenge_star_seconds, count),
            Self::Attack(count) => say!(challenge_star_attack, count),
        }
    }
}

impl Told for Flaw {
    fn told(&self) -> String {
        match self {
            Self::NoPieces => say!(challenge_no_pieces),
            Self::FullRow => say!(challenge_full_row),
            Self::NoRoom => say!(challenge_no_room),
            Self::NoOutlines => say!(challenge_no_outlines),
            Self::Impossible => say!(challenge_impossible),
            // The editor cannot make any other.
            _ => say!(challenge_link_damaged),
        }
        .to_owned()
    }
}

impl Told for LinkError {
    fn told(&self) -> String {
        match self {
            Self::Flaw(flaw) => return flaw.told(),
            Self::Cut => say!(challenge_link_cut),
            Self::Newer { .. } => say!(challenge_link_newer),
            Self::TooLong => say!(challenge_link_long),
            _ => say!(challenge_link_damaged),
        }
        .to_owned()
    }
}

/// What a player does to make `action`.
pub fn press(action: Action) -> &'static str {
    let control = match action {
        Action::LeftWall => return say!(challenge_left_wall),
        Action::RightWall => return say!(challenge_right_wall),
        Action::Left => Control::Left,
        Action::Right => Control::Right,
        Action::Clockwise => Control::Clockwise,
        Action::Anticlockwise => Control::Anticlockwise,
        Action::Half => Control::Half,
        Action::SoftDrop | Action::ToFloor => Control::SoftDrop,
        Action::HardDrop => Control::HardDrop,
        Action::Hold => Control::Hold,
    };
    Purpose::Control(control).title()
}
