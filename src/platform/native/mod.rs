//! The platform as a desktop program has it.

pub mod clipboard;
pub mod clock;
pub mod device;
pub mod files;
pub mod launch;
pub mod storage;
pub mod text_field;

mod line_editor;
