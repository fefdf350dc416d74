use super::*;
use crate::Attempt;
use cairnfall_rules::{Cell, WIDTH};
use std::collections::BTreeSet;

/// Monday 4 January 2027.
const A_MONDAY: u32 = 20_822;

fn text(puzzle: &Challenge) -> String {
    let pieces: String = puzzle.held.iter().chain(&puzzle.queue).map(|kind| kind.letter()).collect();
    format!("{} {pieces}", puzzle.well.to_rows().join("/"))
}

fn check(puzzle: &Challenge, difficulty: Difficulty) {
    let attempt = Attempt::solved(puzzle);
    assert!(puzzle.flaw().is_none() && attempt.is_success(), "{}", text(puzzle));
    assert_eq!((attempt.board().tally().pieces, attempt.board().tally().rows), (difficulty.pieces(), ROWS));
    assert_eq!(puzzle.board().previews(), &puzzle.queue[1..], "every piece is in view");
}

#[test]
fn a_year_of_days_are_solved_by_their_solutions_and_none_repeats() {
    let mut seen = BTreeSet::new();
    for day in (A_MONDAY..A_MONDAY + 366).chain([0, u32::MAX]) {
        let puzzle = Dealer::daily(day).finish();
        check(&puzzle, Difficulty::of_day(day));
        assert!(seen.insert(text(&puzzle)), "day {day}");
    }
}

#[test]
fn a_days_puzzle_never_changes_and_the_week_gets_harder() {
    let week = [0, 1, 2, 3, 4, 5, 6].map(|day| Difficulty::of_day(A_MONDAY + day).pieces());
    assert_eq!(week, [3, 4, 4, 5, 5, 6, 6]);
    let puzzles = [0, 1, 3, 5].map(|day| text(&Dealer::daily(A_MONDAY + day).finish()));
    let released = [
        "....ZZTTTZ/....TZZTZZ/OO..TTSSZL/OO..TSSLLL JSIL",
        "...T...Z../.ZTT..ZZ../ZZTT..ZLOO/ZTTT.LLLOO SIOJL",
        "LS......../LSS......J/LLS..T...J/IIIITTT.JJ OZITLO",
        "......ZZ../J....SSZZ./JJJ.SSIIII IOLSTLJ",
    ];
    assert_eq!(puzzles, released);
}

#[test]
fn puzzles_are_varied_come_from_bags_and_take_few_steps() {
    for difficulty in Difficulty::ALL {
        let mut outlines = BTreeSet::new();
        for seed in 0..100 {
            let mut dealer = Dealer::new(difficulty, seed);
            let puzzle = (0..120).find_map(|_| dealer.step()).expect("within two seconds of frames");
            assert_eq!(dealer.step().as_ref(), Some(&puzzle));
            check(&puzzle, difficulty);
            let given: Vec<_> = puzzle.held.iter().chain(&puzzle.queue).collect();
            let are_different =
                |kinds: &[&Kind]| (0..kinds.len()).all(|at| !kinds[..at].contains(&kinds[at]));
            assert!((0..given.len()).any(|at| are_different(&given[..at]) && are_different(&given[at..])));
            let cells =
                (0..WIDTH).flat_map(|x| (0..4).map(move |y| (x, y))).map(|(x, y)| puzzle.well.cell(x, y));
            assert!(cells.clone().all(|cell| cell != Some(Cell::Garbage)));
            outlines.insert(cells.map(|cell| cell.is_some()).collect::<Vec<_>>());
        }
        assert!(outlines.len() > 60, "{difficulty:?} has only {} shapes of well", outlines.len());
    }
}
