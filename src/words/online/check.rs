//! What the connection check found.

use crate::language::Told;
use cairnfall_invite::{Line, Observation, Outlook, Reached};

impl Told for Outlook {
    fn told(&self) -> String {
        let summary = match self {
            Self::NoOnlinePlay => say!(outlook_no_online_play),
            Self::AnyoneOverUdp => say!(outlook_anyone_over_udp),
            Self::Anyone => say!(outlook_anyone),
            Self::MostPeople => say!(outlook_most_people),
            Self::NeedsTurn => say!(outlook_needs_turn),
            Self::ThisNetworkOnly => say!(outlook_this_network_only),
            _ => self.summary(),
        };
        summary.to_owned()
    }
}

pub fn check_line(observation: Observation) -> Line {
    use Observation::*;
    let line = |subject, text: &str| Line { subject, grade: observation.grade(), text: text.to_owned() };
    match observation {
        NoWebRtc => line(say!(check_network), say!(check_no_webrtc)),
        WebRtcWorks => line(say!(check_network), say!(check_webrtc_works)),
        ServerSilent => line(say!(check_server), say!(check_server_silent)),
        ServerAnswers => line(say!(check_server), say!(check_server_answers)),
        RelaysOff => line(say!(check_relays), say!(check_relays_off)),
        RelaysSilent => line(say!(check_relays), say!(check_relays_silent)),
        RelaysWork(Reached { answered, tried }) => {
            line(say!(check_relays), &say!(check_relays_work, answered, tried))
        }
        RouterOpensPort => line(say!(check_router), say!(check_router_opens_port)),
        SymmetricNat => line(say!(check_router), say!(check_symmetric_nat)),
        StunAnswers => line(say!(check_router), say!(check_stun_answers)),
        NoStun => line(say!(check_router), say!(check_no_stun)),
        StunSilent => line(say!(check_router), say!(check_stun_silent)),
        TurnWorks => line(say!(check_turn), say!(check_turn_works)),
        UdpTurnFails => line(say!(check_turn), say!(check_udp_turn_fails)),
        TurnFails => line(say!(check_turn), say!(check_turn_fails)),
        NoTurn => line(say!(check_turn), say!(check_no_turn)),
        _ => observation.into(),
    }
}
