//! Saying who won what.

use crate::words;

#[derive(Clone, Copy)]
pub enum Prize {
    /// For a banner, which has no room to name it.
    Unsaid,
    Round,
    Match,
    Tournament,
}

/// As whoever is at this screen sees them.
pub enum Victor {
    You,
    YourTeam,
    Player(String),
    Team(u8),
}

impl Victor {
    pub fn of(name: String, team: Option<u8>, is_ours: bool) -> Self {
        match (team, is_ours) {
            (None, true) => Self::You,
            (None, false) => Self::Player(name),
            (Some(_), true) => Self::YourTeam,
            (Some(team), false) => Self::Team(team),
        }
    }

    pub fn wins(self, prize: Prize) -> String {
        match (self, prize) {
            (Self::You, Prize::Unsaid) => say!(verdict_you).to_owned(),
            (Self::YourTeam, Prize::Unsaid) => say!(verdict_your_team).to_owned(),
            (Self::Player(name), Prize::Unsaid) => say!(verdict_player, name),
            (Self::Team(team), Prize::Unsaid) => say!(verdict_team, team = words::team(team)),
            (Self::You, Prize::Round) => say!(verdict_you_round).to_owned(),
            (Self::YourTeam, Prize::Round) => say!(verdict_your_team_round).to_owned(),
            (Self::Player(name), Prize::Round) => say!(verdict_player_round, name),
            (Self::Team(team), Prize::Round) => say!(verdict_team_round, team = words::team(team)),
            (Self::You, Prize::Match) => say!(verdict_you_match).to_owned(),
            (Self::YourTeam, Prize::Match) => say!(verdict_your_team_match).to_owned(),
            (Self::Player(name), Prize::Match) => say!(verdict_player_match, name),
            (Self::Team(team), Prize::Match) => say!(verdict_team_match, team = words::team(team)),
            (Self::You, Prize::Tournament) => say!(verdict_you_tournament).to_owned(),
            (Self::YourTeam, Prize::Tournament) => say!(verdict_your_team_tournament).to_owned(),
            (Self::Player(name), Prize::Tournament) => say!(verdict_player_tournament, name),
            (Self::Team(team), Prize::Tournament) => say!(verdict_team_tournament, team = words::team(team)),
        }
    }
}
