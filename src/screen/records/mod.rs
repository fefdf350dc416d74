//! Replays and leaderboards.
