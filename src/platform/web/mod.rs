//! The platform as a page has it. Each module imports its part of `web/page/platform`.

pub mod claim;
pub mod clock;
pub mod device;
pub mod errands;
pub mod frames;
pub mod launch;
pub mod storage;
pub mod text_field;
