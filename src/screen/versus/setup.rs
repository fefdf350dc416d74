//! Setting up a match on this device.

use super::{LocalMatch, Opponent, Terms};
use crate::app::Context;
use crate::play::{choose_first_to, choose_rules};
use crate::screen::{Next, Screen, controls_card};
use cairnfall_bot::{LEVELS, PastMatch, suggested_level};

const LEVEL_NAMES: [&str; 10] =
    ["Pebble", "Cobble", "Flagstone", "Boulder", "Tor", "Crag", "Ridge", "Glacier", "Summit", "Avalanche"];

pub struct VersusSetup {
    terms: Terms,
    /// The CPU level that the player's results point to, once they have any.
    suggestion: Option<u8>,
}

impl VersusSetup {
    pub fn against_cpu(context: &Context) -> Self {
        let terms = Terms::new(Opponent::Cpu(context.settings.remembered.cpu_level));
        Self { terms, suggestion: suggestion(context) }
    }

    pub fn for_two() -> Self {
        Self { terms: Terms::new(Opponent::Person), suggestion: None }
    }

    fn choose_level(&mut self, context: &mut Context) {
        let Opponent::Cpu(level) = &mut self.terms.opponent else { return };
        let names: Vec<String> =
            LEVELS.zip(LEVEL_NAMES).map(|(level, name)| format!("{level} · {name}")).collect();
        let options: Vec<(u8, &str)> = LEVELS.zip(names.iter().map(String::as_str)).collect();
        context.ui.choice("Level", level, &options);
        context.settings.remembered.cpu_level = *level;
        context.ui.note(&match self.suggestion {
            Some(suggested) if suggested == *level => "Your results suggest this level.".to_owned(),
            Some(suggested) => format!("Your results suggest level {suggested}."),
            None => "Level 1 suits a child, 5 a club player, and 10 hardly anyone.".to_owned(),
        });
    }
}

impl Screen for VersusSetup {
    fn name(&self) -> &'static str {
        "versus-setup"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let is_for_two = self.terms.opponent == Opponent::Person;
        context.ui.page(if is_for_two { "Two players" } else { "Versus CPU" });
        let starts = context.ui.primary_button("Start");
        self.choose_level(context);
        choose_first_to(&mut context.ui, &mut self.terms.first_to);
        if is_for_two {
            context.ui.heading("One keyboard, or a gamepad each");
            controls_card::list_for_two(context);
        }
        let players = self.terms.players(context);
        choose_rules(&mut context.ui, &mut self.terms.rules, players.each_ref().map(|player| player.name()));
        match (starts, context.ui.back()) {
            (true, _) => Next::push(LocalMatch::new(self.terms, None, context)),
            (_, true) => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn come_back(&mut self, context: &mut Context) {
        self.suggestion = suggestion(context);
    }
}

fn suggestion(context: &Context) -> Option<u8> {
    let results = context.library.cpu_results(&context.player());
    let past: Vec<_> =
        results.iter().map(|result| PastMatch { level: result.level, won: result.won }).collect();
    (!past.is_empty()).then(|| suggested_level(&past))
}
