//! `cairnfall perft`, `duel`, `alone` and `tbp`, as a script would run them.

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_cairnfall");

struct Run {
    succeeded: bool,
    objects: Vec<Value>,
    errors: String,
}

fn run(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let objects = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    Run { succeeded: output.status.success(), objects, errors: String::from_utf8(output.stderr).unwrap() }
}

fn answer(arguments: &[&str]) -> Value {
    let mut run = run(arguments, "");
    assert!(run.succeeded && run.objects.len() == 1, "{}", run.errors);
    run.objects.remove(0)
}

#[test]
fn perft_counts_a_queue_however_it_is_typed() {
    assert_eq!(answer(&["perft", "IOLJ"])["nodes"], 188_374);
    assert_eq!(answer(&["perft", " io lj"])["nodes"], 188_374);
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (arguments, cause) in [
        (&["perft", "IOX"][..], "'X' is not a piece"),
        (&["perft", ""], "1 to 9"),
        (&["perft", "IIIIIIIIII"], "1 to 9"),
        (&["duel", "cpu:11", "cpu:1"], "1 to 10"),
        (&["duel", "cpu:1", "cpu:10:gentle"], "standard or surge"),
        (&["duel", "cpu:1", "cpu:1", "--rules", "no-such-rules"], "neither a file nor a preset"),
        (&["alone", "cpu:1", "--rules", "no-such-rules"], "neither a file nor a preset"),
        (&["duel", "cpu:1", "human"], "cpu:LEVEL or tbp:PROGRAM"),
        (&["duel", "cpu:1", "cpu:1", "--pps", "0"], "0.1 to 60"),
        (&["duel", "cpu:1", "cpu:1", "--think", "NaN"], "0.1 to 60000"),
        (&["duel", "cpu:1", "tbp:./no-such-bot"], "could not be started"),
        (&["duel", "cpu:1", "tbp:bot", "--own-pace"], "no pace of its own"),
    ] {
        let run = run(arguments, "");
        assert!(!run.succeeded && run.errors.contains(cause), "{arguments:?}: {}", run.errors);
    }
}

#[test]
fn a_seeded_duel_is_the_same_every_time_and_follows_the_entrants_across_seats() {
    let arguments = ["duel", "cpu:1", "CPU:7", "--games", "4", "--seed", "5"];
    let report = answer(&arguments);
    assert_eq!((&report["wins"], &report["draws"]), (&json!([0, 4]), &json!(0)));
    assert_eq!(report["interval_95"], json!([0.0, 0.49]));
    assert_eq!(report["pieces"][0], report["pieces"][1]);
    assert!(report["attack_per_piece"][1].as_f64() > report["attack_per_piece"][0].as_f64());
    assert_eq!(answer(&arguments), report);
}

#[test]
fn at_their_own_pace_a_higher_level_places_more_pieces() {
    let report = answer(&["duel", "cpu:6", "cpu:2", "--games", "2", "--own-pace"]);
    assert_eq!(report["wins"], json!([2, 0]));
    assert!(report["pieces"][0].as_u64() > report["pieces"][1].as_u64());
}

#[test]
fn a_bot_alone_plays_its_pieces() {
    let report = answer(&["alone", "cpu:8", "--games", "2", "--pieces", "100"]);
    assert_eq!((&report["pieces"], &report["top_outs"]), (&json!(200), &json!(0)));
    assert!(report["attack_per_piece"].as_f64() > Some(0.3));
}

#[test]
fn under_the_standard_rules_the_cpu_plays_as_it_did_when_released() {
    let duel = answer(&["duel", "cpu:9", "cpu:7", "--games", "3", "--seed", "3", "--own-pace"]);
    assert_eq!((&duel["pieces"], &duel["attack_per_piece"]), (&json!([204, 125]), &json!([0.627, 0.504])));
    assert_eq!(
        answer(&["alone", "cpu:10", "--games", "1", "--pieces", "150", "--rules", "standard"])["attack"],
        115
    );
}

#[test]
fn bots_play_under_a_preset_or_a_file_with_the_weights_that_suit_it_or_are_named() {
    let alone = |bot, rules| answer(&["alone", bot, "--games", "1", "--pieces", "100", "--rules", rules]);
    assert_eq!(alone("cpu:8", "Surge"), alone("cpu:8:surge", "surge"));
    assert_ne!(alone("cpu:8", "surge"), alone("cpu:8:standard", "surge"));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.json");
    std::fs::write(&file, r#"{"single": 20, "double": 20, "triple": 20, "quad": 20}"#).unwrap();
    let file = file.to_str().unwrap();
    assert!(alone("cpu:4", file)["attack_per_piece"].as_f64() > Some(2.0));
    for pace in ["--pps=2", "--own-pace"] {
        let report = answer(&["duel", "cpu:4", "cpu:1", "--games", "2", "--rules", file, pace]);
        assert!(report["attack_per_piece"][0].as_f64() > Some(2.0), "{report}");
    }
}

#[test]
fn our_bot_takes_a_seat_as_an_outside_program() {
    let mut command = Command::new(PROGRAM);
    command.args(["duel", "tbp:./cairnfall tbp", "cpu:1", "--games", "2", "--think", "1", "--timeout", "60"]);
    let output = command.current_dir(std::path::Path::new(PROGRAM).parent().unwrap()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&report["wins"], &report["forfeits"]), (&json!([2, 0]), &json!([0, 0])));
}

#[test]
fn our_bot_answers_a_front_end_and_outlives_its_bad_lines() {
    let mut board = vec![json!([null, null, null, null, null, null, null, null, null, null]); 40];
    board[..4].fill(json!(["G", "G", "G", "G", "G", "G", "G", "G", "G", null]));
    let start = json!({"type": "start", "board": board, "queue": ["S", "Z"], "hold": "I", "combo": 0, "back_to_back": false});
    let buried = json!({"type": "play", "move": {"location": {"type": "S", "orientation": "north", "x": 4, "y": 0}, "spin": "none"}});
    let suggest = r#"{"type":"suggest"}"#;
    let input = format!(
        "{{\"type\":\"rules\"}}\r\n\nnonsense\n{{\"type\":\"novel\"}}\n{start}\n{suggest}\n{buried}\n{suggest}\n{{\"type\":\"quit\"}}"
    );
    let run = run(&["tbp"], &input);
    let types: Vec<_> = run.objects.iter().map(|object| object["type"].as_str().unwrap()).collect();
    assert_eq!(types, ["info", "ready", "suggestion", "suggestion"]);
    assert_eq!(
        run.objects[2]["moves"][0]["location"],
        json!({"type": "I", "orientation": "east", "x": 9, "y": 2})
    );
    assert_eq!(run.objects[3]["moves"], json!([]));
    assert!(run.succeeded && run.errors.contains("not a message") && run.errors.contains("does not fit"));
}

#[test]
fn an_outside_bot_is_told_the_randomizer_and_nothing_of_a_bag_that_is_not_there() {
    if Command::new("sh").args(["-c", ":"]).status().is_err() {
        return eprintln!("Skipped: this bot is a shell script, and there is no sh.");
    }
    let (folder, rules) = (tempfile::tempdir().unwrap(), r#"{"randomizer":"random","kicks":"none"}"#);
    std::fs::write(folder.path().join("bot.sh"), format!("tee told | '{PROGRAM}' tbp --rules '{rules}'"))
        .unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(["alone", "tbp:sh bot.sh", "--games", "1", "--pieces", "30", "--rules", rules]);
    let output =
        command.args(["--think", "1", "--timeout", "60"]).current_dir(folder.path()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["pieces"] == 30 && report["think_ms"].is_number(), "{report}");

    let told = std::fs::read_to_string(folder.path().join("told")).unwrap();
    let told: Vec<Value> = told.lines().take(2).map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(told[0], json!({"type": "rules", "randomizer": "uniform"}));
    assert_eq!((&told[1]["type"], told[1].get("randomizer")), (&json!("start"), None));
}

#[test]
fn a_bot_that_misbehaves_forfeits_with_the_reason() {
    if Command::new("sh").args(["-c", ":"]).status().is_err() {
        return eprintln!("Skipped: these bots are shell scripts, and there is no sh.");
    }
    let ready = r#"echo '{"type":"info"}'; echo '{"type":"ready"}'"#;
    let answering = |moves: &str| {
        format!(
            r#"{ready}; while read -r line; do case "$line" in *suggest*) echo '{{"type":"suggestion","moves":[{moves}]}}';; esac; done"#
        )
    };
    let folder = tempfile::tempdir().unwrap();
    for (script, timeout, reason) in [
        ("exit 3".to_string(), "60", "it stopped running"),
        (format!("{ready}; exec sleep 600"), "0.5", "it did not answer"),
        (format!("{ready}; echo hello"), "60", "not a message"),
        (
            r#"echo '{"type":"info"}'; echo '{"type":"error","reason":"unsupported_rules"}'"#.into(),
            "60",
            "unsupported_rules",
        ),
        (answering(""), "60", "no move to suggest"),
        (
            answering(r#"{"location":{"type":"T","orientation":"north","x":4,"y":9}}"#),
            "60",
            "impossible move",
        ),
        (
            answering(r#"{"location":{"type":"I","orientation":"west","x":-2000000000,"y":2000000000}}"#),
            "60",
            "impossible move",
        ),
    ] {
        std::fs::write(folder.path().join("bot.sh"), &script).unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(["duel", "cpu:1", "tbp:sh bot.sh", "--games", "2", "--timeout", timeout]);
        let output = command.current_dir(folder.path()).output().unwrap();
        let (report, errors) = (
            serde_json::from_slice::<Value>(&output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        );
        assert_eq!((&report["wins"], &report["forfeits"]), (&json!([2, 0]), &json!([0, 2])), "{script}");
        assert!(errors.contains("forfeits game 2") && errors.contains(reason), "{script}: {errors}");
    }
}
