//! `cairnfall duel`. The entrants are numbered 0 and 1 in every game, whichever seats they have.

use super::contender::{Contender, Entrant, Timing, number_in};
use super::{print, ratio};
use crate::cli::rules::RulesFlag;
use anyhow::bail;
use cairnfall_bot::{Bout, Cpu, View};
use cairnfall_rules::{Duel, DuelRules, RuleSet, Seat, TICKS_PER_SECOND};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::time::Duration;

/// Where there is no terminal to draw a bar on, a line is written after this many games.
const GAMES_PER_PROGRESS_LINE: u32 = 20;
/// Under some rules neither bot would ever lose, so a game is drawn after this many pieces a seat.
const MOST_PIECES: u32 = 20_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// cpu:LEVEL, cpu:LEVEL:WEIGHTS or tbp:PROGRAM
    a: Entrant,
    /// cpu:LEVEL, cpu:LEVEL:WEIGHTS or tbp:PROGRAM
    b: Entrant,
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Of the first game; each game after it has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Pieces a second, for both seats
    #[arg(long, default_value_t = 2.0, value_parser = number_in(0.1..=60.0))]
    pps: f64,
    /// Let each cpu play at the pace of its level, exactly as it plays a person
    #[arg(long, conflicts_with_all = ["pps", "think"])]
    own_pace: bool,
    #[command(flatten)]
    timing: Timing,
    #[command(flatten)]
    rules: RulesFlag,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (entrants, rule_set) = ([&arguments.a, &arguments.b], arguments.rules.rule_set()?);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left")?;
    let progress = ProgressBar::new(arguments.games.into()).with_style(style);
    let mut score = Score::default();
    for number in 1..=arguments.games {
        let seats = if number % 2 == 1 { Seat::BOTH } else { [Seat::Second, Seat::First] };
        let game = Game { rule_set, seed: arguments.seed.wrapping_add((number - 1).into()), seats };
        if arguments.own_pace {
            game.play_at_own_pace(entrants, &mut score)?;
        } else if let Some(Forfeit { entrant, reason }) = game.play(arguments, &mut score)? {
            progress.suspend(|| eprintln!("{} forfeits game {number}: {reason:#}.", entrants[entrant]));
        }
        let standing = format!("{} to {}", score.wins[0], score.wins[1]);
        if progress.is_hidden() && number % GAMES_PER_PROGRESS_LINE == 0 {
            eprintln!("{number}/{} games, {standing}", arguments.games);
        }
        progress.set_message(standing);
        progress.inc(1);
    }
    progress.finish_and_clear();
    print(&score.report())
}

struct Game {
    rule_set: RuleSet,
    seed: u64,
    seats: [Seat; 2],
}

struct Forfeit {
    entrant: usize,
    reason: anyhow::Error,
}

impl Game {
    fn play(&self, arguments: &Arguments, score: &mut Score) -> anyhow::Result<Option<Forfeit>> {
        let ticks_per_piece = (f64::from(TICKS_PER_SECOND) / arguments.pps).round() as u32;
        let player =
            |entrant, number| Contender::new(entrant, arguments.timing, self.luck(number), ticks_per_piece);
        let mut players = [player(&arguments.a, 0)?, player(&arguments.b, 1)?];
        let mut bout = Bout::under(self.rule_set, self.seed, ticks_per_piece);
        let forfeit = self.play_out(&mut bout, &mut players).err();

        let winner = match &forfeit {
            Some(forfeit) => Some(self.seats[forfeit.entrant].other()),
            None => bout.outcome().and_then(|outcome| outcome.winner),
        };
        score.add(self, winner, self.seats.map(|seat| bout.view(seat)));
        for (entrant, player) in players.iter().enumerate() {
            score.forfeits[entrant] +=
                u32::from(forfeit.as_ref().is_some_and(|forfeit| forfeit.entrant == entrant));
            score.thought[entrant] =
                player.time_thought().map(|time| time + score.thought[entrant].unwrap_or_default());
        }
        Ok(forfeit)
    }

    fn play_out(&self, bout: &mut Bout, players: &mut [Contender; 2]) -> Result<(), Forfeit> {
        for (entrant, player) in players.iter_mut().enumerate() {
            player.get_ready(&self.rule_set).map_err(|reason| Forfeit { entrant, reason })?;
        }
        // An outside bot thinks while ours does. Asked first, it would then go on thinking for free.
        let order = if players[0].is_outside() { [1, 0] } else { [0, 1] };
        while bout.outcome().is_none() && !is_endless(bout.view(Seat::First)) {
            let seats_to_move = bout.seats_to_move();
            let to_move = order.into_iter().filter(|&entrant| seats_to_move.contains(&self.seats[entrant]));
            for entrant in to_move.clone() {
                players[entrant].show(bout.view(self.seats[entrant]));
            }
            for entrant in to_move {
                let advice = players[entrant].choose(bout.view(self.seats[entrant]));
                bout.play(self.seats[entrant], advice.map_err(|reason| Forfeit { entrant, reason })?);
            }
            bout.advance();
        }
        Ok(())
    }

    fn play_at_own_pace(&self, entrants: [&Entrant; 2], score: &mut Score) -> anyhow::Result<()> {
        let [&Entrant::Cpu(a, a_style), &Entrant::Cpu(b, b_style)] = entrants else {
            bail!("An outside bot has no pace of its own: leave out --own-pace.");
        };
        let mut cpus =
            [Cpu::new(a, self.luck(0)).with_style(a_style), Cpu::new(b, self.luck(1)).with_style(b_style)];
        let mut duel = Duel::under(self.rule_set, DuelRules::default(), self.seed);
        while duel.outcome().is_none() && !is_endless(View::in_duel(&duel, Seat::First)) {
            for (cpu, seat) in cpus.iter_mut().zip(self.seats) {
                let actions = cpu.tick(View::in_duel(&duel, seat));
                duel.tick(seat, &actions, &mut |_| {});
            }
        }
        let winner = duel.outcome().and_then(|outcome| outcome.winner);
        score.add(self, winner, self.seats.map(|seat| View::in_duel(&duel, seat)));
        Ok(())
    }

    /// Two cpus with the same luck would make the same moves.
    fn luck(&self, entrant: u64) -> u64 {
        self.seed.wrapping_mul(2).wrapping_add(entrant)
    }
}

fn is_endless(view: View) -> bool {
    view.board().tally().pieces >= MOST_PIECES
}

#[derive(Default)]
struct Score {
    wins: [u32; 2],
    draws: u32,
    forfeits: [u32; 2],
    pieces: [u64; 2],
    attack: [u64; 2],
    thought: [Option<Duration>; 2],
}

#[derive(Serialize)]
struct Report {
    wins: [u32; 2],
    draws: u32,
    attack_per_piece: [f64; 2],
    /// The first entrant's, with a draw as half a win.
    win_rate: f64,
    interval_95: [f64; 2],
    forfeits: [u32; 2],
    pieces: [u64; 2],
    think_ms: [Option<f64>; 2],
}

impl Score {
    fn add(&mut self, game: &Game, winner: Option<Seat>, views: [View; 2]) {
        self.draws += u32::from(winner.is_none());
        for (entrant, view) in views.iter().enumerate() {
            self.wins[entrant] += u32::from(winner == Some(game.seats[entrant]));
            self.pieces[entrant] += u64::from(view.board().tally().pieces);
            self.attack[entrant] += u64::from(view.board().tally().attack);
        }
    }

    fn report(&self) -> Report {
        let Self { wins, draws, forfeits, pieces, .. } = *self;
        let games = f64::from(wins[0] + wins[1] + draws);
        let points = f64::from(wins[0]) + f64::from(draws) / 2.0;
        let per_piece = |entrant: usize, total: f64| ratio(total, pieces[entrant] as f64);
        Report {
            wins,
            draws,
            attack_per_piece: [0, 1].map(|entrant| per_piece(entrant, self.attack[entrant] as f64)),
            win_rate: ratio(points, games),
            interval_95: wilson_interval(points, games),
            forfeits,
            pieces,
            think_ms: [0, 1].map(|entrant| {
                self.thought[entrant].map(|time| per_piece(entrant, time.as_secs_f64() * 1000.0))
            }),
        }
    }
}

/// Where the true win rate lies, with 95% confidence. Unlike the normal interval it holds near 0 and 1.
fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [(centre - spread).max(0.0), centre + spread].map(|end| ratio(end, games + Z * Z))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(wilson_interval(50.0, 100.0), [0.404, 0.596]);
        assert_eq!(wilson_interval(0.0, 10.0), [0.0, 0.278]);
        assert_eq!(wilson_interval(10.0, 10.0), [0.722, 1.0]);
    }
}
