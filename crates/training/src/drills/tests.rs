use super::shaft::Residue;
use super::*;
use crate::{Failure, Goal, Outcome};
use cairnfall_bot::presses_to;
use cairnfall_rules::Spin;
use std::collections::BTreeSet;

/// The challenges of a run without a miss. Each is checked on the way.
fn flawless(drill: Drill, seed: u64, turns_one_way: bool, length: u32) -> Vec<Challenge> {
    let mut run = Run::new(drill, seed, turns_one_way);
    let solve = |streak| {
        let challenge = run.challenge().clone();
        assert_eq!((challenge.flaw(), run.streak()), (None, streak), "{challenge:?}");
        run.work();
        assert_eq!(run.conclude(&Attempt::solved(&challenge)), Verdict::Solved, "{challenge:?}");
        challenge
    };
    (0..length).map(solve).collect()
}

fn played(challenge: &Challenge, actions: &[Action]) -> Attempt {
    let mut attempt = Attempt::new(challenge);
    attempt.play(actions);
    attempt
}

fn turns_back(challenge: &Challenge) -> bool {
    challenge.solution.iter().any(|action| matches!(action, Action::Anticlockwise | Action::Half))
}

#[test]
fn every_challenge_of_every_drill_is_solvable_and_a_seed_deals_the_same_again() {
    for drill in Drill::ALL {
        (0..12).for_each(|seed| _ = flawless(drill, seed, seed % 2 == 1, 25));
        assert_eq!(flawless(drill, 1, false, 12), flawless(drill, 1, false, 12));
        assert_ne!(flawless(drill, 1, false, 12), flawless(drill, 2, false, 12));
    }
}

#[test]
fn one_who_turns_one_way_is_never_asked_for_the_other() {
    for drill in [Drill::Finesse, Drill::Slots] {
        assert!(!flawless(drill, 3, true, 60).iter().any(turns_back), "{drill:?}");
        assert!(flawless(drill, 3, false, 20).iter().any(turns_back), "{drill:?}");
    }
}

#[test]
fn finesse_asks_for_all_162_places_and_a_spare_press_is_always_a_fault() {
    let challenges = flawless(Drill::Finesse, 5, false, 7 * 34);
    let places: BTreeSet<_> = challenges.iter().map(|asked| format!("{:?}", asked.outlines)).collect();
    assert_eq!(places.len(), 162);
    for challenge in challenges {
        let wasteful = [&[Action::Clockwise, Action::Anticlockwise], &challenge.solution[..]].concat();
        assert_eq!(played(&challenge, &wasteful).outcome(), Some(Outcome::Failure(Failure::Finesse)));
    }
}

#[test]
fn a_miss_ends_the_streak_and_brings_the_same_challenge_which_no_longer_counts() {
    let mut run = Run::new(Drill::Slots, 1, false);
    run.conclude(&Attempt::solved(run.challenge()));
    let challenge = run.challenge().clone();
    assert_eq!(run.conclude(&played(&challenge, &[Action::HardDrop])), Verdict::Missed);
    assert_eq!((run.challenge(), run.streak()), (&challenge, 0));
    for streak in [0, 1] {
        run.conclude(&Attempt::solved(run.challenge()));
        assert_eq!(run.streak(), streak);
    }
}

#[test]
fn a_change_to_one_way_buttons_excuses_what_they_cannot_do() {
    let mut run = Run::new(Drill::Finesse, 1, false);
    while run.streak() == 0 || !turns_back(run.challenge()) {
        run.conclude(&Attempt::solved(run.challenge()));
    }
    let streak = run.streak();
    run.turn_one_way(true);
    assert_eq!(run.conclude(&played(run.challenge(), &[Action::HardDrop])), Verdict::Excused);
    assert_eq!((run.streak(), turns_back(run.challenge())), (streak, false));
}

#[test]
fn slots_grow_from_singles_to_triples_and_then_lack_a_piece_in_wells_that_differ() {
    let runs = [0, 1, 2, 3].map(|seed| flawless(Drill::Slots, seed, seed > 1, 30));
    for run in &runs {
        for (challenge, rows) in run.iter().zip([1, 1, 1, 2, 2, 2, 3]) {
            assert_eq!(challenge.goals, [Goal::Clear { rows, spin: Spin::Full, times: 1 }]);
        }
        assert!(
            run.iter().enumerate().all(|(streak, asked)| asked.queue.len() == 1 + usize::from(streak >= 10))
        );
    }
    let wells: BTreeSet<_> = runs.iter().flatten().map(|challenge| challenge.well.to_rows()).collect();
    assert!(wells.len() >= 115, "{}", wells.len());
}

#[test]
fn perfect_clears_grow_with_the_streak_and_shrink_again_after_a_miss() {
    let pieces: Vec<_> = flawless(Drill::PerfectClears, 1, false, 11).iter().map(Challenge::pieces).collect();
    assert_eq!(pieces, [3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6]);
    let mut run = Run::new(Drill::PerfectClears, 1, false);
    (0..4).for_each(|_| _ = run.conclude(&Attempt::solved(run.challenge())));
    (0..100).for_each(|_| run.work());
    run.skip();
    assert_eq!(run.challenge().pieces(), 3);
}

#[test]
fn a_four_wide_keeps_its_walls_its_combo_and_its_previews_and_deals_every_kind() {
    let run = flawless(Drill::FourWide, 9, false, 700);
    for (streak, pair) in (1..).zip(run.windows(2)) {
        assert_eq!((pair[1].streak, pair[1].well.height()), (streak, 12));
        assert_eq!(pair[0].queue[1..], pair[1].queue[..PIECES_IN_SIGHT - 1]);
    }
    for kind in Kind::ALL {
        let dealt = run.iter().filter(|challenge| challenge.queue[0] == kind).count();
        assert!((70..140).contains(&dealt), "{kind:?} came {dealt} times");
    }
}

#[test]
fn a_careless_four_wide_stays_solvable_until_it_meets_a_dead_end() {
    let (mut run, mut random, mut dead_ends) = (Run::new(Drill::FourWide, 4, false), Random::new(4, 4), 0);
    for _ in 0..400 {
        let challenge = run.challenge().clone();
        assert!(Attempt::solved(&challenge).is_success(), "{challenge:?}");
        let left = (!challenge.well.rows()[11].bits()).trailing_zeros() as usize;
        let steps = Residue::of(&challenge.well, left).steps(challenge.queue[0]);
        let mut presses = challenge.solution.clone();
        if !steps.is_empty() {
            let target = steps[random.below(steps.len() as u32) as usize].piece.moved(left as i8, 0);
            let route = |spin| presses_to(&challenge.board(), target, spin);
            presses = [Spin::None, Spin::Mini, Spin::Full].into_iter().find_map(route).unwrap();
            presses.push(Action::HardDrop);
        }
        let before = run.streak();
        match run.conclude(&played(&challenge, &presses)) {
            Verdict::DeadEnd { streak } => {
                assert_eq!((streak, run.streak()), (before + 1, 0));
                dead_ends += 1;
            }
            verdict => assert_eq!((verdict, run.streak()), (Verdict::Solved, before + 1)),
        }
    }
    assert!(dead_ends > 0);
}
