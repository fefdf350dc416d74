//! How wide text is, and how much of it fits.

use super::runs::{ISOLATE_MARKS, Run, head, is_own, runs};
use super::{Text, system};
use crate::draw::font::Glyph;
use crate::platform::lettering::starts_right_to_left;
use unicode_segmentation::UnicodeSegmentation;

/// How many graphemes of a run are measured at first, to see whether it fits.
const FIRST_TRY: usize = 16;

impl Text {
    pub fn width(self, text: &str) -> f32 {
        self.ems(text) * self.size
    }

    /// How far from the left end of `text` a caret at this byte offset stands.
    pub fn caret(self, text: &str, offset: usize) -> f32 {
        let before = self.ems(&text[..offset]);
        let is_backwards = starts_right_to_left(text) && !text.contains(ISOLATE_MARKS);
        let ems = if is_backwards { self.ems(text) - before } else { before };
        ems.max(0.0) * self.size
    }

    /// The width at size 1.
    pub(super) fn ems(self, text: &str) -> f32 {
        self.own_ems(text).unwrap_or_else(|| runs(text).map(|run| self.run_ems(run)).sum()) - self.tracking
    }

    /// Tracking follows a run of the system's, and never parts its letters, which may be joined.
    pub(super) fn run_ems(self, run: Run) -> f32 {
        let own = if run.is_own { self.own_ems(run.text) } else { None };
        own.unwrap_or_else(|| system::measured(run.text, self.heavy).ems + self.tracking)
    }

    fn own_ems(self, text: &str) -> Option<f32> {
        text.chars().map(|letter| self.letter_ems(letter)).sum()
    }

    pub(super) fn letter_ems(self, letter: char) -> Option<f32> {
        let measured = if self.tabular && letter.is_ascii_digit() { '6' } else { letter };
        Some(Glyph::find(measured, self.heavy)?.advance() + self.tracking)
    }

    /// The byte offset of the first grapheme that does not fit in `room`.
    pub(super) fn overflow(self, text: &str, room: f32) -> Option<usize> {
        let mut spare = room / self.size + self.tracking;
        let own_overflow = |text: &str, spare: &mut f32| {
            text.char_indices().find_map(|(offset, letter)| {
                *spare -= self.letter_ems(letter)?;
                (*spare < 0.0).then_some(offset)
            })
        };
        if is_own(text) {
            return own_overflow(text, &mut spare);
        }
        for run in runs(text) {
            let overflow = if run.is_own {
                own_overflow(run.text, &mut spare)
            } else {
                self.system_overflow(run, &mut spare)
            };
            if let Some(offset) = overflow {
                return Some(run.start + offset);
            }
        }
        Some(head(text).len()).filter(|&length| length < text.len())
    }

    /// Letters change shape beside each other, so beginnings of the run are measured whole: ever longer ones
    /// until one overflows, and then by halves. The cost follows the room, not the length of the run.
    fn system_overflow(self, run: Run, spare: &mut f32) -> Option<usize> {
        let offset = |count: usize| run.text.graphemes(true).take(count).map(str::len).sum::<usize>();
        let ems = |end: usize| self.run_ems(Run { text: &run.text[..end], ..run });
        let (mut fitting, mut too_many) = (0, FIRST_TRY);
        loop {
            let end = offset(too_many);
            let width = ems(end);
            if width > *spare {
                break;
            }
            if end == run.text.len() {
                *spare -= width;
                return None;
            }
            (fitting, too_many) = (too_many, 2 * too_many);
        }
        while too_many - fitting > 1 {
            let middle = fitting.midpoint(too_many);
            if ems(offset(middle)) > *spare { too_many = middle } else { fitting = middle }
        }
        Some(offset(fitting))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_take_no_room_and_unbreakable_spaces_take_that_of_a_space() {
        assert_eq!(Text::BODY.width("\u{2068}a\u{202e}\u{2069}"), Text::BODY.width("a"));
        assert_eq!(Text::BODY.width("\u{a0}\u{202f}"), Text::BODY.width("  "));
    }

    #[test]
    fn a_decomposed_name_is_as_wide_as_a_composed_one() {
        let [composed, decomposed] = ["Zoë", "Zoe\u{308}"].map(|name| Text::BODY.width(name));
        assert!((composed - decomposed).abs() < 1.0, "{composed} and {decomposed}");
    }

    #[test]
    fn tracking_stays_out_of_joined_letters() {
        assert!((Text::BODY.tracked(0.5).width("ليلى") - Text::BODY.width("ليلى")).abs() < 0.01);
    }

    #[test]
    fn the_caret_moves_leftwards_through_hebrew() {
        let caret = |text: &str, offset| Text::BODY.caret(text, offset);
        assert_eq!([caret("דוד", 0), caret("דוד", 6)], [Text::BODY.width("דוד"), 0.0]);
        assert_eq!([caret("abc", 0), caret("abc", 3)], [0.0, Text::BODY.width("abc")]);
    }
}
