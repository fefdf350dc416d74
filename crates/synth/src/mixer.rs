//! Music and effects, summed for a speaker.

use crate::ensemble::Ensemble;
use crate::sequencer::Sequencer;
use crate::{BLOCK, Block, Frame, Music, SILENCE, Song, Sound};

/// Seconds a change of volume takes: too short to notice, and too long to click.
const FADE_TIME: f32 = 0.02;
/// The sum is untouched up to here, and bends towards 1 above.
const KNEE: f32 = 0.8;

/// An instruction to a [`Mixer`], small enough to send to a sound device's thread.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Starts an effect.
    Play(Sound),
    /// Sets what plays. `None` pauses; the same song later resumes in place, and another starts from its top.
    Music(Option<Music>),
    /// Takes the song back to its first bar.
    Rewind,
    /// Scales the music, from 0 to 1.
    MusicGain(f32),
    /// Scales the effects, from 0 to 1.
    EffectsGain(f32),
}

/// An endless stream of sound. Once made it never allocates, so it may run in a device's callback.
pub struct Mixer {
    sequencer: Sequencer,
    wanted: Option<Music>,
    rewinding: bool,
    music_gain: f32,
    music_fader: Fader,
    effects: Ensemble,
    effects_gain: f32,
    effects_fader: Fader,
    /// The latest block, and how much of it has been handed out.
    block: Block,
    taken: usize,
}

impl Mixer {
    /// A silent mixer at full volume, making `sample_rate` frames a second.
    pub fn new(sample_rate: u32) -> Mixer {
        let rate = sample_rate as f32;
        let pace = 1.0 / (FADE_TIME * rate);
        Mixer {
            sequencer: Sequencer::new(Music { song: Song::default(), level: 1 }, rate),
            wanted: None,
            rewinding: false,
            music_gain: 1.0,
            music_fader: Fader { gain: 0.0, pace },
            effects: Ensemble::new(rate),
            effects_gain: 1.0,
            effects_fader: Fader { gain: 1.0, pace },
            block: SILENCE,
            taken: BLOCK,
        }
    }

    /// Acts on `command` within about a millisecond of the next frame rendered.
    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Play(sound) => sound.notes().for_each(|note| self.effects.start(note)),
            Command::Music(music) => self.wanted = music,
            Command::Rewind => self.rewinding = true,
            Command::MusicGain(gain) => self.music_gain = gain.clamp(0.0, 1.0),
            Command::EffectsGain(gain) => self.effects_gain = gain.clamp(0.0, 1.0),
        }
    }

    /// Whether only silence will come until the next command.
    pub fn is_silent(&self) -> bool {
        self.wanted.is_none() && self.music_fader.gain == 0.0 && self.effects.is_silent()
    }

    /// Fills `frames` with what comes next. The stream is the same however it is cut up.
    pub fn render(&mut self, frames: &mut [Frame]) {
        frames.fill_with(|| self.next_frame());
    }

    /// The next frame alone.
    pub fn next_frame(&mut self) -> Frame {
        if self.taken == BLOCK {
            self.block = SILENCE;
            self.taken = 0;
            self.add_music();
            self.effects_fader.add(&self.effects.next_block(), self.effects_gain, &mut self.block);
        }
        self.taken += 1;
        self.block[self.taken - 1].map(limit)
    }

    /// The song stops or changes only once it has faded to nothing.
    fn add_music(&mut self) {
        let song = self.wanted.map_or(self.sequencer.song(), |music| music.song);
        let mut restarting = self.rewinding || song != self.sequencer.song();
        if restarting && self.music_fader.gain == 0.0 {
            self.sequencer.restart(song);
            (self.rewinding, restarting) = (false, false);
        }
        match self.wanted {
            Some(music) if !restarting => {
                if self.sequencer.is_at_start() {
                    self.music_fader.gain = self.music_gain;
                }
                self.sequencer.set_level(music.level);
                self.music_fader.add(&self.sequencer.next_block(), self.music_gain, &mut self.block);
            }
            _ if self.music_fader.gain > 0.0 => {
                self.music_fader.add(&self.sequencer.next_block(), 0.0, &mut self.block);
            }
            _ => {}
        }
    }
}

/// A gain that slides to where it is wanted.
struct Fader {
    gain: f32,
    pace: f32,
}

impl Fader {
    fn add(&mut self, block: &Block, wanted: f32, sum: &mut Block) {
        for (frame, sum) in block.iter().zip(sum) {
            self.gain = wanted.clamp(self.gain - self.pace, self.gain + self.pace);
            sum[0] += frame[0] * self.gain;
            sum[1] += frame[1] * self.gain;
        }
    }
}

fn limit(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    (KNEE + excess / (1.0 + excess / (1.0 - KNEE))).copysign(sample)
}
