//! The songs, each written out in a file of its own.

mod ascent;
#[cfg(feature = "korobeiniki")]
mod korobeiniki;
mod snowfall;

use crate::score::Score;

/// A piece of music that loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Song {
    /// Our arrangement of the Russian folk song.
    #[cfg(feature = "korobeiniki")]
    Korobeiniki,
    /// An original on four chords, which gains parts as the level climbs.
    Ascent,
    /// An original waltz for strings and bells.
    Snowfall,
}

impl Song {
    /// Every song in this build. The first is the default.
    pub const ALL: &[Song] = &[
        #[cfg(feature = "korobeiniki")]
        Song::Korobeiniki,
        Song::Ascent,
        Song::Snowfall,
    ];

    /// The name in settings and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(feature = "korobeiniki")]
            Song::Korobeiniki => "korobeiniki",
            Song::Ascent => "ascent",
            Song::Snowfall => "snowfall",
        }
    }

    /// The name on screen.
    pub fn title(self) -> &'static str {
        match self {
            #[cfg(feature = "korobeiniki")]
            Song::Korobeiniki => "Korobeiniki",
            Song::Ascent => "Ascent",
            Song::Snowfall => "Snowfall",
        }
    }

    /// The song of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Song> {
        Song::ALL.iter().copied().find(|song| song.name().eq_ignore_ascii_case(name.trim()))
    }

    pub(crate) fn score(self) -> &'static Score {
        match self {
            #[cfg(feature = "korobeiniki")]
            Song::Korobeiniki => &korobeiniki::SCORE,
            Song::Ascent => &ascent::SCORE,
            Song::Snowfall => &snowfall::SCORE,
        }
    }
}

impl Default for Song {
    fn default() -> Song {
        Song::ALL[0]
    }
}

/// What should be playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    /// The song.
    pub song: Song,
    /// The game's level, from 1. It sets the tempo and which parts play.
    pub level: u32,
}

impl Music {
    /// Beats a minute.
    pub fn tempo(self) -> u32 {
        self.song.score().tempo(self.level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::BARS_PER_SECTION;

    #[test]
    fn every_part_fits_its_bars_and_its_section() {
        for score in Song::ALL.iter().map(|song| song.score()) {
            for section in score.sections {
                for part in section.parts.iter().copied().flatten() {
                    let bars = part.music.split('|');
                    assert_eq!(BARS_PER_SECTION % bars.clone().count() as u32, 0, "{}", part.music);
                    for bar in bars {
                        let marks = bar.split_ascii_whitespace();
                        assert_eq!(score.steps_per_bar() % marks.clone().count() as u32, 0, "{bar}");
                        for mark in marks {
                            section.chords[0].read(mark, |pitch, _| assert!((28..100).contains(&pitch)));
                        }
                    }
                }
            }
        }
    }
}
