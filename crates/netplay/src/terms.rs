//! What a match is played by.

use cairnfall_rules::{BattleRules, DuelRules, RuleSet, RulesError};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Order, Violation};

/// What the host offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// How many rounds win the match: one of [`Terms::FIRST_TO`].
    pub first_to: u8,
    /// Its garbage delay is not the host's to choose: each round takes that from the link. A party takes only
    /// the previews and half turns.
    pub rules: DuelRules,
    #[serde(default)]
    pub game: Game,
    /// These two are for a battle or a race.
    #[serde(default)]
    pub teams: Teams,
    #[serde(default)]
    pub fill: Option<Fill>,
    /// In a party: whether each player's results set their handicap.
    #[serde(default)]
    pub is_even: bool,
    /// For every board, in every game.
    #[serde(default, deserialize_with = "offered_rules")]
    pub rule_set: RuleSet,
}

/// Serde carries an error only as text, so it fails with that of a [`Violation`], which the codec knows again.
pub(crate) fn offered_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<RuleSet, D::Error> {
    RuleSet::from_bytes(&Vec::deserialize(deserializer)?).map_err(|error| {
        serde::de::Error::custom(match error {
            RulesError::OutOfRange { .. } => Violation::RulesOutOfRange,
            RulesError::Newer => Violation::NewerRules,
            _ => Violation::Unreadable,
        })
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    /// The host against one guest, with no trust between them.
    #[default]
    Duel,
    /// Duels between any two, while the rest watch.
    Turns(Order),
    Battle,
    Race {
        rows: u16,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Teams {
    #[default]
    Alone,
    /// Two to four.
    Of(u8),
    AgainstCpus,
}

/// CPUs of this level take the seats that are left, up to `seats` in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fill {
    pub level: u8,
    pub seats: u8,
}

impl Game {
    pub fn is_party(self) -> bool {
        self != Self::Duel
    }

    pub fn least_seats(self) -> usize {
        if self == Self::Battle { 3 } else { 2 }
    }

    /// Whether everyone plays at once.
    pub(crate) fn is_for_all(self) -> bool {
        matches!(self, Self::Battle | Self::Race { .. })
    }
}

impl Terms {
    pub const FIRST_TO: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

    /// After this many decided rounds a match goes to whoever leads. Two players have room for five draws.
    pub(crate) fn most_decided_rounds(&self) -> u8 {
        let wins = self.first_to.clamp(5, 15);
        if self.game.is_for_all() { 6 * wins + 2 } else { 2 * wins + 3 }
    }

    pub(crate) fn with_delay(self, garbage_delay: u16) -> Self {
        Self { rules: DuelRules { garbage_delay, ..self.rules }, ..self }
    }

    /// Just what the players agree to.
    pub(crate) fn without_delay(self) -> Self {
        self.with_delay(DuelRules::default().garbage_delay)
    }

    pub(crate) fn is_valid(&self) -> bool {
        Self::FIRST_TO.contains(&self.first_to)
            && self.rules.is_valid()
            && !matches!(self.game, Game::Race { rows } if !BattleRules::RACE_ROWS.contains(&rows))
            && !matches!(self.teams, Teams::Of(count) if !(2..=BattleRules::TEAMS).contains(&count))
            && self.fill.is_none_or(|fill| BattleRules::SEATS.contains(&fill.seats.into()))
    }
}

impl Default for Terms {
    fn default() -> Self {
        let (rules, game, teams, rule_set) = Default::default();
        Self { first_to: 2, rules, game, teams, fill: None, is_even: false, rule_set }
    }
}
