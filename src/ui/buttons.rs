//! Things to press.

use super::focus::{Kind, Response};
use super::outline::Home;
use super::{Block, GAP, PADDING, RADIUS, ROW_HEIGHT, Ui};
use crate::audio::Sound;
use crate::draw::{Color, Figure, Text, inset, square, theme};
use crate::input::Nav;
use crate::platform::reader::Role;
use macroquad::math::Rect;

const CAPTION: Text = Text::BODY.heavy().centered();
/// Between a caption and its button's edge.
const CAPTION_MARGIN: f32 = 5.0;
/// In points, inside a row's padding.
const LEAST_FOR_A_VALUE_BESIDE: f32 = 84.0;

impl Ui {
    pub fn button(&mut self, id: &str, label: &str) -> bool {
        let (caption, height) = self.caption(label, theme::INK);
        let (area, is_used) = self.blank_button(id, label, height);
        caption.draw(&mut self.canvas, inset(area, CAPTION_MARGIN));
        is_used
    }

    /// The one button of a pane that most players want.
    pub fn primary_button(&mut self, id: &str, label: &str) -> bool {
        let (caption, height) = self.caption(label, theme::ON_ACCENT);
        let area = self.row(height);
        let response = self.control(id, label, area, Kind::Button);
        let shade = if response.is_pressed { 0.2 } else { 0.0 };
        self.canvas.panel(area, RADIUS, theme::ACCENT.mix(theme::ON_ACCENT, shade));
        if response.is_lit {
            self.canvas.outline(inset(area, -2.0), RADIUS + 2.0, 2.5, Color::WHITE);
        }
        caption.draw(&mut self.canvas, inset(area, CAPTION_MARGIN));
        self.accept(response)
    }

    /// A button that cannot be pressed now. It keeps its place in the focus order.
    pub fn disabled_button(&mut self, id: &str, label: &str) {
        let (caption, height) = self.caption(label, theme::FAINT);
        let area = self.row(height);
        let response = self.control(id, label, area, Kind::Button);
        self.last_item().role = Role::DisabledButton;
        let (width, color) = if response.is_lit { (2.0, theme::MUTED) } else { (1.0, theme::EDGE) };
        self.canvas.outline(area, RADIUS, width, color);
        caption.draw(&mut self.canvas, inset(area, CAPTION_MARGIN));
        self.sounds.extend(response.is_used().then_some(Sound::Refuse));
    }

    /// A primary button that may not be ready to be pressed.
    pub fn primary_button_if(&mut self, is_enabled: bool, id: &str, label: &str) -> bool {
        if !is_enabled {
            self.disabled_button(id, label);
        }
        is_enabled && self.primary_button(id, label)
    }

    /// One of a row of buttons, of which one is chosen.
    pub fn tab(&mut self, id: &str, label: &str, is_chosen: bool) -> bool {
        let (caption, height) = self.caption(label, if is_chosen { theme::ACCENT } else { theme::MUTED });
        let (area, is_used) = self.blank_button(id, label, height);
        self.last_item().role = Role::Toggle(is_chosen);
        if is_chosen {
            self.canvas.panel(area, RADIUS, theme::ACCENT.fade(0.14));
            let underline = Rect::new(area.x + PADDING, area.bottom() - 5.0, area.w - 2.0 * PADDING, 3.0);
            self.canvas.panel(underline, 1.5, theme::ACCENT);
        }
        caption.draw(&mut self.canvas, inset(area, CAPTION_MARGIN));
        is_used
    }

    /// A row of a list: a name over a line about it, and a value at the right. Either may be empty.
    pub fn entry(&mut self, id: &str, label: &str, about: &str, value: &str) -> bool {
        let (width, figure) = (self.row_width() - 2.0 * PADDING, Text::BODY.tabular().color(theme::ACCENT));
        let beside = if value.is_empty() { 0.0 } else { figure.width(value).min(0.6 * width) + GAP };
        // A value that would crowd the name goes on a line of its own.
        let has_room = value.is_empty() || width >= LEAST_FOR_A_VALUE_BESIDE;
        let is_beside = has_room && Block::sits_easily(label, Text::BODY.heavy(), width - beside);
        let name_width = if is_beside { width - beside } else { width };
        let name = Block::new(label, Text::BODY.heavy(), name_width);
        let below = [(if is_beside { "" } else { value }, figure), (about, Text::NOTE)].into_iter();
        let below: Vec<_> = below
            .filter(|(text, _)| !text.is_empty())
            .map(|(text, style)| Block::new(text, style, width))
            .collect();
        let height = below.iter().fold(name.height(), |height, block| height + block.height() + 2.0);
        let margins = if below.is_empty() { 2.0 * CAPTION_MARGIN } else { 18.0 };
        let (area, is_used) = self.blank_button(id, label, (height + margins).max(ROW_HEIGHT));
        let between = if about.is_empty() || value.is_empty() { "" } else { ", " };
        self.last_item().description = [about, value].join(between);

        let mut line = Rect::new(area.x + PADDING, area.center().y - height / 2.0, width, name.height());
        name.draw(&mut self.canvas, Rect { w: name_width, ..line });
        if is_beside {
            let style = figure.right().within(0.6 * width);
            self.canvas.text(value, style.anchor_in(line), style);
        }
        for block in below {
            line = Rect { y: line.bottom() + 2.0, h: block.height(), ..line };
            block.draw(&mut self.canvas, line);
        }
        is_used
    }

    /// A button with a picture for its caption. `label` says what it does.
    pub fn picture_button(&mut self, id: &str, label: &str, picture: Figure) -> bool {
        let (area, is_used) = self.blank_button(id, label, ROW_HEIGHT);
        self.canvas.figure(picture, square(area.center(), 20.0), theme::INK);
        is_used
    }

    /// A button with nothing on it, for the caller to draw in.
    pub fn blank_button(&mut self, id: &str, label: &str, height: f32) -> (Rect, bool) {
        let area = self.row(height);
        let response = self.plate(id, label, area, Kind::Button);
        (area, self.accept(response))
    }

    /// A picture at a place of its own. Tab reaches it, but the arrow keys and a gamepad do not.
    pub fn icon_button(&mut self, id: &str, label: &str, area: Rect, picture: Figure) -> bool {
        self.icon(area, picture);
        self.hotspot(id, label, area)
    }

    /// The same for something that is on or off.
    pub fn icon_toggle(&mut self, id: &str, label: &str, area: Rect, picture: Figure, is_on: bool) -> bool {
        let is_used = self.icon_button(id, label, area, picture);
        self.last_item().role = Role::Toggle(is_on);
        is_used
    }

    /// The same with words for its picture.
    pub fn loose_button(&mut self, id: &str, label: &str, area: Rect) -> bool {
        let face = inset(area, 5.0);
        let color = if self.pointer.is_pressing(area) { theme::INK } else { theme::ACCENT };
        self.canvas.panel(face, RADIUS, theme::PANEL);
        self.canvas.outline(face, RADIUS, 1.0, color);
        let room = inset(face, 4.0);
        Block::new(label, CAPTION.size(15.0).color(color), room.w).draw(&mut self.canvas, room);
        self.hotspot(id, label, area)
    }

    /// The same for something that is drawn already. What has scrolled out of sight cannot be clicked.
    pub fn hotspot(&mut self, id: &str, label: &str, area: Rect) -> bool {
        self.loose_control(id, label, area, if self.pane.is_some() { Home::Content } else { Home::Outside })
    }

    pub(super) fn icon(&mut self, area: Rect, picture: Figure) {
        let color = if self.pointer.is_pressing(area) { theme::ACCENT } else { theme::INK.fade(0.8) };
        self.canvas.figure(picture, square(area.center(), 20.0), color);
    }

    pub(super) fn loose_control(&mut self, id: &str, label: &str, area: Rect, home: Home) -> bool {
        let has_focus = Some(self.note_control(id, label, area, home)) == self.loose_focus;
        if has_focus && self.shows_focus {
            // The dark ring sets the light one off against any sky.
            self.canvas.outline(area, RADIUS, 4.0, theme::NIGHT);
            self.canvas.outline(inset(area, 1.0), RADIUS - 1.0, 2.0, theme::ACCENT);
        }
        let shown = self.canvas.clip.map_or(Some(area), |clip| clip.intersect(area));
        let is_clicked = shown.and_then(|shown| self.pointer.take_click(shown)).is_some();
        let is_used = is_clicked || self.step.take_if(|step| has_focus && *step == Nav::Accept).is_some();
        if is_used {
            self.note_act();
        }
        is_used
    }

    /// For the next button, with the height that it needs.
    fn caption<'a>(&self, label: &'a str, color: Color) -> (Block<'a>, f32) {
        let caption = Block::new(label, CAPTION.color(color), self.row_width() - 2.0 * CAPTION_MARGIN);
        let height = (caption.height() + 2.0 * CAPTION_MARGIN).max(ROW_HEIGHT);
        (caption, height)
    }

    /// Registers a control and draws its background.
    pub(super) fn plate(&mut self, id: &str, label: &str, area: Rect, kind: Kind) -> Response {
        let response = self.control(id, label, area, kind);
        let warmth = if response.is_pressed { 1.0 } else { 0.5 * f32::from(response.is_lit) };
        self.canvas.panel(area, RADIUS, theme::CONTROL.mix(theme::ACCENT.fade(0.24), warmth));
        if response.is_lit {
            self.canvas.outline(area, RADIUS, 2.0, theme::ACCENT);
        }
        response
    }

    pub(super) fn accept(&mut self, response: Response) -> bool {
        self.sounds.extend(response.is_used().then_some(Sound::MenuAccept));
        response.is_used()
    }
}
