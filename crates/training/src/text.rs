//! A challenge as a person writes it. `docs/challenges.md` has the form.

use crate::{Attempt, Challenge, Feat, Flaw, Goal, Outline, Volley};
use cairnfall_bot::presses_to;
use cairnfall_rules::{Action, Cell, Facing, Kind, Piece, Spin, VISIBLE_HEIGHT, WIDTH};
use std::str::FromStr;

/// In the order of [`Action::ALL`].
const PRESSES: [&str; 11] = ["<", ">", "<<", ">>", "cw", "ccw", "180", "v", "vv", "drop", "hold"];

/// Why text is not a challenge. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    #[error("Line {line} is not understood.")]
    Line { line: usize },
    #[error("The solution cannot play '{word}'.")]
    Move { word: String },
    #[error(transparent)]
    Flaw(#[from] Flaw),
}

impl FromStr for Challenge {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let (mut challenge, mut rows, mut moves) = (Self::default(), Vec::new(), Vec::new());
        for (line, text) in (1..).zip(text.lines().map(str::trim)) {
            match text.split_once(':') {
                _ if text.is_empty() || text.starts_with('#') => {}
                Some(("solution", words)) => {
                    moves.extend(words.split([' ', ',']).filter(|word| !word.is_empty()))
                }
                Some((key, value)) => challenge.set(key, value.trim()).ok_or(TextError::Line { line })?,
                None => rows.push((line, text)),
            }
        }
        for (y, &(line, row)) in rows.iter().rev().enumerate() {
            challenge.read_row(y, row).ok_or(TextError::Line { line })?;
        }
        challenge.flaw().map_or(Ok(()), Err)?;
        let mut attempt = Attempt::new(&challenge.still());
        for word in moves {
            let played = attempt.outcome().is_none().then(|| play(&mut attempt, word)).flatten();
            challenge.solution.extend(played.ok_or_else(|| TextError::Move { word: word.to_owned() })?);
        }
        Ok(challenge)
    }
}

impl Challenge {
    /// The pieces that `text` names, in any case, with any spaces or commas. The error is a letter that is none.
    pub fn read_queue(text: &str) -> Result<Vec<Kind>, char> {
        let letters = text.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
        letters.map(|letter| Kind::from_letter(letter).ok_or(letter)).collect()
    }

    fn set(&mut self, key: &str, value: &str) -> Option<()> {
        let mut items = value.split(',').map(|item| item.split_whitespace().collect::<Vec<_>>());
        match (key, value) {
            ("title", _) => self.title = value.to_owned(),
            ("queue", _) => self.queue = Self::read_queue(value).ok()?,
            ("hold", "yes" | "no") => self.may_hold = value == "yes",
            ("hold", _) => self.held = Some(Kind::from_letter(value.parse().ok()?)?),
            ("gravity", _) => self.gravity = number(value)?,
            ("streak", _) => self.streak = number::<u8>(value)?.into(),
            ("goal", _) => self.goals = items.map(|words| goal(&words)).collect::<Option<_>>()?,
            ("stars", _) => {
                self.stars = [feat(&items.next()?)?, feat(&items.next()?)?];
                items.next().is_none().then_some(())?
            }
            ("limit", _) => items.try_for_each(|words| self.set_limit(&words))?,
            ("garbage", _) => {
                for words in items {
                    let [rows, "hole", hole, "after", after] = words[..] else { return None };
                    self.garbage.push(Volley {
                        rows: number(rows)?,
                        hole: number(hole)?,
                        after: number(after)?,
                    });
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn set_limit(&mut self, words: &[&str]) -> Option<()> {
        match words {
            ["pieces", most] => self.limits.pieces = Some(number(most)?),
            ["seconds", most] => self.limits.seconds = Some(number(most)?),
            ["height", most] => self.limits.height = Some(number(most)?),
            ["no", "holes"] => self.limits.no_holes = true,
            ["finesse"] => self.limits.finesse = true,
            _ => return None,
        }
        Some(())
    }

    fn read_row(&mut self, y: usize, row: &str) -> Option<()> {
        (row.len() == WIDTH && y < VISIBLE_HEIGHT).then_some(())?;
        for (x, letter) in row.chars().enumerate() {
            let outline = |kind| Outline { x: x as u8, y: y as u8, kind };
            match letter {
                '.' => {}
                'X' => self.well.fill(x, y, Cell::Garbage),
                '?' => self.outlines.push(outline(None)),
                'a'..='z' => self.outlines.push(outline(Some(Kind::from_letter(letter)?))),
                _ => self.well.fill(x, y, Cell::Piece(Kind::from_letter(letter)?)),
            }
        }
        Some(())
    }
}

fn number<T: TryFrom<u32>>(word: &str) -> Option<T> {
    word.parse::<u32>().ok()?.try_into().ok()
}

fn goal(words: &[&str]) -> Option<Goal> {
    Some(match *words {
        ["rows", count] => Goal::Rows(number(count)?),
        ["garbage", count] => Goal::Garbage(number(count)?),
        ["perfect"] => Goal::PerfectClear,
        ["combo", count] => Goal::Combo(number(count)?),
        ["b2b", count] => Goal::BackToBack(number(count)?),
        ["cancel", count] => Goal::Cancel(number(count)?),
        ["outlines"] => Goal::Outlines,
        ["place"] => Goal::Place,
        [name, rows, ref times @ ..] => Goal::Clear {
            rows: if rows == "any" { 0 } else { number(rows)? },
            spin: match name {
                "clear" => Spin::None,
                "mini" => Spin::Mini,
                "tspin" => Spin::Full,
                _ => return None,
            },
            times: match times {
                [] => 1,
                [times] => number(times.strip_prefix('x')?)?,
                _ => return None,
            },
        },
        _ => return None,
    })
}

fn feat(words: &[&str]) -> Option<Feat> {
    Some(match words {
        ["no", "undo"] => Feat::NoUndo,
        ["no", "hold"] => Feat::NoHold,
        ["finesse"] => Feat::Finesse,
        ["pieces", most] => Feat::Pieces(number(most)?),
        ["seconds", most] => Feat::Seconds(number(most)?),
        ["attack", least] => Feat::Attack(number(least)?),
        _ => return None,
    })
}

/// Plays one press or one placement, and returns the actions that it took.
fn play(attempt: &mut Attempt, word: &str) -> Option<Vec<Action>> {
    if let Some(index) = PRESSES.iter().position(|&press| press == word) {
        attempt.play(&Action::ALL[index..=index]);
        return Some(vec![Action::ALL[index]]);
    }
    let (head, row) = word.split_once('@').map_or((word, None), |(head, row)| (head, Some(row)));
    let &[kind, facing, column @ b'0'..=b'9'] = head.as_bytes() else { return None };
    let kind = Kind::from_letter(kind.into())?;
    let facing = Facing::ALL[b"nesw".iter().position(|&letter| letter == facing)?];
    let hold = (attempt.board().piece()?.kind != kind).then_some(Action::Hold);
    attempt.play(hold.as_slice());

    let (board, shape) = (attempt.board(), Piece { kind, facing, x: 0, y: 0 });
    let lowest = row.map_or(Some(VISIBLE_HEIGHT as i8), number)?;
    let left = shape.sorted_cells()[0].0 as i8;
    let target = shape.moved((column - b'0') as i8 - left, lowest - shape.lowest_row() as i8);
    let spins: &[Spin] =
        if kind == Kind::T && row.is_some() { &[Spin::Full, Spin::Mini, Spin::None] } else { &[Spin::None] };
    let target = if row.is_some() { target } else { board.well().landing(target) };
    let mut presses = spins.iter().find_map(|&spin| presses_to(board, target, spin))?;
    presses.push(Action::HardDrop);
    attempt.play(&presses);
    Some(hold.into_iter().chain(presses).collect())
}
