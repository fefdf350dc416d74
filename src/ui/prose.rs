//! Text in a pane.

use super::{PADDING, Ui};
use crate::draw::{Figure, Text, square, theme};
use crate::platform::reader::Role;
use crate::words;
use macroquad::math::{Rect, vec2};

const TABLE_ROW: f32 = 17.0;

impl Ui {
    /// Text in any style, wrapped to the pane.
    pub fn prose(&mut self, text: &str, style: Text) {
        let lines = style.wrap(text, self.row_width());
        let area = self.row(lines.len() as f32 * style.line_height());
        self.note_text(Role::Text, text, area);
        for (index, line) in lines.into_iter().enumerate() {
            let place =
                Rect { y: area.y + index as f32 * style.line_height(), h: style.line_height(), ..area };
            self.canvas.text(line, style.anchor_in(place), style);
        }
    }

    pub fn paragraph(&mut self, text: &str) {
        self.prose(text, Text::BODY.size(15.0));
    }

    /// The one figure that a result is about.
    pub fn headline(&mut self, text: &str) {
        let area = self.row(42.0);
        self.note_text(Role::Text, text, area);
        self.canvas.text_in(
            text,
            Rect { h: 36.0, ..area },
            Text::sized(44.0).heavy().centered().color(theme::ACCENT),
        );
    }

    /// Short phrases under a headline, as many to a line as fit whole.
    pub fn remarks(&mut self, phrases: &[String]) {
        let style = Text::NOTE.size(15.0).centered();
        let lines = pack(phrases, |line| style.width(line) <= self.row_width());
        self.prose(&lines.join("\n"), style);
    }

    /// Small print.
    pub fn note(&mut self, text: &str) {
        self.prose(text, Text::NOTE);
    }

    /// Starts a part of a long page.
    pub fn heading(&mut self, text: &str) {
        let area = self.row(24.0);
        self.note_text(Role::Heading, text, area);
        let style = Text::LABEL.size(12.0).color(theme::ACCENT);
        self.canvas.text_in(&words::capitals(text), Rect { y: area.y + 5.0, ..area }, style);
    }

    /// A line of a table: a label, and values in columns at the right.
    pub fn fact(&mut self, label: &str, values: &[&str]) {
        let area = self.row(TABLE_ROW);
        self.fact_in(area, label, values);
    }

    /// A line of a table with pictures for its value.
    pub fn pictured_fact(&mut self, label: &str, pictures: &[Figure]) {
        let area = self.row(TABLE_ROW);
        self.fact_in(area, label, &[]);
        for (index, &picture) in pictures.iter().rev().enumerate() {
            let center = vec2(area.right() - (index as f32 + 0.4) * 1.6 * TABLE_ROW, area.center().y);
            self.canvas.figure(picture, square(center, TABLE_ROW + 2.0), theme::INK);
        }
    }

    /// A line of two tables side by side.
    pub fn fact_pair(&mut self, facts: [(&str, &str); 2]) {
        let area = self.row(TABLE_ROW);
        let width = area.w / 2.0 - PADDING;
        for ((label, value), x) in facts.into_iter().zip([area.x, area.right() - width]) {
            self.fact_in(Rect { x, w: width, ..area }, label, &[value]);
        }
    }

    fn fact_in(&mut self, mut area: Rect, label: &str, values: &[&str]) {
        self.note_text(Role::Text, &[&[label], values].concat().join(", "), area);
        let column = 0.6 * area.w / values.len() as f32;
        for value in values.iter().rev() {
            let cell = Rect { x: area.right() - column + 6.0, w: column - 6.0, ..area };
            let width = self.canvas.text_in(value, cell, Text::sized(15.0).right().tabular());
            area.w -= if values.len() == 1 { width + 6.0 } else { column };
        }
        self.canvas.text_in(label, area, Text::NOTE.size(15.0));
    }
}

fn pack(phrases: &[String], fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for phrase in phrases {
        match lines.last_mut().map(|line| (format!("{line} · {phrase}"), line)) {
            Some((longer, line)) if fits(&longer) => *line = longer,
            _ => lines.push(phrase.clone()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::pack;

    #[test]
    fn a_line_of_remarks_breaks_between_them() {
        let phrases = ["Dig", "A new best!", "Number 1 of ten"].map(String::from);
        assert_eq!(pack(&phrases, |line| line.len() < 26), ["Dig · A new best!", "Number 1 of ten"]);
    }
}
