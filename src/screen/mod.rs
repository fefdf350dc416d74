//! A file per screen.

mod online;
mod ornaments;
mod records;
mod settings;
