//! The records kept on this device: a [`Library`] on the platform's storage.

mod report;

pub use report::report;

use crate::platform::storage;
use cairnfall_records::{Library, Storage};

/// Reads nothing until the library is first asked, so it costs start-up no time.
pub fn open() -> Library {
    Library::new(Box::new(Device))
}

struct Device;

impl Storage for Device {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        storage::read(name).map_err(|error| error.to_string())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        storage::write(name, bytes).map_err(|error| error.to_string())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        storage::list(folder).map_err(|error| error.to_string())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        storage::remove(name).map_err(|error| error.to_string())
    }
}
