//! The rules of Ornaments, the match-3 game.
