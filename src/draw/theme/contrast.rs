//! Holds the theme to WCAG 2 AA, with each colour laid over what it is drawn on.

use super::*;

const TEXT: f32 = 4.5;
const SHAPE: f32 = 3.0;

/// From the top down. No sky is lighter than the white that is under them all.
fn luminance(layers: &[Color]) -> f32 {
    let shown = layers.iter().rev().fold([1.0; 3], |under, layer| {
        let over = layer.bytes().map(|byte| f32::from(byte) / 255.0);
        [0, 1, 2].map(|channel| over[channel] + under[channel] * (1.0 - over[3]))
    });
    let linear =
        |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    shown.into_iter().zip([0.2126, 0.7152, 0.0722]).map(|(value, weight)| weight * linear(value)).sum()
}

fn contrast(color: Color, ground: &[Color]) -> f32 {
    let [one, other] = [luminance(&[&[color], ground].concat()), luminance(ground)];
    (one.max(other) + 0.05) / (one.min(other) + 0.05)
}

#[track_caller]
fn assert_stand_out(colors: &[Color], grounds: &[&[Color]], least: f32) {
    for (color, ground) in colors.iter().flat_map(|&color| grounds.iter().map(move |ground| (color, ground)))
    {
        let ratio = contrast(color, ground);
        assert!(ratio >= least, "{:02x?} is {ratio}:1 on {ground:?}", color.bytes());
    }
}

const CARD: &[Color] = &[PANEL];
const BUTTON: &[Color] = &[CONTROL, PANEL];
const FIELD: &[Color] = &[NIGHT.fade(0.8), PANEL];
/// The player's own line of a table.
const OWN_ROW: &[Color] = &[ACCENT.fade(0.16), PANEL];

fn focused_button() -> [Color; 2] {
    [CONTROL.mix(ACCENT.fade(0.24), 0.5), PANEL]
}

#[test]
fn the_measure_agrees_with_known_ratios() {
    let hundredths = |rgb| (100.0 * contrast(Color::hex(rgb), &[])).round();
    assert_eq!([0x000000, 0x767676, 0xffffff].map(hundredths), [2100.0, 454.0, 100.0]);
}

#[test]
fn text_can_be_read_on_cards_buttons_and_fields() {
    let (focused, pressed) = (focused_button(), [ACCENT.fade(0.24), PANEL]);
    let grounds = [CARD, BUTTON, &focused, FIELD, OWN_ROW, &[NIGHT]];
    assert_stand_out(&[INK, INK.fade(0.75), MUTED, ACCENT, GOOD, DANGER, ATTACK], &grounds, TEXT);
    assert_stand_out(&[INK, ACCENT], &[&pressed], TEXT);
    let chosen_tab = [&[ACCENT.fade(0.14)], &focused[..]].concat();
    assert_stand_out(&[ACCENT], &[&chosen_tab], TEXT);
    assert_stand_out(&[ON_ACCENT], &[&[ACCENT], &[ACCENT.mix(ON_ACCENT, 0.2)]], TEXT);
}

#[test]
fn a_shade_lets_text_be_read_on_the_lightest_skies() {
    let [dawn, winter] = [0xe89a62, 0x7ba3d0].map(|horizon| [SHADE, Color::hex(horizon)]);
    assert_stand_out(&[INK, INK.fade(0.75), MUTED, ACCENT], &[&dawn, &winter], TEXT);
}

#[test]
fn every_stone_of_the_high_contrast_skin_stands_out_on_its_well() {
    use crate::settings::{Choice, Palette, Skin};
    use cairnfall_rules::{Cell, Kind};
    let mut canvas = crate::draw::Canvas::default();
    canvas.look.skin = Skin::HighContrast;
    for &palette in Palette::ALL {
        canvas.look.palette = palette;
        let cells = Kind::ALL.map(Cell::Piece).into_iter().chain([Cell::Garbage]);
        let colors: Vec<_> = cells.map(|cell| canvas.stone_color(cell)).collect();
        assert_stand_out(
            &colors,
            &[&[Color::BLACK]],
            if palette == Palette::Standard { TEXT } else { SHAPE },
        );
    }
}

#[test]
fn hints_and_disabled_buttons_can_be_read() {
    assert_stand_out(&[FAINT], &[CARD, BUTTON, FIELD], TEXT);
}

#[test]
fn the_colours_of_players_and_teams_serve_for_text_and_under_it() {
    let colors: Vec<_> = (0..32).map(player).chain((0..4).map(team)).collect();
    assert_stand_out(&colors, &[CARD, BUTTON, OWN_ROW], TEXT);
    colors.iter().for_each(|&color| assert_stand_out(&[ON_ACCENT, NIGHT], &[&[color]], TEXT));
}

#[test]
fn the_focus_and_the_parts_of_controls_can_be_made_out() {
    let focused = focused_button();
    assert_stand_out(&[ACCENT, BORDER], &[CARD, BUTTON, &focused, FIELD, &[NIGHT]], SHAPE);
    let track_of_switch = [&[EDGE], &focused[..]].concat();
    assert_stand_out(&[MUTED], &[&track_of_switch], SHAPE);
    let scroll_bar = MUTED.fade(0.6);
    assert_stand_out(&[scroll_bar], &[CARD], SHAPE);
}
