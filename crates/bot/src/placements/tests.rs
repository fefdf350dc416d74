use super::*;
use crate::route::presses;
use crate::search::Move;
use cairnfall_random::Random;
use cairnfall_rules::{Action, Board, BoardRules, Cell, Dial, Event, Position, RuleSet, Well};
use std::collections::{BTreeMap, BTreeSet};

/// By queue, at depths 1 to 6. Cobra and bitris count the same.
const PERFT: [(&str, [u64; 6]); 8] = [
    ("IOLJSZ", [17, 153, 5266, 188_374, 3_497_187, 67_002_200]),
    ("TIOLJS", [34, 600, 5578, 201_082, 7_451_934, 142_203_595]),
    ("ZTIOLJ", [17, 591, 10_601, 100_077, 3_699_006, 140_405_381]),
    ("SZTIOL", [17, 296, 10_620, 193_780, 1_863_501, 70_614_295]),
    ("JSZTIO", [34, 585, 10_599, 392_851, 7_304_823, 72_159_318]),
    ("LJSZTI", [34, 1176, 21_200, 391_681, 14_907_945, 283_406_612]),
    ("OLJSZT", [9, 306, 10_722, 194_909, 3_646_593, 140_386_004]),
    ("IIIIII", [17, 289, 5069, 92_025, 1_725_571, 33_325_345]),
];

#[test]
fn perft_matches_every_known_count_through_depth_six() {
    for (letters, counts) in PERFT {
        let queue: Vec<_> = letters.chars().filter_map(Kind::from_letter).collect();
        assert_eq!([1, 2, 3, 4, 5, 6].map(|depth| perft(&queue[..depth])), counts, "{letters}");
    }
}

/// From nearly empty to topped out, and from airy to dense.
fn random_well(random: &mut Random) -> Well {
    let mut well = Well::default();
    let (tallest, percent_filled) = (1 + random.below(23), 20 + random.below(60));
    for x in 0..WIDTH {
        for y in 0..tallest.saturating_sub(random.below(5)) as usize {
            if random.below(100) < percent_filled {
                well.fill(x, y, Cell::Garbage);
            }
        }
    }
    well
}

/// A new piece on each of many random wells, where it can spawn, with any kicks and spins.
fn random_boards(count: u64) -> impl Iterator<Item = (Board, Placements)> {
    (0..count).filter_map(|seed| {
        let mut random = Random::new(seed, 0);
        let kind = if seed % 3 == 0 { Kind::T } else { Kind::ALL[seed as usize % 7] };
        let rules = BoardRules { half_turns: random.below(2) == 0, ..BoardRules::default() };
        let position = Position { well: random_well(&mut random), queue: vec![kind], ..Position::default() };
        let rule_set = [Dial::Kicks, Dial::Spins].into_iter().fold(RuleSet::STANDARD, |rule_set, dial| {
            rule_set.with(dial, random.below(u32::from(*dial.spec().range.end()) + 1) as u16).unwrap()
        });
        let board = Board::under(rule_set, rules, &position, seed);
        let placements = Placements::of_spawn(&Stack::of(&position.well), kind, 0, Movement::on(&board));
        assert_eq!(board.is_over(), listed(&placements).is_empty(), "seed {seed}");
        (!board.is_over()).then_some((board, placements))
    })
}

fn listed(placements: &Placements) -> Vec<Placement> {
    let mut list = Vec::new();
    placements.for_each(|placement| list.push(placement));
    list.sort();
    list
}

fn hard_drop(board: &mut Board) -> Placement {
    let mut locked = None;
    board.apply(Action::HardDrop, &mut |event| {
        if let Event::Locked(lock) = event {
            locked = Some(Placement::of(lock.piece, lock.clear.spin));
        }
    });
    locked.expect("a hard drop locks")
}

/// Tries every action everywhere on the real engine.
fn placements_by_engine(board: &Board) -> Vec<Placement> {
    use Action::*;
    let mut best_spins = BTreeMap::new();
    let mut seen = BTreeSet::new();
    let mut pending = vec![board.clone()];
    while let Some(mut board) = pending.pop() {
        if seen.insert(board.piece()) {
            for action in [Left, Right, Clockwise, Anticlockwise, Half, SoftDrop] {
                let mut next = board.clone();
                if next.apply(action, &mut |_| {}) {
                    pending.push(next);
                }
            }
        }
        if board.piece() == board.ghost() {
            let locked = hard_drop(&mut board);
            let best = best_spins.entry(Placement { spin: Spin::None, ..locked }).or_insert(locked);
            *best = locked.max(*best);
        }
    }
    best_spins.into_values().collect()
}

#[test]
fn placements_and_spins_agree_with_the_engine_on_random_wells() {
    let mut spins = BTreeSet::new();
    for (board, placements) in random_boards(1500) {
        let expected = placements_by_engine(&board);
        assert_eq!(listed(&placements), expected, "{:#?}", board.well().to_rows());
        let in_play =
            Placements::of_piece(&Stack::of(board.well()), board.piece().unwrap(), placements.movement);
        assert_eq!(listed(&in_play), expected, "{:#?}", board.well().to_rows());
        spins.extend(expected.iter().map(|placement| (placement.kind, placement.spin)));
    }
    assert!(spins.len() > 7 + 6, "the wells should give minis of all but the O, and full spins: {spins:?}");
}

#[test]
fn every_placement_has_a_route_that_the_engine_follows_to_the_same_well() {
    for (board, placements) in random_boards(300) {
        for target in listed(&placements) {
            let actions = presses(&board, Move { placement: target, hold: false });
            let mut played = board.clone();
            for action in actions.expect("a placement has a route") {
                assert!(played.apply(action, &mut |_| {}));
            }
            assert_eq!(hard_drop(&mut played), target);
            let mut stack = Stack::of(board.well());
            assert_eq!(u32::from(stack.lock(target)), played.tally().rows);
            assert_eq!(stack, Stack::of(played.well()));
        }
    }
}
