//! The finder beside a search that prunes nothing.

use super::*;
use crate::placements::Placements;
use crate::shape::Placement;
use cairnfall_random::Random;
use cairnfall_rules::{BoardRules, Cell, Facing, Kind, Piece, Spin, Well};

/// Tries every placement, with hold as the rules have it.
struct Unpruned {
    half_turns: bool,
    /// With four pieces or more it would crawl without one. It is checked by the cases that have fewer.
    has_ceiling: bool,
}

impl Unpruned {
    fn clears(&self, position: &Position, rows: u32) -> bool {
        let queue = position.piece.map(|piece| piece.kind).into_iter().chain(position.queue.iter().copied());
        self.goes_on(
            Stack::of(&position.well),
            rows,
            position.piece,
            position.hold,
            &queue.collect::<Vec<_>>(),
        )
    }

    fn goes_on(
        &self,
        stack: Stack,
        rows: u32,
        piece: Option<Piece>,
        hold: Option<Kind>,
        queue: &[Kind],
    ) -> bool {
        let plays = |kind: Option<Kind>, piece: Option<Piece>, hold, drawn: usize| {
            let Some(kind) = kind else { return false };
            let placements = match piece {
                Some(piece) => {
                    Placements::of_piece(&stack, piece, Movement::under(&RuleSet::STANDARD, self.half_turns))
                }
                None => Placements::of_spawn(
                    &stack,
                    kind,
                    0,
                    Movement::under(&RuleSet::STANDARD, self.half_turns),
                ),
            };
            let mut found = false;
            placements.for_each(|placement| {
                let mut stack = stack;
                let Some(rows) = rows.checked_sub(stack.lock(placement).into()).filter(|_| !found) else {
                    return;
                };
                let cells: u32 = stack.0.iter().map(|column| column.count_ones()).sum();
                let goes_on =
                    cells < rows * 10 && !(self.has_ceiling && stack.used_rows().count_ones() > rows);
                let queue = queue.get(drawn..).unwrap_or_default();
                found = (rows, cells) == (0, 0) || goes_on && self.goes_on(stack, rows, None, hold, queue);
            });
            found
        };
        let current = queue.first().copied();
        plays(current, piece, hold, 1)
            || match hold {
                Some(_) => plays(hold, None, current, 1),
                None => plays(queue.get(1).copied(), None, current, 2),
            }
    }
}

fn any_kind(random: &mut Random) -> Kind {
    Kind::ALL[random.below(7) as usize]
}

/// Full rows with pieces cut out of them from the top, so that many have a way and many nearly do. Some have a
/// row slipped in that is full, or empty and not among those to clear.
fn cut_out(random: &mut Random, pieces: usize) -> (Position, u32) {
    let rows = (pieces as u32).div_ceil(2) + random.below(pieces as u32 + 2);
    let mut stack = Stack([(1 << rows) - 1; WIDTH]);
    let mut queue = Vec::new();
    for _ in 0..2_000 {
        let piece = Piece { facing: Facing::ALL[random.below(4) as usize], ..Piece::spawn(any_kind(random)) };
        let (x, y) = (random.below(10) as u8, random.below(rows) as u8);
        let cells = Placement { x, y, ..Placement::of(piece, Spin::None) }.piece().cells();
        let is_filled = |x: i32, y: i32| stack.0.get(x as usize).is_some_and(|column| column >> y & 1 == 1);
        let open = cells.iter().filter(|&&(x, y)| !is_filled(x, y + 1)).count() as u32;
        if queue.len() < pieces && cells.iter().all(|&(x, y)| is_filled(x, y)) && open > random.below(4) {
            cells.iter().for_each(|&(x, y)| stack.0[x as usize] ^= 1 << y);
            queue.insert(0, piece.kind);
        }
    }
    if random.below(2) == 0 {
        queue.insert(random.below(queue.len() as u32 + 1) as usize, any_kind(random));
    }
    match random.below(3) {
        0 => random.shuffle(&mut queue),
        1 => queue.iter_mut().step_by(3).for_each(|kind| *kind = any_kind(random)),
        _ => {}
    }
    let (slipped_at, is_full) = (random.below(4 * rows), random.below(2) == 0);
    let mut well = Well::default();
    for (x, y) in (0..WIDTH).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        if stack.0[x] >> y & 1 == 1 {
            well.fill(x, (y + u32::from(y >= slipped_at)) as usize, Cell::Garbage);
        }
        if y == slipped_at && is_full {
            well.fill(x, y as usize, Cell::Garbage);
        }
    }
    let hold = (random.below(2) == 0).then(|| queue.remove(0));
    let has_landed = !queue.is_empty() && random.below(4) == 0;
    let piece = has_landed.then(|| well.landing(Piece::spawn(queue.remove(0))));
    (
        Position { well, piece, hold, queue, ..Position::default() },
        rows + u32::from(is_full && slipped_at < rows),
    )
}

fn empties_the_well(position: &Position, half_turns: bool, way: &[Advice]) -> bool {
    let mut board = Board::from_position(BoardRules { half_turns, ..BoardRules::default() }, position, 0);
    let moves = actions(&board, way).unwrap_or_default();
    moves.iter().all(|&action| board.apply(action, &mut |_| {})) && board.well().height() == 0
}

#[test]
fn it_finds_a_way_exactly_when_an_unpruned_search_does() {
    let mut found = 0;
    for seed in 0..2_500 {
        let mut random = Random::new(seed, 0);
        let pieces = [1, 2, 2, 3, 3, 4, 4, 4, 5][seed as usize % 9];
        let ((position, rows), half_turns) = (cut_out(&mut random, pieces), random.below(2) == 0);
        let unpruned = Unpruned { half_turns, has_ceiling: pieces > 3 };
        match Finder::new(&position, Terms { rows: Some(rows), moves: Moves::all(half_turns) }).finish() {
            Outcome::Found(way) => {
                assert!(empties_the_well(&position, half_turns, &way), "seed {seed}");
                assert!(unpruned.clears(&position, rows), "seed {seed}");
                found += 1;
            }
            outcome => {
                assert!(outcome == Outcome::Impossible && !unpruned.clears(&position, rows), "seed {seed}")
            }
        }
    }
    assert!((500..2_000).contains(&found), "{found} have a way, so one answer is hardly tested");
}

#[test]
fn no_step_runs_long_and_a_search_past_the_limit_is_refused() {
    let queue = "SZSZOSZSZOSZSZTSZSZSZ".chars().filter_map(Kind::from_letter).collect();
    let terms = Terms { rows: Some(8), ..Terms::default() };
    let mut finder = Finder::new(&Position { queue, ..Position::default() }, terms);
    for _ in 0..200 {
        let before = finder.nodes();
        assert_eq!(finder.step(), None);
        assert!(finder.nodes() - before < NODES_PER_STEP + 2_500);
    }
    finder.search.nodes = MAX_NODES - 1;
    assert_eq!(finder.finish(), Outcome::Refused(Limit::Nodes));
}
