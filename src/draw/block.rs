//! A label whose length depends on the language: it shrinks a little, and then takes more lines.

use super::{Canvas, Text};
use macroquad::math::Rect;

/// A line shrinks this far before it wraps, and further only to keep a word whole.
const EASY_SHRINK: f32 = 0.85;
const LEAST_POINTS: f32 = 9.5;
/// Line pitch, in ems.
const LEADING: f32 = 1.2;
/// From here on, Unicode holds the scripts whose lines may break between any two letters.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

pub struct Block<'a> {
    lines: Vec<&'a str>,
    style: Text,
    splits_a_word: bool,
}

impl<'a> Block<'a> {
    pub fn new(text: &'a str, style: Text, width: f32) -> Self {
        let whole = style.width(text);
        if whole * EASY_SHRINK <= width && !text.contains('\n') {
            return Self { lines: vec![text], style, splits_a_word: false };
        }
        // Sizes are rounded to pixels when they are drawn, so a word gets a little to spare.
        let needed = 0.98 * width / longest_word(text, style);
        let least = (LEAST_POINTS / style.points()).min(EASY_SHRINK);
        let at = |shrink: f32| {
            let style = style.scaled(shrink.min(needed).max(least));
            Self { lines: style.wrap(text, width), style, splits_a_word: needed < 0.98 * least }
        };
        // Two small lines fit a row where three larger ones would stretch it, and one leaves no letter by itself.
        let easy = at(EASY_SHRINK);
        let most_lines = if matches!(easy.lines[..], [_, last] if last.chars().count() == 1) { 1 } else { 2 };
        let tight =
            (easy.lines.len() > most_lines).then(|| at(0.75)).filter(|tight| tight.lines.len() <= most_lines);
        tight.unwrap_or(easy)
    }

    /// Whether `text` would keep its size and its words whole, on two lines at most.
    pub fn sits_easily(text: &str, style: Text, width: f32) -> bool {
        let style = style.scaled(EASY_SHRINK);
        longest_word(text, style) <= width && style.wrap(text, width).len() <= 2
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * LEADING * self.style.points()
    }

    /// In the middle of `area`, from top to bottom.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let pitch = LEADING * self.style.points();
        let top = area.center().y - self.height() / 2.0;
        for (index, line) in self.lines.iter().enumerate() {
            canvas.text_in(line, Rect { y: top + index as f32 * pitch, h: pitch, ..area }, self.style);
        }
        if let Some(line) = canvas.lines.last_mut().filter(|_| self.splits_a_word) {
            (line.text, line.is_cut) = (self.lines.concat(), true);
        }
    }
}

fn longest_word(text: &str, style: Text) -> f32 {
    let words = text.split(|letter| matches!(letter, ' ' | '\n' | FIRST_IDEOGRAPH..));
    words.flat_map(|word| word.split_inclusive('-')).fold(1.0, |most, word| style.width(word).max(most))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_shrinks_then_wraps_and_splits_a_word_only_as_a_last_resort() {
        let label = "Freund einladen";
        let lines = |share: f32| {
            let block = Block::new(label, Text::BODY, share * Text::BODY.width(label));
            (block.lines, block.splits_a_word)
        };
        assert_eq!(lines(0.9), (vec![label], false));
        assert_eq!(lines(0.8), (vec!["Freund", "einladen"], false));
        assert_eq!(lines(0.4), (vec!["Freund", "einladen"], false));
        assert!(lines(0.2).1);
        let label = "Combo 2";
        assert_eq!(Block::new(label, Text::BODY, 0.8 * Text::BODY.width(label)).lines, [label]);
    }
}
