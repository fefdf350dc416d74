//! A verified replay's result as JSON: what `replay --verify` prints, and what the viewer announces to tests.

use cairnfall_records::{Bout, Game, Player, Summary, rules_value};
use cairnfall_rules::{Ending, Finish, Seat};
use serde_json::{Value, json};

pub fn report(summary: &Summary) -> Value {
    let mut report = match &summary.game {
        Game::Solo(solo) => json!({
            "mode": solo.mode.spec().key,
            "seed": solo.seed.to_string(),
            "finished": solo.ending == Some(Ending::Finished),
            "ticks": solo.ticks,
            "score": solo.score,
            "rows": solo.rows,
            "pieces": solo.pieces,
            "hash": format!("{:016x}", solo.hash),
        }),
        Game::Match(versus) if versus.is_party() => {
            let party = versus.as_party();
            let decided = party.rounds.iter().filter(|bout| bout.report().is_some());
            json!({
                "mode": match party.rounds.last().and_then(Bout::finish) {
                    Some(Finish::LastStanding) => "battle",
                    Some(Finish::Rows(_)) => "race",
                    None => "turns",
                },
                "rounds": versus.reports(),
                "seats": decided.map(|bout| &bout.seats).collect::<Vec<_>>(),
                "winner": party.winners.first(),
                "winners": party.winners,
            })
        }
        Game::Match(versus) => {
            json!({ "mode": "versus", "rounds": versus.reports(), "winner": versus.winner.map(Seat::index) })
        }
        Game::Ornaments(ornaments) => json!({
            "mode": "ornaments",
            "size": ornaments.size.name(),
            "seed": ornaments.seed.to_string(),
            "finished": ornaments.is_over,
            "score": ornaments.score,
            "moves": ornaments.swaps.len(),
        }),
    };
    report["players"] = summary.players().iter().map(Player::name).collect();
    report["played_at"] = summary.played_at.into();
    report["rule_set"] = summary.rule_set.into();
    if !matches!(summary.game, Game::Ornaments(_)) {
        report["rules"] = rules_value(&summary.rules());
    }
    if let Game::Match(versus) = &summary.game {
        let party = versus.as_party();
        let decided = (0..party.rounds.len()).filter(|&round| party.rounds[round].report().is_some());
        let by_round = decided.map(|round| summary.rules_of_round(round));
        if by_round.clone().any(|rules| rules != summary.rules()) {
            report["rules_by_round"] = by_round.map(|rules| rules_value(&rules)).collect();
        }
    }
    if summary.was_continued {
        report["continued"] = true.into();
    }
    report
}
