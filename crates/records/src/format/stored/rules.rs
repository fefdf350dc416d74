//! From version 5: the rules of a game whose rule set has no number. They are a list, by round, of each one's bytes.

use crate::format::envelope::{put, take};
use crate::{Cause, Game, Summary};
use cairnfall_rules::RuleSet;

pub const OWN_RULES: u8 = 5;

pub fn put_rules(bytes: &mut Vec<u8>, summary: &Summary) {
    if summary.rule_set == RuleSet::UNNUMBERED {
        let rules: Vec<Vec<u8>> = summary.own_rules.iter().map(|rules| rules.to_bytes().to_vec()).collect();
        put(bytes, &rules);
    }
}

/// Only the shortest list will do, so that a Standard game has one form.
pub fn take_rules(bytes: &mut &[u8], summary: &mut Summary) -> Result<(), Cause> {
    if summary.rule_set != RuleSet::UNNUMBERED {
        return Ok(());
    }
    let stored: Vec<Vec<u8>> = take(bytes)?;
    let rounds = if let Game::Match(versus) = &summary.game { versus.as_party().rounds.len() } else { 1 };
    if stored.len() > rounds {
        return Err(Cause::Malformed);
    }
    for rules in stored {
        summary.own_rules.push(RuleSet::from_bytes(&rules)?);
    }
    match &summary.own_rules[..] {
        [only] if only.number() == RuleSet::UNNUMBERED => Ok(()),
        [.., before, last] if before != last => Ok(()),
        _ => Err(Cause::Malformed),
    }
}
