//! Choosing rules, changing them, keeping them and sending them.

use super::rig::{Disk, Tab, World, visit};
use crate::platform::{News, Request};
use crate::store::shelf::Shelf;
use cairnfall_records::Rulebook;
use cairnfall_rules::{Dial, RuleSet};
use macroquad::input::KeyCode::{Down, Escape, Left, Right};

/// Surge with no hold, first to 7.
pub fn friday() -> Rulebook {
    Rulebook::new("Пятница 🎉", RuleSet::SURGE.with(Dial::Hold, 0).unwrap(), 7)
}

fn with_previews(name: &str, previews: u16) -> Rulebook {
    Rulebook::new(name, RuleSet::GENTLE.with(Dial::Previews, previews).unwrap(), 2)
}

/// What a new tab would find.
pub fn kept(disk: &Disk) -> Vec<Rulebook> {
    World::new().open(disk, "").with_context(|context| context.shelf().books().to_vec())
}

fn match_rules(tab: &Tab) -> RuleSet {
    tab.with_context(|context| context.usual_terms().rule_set)
}

fn paste(tab: &Tab, book: &Rulebook) {
    tab.hear(News::Pasted(format!("try these: {} ok?\r\n", book.link("https://example.org/"))));
}

fn saved_file(tab: &Tab) -> (String, Vec<u8>) {
    let file =
        |request| if let Request::SaveFile { name, bytes } = request { Some((name, bytes)) } else { None };
    tab.take_requests().into_iter().find_map(file).unwrap()
}

#[test]
fn the_presets_come_first_and_a_match_does_not_change_the_rules_for_playing_alone() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["versus-cpu", "rule-set"]);
    assert!(tab.shows("every piece spins") && tab.shows("Slow and steady") && !tab.has("gravity"));
    tab.choose(&["gentle", "done"]);
    let tab = tab.reload(&disk);
    tab.choose(&["two-players"]);
    assert!(tab.shows("Gentle") && tab.with_context(|context| context.rules()) == RuleSet::STANDARD);
}

#[test]
fn the_editor_marks_changes_holds_each_value_to_its_range_and_has_a_way_back() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["versus-cpu", "rule-set", "surge", "change", "pieces", "previews"]);
    tab.press(&[Right, Right]);
    assert_eq!(match_rules(&tab), RuleSet::SURGE);
    (0..2).for_each(|_| tab.press(&[Left; 4]));
    assert!(tab.shows("Changed. Surge has: 5") && tab.shows("Pieces · 1"));
    tab.choose(&["attack", "spin-double", "cell", "combos", "combo-16", "cell"]);
    let changes = [(Dial::Previews, 0), (Dial::SpinDouble, 5), (Dial::Combo(16), 4)];
    let wanted =
        changes.into_iter().fold(RuleSet::SURGE, |rules, (dial, value)| rules.with(dial, value).unwrap());
    assert!(tab.shows("Surge with 3 changes") && match_rules(&tab) == wanted);

    // With no name, they outlast a reload and a look at a preset.
    let tab = tab.reload(&disk);
    tab.choose(&["versus-cpu", "rule-set", "standard", "custom", "change", "reset", "safe"]);
    assert_eq!(match_rules(&tab), wanted);
    tab.choose(&["reset", "drastic"]);
    assert_eq!(match_rules(&tab), RuleSet::SURGE);
}

#[test]
fn rules_are_named_changed_under_their_name_renamed_and_deleted() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["versus-cpu", "rule-set", "change", "pieces", "hold", "keep"]);
    tab.write("rules-name", "SURGE");
    tab.choose(&["keep-now"]);
    assert!(tab.shows("The game uses that name") && kept(&disk).is_empty());
    tab.choose(&["cancel", "keep"]);
    tab.write("rules-name", "さくら");
    let keep = tab.place("keep-now");
    [keep, keep].into_iter().for_each(|at| tab.click(at));
    assert!(tab.has("own-0") && !tab.has("custom") && tab.times_heard("Kept in your rules") == 1);

    tab.choose(&["change", "match", "first-to", "keep"]);
    assert!(tab.shows("Replace"));
    tab.choose(&["keep-now", "details", "rename"]);
    tab.write("rules-name", "2");
    tab.choose(&["keep-now"]);
    let rules = RuleSet::STANDARD.with(Dial::Hold, 0).unwrap();
    assert_eq!(kept(&disk), [Rulebook::new("さくら2", rules, 3)]);

    tab.choose(&["delete", "safe", "delete", "drastic"]);
    assert!(kept(&disk).is_empty() && tab.has("custom") && match_rules(&tab) == rules);
}

#[test]
fn a_link_in_the_address_is_shown_kept_and_played_and_goes_on_as_a_link_and_a_file() {
    let (_world, disk, tab) = visit(&friday().link("https://example.org/"));
    assert!(tab.shows("Пятница") && tab.shows("Surge with 1 change") && tab.shows("Off, not On"));
    assert!(kept(&disk).is_empty());
    tab.choose(&["versus-cpu"]);
    assert!(tab.shows("Пятница") && tab.shows("7 wins") && kept(&disk) == [friday()]);

    tab.choose(&["rule-set", "details", "share-link"]);
    assert_eq!(Rulebook::from_link(&tab.copied()), Ok(friday()));
    tab.choose(&["save-file"]);
    let (name, bytes) = saved_file(&tab);
    assert_eq!(name, "cairnfall-rules-пятница.json");
    let (_world, disk, friend) = visit("");
    friend.hear(News::Opened(Ok(bytes)));
    friend.choose(&["play-alone"]);
    assert_eq!(
        (friend.with_context(|context| context.rules()), kept(&disk)),
        (friday().rules, vec![friday()])
    );
    assert_eq!(match_rules(&friend), RuleSet::STANDARD);
}

#[test]
fn rules_that_arrive_are_shown_from_the_top_wherever_the_last_were_left() {
    let (_world, _, tab) = visit(&friday().link("https://example.org/"));
    tab.resize(320.0, 568.0);
    let top = tab.place("play-alone");
    (0..6).for_each(|_| tab.press(&[Down]));
    assert!(tab.place("play-alone").y < top.y);
    tab.press(&[Escape]);
    paste(&tab, &friday());
    assert_eq!(tab.place("play-alone"), top);
}

#[test]
fn rules_that_arrive_take_neither_a_presets_name_nor_the_place_of_the_players_own() {
    let (_world, disk, tab) = visit("");
    tab.choose(&["versus-cpu", "rule-set"]);
    let arrivals = [("Ada", 1), ("ada", 2), ("Standard", 3), ("", 4), ("Again", 1)];
    for (name, previews) in arrivals {
        paste(&tab, &with_previews(name, previews));
        assert!(!tab.words().replace(['\u{2068}', '\u{2069}'], "").contains("Rules: Standard"));
        tab.choose(&["use"]);
    }
    let names: Vec<_> = kept(&disk).into_iter().map(|book| book.name).collect();
    assert_eq!(names, ["Ada", "ada 2", "Standard 2", "My rules"]);
    assert_eq!(match_rules(&tab), with_previews("", 1).rules);
}

#[test]
fn bad_rules_get_a_sentence_with_the_value_and_its_range_and_change_nothing() {
    let link = friday().link("https://example.org/");
    assert!(visit(&link[..link.len() - 6]).2.shows("rules link"));
    let (_world, _, tab) = visit("");
    for way in [&[][..], &["versus-cpu", "rule-set", "surge"]] {
        tab.choose(way);
        let before = (tab.get("screen"), match_rules(&tab));
        tab.hear(News::Opened(Ok("\u{feff}{\"previews\": 9}".into())));
        assert!(
            tab.get("toast").as_str().unwrap().contains("\"previews\" must be a whole number from 0 to 5")
        );
        assert_eq!((tab.get("screen"), match_rules(&tab)), before);
    }
}

#[test]
fn two_tabs_build_on_each_others_rules_and_each_person_has_their_own() {
    let (world, disk, first) = visit("");
    let second = world.open(&disk, "");
    let books = [with_previews("One", 1), with_previews("Two", 2)];
    for (tab, book) in [&first, &second].into_iter().zip(&books) {
        paste(tab, book);
        tab.choose(&["keep"]);
    }
    [&first, &second].into_iter().for_each(|tab| tab.choose(&["keep-now"]));
    assert_eq!(kept(&disk), books);
    first.choose(&["back", "versus-cpu", "rule-set", "own-1", "details", "delete"]);
    second.choose(&["delete", "drastic"]);
    first.until(|tab| tab.has("keep"));
    assert_eq!(kept(&disk), books[..1]);

    first.press(&[Escape]);
    first.with_context(|context| context.play_as(cairnfall_records::Person::new("Ben", [7; 32])));
    first.until(|tab| tab.has("custom") && !tab.has("own-0"));
}

#[test]
fn on_a_full_disk_nothing_is_called_kept_and_the_rules_can_still_be_played() {
    let (world, disk) = (World::new(), Disk::of("Ada"));
    disk.fill();
    let tab = world.open(&disk, &friday().link("https://example.org/"));
    tab.choose(&["keep", "keep-now"]);
    assert!(tab.shows("the disk is full") && tab.has("keep-now") && tab.times_heard("Kept") == 0);
    tab.choose(&["cancel", "versus-cpu"]);
    assert!(tab.shows("Custom") && match_rules(&tab) == friday().rules);
    disk.capacity.set(None);
    tab.choose(&["rule-set", "details", "keep", "keep-now"]);
    assert_eq!(kept(&disk), [Rulebook::new("My rules", friday().rules, 7)]);
}

#[test]
fn the_limit_is_told_and_a_file_of_records_carries_them_all() {
    let (_world, disk, tab) = visit("");
    for number in 1..=Shelf::MOST as u16 {
        let book =
            Rulebook::new(&number.to_string(), RuleSet::SURGE.with(Dial::Gravity, 100 + number).unwrap(), 2);
        assert!(tab.with_context(|context| context.keep_rules(&book)));
    }
    paste(&tab, &friday());
    tab.choose(&["keep", "keep-now"]);
    assert!(tab.get("toast").as_str().unwrap().contains("up to 20 sets of rules"));

    let (_world, other_disk, other) = visit("");
    other.hear(News::Opened(Ok(disk.library().export().unwrap())));
    other.choose(&["done"]);
    assert!(kept(&other_disk).len() == Shelf::MOST && kept(&other_disk) == kept(&disk));
}

#[test]
fn a_file_of_records_joins_its_rules_to_those_kept_here() {
    let keep = |tab: &Tab, book: &Rulebook| assert!(tab.with_context(|context| context.keep_rules(book)));
    let import = |tab: &Tab, from: &Disk| {
        tab.hear(News::Opened(Ok(from.library().export().unwrap())));
        tab.choose(&["done"]);
    };
    let (_world, disk, tab) = visit("");
    keep(&tab, &with_previews("Ours", 1));

    // Nobody has a name or a game here, so the file's person takes over.
    let new_disk = Disk::default();
    let new = World::new().open(&new_disk, "");
    keep(&new, &with_previews("Ours", 2));
    import(&new, &disk);
    assert_eq!(kept(&new_disk), [with_previews("Ours", 2), with_previews("Ours 2", 1)]);

    keep(&tab, &friday());
    for _ in 0..2 {
        import(&tab, &new_disk);
        assert_eq!(kept(&disk), [with_previews("Ours", 1), friday(), with_previews("Ours 2", 2)]);
    }
}

#[test]
fn on_a_phone_the_play_menu_shows_its_rules_without_scrolling() {
    let (_world, _disk, tab) = visit("");
    tab.resize(320.0, 568.0);
    tab.choose(&["play"]);
    assert!(tab.place("rule-set").y < 200.0);
    assert_eq!(tab.get("focus"), "Marathon");
}
