//! What a match on this device asks between its rounds.

use super::{LocalMatch, Phase, own_seat};
use crate::app::Context;
use crate::play::round_report;
use crate::screen::settings::SettingsMenu;
use crate::screen::{Next, records};
use cairnfall_rules::Seat;

impl LocalMatch {
    pub(super) fn verdict(&self) -> String {
        match self.rounds.current().outcome().and_then(|outcome| outcome.winner) {
            None => "A draw".to_owned(),
            winner if winner == own_seat(self.terms) => "You win".to_owned(),
            Some(winner) => format!("{} wins", self.rounds.names()[winner.index()]),
        }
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
        let what = if self.rounds.current().outcome().is_some_and(|outcome| outcome.winner.is_none()) {
            ""
        } else if is_decided {
            " the match"
        } else {
            " the round"
        };
        let ui = &mut context.ui;
        ui.dialog(&(self.verdict() + what));
        let [first, second] = Seat::BOTH.map(|seat| self.rounds.wins(seat));
        ui.headline(&format!("{first} – {second}"));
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
