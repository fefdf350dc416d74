//! Events to sounds.

pub use cairnfall_synth::{Music, Song, Sound};

/// The game's sound. Screens say what they want during a frame, and `update` passes it on.
pub struct Audio {
    sounds: Vec<Sound>,
    music: Option<Music>,
    rewind: bool,
    volumes: (f32, f32),
}

impl Audio {
    pub fn new() -> Audio {
        Audio { sounds: Vec::new(), music: None, rewind: false, volumes: (1.0, 1.0) }
    }

    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    /// What should be playing now. `None` pauses, and the song later goes on from the same place.
    pub fn music(&mut self, music: Option<Music>) {
        self.music = music;
    }

    /// Takes the song back to its first bar, for a new game.
    pub fn rewind(&mut self) {
        self.rewind = true;
    }

    /// Slider positions from 0 to 1. Mute is both at 0.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.volumes = (music, effects);
    }

    /// Call once a frame, after the screen has run.
    pub fn update(&mut self) {
        self.sounds.clear();
    }
}
