//! What a solo game asks when it is paused or over.

use super::results::{rules_warning, verdict};
use super::{Phase, READY_MICROS, SoloGame};
use crate::context::Context;
use crate::draw::{Text, icon, theme};
use crate::play::{PauseChoice, PauseMenu, pause_button, top_button};
use crate::screen::settings::SettingsMenu;
use crate::screen::{Next, outcome, records, rules};
use cairnfall_records::{Leaderboard, to_fumen};
use cairnfall_rules::{Measure, RuleSet};

impl SoloGame {
    pub(super) fn top_buttons(&mut self, context: &mut Context) -> Next {
        if pause_button(context) {
            self.pause(PauseMenu::default(), context);
        }
        if self.game.mode().allows_undo() {
            if top_button(context, 1, "undo", say!(solo_undo), icon::UNDO) {
                self.undo(context);
            }
            if top_button(context, 2, "hint", say!(solo_hint), icon::HINT) {
                self.coach.ask(self.game.board());
            }
        }
        Next::Stay
    }

    pub(super) fn pause_menu(&mut self, context: &mut Context) -> Next {
        let (has_play, is_covered) = (self.has_play(), self.races_the_clock());
        let (game, Phase::Paused(menu)) = (&self.game, &mut self.phase) else { return Next::Stay };
        let mut next = Next::Stay;
        let choice = menu.show(context, &self.autosave, has_play, |context| {
            if *game.board().rule_set() != RuleSet::STANDARD {
                next = rules::settled_line(game.board().rule_set(), None, context);
            }
            if let Some(warning) = rules_warning(game, context) {
                context.ui.prose(&warning, Text::NOTE.centered());
            } else if has_play && game.mode().spec().ranked_by.is_some_and(Measure::is_in_ticks) {
                let warning = match self.autosave.replay().summary().was_continued {
                    true => say!(solo_left_unranked),
                    false => say!(solo_leaving_unranks),
                };
                context.ui.prose(warning, Text::NOTE.centered().color(theme::ACCENT));
            }
            context.ui.columns(2);
            let restarts = [
                context.ui.button("restart", say!(pause_restart)),
                context.ui.button("same-pieces", say!(solo_same_pieces)),
            ];
            // In a ranked game, a copy of the position would be a way to study it with the clock stopped.
            if game.mode().allows_undo() && context.ui.button("copy-position", say!(solo_copy_position)) {
                context.copy(&to_fumen(&game.board().position()), say!(solo_position_copied));
            }
            restarts.contains(&true).then_some(PauseChoice::Restart { same_pieces: restarts[1] })
        });
        match choice {
            None => {}
            Some(PauseChoice::Resume) => {
                self.phase = Phase::Ready { until: context.now + READY_MICROS, is_covered }
            }
            Some(PauseChoice::Restart { same_pieces }) => self.restart(same_pieces, context),
            Some(PauseChoice::Settings) => return Next::push(SettingsMenu),
            Some(PauseChoice::GiveUp) => {
                self.give_up(context);
                return Next::Pop;
            }
            Some(PauseChoice::Leave) => return Next::Pop,
        }
        next
    }

    pub(super) fn result_menu(&mut self, context: &mut Context) -> Next {
        let Phase::Over { results, .. } = &mut self.phase else { return Next::Stay };
        let ui = &mut context.ui;
        if results.shows_details {
            ui.dialog("details", say!(door_details));
            results.breakdown(&self.game, ui);
            ui.row(0.0);
            results.shows_details = !(ui.primary_button("done", say!(done)) || ui.back());
            return Next::Stay;
        }
        results.outcome.show(ui, verdict(&self.game), &results.remarks);
        if outcome::is_roomy(ui) {
            results.chart(ui);
        }

        let can_undo = self.game.mode().allows_undo();
        let undoes = can_undo && ui.primary_button("undo", say!(solo_undo));
        ui.columns(2);
        let again = if can_undo {
            ui.button("play-again", say!(solo_play_again))
        } else {
            ui.primary_button("play-again", say!(solo_play_again))
        };
        let same_pieces = ui.button("same-pieces", say!(solo_same_pieces));
        let mut next = records::result_buttons(&results.replay, context);
        let board = Leaderboard::for_mode(self.game.mode());
        context.ui.columns(2 + usize::from(board.is_some()));
        results.shows_details = context.ui.button("details", say!(door_details));
        if board.is_some() && context.ui.button("progress", say!(progress_title)) {
            next = Next::push(records::Progress::new(board, context));
        }
        let ui = &mut context.ui;
        let next = if ui.button("menu", say!(solo_menu)) || ui.back() { Next::Pop } else { next };
        if !outcome::is_roomy(ui) {
            results.chart(ui);
        }
        results.outcome.advise_backup(ui, context.device.may_forget);

        if undoes {
            self.undo(context);
        } else if again || same_pieces {
            self.restart(same_pieces, context);
        }
        next
    }
}
