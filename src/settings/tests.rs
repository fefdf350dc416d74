use super::file::{revise, understand};
use super::schema::Reading;
use super::*;
use crate::platform::settings_text::json;
use cairnfall_controls::{Control, SoftDrop};
use macroquad::input::KeyCode;

const VERSION_1_TOML: &str = include_str!("samples/version-1.toml");
const VERSION_1_JSON: &str = include_str!("samples/version-1.json");
const HOLD: Purpose = Purpose::Control(Control::Hold);
const HALF: Purpose = Purpose::Control(Control::Half);

fn clean(text: &str) -> Settings {
    let (settings, problem, remark) = understand(text);
    assert_eq!((problem, remark), (None, None), "{text}");
    settings
}

fn keys(settings: &Settings, set: Set, purpose: Purpose) -> Vec<&'static str> {
    settings.bindings.names(set, purpose).collect()
}

/// `text` after a change made in the game.
fn saved(text: &str, change: impl FnOnce(&mut Settings)) -> Result<String, String> {
    let old = understand(text).0;
    let mut new = old.clone();
    change(&mut new);
    revise(text, &old, &new)
}

#[test]
fn version_1_opens() {
    let settings = clean(VERSION_1_TOML);
    let Handling { delay, repeat, cut, soft_drop, guard, .. } = settings.handling;
    assert_eq!((delay, repeat, cut, soft_drop, guard), (100, 0, 17, SoftDrop::Infinite, 50));
    assert_eq!((settings.name.as_str(), settings.display.palette), ("Zoë", Palette::RedGreen));
    assert_eq!(keys(&settings, Set::Gamepad, HOLD), ["LT", "RT"]);

    let stored = json::parse(VERSION_1_JSON).unwrap();
    let from_the_web = Reading::of(&stored);
    assert_eq!((from_the_web.faults, from_the_web.unknown), (vec![], vec![]));
    let entries = settings.entries();
    assert_eq!(from_the_web.settings.entries(), entries);
    for stored in stored {
        let held = entries.iter().find(|entry| entry.section == stored.section && entry.name == stored.name);
        assert_eq!(held.unwrap().value, stored.value);
    }
}

#[test]
fn a_first_save_holds_every_setting_in_either_text() {
    let settings = clean(VERSION_1_TOML);
    let text = revise("", &Settings::default(), &settings).unwrap();
    assert!(
        text.starts_with("version = 1\n") && text.contains("\n[handling]\ndelay = 100  # DAS, ms\n"),
        "{text}"
    );
    assert_eq!(clean(&text).entries(), settings.entries());
    let text = json::update("", &settings.entries()).unwrap();
    assert_eq!(Reading::of(&json::parse(&text).unwrap()).settings.entries(), settings.entries());
}

#[test]
fn a_file_edited_by_hand_in_the_usual_ways_loads() {
    let wanted = clean(
        "[handling]\ndelay = 117\nsoft_drop = \"infinite\"\n[display]\nghost = false\n[keys]\nhold = [\"Left Shift\", \"Right Shift\"]",
    );
    for text in [
        "\u{feff}[handling]\r\ndelay = 117\r\nsoft_drop = 'infinite'\r\n\r\n[display]\r\nghost = false\r\n[keys]\r\nhold = 'Shift'\r\n",
        "# mine\n[Handling]\n  DELAY=116.7 # 7F\nSoft-Drop = inf\n[DISPLAY]\nGhost = False\n[Keys]\nHold = ['leftshift', ' RIGHT_SHIFT ',]",
        "handling.delay = '117'\nhandling.soft_drop = 'Infinite'\ndisplay = { ghost = 'off' }\nkeys.hold = ['shift']",
    ] {
        assert_eq!(clean(text).entries(), wanted.entries(), "{text}");
    }
    assert_eq!(clean(""), Settings::default());
}

#[test]
fn a_number_reads_the_same_in_quotes() {
    for number in ["17", "16.7", "+17", "17.0", "1.7e1"] {
        for text in [number.to_owned(), format!("'{number}'"), format!("' {number} '")] {
            let handling = clean(&format!("[handling]\nrepeat = {text}\nsoft_drop = {text}")).handling;
            assert_eq!((handling.repeat, handling.soft_drop), (17, SoftDrop::Times(17)), "{text}");
        }
    }
    for text in ["'nan'", "'inf'", "'-1'", "'16,7'", "''"] {
        assert!(understand(&format!("[handling]\nrepeat = {text}")).1.is_some(), "{text}");
    }
}

#[test]
fn a_mistake_names_its_line_and_the_file_is_not_written() {
    for (text, complaint) in [
        ("name = 'A'\n[handling\n", "line 2: "),
        ("[display]\n\npalette = standard\n", "line 3: "),
        (
            "[handling]\r\n\r\ndelay = 9000\r\n",
            "line 3: handling.delay must be a number from 0 to 500, not 9000.",
        ),
        ("[handling]\nrepeat = -1", "line 2: handling.repeat must be a number from 0 to 200, not -1."),
        ("[handling]\nsoft_drop = 'fast'", "from 1 to 40, or \"infinite\", not \"fast\"."),
        ("[handling]\ndelay = 1\nDelay = 2", "line 3: handling.delay is set twice."),
        ("[display]\nghost = 'maybe'", "line 2: display.ghost must be true or false"),
        ("[display]\npalette = 'pink'", "must be one of standard, red-green, blue-yellow, not \"pink\"."),
        ("[keys]\nhold = ['C', 'Shfit']", "line 2: keys.hold must be names of keys"),
        ("[keys]\nhold = ['1', '2', '3', '4']", "line 2: keys.hold must be a list of at most 3"),
        ("[gamepad]\nhold = 'Space'", "line 2: gamepad.hold must be names of buttons"),
        ("[keys]\nhalf_turn = 'A'\nhold = 'a'", "line 2: keys.half_turn and keys.hold both have \"A\""),
        ("name = 'Twenty-five letters in it'", "line 1: name must be one line of at most 24 characters"),
        ("name = “Ann”", "line 1: “ (U+201C) is not a plain quote, space or sign."),
        ("\nname =\u{a0}'Ann'", "line 2: \u{a0} (U+00A0) is not a plain quote"),
        ("sound = false", "line 1: sound must be a section."),
        ("version = 2", "line 1: version is 2, and this release of Cairnfall reads version 1."),
        (&"#".repeat(70_000), "this is larger than 64 KiB."),
    ] {
        let problem = understand(text).1.unwrap_or_default();
        assert!(problem.starts_with("settings.toml") && problem.contains(complaint), "{problem}");
        assert_eq!(saved(text, |settings| settings.sound.muted = true), Err(problem));
    }
}

#[test]
fn one_bad_value_leaves_the_others_in_force() {
    let handling = understand("[handling]\ndelay = 'soon'\nrepeat = 0").0.handling;
    assert_eq!((handling.delay, handling.repeat), (167, 0));
}

#[test]
fn what_this_build_does_not_know_is_pointed_out_and_kept() {
    for (text, complaint) in [
        ("[sound]\nbass = 11\n", "settings.toml, line 2: sound.bass is not a setting. It is ignored."),
        ("[sound]\nsong = 'encore'\n", "settings.toml, line 2: sound.song must be one of "),
    ] {
        let (settings, problem, remark) = understand(text);
        assert_eq!((settings, problem), (Settings::default(), None));
        assert!(remark.unwrap().starts_with(complaint));
        assert_eq!(
            saved(text, |settings| settings.sound.muted = true).unwrap(),
            format!("{text}muted = true\n")
        );
    }
}

#[test]
fn a_save_changes_only_the_values_that_changed() {
    let text = "# Mine.\r\n[Handling]\r\n# Quick.\r\nDELAY   = 100 # six frames\r\nrepeat = 16.7\r\n";
    assert_eq!(saved(text, |settings| settings.handling.delay = 90).unwrap(), text.replace("100", "90"));
}

#[test]
fn a_save_fits_into_any_way_of_writing_a_section() {
    for text in [
        "sound = { music = 5 }",
        "sound.music = 5",
        "[SOUND]\nmusic = 5\n[touch]",
        "[[later]]\nx = 1",
        "# only this",
    ] {
        let change = |settings: &mut Settings| {
            (settings.sound.effects, settings.handling.delay, settings.name) = (7, 90, "\"A\" # \\".into());
        };
        let mut wanted = understand(text).0;
        change(&mut wanted);
        let (settings, problem, _) = understand(&saved(text, change).unwrap());
        assert_eq!((settings, problem), (wanted, None), "{text}");
    }
}

#[test]
fn an_edit_made_while_the_game_runs_survives_its_next_save() {
    let old = Settings::default();
    let mut new = old.clone();
    new.bindings.bind(Set::Keys, HOLD, 0, Switch::Key(KeyCode::V));
    let settings =
        clean(&revise("[handling]\ndelay = 90\n[keys]\nhalf_turn = ['V', 'B']", &old, &new).unwrap());
    assert_eq!((settings.handling.delay, keys(&settings, Set::Keys, HALF)), (90, vec!["B"]));
    assert!(keys(&settings, Set::Keys, HOLD).contains(&"V"));
}

#[test]
fn a_line_takes_a_key_from_a_default_which_does_not_get_it_back_unasked() {
    let text = "[keys]\nhold = 'A'\n";
    assert!(keys(&clean(text), Set::Keys, HALF).is_empty());
    let text = saved(text, |settings| settings.bindings.unbind(Set::Keys, Switch::Key(KeyCode::A))).unwrap();
    assert!(keys(&clean(&text), Set::Keys, HALF).is_empty());
}

#[test]
fn stored_json_keeps_unknown_names_and_is_refused_when_broken() {
    let change = &Settings::default().entries()[..1];
    assert_eq!(json::update(r#"{"later":{"x":1}}"#, change).unwrap(), r#"{"later":{"x":1},"version":1}"#);
    assert_eq!(json::update("{\n{", change).unwrap_err().line, Some(2));
}

#[test]
fn binding_a_key_takes_it_from_whatever_the_same_press_would_also_do() {
    let mut bindings = Bindings::default();
    let mut bind = |set, purpose, key| bindings.bind(set, purpose, 0, Switch::Key(key));
    let (left, mute) = (Purpose::Control(Control::Left), Purpose::Command(Command::Mute));
    // A is also the left player's Left, but never while one person plays.
    assert_eq!(bind(Set::Keys, HOLD, KeyCode::A), [(Set::Keys, HALF)]);
    assert_eq!(bind(Set::RightKeys, HOLD, KeyCode::A), [(Set::LeftKeys, left)]);
    assert_eq!(bind(Set::RightKeys, HALF, KeyCode::M), [(Set::Keys, mute)]);
    assert_eq!(bind(Set::RightKeys, HALF, KeyCode::M), []);
    assert_eq!(bindings.reset(Set::Keys), [(Set::RightKeys, HALF)]);
}

#[test]
fn a_key_replaces_the_one_in_its_slot_and_is_never_there_twice() {
    let mut settings = Settings::default();
    settings.bindings.bind(Set::Keys, HOLD, 1, Switch::Key(KeyCode::V));
    assert_eq!(keys(&settings, Set::Keys, HOLD), ["C", "V", "Right Shift"]);
    settings.bindings.bind(Set::Keys, HOLD, 2, Switch::Key(KeyCode::C));
    assert_eq!(keys(&settings, Set::Keys, HOLD), ["V", "C"]);
}

#[test]
fn no_default_clashes_with_another() {
    let mut bindings = Bindings::default();
    assert!(Set::ALL.into_iter().all(|set| bindings.reset(set).is_empty()));
}

#[test]
fn resetting_one_of_two_players_resets_both() {
    let mut settings = Settings::default();
    settings.bindings.bind(Set::LeftKeys, HOLD, 0, Switch::Key(KeyCode::V));
    settings.bindings.bind(Set::RightKeys, HALF, 0, Switch::Key(KeyCode::M));
    settings.bindings.reset(Set::LeftKeys);
    assert_eq!(settings.entries(), Settings::default().entries());
}

#[test]
fn a_reset_gives_back_the_key_that_a_command_took_from_a_player() {
    for set in [Set::Keys, Set::RightKeys] {
        let mut settings = Settings::default();
        settings.bindings.bind(Set::Keys, Purpose::Command(Command::Restart), 0, Switch::Key(KeyCode::Q));
        settings.bindings.reset(set);
        assert_eq!(settings.entries(), Settings::default().entries(), "{set:?}");
    }
}

#[test]
fn a_reset_leaves_nothing_without_a_key_that_had_one() {
    let mut settings = Settings::default();
    settings.bindings.bind(Set::RightKeys, HALF, 0, Switch::Key(KeyCode::M));
    settings.bindings.bind(Set::LeftKeys, HALF, 0, Switch::Key(KeyCode::L));
    assert_eq!(settings.bindings.reset(Set::Keys), [(Set::RightKeys, HALF), (Set::LeftKeys, HALF)]);
    assert_eq!(settings.entries(), Settings::default().entries());
}

#[test]
fn a_reset_keeps_the_choices_in_other_sets_that_are_not_in_its_way() {
    let mut settings = Settings::default();
    settings.bindings.bind(Set::LeftKeys, HOLD, 0, Switch::Key(KeyCode::X));
    settings.bindings.unbind(Set::Gamepad, Switch::Button(Button::North));
    let chosen = settings.entries();
    assert_eq!(settings.bindings.reset(Set::Keys), []);
    assert_eq!(settings.entries(), chosen);
}

#[test]
fn the_standard_preset_is_every_default() {
    assert_eq!(handling_presets(Handling::default())[0], ("Standard", Settings::default().handling));
}

#[test]
fn a_stored_binding_keeps_a_key_that_aim_has_by_default() {
    let settings = clean("[keys]\nhold = 'V'\n[left_player_keys]\nhold = 'Z'");
    assert_eq!(keys(&settings, Set::Keys, HOLD), ["V"]);
    assert!([Set::Keys, Set::LeftKeys].iter().all(|&set| keys(&settings, set, Purpose::Aim).is_empty()));
    assert_eq!(keys(&clean(VERSION_1_TOML), Set::Gamepad, Purpose::Aim), [""; 0]);
}

#[test]
fn a_handling_of_ones_own_is_saved_and_leaves_everyone_else_with_the_devices() {
    let [guest, other] =
        ["Guest 2", "Guest 3"].map(|name| Hands::of(&cairnfall_records::Player::human(name)));
    let instant = handling_presets(Handling::default())[2].1;
    let text =
        saved("[handling]\ndelay = 90\n", |settings| settings.set_own_handling(&guest, instant)).unwrap();
    assert!(text.contains(r#"own = ["guest-2 100 0 0 infinite 100"]"#), "{text}");
    assert_eq!((clean(&text).handling_of(&guest), clean(&text).handling_of(&other).delay), (instant, 90));
    let problem = understand("[handling]\nown = ['guest-2 100']").1.unwrap();
    assert!(problem.contains("line 2: handling.own must be at most 64 lines"), "{problem}");
}

#[test]
fn a_name_in_any_script_is_saved_as_typed_and_measured_as_it_is_read() {
    for name in ["स्त्री".repeat(24), "علی\u{200c}رضا 👩🏽\u{200d}🚀".into()] {
        let text = saved("", |settings| settings.name = name.clone()).unwrap();
        assert!(text.contains(&name) && clean(&text).name == name, "{text}");
        let text = json::update("", &clean(&text).entries()).unwrap();
        assert_eq!(Reading::of(&json::parse(&text).unwrap()).settings.name, name);
    }
    let problem = understand(&format!("name = '{}'", "👍🏽".repeat(50))).1.unwrap();
    assert!(problem.contains(&format!("at most 24 characters, not \"{}...", "👍🏽".repeat(39))), "{problem}");
}

#[test]
fn a_mistake_is_told_in_the_language_that_is_chosen_after_the_file_is_read() {
    struct Mistaken;
    impl SettingsStorage for Mistaken {
        fn read_text(&self) -> Result<String, String> {
            Ok("[sound]\nmuted = 7".into())
        }

        fn write_text(&self, _: &str) -> Result<(), String> {
            panic!("a file with a mistake was written to")
        }
    }
    let (settings, mut file) = SettingsFile::load(Box::new(Mistaken));
    let english = file.problem().unwrap().to_owned();
    crate::language::speak(crate::language::stretched());
    file.keep(&settings, 0);
    let told = file.take_news().unwrap();
    assert!(told != english && told.contains("sound.muted") && file.problem() == Some(&told), "{told}");
}

#[test]
fn a_persons_habits_follow_their_numbers_unless_they_are_the_defaults() {
    for line in ["guest-2 100 0 0 20 100", "guest-2 100 0 0 20 100 held off true"] {
        let settings = clean(&format!("handling.own = '{line}'"));
        let text = revise("", &Settings::default(), &settings).unwrap();
        assert!(text.contains(&format!("own = [\"{line}\"]")), "{text}");
    }
    assert!(understand("handling.own = 'guest-2 100 0 0 20 100 held'").1.is_some());
}
