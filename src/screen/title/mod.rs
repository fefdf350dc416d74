//! The first screen: the name, the menu, and the CPU playing behind them.

mod attract;

use super::online::{self, OnlineMenu};
use super::settings::SettingsMenu;
use super::unfinished::{self, UnfinishedList};
use super::{Help, Languages, Modes, Next, Screen, VersusSetup, ornaments, records};
use crate::context::Context;
use crate::draw::{Canvas, Color, Scenery, Text, inset, theme};
use crate::input::Device;
use crate::store::Ticket;
use crate::ui::{Block, ROW_HEIGHT};
use attract::Attract;
use macroquad::math::{Rect, vec2};

const MENU_WIDTH: f32 = 380.0;
const MENU_HEIGHT: f32 = 328.0;
const LOGO_HEIGHT: f32 = 220.0;
const LEAST_LOGO_HEIGHT: f32 = 140.0;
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
    has_unfinished: bool,
    ticket: Option<Ticket>,
}

#[derive(Default)]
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
        if room.h < MENU_HEIGHT + 110.0 && room.w > room.h {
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
        let logo_height = (room.h - MENU_HEIGHT).clamp(LEAST_LOGO_HEIGHT, LOGO_HEIGHT);
        let menu_height = MENU_HEIGHT.min(room.h - logo_height);
        let corner = room.center() - vec2(whole_width, logo_height + menu_height) / 2.0;
        let logo = Rect::new(corner.x, corner.y, width, logo_height);
        let beside = Rect::new(logo.right() + 30.0, room.y + 20.0, board_width, room.h - 50.0);
        let board = if board_is_behind { room } else { beside };
        Self { logo, menu: Rect { y: logo.bottom(), h: menu_height, ..logo }, board, board_is_behind }
    }
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let has_unfinished = !unfinished::all(context).is_empty();
        Self {
            attract: Attract::new(context),
            layout: Layout::default(),
            has_unfinished,
            ticket: online::room_to_rejoin(context),
        }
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
        self.layout = Layout::of(context.ui.safe_area);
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
        context.ui.area("title", inset(self.layout.menu, 12.0));
        buttons(self.has_unfinished, &mut self.ticket, context).unwrap_or(Next::Stay)
    }

    fn come_back(&mut self, context: &mut Context) {
        self.has_unfinished = !unfinished::all(context).is_empty();
        self.ticket = online::room_to_rejoin(context);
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
    let motto = Text::BODY.color(theme::INK.fade(0.8)).centered();
    Block::new(say!(title_motto), motto, area.w)
        .draw(canvas, Rect { y: area.bottom() - 42.0, h: 38.0, ..area });
}

fn buttons(has_unfinished: bool, ticket: &mut Option<Ticket>, context: &mut Context) -> Option<Next> {
    let mut next = None;
    context.ui.columns(1 + usize::from(has_unfinished));
    if context.ui.primary_button("play", say!(play)) {
        next = Some(Next::push(Modes::new(context)));
    }
    if has_unfinished && context.ui.button("continue", say!(continue_game)) {
        let mut games = unfinished::all(context);
        next = match games.len() {
            1 => unfinished::resume(games.remove(0), context).map(Next::Push),
            _ => Some(Next::push(UnfinishedList(games))),
        };
    }
    context.ui.columns(1 + usize::from(ticket.is_some()));
    if context.ui.button("play-a-friend", say!(title_play_a_friend)) {
        next = Some(Next::push(OnlineMenu::new(context)));
    }
    if let Some(ticket) = ticket.take_if(|_| context.ui.button("rejoin", say!(title_back_to_room))) {
        next = Some(online::rejoin(&ticket, context));
    }
    let has_keyboard = context.input.last_device() != Device::Touch;
    context.ui.columns(1 + usize::from(has_keyboard));
    if context.ui.button("versus-cpu", say!(title_versus_cpu)) {
        next = Some(Next::push(VersusSetup::against_cpu(context)));
    }
    if has_keyboard && context.ui.button("two-players", say!(title_two_players)) {
        next = Some(Next::push(VersusSetup::for_two(context)));
    }
    context.ui.columns(2);
    if context.ui.button("party", say!(title_party)) {
        next = Some(Next::push(VersusSetup::for_party(context)));
    }
    if context.ui.button("ornaments", say!(title_ornaments)) {
        next = Some(Next::push(ornaments::Menu::new(context)));
    }
    context.ui.columns(3);
    if context.ui.button("records", say!(title_records)) {
        next = Some(Next::push(records::Records));
    }
    if context.ui.button("settings", say!(settings)) {
        next = Some(Next::push(SettingsMenu));
    }
    if context.ui.button("how-to-play", say!(how_to_play)) {
        next = Some(Next::push(Help));
    }
    context.ui.columns(1 + usize::from(!context.device.is_page));
    if context.ui.entry("name", say!(name), "", &crate::words::player_name(&context.player())) {
        next = Some(Next::push(records::People::new(context)));
    }
    if !context.device.is_page && context.ui.button("quit", say!(title_quit)) {
        next = Some(Next::Quit);
    }
    next
}
