//! One turn of the game: input in, the top screen's turn, then sound and a picture out. Only `window` knows the
//! real devices.

mod announce;
mod corner;
mod launch;
mod narrator;
mod window;

pub use launch::screen_for_address;
pub use window::open;

use crate::context::{Context, Demand, Labour, Moment};
use crate::draw::{Backdrop, ease_out};
use crate::platform::{Pace, SECOND, Stance};
use crate::screen::{self, Next, Screen, Title};
use crate::settings::{Set, Switch};
use cairnfall_records::CatchingUp;
use macroquad::input::KeyCode;

/// A screen fades in over the sky, and takes input from its first frame all the same.
const SECONDS_TO_ENTER: f32 = 0.25;
/// Microseconds between turns or pictures. A game goes at the pace of the display.
const PLAYING: u64 = 0;
const BUSY: u64 = SECOND / 60;
const MOVING: u64 = SECOND / 30 + 1;
const STILL: u64 = SECOND / 10 + 1;
/// Microseconds for which a press or a change in the picture may have more to follow.
const AFTERMATH: u64 = SECOND / 4;

pub struct App {
    pub context: Context,
    /// Only the last one is seen. The title is the first.
    screens: Vec<Box<dyn Screen>>,
    seconds_on_screen: f32,
    backdrop: Backdrop,
    stirred_at: u64,
    has_read_library: bool,
}

impl App {
    /// It starts with `first_screen` over the title, if there is one.
    pub fn new(
        mut context: Context,
        first_screen: impl FnOnce(&mut Context) -> Option<Box<dyn Screen>>,
    ) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(&context))];
        screens.extend(first_screen(&mut context));
        let (backdrop, stirred_at) = (Backdrop::default(), context.now);
        Self { context, screens, seconds_on_screen: 0.0, backdrop, stirred_at, has_read_library: false }
    }

    /// None once the game has closed.
    pub fn turn(&mut self, moment: Moment) -> Option<Pace> {
        let has_input = !moment.reports.is_empty() || !moment.news.is_empty();
        let is_bound = |set| self.context.settings.bindings.purpose(set, Switch::Key(KeyCode::Tab)).is_some();
        self.context.ui.is_tab_bound = [Set::Keys, Set::LeftKeys, Set::RightKeys].into_iter().any(is_bound);
        self.context.begin_turn(moment);
        self.update_covered_screens();
        let can_wait = self.screens.iter().all(|screen| screen.can_wait());
        let (context, screen) = (&mut self.context, self.screens.last_mut()?);
        let updated = screen.update(context);

        let canvas = &mut context.ui.canvas;
        self.backdrop.draw(canvas, context.scenery);
        self.seconds_on_screen += canvas.frame_seconds();
        canvas.entrance = ease_out(self.seconds_on_screen / SECONDS_TO_ENTER);
        screen.draw(canvas);

        let next =
            updated.or_else(|| screen.menu(context)).or_else(|| screen::open_arrival(can_wait, context));
        context.ui.close();
        context.ui.canvas.entrance = 1.0;
        context.show_uncopied_text();
        context.ui.close();
        corner::buttons(context);
        context.end_turn();
        announce::announce_screen(screen.name(), context);

        if has_input || context.input.is_held() || context.ui.canvas.has_moved() {
            self.stirred_at = context.now;
        }
        if (!self.has_read_library || context.library.is_behind()) && context.ui.has_menu() {
            self.has_read_library = context.library.catch_up() == CatchingUp::Done;
        }
        if self.has_read_library {
            context.review_games();
            context.tend_clubs();
        }
        self.go(if self.context.device.is_closing { Next::Quit } else { next });
        (!self.screens.is_empty()).then(|| self.pace())
    }

    pub fn is_past_title(&self) -> bool {
        self.screens.len() > 1
    }

    pub fn stance(&self) -> Stance {
        // In a game, the first press of Back pauses it.
        let depth = self.screens.len().saturating_sub(1) + usize::from(!self.context.ui.has_menu());
        let Context { is_in_room, running_level, demand, .. } = self.context;
        Stance {
            keeps_screen_awake: is_in_room || running_level.is_some(),
            depth,
            goes_on_hidden: is_in_room
                || demand == Demand::Turns
                || self.context.clubs.labour != Labour::Idle,
            is_in_room,
        }
    }

    fn pace(&self) -> Pace {
        let context = &self.context;
        if context.demand == Demand::Frames || !context.ui.has_menu() || context.ui.is_scrolling() {
            return Pace { turn: PLAYING, picture: PLAYING };
        }
        let picture = if context.now < self.stirred_at + AFTERMATH { MOVING } else { STILL };
        // A gamepad has to be asked, and would miss a tap between the turns of a still picture.
        let is_listening = context.device.has_gamepad || !self.has_read_library || context.is_reviewing();
        let turn = if context.demand == Demand::Turns || context.clubs.labour == Labour::Busy {
            BUSY
        } else if is_listening || context.clubs.labour == Labour::Waiting {
            MOVING
        } else {
            picture
        };
        Pace { turn, picture }
    }

    fn update_covered_screens(&mut self) {
        let covered = self.screens.len().saturating_sub(1);
        if let Some(place) =
            self.screens[..covered].iter_mut().position(|screen| screen.update_below(&mut self.context))
        {
            self.change_screens(place + 1, None);
        }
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
        self.change_screens(kept, opened);
    }

    fn change_screens(&mut self, kept: usize, opened: Option<Box<dyn Screen>>) {
        (self.seconds_on_screen, self.stirred_at) = (0.0, self.context.now);
        self.context.ui.note_new_screen();
        for mut screen in self.screens.drain(kept..).rev() {
            screen.leave(&mut self.context);
        }
        if opened.is_none() {
            self.context.look_for_new_games();
        }
        match (opened, self.screens.last_mut()) {
            (Some(screen), _) => self.screens.push(screen),
            (None, Some(uncovered)) => uncovered.come_back(&mut self.context),
            (None, None) => self.context.save_settings(),
        }
    }
}
