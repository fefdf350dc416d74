//! `replay`, `sim`, `solve` and `fumen`.

mod questions;
mod sim;
mod solve;

use crate::screen::records;
use anyhow::{Context, bail};
use cairnfall_records::{Diagram, MAX_FUMEN_LENGTH, Replay};
use serde_json::json;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Watch a replay, or check it with no window
    Replay {
        /// A replay file, a replay link, or a text file that holds such a link
        file: PathBuf,
        /// Simulate it and print the result
        #[arg(long)]
        verify: bool,
        /// Print a link that opens it at this address
        #[arg(long, value_name = "SITE", conflicts_with = "verify")]
        link: Option<String>,
    },
    /// Play moves on positions: one JSON object a line in, one a line out
    Sim,
    /// Find the moves that leave the well empty: positions in as for `sim`, one JSON object a line out
    Solve,
    /// Print the pages of a fumen
    Fumen {
        /// A fumen, a link to one, or a message that holds either; `-` reads it from standard input
        #[arg(required = true)]
        text: Vec<String>,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let result = match self {
            Self::Replay { file, verify, link } => replay(&file, verify, link.as_deref()),
            Self::Sim => sim::run(io::stdin().lock(), io::stdout().lock()).map_err(Into::into),
            Self::Solve => solve::run(io::stdin().lock(), io::stdout().lock()).map_err(Into::into),
            // Pasted without quotes, a message or a wrapped fumen arrives in pieces.
            Self::Fumen { text } => fumen(text.join("\n")),
        };
        super::pipe::unless_closed(result)
    }
}

fn replay(file: &Path, verify: bool, site: Option<&str>) -> anyhow::Result<()> {
    let replay = match file.to_str().filter(|text| Replay::is_link(text)) {
        Some(link) => Replay::from_link(link)?,
        None => {
            let bytes = std::fs::File::open(file).and_then(|file| read_past(file, Replay::MAX_BYTES));
            Replay::from_file(&bytes.with_context(|| format!("Could not read {}", file.display()))?)?
        }
    };
    replay.verify()?;
    if let Some(site) = site {
        let Some(link) = replay.link(site) else {
            bail!("This game is too long for a link; share the file.")
        };
        print(json!({ "link": link.text, "simplified": link.is_simplified }))
    } else if verify {
        print(crate::store::report(replay.summary()))
    } else {
        super::window::open(|context| records::watch(replay, context))
    }
}

fn fumen(mut text: String) -> anyhow::Result<()> {
    if text == "-" {
        text = String::from_utf8_lossy(&read_past(io::stdin(), MAX_FUMEN_LENGTH)?).into_owned();
    }
    let diagram = Diagram::parse(&text)?;
    let pages: Vec<_> = diagram.pages().iter().map(|page| json!({ "rows": page.well.to_rows() })).collect();
    print(json!({ "pages": pages }))
}

/// Stops one byte past `limit`, which is enough for the decoder to refuse it as too large.
fn read_past(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn print(line: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
