//! `cairnfall song`: a song as a WAV file.

use anyhow::Context;
use cairnfall_synth::{Music, Song, render_loop, wav};
use std::path::PathBuf;

const SAMPLE_RATE: u32 = 44_100;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write one loop of a song as a WAV file
    Song {
        #[arg(value_parser = parse_song, help = format!("One of {}", names()))]
        name: Song,
        /// The game level, which sets the tempo and arrangement; they climb up to level 20
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
        level: u32,
        /// The file to write: stereo, 16-bit PCM
        out: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let Command::Song { name: song, level, out } = self;
        let music = Music { song, level };
        let frames = render_loop(music, SAMPLE_RATE);
        std::fs::write(&out, wav(&frames, SAMPLE_RATE))
            .with_context(|| format!("Could not write {}", out.display()))?;
        let seconds = frames.len() as f64 / f64::from(SAMPLE_RATE);
        let summary = serde_json::json!({"song": song.name(), "level": level, "tempo": music.tempo(), "seconds": seconds});
        println!("{summary}");
        Ok(())
    }
}

fn parse_song(name: &str) -> Result<Song, String> {
    Song::from_name(name).ok_or_else(|| format!("the songs are {}", names()))
}

fn names() -> String {
    Song::ALL.iter().map(|song| song.name()).collect::<Vec<_>>().join(", ")
}
