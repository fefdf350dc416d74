//! `rules`, and the `--rules` flag of other commands.

use anyhow::{Context, bail};
use cairnfall_records::Rulebook;
use cairnfall_rules::{Preset, RuleSet};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print rules as a file to edit, and to give to --rules
    Rules {
        /// standard, surge or gentle; or a rules file or link, to check it
        #[arg(value_name = "NAME_OR_FILE", default_value = "standard")]
        source: PathBuf,
        /// Print a link that opens them at this address
        #[arg(long, value_name = "SITE")]
        link: Option<String>,
    },
}

#[derive(Clone, Default, clap::Args)]
pub struct RulesFlag {
    /// standard, surge or gentle; or a rules file or link [default: standard]
    #[arg(long = "rules", id = "rules", value_name = "NAME_OR_FILE")]
    source: Option<PathBuf>,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let Self::Rules { source, link } = self;
        let book = read(&source, Rulebook::default().first_to)?;
        let text = match link {
            Some(site) => format!("{}\n", serde_json::json!({ "link": book.link(&site) })),
            None => book.to_json(),
        };
        super::pipe::unless_closed(std::io::stdout().write_all(text.as_bytes()))
    }
}

impl RulesFlag {
    pub fn rule_set(&self) -> anyhow::Result<RuleSet> {
        Ok(self.rulebook(1)?.rules)
    }

    /// `first_to` is for rules that do not say.
    pub fn rulebook(&self, first_to: u8) -> anyhow::Result<Rulebook> {
        read(self.source.as_deref().unwrap_or(Path::new(Preset::Standard.key())), first_to)
    }
}

/// A preset's name comes before a file's, so a file called `surge` is `./surge`.
fn read(source: &Path, first_to: u8) -> anyhow::Result<Rulebook> {
    let text = source.to_str().unwrap_or_default().trim();
    if let Some(preset) = Preset::ALL.into_iter().find(|preset| preset.key().eq_ignore_ascii_case(text)) {
        return Ok(Rulebook::new("", preset.rules(), first_to));
    }
    if Rulebook::is_file(text.as_bytes()) && !source.exists() {
        return Ok(Rulebook::from_file_or(text.as_bytes(), first_to)?);
    }
    let (mut bytes, limit) = (Vec::new(), Rulebook::MAX_BYTES as u64);
    match std::fs::File::open(source).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let presets = Preset::ALL.map(Preset::key).join(", ");
            bail!("{source:?} is neither a file nor a preset; the presets are {presets}.")
        }
        read => read.with_context(|| format!("Could not read {}", source.display()))?,
    };
    Rulebook::from_file_or(&bytes, first_to).with_context(|| source.display().to_string())
}
