//! What differs between native and web.

pub mod net;
pub mod speaker;
