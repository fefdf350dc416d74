//! Before a match of any game: the game, its terms, Ready, and everyone who is here.

use super::link_meter;
use super::overlay::Overlay;
use super::room::RoomScreen;
use super::roster::Roster;
use super::who::own_card;
use crate::context::Context;
use crate::draw::{Text, theme};

use crate::play::party::game_name;
use crate::screen::Next;
use crate::ui::Ui;
use cairnfall_netplay::Game;
use cairnfall_rules::Seat;

const SMALL_PRINT: Text = Text::NOTE.size(12.0).centered();

impl RoomScreen {
    /// The buttons come before the roster, which grows.
    pub(super) fn show_lobby(&mut self, context: &mut Context) -> Next {
        let game = self.online.room.terms().game;
        context.ui.hanging_page(
            "lobby",
            if let Game::Turns(_) = game { say!(lobby_take_turns) } else { game_name(game) },
        );
        self.show_game(&mut context.ui);
        self.rules_row(&mut context.ui);
        self.show_terms(&mut context.ui);
        if !self.must_ask_name() {
            self.name.iter_mut().for_each(|field| _ = field.show(context));
        }
        self.show_readiness(&mut context.ui, say!(lobby_ready));
        self.offer_party(&mut context.ui);
        let lesson = self.offer_first_minute(context);
        let next = self.lobby_buttons(context).or_else(|| lesson);
        let ui = &mut context.ui;
        if self.is_host() {
            self.show_door_trouble(ui);
        }
        if self.stage.board.is_none() {
            let tiles = Roster::of(&self.online.room, self.now, false).show(ui);
            self.offer_tiles(ui, tiles);
        }
        self.show_small_print(ui);
        if ui.back() {
            self.ask_to_leave();
        }
        next
    }

    /// Those for an absence take the place of the last row, so nothing moves.
    fn lobby_buttons(&mut self, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        ui.columns(3);
        if self.is_host() {
            self.opener(ui, "rules", say!(dials_match), Overlay::Match);
            self.opener(ui, "invite", say!(lobby_invite), Overlay::Invite);
        } else {
            self.opener(ui, "controls", say!(lobby_controls), Overlay::Controls);
            self.opener(ui, "scores", say!(lobby_scores), Overlay::Scores);
        }
        self.opener(ui, "say", say!(emotes_open), Overlay::Speak);
        if self.awaited().is_some() && self.online.room.may_give_up(self.now) {
            return self.show_absence(context);
        }
        let own = self.duel_seat();
        ui.columns(1 + usize::from(self.is_party() || own.is_some()));
        match own {
            Some(own) => self.swap_button(own, context),
            None if self.is_party() => self.side_button(ui),
            None => {}
        }
        self.opener(&mut context.ui, "menu", say!(lobby_more), Overlay::Menu);
        Next::Stay
    }

    fn swap_button(&mut self, own: Seat, context: &mut Context) {
        let room = &mut self.online.room;
        if room.has_offered_blob(own) {
            context.ui.disabled_button("swap-records", say!(lobby_swap_records));
        } else if context.ui.button("swap-records", say!(lobby_swap_records)) {
            if self.name.is_some() && context.person().name().is_empty() {
                context.ui.toast(say!(lobby_swap_needs_name));
            } else if !room.offer_blob(context.library.offer()) {
                context.ui.toast(say!(lobby_swap_failed));
            }
        }
    }

    fn show_small_print(&self, ui: &mut Ui) {
        let room = &self.online.room;
        let Some(own) = self.duel_seat() else { return ui.prose(say!(lobby_party_privacy), SMALL_PRINT) };
        let row = ui.row(20.0);
        link_meter::draw(&mut ui.canvas, row, room, self.now, false);
        let offers = [own, own.other()].map(|seat| room.has_offered_blob(seat));
        let swap = self.history.swap_words(offers, &self.opponent().unwrap_or_default());
        let notes = [&self.history.tally, &swap, say!(lobby_duel_privacy)];
        notes.into_iter().filter(|words| !words.is_empty()).for_each(|words| ui.note(words));
    }

    /// Those who came to play, and found a Duel's seats taken.
    pub(super) fn waiting_to_play(&self) -> Vec<String> {
        let room = &self.online.room;
        let unseated = room.members().iter().filter(|member| member.seat.is_none() && !self.is_party());
        let came_to_play =
            unseated.filter(|member| room.scoreboard().card(member.id).is_some_and(|card| card.plays));
        came_to_play.map(|member| self.label(member.id)).collect()
    }

    /// To a Duel's host, once there are more than two who want to play.
    pub(super) fn offer_party(&mut self, ui: &mut Ui) {
        let words = match &self.waiting_to_play()[..] {
            _ if !self.is_host() || self.opponent().is_none() => return,
            [] => return,
            [name] => say!(lobby_one_more, name),
            many => say!(lobby_many_more, count = many.len()),
        };
        ui.prose(&words, Text::BODY.centered().color(theme::ACCENT));
        if ui.primary_button("party", say!(lobby_make_party)) {
            self.choose_game(Game::Battle);
            self.dismiss();
            ui.ignore_repeat(self.now);
        }
    }

    /// Changes between playing and watching.
    pub(super) fn side_button(&mut self, ui: &mut Ui) {
        let plays = own_card(&self.online.room).is_some_and(|card| card.plays);
        if if plays {
            ui.button("watch", say!(lobby_only_watch))
        } else {
            ui.button("play", say!(lobby_play_too))
        } {
            self.change_sides(ui);
        }
    }

    pub(super) fn change_sides(&mut self, ui: &mut Ui) {
        let room = &mut self.online.room;
        let plays = own_card(room).is_some_and(|card| card.plays);
        let most = if plays { cairnfall_netplay::MAX_WATCHERS } else { cairnfall_netplay::MAX_PLAYERS };
        let cards = room.scoreboard().cards().iter();
        if cards.filter(|card| card.is_here && card.cpu.is_none() && card.plays != plays).count() >= most {
            return ui.toast(if plays {
                say!(lobby_most_watchers, count = most)
            } else {
                say!(lobby_most_players, count = most)
            });
        }
        room.set_ready(false);
        room.set_playing(!plays);
        ui.ignore_repeat(self.now);
    }
}
