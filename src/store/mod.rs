//! The records kept on this device.
