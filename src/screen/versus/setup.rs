//! Setting up a match on this device.

use super::LocalMatch;
use super::lineup::Lineup;
use super::seats::{self, SeatPage};
use crate::context::Context;
use crate::input::{Device, DeviceShare};
use crate::play::party::{choose_party, scoreboard_table};
use crate::play::{choose_cpu_level, choose_first_to, choose_handicaps};
use crate::screen::miniature::Miniature;
use crate::screen::rules::{self, Use};
use crate::screen::{Next, Screen, controls_card, unfinished};
use crate::ui::{ROW_HEIGHT, Tile, Ui};
use crate::words;
use cairnfall_bot::{PastMatch, suggested_level};
use cairnfall_netplay::{Fill, Game, MAX_PLAYERS, Teams};

const START_HEIGHT: f32 = 52.0;

pub struct VersusSetup {
    lineup: Lineup,
    /// The CPU level that the player's results point to, once they have any.
    suggestion: Option<u8>,
}

impl VersusSetup {
    pub fn against_cpu(context: &Context) -> Self {
        Self { lineup: Lineup::against_cpu(context), suggestion: suggestion(context) }
    }

    pub fn for_two(context: &Context) -> Self {
        Self { lineup: Lineup::new(seats::people(2, context), context.usual_terms()), suggestion: None }
    }

    /// A battle or a race, as it was last set.
    pub fn for_party(context: &Context) -> Self {
        let (last, mut terms) = (&context.settings.remembered, context.usual_terms());
        let people = if can_share(context) { last.party_people.into() } else { 1 };
        terms.game = if last.party_race { Game::Race { rows: last.race_rows } } else { Game::Battle };
        (terms.fill, terms.is_even) = (fill(last.cpu_level, people, last.party_cpus.into()), last.party_even);
        Self { lineup: Lineup::new(seats::people(people, context), terms), suggestion: None }
    }

    fn choose_duel(&mut self, context: &mut Context) -> Next {
        let is_for_two = self.lineup.people().len() > 1;
        if let Some(Fill { level, .. }) = &mut self.lineup.terms.fill {
            choose_cpu_level(&mut context.ui, level);
            context.ui.note(&match self.suggestion {
                Some(suggested) if suggested == *level => say!(setup_this_level).to_owned(),
                Some(suggested) => say!(setup_other_level, level = suggested),
                None => say!(setup_levels_about).to_owned(),
            });
        }
        let chooser = self.choose_rules(context);
        let next = if is_for_two { self.choose_seats(context) } else { Next::Stay };
        let names = self.lineup.pair().each_ref().map(words::player_name);
        choose_handicaps(&mut context.ui, &mut self.lineup.terms.rules, names.each_ref().map(String::as_str));
        next.or_else(|| chooser)
    }

    fn choose_battle(&mut self, context: &mut Context) -> Next {
        let (race, terms) =
            (Game::Race { rows: context.settings.remembered.race_rows }, &mut self.lineup.terms);
        context.ui.choice(
            "game",
            say!(setup_game),
            &mut terms.game,
            &[(Game::Battle, say!(game_battle)), (race, say!(game_race))],
        );
        context.ui.note(match terms.game {
            Game::Battle => say!(setup_battle_about),
            _ => say!(setup_race_about),
        });
        let chooser = self.choose_rules(context);
        let mut people = self.lineup.people().len() as u8;
        if (people > 1 || can_share(context))
            && context.ui.number(
                "people",
                say!(setup_people),
                &mut people,
                1..=DeviceShare::MOST_PEOPLE as u8,
            )
        {
            let cpus = self.cpus();
            self.lineup.terms.fill = fill(context.settings.remembered.cpu_level, people.into(), cpus);
            self.lineup.set_people(seats::people(people.into(), context));
            context.settings.remembered.party_people = people;
        }
        if choose_party(&mut context.ui, &mut self.lineup.terms, people.into()) {
            let last = &mut context.settings.remembered;
            (last.party_cpus, last.party_even) = (self.cpus() as u8, self.lineup.terms.is_even);
        }
        context.settings.remembered.party_race = self.lineup.terms.game != Game::Battle;
        if let Game::Race { rows } = self.lineup.terms.game {
            context.settings.remembered.race_rows = rows;
        }
        let next = self.choose_seats(context);
        if self.lineup.evening().cards().iter().any(|card| card.rounds_played > 0) {
            context.ui.heading(say!(scores_evening));
            scoreboard_table(&mut context.ui, &self.lineup.evening(), &self.lineup.terms, self.lineup.me());
        }
        next.or_else(|| chooser)
    }

    fn choose_rules(&mut self, context: &mut Context) -> Next {
        let chooser = rules::line(Use::Match, context);
        if choose_first_to(&mut context.ui, &mut self.lineup.terms.first_to) {
            context.settings.remembered.first_to = Some(self.lineup.terms.first_to);
        }
        chooser
    }

    fn choose_seats(&mut self, context: &mut Context) -> Next {
        let (people, mut next) = (self.lineup.people().to_vec(), Next::Stay);
        context.ui.heading(say!(setup_who));
        for (place, player) in people.iter().enumerate() {
            let teams = if let Teams::Of(count) = self.lineup.terms.teams { Some(count) } else { None };
            let name = words::player_name(player);
            let devices = seats::devices(DeviceShare::new(place, people.len()));
            if context.ui.entry(&format!("seat-{place}"), &name, &devices, "") {
                next = Next::push(SeatPage::new(place, &people, context));
            }
            if let Some(count) = teams {
                let (mut team, label) =
                    (usize::from(self.lineup.teams[place] % count), say!(setup_team_of, name));
                if context.ui.cycle(
                    &format!("team-{place}"),
                    &label,
                    words::team(team as u8),
                    &mut team,
                    count.into(),
                ) {
                    self.lineup.teams[place] = team as u8;
                }
            }
        }
        if people.len() > 1 {
            context.ui.heading(say!(setup_keyboard_halves));
            controls_card::list_for_two(context, self.lineup.terms.game == Game::Battle);
        }
        next
    }

    fn start_button(&self, ui: &mut Ui) -> bool {
        if let Some(obstacle) = self.obstacle() {
            ui.disabled_button("start", obstacle);
            // The arrows that mend it stay under the finger.
            ui.row(START_HEIGHT - ROW_HEIGHT - 2.0);
            return false;
        }
        let picture = match (self.lineup.is_party(), self.lineup.people().len()) {
            (true, _) => Miniature::Party,
            (_, 1) => Miniature::Cpu,
            _ => Miniature::TwoPlayers,
        };
        ui.banner(Tile::new("start", say!(match_start), &picture), START_HEIGHT, true)
    }

    fn cpus(&self) -> usize {
        self.lineup.seats() - self.lineup.people().len()
    }

    /// Why it cannot start.
    fn obstacle(&self) -> Option<&'static str> {
        let Lineup { terms, teams, .. } = &self.lineup;
        let is_one_team =
            |count| teams[..self.lineup.people().len()].iter().all(|team| team % count == teams[0] % count);
        match (terms.game, terms.teams) {
            (Game::Battle, _) if self.lineup.seats() < terms.game.least_seats() => {
                Some(say!(setup_battle_needs_three))
            }
            _ if self.lineup.seats() < terms.game.least_seats() => Some(say!(setup_race_needs_two)),
            (_, Teams::Of(count)) if self.cpus() == 0 && is_one_team(count) => Some(say!(setup_one_team)),
            _ => None,
        }
    }
}

impl Screen for VersusSetup {
    fn name(&self) -> &'static str {
        "versus-setup"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        match (self.lineup.is_party(), self.lineup.people().len()) {
            (true, _) => context.ui.page("party-setup", say!(setup_party)),
            (_, people) => context.ui.page(
                "versus-setup",
                if people > 1 { say!(setup_two_players) } else { say!(setup_versus_cpu) },
            ),
        }
        let starts = self.start_button(&mut context.ui);
        let level = self.lineup.terms.fill.map(|fill| fill.level);
        let next =
            if self.lineup.is_party() { self.choose_battle(context) } else { self.choose_duel(context) };
        match (level, &mut self.lineup.terms.fill) {
            (Some(_), Some(fill)) => context.settings.remembered.cpu_level = fill.level,
            (None, Some(fill)) => fill.level = context.settings.remembered.cpu_level,
            (_, None) => {}
        }
        if !starts {
            return next.or_back(context);
        }
        let lineup = self.lineup.clone();
        unfinished::begin_or_ask(lineup.unfinished(None, context), context, move |context| {
            LocalMatch::begin(lineup.clone(), None, context)
        })
    }

    fn come_back(&mut self, context: &mut Context) {
        let (usual, terms) = (context.usual_terms(), &mut self.lineup.terms);
        (terms.rule_set, terms.first_to) = (usual.rule_set, usual.first_to);
        self.suggestion = suggestion(context);
        self.lineup.set_people(seats::people(self.lineup.people().len(), context));
    }
}

/// A touch screen is for one person.
fn can_share(context: &Context) -> bool {
    context.input.last_device() != Device::Touch
}

fn fill(level: u8, people: usize, cpus: usize) -> Option<Fill> {
    (cpus > 0).then_some(Fill { level, seats: (people + cpus).min(MAX_PLAYERS) as u8 })
}

fn suggestion(context: &Context) -> Option<u8> {
    let results = context.library.cpu_results(&context.player());
    let past: Vec<_> =
        results.iter().map(|result| PastMatch { level: result.level, won: result.won }).collect();
    (!past.is_empty()).then(|| suggested_level(&past))
}
