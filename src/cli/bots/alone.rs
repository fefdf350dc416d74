//! `cairnfall alone`.

use super::contender::{Contender, Entrant, Timing};
use super::{print, ratio};
use crate::cli::rules::RulesFlag;
use anyhow::Context;
use cairnfall_bot::View;
use cairnfall_rules::{Board, BoardRules, Pace, Position, TICKS_PER_SECOND};
use clap::value_parser;
use indicatif::ProgressBar;
use serde::Serialize;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// cpu:LEVEL, cpu:LEVEL:WEIGHTS or tbp:PROGRAM
    bot: Entrant,
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// In each game
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pieces: u32,
    /// Of the first game; each game after it has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    timing: Timing,
    #[command(flatten)]
    rules: RulesFlag,
}

#[derive(Default, Serialize)]
struct Report {
    attack_per_piece: f64,
    pieces: u64,
    attack: u64,
    all_clears: u32,
    top_outs: u32,
    think_ms: Option<f64>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (rule_set, still) =
        (arguments.rules.rule_set()?, BoardRules { pace: Pace::Still, ..BoardRules::default() });
    let progress = ProgressBar::new(u64::from(arguments.games) * u64::from(arguments.pieces));
    let (mut report, mut thought) = (Report::default(), None::<Duration>);
    for game in 0..arguments.games {
        let seed = arguments.seed.wrapping_add(game.into());
        let mut player = Contender::new(&arguments.bot, arguments.timing, seed, TICKS_PER_SECOND)?;
        let mut board = Board::under(rule_set, still, &Position::default(), seed);
        play(&mut player, &mut board, arguments.pieces, &progress)
            .with_context(|| format!("{} failed", arguments.bot))?;
        thought = player.time_thought().map(|time| time + thought.unwrap_or_default());
        report.pieces += u64::from(board.tally().pieces);
        report.attack += u64::from(board.tally().attack);
        report.all_clears += board.tally().all_clears;
        report.top_outs += u32::from(board.is_over());
    }
    progress.finish_and_clear();
    let per_piece = |total: f64| ratio(total, report.pieces as f64);
    let think_ms = thought.map(|time| per_piece(time.as_secs_f64() * 1000.0));
    print(&Report { attack_per_piece: per_piece(report.attack as f64), think_ms, ..report })
}

fn play(
    player: &mut Contender,
    board: &mut Board,
    pieces: u32,
    progress: &ProgressBar,
) -> anyhow::Result<()> {
    player.get_ready(board.rule_set())?;
    while !board.is_over() && board.tally().pieces < pieces {
        player.show(View::alone(board));
        let advice = player.choose(View::alone(board))?;
        for action in advice.actions(board).context("its move has no route")? {
            board.apply(action, &mut |_| {});
        }
        progress.inc(1);
    }
    Ok(())
}
