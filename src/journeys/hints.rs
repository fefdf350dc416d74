//! The hint that leads to a perfect clear.

use super::rig::visit;
use macroquad::input::KeyCode::{C, H, Left, P, Right, Space, U, X, Z};

#[test]
fn the_hint_says_when_it_leads_to_an_all_clear_until_a_pause_or_an_undo() {
    let (world, _, tab) = visit("?play=zen&seed=1");
    let ask = || {
        tab.press(&[H]);
        world.wait(200);
    };
    ask();
    assert!(!tab.shows("ALL CLEAR IN"));
    tab.press(&[C, Left, Left, Left, Left, Space, C, Left, Space]);
    tab.press(&[Z, Left, Space, X, Right, Right, Right, Right, Space]);
    ask();
    assert!(tab.shows("ALL CLEAR IN 6"), "{}", tab.get("well"));
    assert_eq!(tab.times_heard("The hint leads to an all clear in 6 pieces"), 1);
    tab.press(&[P]);
    assert!(!tab.shows("ALL CLEAR IN"));
    tab.choose(&["resume"]);
    tab.until(|tab| tab.shows("ALL CLEAR IN 6"));
    tab.press(&[U]);
    assert!(!tab.shows("ALL CLEAR IN"));
}
