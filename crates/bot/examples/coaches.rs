//! Follows every hint of a mode's own coach, and of the versus coach, through the same games.
//!
//!     cargo run --release -p cairnfall-bot --example coaches -- [SEEDS]

use cairnfall_bot::Objective;
use cairnfall_rules::{Ending, Mode, Solo};

/// A game that is not over by then is stopped.
const MOST_PIECES: u32 = 1000;
/// Points are compared over this many.
const PIECES_FOR_POINTS: u32 = 100;

/// Sums over some games.
#[derive(Debug, Default)]
struct Totals {
    finished: u64,
    pieces: u64,
    /// A hold, a turn, a tap, a key held to the wall or the floor and the hard drop are one each.
    presses: u64,
    spins: u64,
    points: u64,
}

fn follow(coach: Objective, mode: &Mode, seeds: u64) -> Totals {
    let most_pieces = if mode.is_timed() { MOST_PIECES } else { PIECES_FOR_POINTS };
    let mut totals = Totals::default();
    for seed in 1..=seeds {
        let mut game = Solo::new(mode.clone(), seed);
        while game.ending().is_none() && game.board().tally().pieces < most_pieces {
            let advice = coach.hint(game.board()).expect("a piece in play has somewhere to go");
            let actions = advice.actions(game.board()).expect("a hint can be reached");
            totals.presses += actions.len() as u64;
            game.tick(&actions, &mut |_| {});
        }
        let tally = game.board().tally();
        totals.finished += u64::from(game.ending() == Some(Ending::Finished));
        totals.pieces += u64::from(tally.pieces);
        totals.spins += u64::from(tally.spin_clears.iter().sum::<u32>());
        totals.points += tally.score;
    }
    totals
}

fn main() {
    let seeds = std::env::args().nth(1).map_or(100, |seeds| seeds.parse().expect("a number of seeds"));
    println!(
        "| mode | coach | finished | pieces | presses | T-spins | points |\n|---|---|---|---|---|---|---|"
    );
    for mode in [Mode::Sprint, Mode::Dig, Mode::Ultra] {
        for (name, coach) in [("its own", Objective::of(&mode)), ("versus", Objective::Attack)] {
            let Totals { finished, pieces, presses, spins, points } = follow(coach, &mode, seeds);
            let [pieces, presses, spins, points] =
                [pieces, presses, spins, points].map(|total| total as f64 / seeds as f64);
            let title = mode.spec().title;
            println!(
                "| {title} | {name} | {finished} | {pieces:.1} | {presses:.1} | {spins:.1} | {points:.0} |"
            );
        }
    }
}

#[test]
fn a_races_own_coach_takes_fewer_pieces_and_presses_than_the_versus_coach() {
    const SEEDS: u64 = 4;
    for mode in [Mode::Sprint, Mode::Dig] {
        let [own, versus] =
            [Objective::of(&mode), Objective::Attack].map(|coach| follow(coach, &mode, SEEDS));
        assert_eq!(own.finished, SEEDS);
        assert!(own.pieces < versus.pieces && own.presses < versus.presses, "{own:?} {versus:?}");
        assert!(own.spins <= SEEDS, "{own:?}");
    }
}

#[test]
fn the_coach_for_points_scores_more_than_the_versus_coach() {
    let [own, versus] = [Objective::Points, Objective::Attack].map(|coach| follow(coach, &Mode::Ultra, 10));
    assert!(own.points > versus.points, "{own:?} {versus:?}");
}
