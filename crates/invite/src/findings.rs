//! What the connection check found, and what that means for a player.

use crate::candidate::shows_symmetric_nat;
use crate::{Address, Candidate, Ice, IceTransport, Signal, Verdict};

/// How many of a kind of server let us in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reached {
    pub answered: usize,
    pub tried: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub server: Reached,
    /// Whether the server answered and is outside this network.
    pub is_server_public: bool,
    pub relays: Reached,
    /// The servers that WebRTC was given, and what it said with their help.
    pub ice: Ice,
    pub signals: Vec<Signal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    Limited,
    Bad,
}

/// Whom a player can expect to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    NoOnlinePlay,
    AnyoneOverUdp,
    Anyone,
    MostPeople,
    NeedsTurn,
    ThisNetworkOnly,
}

/// How one part of the way to a friend did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Observation {
    NoWebRtc,
    WebRtcWorks,
    ServerSilent,
    ServerAnswers,
    RelaysOff,
    RelaysSilent,
    RelaysWork(Reached),
    RouterOpensPort,
    SymmetricNat,
    StunAnswers,
    NoStun,
    StunSilent,
    TurnWorks,
    UdpTurnFails,
    TurnFails,
    NoTurn,
}

impl Outlook {
    pub fn grade(self) -> Grade {
        match self {
            Self::AnyoneOverUdp | Self::Anyone | Self::MostPeople => Grade::Good,
            Self::NeedsTurn | Self::ThisNetworkOnly => Grade::Limited,
            Self::NoOnlinePlay => Grade::Bad,
        }
    }
}

impl Observation {
    pub fn grade(self) -> Grade {
        match self {
            Self::WebRtcWorks
            | Self::ServerAnswers
            | Self::RelaysWork(_)
            | Self::RouterOpensPort
            | Self::StunAnswers
            | Self::TurnWorks => Grade::Good,
            Self::RelaysOff | Self::SymmetricNat | Self::NoTurn => Grade::Limited,
            Self::NoWebRtc
            | Self::ServerSilent
            | Self::RelaysSilent
            | Self::NoStun
            | Self::StunSilent
            | Self::UdpTurnFails
            | Self::TurnFails => Grade::Bad,
        }
    }
}

impl Findings {
    /// [`Findings::assess`], in English.
    pub fn verdict(&self) -> Verdict {
        let (outlook, observations) = self.assess();
        Verdict::new(outlook, observations)
    }

    /// The answer, and its grounds.
    pub fn assess(&self) -> (Outlook, Vec<Observation>) {
        let candidates = Candidate::all_in(&self.signals);
        let (router, turn) = (self.router(&candidates), self.turn(&candidates));
        let can_meet = self.relays.answered > 0 || self.is_server_public;
        let outlook = match (can_meet, router.grade(), turn.grade()) {
            _ if candidates.is_empty() => Outlook::NoOnlinePlay,
            (true, _, Grade::Good) if self.is_turn_udp_only() => Outlook::AnyoneOverUdp,
            (true, _, Grade::Good) => Outlook::Anyone,
            (true, Grade::Good, _) => Outlook::MostPeople,
            (true, Grade::Limited, _) => Outlook::NeedsTurn,
            _ => Outlook::ThisNetworkOnly,
        };
        let network = if candidates.is_empty() { Observation::NoWebRtc } else { Observation::WebRtcWorks };
        let observations = [Some(network), self.server(), Some(self.relays()), Some(router), Some(turn)];
        (outlook, observations.into_iter().flatten().collect())
    }

    fn server(&self) -> Option<Observation> {
        match self.server {
            Reached { tried: 0, .. } => None,
            Reached { answered: 0, .. } => Some(Observation::ServerSilent),
            _ => Some(Observation::ServerAnswers),
        }
    }

    fn relays(&self) -> Observation {
        match self.relays {
            Reached { tried: 0, .. } => Observation::RelaysOff,
            Reached { answered: 0, .. } => Observation::RelaysSilent,
            reached => Observation::RelaysWork(reached),
        }
    }

    fn router(&self, candidates: &[Candidate]) -> Observation {
        let outside: Vec<_> = candidates.iter().filter(|candidate| candidate.is_outside()).collect();
        // A port is of no use on a router that is itself behind another, such as a carrier's.
        let is_open = candidates.iter().filter(|candidate| candidate.is_mapped()).any(|port| {
            port.socket().is_some_and(|socket| !Address::from(socket).is_local())
                && (outside.is_empty() || outside.iter().any(|seen| seen.address == port.address))
        });
        if is_open {
            Observation::RouterOpensPort
        } else if shows_symmetric_nat(candidates) {
            Observation::SymmetricNat
        } else if !outside.is_empty() {
            Observation::StunAnswers
        } else if self.ice.servers.iter().all(|server| server.is_turn()) {
            Observation::NoStun
        } else {
            Observation::StunSilent
        }
    }

    fn is_turn_udp_only(&self) -> bool {
        self.ice.has_turn() && self.ice.servers.iter().all(|server| server.transport() == IceTransport::Udp)
    }

    fn turn(&self, candidates: &[Candidate]) -> Observation {
        if candidates.iter().any(Candidate::is_relayed) {
            Observation::TurnWorks
        } else if self.is_turn_udp_only() {
            Observation::UdpTurnFails
        } else if self.ice.has_turn() {
            Observation::TurnFails
        } else {
            Observation::NoTurn
        }
    }
}
