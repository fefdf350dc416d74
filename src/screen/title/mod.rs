//! The first screen: the name, the menu, and the CPU playing behind them.

mod attract;

use super::online::OnlineMenu;
use super::settings::SettingsMenu;
use super::{Help, Modes, Next, Screen, VersusSetup, ornaments, records};
use crate::app::Context;
use crate::draw::{Canvas, Color, Scenery, Text, inset, theme};
use crate::input::Device;
use crate::platform;
use crate::ui::ROW_HEIGHT;
use attract::Attract;
use macroquad::math::{Rect, vec2};

const MENU_WIDTH: f32 = 380.0;
const MENU_HEIGHT: f32 = 328.0;
const LOGO_HEIGHT: f32 = 220.0;
const LOGO_STONES: [Color; 5] = [
    Color::hex(0x6490fa),
    Color::hex(0xb784f0),
    Color::hex(0xf4687a),
    Color::hex(0xfb9f4f),
    Color::hex(0xf7d154),
];

pub struct Title {
    attract: Attract,
}

struct Layout {
    logo: Rect,
    menu: Rect,
    board: Rect,
    /// With no room of its own, the board is drawn faintly under the rest.
    board_is_behind: bool,
}

impl Layout {
    fn of(screen: Rect) -> Self {
        let room = inset(screen, 10.0);
        let width = MENU_WIDTH.min(room.w);
        if room.h < MENU_HEIGHT + 110.0 {
            let width = width.min(0.58 * room.w);
            let height = MENU_HEIGHT.min(room.h - ROW_HEIGHT + 10.0);
            let top = (room.center().y - height / 2.0).max(screen.y + ROW_HEIGHT);
            let board = Rect { w: room.w - width - 10.0, ..room };
            let logo = Rect { y: room.center().y - LOGO_HEIGHT / 2.0, h: LOGO_HEIGHT, ..board };
            return Self {
                logo,
                menu: Rect::new(room.right() - width, top, width, height),
                board,
                board_is_behind: true,
            };
        }
        let board_width = (0.72 * room.h).min(room.w - width - 30.0);
        let board_is_behind = board_width < 320.0;
        let whole_width = if board_is_behind { width } else { width + 30.0 + board_width };
        let logo_height = LOGO_HEIGHT.min(room.h - MENU_HEIGHT);
        let corner = room.center() - vec2(whole_width, logo_height + MENU_HEIGHT) / 2.0;
        let logo = Rect::new(corner.x, corner.y, width, logo_height);
        let beside = Rect::new(logo.right() + 30.0, room.y + 20.0, board_width, room.h - 50.0);
        let board = if board_is_behind { room } else { beside };
        Self { logo, menu: Rect { y: logo.bottom(), h: MENU_HEIGHT, ..logo }, board, board_is_behind }
    }
}

impl Title {
    pub fn new() -> Self {
        Self { attract: Attract::new() }
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let layout = Layout::of(context.ui.safe_area);
        context.scenery = Scenery::Level(self.attract.stage());
        self.attract.frame(context, layout.board, layout.board_is_behind);
        logo(&mut context.ui.canvas, layout.logo);
        context.ui.canvas.card(layout.menu);
        context.ui.area("title", inset(layout.menu, 12.0));
        menu(context).or_else(|| records::take_arrivals(context).map(Next::Push)).unwrap_or(Next::Stay)
    }
}

fn logo(canvas: &mut Canvas, area: Rect) {
    let size = (area.w / 7.2).min(0.3 * area.h);
    let name = vec2(area.center().x, area.bottom() - 44.0 - 0.4 * size);
    let base = name - vec2(0.0, 0.72 * size);
    let width = (0.8 * (base.y - area.y)).min(92.0);
    canvas.glow(inset(area, -50.0), theme::NIGHT.fade(0.8));
    canvas.cairn(base, width, &LOGO_STONES, true);
    canvas.text("CAIRNFALL", name, Text::sized(size).heavy().centered().tracked(0.07));
    let motto = Text::BODY.color(theme::INK.fade(0.8)).centered().within(area.w);
    canvas.text("Stack stones. Send a link. Play a friend.", vec2(name.x, area.bottom() - 24.0), motto);
}

fn menu(context: &mut Context) -> Option<Next> {
    let mut next = None;
    if context.ui.primary_button("Play") {
        next = Some(Next::push(Modes::new(context)));
    }
    if context.ui.button("Play a friend") {
        next = Some(Next::push(OnlineMenu::new(context)));
    }
    let has_keyboard = context.input.last_device() != Device::Touch;
    context.ui.columns(1 + usize::from(has_keyboard));
    if context.ui.button("Versus CPU") {
        next = Some(Next::push(VersusSetup::against_cpu(context)));
    }
    if has_keyboard && context.ui.button("Two players") {
        next = Some(Next::push(VersusSetup::for_two()));
    }
    context.ui.columns(2);
    if context.ui.button("Ornaments") {
        next = Some(Next::push(ornaments::Menu::new(context)));
    }
    if context.ui.button("Records") {
        next = Some(Next::push(records::Records));
    }
    context.ui.columns(2);
    if context.ui.button("Settings") {
        next = Some(Next::push(SettingsMenu));
    }
    if context.ui.button("How to play") {
        next = Some(Next::push(Help));
    }
    context.ui.columns(1 + usize::from(!platform::IS_PAGE));
    if context.ui.entry("Name", "", context.player().name()) {
        next = Some(Next::push(records::Players::new(context)));
    }
    if !platform::IS_PAGE && context.ui.button("Quit") {
        next = Some(Next::Quit);
    }
    next
}
