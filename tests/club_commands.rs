//! `cairnfall club`, run as a script would run it. `tests/e2e/club.test.js` has it with real relays.

use serde_json::{Value, json};
use std::fs;
use std::net::TcpListener;
use std::process::Command;
use tempfile::TempDir;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/records/tests/samples");

struct Home(TempDir);

impl Home {
    /// Its settings keep the default relays out.
    fn of(name: &str, games: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("settings.toml"), format!("name = '{name}'\nonline.relays = 'none'"))
            .unwrap();
        fs::create_dir(home.path().join("records")).unwrap();
        for game in games {
            fs::copy(format!("{SAMPLES}/{game}"), home.path().join("records").join(game)).unwrap();
        }
        Self(home)
    }

    /// It must print one object, which has an `error` if and only if it fails.
    fn club(&self, arguments: &[&str]) -> Value {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cairnfall"));
        command.arg("club").args(arguments).env("CAIRNFALL_HOME", self.0.path()).env_remove("DISPLAY");
        let output = command.output().unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        assert_eq!(output.status.success(), answer.as_object().unwrap().get("error").is_none(), "{answer}");
        answer
    }

    fn text(&self, arguments: &[&str], field: &str) -> String {
        let answer = self.club(arguments);
        answer[field].as_str().unwrap_or_else(|| panic!("{answer}")).to_owned()
    }
}

#[test]
fn a_new_club_has_the_games_that_were_stored_before_it() {
    let ada = Home::of("Ada", &["ultra-1.cairn", "sprint-1.cairn", "dig-1.cairn"]);
    let made = ada.club(&["new", "The Family", "--site", "https://example.org/play"]);
    assert!(made["link"].as_str().unwrap().starts_with("https://example.org/play/#club="));
    let boards = &ada.club(&["table"])["boards"];
    assert_eq!(boards["ultra"], json!([{ "player": "Ada", "score": 4097 }]));
    assert_eq!(boards["sprint"], json!([{ "player": "Ada", "ticks": 3269 }]));
    assert_eq!(boards["dig"], json!([]), "that game is someone else's");
}

#[test]
fn a_link_is_joined_as_it_is_pasted_with_or_without_a_name() {
    let link = Home::of("Ada", &[]).text(&["new", "The Family"], "link");
    let guest = Home::of("", &[]);
    assert_eq!(
        guest.club(&["join", "Come", "in:", &link, "see you"]),
        json!({ "player": "", "clubs": ["The Family"] })
    );
    assert_eq!(guest.text(&["join", &link, "--name", "Ben"], "player"), "Ben");
    let clubs = &guest.club(&["list"])["clubs"];
    assert_eq!((clubs.as_array().unwrap().len(), &clubs[0]["link"]), (1, &json!(link)));
    assert_eq!(
        clubs[0]["members"].as_array().unwrap().iter().map(|it| &it["player"]).collect::<Vec<_>>(),
        ["Ben"]
    );
}

#[test]
fn a_private_link_makes_another_home_the_same_member() {
    let (ada, tablet) = (Home::of("Ada", &[]), Home::of("Someone", &[]));
    ada.club(&["new", "The Family"]);
    let joined = tablet.club(&["join", &ada.text(&["private-link"], "link")]);
    assert_eq!(joined, json!({ "player": "Ada", "clubs": ["The Family"] }));
    assert_eq!(tablet.club(&["list"]), ada.club(&["list"]));
}

#[test]
fn several_clubs_share_a_table_and_leaving_needs_a_name() {
    let ada = Home::of("Ada", &["ultra-1.cairn"]);
    let link = ada.text(&["new", "Work"], "link");
    ada.club(&["new", "Home"]);
    assert_eq!(ada.club(&["table"])["boards"]["ultra"].as_array().unwrap().len(), 1);
    assert_eq!(ada.club(&["table", "--club", &link]), ada.club(&["table"]));
    assert!(ada.text(&["leave"], "error").contains("--club"));
    assert_eq!(ada.text(&["leave", "--club", "work"], "left"), "Work");
    assert!(ada.text(&["table", "--club", "Work"], "error").contains("no club called \"Work\""));
    assert_eq!(ada.text(&["leave"], "left"), "Home");
}

#[test]
fn a_sync_with_its_relay_down_fails_and_keeps_the_bests() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let relay = format!("ws://{}", listener.local_addr().unwrap());
    let hanging_up = std::thread::spawn(move || drop(listener.accept()));
    let ada = Home::of("Ada", &["ultra-1.cairn"]);
    ada.club(&["new", "The Family", "--relay", &relay]);
    let answer = ada.club(&["sync"]);
    hanging_up.join().unwrap();
    assert!(answer["error"].as_str().unwrap().starts_with("No relay could be reached"));
    let relays = json!([{ "url": relay, "state": "unreachable", "events": 0 }]);
    assert_eq!(
        answer["clubs"],
        json!([{ "name": "The Family", "received": 0, "sent": false, "relays": relays }])
    );
    assert_eq!(ada.club(&["table"])["boards"]["ultra"][0]["score"], 4097);
}

#[test]
fn every_failure_is_one_object_that_names_its_cause() {
    let link = Home::of("Ada", &[]).text(&["new", "The Family"], "link");
    let ben = Home::of("Ben", &[]);
    for (arguments, cause) in [
        (&["table"][..], "in no club"),
        (&["leave"], "in no club"),
        (&["join", &link[..link.len() - 9]], "cut short"),
        (&["join"], "in quotes"),
        (&["join", "ABC-DEF"], "not a club's link"),
        (&["join", &link, "--name", " "], "A name has"),
        (&["new", " "], "needs a name"),
        (&["new", "Home", "--relay", "ftp://x"], "not an address"),
        (&["new"], "<NAME>"),
        (&["dance"], "dance"),
        (&[], "Name a command"),
    ] {
        let error = ben.text(arguments, "error");
        assert!(error.contains(cause), "{arguments:?}: {error}");
    }
    assert_eq!(ben.club(&["sync"]), json!({ "clubs": [], "bytes": 0 }));
}
