//! Sockets and background tasks.
