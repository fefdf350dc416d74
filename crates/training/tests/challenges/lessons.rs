use cairnfall_rules::{Action, Board, Event, Lock};
use cairnfall_training::lessons::Lesson;
use cairnfall_training::{Attempt, Challenge};
use std::collections::{BTreeSet, VecDeque};

fn lessons_where(is_so: impl Fn(&Challenge) -> bool) -> Vec<&'static str> {
    Lesson::all().filter(|lesson| is_so(&lesson.challenge())).map(|lesson| lesson.id).collect()
}

#[test]
fn the_ids_that_stars_are_stored_under_are_kept() {
    let pinned = "
        gap turn both-ways hold double level steps ahead low quad save lid well holes lean buried
        deep slide ledge s-spin z-spin j-spin wall tap-back wall-turn t-mini t-single t-double
        t-roof t-triple t-hook two-quads mix link same-roof stairs two-wide four-wide long-combo
        cancel stall timing return empty five four-rows tki dt pc-opener wide-start";
    let ids: Vec<_> = Lesson::all().map(|lesson| lesson.id).collect();
    assert_eq!(ids, pinned.split_whitespace().collect::<Vec<_>>());
    assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), ids.len());
    assert!(ids.len() >= 40);
}

#[test]
fn every_solution_wins_three_stars() {
    assert_eq!(lessons_where(|challenge| Attempt::solved(challenge).stars() < 3), [""; 0]);
}

#[test]
fn hard_drops_alone_win_nothing() {
    let is_won = |challenge: &Challenge| {
        let mut attempt = Attempt::new(challenge);
        attempt.play(&[Action::HardDrop; Challenge::MAX_QUEUE]);
        attempt.is_success()
    };
    assert_eq!(lessons_where(is_won), [""; 0]);
}

#[test]
fn every_solution_wins_under_its_own_gravity_too() {
    let is_lost = |challenge: &Challenge| {
        let mut attempt = Attempt::new(challenge);
        attempt.play(&challenge.solution);
        !attempt.is_success()
    };
    assert_eq!(lessons_where(is_lost), [""; 0]);
}

#[test]
fn clockwise_turns_alone_win_three_stars_unless_the_lesson_is_about_keys() {
    let stars = |lesson: &Lesson| (lesson.id, stars_turning_clockwise(&lesson.challenge()));
    let short: Vec<_> = Lesson::all().map(stars).filter(|&(_, stars)| stars < 3).collect();
    // Its third star is for turning the other way.
    assert_eq!(short, [("both-ways", 2)]);
}

/// For the solution's placements, made with a phone's buttons.
fn stars_turning_clockwise(challenge: &Challenge) -> u8 {
    let mut attempt = Attempt::new(&challenge.still());
    for lock in Attempt::solved(challenge).locks() {
        if attempt.board().piece().is_some_and(|piece| piece.kind != lock.piece.kind) {
            attempt.play(&[Action::Hold]);
        }
        let Some(presses) = clockwise_presses(attempt.board(), lock) else { return 0 };
        attempt.play(&presses);
    }
    attempt.stars()
}

/// The fewest that make `goal`. None stops the piece in mid-air, which takes a quick hand.
fn clockwise_presses(board: &Board, goal: Lock) -> Option<Vec<Action>> {
    use Action::*;
    let result = |lock: Lock| (lock.piece.sorted_cells(), lock.clear);
    let (mut seen, mut waiting) = (BTreeSet::new(), VecDeque::from([(board.clone(), Vec::new())]));
    while let Some((board, presses)) = waiting.pop_front() {
        for press in [HardDrop, Left, Right, LeftWall, RightWall, Clockwise, ToFloor] {
            let (mut next, mut is_made) = (board.clone(), false);
            next.apply(press, &mut |event| {
                is_made |= matches!(event, Event::Locked(lock) if result(lock) == result(goal))
            });
            let presses = [&presses[..], &[press]].concat();
            if is_made {
                return Some(presses);
            }
            if press != HardDrop && seen.insert((next.piece(), press == Clockwise)) {
                waiting.push_back((next, presses));
            }
        }
    }
    None
}

#[test]
fn every_file_is_on_the_path() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons")).unwrap();
    assert_eq!(files.count(), Lesson::all().count());
}
