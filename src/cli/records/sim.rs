//! `cairnfall sim`: the rules with no clock, for scripts and for checking them against other engines.

use super::questions::{Fields, answer_each, position};
use anyhow::Context;
use cairnfall_rules::{Action, Board, BoardRules, Event, Facing, Kind, Piece, Spin};
use serde::Serialize;
use std::io::{self, BufRead, Write};

pub const MOVES: [(&str, Action); 8] = [
    ("left", Action::Left),
    ("right", Action::Right),
    ("cw", Action::Clockwise),
    ("ccw", Action::Anticlockwise),
    ("half", Action::Half),
    ("down", Action::SoftDrop),
    ("hold", Action::Hold),
    ("drop", Action::HardDrop),
];

#[derive(Serialize)]
struct Answer {
    rows: Vec<String>,
    piece: Option<PieceAnswer>,
    hold: Option<Kind>,
    score: u64,
    over: bool,
    locks: Vec<LockAnswer>,
}

#[derive(Serialize)]
struct PieceAnswer {
    kind: Kind,
    facing: Facing,
    cells: [(i32, i32); 4],
}

#[derive(Serialize)]
struct LockAnswer {
    rows: u8,
    spin: Spin,
    score: u64,
    attack: u32,
}

pub fn run(input: impl BufRead, output: impl Write) -> io::Result<()> {
    answer_each("sim", input, output, answer)
}

fn answer(mut fields: Fields) -> anyhow::Result<Answer> {
    let (position, rules) = (position(&mut fields)?, fields.rules()?);
    let seed = fields.numbers("seed", "a whole number")?.unwrap_or(0);
    let moves = fields.words("moves", |letter| letter == ',' || letter.is_whitespace())?;
    let moves: Vec<Action> =
        moves.iter().filter(|name| !name.is_empty()).map(|name| action(name)).collect::<Result<_, _>>()?;
    fields.warn_of_the_rest();
    Ok(play(Board::under(rules, BoardRules::default(), &position, seed), &moves))
}

fn play(mut board: Board, moves: &[Action]) -> Answer {
    let mut locks = Vec::new();
    for &action in moves {
        board.apply(action, &mut |event| {
            if let Event::Locked(lock) = event {
                let (rows, spin) = (lock.clear.rows, lock.clear.spin);
                locks.push(LockAnswer { rows, spin, score: lock.score, attack: lock.attack });
            }
        });
    }
    let describe =
        |piece: Piece| PieceAnswer { kind: piece.kind, facing: piece.facing, cells: piece.sorted_cells() };
    Answer {
        rows: board.well().to_rows(),
        piece: board.piece().map(describe),
        hold: board.hold(),
        score: board.tally().score,
        over: board.is_over(),
        locks,
    }
}

fn action(name: &str) -> anyhow::Result<Action> {
    let known = MOVES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    let names = || MOVES.map(|(name, _)| name).join(" ");
    known
        .map(|(_, action)| action)
        .with_context(|| format!("{name:?} is not a move; the moves are {}.", names()))
}
