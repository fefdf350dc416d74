//! Why play with someone has ended.

use crate::language::Told;
use cairnfall_netplay::{Ending, Violation};

impl Told for Ending {
    fn told(&self) -> String {
        let sentence = match self {
            Self::Left { .. } => say!(ending_left),
            Self::OpponentLeft { forfeit: true } => say!(ending_opponent_forfeited),
            Self::OpponentLeft { .. } => say!(ending_opponent_left),
            Self::ConnectionLost { mid_round: true } => say!(ending_connection_lost_mid_round),
            Self::ConnectionLost { .. } => say!(ending_connection_lost),
            Self::Desync => say!(ending_desync),
            Self::Rejected => say!(ending_rejected),
            Self::OtherVersion { ours_is_older: true } => say!(ending_host_is_newer),
            Self::OtherVersion { .. } => say!(ending_host_is_older),
            Self::SeatTaken => say!(ending_seat_taken),
            Self::TooManySpectators => say!(ending_too_many_spectators),
            Self::NoAnswer => say!(ending_no_answer),
            Self::HostLeft => say!(ending_host_left),
            Self::CutOff => say!(ending_cut_off),
            Self::Replaced => say!(ending_replaced),
            Self::Kicked => say!(ending_kicked),
            Self::Locked => say!(ending_locked),
            Self::RoomFull => say!(ending_room_full),
            Self::RulesOutOfRange => say!(ending_rules_out_of_range),
            Self::NewerRules => say!(ending_newer_rules),
            Self::BadPeer(violation) => return say!(ending_bad_peer, fault = variant(*violation)),
            Self::PutOut(violation) => return say!(ending_put_out, fault = variant(*violation)),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}

/// To the rest of a party.
pub fn put_out(name: &str, violation: Violation) -> String {
    say!(news_put_out, name, fault = variant(violation))
}

/// What a message chooses its sentence by.
fn variant(violation: Violation) -> &'static str {
    match violation {
        Violation::Unreadable => "unreadable",
        Violation::TooLarge => "too_large",
        Violation::Flood => "flood",
        Violation::NotListening => "not_listening",
        Violation::OutOfTurn => "out_of_turn",
        Violation::WrongReveal => "wrong_reveal",
        Violation::InvalidRules | Violation::RulesOutOfRange | Violation::NewerRules => "invalid_rules",
        Violation::ImpossibleAction => "impossible_action",
        Violation::FalseAttack => "false_attack",
        Violation::RanAhead => "ran_ahead",
        Violation::FalseIdentity => "false_identity",
        Violation::FalsePast => "false_past",
        _ => "unknown",
    }
}
