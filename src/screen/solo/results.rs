//! What a solo game came to, and what to do next.

use super::rival::Best;
use crate::app::Context;
use crate::draw::{Text, theme};
use crate::screen::Next;
use crate::ui::Ui;
use crate::{platform, words};
use cairnfall_records::{Finesse, Mark, Replay, Standing};
use cairnfall_rules::{Ending, Mode, Solo};

pub enum Choice {
    Go(Next),
    Again { same_pieces: bool },
    Undo,
}

pub struct Results {
    replay: Replay,
    headline: String,
    remarks: Vec<String>,
    is_triumph: bool,
    finesse_faults: u32,
}

pub fn replay_of(game: &Solo, context: &Context) -> Replay {
    Replay::solo(game, context.player(), platform::unix_seconds())
}

pub fn verdict(game: &Solo) -> &'static str {
    match (game.ending(), game.mode()) {
        (Some(Ending::Finished), Mode::Ultra) => "Time's up",
        (Some(Ending::Finished), _) => "Finished",
        _ => "Game over",
    }
}

impl Results {
    /// Stores the game, and learns where it stands. `raced` is the ghost's result, in a race.
    pub fn record(game: &Solo, raced: Option<&Best>, context: &mut Context) -> Self {
        let replay = replay_of(game, context);
        let saved = context.library.save(&replay);
        let standing = context.or_toast(saved);
        let mark = replay.summary().ranking().map(|(_, mark)| mark);
        let headline = match (mark, game.mode()) {
            (Some(mark), _) => words::mark(mark),
            (None, Mode::Sprint | Mode::Daily { .. } | Mode::Dig) => {
                format!("{} rows", game.board().tally().rows)
            }
            (None, _) => words::grouped(game.board().tally().score),
        };
        let is_best = standing.as_ref().is_some_and(|standing| standing.is_personal_best);
        Self {
            headline,
            remarks: remarks(standing, mark, raced.and_then(|ghost| ghost.mark)),
            is_triumph: is_best || game.ending() == Some(Ending::Finished),
            finesse_faults: Finesse::of(game).faults(),
            replay,
        }
    }

    pub fn is_triumph(&self) -> bool {
        self.is_triumph
    }

    pub fn show(&self, game: &Solo, context: &mut Context) -> Choice {
        let ui = &mut context.ui;
        ui.dialog(verdict(game));
        let headline = ui.row(40.0);
        ui.canvas.text_in(
            &self.headline,
            headline,
            Text::sized(44.0).heavy().centered().color(theme::ACCENT),
        );
        ui.prose(
            &[&[words::mode_name(game.mode()).to_owned()], &self.remarks[..]].concat().join(" · "),
            Text::NOTE.size(15.0).centered(),
        );

        let mut choice = Choice::Go(Next::Stay);
        if game.mode().allows_undo() && ui.primary_button("Undo") {
            choice = Choice::Undo;
        }
        ui.columns(2);
        let again =
            if game.mode().allows_undo() { ui.button("Play again") } else { ui.primary_button("Play again") };
        let same_pieces = ui.button("Same pieces");
        if again || same_pieces {
            choice = Choice::Again { same_pieces };
        }
        if ui.button("Menu") || ui.back() {
            choice = Choice::Go(Next::Pop);
        }
        self.breakdown(game, &mut context.ui);
        choice
    }

    fn breakdown(&self, game: &Solo, ui: &mut Ui) {
        let (tally, ticks) = (game.board().tally(), game.board().ticks());
        let [singles, doubles, triples, quads] = tally.plain_clears;
        let [spin_singles, spin_doubles, spin_triples] = tally.spin_clears;
        let count = |count: u32| count.to_string();
        let pairs = [
            [("Time", words::clock(ticks)), ("Singles", count(singles))],
            [("Rows", count(tally.rows)), ("Doubles", count(doubles))],
            [("Pieces", count(tally.pieces)), ("Triples", count(triples))],
            [("Pieces a second", words::per_second(tally.pieces, ticks)), ("Quads", count(quads))],
            [("Finesse faults", count(self.finesse_faults)), ("Mini T-spins", count(tally.mini_spin_clears))],
            [("Best combo", count(tally.best_combo)), ("T-spin singles", count(spin_singles))],
            [("Back-to-backs", count(tally.back_to_backs)), ("T-spin doubles", count(spin_doubles))],
            [("All clears", count(tally.all_clears)), ("T-spin triples", count(spin_triples))],
        ];
        ui.row(0.0);
        for pair in &pairs {
            ui.fact_pair(pair.each_ref().map(|(label, value)| (*label, value.as_str())));
        }
    }
}

fn remarks(standing: Option<Standing>, mark: Option<Mark>, ghost: Option<Mark>) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(ghost) = ghost {
        remarks.push(
            if mark.is_some_and(|mark| mark < ghost) { "You won the race" } else { "The ghost stays ahead" }
                .to_owned(),
        );
    }
    match standing.as_ref().map(|standing| (standing.is_personal_best, standing.previous_best)) {
        Some((true, _)) => remarks.push("A new best!".to_owned()),
        Some((false, Some(best))) => remarks.push(format!("Your best is {}", words::mark(best))),
        _ => {}
    }
    remarks.extend(
        standing.and_then(|standing| standing.place).map(|place| format!("Number {place} on the board")),
    );
    remarks
}
