//! One running game, and a player's hands on it. Dropping it kills it with no warning.

use super::{Disk, World};
use crate::app::{App, screen_for_address};
use crate::context::{Context, Moment, Services};
use crate::input::{Phase, PointerEvent, Report, Source};
use crate::platform::{self, Clock, Launch, News, Pace, Request, Stance, Surroundings};
use crate::settings::Switch;
use macroquad::input::KeyCode;
use macroquad::math::{Rect, Vec2, vec2};
use serde_json::{Map, Value};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// Tall enough that no menu scrolls.
pub const WINDOW: Vec2 = vec2(700.0, 1400.0);
/// In milliseconds of virtual time.
const PATIENCE: u64 = 200_000;

pub struct Running {
    app: App,
    device: Surroundings,
    reports: Vec<Report>,
    news: Vec<News>,
    typed: String,
    /// What the last turn announced, which is parsed only if someone looks.
    announced: Vec<String>,
    /// All that a screen reader has been told.
    heard: Vec<String>,
    state: OnceCell<Map<String, Value>>,
    /// None once it has closed.
    pace: Option<Pace>,
    turned_at: u64,
    is_frozen: bool,
    /// What the tab remembers for its next page.
    note: Option<String>,
}

impl Running {
    pub fn turn_if_due(&mut self, least_gap: u64) {
        let since = self.app.context.clock.now() - self.turned_at;
        let has_input = !self.reports.is_empty() || !self.news.is_empty() || !self.typed.is_empty();
        let is_running = !self.is_frozen && (!self.device.is_hidden || self.app.stance().goes_on_hidden);
        if is_running && self.pace.is_some_and(|pace| has_input || since >= pace.turn.max(least_gap)) {
            self.turn();
        }
    }

    fn turn(&mut self) {
        self.turned_at = self.app.context.clock.now();
        platform::begin_turn_typing(&std::mem::take(&mut self.typed));
        let (reports, news) = (std::mem::take(&mut self.reports), std::mem::take(&mut self.news));
        self.pace = self.app.turn(Moment { surroundings: self.device, reports, news });
        (self.device.is_typing, self.device.was_interrupted) = (platform::begin_turn_typing(""), false);
        self.app.context.audio.take_commands();
        self.heard.extend_from_slice(self.app.context.ui.announcements());
        for request in &self.app.context.requests {
            if let Request::NoteInTab(note) = request {
                self.note.clone_from(note);
            }
        }
        (self.announced, self.state) = (platform::ANNOUNCED.take(), OnceCell::new());
    }

    fn state(&self) -> &Map<String, Value> {
        let fields = |json: &String| serde_json::from_str::<Map<_, _>>(json).unwrap();
        self.state.get_or_init(|| self.announced.iter().flat_map(fields).collect())
    }
}

pub struct Tab {
    pub world: Rc<World>,
    running: Rc<RefCell<Running>>,
}

impl Tab {
    pub(super) fn open(world: &Rc<World>, disk: &Disk, launch: Launch) -> Self {
        let device = Surroundings {
            size: WINDOW,
            pixel_ratio: 0.25,
            safe_area: Rect::new(0.0, 0.0, WINDOW.x, WINDOW.y),
            is_page: true,
            can_paste: true,
            can_full_screen: true,
            ..Surroundings::default()
        };
        let (clock, network) = (world.clock.clone(), world.network.clone());
        let services = Services {
            clock,
            records: Box::new(disk.clone()),
            settings: Box::new(disk.clone()),
            tickets: Rc::new(disk.clone()),
            network,
            relays: Rc::new(world.relays.clone()),
            launch,
        };
        let running = Rc::new(RefCell::new(Running {
            app: App::new(Context::new(services, device), screen_for_address),
            device,
            reports: Vec::new(),
            news: Vec::new(),
            typed: String::new(),
            announced: Vec::new(),
            heard: Vec::new(),
            state: OnceCell::new(),
            pace: Some(Pace { turn: 0, picture: 0 }),
            turned_at: world.clock.now(),
            is_frozen: false,
            note: None,
        }));
        world.tabs.borrow_mut().push(Rc::downgrade(&running));
        world.wait(100);
        Self { world: world.clone(), running }
    }

    /// A field of what the last turn announced, by a path such as `online/stage`.
    pub fn get(&self, path: &str) -> Value {
        let (field, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        self.running
            .borrow()
            .state()
            .get(field)
            .and_then(|value| value.pointer(rest))
            .cloned()
            .unwrap_or_default()
    }

    /// Whether these words are on the screen, perhaps over several lines.
    pub fn shows(&self, words: &str) -> bool {
        self.words().contains(words)
    }

    pub fn words(&self) -> String {
        let running = self.running.borrow();
        running
            .app
            .context
            .ui
            .canvas
            .lines
            .iter()
            .map(|line| line.text.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// How many times a screen reader has been told something that begins so.
    pub fn times_heard(&self, start: &str) -> usize {
        self.running.borrow().heard.iter().filter(|text| text.starts_with(start)).count()
    }

    pub fn has(&self, id: &str) -> bool {
        !self.get(&format!("controls/{id}")).is_null()
    }

    #[track_caller]
    pub fn until(&self, is_done: impl Fn(&Self) -> bool) {
        let is_reached = (0..PATIENCE / 16).any(|_| is_done(self) || (self.world.wait(1), false).1);
        assert!(is_reached, "Still: {}", self.words());
    }

    #[track_caller]
    pub fn until_is(&self, path: &str, value: impl Into<Value>) {
        let value = value.into();
        self.until(|tab| tab.get(path) == value);
    }

    /// The middle of a control, once it is there and would take a press.
    #[track_caller]
    pub fn place(&self, id: &str) -> Vec2 {
        self.until(|tab| tab.has(id) && tab.get("guarded") == false);
        self.world.wait(200);
        let [x, y, width, height] =
            serde_json::from_value::<[f32; 4]>(self.get(&format!("controls/{id}"))).unwrap();
        vec2(x + width / 2.0, y + height / 2.0)
    }

    /// Clicks each control in turn.
    #[track_caller]
    pub fn choose(&self, ids: &[&str]) {
        for id in ids {
            self.click(self.place(id));
        }
    }

    pub fn click(&self, at: Vec2) {
        let event = |phase| Report::Pointer(PointerEvent { id: PointerEvent::MOUSE, phase, at });
        self.report([event(Phase::Down), event(Phase::Up)]);
    }

    pub fn press(&self, keys: &[KeyCode]) {
        let sources = keys.iter().map(|&key| Source { switch: Switch::Key(key), gamepad: 0 });
        self.report(sources.flat_map(|source| [Report::Down { source, chord: false }, Report::Up(source)]));
    }

    /// Six frames pass, in which whatever it opens is shown.
    pub fn report(&self, reports: impl IntoIterator<Item = Report>) {
        self.queue(reports);
        self.world.wait(100);
    }

    /// For the next turn.
    pub fn queue(&self, reports: impl IntoIterator<Item = Report>) {
        self.running.borrow_mut().reports.extend(reports);
    }

    pub fn with_context<T>(&self, reach: impl FnOnce(&mut Context) -> T) -> T {
        reach(&mut self.running.borrow_mut().app.context)
    }

    #[track_caller]
    pub fn write(&self, field: &str, text: &str) {
        self.choose(&[field]);
        self.running.borrow_mut().typed = text.to_owned();
        self.world.wait(100);
    }

    pub fn hear(&self, news: News) {
        self.running.borrow_mut().news.push(news);
        self.world.wait(100);
    }

    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.running.borrow_mut().app.context.requests)
    }

    #[track_caller]
    pub fn copied(&self) -> String {
        let texts = self.take_requests().into_iter();
        texts
            .filter_map(|request| if let Request::Copy(text) = request { Some(text) } else { None })
            .next_back()
            .unwrap()
    }

    /// Changes the device, with a turn for the game to notice.
    pub fn change(&self, change: impl FnOnce(&mut Surroundings)) {
        let mut running = self.running.borrow_mut();
        change(&mut running.device);
        running.turn();
    }

    pub fn resize(&self, width: f32, height: f32) {
        let safe_area = Rect::new(0.0, 0.0, width, height);
        self.change(|device| (device.size, device.safe_area) = (safe_area.size(), safe_area));
    }

    pub fn set_hidden(&self, is_hidden: bool) {
        self.change(|device| (device.is_hidden, device.was_interrupted) = (is_hidden, is_hidden));
    }

    /// A phone stops a hidden tab altogether.
    pub fn set_frozen(&self, is_frozen: bool) {
        self.set_hidden(is_frozen);
        self.running.borrow_mut().is_frozen = is_frozen;
    }

    pub fn duplicate(&self, disk: &Disk) -> Self {
        let note = self.running.borrow().note.clone();
        self.world.open_with_note(disk, "", note)
    }

    pub fn reload(self, disk: &Disk) -> Self {
        let (world, note) = (self.world.clone(), self.running.borrow().note.clone());
        self.close();
        world.open_with_note(disk, "", note)
    }

    /// As by a reload, lost graphics or a signal.
    pub fn close(self) {
        self.change(|device| device.is_closing = true);
        assert_eq!(self.pace(), None);
    }

    pub fn pace(&self) -> Option<Pace> {
        self.running.borrow().pace
    }

    pub fn stance(&self) -> Stance {
        self.running.borrow().app.stance()
    }

    pub fn has_moved(&self) -> bool {
        self.running.borrow().app.context.ui.canvas.has_moved()
    }
}
