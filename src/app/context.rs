//! What every screen shares.

use crate::audio::{Audio, Music};
use crate::draw::Scenery;
use crate::input::{Command, Input};
use crate::settings::{Settings, SettingsFile};
use crate::ui::Ui;
use crate::{platform, store};
use cairnfall_records::{Library, Player};
use macroquad::math::vec2;
use macroquad::window::{screen_dpi_scale, screen_height, screen_width};
use std::fmt::Display;

/// The name on the records of a player who has given none.
const UNNAMED: &str = "Player";

pub struct Context {
    /// When this frame began, in microseconds of [`platform::now`].
    pub now: u64,
    /// The widgets, and in `ui.canvas` the drawing.
    pub ui: Ui,
    pub input: Input,
    pub audio: Audio,
    /// Change them directly: they take effect and are saved.
    pub settings: Settings,
    pub library: Library,
    /// It stays as the last screen set it.
    pub scenery: Scenery,
    /// The tab was hidden, or the window lost the keyboard, just before this frame.
    pub was_interrupted: bool,
    settings_file: SettingsFile,
    /// The music's level, if a game ran in this frame.
    running_level: Option<u32>,
}

impl Context {
    pub(super) fn new() -> Self {
        let (settings, settings_file) = SettingsFile::load();
        Self {
            now: platform::now(),
            ui: Ui::default(),
            input: Input::new(),
            audio: Audio::new(),
            settings,
            library: store::open(),
            scenery: Scenery::Level(1),
            was_interrupted: false,
            settings_file,
            running_level: None,
        }
    }

    /// Call in every frame in which a game runs: the music plays at this level, and the screen stays awake.
    pub fn game_is_running(&mut self, level: u32) {
        self.running_level = Some(level);
    }

    /// Call as a game begins: the music starts over, and a page goes full screen if the player wants that.
    pub fn start_game(&mut self) {
        self.audio.rewind();
        if self.settings.display.full_screen_on_start && platform::IS_PAGE {
            platform::set_full_screen(true);
        }
    }

    pub fn is_commanded(&self, command: Command) -> bool {
        self.input.commands().contains(&command)
    }

    /// Whoever is playing on this device.
    pub fn player(&self) -> Player {
        let name = self.settings.name.trim();
        Player::human(if name.is_empty() { UNNAMED } else { name })
    }

    /// Tells the player of an error, and carries on.
    pub fn or_toast<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.ui.toast(error)).ok()
    }

    /// Why settings are not being kept, for as long as that is so.
    pub fn settings_problem(&self) -> Option<&str> {
        self.settings_file.problem()
    }

    pub(super) fn begin_frame(&mut self) {
        self.now = platform::now();
        platform::begin_frame();
        self.input.poll(self.now, &self.settings);
        self.was_interrupted =
            platform::take_interruption() || !platform::is_visible() || self.input.lost_focus();
        self.ui.canvas.look = self.settings.display.clone();
        self.ui.canvas.begin(vec2(screen_width(), screen_height()), screen_dpi_scale(), self.now);
        self.ui.begin(&self.input, platform::safe_area());
    }

    pub(super) fn end_frame(&mut self) {
        self.settings_file.keep(&self.settings, self.now);
        if let Some(news) = self.settings_file.take_news() {
            self.ui.toast(news);
        }
        self.ui.end().for_each(|sound| self.audio.play(sound));
        let (level, (music, effects)) = (self.running_level.take(), self.settings.sound.volumes());
        platform::keep_awake(level.is_some());
        self.audio.set_volumes(music, effects);
        self.audio.music(level.map(|level| Music { song: self.settings.sound.song, level }));
        self.audio.update();
    }

    pub(super) fn save_settings(&mut self) {
        self.settings_file.save(&self.settings);
    }
}
