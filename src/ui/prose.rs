//! Text in a pane.

use super::{Block, GAP, PADDING, Ui};
use crate::draw::{Figure, Text, square, theme};
use crate::platform::reader::Role;
use crate::words;
use macroquad::math::{Rect, vec2};

const TABLE_ROW: f32 = 17.0;
/// In a narrower pane, several values have a line to themselves.
const LABEL_BESIDE_COLUMNS: f32 = 220.0;
const FACT_LABEL: Text = Text::NOTE.size(15.0);
const FACT_VALUE: Text = Text::sized(15.0).right().tabular();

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
        let style = Text::sized(44.0).heavy().centered().color(theme::ACCENT);
        let shrink = (self.row_width() / style.width(text).max(1.0)).clamp(0.5, 1.0);
        let block = Block::new(text, style.scaled(shrink), self.row_width());
        let area = self.row((block.height() - 11.0).max(42.0));
        self.note_text(Role::Text, text, area);
        block.draw(&mut self.canvas, Rect { h: area.h - 6.0, ..area });
    }

    /// Short phrases under a headline, as many to a line as fit whole.
    pub fn remarks(&mut self, phrases: &[String]) {
        let style = Text::NOTE.size(15.0).centered();
        let lines = pack(phrases, |line| style.width(line) <= self.row_width());
        self.prose(&lines.join("\n"), style);
    }

    /// Room to draw in, which a screen reader knows only by its `description`.
    pub fn picture(&mut self, description: &str, height: f32) -> Rect {
        let area = self.row(height);
        self.note_text(Role::Text, description, area);
        area
    }

    /// Small print.
    pub fn note(&mut self, text: &str) {
        self.prose(text, Text::NOTE);
    }

    /// Starts a part of a long page.
    pub fn heading(&mut self, text: &str) {
        let capitals = words::capitals(text);
        let block = Block::new(&capitals, Text::LABEL.size(12.0).color(theme::ACCENT), self.row_width());
        let area = self.row(block.height() + 10.0);
        self.note_text(Role::Heading, text, area);
        block.draw(&mut self.canvas, Rect { y: area.y + 5.0, ..area });
    }

    /// A line of a table: a label, and values in columns at the right.
    pub fn fact(&mut self, label: &str, values: &[&str]) {
        self.fact_beside(label, values, values_width(values, self.row_width()));
    }

    /// A line of a table with pictures for its value.
    pub fn pictured_fact(&mut self, label: &str, pictures: &[Figure]) {
        let area = self.fact_beside(label, &[], pictures.len() as f32 * 1.6 * TABLE_ROW);
        for (index, &picture) in pictures.iter().rev().enumerate() {
            let center = vec2(area.right() - (index as f32 + 0.4) * 1.6 * TABLE_ROW, area.center().y);
            self.canvas.figure(picture, square(center, TABLE_ROW + 2.0), theme::INK);
        }
    }

    /// A line of two tables side by side, or two lines where they would not fit.
    pub fn fact_pair(&mut self, facts: [(&str, &str); 2]) {
        let width = self.row_width() / 2.0 - PADDING;
        let fits = |(label, value): &(&str, &str)| {
            0.8 * FACT_LABEL.width(label) + FACT_VALUE.width(value) + GAP <= width
        };
        if !facts.iter().all(fits) {
            return facts.into_iter().for_each(|(label, value)| self.fact(label, &[value]));
        }
        let area = self.row(TABLE_ROW);
        for ((label, value), x) in facts.into_iter().zip([area.x, area.right() - width]) {
            let (half, taken) = (Rect { x, w: width, ..area }, FACT_VALUE.width(value) + GAP);
            self.note_text(Role::Text, &[label, value].join(", "), half);
            self.canvas.text_in(label, Rect { w: width - taken, ..half }, FACT_LABEL);
            self.canvas.text_in(value, half, FACT_VALUE);
        }
    }

    /// Keeps `taken` at the right for the values, or gives them the line below, and returns their place.
    fn fact_beside(&mut self, label: &str, values: &[&str], taken: f32) -> Rect {
        let (room, count) = (self.row_width(), values.len().max(1) as f32);
        let fits = |value: &&str| Block::sits_easily(value, FACT_VALUE, taken / count - GAP);
        let is_beside = Block::sits_easily(label, FACT_LABEL, room - taken) && values.iter().all(fits);
        let (name_width, taken) = if is_beside { (room - taken, taken) } else { (room, room + GAP) };
        let name = Block::new(label, FACT_LABEL, name_width);
        let cells: Vec<_> =
            values.iter().map(|value| Block::new(value, FACT_VALUE, taken / count - GAP)).collect();
        let above = if is_beside { 0.0 } else { name.height() };
        let height = cells.iter().map(Block::height).fold(name.height() - above, f32::max);
        let area = self.row(above + (height - 1.0).max(TABLE_ROW));
        self.note_text(Role::Text, &[&[label], values].concat().join(", "), area);
        name.draw(
            &mut self.canvas,
            Rect { w: name_width, h: if is_beside { area.h } else { above }, ..area },
        );
        let place = Rect::new(area.right() - taken, area.y + above, taken, area.h - above);
        for (index, cell) in cells.iter().enumerate() {
            let x = place.x + index as f32 * taken / count + GAP;
            cell.draw(&mut self.canvas, Rect { x, w: taken / count - GAP, ..place });
        }
        place
    }
}

/// With the gap before them. Several are in columns that line up from row to row.
fn values_width(values: &[&str], room: f32) -> f32 {
    match values {
        [] => 0.0,
        [only] => (FACT_VALUE.width(only) + GAP).min(0.6 * room),
        _ => columns_width(room),
    }
}

fn columns_width(room: f32) -> f32 {
    if room < LABEL_BESIDE_COLUMNS { room + GAP } else { 0.6 * room }
}

/// Where [`Ui::fact`] puts several values in a row like `area`, for the headings above them.
pub fn fact_columns(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = columns_width(area.w) / count as f32;
    (0..count).map(move |index| Rect {
        x: area.right() - (count - index) as f32 * pitch + GAP,
        w: pitch - GAP,
        ..area
    })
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
