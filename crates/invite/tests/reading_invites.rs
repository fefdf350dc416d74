//! Codes and links as people really send and type them.

use cairnfall_invite::{Address, CodeError, Invite, InviteError, RoomCode, Route};

const LONG: &str = "0123-4567-89AB-CDEQ";

fn code(text: &str) -> RoomCode {
    text.parse().unwrap()
}

fn address(text: &str) -> Address {
    text.parse().unwrap()
}

fn read(text: &str) -> Result<Invite, InviteError> {
    Invite::parse(text, false)
}

fn long_code() -> RoomCode {
    RoomCode::long(std::array::from_fn(|place| place as u8))
}

#[test]
fn case_spaces_dashes_and_look_alikes_do_not_matter() {
    for typed in
        ["01V-ABC", "01vabc", " o l u  a-b-c\r\n", "OIV–ABC", "\u{feff}01V\u{a0}ABC\u{200b}", "\"01V-ABC\"."]
    {
        assert_eq!(read(typed), Ok(Invite { code: code("01VABC"), route: Route::Nearby }), "{typed:?}");
    }
}

#[test]
fn every_random_byte_makes_a_code_that_reads_back() {
    for byte in 0..=u8::MAX {
        for made in [RoomCode::short([byte; 6]), RoomCode::long([byte; 15]), RoomCode::private(&[byte])] {
            assert_eq!(read(&made.to_string().to_lowercase()).unwrap().code, made);
        }
    }
}

#[test]
fn a_long_code_has_75_random_bits() {
    let mut codes = std::collections::BTreeSet::new();
    for place in 0..15 {
        for byte in 0..=u8::MAX {
            let mut random = [0; 15];
            random[place] = byte;
            codes.insert(RoomCode::long(random).to_string());
        }
    }
    assert_eq!(codes.len(), 15 * 31 + 1, "each of the 15 places takes 32 values");
}

#[test]
fn a_long_code_alone_means_the_internet() {
    assert_eq!(long_code().to_string(), LONG);
    assert_eq!(read(LONG), Ok(Invite { code: long_code(), route: Route::Relays(Vec::new()) }));
}

#[test]
fn any_one_wrong_or_missing_character_of_a_long_code_is_caught() {
    let right = long_code().as_str().to_owned();
    for place in 0..right.len() {
        for letter in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(String::from).chain([String::new()]) {
            let typed = format!("{}{letter}{}", &right[..place], &right[place + 1..]);
            assert!(typed == right || read(&typed) == Err(InviteError::Mistyped), "{typed}");
        }
    }
}

#[test]
fn a_room_on_a_chosen_server_may_have_a_name_of_any_length() {
    assert_eq!(Invite::parse("friday-night-games", true).unwrap().route, Route::Nearby);
}

#[test]
fn version_1_links_keep_their_form_and_meaning() {
    let site = address("https://example.org/play/");
    let links = [
        (Route::Server(address("ws://192.168.1.5:3536")), None, "http://192.168.1.5:3536/#v=1&room=CODE"),
        (Route::Server(site.clone()), Some(&site), "https://example.org/play/#v=1&room=CODE"),
        (
            Route::Server(address("wss://example.net")),
            Some(&site),
            "https://example.org/play/#v=1&room=CODE&server=wss%3A%2F%2Fexample.net",
        ),
        (Route::Relays(Vec::new()), Some(&site), "https://example.org/play/#v=1&internet=CODE"),
        (Route::Relays(Vec::new()), None, "CODE"),
        (
            Route::Relays(vec![address("wss://a.example"), address("ws://[fd00::1]:80")]),
            None,
            "cairnfall:#v=1&internet=CODE&relay=wss%3A%2F%2Fa.example&relay=ws%3A%2F%2F%5Bfd00%3A%3A1%5D%3A80",
        ),
    ];
    for (route, site, link) in links {
        let (invite, link) = (Invite { code: long_code(), route }, link.replace("CODE", LONG));
        assert_eq!(invite.link(site), link);
        assert_eq!(read(&link), Ok(invite));
    }
}

#[test]
fn a_link_is_found_as_chat_programs_pass_it_on() {
    let invite = Invite { code: code("ABCDEF"), route: Route::Server(address("ws://10.0.0.7:3536")) };
    for pasted in [
        "  http://10.0.0.7:3536/#v=1&room=ABC-DEF\r\n",
        "Play me! <http://10.0.0.7:3536/#v=1&room=ABC-DEF> (first to=3)",
        "Link: http://10.0.0.7:3536/#v=1&room=abc%20def.",
        "HTTP://10.0.0.7:3536/#V=1&ROOM=ABC-DEF",
        "10.0.0.7:3536/index.html?from=chat#v=1&room=ABC-DEF&later=ignored",
    ] {
        assert_eq!(read(pasted).as_ref(), Ok(&invite), "{pasted:?}");
    }
}

#[test]
fn what_is_no_invite_is_told_why() {
    let cases = [
        (" - ", CodeError::Empty.into()),
        ("ABC?EF", CodeError::Character('?').into()),
        ("АВС-DEF", CodeError::Character('А').into()),
        (&"A".repeat(33), CodeError::TooLong.into()),
        (&"A".repeat(9000), InviteError::TooLong),
        ("https://example.org/", InviteError::Incomplete),
        ("https://example.org/#v=1", InviteError::Incomplete),
        ("https://example.org/#replay=abc", InviteError::Incomplete),
        ("https://example.org/#v=1&internet=0123-4567-89", InviteError::Incomplete),
        ("cairnfall:#v=1&room=ABCDEF", InviteError::Incomplete),
        ("https://example.org/#v=2&meet=ABCDEF", InviteError::Newer),
    ];
    for (text, error) in cases {
        assert_eq!(read(text), Err(error), "{text:.60}");
    }
}

#[test]
fn a_link_cut_anywhere_or_with_a_foreign_letter_anywhere_never_leads_to_another_room() {
    let link = format!("https://example.org/#v=1&internet={LONG}&relay=wss%3A%2F%2Fa.example");
    for place in "https://".len()..link.len() {
        let (start, end) = link.split_at(place);
        for damaged in [start.to_owned(), format!("{start}é{end}")] {
            assert!(read(&damaged).ok().is_none_or(|invite| invite.code == long_code()), "{damaged}");
        }
    }
}
