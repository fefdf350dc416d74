use cairnfall_controls::Control::{self, *};
use cairnfall_controls::{Area, ButtonChange, ButtonFingers, ButtonLayout, Phase, Point, Touch};

pub const PHONE: Area = Area { x: 0.0, y: 0.0, width: 390.0, height: 844.0 };

pub fn place(layout: &ButtonLayout, wanted: Control) -> Area {
    layout.buttons().iter().find(|(control, _)| *control == wanted).unwrap().1
}

pub fn centre(area: Area) -> Point {
    Point { x: area.x + area.width / 2.0, y: area.y + area.height / 2.0 }
}

pub fn overlap(one: Area, other: Area) -> bool {
    one.x < other.x + other.width
        && other.x < one.x + one.width
        && one.y < other.y + other.height
        && other.y < one.y + one.height
}

pub fn is_within(inner: Area, outer: Area) -> bool {
    inner.x >= outer.x
        && inner.y >= outer.y
        && inner.x + inner.width <= outer.x + outer.width
        && inner.y + inner.height <= outer.y + outer.height
}

#[test]
fn on_every_screen_six_buttons_of_48_pixels_keep_clear_of_each_other_and_the_boards() {
    let sizes = [(320.0, 440.0), (320.0, 568.0), (390.0, 844.0), (820.0, 1180.0), (1080.0, 1920.0)];
    for (width, height) in sizes.into_iter().flat_map(|(short, long)| [(short, long), (long, short)]) {
        for left_handed in [false, true] {
            // As if beside a notch.
            let screen = Area { x: 44.0, y: 20.0, width, height };
            let layout = ButtonLayout::new(screen, left_handed);
            let areas =
                [Left, Right, SoftDrop, HardDrop, Clockwise, Hold].map(|control| place(&layout, control));
            for (index, &area) in areas.iter().enumerate() {
                assert!(area.width >= 48.0 && area.height >= 48.0 && is_within(area, screen), "{area:?}");
                assert!(!areas[..index].iter().chain([&layout.room()]).any(|&other| overlap(area, other)));
            }
            assert!(is_within(layout.room(), screen) && layout.room().width >= 190.0, "{screen:?}");
        }
    }
}

#[test]
fn the_buttons_lie_under_the_boards_in_portrait_and_beside_them_in_landscape() {
    let portrait = ButtonLayout::new(PHONE, false).room();
    assert_eq!((portrait.y, portrait.width), (0.0, PHONE.width));
    let landscape = ButtonLayout::new(Area { width: 844.0, height: 390.0, ..PHONE }, false).room();
    assert_eq!((landscape.height, centre(landscape).x), (390.0, 422.0));
}

#[test]
fn left_handed_swaps_the_thumbs_and_left_stays_left_of_right() {
    for left_handed in [false, true] {
        let layout = ButtonLayout::new(PHONE, left_handed);
        assert!(place(&layout, Left).x < place(&layout, Right).x);
        assert_eq!(place(&layout, Clockwise).x < place(&layout, Left).x, left_handed);
    }
}

#[test]
fn the_gap_between_two_buttons_belongs_to_the_nearer() {
    let layout = ButtonLayout::new(PHONE, false);
    let (left, right) = (place(&layout, Left), place(&layout, Right));
    let press =
        |at| ButtonFingers::default().touch(Touch { finger: 1, phase: Phase::Down, at }, &layout).pressed;
    let at = |x| press(Point { x, y: centre(left).y });
    assert_eq!(
        (at(left.x + left.width + 1.0), at(right.x - 1.0), at(0.0)),
        (Some(Left), Some(Right), Some(Left))
    );
    assert_eq!(press(centre(layout.room())), None);
}

/// Plays touches on the middles of buttons, or of the board, and lists the presses (true) and releases.
fn play(touches: &[(u64, Phase, Option<Control>)]) -> Vec<(Control, bool)> {
    let (layout, mut fingers) = (ButtonLayout::new(PHONE, false), ButtonFingers::default());
    let mut changes = Vec::new();
    for &(finger, phase, button) in touches {
        let at = centre(button.map_or(layout.room(), |control| place(&layout, control)));
        let ButtonChange { released, pressed } = fingers.touch(Touch { finger, phase, at }, &layout);
        changes.extend(released.map(|control| (control, false)));
        changes.extend(pressed.map(|control| (control, true)));
    }
    changes
}

#[test]
fn one_tap_is_one_press() {
    let tap = [Phase::Down, Phase::Move, Phase::Move, Phase::Up].map(|phase| (1, phase, Some(Left)));
    assert_eq!(play(&tap), [(Left, true), (Left, false)]);
}

#[test]
fn several_buttons_are_down_at_once() {
    let touches = [
        (1, Phase::Down, Some(Left)),
        (2, Phase::Down, Some(Clockwise)),
        (2, Phase::Up, Some(Clockwise)),
        (1, Phase::Cancel, None),
    ];
    assert_eq!(play(&touches), [(Left, true), (Clockwise, true), (Clockwise, false), (Left, false)]);
}

#[test]
fn a_finger_slides_from_button_to_button_and_keeps_one_it_drifts_off() {
    let touches = [(1, Phase::Down, Some(Left)), (1, Phase::Move, Some(Right)), (1, Phase::Move, None)];
    assert_eq!(play(&touches), [(Left, true), (Left, false), (Right, true)]);
}

#[test]
fn sliding_never_drops_or_holds() {
    let touches =
        [(1, Phase::Down, Some(Clockwise)), (1, Phase::Move, Some(HardDrop)), (1, Phase::Move, Some(Hold))];
    assert_eq!(play(&touches), [(Clockwise, true)]);
}

#[test]
fn a_finger_that_began_elsewhere_presses_nothing() {
    assert_eq!(play(&[(1, Phase::Down, None), (1, Phase::Move, Some(Left)), (1, Phase::Up, Some(Left))]), []);
}
