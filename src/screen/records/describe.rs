//! Stored games in words.

use crate::context::Context;
use crate::language::isolated;
use crate::words::{self, date, score};
use cairnfall_records::{Bout, Contest, Game, Leaderboard, Party, Player, Summary};
use cairnfall_rules::{Ending, Finish, Measure, RuleSet};

/// What was played.
pub fn title(summary: &Summary) -> String {
    match &summary.game {
        Game::Solo(solo) => words::board_title(&solo.mode),
        Game::Match(versus) => match versus.as_party().rounds.last().and_then(Bout::finish) {
            Some(Finish::LastStanding) => say!(game_battle),
            Some(Finish::Rows(_)) => say!(game_race),
            None if versus.is_party() => say!(game_take_turns),
            None => say!(game_versus),
        }
        .to_owned(),
        Game::Ornaments(ornaments) => say!(game_ornaments, size = ornaments.size.name()),
    }
}

/// `Sprint`, or under any rules but Standard `Sprint · Surge`.
pub fn title_and_rules(summary: &Summary, context: &Context) -> String {
    with_rules(title(summary), &summary.rules(), context)
}

pub fn with_rules(title: String, rules: &RuleSet, context: &Context) -> String {
    if *rules == RuleSet::STANDARD {
        title
    } else {
        format!("{title} · {}", isolated(&context.rules_name(rules)))
    }
}

/// Of a party, those who recorded it come first.
pub fn players(summary: &Summary) -> String {
    let party = match (&summary.game, summary.players()) {
        (Game::Match(versus), [_, _, _, ..]) => versus.as_party(),
        (_, [first, second]) => {
            return say!(
                game_two_players,
                first = words::player_name(first),
                second = words::player_name(second)
            );
        }
        (_, alone) => {
            return alone.iter().map(|player| isolated(&words::player_name(player)).into_owned()).collect();
        }
    };
    let mut names: Vec<_> = names(&party.players).into_iter().enumerate().collect();
    names.sort_by_key(|(player, _)| !party.local.contains(player));
    match &names[..] {
        [first, second, third] => words::list(&[&first.1, &second.1, &third.1]),
        _ => say!(game_many_players, first = names[0].1, second = names[1].1, count = names.len() - 2),
    }
}

/// As they are shown. No two are the same: a name that is taken gets a number.
pub fn names(players: &[Player]) -> Vec<String> {
    let given: Vec<String> = players.iter().map(words::player_name).collect();
    let mut names: Vec<String> = Vec::new();
    for own in &given {
        let is_free = |name: &String| !names.contains(name) && !given.contains(name);
        let mut numbered = (2..).map(|number| format!("{own} {number}")).filter(is_free);
        let name = names.contains(own).then(|| numbered.next()).flatten();
        names.push(name.unwrap_or_else(|| own.clone()));
    }
    names
}

/// Who took a match.
pub enum Winner {
    Team(&'static str),
    Player(String),
}

pub fn winner(party: &Party) -> Option<Winner> {
    let &player = party.winners.first()?;
    let team = party.team(player).map(|team| Winner::Team(words::team(team)));
    Some(team.unwrap_or_else(|| Winner::Player(names(&party.players).swap_remove(player))))
}

/// For one who played alone at its device, their place. Otherwise who won.
fn party_result(party: &Party) -> String {
    let standings = party.standings();
    let of = |player| standings.iter().find(|own| own.player == player);
    let own = if let [own] = party.local[..] { of(own).filter(|_| party.team(own).is_none()) } else { None };
    match (own, winner(party)) {
        _ if standings.len() == 2 => score([0, 1].map(|player| of(player).map_or(0, |own| own.wins))),
        (Some(own), Some(_)) => {
            say!(game_place_of, place = words::place(own.place), players = standings.len())
        }
        (None, Some(Winner::Player(name))) => say!(game_player_won, name),
        (None, Some(Winner::Team(team))) => say!(game_team_won, team),
        (_, None) => say!(game_rounds, count = party.rounds.len()),
    }
}

/// The number that a game for one came to.
#[derive(Clone, Copy)]
pub struct Figure {
    amount: u64,
    told: fn(u64) -> String,
}

impl Figure {
    pub fn rows(rows: u32) -> Self {
        Self { amount: rows.into(), told: |count| say!(count_rows, count) }
    }

    pub fn words(self) -> String {
        (self.told)(self.amount)
    }

    pub fn part(self, parts: u64, of: u64) -> Self {
        Self { amount: self.amount * parts / of, ..self }
    }
}

/// Of a match, it is the number of rounds.
pub fn figure(summary: &Summary) -> Figure {
    let (amount, told): (u64, fn(u64) -> String) = match &summary.game {
        Game::Solo(solo) if solo.mode.is_timed() && solo.ending == Some(Ending::Finished) => {
            (solo.ticks.into(), |ticks| words::stopwatch(ticks as u32))
        }
        Game::Solo(solo) if solo.mode.is_timed() => return Figure::rows(solo.rows),
        Game::Solo(solo) => match solo.mode.spec().ranked_by {
            Some(Measure::Endurance) => (solo.ticks.into(), |ticks| words::stopwatch(ticks as u32)),
            Some(Measure::Rubble) => (solo.score, |count| say!(count_rows, count)),
            _ => (solo.score, words::grouped),
        },
        Game::Match(versus) => (versus.as_party().rounds.len() as u64, |count| say!(game_rounds, count)),
        Game::Ornaments(ornaments) => (ornaments.score, words::grouped),
    };
    Figure { amount, told }
}

/// The one figure that tells how it went.
pub fn result(summary: &Summary) -> String {
    match &summary.game {
        Game::Match(_) if summary.is_forfeit() => say!(game_forfeit).to_owned(),
        Game::Match(versus) if versus.is_party() => party_result(&versus.as_party()),
        Game::Match(versus) => score(versus.wins()),
        Game::Solo(_) | Game::Ornaments(_) => figure(summary).words(),
    }
}

/// A game in which nothing was cleared may be on a leaderboard, but is never hailed for it.
pub fn deserves_a_place(summary: &Summary) -> bool {
    match &summary.game {
        Game::Solo(solo) => solo.rows > 0,
        Game::Match(_) => true,
        Game::Ornaments(ornaments) => ornaments.score > 0,
    }
}

/// A second figure, for a line of a table.
pub fn detail(summary: &Summary) -> String {
    match &summary.game {
        Game::Solo(solo) if solo.mode.spec().ranked_by == Some(Measure::Rubble) => {
            format!("{} · {}", words::clock(solo.ticks), say!(game_pieces, count = solo.pieces))
        }
        Game::Solo(solo) if solo.mode.is_dig() => say!(game_pieces, count = solo.pieces),
        Game::Solo(solo)
            if matches!(solo.mode.spec().ranked_by, Some(Measure::Points | Measure::Endurance)) =>
        {
            say!(count_rows, count = solo.rows)
        }
        Game::Solo(solo) => say!(game_pieces_per_second, rate = words::per_second(solo.pieces, solo.ticks)),
        Game::Match(versus) => say!(game_rounds, count = versus.as_party().rounds.len()),
        Game::Ornaments(ornaments) => say!(game_moves, count = ornaments.swaps.len()),
    }
}

/// What its figure does not tell.
pub fn caveat(summary: &Summary) -> Option<String> {
    match &summary.game {
        Game::Match(versus) => match winner(&versus.as_party()) {
            None => Some(say!(game_no_winner).to_owned()),
            Some(Winner::Player(name)) if summary.is_forfeit() => {
                Some(say!(game_player_won_by_forfeit, name))
            }
            Some(Winner::Team(team)) if summary.is_forfeit() => Some(say!(game_team_won_by_forfeit, team)),
            Some(_) => versus.as_party().is_partial.then(|| say!(game_joined_late).to_owned()),
        },
        Game::Solo(solo) if solo.ending.is_none() => Some(say!(game_unfinished).to_owned()),
        Game::Solo(solo) => {
            let is_by_time = solo.mode.spec().ranked_by.is_some_and(Measure::is_in_ticks);
            (summary.was_continued && is_by_time).then(|| say!(game_continued).to_owned())
        }
        Game::Ornaments(ornaments) => (!ornaments.is_over).then(|| say!(game_unfinished).to_owned()),
    }
}

pub fn leaderboard(board: Leaderboard, today: u32) -> String {
    let is_today = board.contest == Contest::Daily { day: today };
    let name = if is_today { say!(game_todays_sprint).to_owned() } else { board_name(board) };
    if board.rule_set == Leaderboard::new(board.contest).rule_set {
        name
    } else {
        say!(game_under_rule_set, game = name, number = board.rule_set.to_string())
    }
}

fn board_name(board: Leaderboard) -> String {
    let game = board.mode().map_or(String::new(), |mode| words::board_title(&mode));
    match board.contest {
        Contest::Daily { day } => say!(game_on_day, game, date = date(day)),
        Contest::Ornaments(size) => say!(game_ornaments, size = size.name()),
        _ => game,
    }
}
