//! What the library of games reports, in the player's words.
