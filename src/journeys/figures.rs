//! The figures beside the well, and a match's totals.

use super::rig::{Disk, Tab, World};
use macroquad::input::KeyCode::{Left, R, Right, Space};

/// The figure under a label beside the well, which is drawn just before it.
fn beside_well(tab: &Tab, label: &str) -> Option<String> {
    tab.with_context(|context| {
        let lines = &context.ui.canvas.lines;
        lines.windows(2).find(|pair| pair[1].text == label).map(|pair| pair[0].text.clone())
    })
}

#[test]
fn chosen_figures_are_kept_and_count_presses_and_faults_until_a_restart() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    let tab = world.open(&disk, "");
    tab.choose(&["settings", "display", "figures", "pps", "kpp", "finesse"]);
    world.wait(2_000);
    tab.close();

    let tab = world.open(&disk, "?play=sprint");
    tab.until(|tab| tab.shows("KPP"));
    assert!(!tab.shows("PIECES/S") && !tab.shows("APM"));
    for (pieces, keys) in [(1, &[Space][..]), (2, &[Left, Right, Left, Space])] {
        for &key in keys {
            tab.press(&[key]);
            world.wait(100);
        }
        tab.until_is("pieces", pieces);
    }
    assert_eq!(["KPP", "FINESSE"].map(|label| beside_well(&tab, label).unwrap()), ["2.50", "50%"]);
    tab.press(&[R]);
    tab.until(|tab| tab.get("pieces") == 0 && beside_well(tab, "KPP").unwrap() == "–");
}

#[test]
fn a_match_shows_attack_a_minute_and_ends_with_its_totals_and_then_each_round() {
    let tab = World::new().open(&Disk::of("Ada"), "?play=cpu");
    tab.until(|tab| tab.shows("APM"));
    let lose = || {
        tab.until_is("over", false);
        tab.top_out();
        tab.place("go-on");
    };
    lose();
    assert!(tab.shows("STACK HEIGHT") && !tab.has("round"));
    tab.choose(&["go-on"]);
    lose();
    assert!(
        ["Whole match", "VS score", "Keys a piece", "1.00", "Best combo"]
            .iter()
            .all(|words| tab.shows(words))
    );
    tab.choose(&["round"]);
    tab.until(|tab| tab.shows("Round 2") && tab.shows("STACK HEIGHT") && !tab.shows("VS score"));
}
