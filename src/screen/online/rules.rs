//! The host's terms: as everyone reads them, and as the host changes them.

use super::room::RoomScreen;
use super::tile;
use super::who::own_card;
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::play::party::{choose_party, game_name, terms_words};
use crate::play::{choose_first_to, choose_handicaps};
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::{Game, Order};
use cairnfall_rules::{Seat, TICKS_PER_SECOND};

const ORDERS: [Order; 3] = [Order::WinnerStays, Order::RoundRobin, Order::KnockOut];

/// Each with the id and label of its tab.
fn games() -> [(&'static str, &'static str, Game); 4] {
    [
        ("game-duel", say!(match_duel), Game::Duel),
        ("game-turns", say!(match_turns), Game::Turns(Order::WinnerStays)),
        ("game-battle", say!(game_battle), Game::Battle),
        ("game-race", say!(game_race), Game::Race { rows: 40 }),
    ]
}

/// For someone who has never played it.
fn aim_of(game: Game) -> String {
    match game {
        Game::Duel => say!(match_duel_about).to_owned(),
        Game::Turns(Order::WinnerStays) => say!(match_winner_stays_about).to_owned(),
        Game::Turns(Order::RoundRobin) => say!(match_round_robin_about).to_owned(),
        Game::Turns(Order::KnockOut) => say!(match_knock_out_about).to_owned(),
        Game::Battle => say!(match_battle_about).to_owned(),
        Game::Race { rows } => say!(match_race_about, rows),
    }
}

impl RoomScreen {
    /// What the game is, and for the host the others that it could be.
    pub(super) fn show_game(&mut self, ui: &mut Ui) {
        let game = self.online.room.terms().game;
        if self.is_host() {
            ui.columns(games().len());
            for (id, label, other) in games() {
                let is_chosen = std::mem::discriminant(&other) == std::mem::discriminant(&game);
                if ui.tab(id, label, is_chosen) && !is_chosen {
                    self.choose_game(other);
                }
            }
        }
        if let Game::Turns(mut order) = game
            && self.is_host()
            && ui.choice("order", "", &mut order, &ORDERS.map(|order| (order, game_name(Game::Turns(order)))))
        {
            self.choose_game(Game::Turns(order));
        }
        ui.prose(&aim_of(game), Text::NOTE.size(15.0).centered());
    }

    /// A Duel's handicaps were meant for its two players, so they go.
    pub(super) fn choose_game(&mut self, game: Game) {
        let mut terms = self.online.room.terms();
        (terms.game, terms.rules.handicaps) = (game, Default::default());
        self.online.room.set_terms(terms);
    }

    /// Between matches, the rules have a row of their own.
    pub(super) fn party_terms(&self) -> String {
        let room = &self.online.room;
        terms_words(&room.terms(), room.is_mid_match().then_some(&self.rules.name))
    }

    /// Adds the terms to the open pane. Others' handicaps are in the roster.
    pub(super) fn show_terms(&self, ui: &mut Ui) {
        let terms = self.online.room.terms();
        if self.is_party() {
            ui.prose(&self.party_terms(), Text::NOTE.centered().color(theme::INK));
            return self.show_own_terms(ui);
        }
        let seconds =
            words::rules::hundredths(u32::from(terms.rules.garbage_delay) * 10 / TICKS_PER_SECOND * 10);
        ui.fact_pair([
            (say!(terms_first_to_label), &terms.first_to.to_string()),
            (say!(rules_garbage), &say!(rules_garbage_delay, seconds)),
        ]);
        for member in Seat::BOTH.into_iter().filter_map(|seat| self.online.room.seated(seat)) {
            let handicap = tile::handicap(&self.online.room, member.id);
            if !handicap.is_empty() {
                let words = say!(rules_handicap_of, name = self.label(member.id), handicap);
                ui.prose(&words, Text::NOTE.centered().color(theme::ACCENT));
            }
        }
    }

    /// Our own team and handicap in a party. Empty if we have neither.
    pub(super) fn own_terms(&self) -> String {
        let Some(card) = own_card(&self.online.room).filter(|card| card.plays) else { return String::new() };
        let team = card.team.map(|team| say!(rules_own_team, team = words::team(team)));
        let odds = Some(tile::handicap(&self.online.room, card.id)).filter(|odds| !odds.is_empty());
        team.into_iter()
            .chain(odds.map(|handicap| say!(rules_own_handicap, handicap)))
            .reduce(|first, second| say!(sentences, first, second))
            .unwrap_or_default()
    }

    pub(super) fn show_own_terms(&self, ui: &mut Ui) {
        let (words, team) = (self.own_terms(), own_card(&self.online.room).and_then(|card| card.team));
        if !words.is_empty() {
            ui.prose(&words, Text::NOTE.centered().color(team.map_or(theme::ACCENT, theme::team)));
        }
    }

    /// The host's page. Returns whether it is done with.
    pub(super) fn edit_terms(&mut self, context: &mut Context) -> bool {
        let (mut terms, ui) = (self.online.room.terms(), &mut context.ui);
        ui.hanging_page("the-match", game_name(terms.game));
        let mut has_changed = choose_first_to(ui, &mut terms.first_to);
        if has_changed {
            context.settings.remembered.first_to = Some(terms.first_to);
        }
        let room = &self.online.room;
        if self.is_party() {
            let people = room.scoreboard().players().filter(|card| card.cpu.is_none()).count();
            has_changed |= choose_party(ui, &mut terms, people);
        } else {
            let names = Seat::BOTH
                .map(|seat| room.seated(seat).map_or(say!(rules_guest).to_owned(), |it| self.label(it.id)));
            has_changed |= choose_handicaps(ui, &mut terms.rules, names.each_ref().map(String::as_str));
        }
        if has_changed {
            self.online.room.set_terms(terms);
        }
        ui.primary_button("done", say!(done)) | ui.back()
    }
}
