//! The flags that say what `host` offers to play.

use crate::cli::rules::RulesFlag;
use anyhow::ensure;
use cairnfall_netplay::{Fill, Game, MAX_PLAYERS, Order, Teams, Terms};
use cairnfall_rules::{BattleRules, Handicap};
use clap::{ValueEnum, value_parser};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

const RACE_ROWS: u16 = 40;
const SEATS_TO_FILL: usize = 4;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum GameName {
    Duel,
    Turns,
    Battle,
    Race,
}

#[derive(Clone, Copy, ValueEnum)]
enum OrderName {
    WinnerStays,
    RoundRobin,
    KnockOut,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The match")]
pub struct TermsArgs {
    /// What is played
    #[arg(long, default_value = "duel", ignore_case = true)]
    game: GameName,
    #[command(flatten)]
    rules: RulesFlag,
    /// The rounds that win a match, from 1 to 15 [default: as the rules say, or else 2, or 1 with --headless]
    #[arg(long, value_name = "N", value_parser = first_to)]
    first_to: Option<u8>,
    /// In a duel: attack percentages, from 0 to 400 [default: 100,100]
    #[arg(long, value_name = "HOST,GUEST", value_parser = |text: &str| by_seat(text, Handicap::ATTACK_PERCENT))]
    attack: Option<[u16; 2]>,
    /// In a duel: rows of garbage to start with, from 0 to 12 [default: 0,0]
    #[arg(long, value_name = "HOST,GUEST", value_parser = |text: &str| by_seat(text, Handicap::STARTING_GARBAGE))]
    garbage: Option<[u8; 2]>,
    /// The seats, up to 16. With --headless, play starts once that many are ready
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MAX_PLAYERS as i64))]
    players: Option<u8>,
    /// In a battle or race: each seat's team, from 0 to 3, in the order of joining
    #[arg(long, value_name = "0,0,1,1", value_parser = teams)]
    teams: Option<TeamList>,
    /// In a battle or race: CPUs of this level, from 1 to 10, take the seats that are left
    #[arg(long, value_name = "LEVEL", value_parser = value_parser!(u8).range(1..=10))]
    fill: Option<u8>,
    /// In any game but a duel: handicaps set themselves from the results
    #[arg(long)]
    even: bool,
    /// In any game but a duel: take no seat
    #[arg(long, conflicts_with = "cpu")]
    watch: bool,
    /// In turns: who plays whom [default: winner-stays]
    #[arg(long, ignore_case = true)]
    order: Option<OrderName>,
    /// In a race: the goal, from 1 to 200 [default: 40]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(*BattleRules::RACE_ROWS.end())))]
    rows: Option<u16>,
}

/// Under another name, since clap takes a `Vec` for a flag that may repeat.
type TeamList = Vec<u8>;

/// What those flags come to.
#[derive(Debug)]
pub struct Offer {
    pub terms: Terms,
    pub seats: usize,
    /// By seat, or empty.
    pub teams: Vec<u8>,
    pub watches: bool,
}

impl TermsArgs {
    pub fn offer(self, is_headless: bool) -> anyhow::Result<Offer> {
        self.check_against_game()?;
        let mut terms = Terms::default();
        terms.game = self.game();
        let seats = self.seats(terms.game, is_headless)?;
        let teams = self.teams.unwrap_or_default();
        let book = self.rules.rulebook(if is_headless { 1 } else { terms.first_to })?;
        (terms.rule_set, terms.first_to) = (book.rules, self.first_to.unwrap_or(book.first_to));
        terms.teams = teams.iter().max().map_or(Teams::Alone, |last| Teams::Of(last + 1));
        terms.fill = self.fill.map(|level| Fill { level, seats: seats as u8 });
        terms.is_even = self.even;
        for (seat, handicap) in terms.rules.handicaps.iter_mut().enumerate() {
            handicap.attack_percent = self.attack.map_or(handicap.attack_percent, |pair| pair[seat]);
            handicap.starting_garbage = self.garbage.map_or(handicap.starting_garbage, |pair| pair[seat]);
        }
        Ok(Offer { terms, seats, teams, watches: self.watch })
    }

    fn check_against_game(&self) -> anyhow::Result<()> {
        use GameName::{Battle, Duel, Race, Turns};
        let (duel, for_all, party) = (
            (&[Duel][..], "duel"),
            (&[Battle, Race][..], "battle or race"),
            (&[Turns, Battle, Race][..], "turns, battle or race"),
        );
        for (flag, is_given, (games, names)) in [
            ("attack", self.attack.is_some(), duel),
            ("garbage", self.garbage.is_some(), duel),
            ("teams", self.teams.is_some(), for_all),
            ("fill", self.fill.is_some(), for_all),
            ("even", self.even, party),
            ("watch", self.watch, party),
            ("order", self.order.is_some(), (&[Turns][..], "turns")),
            ("rows", self.rows.is_some(), (&[Race][..], "race")),
        ] {
            ensure!(!is_given || games.contains(&self.game), "--{flag} needs --game {names}.");
        }
        Ok(())
    }

    fn game(&self) -> Game {
        match (self.game, self.order) {
            (GameName::Duel, _) => Game::Duel,
            (GameName::Turns, None | Some(OrderName::WinnerStays)) => Game::Turns(Order::WinnerStays),
            (GameName::Turns, Some(OrderName::RoundRobin)) => Game::Turns(Order::RoundRobin),
            (GameName::Turns, Some(OrderName::KnockOut)) => Game::Turns(Order::KnockOut),
            (GameName::Battle, _) => Game::Battle,
            (GameName::Race, _) => Game::Race { rows: self.rows.unwrap_or(RACE_ROWS) },
        }
    }

    fn seats(&self, game: Game, is_headless: bool) -> anyhow::Result<usize> {
        let (least, listed) = (game.least_seats(), self.teams.as_ref().map(Vec::len));
        let usual = if self.fill.is_some() { SEATS_TO_FILL } else { least };
        let seats = self.players.map(usize::from).or(listed).unwrap_or(usual);
        ensure!(
            game.is_party() || seats == 2,
            "A duel has 2 players; for {seats}, add --game turns, battle or race."
        );
        ensure!(seats >= least, "A battle needs at least {least} players, not {seats}.");
        if let Some(listed) = listed {
            ensure!(listed == seats, "--teams names {listed} seats, but --players is {seats}.");
        }
        ensure!(
            self.players.is_none() || is_headless || self.fill.is_some(),
            "--players needs --headless or --fill: in a window, the host says when to start."
        );
        Ok(seats)
    }
}

fn first_to(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().ok().filter(|wins| Terms::FIRST_TO.contains(wins)).ok_or("it must be from 1 to 15")
}

fn by_seat<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<[T; 2], String> {
    let number = |text: &str| text.trim().parse().ok().filter(|number| range.contains(number));
    let pair = text.split_once(',').and_then(|(host, guest)| Some([number(host)?, number(guest)?]));
    pair.ok_or_else(|| {
        format!("it must be two numbers from {} to {}, with a comma between", range.start(), range.end())
    })
}

fn teams(text: &str) -> Result<TeamList, &'static str> {
    let team = |text: &str| text.trim().parse().ok().filter(|&team| team < BattleRules::TEAMS);
    match text.split(',').map(team).collect::<Option<TeamList>>() {
        None => Err("it must be numbers from 0 to 3, with commas between"),
        Some(teams) if teams.len() > MAX_PLAYERS => Err("there are at most 16 seats"),
        Some(teams) if teams.iter().all(|&team| team == teams[0]) => Err("it must name at least two teams"),
        Some(teams) => Ok(teams),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_rules::RuleSet;
    use clap::{Args, FromArgMatches};

    fn offer(flags: &str) -> anyhow::Result<Offer> {
        let command = clap::Command::new("host")
            .no_binary_name(true)
            .arg(clap::arg!(--cpu <LEVEL>))
            .arg(clap::arg!(--headless));
        let matches = TermsArgs::augment_args(command).try_get_matches_from(flags.split_whitespace())?;
        TermsArgs::from_arg_matches(&matches)?.offer(matches.get_flag("headless"))
    }

    #[test]
    fn flags_become_terms() {
        assert_eq!(offer("").unwrap().terms, Terms::default());
        let Offer { terms, seats, teams, watches } =
            offer("--game RACE --rows 20 --teams 0,2,2 --fill 6 --even --watch --headless").unwrap();
        assert_eq!((terms.game, terms.teams, terms.first_to), (Game::Race { rows: 20 }, Teams::Of(3), 1));
        assert_eq!((terms.fill, terms.is_even), (Some(Fill { level: 6, seats: 3 }), true));
        assert_eq!((seats, teams, watches), (3, vec![0, 2, 2], true));
        assert_eq!(offer("--game turns --order knock-out").unwrap().terms.game, Game::Turns(Order::KnockOut));
    }

    #[test]
    fn rules_bring_their_wins_unless_the_flag_is_given() {
        let link =
            cairnfall_records::Rulebook::new("Friday", RuleSet::GENTLE, 7).link("https://example.org/");
        for (flags, expected) in [
            ("--rules Surge --headless".to_owned(), (RuleSet::SURGE, 1)),
            (r#"--rules {"preset":"surge"}"#.to_owned(), (RuleSet::SURGE, 2)),
            (format!("--rules {link} --headless"), (RuleSet::GENTLE, 7)),
            (format!("--rules {link} --first-to 15"), (RuleSet::GENTLE, 15)),
        ] {
            let terms = offer(&flags).unwrap().terms;
            assert_eq!((terms.rule_set, terms.first_to), expected, "{flags}");
        }
        assert!(Terms::FIRST_TO.iter().copied().eq(cairnfall_records::Rulebook::FIRST_TO));
    }

    #[test]
    fn flags_that_do_not_fit_are_named() {
        for (flags, cause) in [
            ("--first-to 16", "from 1 to 15"),
            ("--rules serge", "the presets are standard, surge, gentle."),
            ("--even", "--even needs --game turns, battle or race."),
            ("--players 3 --headless", "A duel has 2 players"),
            ("--game battle --players 2 --headless", "at least 3"),
            ("--game battle --teams 0,1", "at least 3"),
            ("--game battle --players 17", "2..=16"),
            ("--game battle --players 4", "needs --headless or --fill"),
            ("--game battle --attack 100,50", "--attack needs --game duel."),
            ("--game battle --watch --cpu 3", "cannot be used with"),
            ("--game turns --fill 3", "--fill needs --game battle or race."),
            ("--game race --teams 0,1,1 --players 4 --headless", "names 3 seats"),
            ("--game race --teams 1,1", "two teams"),
            ("--game race --teams 0,4", "from 0 to 3"),
            ("--game race --rows 201", "1..=200"),
        ] {
            let message = offer(flags).unwrap_err().to_string();
            assert!(message.contains(cause), "{flags}: {message}");
        }
    }
}
