//! `cairnfall solve`: the moves of a perfect clear, in the words of `sim`.

use super::questions::{Fields, answer_each, position};
use super::sim::MOVES;
use anyhow::{Context, bail};
use cairnfall_bot::perfect::{self, Finder, Limit, MAX_NODES, MAX_ROWS, Moves, Outcome, Terms};
use cairnfall_rules::{Action, Board, BoardRules};
use serde::Serialize;
use std::io::{self, BufRead, Write};
use std::num::NonZeroU64;

#[derive(Serialize)]
struct Answer {
    moves: Option<Vec<&'static str>>,
}

pub fn run(input: impl BufRead, output: impl Write) -> io::Result<()> {
    answer_each("solve", input, output, answer)
}

fn answer(mut fields: Fields) -> anyhow::Result<Answer> {
    let (position, rules) = (position(&mut fields)?, fields.rules()?);
    let seed = fields.numbers("seed", "a whole number")?.unwrap_or(0);
    let height: Option<NonZeroU64> = fields.numbers("height", "a whole number from 1")?;
    let rows = height.map(|height| height.get().try_into().unwrap_or(u32::MAX));
    let half_turns = fields.flag("half_turns")?.unwrap_or(true);
    fields.warn_of_the_rest();
    let way = match Finder::under(&rules, &position, Terms { rows, moves: Moves::all(half_turns) }).finish() {
        Outcome::Found(way) => way,
        Outcome::Impossible => return Ok(Answer { moves: None }),
        Outcome::Refused(Limit::Rows) => {
            bail!("That would take a search of more than {MAX_ROWS} rows, which is the limit.")
        }
        Outcome::Refused(Limit::Nodes) => bail!(
            "The search reached its limit of {} million placements with no answer; try a lower \"height\".",
            MAX_NODES / 1_000_000
        ),
    };
    let board = Board::under(rules, BoardRules { half_turns, ..BoardRules::default() }, &position, seed);
    let actions = perfect::actions(&board, &way).context("A way was found, but not the moves for it.")?;
    Ok(Answer { moves: Some(words(board, &actions)) })
}

/// `sim` has no word for a held key, so that is spelt out a cell at a time.
fn words(mut board: Board, actions: &[Action]) -> Vec<&'static str> {
    let mut words = Vec::new();
    for &action in actions {
        let step = match action {
            Action::LeftWall => Action::Left,
            Action::RightWall => Action::Right,
            Action::ToFloor => Action::SoftDrop,
            _ => action,
        };
        while board.apply(step, &mut |_| {}) {
            words.extend(MOVES.into_iter().find(|&(_, known)| known == step).map(|(word, _)| word));
            if step == action {
                break;
            }
        }
    }
    words
}
