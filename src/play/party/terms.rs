//! A party's terms: choosing them, and saying them.

use crate::language::isolated;
use crate::play::choose_cpu_level;
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::{Fill, Game, MAX_PLAYERS, Order, Teams, Terms};
use cairnfall_rules::{BattleRules, Odds};

const GOALS: [u16; 5] = [10, 20, 40, 60, 100];
const USUAL_LEVEL: u8 = 3;

pub fn game_name(game: Game) -> &'static str {
    match game {
        Game::Duel => say!(match_duel),
        Game::Turns(Order::WinnerStays) => say!(match_winner_stays),
        Game::Turns(Order::RoundRobin) => say!(match_round_robin),
        Game::Turns(Order::KnockOut) => say!(match_knock_out),
        Game::Battle => say!(game_battle),
        Game::Race { .. } => say!(game_race),
    }
}

/// `Battle · Surge · first to 2 · 2 teams · evened out`
pub fn terms_words(terms: &Terms, rules: Option<&str>) -> String {
    let is_for_all = matches!(terms.game, Game::Battle | Game::Race { .. });
    let phrases = [
        Some(match terms.game {
            Game::Race { rows } => say!(terms_race_to, count = rows),
            game => game_name(game).to_owned(),
        }),
        rules.map(|name| isolated(name).into_owned()),
        Some(say!(terms_first_to, count = terms.first_to)),
        (is_for_all && terms.teams != Teams::Alone).then(|| teams_words(terms.teams)),
        terms
            .fill
            .filter(|_| is_for_all)
            .map(|fill| say!(terms_fill, level = fill.level, seats = fill.seats)),
        (terms.is_even && terms.game.is_party()).then(|| say!(terms_evened_out).to_owned()),
    ];
    phrases.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Empty for no handicap.
pub fn odds_words(odds: Odds, game: Game) -> String {
    words::odds(odds, matches!(game, Game::Race { .. })).join(" · ")
}

/// Adds the rows that the chosen game has to the open pane, and returns whether any changed.
pub fn choose_party(ui: &mut Ui, terms: &mut Terms, people: usize) -> bool {
    let before = *terms;
    if let Game::Race { rows } = &mut terms.game {
        let mut index = GOALS.partition_point(|goal| goal < rows).min(GOALS.len() - 1);
        if ui.cycle("goal", say!(terms_goal), &say!(count_rows, count = *rows), &mut index, GOALS.len()) {
            *rows = GOALS[index];
        }
    }
    if matches!(terms.game, Game::Battle | Game::Race { .. }) {
        choose_fill(ui, &mut terms.fill, people);
        choose_teams(ui, terms);
    }
    if terms.game.is_party() {
        ui.toggle("even", say!(terms_even), &mut terms.is_even);
        if terms.is_even {
            ui.note(say!(terms_even_about));
        }
    }
    *terms != before
}

fn choose_fill(ui: &mut Ui, fill: &mut Option<Fill>, people: usize) {
    let people = people.clamp(1, MAX_PLAYERS);
    let mut cpus = fill.map_or(0, |fill| usize::from(fill.seats).saturating_sub(people));
    let shown = if cpus == 0 { say!(terms_no_cpus).to_owned() } else { cpus.to_string() };
    if ui.cycle("cpus", say!(terms_cpus), &shown, &mut cpus, MAX_PLAYERS + 1 - people) {
        let level = fill.map_or(USUAL_LEVEL, |fill| fill.level);
        *fill = (cpus > 0).then_some(Fill { level, seats: (people + cpus) as u8 });
    }
    fill.iter_mut().for_each(|fill| choose_cpu_level(ui, &mut fill.level));
}

fn choose_teams(ui: &mut Ui, terms: &mut Terms) {
    let mut all = vec![Teams::Alone];
    all.extend((2..=BattleRules::TEAMS).map(Teams::Of).chain(terms.fill.map(|_| Teams::AgainstCpus)));
    if !all.contains(&terms.teams) {
        terms.teams = Teams::Alone;
    }
    let names: Vec<String> = all.iter().map(|&teams| teams_words(teams)).collect();
    let options: Vec<_> = all.into_iter().zip(names.iter().map(String::as_str)).collect();
    ui.choice("teams", say!(terms_teams_label), &mut terms.teams, &options);
}

fn teams_words(teams: Teams) -> String {
    match teams {
        Teams::Alone => say!(terms_no_teams).to_owned(),
        Teams::Of(count) => say!(terms_teams, count),
        Teams::AgainstCpus => say!(terms_people_against_cpus).to_owned(),
    }
}
