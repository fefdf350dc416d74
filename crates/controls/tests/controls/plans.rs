//! Touch buttons that a player has arranged.

use crate::buttons::{PHONE, centre, is_within, overlap, place};
use cairnfall_controls::Control::{self, *};
use cairnfall_controls::{Area, ButtonLayout, ButtonPlan, Place, Point};
use cairnfall_random::Random;

const CONTROLS: [Control; 8] = [Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Half, Hold];
const SIDEWAYS: Area = Area { width: 844.0, height: 346.0, ..PHONE };

fn screens() -> impl Iterator<Item = Area> {
    let sizes = [(276.0, 440.0), (320.0, 524.0), (390.0, 800.0), (820.0, 1180.0)];
    let turned = sizes.into_iter().flat_map(|(short, long)| [(short, long), (long, short)]);
    turned.map(|(width, height)| Area { x: 44.0, y: 64.0, width, height })
}

fn with_all_turns() -> ButtonPlan {
    let mut plan = ButtonPlan::default();
    (plan.has_left_turn, plan.has_half_turn) = (true, true);
    plan
}

fn laid(screen: Area, plan: &ButtonPlan) -> ButtonLayout {
    ButtonLayout::planned(screen, false, plan, &[])
}

#[track_caller]
fn assert_near(one: Point, other: Point) {
    assert!((one.x - other.x).abs() <= 1.5 && (one.y - other.y).abs() <= 1.5, "{one:?} is not {other:?}");
}

fn assert_sound(plan: &ButtonPlan, left_handed: bool) {
    for screen in screens() {
        let layout = ButtonLayout::planned(screen, left_handed, plan, &[]);
        let areas: Vec<Area> =
            CONTROLS.iter().filter(|&&c| plan.has(c)).map(|&c| place(&layout, c)).collect();
        for (index, &area) in areas.iter().enumerate() {
            let is_sound = area.width >= 48.0 && area.height >= 48.0 && is_within(area, screen);
            assert!(
                is_sound && !areas[..index].iter().any(|&other| overlap(area, other)),
                "{screen:?} {plan:?}"
            );
        }
        let room = layout.room();
        assert!(is_within(room, screen) && room.width >= 100.0 && room.height >= 140.0, "{room:?} {plan:?}");
    }
}

#[test]
fn no_plan_loses_a_button_on_any_screen() {
    let mut random = Random::new(1, 0);
    for _ in 0..150 {
        let mut below = |limit| random.below(limit) as u16;
        let mut plan = ButtonPlan::default();
        (plan.has_left_turn, plan.has_half_turn) = (below(2) == 0, below(2) == 0);
        plan.upright.size = 70 + below(91);
        let far = [1, 300, 1000, 5001][usize::from(below(4))];
        for control in CONTROLS {
            let place = Place {
                is_from_right: below(2) == 0,
                across: below(far),
                up: below(far),
                size: 60 + below(141),
            };
            if below(3) > 0 {
                plan.upright.set_place(control, place);
            }
        }
        plan.sideways = plan.upright;
        assert_sound(&plan, below(2) == 0);
    }
}

#[test]
fn a_button_goes_where_it_is_put_whatever_was_put_before() {
    let mut random = Random::new(2, 0);
    for (screen, left_handed) in [(PHONE, false), (PHONE, true), (SIDEWAYS, false), (SIDEWAYS, true)] {
        let mut plan = with_all_turns();
        for _ in 0..60 {
            let control = CONTROLS[random.below(8) as usize];
            let mut along = |length: f32| 70.0 + random.below(length as u32 - 140) as f32;
            let (wanted, size) =
                (Point { x: along(screen.width), y: along(screen.height) }, 80 + random.below(50) as u16);
            plan = plan.with_button(screen, left_handed, control, wanted, size).unwrap();
            let at = centre(place(&ButtonLayout::planned(screen, left_handed, &plan, &[]), control));
            assert!((at.x - wanted.x).hypot(at.y - wanted.y) <= 37.0, "{at:?} for {wanted:?}");
            assert_eq!(plan.size_of(screen, left_handed, control), size);
        }
        assert_sound(&plan, left_handed);
    }
}

#[test]
fn more_turns_cost_the_boards_nothing_and_a_forbidden_half_turn_moves_no_other() {
    for screen in screens() {
        let all = laid(screen, &with_all_turns());
        assert_eq!(all.room(), ButtonLayout::new(screen, false).room());
        let without = ButtonLayout::planned(screen, false, &with_all_turns(), &[Half]);
        assert_eq!((without.buttons(), all.buttons()[7].0), (&all.buttons()[..7], Half));
    }
}

#[test]
fn a_button_put_on_another_changes_places_with_it_for_that_way_of_holding_only() {
    let standard = ButtonLayout::new(PHONE, false);
    let [hold, turn] = [Hold, Clockwise].map(|control| centre(place(&standard, control)));
    let plan = ButtonPlan::default().with_button(PHONE, false, Hold, turn, 100).unwrap();
    assert_near(centre(place(&laid(PHONE, &plan), Hold)), turn);
    assert_near(centre(place(&laid(PHONE, &plan), Clockwise)), hold);
    assert_eq!(laid(SIDEWAYS, &plan), ButtonLayout::new(SIDEWAYS, false));
}

#[test]
fn the_boards_keep_clear_of_a_moved_button_unless_that_leaves_them_too_little() {
    let moved = |screen, x, y| {
        let layout = laid(
            screen,
            &ButtonPlan::default().with_button(screen, false, Hold, Point { x, y }, 100).unwrap(),
        );
        (layout.room(), overlap(layout.room(), place(&layout, Hold)))
    };
    assert!(!moved(PHONE, 340.0, 600.0).1 && !moved(PHONE, 340.0, 100.0).1);
    assert_eq!(moved(SIDEWAYS, 800.0, 50.0).0.height, SIDEWAYS.height);
    assert_eq!(moved(PHONE, 195.0, 200.0), (ButtonLayout::new(PHONE, false).room(), true));
}

#[test]
fn the_left_handed_get_the_mirror_with_left_still_left_of_right() {
    let plan = with_all_turns().with_button(PHONE, false, Hold, Point { x: 300.0, y: 500.0 }, 120).unwrap();
    let mirror = ButtonLayout::planned(PHONE, true, &plan, &[]);
    assert_near(centre(place(&mirror, Hold)), Point { x: 90.0, y: 500.0 });
    for (left, right) in [(Left, Right), (Anticlockwise, Clockwise)] {
        assert!(place(&mirror, left).x < place(&mirror, right).x);
    }

    let wanted = Point { x: 100.0, y: 500.0 };
    let mut plan = ButtonPlan::default().with_button(PHONE, true, Clockwise, wanted, 100).unwrap();
    plan.set_left_turn(true, true);
    assert_near(centre(place(&ButtonLayout::planned(PHONE, true, &plan, &[]), Clockwise)), wanted);
}
