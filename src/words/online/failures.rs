//! Why players did not meet.

use crate::language::Told;
use cairnfall_invite::{CodeError, Failure, InviteError};

impl Told for Failure {
    fn told(&self) -> String {
        let sentence = match self {
            Self::Invite(cause) => return cause.told(),
            Self::NobodyThere => say!(failure_nobody_there),
            Self::NobodyNearby => say!(failure_nobody_nearby),
            Self::RoomFull => say!(failure_room_full),
            Self::CodeInUse => say!(failure_code_in_use),
            Self::CodeTooShort => say!(failure_code_too_short),
            Self::OtherVersion => say!(failure_other_version),
            Self::ServerUnreachable(address) => return say!(failure_server_unreachable, address),
            Self::ServerBusy => say!(failure_server_busy),
            Self::NoServerHere => say!(failure_no_server_here),
            Self::CannotServe(detail) => return say!(failure_cannot_serve, detail),
            Self::NoRelays => say!(failure_no_relays),
            Self::RelaysUnreachable => say!(failure_relays_unreachable),
            Self::RelaysRefused => say!(failure_relays_refused),
            Self::NoPath => say!(failure_no_path),
            Self::StrictRouterHere => say!(failure_strict_router_here),
            Self::StrictRouterThere => say!(failure_strict_router_there),
            Self::BlockedHere => say!(failure_blocked_here),
            Self::BlockedThere => say!(failure_blocked_there),
            Self::KeptApart => say!(failure_kept_apart),
            Self::NoPathByTurn => say!(failure_no_path_by_turn),
            Self::NoWebRtc => say!(failure_no_webrtc),
            Self::LocalNetworkBarred(address) => return say!(failure_local_network_barred, address),
            Self::OnlyThisMachine(address) => return say!(failure_only_this_machine, address),
            Self::CannotResume => say!(failure_cannot_resume),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}

impl Told for InviteError {
    fn told(&self) -> String {
        let sentence = match self {
            Self::Code(cause) => return cause.told(),
            Self::Mistyped => say!(bad_invite_mistyped),
            Self::Incomplete => say!(bad_invite_incomplete),
            Self::Newer => say!(bad_invite_newer),
            Self::TooLong => say!(bad_invite_too_long),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}

impl Told for CodeError {
    fn told(&self) -> String {
        let sentence = match self {
            Self::Empty => say!(bad_code_empty),
            Self::TooLong => say!(bad_code_too_long),
            Self::Character(typed) => return say!(bad_code_character, character = typed.to_string()),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}
