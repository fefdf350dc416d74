//! A model of a person at the keys, for games that look like real ones. The benchmark uses it too.

use cairnfall_random::Random;
use cairnfall_rules::{
    Action, Battle, BattleRules, Board, Duel, DuelRules, Facing, Mode, Piece, RuleSet, Seat, Solo, WIDTH,
    Well,
};

/// Times are in ticks, and each is drawn afresh between a half and one and a half of its figure.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// Before a piece's first press.
    pub thinking: u32,
    pub between_presses: u32,
    /// How many presses in a hundred are wrong and must be undone.
    pub fumbles: u32,
    /// How many pieces in a hundred are held down to the floor.
    pub soft_drops: u32,
}

/// About two pieces a second.
pub const QUICK: Habits = Habits { thinking: 8, between_presses: 5, fumbles: 3, soft_drops: 5 };

pub struct Person {
    habits: Habits,
    random: Random,
    wait: u32,
    pieces: Option<u32>,
    target: Option<Piece>,
    is_soft_dropping: bool,
}

impl Person {
    pub fn new(habits: Habits, seed: u64) -> Self {
        Self {
            habits,
            random: Random::new(seed, 99),
            wait: 0,
            pieces: None,
            target: None,
            is_soft_dropping: false,
        }
    }

    /// What to press in the board's next tick.
    pub fn press(&mut self, board: &Board) -> Option<Action> {
        let piece = board.piece()?;
        if self.pieces.replace(board.tally().pieces) != Some(board.tally().pieces) {
            self.target = best_placement(board.well(), piece);
            self.is_soft_dropping = self.random.below(100) < self.habits.soft_drops;
            self.wait = self.around(self.habits.thinking);
        }
        if self.wait > 0 {
            self.wait -= 1;
            return None;
        }
        self.wait = self.around(self.habits.between_presses);
        let target = self.target.unwrap_or(piece);
        let is_in_place = (piece.facing, piece.x) == (target.facing, target.x);
        Some(if is_in_place && self.is_soft_dropping && board.ghost() != Some(piece) {
            self.wait = 2;
            Action::SoftDrop
        } else if piece.y > 12 && self.random.below(100) < self.habits.fumbles {
            [Action::Left, Action::Right, Action::Clockwise][self.random.below(3) as usize]
        } else if is_in_place {
            Action::HardDrop
        } else if piece.facing != target.facing {
            Action::Clockwise
        } else if piece.x > target.x {
            Action::Left
        } else {
            Action::Right
        })
    }

    fn around(&mut self, ticks: u32) -> u32 {
        ticks / 2 + self.random.below(ticks + 1)
    }
}

/// Low, flat and without holes.
fn best_placement(well: &Well, piece: Piece) -> Option<Piece> {
    let all =
        Facing::ALL.into_iter().flat_map(|facing| (-2..10).map(move |x| Piece { facing, x, y: 30, ..piece }));
    all.filter(|&piece| well.fits(piece)).map(|piece| well.landing(piece)).min_by_key(|&piece| {
        let mut rows: Vec<u16> = (0..36).map(|y| well.rows().get(y).map_or(0, |row| row.bits())).collect();
        piece.cells().into_iter().for_each(|(x, y)| rows[y as usize] |= 1 << x);
        rows.retain(|&row| row.count_ones() < WIDTH as u32);
        let height = |x| rows.iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y + 1);
        let heights: Vec<usize> = (0..WIDTH).map(height).collect();
        let holes =
            heights.iter().sum::<usize>() - rows.iter().map(|row| row.count_ones() as usize).sum::<usize>();
        let bumps: usize = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
        8 * holes + bumps + 2 * piece.lowest_row() as usize
    })
}

/// Plays until the game ends or `ticks` have passed.
pub fn play_solo(mode: Mode, seed: u64, habits: Habits, ticks: u32) -> Solo {
    play_on(Solo::new(mode, seed), Person::new(habits, seed), ticks)
}

pub fn play_on(mut game: Solo, mut person: Person, ticks: u32) -> Solo {
    while game.ending().is_none() && game.log().ticks() < ticks {
        game.tick(person.press(game.board()).as_slice(), &mut |_| {});
    }
    game
}

/// Plays rounds until they come to `ticks`. The last is broken off there.
pub fn play_match(seed: u64, habits: [Habits; 2], ticks: u32) -> Vec<Duel> {
    play_match_under(RuleSet::STANDARD, seed, habits, ticks)
}

pub fn play_match_under(rule_set: RuleSet, seed: u64, habits: [Habits; 2], mut ticks: u32) -> Vec<Duel> {
    let mut rounds = Vec::new();
    while ticks > 0 {
        let seed = seed + rounds.len() as u64;
        let mut duel = Duel::under(rule_set, DuelRules::default(), seed);
        let mut people = [Person::new(habits[0], seed), Person::new(habits[1], !seed)];
        while duel.outcome().is_none() && ticks > 0 {
            for seat in Seat::BOTH {
                duel.tick(seat, people[seat.index()].press(duel.board(seat)).as_slice(), &mut |_| {});
            }
            ticks -= 1;
        }
        rounds.push(duel);
    }
    rounds
}

/// Plays until the round is decided or `ticks` have passed. Before each tick of a seat, `meddle` says if it runs.
pub fn play_battle(
    rules: BattleRules,
    seed: u64,
    habits: Habits,
    ticks: u32,
    meddle: impl FnMut(&mut Battle, usize) -> bool,
) -> Battle {
    fight(Battle::new(rules, seed), habits, ticks, meddle)
}

pub fn fight(
    mut battle: Battle,
    habits: Habits,
    ticks: u32,
    mut meddle: impl FnMut(&mut Battle, usize) -> bool,
) -> Battle {
    let seed = battle.seed();
    let mut people: Vec<_> =
        (0..battle.seats() as u64).map(|seat| Person::new(habits, seed << 4 | seat)).collect();
    for _ in 0..ticks {
        for (seat, person) in people.iter_mut().enumerate() {
            if battle.may_tick(seat) && meddle(&mut battle, seat) {
                battle.tick(seat, person.press(battle.board(seat)).as_slice(), &mut |_| {});
            }
        }
        battle.deal();
        if battle.outcome().is_some() {
            break;
        }
    }
    battle
}
