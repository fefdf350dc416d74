//! What an instrument is made of. The instruments themselves are in `band` and `effects::props`.

/// A recipe for the sound of a note. Times are in seconds.
pub struct Instrument {
    pub wave: Wave,
    pub envelope: Envelope,
    pub tone: Option<Tone>,
    /// Semitones added to every note.
    pub tuning: f32,
    /// Semitones away from its pitch that a note starts.
    pub bend: Glide,
    /// How far a held note wavers, in semitones.
    pub vibrato: f32,
    /// If above zero, each ear gets its own voice, this many semitones out of tune.
    pub spread: f32,
    pub gain: f32,
    /// The share sent to the reverberation.
    pub room: f32,
    /// Another instrument that plays every note too.
    pub layer: Option<&'static Instrument>,
}

impl Instrument {
    /// A bare sine, for the others to differ from.
    pub const PLAIN: Instrument = Instrument {
        wave: Wave::Sine,
        envelope: Envelope::struck(0.1),
        tone: None,
        tuning: 0.0,
        bend: Glide::steady(0.0),
        vibrato: 0.0,
        spread: 0.0,
        gain: 0.1,
        room: 0.0,
        layer: None,
    };
}

pub enum Wave {
    Sine,
    Triangle,
    Saw,
    /// High for this share of each cycle: a half is a square.
    Pulse(f32),
    Noise,
    /// Sines that each die away at their own pace, as in a string or a bell.
    Partials(&'static [Partial]),
}

pub struct Partial {
    /// A multiple of the note's frequency.
    pub ratio: f32,
    pub gain: f32,
    pub decay: f32,
}

/// A value that starts at `from` and settles on `to`, closing 63% of the gap in `time`.
#[derive(Clone, Copy)]
pub struct Glide {
    pub from: f32,
    pub to: f32,
    pub time: f32,
}

impl Glide {
    pub const fn new(from: f32, to: f32, time: f32) -> Glide {
        Glide { from, to, time }
    }

    pub const fn steady(value: f32) -> Glide {
        Glide::new(value, value, 1.0)
    }

    pub fn at(self, age: f32) -> f32 {
        if self.from == self.to {
            return self.to;
        }
        self.to + (self.from - self.to) * (-age / self.time).exp()
    }
}

/// A filter and its frequency in hertz.
#[derive(Clone, Copy)]
pub enum Tone {
    Below(Glide),
    Around(Glide),
    Above(Glide),
}

/// Loudness over a note's life. It starts and ends at zero, so no note clicks.
pub struct Envelope {
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
}

impl Envelope {
    /// Dies away by itself, however long the note is held.
    pub const fn struck(decay: f32) -> Envelope {
        Envelope { attack: 0.002, decay, sustain: 0.0, release: 4.0 * decay }
    }

    pub fn at(&self, age: f32, length: f32) -> f32 {
        let rise = (age / self.attack).min(1.0);
        let body = Glide::new(1.0, self.sustain, self.decay).at(age);
        let left = ((self.held(length) + self.release - age) / self.release).clamp(0.0, 1.0);
        rise * body * left * left
    }

    fn held(&self, length: f32) -> f32 {
        if self.sustain > 0.0 { length } else { self.attack + 2.0 * self.decay }
    }
}
