//! After a round, and after a match.

use super::game::Wish;
use super::keeper::Keeper;
use super::overlay::Overlay;
use super::{emotes, lobby};
use crate::app::Context;
use crate::draw::{Text, theme};
use crate::play::round_report;
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::{Endpoint, Name, Scene, Session};
use macroquad::math::Rect;

/// Between the rounds of a match. It has no buttons, and goes away by itself.
pub fn intermission(ui: &mut Ui, endpoint: &Endpoint, scene: &Scene) {
    let Some(duel) = endpoint.picture() else { return };
    let own = endpoint.session().map(Session::seat);
    let names = scene.names.each_ref().map(Name::as_str);
    ui.dialog(&words::verdict(duel.outcome().and_then(|outcome| outcome.winner), own, names, "the round"));
    score(ui, scene);
    round_report(ui, duel, names);
    ui.prose(
        &format!("First to {}. The next round starts in a moment.", scene.terms.first_to),
        Text::NOTE.centered(),
    );
}

#[derive(Default)]
pub struct MatchResult {
    /// Which round's figures are on show, counted back from the last.
    rounds_back: usize,
}

impl MatchResult {
    pub fn show(
        &mut self,
        context: &mut Context,
        endpoint: &mut Endpoint,
        scene: &Scene,
        keeper: &Keeper,
    ) -> Option<Wish> {
        let own = endpoint.session().map(Session::seat);
        let names = scene.names.each_ref().map(Name::as_str);
        context.ui.dialog(&words::verdict(scene.winner, own, names, "the match"));
        score(&mut context.ui, scene);
        let mut wish = None;
        match (endpoint.ending(), endpoint.session_mut()) {
            (Some(ending), _) => {
                context.ui.prose(&ending.to_string(), Text::NOTE.size(15.0).centered());
                wish = context.ui.primary_button("Continue").then_some(Wish::CloseResult);
            }
            (None, Some(session)) => {
                lobby::ready_button(context, session, scene, "Rematch");
                context.ui.columns(3);
                for (label, meaning) in [
                    ("Lobby", Wish::CloseResult),
                    (emotes::LABEL, Wish::Open(Overlay::Speak)),
                    ("Leave", Wish::Leave),
                ] {
                    wish = wish.or(context.ui.button(label).then_some(meaning));
                }
            }
            (None, None) => wish = context.ui.button("Lobby").then_some(Wish::CloseResult),
        }
        self.report(&mut context.ui, endpoint, scene);
        if !keeper.tally_words().is_empty() {
            context.ui.prose(keeper.tally_words(), Text::NOTE.centered());
        }
        wish.or(context.ui.back().then_some(Wish::CloseResult))
    }

    fn report(&mut self, ui: &mut Ui, endpoint: &Endpoint, scene: &Scene) {
        let rounds = endpoint.session().map_or(&[][..], Session::counted_rounds);
        self.rounds_back %= rounds.len().max(1);
        if let Some(duel) = rounds.iter().rev().nth(self.rounds_back).or(endpoint.picture()) {
            round_report(ui, duel, scene.names.each_ref().map(Name::as_str));
        }
        if rounds.len() > 1 {
            let mut index = rounds.len() - 1 - self.rounds_back;
            ui.cycle("Figures of", &format!("Round {}", index + 1), &mut index, rounds.len());
            self.rounds_back = rounds.len() - 1 - index;
        }
    }
}

/// Each name stands beside its wins, and gives way to what that player says.
fn score(ui: &mut Ui, scene: &Scene) {
    const MIDDLE: f32 = 120.0;
    let row = ui.row(46.0);
    let row = Rect { h: 38.0, ..row };
    let style = Text::sized(40.0).heavy().centered().color(theme::ACCENT);
    ui.canvas.text_in(&words::score(scene.wins.map(u32::from)), row, style);
    let width = (row.w - MIDDLE) / 2.0;
    for (seat, x) in [row.x, row.right() - width].into_iter().enumerate() {
        let side = Rect { x, w: width, ..row };
        match scene.emotes[seat] {
            Some(emote) => emotes::bubble(&mut ui.canvas, side.center(), emote),
            None => _ = ui.canvas.text_in(scene.names[seat].as_str(), side, Text::BODY.centered()),
        }
    }
}
