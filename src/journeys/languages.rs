//! Choosing a language, and sharing a room between languages.

use super::rig::{Disk, Party, World};
use crate::language::{Language, speak};
use crate::settings::SettingsStorage;
use crate::words;

fn device_in(tags: &[&str], settings: &str) -> Disk {
    let mut disk = Disk::with_settings(settings);
    disk.languages = tags.iter().map(|&tag| tag.to_owned()).collect();
    disk
}

/// What `say` gives in that language.
fn said<T>(tag: &str, say: impl FnOnce() -> T) -> T {
    speak(Language::best_for([tag]).unwrap().catalogue().unwrap());
    say()
}

fn motto(tag: &str) -> &'static str {
    said(tag, || say!(title_motto))
}

#[test]
fn the_game_follows_the_device_until_a_language_is_chosen_and_again_once_the_devices_is() {
    let (world, mut disk) = (World::new(), device_in(&["nl-BE", "de-CH", "en"], ""));
    let tab = world.open(&disk, "");
    assert!(tab.shows("Optionen"));
    tab.choose(&["language", "ru"]);
    assert!(tab.shows("Язык"));
    let tab = tab.reload(&disk);
    assert!(tab.shows("Настройки"));
    tab.choose(&["settings", "language", "de"]);
    disk.languages = vec!["fr".into()];
    assert!(tab.reload(&disk).shows(said("fr", || say!(settings))));
}

#[test]
fn a_language_that_this_release_lacks_is_kept_in_the_settings_and_the_devices_is_spoken() {
    let disk = device_in(&["es-MX"], "display.language = 'eo'");
    let tab = World::new().open(&disk, "");
    assert!(tab.shows(motto("es")));
    tab.choose(&["mute"]);
    tab.close();
    assert!(disk.read_text().unwrap().contains("'eo'"));
}

#[test]
fn a_choice_holds_on_a_full_disk_and_a_fault_in_the_settings_is_told_in_their_language() {
    let (world, disk) = (World::new(), device_in(&[], ""));
    let tab = world.open(&disk, "");
    disk.fill();
    tab.choose(&["language", "pl", "back"]);
    world.wait(3_000);
    assert!(tab.shows(motto("pl")));

    let tab = world.open(&device_in(&["en"], "display.language = ' RU '\nsound.music = 900"), "");
    let toast = tab.get("toast").to_string();
    assert!(
        toast.contains("sound.music") && toast.contains(|letter| ('а'..='я').contains(&letter)),
        "{toast}"
    );
}

#[test]
fn each_member_of_a_room_reads_it_in_their_own_language() {
    let mut party = Party::in_lobby(&["game-battle"], &["Ada"]);
    for (name, tag) in [("さくら", "ja"), ("דוד", "ru")] {
        party.disks.push(device_in(&[tag], &format!("name = '{name}'")));
        party.tabs.push(party.world.open(party.disks.last().unwrap(), Party::LINK));
    }
    party.until_all(|tab| tab.roster().len() == 3);
    party.tabs[1].choose(&["say", "GoodGame"]);
    for (tab, tag) in party.tabs.iter().zip(["en", "ja", "ru"]) {
        tab.until(|tab| {
            tab.shows(said(tag, || say!(emote_good_game))) && tab.shows("さくら") && tab.shows("דוד")
        });
    }
}

#[test]
fn numbers_dates_and_plurals_are_written_as_each_language_writes_them() {
    let written = |tag| {
        said(tag, || {
            let figures = [
                words::grouped(1234),
                words::grouped(1_234_567),
                words::stopwatch(3921),
                words::date(20_812),
            ];
            figures.join(" | ").replace(['\u{a0}', '\u{202f}'], "_")
        })
    };
    assert_eq!(written("de"), "1.234 | 1.234.567 | 1:05,35 | 25. Dez. 2026");
    assert_eq!(written("pl"), "1234 | 1_234_567 | 1:05,35 | 25 gru 2026");
    assert_eq!(written("ja"), "1,234 | 1,234,567 | 1:05.35 | 2026年12月25日");
    let minutes = said("ru", || [1_u32, 3, 5, 21].map(|count| say!(minutes_ago, count)));
    assert_eq!(minutes, ["1 минуту назад", "3 минуты назад", "5 минут назад", "21 минуту назад"]);
}

#[test]
fn keeping_rules_and_saving_their_file_are_told_apart_in_every_language() {
    for language in Language::ALL {
        speak(language.catalogue().unwrap());
        assert_ne!(say!(own_keep).trim_end_matches('…').trim_end(), say!(replay_save_file));
    }
}
