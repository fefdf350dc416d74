//! Times each step of the coach's reading of a whole game, which is what the deck does between frames.
//!
//!     cargo run -p cairnfall-training --example reviewing

use cairnfall_bot::{Cpu, View};
use cairnfall_records::{Player, Reel, Replay};
use cairnfall_rules::{Mode, Solo};
use cairnfall_training::deck::Reading;
use std::time::Instant;

fn main() {
    println!(
        "| mode | pieces | opening | steps | median step | 99th percentile |\n|---|---|---|---|---|---|"
    );
    for mode in [Mode::Sprint, Mode::Dig, Mode::Ultra] {
        let (mut game, mut cpu) = (Solo::new(mode, 1), Cpu::new(6, 1));
        while game.ending().is_none() {
            let actions = cpu.tick(View::alone(game.board()));
            game.tick(&actions, &mut |_| {});
        }
        let (replay, start) = (Replay::solo(&game, Player::human("Ada"), 0), Instant::now());
        let mut reading = Reading::new(&Reel::new(&replay, 0).expect("it has just been played"), 0);
        let (opening, mut steps) = (start.elapsed(), Vec::new());
        while reading.percent_read().is_some() {
            let start = Instant::now();
            reading.step();
            steps.push(start.elapsed());
        }
        steps.sort();
        let [median, slow] = [50, 99].map(|percent| steps[steps.len() * percent / 100]);
        let (title, pieces) = (game.mode().spec().title, game.board().tally().pieces);
        println!("| {title} | {pieces} | {opening:.1?} | {} | {median:.1?} | {slow:.1?} |", steps.len());
    }
}
