//! The engine beside `falling-tetromino-engine`, both given an input in every tick.
//!
//! Each piece gets 0–3 turns, up to five shifts and a hard drop, from one seeded script. The peer takes key
//! presses and releases, so there each move is two updates. A game that tops out is replaced, and that is
//! timed too. Throughput is in updates; the moves a second are half that for the peer.

use cairnfall_random::Random;
use cairnfall_rules::{Action, Board, BoardRules};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use falling_tetromino_engine::{Button, Game, Input, MiscPceRots, MiscTetGens};
use std::hint::black_box;
use std::time::Duration;

const PIECES: usize = 10_000;
const TICK: Duration = Duration::from_nanos(16_666_667);

fn script() -> Vec<Action> {
    let mut luck = Random::new(1, 0);
    let piece = |_| {
        let (turns, column) = (luck.below(4) as usize, luck.below(10) as usize);
        let shift = if column < 4 { Action::Left } else { Action::Right };
        [vec![Action::Clockwise; turns], vec![shift; column.abs_diff(4)], vec![Action::HardDrop]].concat()
    };
    (0..PIECES).flat_map(piece).collect()
}

fn play_ours(script: &[Action]) {
    let mut board = Board::new(BoardRules::default(), 0);
    for (seed, &action) in (0..).zip(script) {
        black_box(board.tick(&[action], &mut |event| _ = black_box(event)));
        if board.is_over() {
            board = Board::new(BoardRules::default(), seed);
        }
    }
}

fn peer_game(seed: u64) -> Game {
    Game::builder()
        .seed(seed)
        .rotation_system(MiscPceRots::Super)
        .tetromino_generator(MiscTetGens::bag())
        .generate_piece_preview(5)
        .spawn_delay(Duration::ZERO)
        .line_clear_duration(Duration::ZERO)
        .send_notifications(false)
        .build()
}

fn play_peer(inputs: &[Input]) {
    let (mut game, mut time) = (peer_game(0), Duration::ZERO);
    for (seed, &input) in (0..).zip(inputs) {
        time += TICK;
        if black_box(game.update(time, Some(input))).is_err() {
            (game, time) = (peer_game(seed), Duration::ZERO);
        }
    }
}

fn presses(action: &Action) -> [Input; 2] {
    let button = match action {
        Action::Left => Button::MoveLeft,
        Action::Right => Button::MoveRight,
        Action::Clockwise => Button::RotateRight,
        _ => Button::DropHard,
    };
    [Input::Activate(button), Input::Deactivate(button)]
}

fn an_input_every_tick(criterion: &mut Criterion) {
    let script = script();
    let inputs: Vec<Input> = script.iter().flat_map(presses).collect();
    let mut group = criterion.benchmark_group("an input every tick");
    group.throughput(Throughput::Elements(script.len() as u64));
    group.bench_function("cairnfall", |bencher| bencher.iter(|| play_ours(&script)));
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function("falling-tetromino-engine", |bencher| bencher.iter(|| play_peer(&inputs)));
    group.finish();
    println!(
        "allocations in {} ticks: {}",
        script.len(),
        allocation_counter::measure(|| play_ours(&script)).count_total
    );
}

criterion_group!(benches, an_input_every_tick);
criterion_main!(benches);
