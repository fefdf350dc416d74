//! Replays, links and leaderboards.
