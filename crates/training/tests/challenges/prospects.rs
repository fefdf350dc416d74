//! Whatever some play achieves is never declared out of reach on the way there.

use cairnfall_random::Random;
use cairnfall_rules::{Action, Cell, Kind, Spin};
use cairnfall_training::{Attempt, Challenge, Goal, Volley};

/// Two open columns, in which random play clears often.
fn random_game(random: &mut Random) -> (Challenge, Vec<Action>) {
    let mut pick = |count: u32| random.below(count) as u8;
    let mut challenge =
        Challenge { goals: vec![Goal::Place], may_hold: pick(2) == 0, ..Challenge::default() };
    for (x, y) in (0..pick(7)).flat_map(|y| (0..8).map(move |x| (x, y))) {
        challenge.well.fill(x, y.into(), Cell::Garbage);
    }
    challenge.queue = (0..=pick(6)).map(|_| Kind::ALL[usize::from(pick(7).min(pick(7)))]).collect();
    challenge.limits.pieces = Some(1 + pick(7));
    challenge.garbage =
        (0..pick(3)).map(|_| Volley { rows: 1 + pick(3), hole: 8 + pick(2), after: pick(4) }).collect();
    let mut actions = Vec::new();
    for _ in 0..7 {
        let turn = [Action::Clockwise, Action::Anticlockwise][usize::from(pick(2))];
        actions.extend((pick(4) == 0).then_some(Action::Hold).into_iter().chain([turn, Action::RightWall]));
        actions.extend((pick(4) == 0).then_some(Action::Left).into_iter().chain([Action::HardDrop]));
    }
    (challenge, actions)
}

#[test]
fn no_success_is_condemned() {
    let (mut random, mut seen) = (Random::new(19, 0), [0; 6]);
    for _ in 0..600 {
        let (challenge, actions) = random_game(&mut random);
        let (mut free, mut cancelled) = (Attempt::new(&challenge), 0);
        for &action in &actions {
            free.tick(&[action], &mut |event| {
                if let cairnfall_rules::Event::Attacked { cancelled: rows, .. } = event {
                    cancelled += rows as u8;
                }
            });
        }
        let tally = free.board().tally();
        let achieved = [
            (tally.rows > 0).then_some(Goal::Rows(tally.rows as u8)),
            (tally.rows > 0 && challenge.well.height() >= 1 && challenge.garbage.is_empty())
                .then(|| Goal::Garbage((challenge.well.height() - free.board().well().garbage_rows()) as u8)),
            (tally.all_clears > 0).then_some(Goal::PerfectClear),
            (tally.best_combo > 0).then_some(Goal::Combo(tally.best_combo as u8)),
            (cancelled > 0).then_some(Goal::Cancel(cancelled)),
            Some(Goal::Clear { rows: 2, spin: Spin::None, times: tally.plain_clears[1] as u8 }),
        ];
        for (goal, seen) in achieved.into_iter().zip(&mut seen) {
            let Some(goal) = goal.filter(|goal| goal.count() != Some(0)) else { continue };
            let challenge = Challenge { goals: vec![goal], solution: actions.clone(), ..challenge.clone() };
            assert!(challenge.flaw().is_none() && Attempt::solved(&challenge).is_success(), "{challenge:?}");
            *seen += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}
