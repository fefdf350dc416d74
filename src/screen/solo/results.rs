//! What a solo game came to.

use super::rival::Best;
use crate::context::Context;
use crate::screen::records::describe;
use crate::ui::Ui;
use crate::words;
use cairnfall_records::{Finesse, Mark, Replay, Standing};
use cairnfall_rules::{Ending, Goal, Mode, Solo};

pub struct Results {
    pub replay: Replay,
    pub standing: Option<Standing>,
    pub headline: String,
    pub remarks: Vec<String>,
    pub is_triumph: bool,
    finesse_faults: u32,
}

pub fn verdict(game: &Solo) -> &'static str {
    match (game.ending(), game.mode().spec().goal) {
        (Some(Ending::Finished), Goal::Ticks(_)) => say!(solo_time_up),
        (Some(Ending::Finished), _) => say!(solo_finished),
        _ => say!(solo_game_over),
    }
}

impl Results {
    /// `raced` is the ghost's result, in a race.
    pub fn new(
        game: &Solo,
        replay: Replay,
        standing: Option<Standing>,
        raced: Option<&Best>,
        context: &Context,
    ) -> Self {
        let mark = replay.summary().ranking().map(|(_, mark)| mark);
        let name = match *game.mode() {
            Mode::Daily { day } if day != context.today() => say!(solo_daily_of, date = words::date(day)),
            _ => words::mode_title(game.mode()).to_owned(),
        };
        let caveat = describe::caveat(replay.summary());
        let is_best = standing.as_ref().is_some_and(Standing::beats_previous_best);
        Self {
            headline: describe::result(replay.summary()),
            remarks: [
                vec![name],
                caveat.into_iter().collect(),
                remarks(standing, mark, raced.and_then(|ghost| ghost.mark)),
            ]
            .concat(),
            standing,
            is_triumph: is_best || game.ending() == Some(Ending::Finished),
            finesse_faults: Finesse::of(game).faults(),
            replay,
        }
    }

    pub fn breakdown(&self, game: &Solo, ui: &mut Ui) {
        let (tally, ticks) = (game.board().tally(), game.board().ticks());
        let [singles, doubles, triples, quads] = tally.plain_clears;
        let [spin_singles, spin_doubles, spin_triples] = tally.spin_clears;
        let count = |count: u32| words::grouped(count.into());
        let pairs = [
            [(say!(breakdown_time), words::clock(ticks)), (say!(breakdown_singles), count(singles))],
            [(say!(breakdown_rows), count(tally.rows)), (say!(breakdown_doubles), count(doubles))],
            [(say!(breakdown_pieces), count(tally.pieces)), (say!(breakdown_triples), count(triples))],
            [
                (say!(breakdown_pieces_per_second), words::per_second(tally.pieces, ticks)),
                (say!(breakdown_quads), count(quads)),
            ],
            [
                (say!(breakdown_finesse_faults), count(self.finesse_faults)),
                (say!(breakdown_mini_t_spins), count(tally.mini_spin_clears)),
            ],
            [
                (say!(breakdown_best_combo), count(tally.best_combo)),
                (say!(breakdown_t_spin_singles), count(spin_singles)),
            ],
            [
                (say!(breakdown_back_to_backs), count(tally.back_to_backs)),
                (say!(breakdown_t_spin_doubles), count(spin_doubles)),
            ],
            [
                (say!(breakdown_all_clears), count(tally.all_clears)),
                (say!(breakdown_t_spin_triples), count(spin_triples)),
            ],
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
            if mark.is_some_and(|mark| mark < ghost) { say!(solo_race_won) } else { say!(solo_race_lost) }
                .to_owned(),
        );
    }
    if let Some(standing) = standing {
        remarks.extend(standing.beats_previous_best().then(|| say!(solo_new_best).to_owned()));
        remarks.extend(words::standing(&standing));
    }
    remarks
}
