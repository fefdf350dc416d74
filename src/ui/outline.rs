//! What the widgets of a frame say of themselves, and the reading that is made of it for a screen reader.
//!
//! Text that a screen draws straight on the canvas is read too. A line belongs to the widget that it lies on, and
//! any other is read where it was drawn among them.

use super::{Ui, scaled};
use crate::draw::Line;
use crate::platform::reader::{Item, Reading, Role};
use macroquad::math::Rect;
use std::ops::Range;

/// The title of a screen that has none of its own.
const GAME: &str = "Cairnfall";

/// A widget. Its item's area is in points.
pub struct Entry {
    pub item: Item,
    pub id: String,
    pub home: Home,
    /// How many lines had been drawn before it.
    line: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    /// This control of the top pane, which the arrow keys reach.
    Spot(usize),
    /// Something else that scrolls with the top pane.
    Content,
    Header,
    Outside,
}

#[derive(Default)]
pub struct Outline {
    /// As they were named, without those of a pane that another covers.
    entries: Vec<Entry>,
    pub title: String,
    /// Of the top pane's id.
    pane_hash: u32,
    pane_lines: Range<usize>,
    /// The lines before this one lie under a dialog.
    first_line: usize,
    /// The lines from this one on are toasts, which announce themselves.
    pub last_line: usize,
}

impl Outline {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.title.clear();
        (self.pane_hash, self.pane_lines, self.first_line) = (0, 0..0, 0);
    }

    pub fn begin_pane(&mut self, id: &str, line: usize) {
        self.entries.retain(|entry| entry.home == Home::Outside);
        self.title.clear();
        (self.pane_hash, self.first_line, self.pane_lines) = (hash(0, id), self.pane_lines.end, line..line);
    }

    pub fn cover_what_is_under_pane(&mut self) {
        self.first_line = self.pane_lines.start;
    }

    pub fn end_pane(&mut self, line: usize) {
        self.pane_lines.end = line;
    }

    /// In reading order: the top pane's, and then those around it.
    pub fn controls(&self) -> impl Iterator<Item = &Entry> {
        let part = move |is_outside: bool| {
            self.entries.iter().filter(move |entry| (entry.home == Home::Outside) == is_outside)
        };
        part(false).chain(part(true)).filter(|entry| entry.item.role.is_control())
    }

    fn title_or_game(&self) -> &str {
        if self.title.is_empty() { GAME } else { &self.title }
    }

    /// Odd, where those of texts are even.
    fn key_for(&self, id: &str, home: Home) -> u32 {
        let mut key = hash(if home == Home::Outside { 0 } else { self.pane_hash }, id) | 1;
        while self.entries.iter().any(|entry| entry.item.key == key) {
            key = key.wrapping_add(2);
        }
        key
    }

    /// Adds what is in the top pane, or what is around it.
    fn read_part(&self, lines: &[Line], is_outside: bool, items: &mut Vec<Item>) {
        let is_in_part = |entry: &&Entry| (entry.home == Home::Outside) == is_outside;
        let lines = || {
            let shown = lines.iter().enumerate().take(self.last_line).skip(self.first_line);
            shown.filter(|(at, line)| self.pane_lines.contains(at) != is_outside && !line.text.is_empty())
        };
        let is_on = |entry: &Entry, line: &Line| entry.item.area.contains(line.area.center());
        let is_unclaimed = |line| !self.entries.iter().filter(is_in_part).any(|entry| is_on(entry, line));
        let mut unclaimed = lines().filter(|&(_, line)| is_unclaimed(line)).peekable();
        for entry in self.entries.iter().filter(is_in_part) {
            let before = std::iter::from_fn(|| unclaimed.next_if(|&(at, _)| at < entry.line));
            items.extend(rows(&mut before.map(|(_, line)| line)));
            let mut item = entry.item.clone();
            if item.role == Role::Button && item.description.is_empty() {
                let mut own = lines().map(|(_, line)| line).filter(|line| is_on(entry, line));
                item.description = caption(&mut own, &item.name);
            }
            items.extend((item.role != Role::Title && !item.name.is_empty()).then_some(item));
        }
        items.extend(rows(&mut unclaimed.map(|(_, line)| line)));
    }
}

impl Ui {
    /// The screen as of the frame that has ended.
    pub fn reading(&self) -> Reading {
        let Outline { pane_hash, entries, .. } = &self.outline;
        let header = entries.iter().find(|entry| entry.item.role == Role::Title);
        let mut items = vec![Item {
            role: Role::Title,
            name: self.outline.title_or_game().to_owned(),
            area: header.map_or(self.canvas.area(), |header| header.item.area),
            ..Item::default()
        }];
        for is_outside in [false, true] {
            self.outline.read_part(&self.canvas.lines, is_outside, &mut items);
        }
        let mut text_key = pane_hash & !1;
        for item in &mut items {
            item.area = scaled(item.area, self.canvas.zoom());
            if !item.role.is_control() {
                text_key = text_key.wrapping_add(2);
                item.key = text_key;
            }
        }
        Reading { items, focus: self.focused().map(|entry| entry.item.key) }
    }

    /// False in the frame in which a pane appears, when it has yet to be measured.
    pub fn is_settled(&self) -> bool {
        self.active == self.last_opened || self.last_opened.is_none()
    }

    /// Whether the player has just done something, or `reading` has another title, focus or controls than the
    /// screen. It costs far less than a reading does.
    pub fn has_outrun(&self, reading: &Reading) -> bool {
        let read = reading.items.iter().filter(|item| item.role.is_control());
        let shown = self.outline.controls().map(|entry| &entry.item);
        let zoom = self.canvas.zoom();
        self.acted_in.is_some_and(|frame| self.frame <= frame + 2)
            || reading.items.first().is_none_or(|title| title.name != self.outline.title_or_game())
            || reading.focus != self.focused().map(|entry| entry.item.key)
            || !read
                .map(|item| (item.key, &item.name, item.area))
                .eq(shown.map(|item| (item.key, &item.name, scaled(item.area, zoom))))
    }

    /// Tells a screen reader of text that a widget draws in `area`.
    pub(super) fn note_text(&mut self, role: Role, text: &str, area: Rect) {
        if role == Role::Title {
            text.clone_into(&mut self.outline.title);
        }
        self.note_entry("", Item { role, name: text.to_owned(), area, ..Item::default() }, Home::Content);
    }

    /// Puts a control in the order of Tab, as a button until [`Self::last_item`] says otherwise. Returns its key.
    pub(super) fn note_control(&mut self, id: &str, label: &str, area: Rect, home: Home) -> u32 {
        let name = if label.is_empty() { say!(reader_choice) } else { label }.to_owned();
        let key = self.outline.key_for(id, home);
        self.note_entry(id, Item { key, role: Role::Button, name, area, ..Item::default() }, home).key
    }

    /// What a reader is told of the widget that was named last.
    pub(super) fn last_item(&mut self) -> &mut Item {
        &mut self.outline.entries.last_mut().expect("a widget has been named").item
    }

    fn note_entry(&mut self, id: &str, item: Item, home: Home) -> &mut Item {
        self.outline.entries.push(Entry { item, id: id.to_owned(), home, line: self.canvas.lines.len() });
        self.last_item()
    }
}

/// FNV-1a's steps.
fn hash(start: u32, text: &str) -> u32 {
    text.bytes().fold(start, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Lines that are drawn one after another at one height are a row of a table, and are read as one from the left.
fn rows(lines: &mut dyn Iterator<Item = &Line>) -> Vec<Item> {
    let mut rows: Vec<(Rect, Vec<&Line>)> = Vec::new();
    for line in lines {
        match rows.last_mut() {
            Some((area, row)) if (area.y..area.bottom()).contains(&line.area.center().y) => {
                // The same words in the same place are a shadow or a glow.
                if !row.iter().any(|other| other.text == line.text && other.area.overlaps(&line.area)) {
                    row.insert(row.partition_point(|other| other.area.x <= line.area.x), line);
                    *area = area.combine_with(line.area);
                }
            }
            Some((area, row)) if row.len() == 1 && is_label_of(line.area, *area) => {
                row.insert(0, line);
                *area = area.combine_with(line.area);
            }
            _ => rows.push((line.area, vec![line])),
        }
    }
    let item = |(area, row): (Rect, Vec<&Line>)| {
        let cells: Vec<&str> = row.iter().map(|line| line.text.as_str()).collect();
        Item { name: cells.join(", "), area, ..Item::default() }
    };
    rows.into_iter().map(item).collect()
}

/// The figures beside a well are stacked from below, so each is drawn before the label just over it.
fn is_label_of(label: Rect, figure: Rect) -> bool {
    label.y < figure.y && Rect { h: label.h + 2.0 * figure.h, ..label }.overlaps(&figure)
}

/// What is drawn on a button besides its name, which may take several lines.
fn caption(lines: &mut dyn Iterator<Item = &Line>, name: &str) -> String {
    let texts: Vec<&str> = lines.map(|line| line.text.as_str()).filter(|&text| text != name).collect();
    let is_name = texts.iter().all(|text| name.contains(text.trim_end_matches('-')));
    if is_name { String::new() } else { texts.join(", ") }
}
