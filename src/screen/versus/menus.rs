//! What a match on this device asks between its rounds.

use super::{LocalMatch, Phase, own_seat};
use crate::app::Context;
use crate::play::round_report;
use crate::screen::settings::SettingsMenu;
use crate::screen::{Next, records};
use crate::words;
use cairnfall_rules::Seat;

impl LocalMatch {
    pub(super) fn verdict(&self, prize: &str) -> String {
        let winner = self.rounds.current().outcome().and_then(|outcome| outcome.winner);
        words::verdict(winner, own_seat(self.terms), self.rounds.names(), prize)
    }

    pub(super) fn pause_menu(&mut self, context: &mut Context) -> Next {
        context.ui.dialog("Paused");
        if context.ui.primary_button("Resume") || context.ui.back() {
            self.phase = Phase::countdown(context);
        }
        context.ui.columns(2);
        if context.ui.button("Settings") {
            return Next::push(SettingsMenu);
        }
        if context.ui.button("Leave") { Next::Pop } else { Next::Stay }
    }

    pub(super) fn result_menu(&mut self, context: &mut Context) -> Next {
        let is_decided = self.rounds.winner().is_some();
        let ui = &mut context.ui;
        ui.dialog(&self.verdict(if is_decided { "the match" } else { "the round" }));
        ui.headline(&words::score(Seat::BOTH.map(|seat| self.rounds.wins(seat))));
        let goes_on = ui.primary_button(if is_decided { "Rematch" } else { "Next round" });
        ui.columns(2);
        let watches = ui.button("Watch");
        let leaves = ui.button("Leave") || ui.back();
        round_report(ui, self.rounds.current(), self.rounds.names());
        if watches {
            return records::watch(self.rounds.replay(), context).map_or(Next::Stay, Next::Push);
        } else if goes_on && is_decided {
            *self = Self::new(self.terms, None, context);
        } else if goes_on {
            self.next_round(context);
        }
        if leaves { Next::Pop } else { Next::Stay }
    }
}
