//! Positions as `sim` and `solve` read them: a JSON object a line, as people and other programs write it.

use crate::cli::lines::{Lines, TooLong};
use anyhow::{Context, anyhow, bail, ensure};
use cairnfall_records::Rulebook;
use cairnfall_rules::{Kind, Piece, Position, RuleSet, Well};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use std::io::{self, BufRead, Write};

const MAX_LINE_BYTES: usize = 4 << 20;

/// Answers each line as it arrives. Blank lines get no answer.
pub fn answer_each<Answer: Serialize>(
    command: &'static str,
    input: impl BufRead,
    mut output: impl Write,
    answer: fn(Fields) -> anyhow::Result<Answer>,
) -> io::Result<()> {
    let mut lines = Lines::new(input, MAX_LINE_BYTES);
    while let Some(line) = lines.next()? {
        let line = line.map_err(|TooLong| anyhow!("The line is longer than {} MiB.", MAX_LINE_BYTES >> 20));
        match line.and_then(|line| question(command, &line)?.map(answer).transpose()) {
            Ok(None) => {}
            Ok(Some(answer)) => writeln!(output, "{}", serde_json::to_string(&answer)?)?,
            Err(error) => writeln!(output, "{}", json!({ "error": format!("{error:#}") }))?,
        }
    }
    Ok(())
}

fn question(command: &'static str, line: &[u8]) -> anyhow::Result<Option<Fields>> {
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.context("The line is not UTF-8 text.")?.trim_start_matches('\u{feff}').trim();
    if text.is_empty() {
        return Ok(None);
    }
    Fields::of(command, serde_json::from_str(text).context("The line is not JSON")?, "The line").map(Some)
}

pub fn position(fields: &mut Fields) -> anyhow::Result<Position> {
    let well = Well::from_rows(&fields.words("rows", |letter| letter == '\n')?)?;
    let piece = fields.take("piece", "an object")?.map(|value| piece(fields.command, value)).transpose()?;
    ensure!(
        piece.is_none_or(|piece| well.fits(piece)),
        "The piece overlaps a filled cell or is outside the well."
    );
    let level = fields.numbers("level", "a whole number from 1")?.map_or(1, std::num::NonZeroU32::get);
    let (hold, queue) = (fields.kinds("hold")?, fields.kinds("queue")?);
    ensure!(hold.len() <= 1, "\"hold\" must be one piece.");
    Ok(Position { well, piece, hold: hold.first().copied(), queue, level })
}

fn piece(command: &'static str, value: Value) -> anyhow::Result<Piece> {
    let mut fields = Fields::of(command, value, "\"piece\"")?;
    let [kind] = fields.kinds("kind")?[..] else { bail!("The piece needs a \"kind\": one of IOTSZJL.") };
    let facing: String = fields.take("facing", "text")?.unwrap_or_else(|| "north".into());
    let name = facing.trim().to_lowercase();
    let facing = serde_json::from_value(name.as_str().into())
        .map_err(|_| anyhow!("{facing:?} is not a facing; use north, east, south or west."))?;
    let cells = fields.numbers("cells", "four [x, y] pairs of whole numbers")?;
    let cells = cells.context("The piece needs \"cells\": four [x, y] pairs.")?;
    fields.warn_of_the_rest();
    Piece::from_cells(kind, facing, cells)
        .with_context(|| format!("Those cells are not {} facing {name} inside the well.", kind.letter()))
}

fn make_whole(value: &mut Value) {
    if let Value::Array(items) = value {
        return items.iter_mut().for_each(make_whole);
    }
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    if let Ok(whole) = text.trim().trim_end_matches(".0").parse::<u64>() {
        *value = whole.into();
    }
}

/// An object's fields that have not been read yet. Letter case does not matter, and null is as good as absent.
pub struct Fields {
    command: &'static str,
    unread: Map<String, Value>,
}

impl Fields {
    fn of(command: &'static str, value: Value, subject: &str) -> anyhow::Result<Self> {
        let Value::Object(fields) = value else { bail!("{subject} must be a JSON object.") };
        let given = fields.into_iter().filter(|(_, value)| !value.is_null());
        Ok(Self { command, unread: given.map(|(name, value)| (name.trim().to_lowercase(), value)).collect() })
    }

    fn take<T: DeserializeOwned>(&mut self, name: &str, expected: &str) -> anyhow::Result<Option<T>> {
        let value = self.unread.remove(name).map(serde_json::from_value).transpose();
        value.map_err(|_| anyhow!("\"{name}\" must be {expected}."))
    }

    /// As [`Self::take`], where other programs may have written 4 as `4.0` or `"4"`.
    pub fn numbers<T: DeserializeOwned>(&mut self, name: &str, expected: &str) -> anyhow::Result<Option<T>> {
        self.unread.get_mut(name).into_iter().for_each(make_whole);
        self.take(name, expected)
    }

    /// Other programs may have written true as `"true"` or 1.
    pub fn flag(&mut self, name: &str) -> anyhow::Result<Option<bool>> {
        let Some(value) = self.unread.remove(name) else { return Ok(None) };
        match value.as_str().map_or_else(|| value.to_string(), str::to_lowercase).trim() {
            "true" | "1" => Ok(Some(true)),
            "false" | "0" => Ok(Some(false)),
            _ => bail!("\"{name}\" must be true or false."),
        }
    }

    /// A preset's name, an object as in a rules file, or a rules link.
    pub fn rules(&mut self) -> anyhow::Result<RuleSet> {
        let book = self.unread.remove("rules").as_ref().map(Rulebook::from_value).transpose()?;
        Ok(book.unwrap_or_default().rules)
    }

    /// A list of strings, or one string that is split into them.
    pub fn words(&mut self, name: &str, is_separator: fn(char) -> bool) -> anyhow::Result<Vec<String>> {
        let words: Vec<String> = match self.unread.get(name) {
            Some(Value::String(_)) => self.take(name, "text")?.into_iter().collect(),
            _ => self.take(name, "text or a list of text")?.unwrap_or_default(),
        };
        Ok(words.iter().flat_map(|text| text.split(is_separator)).map(str::to_owned).collect())
    }

    fn kinds(&mut self, name: &str) -> anyhow::Result<Vec<Kind>> {
        let letters = self.words(name, |letter| letter == ',' || letter.is_whitespace())?.concat();
        let kind = |letter| {
            Kind::from_letter(letter)
                .with_context(|| format!("\"{name}\" holds {letter:?}, but a piece is one of IOTSZJL."))
        };
        letters.chars().map(kind).collect()
    }

    /// A case may carry notes of its own, but a misspelt field must not pass in silence.
    pub fn warn_of_the_rest(self) {
        for name in self.unread.keys() {
            eprintln!("The field {name:?} means nothing to {}, and was ignored.", self.command);
        }
    }
}
