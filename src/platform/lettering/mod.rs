//! Words that the game's own font lacks, set in the system's fonts.
