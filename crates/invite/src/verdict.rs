//! The connection check's answer, in English.

use crate::{Grade, Observation, Outlook, Reached};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub subject: &'static str,
    pub grade: Grade,
    pub text: String,
}

/// The answer in a sentence, and its grounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub grade: Grade,
    pub summary: &'static str,
    pub lines: Vec<Line>,
}

impl Verdict {
    pub(crate) fn new(outlook: Outlook, observations: Vec<Observation>) -> Self {
        let lines = observations.into_iter().map(Line::from).collect();
        Self { grade: outlook.grade(), summary: outlook.summary(), lines }
    }
}

impl Outlook {
    pub fn summary(self) -> &'static str {
        match self {
            Self::NoOnlinePlay => "Online play will not work here.",
            Self::AnyoneOverUdp => "You can play anyone on the internet whose network passes UDP.",
            Self::Anyone => "You can play anyone on the internet.",
            Self::MostPeople => "You can play most people on the internet.",
            Self::NeedsTurn => "Most internet games will need a TURN server.",
            Self::ThisNetworkOnly => "You can play on this network only.",
        }
    }
}

impl From<Observation> for Line {
    fn from(observation: Observation) -> Self {
        use Observation::*;
        let line = |subject, text: &str| Self { subject, grade: observation.grade(), text: text.to_owned() };
        match observation {
            NoWebRtc => line("This network", "WebRTC is missing, is turned off, or found no network to use."),
            WebRtcWorks => line("This network", "WebRTC works."),
            ServerSilent => line("Server", "It does not answer; check its address."),
            ServerAnswers => line("Server", "It answers."),
            RelaysOff => line("Relays", "Turned off."),
            RelaysSilent => line("Relays", "None works; set others, or check your connection."),
            RelaysWork(Reached { answered, tried }) => {
                line("Relays", &format!("{answered} of {tried} working; one is enough."))
            }
            RouterOpensPort => line(
                "Router",
                "It opens a port for the game, so friends on mobile networks can reach you too.",
            ),
            SymmetricNat => line(
                "Router",
                "It changes port for each peer (symmetric NAT), which blocks most direct links.",
            ),
            StunAnswers => line("Router", "STUN found your public address."),
            NoStun => line("Router", "No STUN server is set, so your public address is unknown."),
            StunSilent => line("Router", "No STUN server answered; this network may block UDP."),
            TurnWorks => line("TURN server", "It will carry the game when no direct link can be made."),
            UdpTurnFails => line(
                "TURN server",
                "It does not answer, or refuses the login. Where UDP is blocked, set a turns: address.",
            ),
            TurnFails => line(
                "TURN server",
                "It does not answer, refuses the login, or has a certificate that is not trusted.",
            ),
            NoTurn => line("TURN server", "None is set. One is needed where no direct link can be made."),
        }
    }
}
