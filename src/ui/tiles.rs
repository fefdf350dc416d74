//! Buttons that show a picture of where they lead, and the large figure of a result.

use super::focus::Kind;
use super::{Block, GAP, RADIUS, Ui};
use crate::draw::shape::polygon;
use crate::draw::{Canvas, Color, Figure, Text, inset, square, theme};
use crate::platform::reader::Role;
use macroquad::math::{Rect, vec2};

/// Between a button's edge and its picture.
const RIM: f32 = 3.0;
const NAME: Text = Text::BODY.heavy();
const ABOUT: Text = Text::NOTE.size(12.5);
const CROWN_ROOM: f32 = 19.0;
const BEST: Text = Text::sized(15.0).heavy().tabular().color(theme::ACCENT);
/// A tile's words are no narrower than this, unless the pane is.
const LEAST_NAME_WIDTH: f32 = 64.0;
const LEAST_ABOUT_WIDTH: f32 = 112.0;
const CROWN: Figure = Figure::Flat(|at| {
    polygon(vec2(at.x.abs(), at.y), &[(0.0, -0.8), (0.4, 0.0), (0.95, -0.5), (0.72, 0.7), (-0.5, 0.7)])
});

pub trait Picture {
    fn draw(&self, canvas: &mut Canvas, area: Rect);
}

#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub id: &'a str,
    pub label: &'a str,
    /// These two may be empty.
    pub about: &'a str,
    /// The player's best there, in words.
    pub best: &'a str,
    pub picture: &'a dyn Picture,
}

impl<'a> Tile<'a> {
    pub fn new(id: &'a str, label: &'a str, picture: &'a dyn Picture) -> Self {
        Self { id, label, about: "", best: "", picture }
    }

    fn words(&self, name: Text, about: Text, width: f32) -> Words<'a> {
        // Neighbours' lines are read together, so they wrap and keep one size.
        let lines = if self.about.is_empty() { Vec::new() } else { about.wrap(self.about, width) };
        Words { name: Block::new(self.label, name, width), lines, about, best: self.best }
    }

    fn fits(&self, width: f32) -> bool {
        width >= if self.about.is_empty() { LEAST_NAME_WIDTH } else { LEAST_ABOUT_WIDTH }
            && Block::sits_easily(self.label, NAME.size(14.0), width)
    }
}

struct Words<'a> {
    name: Block<'a>,
    lines: Vec<&'a str>,
    about: Text,
    best: &'a str,
}

impl Words<'_> {
    fn height(&self) -> f32 {
        let best = if self.best.is_empty() { 0.0 } else { BEST.line_height() };
        self.name.height() + self.lines.len() as f32 * self.pitch() + best
    }

    fn pitch(&self) -> f32 {
        1.25 * self.about.points()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut line = Rect { y: area.center().y - self.height() / 2.0, h: self.name.height(), ..area };
        self.name.draw(canvas, line);
        line.y += 1.0;
        for text in &self.lines {
            line = Rect { y: line.bottom(), h: self.pitch(), ..line };
            canvas.text_in(text, line, self.about);
        }
        if !self.best.is_empty() {
            let w = (CROWN_ROOM + BEST.width(self.best)).min(area.w);
            let x = self.about.anchor_in(Rect { w: area.w - w, ..area }).x;
            line = Rect::new(x + CROWN_ROOM, line.bottom(), w - CROWN_ROOM, BEST.line_height());
            canvas.figure(CROWN, square(vec2(x + 7.0, line.center().y), 13.0), theme::ACCENT);
            canvas.text_in(self.best, line, BEST);
        }
    }
}

fn margin(tiles: &[Tile]) -> f32 {
    if tiles.iter().all(|tile| tile.about.is_empty()) { RIM + 1.0 } else { GAP }
}

fn text_width(room: f32, across: usize, margin: f32) -> f32 {
    (room + GAP) / across as f32 - GAP - 2.0 * margin
}

impl Ui {
    /// How many [`Self::tiles`] puts in a row.
    pub fn tiles_across(&self, tiles: &[Tile], most_across: usize) -> usize {
        let width = |across| text_width(self.row_width(), across, margin(tiles));
        let fits = |&across: &usize| tiles.iter().all(|tile| tile.fits(width(across)));
        let rows = tiles.len().div_ceil((1..=most_across).rev().find(fits).unwrap_or(1));
        tiles.len().div_ceil(rows.max(1)).max(1)
    }

    /// Pictures of this height over their words, in even rows of as many as the words allow, up to `most_across`.
    /// Returns which was used.
    pub fn tiles<'a>(
        &mut self,
        tiles: &[Tile<'a>],
        most_across: usize,
        picture_height: f32,
    ) -> Option<usize> {
        let (room, mut used) = (self.row_width(), None);
        let (margin, across) = (margin(tiles), self.tiles_across(tiles, most_across));
        for (row, tiles) in tiles.chunks(across).enumerate() {
            let width = text_width(room, tiles.len(), margin);
            let name = NAME.size(if width < 100.0 { 13.5 } else { 16.0 }).centered();
            // Whoever has a best there needs no telling what it is.
            let briefly =
                |&tile: &Tile<'a>| if tile.best.is_empty() { tile } else { Tile { about: "", ..tile } };
            let words: Vec<_> =
                tiles.iter().map(|tile| briefly(tile).words(name, ABOUT.centered(), width)).collect();
            let tallest = words.iter().map(Words::height).fold(0.0, f32::max);
            let strip = self.row(RIM + picture_height + tallest + 8.0 + margin);
            for (column, (tile, words)) in tiles.iter().zip(&words).enumerate() {
                let w = width + 2.0 * margin;
                let area = Rect { x: strip.x + column as f32 * (w + GAP), w, ..strip };
                let response = self.plate(tile.id, tile.label, area, Kind::Button);
                self.describe(tile);
                let picture = Rect { h: picture_height, ..inset(area, RIM) };
                tile.picture.draw(&mut self.canvas, picture);
                // Names stay level where only some of the lines under them wrap.
                let h = if tile.about.is_empty() { tallest } else { words.height() };
                words.draw(&mut self.canvas, Rect::new(area.x + margin, picture.bottom() + 5.0, width, h));
                used = used.or(self.accept(response).then_some(row * across + column));
            }
        }
        used
    }

    /// A whole row, with the picture beside the words. The primary one is the button that most players want.
    pub fn banner(&mut self, tile: Tile, picture_height: f32, is_primary: bool) -> bool {
        let room = self.row_width();
        let picture_width = (0.36 * room).min(2.1 * picture_height);
        let width = room - picture_width - RIM - 20.0;
        let (name, about) = match is_primary {
            true => (NAME.color(theme::ON_ACCENT), ABOUT.color(theme::ON_ACCENT)),
            false => (NAME, ABOUT),
        };
        let words = tile.words(name.size(if width < 200.0 { 17.0 } else { 20.0 }), about.size(14.0), width);
        let area = self.row((picture_height + 2.0 * RIM).max(words.height() + 12.0));
        let response = if is_primary {
            let response = self.control(tile.id, tile.label, area, Kind::Button);
            let shade = if response.is_pressed { 0.2 } else { 0.0 };
            self.canvas.panel(area, RADIUS, theme::ACCENT.mix(theme::ON_ACCENT, shade));
            if response.is_lit {
                self.canvas.outline(inset(area, -2.0), RADIUS + 2.0, 2.5, Color::WHITE);
            }
            response
        } else {
            self.plate(tile.id, tile.label, area, Kind::Button)
        };
        self.describe(&tile);
        let picture = Rect { w: picture_width, ..inset(area, RIM) };
        tile.picture.draw(&mut self.canvas, picture);
        words.draw(&mut self.canvas, Rect { x: picture.right() + 12.0, w: width, ..area });
        self.accept(response)
    }

    /// A [`Self::headline`] up to `size` large, which shows `so_far` as it counts up to `text`. Its place, which is
    /// returned, and what a screen reader is told are those of `text` from the start.
    pub fn counted_headline(&mut self, text: &str, so_far: &str, size: f32, behind: &dyn Picture) -> Rect {
        let style = Text::sized(size).heavy().centered().tabular().color(theme::ACCENT);
        let shrink = (0.96 * self.row_width() / style.width(text).max(1.0)).min(1.0);
        let area = self.row(0.95 * size);
        self.note_text(Role::Text, text, area);
        let steady = self.canvas.snapped(area);
        behind.draw(&mut self.canvas, steady);
        self.canvas.text_in(so_far, area, style.scaled(shrink));
        area
    }

    /// Ends the open pane, and returns the height that it would need so as not to scroll.
    pub fn close_and_measure(&mut self) -> f32 {
        let memory = self.pane.as_ref().map(|pane| pane.memory);
        self.close();
        memory.map_or(0.0, |memory| self.memories[memory].content_height)
    }

    fn describe(&mut self, tile: &Tile) {
        self.last_item().description = match tile.best {
            "" => tile.about.to_owned(),
            mark => [tile.about, &say!(your_best_is, mark)].join(", "),
        };
    }
}
