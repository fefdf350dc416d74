//! The platform as a desktop program has it.

pub mod claim;
pub mod clock;
pub mod device;
pub mod errands;
pub mod frames;
pub mod launch;
pub mod storage;
pub mod text_field;

mod files;
mod input_method;
mod line_editor;
