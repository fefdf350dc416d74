//! What is kept on this device: the records, the settings and the tickets to rooms, on the platform's storage.

mod recording;
mod report;
pub mod shelf;
mod spreadsheet;
mod tickets;
pub mod training;

pub use recording::*;
pub use report::report;
pub use spreadsheet::progress_csv;
pub use tickets::{Claim, Label, Slot, Ticket, TicketStorage, Tickets, Way};

use crate::platform::{self, storage};
use crate::settings::SettingsStorage;
use cairnfall_records::Storage;

/// Folders natively, and local storage in a page.
pub struct DeviceStorage;

impl Storage for DeviceStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        storage::read(name).map_err(|error| error.0)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        storage::write(name, bytes).map_err(|error| error.0)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        storage::list(folder).map_err(|error| error.0)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        storage::remove(name).map_err(|error| error.0)
    }

    fn is_full(&self, _refusal: &str) -> bool {
        storage::was_full()
    }

    fn stamp(&self, folder: &str) -> Option<u64> {
        storage::stamp(folder)
    }
}

impl SettingsStorage for DeviceStorage {
    fn read_text(&self) -> Result<String, String> {
        storage::read_settings().map(Option::unwrap_or_default).map_err(|error| error.0)
    }

    fn write_text(&self, text: &str) -> Result<(), String> {
        storage::write_settings(text).map_err(|error| error.0)
    }
}

impl TicketStorage for DeviceStorage {
    fn claim(&self, name: &str) -> Option<Box<dyn Claim>> {
        Some(Box::new(platform::Claim::on(name)?))
    }

    fn is_claimed(&self, name: &str) -> bool {
        platform::Claim::is_on(name)
    }

    fn write_in_haste(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        storage::write_in_haste(name, bytes).map_err(|error| error.0)
    }
}

impl Claim for platform::Claim {
    fn is_lost(&self) -> bool {
        self.is_lost()
    }
}
