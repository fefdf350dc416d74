//! Writes every effect, one after another, to the WAV file named, and prints when each starts.

use cairnfall_synth::{Command, Mixer, Sound, wav};

const RATE: u32 = 48_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the WAV file to write")?;
    let mut mixer = Mixer::new(RATE);
    let mut frames = Vec::new();
    for sound in Sound::all() {
        let start = frames.len();
        mixer.apply(Command::Play(sound));
        while !mixer.is_silent() {
            frames.push(mixer.next_frame());
        }
        let peak = frames[start..].as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        println!("{:6.2} s  peak {peak:.2}  {sound:?}", start as f32 / RATE as f32);
    }
    Ok(std::fs::write(path, wav(&frames, RATE))?)
}
