//! What a solo game came to.

use super::rival::{Best, racing_mark};
use crate::context::Context;
use crate::draw::Chart;
use crate::screen::outcome::{self, Outcome};
use crate::screen::records::describe;
use crate::ui::Ui;
use crate::words;
use cairnfall_records::{Course, Replay, Standing};
use cairnfall_rules::{Ending, Goal, Mode, RuleSet, Solo, Spins};

pub struct Results {
    pub replay: Replay,
    pub outcome: Outcome,
    pub remarks: Vec<String>,
    pub is_triumph: bool,
    pub shows_details: bool,
    course: Course,
}

pub fn verdict(game: &Solo) -> &'static str {
    match (game.ending(), game.mode().spec().goal) {
        (Some(Ending::Finished), Goal::Ticks(_)) => say!(solo_time_up),
        (Some(Ending::Finished), _) => say!(solo_finished),
        _ => say!(solo_game_over),
    }
}

/// Says so, if only its rules keep a game off the leaderboard.
pub fn rules_warning(game: &Solo, context: &Context) -> Option<String> {
    let rules = game.board().rule_set();
    let is_kept_off = *rules != RuleSet::STANDARD && game.mode().spec().ranked_by.is_some();
    is_kept_off.then(|| say!(modes_game_unranked_under, rules = context.rules_name(rules)))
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
        let mark = racing_mark(replay.summary());
        let name = match *game.mode() {
            Mode::Daily { day } if day != context.today() => say!(solo_daily_of, date = words::date(day)),
            Mode::Marathon { .. } => words::mode_title(game.mode()).to_owned(),
            _ => words::board_title(game.mode()),
        };
        let mut remarks = vec![name, describe::detail(replay.summary())];
        remarks.extend(describe::caveat(replay.summary()));
        remarks.extend(rules_warning(game, context));
        remarks.extend(raced.and_then(|ghost| ghost.mark).map(|ghost| {
            let has_won = mark.is_some_and(|mark| mark < ghost);
            if has_won { say!(solo_race_won) } else { say!(solo_race_lost) }.to_owned()
        }));
        let mut outcome = Outcome::new(replay.summary(), standing);
        if game.mode().is_dig() && game.ending() != Some(Ending::Finished) {
            outcome = outcome.with_figure(describe::Figure::rows(game.board().tally().garbage_rows));
        }
        let is_finished = game.ending() == Some(Ending::Finished) && game.board().tally().rows > 0;
        let is_triumph = outcome.is_best() || is_finished;
        Self { replay, outcome, remarks, is_triumph, shows_details: false, course: Course::of(game) }
    }

    pub fn chart(&self, ui: &mut Ui) {
        let highest = self.course.moments().iter().map(|moment| moment.height).max().unwrap_or(0);
        let area = self.outcome.chart_row(ui, &say!(door_chart_of_game, count = highest));
        let chart = Chart::of_course(area, &self.course);
        let chart = chart.framed(&mut ui.canvas, &words::grouped, &|tick| words::clock(tick as u32));
        chart.course(&mut ui.canvas, &self.course);
        let moments = || self.course.moments().iter();
        let mut keys = vec![(Chart::HEIGHT, say!(door_key_height))];
        if moments().any(|moment| moment.attack > 0) {
            keys.push((Chart::ATTACK, say!(door_key_attack)));
        }
        if moments().any(|moment| moment.is_fault) {
            keys.push((Chart::FAULT, say!(breakdown_finesse_faults)));
        }
        outcome::key(ui, &keys);
        ui.row(0.0);
    }

    pub fn breakdown(&self, game: &Solo, ui: &mut Ui) {
        let (tally, ticks) = (game.board().tally(), game.board().ticks());
        let [singles, doubles, triples, quads] = tally.plain_clears;
        let [spin_singles, spin_doubles, spin_triples] = tally.spin_clears;
        let count = |count: u32| words::grouped(count.into());
        let is_of_any_piece = game.board().rule_set().spins() == Spins::All;
        let minis = if is_of_any_piece { say!(breakdown_mini_spins) } else { say!(breakdown_mini_t_spins) };
        let pairs = [
            [(say!(breakdown_time), words::clock(ticks)), (say!(breakdown_singles), count(singles))],
            [(say!(breakdown_rows), count(tally.rows)), (say!(breakdown_doubles), count(doubles))],
            [(say!(breakdown_pieces), count(tally.pieces)), (say!(breakdown_triples), count(triples))],
            [
                (say!(breakdown_pieces_per_second), words::per_second(tally.pieces, ticks)),
                (say!(breakdown_quads), count(quads)),
            ],
            [
                (say!(breakdown_finesse_faults), count(self.course.finesse().faults())),
                (minis, count(tally.mini_spin_clears)),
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
        for pair in &pairs {
            ui.fact_pair(pair.each_ref().map(|(label, value)| (*label, value.as_str())));
        }
    }
}
