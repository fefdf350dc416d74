//! `cairnfall song`. What the samples hold is tested in the synthesizer's own crate.

use std::path::Path;
use std::process::{Command, Output};

fn song(arguments: &[&str], out: &Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_cairnfall")).arg("song").args(arguments).arg(out).output().unwrap()
}

#[test]
fn it_writes_one_loop_as_sixteen_bit_stereo() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("song.wav");
    let summary: serde_json::Value =
        serde_json::from_slice(&song(&["Ascent", "--level", "14"], &out).stdout).unwrap();
    assert_eq!(summary, serde_json::json!({"song": "ascent", "level": 14, "tempo": 160, "seconds": 48.0}));

    let file = std::fs::read(out).unwrap();
    let number = |offset: usize| u16::from_le_bytes([file[offset], file[offset + 1]]);
    assert_eq!(&file[8..12], b"WAVE");
    assert_eq!([20, 22, 24, 34].map(number), [1, 2, 44_100, 16], "PCM, channels, rate and bits");
    assert_eq!(file.len(), 44 + 48 * 44_100 * 4);
}

#[test]
fn a_wrong_name_or_level_is_named_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("song.wav");
    for (arguments, cause) in [(&["polka"][..], "ascent, snowfall"), (&["ascent", "--level", "0"], "--level")]
    {
        let output = song(arguments, &out);
        assert!(!output.status.success() && !out.exists());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
