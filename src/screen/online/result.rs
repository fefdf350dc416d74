//! After a round, and after a match.

use super::consent::chosen_terms;
use super::overlay::Overlay;
use super::room::RoomScreen;
use super::who::own_card;
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::play::party::{emote_words, scoreboard_table};
use crate::play::versus::Phase;
use crate::screen::Next;
use crate::ui::Ui;
use cairnfall_rules::Duel;

const SENTENCE: Text = Text::NOTE.size(15.0).centered();

impl RoomScreen {
    /// Between the rounds of a match. It goes away by itself.
    pub(super) fn show_intermission(&mut self, context: &mut Context) -> Next {
        let is_void = match self.online.room.round() {
            _ if self.is_party() => self.is_round_void,
            latest => {
                latest.map(|round| round.duel().seed()) != self.game.series.rounds().last().map(Duel::seed)
            }
        };
        let (mut next, awaited) = (Next::Stay, self.awaited());
        let is_decided =
            !self.is_party() || matches!(self.game.phase(), Phase::Decided { .. }) && self.game.has_rounds();
        if is_void || awaited.is_some() || !is_decided {
            next = self.show_standing_match(awaited, is_void, context);
        } else {
            self.open_result(&mut context.ui);
            self.show_what_is_next(&mut context.ui);
            self.game.report(&mut context.ui);
        }
        if let Some(chart) = self.chart().filter(|_| self.stage.board.is_none()) {
            chart.show(&mut context.ui);
        }
        context.ui.close();
        next.or_else(|| self.show_top_row(context))
    }

    fn show_standing_match(&mut self, awaited: Option<String>, is_void: bool, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        let title =
            awaited.as_ref().map_or(say!(result_goes_on).to_owned(), |name| say!(round_waiting_for, name));
        ui.dialog("standing", &title);
        if !self.is_party() {
            self.game.show_score(ui, [None; 2]);
        }
        if is_void {
            ui.prose(say!(result_not_counted), Text::BODY.centered());
        }
        if awaited.is_none() {
            self.show_what_is_next(ui);
            return Next::Stay;
        }
        ui.prose(say!(result_stands), Text::BODY.centered());
        if self.is_latecomer() {
            self.show_terms(ui);
        }
        let next = self.show_absence(context);
        if context.ui.button("leave-match", say!(match_leave)) {
            self.ask_to_leave();
        }
        next
    }

    /// With the terms for one who has yet to agree to them, and otherwise with their new handicap.
    fn show_what_is_next(&self, ui: &mut Ui) {
        let room = &self.online.room;
        let words = match self.chart().and(room.schedule()).and_then(|schedule| schedule.next()) {
            Some([one, other] | [other, one]) if Some(one) == room.me() => {
                say!(result_next_you, name = self.label(other))
            }
            Some([one, other]) => say!(result_next_pair, first = self.label(one), second = self.label(other)),
            None if self.is_party() && self.is_short_of_players() => {
                say!(result_waiting_for_players).to_owned()
            }
            None => say!(result_next_round_soon, count = room.terms().first_to),
        };
        ui.prose(&words, Text::NOTE.centered().color(theme::INK));
        if self.is_latecomer() && own_card(room).is_some_and(|card| !card.is_ready) {
            self.show_terms(ui);
        } else if self.is_party() {
            self.show_own_terms(ui);
        }
    }

    fn is_short_of_players(&self) -> bool {
        self.online.room.scoreboard().players().filter(|card| card.is_ready && !card.is_away).count() < 2
    }

    pub(super) fn show_result(&mut self, ui: &mut Ui) {
        match &self.podium {
            Some(podium) => podium.open(ui, self.online.room.me()),
            None => self.open_result(ui),
        }
        let room = &self.online.room;
        let has_new_terms =
            self.podium.as_ref().map_or(room.has_new_terms(), |podium| podium.terms != chosen_terms(room));
        let is_closed = if let Some(parting) = &self.parting {
            ui.prose(&parting.words, SENTENCE);
            ui.primary_button("continue", say!(result_continue))
        } else if has_new_terms {
            ui.prose(say!(result_rules_changed), SENTENCE);
            ui.primary_button("new-rules", say!(result_see_rules))
        } else {
            self.result_buttons(ui)
        };
        if self.podium.is_none() {
            self.game.report(ui);
            if !self.history.tally.is_empty() {
                ui.prose(&self.history.tally, Text::NOTE.centered());
            }
        } else if self.stage.board.is_none() {
            self.show_scores(ui);
        }
        if is_closed || ui.back() {
            self.dismiss();
        }
        self.show_remark(ui);
    }

    /// Returns whether the result is to be closed.
    fn result_buttons(&mut self, ui: &mut Ui) -> bool {
        self.rules_row(ui);
        if self.is_party() {
            self.show_terms(ui);
        }
        self.show_readiness(ui, if self.is_party() { say!(result_party_again) } else { say!(rematch) });
        ui.columns(3);
        let is_closed = ui.button("lobby", say!(result_lobby));
        self.opener(ui, "say", say!(emotes_open), Overlay::Speak);
        match ui.button("leave", say!(match_leave)) {
            true if self.is_party() || self.is_host() && self.spectators() > 0 => self.ask_to_leave(),
            true => self.begin_leaving(),
            false => {}
        }
        self.offer_party(ui);
        is_closed
    }

    fn open_result(&self, ui: &mut Ui) {
        let room = &self.online.room;
        let remarks = if self.is_party() { [None; 2] } else { room.emotes(self.now) };
        self.game.open_result(ui, remarks.map(|emote| emote.map(emote_words)));
    }

    pub(super) fn show_scores(&self, ui: &mut Ui) {
        let room = &self.online.room;
        self.chart().iter().for_each(|chart| chart.show(ui));
        ui.heading(say!(scores_evening));
        if room.scoreboard().cards().iter().all(|card| card.rounds_played == 0) {
            return ui.note(say!(scores_none_yet));
        }
        scoreboard_table(ui, room.scoreboard(), &room.terms(), room.me());
    }
}
