//! What holds in every game, checked over seeded games by a player who sometimes misses.

use cairnfall_ornaments::{Event, Game, Position, Refusal, Size, Swap};
use cairnfall_random::Random;

const SEEDS: u64 = 40;

/// Calls `check` with the position before each turn, the turn's events, and the game after it.
fn play(size: Size, seed: u64, mut check: impl FnMut(&Position, &[Event], &Game)) -> Game {
    let (mut game, mut random) = (Game::new(size, seed), Random::new(seed, 1));
    while !game.is_over() {
        let before = game.position().clone();
        let mut swaps: Vec<Swap> = before.board.matching_swaps().collect();
        if swaps.is_empty() || random.below(60) == 0 {
            swaps = Swap::all(size).collect();
        }
        let events = game.play(swaps[random.below(swaps.len() as u32) as usize]).unwrap();
        check(&before, &events, &game);
    }
    game
}

fn every_turn(mut check: impl FnMut(&Position, &[Event], &Game)) -> Vec<Game> {
    let games = Size::ALL.into_iter().flat_map(|size| (0..SEEDS).map(move |seed| (size, seed)));
    games.map(|(size, seed)| play(size, seed, &mut check)).collect()
}

#[test]
fn the_board_is_full_and_at_rest_after_every_turn() {
    every_turn(|_, _, game| {
        let board = &game.position().board;
        assert_eq!(board.tiles().count(), usize::from(game.size().side()).pow(2));
        assert_eq!(board.lines(), []);
        assert!(board.bombs().all(|(_, fuse)| fuse > 0));
    });
}

#[test]
fn score_and_lives_are_the_sum_of_the_events() {
    every_turn(|before, events, game| {
        let after = game.position();
        assert_eq!(after.score as i64, before.score as i64 + events.iter().map(Event::points).sum::<i64>());
        assert_eq!(after.lives as i32, before.lives as i32 + events.iter().map(Event::lives).sum::<i32>());
    });
}

#[test]
fn a_replay_gives_the_same_game() {
    for game in every_turn(|_, _, _| {}) {
        let bytes = game.swaps().iter().map(|&swap| u8::from(swap));
        let swaps: Vec<Swap> = bytes.map(Swap::from).collect();
        assert_eq!(Game::replay(game.size(), game.seed(), &swaps), Ok(game));
    }
}

#[test]
fn events_come_in_their_documented_order() {
    let letter = |event: &Event| match event {
        Event::Swapped(_) => 'S',
        Event::Missed => 'x',
        Event::FusesBurned => 'b',
        Event::Matched { .. } => 'M',
        Event::Fell { .. } => 'F',
        Event::Exploded { .. } => 'E',
        Event::LifeGained(_) => '+',
        Event::LifeLost(_) => '-',
        Event::LevelRose(_) => 'L',
        Event::Redealt(_) => 'R',
        Event::Ended => '.',
        _ => '?',
    };
    let mut seen = String::new();
    every_turn(|_, events, game| {
        let turn: String = events.iter().map(letter).collect();
        let rest = turn.strip_prefix('S').expect(&turn);
        let rest = rest.strip_prefix('x').unwrap_or(rest);
        let mut rest = rest.strip_prefix('b').unwrap_or(rest).trim_start_matches("MF");
        if let Some(blast) = rest.strip_prefix('E') {
            let fall = blast.trim_start_matches('+').trim_start_matches('-');
            rest = fall.strip_prefix('F').expect(&turn).trim_start_matches("MF");
        }
        assert!(if game.is_over() { rest == "." } else { ["", "L", "R", "LR"].contains(&rest) }, "{turn}");
        seen += &turn;
    });
    assert!("SxbMFE+-LR.".chars().all(|letter| seen.contains(letter)));
}

#[test]
fn the_matching_swaps_are_exactly_those_that_cost_no_life() {
    for size in Size::ALL {
        play(size, 0, |_, _, game| {
            let matching: Vec<Swap> = game.position().board.matching_swaps().collect();
            for swap in Swap::all(size).filter(|_| !game.is_over()) {
                let missed = game.clone().play(swap).unwrap().contains(&Event::Missed);
                assert_eq!(matching.contains(&swap), !missed);
            }
        });
    }
}

#[test]
fn a_first_board_may_hold_lines_longer_than_five() {
    let longest =
        |seed| Game::new(Size::Large, seed).position().board.lines().iter().map(|line| line.length).max();
    assert!((0..2000).any(|seed| longest(seed) > Some(5)));
}

#[test]
fn a_swap_off_the_board_or_after_the_end_is_refused() {
    for size in Size::ALL {
        let fresh = Game::new(size, 0);
        for swap in (0..=u8::MAX).map(Swap::from).filter(|swap| Swap::all(size).all(|other| other != *swap)) {
            let mut game = fresh.clone();
            assert_eq!(game.play(swap), Err(Refusal::OffBoard));
            assert_eq!(game, fresh);
        }
        assert_eq!(play(size, 0, |_, _, _| {}).play(Swap::from(0)), Err(Refusal::Over));
    }
}

/// If this fails, stored replays no longer give their games: see `RULE_SET`.
#[test]
fn the_first_rule_set_still_gives_its_games() {
    let results = Size::ALL
        .map(|size| play(size, 1, |_, _, _| {}))
        .map(|game| (game.position().moves, game.position().score));
    assert_eq!(results, [(61, 7980), (109, 23400), (58, 6290)]);
}
