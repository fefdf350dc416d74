use super::written;
use cairnfall_rules::{Action, Event, Kind, Spin};
use cairnfall_training::Failure::*;
use cairnfall_training::{Attempt, Challenge, Feat, Goal, Outcome};

const SLOT: &str = "XXXX......;XXX...XXXX;XXXX.XXXXX";

fn well(rows: usize) -> String {
    "XXXXXXXXX.;".repeat(rows)
}

fn solved(text: &str) -> Attempt {
    Attempt::solved(&written(text))
}

#[test]
fn each_goal_is_met_by_its_last_lock_and_not_before() {
    for text in [
        format!("queue: II; goal: rows 5; solution: Ie9 Ie9; {}", well(5)),
        "queue: OI; goal: garbage 1; solution: On8 Ie7; LLLLLLLL..;XXXXXXX.XX".to_owned(),
        "queue: OO; goal: perfect; solution: On6 On8; XXXXXX....;XXXXXX....".to_owned(),
        format!("queue: II; goal: clear 4 x2; solution: Ie9 Ie9; {}", well(8)),
        format!("queue: OT; goal: tspin 2; solution: On8 Ts3@0; {SLOT}"),
        format!("queue: OT; goal: tspin any, rows 2; solution: On8 Ts3@0; {SLOT}"),
        "queue: T; goal: mini 1; solution: Te0@0; .XXXXXXXXX".to_owned(),
        format!("queue: III; goal: combo 2; solution: Ie9 Ie9 Ie9; {}", well(9)),
        format!("queue: I; streak: 2; goal: combo 2; solution: Ie9; {}", well(1)),
        format!("queue: II; goal: b2b 1; solution: Ie9 Ie9; {}", well(8)),
        format!("queue: OI; garbage: 3 hole 0 after 1; goal: cancel 3; solution: On0 Ie9; {}", well(4)),
        "queue: OI; goal: outlines; solution: In2 On0; oo........;oo????....".to_owned(),
        "queue: O; hold: I; goal: place; limit: no holes, height 2, finesse; solution: On0 In2".to_owned(),
    ] {
        let challenge = written(&text);
        let (last, before) = challenge.solution.split_last().unwrap();
        let (mut attempt, mut is_finished) = (Attempt::new(&challenge), false);
        attempt.play(before);
        assert_eq!((attempt.outcome(), attempt.stars()), (None, 0), "{text}");
        attempt.tick(&[*last], &mut |event| is_finished |= event == Event::Finished);
        assert_eq!(
            (attempt.outcome(), attempt.stars(), is_finished),
            (Some(Outcome::Success), 3, true),
            "{text}"
        );
    }
}

#[test]
fn a_failure_comes_with_the_lock_that_makes_it_certain() {
    let quad = Goal::Clear { rows: 4, spin: Spin::None, times: 1 };
    for (text, failure) in [
        (format!("queue: I; goal: rows 1; solution: In0; {}", well(1)), OutOfPieces),
        (format!("queue: IOOOO; goal: clear 4; solution: In0; {}", well(4)), OutOfReach(quad)),
        (
            "queue: OO; goal: perfect; solution: On0; XXXXXX....;XXXXXX....".to_owned(),
            OutOfReach(Goal::PerfectClear),
        ),
        (
            format!("queue: OII; garbage: 2 hole 0 after 0; goal: cancel 2; solution: On0; {}", well(4)),
            OutOfReach(Goal::Cancel(2)),
        ),
        ("queue: OII; goal: outlines; solution: On4; oo........;oo........".to_owned(), OffOutline),
        ("queue: IOO; goal: outlines; solution: In0; oo........;oo........".to_owned(), OffOutline),
        ("queue: SO; goal: place; limit: no holes; solution: Sn0".to_owned(), Hole),
        ("queue: IO; goal: place; limit: height 3; solution: Ie0".to_owned(), TooHigh),
        ("queue: TO; goal: place; limit: finesse; solution: cw cw cw drop".to_owned(), Finesse),
        ("queue: IIIIIIO; goal: place; solution: Ie4 Ie4 Ie4 Ie4 Ie4 drop".to_owned(), ToppedOut),
    ] {
        assert_eq!(solved(&text).outcome(), Some(Outcome::Failure(failure)), "{text}");
    }
}

#[test]
fn only_the_given_pieces_are_seen_and_the_held_one_comes_out_last() {
    let mut attempt = Attempt::new(&written("queue: TO; goal: place"));
    assert_eq!(attempt.board().previews(), [Kind::O]);
    attempt.play(&[Action::Hold, Action::HardDrop]);
    let board = attempt.board();
    assert_eq!((board.piece().unwrap().kind, board.hold(), board.previews()), (Kind::T, None, &[][..]));
    assert!(attempt.tick(&[Action::Hold], &mut |_| {}).applied.is_empty());
    attempt.play(&[Action::HardDrop]);
    assert!(attempt.is_success() && attempt.board().is_out_of_pieces());

    let mut attempt = Attempt::new(&written("queue: TO; hold: no; goal: place"));
    assert!(attempt.tick(&[Action::Hold], &mut |_| {}).applied.is_empty());
}

#[test]
fn garbage_waits_through_a_clear_is_cancelled_in_part_and_lifts_the_outlines() {
    let text =
        "queue: OOO; garbage: 3 hole 2 after 0; goal: place; ii........;X.........;XXXXXXXX..;XXXXXXXX..";
    let mut attempt = solved(&format!("{text}; solution: On8"));
    assert_eq!(attempt.incoming().map(|attack| attack.rows).collect::<Vec<_>>(), [2]);
    assert_eq!(attempt.outlines()[0].y, 1);
    attempt.play(&[Action::HardDrop]);
    assert_eq!(attempt.board().well().to_rows()[2..], ["XX.XXXXXXX"; 2]);
    assert_eq!((attempt.outlines()[0].y, attempt.incoming().count()), (3, 0));
}

#[test]
fn holes_that_garbage_brings_are_no_fault() {
    assert!(
        solved("queue: OO; garbage: 1 hole 0 after 0; goal: place; limit: no holes; solution: On0 On4")
            .is_success()
    );
}

#[test]
fn an_undo_takes_back_a_failure_and_costs_the_second_star() {
    let challenge = written(&format!("queue: I; goal: rows 1; solution: Ie9; {}", well(1)));
    let mut attempt = Attempt::new(&challenge);
    assert!(!attempt.undo());
    attempt.play(&[Action::HardDrop]);
    assert!(attempt.undo() && attempt.outcome().is_none());
    attempt.play(&challenge.solution);
    assert_eq!((attempt.stars(), attempt.next_feat()), (1, Some(Feat::NoUndo)));
}

#[test]
fn the_third_star_needs_the_second() {
    for (stars, expected) in [("pieces 2, attack 4", 3), ("seconds 1, no hold", 2), ("pieces 1, attack 4", 1)]
    {
        let text = format!("queue: IO; goal: rows 4; stars: {stars}; solution: On0 Ie9; {}", well(4));
        assert_eq!(solved(&text).stars(), expected, "{stars}");
    }
}

#[test]
fn time_runs_out_for_good() {
    let mut attempt = Attempt::new(&written("queue: OO; goal: place; limit: seconds 1"));
    attempt.play(&[Action::HardDrop]);
    (0..58).for_each(|_| _ = attempt.tick(&[], &mut |_| {}));
    assert_eq!(attempt.outcome(), None);
    attempt.tick(&[], &mut |_| {});
    assert_eq!((attempt.outcome(), attempt.undo()), (Some(Outcome::Failure(OutOfTime)), false));
}

#[test]
fn a_clumsy_success_under_gravity_becomes_a_clean_solution() {
    let challenge = written("queue: IO; gravity: 10; goal: rows 2; limit: pieces 1; XXXXXXXX..;XXXXXXXX..");
    let mut attempt = Attempt::new(&challenge);
    attempt.play(&[Action::Hold, Action::Left, Action::RightWall]);
    assert_eq!(attempt.to_solution(), None);
    while attempt.outcome().is_none() {
        attempt.tick(&[], &mut |_| {});
    }
    let solution = attempt.to_solution().unwrap();
    assert_eq!(solution, [Action::Hold, Action::RightWall, Action::HardDrop]);
    assert_eq!((attempt.stars(), Attempt::solved(&Challenge { solution, ..challenge }).stars()), (2, 3));
}
