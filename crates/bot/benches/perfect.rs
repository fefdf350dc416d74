//! How fast the perfect-clear finder is: `cargo bench -p cairnfall-bot --bench perfect`.
//!
//! Searches are timed by processor time where Linux tells it. A step is too short for that, so each is taken
//! several times and the least is kept.

#[path = "../tests/positions/mod.rs"]
pub mod positions;

use cairnfall_bot::perfect::{Finder, Outcome, Terms, actions};
use cairnfall_bot::{Cpu, View};
use cairnfall_random::Random;
use cairnfall_rules::{Board, BoardRules, Kind, Position};
use positions::{PUBLISHED_TERMS, SIX_PIECES, dealt, orderings, position};
use std::hint::black_box;
use std::time::{Duration, Instant};

const REPEATS: usize = 3;

fn main() {
    six_pieces();
    println!(
        "\n| from an empty well | found | refused | median | 90th | longest |\n|---|---|---|---|---|---|"
    );
    from_empty("4 rows, 11 pieces from bags", 4, (0..201).map(|seed| dealt(seed, 11)));
    from_empty("4 rows, 11 pieces from mid-bag", 4, (0..201).map(|seed| mid_bag(seed, 11)));
    from_empty("4 rows, 10 pieces at random", 4, (0..41).map(|seed| at_random(seed, 10)));
    from_empty("6 rows, 16 pieces from bags", 6, (0..41).map(|seed| dealt(seed, 16)));
    hints();
}

fn timed<Output>(work: impl FnOnce() -> Output) -> (Output, Duration) {
    let run_time = || {
        // The figure is brought up to date when the thread gives way.
        std::thread::yield_now();
        let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let (before, started) = (run_time(), Instant::now());
    let output = work();
    (output, run_time().zip(before).map_or(started.elapsed(), |(after, before)| after - before))
}

fn mid_bag(seed: u64, length: usize) -> Vec<Kind> {
    let skipped = 1 + seed as usize % 6;
    dealt(seed, skipped + length).split_off(skipped)
}

fn at_random(seed: u64, length: usize) -> Vec<Kind> {
    let mut random = Random::new(seed, 0);
    (0..length).map(|_| Kind::ALL[random.below(7) as usize]).collect()
}

fn six_pieces() {
    let positions: Vec<_> = orderings(7).into_iter().map(|queue| position(&SIX_PIECES, queue)).collect();
    let solve = |position| match Finder::new(position, PUBLISHED_TERMS).finish() {
        Outcome::Found(way) => Some((position, way)),
        _ => None,
    };
    let (ways, finding) = timed(|| positions.iter().filter_map(solve).collect::<Vec<_>>());
    let rules = BoardRules { half_turns: false, ..BoardRules::default() };
    let ((), routing) = timed(|| {
        for (position, way) in &ways {
            black_box(actions(&Board::from_position(rules, position, 0), way));
        }
    });
    let (found, all) = (ways.len(), positions.len());
    println!("Six pieces: {found} of {all} queues in {finding:.0?}, and {routing:.0?} more for the presses.");
}

fn from_empty(name: &str, rows: u32, queues: impl Iterator<Item = Vec<Kind>>) {
    let terms = Terms { rows: Some(rows), ..Terms::default() };
    let (outcomes, mut times): (Vec<_>, Vec<_>) =
        queues.map(|queue| timed(|| Finder::new(&position(&[], queue), terms).finish())).unzip();
    times.sort();
    let found = outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Found(_))).count();
    let refused = outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Refused(_))).count();
    let [median, ninetieth, longest] = [50, 90, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let all = times.len();
    println!("| {name} | {found} of {all} | {refused} | {median:.2?} | {ninetieth:.2?} | {longest:.2?} |");
}

/// What a hint is asked on: a CPU's games, the six-piece position, and tall narrow wells.
fn hinted_boards() -> Vec<Board> {
    let mut boards = Vec::new();
    for seed in 0..20 {
        let (mut board, mut cpu) = (Board::new(BoardRules::default(), seed), Cpu::new(6, seed));
        while board.tally().pieces < 100 && !board.is_over() {
            let pieces = board.tally().pieces;
            boards.push(board.clone());
            while board.tally().pieces == pieces && !board.is_over() {
                let actions = cpu.tick(View::alone(&board));
                board.tick(&actions, &mut |_| {});
            }
        }
    }
    let wells =
        [&SIX_PIECES[..], &["XXXXXX...."; 7], &["XXXXXXX..."; 8], &["XXX.......", "XXX......."].repeat(2)];
    for (rows, seed) in wells.into_iter().flat_map(|rows| (0..250).map(move |seed| (rows, seed))) {
        let mut queue = mid_bag(seed, 7);
        let position = Position { hold: Some(queue.remove(0)), ..position(rows, queue) };
        boards.push(Board::from_position(BoardRules::default(), &position, seed));
    }
    boards
}

fn step_times(board: &Board) -> Vec<Duration> {
    let (mut finder, mut times, mut is_done) = (None, Vec::new(), false);
    while !is_done {
        let started = Instant::now();
        is_done = finder.get_or_insert_with(|| Finder::seen(board)).step().is_some();
        times.push(started.elapsed());
    }
    times
}

fn hints() {
    let least = |a: Vec<Duration>, b: Vec<Duration>| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect();
    let steps = |board| (0..REPEATS).map(|_| step_times(board)).reduce(least).unwrap_or_default();
    let boards = hinted_boards();
    let searches: Vec<_> = boards.iter().map(steps).collect();
    let longest = searches.iter().flatten().max().copied().unwrap_or_default();
    let most = searches.iter().map(Vec::len).max().unwrap_or_default();
    let in_one = searches.iter().filter(|steps| steps.len() == 1).count();
    let all = boards.len();
    println!(
        "\nHints: {in_one} of {all} take one step, and none more than {most}. The longest step is {longest:.0?}."
    );
}
