//! The commands that open a window, where none can be opened.

#![cfg(target_os = "linux")]

use std::process::Command;

#[test]
fn a_missing_display_or_a_wrong_mode_is_named() {
    for (arguments, cause) in
        [(&[][..], "no display"), (&["play", "SPRINT"], "no display"), (&["play", "race"], "no such mode")]
    {
        let output = Command::new(env!("CARGO_BIN_EXE_cairnfall"))
            .args(arguments)
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && message.contains(cause) && !message.contains("panicked"),
            "{message}"
        );
    }
}
