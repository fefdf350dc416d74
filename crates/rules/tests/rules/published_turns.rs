//! Reads `../shared/cases/turns.jsonl`, which is outside the project, and skips when it is absent.

use cairnfall_rules::{Facing, Kind, Piece, Spin, Turn, Well};
use serde::Deserialize;

type Cells = [(i32, i32); 4];

#[derive(Deserialize)]
struct Case {
    rows: Vec<String>,
    piece: Kind,
    facing: Facing,
    cells: Cells,
    turn: String,
    result: Option<Place>,
    kick: Option<u8>,
    spin: Option<Spin>,
}

#[derive(Deserialize)]
struct Place {
    facing: Facing,
    cells: Cells,
}

#[test]
fn turns_on_boards_that_players_published_come_out_as_in_another_engine() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/cases/turns.jsonl");
    let Ok(cases) = std::fs::read_to_string(path) else {
        return eprintln!("Skipped: {path} is absent.");
    };
    for line in cases.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let piece_at = |facing, cells| Piece::from_cells(case.piece, facing, cells).unwrap();
        let turn = match case.turn.as_str() {
            "cw" => Turn::Clockwise,
            "ccw" => Turn::Anticlockwise,
            other => panic!("{other} is no turn"),
        };
        let turned = Well::from_rows(&case.rows).unwrap().turn(piece_at(case.facing, case.cells), turn);
        let expected = case.result.map(|place| piece_at(place.facing, place.cells));
        assert_eq!(turned.map(|turned| (turned.piece, turned.kick)), expected.zip(case.kick), "{line}");
        assert_eq!(
            turned.map(|turned| turned.spin).unwrap_or_default(),
            case.spin.unwrap_or_default(),
            "{line}"
        );
    }
    assert!(cases.lines().count() > 200);
}
