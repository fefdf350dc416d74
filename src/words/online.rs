//! What the network and a room report, in the player's words.
