//! What a solo game asks when it is paused or over.

use super::results::verdict;
use super::{Phase, SoloGame};
use crate::app::Context;
use crate::platform;
use crate::screen::settings::SettingsMenu;
use crate::screen::{Next, records};
use cairnfall_records::to_fumen;

impl SoloGame {
    pub(super) fn pause_menu(&mut self, context: &mut Context) -> Next {
        context.ui.dialog("Paused");
        if context.ui.primary_button("Resume") || context.ui.back() {
            self.phase = Phase::ready(context);
        }
        context.ui.columns(2);
        let (restart, retry) = (context.ui.button("Restart"), context.ui.button("Same pieces"));
        if restart || retry {
            self.restart(retry, context);
        }
        // In a ranked game, a copy of the position would be a way to study it with the clock stopped.
        if self.game.mode().allows_undo() && context.ui.button("Copy position") {
            platform::copy(&to_fumen(&self.game.board().position()));
            context.ui.toast("The position is on the clipboard, as a fumen.");
        }
        context.ui.columns(2);
        if context.ui.button("Settings") {
            return Next::push(SettingsMenu);
        }
        if context.ui.button("Leave") { Next::Pop } else { Next::Stay }
    }

    pub(super) fn result_menu(&mut self, context: &mut Context) -> Next {
        let Phase::Over { results, .. } = &self.phase else { return Next::Stay };
        let ui = &mut context.ui;
        ui.dialog(verdict(&self.game));
        ui.headline(&results.headline);
        ui.remarks(&results.remarks);

        let can_undo = self.game.mode().allows_undo();
        let undoes = can_undo && ui.primary_button("Undo");
        ui.columns(2);
        let again = if can_undo { ui.button("Play again") } else { ui.primary_button("Play again") };
        let same_pieces = ui.button("Same pieces");
        let next = records::result_buttons(&results.replay, context);
        let next = if context.ui.button("Menu") || context.ui.back() { Next::Pop } else { next };
        results.breakdown(&self.game, &mut context.ui);

        if undoes {
            self.undo(context);
        } else if again || same_pieces {
            self.restart(same_pieces, context);
        }
        next
    }
}
