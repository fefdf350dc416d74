//! What a solo game came to.

use super::keeping::replay_of;
use super::rival::Best;
use crate::app::Context;
use crate::ui::Ui;
use crate::words;
use cairnfall_records::{Finesse, Mark, Replay, Standing};
use cairnfall_rules::{Ending, Mode, Solo};

pub struct Results {
    pub replay: Replay,
    pub headline: String,
    pub remarks: Vec<String>,
    pub is_triumph: bool,
    finesse_faults: u32,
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
                words::count(game.board().tally().rows.into(), "row")
            }
            (None, _) => words::grouped(game.board().tally().score),
        };
        let is_best = standing.as_ref().is_some_and(Standing::beats_previous_best);
        Self {
            headline,
            remarks: remarks(game.mode(), standing, mark, raced.and_then(|ghost| ghost.mark)),
            is_triumph: is_best || game.ending() == Some(Ending::Finished),
            finesse_faults: Finesse::of(game).faults(),
            replay,
        }
    }

    pub fn breakdown(&self, game: &Solo, ui: &mut Ui) {
        let (tally, ticks) = (game.board().tally(), game.board().ticks());
        let [singles, doubles, triples, quads] = tally.plain_clears;
        let [spin_singles, spin_doubles, spin_triples] = tally.spin_clears;
        let count = |count: u32| count.to_string();
        let pairs = [
            [("Time", words::clock(ticks)), ("Singles", count(singles))],
            [("Rows", count(tally.rows)), ("Doubles", count(doubles))],
            [("Pieces", count(tally.pieces)), ("Triples", count(triples))],
            [("Pieces/s", words::per_second(tally.pieces, ticks)), ("Quads", count(quads))],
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

fn remarks(mode: &Mode, standing: Option<Standing>, mark: Option<Mark>, ghost: Option<Mark>) -> Vec<String> {
    let mut remarks = vec![words::mode_name(mode).to_owned()];
    if let Some(ghost) = ghost {
        remarks.push(
            if mark.is_some_and(|mark| mark < ghost) { "You won the race" } else { "The ghost stays ahead" }
                .to_owned(),
        );
    }
    if let Some(standing) = standing {
        remarks.extend(standing.beats_previous_best().then(|| "A new best!".to_owned()));
        remarks.extend(words::standing(&standing));
    }
    remarks
}
