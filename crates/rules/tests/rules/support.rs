use cairnfall_random::Random;
use cairnfall_rules::{
    Action, Board, BoardRules, Duel, DuelRules, Event, Facing, Kind, Lock, Pace, Piece, Position, Seat, Well,
};

pub const STEADY: BoardRules = BoardRules { previews: 5, half_turns: true, pace: Pace::Steady };

pub fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect()
}

/// Rows from the top. `X` is filled, and four cells of one letter are the piece in play, facing as given.
pub fn position(rows: &[&str], facing: Facing, queue: &str) -> Position {
    let is_piece = |letter: char| Kind::from_letter(letter).is_some();
    let settled: Vec<String> = rows.iter().map(|row| row.replace(is_piece, ".")).collect();
    let letters = (0..)
        .zip(rows.iter().rev())
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, letter)| (letter, (x, y))));
    let (letters, cells): (Vec<char>, Vec<_>) = letters.filter(|&(letter, _)| is_piece(letter)).unzip();
    let piece = letters.first().map(|&letter| {
        Piece::from_cells(Kind::from_letter(letter).unwrap(), facing, cells.try_into().unwrap())
            .expect("the piece is drawn facing that way")
    });
    Position { well: Well::from_rows(&settled).unwrap(), piece, queue: kinds(queue), ..Position::default() }
}

pub fn board(rows: &[&str], facing: Facing, queue: &str) -> Board {
    Board::from_position(STEADY, &position(rows, facing, queue), 0)
}

/// Makes moves with no time passing.
pub fn play(board: &mut Board, actions: &[Action]) -> Vec<Event> {
    let mut events = Vec::new();
    for &action in actions {
        board.apply(action, &mut |event| events.push(event));
    }
    events
}

pub fn locks(events: &[Event]) -> Vec<Lock> {
    events
        .iter()
        .filter_map(|event| if let Event::Locked(lock) = event { Some(*lock) } else { None })
        .collect()
}

pub fn wait(board: &mut Board, ticks: u32) {
    for _ in 0..ticks {
        board.tick(&[], &mut |_| {});
    }
}

/// The moves to the flattest place for the piece in play: a player good enough to clear rows and attack.
pub fn tidy_moves(board: &Board) -> Vec<Action> {
    best_moves(board, untidiness)
}

/// The same, but loath to build over the hole of the highest garbage row.
pub fn digging_moves(board: &Board) -> Vec<Action> {
    best_moves(board, |well| {
        let (rubble, above) = well.rows().split_at(well.garbage_rows());
        let covering =
            rubble.last().map_or(0, |top| above.iter().filter(|row| row.bits() & !top.bits() != 0).count());
        untidiness(well) + 15 * covering as u32 + 40 * rubble.len() as u32
    })
}

/// The same, but keeping the last column for clears of four rows.
pub fn four_row_moves(board: &Board) -> Vec<Action> {
    let cells = |well: &Well| well.rows().iter().map(|row| row.bits().count_ones()).sum::<u32>();
    best_moves(board, |well| {
        let cleared = (cells(board.well()) + 4 - cells(well)) / 10;
        let in_shaft = well.rows().iter().filter(|row| row.cell(9).is_some()).count() as u32;
        let overhangs = well.rows().windows(2).map(|pair| (pair[1].bits() & !pair[0].bits()).count_ones());
        untidiness(well) + 100 * (overhangs.sum::<u32>() + 2 * (in_shaft + cleared % 4))
    })
}

fn untidiness(well: &Well) -> u32 {
    let (mut roof, mut cost) = (0, 0);
    for (y, row) in well.rows().iter().enumerate().rev() {
        let walled = row.bits() << 1 | 0x801;
        let (holes, edges) = ((roof & !row.bits()).count_ones(), (walled ^ walled >> 1).count_ones());
        cost += 12 * holes + 3 * edges + y as u32 * row.bits().count_ones() / 3;
        roof |= row.bits();
    }
    cost
}

fn best_moves(board: &Board, cost: impl Fn(&Well) -> u32) -> Vec<Action> {
    use Action::*;
    let plans = [&[][..], &[Clockwise], &[Half], &[Anticlockwise]].into_iter().flat_map(|turn| {
        (0..10).map(move |steps| [turn, &[LeftWall], &[Right; 9][..steps], &[HardDrop]].concat())
    });
    let cost_after = |plan: &Vec<Action>| {
        let mut after = board.clone();
        after.tick(plan, &mut |_| {});
        cost(after.well())
    };
    plans.min_by_key(cost_after).unwrap()
}

/// A whole round, in step, between two tidy players who slip now and then.
pub fn tidy_round(rules: DuelRules, seed: u64, sink: &mut dyn FnMut(&Duel, Seat, &[Event])) -> Duel {
    let (mut duel, mut luck) = (Duel::new(rules, seed), Random::new(seed, 9));
    while duel.outcome().is_none() {
        for seat in Seat::BOTH {
            let actions = match luck.below(240) {
                0 => vec![Action::ALL[luck.below(11) as usize], Action::HardDrop],
                1..30 => tidy_moves(duel.board(seat)),
                _ => Vec::new(),
            };
            let mut events = Vec::new();
            duel.tick(seat, &actions, &mut |event| events.push(event));
            sink(&duel, seat, &events);
        }
    }
    duel
}

/// The same round again, with its boards taking turns at random as far as the gate allows.
pub fn in_any_order(played: &Duel, luck: &mut Random) -> Duel {
    let mut duel = Duel::under(*played.board(Seat::First).rule_set(), played.rules(), played.seed());
    while duel.outcome().is_none() {
        let seat = Seat::BOTH[luck.below(2) as usize];
        for _ in 0..luck.below(70) {
            // Past the end of its log, a board that has not heard of the end plays on.
            let tick = duel.ticks(seat) + 1;
            let actions =
                if tick > played.ticks(seat) { &[Action::HardDrop] } else { played.log(seat).at(tick) };
            duel.tick(seat, actions, &mut |_| {});
        }
    }
    duel
}
