//! The frame loop: input in, the top screen's turn, then sound and pixels out.

mod announce;
mod context;
mod corner;
mod launch;

pub use announce::announce_board;
pub use context::Context;
pub use launch::screen_for_address;

use crate::draw::{Backdrop, Gpu, ease_out};
use crate::platform;
use crate::screen::{Next, Screen, Title};
use macroquad::miniquad::conf::Platform;
use macroquad::prelude::*;

/// A screen fades in over the sky, and takes input from its first frame all the same.
const SECONDS_TO_ENTER: f32 = 0.25;

/// Opens the window, with `first_screen` over the title if there is one.
pub fn open(first_screen: impl FnOnce(&mut Context) -> Option<Box<dyn Screen>> + 'static) {
    let window = Conf {
        window_title: "Cairnfall".into(),
        window_width: 1180,
        window_height: 740,
        high_dpi: true,
        sample_count: 1,
        icon: platform::window_icon(),
        // A Linux desktop matches the window to `cairnfall.desktop` by this.
        platform: Platform { linux_wm_class: "cairnfall", ..Platform::default() },
        ..Conf::default()
    };
    let config = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: Gpu::VERTICES,
        draw_call_index_capacity: Gpu::INDICES,
        ..Default::default()
    };
    macroquad::Window::from_config(config, async {
        prevent_quit();
        let mut app = App::new(first_screen);
        while !app.screens.is_empty() {
            app.frame();
            next_frame().await;
        }
        app.context.save_settings();
    });
}

struct App {
    context: Context,
    /// Only the last one runs. The title is the first.
    screens: Vec<Box<dyn Screen>>,
    seconds_on_screen: f32,
    backdrop: Backdrop,
    gpu: Gpu,
}

impl App {
    fn new(first_screen: impl FnOnce(&mut Context) -> Option<Box<dyn Screen>>) -> Self {
        let mut context = Context::new();
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::new())];
        screens.extend(first_screen(&mut context));
        Self { context, screens, seconds_on_screen: 0.0, backdrop: Backdrop::default(), gpu: Gpu::new() }
    }

    fn frame(&mut self) {
        let (context, is_at_title) = (&mut self.context, self.screens.len() == 1);
        let Some(screen) = self.screens.last_mut() else { return };
        context.begin_frame();
        self.backdrop.draw(&mut context.ui.canvas, context.scenery);
        self.seconds_on_screen += context.ui.canvas.frame_seconds();
        context.ui.canvas.entrance = ease_out(self.seconds_on_screen / SECONDS_TO_ENTER);
        let next = screen.frame(context);
        context.ui.close();
        context.ui.canvas.entrance = 1.0;
        corner::buttons(context);
        context.end_frame();
        announce::announce_screen(screen.name(), context);
        platform::set_between_games(is_at_title);
        self.gpu.show(&mut context.ui.canvas);
        self.go(if platform::is_closing() { Next::Quit } else { next });
    }

    fn go(&mut self, next: Next) {
        let depth = self.screens.len();
        let (kept, opened) = match next {
            Next::Stay => return,
            Next::Push(screen) => (depth, Some(screen)),
            Next::Replace(screen) => (depth - 1, Some(screen)),
            Next::Pop => (depth - 1, None),
            Next::Quit => (0, None),
        };
        self.seconds_on_screen = 0.0;
        for mut screen in self.screens.drain(kept..).rev() {
            screen.leave(&mut self.context);
        }
        match (opened, self.screens.last_mut()) {
            (Some(screen), _) => self.screens.push(screen),
            (None, Some(uncovered)) => uncovered.come_back(&mut self.context),
            (None, None) => {}
        }
    }
}
