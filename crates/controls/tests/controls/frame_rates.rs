use crate::{MS, controller_with, tick_end};
use cairnfall_controls::{Control, Early, Handling, SoftDrop};
use cairnfall_random::Random;
use cairnfall_rules::{Action, Board, BoardRules};

const SECONDS: u64 = 20;

/// Overlapping presses of all lengths, as a time, a control and whether it goes down.
fn script(seed: u64) -> Vec<(u64, Control, bool)> {
    use Control::*;
    let mut random = Random::new(seed, 0);
    let mut script = Vec::new();
    let mean_gaps = [
        (Left, 400),
        (Right, 400),
        (SoftDrop, 900),
        (Clockwise, 500),
        (Half, 2000),
        (Hold, 2500),
        (HardDrop, 1500),
    ];
    for (control, gap) in mean_gaps {
        let mut time = 0;
        while time < SECONDS * 1000 * MS {
            time += u64::from(random.below(2 * gap * MS as u32));
            script.push((time, control, true));
            time += u64::from(random.below(300 * MS as u32));
            script.push((time, control, false));
        }
    }
    script.sort_by_key(|event| event.0);
    script
}

/// Plays as a client does: each frame reports what has happened, then runs the ticks that have ended.
fn play(script: &[(u64, Control, bool)], handling: Handling, hertz: u64) -> (Vec<(u64, Action)>, u64) {
    let (mut controller, mut board) = (controller_with(handling), Board::new(BoardRules::default(), 7));
    let (mut events, mut tick, mut log) = (script.iter().peekable(), 0, Vec::new());
    for frame in 1..=SECONDS * hertz {
        let now = frame * 1_000_000 / hertz;
        while let Some(&(at, control, is_down)) = events.next_if(|event| event.0 <= now) {
            if is_down { controller.press(control, at) } else { controller.release(control, at) }
        }
        while tick_end(tick) <= now {
            let ticked = board.tick(controller.actions(tick_end(tick), &board), &mut |_| {});
            controller.used(ticked.used);
            log.extend(ticked.applied.iter().map(|&action| (tick, action)));
            tick += 1;
        }
    }
    (log, board.hash())
}

#[test]
fn a_timed_script_plays_the_same_game_at_30_60_and_144_hertz() {
    let mut expert = Handling::default();
    (expert.delay, expert.repeat, expert.cut, expert.soft_drop) = (90, 0, 17, SoftDrop::Infinite);
    let mut early = Handling::default();
    (early.early_turn, early.early_hold, early.cancels_charge) = (Early::Held, Early::Held, true);
    for handling in [Handling::default(), expert, early] {
        for seed in 0..20 {
            let script = script(seed);
            let game = play(&script, handling, 60);
            assert!(game.0.len() > 50, "seed {seed} hardly plays");
            for hertz in [30, 144] {
                assert_eq!(play(&script, handling, hertz), game, "seed {seed} at {hertz} Hz");
            }
        }
    }
}
