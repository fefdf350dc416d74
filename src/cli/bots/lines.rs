//! Reads the bot protocol's lines on a thread, so that their reader can think or give up waiting.

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};

/// A `start` message is about 3,000 bytes.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// A writer that gets this far ahead has to wait.
const LINES_BUFFERED: usize = 16;

/// One result for each line that is not blank. The channel closes when the input does.
pub fn messages<Message: DeserializeOwned + Send + 'static>(
    input: impl Read + Send + 'static,
) -> Receiver<anyhow::Result<Message>> {
    let (sender, receiver) = sync_channel(LINES_BUFFERED);
    std::thread::spawn(move || {
        let mut input = BufReader::new(input);
        let mut line = Vec::new();
        while input
            .by_ref()
            .take(MAX_LINE_BYTES + 1)
            .read_until(b'\n', &mut line)
            .is_ok_and(|bytes| bytes > 0)
        {
            if !line.trim_ascii().is_empty() && sender.send(parse(&line)).is_err() {
                return;
            }
            if !line.ends_with(b"\n") && input.skip_until(b'\n').is_err() {
                return;
            }
            line.clear();
        }
    });
    receiver
}

fn parse<Message: DeserializeOwned>(line: &[u8]) -> anyhow::Result<Message> {
    if line.len() as u64 > MAX_LINE_BYTES {
        bail!("a line is longer than {MAX_LINE_BYTES} bytes");
    }
    serde_json::from_slice(line).context("a line is not a message of the protocol")
}
