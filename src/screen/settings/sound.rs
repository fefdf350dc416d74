//! Volumes and the song, heard as they are set.

use super::{choose, stay_or_back};
use crate::audio::Sound;
use crate::context::Context;
use crate::screen::{Next, Screen};
use crate::settings::limits;
use crate::ui::Ui;

const VOLUME_STEP: u32 = 5;

#[derive(Default)]
pub struct SoundPage {
    /// The song plays from when the player changes something about the music.
    plays_song: bool,
}

impl Screen for SoundPage {
    fn name(&self) -> &'static str {
        "sound settings"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let Context { ui, audio, settings, .. } = context;
        let sound = &mut settings.sound;
        ui.page("sound", say!(settings_sound));
        if choose(ui, "song", say!(sound_song), &mut sound.song) {
            self.plays_song = true;
            audio.rewind();
        }
        self.plays_song |= volume(ui, "music", say!(sound_music), &mut sound.music);
        if volume(ui, "effects", say!(sound_effects), &mut sound.effects) {
            audio.play(Sound::Lock);
        }
        ui.toggle("mute-all", say!(sound_mute), &mut sound.muted);
        if self.plays_song {
            context.game_is_running(1);
        }
        stay_or_back(&mut context.ui)
    }
}

fn volume(ui: &mut Ui, id: &str, label: &str, per_cent: &mut u8) -> bool {
    let mut value = u32::from(*per_cent);
    let shown = if value == 0 { say!(sound_off).to_owned() } else { say!(percent, number = value) };
    let changed = ui.slider(id, label, &shown, &mut value, 0..=u32::from(*limits::VOLUME.end()), VOLUME_STEP);
    *per_cent = value as u8;
    changed
}
