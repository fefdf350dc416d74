//! Every screen in every language, on the narrowest phone and a desktop: no text may be cut, or lie on other text.

mod challenge;
mod chooser;
mod clubhouse;
mod coach;
mod door;
mod drills;
mod hands;
mod inspector;
mod lessons;
mod modes;
mod progress;
mod tour;

use crate::language::{self, Language};
use inspector::{Inspector, View};
use macroquad::math::vec2;
use std::path::Path;

const PHONE: View = View { size: vec2(320.0, 568.0), is_touched: true, text_size: 100 };
const DESKTOP: View = View { size: vec2(1180.0, 740.0), is_touched: false, text_size: 100 };
const LARGE_PHONE: View = View { size: vec2(390.0, 844.0), text_size: 200, ..PHONE };
const LARGE_DESKTOP: View = View { text_size: 200, ..DESKTOP };

fn inspect(catalogue: &'static cairnfall_language::Catalogue, views: &[View]) -> Inspector {
    let mut inspector = Inspector::new(catalogue, views);
    for tour in [
        tour::everywhere,
        challenge::tour,
        chooser::tour,
        clubhouse::tour,
        coach::tour,
        door::tour,
        drills::tour,
        modes::tour,
        hands::tour,
        lessons::tour,
        progress::tour,
    ] {
        tour(&mut inspector);
    }
    inspector
}

fn assert_sound(inspectors: impl IntoIterator<Item = Inspector>) {
    let faults: Vec<String> =
        inspectors.into_iter().flat_map(|inspector| inspector.faults.into_values()).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn every_screen_fits_in_half_of_the_languages() {
    every_screen_fits_in(&Language::ALL[..Language::ALL.len() / 2]);
}

#[test]
fn every_screen_fits_in_the_other_half() {
    every_screen_fits_in(&Language::ALL[Language::ALL.len() / 2..]);
}

/// `LANGUAGES="de ja"` narrows it.
fn every_screen_fits_in(languages: &[Language]) {
    let is_wanted = |language: &&Language| {
        let has_font = crate::draw::can_draw(language.name);
        if !has_font {
            assert!(std::env::var_os("CI").is_none(), "no font for {}", language.tag);
            eprintln!("Skipped {}: this system has no font for it.", language.tag);
        }
        has_font
            && std::env::var("LANGUAGES").map_or(true, |tags| tags.split(' ').any(|tag| tag == language.tag))
    };
    let languages = languages.iter().filter(is_wanted);
    assert_sound(languages.map(|language| inspect(language.catalogue().unwrap(), &[PHONE, DESKTOP])));
}

#[test]
fn every_screen_fits_with_text_twice_as_large() {
    let languages = ["en", "de"].map(|tag| Language::best_for([tag]).unwrap().catalogue().unwrap());
    assert_sound(languages.map(|catalogue| inspect(catalogue, &[LARGE_PHONE, LARGE_DESKTOP])));
}

#[test]
fn every_screen_is_visited_fits_in_a_stretched_language_and_has_no_english_left() {
    let stretched = language::stretched();
    let inspector = inspect(stretched, &[PHONE, DESKTOP]);

    let sources = crate::layers::client();
    let unseen: Vec<_> = sources
        .iter()
        .filter(|(module, ..)| module == "screen" || module == "play" || module == "context")
        .flat_map(|(.., text)| pane_ids(text))
        .filter(|id| !inspector.panes.contains(*id))
        .collect();

    // That language has no plain vowel.
    let is_english =
        |word: &&String| word.len() > 2 && word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']);
    let english: Vec<_> =
        inspector.words.iter().filter(is_english).filter(|word| !tour::is_given(word)).collect();
    let gaps = format!("The tour misses {unseen:?}, and these are not translated: {english:?}");
    let is_whole = unseen.is_empty() && english.is_empty();
    assert_sound([inspector]);
    assert!(is_whole, "{gaps}");
}

fn pane_ids(source: &str) -> impl Iterator<Item = &str> {
    let calls = ["ui.page(", "ui.hanging_page(", "ui.dialog(", "ui.area("].into_iter();
    let arguments = calls.flat_map(|call| source.split(call).skip(1));
    arguments.filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
}

#[test]
fn every_message_is_used() {
    let english =
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("languages/en.ftl")).unwrap();
    let sources: String = crate::layers::client().into_iter().map(|(.., text)| text).collect();
    let said: Vec<&str> =
        sources.split("say!(").filter_map(|rest| rest.trim_start().split([',', ')']).next()).collect();
    let ids = english.lines().filter_map(|line| line.split_once(" =")).map(|(id, _)| id);
    let read_by_tools = ["curtain_", "language_also_for", "number_group"];
    let unused: Vec<&str> = ids
        .filter(|id| id.starts_with(char::is_alphabetic) && !said.contains(id))
        .filter(|id| !read_by_tools.iter().any(|start| id.starts_with(start)))
        .filter(|id| !english.contains(&format!("{{ {id} }}")))
        .collect();
    assert_eq!(unused, [""; 0]);
}
