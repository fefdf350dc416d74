//! The files in `languages/`, and what is said of a faulty one.

use cairnfall_language::fluent::Language;
use cairnfall_language::{Catalogue, Value, best_match, decode, encode, isolated};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const NUMBERS: &str = "number_group_separator = ,\nnumber_grouped_from = 1000\n";
const ROWS: &str =
    "rows = { $count ->\n [one] { $name } has a row\n *[other] { $name } has { $count } rows\n}\n";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../languages")
}

fn translate(tag: &str, source: &str) -> Result<Language, String> {
    let english = Language::compile("en", &[ROWS, NUMBERS].concat(), None).unwrap();
    Language::compile(tag, &[source, "\n", NUMBERS].concat(), Some(&english))
}

#[test]
fn every_language_has_every_id_and_argument() {
    let languages = Language::read_folder(&folder()).unwrap_or_else(|faults| panic!("{faults}"));
    let tags: Vec<&str> = languages.iter().map(|language| language.catalogue.tag()).collect();
    for shipped in "en es pt-BR fr de it pl tr ru uk vi id ja ko zh-Hans zh-Hant".split(' ') {
        assert!(tags.contains(&shipped), "{shipped}");
    }
}

#[test]
fn every_message_reads_as_fluents_own_library_has_it() {
    for Language { catalogue, signatures } in Language::read_folder(&folder()).unwrap() {
        let source = std::fs::read_to_string(folder().join(format!("{}.ftl", catalogue.tag()))).unwrap();
        let keys = source.lines().filter_map(|line| line.trim_start_matches([' ', '*']).strip_prefix('['));
        let words: BTreeSet<&str> = keys.filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
        // That library takes these for forms of a number even when they are given as text.
        let is_form = |word: &&str| ["zero", "one", "two", "few", "many", "other"].contains(word);
        let words =
            words.into_iter().filter(|word| !is_form(word) && word.parse::<u64>().is_err()).map(Value::Text);
        let mut bundle = FluentBundle::new(vec![catalogue.tag().parse().unwrap()]);
        bundle.add_resource(FluentResource::try_new(source.clone()).unwrap()).unwrap();
        bundle.add_builtins().unwrap();
        bundle.set_use_isolating(false);
        // That library writes no groups, so the counts stay under a thousand.
        let counts = [0, 1, 2, 3, 5, 8, 11, 12, 21, 22, 101, 111, 801, 912].map(Value::Number);
        let tried: Vec<Value> = counts.into_iter().chain(words).collect();
        for (number, signature) in signatures.iter().enumerate() {
            let pattern = bundle.get_message(&signature.id).unwrap().value().unwrap();
            for turn in 0..tried.len() {
                let value = |place| tried[(turn + place) % tried.len()];
                let values: Vec<Value> = (0..signature.arguments.len()).map(value).collect();
                let mut arguments = FluentArgs::new();
                for (name, value) in signature.arguments.iter().zip(&values) {
                    match *value {
                        Value::Number(count) => arguments.set(name, count),
                        Value::Text(text) => arguments.set(name, text),
                    }
                }
                let theirs = bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new());
                assert_eq!(
                    catalogue.fill(number as u16, &values),
                    theirs,
                    "{} {}",
                    catalogue.tag(),
                    signature.id
                );
            }
        }
    }
}

#[test]
fn a_fault_in_a_translation_is_named() {
    let russian = "rows = { $count ->\n [one] { $name } { $count }\n *[other] { $name } { $count }\n}";
    for (tag, source, fault) in [
        ("de", "", "rows is missing"),
        ("de", "rosw = Reihen", "rows is missing\nrosw is not an id in en.ftl"),
        ("de", "rows = { $name } { $cuont }", "rows has no argument $cuont"),
        ("de", "rows = { $count }", "rows leaves out $name"),
        ("de", "rows = a\nrows = b", "rows is there twice"),
        ("de", "rows = { rows }", "rows names itself"),
        ("de", "rows = { -row }", "rows names -row, which is not in the file"),
        (
            "de",
            "rows = { $count ->\n [eins] { $name }\n *[other] { $count }\n}",
            "rows differs from English in the choice [eins]",
        ),
        ("ru", russian, "rows needs a form each for few and many"),
    ] {
        assert_eq!(translate(tag, source).unwrap_err(), fault);
    }
    assert!(translate("de", "\n\nrows { $name }").unwrap_err().starts_with("line 3: "));
    assert!(translate("Deutsch (neu)", ROWS).unwrap_err().contains("not the tag of a language"));
}

#[test]
fn a_file_as_windows_saves_it_reads_the_same() {
    let saved = format!("\u{feff}{}", ROWS.replace('\n', "  \r\n"));
    let [clean, saved] = [ROWS, &saved].map(|source| encode(&translate("de", source).unwrap().catalogue));
    assert_eq!(clean, saved);
}

#[test]
fn plurals_hold_for_large_counts_which_are_written_in_groups() {
    let polish = "rows = { $name }{ $count } { $count ->\n [one] rząd\n [few] rzędy\n *[many] rzędów\n}";
    let catalogue = translate("pl", polish).unwrap().catalogue;
    let said =
        [1, 1001, 1012, 1_234_522].map(|count| catalogue.fill(0, &[Value::Number(count), Value::Text("")]));
    assert_eq!(said, ["1 rząd", "1,001 rzędów", "1,012 rzędów", "1,234,522 rzędy"]);
}

#[test]
fn a_name_that_runs_right_to_left_is_set_apart_once() {
    let catalogue = translate("de", ROWS).unwrap().catalogue;
    let said = catalogue.fill(0, &[Value::Number(2), Value::Text("דוד")]);
    assert_eq!(said, "\u{2068}דוד\u{2069} has 2 rows");
    assert_eq!([isolated(&said), isolated("さくら")], [said.as_str(), "さくら"]);
    for stray in ["\u{2068}דוד", "\u{2069}דוד"] {
        assert_eq!(isolated(stray), "\u{2068}דוד\u{2069}");
    }
}

#[test]
fn turkish_capitals_keep_their_dots() {
    let capitals = ["tr", "de"].map(|tag| translate(tag, ROWS).unwrap().catalogue.capitals("sıradaki"));
    assert_eq!(capitals, ["SIRADAKİ", "SIRADAKI"]);
}

#[test]
fn a_device_gets_the_nearest_language() {
    let languages = Language::read_folder(&folder()).unwrap();
    let tags: Vec<String> = languages.iter().map(Language::tags).collect();
    let offered: Vec<_> =
        languages.iter().zip(&tags).map(|(own, tags)| (own.catalogue.tag(), tags.as_str())).collect();
    for (wanted, given) in [
        ("de-AT", "de"),
        ("pt_PT.UTF-8", "pt-BR"),
        ("ES-419", "es"),
        ("zh", "zh-Hans"),
        ("zh_CN", "zh-Hans"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hant-CN", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        (",nl,uk,en", "uk"),
    ] {
        assert_eq!(best_match(wanted.split(','), &offered), Some(given), "{wanted}");
    }
    assert_eq!(best_match(["", "C", "nl-BE"], &offered), None);
}

#[test]
fn a_damaged_download_is_no_catalogue() {
    let whole = encode(&translate("de", ROWS).unwrap().catalogue);
    assert!(decode::<Catalogue>(&whole).is_some());
    for damaged in [&whole[..whole.len() - 1], b"<!doctype html><html lang=\"en\">", &[253; 64], &[]] {
        assert!(decode::<Catalogue>(damaged).is_none());
    }
}
