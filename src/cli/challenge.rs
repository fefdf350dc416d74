//! `challenge`.

use crate::screen::training::{ChallengeScreen, Received};
use anyhow::{Context, ensure};
use cairnfall_training::{Attempt, Challenge};
use serde_json::json;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play a challenge, or check it with no window
    Challenge {
        /// A challenge link, or a text file that holds a link or a written challenge
        file: PathBuf,
        /// Play its solution and print the result
        #[arg(long)]
        verify: bool,
        /// Print a link that opens it at this address
        #[arg(long, value_name = "SITE", conflicts_with = "verify")]
        link: Option<String>,
    },
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let Self::Challenge { file, verify, link } = self;
        let challenge = read(&file)?;
        let report = match link {
            Some(site) => json!({ "link": challenge.link(&site) }),
            None if verify => {
                let attempt = Attempt::solved(&challenge);
                let (solved, stars) = (attempt.is_success(), attempt.stars());
                json!({ "title": challenge.title, "pieces": challenge.pieces(), "solved": solved, "stars": stars })
            }
            None => {
                return super::window::open(|context| {
                    context.may_start_first_minute = false;
                    Some(Box::new(ChallengeScreen::new(Received(challenge), context)))
                });
            }
        };
        super::pipe::unless_closed(writeln!(std::io::stdout(), "{report}"))
    }
}

fn read(file: &Path) -> anyhow::Result<Challenge> {
    if let Some(link) = file.to_str().filter(|text| Challenge::is_link(text)) {
        return Ok(Challenge::from_link(link)?);
    }
    let (mut text, limit) = (String::new(), Challenge::MAX_LINK_TEXT);
    let read =
        std::fs::File::open(file).and_then(|file| file.take(limit as u64 + 1).read_to_string(&mut text));
    let length = read.with_context(|| format!("Could not read {}", file.display()))?;
    ensure!(
        length <= limit,
        "{} is too long to be a challenge: the limit is {} KiB.",
        file.display(),
        limit >> 10
    );
    Ok(if Challenge::is_link(&text) { Challenge::from_link(&text)? } else { text.parse()? })
}
