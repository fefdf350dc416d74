//! The game on real devices: a window or a page, with its input, speaker, storage and network.

use super::narrator::Narrator;
use super::{App, BUSY, STILL};
use crate::context::{Context, Moment, Services};
use crate::draw::Gpu;
use crate::input::Devices;
use crate::online::{WebRtc, WebSockets};
use crate::platform::reader::Reader;
use crate::platform::speaker::Speaker;
use crate::platform::{self, Game, Pace, Request, Surroundings, SystemClock};
use crate::screen::Screen;
use crate::store::DeviceStorage;
use macroquad::conf::Conf;
use macroquad::miniquad::conf::{self, Platform};
use std::mem::take;
use std::rc::Rc;

/// Opens the window, with `first_screen` over the title if there is one.
pub fn open(first_screen: impl FnOnce(&mut Context) -> Option<Box<dyn Screen>> + 'static) {
    let miniquad_conf = conf::Conf {
        window_title: "Cairnfall".into(),
        window_width: 1180,
        window_height: 740,
        high_dpi: true,
        sample_count: 1,
        icon: platform::window_icon(),
        // A Linux desktop matches the window to `cairnfall.desktop` by this.
        platform: Platform { linux_wm_class: "cairnfall", ..Platform::default() },
        ..conf::Conf::default()
    };
    let window = Conf {
        miniquad_conf,
        draw_call_vertex_capacity: Gpu::VERTICES,
        draw_call_index_capacity: Gpu::INDICES,
        ..Conf::default()
    };
    platform::run(window, || {
        let services = Services {
            clock: Rc::new(SystemClock),
            records: Box::new(DeviceStorage),
            settings: Box::new(DeviceStorage),
            tickets: Rc::new(DeviceStorage),
            network: Rc::new(WebRtc),
            relays: Rc::new(WebSockets),
            launch: platform::launch(),
        };
        let app = App::new(Context::new(services, platform::surroundings()), first_screen);
        let (speaker, reader, narrator) = (Speaker::open(), Reader::open(), Narrator::default());
        Window { app, devices: Devices::new(), speaker, reader, narrator, gpu: Gpu::new(), has_waited: false }
    });
}

struct Window {
    app: App,
    devices: Devices,
    speaker: Speaker,
    reader: Reader,
    narrator: Narrator,
    gpu: Gpu,
    /// The last turn was passed over, because the top screen's code had not come.
    has_waited: bool,
}

impl Window {
    fn tell_reader(&mut self) {
        let Context { ui, input, now, device, .. } = &self.app.context;
        // The window library tells only of losing the keyboard, so a key is the sign of having it again.
        if input.lost_focus() || !input.pressed().is_empty() {
            self.reader.set_window_focus(!input.lost_focus());
        }
        if !self.reader.is_listening() {
            self.narrator = Narrator::default();
            return;
        }
        if let Some(reading) = self.narrator.new_reading(ui, *now) {
            self.reader.show(reading, device.pixel_ratio);
        }
        ui.announcements().iter().for_each(|text| self.reader.say(text));
    }
}

impl Game for Window {
    fn turn(&mut self) -> Option<Pace> {
        // Input and news stay in their queues meanwhile. The page may be closed before another turn.
        if self.app.is_past_title() && !platform::need_all_screens() {
            self.app.context.save_settings();
            self.has_waited = true;
            return Some(Pace { turn: STILL, picture: STILL });
        }
        self.app.context.clubs.has_code = platform::has_all_screens();
        // A menu takes no presses in the turn in which it first shows.
        let reports = if take(&mut self.has_waited) { Vec::new() } else { take(self.devices.reports()) };
        let surroundings =
            Surroundings { has_gamepad: self.devices.has_gamepad(), ..platform::surroundings() };
        if let Some(wish) = self.reader.take_wish() {
            self.app.context.ui.wish(wish);
        }
        let pace = self.app.turn(Moment { surroundings, reports, news: platform::take_news() })?;
        let context = &mut self.app.context;
        context.audio.take_commands().into_iter().for_each(|command| self.speaker.send(command));
        self.speaker.update();
        context.requests.drain(..).for_each(Request::perform);
        self.tell_reader();
        platform::take_stance(self.app.stance());
        Some(if self.speaker.is_busy() { Pace { turn: pace.turn.min(BUSY), ..pace } } else { pace })
    }

    fn has_input(&mut self) -> bool {
        !self.devices.reports().is_empty()
    }

    fn has_new_picture(&self) -> bool {
        !self.gpu.is_showing(&self.app.context.ui.canvas)
    }

    fn show(&mut self) {
        self.gpu.show(&mut self.app.context.ui.canvas);
    }
}
