//! Rules as a file, as a JSON value and as a link.

use crate::damaged_files::{fuzz_cases, mutate, telling_bytes};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cairnfall_random::Random;
use cairnfall_records::{Rulebook, RulebookError, rules_value};
use cairnfall_rules::{Dial, Preset, RuleSet};
use serde_json::json;

const FILE: &str = include_str!("../samples/rules-1.json");
const LINK: &str = include_str!("../samples/rules-1.link");

fn turned(rules: RuleSet, dials: &[(Dial, u16)]) -> RuleSet {
    dials.iter().fold(rules, |rules, &(dial, value)| rules.with(dial, value).unwrap())
}

fn sample() -> Rulebook {
    let dials = [(Dial::Gravity, 25), (Dial::Hold, 0), (Dial::Combo(16), 9)];
    Rulebook::new("Zoë's Friday", turned(RuleSet::SURGE, &dials), 7)
}

/// A link with a good length and checksum.
fn sealed(version: u8, body: &[u8]) -> String {
    let mut bytes = [&[version, body.len() as u8 + 5, 0], body].concat();
    bytes.extend(&crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes).to_le_bytes()[..2]);
    format!("#rules={}z", URL_SAFE_NO_PAD.encode(bytes))
}

#[test]
fn the_samples_open_and_are_written_again_letter_for_letter() {
    assert_eq!([FILE, LINK].map(|text| Rulebook::from_file(text.as_bytes())), [Ok(sample()), Ok(sample())]);
    assert_eq!(
        [sample().to_json().trim(), &sample().link("https://example.org/")],
        [FILE, LINK].map(str::trim)
    );
}

#[test]
fn any_rules_come_back_from_every_form() {
    let mut random = Random::new(1, 0);
    for case in 0..60 {
        let rules = Dial::all().fold(Preset::ALL[case % 3].rules(), |rules, dial| {
            let (least, most) = dial.spec().range.into_inner();
            let any = least + random.below(u32::from(most - least) + 1) as u16;
            let value = [least, most, any].get(random.below(3 + case as u32) as usize).copied();
            value.map_or(rules, |value| rules.with(dial, value).unwrap())
        });
        let name = ["", "\"hold\": \\", "स्त्री #rules=", "{"][case % 4];
        let book = Rulebook::new(name, rules, 1 + case as u8 % 15);
        assert_eq!(Rulebook::from_file(book.to_json().as_bytes()).as_ref(), Ok(&book));
        assert_eq!(Rulebook::from_value(&book.to_value()).as_ref(), Ok(&book));
        assert_eq!(Rulebook::from_link(&book.link("")).as_ref(), Ok(&book));
        assert_eq!(Rulebook::from_value(&rules_value(&rules)).unwrap().rules, rules);
    }
}

#[test]
fn output_names_a_preset_or_only_the_differences_from_one() {
    assert_eq!(rules_value(&RuleSet::SURGE), "surge");
    let rules = turned(RuleSet::GENTLE, &[(Dial::GravityGrowth, 5), (Dial::Spins, 2)]);
    assert_eq!(rules_value(&rules), json!({"preset": "gentle", "gravity_growth": 0.05, "spins": "none"}));
    assert_eq!(Rulebook::new("", RuleSet::SURGE, 2).link("").len(), 20);
}

#[test]
fn a_file_is_read_as_people_type_and_save_it() {
    let typed = r#"{"Preset": " SURGE", "NAME": "Zoë's  Friday", "First to": "7", "gravity": 2.50, "hold": "Off",
        "lock-delay": 30.0, "kicks": "Symmetric", "opening": null, "combos": [0,1,1,1,1,2,2,2,2,2,2,2,2,2,2,9]}"#;
    let saved = format!("\u{feff}\r\n{}", FILE.replace('\n', "\r\n"));
    let wide = |bytes: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for file in [typed.into(), saved.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        assert!(Rulebook::is_file(&file));
        assert_eq!(Rulebook::from_file(&file), Ok(sample()));
    }
    assert_eq!(Rulebook::from_json("Gentle\r\n").unwrap().rules, RuleSet::GENTLE);
    assert_eq!(Rulebook::from_json("{}"), Ok(Rulebook::default()));
    let short = Rulebook::from_json(r#"{"combos": [0, 3]}"#).unwrap().rules;
    assert_eq!([1, 2, 16].map(|combo| short.get(Dial::Combo(combo))), [0, 3, 3]);
}

#[test]
fn a_bad_file_gets_a_sentence_that_names_the_key_and_what_it_takes() {
    let gravity = "\"gravity\" must be a number from 0.1 to 1200, in steps of 0.1.";
    let previews = "\"previews\" must be a whole number from 0 to 5.";
    let combos = "\"combos\" must be a list of up to 16 whole numbers from 0 to 20.";
    let each = |key, values: &[&str], cause| {
        values.iter().map(move |value| (format!("{{\"{key}\": {value}}}"), cause)).collect::<Vec<_>>()
    };
    let cases = [
        each(
            "gravity",
            &["0", "1200.1", "1.25", "-1", "1e30", "\"1,000\"", "\"\"", "\".\"", "true", "[1]"],
            gravity,
        ),
        each("previews", &["6", "65541", "2.5", "\"+1\"", "{}"], previews),
        each("combos", &["1", "[]", "[21]", "[null]", &json!(vec![0; 17]).to_string()], combos),
        each("hold", &["2", "\"maybe\""], "\"hold\" must be one of these: true, false."),
        each("kicks", &["1", "\"srs\""], "\"kicks\" must be one of these: standard, symmetric, none."),
        each("preset", &["\"fast\"", "1"], "\"preset\" must be one of these: standard, surge, gentle."),
        each("first_to", &["0", "16", "258"], "\"first_to\" must be a whole number from 1 to 15."),
        each("gravty", &["1"], "There is no rule called \"gravty\"."),
        each("hold", &["true, \"hold\" : false", "true, \"Hold\": false"], "old\" twice."),
        each("a", &["1, \"version\": 2"], "from a newer Cairnfall"),
        each("hold", &["true,\n\n"], "look at line 3"),
        vec![("// mine\n{}".to_owned(), "look at line 1")],
        ["", "[]", "hello"].map(|text| (text.to_owned(), "These are not rules")).into(),
    ];
    for (text, cause) in cases.concat() {
        let sentence = Rulebook::from_json(&text).expect_err(&text).to_string();
        assert!(sentence.contains(cause), "{text}: {sentence}");
    }
}

#[test]
fn a_link_is_read_as_people_paste_it() {
    let link = LINK.trim();
    let (start, end) = link.split_at(40);
    for text in [
        format!("Try these: <{link}>, they are fun"),
        format!("{start}\r\n  {end} and tell me"),
        link.replace("#rules=", "%23rules%3D"),
        link.replace("https://example.org/#rules", "HTTPS://EXAMPLE.ORG/#Rules"),
    ] {
        assert_eq!(Rulebook::from_link(&text), Ok(sample()), "{text}");
    }
}

#[test]
fn a_bad_link_gets_its_cause() {
    let link = sample().link("");
    for at in "#rules=".len()..link.len() - 1 {
        assert_eq!(Rulebook::from_link(&link[..at]), Err(RulebookError::Cut));
        let other = if &link[at..=at] == "A" { "Q" } else { "A" };
        assert!(Rulebook::from_link(&[&link[..at], other, &link[at + 1..]].concat()).is_err(), "at {at}");
    }
    for (text, cause) in [
        (sealed(2, &[]), "from a newer Cairnfall"),
        (sealed(1, &[2, 9, 0, 255]), "from a newer Cairnfall"),
        (sealed(1, &[16, 1, 0, 255]), "\"first_to\" must be a whole number from 1 to 15"),
        (sealed(1, &[2, 1, 0, 16, 0, 0, 255]), "\"gravity\" must be a number from 0.1 to 1200"),
        (sealed(1, &[2, 1, 0]), "altered or damaged"),
        (link + &" ".repeat(Rulebook::MAX_BYTES), "the limit is 64 KiB"),
    ] {
        let sentence = Rulebook::from_link(&text).unwrap_err().to_string();
        assert!(sentence.contains(cause), "{sentence}");
    }
}

#[test]
fn no_rules_file_or_link_causes_a_panic() {
    let (mut random, bytes, mut read) = (Random::new(6, 0), telling_bytes(), 0);
    for _ in 0..fuzz_cases() / 4 {
        let mut file = FILE.as_bytes().to_vec();
        mutate(&mut file, 0, b"0123456789.-e\"[]{},: a\\\n\xff", &mut random);
        let mut body = [&[7], &sample().rules.to_bytes()[..], b"\xffFriday"].concat();
        mutate(&mut body, 0, &bytes, &mut random);
        for book in [Rulebook::from_file(&file), Rulebook::from_link(&sealed(1, &body))].into_iter().flatten()
        {
            read += 1;
            assert_eq!(Rulebook::from_link(&book.link("")), Ok(book));
        }
    }
    assert!(read > 0);
}
