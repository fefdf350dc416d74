use cairnfall_records::Finesse;
use cairnfall_rules::Action::{self, *};
use cairnfall_rules::{Dial, Kind, Mode, Position, RuleSet, Solo, Well};

const TAP: u32 = 12;
const REPEAT: u32 = 2;

/// Faults and pieces judged, after these presses (each with the ticks before it) and a hard drop.
fn judge(kind: Kind, rows: &[&str], presses: &[(u32, Action)]) -> (u32, u32) {
    judge_under(RuleSet::STANDARD, kind, rows, presses)
}

fn judge_under(rules: RuleSet, kind: Kind, rows: &[&str], presses: &[(u32, Action)]) -> (u32, u32) {
    let position =
        Position { well: Well::from_rows(rows).unwrap(), queue: vec![kind; 3], ..Position::default() };
    let mut game = Solo::under(rules, Mode::Practice(Box::new(position)), 1);
    for &(gap, action) in presses.iter().chain(&[(1, HardDrop)]) {
        (1..gap).for_each(|_| _ = game.tick(&[], &mut |_| {}));
        assert_eq!(game.tick(&[action], &mut |_| {}).applied[..], [action]);
    }
    let finesse = Finesse::of(&game);
    (finesse.faults(), finesse.judged())
}

#[test]
fn a_key_held_to_the_wall_is_one_press_but_tapping_there_is_a_fault() {
    assert_eq!(judge(Kind::O, &[], &[(1, Left), (10, Left), (REPEAT, Left), (REPEAT, Left)]), (0, 1));
    assert_eq!(judge(Kind::O, &[], &[(1, Left), (10, LeftWall)]), (0, 1));
    assert_eq!(judge(Kind::O, &[], &[(TAP, Left); 4]), (1, 1));
}

#[test]
fn one_short_of_the_wall_is_reached_by_tapping_back() {
    assert_eq!(judge(Kind::O, &[], &[(1, LeftWall), (TAP, Right)]), (0, 1));
    assert_eq!(judge(Kind::O, &[], &[(TAP, Left); 3]), (1, 1));
}

#[test]
fn a_turn_while_the_key_is_held_does_not_split_the_press() {
    let presses = [(1, Left), (10, Left), (REPEAT, Left), (TAP, Clockwise), (REPEAT, Left)];
    assert_eq!(judge(Kind::T, &[], &presses), (0, 1));
}

#[test]
fn turning_the_long_way_round_or_going_back_is_a_fault() {
    assert_eq!(judge(Kind::T, &[], &[(TAP, Clockwise); 3]), (1, 1));
    assert_eq!(judge(Kind::T, &[], &[(TAP, Left), (TAP, Right)]), (1, 1));
    assert_eq!(judge(Kind::S, &[], &[(TAP, Clockwise); 2]), (1, 1));
}

#[test]
fn a_half_turn_and_two_quarter_turns_are_both_clean() {
    assert_eq!(judge(Kind::T, &[], &[(TAP, Half)]), (0, 1));
    assert_eq!(judge(Kind::T, &[], &[(TAP, Clockwise); 2]), (0, 1));
}

#[test]
fn presses_before_a_hold_are_forgiven_and_a_tuck_is_not_judged() {
    assert_eq!(judge(Kind::T, &[], &[(TAP, Left), (TAP, Right), (TAP, Hold)]), (0, 1));
    let overhang = ["XXXX......", "X.........", "X........."];
    assert_eq!(judge(Kind::O, &overhang, &[(TAP, ToFloor), (TAP, Left), (TAP, Left), (TAP, Right)]), (0, 0));
}

#[test]
fn every_kick_table_judges_by_its_own_routes() {
    for kicks in Dial::Kicks.spec().range {
        let rules = RuleSet::STANDARD.with(Dial::Kicks, kicks).unwrap();
        assert_eq!(judge_under(rules, Kind::I, &[], &[(TAP, Clockwise), (TAP, LeftWall)]), (0, 1));
        assert_eq!(judge_under(rules, Kind::I, &[], &[(TAP, Clockwise), (TAP, Left), (TAP, Right)]), (1, 1));
    }
}

#[test]
fn a_piece_that_the_floor_kicks_aside_is_not_judged_where_it_could_not_be_turned_in_the_air() {
    let rules = RuleSet::STANDARD.with(Dial::Gravity, 12_000).unwrap();
    assert_eq!(judge_under(rules, Kind::T, &[], &[(TAP, Clockwise), (TAP, Right)]), (0, 0));
    assert_eq!(judge_under(rules, Kind::T, &[], &[(TAP, Left), (TAP, Right)]), (1, 1));
}
