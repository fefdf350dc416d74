//! Output that may be cut short by whoever reads it.

use std::io::{Error, ErrorKind};

/// Whoever closed the pipe has all they wanted, so that is no failure.
pub fn unless_closed(result: Result<(), impl Into<anyhow::Error>>) -> anyhow::Result<()> {
    let is_closed = |error: &Error| error.kind() == ErrorKind::BrokenPipe;
    match result.map_err(Into::into) {
        Err(error) if !error.downcast_ref().is_some_and(is_closed) => Err(error),
        _ => Ok(()),
    }
}
