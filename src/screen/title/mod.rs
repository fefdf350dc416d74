//! The first screen: the name, the menu, and the CPU playing behind them.

mod attract;
mod layout;
mod lead;
mod menu;

use super::{Languages, Next, Screen};
use crate::context::Context;
use crate::draw::{Canvas, Color, Scenery, Text, inset, theme};
use crate::ui::{Block, ROW_HEIGHT};
use attract::Attract;
use layout::Layout;
use macroquad::math::{Rect, vec2};
use menu::Menu;

const MENU_MARGIN: f32 = 12.0;
/// A cairn that would be narrower is left out.
const LEAST_CAIRN: f32 = 16.0;
const LOGO_STONES: [Color; 5] = [
    Color::hex(0x6490fa),
    Color::hex(0xb784f0),
    Color::hex(0xf4687a),
    Color::hex(0xfb9f4f),
    Color::hex(0xf7d154),
];

pub struct Title {
    attract: Attract,
    layout: Layout,
    menu: Menu,
    /// As it was in the last frame. It depends on the language, and on what there is to offer.
    menu_height: f32,
    /// The day for which the menu was made.
    day: u32,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let (attract, menu) = (Attract::new(context), Menu::new(context));
        Self { attract, layout: Layout::default(), menu, menu_height: 400.0, day: context.today() }
    }

    fn shows_attract(&self, canvas: &Canvas) -> bool {
        !(self.layout.board_is_behind && canvas.look.reduced_motion)
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if self.day != context.today() {
            self.come_back(context);
        }
        self.layout = Layout::of(context.ui.safe_area, self.menu_height);
        if self.shows_attract(&context.ui.canvas) {
            self.attract.update(context);
        }
        context.scenery = Scenery::Level(self.attract.sky());
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        if self.shows_attract(canvas) {
            self.attract.draw(canvas, self.layout.board, self.layout.board_is_behind);
        }
        logo(canvas, self.layout.logo);
        canvas.card(self.layout.menu);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let corner = context.ui.safe_area.point();
        let globe = Rect::new(corner.x, corner.y, ROW_HEIGHT, ROW_HEIGHT);
        if context.ui.icon_button("language", say!(language), globe, super::languages::GLOBE) {
            return Next::push(Languages);
        }
        context.ui.area("title", inset(self.layout.menu, MENU_MARGIN));
        let next = self.menu.show(self.layout.is_roomy, context);
        // Rounded, or the last digits of a float would keep a still picture moving.
        self.menu_height = (context.ui.close_and_measure() + 0.25).floor() + 2.0 * MENU_MARGIN;
        next
    }

    fn come_back(&mut self, context: &mut Context) {
        (self.menu, self.day) = (Menu::new(context), context.today());
    }
}

fn logo(canvas: &mut Canvas, area: Rect) {
    let motto = Block::new(say!(title_motto), Text::BODY.color(theme::INK.fade(0.8)).centered(), area.w);
    let under = Rect { y: area.bottom() - motto.height() - 16.0, h: motto.height() + 4.0, ..area };
    let size = (area.w / 7.2).min(0.26 * area.h);
    let name = vec2(area.center().x, under.y - 6.0 - 0.4 * size);
    let base = name - vec2(0.0, 0.66 * size);
    let width = (0.8 * (base.y - area.y)).min(92.0);
    canvas.glow(inset(area, -50.0), theme::NIGHT.fade(0.8));
    if width >= LEAST_CAIRN {
        canvas.cairn(base, width, &LOGO_STONES, true);
    }
    canvas.text("CAIRNFALL", name, Text::sized(size).heavy().centered().tracked(0.07));
    motto.draw(canvas, under);
}
