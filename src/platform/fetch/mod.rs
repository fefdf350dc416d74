//! Small documents: the publisher's `config.json`, and one from a web address. `native` and `web` hold the same
//! names; the documentation is on the native side.

#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

pub use system::{config, get};

const CONFIG: &str = "config.json";

pub enum Config {
    Found(Vec<u8>),
    Absent,
    /// With the cause, unless it is only that there is no network.
    OutOfReach(Option<std::io::ErrorKind>),
}

pub struct Answer {
    pub status: u16,
    pub body: Vec<u8>,
}

impl Answer {
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }
}
