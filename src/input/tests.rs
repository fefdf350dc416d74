//! From the window's own events to the actions of a tick.

use super::gamepads::Pads;
use super::window::Listener;
use super::*;
use crate::settings::{Button, TouchScheme};
use cairnfall_rules::{Action, Board, BoardRules};
use gilrs::Axis;
use macroquad::math::Rect;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

const FRAME: u64 = 16_667;

/// A client at 60 Hz with no window.
struct Rig {
    window: Listener,
    frame: Frame,
    settings: Settings,
    audience: Audience,
    players: Vec<SeatInput>,
    now: u64,
}

impl Rig {
    fn new(share: &[DeviceShare]) -> Self {
        let players = share.iter().copied().map(SeatInput::new).collect();
        let (window, frame, settings) = (Listener::new(), Frame::new(), Settings::default());
        Self { window, frame, settings, audience: Audience::Everyone, players, now: 0 }
    }

    fn press(&mut self, key: KeyCode) {
        self.window.key_down_event(key, KeyMods::default(), false);
    }

    fn release(&mut self, key: KeyCode) {
        self.window.key_up_event(key, KeyMods::default());
    }

    fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.press(key);
            self.release(key);
        }
    }

    fn press_button(&mut self, gamepad: usize, button: Button) {
        let source = Source { switch: Switch::Button(button), gamepad };
        self.window.reports.push(Report::Down { source, chord: false });
    }

    fn pad(&self) -> TouchPad {
        TouchPad::new(Rect::new(0.0, 0.0, 390.0, 844.0), &self.settings.touch, &[])
    }

    fn poll(&mut self) {
        self.now += FRAME;
        self.frame.read(&std::mem::take(&mut self.window.reports), self.now, self.audience, &self.settings);
    }

    /// Runs frames, each with a tick that ended a little before it, and gives each player's actions.
    fn run(&mut self, frames: usize) -> Vec<Vec<Action>> {
        let (board, pad) = (Board::new(BoardRules::default(), 1), self.pad());
        let mut all = vec![Vec::new(); self.players.len()];
        for _ in 0..frames {
            self.poll();
            for (player, all) in self.players.iter_mut().zip(&mut all) {
                player.feed_frame(&self.frame, &self.settings);
                player.feed_pointers(&self.frame, &pad, 30.0);
                all.extend(player.actions(self.now - FRAME / 4, &board));
                player.used(usize::MAX);
            }
        }
        all
    }
}

#[test]
fn taps_shorter_than_a_frame_act_in_that_frame_in_order() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.tap(&[KeyCode::Left, KeyCode::X, KeyCode::Left, KeyCode::Space]);
    assert_eq!(rig.run(1), [[Action::Left, Action::Clockwise, Action::Left, Action::HardDrop]]);
    assert_eq!(rig.run(30), [[]]);
}

#[test]
fn a_press_acts_in_the_first_of_the_ticks_that_a_slow_frame_catches_up_on() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.now = 10 * FRAME;
    rig.press(KeyCode::Left);
    rig.poll();
    rig.players[0].feed_frame(&rig.frame, &rig.settings);
    assert_eq!(rig.players[0].actions(FRAME, &Board::new(BoardRules::default(), 1)), [Action::Left]);
}

#[test]
fn the_default_delay_is_ten_frames_and_the_systems_key_repeat_counts_for_nothing() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.press(KeyCode::Left);
    rig.window.key_down_event(KeyCode::Left, KeyMods::default(), true);
    assert_eq!(rig.run(10), [[Action::Left]]);
    assert_eq!(rig.run(1), [[Action::Left]]);
}

#[test]
fn losing_the_focus_releases_keys_and_fingers_and_the_next_press_works() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    let soft_drop = rig.pad().buttons().find(|button| button.0 == Control::SoftDrop).unwrap().1.center();
    rig.press(KeyCode::Left);
    rig.window.touch_event(TouchPhase::Started, 1, soft_drop.x, soft_drop.y);
    assert_eq!(rig.run(1), [[Action::Left, Action::SoftDrop]]);
    rig.window.window_minimized_event();
    assert_eq!((rig.run(1), rig.frame.lost_focus), (vec![vec![]], true));
    assert_eq!((rig.run(60), rig.frame.navigation.steps.len()), (vec![vec![]], 0));
    // X11 never saw the release, so it calls this press a repeat.
    rig.window.key_down_event(KeyCode::Left, KeyMods::default(), true);
    assert_eq!(rig.run(1), [[Action::Left]]);
}

#[test]
fn a_release_in_a_frame_the_player_missed_still_counts() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.press(KeyCode::Left);
    rig.run(1);
    rig.release(KeyCode::Left);
    rig.poll();
    assert_eq!(rig.run(60), [[]]);
}

#[test]
fn a_control_stays_down_until_the_last_of_its_keys_is_up() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.press(KeyCode::Down);
    rig.tap(&[KeyCode::D]);
    rig.run(1);
    assert!(rig.players[0].is_held(Control::SoftDrop));
    assert_eq!(rig.run(3), [[Action::SoftDrop]]);
}

#[test]
fn two_players_each_have_half_the_keyboard_and_a_gamepad() {
    let mut rig = Rig::new(&[0, 1].map(|place| DeviceShare::new(place, 2)));
    rig.tap(&[KeyCode::A, KeyCode::Up, KeyCode::Space]);
    rig.press_button(0, Button::East);
    rig.press_button(1, Button::LeftBumper);
    assert_eq!(rig.run(1), [[Action::Left, Action::Clockwise], [Action::HardDrop, Action::Hold]]);
}

#[test]
fn of_four_people_those_without_keys_have_the_first_two_gamepads() {
    let mut rig = Rig::new(&[0, 1, 2, 3].map(|place| DeviceShare::new(place, 4)));
    rig.tap(&[KeyCode::A, KeyCode::Up]);
    rig.press_button(0, Button::East);
    rig.press_button(1, Button::LeftBumper);
    assert_eq!(rig.run(1), [[Action::Left], [Action::HardDrop], [Action::Clockwise], [Action::Hold]]);
}

#[test]
fn a_system_shortcut_is_not_a_command() {
    let mut rig = Rig::new(&[]);
    rig.window.key_down_event(KeyCode::R, KeyMods { ctrl: true, ..KeyMods::default() }, false);
    rig.tap(&[KeyCode::M]);
    rig.poll();
    assert_eq!(rig.frame.commands, [Command::Mute]);
}

#[test]
fn typing_is_neither_commands_nor_moves_and_only_leaves_the_field() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.audience = Audience::TextField;
    rig.tap(&[KeyCode::M, KeyCode::Space, KeyCode::Left, KeyCode::Enter, KeyCode::Escape]);
    assert_eq!(rig.run(1), [[]]);
    assert_eq!((rig.frame.commands, rig.frame.navigation.steps), (vec![], vec![Nav::Accept, Nav::Back]));
}

#[test]
fn a_captured_press_does_nothing_then_or_while_it_stays_down() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.audience = Audience::Capture;
    rig.press(KeyCode::Left);
    rig.press_button(0, Button::Start);
    assert_eq!(rig.run(1), [[]]);
    assert_eq!(rig.frame.pressed, [Switch::Key(KeyCode::Left), Switch::Button(Button::Start)]);
    assert!(rig.frame.commands.is_empty() && rig.frame.navigation.steps.is_empty());
    rig.audience = Audience::Everyone;
    assert_eq!(rig.run(60), [[]]);
}

#[test]
fn beside_a_menu_the_keys_play_and_only_escape_navigates() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.audience = Audience::Players;
    rig.tap(&[KeyCode::Left, KeyCode::Space, KeyCode::Escape]);
    assert_eq!(rig.run(1), [[Action::Left, Action::HardDrop]]);
    assert_eq!(rig.frame.navigation.steps, [Nav::Back]);
}

#[test]
fn a_held_direction_repeats_in_a_menu_and_accept_does_not() {
    for (key, steps) in [(KeyCode::Down, 11), (KeyCode::Enter, 1)] {
        let mut rig = Rig::new(&[]);
        rig.press(key);
        let count = (0..60).map(|_| {
            rig.poll();
            rig.frame.navigation.steps.len()
        });
        assert_eq!(count.sum::<usize>(), steps);
    }
}

#[test]
fn one_tap_on_a_touch_button_is_one_move_and_a_held_one_repeats() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    let at = rig.pad().buttons().find(|button| button.0 == Control::Right).unwrap().1.center();
    rig.window.touch_event(TouchPhase::Started, 1, at.x, at.y);
    rig.window.touch_event(TouchPhase::Ended, 1, at.x, at.y);
    assert_eq!(rig.run(30), [[Action::Right]]);
    rig.window.touch_event(TouchPhase::Started, 2, at.x, at.y);
    assert_eq!((rig.run(13), rig.frame.last_device), (vec![vec![Action::Right; 3]], Device::Touch));
}

#[test]
fn gestures_take_the_whole_screen_and_have_no_buttons() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.settings.touch.scheme = TouchScheme::Gestures;
    assert_eq!((rig.pad().room().h, rig.pad().buttons().count()), (844.0, 0));
    rig.window.touch_event(TouchPhase::Started, 1, 300.0, 800.0);
    rig.window.touch_event(TouchPhase::Ended, 1, 300.0, 800.0);
    assert_eq!(rig.run(1), [[Action::Clockwise]]);
}

#[test]
fn the_mouse_entering_the_window_is_not_a_click() {
    let mut window = Listener::new();
    window.mouse_button_up_event(MouseButton::Left, 5.0, 5.0);
    assert_eq!(window.reports, []);
}

#[test]
fn a_stick_presses_once_however_it_trembles_and_unplugging_lets_go() {
    let (mut pads, mut reports) = (Pads::default(), Vec::new());
    assert_eq!([40, 41].map(|id| pads.place_of(id)), [0, 1]);
    for tilt in [0.3, 0.65, 0.55, 0.62, 0.5, -0.9] {
        pads.tilt(0, Axis::LeftStickX, tilt, &mut reports);
    }
    pads.disconnect(0, &mut reports);
    let presses = [Button::StickRight, Button::StickLeft].map(|button| {
        let source = Source { switch: Switch::Button(button), gamepad: 0 };
        [Report::Down { source, chord: false }, Report::Up(source)]
    });
    assert_eq!(reports, presses.concat());
    assert_eq!([41, 42].map(|id| pads.place_of(id)), [1, 0]);
}

#[test]
fn a_press_counts_once_however_long_it_repeats_and_so_does_a_gesture() {
    let mut rig = Rig::new(&[DeviceShare::All]);
    rig.settings.touch.scheme = TouchScheme::Gestures;
    let (pad, mut board) = (rig.pad(), Board::new(BoardRules::default(), 1));
    rig.press(KeyCode::Left);
    rig.tap(&[KeyCode::Up, KeyCode::P]);
    rig.window.touch_event(TouchPhase::Started, 1, 10.0, 400.0);
    for frame in 1..=30 {
        rig.window.touch_event(TouchPhase::Moved, 1, 10.0 * frame as f32, 400.0);
        rig.poll();
        let seat = &mut rig.players[0];
        seat.feed_frame(&rig.frame, &rig.settings);
        seat.feed_pointers(&rig.frame, &pad, 30.0);
        let ticked = board.tick(seat.actions(rig.now, &board), &mut |_| {});
        seat.used(ticked.used);
    }
    let seat = &mut rig.players[0];
    seat.release_all();
    assert_eq!(seat.presses(), 3);
    seat.actions(rig.now, &Board::new(BoardRules::default(), 2));
    assert_eq!(seat.presses(), 0, "another game counts afresh");
}
