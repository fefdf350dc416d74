//! Time and chance.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

/// Microseconds since the program began. It never goes back.
pub fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_micros() as u64
}

/// The wall clock, for dates on records. It can jump, so nothing is timed by it.
pub fn unix_seconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// Bytes that nobody can guess, for seeds and room codes.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes
}
