//! The songs, each written out in a file of its own.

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
