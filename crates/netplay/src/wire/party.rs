//! What is said in a party. The order of variants and fields is the encoding.

use cairnfall_identity::Signature;
use cairnfall_rules::{BattleRules, DuelRules, Line, Move, RuleSet};
use serde::{Deserialize, Serialize};

use crate::{MemberId, Schedule, Scorecard};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PartyMessage {
    /// From a player, of their own board; from the host, of any other.
    Log(Piece),
    /// From a player: its board after the last piece. The host works this out too, and compares.
    Claim {
        ticks: u32,
        attack: u32,
        hash: u16,
    },
    /// From a member, first on every link: what it has of a round that it has not seen end.
    Holding(Option<Holding>),
    /// From a member: it has heard of the round with this seed, and what follows is of that round.
    Entered(u64),
    /// From a player of a duel that has ended: their signature of both logs.
    Signed(Signature),
    /// From a member, on every link and with every change.
    Stance(Stance),
    /// From a member: to play, or to watch.
    Plays(bool),

    // The rest are from the host.
    Card(Box<Scorecard>),
    /// These are all the cards that there are.
    Cards(Vec<MemberId>),
    Progress(Progress),
    /// A round, and what the receiver may keep of it. `own` is the host's copy of the receiver's log.
    Open {
        lineup: Lineup,
        kept: Kept,
        own: Mark,
    },
    Lines(Vec<Line>),
    /// The receiver has all that it needs to play on.
    CaughtUp,
    Time(Time),
    /// After every tick and line of a round. A duel's has its players' signatures.
    Verdict {
        hash: u64,
        signatures: Vec<Option<Signature>>,
    },
}

/// The next ticks of one log. Each move says how many ticks after the one before it comes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub seat: u8,
    pub ticks: u16,
    pub moves: Vec<(u16, Move)>,
}

/// A length, and a hash of that much of a log or of the ledger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub length: u32,
    pub hash: [u8; 4],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holding {
    pub seed: u64,
    pub logs: Vec<Mark>,
    pub ledger: Mark,
    /// Whether its own log is growing.
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kept {
    Nothing,
    /// Its own log and the ledger: a host that was restarted has less of the others' logs than it had passed on.
    Own,
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stance {
    /// The revision of the terms that it is ready for.
    pub ready_for: Option<u32>,
    pub is_hidden: bool,
}

/// Who plays a round, and by what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub seed: u64,
    pub seats: Vec<MemberId>,
    pub rules: Rules,
    #[serde(deserialize_with = "crate::terms::offered_rules")]
    pub rule_set: RuleSet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rules {
    Duel(DuelRules),
    Battle(BattleRules),
}

/// A round's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Time {
    /// Below zero it counts down.
    Running { milliseconds: i32 },
    /// A duel waits for this seat, for so much longer.
    Stopped { seat: u8, seconds: u8 },
}

/// Where the evening has got to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub phase: Phase,
    /// Names the match under way, or else the last.
    pub match_id: u64,
    /// The seed of its latest round, unless that is void.
    pub round: Option<u64>,
    pub winners: Vec<MemberId>,
    pub schedule: Option<Schedule>,
    pub is_locked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Lobby,
    Match,
    /// Of a schedule.
    BetweenMatches,
}

#[cfg(test)]
mod tests {
    use cairnfall_rules::{Action, Aim, Entrant, Finish};

    use super::*;
    use crate::wire::{Message, codec};
    use crate::{Order, Scoreboard};

    fn pin(message: PartyMessage, bytes: &[&[u8]]) {
        let (message, bytes) = (Message::Party(message), [&[28], &bytes.concat()[..]].concat());
        assert_eq!(codec::encode(&message), bytes, "{message:?}");
        assert_eq!(codec::decode(&bytes), Ok(message));
    }

    #[test]
    fn golden_bytes_of_a_round() {
        let moves = vec![(1, Move::Aim(Aim::At(3))), (0, Move::Take), (2, Move::Act(Action::Hold))];
        pin(
            PartyMessage::Log(Piece { seat: 5, ticks: 6, moves }),
            &[&[0, 5, 6, 3], &[1, 2, 4, 3, 0, 1, 2, 0, 10]],
        );
        pin(PartyMessage::Claim { ticks: 60, attack: 4, hash: 9 }, &[&[1, 60, 4, 9]]);
        let mark = Mark { length: 7, hash: [8; 4] };
        let holding = Holding { seed: 5, logs: vec![mark], ledger: mark, is_playing: true };
        pin(PartyMessage::Holding(Some(holding)), &[&[2, 1, 5, 1, 7], &[8; 4], &[7], &[8; 4], &[1]]);
        pin(PartyMessage::Entered(5), &[&[3, 5]]);
        let rules = Rules::Battle(BattleRules::new(Finish::Rows(40), vec![Entrant::default()]));
        let lineup = Lineup { seed: 5, seats: vec![MemberId(2)], rules, rule_set: RuleSet::SURGE };
        pin(
            PartyMessage::Open { lineup, kept: Kept::Own, own: mark },
            &[&[10, 5, 1, 2], &[1, 1, 40, 5, 1, 1], &[0, 100, 100, 0, 1, 0], &[2, 1, 1], &[1, 7], &[8; 4]],
        );
        let attack = Line::Attack { from: 1, to: 2, tick: 30, rows: 4 };
        let lines = vec![attack, Line::Away { seat: 3, is_away: true }, Line::Out { seat: 3, tick: 9 }];
        pin(PartyMessage::Lines(lines), &[&[11, 3, 0, 1, 2, 30, 4, 1, 3, 1, 2, 3, 9]]);
        pin(PartyMessage::CaughtUp, &[&[12]]);
        pin(PartyMessage::Time(Time::Running { milliseconds: -2 }), &[&[13, 0, 3]]);
        pin(PartyMessage::Verdict { hash: 9, signatures: vec![None] }, &[&[14, 9, 1, 0]]);
    }

    #[test]
    fn golden_bytes_of_an_evening() {
        pin(PartyMessage::Stance(Stance { ready_for: Some(3), is_hidden: true }), &[&[5, 1, 3, 1]]);
        pin(PartyMessage::Plays(true), &[&[6, 1]]);
        let (id, mut board) = (MemberId(4), Scoreboard::default());
        board.enter(id, "A".parse().unwrap(), None, true);
        pin(
            PartyMessage::Card(Box::new(board.cards()[0].clone())),
            &[&[7, 4, 1, b'A', 0, 0, 0, 1, 1], &[0; 11]],
        );
        pin(PartyMessage::Cards(vec![id]), &[&[8, 1, 4]]);
        let (schedule, winners) = (Some(Schedule::new(Order::KnockOut, &[id])), vec![id]);
        let progress =
            Progress { phase: Phase::Match, match_id: 6, round: Some(5), winners, schedule, is_locked: true };
        pin(PartyMessage::Progress(progress), &[&[9, 1, 6, 1, 5, 1, 4], &[1, 2, 1, 4, 0, 0], &[1]]);
    }
}
