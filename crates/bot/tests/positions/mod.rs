//! Positions with published counts of perfect clears, from the tests of knewjade/solution-finder (MIT).

use cairnfall_bot::perfect::{Moves, Terms};
use cairnfall_random::Random;
use cairnfall_rules::{Kind, Position, Well};

/// `v115@9gE8DeG8CeH8BeG8CeA8JeAgH`
pub const THREE_PIECES: [&str; 4] = ["XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"];
/// `v115@9gA8IeD8FeE8EeF8NeAgH`
pub const SIX_PIECES: [&str; 4] = ["X.........", "XXXX......", "XXXXX.....", "XXXXXX...."];
pub const PUBLISHED_TERMS: Terms = Terms { rows: Some(4), moves: Moves::QuarterTurns };

pub fn position(rows: &[&str], queue: Vec<Kind>) -> Position {
    Position { well: Well::from_rows(rows).unwrap(), queue, ..Position::default() }
}

/// Every ordering of `length` different pieces.
pub fn orderings(length: usize) -> Vec<Vec<Kind>> {
    let longer = |queue: Vec<Kind>| {
        Kind::ALL
            .into_iter()
            .filter(|kind| !queue.contains(kind))
            .map(|kind| [&queue[..], &[kind]].concat())
            .collect::<Vec<_>>()
    };
    (0..length).fold(vec![Vec::new()], |queues, _| queues.into_iter().flat_map(longer).collect())
}

/// The start of a game's pieces.
pub fn dealt(seed: u64, length: usize) -> Vec<Kind> {
    let mut random = Random::new(seed, 0);
    let bags = std::iter::repeat_with(|| {
        let mut bag = Kind::ALL;
        random.shuffle(&mut bag);
        bag
    });
    bags.flatten().take(length).collect()
}
