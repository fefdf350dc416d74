//! The search beside the engine, under rules drawn from every dial's whole range.

use crate::judge::Style;
use crate::search::{Effort, Move, Search, Situation};
use crate::shape::Placement;
use crate::stack::Stack;
use crate::steering::Steering;
use crate::view::View;
use cairnfall_random::Random;
use cairnfall_rules::{Action, Dial, Duel, DuelRules, Event, Kind, Lock, Preset, RuleSet, Seat, Spin};

const TICKS_PER_PIECE: u32 = 30;
const EFFORT: Effort = Effort { depth: 3, width: 4 };

/// A preset with some of its dials anywhere in their ranges, and often at an end.
fn random_rules(random: &mut Random) -> RuleSet {
    let (preset, rarity) = (Preset::ALL[random.below(3) as usize].rules(), 1 + random.below(6));
    Dial::all().fold(preset, |rule_set, dial| {
        let (least, most) = dial.spec().range.into_inner();
        let value = [least, most, least + random.below(u32::from(most - least) + 1) as u16];
        let turned = rule_set.with(dial, value[random.below(3) as usize]).unwrap();
        if random.below(rarity) == 0 { turned } else { rule_set }
    })
}

fn plan(view: View, ticks_per_piece: u32) -> Option<(Situation, Move)> {
    let situation = Situation::seen(&view, view.board.piece()?, true, ticks_per_piece);
    let judge = Style::suited_to(view.board.rule_set()).judge();
    let best = Search::new(situation.clone(), judge, EFFORT).finish().best_move()?;
    Some((situation, best))
}

/// One seat, steering a press at a time as a rival does.
#[derive(Default)]
struct Player {
    steering: Option<(Steering, Move)>,
}

#[derive(Debug, Default)]
struct Seen {
    locks: u32,
    t_spins: u32,
    other_spins: u32,
    surges: u32,
    digs: u32,
    grown: u32,
    cancelled_double: u32,
    capped: u32,
}

impl Player {
    fn tick(&mut self, duel: &mut Duel, seat: Seat, seen: &mut Seen) {
        let (now, before) = (duel.board(seat).ticks(), duel.clone());
        if self.steering.is_none() {
            let Some((_, goal)) = plan(View::in_duel(duel, seat), TICKS_PER_PIECE) else { return };
            self.steering = Some((Steering::new(goal, now, 2, now + TICKS_PER_PIECE), goal));
        }
        let Some((steering, goal)) = &mut self.steering else { return };
        let actions = steering.tick(duel.board(seat)).expect("the goal stays in reach");
        let (mut lock, mut risen) = (None, 0);
        duel.tick(seat, &actions, &mut |event| match event {
            Event::Locked(locked) => lock = Some(locked),
            Event::GarbageRose { rows } => risen = rows,
            _ => {}
        });
        if let Some(lock) = lock {
            assert_eq!(Placement::of(lock.piece, lock.clear.spin), goal.placement);
            check_lock(&before, duel, seat, lock, risen, seen);
            self.steering = None;
        }
    }
}

/// `before` is the tick before the lock.
fn check_lock(before: &Duel, after: &Duel, seat: Seat, lock: Lock, risen: u8, seen: &mut Seen) {
    let (view, board) = (View::in_duel(before, seat), after.board(seat));
    let Situation { laws, mut position, meter, .. } =
        Situation::seen(&view, view.board.piece().unwrap(), true, 1);
    let placement = Placement::of(lock.piece, lock.clear.spin);
    let Some(locked) = position.lock(placement, &laws, &meter, 0).filter(|_| !board.is_over()) else {
        return;
    };
    assert_eq!(locked.clear, lock.clear);
    assert_eq!(position.risen, risen);
    assert_eq!(
        (position.combo, position.chain),
        (board.clear_streak() as u8, laws.chain(board.difficult_streak()))
    );
    if risen == 0 {
        assert_eq!(
            (position.stack, position.garbage),
            (Stack::of(board.well()), laws.garbage_in(board.well()))
        );
    }
    if meter.rows < u8::MAX {
        assert_eq!(u32::from(locked.sent), lock.attack.saturating_sub(meter.rows.into()));
        let left: u32 = after.incoming(seat).map(|attack| attack.rows).sum();
        // The second seat hears at this tick of what the first has just sent.
        let is_all_known = seat == Seat::First;
        assert!(
            !is_all_known || left <= (meter.rows - position.settled).into(),
            "it cancels what it counts on"
        );
    }

    let is_spin = lock.clear.spin != Spin::None && lock.clear.rows > 0;
    seen.locks += 1;
    seen.t_spins += u32::from(is_spin && lock.piece.kind == Kind::T);
    seen.other_spins += u32::from(is_spin && lock.piece.kind != Kind::T);
    seen.surges += u32::from(lock.surge > 0);
    seen.digs += u32::from(lock.clear.is_difficult() && lock.garbage_rows > 0 && position.garbage != 0);
    seen.grown += u32::from(lock.attack > locked.attack.into());
    seen.cancelled_double += u32::from(risen == 0 && u32::from(position.settled) > lock.attack);
    seen.capped += u32::from(risen > 0 && u32::from(risen) == laws.rule_set.garbage_cap());
}

#[test]
fn under_any_rules_a_piece_lands_as_planned_with_the_spin_and_attack_expected() {
    let mut seen = Seen::default();
    for seed in 0..120 {
        let rule_set = random_rules(&mut Random::new(seed, 0));
        println!("seed {seed}: {rule_set:?}");
        let mut duel = Duel::under(rule_set, DuelRules::default(), seed);
        // Otherwise the two would play alike, and cancel all that the other sends.
        duel.tick(Seat::First, &[], &mut |_| {});
        duel.tick(Seat::Second, &[Action::HardDrop], &mut |_| {});
        let mut players = [(); 2].map(|()| Player::default());
        for _ in 0..60 * TICKS_PER_PIECE {
            for (player, seat) in players.iter_mut().zip(Seat::BOTH) {
                if duel.outcome().is_none() {
                    player.tick(&mut duel, seat, &mut seen);
                }
            }
        }
    }
    let Seen { t_spins, other_spins, surges, digs, grown, cancelled_double, capped, .. } = seen;
    assert!(![t_spins, other_spins, surges, digs, grown, cancelled_double, capped].contains(&0), "{seen:?}");
}
