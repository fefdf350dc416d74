//! `cairnfall sim`, `solve`, `fumen`, `replay` and `rules`, run as a script would run them.

use cairnfall_rules::{Facing, Kind, Piece};
use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Output, Stdio};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/records/tests/samples");
const OUTSIDE_CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/cases");

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cairnfall"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

fn answers(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(arguments, input.as_ref());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn sim(question: Value) -> Value {
    answers(&["sim"], question.to_string()).remove(0)
}

fn refusal(arguments: &[&str]) -> String {
    let output = run(arguments, b"");
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap().trim_end().to_owned()
}

fn outside_cases(name: &str) -> Vec<Value> {
    let Ok(text) = std::fs::read_to_string(format!("{OUTSIDE_CASES}/{name}")) else {
        eprintln!("Skipped: the outside cases are not in {OUTSIDE_CASES}.");
        return Vec::new();
    };
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn spin_double() -> Value {
    json!({"rows": ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "queue": "IO", "level": 1,
        "piece": {"kind": "T", "facing": "east", "cells": [[4, 0], [4, 1], [4, 2], [5, 1]]}, "moves": ["cw", "drop"]})
}

#[test]
fn sim_scores_a_t_spin_double() {
    let expected = json!({"rows": ["XXXX......"], "hold": null, "score": 1200, "over": false,
        "piece": {"kind": "I", "facing": "north", "cells": [[3, 19], [4, 19], [5, 19], [6, 19]]},
        "locks": [{"rows": 2, "spin": "full", "score": 1200, "attack": 4}]});
    assert_eq!(sim(spin_double()), expected);
}

#[test]
fn sim_counts_drop_points_in_the_total_alone_and_ends_at_a_top_out() {
    let answer = sim(json!({"queue": "TO", "moves": ["hold", "down", "drop"]}));
    assert_eq!(
        (&answer["hold"], &answer["score"], &answer["locks"][0]["score"]),
        (&json!("T"), &json!(37), &json!(0))
    );
    let answer = sim(json!({"seed": 3, "moves": vec!["drop"; 40]}));
    assert_eq!((&answer["over"], &answer["piece"]), (&json!(true), &Value::Null));
}

#[test]
fn sim_reads_a_line_as_people_type_it() {
    let typed = json!({"Rows": ["", "..........", "xxxx...... ", "x x x . . . x x x x", "XXXX.XXXXX"], "queue": ["i", "o"],
        "hold": null, "piece": {"kind": "t", "facing": "East", "cells": [[5.0, 1.0], ["4", "2"], [4, 1], [4, 0]]}, "moves": "CW, drop"});
    assert_eq!(answers(&["sim"], format!("\u{feff}{typed}\r\n\r\n")), [sim(spin_double())]);
}

#[test]
fn sim_answers_a_bad_line_with_its_cause_and_goes_on() {
    let endless = " ".repeat(5 << 20) + "{}";
    let cases = [
        ("{", "not JSON"),
        ("[]", "must be a JSON object"),
        (r#"{"rows":["XXX"]}"#, "Row 1 has 3 cells"),
        (r#"{"queue":"IQ"}"#, "'Q'"),
        (r#"{"level":0}"#, "\"level\" must be a whole number from 1"),
        (r#"{"moves":["up"]}"#, "\"up\" is not a move"),
        (r#"{"piece":{"kind":"T","cells":[[0,0],[1,0],[2,0],[3,0]]}}"#, "not T facing north"),
        (r#"{"rows":["X........."],"piece":{"kind":"I","cells":[[0,0],[1,0],[2,0],[3,0]]}}"#, "overlaps"),
        (&endless, "longer than 4 MiB"),
    ];
    let answers = answers(&["sim"], cases.map(|(line, _)| line).join("\n") + "\n{}");
    for ((_, cause), answer) in cases.iter().zip(&answers) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!((answers.len(), &answers[cases.len()]["over"]), (cases.len() + 1, &json!(false)));
}

#[test]
fn the_moves_of_solve_leave_the_well_empty_in_sim() {
    let six_pieces = ["X.........", "XXXX......", "XXXXX.....", "XXXXXX...."];
    let questions = [
        json!({"queue": "SZOILJTZSOT", "height": 4}),
        json!({"rows": six_pieces, "queue": "TILJSZO", "half_turns": false}),
        json!({"rows": ["XXXX..XXXX", "XXX..XXXXX"], "queue": "S"}),
        json!({"rows": ["XXXXXX...."], "queue": "Z", "hold": "I"}),
        json!({"rows": ["XXXXXX...."], "hold": "I", "seed": 9}),
        json!({"rows": vec!["XXXXXXXXX."; 20], "queue": "IIIII"}),
        json!({"rows": ["XXX...XXXX", "XXXX.XXXXX"], "piece": spin_double()["piece"]}),
    ];
    for mut question in questions {
        let moves = answers(&["solve"], question.to_string()).remove(0)["moves"].take();
        assert!(question["half_turns"] != false || !moves.to_string().contains("half"));
        question["moves"] = moves;
        assert!(question["moves"].is_array(), "{question}");
        assert_eq!(sim(question.clone())["rows"], json!([]), "{question}");
    }
}

#[test]
fn solve_reads_lines_as_sim_does_and_says_what_it_cannot_do() {
    let lines = [
        "\u{feff}{\" Rows\": \"xxxxxx....\", \"QUEUE\": \"i\", \"height\": \"1\", \"half_turns\": \"False\"}\r\n",
        r#"{"rows": ["XXXXXX...."], "queue": "O"}"#,
        r#"{"rows": ["XXXXXX...."], "queue": "I", "height": 3}"#,
        r#"{"queue": "I", "height": 99999999999}"#,
        r#"{"queue": "I", "height": 0}"#,
        r#"{"queue": "I", "half_turns": "maybe"}"#,
    ];
    let expected = [
        json!({"moves": ["right", "right", "right", "drop"]}),
        json!({"moves": null}),
        json!({"moves": null}),
        json!({"error": "That would take a search of more than 20 rows, which is the limit."}),
        json!({"error": "\"height\" must be a whole number from 1."}),
        json!({"error": "\"half_turns\" must be true or false."}),
    ];
    assert_eq!(answers(&["solve"], lines.join("\n")), expected);
}

#[test]
fn fumen_prints_the_pages_of_every_published_case() {
    assert_eq!(answers(&["fumen", "-"], "v115@bhD8PeAgH\n"), [json!({"pages": [{"rows": ["XXXX......"]}]})]);
    for case in outside_cases("fumens.jsonl") {
        assert_eq!(answers(&["fumen", case["input"].as_str().unwrap()], "")[0]["pages"], case["pages"]);
    }
    assert_eq!(refusal(&["fumen", "hello"]), "There is no fumen here: one starts with v115@.");
}

#[test]
fn fumen_takes_a_message_or_a_wrapped_fumen_as_several_words() {
    for words in ["try v115@bhA8TeAgH thanks a lot", "v115@bhA8 SeA gH - 84%"] {
        let arguments: Vec<&str> = ["fumen"].into_iter().chain(words.split(' ')).collect();
        assert_eq!(answers(&arguments, ""), [json!({"pages": [{"rows": ["X........."]}]})], "{words}");
    }
}

#[test]
fn sim_reads_a_line_of_exactly_its_limit() {
    let line = "{}".to_owned() + &" ".repeat((4 << 20) - 2);
    let answers = answers(&["sim"], format!("{line}\n{line}\r\n{line} \n{line}"));
    let refused: Vec<bool> = answers.iter().map(|answer| answer.get("error").is_some()).collect();
    assert_eq!(refused, [false, false, true, false]);
}

#[test]
fn replay_verifies_a_match_and_prints_its_rounds() {
    let report = answers(&["replay", &format!("{SAMPLES}/match-1.cairn"), "--verify"], "").remove(0);
    assert_eq!(report["players"], json!(["Ada", "CPU 1"]));
    assert_eq!(
        report["rounds"][0],
        json!({"winner": 0, "ticks": 5036, "hash": "6b73ef7c514d2b83", "attack": [13, 0], "placings": [0, 1]})
    );
}

#[test]
fn replay_verifies_a_party_and_prints_each_rounds_seats_and_placings() {
    let file = format!("{SAMPLES}/party-3.cairn");
    let report = answers(&["replay", &file, "--verify"], "").remove(0);
    assert_eq!(report["players"], json!(["Ada", "Ben", "CPU 4", "Dan"]));
    assert_eq!((&report["mode"], &report["winners"]), (&json!("battle"), &json!([1])));
    assert_eq!(report["seats"], json!([[0, 1, 2], [0, 1, 3, 2], [1, 3]]));
    assert_eq!(
        report["rounds"][1],
        json!({"winner": 3, "ticks": 1572, "hash": "d923349a4e260832", "attack": [0, 19, 55, 32], "placings": [3, 0, 2, 1]})
    );
    let link = answers(&["replay", &file, "--link", "https://example.org/"], "").remove(0);
    assert_eq!(answers(&["replay", link["link"].as_str().unwrap(), "--verify"], ""), [report]);
}

#[test]
fn replay_gives_one_result_for_a_file_its_link_and_a_note_of_the_link() {
    let file = format!("{SAMPLES}/sprint-1.cairn");
    let link = answers(&["replay", &file, "--link", "https://example.org/"], "").remove(0);
    let report = answers(&["replay", &file, "--verify"], "");
    assert_eq!((&report[0]["mode"], &report[0]["finished"]), (&json!("sprint"), &json!(true)));
    for source in [link["link"].as_str().unwrap(), &format!("{SAMPLES}/sprint-1.link")] {
        assert_eq!(answers(&["replay", source, "--verify"], ""), report);
    }
}

#[test]
fn replay_refuses_a_bad_file_in_one_sentence() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.cairn");
    let refusal = || refusal(&["replay", path.to_str().unwrap(), "--verify"]);
    assert!(refusal().starts_with("Could not read "));
    std::fs::write(&path, &std::fs::read(format!("{SAMPLES}/sprint-1.cairn")).unwrap()[..100]).unwrap();
    assert_eq!(refusal(), "This replay is cut short, so its end is missing.");
    std::fs::File::options().write(true).open(&path).unwrap().set_len(1 << 32).unwrap();
    assert_eq!(refusal(), "This replay is too large: the limit is 4 MiB.");
}

fn attacks(answer: &Value) -> Vec<u64> {
    answer["locks"].as_array().unwrap().iter().map(|lock| lock["attack"].as_u64().unwrap()).collect()
}

/// A question with `piece` walled in. Only its cells, those of `room` and the first column are empty.
fn walled_in(rules: &str, piece: Piece, room: Piece, moves: &[&str]) -> Value {
    let is_empty = |x, y| x == 0 || piece.cells().contains(&(x, y)) || room.cells().contains(&(x, y));
    let row = |y| String::from_iter((0..10).map(|x| if is_empty(x, y) { '.' } else { 'X' }));
    json!({"rules": rules, "rows": Vec::from_iter((0..12).rev().map(row)), "moves": moves,
        "piece": {"kind": piece.kind, "facing": piece.facing, "cells": piece.cells()}})
}

fn sim_each(questions: &[Value]) -> Vec<Value> {
    answers(&["sim"], Vec::from_iter(questions.iter().map(Value::to_string)).join("\n"))
}

#[test]
fn sim_attacks_by_the_rules_that_it_is_given() {
    let quads = |count: usize, rules: Value| {
        let mut rows = vec![".XXXXXXXXX"; 4 * count + 1];
        rows.push("X.XXXXXXXX");
        // Each I goes down to the row that is never cleared, and the last clears only one.
        json!({"rules": rules, "rows": rows, "queue": "IIIIIII", "moves": "cw left left left left left drop ".repeat(count + 1)})
    };
    let own = json!({"Preset": "surge", "charge_from": 2, "quad": "8"});
    let answers = sim_each(&[
        quads(3, "standard".into()),
        quads(3, " Surge".into()),
        quads(3, own),
        json!({"rules": {"previews": 9}}),
    ]);
    assert_eq!(attacks(&answers[0]), [4, 5, 6, 1]);
    assert_eq!(attacks(&answers[1]), [5, 7, 8, 1], "4, 6 and 7, and each digs");
    assert_eq!(attacks(&answers[2]), [9, 12, 14, 3]);
    assert_eq!(answers[3]["error"], "In the rules, \"previews\" must be a whole number from 0 to 5.");

    let mut without_garbage = quads(3, "surge".into());
    without_garbage["rows"] =
        serde_json::from_str(&without_garbage["rows"].to_string().replace('X', "J")).unwrap();
    assert_eq!(attacks(&sim(without_garbage)), [4, 6, 7, 1]);
}

#[test]
fn under_surge_any_piece_that_turns_into_a_tight_place_has_spun() {
    let questions = |rules| {
        [Kind::I, Kind::O, Kind::S, Kind::Z, Kind::J, Kind::L].map(|kind| {
            let piece = Piece::spawn(kind).moved(0, -14);
            walled_in(rules, piece, Piece { facing: Facing::East, ..piece }, &["cw", "drop"])
        })
    };
    for (rules, spin) in [("surge", "mini"), ("standard", "none")] {
        sim_each(&questions(rules))
            .iter()
            .for_each(|answer| assert_eq!(answer["locks"][0]["spin"], spin, "{answer}"));
    }
}

#[test]
fn under_surge_an_i_kicks_the_same_either_way_round() {
    use Facing::{East, North, South, West};
    let table: [(_, _, _, &[(i8, i8)]); 12] = [
        (North, East, "cw", &[(1, 0), (-2, 0), (-2, -1), (1, 2)]),
        (East, North, "ccw", &[(-1, 0), (2, 0), (-1, -2), (2, 1)]),
        (East, South, "cw", &[(-1, 0), (2, 0), (-1, 2), (2, -1)]),
        (South, East, "ccw", &[(-2, 0), (1, 0), (-2, 1), (1, -2)]),
        (South, West, "cw", &[(2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (West, South, "ccw", &[(1, 0), (-2, 0), (1, 2), (-2, -1)]),
        (West, North, "cw", &[(1, 0), (-2, 0), (1, -2), (-2, 1)]),
        (North, West, "ccw", &[(-1, 0), (2, 0), (2, -1), (-1, 2)]),
        (North, South, "half", &[(0, 1)]),
        (South, North, "half", &[(0, -1)]),
        (East, West, "half", &[(1, 0)]),
        (West, East, "half", &[(-1, 0)]),
    ];
    let (mut questions, mut expected) = (Vec::new(), Vec::new());
    for (from, to, turn, kicks) in table {
        let piece = Piece { facing: from, ..Piece::spawn(Kind::I).moved(0, -14) };
        for &(right, up) in kicks {
            let kicked = Piece { facing: to, ..piece }.moved(right, up);
            questions.push(walled_in("surge", piece, kicked, &[turn]));
            expected.push(json!({"kind": "I", "facing": to, "cells": kicked.sorted_cells()}));
        }
    }
    assert_eq!(Vec::from_iter(sim_each(&questions).iter().map(|answer| answer["piece"].clone())), expected);
}

#[test]
fn solve_keeps_to_the_rules_that_it_is_given() {
    let question = |rules| json!({"rows": ["XXXXXX...."], "queue": "OI", "rules": rules}).to_string();
    let answers = answers(&["solve"], [json!("surge"), json!({"hold": false})].map(question).join("\n"));
    assert_eq!((&answers[0]["moves"][0], &answers[1]["moves"]), (&json!("hold"), &Value::Null));
}

#[test]
fn rules_prints_a_file_to_edit_and_reads_it_back_from_a_file_or_a_link() {
    let printed = |arguments: &[&str]| String::from_utf8(run(arguments, b"").stdout).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&printed(&["rules", "Surge"])).unwrap()["spins"], "all");
    let file = format!("{SAMPLES}/rules-1.json");
    let link = answers(&["rules", &file, "--link", "https://example.org/"], "").remove(0)["link"].take();
    assert_eq!(printed(&["rules", link.as_str().unwrap()]), std::fs::read_to_string(&file).unwrap());
    assert!(refusal(&["rules", "serge"]).ends_with("the presets are standard, surge, gentle."));
    assert!(refusal(&["rules", &format!("{SAMPLES}/sprint-1.cairn")]).ends_with("not UTF-8 text."));
}

#[test]
fn a_verified_replay_says_its_rules() {
    let verified = |name| answers(&["replay", &format!("{SAMPLES}/{name}.cairn"), "--verify"], "").remove(0);
    let own = json!({"preset": "gentle", "lock_delay": 77, "randomizer": "double_bag"});
    assert_eq!(
        [&verified("sprint-1")["rules"], &verified("own-rules-5")["rules"]],
        [&json!("standard"), &own]
    );
    assert_eq!(verified("mixed-party-5")["rules_by_round"], json!(["standard", "surge", own, own]));
}
