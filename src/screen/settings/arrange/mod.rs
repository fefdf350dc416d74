//! Moving and sizing the touch buttons, at their real size and over a picture of the well.

mod grip;
mod panels;

use crate::context::{Context, Demand};
use crate::draw::{BoardScene, BoardView, Canvas, Field, Text, icon, inset, square, theme};
use crate::input::{Control, Phase, TouchPad};
use crate::play::{top_button, touch_buttons};
use crate::screen::{Next, Screen};
use crate::settings::{Purpose, TouchScheme, TouchSettings};
use crate::ui::{Block, ROW_HEIGHT, scaled};
use cairnfall_rules::{Board, BoardRules};
use grip::{Drag, Grip};
use macroquad::math::{Rect, Vec2, vec2};

/// In points. With less than this clear of the buttons, a panel takes the whole screen.
const LEAST_PANEL: Vec2 = vec2(190.0, 190.0);
/// The least width in which All buttons is written out, and the most that it takes.
const ALL_WIDTH: (f32, f32) = (130.0, 170.0);
const HINT_WIDTH: (f32, f32) = (120.0, 240.0);

#[derive(Clone, Copy)]
enum Panel {
    One(Grip),
    All,
    Resetting,
}

pub struct ArrangePage {
    board: Board,
    view: BoardView,
    /// With the room that it leaves, in points.
    pad: (TouchPad, Rect),
    drag: Option<Drag>,
    /// A drag has ended in this turn, and is not also a tap.
    was_dragged: bool,
    panel: Option<Panel>,
    /// It stays put while the panel's sliders move the buttons.
    panel_room: Rect,
}

impl ArrangePage {
    pub fn new(context: &mut Context) -> Self {
        context.ui.announce(say!(hands_arrange));
        Self {
            board: Board::new(BoardRules::default(), context.random_seed()),
            view: BoardView::default(),
            pad: pad(context),
            drag: None,
            was_dragged: false,
            panel: None,
            panel_room: Rect::default(),
        }
    }

    fn open(&mut self, panel: Panel, context: &Context) {
        let room = pad(context).1;
        self.panel_room = if room.size().cmpge(LEAST_PANEL).all() { room } else { context.ui.safe_area };
        self.panel = Some(panel);
    }

    fn follow_pointers(&mut self, context: &mut Context) {
        self.was_dragged = false;
        for pointer in context.input.pointers().to_vec() {
            let Some(drag) = &mut self.drag else {
                let is_on_panel =
                    self.panel.is_some() && self.panel_room.contains(pointer.at / context.ui.canvas.zoom());
                let is_free = !is_on_panel && !matches!(self.panel, Some(Panel::Resetting));
                let control =
                    self.pad.0.button_at(pointer.at).filter(|_| is_free && pointer.phase == Phase::Down);
                self.drag = control.map(|control| Drag::new(pointer, Grip::new(control, context)));
                continue;
            };
            if !drag.follow(pointer, context) {
                let (control, is_tap) = (drag.control(), pointer.phase == Phase::Up && !drag.has_moved());
                (self.drag, self.was_dragged) = (None, !is_tap);
                if self.panel.is_some() {
                    self.open(Panel::One(Grip::new(control, context)), context);
                }
            }
        }
    }

    /// With no panel open, each button is a control that opens its own.
    fn overview(&mut self, context: &mut Context) -> Next {
        let (screen, zoom) = (context.ui.safe_area, context.ui.canvas.zoom());
        context.ui.area("arrange-buttons", screen);
        hint(&mut context.ui.canvas, self.pad.1);
        let pad = self.pad.0;
        for (control, area) in pad.buttons() {
            let (purpose, area) = (Purpose::Control(control), scaled(area, 1.0 / zoom));
            let description = grip::described(control, context);
            if context.ui.button_at(purpose.name(), purpose.title(), description, area) && !self.was_dragged {
                self.open(Panel::One(Grip::new(control, context)), context);
            }
        }
        if all_button(context) {
            self.open(Panel::All, context);
        }
        let goes_back = context.ui.back();
        context.ui.close();
        if top_button(context, 0, "back", say!(back), icon::LEFT) || goes_back {
            Next::Pop
        } else {
            Next::Stay
        }
    }
}

impl Screen for ArrangePage {
    fn name(&self) -> &'static str {
        "arrange buttons"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        // What was measured on another screen means nothing on this one.
        if pad(context).0.screen() != self.pad.0.screen() || context.was_interrupted {
            self.drag = None;
            match self.panel {
                Some(Panel::One(grip)) => self.open(Panel::One(Grip::new(grip.control, context)), context),
                Some(panel) => self.open(panel, context),
                None => {}
            }
        }
        self.follow_pointers(context);
        if self.drag.is_some() {
            context.demand = Demand::Frames;
        }
        self.pad = pad(context);
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (pad, room) = &self.pad;
        self.view.draw(canvas, Field::fit(canvas, *room), BoardScene::of(&self.board));
        let chosen = if let Some(Panel::One(grip)) = self.panel { Some(grip.control) } else { None };
        let lit = self.drag.as_ref().map(Drag::control).or(chosen);
        touch_buttons::draw(canvas, Some(pad), &|control: Control| Some(control) == lit);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let Some(panel) = self.panel else { return self.overview(context) };
        self.panel = panels::show(panel, self.panel_room, context);
        Next::Stay
    }
}

/// With every button that the player has, whatever they play with now.
fn pad(context: &Context) -> (TouchPad, Rect) {
    let settings = TouchSettings { scheme: TouchScheme::Buttons, ..context.settings.touch };
    let pad = touch_buttons::pad(context, &settings, &[]);
    (pad, touch_buttons::room(&pad, context))
}

fn hint(canvas: &mut Canvas, room: Rect) {
    let width = (Field::fit(canvas, room).well.w - 28.0).clamp(HINT_WIDTH.0, HINT_WIDTH.1);
    let words = Block::new(say!(hands_arrange_hint), Text::sized(15.0).centered(), width);
    let area = Rect::new(
        room.center().x - width / 2.0,
        room.center().y - words.height() / 2.0,
        width,
        words.height(),
    );
    canvas.cover();
    canvas.panel(inset(area, -10.0), 10.0, theme::PANEL.fade(0.9));
    words.draw(canvas, area);
}

/// It is in the top row, where no touch button can cover it.
fn all_button(context: &mut Context) -> bool {
    let (screen, label) = (context.ui.safe_area, say!(hands_all_buttons));
    let width = (screen.w - 3.0 * ROW_HEIGHT).min(ALL_WIDTH.1);
    let has_words = width >= ALL_WIDTH.0;
    let area =
        Rect::new(screen.x + ROW_HEIGHT, screen.y, if has_words { width } else { ROW_HEIGHT }, ROW_HEIGHT);
    let (canvas, face) = (&mut context.ui.canvas, inset(area, 4.0));
    canvas.panel(face, 10.0, theme::ACCENT);
    if has_words {
        let style = Text::sized(15.0).heavy().centered().color(theme::ON_ACCENT);
        Block::new(label, style, face.w - 8.0).draw(canvas, inset(face, 4.0));
    } else {
        canvas.figure(icon::SLIDERS, square(face.center(), 20.0), theme::ON_ACCENT);
    }
    context.ui.button_at("all-buttons", label, String::new(), area)
}
