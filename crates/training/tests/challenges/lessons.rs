use cairnfall_rules::Action;
use cairnfall_training::lessons::Lesson;
use cairnfall_training::{Attempt, Challenge};
use std::collections::BTreeSet;

fn lessons_where(is_so: impl Fn(&Challenge) -> bool) -> Vec<&'static str> {
    Lesson::all().filter(|lesson| is_so(&lesson.challenge())).map(|lesson| lesson.id).collect()
}

#[test]
fn the_ids_that_stars_are_stored_under_are_kept() {
    let pinned = "
        gap turn both-ways hold double level steps ahead low quad save lid well holes lean buried
        deep slide ledge s-spin z-spin j-spin wall tap-back wall-turn t-mini t-single t-double
        t-roof t-triple t-hook two-quads mix link same-roof stairs two-wide four-wide long-combo
        cancel stall timing return empty five four-rows tki pc-opener wide-start";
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
